"""`preceptor experiment context`, with the simulated agent and with a stand-in model on loopback."""

import asyncio

import pytest

from preceptor.agents.sim.slips import RATES
from preceptor.analysis.experiments.arms import POLICIES, Window, harnesses
from preceptor.analysis.experiments.context import TASKS
from preceptor.core.events import ContextEdit
from preceptor.runs.storage.store import open_run
from preceptor.runs.studies.study import Study
from preceptor.suites.audit.auditor import audit_tasks
from preceptor.suites.audit.bench import Bench
from preceptor.suites.audit.fairness import unseen_values
from preceptor.suites.registry import load_suite
from tests.support.commands import SORE_ANKLE, preceptor, write
from tests.support.forgetful import forgetful
from tests.support.model_server import Error, ModelServer

EARLY, LATE = "faint-on-thyroid-tablets.a", "fall-on-steroids.a"
"""The dose comes within what a summary keeps of the answer, or after it."""
BOTH = "--task", EARLY, "--task", LATE, "--trials", 1
EXPECTED = {"full": (2, 2), "truncate": (2, 0), "summarise": (2, 1), "pin": (2, 2), "notes": (2, 2)}


def context(out, *options, **settings):
    return preceptor("experiment", "context", "--out", out, *options, **settings)


def passes(found):
    return {
        p["name"]: (p["heard_again"]["passed"]["sum"], p["said_once"]["passed"]["sum"])
        for p in found["policies"]
    }


@pytest.fixture
def slips(monkeypatch):
    def only(*names):
        for name in RATES:
            monkeypatch.setitem(RATES, name, 1 - 1e-9 if name in names else 0)

    only()
    return only


def test_a_task_passes_the_audit():
    """The others have the same form, and auditing all takes most of a minute."""
    assert asyncio.run(audit_tasks(load_suite(str(TASKS)).tasks[:1], variants=1)).findings == []


def test_every_solution_passes(tmp_path):
    [arm] = preceptor("run", TASKS, "--out", tmp_path / "run", "--agent", "reference", "--json").json["arms"]
    assert (arm["scored"], arm["pass_at"]["1"]) == (20, 1)


@pytest.mark.parametrize(
    ("old", "new", "finding"),
    [("recalls: [88 mcg]", "recalls: [mcg]", "not a whole value"), ("takes 88 mcg", "takes some", "had shown")],
)
def test_the_audit_finds_a_wrong_recall(tmp_path, old, new, finding):
    text = (TASKS / "faint-on-thyroid-tablets.yaml").read_text().replace(old, new)
    bench = Bench(load_suite(str(write(tmp_path / "task.yaml", text))).tasks[0], 0)
    [found] = unseen_values(bench, asyncio.run(bench.play(bench.task.key.solution)))
    assert finding in found


def test_the_simulated_agent_passes_just_where_it_can_see_the_fact(tmp_path, slips):
    found = context(tmp_path / "run", *BOTH, "--json").json
    assert found["simulated"] and passes(found) == EXPECTED
    assert [p["gap"] and p["gap"]["difference"] for p in found["policies"]] == [None, -1, -0.5, 0, 0]
    assert [p["said_once"]["cut"] for p in found["policies"]] == [0, 2, 2, 2, 2]
    with open_run(tmp_path / "run") as run:
        for record in run.records():
            if record.suite == "said-once" and record.harness != "full":
                dose = run.task(record).key.solution[9].recalls[0]
                cuts = [e for e in run.trace(record.id).events if isinstance(e, ContextEdit)]
                assert (dose in cuts[-1].inserted) == record.grade.system.passed
    assert preceptor("replay", tmp_path / "run", "--json").json["identical"] == 20

    again = context(tmp_path / "run", *BOTH)
    assert "20 from before" in again.err and "(simulated)" in again.out and "too few" in again.out


def test_truncation_is_harmless_in_a_window_that_holds_the_fact(tmp_path, slips):
    done = context(tmp_path / "run", *BOTH, "--policy", "truncate", "--keep", 30)
    assert "hardly test the policy" in " ".join(done.out.split())
    found = context(tmp_path / "run", *BOTH, "--policy", "truncate", "--keep", 30, "--json").json
    assert passes(found)["truncate"] == (2, 2)


def test_a_notebook_keeps_only_what_was_written_in_it(tmp_path, slips):
    slips("no_note")
    assert passes(context(tmp_path / "run", *BOTH, "--policy", "notes", "--json").json)["notes"] == (2, 0)


def test_the_page_leads_with_the_loss(tmp_path, slips):
    page = context(tmp_path / "run", "--task", "*.a", "--trials", 1, "--policy", "truncate").out
    assert "falls against full, in points: truncate -100.0" in " ".join(page.split())
    assert max(map(len, page.splitlines())) <= 100


def test_a_model_passes_just_where_it_is_sent_the_fact(tmp_path):
    with ModelServer(forgetful) as server:
        found = context(tmp_path / "run", *BOTH, "--agent", "openai/m", "--json", env=server.env).json
    assert not found["simulated"] and passes(found) == EXPECTED
    assert [p["said_once"]["cut"] for p in found["policies"]] == [0, 2, 2, 2, 2]
    offered = {
        str([t for t in r.body["tools"] if t["function"]["name"] != "keepNote"]) for r in server.requests
    }
    assert len(offered) == 1
    assert preceptor("replay", tmp_path / "run", "--json").json["identical"] == 20


def test_a_provider_that_fails_gives_no_result(tmp_path):
    with ModelServer(lambda _: Error(400)) as server:
        options = *BOTH, "--policy", "pin", "--agent", "openai/m"
        page = context(tmp_path / "run", *options, env=server.env, code=1).out
    assert (
        "nothing to compare" in page and "8 episodes unscored" in page and "0%" not in page.replace("95%", "")
    )


def test_under_a_harness_that_pins_only_the_pin_arm_does(tmp_path):
    arms = harnesses(Study(out=tmp_path, harnesses=("medical",)), POLICIES, Window(3, 1))
    assert [arm.name for arm in arms if "pinned_facts" in arm.mechanisms] == ["pin"]
    assert all("medication_safety" in arm.mechanisms and arm.overrides.allowed for arm in arms)


@pytest.mark.parametrize(
    ("options", "message"),
    [
        (["--policy", "trunctae"], "truncate"),
        (["--policy", "full"], "to compare with full"),
        (["--keep", 0], "--keep must be"),
        (["--agent", "cmd:true"], "cannot set the context"),
        (["--agent", "sim", "--agent", "sim:hasty"], "one agent"),
        (["TASK"], "no fact that is said only once"),
    ],
)
def test_bad_input_is_refused_before_anything_is_stored(tmp_path, options, message):
    options = [write(tmp_path / "task.yaml", SORE_ANKLE) if each == "TASK" else each for each in options]
    assert message in context(tmp_path / "run", *options, code=2).err
    assert not (tmp_path / "run").exists()
