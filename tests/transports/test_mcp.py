"""The official client against our server."""

import asyncio
import base64
import json
import sys
from contextlib import asynccontextmanager

import httpx2
import pytest
from mcp import Client, MCPError, StdioServerParameters
from mcp.client.streamable_http import streamable_http_client
from starlette.responses import PlainTextResponse

from preceptor.core.errors import ToolError
from preceptor.core.results import Image, Result
from preceptor.core.tools import ToolSpec
from preceptor.core.trace import Header, chain_head
from preceptor.runs.studies.plan import Plan
from preceptor.runs.studies.study import Study
from preceptor.transports.hosting import hosted
from preceptor.transports.mcp import mcp_server, only
from tests.support.commands import SORE_ANKLE, TREAT, write

STDIO_SERVER = """
import asyncio, sys
from preceptor.runs.studies.plan import Plan
from preceptor.runs.studies.study import Study
from preceptor.transports.mcp import mcp_server, only, serve_stdio
job = next(Plan(Study(suites=sys.argv[1], out="unused", harnesses="medical")).jobs())
asyncio.run(serve_stdio(mcp_server(only(job.rig.open(job.task, job.header())))))
"""


@pytest.fixture
def task_file(tmp_path):
    return str(write(tmp_path / "ankle.yaml", SORE_ANKLE))


@pytest.fixture
def new_episode(task_file):
    job = next(Plan(Study(suites=task_file, out="unused", harnesses="medical")).jobs())
    return lambda: job.rig.open(job.task, job.header())


@asynccontextmanager
async def connected(address, mode="auto"):
    async with (
        httpx2.AsyncClient(headers=address.headers, trust_env=False) as http,
        Client(streamable_http_client(address.mcp_url, http_client=http), mode=mode) as client,
    ):
        yield client


def script(episode):
    visit = {"encounter_id": episode.brief.subjects[0].ids["encounter_id"]}
    return [
        ("getEncounterDetails", visit),
        ("getEncounterDetails", {"encounter_id": 7, "extra": None}),
        ("searchPatients", {"mrn": "00123"}),
        ("createClinicalOrder", TREAT["arguments"] | visit | {"details": '{"medication": "é", "n": 1.0}'}),
        ("nothing", {}),
        ("createClinicalOrder", TREAT["arguments"] | visit),
        *[("finish", {"answer": "Ibuprofen given."})] * 5,
    ]


async def in_process(episode):
    results = [await episode.call(*call) for call in script(episode)]
    return [(result.text(), not result.ok) for result in results]


async def through(client, calls):
    results = [await client.call_tool(*call) for call in calls]
    return [(result.content[0].text, result.is_error) for result in results]


@pytest.mark.parametrize("mode", ["auto", "legacy"])
async def test_http_gives_the_results_and_trace_of_calls_in_process(new_episode, mode):
    near, far = new_episode(), new_episode()
    async with hosted(far) as address, connected(address, mode) as client:
        assert await through(client, script(far)) == await in_process(near)
    assert far.ending.reason == "finished"
    assert chain_head(far.trace(Header()).events) == chain_head(near.trace(Header()).events)


async def test_stdio_gives_the_same_results(new_episode, task_file):
    near = new_episode()
    server = StdioServerParameters(command=sys.executable, args=["-c", STDIO_SERVER, task_file])
    async with Client(server) as client:
        assert await through(client, script(near)) == await in_process(near)


async def test_tools_keep_their_schemas_and_say_what_they_change(new_episode):
    episode = new_episode()
    async with Client(mcp_server(only(episode))) as client:
        listed = {tool.name: tool for tool in (await client.list_tools()).tools}
    assert [listed[spec.name].input_schema for spec in episode.tools] == [s.parameters for s in episode.tools]
    hints = {name: (t.annotations.read_only_hint, t.annotations.destructive_hint) for name, t in listed.items()}
    assert hints["getEncounterDetails"] == hints["get_brief"] == (True, False)
    assert hints["processDischarge"] == (False, True)
    # False would promise that it only adds.
    assert hints["updateEncounter"] == (False, None)
    assert hints["finish"] == (False, False)


async def test_the_brief_is_a_prompt_and_a_tool_and_costs_no_action(new_episode):
    episode = new_episode()
    async with Client(mcp_server(only(episode))) as client:
        prompt = await client.get_prompt((await client.list_prompts()).prompts[0].name)
        told = json.loads((await client.call_tool("get_brief")).content[0].text)["data"]
        with pytest.raises(MCPError, match="no prompt named"):
            await client.get_prompt("key")
    assert prompt.messages[0].content.text == f"{episode.brief.system}\n\n{episode.brief.text}"
    assert told == {"system": episode.brief.system, "text": episode.brief.text}
    assert episode.step == 0


class Camera:
    brief, tools = None, (ToolSpec("look"),)

    async def call(self, tool, arguments):
        return Result("seen", images=(Image("image/png", b"\x89PNG"),))


async def test_an_image_comes_as_image_content():
    async with Client(mcp_server(only(Camera()))) as client:
        assert [tool.name for tool in (await client.list_tools()).tools] == ["look"]
        _, image = (await client.call_tool("look")).content
    assert (image.mime_type, base64.b64decode(image.data)) == ("image/png", b"\x89PNG")


async def test_a_door_that_cannot_be_found_says_why():
    async def door_for(_):
        raise ToolError("no_episode", "Start one first.")

    async with Client(mcp_server(door_for)) as client:
        with pytest.raises(MCPError, match="Start one first"):
            await client.list_tools()
        result = await client.call_tool("look")
    assert result.is_error and "Start one first" in result.content[0].text


async def test_a_call_that_the_client_gives_up_is_still_completed():
    started, released, completed = asyncio.Event(), asyncio.Event(), asyncio.Event()

    class Slow(Camera):
        async def call(self, tool, arguments):
            started.set()
            await released.wait()
            completed.set()
            return Result()

    async with Client(mcp_server(only(Slow()))) as client:
        calling = asyncio.create_task(client.call_tool("look"))
        await started.wait()
        calling.cancel()
        await asyncio.wait([calling])
        await client.list_tools()
        released.set()
        await asyncio.wait_for(completed.wait(), 10)


async def test_a_token_opens_only_its_own_episode_and_only_while_hosted(new_episode):
    async with httpx2.AsyncClient(trust_env=False) as http:
        extra = {"/extra": PlainTextResponse("here")}
        async with hosted(new_episode(), mounts=extra) as one, hosted(new_episode()) as other:
            assert (await http.post(one.mcp_url, headers=other.headers, json={})).status_code == 401
            assert (await http.get(f"{one.base_url}/extra/")).status_code == 401
            assert (await http.get(f"{one.base_url}/extra/", headers=one.headers)).text == "here"
        assert one.token not in repr(one)
        with pytest.raises(httpx2.TransportError):
            await http.post(one.mcp_url, headers=one.headers, json={})


async def test_a_fault_of_ours_behind_the_server_ends_the_episode_unscored(new_episode):
    episode = new_episode()
    async with hosted(episode, before_call=lambda: 1 / 0) as address, connected(address) as client:
        assert (await client.call_tool("wait", {})).is_error
    assert episode.ending.reason == "internal_error"
