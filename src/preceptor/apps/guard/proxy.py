"""A guard as an MCP server. What the guarded server sent goes to the client as it came."""

import asyncio
import json
import signal
from collections.abc import Awaitable, Callable
from contextlib import suppress
from typing import Any

from mcp import MCPError, types
from mcp.server import Server
from starlette.routing import Route, Router

from preceptor.apps.guard.assignment import HEADER
from preceptor.apps.guard.guard import Guard, Options, open_guard
from preceptor.apps.guard.relaying import relay_for
from preceptor.apps.guard.upstream import Reply, Upstream
from preceptor.core.errors import InputError
from preceptor.core.results import failed
from preceptor.core.version import __version__
from preceptor.harness.offering import offered_tools
from preceptor.transports.gatekeeper import Gatekeeper, one_token
from preceptor.transports.listening import listening
from preceptor.transports.mcp import Context, Paging, check_no_cursor, mcp_endpoint, serve_stdio, tool_result

_OLD_NOT_FOUND, _OLD_NOT_FOUND_RETIRED = -32002, "2026-07-28"
"""An older server's code for a missing resource, and the version of MCP that forbids it."""


def proxy(guard: Guard) -> Server[Any]:
    upstream, profile = guard.post.upstream, guard.post.profile

    async def list_tools(_: Context, params: Paging) -> types.ListToolsResult:
        check_no_cursor(params)
        await upstream.list_tools()
        tools = []
        for spec in offered_tools(profile, guard.specs()):
            changes = {"description": spec.description or None, "input_schema": spec.parameters}
            tools.append(upstream.tools[spec.name].model_copy(update=changes))
        return types.ListToolsResult(tools=tools)

    async def call_tool(context: Context, params: types.CallToolRequestParams) -> types.CallToolResult:
        header = ";".join(context.request.headers.getlist(HEADER)) if context.request else ""
        try:
            return _passed_on(await guard.call(params.name, params.arguments or {}, header, relay_for(context)))
        except InputError as error:
            return tool_result(failed("blocked", f"The assignment cannot be read: {error}", "harness"))

    prompt = () if profile.mode == "observe" else profile.prompt
    return Server(
        "preceptor-guard",
        version=__version__,
        instructions="\n\n".join(filter(None, (upstream.client.instructions, *prompt))) or None,
        # A schema may ask for arguments to be repeated in headers, which must then agree with the body.
        get_tool_input_schema=lambda name: upstream.schemas.get(name),
        on_list_tools=list_tools,
        on_call_tool=call_tool,
        **_unguarded(upstream),
    )


async def serve(options: Options, port: int | None, token: str, warn: Callable[[str], None]) -> None:
    """On stdio until the client leaves, or on a loopback port until it is told to stop."""
    async with open_guard(options, warn) as guard:
        if port is None:
            return await serve_stdio(proxy(guard))
        stop = asyncio.Event()
        for number in (signal.SIGINT, signal.SIGTERM):
            with suppress(NotImplementedError):
                asyncio.get_running_loop().add_signal_handler(number, stop.set)
        async with (
            mcp_endpoint(proxy(guard)) as endpoint,
            listening(Gatekeeper(Router([Route("/mcp", endpoint)]), one_token(token)), port) as url,
        ):
            warn(f"Guarding at {url}/mcp")
            await stop.wait()
    return None


def _passed_on(reply: Reply) -> types.CallToolResult:
    result, original = reply
    if original is None:
        return tool_result(result)
    notes = json.dumps({"harness": result.feedback}, ensure_ascii=False) if result.feedback else ""
    if isinstance(original, MCPError):
        raise MCPError(
            original.code, f"{original.message}\n{notes}" if notes else original.message, original.data
        )
    if not notes:
        return original
    return original.model_copy(update={"content": [*original.content, types.TextContent(text=notes)]})


def _unguarded(upstream: Upstream) -> dict[str, Any]:
    """Resources and prompts change nothing, and go straight through."""
    client, offers = upstream.client, upstream.client.server_capabilities

    def paged(listing: Callable[..., Awaitable[Any]]) -> Callable[[object, Any], Awaitable[Any]]:
        return lambda _, params: listing(cursor=params and params.cursor)

    async def read_resource(
        context: Context, params: types.ReadResourceRequestParams
    ) -> types.ReadResourceResult:
        try:
            return await client.read_resource(params.uri)
        except MCPError as error:
            if error.code == _OLD_NOT_FOUND and context.protocol_version >= _OLD_NOT_FOUND_RETIRED:
                raise MCPError(types.INVALID_PARAMS, error.message, error.data) from None
            raise

    handlers: dict[str, Any] = {}
    if offers.resources:
        handlers["on_list_resources"] = paged(client.list_resources)
        handlers["on_list_resource_templates"] = paged(client.list_resource_templates)
        handlers["on_read_resource"] = read_resource
    if offers.prompts:
        handlers["on_list_prompts"] = paged(client.list_prompts)
        handlers["on_get_prompt"] = lambda _, params: client.get_prompt(params.name, params.arguments)
    return handlers
