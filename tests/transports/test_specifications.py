"""What MCP and FHIR R4 ask of a server on the wire."""

import json
from types import SimpleNamespace

import httpx2
import pytest
from mcp import Client, MCPError, types

from preceptor.apps.guard.proxy import proxy
from preceptor.core.errors import ToolError
from preceptor.harness.profile import load_profile
from preceptor.runs.studies.plan import Plan
from preceptor.runs.studies.study import Study
from preceptor.transports.hosting import hosted
from preceptor.transports.listening import listening
from preceptor.transports.mcp import mcp_endpoint, mcp_server
from tests.support.commands import SORE_ANKLE, write
from tests.support.fhir_episodes import TASK, connected, prescription

VERSION = "2026-07-28"
META = {
    "io.modelcontextprotocol/protocolVersion": VERSION,
    "io.modelcontextprotocol/clientCapabilities": {},
    "io.modelcontextprotocol/clientInfo": {"name": "test", "version": "1"},
}


@pytest.fixture
def episode(tmp_path):
    job = next(Plan(Study(suites=str(write(tmp_path / "t.yaml", SORE_ANKLE)), out="unused")).jobs())
    return job.rig.open(job.task, job.header())


def client(address):
    return httpx2.AsyncClient(base_url=address.base_url, headers=address.headers, trust_env=False, timeout=None)


async def rpc(http, method, headers=None, **params):
    sent = {
        "Accept": "application/json, text/event-stream",
        "MCP-Protocol-Version": VERSION,
        "Mcp-Method": method,
    }
    body = {"jsonrpc": "2.0", "id": 1, "method": method, "params": params | {"_meta": META}}
    response = await http.post("/mcp", json=body, headers=sent | (headers or {}))
    error = response.json().get("error")
    return response.status_code, error["code"] if isinstance(error, dict) else error


async def test_mcp_over_http(episode):
    async with hosted(episode) as address, client(address) as http:
        assert await rpc(http, "tools/list") == (200, None)
        assert await rpc(http, "tools/invent") == (404, types.METHOD_NOT_FOUND)
        assert await rpc(http, "tools/list", {"Mcp-Method": "prompts/list"}) == (400, -32020)
        for method in ("tools/list", "prompts/list"):
            assert (await rpc(http, method, cursor="never-given"))[1] == types.INVALID_PARAMS
        rebound = {"Host": "page.example", "Origin": "http://page.example"}
        assert (await rpc(http, "tools/list", rebound))[0] == 403
        assert (await http.get("/mcp")).status_code == (await http.delete("/mcp")).status_code == 405


async def test_a_fault_of_the_server_is_an_internal_error():
    async def broken(_):
        raise ToolError("server_error", "The server failed.")

    async with Client(mcp_server(broken)) as session:
        with pytest.raises(MCPError) as caught:
            await session.list_tools()
    assert caught.value.code == types.INTERNAL_ERROR


async def test_the_guard_refuses_a_header_that_differs_from_the_argument():
    async def call(*_):
        return None, types.CallToolResult(content=[])

    schema = {"type": "object", "properties": {"ward": {"type": "string", "x-mcp-header": "Ward"}}}
    offers = SimpleNamespace(instructions="", server_capabilities=types.ServerCapabilities())
    post = SimpleNamespace(
        upstream=SimpleNamespace(client=offers, schemas={"book": schema}), profile=load_profile("native")
    )
    async with (
        mcp_endpoint(proxy(SimpleNamespace(post=post, call=call))) as endpoint,
        listening(endpoint) as url,
        httpx2.AsyncClient(base_url=url, trust_env=False, timeout=None) as http,
    ):
        headers = {"Mcp-Name": "book", "Mcp-Param-Ward": "east"}
        assert await rpc(http, "tools/call", headers, name="book", arguments={"ward": "west"}) == (400, -32020)


async def test_the_size_setting_reaches_past_the_sdks_own_limit(episode, monkeypatch):
    monkeypatch.setenv("PRECEPTOR_REQUEST_MB", "6")
    async with hosted(episode) as address, client(address) as http:
        assert await rpc(http, "tools/list", padding="x" * 5 * 2**20) == (200, None)


async def test_a_repeated_name_or_legacy_encoding_is_refused_in_an_episode_too(tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    write(tmp_path / "suite" / "throat.yaml", TASK)
    async with connected() as (fhir, cast, trace):
        text = json.dumps(prescription(cast["p1"]))
        twice = await fhir.post("MedicationRequest", content='{"status": "cancelled", ' + text[1:])
        assert twice.status_code == 400 and "appears twice" in twice.text
        legacy = await fhir.post("MedicationRequest", content=text.replace("daily", "µ").encode("cp1252"))
        assert legacy.status_code == 400 and not trace().state.written


async def test_an_episode_honours_conditions_and_a_head_request_shows_nothing(tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    write(tmp_path / "suite" / "throat.yaml", TASK)
    async with connected("medical") as (fhir, cast, trace):
        path = f"MedicationRequest/{cast['p1.pressure']}"
        for url in (path, f"AllergyIntolerance?patient={cast['p1']}"):
            head = await fhir.head(url)
            assert (head.status_code, head.headers.get("content-length")) == (200, None)
        assert not any(call.result.receipt.evidence for call in trace().calls if call.actor == "agent")
        read = await fhir.get(path)
        assert (await fhir.get(path, headers={"If-None-Match": read.headers["etag"]})).status_code == 304
        assert (await fhir.put(path, json=read.json(), headers={"If-None-Match": "*"})).status_code == 412
        tag = (await fhir.get("metadata")).headers["etag"]
        assert (await fhir.get("metadata", headers={"If-None-Match": tag})).status_code == 304


async def test_fhir_in_an_episode(episode):
    async with hosted(episode) as address, client(address) as http:
        assert (await http.get("/fhir/Patient", headers={"Accept": "application/fhir+xml"})).status_code == 406
        assert (await http.delete("/fhir/Patient/x")).headers["allow"] == "GET, PUT, HEAD"
        # Either would let a read pass the harness without naming its patient.
        lenient = await http.get("/fhir/Patient?colour=red", headers={"Prefer": "handling=lenient"})
        assert lenient.status_code == (await http.get("/fhir/Patient?_elements=gender")).status_code == 400
        for accept, given in {
            "text/json": "text/json",
            "application/fhir+xml, application/json": "application/json",
            "application/fhir+json;q=0.5, application/json": "application/json",
            "application/json, application/fhir+json": "application/fhir+json",
            "*/*": "application/fhir+json",
        }.items():
            answer = await http.get("/fhir/Patient?_count=0", headers={"Accept": accept})
            assert answer.headers["content-type"] == f"{given}; charset=utf-8"
