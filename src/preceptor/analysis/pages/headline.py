"""The report's first lines: the answer, how sure it is, and what it is not evidence of."""

from collections import Counter
from collections.abc import Iterator

from preceptor.analysis.arms import Arm, Failures
from preceptor.analysis.comparisons import Comparison, Contrast
from preceptor.analysis.intervals import MIN_SCENARIOS
from preceptor.analysis.pages.blocks import Line
from preceptor.analysis.pages.figures import counted, listed, p_value, percent, points, shortened, span
from preceptor.analysis.pooled import Pooled
from preceptor.analysis.report import Report

MOST_ANSWERS = 4


def headline(report: Report, arms: list[Arm]) -> Iterator[Line]:
    """`arms` are the report's main ones."""
    yield from (Line(sentence, "strong") for sentence in _answer(report, arms))
    yield from (Line(_together(found), "strong") for found in report.pooled[:4] if found.passed.known)
    worst = most_failed(arms)
    if len(worst) == 1 or (worst and worst[0].failed > 1):
        yield Line(
            f'Failed most: "{shortened(worst[0].says or worst[0].id, 120).rstrip(".")}" '
            f"({worst[0].failed:,} of {counted(worst[0].decided, 'episode')}, {where(worst[0])})."
        )
    yield from (Line(caveat, "warning") for caveat in (*_caveats(report), *report.notes))


def most_failed(arms: list[Arm]) -> list[Failures]:
    pooled: dict[tuple[str, str], list[Failures]] = {}
    for arm in arms:
        for criterion in arm.criteria:
            pooled.setdefault((criterion.id, criterion.says), []).append(criterion)
    failed = [criterion for criterion in map(_pool, pooled.values()) if criterion.failed]
    return sorted(failed, key=lambda found: (-found.failed, not found.safety, found.id))


def where(criterion: Failures) -> str:
    """The task that failed it, or how many did."""
    return criterion.tasks[0] if len(criterion.tasks) == 1 else counted(len(criterion.tasks), "task")


def _pool(parts: list[Failures]) -> Failures:
    failed, decided, undecided = (
        sum(getattr(part, name) for part in parts) for name in ("failed", "decided", "undecided")
    )
    tasks = sorted({task for part in parts for task in part.tasks})
    example = next((part.example for part in parts if part.example), None)
    return Failures(parts[0].id, parts[0].says, parts[0].safety, failed, decided, undecided, tasks, example)


def _answer(report: Report, arms: list[Arm]) -> list[str]:
    if not report.scored:
        episodes = sum(arm.episodes for arm in report.arms)
        if episodes == 1:
            return ["The only episode could not be scored."]
        return [f"None of the {episodes:,} episodes could be scored."]
    paired = [contrast for contrast in report.contrasts if contrast.pairs]
    contrasts = [c for c in paired if c.kind == "harness"] or [c for c in paired if c.kind == "agent"]
    if not contrasts:
        return [*_unpaired(report), *_first([_standing(arm) for arm in arms], "arm")]
    groups: dict[tuple[str, str], list[Contrast]] = {}
    for contrast in contrasts:
        groups.setdefault((contrast.baseline, contrast.candidate), []).append(contrast)
    answers = [
        _verdict(report, group[0]) if len(group) == 1 else _tally(report, group) for group in groups.values()
    ]
    return _first(answers, "comparison")


def _first(sentences: list[str], noun: str) -> list[str]:
    rest = len(sentences) - MOST_ANSWERS
    return sentences[:MOST_ANSWERS] + [f"The tables hold {counted(rest, f'more {noun}')}."] * (rest > 0)


def _unpaired(report: Report) -> list[str]:
    return [
        f"{contrast.candidate} cannot be compared with {contrast.baseline}: they share no task and trial."
        for contrast in report.contrasts
        if contrast.kind == "harness"
    ][:1]


def _standing(arm: Arm) -> str:
    rate, who = arm.rates["passed"], f"On {arm.suite}, {arm.agent} under {arm.harness}"
    if rate.bounds and (arm.one_sided or not rate.known):
        return f"{who} has {rate.known} of {rate.total} verdicts, so its Pass@1 lies in {span(*rate.bounds)}."
    passed = f"{who} passed {rate.sum:.0f} of {counted(rate.known, 'episode')}"
    if rate.low is None or rate.high is None:
        return f"{passed}."
    return f"{passed}: Pass@1 {percent(rate.value)} (95% interval {span(rate.low, rate.high)})."


