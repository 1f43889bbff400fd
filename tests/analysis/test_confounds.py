import pytest
from msgspec import structs

from preceptor.analysis.circumstances import Circumstances, read_circumstances
from preceptor.analysis.confounds import attribute, differences
from preceptor.analysis.report import report_runs
from preceptor.core.grade import Judgement
from preceptor.runs.storage.course import Course
from preceptor.runs.storage.store import open_run
from tests.support.commands import SORE_ANKLE, preceptor, write
from tests.support.records import record, store


@pytest.fixture
def run(tmp_path):
    def run(name, *options):
        suite = write(tmp_path / "suite" / "ankle.yaml", SORE_ANKLE)
        preceptor("run", suite, "--out", tmp_path / name, *options)
        return tmp_path / name

    return run


def others(*runs):
    return [unlike.aspect for found in report_runs(runs).confounds for unlike in found.others]


def model(name="a/x", served="x-1", **parameters):
    facts = {"harness": {"name": "native"}, "agent": name, "parameters": parameters, "served model": [served]}
    return Circumstances(facts, {})


def test_one_difference_is_no_warning(run):
    base = run("base", "--harness", "native", "--harness", "medical", "--agent", "sim", "--agent", "reference")
    assert report_runs([base]).confounds == []


def test_each_further_difference_is_named(run, tmp_path):
    base, medical = run("base"), ("--harness", "medical")
    assert others(base, run("seed", *medical, "--seed", 7)) == ["seed"]
    assert others(base, run("faults", *medical, "--fault", "timeout_after=0.1")) == ["faults"]
    assert others(base, run("more", *medical, "--variants", 2)) == ["tasks"]
    config = write(tmp_path / "study.yaml", "budget: {actions: 50}\n")
    assert others(base, run("budget", *medical, "--config", config)) == ["budgets"]
    text = " ".join(preceptor("report", base, tmp_path / "seed").out.split())
    assert "differ in more than the harness: they have different seeds (0 and 7)" in text


def test_a_changed_prompt_is_told_from_another_change_of_the_task(run):
    base = run("base")
    with open_run(base) as stored:
        task = stored.task(stored.records()[0])
    changes = {
        "prompts": task.changed(brief=task.brief.model_copy(update={"system": "Be brief."})),
        "task versions": task.changed(key=task.key.model_copy(update={"needless": 9})),
    }
    for aspect, changed in changes.items():
        records = [record(task_hash=task.hash), record(harness="medical", task_hash=changed.hash)]
        assert others(store(base.parent / aspect, records, tasks={t.hash: t for t in (task, changed)})) == [
            aspect
        ]


def test_the_gate_gives_the_same_warning(run):
    found = preceptor("gate", run("a"), run("b", "--harness", "medical", "--agent", "reference"), code=1).out
    assert "more than the harness: they have different models or agents (sim and reference)" in " ".join(
        found.split()
    )


def test_a_models_version_follows_it_but_its_parameters_do_not():
    def found(new):
        result = attribute(differences(model(), new))
        return result.compared, [unlike.aspect for unlike in result.others]

    assert found(model("b/y", "y-1")) == ("agent", [])
    assert found(model(temperature=0)) == ("parameters", [])
    assert found(model("b/y", "y-1", temperature=0)) == ("agent", ["parameters"])
    assert found(model(served="x-2", temperature=0)) == ("parameters", ["served model"])


def test_served_version_judge_and_grader_are_read_from_episodes(tmp_path):
    def episode(harness, n):
        one = record(harness=harness, imported=True, course=Course(served=(f"x-{n}",)))
        judged = {"note": Judgement(True, "", judge=f"judge-{n}")}
        return structs.replace(one, grade=structs.replace(one.grade, grader=f"0.{n}", judgements=judged))

    with open_run(store(tmp_path / "run", [record()])) as run:
        old, new = read_circumstances(run, [episode("native", 1), episode("medical", 2)]).values()
    assert {unlike.aspect: unlike.detail for unlike in attribute(differences(old, new)).others} == {
        "grader": "0.1 and 0.2",
        "judge": "judge-1 and judge-2",
        "served model": "x-1 and x-2",
    }


def test_imported_arms_are_not_passed_as_alike(tmp_path):
    run = store(tmp_path / "run", [record(), record(harness="medical", task_hash="other")])
    (found,) = report_runs([run]).confounds
    assert (found.unchecked, found.others[0].aspect) == (True, "task versions")


def test_an_arm_pooled_from_unlike_runs_says_so(run):
    one = run("one")
    other = run("other", "--seed", 7)
    with open_run(other, write=True) as stored:
        (episode, *_) = stored.records()
        stored.database.execute("UPDATE episodes SET counts = 0")
        later = structs.replace(episode, id="", trial=2)
        stored.add(later, stored.trace(episode.id), stored.task(episode), stored.settings(episode.id))
    assert any("pools other" in note and "different seeds" in note for note in report_runs([one, other]).notes)


def test_damaged_traces_do_not_cost_the_report(run, tmp_path):
    for folder in (run("own"), store(tmp_path / "imported", [record()])):
        with open_run(folder, write=True) as stored:
            stored.database.execute("UPDATE traces SET data = x'00'")
        assert report_runs([folder]).scored
