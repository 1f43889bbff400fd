import csv
import math

import msgspec
import pytest
from msgspec import structs

from preceptor.analysis.pages.report import report_page
from preceptor.analysis.reliability.paths import same_mix, same_order
from preceptor.analysis.report import build_report, report_runs
from preceptor.runs.browsing.alignment import Row
from preceptor.runs.storage.course import Course, Setback
from preceptor.runs.storage.records import Tally
from preceptor.runs.storage.store import open_run
from tests.support.commands import preceptor
from tests.support.records import record


def path(tools, **fields):
    return Course(tuple(tools), (0,) * len(tools), **fields)


STRUCK = path("ab", injected=("unavailable",))


def trials(scenario, *results, **shared):
    """A result is a verdict, or a verdict with the fields in which its record differs."""
    pairs = (each if isinstance(each, tuple) else (each, {}) for each in results)
    return [
        structs.replace(record(scenario, met, trial=trial, **shared), **own)
        for trial, (met, own) in enumerate(pairs, 1)
    ]


def of(*tasks):
    (only,) = build_report([episode for task in tasks for episode in task]).reliability
    return only


def text_of(*tasks, full=True):
    return " ".join(map(str, report_page(build_report([e for task in tasks for e in task]), full=full)))


@pytest.mark.parametrize(
    ("results", "expected"),
    [
        ((True, True), "stable_pass"),
        ((True, (True, {"course": STRUCK})), "stable_pass"),
        ((True, False), "flaky"),
        ((True, False, (False, {"ending": "budget"})), "flaky"),
        ((False, False), "stable_failure"),
        ((False, (False, {"ending": "agent_error"})), "stable_failure"),
        ((True, (False, {"course": STRUCK})), "faulted"),
        ((True, (False, {"ending": "budget"})), "faulted"),
        ((True, (False, {"tally": Tally(failed_mechanisms=("dose-check",))})), "faulted"),
        (
            (True, (False, {"course": path("a", setbacks=(Setback(1, "timeout", "environment", True),))})),
            "faulted",
        ),
        ((True, (False, {"course": path("a", setbacks=(Setback(1, "invalid", "agent", True),))})), "flaky"),
        (((False, {"ending": "agent_error"}),) * 2, "faulted"),
        ((True, (False, {"ending": "abandoned", "imported": True})), "flaky"),
        ((True, (None, {"ending": "provider_error"})), "too_few"),
    ],
)
def test_a_task_is_classed_with_explicit_faults_kept_apart(results, expected):
    outcome = of(trials(0, *results)).outcome
    assert outcome.tasks[0].stability == expected
    assert {name: count for name, count in outcome.classes.items() if count} == {expected: 1}


def test_faults_add_nothing_to_the_variance_whatever_their_verdict():
    outcome = of(trials(0, True, True, (False, {"ending": "budget"}), (True, {"course": STRUCK}))).outcome
    assert (outcome.consistency.variance, outcome.consistency.agreement) == (0.25, 0.5)
    assert (outcome.fault_free.variance, outcome.fault_free.agreement) == (0, 1)
    assert [(f.kind, f.passed, f.failed) for f in outcome.faults] == [
        ("injected", 1, 0),
        ("spent budget", 0, 1),
    ]


def test_always_failing_is_shown_to_be_the_source_of_its_consistency():
    tasks = trials(0, False, False), trials(1, False, False)
    found = of(*tasks)
    assert (found.outcome.consistency.published, found.outcome.consistency.from_failing) == (1, 1)
    assert found.consistency is None
    assert "always failing scores 1" in text_of(*tasks)


def test_one_trial_is_not_applicable_and_no_verdict_is_not_zero():
    once = of(trials(0, True))
    assert (once.outcome, once.not_applicable) == (None, "no task was tried more than once")
    assert "Not applicable, because" in text_of(trials(0, True))
    assert "Reliability" not in text_of(trials(0, True), full=False)
    unknown = of(trials(0, None, None)).outcome
    assert (unknown.consistency, unknown.curve, unknown.naive_error) == (None, [], None)
    assert "needs two trials with a verdict" in text_of(trials(0, None, None))


def test_sequence_measures():
    assert same_order(tuple("kitten"), tuple("sitting")) == pytest.approx(1 - 3 / 7)
    assert same_order(("read", "write"), ("write", "read")) == 0
    assert same_mix(("read", "write"), ("write", "read")) == 1
    assert same_mix(("a",), ("b",)) == same_mix(("a",), ()) == 0
    assert same_mix(("a", "a"), ("a", "b")) == pytest.approx(1 - 0.311278)


def test_the_published_path_measure_sees_only_passing_trials():
    good, bad = {"course": path("ab", evidence=("x", "y"))}, {"course": path("cd", evidence=("x",))}
    paths = of(trials(0, (True, good), (True, good), (False, bad))).paths
    assert structs.astuple(paths.passing) == (1, 1, 1, 1, 1)
    assert structs.astuple(paths.fault_free) == pytest.approx((1, 1 / 3, 1 / 3, 1 / 3, 2 / 3))


