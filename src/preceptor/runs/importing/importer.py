"""Importing files into a run. Everything is read before anything is written."""

from collections import Counter
from collections.abc import Mapping, Sequence
from dataclasses import dataclass, field, replace
from itertools import count
from pathlib import Path

from msgspec import structs

from preceptor.core.errors import InputError
from preceptor.core.events import Decision, Event
from preceptor.core.grade import Grade, Outcome
from preceptor.core.hashing import digest
from preceptor.core.setup import Assignment, Setup
from preceptor.core.task import Task
from preceptor.core.tools import ToolSpec
from preceptor.core.trace import REFERENCE_CALLS, Header, State, Trace
from preceptor.core.version import __version__
from preceptor.envs.registry import open_environment
from preceptor.grading.grader import grade
from preceptor.grading.process.scores import score_process
from preceptor.harness.profile import Profile
from preceptor.harness.review import review
from preceptor.runs.importing.formats import read_transcripts
from preceptor.runs.importing.inspect_log import is_inspect_log, read_inspect_log
from preceptor.runs.importing.otel import read_traces
from preceptor.runs.importing.restoring import restored
from preceptor.runs.importing.sources import files_in, head, read_value
from preceptor.runs.importing.spans import Span, SpanEvent, read_telemetry
from preceptor.runs.importing.tracing import trace_of
from preceptor.runs.importing.transcript import Transcript
from preceptor.runs.storage.locations import Location
from preceptor.runs.storage.records import Record, tally
from preceptor.runs.storage.store import Run, open_run

HARNESS = "imported"
_FORMATS = (
    "ATIF, OpenTelemetry GenAI spans, Inspect logs, HealthCraft trajectories, OpenAI or Anthropic message "
    "lists, or tau-bench results"
)


@dataclass
class Imported:
    added: int = 0
    already_there: int = 0
    replaced: int = 0
    """Read again with another suite, harness or declarations. The earlier reading is kept as an attempt."""
    scored: int = 0
    without_task: int = 0
    """Where a suite was given: the transcripts whose task it lacks."""
    without_content: int = 0
    """Those whose source names some calls without their results."""
    skipped_files: list[str] = field(default_factory=list)
    inferred_tools: dict[str, str] = field(default_factory=dict)
    would_catch: dict[str, int] = field(default_factory=dict)
    """By mechanism, the episodes in which the harness would have spoken up."""


async def import_files(
    paths: Sequence[Path],
    out: str | Location,
    *,
    tasks: Sequence[Task] = (),
    declared: Mapping[str, ToolSpec] | None = None,
    profile: Profile | None = None,
    agent: str | None = None,
) -> Imported:
    summary = Imported()
    by_id = {task.id: task for task in tasks}
    ours = _department_tools()
    caught: Counter[str] = Counter()
    episodes = []
    for read in _transcripts(paths, summary):
        transcript = replace(read, agent=agent or read.agent)
        if transcript.suite == "healthcraft":
            transcript = replace(transcript, offered={name: spec.parameters for name, spec in ours.items()})
        task = by_id.get(transcript.task)
        if transcript.origin:
            trace = restored(transcript, transcript.origin)
        else:
            trace = trace_of(transcript, {**ours, **(declared or {})}, _header(transcript, task))
        if transcript.reference_calls is not None:
            trace = structs.replace(
                trace, state=State(attachments={REFERENCE_CALLS: transcript.reference_calls})
            )
        summary.without_content += transcript.contentless
        if profile:
            decisions = await review(trace, profile)
            caught.update({d.part for d in decisions if d.outcome == "observed" and d.ruling != "allow"})
            trace = _with_decisions(trace, decisions, profile)
        summary.without_task += bool(tasks) and not task
        summary.inferred_tools |= {spec.name: spec.effect for spec in trace.tools if spec.inferred}
        episodes.append((_record(transcript, task, trace, await _grade(transcript, task, trace)), trace, task))
    if tasks and summary.without_task == len(episodes):
        raise InputError(f"The suite has none of these transcripts' tasks, such as '{episodes[0][0].task}'.")

    with open_run(out, create=True) as run:
        taken: set[object] = set()
        ids = {record.id for record in run.each_record(all_attempts=True)}
        for record, trace, task in episodes:
            record, earlier = _place(run, record, trace, taken)
            # An episode that was run here is never displaced by its own export.
            reads_anew = (
                earlier
                and "source" in earlier.header.parameters
                and (earlier.header, earlier.tools) != (trace.header, trace.tools)
            )
            # With no options an import knows less than any earlier one, and must not displace it.
            if earlier is None or (reads_anew and (task or declared or profile)):
                # One of our own exports keeps its id where that is free.
                ids.add(run.add(structs.replace(record, id="") if record.id in ids else record, trace, task).id)
                summary.added += earlier is None
                summary.replaced += earlier is not None
            else:
                summary.already_there += 1
            summary.scored += record.grade.scored
    summary.would_catch = dict(sorted(caught.items(), key=lambda pair: (-pair[1], pair[0])))
    return summary


