"""A user's own agent as an async function."""

import asyncio
import sys
from functools import partial
from pathlib import Path

import httpx2
import msgspec
import pytest
from mcp import Client
from mcp.client.streamable_http import streamable_http_client

import preceptor as api
from preceptor.agents import attending
from preceptor.episode.door import Episode
from tests.support.commands import TREAT, exported, preceptor, write
from tests.support.model_server import ModelServer, calls
from tests.support.paths import EXAMPLES

EXAMPLE = EXAMPLES / "agents" / "function_agent.py"
RUN = ("run", "ankle.yaml", "--out", "r")
IDLE = "async def agent(session):\n    return 'Nothing.'\n"

pytestmark = pytest.mark.usefixtures("here")


def visit(session):
    return {"encounter_id": session.brief.subjects[0].ids["encounter_id"]}


async def treats(session):
    await session.call("getEncounterDetails", visit(session))
    await session.call("createClinicalOrder", TREAT["arguments"] | visit(session))
    return "Ibuprofen given."


def ran(agent, **settings):
    with api.run("ankle.yaml", out="r", agents=agent, **settings) as run:
        record = run.records()[0]
        return record, run.trace(record.id)


async def test_a_function_runs_inside_a_running_loop_and_its_string_finishes():
    record, trace = ran(treats)
    assert (record.agent, record.grade.system.passed, record.privileged) == ("treats", True, False)
    assert trace.finish.answer == "Ibuprofen given."


def test_it_gets_what_a_script_gets():
    api.run("ankle.yaml", out="r", agents=[treats, "script:good.json"], harnesses="medical").close()
    mine, scripted = exported("r")
    assert mine["calls"] == scripted["calls"] and mine["reward"] == scripted["reward"] == 1


def test_it_sees_no_task_key_or_receipt_and_cannot_change_the_record():
    seen = []

    async def meddles(session):
        result = await session.call("getEncounterDetails", visit(session))
        seen.extend([session.brief, session.tools, session.budget, result.receipt])
        assert not result.receipt.evidence
        result.data.clear()
        session.tools[0].parameters.clear()
        return "Done."

    record, trace = ran(meddles)
    assert record.ending == "finished"
    assert "sore-ankle" not in repr(seen) and "Gives ibuprofen" not in repr(seen)
    assert trace.calls[0].result.data and trace.tools[0].parameters


async def raises(error, session):
    raise error


async def returns(value, session):
    return value


async def sends(tool, arguments, session):
    await session.call(tool, arguments)


@pytest.mark.parametrize(
    ("agent", "ending", "detail"),
    [
        (partial(raises, KeyError("dose")), "agent_error", "KeyError: 'dose'"),
        (partial(raises, SystemExit(3)), "agent_error", "SystemExit: 3"),
        (partial(raises, asyncio.CancelledError()), "agent_error", "CancelledError"),
        (partial(raises, api.ProviderError("429")), "provider_error", "429"),
        (partial(raises, ExceptionGroup("", [api.ProviderError("429")])), "provider_error", "429"),
        (partial(returns, {"answer": "x"}), "agent_error", "returned a dict"),
        (partial(returns, None), "abandoned", "without finishing"),
        (partial(sends, None, {}), "agent_error", "TypeError"),
        (partial(sends, "wait", {(1, 2): 3}), "agent_error", "TypeError"),
    ],
)
def test_each_way_of_leaving_has_its_ending(agent, ending, detail):
    record, trace = ran(agent)
    assert (record.ending, record.grade.scored) == (ending, ending != "provider_error")
    assert detail in trace.ending.detail


def test_a_fault_of_ours_is_unscored_even_if_the_agent_carries_on(monkeypatch):
    monkeypatch.setattr(Episode, "_act", lambda *_: 1 / 0)
    record, _ = ran(treats)
    assert (record.ending, record.grade.scored) == ("internal_error", False)


def test_the_time_limit_holds_against_an_agent_that_swallows_it():
    async def sleeps(session):
        try:
            await asyncio.sleep(600)
        except asyncio.CancelledError:
            return "Done."

    record, trace = ran(sleeps, budget={"time": "1s"})
    assert (record.ending, record.grade.scored, trace.finish) == ("budget", True, None)


@pytest.mark.parametrize("limit", ["SECONDS_AFTER_ENDING", "DEFAULT_SECONDS"])
def test_an_agent_that_never_returns_is_stopped(monkeypatch, limit):
    monkeypatch.setattr(attending, limit, 0.1)

    async def goes_on(session):
        while True:
            await (asyncio.sleep(600) if limit == "DEFAULT_SECONDS" else session.call("nothing"))

    assert ran(goes_on)[0].ending == "budget"


