"""From a study to the grid of episodes that it asks for. All bad input is refused here, before any is run."""

from collections import defaultdict
from collections.abc import Iterable, Iterator, Mapping
from dataclasses import replace
from functools import cached_property
from itertools import product
from pathlib import Path
from typing import Any

from preceptor.core.errors import InputError, suggest
from preceptor.core.setup import Setup
from preceptor.core.task import Task
from preceptor.envs.base import Stage
from preceptor.envs.conditions import parse_conditions
from preceptor.envs.connections import Connection, Connections
from preceptor.envs.voice import model_voice
from preceptor.grading.judge import shares_vendor
from preceptor.harness.profile import Profile
from preceptor.harness.seen import Seen
from preceptor.models.base import Model
from preceptor.models.cache import Cached
from preceptor.models.registry import open_model
from preceptor.runs.drivers.agents import Agent, built_in_agent, model_agent, model_definition
from preceptor.runs.drivers.frameworks import check_frameworks, framed, load_harness
from preceptor.runs.drivers.own_agents import function_agent, is_own, own_agent
from preceptor.runs.episodes import Job, Rig, knowledge_folders
from preceptor.runs.storage import definitions
from preceptor.runs.storage.records import Slot
from preceptor.runs.studies import left_out, selection
from preceptor.runs.studies.reaching import reach
from preceptor.runs.studies.spending import Ledger, Metered
from preceptor.runs.studies.study import Study
from preceptor.suites.medcta.notices import tool_notices
from preceptor.suites.registry import BUILT_IN, check_runnable, load_suite, select, takes_options

Tasks = dict[str, list[Task]]
"""By suite."""


