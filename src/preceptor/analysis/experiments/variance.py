"""The experiment on sources of variance: every draw of replies, under every policy and every draw of faults."""

from collections import defaultdict
from collections.abc import Awaitable, Sequence
from dataclasses import replace
from math import inf
from pathlib import Path

from msgspec import Struct

from preceptor.agents.sim import TEMPERAMENTS, run_sim
from preceptor.analysis.experiments.arms import Window, harnesses, only_agent, stored
from preceptor.analysis.experiments.decomposition import Cell, Grid, Share, Split, share_of, split, variance
from preceptor.analysis.experiments.replies import Held
from preceptor.analysis.measures import OUTCOMES
from preceptor.analysis.rates import Rate, rate
from preceptor.core.errors import InputError
from preceptor.core.hashing import chance
from preceptor.core.task import Task
from preceptor.core.trace import Header
from preceptor.episode.door import Episode
from preceptor.models.registry import open_model
from preceptor.runs.drivers.agents import Agent, model_agent
from preceptor.runs.storage.locations import files_of
from preceptor.runs.studies.plan import Plan
from preceptor.runs.studies.study import Study, StudyModel

POLICIES = ("full", "truncate", "summarise")
WINDOW = Window(keep=4, slack=2)
CONDITIONS = {"faults": ("all=0.05",), "noise": ("all=0.05",)}
"""For a study that gives neither."""


class Cold(Struct, frozen=True):
    """The same grid at temperature 0."""

    mean: Rate
    tasks: int
    """Those that are complete at both temperatures. The figures below rest on them."""
    remaining: Share | None
    """Its variance, as a share of that at the agent's own temperature."""
    from_replies: Share | None
    """Its variance when only the replies are drawn anew, as the same share. Above 0, they are not fixed."""


class Variance(Struct, frozen=True):
    agent: str
    simulated: bool
    seeded: bool
    """Whether a held draw of replies also has a seed of its own, for conversations that it has not met."""
    metric: str
    policies: list[str]
    keep: int
    slack: int
    conditions: dict[str, dict[str, float]]
    draws: int
    mean: Rate
    tasks: int
    """Those with a score in every cell. The split rests on them."""
    planned_tasks: int
    cut: int
    """Episodes at the agent's own temperature that outgrew the window under a policy that cuts."""
    split: Split | None
    temperature_0: Cold | None


class VariancePlan(Plan):
    """A draw of replies is an agent, a policy a harness, and a draw of faults and noise a trial."""

    def __init__(
        self,
        study: Study,
        *,
        policies: Sequence[str] = POLICIES,
        window: Window = WINDOW,
        draws: int = 2,
        cold: bool = True,
        metric: str = "passed",
    ) -> None:
        if draws < 2:
            raise InputError("--draws must be 2 or more: one draw has no variance.")
        if metric not in OUTCOMES:
            raise InputError(f"There is no metric named '{metric}'. They are: {', '.join(OUTCOMES)}.")
        if "trials" in study.model_fields_set:
            raise InputError("This experiment sets the trials itself. Leave out `trials`, and give --draws.")
        self.subject, self.window, self.metric = only_agent(study), window, metric
        self.simulated = self.subject in TEMPERAMENTS and self.subject not in study.models
        self.draws = {
            f"{self.subject}{'+t0' * at_zero}+r{number}": (at_zero, number)
            for at_zero in ((False, True) if cold else (False,))
            for number in range(1, draws + 1)
        }
        """By an arm's agent, whether its temperature is 0, and its draw of replies."""
        models = {} if self.simulated else {name: self._settings(study, name) for name in self.draws}
        changes = {"suites": study.suites or ("ed",), "agents": tuple(self.draws), "trials": draws}
        changes |= {} if study.faults or study.noise else CONDITIONS
        # The subject stays among the models, so that a price given for it is in use.
        named = {self.subject: study.model(self.subject)} if models else {}
        profiles = harnesses(study, policies, window)
        super().__init__(
            study.model_copy(update=changes | {"models": study.models | named | models}), profile=profiles[0]
        )
        self.rigs = [replace(self.rigs[0], profile=profile) for profile in profiles]

    def _settings(self, study: Study, name: str) -> StudyModel:
        settings, (at_zero, number) = study.model(self.subject), self.draws[name]
        if study.max_cost:  # Refuses in the name that the user knows.
            _check_price(self.subject, settings)
        seed = int(chance(study.seed, settings.seed or 0, "replies", number) * 2**31)
        changes: dict[str, int] = {} if settings.provider == "anthropic" else {"seed": seed}
        return settings.model_copy(update=changes | ({"temperature": 0.0} if at_zero else {}))

    def _agent(self, name: str, folder: Path) -> Agent:
        if not self.simulated:
            self.models[name] = Held(self._model(name), name, files_of(self.out) / "replies")
            return model_agent(name, self.models[name])
        at_zero, number = self.draws[name]
        # It has no temperature. What stands for 0 is one more draw of slips, which never changes.
        replies = 0 if at_zero else number

        def simulate(episode: Episode, task: Task, header: Header) -> Awaitable[object]:
            draw = (header.seed, task.scenario, task.variant, "replies", replies)
            return run_sim(self.subject, task.key.solution, header.cast, draw, episode)

        return Agent(
            name, {"kind": self.subject, "replies": replies}, simulate, privileged=True, simulated=True
        )


