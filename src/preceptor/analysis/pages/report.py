"""Which sections a report has, and in what order."""

from collections.abc import Iterator

from preceptor.analysis.arms import Arm
from preceptor.analysis.pages import arm_tables, contrast_tables
from preceptor.analysis.pages.blocks import Block, Heading, Line
from preceptor.analysis.pages.confounds import confound_lines
from preceptor.analysis.pages.figures import counted, dollars
from preceptor.analysis.pages.headline import headline, most_failed
from preceptor.analysis.pages.horizon import horizon_line, horizon_page
from preceptor.analysis.pages.planning import planning_lines
from preceptor.analysis.pages.reliability import reliability_page
from preceptor.analysis.report import Report
from preceptor.runs.storage.records import add_costs

FEW_ARMS = 3
"""Up to this many, the short report has room for each one's categories."""


def report_page(report: Report, *, full: bool = False) -> Iterator[Block]:
    if not report.arms:
        yield Line("There is no finished episode to report on.", "strong")
        return
    main = main_arms(report)
    arms = report.arms if full else main
    naming = arm_tables.Naming(arms)
    yield from headline(report, main)
    yield from confound_lines(report.confounds)
    yield from arm_tables.outcomes(report, arms, naming, full=full)
    yield from arm_tables.own_metrics(arms, naming)
    yield from arm_tables.coverage(report.arms, arm_tables.Naming(report.arms), None if full else 3)
    yield from _contrasts(report, full)
    if not full:
        yield from arm_tables.criteria(
            "Failed most", "open one with `preceptor show RUN EXAMPLE`", most_failed(main)[:5]
        )
    yield from arm_tables.safety(arms, naming)
    yield from arm_tables.process(arms, naming, full=full)
    if full:
        yield from arm_tables.categories(arms, naming)
    elif len(arms) <= FEW_ARMS:
        yield from arm_tables.passes_by_category(arms, naming)
    yield from _reliability(report, arms, naming, full)
    if full:
        yield from _details(arms, main, naming)
    elif any(set(arm.endings) != {"finished"} for arm in arms):
        yield from arm_tables.endings(arms, naming)
    yield Heading("")
    yield from planning_lines(report.planning, full=full)
    yield Line(_totals(report.arms), "faint")
    if not full:
        yield Line(
            "--full adds process differences, where flaky trials part, horizon, propagation, use and more.",
            "faint",
        )
    yield Line(report.notice, "faint")


def main_arms(report: Report) -> list[Arm]:
    """All but the ablations."""
    ablated = {(c.suite, c.agent, c.harness) for c in report.contrasts if c.kind == "ablation"}
    return [arm for arm in report.arms if (arm.suite, arm.agent, arm.harness) not in ablated]


def _contrasts(report: Report, full: bool) -> Iterator[Block]:
    leading = [contrast for contrast in report.contrasts if contrast.kind != "ablation"]
    for kind in contrast_tables.TITLES:
        contrasts = [contrast for contrast in report.contrasts if contrast.kind == kind]
        only = len(leading) == 1 and contrasts == leading
        if contrasts and not only:
            yield from contrast_tables.summary(report, contrasts)
        for contrast in contrasts if full or only else ():
            yield from contrast_tables.detail(report, contrast, full=full, process=full)


def _reliability(report: Report, arms: list[Arm], naming: arm_tables.Naming, full: bool) -> Iterator[Block]:
    by_arm = {(found.suite, found.agent, found.harness): found for found in report.reliability}
    named = [(naming.name(arm), by_arm[arm.suite, arm.agent, arm.harness]) for arm in arms]
    yield from reliability_page(named, full=full)
    horizons = [(name, found.horizon) for name, found in named]
    yield from horizon_page(horizons) if full else horizon_line(horizons)


def _details(arms: list[Arm], main: list[Arm], naming: arm_tables.Naming) -> Iterator[Block]:
    yield from arm_tables.reliability(arms, naming)
    for arm in main:
        yield from arm_tables.criteria(f"Failed most: {naming.name(arm)}", "", most_failed([arm])[:15])
        yield from arm_tables.criteria(
            f"Advisory: {naming.name(arm)}", "no effect on outcomes", arm.advisory[:15]
        )
    for arm in main:
        yield from arm_tables.propagation(arm, naming)
    yield from arm_tables.endings(arms, naming)
    yield from arm_tables.spending(arms, naming)


def _totals(arms: list[Arm]) -> str:
    parts = [f"{counted(sum(arm.episodes for arm in arms), 'episode')} in {counted(len(arms), 'arm')}"]
    if tokens := sum(arm.use.input_tokens + arm.use.output_tokens for arm in arms):
        parts.append(counted(tokens, "token"))
    cost = add_costs(*(cost for arm in arms for cost in (arm.use.cost, arm.use.judge_cost)))
    if tokens or cost != 0:
        parts.append(f"cost {dollars(cost)}")
    if cached := sum(arm.use.cached_turns for arm in arms):
        if cost:
            parts.append(
                f"of which {dollars(max(cost - sum(arm.use.cached_cost for arm in arms), 0))} was paid"
            )
        parts.append(f"{counted(cached, 'turn')} from the cache")
    return ", ".join(parts) + "."
