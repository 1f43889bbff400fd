"""One episode of a run: opening it, driving it and grading it. Nothing here touches the store."""

import asyncio
import time
from collections.abc import Mapping, Sequence
from dataclasses import dataclass, field
from functools import cached_property
from pathlib import Path
from traceback import walk_tb

from msgspec import structs

from preceptor.core.errors import InputError
from preceptor.core.events import Approval, Ending
from preceptor.core.grade import Grade, Judgement, Outcome
from preceptor.core.task import Task
from preceptor.core.trace import Header, Trace
from preceptor.core.version import __version__
from preceptor.envs.base import Stage
from preceptor.envs.conditions import Conditions, Disturber
from preceptor.envs.connections import Connections
from preceptor.envs.options import Options
from preceptor.envs.registry import open_environment
from preceptor.envs.voice import Voice
from preceptor.episode.door import Episode
from preceptor.grading.grader import grade
from preceptor.grading.judge import Judge
from preceptor.harness.profile import Profile
from preceptor.models.cache import drawing
from preceptor.models.throttle import sparing
from preceptor.runs.drivers.agents import Agent, draw
from preceptor.runs.storage.records import Labels, Record, Slot, tally
from preceptor.runs.storage.store import Settings
from preceptor.runs.studies.reaching import check_servers


@dataclass(frozen=True)
class Rig:
    """All that surrounds an agent, apart from the task."""

    profile: Profile
    conditions: Conditions
    knowledge: tuple[Path, ...]
    seed: int
    voice: Voice | None = None
    connections: Connections = field(default_factory=Connections, compare=False)

    @classmethod
    def restored(cls, settings: Settings, seed: int) -> "Rig":
        if settings.outside:
            raise InputError(
                "This episode ran on an outside server, so it cannot be replayed or forked. "
                "`report`, `show` and `regrade` still work."
            )
        return cls(
            Profile.model_validate(settings.profile),
            Conditions.model_validate(settings.conditions),
            tuple(map(Path, settings.knowledge)),
            seed,
            connections=Connections(Options.model_validate(settings.options)),
        )

    @cached_property
    def settings(self) -> Settings:
        return Settings(
            self.profile.model_dump(mode="json", exclude_defaults=True),
            self.conditions.model_dump(mode="json", exclude_defaults=True),
            tuple(map(str, self.knowledge)),
        )

    def stage(self, task: Task) -> Stage:
        stage = open_environment(task.env, self.knowledge).stage(task.setup, self.seed)
        connection = self.connections.of(task.env)
        if "fhir_url" in connection.reads:
            check_servers(connection.options.fhir_url, self.profile)
        return connection.adapt(stage, task.setup)

    def open(
        self,
        task: Task,
        header: Header,
        approvals: Mapping[int, Approval] | None = None,
        leased: Stage | None = None,
    ) -> Episode:
        disturber = (
            Disturber(self.conditions, draw(task, header), self.voice)
            if self.conditions or self.voice
            else None
        )
        return Episode(leased or self.stage(task), task.budget, self.profile, disturber, approvals=approvals)


@dataclass(frozen=True)
class Job:
    suite: str
    task: Task
    agent: Agent
    rig: Rig
    trial: int = 1

    @property
    def slot(self) -> Slot:
        return self.suite, self.task.id, self.task.variant, self.agent.name, self.rig.profile.name, self.trial

    @property
    def settings(self) -> Settings:
        connection = self.rig.connections.of(self.task.env)
        return structs.replace(self.rig.settings, options=connection.recorded(), outside=connection.outside)

    def labels(self) -> Labels:
        return Labels(
            suite=self.suite,
            task=self.task.id,
            scenario=self.task.scenario,
            category=self.task.category,
            variant=self.task.variant,
            agent=self.agent.name,
            harness=self.rig.profile.name,
            trial=self.trial,
            simulated=self.agent.simulated,
            privileged=self.agent.privileged,
        )

    def header(self) -> Header:
        stage = self.rig.stage(self.task)
        return Header(
            version=__version__,
            task=self.task.hash,
            harness=self.rig.profile.hash,
            world=stage.digest,
            seed=self.rig.seed,
            trial=self.trial,
            agent=self.agent.name,
            parameters=self.agent.parameters,
            budget=self.task.budget.model_dump(mode="json", exclude_none=True),
            privileged=self.agent.privileged,
            simulated=self.agent.simulated,
            cast=stage.cast,
        )


def knowledge_folders(paths: Sequence[str | Path]) -> tuple[Path, ...]:
    for path in paths:
        if not Path(path).is_dir():
            raise InputError(f"{path}: there is no such folder of knowledge.")
    return tuple(Path(path).resolve() for path in paths)


async def run_job(job: Job) -> tuple[Record, Trace]:
    """Drive the episode to its ending, and grade it without a judge. Waiting for a server is not timed."""
    async with job.rig.connections.of(job.task.env).lease(job.rig.stage(job.task), job.task.setup) as stage:
        return await _run_on(stage, job)


async def _run_on(stage: Stage, job: Job) -> tuple[Record, Trace]:
    started, header = time.perf_counter(), job.header()
    episode = job.rig.open(job.task, header, leased=stage)
    assert job.agent.drive
    deadline = asyncio.timeout(episode.budget.time)
    try:
        async with deadline:
            with drawing(header.seed, *job.slot), sparing(deadline):
                await job.agent.drive(episode, job.task, header)
    except Exception as error:
        if deadline.expired():
            end_for_time(episode)
        episode.end("internal_error" if _came_through_door(error) else job.agent.crash, repr(error))
    finally:
        await episode.close()
    trace = episode.trace(header)
    record = await graded(job.labels(), job.task, trace, time.perf_counter() - started)
    if job.agent.own and not record.tally.turns:
        record = structs.replace(record, tally=structs.replace(record.tally, cost=None))
    return record, trace


def _came_through_door(error: Exception) -> bool:
    """The door answers every call with a result, so an exception out of it is a fault of ours."""
    return any(
        frame.f_globals.get("__name__") == Episode.__module__ for frame, _ in walk_tb(error.__traceback__)
    )


async def broken_job(job: Job, error: Exception) -> tuple[Record, Trace]:
    """What stands for an episode whose own trace could not be made or kept."""
    ending = Ending(actor="environment", reason="internal_error", detail=ascii(error))
    trace = Trace(job.header(), job.rig.stage(job.task).brief, (), (ending,))
    return await graded(job.labels(), job.task, trace, 0), trace


def end_for_time(episode: Episode) -> None:
    episode.end("budget", f"the limit on time ({episode.budget.time} s) was reached")


async def graded(labels: Labels, task: Task, trace: Trace, wall_seconds: float) -> Record:
    assert trace.ending
    return Record(
        **structs.asdict(labels),
        ending=trace.ending.reason,
        grade=await try_grade(task, trace),
        tally=tally(trace, wall_seconds),
    )


async def try_grade(
    task: Task, trace: Trace, judge: Judge | None = None, known: Mapping[str, Judgement] | None = None
) -> Grade:
    """A fault in grading leaves the episode unscored. Its trace is kept, so it need not be run again."""
    try:
        return await grade(task, trace, judge, known or {})
    except Exception as error:
        reason = f"Grading failed: {error!a}"
        return Grade(__version__, task.hash, Outcome(), unscored=reason, judgements=dict(known or {}))