def _transcripts(paths: Sequence[Path], summary: Imported) -> list[Transcript]:
    transcripts: list[Transcript] = []
    # A collector may split one trace over files, and keep its log records in yet another.
    telemetry: list[Span | SpanEvent] = []
    for path in paths:
        before = len(transcripts) + len(telemetry)
        for file in files_in(path):
            if is_inspect_log(file, head(file)):
                transcripts += read_inspect_log(file)
            elif spans := read_telemetry(value := read_value(file), file):
                telemetry += spans
            elif read := read_transcripts(value, file):
                transcripts += read
            else:
                summary.skipped_files.append(str(file))
        if len(transcripts) + len(telemetry) == before:
            raise InputError(f"{path}: holds no transcript. Expected {_FORMATS}, as JSON or JSON Lines.")
    transcripts += read_traces(telemetry)
    if not transcripts:
        raise InputError(f"{paths[0]}: holds no GenAI span, which is one with a gen_ai.operation.name.")
    return transcripts


def _department_tools() -> dict[str, ToolSpec]:
    """The 24 that HealthCraft's agents call too. A transcript does not say in what role its agent acted."""
    stage = open_environment("ed").stage(Setup("import", 0, Assignment(text=""), {"bedside": False}), 0)
    return {name: structs.replace(tool.spec, roles=()) for name, tool in stage.tools.items()}


def _header(transcript: Transcript, task: Task | None) -> Header:
    # HealthCraft folds all of a task's patients into one record.
    names = task.brief.patients if task else ()
    return Header(
        __version__,
        task.hash if task else "",
        agent=transcript.agent,
        parameters={"source": digest(transcript.messages)},
        simulated=transcript.simulated,
        cast={name: subject.id for name in names for subject in transcript.subjects[:1]},
    )


def _with_decisions(trace: Trace, decisions: list[Decision], profile: Profile) -> Trace:
    """A step's decisions go after its call, and before the model turn that follows it."""

    def place(event: Event) -> tuple[int, int]:
        return event.step, {"Call": 0, "Finish": 0, "Decision": 1}.get(type(event).__name__, 2)

    events = (*sorted((*trace.events[:-1], *decisions), key=place), trace.events[-1])
    return structs.replace(trace, events=events, header=structs.replace(trace.header, harness=profile.hash))


async def _grade(transcript: Transcript, task: Task | None, trace: Trace) -> Grade:
    if transcript.origin:
        return transcript.origin.record.grade
    outcome = transcript.outcome
    if outcome is None and task and all(c.call_log or c.judge for c in task.key.criteria):
        return await grade(task, trace)
    if outcome and task:
        written = {criterion.id: criterion for criterion in task.key.criteria}
        verdicts = tuple(
            structs.replace(v, says=c.says, heading=c.rubric, safety=c.safety, forbids=c.forbids)
            if (c := written.get(v.id))
            else v
            for v in outcome.criteria
        )
        outcome = structs.replace(outcome, criteria=verdicts)
    known = outcome and outcome.passed is not None and outcome.reward is not None
    return Grade(
        "recorded",
        task.hash if task else "",
        outcome or Outcome(),
        unscored="" if known else "no outcome was recorded",
        judgements=transcript.judgements,
        process=score_process(task, trace),
    )


def _record(transcript: Transcript, task: Task | None, trace: Trace, result: Grade) -> Record:
    assert trace.ending
    if transcript.origin:
        was = transcript.origin.record
        used = structs.replace(tally(trace, was.tally.wall_seconds), judge_cost=was.tally.judge_cost)
        return structs.replace(was, agent=transcript.agent, parent=None, tally=used)
    return Record(
        suite=transcript.suite,
        task=transcript.task,
        scenario=task.scenario if task else transcript.task,
        category=task.category if task else transcript.category,
        agent=transcript.agent,
        harness=HARNESS,
        trial=transcript.trial,
        simulated=transcript.simulated,
        ending=trace.ending.reason,
        grade=result,
        tally=tally(trace),
    )


def _place(run: Run, record: Record, trace: Trace, taken: set[object]) -> tuple[Record, Trace | None]:
    """The record in the trial that already holds this transcript, with that trace; or in the next free one."""
    for trial in count(record.trial):
        record = structs.replace(record, trial=trial)
        held = run.counted(record.slot)
        earlier = run.trace(held.id) if held else None
        if not (held and earlier):
            break
        source = earlier.header.parameters.get("source") or run.chain(held.id)
        if record.slot not in taken and source == trace.header.parameters["source"]:
            break
    taken.add(record.slot)
    return record, earlier
