"""A user's own agent as a program."""

import fcntl
import shlex
import signal
import sys
import time
from pathlib import Path

import msgspec
import pytest

from preceptor.runs.storage.store import open_run
from tests.support.commands import TREAT, exported, preceptor, spawn, write
from tests.support.paths import EXAMPLES

EXAMPLE = EXAMPLES / "agents" / "command_agent.py"
RUN = ("run", "ankle.yaml", "--out", "r")
PYTHON = f"cmd:{shlex.quote(sys.executable)}"
PRELUDE = """
import fcntl, json, os, signal, sys, time, urllib.request
server = json.load(open(os.environ["PRECEPTOR_MCP_CONFIG"]))["mcpServers"]["preceptor"]
visit = {"encounter_id": json.load(open(os.environ["PRECEPTOR_BRIEF"]))["subjects"][0]["ids"]["encounter_id"]}
def call(name, arguments):
    body = {"jsonrpc": "2.0", "id": 1, "method": "tools/call", "params": {"name": name, "arguments": arguments}}
    headers = server["headers"] | {"Content-Type": "application/json", "Accept": "application/json"}
    urllib.request.urlopen(urllib.request.Request(server["url"], json.dumps(body).encode(), headers)).read()
def report(line):
    with open(os.environ["PRECEPTOR_TURNS"], "a") as turns:
        turns.write(line)
"""
# The lock is held for as long as the program or its child lives.
LINGERS = """
lock = open("lock", "w")
fcntl.flock(lock, fcntl.LOCK_EX)
signal.signal(signal.SIGTERM, signal.SIG_IGN)
if not os.fork():
    time.sleep(60)
    os._exit(0)
open("started", "w").close()
"""

pytestmark = pytest.mark.usefixtures("here")


def program(body, arguments=""):
    write(Path("mine.py"), PRELUDE + body)
    return "--agent", f"{PYTHON} mine.py {arguments}".strip()


def ran(*options, **more):
    preceptor(*RUN, *options, **more)
    with open_run("r") as run:
        (record,) = run.records()
        return record, run.trace(record.id)


def soon(condition):
    deadline = time.monotonic() + 40
    while not condition():
        assert time.monotonic() < deadline
        time.sleep(0.02)


def all_gone():
    with Path("lock").open() as lock:
        try:
            fcntl.flock(lock, fcntl.LOCK_EX | fcntl.LOCK_NB)
        except BlockingIOError:
            return False
    return True


def test_a_program_treats_the_patient_and_hands_back_its_turns():
    body = f"""
report('{{"text": "Looking.", "input_tokens": 100, "cost": 0.25}}\\n')
call("getEncounterDetails", visit)
report('{{"text": "Treating.", "output_tokens": 7, "cost": 0.25}}\\n')
call("createClinicalOrder", {TREAT["arguments"]!r} | visit)
call("finish", {{"answer": "Ibuprofen given."}})
report('{{"input_tokens": 50, "cost": 0.5}}')
"""
    record, trace = ran(*program(body))
    assert (record.grade.system.passed, record.tally.input_tokens, record.tally.cost) == (True, 150, 1)
    assert [(t.step, t.reply.message.text) for t in trace.turns] == [(0, "Looking."), (1, "Treating."), (3, "")]
    assert preceptor("replay", "r", "--json").json["identical"] == 1


def test_the_brief_is_its_input_its_output_is_the_answer_and_no_shell_is_used(here):
    body = """
assert sys.argv[-2:] == [server["url"], os.environ["PRECEPTOR_MCP_CONFIG"]]
print(sys.argv[1:-2], sys.stdin.read().splitlines()[-1])
"""
    _, trace = ran(*program(body, "'a b' $HOME > made {mcp_url} {mcp_config}"))
    assert trace.finish.answer == f"['a b', '$HOME', '>', 'made'] {trace.brief.text.splitlines()[-1]}"
    assert not (here / "made").exists()


@pytest.mark.parametrize(
    ("body", "ending", "detail"),
    [
        ("sys.exit(75)", "provider_error", "exited with 75"),
        ("os.kill(os.getpid(), 9)", "agent_error", "signal 9"),
        ("sys.stderr.write('No model.')", "abandoned", "No model."),
    ],
)
def test_each_way_of_leaving_has_its_ending(body, ending, detail):
    scored = ending != "provider_error"
    record, trace = ran(*program(body), code=0 if scored else 1)
    assert (record.ending, record.grade.scored) == (ending, scored) and detail in trace.ending.detail


