"""The driver's side of a spread run: it hands out slots, commits what comes back, and asks the judges."""

import asyncio
import logging
from collections import Counter, deque
from collections.abc import Iterator
from contextlib import suppress
from dataclasses import dataclass, field
from math import ceil
from typing import TYPE_CHECKING

from preceptor.core.errors import InputError, PreceptorError
from preceptor.core.version import __version__
from preceptor.runs.episodes import Job, broken_job
from preceptor.runs.executors import messages, packing
from preceptor.runs.executors.messages import Failure, Ready, Report, StopSpending, Work
from preceptor.runs.executors.pool import Heard, Link, Lost, Pool
from preceptor.runs.executors.worker import SECONDS_TO_STOP
from preceptor.runs.storage.records import Record, Slot

if TYPE_CHECKING:
    from preceptor.runs.batch import Batch

Pending = tuple[Job, Record | None]
"""A job, and what its slot held before."""

REPORTS_AHEAD = 4
"""A worker holds as many quick episodes as fill this many reports, so that it never waits for the driver."""
DEATHS_TO_ISOLATE = 2
"""An episode that was with this many dying workers is run alone. If that one dies too, it is the cause."""
MOST_FRUITLESS_DEATHS = 5
"""For each worker in the pool, with no episode finished in between."""

log = logging.getLogger(__name__)


@dataclass
class _Hand:
    """What one worker holds."""

    jobs: dict[Slot, Pending] = field(default_factory=dict)
    ready: bool = False
    ahead: int = 0
    told_to_stop: bool = False


