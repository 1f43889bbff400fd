"""The sections of a report on repeated trials."""

from collections.abc import Iterator, Sequence

from preceptor.analysis.pages.blocks import Block, Heading, Line, Table
from preceptor.analysis.pages.figures import UNKNOWN, average, counted, dollars, listed, percent, score
from preceptor.analysis.reliability.outcome import Consistency, OutcomeReliability, Stability
from preceptor.analysis.reliability.paths import Likeness, Parting, PathReliability
from preceptor.analysis.reliability.resources import Range, ResourceReliability
from preceptor.analysis.reliability.summary import Reliability
from preceptor.runs.browsing.alignment import Row

Named = Sequence[tuple[str, Reliability]]
Outcomes = list[tuple[str, OutcomeReliability]]
CLASSES: dict[Stability, str] = {
    "stable_pass": "Stable\npass",
    "flaky": "Flaky",
    "faulted": "Faulted",
    "stable_failure": "Stable\nfailure",
    "too_few": "Too few\nverdicts",
}
MEASURES = {"simulated_seconds": "simulated s", "wall_seconds": "wall s", "errors": "errors seen"}
MOST_PARTINGS = 5
MOST_POINTS = 6


def reliability_page(arms: Named, *, full: bool) -> Iterator[Block]:
    outcomes = [(name, arm.outcome) for name, arm in arms if arm.outcome]
    once = [name for name, arm in arms if not arm.outcome]
    if outcomes:
        yield Heading("Reliability", "tasks, by what their trials did")
        yield from _classes(arms)
    if once and (full or outcomes):
        yield from [] if outcomes else [Heading("Reliability")]
        who = f" to {listed(once)}" if outcomes else ""
        yield Line(f"Not applicable{who}, because no task was tried twice. Run with --trials 5.", "faint", "  ")
    if outcomes and not full:
        yield from _in_brief(arms)
    if full and outcomes:
        paths = [(name, arm.paths) for name, arm in arms if arm.paths]
        resources = [(name, arm.resources) for name, arm in arms if arm.resources]
        yield from _curves(outcomes)
        yield from _faults(outcomes)
        yield from _paths(paths)
        for name, found in paths:
            yield from _partings(name, found.partings)
        yield from _spread(resources)
        yield from _recovery(resources)
        yield from _published(arms)
    if full:
        yield from _robustness(arms)


def _classes(arms: Named) -> Iterator[Block]:
    outcomes = [arm.outcome for _, arm in arms if arm.outcome]
    seen = {name for outcome in outcomes for name, count in outcome.classes.items() if count}
    shown = [name for name in CLASSES if name in seen or name not in ("faulted", "too_few")]
    rows = []
    for name, arm in arms:
        if arm.outcome and arm.paths and arm.resources:
            path, steps = arm.paths.fault_free, arm.resources.spread.get("steps")
            rows.append(
                [
                    name,
                    *(f"{arm.outcome.classes[each]:,}" for each in shown),
                    _agreement(arm.outcome.fault_free),
                    score(path.order if path else None),
                    score(path.evidence if path else None),
                    _varies(steps.fault_free_variation if steps else None),
                ]
            )
    titles = ["Two trials\nagree", "Same\norder", "Same\nevidence", "Steps\nvary by"]
    yield Table(["Arm"], [*map(CLASSES.__getitem__, shown), *titles], rows)
    if faulted := sum(outcome.faulted_episodes for outcome in outcomes):
        kinds = ", ".join(dict.fromkeys(fault.kind for outcome in outcomes for fault in outcome.faults))
        means = " A task is faulted if all its failures met one." * ("faulted" in seen)
        left_out = f"The last four columns leave out {counted(faulted, 'episode')} with an explicit fault"
        yield Line(f"{left_out} ({kinds}).{means}", "faint", "  ")
    if "too_few" in seen:
        yield Line("A task needs two trials with a verdict to be classed.", "faint", "  ")


