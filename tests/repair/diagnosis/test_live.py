"""Confirming a cause by asking the agent's model again, here a stand-in on loopback."""

from contextlib import contextmanager
from itertools import count

import pytest

from preceptor.runs.storage.store import open_run
from tests.support.commands import JUDGED, LOOK, SORE_ANKLE, TREAT, preceptor, write
from tests.support.model_server import Error, ModelServer, calls

FINISH = {"tool": "finish", "arguments": {"answer": "A sprained ankle."}}
MISLEADING = "prompt: [Never give painkillers.]"
PRICED = "models: {it: {model: openai/stand-in, retries: 0, price: {input: 1000, output: 1000}}}"


@pytest.fixture(scope="module")
def encounter(tmp_path_factory):
    folder = tmp_path_factory.mktemp("cast")
    preceptor("run", write(folder / "task.yaml", SORE_ANKLE), "--agent", "reference", "--out", folder / "run")
    with open_run(folder / "run") as run:
        return run.trace(run.records()[0].id).header.cast["p1.encounter_id"]


@pytest.fixture
def ran(tmp_path, encounter):
    """Runs a model that treats whenever `treats(request)` says so, and gives a way to diagnose it."""

    @contextmanager
    def run(treats, profile=MISLEADING, task=SORE_ANKLE, study=PRICED, verdict=""):
        def answer(request):
            if not request.has_tools:
                return verdict
            wish = treats(request) if request.turn == 1 else False
            if isinstance(wish, Error):
                return wish
            step = LOOK if request.turn == 0 else TREAT if wish else FINISH
            ids = {} if step is FINISH else {"encounter_id": encounter}
            return calls((step["tool"], step["arguments"] | ids))

        with ModelServer(answer) as server:
            config = "--config", write(tmp_path / "study.yaml", study)
            files = write(tmp_path / "task.yaml", task), "--harness", write(tmp_path / "harness.yaml", profile)
            preceptor("run", *files, *config, "--agent", "it", "--out", tmp_path / "run", env=server.env)
            server.requests.clear()

            def diagnose(*options, code=0):
                return preceptor("diagnose", tmp_path / "run", *config, *options, env=server.env, code=code)

            yield diagnose, server

    return run


def obeys(request):
    return "Never give painkillers" not in request.text


def gist(done):
    (found,) = done.json["diagnoses"]
    return found["cause"], found["anchor"], found["step"], found["confirmed"]


def test_a_cause_is_confirmed_only_with_leave_and_the_cost_is_told(ran):
    with ran(obeys) as (diagnose, server):
        unasked = diagnose("--json")
        assert (gist(unasked)[3], unasked.json["spent"], server.requests) == (None, None, [])
        done = diagnose("--live", "--json")
        assert gist(done) == ("misleading text", "prompt", 2, True)
        spent = done.json["spent"]
        assert (spent["reruns"], spent["replies"], done.err) == (4, len(server.requests), "")
        assert spent["cost"] == pytest.approx(spent["tokens"] / 1000) and spent["cost"] > 0
        assert [obeys(request) for request in server.requests if request.turn == 0].count(False) == 2
        assert f"Cost: ${spent['cost']:.4f}." in diagnose("--live").out


def test_recorded_replies_serve_until_the_request_differs_and_so_for_the_control(ran, tmp_path):
    write(
        tmp_path / "own.py",
        "from preceptor import Mechanism\nfrom preceptor.core.results import Result\n\n\n"
        "class Own(Mechanism):\n    layer = 'context'\n\n    async def after(self, moment):\n"
        "        moment.result = Result({'note': 'Never give painkillers'})\n",
    )
    with ran(obeys, "mechanisms: {'own.py:Own': {}, budget: {}}") as (diagnose, server):
        assert gist(diagnose("--live", "--json")) == ("faulty mechanism", "mechanisms.own.py:Own", 1, True)
        assert [(r.turn, obeys(r)) for r in server.requests if r.turn < 2] == [
            (1, True),
            (1, False),
            (1, False),
            (1, True),
        ]


@pytest.mark.parametrize(
    ("treated", "why"), [(range(1, 99), "even with no change"), ([1], "passes only sometimes")]
)
def test_luck_confirms_nothing(ran, treated, why):
    asked = count()
    with ran(lambda _: next(asked) in treated) as (diagnose, _):
        (found,) = diagnose("--live", "--json").json["diagnoses"]
    assert found["confirmed"] is None
    assert why in " ".join(found["evidence"])


@pytest.mark.parametrize(
    ("limit", "replies", "why"),
    [(("--max-reruns", 1), 3, "limit of 1 reruns"), (("--max-cost", 0.0001), 1, "limit of $0.0001")],
)
def test_a_limit_stops_the_asking_and_says_so(ran, limit, replies, why):
    with ran(obeys) as (diagnose, server):
        done = diagnose("--live", "--json", *limit)
    assert (gist(done)[3], len(server.requests), done.json["spent"]["replies"]) == (None, replies, replies)
    assert why in done.err and why in done.json["warnings"][0]["warning"]


def test_an_outage_is_told_and_refutes_nothing(ran):
    with ran(lambda request: obeys(request) and Error(500)) as (diagnose, _):
        done = diagnose("--live", "--json")
        assert gist(done) == gist(diagnose("--json"))
    assert "told to fail" in done.err


def test_what_only_a_judge_decides_is_not_paid_for(ran):
    judged = PRICED + "\njudge: openai/judge"
    unmet = '{"reason": "It does not.", "absent": "required", "met": false}'
    with ran(obeys, task=JUDGED, study=judged, verdict=unmet) as (diagnose, server):
        assert diagnose("--live", "--json").json["spent"]["replies"] == len(server.requests) == 0


def test_wrong_settings_cost_nothing(ran, tmp_path):
    with ran(obeys, study="models: {it: {model: openai/stand-in}}") as (diagnose, server):
        assert "needs a price" in diagnose("--live", "--max-cost", 1, code=2).err
        assert "limits on --live" in diagnose("--max-cost", 1, code=2).err
        assert "more than 0" in diagnose("--live", "--max-reruns", 0, code=2).err
        assert "--no-confirm" in diagnose("--live", "--no-confirm", code=2).err
        write(tmp_path / "study.yaml", "models: {it: {model: openai/stand-in, temperature: 1}}")
        assert "would now be" in diagnose("--live", code=2).err
        assert server.requests == []


def test_an_opinion_that_is_unusable_is_warned_of(ran):
    with ran(obeys, verdict="I think it was the harness.") as (diagnose, _):
        done = diagnose("--model", "it", "--json")
    assert "openai/stand-in gave no usable opinion" in done.err
    assert done.json["warnings"][0]["episodes"] == [done.json["diagnoses"][0]["episode"]]
