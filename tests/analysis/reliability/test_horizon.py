import math
import random

import pytest
from msgspec import structs

from preceptor.analysis.measures import measure
from preceptor.analysis.pages.horizon import horizon_page
from preceptor.analysis.reliability.horizon import horizon, per_step, slope
from preceptor.analysis.reliability.lengths import Length, length_key, length_of, task_lengths
from preceptor.analysis.reliability.meltdown import PUBLISHED_BITS, loop_onset, meltdown, onset, rises
from preceptor.core.grade import Verdict
from preceptor.runs.storage.course import Course
from preceptor.runs.storage.store import open_run
from tests.support.commands import SORE_ANKLE, preceptor, write
from tests.support.records import record


def horizon_of(tasks):
    """Each task is its length and its trials' results."""
    records = [
        (length, record(n, met, trial=trial))
        for n, (length, results) in enumerate(tasks)
        for trial, met in enumerate(results, 1)
    ]
    lengths = {length_key(one): Length(length, "reference steps") for length, one in records}
    return horizon([measure(one, "system") for _, one in records], lengths)


def walked(scenario, passed, tools, trial=1):
    course = Course(tuple(tools), tuple(range(len(tools))))
    return measure(record(scenario, passed, trial=trial, course=course), "system")


@pytest.mark.parametrize(
    ("rate", "pace"),
    [
        (lambda length: 0.95**length, "consistent"),
        (lambda length: 0.95 if length < 10 else 0.1, "faster"),
        (lambda length: 0.7, "slower"),
    ],
)
def test_decay_is_judged_against_independent_steps(rate, pace):
    chance = random.Random(0)
    tasks = [(length, [chance.random() < rate(length) for _ in range(4)]) for length in (3, 6, 12, 20) * 40]
    found = horizon_of(tasks)
    assert [(bucket.longest, bucket.tasks) for bucket in found.decay.buckets] == [
        (n, 40) for n in (3, 6, 12, 20)
    ]
    assert found.decay.pace == pace


def test_a_worked_example():
    short, long = [[True, True], [True, False]], [[True, True], [False, False]]
    decay = horizon_of([*((2, results) for results in short), *((4, results) for results in long)]).decay
    assert (decay.per_step, decay.buckets[1].predicted) == pytest.approx((math.sqrt(0.75), 0.75**2))
    assert [bucket.pass_all.value for bucket in decay.buckets] == [0.5, 0.5]
    assert (decay.amplification, decay.passed_slope, decay.pace) == (4, -0.25, None)
    assert per_step((0.9**2 + 0.9**7) / 2, [2, 7]) == pytest.approx(0.9)
    assert slope([76.3, 59.8, 50.5, 52.1]) == pytest.approx(-8.19)


def test_what_cannot_be_measured_says_why():
    assert "equally long" in horizon_of([(3, [True]), (3, [False])]).no_decay
    assert "scored" in horizon_of([(3, [None])]).no_decay
    steady = horizon_of([(1, [True]), (1, [True]), (5, [True]), (5, [False])]).decay
    assert (steady.amplification, steady.no_amplification) == (None, "the shorter tasks do not vary")
    bare = horizon([measure(record(), "system")], {})
    assert "Not applicable, because no task has" in str([*horizon_page([("arm", bare)])])
    assert bare.meltdown is None


def test_graceful_degradation_weighs_what_failed_episodes_did():
    partly = record(0, verdicts=[Verdict("treat", True, points=3), Verdict("note", False)])
    assert horizon([measure(one, "system") for one in (partly, record(1))], {}).graceful_failures.value == 0.75


def test_length_is_the_tasks_whatever_the_agent_did(tmp_path):
    suite = write(tmp_path / "suite" / "ankle.yaml", SORE_ANKLE)
    preceptor("run", suite, "--agent", "reference", "--agent", "sim", "--out", tmp_path / "run")
    with open_run(tmp_path / "run") as run:
        for one in run.records():
            solution = [step for step in run.task(one).key.solution if step.tool != "finish"]
            lost = structs.replace(one, tally=structs.replace(one.tally, calls=99))
            assert [*task_lengths(run, [lost]).values()] == [(len(solution) + 1, "reference steps")]
    criteria = [{"judge": "a"}, {"must": {"order": "x"}}, {"never": {"order": "y"}}, {"advisory": True}]
    assert length_of({"criteria": criteria}) == (2, "criteria")


def test_the_published_threshold_means_four_tools_in_five_calls():
    assert onset(rises("abcda"), PUBLISHED_BITS) == 5
    assert onset(rises("abcab"), PUBLISHED_BITS) is None
    assert onset(rises("abcd"), PUBLISHED_BITS) is None
    assert onset(rises("abcde" * 4), PUBLISHED_BITS, earliest=10) is None
    assert onset(rises("aaaaaaaaabcd"), PUBLISHED_BITS) == 12


def test_a_loop_has_no_entropy_and_is_caught_all_the_same():
    assert (rises("a" * 20), loop_onset("a" * 20)) == ([], 3)
    assert (loop_onset("abacda"), loop_onset("abacdea")) == (6, None)
    assert meltdown([walked(0, False, "aaaaaa")]).loops.on_failed == 0, "other arguments are no loop"


def test_calibration_drops_false_alarms_and_keeps_true_ones():
    found = meltdown(
        [walked(n, t == 1, "abcda" if t == 1 else "aaabcde", t) for n in range(40) for t in (1, 2)]
    )
    assert (found.published.on_passed, found.calibrated.on_passed, found.calibrated.on_failed) == (40, 0, 40)
    assert (found.calibrated.onset, found.saturated) == (7, False)


def test_a_threshold_never_judges_the_passes_that_set_it():
    found = meltdown(
        [walked(n, True, tools, t) for n, tools in enumerate(("aaaab", "abcde")) for t in range(19)]
    )
    assert found.calibrated.on_passed == 19


def test_too_few_passes_calibrate_nothing_and_varied_ones_saturate():
    assert "needs 19" in meltdown([walked(n, True, "abcde") for n in range(37)]).uncalibrated
    assert meltdown([walked(n, True, "abcde") for n in range(38)]).saturated


def test_tau_bench_gives_the_references_counts(outside_data, tmp_path):
    preceptor("import", outside_data / "tau-bench" / "gpt-4o-airline.json.gz", "--out", tmp_path / "run")
    with open_run(tmp_path / "run") as run:
        records = run.records()
        found = horizon([measure(one, "system") for one in records], task_lengths(run, records))
    assert structs.astuple(found.meltdown.published)[:4] == (18, 84, 50, 116)
    assert structs.astuple(found.meltdown.two_windows)[:4] == (2, 84, 11, 116)
    assert found.meltdown.calibrated.on_passed <= 0.05 * 84
    buckets = found.decay.buckets
    assert (sum(bucket.tasks for bucket in buckets), buckets[0].shortest, buckets[-1].longest) == (50, 1, 21)
