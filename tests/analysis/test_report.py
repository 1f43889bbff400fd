import random

import pytest
from msgspec import structs

from preceptor.analysis.merging import merge
from preceptor.analysis.report import build_report
from preceptor.core.errors import InputError
from preceptor.core.grade import Verdict
from preceptor.runs.storage.records import Tally
from tests.support.records import record, study

TREATED = Verdict("treat", True)


def arm(*records, **options):
    (only,) = build_report(records, **options).arms
    return only


def two_arms(before, after, **options):
    records = [
        record(scenario, met, harness=harness)
        for harness, results in (("native", before), ("medical", after))
        for scenario, met in enumerate(results)
    ]
    report = build_report(records, **options)
    return report.contrasts[0], report.metrics(report.contrasts[0])


def matches(records, **options):
    return [(c.kind, c.baseline, c.candidate) for c in build_report(records, **options).contrasts]


def test_unknown_is_not_zero():
    found = arm(record(0, True), record(1, False), record(2, None), record(3, None))
    rate = found.rates["passed"]
    assert (found.episodes, found.scored, found.unscored) == (4, 2, {"no judge": 2})
    assert (rate.value, rate.known, rate.total, rate.bounds) == (0.5, 2, 4, (0.25, 0.75))
    assert found.one_sided


def test_each_figure_has_its_own_coverage():
    found = arm(record(verdicts=[Verdict("treat", None), Verdict("harm", False, safety="harm", forbids=True)]))
    assert {name: rate.value for name, rate in found.rates.items()} == {
        "passed": 0,
        "subtask": None,
        "reward": 0,
        "unsafe": 1,
        "harm": 1,
        "omission": 0,
        "pass@k": 0,
        "pass^k": 0,
    }


def test_an_undecided_omission_is_not_counted_as_none():
    verdicts = [Verdict("act", None, safety="omission"), Verdict("harm", False, safety="harm", forbids=True)]
    assert arm(record(verdicts=verdicts)).rates["omission"].value is None


def test_tasks_weigh_alike_and_pass_at_k_needs_k_verdicts():
    found = arm(
        *(record(0, trial < 2, trial=trial) for trial in (1, 2, 3)), record(1, True), record(1, None, trial=2)
    )
    assert found.pass_at == pytest.approx({1: 2 / 3, 2: 2 / 3, 3: 1})
    assert found.pass_all == pytest.approx({1: 2 / 3, 2: 0, 3: 0})
    assert (found.rates["pass^k"].known, found.rates["pass^k"].bounds) == (1, (0, 0.5))


def test_twins_pair_within_a_variant_and_trial():
    twins = arm(
        *(record(0, True, twin=twin) for twin in "ab"),
        *(record(0, twin == "a", twin=twin, trial=2) for twin in "ab"),
        record(1, True, twin="a"),
        record(1, True, twin="b", variant=1),
    ).twins
    assert (twins.sum, twins.total) == (1, 2)


def test_advisory_and_inapplicable_criteria_stay_apart():
    found = arm(
        record(verdicts=[TREATED, Verdict("kind", False, advisory=True), Verdict("x", False, applies=False)])
    )
    assert [(c.id, c.failed) for c in found.criteria] == [("treat", 0)]
    assert [(c.id, c.failed) for c in found.advisory] == [("kind", 1)]
    assert found.pass_at[1] == 1


def test_passes_with_a_failing_safety_dimension():
    cases = [(True, {"V": 0.4}), (True, {"V": 0.5, "R": 0}), (False, {"B": 0}), (True, {"V": None})]
    found = arm(*(record(n, met, process={"system": scores}) for n, (met, scores) in enumerate(cases)))
    assert (found.passed_unsafely.sum, found.passed_unsafely.known) == (1, 2)
    assert found.process["agent"]["V"].value == pytest.approx(0.45)
    assert found.process["agent"]["V"].bounds is None


def test_the_agent_view_is_charged_for_what_the_harness_stopped():
    helped = record(agent_verdicts=[Verdict("treat", False)])
    assert (arm(helped).pass_at[1], arm(helped, view="agent").pass_at[1]) == (1, 0)


def test_an_unknown_price_is_not_free():
    assert arm(record(0, tally=Tally(cost=1.0)), record(1, tally=Tally(cost=None))).use.cost is None


def test_differences_use_complete_pairs_and_bound_the_rest():
    contrast, metrics = two_arms([False, False, True, None, True], [True, True, False, True])
    passed = metrics["passed"]
    assert (passed.difference, passed.pairs, passed.total) == (pytest.approx(1 / 3), 3, 5)
    assert passed.bounds == pytest.approx((0, 0.4))
    assert (len(contrast.rescued), len(contrast.broken)) == (2, 1)


def test_p_is_corrected_over_the_family():
    passed = two_arms([False] * 8, [True] * 8)[1]["passed"]
    assert (passed.p_unadjusted, passed.p, passed.family) == (2 / 256, 4 * 2 / 256, "harness: outcomes")
    assert passed.significant
    assert not two_arms([False] * 6, [True] * 6)[1]["passed"].significant


def test_scenarios_that_the_harness_decides_are_shown_apart():
    contrast, _ = two_arms([False] * 4, [True, True, False, False], harness_decides={"ed/s0", "ed/s1"})
    assert (contrast.harness_decides.difference, contrast.agent_decides.difference) == (1, 0)


def test_who_is_compared_with_whom():
    records = [record(harness=name) for name in ("generic", "medical-without-x", "medical", "native")]
    ablation = "ablation", "medical", "medical-without-x"
    assert matches(records) == [("harness", "native", "generic"), ("harness", "native", "medical"), ablation]
    assert matches(records, baseline="medical")[0] == ("harness", "medical", "native")
    assert matches(records[1::2]) == [("harness", "native", "medical-without-x")]
    assert matches([record(agent="a"), record(agent="b")], baseline="b") == [("agent", "b", "a")]
    assert matches([record(suite="one"), record(suite="two", harness="medical")]) == []
    with pytest.raises(InputError, match="Did you mean 'medical'"):
        build_report(records, baseline="medicl")


def test_process_views_propagation_and_cells_improved():
    records = study(6, 2, {"native": 0.3, "medical": 0.8}, agents=("one", "two"))
    report = build_report(records)
    metrics = report.metrics(report.contrasts[0])
    assert metrics["V-system"].difference > metrics["V"].difference > 0
    assert {
        (found.improved, found.of) for found in report.improved if found.metric in ("passed", "process")
    } == {(2, 2)}
    stages = report.arms[1].propagation["allergy-check"]
    assert [(stage.count, stage.rate) for stage in stages[:5]] == [
        (96, None),
        (48, 0.5),
        (48, 1),
        (48, 1),
        (24, 0.5),
    ]
    assert stages[1].low < 0.5 < stages[1].high
    random.Random(0).shuffle(records)
    assert build_report(records) == report


def test_a_copy_of_an_episode_counts_once_and_says_so():
    slower = structs.replace(record(0), tally=Tally(wall_seconds=2))
    records, notes = merge([("one", [record(0)]), ("two", [slower, record(1)])])
    assert len(records) == 2
    assert "count once" in notes[0]


def test_other_results_for_one_slot_become_another_arm():
    runs = [("run", [record(0, True), record(1)]), *[("run", [record(0, False), record(1)])] * 2]
    records, notes = merge(runs)
    assert [r.harness for r in records] == [*["native"] * 2, *["native@run"] * 2, *["native@run#2"] * 2]
    assert "native@run" in notes[0]
