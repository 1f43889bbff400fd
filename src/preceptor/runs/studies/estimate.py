"""What a plan will cost, from a small pilot whose episodes stay in the run."""

from collections import defaultdict
from collections.abc import Callable
from statistics import fmean

from msgspec import Struct

from preceptor.core.events import UNSCORED_ENDINGS
from preceptor.runs.batch import Progress, open_batch
from preceptor.runs.storage.records import Tally, add_costs
from preceptor.runs.studies import selection
from preceptor.runs.studies.plan import Plan
from preceptor.runs.studies.study import Study

PILOT_TASKS = 4


class ArmEstimate(Struct):
    """The amounts are for the episodes that remain, and None where the pilot or the price cannot tell."""

    suite: str
    agent: str
    harness: str
    measured: int
    remaining: int
    tokens: int | None = None
    cost: float | None = None
    """US dollars, the judge included."""
    seconds: float | None = None
    """At the study's concurrency and workers, the judge aside."""


class Estimate(Struct):
    arms: list[ArmEstimate]
    spent: float
    cost: float | None
    seconds: float | None


async def estimate(plan: Plan, watch: Callable[[Progress], None]) -> Estimate:
    pilot = {
        suite: list({t.id: t for t in selection.sample(tasks, PILOT_TASKS, plan.study.seed)}.values())
        for suite, tasks in plan.tasks.items()
    }
    tallies: dict[tuple[str, str, str], list[Tally]] = defaultdict(list)
    planned: dict[tuple[str, str, str], int] = defaultdict(int)
    async with open_batch(plan, watch) as batch:
        await batch.execute(lambda: plan.jobs(pilot, trials=1))
        for job in plan.jobs():
            arm = job.suite, job.agent.name, job.rig.profile.name
            planned[arm] += 1
            if (record := batch.run.counted(job.slot)) and record.ending not in UNSCORED_ENDINGS:
                tallies[arm].append(record.tally)
    arms = [_project(arm, count, tallies[arm], plan.study) for arm, count in planned.items()]
    cost, seconds = add_costs(*(arm.cost for arm in arms)), add_costs(*(arm.seconds for arm in arms))
    return Estimate(arms, plan.ledger.spent, cost, seconds)


def _project(arm: tuple[str, str, str], planned: int, tallies: list[Tally], study: Study) -> ArmEstimate:
    remaining = planned - len(tallies)
    if not tallies:
        return ArmEstimate(*arm, 0, remaining)
    cost = add_costs(*(add_costs(tally.cost, tally.judge_cost) for tally in tallies))
    # Only waiting for a model overlaps.
    at_once = study.workers * (study.concurrency if any(tally.turns for tally in tallies) else 1)
    return ArmEstimate(
        *arm,
        len(tallies),
        remaining,
        tokens=round(remaining * fmean(tally.input_tokens + tally.output_tokens for tally in tallies)),
        cost=None if cost is None else remaining * cost / len(tallies),
        seconds=remaining * fmean(tally.wall_seconds for tally in tallies) / at_once,
    )
