"""What MCP carries beside a call and its result."""

import asyncio
from contextlib import asynccontextmanager

import pytest
from mcp import Client, MCPError, types
from mcp.client._memory import InMemoryTransport
from mcp.server import Server

from preceptor.apps.guard import upstream
from preceptor.apps.guard.guard import Options, open_guard
from preceptor.apps.guard.proxy import proxy
from tests.apps.guard.wards import words
from tests.support.commands import write

TRACE = "0af7651916cd43dd8448eb211c80319c"
DONE = types.CallToolResult(content=[types.TextContent(text="Done.")])


@pytest.fixture
def guarding(tmp_path, monkeypatch):
    async def list_tools(*_):
        return types.ListToolsResult(tools=[types.Tool(name="scan", input_schema={"type": "object"})])

    @asynccontextmanager
    async def guarding(mode="auto", **handlers):
        monkeypatch.setattr(upstream, "_command", lambda _: Server("s", on_list_tools=list_tools, **handlers))
        tools = write(tmp_path / "tools.yaml", "tools: {scan: {effect: read}}")
        async with (
            open_guard(Options(["in-process"], tools, tmp_path / "run"), lambda _: None) as guard,
            Client(InMemoryTransport(proxy(guard)), mode=mode) as client,
        ):
            yield client

    return guarding


@pytest.mark.parametrize("mode", ["auto", "legacy"])
async def test_progress_comes_back_and_only_rises(guarding, mode):
    told, heard = [], asyncio.Event()

    async def scan(context, _):
        for done in (1, 1, 2):
            await context.session.report_progress(done, 2, "Scanning.")
        await heard.wait()
        return DONE

    async def listen(*progress):
        told.append(progress)
        if progress[0] == 2:
            heard.set()

    async with guarding(mode, on_call_tool=scan) as client, asyncio.timeout(20):
        assert words(await client.call_tool("scan", progress_callback=listen)) == "Done."
    assert told == [(1, 2, "Scanning."), (2, 2, "Scanning.")]


@pytest.mark.parametrize("mode", ["auto", "legacy"])
async def test_trace_context_is_passed_on_and_what_could_steer_a_call_is_not(guarding, mode):
    received = {}

    async def scan(context, _):
        received.update(context.meta)
        return DONE

    async with guarding(mode, on_call_tool=scan) as client:
        sent = {"traceparent": f"00-{TRACE}-00f067aa0ba902b7-01", "com.example/patient": "2"}
        await client.call_tool("scan", meta=sent)
    assert TRACE in received["traceparent"]
    assert not {"com.example/patient", "progress_token"} & received.keys()


async def test_a_server_that_asks_to_be_called_again_gets_its_state_back(guarding):
    async def scan(_, params):
        return DONE if params.request_state == "half" else types.InputRequiredResult(request_state="half")

    async with guarding(on_call_tool=scan) as client:
        assert words(await client.call_tool("scan")) == "Done."


@pytest.mark.parametrize(("mode", "code"), [("auto", types.INVALID_PARAMS), ("legacy", -32002)])
async def test_a_missing_resource_has_the_code_of_the_clients_version(guarding, mode, code):
    async def missing(*_):
        raise MCPError(-32002, "Resource not found")

    async with guarding(mode, on_list_resources=missing, on_read_resource=missing) as client:
        with pytest.raises(MCPError) as caught:
            await client.read_resource("ward://none")
    assert caught.value.code == code