def test_usage_counts_even_after_the_finish_and_replays():
    async def reports(session):
        session.record("Looking.", input_tokens=100, output_tokens=10, cost=0.25, model="mine-1")
        await treats(session)
        while not session.over:
            await session.finish("Ibuprofen given.")
        session.record("Goodbye.", input_tokens=200, output_tokens=5, cost=0.5)

    record, trace = ran(reports, harnesses="medical")
    tally = record.tally
    assert (tally.turns, tally.input_tokens, tally.output_tokens, tally.cost) == (2, 300, 15, 0.75)
    assert [turn.reply.message.text for turn in trace.turns] == ["Looking.", "Goodbye."]
    assert preceptor("replay", "r", "--json").json["identical"] == 1
    assert "Looking." in preceptor("show", "r", record.id).out


def test_reported_turns_do_not_make_a_context_policy_look_applied():
    async def reports(session):
        session.record("Thinking.")
        return "Done."

    _, trace = ran(reports, harnesses=write(Path("short.yaml"), "context: {policy: truncate}"))
    assert [(decision.part, decision.outcome) for decision in trace.decisions] == [("context", "inactive")]


def test_reported_usage_spends_the_budget_and_the_cost_limit():
    async def talks(session):
        while not session.over:
            session.record("More.", cost=1)

    with pytest.warns(UserWarning, match="cost limit"):
        record, trace = ran(talks, budget={"turns": 2}, max_cost=2, trials=3, concurrency=1)
    assert (record.ending, record.tally.cost, len(exported("r"))) == ("budget", 3, 1)
    assert [turn.reply.message.text for turn in trace.turns] == ["More.", "More.", ""]


def test_a_cost_limit_is_not_taken_as_kept_by_an_agent_that_reports_nothing():
    with pytest.warns(UserWarning, match="cannot be kept"):
        record, _ = ran(treats, max_cost=5, trials=3, concurrency=1)
    assert (record.tally.cost, len(exported("r"))) == (None, 1)


def test_it_may_use_mcp_and_no_secret_enters_the_trace(monkeypatch):
    monkeypatch.setenv("MY_API_KEY", "made-up-key-123")
    tokens = []

    async def over_mcp(session):
        address, again = await asyncio.gather(session.address(), session.address())
        tokens.extend({address.token, again.token})
        async with (
            httpx2.AsyncClient(headers=address.headers, trust_env=False) as http,
            Client(streamable_http_client(address.mcp_url, http_client=http)) as client,
        ):
            await client.call_tool("getEncounterDetails", visit(session))
        session.record(f"I used {address.token}")
        raise RuntimeError(f"{address.headers} and {'made-up' + '-key-123'}")

    record, trace = ran(over_mcp)
    assert (record.ending, len(trace.calls), len(tokens)) == ("agent_error", 1, 1)
    stored = msgspec.json.encode(trace).decode()
    assert "Bearer [hidden]" in stored and tokens[0] not in stored and "made-up-key-123" not in stored


@pytest.mark.parametrize("name", ["agents/mine.py:agent", "agents.mine:agent"])
def test_the_command_line_loads_it_and_notices_an_edit(here, monkeypatch, name):
    monkeypatch.setattr(sys, "path", list(sys.path))
    write(here / "agents" / "mine.py", IDLE)
    preceptor(*RUN, "--agent", name)
    assert [(row["agent"], row["ending"]) for row in exported("r")] == [(name, "finished")]
    write(here / "agents" / "mine.py", IDLE + "PROMPT = 'new'\n")
    assert "has changed" in preceptor(*RUN, "--agent", name, code=2).err


@pytest.mark.parametrize(
    ("source", "words"),
    [
        ("def agent(session): ...", "not an async function"),
        ("agent = 3", "not an async function"),
        ("async def agent(session, model): ...", "one session"),
        ("async def agnet(session): ...", "Did you mean 'agnet'"),
        ("import missing_thing", "missing_thing"),
    ],
)
def test_a_bad_agent_is_refused_before_the_run(here, monkeypatch, source, words):
    monkeypatch.setattr(sys, "path", list(sys.path))
    write(here / "mine.py", source)
    assert words in " ".join(preceptor(*RUN, "--agent", "mine.py:agent", code=2).err.split())
    assert not (here / "r").exists()


def test_two_functions_may_not_share_a_name():
    with pytest.raises(api.InputError, match="Two different agents"):
        ran([partial(returns, "a"), partial(returns, "b")])


def test_the_example_runs_against_a_model_server(monkeypatch):
    monkeypatch.setattr(sys, "path", list(sys.path))
    with ModelServer([calls(("searchPatients", {"name": "a"})), "A sprain."]) as server:
        preceptor(*RUN, "--agent", f"{EXAMPLE}:agent", env=server.env | {"MODEL": "stand-in"})
    with api.open_run("r") as run:
        (record,) = run.records()
    assert (record.ending, record.tally.calls, record.tally.turns) == ("finished", 1, 2)
    assert record.tally.input_tokens and record.tally.cost is None
