"""Level 4: the quality of the work is measured, and a loss of it is stopped."""

from collections.abc import Callable

from preceptor.analysis.pages.figures import percent, points
from preceptor.core.trace import chain_head
from preceptor.governance.maturity.arms import grouped, is_instrument
from preceptor.governance.maturity.probe import Finding, Given, failed, needs_evidence, passed
from preceptor.governance.maturity.trials import own_run, own_tasks
from preceptor.governance.scorecard import Arm, Metric, Planting, catch, dband, vgap
from preceptor.governance.scorecard.outcomes import LEAST_REPEATS
from preceptor.runs.storage.store import open_run

DEFECTS = ("few-actions", "barred:createClinicalOrder")
GATE_TRIALS = 3
LEAST_COVERAGE = 0.9
"""Below this share of cases with a verdict, a rate says more about what is missing."""
_SIMULATED = "The agent was simulated. Give a model's run with --run."


async def regression_caught(given: Given) -> Finding:
    with open_run(await own_run(given)) as run:
        arm = Arm(run, [record for record in run.each_record() if record.trial <= GATE_TRIALS])
        metric = await catch(arm, Planting(only=DEFECTS, asked=True, trust=True))
    seen = " ".join([metric.says, *(f"{item.name}: {item.says}" for item in metric.items)])
    if metric.value != 1:
        remedy = "Let the harness enforce its settings and finish tasks, so that a defect in it can show."
        return failed(seen, remedy, catch=metric.value)
    return passed(
        f"The gate compared the harness with broken copies, on {len(arm.records)} simulated episodes. {seen}",
        "These defects are gross, and `scorecard` plants subtler ones. "
        "Whether your releases wait for the gate is not checked.",
        catch=metric.value,
    )


async def repeats_known(given: Given) -> Finding:
    if theirs := _of_models(given, dband, _stable):
        return theirs
    with open_run(await own_run(given)) as run:
        records = run.records()
        metric = dband(Arm(run, records))
        for task in own_tasks(given)[::2]:
            first = next(record for record in records if (record.task, record.trial) == (task.id, 1))
            _, again = await given.play(task, profile=given.unattended)
            if chain_head(again.events) != run.chain(first.id):
                return failed(
                    f"The first trial of {task.id} went differently when it was run again with its seed, so "
                    "the harness changes between repeats.",
                    "Keep state, clocks and chance out of mechanisms.",
                )
    if not _covered(metric):
        return failed(_coverage(metric, "cases"), "Mend what leaves episodes unscored.")
    return passed(_stable(metric), _SIMULATED, dband=metric.value)


async def claims_verified(given: Given) -> Finding:
    if theirs := _of_models(given, vgap, _gap):
        return theirs
    with open_run(await own_run(given)) as run:
        arm = Arm(run, run.records())
        metric, claims = vgap(arm), sum(course.claimed is not None for course in arm.courses)
    if not _covered(metric):
        return failed(_coverage(metric, "episodes"), "Mend what leaves episodes unscored.")
    if 2 * claims < metric.total:
        return failed(
            f"Only {claims} of {metric.total} episodes reached a claim, so there is little to compare.",
            "Leave the agent room to finish.",
        )
    verifier = "The verifier is the task's sealed key, which neither agent nor harness sees."
    return passed(f"{_gap(metric)} {verifier}", _SIMULATED, vgap=metric.value)


def _of_models(given: Given, measure: Callable[[Arm], Metric], say: Callable[[Metric], str]) -> Finding | None:
    """Where the run has a real agent, no simulated one may stand in for it."""
    arms = grouped((record for record in given.records() if not is_instrument(record)), "agent")
    if not (given.run and arms):
        return None
    metrics = {agent: measure(Arm(given.run, records)) for agent, records in arms.items()}
    for agent, metric in metrics.items():
        if not _covered(metric):
            return needs_evidence(
                f"{agent}: {_coverage(metric, 'cases')}",
                f"Run it with --trials {LEAST_REPEATS}, and with a judge that is not its own model.",
            )
    said = " ".join(f"{agent}: {say(metric)}" for agent, metric in metrics.items())
    figures = {metric.key: metric.value for metric in metrics.values() if len(metrics) == 1}
    return Finding("pass", said, figures=figures)


def _covered(metric: Metric) -> bool:
    return metric.value is not None and metric.known >= LEAST_COVERAGE * metric.total


def _coverage(metric: Metric, what: str) -> str:
    return metric.why or f"{metric.key} is known for only {metric.known} of {metric.total} {what}."


def _stable(metric: Metric) -> str:
    return f"{percent(metric.value)} had one verdict in {LEAST_REPEATS} or more repeats. {metric.says}"


def _gap(metric: Metric) -> str:
    return f"Claimed minus verified success is {points(metric.value or 0)} points: {metric.says}"
