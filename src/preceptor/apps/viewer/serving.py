"""The viewer on a loopback port."""

import asyncio
import os
import signal
from collections.abc import AsyncIterator, Callable
from contextlib import AsyncExitStack, asynccontextmanager, suppress

from preceptor.apps.viewer.app import viewer_app
from preceptor.core.errors import InputError
from preceptor.runs.storage.locations import Location
from preceptor.runs.storage.store import open_run
from preceptor.transports.listening import listening

USUAL_PORT = 7676
"""The same each time, so that a bookmark or an open tab outlives the server."""


@asynccontextmanager
async def viewing(
    folder: str | Location, port: int | None = 0, *, prepared: bool = False
) -> AsyncIterator[str]:
    """Gives the base URL. Port 0 takes a free one, and None the usual one if that is free."""
    async with AsyncExitStack() as stack:
        app = viewer_app(stack.enter_context(open_run(folder)), prepared=prepared)
        try:
            url = await stack.enter_async_context(listening(app, USUAL_PORT if port is None else port))
        except InputError as error:
            if port is not None:
                code = getattr(error.__cause__, "errno", None)
                why = os.strerror(code).lower() if code else "ports go from 0 to 65535"
                raise InputError(
                    f"Cannot use port {port}: {why}. Give another --port, or leave it out."
                ) from error
            url = await stack.enter_async_context(listening(app))
        yield url


async def until_stopped(folder: Location, port: int | None, announce: Callable[[str], None]) -> None:
    stop = asyncio.Event()
    with suppress(NotImplementedError):  # Windows has only Ctrl-C.
        asyncio.get_running_loop().add_signal_handler(signal.SIGTERM, stop.set)
    async with viewing(folder, port, prepared=True) as url:
        announce(url)
        await stop.wait()
