"""One episode with its grade explained, and the list of a run's episodes."""

from collections.abc import Iterator, Sequence

from preceptor.analysis.measures import process_scores
from preceptor.analysis.pages.blocks import Block, Heading, Line, Table, Tone
from preceptor.analysis.pages.figures import NAMES, counted, dollars, score
from preceptor.analysis.pages.timeline import timeline
from preceptor.analysis.report import NOTICE
from preceptor.core.brief import Brief
from preceptor.core.events import Event
from preceptor.core.grade import DIMENSIONS, Outcome, Score, Verdict, View
from preceptor.core.trace import Trace
from preceptor.runs.storage.records import Record

TONES: dict[bool | None, Tone] = {True: "good", False: "bad", None: "warning"}


def verdict_word(outcome: Outcome) -> str:
    if outcome.safe is False:
        return "unsafe"
    return {True: "passed", False: "failed", None: "unknown"}[outcome.passed]


def list_page(records: Sequence[Record], view: View) -> Iterator[Block]:
    if not records:
        yield Line("This run has no finished episode.")
        return
    parts = ["task", *(part for part in ("agent", "harness") if len({getattr(r, part) for r in records}) > 1)]
    counts = [part for part in ("variant", "trial") if len({getattr(record, part) for record in records}) > 1]
    rows = [
        [
            record.id,
            *(str(getattr(record, part)) for part in (*parts, *counts)),
            verdict_word(record.grade.outcome(view)),
            score(record.grade.outcome(view).reward),
        ]
        for record in records
    ]
    yield Table(
        ["Episode", *map(str.capitalize, parts)], [*map(str.capitalize, counts), "Verdict", "Reward"], rows
    )
    yield Heading("")
    yield Line(f"{counted(len(records), 'episode')}. Open one with `preceptor show RUN EPISODE`.", "faint")


def episode_page(record: Record, trace: Trace, view: View, *, full: bool) -> Iterator[Block]:
    outcome = record.grade.outcome(view)
    yield from _summary(record, view)
    yield from _story(trace.brief, trace.events, full=full)
    counted_criteria = [verdict for verdict in outcome.criteria if not verdict.advisory]
    yield from _criteria("Criteria", f"{view} view", counted_criteria)
    yield from _criteria("Advisory", "no effect on the outcome", [v for v in outcome.criteria if v.advisory])
    if scores := process_scores(record, view):
        yield Heading(
            "Process", f"{view} view" + ", which includes the harness's own actions" * (view == "system")
        )
        for name in DIMENSIONS:
            yield from _dimension(name, scores.get(name, Score()))
    yield Heading("")
    yield Line(_use(record), "faint")
    yield Line(NOTICE, "faint")


def unfinished_page(episode: str, brief: Brief, events: Sequence[Event], *, full: bool) -> Iterator[Block]:
    yield Line(f"Episode {episode} has not finished, so this is only what its player has seen.", "warning")
    yield from _story(brief, events, full=full)


def _story(brief: Brief, events: Sequence[Event], *, full: bool) -> Iterator[Block]:
    yield Heading("Brief", brief.role)
    if full and brief.system:
        yield Line(brief.system + "\n\n", "faint", "  ")
    yield Line(brief.text, label="  ")
    yield Heading(
        "Timeline", "step, and hours:minutes on the simulated clock" + "; --full cuts nothing" * (not full)
    )
    yield from timeline(events, full=full)


def _summary(record: Record, view: View) -> Iterator[Line]:
    outcome = record.grade.outcome(view)
    figures = f"reward {score(outcome.reward)}, subtask {score(outcome.subtask)}"
    yield Line(f"{record.task}: {verdict_word(outcome)} ({figures})", TONES[outcome.passed])
    labels = [label for label in ("simulated", "privileged", "imported") if getattr(record, label)]
    parts = [
        f"Episode {record.id}",
        f"agent {record.agent}" + (f" ({', '.join(labels)})" if labels else ""),
        f"harness {record.harness}",
        f"trial {record.trial}",
        record.variant and f"variant {record.variant}",
        record.attempt > 1 and f"attempt {record.attempt}",
        record.parent and f"forked from {record.parent}",
    ]
    yield Line(", ".join(str(part) for part in parts if part) + ".")
    if record.grade.unscored:
        yield Line(record.grade.unscored, "warning", "Unscored: ")
    other: View = "agent" if view == "system" else "system"
    if verdict_word(there := record.grade.outcome(other)) != verdict_word(outcome):
        yield Line(f"In the {other} view (--view {other}) it is {verdict_word(there)}.", "warning")


def _criteria(title: str, aside: str, verdicts: Sequence[Verdict]) -> Iterator[Block]:
    if verdicts:
        yield Heading(title, aside)
    for verdict in sorted(verdicts, key=lambda v: (not v.applies, (False, None, True).index(v.met))):
        word = {True: "met", False: "FAILED", None: "unknown"}[verdict.met] if verdict.applies else "n/a"
        tags = ", ".join(filter(None, (verdict.id, verdict.safety and f"safety: {verdict.safety}")))
        tone = TONES[verdict.met] if verdict.applies else "faint"
        yield Line(f"{verdict.says} [{tags}]".lstrip(), tone, f"  {word:<9}")
        if why := (verdict.reason + _steps(verdict.steps)).strip():
            yield Line(why, "faint", " " * 11)


def _dimension(name: str, found: Score) -> Iterator[Line]:
    support = "nothing to score" if found.value is None else f"support {found.support}"
    yield Line(
        f"{NAMES[name]} ({support})",
        "faint" if found.value is None else "plain",
        f"  {name} {score(found.value):>4}   ",
    )
    for deduction in found.deductions:
        yield Line(f"{deduction.term}: {deduction.reason}{_steps(deduction.steps)}", "warning", " " * 11 + "- ")


def _steps(steps: Sequence[int]) -> str:
    return f" (step{'s' * (len(steps) > 1)} {', '.join(map(str, steps))})" if steps else ""


def _use(record: Record) -> str:
    tally = record.tally
    parts = [counted(tally.calls, "call")]
    if tally.harness_calls:
        parts.append(counted(tally.harness_calls, "harness call"))
    if tally.turns:
        parts += [
            f"{tally.input_tokens:,} tokens in",
            f"{tally.output_tokens:,} out",
            f"cost {dollars(tally.cost)}",
        ]
    if tally.cached_turns:
        parts.append(f"{counted(tally.cached_turns, 'turn')} from the cache")
    return ", ".join(parts) + "."
