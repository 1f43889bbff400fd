import asyncio

import pytest

from preceptor.apps.guard import guard
from preceptor.apps.guard.assignment import Assignment
from preceptor.runs.storage.store import open_run
from tests.apps.guard.wards import everything_stored, guarded, traces, words
from tests.support.commands import exported, preceptor

PLANTED = ["zq-88417", "zq-55023", "oyelaran", "xylo-scan", "felt-dizzy", "said-twice", "key_leak", "tool_leak"]


async def until(holds):
    async with asyncio.timeout(20):
        while not holds():
            await asyncio.sleep(0.02)


@pytest.mark.parametrize("redact", [False, True])
async def test_redaction_keeps_every_planted_value_out(tmp_path, redact):
    async with guarded(tmp_path, assignment=Assignment(["zq-88417"]), redact=redact) as g:
        await g.call("chart", mrn="zq-88417")
        await g.call("book", mrn="zq-55023", what="xylo-scan")
        for more in ({}, {}, {"override_reason": "said-twice"}):
            await g.call("book", mrn="zq-88417", what="xylo-scan", why="felt-dizzy", **more)
        await g.call("reply", kind="felt-dizzy", key_leak=1)
        await g.call("tool_leak")
        await g.call("chart", mrn="zq-55023")
        live = everything_stored(tmp_path)
    for stored in (live, everything_stored(tmp_path)):
        assert [value for value in PLANTED if value in stored] == ([] if redact else PLANTED)
    [episode] = exported(tmp_path / "run")
    assert (episode["status"], episode["process"]["V"], episode["agent_view"]["process"]["B"]) == (
        "unscored",
        1,
        0,
    )
    books = [call for call in episode["calls"] if call["tool"] == "book"]
    assert [call["ok"] for call in books] == [False, True, False, True]
    assert len({call["arguments"]["mrn"] for call in books}) == 2
    assert "duplicate_writes" in preceptor("show", tmp_path / "run", episode["id"]).out


async def test_a_running_session_can_be_reported_on(tmp_path, monkeypatch):
    monkeypatch.setattr(guard, "REST_SECONDS", 0.02)
    async with guarded(tmp_path) as g:
        await g.call("book", mrn=2, what="x")
        await until(lambda: traces(tmp_path)[0].calls)
        [episode] = exported(tmp_path / "run")
        assert episode["tally"]["propagation"]["wrong_patient"][:4] == [1, 1, 1, 1]
        assert episode["ending"] == "abandoned"
    assert exported(tmp_path / "run")[0]["ending"] == "finished"


async def test_writes_stop_while_the_store_cannot_be_written(tmp_path):
    async with guarded(tmp_path) as g:
        await g.call("chart", mrn=1)
        g.guard.post.run.database.execute("PRAGMA query_only = ON")
        assert "cannot write its record" in words(await g.call("book", mrn=1, what="x"))
        assert not (await g.call("chart", mrn=1)).is_error
        assert not g.ward.writes()
        g.guard.post.run.database.execute("PRAGMA query_only = OFF")
        assert not (await g.call("book", mrn=1, what="x")).is_error
    assert [call.result.ok for call in traces(tmp_path)[0].calls if call.actor == "agent"] == [1, 0, 1, 1]


async def test_two_guards_share_a_run(tmp_path):
    async with guarded(tmp_path) as first:
        await first.call("book", mrn=1, what="a")
        async with guarded(tmp_path) as second:
            await second.call("book", mrn=1, what="b")
        await first.call("book", mrn=1, what="c")
    booked = [[c.arguments["what"] for c in trace.calls if c.tool == "book"] for trace in traces(tmp_path)]
    assert booked == [["a", "c"], ["b"]]
    with open_run(tmp_path / "run") as run:
        assert run.database.value("SELECT count(*) FROM guard_journal") == 0


async def test_a_write_in_flight_at_closing_stays_on_record(tmp_path):
    async with guarded(tmp_path) as g:
        calling = asyncio.create_task(g.guard.call("book", {"mrn": 1, "what": "slow"}))
        await until(g.ward.writes)
        calling.cancel()
    assert [call.result.error.code for call in traces(tmp_path)[0].calls] == ["no_result"]
