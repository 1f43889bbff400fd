"""A door as an MCP server. It validates and repairs nothing, so a call means what it means in process."""

import asyncio
from base64 import b64encode
from collections.abc import AsyncIterator, Awaitable, Callable
from contextlib import asynccontextmanager
from typing import Any

from mcp import MCPError, types
from mcp.server import Server, ServerRequestContext
from mcp.server.streamable_http_manager import StreamableHTTPASGIApp, StreamableHTTPSessionManager
from starlette.requests import Request
from starlette.types import ASGIApp

from preceptor.core.brief import Brief
from preceptor.core.errors import ToolError
from preceptor.core.results import Image, Result, failed
from preceptor.core.tools import ToolSpec
from preceptor.core.version import __version__
from preceptor.transports.door import Door as Door
from preceptor.transports.limits import allowed_bytes
from preceptor.transports.stdio import serve_stdio as serve_stdio

BRIEF = ToolSpec(
    "get_brief", "Read your role and your assignment.", {"type": "object", "properties": {}}, effect="read"
)
BRIEF_PROMPT = types.Prompt(name="brief", description="Your role and your assignment.")
INSTRUCTIONS = "Read your assignment with get_brief, carry it out with the other tools, then call finish."


DoorFor = Callable[[Request | None], Awaitable[Door]]
"""Given the HTTP request, or None on stdio. It may raise `ToolError`, whose message the client reads."""
Context = ServerRequestContext[Any, Request]
Paging = types.PaginatedRequestParams | None


def check_no_cursor(params: Paging) -> None:
    if params and params.cursor:
        raise MCPError(types.INVALID_PARAMS, "This list has one page, so no cursor is valid.")


def tool_result(result: Result) -> types.CallToolResult:
    return types.CallToolResult(content=_content(result.text(), result.images), is_error=not result.ok)


def _content(text: str, images: tuple[Image, ...]) -> list[types.ContentBlock]:
    pictures = (types.ImageContent(data=b64encode(i.data).decode(), mime_type=i.media_type) for i in images)
    return [types.TextContent(text=text), *pictures]


def listed_tool(spec: ToolSpec) -> types.Tool:
    annotations = types.ToolAnnotations(
        read_only_hint=not spec.writes and spec.name != "finish",
        # False promises that a tool only adds, which no declaration says of a write.
        destructive_hint=None if spec.effect == "write" else spec.effect == "irreversible",
        idempotent_hint=spec.idempotent,
        open_world_hint=False,
    )
    schema = {"type": "object"} | spec.parameters
    return types.Tool(
        name=spec.name, description=spec.description, input_schema=schema, annotations=annotations
    )


def mcp_server(
    door_for: DoorFor,
    *,
    briefed: DoorFor | None = None,
    name: str = "preceptor",
    instructions: str | None = INSTRUCTIONS,
    offer_brief: bool = True,
    listed: Callable[[ToolSpec], types.Tool] = listed_tool,
    shown: Callable[[Result], types.CallToolResult] = tool_result,
) -> Server[Any]:
    """The door is looked up for each request, so one server can hold many.

    Reading the brief is no action. `briefed` looks the door up for that, if it differs from `door_for`.
    """

    def brief_of(door: Door) -> Brief | None:
        return door.brief if offer_brief else None

    async def opened(context: Context, find: DoorFor = door_for) -> Door:
        try:
            return await find(context.request)
        except ToolError as error:
            code = types.INTERNAL_ERROR if error.code == "server_error" else types.INVALID_REQUEST
            raise MCPError(code, str(error)) from None

    async def list_tools(context: Context, params: Paging) -> types.ListToolsResult:
        check_no_cursor(params)
        door = await opened(context)
        briefing = [listed_tool(BRIEF)] if brief_of(door) and not _has_own_brief(door) else []
        return types.ListToolsResult(tools=[*briefing, *map(listed, door.tools)])

    async def call_tool(context: Context, params: types.CallToolRequestParams) -> types.CallToolResult:
        try:
            find = briefed if briefed and params.name == BRIEF.name else door_for
            door = await find(context.request)
            if params.name == BRIEF.name and (brief := brief_of(door)) and not _has_own_brief(door):
                return tool_result(Result({"system": brief.system, "text": brief.text}, images=brief.images))
            # A client that gives up must not leave a call half made.
            return shown(await asyncio.shield(door.call(params.name, params.arguments or {})))
        except ToolError as error:
            return tool_result(failed(error.code, str(error)))

    async def list_prompts(context: Context, params: Paging) -> types.ListPromptsResult:
        check_no_cursor(params)
        return types.ListPromptsResult(prompts=[BRIEF_PROMPT] if brief_of(await opened(context)) else [])

    async def get_prompt(context: Context, params: types.GetPromptRequestParams) -> types.GetPromptResult:
        known = params.name == BRIEF_PROMPT.name
        if not (known and (brief := brief_of(await opened(context, briefed or door_for)))):
            raise MCPError(types.INVALID_PARAMS, f"There is no prompt named '{params.name}'.")
        parts = _content(f"{brief.system}\n\n{brief.text}", brief.images)
        return types.GetPromptResult(
            messages=[types.PromptMessage(role="user", content=part) for part in parts]
        )

    return Server(
        name,
        version=__version__,
        instructions=instructions if offer_brief or instructions != INSTRUCTIONS else None,
        # Otherwise the SDK lists every tool on every call, to check headers that no schema here asks for.
        get_tool_input_schema=lambda _: None,
        on_list_tools=list_tools,
        on_call_tool=call_tool,
        on_list_prompts=list_prompts,
        on_get_prompt=get_prompt,
    )


def only(door: Door) -> DoorFor:
    async def door_for(_: Request | None) -> Door:
        return door

    return door_for


@asynccontextmanager
async def mcp_endpoint(server: Server[Any]) -> AsyncIterator[ASGIApp]:
    """Streamable HTTP with no session, so a client outlives a restart. Put it behind a `Gatekeeper`."""
    manager = StreamableHTTPSessionManager(
        server, json_response=True, stateless=True, max_request_body_size=allowed_bytes()
    )
    ready, over = asyncio.Event(), asyncio.Event()

    # In a task of its own, since the SDK's task group would wrap the caller's exceptions in a group.
    async def manage() -> None:
        async with manager.run():
            ready.set()
            await over.wait()

    managing = asyncio.create_task(manage())
    try:
        await ready.wait()
        yield StreamableHTTPASGIApp(manager)
    finally:
        over.set()
        await managing


def _has_own_brief(door: Door) -> bool:
    return any(spec.name == BRIEF.name for spec in door.tools)