def _in_brief(arms: Named) -> Iterator[Block]:
    """One flaky task to open, which is one whose trials stay together longest."""
    partings = [found for _, arm in arms if arm.paths for found in arm.paths.partings if not found.faults]
    if found := max(partings, key=lambda found: found.shared, default=None):
        yield Line(_both_ways(found), label="  Flaky: ")


def _curves(outcomes: Outcomes) -> Iterator[Block]:
    if not (most := max(len(outcome.curve) for _, outcome in outcomes)):
        return
    ks = sorted({1 + round(index * (most - 1) / (MOST_POINTS - 1)) for index in range(MOST_POINTS)})
    rows = []
    for name, outcome in outcomes:
        points = [outcome.curve[k - 1] if k <= len(outcome.curve) else None for k in ks]
        rows.append([name, "pass^k", *(average(point.pass_all) if point else UNKNOWN for point in points)])
        rows.append(["", "if alike", *(percent(point.alike if point else None) for point in points)])
    yield Heading("All of k tries pass", "if alike: Pass@1^k, as if every task were equally hard")
    yield Table(["Arm", ""], [f"k = {k}" for k in ks], rows)


def _faults(outcomes: Outcomes) -> Iterator[Block]:
    rows = [
        ["" if index else name, f.kind, *(f"{n:,}" for n in (f.episodes, f.passed, f.failed)), f.example]
        for name, outcome in outcomes
        for index, f in enumerate(outcome.faults)
    ]
    if rows:
        yield Heading("Explicit faults", "meeting a fault does not show that it caused the failure")
        yield Table(["Arm", "Fault"], ["Episodes", "Passed", "Failed", "Example"], rows)


def _paths(paths: list[tuple[str, PathReliability]]) -> Iterator[Block]:
    def cells(found: Likeness | None) -> list[str]:
        if not found:
            return ["0", *[UNKNOWN] * 4]
        return [
            f"{found.tasks:,}",
            *map(score, (found.order, found.mix, found.evidence)),
            percent(found.identical),
        ]

    rows = []
    for name, found in paths:
        rows += [[name, "fault-free", *cells(found.fault_free)], ["", "passing", *cells(found.passing)]]
    yield Heading("Path and state", "how alike two trials of a task are, from 0 to 1")
    yield Table(["Arm", "Trials"], ["Tasks", "Tool order", "Tool mix", "Evidence", "Same calls"], rows)
    if any(each and each.evidence is None for _, found in paths for each in (found.fault_free, found.passing)):
        yield Line("Evidence is not applicable where no result declared what it showed.", "faint", "  ")


def _partings(name: str, partings: list[Parting]) -> Iterator[Block]:
    if not partings:
        return
    ordered = sorted(partings, key=lambda found: (bool(found.faults), -found.shared))
    yield Heading(f"Where passing and failing trials part: {name}", "open each with `preceptor show`")
    for found in ordered[:MOST_PARTINGS]:
        yield Line(_parted(found), label="  - ")
    if len(partings) > MOST_PARTINGS:
        yield Line(f"and {len(partings) - MOST_PARTINGS:,} more in --json", "faint", "  ")


def _both_ways(found: Parting) -> str:
    task = found.task + (f" (variant {found.variant})" if found.variant else "")
    return f"{task} passed in {found.passing} and failed in {found.failing}."


def _parted(found: Parting) -> str:
    parts = [_both_ways(found)]
    parts.append(f"They part at {_row(found.at)}." if found.at else "Both make the same calls.")
    if found.first_write and found.first_write != found.at:
        parts.append(f"Their writes part at {_row(found.first_write)}.")
    if found.missed:
        parts.append(f"No failure saw {listed(found.missed, 2)}.")
    if found.failed:
        parts.append(f"Not met: {listed(found.failed, 2)}.")
    if found.faults:
        parts.append(f"Fault: {', '.join(found.faults)}.")
    return " ".join(parts)


