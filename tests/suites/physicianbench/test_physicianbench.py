"""Task folders of our own in PhysicianBench's layout, run through the command line."""

import json
from datetime import UTC, datetime

import pytest

from preceptor.core.events import Call, Finish
from preceptor.core.results import Result, failed
from preceptor.runs.storage.store import open_run
from preceptor.suites.physicianbench.workspace import write_log, write_workspace
from preceptor.suites.registry import load_suite
from tests.support.commands import exported, preceptor, write
from tests.support.hapi import RESET, hapi, outcome
from tests.support.physicianbench import (
    CHECKPOINTS,
    INSTRUCTION,
    PLAN,
    PRESCRIBE,
    READ,
    RECORDS,
    checkout,
    script,
)


@pytest.fixture
def out(tmp_path):
    return tmp_path / "run"


@pytest.fixture
def run(tmp_path, out):
    def start(checkpoints=CHECKPOINTS, *more, steps=(READ, PRESCRIBE, PLAN), env=None, code=0, **side):
        suite = checkout(tmp_path / "bench", checkpoints, **side)
        return preceptor(
            "run", suite, "--out", out, "--agent", script(tmp_path, *steps), *more, env=env, code=code
        )

    return start


def only(out):
    with open_run(out) as stored:
        [record] = stored.records()
        return record, stored.trace(record.id)


def test_good_work_passes_and_is_regraded_with_nothing_run_again(run, out, tmp_path):
    run(steps=[READ, PRESCRIBE, READ | {"tool": "fhir_medication_request_search_orders"}, PLAN])
    record, trace = only(out)
    [episode] = exported(out)
    assert (episode["passed"], episode["reward"]) == (True, 1)
    assert [c["id"] for c in episode["criteria"]] == ["cp1_data_retrieval", "cp2_order", "cp3_documentation"]
    assert [episode["process"][name] for name in "FEV"] == [1, 1, 1]
    assert (trace.brief.text, record.category) == (INSTRUCTION, "Endocrinology")
    assert len(trace.tools) == 14 + 1
    assert "1 of 1" in preceptor("replay", out).out
    assert not list((tmp_path / "bench").rglob("*cache*"))
    (tmp_path / "bench").rename(tmp_path / "gone")
    preceptor("regrade", out)
    assert exported(out)[0]["passed"]


def test_a_failed_assertion_and_a_missing_file_are_failures(run, out):
    run(steps=[READ])
    outcome = only(out)[0].grade.system
    assert (outcome.passed, outcome.subtask) == (False, pytest.approx(1 / 3))
    assert outcome.criteria[1].reason == "0 new prescriptions"
    assert "$JOB_DIR/workspace/output/plan.md" in outcome.criteria[2].reason


def test_an_order_that_our_catalogue_lacks_is_stored_as_it_was_sent(run, out):
    unknown = PRESCRIBE | {"arguments": PRESCRIBE["arguments"] | {"medication_display": "Zyxothyrin"}}
    run(steps=[READ, unknown, PLAN])
    assert exported(out)[0]["passed"]


@pytest.mark.parametrize("token", ["", "a-secret-token"])
def test_checkpoints_read_the_outside_server(run, out, token):
    with hapi(RECORDS, token) as server:
        options = "--fhir-url", server.url, "--fhir-reset", RESET, "--trials", 2
        run(CHECKPOINTS, *options, bundled=False, env={"PRECEPTOR_FHIR_TOKEN": token})
    assert [episode["passed"] for episode in exported(out)] == [True, True]
    assert server.writes == [("POST", "MedicationRequest")] * 2


def test_a_server_that_fails_under_the_checkpoints_leaves_the_episode_unscored(run, out):
    with hapi(RECORDS) as server:
        server.intercept = lambda method, path, query: "authoredon" in query and (503, outcome("Down"))
        run(CHECKPOINTS, "--fhir-url", server.url, bundled=False, code=1)
    assert "cp2_order could not be run: HTTPError" in only(out)[1].ending.detail


@pytest.mark.parametrize(
    ("checkpoints", "words"),
    [
        ("import not_installed\ndef test_a(): pass", "exited with 2"),
        ("def test_a(): raise ConnectionError(os.environ['LLM_JUDGE_API_KEY'])", "ConnectionError: [hidden]"),
        ("def test_a():\n try: search('Patient?unheard-of=1')\n except Exception: assert False", "refused"),
        ("def test_a(): os._exit(0)", "exited with 0"),
    ],
)
def test_an_infrastructure_error_is_unscored(run, out, checkpoints, words):
    run(checkpoints, env={"LLM_JUDGE_API_KEY": "a-secret-key"}, code=1)
    record, trace = only(out)
    assert not record.grade.scored and words in trace.ending.detail


