"""Runs against a stand-in provider: interruptions, rate limits, judges, money and secrets."""

import signal
import sqlite3
import threading
from contextlib import closing
from itertools import count

import pytest
import zstandard

from preceptor.core.events import ContextEdit
from preceptor.runs.storage.store import open_run
from tests.support.commands import MET, UNMET, exported, preceptor, spawn, write
from tests.support.model_server import Error, ModelServer, calls

RUN = ("run", "ankle.yaml", "--out", "r", "--agent", "openai/m")
JUDGED = ("run", "judged.yaml", "--out", "r", "--agent", "reference")
LIMITED = Error(429, "Slow down.", {"retry-after": "0"})
A_CENT = ("--price", "openai/m=100,0")
"""The stand-in counts 100 input tokens for each request."""


def two_turns(request):
    return "All done." if request.turn else calls(("searchPatients", {"sex": "F"}))


@pytest.mark.parametrize(("stop", "code"), [(signal.SIGKILL, -9), (signal.SIGINT, 130)])
def test_a_stopped_run_keeps_what_finished_and_resumes_without_duplicates(here, stop, code):
    asked, stuck, released = count(1), threading.Event(), threading.Event()

    def answer(request):
        if next(asked) == 6:
            stuck.set()
            released.wait(60)
        return two_turns(request)

    command = (*RUN, "--trials", 3, "--harness", "native", "--harness", "mine.yaml", "--concurrency", 1)
    write(here / "mine.yaml", "extends: native")
    with ModelServer(answer) as server:
        process = spawn(*command, env=server.env)
        assert stuck.wait(60)
        process.send_signal(stop)
        assert "Traceback" not in process.communicate()[1]
        assert process.returncode == code
        released.set()
        kept = exported("r")
        assert [(row["harness"], row["trial"]) for row in kept] == [("mine", 1), ("native", 1)]
        preceptor(*command, env=server.env)
    rows = exported("r", "--all-attempts")
    assert len({(row["harness"], row["trial"]) for row in rows}) == len(rows) == 6
    assert all(row in rows for row in kept)
    assert len(server.requests) == 6 + 4 * 2
    assert [path.name for path in (here / "r").iterdir()] == ["run.sqlite"]


def test_rate_limits_are_unscored_shown_as_coverage_and_counted_once_after_resume(here):
    write(here / "study.yaml", "models: {openai/m: {model: openai/m, retries: 0}}")
    command = (*RUN, "--config", "study.yaml", "--trials", 10, "--concurrency", 1, "--json")
    with ModelServer(["Done.", *[LIMITED] * 9, *["Done."] * 9]) as server:
        (arm,) = preceptor(*command, env=server.env).json["arms"]
        assert (arm["episodes"], arm["scored"]) == (10, 1)
        assert [(row["status"], row["passed"]) for row in exported("r")[1:]] == [("unscored", None)] * 9
        (arm,) = preceptor(*command, env=server.env).json["arms"]
    assert (arm["episodes"], arm["scored"]) == (10, 10)
    assert [row["attempt"] for row in exported("r")] == [1] + [2] * 9
    assert len(exported("r", "--all-attempts")) == 19


def test_nothing_scored_exits_with_1(here):
    with ModelServer(lambda _: Error(400)) as server:
        preceptor(*RUN, env=server.env, code=1)


def test_a_model_is_checked_before_the_run(here):
    with ModelServer(models=["other"]) as server:
        assert "does not exist" in preceptor(*RUN, env=server.env, code=2).err
    assert not (here / "r").exists()


def test_a_missing_or_failed_judge_is_mended_without_running_again(here):
    assert "none is given" in preceptor(*JUDGED, code=1).err
    with ModelServer([Error(400), MET]) as server:
        preceptor(*JUDGED, "--judge", "openai/j", env=server.env, code=1)
        preceptor(*JUDGED, "--judge", "openai/j", env=server.env)
        preceptor(*JUDGED, "--judge", "openai/j", env=server.env)
        assert "regrade --judge" in preceptor(*JUDGED, "--judge", "openai/k", env=server.env, code=2).err
    assert len(server.requests) == 2
    with open_run("r") as run:
        (record,) = run.records(all_attempts=True)
        assert [grade.system.passed for grade in run.grades(record)] == [None, None, True]


