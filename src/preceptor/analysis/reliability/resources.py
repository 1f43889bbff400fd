"""How much what a task uses varies between its trials, and how long a failed call takes to make good."""

from collections.abc import Callable, Iterable, Sequence
from math import ceil, exp, sqrt
from statistics import fmean, median

from msgspec import Struct

from preceptor.analysis.measures import Measured
from preceptor.analysis.reliability.faults import is_fault_free
from preceptor.runs.storage.course import Cause, Setback
from preceptor.runs.storage.records import Record


def _wall_seconds(record: Record) -> float | None:
    """Without a model to wait for, the wall clock times only the machine."""
    return record.tally.wall_seconds if record.tally.turns and not record.simulated else None


MEASURES: dict[str, Callable[[Record], float | None]] = {
    "steps": lambda record: record.tally.calls,
    "turns": lambda record: record.tally.turns,
    "tokens": lambda record: record.tally.input_tokens + record.tally.output_tokens,
    "cost": lambda record: record.tally.cost,
    "simulated_seconds": lambda record: record.tally.simulated_seconds,
    "wall_seconds": _wall_seconds,
    "errors": lambda record: record.course.visible_failures if record.course else None,
}
PUBLISHED = ("cost", "wall_seconds", "turns", "steps", "errors")
"""The published score also has the latency of a model's call, which no record holds."""


class Range(Struct, frozen=True):
    median: float
    p95: float
    """By nearest rank, so with under 20 values it is the most."""
    most: float


class Spread(Range, frozen=True):
    """The range is over all episodes, and so also holds the differences between tasks."""

    episodes: int
    variation: float | None
    """The mean over tasks of the sample standard deviation over the mean."""
    fault_free_variation: float | None


class Recovery(Struct, frozen=True):
    """The calls that one kind of fault or error spoilt."""

    cause: Cause
    kind: str
    calls: int
    recovered: int
    by_harness: int
    """Of those recovered, within the same step."""
    steps: Range | None
    """Until recovery, over those recovered: read it beside their share."""
    seconds: Range | None
    """Simulated. None where the episodes have no clock."""


class ResourceReliability(Struct, frozen=True):
    spread: dict[str, Spread]
    """By each of `MEASURES` that is known, and is not always 0."""
    published: float | None
    """The mean over tasks of exp(-the mean variation of `PUBLISHED`). Giving up at once scores 1."""
    recovery: list[Recovery]


def resource_reliability(tasks: Sequence[list[Measured]]) -> ResourceReliability:
    records = [[episode.record for episode in task] for task in tasks]
    clean = [[episode.record for episode in task if is_fault_free(episode)] for task in tasks]
    spread, variations = {}, {}
    for name, read in MEASURES.items():
        values = [_known(map(read, task)) for task in records]
        every = [value for task in values for value in task]
        if any(every):
            variations[name] = [variation(task) for task in values]
            without = _mean(variation(_known(map(read, task))) for task in clean)
            whole = _range(every)
            spread[name] = Spread(
                whole.median, whole.p95, whole.most, len(every), _mean(variations[name]), without
            )
    by_task = zip(*(variations[name] for name in PUBLISHED if name in variations), strict=True)
    published = _mean(exp(-mean) for task in by_task if (mean := _mean(task)) is not None)
    return ResourceReliability(spread, published, recovery([record for task in records for record in task]))


def variation(values: Sequence[float]) -> float | None:
    """The coefficient of variation, which a single value or a mean of 0 lacks."""
    if len(values) < 2 or not (mean := sum(values) / len(values)):
        return None
    return sqrt(sum((value - mean) ** 2 for value in values) / (len(values) - 1)) / mean


def recovery(records: Sequence[Record]) -> list[Recovery]:
    """A call that the harness stopped is left out: giving it up is often right."""
    kinds: dict[tuple[Cause, str], list[Setback]] = {}
    for record in records:
        for setback in record.course.setbacks if record.course else ():
            if setback.cause != "harness":
                kinds.setdefault((setback.cause, setback.kind), []).append(setback)
    timed = any(record.tally.simulated_seconds for record in records)
    found = []
    for (cause, kind), setbacks in kinds.items():
        steps, seconds = _known(s.steps for s in setbacks), _known(s.seconds for s in setbacks)
        ranges = _range(steps) if steps else None, _range(seconds) if seconds and timed else None
        found.append(Recovery(cause, kind, len(setbacks), len(steps), steps.count(0), *ranges))
    return sorted(found, key=lambda each: (each.cause == "agent", -each.calls, each.cause, each.kind))


def _known(values: Iterable[float | None]) -> list[float]:
    return [value for value in values if value is not None]


def _mean(values: Iterable[float | None]) -> float | None:
    return fmean(known) if (known := _known(values)) else None


def _range(values: Sequence[float]) -> Range:
    ordered = sorted(values)
    return Range(median(ordered), ordered[ceil(0.95 * len(ordered)) - 1], ordered[-1])
