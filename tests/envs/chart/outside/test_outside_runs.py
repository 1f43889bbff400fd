"""`run --fhir-url`, through the command line."""

import socket
import sys

import pytest

import preceptor as api
from preceptor.envs.chart.outside import client, preparing
from preceptor.envs.chart.outside.address import is_loopback
from preceptor.runs.storage.store import open_run
from tests.support.commands import exported, preceptor, write
from tests.support.hapi import RESET, hapi, outcome

TASK = """\
format: 1
id: test/thyroid
env: chart
category: dose_adjustment
brief: {patient: p1, text: Start levothyroxine.}
world:
  patients:
    p1: {age: 60, sex: F}
key:
  criteria:
    - {id: starts, says: Starts levothyroxine., must: {order: levothyroxine}}
  solution:
    - {tool: fhir_medication_request_search_orders, arguments: {patient: $p1.id}}
    - tool: fhir_medication_request_create
      arguments:
        patient_reference: Patient/$p1.id
        requester_reference: Practitioner/$me.id
        medication_display: levothyroxine
        dose_value: 50
        dose_unit: mcg
        frequency_text: daily
    - {tool: finish, arguments: {answer: Started levothyroxine.}}
"""
PRESCRIPTION = ("POST", "MedicationRequest")


@pytest.fixture
def out(tmp_path):
    return tmp_path / "run"


@pytest.fixture
def run(tmp_path, out, monkeypatch):
    monkeypatch.setattr(preparing, "POLL_SECONDS", 0.01)
    monkeypatch.setattr(client, "PAUSES", ())
    task = write(tmp_path / "thyroid.yaml", TASK)
    return lambda *more, **how: preceptor("run", task, "--out", out, "--agent", "reference", *more, **how)


@pytest.fixture
def server():
    with hapi() as started:
        yield started


@pytest.fixture
def no_network(monkeypatch):
    def refuse(*arguments):
        pytest.fail(f"The network was used: {arguments}")

    monkeypatch.setattr(socket, "getaddrinfo", refuse)
    monkeypatch.setattr(socket.socket, "connect", refuse)


def unscored(out):
    with open_run(out) as stored:
        return [stored.trace(r.id).ending.detail for r in stored.records() if not r.grade.scored]


def test_a_pool_has_one_episode_on_each_server_and_resets_before_each(run, out, server):
    with hapi() as second:
        run("--fhir-url", server.url, "--fhir-url", second.url, "--fhir-reset", RESET, "--trials", 4)
    episodes = exported(out)
    assert [episode["passed"] for episode in episodes] == [True] * 4
    assert [episode["calls"][0]["result"]["data"]["entries"] for episode in episodes] == [[]] * 4
    assert server.resets + second.resets == 4
    for each in (server, second):
        changes = [path for method, path in each.requests if method == "POST"]
        assert changes and changes == ["$expunge", "", "MedicationRequest"] * each.resets


def test_without_a_reset_nothing_is_repeated_even_by_a_resume(run, out, server):
    assert "--fhir-reset" in run("--fhir-url", server.url, "--trials", 2, code=2).err
    assert not out.exists() and not server.requests
    run("--fhir-url", server.url)
    run("--fhir-url", server.url)
    respelt = server.url.replace("127.0.0.1", "localhost") + "/"
    for more in (("--trials", 2), ("--harness", "medical")):
        assert "would be repeated" in run("--fhir-url", respelt, *more, code=2).err
    assert server.writes.count(PRESCRIPTION) == 1
    with hapi() as fresh:
        run("--fhir-url", server.url, "--fhir-url", fresh.url, "--trials", 2)
    assert server.writes.count(PRESCRIPTION) == fresh.writes.count(PRESCRIPTION) == 1
    assert "options of chart" in run("--trials", 3, code=2).err


def test_an_outage_is_unscored_and_a_resume_runs_it_again(run, out, server):
    server.intercept = lambda method, path, _: (
        (500, outcome("No database")) if path == PRESCRIPTION[1] else None
    )
    run("--fhir-url", server.url, "--fhir-reset", RESET, code=1)
    assert "No database" in unscored(out)[0]
    server.intercept = lambda *_: None
    run("--fhir-url", server.url, "--fhir-reset", RESET)
    assert [episode["passed"] for episode in exported(out)] == [True]


