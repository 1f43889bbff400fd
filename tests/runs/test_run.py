"""`preceptor run` and `export` with agents that need no model."""

import asyncio

import pytest

import preceptor as api
from preceptor.harness.profile import load_profile
from preceptor.runs.batch import run_plan
from preceptor.runs.drivers.agents import Agent
from preceptor.runs.storage.store import open_run
from preceptor.runs.studies.plan import Plan
from preceptor.runs.studies.study import Study
from tests.support.commands import LOOK, SORE_ANKLE, exported, preceptor, spawn, write

RUN = ("run", "ankle.yaml", "--out", "r")


def test_runs_grades_reports_and_exports(here):
    agents = ("--agent", "reference", "--agent", "script:idle.json", "--agent", "sim")
    report = preceptor(*RUN, *agents, "--trials", 2, "--json").json
    rates = {arm["agent"]: arm["pass_at"]["1"] for arm in report["arms"]}
    assert (rates["reference"], rates["script:idle.json"]) == (1, 0)
    assert [path.name for path in (here / "r").iterdir()] == ["run.sqlite"]

    rows = {(row["agent"], row["trial"]): row for row in exported("r")}
    assert len(rows) == 6
    row = rows["reference", 2]
    named = "task", "harness", "status", "passed", "reward", "subtask", "safe"
    assert [row[key] for key in named] == ["test/sore-ankle", "native", "scored", True, 1, 1, True]
    assert {"id": "relief", "met": True, "safety": None}.items() <= row["criteria"][0].items()
    assert list(row["process"]) == list("FREWAVB")
    assert row["process"]["F"] == 1
    calls = [(call["actor"], call["tool"], call["ok"], call["result"]["status"]) for call in row["calls"]]
    assert calls == [("agent", "getEncounterDetails", True, "ok"), ("agent", "createClinicalOrder", True, "ok")]
    flags = {agent: (row["privileged"], row["simulated"]) for (agent, _), row in rows.items()}
    assert flags == {"reference": (True, False), "sim": (True, True), "script:idle.json": (False, False)}


def test_the_same_command_adds_nothing_and_a_larger_one_extends(here):
    preceptor(*RUN, "--agent", "reference")
    first = exported("r")
    assert "1 from before" in preceptor(*RUN, "--agent", "reference").err
    assert exported("r", "--all-attempts") == first
    preceptor(*RUN, "--agent", "reference", "--agent", "sim", "--trials", 2, "--variants", 2)
    preceptor(*RUN, "judged.yaml", "--agent", "reference", "--harness", "generic")
    rows = exported("r", "--all-attempts")
    assert len(rows) == 2 * 2 * 2 + 2
    assert first[0] in rows


def test_results_do_not_depend_on_concurrency(here):
    def rows(out, concurrency):
        options = "--trials", 6, "--fault", "all=0.2", "--concurrency", concurrency
        preceptor("run", "ankle.yaml", "--out", out, *options)
        return [row | {"tally": None} for row in exported(out)]

    assert rows("one", 1) == rows("many", 5)


@pytest.mark.parametrize(
    ("file", "content", "options", "named"),
    [
        (
            "ankle.yaml",
            SORE_ANKLE.replace("age: 30", "age: 31"),
            (),
            "world.patients.p1.age was 30 and is now 31",
        ),
        ("good.json", [LOOK], (), "agent 'script:good.json' has changed"),
        ("mine.yaml", "extends: native\nmode: observe", (), "mode was not set and is now"),
        ("other", "", ("--seed", 4), "'seed' has changed since r ran it: it was 0 and is now 4"),
        ("other", "", ("--fault", "unavailable=0.5"), "faults was not set"),
    ],
)
def test_a_changed_definition_is_refused_by_name(here, file, content, options, named):
    write(here / "mine.yaml", "extends: native")
    command = (*RUN, "--agent", "script:good.json", "--harness", "mine.yaml")
    preceptor(*command)
    write(here / file, content)
    assert named in preceptor(*command, "--trials", 2, *options, code=2).err
    assert len(exported("r")) == 1


@pytest.mark.parametrize(
    ("options", "named"),
    [
        (("nowhere.yaml",), "nowhere.yaml"),
        (("--agent", "refrence"), "Did you mean 'reference'"),
        (("--agent", "script:none.json"), "none.json"),
        (("--agent", "gemini/pro"), "Did you mean 'google'"),
        (("--harness", "medicl"), "Did you mean 'medical'"),
        (("--task", "test/sore-ankel"), "Did you mean 'test/sore-ankle'"),
        (("--trials", 0), "trials"),
        (("--judge", "gpt"), "not a model name"),
        (("--knowledge", "nowhere"), "nowhere"),
        (("--fault", "unavailable=often"), "unavailable"),
        (("--price", "3"), "MODEL=INPUT,OUTPUT"),
        (("--price", "openai/x=1,2"), "not in use"),
        (("--max-cost", "nan"), "max_cost"),
        (("--config", "none.yaml"), "none.yaml"),
        (("--ablate",), "has mechanisms"),
        (("--out", "good.json"), "cannot be a run's folder"),
    ],
)
def test_bad_input_is_named_and_leaves_no_folder(here, options, named):
    assert named in preceptor(*RUN, *options, code=2).err
    assert not (here / "r").exists()


def test_an_agent_that_follows_the_solution_needs_one(here):
    write(here / "ankle.yaml", SORE_ANKLE.partition("  solution:")[0])
    assert "has none" in preceptor(*RUN, code=2).err