def _together(found: Pooled) -> str:
    rate, change = found.passed, found.change
    text = f"Pooled over {listed(found.suites, 9)}, Pass@1 of {found.agent} is {percent(rate.value)}"
    text += f" under {found.harness}"
    if change and change.difference is not None and found.baseline_passed:
        text += f" and {percent(found.baseline_passed.value)} under {found.baseline}: "
        text += f"{points(change.difference)} points"
        if change.low is not None and change.high is not None:
            text += f" (95% interval {points(change.low)} to {points(change.high)})"
        return f"{text}, from {change.pairs:,} of {counted(change.total, 'pair')}."
    if rate.low is not None and rate.high is not None:
        text += f" (95% interval {span(rate.low, rate.high)})"
    return f"{text}, from {rate.known:,} of {counted(rate.total, 'episode')}."


def _verdict(report: Report, contrast: Contrast) -> str:
    metrics = report.metrics(contrast)
    passed, safe = metrics["passed"], metrics["safe"]
    where = f"under {contrast.harness}" if contrast.kind == "agent" else f"with {contrast.agent}"
    who, against = f"On {contrast.suite} {where}, {contrast.candidate}", contrast.baseline
    if not telling(contrast, passed):
        return f"{who} cannot be compared with {against} on Pass@1: too many verdicts are unknown."
    if passed.low is None:
        return (
            f"{who} rescued {len(contrast.rescued)} and broke {len(contrast.broken)} of "
            f"{counted(passed.pairs, 'episode')} paired with {against}. "
            f"With under {MIN_SCENARIOS} scenarios, that is too few to conclude from."
        )
    sentence = f"{who} {_compared(passed, 'passed more often than', 'passed less often than')} {against}: "
    sentence += f"Pass@1 {_evidence(passed)}."
    if passed.bounds:
        sentence += (
            f" With its {counted(passed.total - passed.pairs, 'incomplete pair')}, the difference could be "
        )
        sentence += f"anywhere from {points(passed.bounds[0])} to {points(passed.bounds[1])}."
    if safe.significant:
        sentence += f" It {_compared(safe, 'was safe more often', 'was safe less often')}: {_evidence(safe)}."
    return sentence


def telling(contrast: Contrast, passed: Comparison) -> bool:
    """Where only failures can be seen, the complete pairs are mostly those that both arms failed."""
    return passed.pairs > 0 and not (contrast.one_sided and passed.pairs < 0.9 * contrast.pairs)


def _compared(found: Comparison, better: str, worse: str) -> str:
    if not found.significant or not found.difference:
        return "was not shown to differ from"
    return better if found.difference > 0 else worse


def _evidence(found: Comparison) -> str:
    assert found.difference is not None and found.low is not None and found.high is not None
    p = p_value(found.p)
    return (
        f"{points(found.difference)} points (95% interval {points(found.low)} to {points(found.high)}, "
        f"p {'< ' + p[1:] if p.startswith('<') else '= ' + p})"
    )


def _tally(report: Report, contrasts: list[Contrast]) -> str:
    passes = [found for c in contrasts if telling(c, found := report.metrics(c)["passed"])]
    if not passes:
        return _verdict(report, contrasts[0])
    signs = Counter(
        (found.difference > 0, found.significant)
        for found in passes
        if found.difference and round(found.difference, 9)
    )
    changes = [found.difference or 0 for found in passes]
    higher, lower = (signs[up, True] + signs[up, False] for up in (True, False))
    return (
        f"Against {contrasts[0].baseline}, {contrasts[0].candidate} had the higher Pass@1 in {higher} of "
        f"{len(passes)} comparisons ({signs[True, True]} significant) and the lower in {lower} "
        f"({signs[False, True]} significant), with differences of {points(min(changes))} to "
        f"{points(max(changes))} points."
    )


def _caveats(report: Report) -> Iterator[str]:
    if names := sorted({arm.agent for arm in report.arms if arm.simulated}):
        yield f"Simulated ({listed(names, 9)}): not evidence about models, or a harness's benefit to them."
    if names := sorted({arm.agent for arm in report.arms if arm.privileged}):
        yield f"Privileged ({listed(names, 9)}): built from the tasks' solutions."
    if any(arm.one_sided for arm in report.arms):
        yield (
            "One-sided: some criteria have no verdict, so episodes can be seen to fail but not to pass, and "
            "the starred rates look worse than they are. Read the bounds, or run "
            "`preceptor regrade RUN --judge MODEL`."
        )