def _row(at: Row) -> str:
    if at.match == "left":
        return f"step {at.left_step} of the pass: only it calls {at.left_tool} there"
    if at.match == "right":
        return f"step {at.right_step} of the failure: only it calls {at.right_tool} there"
    instead = "with other arguments" if at.match == "arguments" else f"in place of {at.left_tool}"
    return f"step {at.right_step} of the failure: {at.right_tool} {instead}"


def _spread(resources: list[tuple[str, ResourceReliability]]) -> Iterator[Block]:
    rows = [
        [
            "" if index else name,
            MEASURES.get(measure, measure),
            *map(dollars if measure == "cost" else _number, (spread.median, spread.p95, spread.most)),
            *map(_varies, (spread.variation, spread.fault_free_variation)),
        ]
        for name, found in resources
        for index, (measure, spread) in enumerate(found.spread.items())
    ]
    if rows:
        yield Heading("Resources", "of one episode; variation is SD over mean, within a task")
        yield Table(["Arm", "Measure"], ["Median", "p95", "Most", "Variation", "Fault-free"], rows)


def _recovery(resources: list[tuple[str, ResourceReliability]]) -> Iterator[Block]:
    def cell(found: Range | None) -> str:
        return f"{_number(found.median)} / {_number(found.p95)}" if found else UNKNOWN

    rows = [
        [
            "" if index else name,
            f"{each.kind} ({each.cause})",
            f"{each.recovered:,}/{each.calls:,}",
            f"{each.by_harness:,}",
            *map(cell, (each.steps, each.seconds)),
        ]
        for name, found in resources
        for index, each in enumerate(found.recovery)
    ]
    if rows:
        yield Heading("Recovery", "median / p95, over the calls that were made good")
        yield Table(
            ["Arm", "Fault or error"], ["Made\ngood", "By the\nharness", "Steps", "Simulated\nseconds"], rows
        )


def _published(arms: Named) -> Iterator[Block]:
    rows = []
    for name, arm in arms:
        if arm.outcome and arm.paths and arm.resources and (verdicts := arm.outcome.consistency):
            path = arm.paths.passing
            scores = verdicts.published, verdicts.from_failing, (path.order + path.mix) / 2 if path else None
            rest = arm.resources.published, arm.consistency
            rows.append([name, percent(verdicts.same_verdict), *map(score, (*scores, *rest))])
    if rows:
        yield Heading("Consistency, as published", "over all trials, with or without faults")
        titles = ["One\nverdict", "Outcome", "of it, from\nnever passing", "Path", "Resources", "Overall"]
        yield Table(["Arm"], titles, rows)
        caution = (
            "Consistent is not good: always failing scores 1 on outcome, and giving up at once scores 1 on "
            "resources. Path counts only passing trials. Read these beside pass^k."
        )
        yield Line(caution, "faint", "  ")


def _robustness(arms: Named) -> Iterator[Block]:
    found = [(name, arm.robustness) for name, arm in arms if arm.robustness]
    if not found:
        if any(arm.outcome for _, arm in arms):
            why = "no task has verdicts both with and without injected faults (--fault, --noise)"
            yield Line(f"Robustness is not applicable, because {why}.", "faint", "  ")
        return
    rows = [
        [
            name,
            each.basis,
            f"{each.tasks:,}",
            percent(each.disturbed),
            percent(each.baseline),
            score(each.ratio),
        ]
        for name, each in found
    ]
    yield Heading("Robustness", "Pass@1 with injected faults or noise, over Pass@1 without; at most 1")
    yield Table(["Arm", "Against"], ["Tasks", "With", "Without", "Ratio"], rows)
    if any(each.basis == "spared trials" for _, each in found):
        rough = (
            "Long episodes are struck more often. For a fair control, add a run without faults to the report."
        )
        yield Line(rough, "faint", "  ")


def _agreement(found: Consistency | None) -> str:
    return percent(found.agreement if found else None)


def _varies(variation: float | None) -> str:
    return UNKNOWN if variation is None else f"{variation:.0%}"


def _number(value: float) -> str:
    return f"{value:,.0f}" if value >= 100 or value == int(value) else f"{value:.3g}"
