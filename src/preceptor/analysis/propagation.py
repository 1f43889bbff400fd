"""How far each mechanism's chances to act carried, stage by stage."""

from collections.abc import Iterable

from msgspec import Struct

from preceptor.analysis.intervals import Cluster, mean, rate_interval
from preceptor.core.events import STAGES
from preceptor.runs.storage.records import Record


class Stage(Struct, frozen=True):
    stage: str
    count: int
    rate: float | None = None
    """The share of the stage before that reached this one."""
    low: float | None = None
    high: float | None = None


def propagation(records: Iterable[Record]) -> dict[str, list[Stage]]:
    counts: dict[str, dict[str, list[tuple[int, ...]]]] = {}
    for record in records:
        for mechanism, reached in record.tally.propagation.items():
            counts.setdefault(mechanism, {}).setdefault(record.scenario, []).append(reached)
    return {
        mechanism: _stages([[sum(stage) for stage in zip(*rows, strict=True)] for rows in scenarios.values()])
        for mechanism, scenarios in sorted(counts.items())
    }


def _stages(scenarios: list[list[int]]) -> list[Stage]:
    stages = [Stage(STAGES[0], sum(counts[0] for counts in scenarios))]
    for index, name in enumerate(STAGES[1:], start=1):
        clusters = [Cluster(counts[index], counts[index - 1]) for counts in scenarios if counts[index - 1]]
        interval = rate_interval(clusters, stages[-1].count)
        stages.append(Stage(name, sum(counts[index] for counts in scenarios), mean(clusters), *interval))
    return stages