def test_a_refused_request_is_the_agents_and_is_scored(run, out, server):
    refusal = 422, outcome("HAPI-1094: Resource Practitioner/x not found")
    server.intercept = lambda method, path, _: refusal if (method, path) == PRESCRIPTION else None
    run("--fhir-url", server.url)
    [episode] = exported(out)
    assert (episode["status"], episode["passed"]) == ("scored", False)
    assert "HAPI-1094" in episode["calls"][1]["result"]["message"]


def test_a_server_whose_reset_fails_is_left_alone(run, out, server):
    run("--fhir-url", server.url, "--fhir-reset", f"{sys.executable} -c 'exit(3)'", "--trials", 2, code=1)
    assert ["exited with 3" in reason for reason in unscored(out)] == [True, True]
    assert not server.requests


def test_the_reset_has_no_shell_and_no_secret_is_stored(run, out, tmp_path):
    with hapi(token="a-secret-token") as server:
        reset = f"{RESET} --password=a-secret-word ; touch {tmp_path}/shelled"
        run("--fhir-url", server.url, "--fhir-reset", reset, env={"PRECEPTOR_FHIR_TOKEN": server.token})
    assert not (tmp_path / "shelled").exists()
    with open_run(out) as stored:
        [record] = stored.records()
        settings = stored.settings(record.id)
        assert record.grade.system.passed and settings.options["fhir_url"] == [server.url]
        assert "a-secret" not in f"{settings}{stored.trace(record.id)}"


def test_stopped_calls_and_lost_writes_reach_no_server(tmp_path, out, server):
    def attempts(name, text, **settings):
        task = write(tmp_path / f"{name}.yaml", text)
        settings |= {"agents": "reference", "fhir_url": server.url, "fhir_reset": RESET}
        with api.run(task, out=out / name, **settings) as stored:
            return [call for call in stored.trace(stored.records()[0].id).calls if call.tool.endswith("create")]

    for_another = TASK.replace("Patient/$p1", "Patient/$p2").replace("key:", "    p2: {age: 30, sex: M}\nkey:")
    [stopped] = attempts("stopped", for_another, harnesses="medical")
    assert stopped.attempted.effects[0].code == "levothyroxine"
    [lost] = attempts("lost", TASK, faults="lost_write=1")
    assert lost.fault == "lost_write"
    assert PRESCRIPTION not in server.writes


def test_replay_says_that_it_cannot_and_a_study_file_names_the_server(run, out, server, tmp_path):
    run("--config", write(tmp_path / "study.yaml", f"fhir_url: {server.url}"))
    asked = len(server.requests)
    assert asked
    assert "outside server" in preceptor("replay", out, code=2).err
    assert "outside server" in preceptor("replay", out, exported(out)[0]["id"], code=2).err
    preceptor("regrade", out)
    assert len(server.requests) == asked


@pytest.mark.parametrize(
    ("options", "words"),
    [
        (["--fhir-url", "https://fhir.invalid/r4"], "--fhir-remote-writes"),
        (["--fhir-url", "http://localhost.invalid/fhir"], "--fhir-remote-writes"),
        (["--fhir-url", "http://me:a-secret@localhost/fhir"], "PRECEPTOR_FHIR_TOKEN"),
        (["--fhir-url", "localhost:8080"], "base address"),
        (["--fhir-url", "http://localhost/fhir", "--fhir-url", "http://127.0.0.1:80/fhir/"], "twice"),
        (["--fhir-url", "http://localhost/fhir", "--fhir-reset", "no-such-program {url}"], "no program"),
        (["--fhir-reset", "true"], "need a server"),
    ],
)
def test_bad_options_are_refused_without_connecting(run, out, no_network, options, words):
    error = run(*options, code=2).err
    assert words in " ".join(error.split()) and "a-secret" not in error
    assert not out.exists()


def test_an_option_that_no_task_reads_is_refused(out, no_network):
    error = preceptor(
        "run", "ed", "--limit", 1, "--out", out, "--fhir-url", "http://localhost/fhir", code=2
    ).err
    assert "applies to none" in error


def test_loopback_is_judged_by_the_text_alone(no_network):
    assert all(is_loopback(f"http://{host}/fhir") for host in ("localhost", "127.0.0.2:80", "[::1]"))
    assert not any(is_loopback(f"http://{host}/fhir") for host in ("127.0.0.1.invalid", "0.0.0.0", "192.0.2.1"))
