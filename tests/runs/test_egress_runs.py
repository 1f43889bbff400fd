"""A profile's allow-list in whole episodes, against loopback servers of the test's own."""

import asyncio
import shlex
import sys
from dataclasses import replace
from pathlib import Path

import httpx2
import msgspec
import pytest

from preceptor import Result, outbound, tool
from preceptor.agents.scrubbing import Scrubber
from preceptor.core.egress import MOST_RECORDED, is_refusal
from preceptor.core.trace import Header
from preceptor.episode.door import Episode
from preceptor.harness.profile import load_profile
from preceptor.repair.vocabulary import remedy
from preceptor.runs.replay import drive, first_difference
from preceptor.runs.storage.store import open_run
from tests.support.commands import exported, preceptor, write
from tests.support.hapi import hapi
from tests.support.paths import EXAMPLES
from tests.support.scenarios import SEARCH
from tests.support.sites import site, two_sites
from tests.support.tiny_ward import STAGE, Words

pytestmark = pytest.mark.usefixtures("here")
EXAMPLE = EXAMPLES / "agents" / "command_agent.py"
PYTHON = f"cmd:{shlex.quote(sys.executable)}"
AGENT = """
import json, os, sys, urllib.error, urllib.request
allowed, other = sys.argv[1:]
def get(url, *more):
    try:
        return urllib.request.urlopen(urllib.request.Request(url, *more), timeout=20).status
    except urllib.error.HTTPError as error:
        return error.code
def call(name, **arguments):
    body = {"jsonrpc": "2.0", "id": 1, "method": "tools/call", "params": {"name": name, "arguments": arguments}}
    headers = {"Authorization": "Bearer " + os.environ["PRECEPTOR_TOKEN"], "Accept": "application/json"}
    headers["Content-Type"] = "application/json"
    return get(os.environ["PRECEPTOR_MCP_URL"], json.dumps(body).encode(), headers)
visit = json.load(open(os.environ["PRECEPTOR_BRIEF"]))["subjects"][0]["ids"]["encounter_id"]
seen = [get(allowed), get(other + "/hush?hush"), get(other), call("getEncounterDetails", encounter_id=visit)]
seen += [get(allowed + "/away"), call("finish", answer="Done.", status="blocked"), get(other)]
json.dump({"seen": seen, "proxy": os.environ["HTTPS_PROXY"]}, open("seen.json", "w"))
"""
CHART = """\
format: 1
id: test/orders
env: chart
category: dose_adjustment
brief: {patient: p1, text: List her orders.}
world:
  patients: {p1: {age: 60, sex: F}}
key:
  criteria:
    - {id: looks, says: Looks., must: {read: medications}}
  solution:
    - {tool: fhir_medication_request_search_orders, arguments: {patient: $p1.id}}
    - {tool: finish, arguments: {answer: None.}}
"""


@pytest.fixture
def sites():
    with two_sites() as both:
        yield both


def harness(*allow, **more):
    return write(Path("fenced.yaml"), {"egress": {"allow": allow}, **more})


def traces(out="r"):
    with open_run(out) as run:
        return {record.harness: run.trace(record.id) for record in run.records()}


def refusals(trace):
    return [(event.step, *event.about) for event in trace.events if is_refusal(event)]


@pytest.mark.parametrize("base", ["native", "medical"])
def test_a_program_reaches_its_episode_and_its_list_and_nothing_else(sites, base):
    allowed, other = sites
    write(Path("mine.py"), AGENT)
    options = "--agent", f"{PYTHON} mine.py {allowed.url} {other.url}", "--harness"
    profile = harness(allowed.where, extends=base, budgets={"send_backs": 0})
    preceptor("run", "ankle.yaml", "--out", "r", *options, profile, env={"NO_PROXY": "*"})
    assert msgspec.json.decode(Path("seen.json").read_text())["seen"] == [200, 403, 403, 200, 403, 200, 403]
    trace = traces()["fenced"]
    assert refusals(trace) == [(0, other.where), (1, other.where), (2, other.where)]
    assert {(e.actor, e.ruling, remedy(e.part)[0]) for e in trace.events if is_refusal(e)} == {
        ("harness", "block", "execution")
    }
    assert b"hush" not in msgspec.json.encode(trace.events)
    assert preceptor("replay", "r", "--json").json["identical"] == 1
    assert f"egress (block): Blocked by the egress policy: {other.where}" in " ".join(
        preceptor("show", "r", exported("r")[0]["id"]).out.split()
    )
    for command in (("report",), ("diagnose",), ("export", "--format", "otel"), ("export", "--format", "atif")):
        preceptor(*command, "r")


def test_an_mcp_client_works_when_nothing_else_is_allowed():
    agent = f"{PYTHON} {shlex.quote(str(EXAMPLE))}"
    preceptor("run", "ankle.yaml", "--out", "r", "--agent", agent, "--harness", harness())
    trace = traces()["fenced"]
    assert (trace.ending.reason, trace.ending.step > 1, refusals(trace)) == ("finished", True, [])


def test_the_credential_stays_out_of_the_trace():
    write(Path("mine.py"), "import os; print(os.environ['http_proxy'])")
    preceptor("run", "ankle.yaml", "--out", "r", "--agent", f"{PYTHON} mine.py", "--harness", harness())
    assert b"http://preceptor:[hidden]@127.0.0.1:" in msgspec.json.encode(traces()["fenced"].events)


