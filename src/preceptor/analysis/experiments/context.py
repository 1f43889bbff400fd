"""The experiment on context policy: each policy, on tasks whose key fact can and cannot be heard again."""

from collections import defaultdict
from collections.abc import Sequence
from copy import deepcopy
from dataclasses import replace
from pathlib import Path
from statistics import fmean

from msgspec import Struct

from preceptor import suites
from preceptor.analysis.experiments.arms import POLICIES, Window, harnesses, only_agent, stored
from preceptor.analysis.intervals import clustered, difference_interval, mean
from preceptor.analysis.measures import Measured
from preceptor.analysis.pairs import Difference, difference, pair_up
from preceptor.analysis.rates import Rate, rate
from preceptor.core.errors import InputError
from preceptor.core.task import Task
from preceptor.runs.storage.records import add_costs
from preceptor.runs.studies.plan import Plan
from preceptor.runs.studies.study import Study

TASKS = Path(suites.__file__).parent / "context"
WINDOW = Window(keep=3, slack=1)
TRIALS = 3
AGAIN, ONCE = VERSIONS = ("heard-again", "said-once")
"""The suites under which the two versions of a task are stored."""


class Version(Struct, frozen=True):
    passed: Rate
    against_full: Difference | None
    cut: int
    """The episodes that outgrew the window. Only they put the policy to the test."""
    calls: float | None
    """These three are means for an episode."""
    input_tokens: float | None
    cost: float | None


class Gap(Struct, frozen=True):
    """The policy's change against `full` where the fact is said once, less that where it can be heard again."""

    difference: float | None
    low: float | None
    high: float | None


class Policy(Struct, frozen=True):
    name: str
    heard_again: Version
    said_once: Version
    gap: Gap | None


class Context(Struct, frozen=True):
    agent: str
    simulated: bool
    keep: int
    slack: int
    tasks: int
    """In each version."""
    trials: int
    policies: list[Policy]


class ContextPlan(Plan):
    """A policy is a harness, and a version of the tasks a suite. Both versions meet the same chance."""

    def __init__(self, study: Study, *, policies: Sequence[str] = POLICIES, window: Window = WINDOW) -> None:
        self.subject, self.window = only_agent(study), window
        profiles = harnesses(study, ["full", *policies], window)
        if len(profiles) < 2:
            raise InputError("Name a policy to compare with full, or leave out --policy for all of them.")
        trials = study.trials if "trials" in study.model_fields_set else TRIALS
        super().__init__(
            study.model_copy(update={"suites": study.suites or (str(TASKS),), "trials": trials}),
            profile=profiles[0],
        )
        self.rigs = [replace(self.rigs[0], profile=profile) for profile in profiles]
        once = self._all_tasks
        if len({(task.id, task.variant) for task in once}) < len(once):
            raise InputError("Two of the suites have a task with the same id. Rename one.")
        self.tasks = {AGAIN: [heard_again(task) for task in once], ONCE: once}


def heard_again(task: Task) -> Task:
    """The same task, but that whoever says a fact once will say it again."""
    world = deepcopy(task.world)
    patients = world.get("patients", {}).values() if task.env == "ed" else ()
    facts = [fact for patient in patients for fact in patient.get("facts", ()) if fact.get("once")]
    if not facts:
        raise InputError(
            f"{task.id} has no fact that is said only once, so it has no second version. Mark its key fact "
            "`once: true` in an `ed` world, or name no suite to use the experiment's own tasks."
        )
    for fact in facts:
        del fact["once"]
    return task.changed(world=world)


def analyse_context(plan: ContextPlan) -> Context:
    arms: dict[tuple[str, str], _Arm] = defaultdict(dict)
    for job, episode in stored(plan):
        task = job.task
        arms[job.rig.profile.name, job.suite][task.scenario, task.id, task.variant, job.trial] = episode
    policies = []
    for name in (rig.profile.name for rig in plan.rigs):
        again, once = (
            _version(arms[name, each], None if name == "full" else arms["full", each], plan.window)
            for each in VERSIONS
        )
        four = [arms[policy, version] for version in (ONCE, AGAIN) for policy in (name, "full")]
        policies.append(Policy(name, again, once, None if name == "full" else _gap(four)))
    simulated, tasks = plan.agents[0].simulated, len(plan.tasks[ONCE])
    return Context(plan.subject, simulated, *plan.window, tasks, plan.study.trials, policies)


_Arm = dict[tuple[str, str, int, int], Measured | None]
"""By scenario, task, variant and trial."""


def _passed(episode: Measured | None) -> float | None:
    return episode.values["passed"] if episode else None


def _version(arm: _Arm, full: _Arm | None, window: Window) -> Version:
    trials: dict[tuple[str, str, int], list[float | None]] = defaultdict(list)
    for (scenario, task, variant, _), episode in arm.items():
        trials[scenario, task, variant].append(_passed(episode))
    scored = [episode.record for episode in arm.values() if episode and _passed(episode) is not None]
    tallies = [record.tally for record in scored]
    cost = add_costs(*(tally.cost for tally in tallies))
    modelled = any(tally.turns for tally in tallies)
    pairs = pair_up(filter(None, full.values()), filter(None, arm.values())) if full else None
    return Version(
        passed=rate([(task[0], values) for task, values in trials.items()]),
        against_full=None if pairs is None else difference(pairs, "passed"),
        cut=sum(map(window.cuts, scored)) if full else 0,
        calls=fmean(tally.calls for tally in tallies) if tallies else None,
        input_tokens=fmean(tally.input_tokens for tally in tallies) if modelled else None,
        cost=cost / len(tallies) if modelled and cost is not None else None,
    )


def _gap(arms: Sequence[_Arm]) -> Gap:
    """`arms` are the policy and `full` where the fact is said once, then the same where it is heard again."""
    changes: dict[tuple[str, str, int], list[float]] = defaultdict(list)
    for slot in arms[0]:
        values = [value for arm in arms if (value := _passed(arm[slot])) is not None]
        if len(values) == len(arms):
            changes[slot[:3]].append(values[0] - values[1] - (values[2] - values[3]))
    clusters = clustered((task[0], fmean(values)) for task, values in changes.items())
    found, (low, high) = mean(clusters), difference_interval(clusters)
    if found is not None and abs(found) > 1:  # The interval is for a mean from -1 to 1.
        low = high = None
    return Gap(found, low, high)