def test_the_parting_is_between_the_closest_trials_that_met_no_fault():
    task = trials(
        0,
        (True, {"course": path("xyz", evidence=("allergies", "ecg"))}),
        (True, {"course": path("abcw", evidence=("allergies",), writes=(4,))}),
        (False, {"course": path("abcq", injected=("lost_write",))}),
        (False, {"course": path("abv", writes=(3,))}),
    )
    (found,) = of(task).paths.partings
    assert (found.passing, found.failing, found.shared) == (task[1].id, task[3].id, 2)
    assert (found.at, found.first_write) == (Row("tool", 3, "c", 3, "v"), Row("tool", 4, "w", 3, "v"))
    assert (found.missed, found.failed, found.faults) == (["allergies"], ["treat"], [])


def test_resources_vary_within_tasks_and_an_unknown_cost_is_left_out():
    def used(calls):
        return True, {"tally": Tally(calls, cost=None)}

    found = of(trials(0, used(10), used(20), used(30)), trials(1, used(100), used(100))).resources
    assert list(found.spread) == ["steps"]
    steps = found.spread["steps"]
    assert (steps.median, steps.p95, steps.variation) == (30, 100, 0.25)
    assert found.published == pytest.approx((math.exp(-0.5) + 1) / 2)


def test_recovery_counts_what_was_never_made_good_and_not_what_the_harness_stopped():
    down = [Setback(1, "unavailable", "injected", True, *after) for after in ((0, 5), (4, 95), ())]
    course = path("a", setbacks=(*down, Setback(2, "blocked", "harness", True)))
    (found,) = of(
        trials(0, True, (True, {"course": course, "tally": Tally(simulated_seconds=99)}))
    ).resources.recovery
    assert (found.calls, found.recovered, found.by_harness) == (3, 2, 1)
    assert (found.steps.median, found.seconds.most) == (2, 95)


def test_robustness_prefers_a_run_without_faults_as_its_control():
    faulty = trials(0, True, (True, {"course": STRUCK}), *[(False, {"course": STRUCK})] * 3, harness="native@b")
    assert structs.astuple(of(faulty).robustness) == ("spared trials", 1, 0.25, 1, 0.25)
    clean, disturbed = build_report([*trials(0, True, False), *faulty]).reliability
    assert clean.robustness is None
    assert structs.astuple(disturbed.robustness) == ("another run", 1, 0.4, 0.5, 0.8)
    assert build_report([*trials(0, False, False), *faulty]).reliability[1].robustness.ratio is None
    assert build_report([*trials(0, True, False, False), *faulty]).reliability[1].robustness.ratio == 1


def test_tau_bench_gives_every_check_value(tmp_path, outside_data):
    preceptor("import", outside_data / "tau-bench", "--out", tmp_path / "run")
    (found,) = preceptor("report", tmp_path / "run", "--json", "--csv", tmp_path / "r.csv").json["reliability"]
    outcome = found["outcome"]
    ours = {f"pass^{point['k']}": point["pass_all"]["value"] for point in outcome["curve"]}
    ours |= {f"pass@{point['k']}": point["pass_at"]["value"] for point in outcome["curve"][1:]}
    ours |= {
        "se_naive_ddof1": outcome["naive_error"],
        "se_task_means_ddof1": outcome["task_error"],
        "same_verdict_share_n4": outcome["consistency"]["same_verdict"],
        "outcome_consistency_2p_minus_1_sq": outcome["consistency"]["published"],
    }
    expected = csv.DictReader((outside_data / "tau-bench" / "expected.csv").read_text().splitlines())
    assert ours == pytest.approx({row["metric"]: float(row["computed"]) for row in expected}, abs=1e-6)
    assert outcome["classes"] == {
        "stable_pass": 10,
        "flaky": 26,
        "faulted": 0,
        "stable_failure": 14,
        "too_few": 0,
    }
    assert (len(found["paths"]["partings"]), found["paths"]["passing"]["evidence"]) == (26, None)
    rows = list(csv.DictReader((tmp_path / "r.csv").read_text("utf-8-sig").splitlines()))
    values = {row["metric"]: row["value"] for row in rows if row["kind"] == "reliability"}
    assert float(values["outcome.curve.4.pass_all"]) == pytest.approx(0.2)
    assert sum(row["metric"] == "flaky" and row["task"].startswith("airline/") for row in rows) == 26


def test_a_run_stored_without_courses_reports_the_same(tmp_path):
    folder = tmp_path / "run"
    preceptor("run", "ed", "--limit", "2", "--trials", "3", "--fault", "all=0.1", "--out", folder)
    whole = report_runs([folder]).reliability
    assert whole[0].outcome.faulted_episodes and whole[0].resources.recovery
    with open_run(folder, write=True) as run:
        for old in run.records():
            fields = {name: value for name, value in msgspec.to_builtins(old).items() if name != "course"}
            run.database.execute("UPDATE episodes SET record = ? WHERE id = ?", run.blobs.pack(fields), old.id)
        assert not any(old.course for old in run.records())
    assert report_runs([folder]).reliability == whole
