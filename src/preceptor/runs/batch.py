"""Running a plan's episodes into a store. Each is committed as it ends, so the same plan resumes anywhere."""

from collections.abc import AsyncIterator, Callable, Iterable, Iterator
from contextlib import AbstractAsyncContextManager, AsyncExitStack, asynccontextmanager
from dataclasses import dataclass
from typing import TYPE_CHECKING

from preceptor.core.errors import PreceptorError
from preceptor.core.events import UNSCORED_ENDINGS
from preceptor.grading.judge import Judge
from preceptor.runs.concurrency import for_each
from preceptor.runs.episodes import Job, broken_job, run_job
from preceptor.runs.regrading import grade_again
from preceptor.runs.storage.definitions import pin
from preceptor.runs.storage.marks import StoredMarks
from preceptor.runs.storage.records import Record
from preceptor.runs.storage.store import Run, open_run, run_exists
from preceptor.runs.studies.plan import Plan

if TYPE_CHECKING:
    from preceptor.runs.executors.pool import Pool


@dataclass
class Progress:
    total: int = 0
    kept: int = 0
    """Episodes that were complete before this command."""
    done: int = 0
    """Episodes run or graded by this command."""
    scored: int = 0
    """Of the whole plan."""
    stopped: str = ""
    """Why the rest was left for later."""


class Batch:
    def __init__(
        self, plan: Plan, run: Run, watch: Callable[[Progress], None], pool: "Pool | None" = None
    ) -> None:
        self.run = run
        self._pool = pool
        self.progress = Progress()
        self.plan = plan
        self._watch = watch
        self._judges = {
            agent: Judge(model, run.judge_cache, plan.study.votes) for agent, model in plan.judges.items()
        }
        for record in run.each_record(all_attempts=True):
            plan.ledger.spent += record.tally.paid

    async def execute(self, jobs: Callable[[], Iterable[Job]]) -> Progress:
        progress, ledger = self.progress, self.plan.ledger
        fresh = not self.run.size()
        for job in jobs():
            record = None if fresh else self.run.counted(job.slot)
            progress.total += 1
            progress.kept += self._complete(record)
            progress.scored += bool(record and record.grade.scored)
        self.plan.admit(self._unrun(jobs()))
        self._watch(progress)
        pending = self._pending(jobs(), fresh)
        if self._pool:
            from preceptor.runs.executors.dispatch import Dispatcher

            await Dispatcher(self, self._pool, pending).run()
        else:
            await for_each(pending, self._work, self.plan.study.concurrency)
        if progress.scored < progress.total or progress.kept + progress.done < progress.total:
            progress.stopped = ledger.refusal()
        return progress

    def _unrun(self, jobs: Iterable[Job]) -> Iterator[Job]:
        outside = (job for job in jobs if self.plan.connections.of(job.task.env).outside)
        return (job for job in outside if self.must_run(self.run.counted(job.slot)))

    def _pending(self, jobs: Iterable[Job], fresh: bool) -> Iterator[tuple[Job, Record | None]]:
        for job in jobs:
            if self.plan.ledger.refusal():
                return
            if not self._complete(record := None if fresh else self.run.counted(job.slot)):
                yield job, record

    def _complete(self, record: Record | None) -> bool:
        return record is not None and record.ending not in UNSCORED_ENDINGS and not self.gradable(record)

    @staticmethod
    def must_run(earlier: Record | None) -> bool:
        return earlier is None or earlier.ending in UNSCORED_ENDINGS

    def gradable(self, record: Record) -> bool:
        """Whether grading failed, or a judge could say more."""
        if record.ending in UNSCORED_ENDINGS:
            return False
        criteria = record.grade.system.criteria
        undecided = any(verdict.met is None and verdict.applies for verdict in criteria)
        return not criteria or (undecided and record.agent in self._judges)

    async def _work(self, pending: tuple[Job, Record | None]) -> None:
        job, earlier = pending
        record = earlier if earlier and not self.must_run(earlier) else await self._run(job)
        if record is not earlier:
            self.charge(job, record)
        await self.settle(job, earlier, record)

    def charge(self, job: Job, record: Record) -> None:
        """A user's own agent reports its cost only as its episode ends."""
        if job.agent.own:
            self.plan.ledger.charge(record.tally.cost)

    async def settle(self, job: Job, earlier: Record | None, record: Record) -> None:
        if self.gradable(record):
            judge = self._judges.get(record.agent)
            record = await grade_again(self.run, record, job.task, judge, record.grade.judgements)
        self.count(earlier, record)

    def count(self, earlier: Record | None, record: Record) -> None:
        self.progress.done += 1
        self.progress.scored += record.grade.scored - bool(earlier and earlier.grade.scored)
        self._watch(self.progress)

    async def _run(self, job: Job) -> Record:
        """The episode is stored before a judge sees it, so that it is safe however long that takes."""
        try:
            return self.run.add(*await run_job(job), job.task, job.settings)
        except PreceptorError:
            raise
        except Exception as error:
            return self.run.add(*await broken_job(job, error), job.task, job.settings)


@asynccontextmanager
async def open_batch(
    plan: Plan, watch: Callable[[Progress], None] = lambda _: None, *, spread: bool = False
) -> AsyncIterator[Batch]:
    """The run's folder is made only once everything has been checked.

    With `spread`, the study's workers or cluster run the episodes, which must then be the plan's own.
    """
    async with AsyncExitStack() as stack:
        for model in plan.models.values():
            stack.push_async_callback(model.close)
        definitions = plan.definitions()
        pool = await stack.enter_async_context(_open_pool(plan)) if spread else None
        if not run_exists(plan.out):
            plan.admit(plan.jobs())
        await plan.check()
        run = stack.enter_context(open_run(plan.out, create=True))
        stack.enter_context(run.only_batch())
        pin(run, definitions)
        for name in plan.environments:
            plan.connections.of(name).marks = StoredMarks(run)
        yield Batch(plan, run, watch, pool)


def _open_pool(plan: Plan) -> "AbstractAsyncContextManager[Pool]":
    from preceptor.runs.executors.cluster import open_cluster
    from preceptor.runs.executors.processes import open_processes
    from preceptor.runs.executors.recipe import check_spreadable

    check_spreadable(plan)
    return open_cluster(plan) if plan.study.cluster else open_processes(plan)


async def run_plan(plan: Plan, watch: Callable[[Progress], None] = lambda _: None) -> Progress:
    async with open_batch(plan, watch, spread=plan.study.spread) as batch:
        return await batch.execute(plan.jobs)