def test_each_model_has_its_settings_and_judge_and_no_secret_is_stored(here):
    secrets = {"MY_KEY": "key-9d1f-secret"}
    answers = {"gpt-a": "Done.", "b": Error(400, "Bad key-9d1f-secret"), "gpt-j": UNMET}
    with ModelServer(lambda request: answers[request.model]) as server:
        address = server.address("openai").replace("//", "//user:pw-77c2-secret@")
        shared = {"base_url": address, "api_key_env": "MY_KEY"}
        models = {
            "warm": {"model": "openai/gpt-a", "temperature": 1, "judge": "own", **shared},
            "broken": {"model": "openai/b", **shared},
            "own": {"model": "openai/gpt-j", **shared},
        }
        study = {"suites": "judged.yaml", "out": "r", "agents": ["warm", "broken"], "models": models}
        done = preceptor("run", "--config", write(here / "s.yaml", study), env=secrets)
        assert "same vendor as warm" in done.err
        models["warm"]["temperature"] = 0.5
        refusal = preceptor("run", "--config", write(here / "s.yaml", study), env=secrets, code=2).err
        assert "temperature was 1.0 and is now 0.5" in refusal
    asked = {(request.model, request.body.get("temperature")) for request in server.requests}
    assert asked == {("gpt-a", 1), ("b", None), ("gpt-j", None)}

    with closing(sqlite3.connect("r/run.sqlite")) as database:
        packed = database.execute("SELECT data FROM blobs UNION ALL SELECT record FROM episodes").fetchall()
    stored = b"".join(zstandard.decompress(data) for (data,) in packed) + (here / "r/run.sqlite").read_bytes()
    with open_run("r") as run:
        stored += repr([run.trace(record.id) for record in run.records()]).encode()
    assert b"Bad ***" in stored
    assert not any(secret in stored + done.out.encode() for secret in (b"9d1f-secret", b"77c2-secret"))


def test_max_cost_stops_and_a_higher_one_resumes(here):
    command = (*RUN, "--trials", 4, "--concurrency", 1)
    with ModelServer(two_turns) as server:
        assert "--price openai/m=" in preceptor(*command, "--max-cost", 1, env=server.env, code=2).err
        for _ in range(2):
            assert "Stopped early" in preceptor(*command, *A_CENT, "--max-cost", 0.045, env=server.env).err
            assert len(server.requests) == 5
        assert [row["status"] for row in exported("r")] == ["scored", "scored", "unscored"]
        assert "$0.09" in preceptor(*command, *A_CENT, "--max-cost", 1, env=server.env).err
    assert [row["status"] for row in exported("r")] == ["scored"] * 4


def test_max_cost_counts_the_judge(here):
    command = (*JUDGED, "--variants", 4, "--concurrency", 1, "--judge", "openai/m", *A_CENT)
    with ModelServer(lambda _: UNMET) as server:
        preceptor(*command, "--max-cost", 0.015, env=server.env)
    assert [row["tally"]["judge_cost"] for row in exported("r")] == [pytest.approx(0.01)] * 2


def test_an_estimate_keeps_its_pilot_and_foretells_the_rest(here):
    command = (*RUN, "--trials", 5, *A_CENT)
    with ModelServer(two_turns) as server:
        estimate = preceptor(*command, "--estimate", "--json", env=server.env).json
        assert (estimate["spent"], estimate["cost"]) == pytest.approx((0.02, 0.08))
        assert "cost $0.0800" in preceptor(*command, "--estimate", env=server.env).out
        preceptor(*command, env=server.env)
    assert len(server.requests) == 10


def test_a_model_run_replays_without_the_model(here):
    broken = calls(("searchPatients", '{"query": "ank'), ("finish", {"status": "odd"}), ("nothing", {}))
    write(here / "short.yaml", "{extends: medical, context: {policy: summarise, keep: 1, slack: 0}}")
    turns = [broken, *(calls(("searchEncounters", {"limit": n})) for n in (30, 31, 32, 33)), "Done."]
    with ModelServer(turns * 2) as server:
        harnesses = "--harness", "native", "--harness", "short.yaml"
        preceptor(*RUN, *harnesses, "--concurrency", 1, "--fault", "all=0.1", env=server.env)
    with open_run("r") as run:
        assert any(isinstance(event, ContextEdit) for event in run.trace(run.records()[1].id).events)
    assert "2 of 2 episodes replayed exactly" in preceptor("replay", "r").out
