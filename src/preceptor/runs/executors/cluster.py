"""Workers on a Dask cluster: one for each of its threads, also of machines that join during the run."""

import asyncio
import logging
import time
import warnings
from collections import Counter
from collections.abc import AsyncIterator
from contextlib import AsyncExitStack, asynccontextmanager, suppress
from itertools import count
from typing import Any
from uuid import uuid4

from preceptor.core.errors import InputError, PreceptorError
from preceptor.core.version import __version__
from preceptor.files.extras import require
from preceptor.runs.executors.messages import Start
from preceptor.runs.executors.pool import Heard, Link, Lost, Pool
from preceptor.runs.executors.recipe import write_recipe
from preceptor.runs.executors.relay import HANG_UP, relay
from preceptor.runs.studies.plan import Plan

SURVEY_SECONDS = 1
NOTICE_SECONDS = 60
SECONDS_TO_CONNECT = 30

log = logging.getLogger(__name__)


class _Remote(Link):
    def __init__(self, address: str, start: Start, future: Any) -> None:
        self.name, self.start, self.future = address, start, future
        self.orders: asyncio.Queue[bytes] = asyncio.Queue()
        self.sending: asyncio.Task[None] | None = None

    def send(self, frame: bytes) -> None:
        self.orders.put_nowait(frame)

    def hang_up(self) -> None:
        self.send(HANG_UP)


class Cluster(Pool):
    def __init__(self, dask: Any, client: Any, recipe: bytes) -> None:
        super().__init__()
        self._dask, self._client = dask, client
        self._start = Start(recipe, check=True)
        self._name = f"preceptor-{uuid4().hex}"
        self._numbers = count()
        self._links: dict[str, _Remote] = {}
        self._tasks: list[asyncio.Task[None]] = []

    @property
    def size(self) -> int:
        return len(self._links)

    def replenish(self) -> None:
        """After the first call, it looks for free threads by itself."""
        self._tasks = self._tasks or [self._guarded(self._listen()), self._guarded(self._survey())]

    async def close(self) -> None:
        tasks = [*self._tasks, *(link.sending for link in self._links.values() if link.sending)]
        for task in tasks:
            task.cancel()
        await asyncio.gather(*tasks, return_exceptions=True)

    def _guarded(self, work: Any) -> asyncio.Task[None]:
        async def guarded() -> None:
            try:
                await work
            except OSError as error:
                raise _scheduler_lost() from error

        return self.watch(asyncio.create_task(guarded()))

    async def _listen(self) -> None:
        news = await self._dask.Queue(self._name, self._client)
        while True:
            for key, content in [await news.get(), *await news.get(batch=True)]:
                if key in self._links and isinstance(content, str):
                    self._lose(key, content)
                elif key in self._links:
                    self.events.put_nowait(Heard(self._links[key], bytes(content)))

    async def _survey(self) -> None:
        noticed = -float("inf")
        while True:
            if self._client.status != "running":
                raise _scheduler_lost()
            threads = Counter(await self._client.nthreads())
            for key, link in list(self._links.items()):
                if link.name not in threads:
                    self._lose(key, "it left the cluster")
                elif link.future.status == "error":
                    raise InputError(
                        f"The worker {link.name} could not start ({await link.future.exception()!r}). The "
                        f"scheduler and every worker need Preceptor {__version__} with the 'cluster' extra."
                    )
                elif link.future.status == "cancelled":
                    self._lose(key, "its task was cancelled")
            for address in (threads - Counter(link.name for link in self._links.values())).elements():
                self._open(address)
            if not threads and time.monotonic() - noticed > NOTICE_SECONDS:
                noticed = time.monotonic()
                log.warning("The cluster has no workers. Waiting for some to join.")
            await asyncio.sleep(SURVEY_SECONDS)

    def _open(self, address: str) -> None:
        key = f"{self._name}-{next(self._numbers)}"
        future = self._client.submit(relay, key, self._name, workers=[address], pure=False)
        link = self._links[key] = _Remote(address, self._start, future)
        link.sending = self._guarded(self._send(key, link))

    async def _send(self, key: str, link: _Remote) -> None:
        orders = await self._dask.Queue(key, self._client)
        try:
            while True:
                await orders.put(await link.orders.get())
        finally:
            with suppress(Exception):
                orders.close()

    def _lose(self, key: str, reason: str) -> None:
        if link := self._links.pop(key, None):
            link.future.release()
            if link.sending:
                link.sending.cancel()
            self.events.put_nowait(Lost(link, reason))


def _scheduler_lost() -> PreceptorError:
    return PreceptorError(
        "The Dask scheduler stopped answering. "
        "The episodes that were stored are safe, and the same command resumes."
    )


@asynccontextmanager
async def open_cluster(plan: Plan) -> AsyncIterator[Pool]:
    dask, recipe, address = require("cluster", "distributed"), write_recipe(plan), plan.study.cluster
    async with AsyncExitStack() as stack:
        # It logs pages of tracebacks when the scheduler is lost, which our error says in a line.
        theirs = logging.getLogger("distributed.client")
        stack.callback(theirs.setLevel, theirs.level)
        theirs.setLevel(logging.CRITICAL)
        try:
            with warnings.catch_warnings():
                warnings.simplefilter("ignore")  # Of other packages' versions. What decides results is checked.
                client = dask.Client(
                    address, asynchronous=True, set_as_default=False, timeout=SECONDS_TO_CONNECT
                )
                stack.push_async_callback(client.close)
                await client
        except (OSError, ValueError, TypeError, RuntimeError) as error:
            raise InputError(
                f"No Dask scheduler answers at '{address}' ({error}). "
                "Give the address that `dask scheduler` prints, such as tcp://127.0.0.1:8786."
            ) from None
        pool = Cluster(dask, client, recipe)
        stack.push_async_callback(pool.close)
        yield pool
