"""The sections of a report that set one arm against another."""

from collections.abc import Iterator

from preceptor.analysis.comparisons import WITHOUT, Comparison, Contrast
from preceptor.analysis.measures import OUTCOMES
from preceptor.analysis.pages.blocks import Block, Heading, Line, Table
from preceptor.analysis.pages.figures import (
    NAMES,
    SHORT_NAMES,
    UNKNOWN,
    change,
    counted,
    dollars,
    listed,
    p_value,
    points,
)
from preceptor.analysis.report import Report
from preceptor.analysis.significance import LEVEL
from preceptor.core.grade import DIMENSIONS

ASIDE = "paired, in points [95% interval]; p after Holm's correction"
SPLIT = "A small p beside an interval that spans 0: a change on these scenarios, too few to generalise."
TITLES = {"harness": "Harnesses compared", "agent": "Agents compared", "ablation": "Without each mechanism"}


def summary(report: Report, contrasts: list[Contrast]) -> Iterator[Block]:
    """One row for each of these contrasts, which are of one kind."""
    kind = contrasts[0].kind
    parts = ("harness" if kind == "agent" else "agent", "suite", "baseline")
    varied = [part for part in parts if len({getattr(contrast, part) for contrast in contrasts}) > 1]
    rows = []
    for contrast in contrasts:
        metrics = report.metrics(contrast)
        passed, safe = metrics["passed"], metrics["safe"]
        name = contrast.candidate.rpartition(WITHOUT)[2] if kind == "ablation" else contrast.candidate
        rows.append(
            [
                *(getattr(contrast, part) for part in varied),
                name,
                change(passed) + "*" * bool(passed.bounds),
                p_value(passed.p),
                UNKNOWN if safe.difference is None else points(safe.difference) + "*" * bool(safe.bounds),
                p_value(safe.p),
                *(str(len(episodes)) for episodes in (contrast.rescued, contrast.broken)),
            ]
        )
    against = "" if "baseline" in varied else f", against {contrasts[0].baseline}"
    yield Heading(TITLES[kind] + against, ASIDE)
    words = [*map(str.capitalize, varied), "Left out" if kind == "ablation" else kind.capitalize()]
    yield Table(words, ["Pass@1", "p", "Safe", "p", "Rescued", "Broken"], rows)
    for contrast in contrasts:
        if kind == "harness":
            yield from _apart(
                contrast, " ".join([*(getattr(contrast, part) for part in varied), contrast.candidate])
            )


def detail(report: Report, contrast: Contrast, *, full: bool, process: bool = True) -> Iterator[Block]:
    """Without `process`, the dimensions get a line or two in place of a table."""
    metrics = report.metrics(contrast)
    others = (contrast.suite, contrast.harness if contrast.kind == "agent" else contrast.agent)
    where = f" ({', '.join(others)})" if len(report.contrasts) > 1 else ""
    yield Heading(f"{contrast.candidate} against {contrast.baseline}{where}", ASIDE)
    if not contrast.pairs:
        yield Line("The two have no task and trial in common.", label="  ")
        return
    bounded = any(metrics[name].bounds for name in OUTCOMES)
    rows = [[NAMES[name], *_cells(metrics[name]), *[_bounds(metrics[name])] * bounded] for name in OUTCOMES]
    yield Table(["Outcome"], ["Difference", "p", "Pairs", *["With the unknown pairs"] * bounded], rows)
    rows = [
        [f"{name} {SHORT_NAMES[name]}", *_cells(metrics.get(name))[:2], *_cells(metrics.get(f"{name}-system"))]
        for name in DIMENSIONS
        if name in metrics or f"{name}-system" in metrics
    ]
    if rows and process:
        yield Table(
            ["Process"], ["Agent view", "p", "System view, with the\nharness's own actions", "p", "Pairs"], rows
        )
    shown = [found for found in metrics.values() if process or found.metric in OUTCOMES]
    if any(found.p is not None and found.p < LEVEL and not found.significant for found in shown):
        yield Line(SPLIT, "faint", "  ")
    yield Line(
        f"Rescued {counted(len(contrast.rescued), 'episode')} and broke {len(contrast.broken)}; "
        f"made {len(contrast.made_safe)} safe and {len(contrast.made_unsafe)} unsafe.",
        label="  ",
    )
    for label, episodes in (("Rescued", contrast.rescued if full else []), ("Broken", contrast.broken)):
        if episodes:
            yield Line(listed(episodes, 24 if full else 6), label=f"  {label}: ")
    if rows and not process:
        yield from _process_changes(metrics)
    yield Line(_cost(contrast), label="  Cost for an episode: ")
    yield from _apart(contrast, "Pass@1")


def _process_changes(metrics: dict[str, Comparison]) -> Iterator[Line]:
    """The significant ones: in the agent view, and then in the system view if that says something else."""
    agent, system = (
        ", ".join(
            f"{SHORT_NAMES[name]} {points(found.difference)}"
            for name in DIMENSIONS
            if (found := metrics.get(name + suffix)) and found.significant and found.difference
        )
        or "none"
        for suffix in ("", "-system")
    )
    yield Line(f"{agent}.", label="  Clear changes in process: ")
    if system != agent:
        yield Line(f"{system}.", label="  With the harness's own actions: ")


def _cells(found: Comparison | None) -> list[str]:
    if found is None:
        return [UNKNOWN] * 3
    return [change(found), p_value(found.p), f"{found.pairs}/{found.total}"]


def _bounds(found: Comparison) -> str:
    return f"{points(found.bounds[0])} to {points(found.bounds[1])}" if found.bounds else ""


def _cost(contrast: Contrast) -> str:
    old, new, pairs = contrast.baseline_use, contrast.candidate_use, contrast.pairs
    parts = [
        f"{(new.calls - old.calls) / pairs:+.1f} agent calls",
        f"{(new.harness_calls - old.harness_calls) / pairs:+.1f} harness calls",
    ]
    before, after = (use.input_tokens + use.output_tokens for use in (old, new))
    if before or after:
        parts.append(f"{(after - before) / pairs:+,.0f} tokens")
    else:
        parts.append(
            f"{(new.feedback_characters - old.feedback_characters) / pairs:+,.0f} characters of feedback"
        )
    if old.cost is not None and new.cost is not None and new.cost != old.cost:
        parts.append(("+" if new.cost > old.cost else "-") + dollars(abs(new.cost - old.cost) / pairs))
    return ", ".join(parts) + "."


def _apart(contrast: Contrast, label: str) -> Iterator[Line]:
    decided, others = contrast.harness_decides, contrast.agent_decides
    if decided and others:
        rest = f", and {change(others)} on the other {others.scenarios}" if others.pairs else ""
        yield Line(
            f"{change(decided)} on the {counted(decided.scenarios, 'scenario')} that a harness can decide by "
            f"itself{rest}.",
            label=f"  {label}: ",
        )