class Dispatcher:
    def __init__(self, batch: "Batch", pool: Pool, pending: Iterator[Pending]) -> None:
        self._batch, self._pool, self._pending = batch, pool, pending
        self._ledger, self._concurrency = batch.plan.ledger, batch.plan.study.concurrency
        self._hands: dict[Link, _Hand] = {}
        self._waiting: deque[Pending] = deque()
        self._suspects: deque[Pending] = deque()
        self._deaths: Counter[Slot] = Counter()
        self._fruitless_deaths = 0
        self._ungraded: deque[tuple[Pending, Record]] = deque()
        self._grading: set[asyncio.Task[None]] = set()

    async def run(self) -> None:
        try:
            while self._advance():
                await self._handle(await self._pool.events.get())
        finally:
            for task in self._grading:
                task.cancel()
            await asyncio.gather(*self._grading, return_exceptions=True)
            await self._dismiss()

    def _advance(self) -> bool:
        """Start what can be started, and say whether anything is left."""
        self._grading = {task for task in self._grading if not task.done() or task.exception()}
        judges = self._concurrency * max(len(self._hands), 1)
        if self._ledger.refusal():
            self._stop_spending()
        elif self._draw(1, judges):
            self._pool.replenish()
            self._deal(judges)
        while self._ungraded and len(self._grading) < judges:
            (job, earlier), record = self._ungraded.popleft()
            self._grading.add(self._pool.watch(asyncio.create_task(self._batch.settle(job, earlier, record))))
        held = any(hand.jobs for hand in self._hands.values())
        return bool(held or self._waiting or self._suspects or self._grading)

    def _draw(self, wanted: int, judges: int) -> bool:
        """Jobs are drawn only as workers and judges have room, so memory does not grow with their number."""
        while len(self._waiting) < wanted and len(self._ungraded) < judges:
            if (pending := next(self._pending, None)) is None:
                break
            if (earlier := pending[1]) and not self._batch.must_run(earlier):
                self._ungraded.append((pending, earlier))
            else:
                self._waiting.append(pending)
        return bool(self._waiting or self._suspects)

    def _deal(self, judges: int) -> None:
        progress = self._batch.progress
        share = ceil((progress.total - progress.kept - progress.done) / max(self._pool.size, 1))
        for link, hand in self._hands.items():
            if not hand.ready or (hand.jobs and (self._suspects or self._isolating(hand))):
                continue
            if self._suspects:
                dealt = [self._suspects.popleft()]
            else:
                room = min(self._concurrency + hand.ahead, share) - len(hand.jobs)
                self._draw(room, judges)
                dealt = [self._waiting.popleft() for _ in range(min(room, len(self._waiting)))]
            if jobs := {pending[0].slot: pending for pending in dealt}:
                hand.jobs |= jobs
                link.send(messages.encode(Work(list(jobs))))

    def _isolating(self, hand: _Hand) -> bool:
        return self._deaths[next(iter(hand.jobs))] >= DEATHS_TO_ISOLATE

    def _stop_spending(self) -> None:
        self._waiting.clear()
        self._suspects.clear()
        for link, hand in self._hands.items():
            if hand.ready and not hand.told_to_stop:
                hand.told_to_stop = True
                link.send(messages.encode(StopSpending(self._ledger.spent, self._ledger.unknown)))

    async def _handle(self, event: Heard | Lost | BaseException | None) -> None:
        match event:
            case BaseException():
                raise event
            case Lost(link, reason):
                await self._lose(link, reason)
            case Heard(link, frame) if link not in self._hands:
                self._greet(link, frame.decode(errors="replace"))
            case Heard(link, frame):
                self._hear(link, messages.read_news(frame))

    def _greet(self, link: Link, version: str) -> None:
        if version != __version__:
            raise InputError(
                f"The worker {link.name} has Preceptor {version}, and the driver has {__version__}. "
                "Install the same version everywhere."
            )
        self._hands[link] = _Hand()
        link.send(messages.encode(link.start))

    def _hear(self, link: Link, news: messages.News) -> None:
        hand = self._hands[link]
        match news:
            case Ready():
                hand.ready = True
            case Failure(message, bad_input):
                raise (InputError if bad_input else PreceptorError)(f"On the worker {link.name}: {message}")
            case Report():
                self._commit(hand, news)

    def _commit(self, hand: _Hand, report: Report) -> None:
        self._ledger.spent += report.spent
        self._ledger.unknown |= report.unknown
        self._ledger.cached += report.cached
        for slot in report.returned:
            self._waiting.append(hand.jobs.pop(slot))
        if not report.episodes:
            return
        self._fruitless_deaths, hand.ahead = 0, REPORTS_AHEAD * (len(report.episodes) - 1)
        for record in packing.store(self._batch.run, report.episodes):
            self._stored(hand.jobs.pop(record.slot), record)

    def _stored(self, pending: Pending, record: Record) -> None:
        job, earlier = pending
        self._deaths.pop(record.slot, None)
        self._batch.charge(job, record)
        if self._batch.gradable(record):
            self._ungraded.append((pending, record))
        else:
            self._batch.count(earlier, record)

    async def _lose(self, link: Link, reason: str) -> None:
        hand = self._hands.pop(link, _Hand())
        log.warning(f"The worker {link.name} was lost: {reason}. Episodes that it held: {len(hand.jobs)}.")
        self._fruitless_deaths += 1
        if self._fruitless_deaths > MOST_FRUITLESS_DEATHS * max(self._pool.size, len(self._hands) + 1):
            raise PreceptorError(
                f"Workers keep dying without finishing an episode (of the last, {reason}). "
                "Run without --workers or --cluster to see why. The episodes that were stored are safe."
            )
        for slot, pending in hand.jobs.items():
            self._deaths[slot] += 1
            if self._deaths[slot] > DEATHS_TO_ISOLATE:
                job = pending[0]
                broken = await broken_job(job, ChildProcessError(f"Its worker was lost: {reason}."))
                self._stored(pending, self._batch.run.add(*broken, job.task, job.settings))
            else:
                (self._suspects if self._deaths[slot] == DEATHS_TO_ISOLATE else self._waiting).append(pending)

    async def _dismiss(self) -> None:
        """Keep what the workers have finished, whatever ends the run."""
        self._hands = {link: hand for link, hand in self._hands.items() if hand.ready}
        for link in self._hands:
            link.hang_up()
        with suppress(TimeoutError, PreceptorError):
            async with asyncio.timeout(SECONDS_TO_STOP + 1):
                while self._hands:
                    event = await self._pool.events.get()
                    if isinstance(event, Lost):
                        self._hands.pop(event.link, None)
                    elif isinstance(event, Heard) and event.link in self._hands:
                        self._hear(event.link, messages.read_news(event.frame))
