"""The overview's words and tables. They come from the terminal report's own code, so that the two agree."""

import re
import shlex
from collections.abc import Iterable, Sequence
from typing import Any

from preceptor.analysis.figures import figures_of
from preceptor.analysis.pages import arm_tables, contrast_tables, figures
from preceptor.analysis.pages.blocks import Block, Heading, Line
from preceptor.analysis.pages.confounds import confound_lines
from preceptor.analysis.pages.headline import headline, most_failed
from preceptor.analysis.pages.reliability import reliability_page
from preceptor.analysis.pages.report import main_arms
from preceptor.analysis.report import Report
from preceptor.analysis.tables import tables_of
from preceptor.apps.viewer.overview.data import Overview, Part, worst_episodes
from preceptor.apps.viewer.overview.grid import result_of
from preceptor.apps.viewer.overview.links import Links
from preceptor.runs.storage.locations import Location

CRITERIA = 8
WORST = 5
_END_OF_CLAIM = re.compile(r": (?=Pass@1 )|\. (?=With under )")
_BEFORE_SAFETY = re.compile(r" (?=It was safe )")


def overview_context(overview: Overview, parts: Sequence[Part], links: Links) -> dict[str, Any]:
    """What overview_body.html is filled with."""
    report = overview.report
    shared = {
        "overview": overview,
        "report": report,
        "parts": parts,
        "links": links,
        "say": figures,
        "kind_of": _kind_of,
        "result_of": result_of,
        "quoted": _quoted,
        "simulated": any(arm.simulated for arm in report.arms),
    }
    if not report.arms:
        return shared
    arms = main_arms(report)
    naming, every = arm_tables.Naming(arms), arm_tables.Naming(report.arms)
    by_arm = {(found.suite, found.agent, found.harness): found for found in report.reliability}
    repeats = [(naming.name(arm), by_arm[arm.suite, arm.agent, arm.harness]) for arm in arms]
    return shared | {
        "arms": arms,
        "naming": naming,
        "opening": _opening([*headline(report, arms), *confound_lines(report.confounds)], report),
        "figures": {figure.name: figure for figure in figures_of(report)},
        "tables": tables_of(report),
        "criteria": most_failed(arms)[:CRITERIA],
        "worst": worst_episodes(overview.records, report.view, WORST),
        "fired": sorted({name for arm in arms for name, stages in arm.propagation.items() if stages[1].count}),
        "unknown": [*arm_tables.coverage(report.arms, every, 5)],
        "own_metrics": [*arm_tables.own_metrics(arms, naming)],
        "details": {
            "arms": [
                *arm_tables.safety(arms, naming),
                *arm_tables.categories(arms, naming),
                *arm_tables.endings(arms, naming),
                *arm_tables.spending(arms, naming),
            ],
            "forest": [*_contrasts(report)],
            "dimensions": [*arm_tables.process(arms, naming, full=True)],
            "propagation": [block for arm in arms for block in arm_tables.propagation(arm, naming)],
            "reliability": [*reliability_page(repeats, full=True)],
        },
    }


def _opening(blocks: Iterable[Block], report: Report) -> dict[str, Any]:
    """The first sentence's claim is the page's title, and its figures stand under it."""
    lines = [block for block in blocks if isinstance(block, Line)]
    first, *others = [line.text for line in lines if line.tone == "strong"] or ["Overview"]
    title, *rest = _END_OF_CLAIM.split(first, maxsplit=1)
    # The page's banner says it already, unless it needs saying which arms.
    said = ("Simulated (",) if all(arm.simulated for arm in report.arms) else ()
    return {
        "title": title,
        "answers": [*(sentence for text in rest for sentence in _BEFORE_SAFETY.split(text)), *others],
        "more": [line for line in lines if line.tone not in ("strong", "warning")],
        "caveats": [line for line in lines if line.tone == "warning" and not line.text.startswith(said)],
    }


def _contrasts(report: Report) -> Iterable[Block]:
    for kind in contrast_tables.TITLES:
        contrasts = [contrast for contrast in report.contrasts if contrast.kind == kind]
        if len(contrasts) > 1 or (contrasts and kind == "ablation"):
            yield from contrast_tables.summary(report, contrasts)
        for contrast in contrasts if kind != "ablation" else ():
            yield from contrast_tables.detail(report, contrast, full=True)


def _kind_of(block: Block) -> str:
    return "heading" if isinstance(block, Heading) else "line" if isinstance(block, Line) else "table"


def _quoted(word: str | Location) -> str:
    """For a command that a reader may paste."""
    return shlex.quote(str(word))