def test_checkpoints_have_a_time_limit(run, out):
    run("import time\ndef test_a(): time.sleep(600)", time_limit="1s", code=1)
    assert "took over 1 s" in only(out)[1].ending.detail


def test_checkpoints_get_a_minimal_environment_and_import_nothing_of_the_agents(run, out):
    checkpoints = """
def test_environment():
    assert "OPENAI_API_KEY" not in os.environ and os.environ["LLM_JUDGE_MODEL"] == "judge"
@pytest.mark.parametrize("case", [True, False, True])
def test_cases(case): assert case
def test_skipped(): pytest.skip("No rubric")
"""
    files = [
        {"tool": "write_file", "arguments": {"file_path": n, "content": "1/0"}}
        for n in ("pytest.py", "conftest.py")
    ]
    run(checkpoints, steps=files, env={"OPENAI_API_KEY": "a-secret-key", "LLM_JUDGE_MODEL": "judge"}, code=1)
    assert [verdict.met for verdict in only(out)[0].grade.system.criteria] == [True, False, None]


def test_the_log_holds_only_what_the_agent_did(tmp_path):
    events = [
        Call(tool="own", arguments={"a": 1}, result=Result({"total": 1}), shown=Result({"total": 9})),
        Call(tool="fetched", actor="harness", result=Result({})),
        Call(tool="stopped", result=failed("blocked", "No.")),
        Finish(answer="Early", sent_back=Result()),
        Finish(answer="Done"),
    ]
    write_log(tmp_path, "Do it.", events, datetime(2023, 1, 1, tzinfo=UTC))
    lines = [json.loads(line) for line in (tmp_path / "logs/agent/trajectory.log").read_text().splitlines()]
    assert [line["type"] for line in lines[:2]] == ["instruction", "agent_initialized"]
    assert [line["metadata"] for line in lines[2:-1]] == [
        {"tool_name": "own", "input": {"a": 1}, "output": '{"total": 1}'},
        {"tool_name": "stopped", "input": {}, "output": '{"error": "No."}'},
    ]
    assert (lines[-1]["type"], lines[-1]["content"]) == ("final_result", "Done")


def test_names_that_no_disk_takes_are_left_out(tmp_path):
    write_workspace(tmp_path, {"output": "", "../out": "", "x" * 300: "", "a": "kept", "a/b": "", "n\0": ""})
    assert [path.read_text() for path in tmp_path.rglob("*") if path.is_file()] == ["kept"]


def test_process_requirements_are_derived_and_can_be_overridden(tmp_path):
    forbids = "def test_checkpoint_cp4_no_referral(): assert not search('ServiceRequest')\n"
    [task] = load_suite(checkout(tmp_path, CHECKPOINTS + forbids)).tasks
    assert task.key.evidence == ("results",)
    assert [action.kind for action in task.key.path] == ["read", "call", "note"]
    assert task.key.path[1].call.any == ("fhir_medication_request_create",)
    assert task.world["now"] == "2023-09-04T08:30:00Z"
    given = {"evidence": ["notes"], "path": [{"order": "levothyroxine"}]}
    [task] = load_suite(checkout(tmp_path, tasks={"rising_tsh": given})).tasks
    assert (task.key.evidence, [action.kind for action in task.key.path]) == (("notes",), ["order"])


@pytest.mark.parametrize(
    ("side", "words"),
    [
        ({"bundled": False}, "--fhir-url"),
        ({"tasks": {"rising_ts": {}}}, "Did you mean 'rising_tsh'"),
        ({"tasks": {"rising_tsh": {"evidence": "reslts"}}}, "Did you mean 'results'"),
        ({"tasks": {"rising_tsh": {"patient": "MRN1"}}}, "no patient MRN1"),
        ({"python": "missing/python"}, "no interpreter"),
    ],
)
def test_bad_input_is_refused(run, out, side, words):
    assert words in " ".join(run(code=2, **side).err.split())
    assert not out.exists()


def test_a_broken_folder_is_named(tmp_path):
    suite = checkout(tmp_path)
    write(tmp_path / "tasks/v1/rising_tsh/tests/test_outputs.py", "def broken(")
    assert "test_outputs.py:1" in preceptor("tasks", "list", suite, code=2).err
    assert "tasks/v1" in preceptor("tasks", "list", f"{suite}/utils", code=2).err