def test_a_crash_keeps_the_end_of_stderr_without_secrets(here):
    body = """
open("token", "w").write(os.environ["PRECEPTOR_TOKEN"])
sys.stderr.write("noise\\n" * 100_000)
raise RuntimeError(f"{server['headers']} {os.environ['MY_API_KEY']}")
"""
    record, trace = ran(*program(body), env={"MY_API_KEY": "made-up-key-123"})
    assert (record.ending, record.grade.scored) == ("agent_error", True)
    assert trace.ending.detail.endswith("'Bearer [hidden]'} [hidden]") and len(trace.ending.detail) < 2100
    assert (here / "token").read_bytes() not in msgspec.json.encode(trace)


def test_an_unreadable_turn_is_reported_and_makes_the_cost_unknown(caplog):
    record, _ = ran(*program("""report('{"cost": 1}\\n{"input_token": 3}\\n{oops\\n[]\\n'); print("Done.")"""))
    assert (record.ending, record.tally.turns, record.tally.cost) == ("finished", 4, None)
    assert "input_tokens" in caplog.text and "PRECEPTOR_TURNS:3" in caplog.text


def test_turns_past_the_limit_make_the_cost_unknown_even_if_a_line_ends_there(caplog):
    record, _ = ran(*program("""report(('{"cost": 0.001}'.ljust(2**20 - 1) + "\\n") * 40); print("Done.")"""))
    assert (record.tally.turns, record.tally.cost) == (33, None)
    assert "limit of 32 MB" in caplog.text


def test_children_do_not_outlive_the_program():
    assert ran(*program(LINGERS + "print('Done.')"))[0].ending == "finished"
    soon(all_gone)


def test_the_time_limit_is_a_scored_ending_and_kills_what_will_not_stop():
    record, _ = ran(*program(LINGERS + "time.sleep(60)"), "--time-limit", "3s")
    assert (record.ending, record.grade.scored) == ("budget", True)
    soon(all_gone)


@pytest.mark.parametrize("number", [signal.SIGINT, signal.SIGKILL])
def test_nothing_outlives_an_interrupted_run(here, number):
    with spawn(*RUN, *program(LINGERS + "time.sleep(60)"), env={"TMPDIR": str(here)}) as running:
        try:
            soon(Path("started").exists)
        finally:
            running.send_signal(number)
            running.communicate(timeout=30)
    soon(all_gone)
    with open_run("r") as run:
        assert not run.records()


@pytest.mark.parametrize(
    ("options", "words"),
    [
        (("--agent", "cmd:"), "Give a command"),
        (("--agent", "cmd:no-such-program"), "was not found"),
        (("--agent", "cmd:./good.json"), "may not be run"),
        (("--agent", "cmd:python 'open"), "cannot be read"),
        (("--time-limit", "soon"), "not a duration"),
    ],
)
def test_bad_input_is_refused_before_the_run(here, options, words):
    assert words in " ".join(preceptor(*RUN, *options, code=2).err.split())
    assert not (here / "r").exists()


def test_an_edited_script_is_another_agent():
    preceptor(*RUN, *program("print('One.')"))
    assert "has changed" in preceptor(*RUN, *program("print('Two.')"), code=2).err


def test_a_study_file_gives_the_folder_and_keeps_its_other_limits(here):
    write(here / "study" / "mine.py", "print('Done.')")
    study = {"suites": "../ankle.yaml", "agents": f"{PYTHON} mine.py", "budget": {"actions": 7}}
    record, trace = ran("--config", write(here / "study" / "study.yaml", study), "--time-limit", "5m")
    assert (record.ending, trace.header.budget["actions"], trace.header.budget["time"]) == ("finished", 7, "5m")


def test_the_example_runs():
    preceptor(*RUN, "--agent", f"{PYTHON} {shlex.quote(str(EXAMPLE))}")
    (row,) = exported("r")
    assert (row["ending"], row["subtask"]) == ("finished", 0.5)
