"""`run --workers`, with real processes."""

import signal
import subprocess
import sys
import threading
from pathlib import Path

import pytest

import preceptor as api
from preceptor.core.errors import InputError
from tests.support.commands import MET, exported, preceptor, spawn, write
from tests.support.model_server import ModelServer, calls
from tests.support.spreading import (
    GATED,
    GATED_RUN,
    attempts,
    contents,
    gone,
    held_up,
    own_harness_run,
    until,
    used_own_harness,
)

TWO = ("--workers", 2)
ALL_ONCE = [(trial, 1, "finished") for trial in range(1, 9)]


def finished(process, code=0):
    error = process.communicate()[1]
    assert process.returncode == code and "Traceback" not in error, error
    return error


@pytest.fixture
def gated(here):
    write(here / "gated.py", GATED)
    process = spawn(*GATED_RUN, *TWO)
    yield process
    process.kill()
    process.communicate()


def test_workers_store_the_same_run_as_one_process(here):
    command = ("run", "ed", "chart", "ankle.yaml", "--limit", 2, "--trials", 3, "--variants", 2, "--seed", 5)
    command += ("--agent", "sim", "--agent", "reference", "--harness", "native", "--harness", "medical")
    preceptor(*command, "--out", "alone")
    finished(spawn(*command, "--out", "spread", *TWO))
    assert len(contents("spread")) >= 100
    assert contents("spread") == contents("alone")


def test_a_users_plug_in_and_a_notebook_give_the_same_run(here):
    command = own_harness_run(here)
    preceptor(*command, "--out", "alone")
    finished(spawn(*command, "--out", "spread", *TWO))
    assert used_own_harness("spread")
    assert contents("spread") == contents("alone")


def test_a_killed_worker_is_replaced_and_its_episode_is_run_once(gated):
    first, _ = held_up(2)
    first.kill()
    workers = held_up(3)
    Path("go").touch()
    assert "killed by signal 9" in finished(gated)
    assert attempts("r") == ALL_ONCE
    assert len(list(Path("begun").iterdir())) == 9
    assert all(map(gone, workers))


@pytest.mark.parametrize(("stop", "code"), [(signal.SIGKILL, -9), (signal.SIGINT, 130)])
def test_a_stopped_driver_keeps_what_finished_and_leaves_no_worker(gated, stop, code):
    workers = held_up(2)
    done = len(list(Path("begun").iterdir())) - 2
    assert len(attempts("r")) == done >= 3
    gated.send_signal(stop)
    finished(gated, code)
    until(lambda: all(map(gone, workers)))
    Path("go").touch()
    preceptor(*GATED_RUN)
    assert attempts("r") == ALL_ONCE
    assert len(list(Path("begun").iterdir())) == 10


def test_an_episode_that_kills_every_worker_is_unscored_and_the_rest_go_on(here):
    write(here / "fatal.py", "import os\nasync def agent(session):\n    os._exit(3)")
    agents = ("--agent", "fatal.py:agent", "--agent", "reference")
    finished(spawn("run", "ankle.yaml", "--out", "r", *agents, *TWO))
    rows = exported("r", "--all-attempts")
    assert {row["agent"]: row["status"] for row in rows} == {
        "fatal.py:agent": "unscored",
        "reference": "scored",
    }
    assert len(rows) == 2


def test_the_cost_limit_covers_all_workers_and_the_judge(here):
    def answer(request):
        if not request.has_tools:
            return MET
        return "A sprained ankle. Ibuprofen given." if request.turn else calls(("searchPatients", {"sex": "F"}))

    command = ("run", "judged.yaml", "--out", "r", "--agent", "openai/m", "--judge", "openai/m", *TWO)
    command += ("--trials", 200, "--concurrency", 1, "--price", "openai/m=100,0", "--max-cost", 0.095)
    with ModelServer(answer) as server:
        error = finished(spawn(*command, env=server.env))
    # A request costs a cent. Each worker may begin an episode's two before it hears of the limit.
    assert 10 <= len(server.requests) <= 10 + 2 * 2 + 1
    assert "cost limit" in error
    assert f"${len(server.requests) / 100:.4f}" in error
    assert any(row["status"] == "scored" for row in exported("r"))
    assert 1 <= sum(not request.has_tools for request in server.requests) <= 2


def test_a_script_without_a_main_guard_may_hand_over_its_own_function(here):
    """With a thread running, as in a notebook, workers are not forked."""
    script = """\
import os, threading, time, preceptor
threading.Thread(target=time.sleep, args=(600,), daemon=True).start()
print("the script began")
WORDS = "From process"
async def mine(session):
    return f"{WORDS} {os.getpid()}"
run = preceptor.run("ankle.yaml", out="r", agents=[mine], trials=2, workers=2)
answers = {run.trace(record.id).finish.answer for record in run.records()}
assert all(each.startswith(WORDS) for each in answers) and f"{WORDS} {os.getpid()}" not in answers
print(len(run.records()))
"""
    done = subprocess.run([sys.executable, write(here / "mine.py", script)], capture_output=True, text=True)
    assert done.stdout == "the script began\n2\n", done.stderr


async def test_a_function_that_cannot_be_sent_is_refused(here):
    lock = threading.Lock()

    async def locked(session):
        with lock:
            return "Done."

    with pytest.raises(InputError, match="'locked' cannot be sent to a worker"):
        api.run("ankle.yaml", out="r", agents=[locked], workers=2)
    assert not Path("r").exists()


@pytest.mark.parametrize(
    ("arguments", "words"),
    [
        (("ankle.yaml", "--workers", 0), "greater than 0"),
        (("ankle.yaml", *TWO, "--cluster", "tcp://127.0.0.1:1"), "not both"),
        (("ankle.yaml", *TWO, "--harness", "asks.yaml"), "approval at the terminal"),
        (("chart", "--limit", 1, *TWO, "--fhir-url", "http://127.0.0.1:1/fhir"), "one episode at a time"),
    ],
)
def test_what_cannot_be_spread_is_refused_before_anything_is_made(here, arguments, words):
    write(here / "asks.yaml", "extends: medical\napprover: {by: terminal}")
    assert words in preceptor("run", *arguments, "--out", "r", code=2).err
    assert not Path("r").exists()