def test_a_study_is_told_which_of_suite_and_folder_it_lacks(here):
    write(here / "no-folder.yaml", "suites: [ed]\n")
    assert "Name a folder" in preceptor("run", "--config", "no-folder.yaml", code=2).err
    assert "Name a suite" in preceptor("run", "--out", "r", code=2).err


def test_ablation_adds_an_arm_for_each_mechanism_that_can_apply(here):
    preceptor(*RUN, "--agent", "reference", "--harness", "generic", "--ablate")
    pages = {"required_fields", "lost_values", "double_submission", "confirmation", "expired_login"}
    images = {"image_evidence", "unsourced_numbers", "region_bounds"}
    applying = load_profile("generic").mechanisms.keys() - pages - images
    without = {f"generic-without-{name}" for name in applying}
    assert without
    assert {row["harness"] for row in exported("r")} == {"generic", *without}


def test_a_study_file_reads_its_paths_from_its_own_folder(here):
    write(here / "study/tasks/a.yaml", SORE_ANKLE)
    write(here / "study/look.json", [LOOK, LOOK])
    write(here / "study/mine.yaml", "extends: native")
    study = {"suites": "tasks", "out": "runs/a", "agents": "script:look.json", "harnesses": "mine.yaml"}
    study |= {"trials": 5, "budget": {"actions": 1}}
    preceptor("run", "--config", write(here / "study/study.yaml", study), "--trials", 2)
    rows = exported("study/runs/a")
    assert [(row["agent"], row["harness"], row["ending"]) for row in rows] == [
        ("script:look.json", "mine", "budget")
    ] * 2


def test_a_second_batch_on_one_folder_is_refused(here):
    preceptor(*RUN)
    with open_run(here / "r") as first, first.only_batch():
        second = spawn(*RUN, "--trials", 2)
        assert "Another command is running" in second.communicate()[1]
    assert second.returncode == 2
    assert len(exported("r")) == 1


def test_a_closed_pipe_is_quiet(here):
    preceptor(*RUN, "--trials", 60)
    export = spawn("export", "r")
    export.stdout.read(10)
    export.stdout.close()
    assert export.stderr.read() == ""
    assert export.wait() == 141


async def _run_with(drive, **fields):
    plan = Plan(Study(suites=("ankle.yaml",), out="r", **fields))
    plan.agents = [Agent("mine", {}, drive)]
    await run_plan(plan)
    with api.open_run("r") as run:
        return run.records()[0]


async def test_an_agents_crash_is_scored(here):
    async def crash(episode, *_):
        raise KeyError("oops")

    record = await _run_with(crash)
    assert (record.ending, record.grade.scored, record.grade.system.passed) == ("agent_error", True, False)


async def test_time_is_a_budget(here):
    record = await _run_with(lambda *_: asyncio.sleep(60), budget={"time": "1s"})
    assert (record.ending, record.grade.scored) == ("budget", True)


async def test_an_exception_out_of_the_door_is_our_fault(here):
    async def meet_a_broken_door(episode, *_):
        episode.budget = None
        await episode.call("wait", {"minutes": 1})

    record = await _run_with(meet_a_broken_door)
    assert (record.ending, record.grade.scored) == ("internal_error", False)


UNSTORABLE = """
from dataclasses import replace
from preceptor import Result
from preceptor.envs.ed.environment import EdEnvironment

class Ward(EdEnvironment):
    def stage(self, setup, seed):
        stage = super().stage(setup, seed)
        broken = replace(stage.tools["getEncounterDetails"], run=lambda *_: Result(object()))
        return replace(stage, tools={**stage.tools, "getEncounterDetails": broken})
"""


def test_a_result_that_cannot_be_stored_is_our_fault(here):
    write(here / "ward.py", UNSTORABLE)
    write(here / "ankle.yaml", f"{SORE_ANKLE}env: '{here}/ward.py:Ward'")
    preceptor(*RUN, "--agent", "script:good.json", "--agent", "script:idle.json")
    endings = [(row["ending"], row["status"]) for row in exported("r")]
    assert endings == [("internal_error", "unscored"), ("finished", "scored")]


async def test_the_python_api_works_inside_an_event_loop(here):
    with api.run("ankle.yaml", out=here / "r", agents="reference", trials=2) as run:
        assert [record.grade.system.passed for record in run.records()] == [True, True]
    with pytest.raises(api.InputError, match="Did you mean 'trials'"):
        api.run("ankle.yaml", out="r", trails=2)
    with pytest.raises(api.InputError, match="seed"):
        api.run("ankle.yaml", out="r", seed=1)
    assert all(getattr(api, name) for name in api.__all__)


MECHANISM = """
from preceptor import Answer, Mechanism

class NoOrders(Mechanism):
    async def before(self, moment):
        return Answer("block", "No orders today.", yields_to="nothing") if moment.step == 2 else None
"""


def test_a_users_mechanism_runs_is_tallied_and_replays(here):
    write(here / "rules.py", MECHANISM)
    write(here / "mine.yaml", "mechanisms: {'rules.py:NoOrders': {}}")
    preceptor(*RUN, "--agent", "script:good.json", "--harness", "mine.yaml")
    (row,) = exported("r")
    assert [call["ok"] for call in row["calls"]] == [True, False]
    assert row["tally"]["propagation"]["rules.py:NoOrders"][:4] == [1, 1, 1, 1]
    assert row["tally"]["feedback_characters"] >= len("No orders today.")
    preceptor("replay", "r")
