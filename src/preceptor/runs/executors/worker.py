"""A worker process: it runs the episodes that it is told to, and sends them back packed."""

import asyncio
import gc
import os
import socket
import threading
import time
from contextlib import AsyncExitStack, suppress
from dataclasses import replace
from pathlib import Path

from preceptor.core.errors import InputError, PreceptorError
from preceptor.core.version import __version__
from preceptor.runs.concurrency import for_each
from preceptor.runs.episodes import Job, broken_job, run_job
from preceptor.runs.executors import messages
from preceptor.runs.executors.messages import Failure, Ready, Report, Start, StopSpending, Work
from preceptor.runs.executors.packing import Packed, Packer
from preceptor.runs.executors.recipe import follow_recipe
from preceptor.runs.storage.records import Slot
from preceptor.runs.studies.plan import Plan
from preceptor.runs.studies.spending import Ledger

REPORT_SECONDS = 0.1
"""The longest that an episode which cost nothing is held back, to share a message and a commit."""
SECONDS_TO_STOP = 5


class Worker:
    def __init__(self, connection: socket.socket, plan: Plan | None) -> None:
        self._connection = connection
        self._inherited = plan
        self._orders: asyncio.Queue[messages.Order] = asyncio.Queue()
        self._slots: asyncio.Queue[Slot] = asyncio.Queue()
        self._packer = Packer()
        self._episodes: list[Packed] = []
        self._returned: list[Slot] = []
        self._reported = Ledger()
        self._reported_at = time.monotonic()

    async def serve(self) -> None:
        """Until the driver hangs up, which is also how its death looks."""
        self._send(__version__.encode())
        listening = asyncio.get_running_loop(), asyncio.current_task()
        threading.Thread(target=self._listen, args=listening, daemon=True).start()
        try:
            async with AsyncExitStack() as stack:
                start = await self._orders.get()
                assert isinstance(start, Start)
                self._plan = self._inherited or follow_recipe(start.recipe)
                for model in self._plan.models.values():
                    stack.push_async_callback(model.close)
                if start.check:
                    await self._plan.check()
                gc.freeze()
                self._send(messages.encode(Ready()))
                duties = [self._obey, self._tick, *[self._work] * self._plan.study.concurrency]
                await for_each(duties, lambda duty: duty(), len(duties))
        except PreceptorError as error:
            self._send(messages.encode(Failure(str(error), isinstance(error, InputError))))

    def _listen(self, loop: asyncio.AbstractEventLoop, serving: asyncio.Task[None]) -> None:
        """In a thread, so that the process ends even if an agent never gives the loop back."""
        with suppress(RuntimeError):  # The loop has closed.
            for frame in messages.frames(self._connection):
                loop.call_soon_threadsafe(self._orders.put_nowait, messages.read_order(frame))
            loop.call_soon_threadsafe(serving.cancel)
        time.sleep(SECONDS_TO_STOP)
        os._exit(1)

    async def _obey(self) -> None:
        ledger = self._plan.ledger
        while True:
            match await self._orders.get():
                case Work(slots):
                    for slot in slots:
                        self._slots.put_nowait(slot)
                case StopSpending(spent, unknown):
                    self._report()
                    ledger.spent, ledger.unknown = spent, unknown
                    self._reported = replace(ledger)

    async def _tick(self) -> None:
        try:
            while True:
                await asyncio.sleep(REPORT_SECONDS)
                self._report_if_due()
        finally:
            self._report()

    async def _work(self) -> None:
        while True:
            slot = await self._slots.get()
            if self._plan.ledger.refusal():
                self._returned.append(slot)
                continue
            job = self._plan.job(slot)
            packed = await self._run(job)  # First, since a report may replace the list meanwhile.
            self._episodes.append(packed)
            if job.agent.model or job.agent.own or self._slots.empty():
                self._report()
            else:
                self._report_if_due()
            await asyncio.sleep(0)

    async def _run(self, job: Job) -> Packed:
        try:
            return self._packer.episode(job, *await run_job(job))
        except PreceptorError:
            raise
        except Exception as error:
            return self._packer.episode(job, *await broken_job(job, error))

    def _report_if_due(self) -> None:
        if time.monotonic() - self._reported_at >= REPORT_SECONDS:
            self._report()

    def _report(self) -> None:
        ledger, before = self._plan.ledger, self._reported
        if self._episodes or self._returned or ledger != before:
            spent, cached = ledger.spent - before.spent, ledger.cached - before.cached
            report = Report(self._episodes, self._returned, spent, ledger.unknown, cached)
            self._episodes, self._returned = [], []
            self._reported, self._reported_at = replace(ledger), time.monotonic()
            self._send(messages.encode(report))

    def _send(self, content: bytes) -> None:
        with suppress(ConnectionError):  # The listener hears of it too.
            self._connection.sendall(messages.framed(content))


def serve(connection: socket.socket, plan: Plan | None = None) -> None:
    # As for the command line: the hospital is many small objects that live until exit.
    gc.set_threshold(50_000)
    with Path(os.devnull).open() as nothing:
        os.dup2(nothing.fileno(), 0)
    with suppress(asyncio.CancelledError):
        asyncio.run(Worker(connection, plan).serve())
    gc.freeze()


if __name__ == "__main__":
    serve(socket.socket(fileno=os.dup(0)))
