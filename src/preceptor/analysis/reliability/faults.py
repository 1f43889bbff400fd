"""Explicit faults, which have a name and a remedy, and so are kept apart from run-to-run variance."""

from collections.abc import Sequence
from statistics import fmean
from typing import Literal

from msgspec import Struct

from preceptor.analysis.measures import Measured
from preceptor.analysis.rates import by_task
from preceptor.core.events import Reason
from preceptor.runs.storage.records import Record

INJECTED = "injected"
_ENDINGS: dict[Reason, str] = {
    "budget": "spent budget",
    "context_full": "spent budget",
    "provider_error": "provider error",
    "agent_error": "crash",
    "harness_error": "crash",
    "internal_error": "crash",
    "refusal": "refusal",
    "stalled": "stalled",
    "abandoned": "abandoned",
}


class FaultCount(Struct, frozen=True):
    """The episodes that met one kind of explicit fault. An episode may meet several kinds."""

    kind: str
    episodes: int
    passed: int
    failed: int
    example: str
    """One of them, which failed if any did."""


class Robustness(Struct, frozen=True):
    """Pass@1 with injected faults or noise against without, over the tasks that were tried both ways."""

    basis: Literal["another run", "spared trials"]
    """Long episodes are struck more often, so the spared trials of one run are only a rough control."""
    tasks: int
    disturbed: float
    baseline: float
    ratio: float | None
    """As published: capped at 1. None if the baseline never passes."""


def explicit_faults(record: Record) -> set[str]:
    found = {_ENDINGS[record.ending]} if record.ending in _ENDINGS else set()
    if record.imported:  # A transcript that ends on a call, such as a hand-over, is stored as abandoned.
        found.discard("abandoned")
    if record.tally.failed_mechanisms:
        found.add("crash")
    if course := record.course:
        if course.injected:
            found.add(INJECTED)
        for setback in course.setbacks:
            if setback.cause in ("environment", "provider"):
                found.add("provider error" if setback.cause == "provider" else "tool outage")
    return found


def is_fault_free(episode: Measured) -> bool:
    return not explicit_faults(episode.record)


def count_faults(episodes: Sequence[Measured]) -> list[FaultCount]:
    met: dict[str, list[Measured]] = {}
    for episode in episodes:
        for kind in explicit_faults(episode.record):
            met.setdefault(kind, []).append(episode)
    counts = []
    for kind, some in met.items():
        failed = [episode for episode in some if episode.outcome.passed is False]
        passed = sum(episode.outcome.passed is True for episode in some)
        counts.append(FaultCount(kind, len(some), passed, len(failed), (failed or some)[0].record.id))
    return sorted(counts, key=lambda count: (-count.episodes, count.kind))


def is_disturbed(episode: Measured) -> bool:
    return bool(episode.record.course and episode.record.course.injected)


def robustness(episodes: Sequence[Measured], undisturbed: Sequence[Measured] = ()) -> Robustness | None:
    """`undisturbed` is the same arm from a run with nothing injected, if there is one."""
    struck = [episode for episode in episodes if is_disturbed(episode)]
    if not struck:
        return None
    spared = [episode for episode in episodes if not is_disturbed(episode)]
    with_faults, without = map(_pass_rates, (episodes, undisturbed) if undisturbed else (struck, spared))
    both = [task for task in with_faults if task in without]
    if not both:
        return None
    disturbed, baseline = (fmean(rates[task] for task in both) for rates in (with_faults, without))
    ratio = min(1.0, disturbed / baseline) if baseline else None
    return Robustness("another run" if undisturbed else "spared trials", len(both), disturbed, baseline, ratio)


def _pass_rates(episodes: Sequence[Measured]) -> dict[tuple[str, int], float]:
    tasks = by_task(episode for episode in episodes if episode.outcome.passed is not None)
    return {
        (task[0].record.task, task[0].record.variant): fmean(bool(e.outcome.passed) for e in task)
        for task in tasks
    }
