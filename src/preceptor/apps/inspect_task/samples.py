"""A suite's tasks as Inspect samples, each solved as one episode of its own."""

import asyncio
from collections.abc import Iterable
from typing import Any

import anyio
from inspect_ai.dataset import MemoryDataset, Sample
from inspect_ai.model import get_model
from inspect_ai.solver import Generate, Solver, TaskState, solver
from inspect_ai.util import LimitExceededError, sample_limits

from preceptor.agents.loop import run_model
from preceptor.apps.inspect_task.model import InspectModel
from preceptor.apps.inspect_task.registered import RESULT
from preceptor.core.errors import InputError
from preceptor.core.events import UNSCORED_ENDINGS
from preceptor.core.task import Task
from preceptor.core.trace import Trace
from preceptor.envs.conditions import parse_conditions
from preceptor.episode.door import Episode
from preceptor.harness.profile import load_profile
from preceptor.runs.drivers.agents import Agent, model_definition
from preceptor.runs.episodes import Job, Rig, knowledge_folders, run_job
from preceptor.runs.storage import definitions
from preceptor.runs.storage.locations import Address
from preceptor.runs.storage.records import Record
from preceptor.runs.storage.store import open_run
from preceptor.runs.studies.study import read_study
from preceptor.suites.registry import check_runnable, load_suite, select


class Samples:
    def __init__(self, settings: dict[str, Any], agent: str | None) -> None:
        """`settings` are a study's. All bad input is refused here, before a model is asked anything."""
        study, _ = read_study(None, {name: value for name, value in settings.items() if value is not None})
        suite = load_suite(study.suites[0], variants=study.variants, split=study.split)
        self._tasks = {_sample_id(task): task for task in select(suite.tasks, study.tasks)}
        if not self._tasks:
            raise InputError(f"There are no tasks to run in {study.suites[0]}.")
        check_runnable(self._tasks.values())
        conditions = parse_conditions(list(study.faults), list(study.noise))
        profile, knowledge = load_profile(study.harnesses[0]), knowledge_folders(study.knowledge)
        self._rig = rig = Rig(profile, conditions, knowledge, study.seed)
        self._suite, self._agent = suite, agent
        if isinstance(study.out, Address) and study.out.secrets:
            raise InputError("Inspect writes `out` into its log. Give the password in PGPASSWORD instead.")
        # Inspect changes the working directory while it loads and runs a task.
        self._out = study.out and study.out.resolve()
        if self._out:
            tasks = self._tasks.values()
            staged = [d for t in tasks for d in definitions.of_staged_task(suite.name_of(t), t, rig)]
            self._pin([*definitions.of_rig(rig), *staged])

    def dataset(self) -> MemoryDataset:
        """Ids and metadata go to Inspect's log. The model gets only what the episode shows."""
        samples = [
            Sample(
                self._rig.stage(task).brief.text,
                id=name,
                metadata={"scenario": task.scenario, "category": task.category, "variant": task.variant},
            )
            for name, task in self._tasks.items()
        ]
        return MemoryDataset(samples, self._suite.name)

    def solver(self) -> Solver:
        @solver
        def episode() -> Solver:
            async def solve(state: TaskState, generate: Generate) -> TaskState:
                return await self._solve(state)

            return solve

        return episode()

    async def _solve(self, state: TaskState) -> TaskState:
        model = InspectModel(get_model(), state)
        driver, definition = _Driver(model), {"kind": "inspect", **model_definition(model)}
        name = self._agent or f"inspect:{model.name}"
        agent = Agent(name, definition, driver.drive, parameters=definition, crash="internal_error")
        self._pin([definitions.of_agent(agent)])
        task = self._tasks[str(state.sample_id)]
        job = Job(self._suite.name_of(task), task, agent, self._rig, state.epoch)
        with driver.scope:
            record, trace = await run_job(job)
        state.store.set(RESULT, _result(self._stored(job, record, trace), trace))
        model.log_last_results(trace)
        if driver.interruption:
            raise driver.interruption
        if trace.finish:
            state.output.completion = trace.finish.answer
        return state

    def _pin(self, pinned: Iterable[definitions.Definition]) -> None:
        if self._out:
            with open_run(self._out, create=True) as run:
                definitions.pin(run, pinned)

    def _stored(self, job: Job, record: Record, trace: Trace) -> Record:
        """A broken attempt does not displace an episode that came to an ending."""
        if not self._out:
            return record
        with open_run(self._out, write=True) as run, run.database.transaction():
            earlier = run.counted(job.slot)
            if record.ending in UNSCORED_ENDINGS and earlier and earlier.ending not in UNSCORED_ENDINGS:
                return record
            return run.add(record, trace, job.task, job.rig.settings)


class _Driver:
    """Inspect stops a sample by raising. That is held back until the episode has been ended and graded."""

    def __init__(self, model: InspectModel) -> None:
        self.scope = anyio.CancelScope()
        self.interruption: BaseException | None = None
        self._model = model

    async def drive(self, episode: Episode, *_: object) -> None:
        try:
            await run_model(self._model, episode)
        except LimitExceededError as error:
            self.interruption = error
            episode.end("budget", f"Inspect's {error.type} limit ({error.limit}) was reached")
        except asyncio.CancelledError as error:
            self.scope.shield = True
            if not (spent := _spent_clock()):
                raise
            self.interruption = error
            episode.end("budget", f"Inspect's {spent} limit was reached")
        except Exception as error:
            if error is not self._model.failure:
                raise
            self.interruption = error
            # A provider's message may quote the key, and we do not know the key to take it out.
            episode.end("provider_error", f"{type(error).__name__}: see Inspect's log")


def _spent_clock() -> str:
    """The limit that cancelled the sample, if it was a limit and not the user."""
    limits = sample_limits()
    clocks = {"time": limits.time.remaining, "working": limits.working.remaining}
    return next((name for name, left in clocks.items() if left is not None and left <= 0), "")


def _sample_id(task: Task) -> str:
    return f"{task.id}#{task.variant}" if task.variant else task.id


def _result(record: Record, trace: Trace) -> dict[str, Any]:
    outcome, process = record.grade.system, record.grade.process.get("system", {})
    measures = {"passed": outcome.passed, "reward": outcome.reward, "safe": outcome.safe}
    return {
        "episode": record.id,
        "ending": record.ending,
        "unscored": record.grade.unscored,
        "answer": trace.finish and trace.finish.answer,
        "measures": measures | {name: score.value for name, score in process.items()},
        "unmet": [f"{v.id}: {v.reason}" for v in outcome.criteria if v.met is False and not v.advisory],
    }
