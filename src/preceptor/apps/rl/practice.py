"""Episodes one after another for a policy that acts from outside: choosing, grading and storing them."""

import time
from collections.abc import Mapping, Sequence
from dataclasses import dataclass
from pathlib import Path
from typing import Any

from msgspec import structs
from numpy.random import Generator
from pydantic import NonNegativeInt, PositiveInt, ValidationError

from preceptor.apps.rl import forms
from preceptor.core.errors import InputError
from preceptor.core.results import Result
from preceptor.core.schema import Strict
from preceptor.core.trace import Header, Trace
from preceptor.episode.door import Episode
from preceptor.grading.judge import Judge
from preceptor.runs.drivers.agents import Agent, outside_agent
from preceptor.runs.episodes import Job, end_for_time, graded, try_grade
from preceptor.runs.storage import definitions
from preceptor.runs.storage.records import Record, add_costs
from preceptor.runs.storage.store import Run, open_run
from preceptor.runs.studies.plan import Plan
from preceptor.runs.studies.study import Study
from preceptor.suites.registry import select

MOST_TRIALS = 2**31


class Choice(Strict):
    """What a reset fixes. The rest is drawn."""

    task: str | None = None
    """An id, a scenario or a glob."""
    variant: NonNegativeInt | None = None
    trial: PositiveInt | None = None
    """It decides where faults and noise strike."""


class _OutsidePlan(Plan):
    def _agent(self, name: str, folder: Path) -> Agent:
        return outside_agent(name)


@dataclass(frozen=True)
class _InPlay:
    job: Job
    header: Header
    episode: Episode
    started: float


class Practice:
    """Its coroutines must all run on one event loop. The study has one agent and one harness."""

    def __init__(self, study: Study, variants: Sequence[int]) -> None:
        self.plan = _OutsidePlan(study.model_copy(update={"out": study.out or Path()}))
        self._out, self._variants = study.out, variants
        self._agent, self._rig = self.plan.agents[0], self.plan.rigs[0]
        self._tasks = [(suite, task) for suite, tasks in self.plan.tasks.items() for task in tasks]
        self._ready = False
        self._run: Run | None = None
        self._judge: Judge | None = None
        self._in_play: _InPlay | None = None

    def choose(self, options: Mapping[str, Any], dice: Generator) -> Job:
        try:
            choice = Choice.model_validate(options)
        except ValidationError as error:
            problems = " ".join(f"{'.'.join(map(str, e['loc']))}: {e['msg']}." for e in error.errors())
            raise InputError(f"A reset's options are task, variant and trial. {problems}") from None
        fitting = self._tasks
        if choice.task is not None:
            ids = {task.id for task in select([task for _, task in fitting], [choice.task])}
            fitting = [(suite, task) for suite, task in fitting if task.id in ids]
        # All three are always drawn, so fixing one leaves the others as they would have been.
        place, variant, trial = dice.random(3)
        suite, task = fitting[int(place * len(fitting))]
        drawn = self._variants[int(variant * len(self._variants))]
        number = drawn if choice.variant is None else choice.variant
        task = task.changed(variant=number) if number else task
        return Job(suite, task, self._agent, self._rig, choice.trial or 1 + int(trial * MOST_TRIALS))

    async def start(self, job: Job) -> Episode:
        await self._abandon()
        await self._prepare()
        if self._run:
            definitions.pin(self._run, definitions.of_staged_task(job.suite, job.task, job.rig))
        header = job.header()
        self._in_play = _InPlay(job, header, job.rig.open(job.task, header), time.monotonic())
        return self._in_play.episode

    async def step(self, action: object) -> tuple[Result, Record | None]:
        """The record comes with the last result."""
        if not (playing := self._in_play):
            raise InputError("No episode is in play. Call reset() first, and again after each episode's end.")
        episode = playing.episode
        if episode.budget.time is not None and time.monotonic() - playing.started > episode.budget.time:
            end_for_time(episode)
        result = await forms.step(episode, action)
        return result, await self._conclude(playing) if episode.ending else None

    async def close(self) -> None:
        try:
            await self._abandon()
        finally:
            if self._run:
                self._run.close()
            self._run, self._ready = None, False
            for model in self.plan.models.values():
                await model.close()

    async def _prepare(self) -> None:
        """Left to the first reset, so that an environment that is only made, or then forked, holds nothing."""
        if self._ready:
            return
        for model in self.plan.models.values():
            await model.check(())
        judge, votes = self.plan.judges.get(self._agent.name), self.plan.study.votes
        if self._out:
            self._run = self._run or open_run(self._out, create=True)
            pinned = [*definitions.of_rig(self._rig), definitions.of_agent(self._agent)]
            pinned += [definitions.of_judge(self._agent.name, judge, votes)] if judge else []
            definitions.pin(self._run, pinned)
        self._judge = Judge(judge, self._run.judge_cache if self._run else None, votes) if judge else None
        self._ready = True

    async def _abandon(self) -> None:
        """An episode that was acted in is kept, or a reset could hide the harm that was done."""
        playing, self._in_play = self._in_play, None
        if playing and playing.episode.step and self._run:
            await self._conclude(playing)
        elif playing:
            await playing.episode.close()

    async def _conclude(self, playing: _InPlay) -> Record:
        self._in_play = None
        await playing.episode.close()
        job, trace = playing.job, playing.episode.trace(playing.header)
        record = await graded(job.labels(), job.task, trace, time.monotonic() - playing.started)
        if self._judge:
            grade = await try_grade(job.task, trace, self._judge)
            cost = add_costs(*(judgement.cost for judgement in grade.judgements.values()))
            record = structs.replace(record, grade=grade, tally=structs.replace(record.tally, judge_cost=cost))
        return structs.replace(record, id=_store(self._run, job, record, trace)) if self._run else record


def _store(run: Run, job: Job, record: Record, trace: Trace) -> str:
    """Filed as the task's next trial, so that none replaces another. The trace keeps the drawn one."""
    last = "SELECT max(trial) FROM episodes WHERE (suite, task, variant, agent, harness) = (?, ?, ?, ?, ?)"
    with run.database.transaction():
        trial = 1 + (run.database.value(last, *job.slot[:-1]) or 0)
        return run.add(structs.replace(record, trial=trial), trace, job.task, job.rig.settings).id