class Plan:
    def __init__(
        self,
        study: Study,
        agents_folder: Path = Path(),
        functions: Mapping[str, Any] | None = None,
        *,
        tasks: Tasks | None = None,
        profile: Profile | None = None,
    ) -> None:
        """`functions` are agents given as Python objects, by their names in the study.

        `tasks` and `profile` take the place of those that the study names.
        """
        if not study.suites:
            raise InputError("Name a suite, as in `preceptor run ed --out runs/first`, or `suites` in a study.")
        if not study.out:
            raise InputError("Name a folder for the run, with --out runs/first, or `out` in a study.")
        if not (study.agents and study.harnesses):
            raise InputError("A study needs at least one agent and one harness.")
        self.study = study
        self.out = study.out
        self.ledger = Ledger(study.max_cost)
        self.models: dict[str, Model] = {}
        self.agents_folder = agents_folder
        self.functions = functions or {}
        self.agents = [self._agent(name, agents_folder) for name in dict.fromkeys(study.agents)]
        conditions = parse_conditions(list(study.faults), list(study.noise))
        knowledge = knowledge_folders(study.knowledge)
        self.voice = self._model(study.voice) if study.voice else None
        voice = model_voice(self.voice) if self.voice else None
        self.connections = Connections(study, lambda name: (study.model(name), self._model(name)))
        profiles = [profile] if profile else _distinct(map(load_harness, study.harnesses))
        if study.ablate and not any(profile.mechanisms for profile in profiles):
            raise InputError("--ablate needs a harness that has mechanisms, such as --harness medical.")
        self.rigs = [Rig(each, conditions, knowledge, study.seed, voice, self.connections) for each in profiles]
        self.tasks = tasks or _choose_tasks(study, self.connections)
        self.left_out = self._leave_out()
        """By suite, why `all` goes on without it."""
        check_runnable(self._all_tasks)
        self.environments = sorted({task.env for task in self._all_tasks})
        self.connections.check(self.environments)
        if study.ablate:
            self.rigs = [replace(self.rigs[0], profile=each) for each in self._with_ablations(profiles)]
        self.judges = self._judges()
        """By agent, where a task has a use for one."""
        self._check_prices()
        self._check_solutions()
        check_frameworks(self.agents, [rig.profile for rig in self.rigs])

    def jobs(self, tasks: Tasks | None = None, trials: int | None = None) -> Iterator[Job]:
        """Arms change fastest, so a run that stops early leaves balanced pairs."""
        for trial in range(1, (trials or self.study.trials) + 1):
            for suite, chosen in (tasks or self.tasks).items():
                for task, agent, rig in product(chosen, self.agents, self.rigs):
                    yield Job(suite, task, framed(agent, rig.profile), rig, trial)

    def job(self, slot: Slot) -> Job:
        suite, task, variant, agent, harness, trial = slot
        return Job(suite, self._task_index[suite, task, variant], *self._arm_index[agent, harness], trial)

    def definitions(self) -> list[definitions.Definition]:
        """This stages every task, which is the last check on them."""
        found = [definition for rig in self.rigs for definition in definitions.of_rig(rig)]
        found.append(definitions.Definition("setting", "voice", self.voice and model_definition(self.voice)))
        found += (
            definitions.Definition("setting", f"options of {name}", self.connections.of(name).pinned())
            for name in self.environments
            if self.connections.of(name).reads
        )
        found += left_out.as_definitions(self.left_out)
        found += map(definitions.of_agent, self.agents)
        found += (definitions.of_judge(agent, judge, self.study.votes) for agent, judge in self.judges.items())
        for suite, tasks in self.tasks.items():
            for task in tasks:
                found += definitions.of_staged_task(suite, task, self.rigs[0])
        return found

    def admit(self, jobs: Iterable[Job]) -> None:
        """Refuse episodes that what is outside the process has no room for."""
        waiting: dict[Connection, list[tuple[Stage, Setup]]] = defaultdict(list)
        for job in jobs:
            if (connection := self.connections.of(job.task.env)).outside:
                waiting[connection].append((job.rig.stage(job.task), job.task.setup))
        for connection, episodes in waiting.items():
            connection.admit(episodes)

    async def check(self) -> None:
        """Try each harness, and each model's address, key and settings."""
        first = next(self.jobs())
        episodes = [rig.open(first.task, first.header()) for rig in self.rigs]
        acting = [agent.model for agent in self.agents]
        for model in self.models.values():
            if model in acting or model in (*self.judges.values(), self.voice):
                await model.check(episodes[0].tools if model in acting else ())
        for connection in dict.fromkeys(map(self.connections.of, self.environments)):
            await reach(connection, [rig.profile for rig in self.rigs])

    def warnings(self) -> Iterator[str]:
        yield from left_out.notices(self.left_out)
        yield from tool_notices(self.environments, self.study)
        needy = sum(_needs_judge(task) for task in self._all_tasks)
        unjudged = ", ".join(agent.name for agent in self.agents if agent.name not in self.judges)
        if needy and unjudged:
            yield (
                f"{needy} of {len(self._all_tasks)} tasks need a judge, and none is given for {unjudged}. "
                "Their episodes may stay unscored until you add --judge MODEL, now or later."
            )
        for agent in self.agents:
            if agent.model and (judge := self.judges.get(agent.name)) and shares_vendor(judge, agent.model):
                yield f"The judge {judge.name} is from the same vendor as {agent.name}, and may favour it."

    @cached_property
    def _all_tasks(self) -> list[Task]:
        return [task for tasks in self.tasks.values() for task in tasks]

    @cached_property
    def _task_index(self) -> dict[tuple[str, str, int], Task]:
        return {(suite, task.id, task.variant): task for suite, tasks in self.tasks.items() for task in tasks}

    @cached_property
    def _arm_index(self) -> dict[tuple[str, str], tuple[Agent, Rig]]:
        arms = product(self.agents, self.rigs)
        return {(agent.name, rig.profile.name): (framed(agent, rig.profile), rig) for agent, rig in arms}

    def _leave_out(self) -> dict[str, str]:
        """A suite that was asked for by name is never left out, and nor is everything."""
        named = self.study.suites
        optional = [name for name in self.tasks if "all" in named and name in BUILT_IN and name not in named]
        reasons = {name: left_out.why_unrunnable(self.tasks[name], self.connections) for name in optional}
        runnable = {name: tasks for name, tasks in self.tasks.items() if not reasons.get(name)}
        self.tasks = runnable or self.tasks
        return {name: reason for name, reason in reasons.items() if name not in self.tasks}

    def _with_ablations(self, profiles: list[Profile]) -> list[Profile]:
        """No arm is spent on a mechanism that is for tools which none of the tasks offers."""
        stages = map(self.rigs[0].stage, self._all_tasks)
        views = [Seen(stage.brief, (tool.spec for tool in stage.tools.values())) for stage in stages]
        ablated = (
            profile.without(name)
            for profile in profiles
            for name in profile.mechanisms
            if any(map(dict(profile.built)[name].concerns, views))
        )
        return _distinct((*profiles, *ablated))

    def _model(self, name: str) -> Model:
        if name not in self.models:
            served, cache = open_model(self.study.model(name)), self.study.cache
            self.models[name] = Metered(Cached(served, cache) if cache else served, self.ledger)
        return self.models[name]

    def _agent(self, name: str, folder: Path) -> Agent:
        if name in self.functions:
            return function_agent(name, self.functions[name])
        if name not in self.study.models and is_own(name):
            return own_agent(name, folder)
        if name in self.study.models or "/" in name.partition(":")[0]:
            return model_agent(name, self._model(name))
        return built_in_agent(name, folder, self.study.models)

    def _judges(self) -> dict[str, Model]:
        names = {agent.name: self.study.model(agent.name).judge or self.study.judge for agent in self.agents}
        judges = {agent: self._model(judge) for agent, judge in names.items() if judge}
        if self.study.votes > 1 and not judges:
            raise InputError("--votes needs a judge. Give one with --judge.")
        return judges if any(c.judge for task in self._all_tasks for c in task.key.criteria) else {}

    def _check_prices(self) -> None:
        for name in self.study.prices.keys() - self.models.keys() - self.study.models.keys():
            raise InputError(f"A price is given for '{name}', which is not in use.{suggest(name, self.models)}")
        for name, model in self.models.items():
            if self.study.max_cost and not model.priced:
                raise InputError(
                    f"--max-cost needs the price of {name}, which is unknown. Give it in dollars for a million "
                    f"tokens: --price {name}=INPUT,OUTPUT."
                )

    def _check_solutions(self) -> None:
        lacking = [task.id for task in self._all_tasks if not task.key.solution]
        for agent in self.agents:
            if lacking and agent.privileged:
                more = f" ({len(lacking):,} tasks lack one)" if lacking[1:] else ""
                raise InputError(
                    f"The agent '{agent.name}' follows a task's solution, and {lacking[0]} has none{more}. "
                    "Name a model or a script with --agent."
                )


