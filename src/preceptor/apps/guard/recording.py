"""A guarded episode in a run. Each step is journalled at once, and the whole is stored when calls pause."""

import secrets
from collections.abc import Sequence

import msgspec
from msgspec import structs

from preceptor.apps.guard.redaction import Redactor
from preceptor.core.events import Ending, Event, Propagation
from preceptor.core.grade import Grade, Outcome
from preceptor.core.trace import Trace, chain_head
from preceptor.grading.process.scores import score_process
from preceptor.runs.storage.course import try_course
from preceptor.runs.storage.records import Record, tally
from preceptor.runs.storage.store import Run

SUITE = "guard"
TASK = "guard/session"
UNSCORED = "a guarded session has no key"
CUT_SHORT = "the guard is still running, or was killed"
_JOURNAL = """INSERT INTO guard_journal VALUES (?, ?, ?)
    ON CONFLICT (episode, step) DO UPDATE SET events = excluded.events"""


class Recording:
    def __init__(self, run: Run, opening: Trace, agent: str, harness: str, redactor: Redactor | None) -> None:
        self._run, self._redactor = run, redactor
        self._agent, self._harness = agent, harness
        self._tools = {spec.name: spec for spec in opening.tools}
        self._opening = opening
        self._record: Record | None = None

    def journal(self, step: int, events: Sequence[Event]) -> None:
        """Commit a step's events, in place of any that it had."""
        if self._record is None:
            self._record = self._add()
        text = msgspec.json.encode(self._kept(events)).decode()
        self._run.database.execute(_JOURNAL, self._record.id, step, text)

    def save(self, events: Sequence[Event]) -> None:
        """Store the whole episode so far, which ends with an ending. It is scored before it is redacted."""
        self._record = self._record or self._add()
        trace = structs.replace(self._opening, events=tuple(events))
        process = score_process(None, trace)
        if hide := self._redactor:
            process = {view: {k: hide.score(v) for k, v in scores.items()} for view, scores in process.items()}
        grade = structs.replace(self._record.grade, process=process)
        _overwrite(self._run, structs.replace(self._record, grade=grade), self._stored(events))

    def _add(self) -> Record:
        run, trace = (
            self._run,
            self._stored([Ending(actor="environment", reason="abandoned", detail=CUT_SHORT)]),
        )
        with run.database.transaction():
            latest = run.database.value(
                "SELECT max(trial) FROM episodes WHERE suite = ? AND task = ? AND agent = ? AND harness = ?",
                *(SUITE, TASK, self._agent, self._harness),
            )
            record = Record(
                id=run.new_id(secrets.token_hex()),
                suite=SUITE,
                task=TASK,
                scenario=TASK,
                category=SUITE,
                agent=self._agent,
                harness=self._harness,
                trial=(latest or 0) + 1,
                ending="abandoned",
                grade=Grade(trace.header.version, "", Outcome(), unscored=UNSCORED),
            )
            return run.add(record, trace)

    def _stored(self, events: Sequence[Event]) -> Trace:
        trace = structs.replace(self._opening, events=self._kept(events))
        if hide := self._redactor:
            return structs.replace(
                trace, brief=hide.brief(trace.brief), tools=tuple(map(hide.tool, trace.tools))
            )
        return trace

    def _kept(self, events: Sequence[Event]) -> tuple[Event, ...]:
        hide = self._redactor
        return tuple(hide.event(event, self._tools) for event in events) if hide else tuple(events)


def open_journal(run: Run) -> None:
    """Also takes in what a killed guard left. That does no harm to one that is still running."""
    database = run.database
    with database.transaction():
        database.ensure_table("guard_journal")
        for (episode,) in list(database.rows("SELECT DISTINCT episode FROM guard_journal")):
            _recover(run, run.find(episode), run.trace(episode))


def _recover(run: Run, record: Record, trace: Trace) -> None:
    rows = dict(run.database.rows("SELECT step, events FROM guard_journal WHERE episode = ?", record.id))
    events: list[Event] = []
    events += (e for e in trace.events if e.step not in rows and not isinstance(e, Ending | Propagation))
    events += (event for text in rows.values() for event in msgspec.json.decode(text, type=list[Event]))
    events.sort(key=lambda event: event.step)
    last = events[-1]
    events += (event for event in trace.events if isinstance(event, Propagation))
    events.append(
        Ending(step=last.step, time=last.time, actor="environment", reason="abandoned", detail=CUT_SHORT)
    )
    trace = structs.replace(trace, events=tuple(events))
    # Tokens cannot be scored, and the earlier scores no longer cover the trace.
    process = {} if trace.header.parameters.get("redacted") else score_process(None, trace)
    _overwrite(run, structs.replace(record, grade=structs.replace(record.grade, process=process)), trace)


def _overwrite(run: Run, record: Record, trace: Trace) -> None:
    assert trace.ending
    used = tally(trace, trace.ending.time)
    record = structs.replace(record, ending=trace.ending.reason, tally=used, course=try_course(trace))
    database = run.database
    with database.transaction():
        dictionary = database.value("SELECT dictionary FROM traces WHERE episode = ?", record.id)
        data, _ = run.blobs.pack_trace(trace, dictionary)
        database.execute(
            "UPDATE traces SET chain = ?, data = ? WHERE episode = ?", chain_head(trace.events), data, record.id
        )
        database.execute("UPDATE episodes SET record = ? WHERE id = ?", run.blobs.pack(record), record.id)
        database.execute("DELETE FROM guard_journal WHERE episode = ?", record.id)
