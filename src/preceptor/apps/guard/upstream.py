"""The guarded server: connecting to it, and reading its replies as results."""

import asyncio
import os
import re
from collections.abc import AsyncIterator, Sequence
from contextlib import AsyncExitStack, asynccontextmanager
from typing import Any, NamedTuple

import httpx2
import msgspec
from mcp import Client, MCPError, StdioServerParameters, types
from mcp.client.streamable_http import streamable_http_client

from preceptor.apps.guard.relaying import Relay
from preceptor.core.errors import InputError
from preceptor.core.results import Result, failed

UPSTREAM_TOKEN = "PRECEPTOR_UPSTREAM_TOKEN"
START_SECONDS = 60
MOST_PAGES = 100


class Reply(NamedTuple):
    result: Result
    """What the harness reads."""
    original: types.CallToolResult | MCPError | None = None
    """What the client gets. None if the server gave nothing."""


class Upstream:
    def __init__(self, client: Client) -> None:
        self.client = client
        self.tools: dict[str, types.Tool] = {}

    @property
    def schemas(self) -> dict[str, dict[str, Any]]:
        return {name: tool.input_schema for name, tool in self.tools.items()}

    async def list_tools(self) -> None:
        tools: dict[str, types.Tool] = {}
        cursor = None
        for _ in range(MOST_PAGES):
            page = await self.client.list_tools(cursor=cursor)
            tools |= {tool.name: tool for tool in page.tools}
            if not (cursor := page.next_cursor):
                break
        self.tools = tools

    async def call(self, tool: str, arguments: dict[str, Any], seconds: float, relay: Relay) -> Reply:
        """A call with no answer is a `timeout` whatever the cause, since a write may have landed."""
        try:
            async with asyncio.timeout(seconds):
                answer = await self.client.call_tool(
                    tool, arguments, progress_callback=relay.progress, meta=relay.meta
                )
        except TimeoutError:
            return Reply(failed("timeout", f"{tool} gave no answer in {seconds:g} s.", "environment"))
        except MCPError as error:
            if error.code in (types.CONNECTION_CLOSED, types.REQUEST_TIMEOUT):
                return Reply(failed("timeout", f"The server gave no answer: {error.message}", "environment"))
            if error.code == types.INVALID_PARAMS:
                return Reply(failed("invalid_params", error.message), error)
            return Reply(failed("error", error.message, "environment"), error)
        except Exception as error:
            message = f"The server gave no usable answer ({type(error).__name__})."
            return Reply(failed("timeout", message, "environment"))
        return Reply(_result(answer), answer)


@asynccontextmanager
async def connect(server: Sequence[str]) -> AsyncIterator[Upstream]:
    """`server` is a command with its arguments, or one URL."""
    is_url = server[0].startswith(("http://", "https://"))
    if is_url and len(server) > 1:
        raise InputError("A server's URL takes no arguments. Put the guard's options before it.")
    ready: asyncio.Future[Upstream] = asyncio.get_running_loop().create_future()
    over = asyncio.Event()

    # In a task of its own: the SDK's task groups would wrap the caller's errors, and cancel it on theirs.
    async def hold() -> None:
        try:
            async with AsyncExitStack() as stack:
                target = await _http(server[0], stack) if is_url else _command(server)
                client = Client(target, validate_tool_results=False, cache=None)
                upstream = Upstream(await stack.enter_async_context(client))
                await upstream.list_tools()
                ready.set_result(upstream)
                await over.wait()
        except Exception as error:
            if not ready.done():
                ready.set_exception(error)

    holding = asyncio.create_task(hold())
    try:
        try:
            async with asyncio.timeout(START_SECONDS):
                upstream = await ready
        except Exception as error:
            # A URL's path and a command's arguments may hold a secret.
            name = re.split("[/?#]", server[0])[2].rpartition("@")[2] if is_url else server[0]
            raise InputError(f"No MCP server answered at '{name}' ({_cause(error)}).") from None
        yield upstream
    finally:
        over.set()
        if ready.cancelled():
            holding.cancel()
        await asyncio.wait([holding])


def _command(words: Sequence[str]) -> StdioServerParameters:
    """The server gets the environment that the client gave the guard, less the guard's own secrets."""
    environment = {name: value for name, value in os.environ.items() if not name.startswith("PRECEPTOR_")}
    return StdioServerParameters(command=words[0], args=list(words[1:]), env=environment)


async def _http(url: str, stack: AsyncExitStack) -> Any:
    token = os.environ.get(UPSTREAM_TOKEN)
    headers = {"Authorization": f"Bearer {token}"} if token else {}
    http = httpx2.AsyncClient(headers=headers, timeout=httpx2.Timeout(30, read=None))
    return streamable_http_client(
        url, http_client=await stack.enter_async_context(http), keep_open_on_network_error=True
    )


def _cause(error: BaseException) -> str:
    while isinstance(error, BaseExceptionGroup):
        error = error.exceptions[0]
    if isinstance(error, MCPError):
        return error.message
    return getattr(error, "strerror", None) or type(error).__name__


def _result(answer: types.CallToolResult) -> Result:
    texts = [text for block in answer.content if (text := _text(block))]
    if answer.is_error:
        return failed("error", "\n".join(texts))
    data, parts = answer.structured_content, [_parsed(text) for text in texts]
    if data is None:
        structured = [part for part in parts if isinstance(part, dict)]
        if len(structured) != 1:
            return Result(parts[0] if len(parts) == 1 else parts)
        data = structured[0]
    elif isinstance(data, dict) and list(data) == ["result"] and isinstance(data["result"], str):
        data = _parsed(data["result"])  # How the official SDK wraps a tool that returns text.
    prose = [part for part in parts if isinstance(part, str)]
    return Result(data | {"_text": prose} if prose and isinstance(data, dict) else data)


def _text(block: types.ContentBlock) -> str:
    if isinstance(block, types.TextContent):
        return block.text
    return getattr(getattr(block, "resource", None), "text", f"[{block.type}]")


def _parsed(text: str) -> Any:
    try:
        value = msgspec.json.decode(text)
    except (ValueError, RecursionError):
        return text
    return value if isinstance(value, dict | list) else text