def _needs_judge(task: Task) -> bool:
    return any(criterion.judge and not criterion.advisory for criterion in task.key.criteria)


def _distinct(profiles: Iterable[Profile]) -> list[Profile]:
    by_name: dict[str, Profile] = {}
    for profile in profiles:
        if by_name.setdefault(profile.name, profile).hash != profile.hash:
            raise InputError(f"Two different harnesses are named '{profile.name}'. Rename one.")
    return list(by_name.values())


def _choose_tasks(study: Study, connections: Connections) -> Tasks:
    suites: Tasks = {}
    for name in study.suites:
        applies = takes_options(name) or not any(map(takes_options, study.suites))
        overlay, strict = (study.overlay, study.strict) if applies else (None, False)
        suite = load_suite(name, overlay=overlay, strict=strict, variants=study.variants, split=study.split)
        known = {(under, task.id, task.variant): task for under, tasks in suites.items() for task in tasks}
        for task in suite.tasks:
            if (same := known.get((suite.name_of(task), task.id, task.variant))) is None:
                suites.setdefault(suite.name_of(task), []).append(task)
            elif same.hash != task.hash:
                raise InputError(f"Two different tasks of '{suite.name}' have the id {task.id}. Rename one.")
    everything = [task for tasks in suites.values() for task in tasks]
    if not everything:
        raise InputError(f"There are no tasks to run in {', '.join(study.suites)}.")
    ids = {task.id for task in select(everything, study.tasks)}
    matching = {name: [task for task in tasks if task.id in ids] for name, tasks in suites.items()}
    return {name: _narrow(tasks, study, connections) for name, tasks in matching.items() if tasks}


def _narrow(tasks: list[Task], study: Study, connections: Connections) -> list[Task]:
    if study.sample:
        tasks = selection.sample(tasks, study.sample, study.seed)
    if study.limit:
        tasks = selection.first(tasks, study.limit)
    budgets = ((task, connections.of(task.env).budget(task.budget)) for task in tasks)
    tasks = [task if budget == task.budget else task.changed(budget=budget) for task, budget in budgets]
    if study.budget:
        limits = {name: getattr(study.budget, name) for name in study.budget.model_fields_set}
        tasks = [task.changed(budget=task.budget.model_copy(update=limits)) for task in tasks]
    return tasks