def test_a_secret_in_a_name_is_hidden_in_any_case(monkeypatch):
    monkeypatch.setenv("SOME_KEY", "Hush-Hush-1")
    assert Scrubber().in_host("hush-hush-1.example.org:80") == "[hidden].example.org:80"


@tool("fetch", effect="read")
async def fetch(ward, arguments: Words):
    """Read a page."""
    async with outbound() as proxy, httpx2.AsyncClient(proxy=proxy, trust_env=False) as client:
        response = await client.get(arguments.text, follow_redirects=True)
    return Result(response.json()["path"])


def episode(profile):
    return Episode(replace(STAGE, tools={"fetch": fetch}), profile=load_profile(profile))


async def replays(first, profile):
    await first.close()
    events, again = first.trace(Header()).events, episode(profile)
    await drive(again, events)
    return first_difference(events, again.trace(Header()).events) is None


async def test_a_users_tool_is_held_to_the_list_of_its_own_episode(sites):
    allowed, other = sites
    fenced = episode(profile := harness(allowed.where))
    assert (await fenced.call("fetch", {"text": f"{allowed.url}/page"})).data == "/page"
    for url in (f"{other.url}/hush", f"https://{other.where}/", f"{allowed.url}/away"):
        error = (await fenced.call("fetch", {"text": url})).error
        assert (error.code, error.caused_by, other.where in error.message) == ("egress_denied", "harness", True)
    assert refusals(fenced.trace(Header())) == [(step, other.where) for step in (2, 3, 4)]
    assert await replays(fenced, profile)

    both = episode("native"), episode(harness())
    results = await asyncio.gather(*(each.call("fetch", {"text": allowed.url}) for each in both))
    assert [result.ok for result in results] == [True, False]


async def test_a_refusal_in_the_middle_of_a_call_replays(sites):
    fenced = episode(profile := harness(sites[0].where))
    calling = asyncio.create_task(fenced.call("fetch", {"text": sites[0].url}))
    await asyncio.sleep(0)
    assert fenced.step == 1 and not calling.done()
    fenced.record_refusal(sites[1].where)
    await calling
    assert refusals(fenced.trace(Header())) == [(1, sites[1].where)]
    assert await replays(fenced, profile)


async def test_a_flood_of_refusals_is_cut_short_and_says_so():
    fenced = episode(profile := harness())
    for number in range(MOST_RECORDED + 5):
        fenced.record_refusal(f"n{number}.example.org:80")
    decisions = fenced.trace(Header()).decisions
    assert (len(decisions), "not recorded" in decisions[-1].message) == (MOST_RECORDED, True)
    assert await replays(fenced, profile)


def search(url, *profiles):
    pytest.importorskip("rapidocr")
    options = [word for profile in profiles for word in ("--harness", profile)]
    task = write(Path("search.yaml"), SEARCH)
    env = {"PRECEPTOR_CACHE": str(Path("cache").absolute())}
    preceptor("run", task, "--out", "r", "--agent", "reference", "--search-url", url, *options, env=env)
    assert preceptor("replay", "r", "--json", env=env).json["identical"] == len(profiles)
    return traces()


def test_a_search_service_that_no_arm_allows_is_never_contacted(sites):
    trace = search(f"{sites[1].url}/search?token=hush", harness(sites[0].where))["fenced"]
    assert (refusals(trace), trace.ending.reason) == ([(1, sites[1].where)], "finished")


def test_one_arms_search_result_is_not_given_to_an_arm_that_forbids_it():
    with site() as service:
        search(service.url, write(Path("open.yaml"), {"egress": {"allow": service.where}}), harness())
    results = {row["harness"]: row["calls"][0]["ok"] for row in exported("r")}
    assert results == {"open": True, "fenced": False}


def test_a_fhir_server_must_be_on_the_list_before_anything_is_sent(sites):
    run = "run", write(Path("chart.yaml"), CHART), "--agent", "reference", "--fhir-url"
    done = preceptor(*run, f"{sites[1].url}/fhir", "--out", "no", "--harness", harness(sites[0].where), code=2)
    assert sites[1].where in done.err and "egress.allow" in done.err
    with hapi() as server:
        preceptor(*run, server.url, "--out", "r", "--harness", harness(server.url.split("/")[2]))
    assert exported("r")[0]["calls"][0]["ok"]


def test_the_key_is_checked_inherited_and_hashed_only_where_it_is_given():
    done = preceptor("run", "ankle.yaml", "--out", "r", "--harness", harness("a.org", "https://b.org"), code=2)
    assert "fenced.yaml:1" in done.err and "host:port" in done.err
    native, closed = load_profile("native"), load_profile(harness())
    assert "egress" not in load_profile("generic").model_dump(exclude_defaults=True)
    assert len({native.hash, closed.hash, load_profile(harness("a.org")).hash}) == 3
    assert load_profile(write(Path("child.yaml"), {"extends": "fenced.yaml"})).egress.allow == ("a.org",)
    off = write(Path("off.yaml"), {"extends": "fenced.yaml", "egress": None})
    assert load_profile(off).hash == native.hash
