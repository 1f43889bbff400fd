"""A report's numbers. `msgspec.to_builtins` of a `Report` is what `report --json` prints."""

from collections.abc import Collection, Iterable, Mapping, Sequence

from msgspec import Struct

from preceptor.analysis.arms import Arm, summarise
from preceptor.analysis.circumstances import Circumstances
from preceptor.analysis.comparisons import DEFAULT_BASELINE, ArmName, Comparison, Contrast, compare, sides_of
from preceptor.analysis.confounds import Confound, confounds
from preceptor.analysis.measures import Measured, measure
from preceptor.analysis.merging import merge_sources, read_source
from preceptor.analysis.planning.pilot import plans_of
from preceptor.analysis.planning.plan import Plan
from preceptor.analysis.pooled import Pooled, pool
from preceptor.analysis.reliability.lengths import Lengths
from preceptor.analysis.reliability.summary import Reliability, reliabilities
from preceptor.analysis.sharing import Sharer
from preceptor.core.errors import InputError, suggest
from preceptor.core.grade import View
from preceptor.runs.storage.locations import Location
from preceptor.runs.storage.records import Record
from preceptor.runs.storage.store import Run, open_run
from preceptor.runs.studies import left_out

NOTICE = "For research and pre-release testing on synthetic data, not for patient care."


class Improvement(Struct, frozen=True):
    """In how many of the agent-and-suite cells one harness did better than another."""

    baseline: str
    candidate: str
    metric: str
    improved: int
    of: int


class Report(Struct, frozen=True):
    view: View
    """Of the outcomes. Process scores are given in both views."""
    arms: list[Arm]
    comparisons: list[Comparison]
    contrasts: list[Contrast]
    improved: list[Improvement]
    notes: list[str]
    pooled: list[Pooled] = []
    notice: str = NOTICE
    reliability: list[Reliability] = []
    """One for each of `arms`, in their order."""
    planning: list[Plan] = []
    confounds: list[Confound] = []

    @property
    def scored(self) -> int:
        return sum(arm.scored for arm in self.arms)

    def metrics(self, contrast: Contrast) -> dict[str, Comparison]:
        sides = sides_of(contrast)
        return {found.metric: found for found in self.comparisons if sides_of(found) == sides}


def report_runs(paths: Iterable[str | Location], view: View = "system", baseline: str | None = None) -> Report:
    return report_and_records(paths, view, baseline)[0]


def report_and_records(
    paths: Iterable[str | Location], view: View = "system", baseline: str | None = None
) -> tuple[Report, list[Record]]:
    """Also the episodes that it counts, under the names that it gives their arms."""
    sources, shared = [], Sharer()
    decided: set[str] = set()
    absent: dict[str, str] = {}
    for path in paths:
        with open_run(path) as run:
            records = [shared(_with_course(run, record)) for record in run.each_record()]
            absent |= left_out.stored(run)
            sources.append(read_source(run, records))
            tasks = map(run.task, {(record.suite, record.scenario): record for record in records}.values())
            decided.update(task.scenario for task in tasks if task and task.harness_decides)
    del shared  # Its index of parts would otherwise be held while the numbers are worked out.
    records, notes, lengths, circumstances = merge_sources(sources)
    present = {record.suite for record in records}
    notes += left_out.notices({suite: why for suite, why in absent.items() if suite not in present})
    notes += _broken_mechanisms(records)
    report = build_report(records, view, baseline, notes, decided, lengths=lengths, circumstances=circumstances)
    return report, records


def _with_course(run: Run, record: Record) -> Record:
    """A trace that cannot be read costs the report only that episode's path."""
    try:
        return run.with_course(record)
    except InputError:
        return record


def _broken_mechanisms(records: Iterable[Record]) -> list[str]:
    failing: dict[tuple[str, str], list[str]] = {}
    for record in records:
        for name in record.tally.failed_mechanisms:
            failing.setdefault((record.harness, name), []).append(record.id)
    return [
        f"The mechanism {name} of {harness} raised an exception, which stops writes, so the fault may not be "
        f"the agent's. Episodes affected: {len(episodes)}; see `preceptor show RUN {episodes[0]}`."
        for (harness, name), episodes in failing.items()
    ]


def build_report(
    records: Iterable[Record],
    view: View = "system",
    baseline: str | None = None,
    notes: Sequence[str] = (),
    harness_decides: Collection[str] = (),
    *,
    lengths: Lengths | None = None,
    circumstances: Mapping[ArmName, Circumstances] | None = None,
) -> Report:
    """`records` holds one episode for each slot. `baseline` names a harness or an agent.

    `harness_decides` lists the scenarios that a harness can settle by itself."""
    grouped: dict[ArmName, list[Measured]] = {}
    for record in sorted(records, key=_position):
        grouped.setdefault(ArmName(record.suite, record.agent, record.harness), []).append(
            measure(record, view)
        )
    names = {name for arm in grouped for name in (arm.agent, arm.harness)}
    if baseline is not None and baseline not in names:
        raise InputError(
            f"--baseline: no harness or agent here is named '{baseline}'.{suggest(baseline, names)}"
        )
    arms = {name: summarise(episodes) for name, episodes in grouped.items()}
    contrasts, comparisons = compare(grouped, baseline, harness_decides)
    improved, pooled = _improved(arms, contrasts, comparisons), [*pool(grouped, contrasts)]
    return Report(
        view,
        [*arms.values()],
        comparisons,
        contrasts,
        improved,
        [*notes],
        pooled,
        reliability=reliabilities(grouped, lengths or {}),
        planning=plans_of(grouped, contrasts),
        confounds=confounds(contrasts, circumstances or {}),
    )


def _position(record: Record) -> tuple[object, ...]:
    """An order that owes nothing to which episode happened to finish first."""
    return record.agent, record.suite, record.harness != DEFAULT_BASELINE, record.harness, record.slot


def _improved(
    arms: dict[ArmName, Arm], contrasts: list[Contrast], comparisons: list[Comparison]
) -> list[Improvement]:
    changes: dict[tuple[str, str, str], list[float]] = {}
    for found in comparisons:
        if found.family == "harness: outcomes" and found.difference is not None:
            changes.setdefault((found.baseline, found.candidate, found.metric), []).append(found.difference)
    for contrast in contrasts:
        if contrast.kind == "harness" and contrast.pairs:
            names = contrast.baseline, contrast.candidate
            old, new = (
                arms[ArmName(contrast.suite, contrast.agent, name)].process_mean["agent"] for name in names
            )
            if old is not None and new is not None:
                changes.setdefault((*names, "process"), []).append(new - old)
    return [
        Improvement(*key, sum(round(change, 9) > 0 for change in cells), len(cells))
        for key, cells in changes.items()
    ]
