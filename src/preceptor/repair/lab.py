"""The episodes of a repair: one ordinary run for each split, in which no episode is run twice."""

from collections.abc import AsyncIterator, Collection, Sequence
from contextlib import AbstractContextManager, AsyncExitStack, asynccontextmanager, nullcontext
from dataclasses import dataclass, replace
from pathlib import Path

from preceptor.core.errors import InputError, PreceptorError
from preceptor.core.events import UNSCORED_ENDINGS
from preceptor.core.hashing import digest
from preceptor.harness.profile import Profile
from preceptor.repair.own_code import agent_of, tools_of
from preceptor.repair.patches.files import Harness
from preceptor.repair.subject import Subject
from preceptor.runs.batch import Batch, open_batch
from preceptor.runs.drivers.agents import Agent
from preceptor.runs.episodes import Job
from preceptor.runs.storage import definitions
from preceptor.runs.storage.locations import Location
from preceptor.runs.storage.records import Record
from preceptor.runs.studies.plan import Plan
from preceptor.suites.registry import SPLITS, split_of

_TEXTS = "\0"
Draw = tuple[str, str, int, int]
"""Suite, task, variant and trial: what a pair of episodes shares."""


class LimitReached(PreceptorError):
    """The repair may spend no more, or a provider is failing. All that it did is kept."""


@dataclass(frozen=True)
class Usage:
    episodes: int = 0
    tokens: int = 0
    cost: float = 0.0
    """What was paid, so without replies from the response cache."""

    def __add__(self, other: "Usage") -> "Usage":
        return Usage(self.episodes + other.episodes, self.tokens + other.tokens, self.cost + other.cost)


def draw_of(record: Record) -> Draw:
    return record.suite, record.task, record.variant, record.trial


def with_texts(profile: Profile, texts: dict[str, str]) -> Profile:
    """Notes edits to files that a profile's hash does not cover, so that their episodes are kept apart."""
    return profile.changed(name=f"{profile.name}{_TEXTS}{digest(texts)}") if texts else profile


def usage_of(records: Collection[Record]) -> Usage:
    tallies = [record.tally for record in records]
    tokens = sum(tally.input_tokens + tally.output_tokens for tally in tallies)
    return Usage(len(tallies), tokens, sum(tally.paid for tally in tallies))


class Lab:
    def __init__(self, subject: Subject, plan: Plan, batches: dict[str, Batch], folder: Path = Path()) -> None:
        self.subject = subject
        self.plan = plan
        self.most_episodes: int | None = None
        self._batches, self._folder = batches, folder
        self._copies: dict[str, Harness] = {}
        self._agents: dict[str, Agent] = {}
        for record in subject.records:
            self._borrow(record)
        borrowed = {record.slot for record in subject.records}
        stored = (r for batch in batches.values() for r in batch.run.each_record(all_attempts=True))
        self.used = usage_of([record for record in stored if record.attempt > 1 or record.slot not in borrowed])
        """All that repairs in this folder have run. The episodes that came with the run are free."""
        plan.ledger.spent = self.used.cost

    def path(self, split: str) -> Location:
        return self._batches[split].run.path

    def arm(self, profile: Profile) -> Profile:
        """The profile under the name that its episodes are stored by."""
        base = self.subject.profile
        version = self.version(profile)
        return base if version == base.hash else profile.changed(name=f"{base.name}+{version[:8]}")

    def version(self, profile: Profile) -> str:
        """Its hash, and also the edited files that a hash does not cover, if `with_texts` noted any."""
        _, noted, texts = profile.name.partition(_TEXTS)
        return digest([profile.hash, texts]) if noted else profile.hash

    def adopt(self, copy: Harness, *, agent: bool) -> None:
        """Episodes under its profile will use its tools and, with `agent`, the agent as started from it."""
        version = self.version(copy.profile)
        self._copies[version] = copy
        if agent:
            self._agents[version] = agent_of(copy, self.plan.agents[0], self._folder)

    def tools(self, profile: Profile) -> AbstractContextManager[None]:
        """It holds for the whole process, so only one harness is run at a time."""
        copy = self._copies.get(self.version(profile))
        return tools_of(copy) if copy else nullcontext()

    def room(self) -> int | None:
        """How many more episodes may be run, if that is limited."""
        return None if self.most_episodes is None else max(self.most_episodes - self.used.episodes, 0)

    def check_limits(self, episodes: int = 1) -> None:
        if refusal := self.plan.ledger.refusal():
            raise LimitReached(refusal)
        if (room := self.room()) is not None and episodes > room:
            raise LimitReached(
                f"The next step needs {episodes} episodes, and the limit of {self.most_episodes} leaves {room}."
            )

    async def episodes(
        self, split: str, profile: Profile, trials: int, agent: str | None = None, only: Collection[Draw] = ()
    ) -> list[Record]:
        """The split's episodes under this profile, or `only` those draws. What is missing is run."""
        batch, rig = self._batches[split], replace(self.plan.rigs[0], profile=self.arm(profile))
        driver = next(each for each in self.plan.agents if each.name == (agent or self.subject.agent))
        if driver.name == self.subject.agent:
            driver = self._agents.get(self.version(profile), driver)
        jobs = [
            Job(suite, task, driver, rig, trial)
            for trial in range(1, trials + 1)
            for suite, tasks in self.subject.split(split).items()
            for task in tasks
            if not only or (suite, task.id, task.variant, trial) in only
        ]
        unscored = [(job, r) for job in jobs if not (r := batch.run.counted(job.slot)) or not r.grade.scored]
        if unscored:
            due = [job for job, earlier in unscored if not earlier or earlier.ending in UNSCORED_ENDINGS]
            self.check_limits(len(due))
            definitions.pin(batch.run, definitions.of_rig(rig))
            with self.tools(profile):
                await batch.execute(lambda: (job for job, _ in unscored))
            self.used += usage_of([record for job in due if (record := batch.run.counted(job.slot))])
        records = [record for job in jobs if (record := batch.run.counted(job.slot))]
        scored = sum(record.grade.scored for record in records)
        if scored < len(jobs):
            self.check_limits(0)
        # An outage must not be remembered as a patch's failure.
        lost = [record for record in records if record.ending == "provider_error"]
        if lost := lost or ([] if scored or not self.plan.judges else records):
            raise LimitReached(f"{len(lost)} episodes could not be scored. {lost[0].grade.unscored}")
        return records

    def _borrow(self, record: Record) -> None:
        source, run = self.subject.run, self._batches[split_of(record.scenario)].run
        if not run.counted(record.slot):
            run.add(record, source.trace(record.id), source.task(record), source.settings(record.id))


@asynccontextmanager
async def open_lab(
    subject: Subject, out: Path, others: Sequence[str] = (), folder: Path = Path()
) -> AsyncIterator[Lab]:
    """`others` are agents to try the result with, and `folder` is where agents' files are."""
    if out.resolve() == subject.run.path.resolve():
        raise InputError("--out must not be the run itself.")
    study = subject.study.model_copy(update={"out": out, "agents": (subject.agent, *others)})
    plan = Plan(study, folder, tasks=subject.tasks, profile=subject.profile)
    subject.check_unchanged(plan)
    async with AsyncExitStack() as stack:
        batches = {}
        for split in SPLITS:
            plan.out, plan.tasks = out / split, subject.split(split)
            batches[split] = await stack.enter_async_context(open_batch(plan))
        yield Lab(subject, plan, batches, folder)
