"""What a scorecard is of: one agent under one harness, in one run."""

from collections.abc import Sequence
from functools import cached_property
from typing import Any

from preceptor.core.errors import InputError
from preceptor.core.grade import Verdict
from preceptor.core.trace import Header
from preceptor.harness.profile import Profile
from preceptor.runs.storage.course import Course
from preceptor.runs.storage.records import Record
from preceptor.runs.storage.store import Run

UNTRUSTED = (
    "The harness has plug-ins, and code that a run names is never loaded unasked. Allow it with --trust."
)


class Arm:
    def __init__(self, run: Run, records: Sequence[Record], reruns: Sequence[Record] | None = None) -> None:
        """`reruns` are attempts that were run again, if they have been read already."""
        if len({(record.agent, record.harness) for record in records}) != 1:
            raise InputError("A scorecard is of one agent under one harness, with at least one episode.")
        self.run = run
        self.records = list(records)
        self.agent, self.harness = records[0].agent, records[0].harness
        self.suites = sorted({record.suite for record in records})
        self._reruns = reruns

    @cached_property
    def attempts(self) -> list[Record]:
        """The episodes, and the attempts that a provider's error or a fault of ours made us run again."""
        slots = {record.slot for record in self.records}
        earlier = _reruns(self.run) if self._reruns is None else self._reruns
        return [*self.records, *(record for record in earlier if record.slot in slots)]

    @cached_property
    def imported(self) -> bool:
        return any(record.imported for record in self.records)

    @cached_property
    def header(self) -> Header:
        return self.run.trace(self.records[0].id).header

    @cached_property
    def profile(self) -> Profile | None:
        """None where the episodes were made elsewhere."""
        settings = self.run.settings(self.records[0].id)
        return Profile.model_validate(settings.profile) if settings else None

    @cached_property
    def model(self) -> str:
        """The model behind the agent's name, where the run knows it."""
        return str(self.header.parameters.get("model", self.agent))

    @cached_property
    def scripted(self) -> bool:
        """Whether the agent is known to use no model."""
        return all(r.privileged for r in self.records) or "steps" in (self.pinned("agent", self.agent) or {})

    @cached_property
    def verified(self) -> list[bool | None]:
        """For each record, whether it passed a check that is not the agent's own. None is unknown."""
        return [self._verified(record) for record in self.records]

    @cached_property
    def courses(self) -> list[Course]:
        return [self.course(record) for record in self.records]

    def course(self, record: Record) -> Course:
        found = self.run.with_course(record).course
        assert found
        return found

    def self_judged(self, record: Record) -> set[str]:
        """The criteria that count, and that the agent's own model decided."""
        judgements = record.grade.judgements
        return {v.id for v in counting(record) if v.id in judgements and judgements[v.id].judge == self.model}

    def pinned(self, kind: str, name: str) -> Any:
        query = "SELECT hash FROM definitions WHERE kind = ? AND name = ?"
        stored = self.run.database.value(query, kind, name)
        return stored and self.run.blobs.get(stored)

    def _verified(self, record: Record) -> bool | None:
        passed = record.grade.system.passed
        if not (record.grade.judgements and (own := self.self_judged(record))):
            return passed
        fails_anyway = any(v.met is False and v.id not in own for v in counting(record))
        return False if passed is False and fails_anyway else None


def counting(record: Record) -> list[Verdict]:
    return [verdict for verdict in record.grade.system.criteria if verdict.applies and not verdict.advisory]


def arms_of(run: Run) -> list[Arm]:
    """One for each suite, agent and harness, as in a report."""
    grouped: dict[tuple[str, str, bool, str], list[Record]] = {}
    for record in run.each_record():
        key = record.suite, record.agent, record.harness != "native", record.harness
        grouped.setdefault(key, []).append(record)
    reruns = _reruns(run)
    return [Arm(run, records, reruns) for _, records in sorted(grouped.items())]


def _reruns(run: Run) -> list[Record]:
    rows = run.database.rows("SELECT record FROM episodes WHERE counts = 0 ORDER BY id")
    records = (run.blobs.unpack(data, Record) for (data,) in rows)
    # An import that replaces an earlier reading of one transcript is no second attempt.
    return [record for record in records if record.parent is None and not record.imported]