def analyse_variance(plan: VariancePlan) -> Variance:
    warm: _Cells = defaultdict(dict)
    cold: _Cells = defaultdict(dict)
    cut = 0
    for job, episode in stored(plan):
        (at_zero, number), profile = plan.draws[job.agent.name], job.rig.profile
        cells = (cold if at_zero else warm)[f"{job.suite} {job.task.scenario}", job.task.id, job.task.variant]
        cells[Cell(number, profile.name, job.trial)] = episode.values[plan.metric] if episode else None
        if episode and not at_zero and profile.context.policy != "full":
            cut += plan.window.cuts(episode.record)
    grids = _complete(warm)
    return Variance(
        agent=plan.subject,
        simulated=plan.simulated,
        seeded=plan.simulated or all("seed" in agent.parameters for agent in plan.agents),
        metric=plan.metric,
        policies=[rig.profile.name for rig in plan.rigs],
        keep=plan.window.keep,
        slack=plan.window.slack,
        conditions=plan.rigs[0].conditions.model_dump(mode="json"),
        draws=plan.study.trials,
        mean=_mean(warm),
        tasks=len(grids),
        planned_tasks=len(warm),
        cut=cut,
        split=split([(task[0], grid) for task, grid in grids.items()]) if grids else None,
        temperature_0=_cold(cold, grids) if cold else None,
    )


_Task = tuple[str, str, int]
"""Scenario, id and variant."""
_Cells = dict[_Task, dict[Cell, float | None]]


def _check_price(name: str, settings: StudyModel) -> None:
    if not open_model(settings).priced:
        raise InputError(
            f"--max-cost needs the price of {name}, which is unknown. Give it in dollars for a million "
            f"tokens: --price {name}=INPUT,OUTPUT."
        )


def _complete(tasks: _Cells) -> dict[_Task, Grid]:
    known = {task: {c: float(v) for c, v in cells.items() if v is not None} for task, cells in tasks.items()}
    return {task: grid for task, grid in known.items() if len(grid) == len(tasks[task])}


def _mean(tasks: _Cells) -> Rate:
    return rate([(task[0], list(cells.values())) for task, cells in tasks.items()])


def _cold(cells: _Cells, warm: dict[_Task, Grid]) -> Cold:
    grids = {task: grid for task, grid in _complete(cells).items() if task in warm}
    if not grids:
        return Cold(_mean(cells), 0, None, None)
    scenarios, whole = [task[0] for task in grids], [variance(warm[task]) for task in grids]
    remaining = share_of(scenarios, [variance(grid) for grid in grids.values()], whole, inf)
    from_replies = share_of(scenarios, [variance(grid, ["replies"]) for grid in grids.values()], whole, inf)
    return Cold(_mean(cells), len(grids), remaining, from_replies)
