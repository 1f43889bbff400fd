import random
from statistics import fmean, pvariance

import pytest

from preceptor.analysis.planning.pilot import components
from preceptor.analysis.planning.plan import Basis, Goal, plan, stated_basis
from preceptor.analysis.planning.power import Variances, formula_effect
from preceptor.analysis.report import build_report
from preceptor.runs.storage.records import Tally
from tests.support.commands import preceptor
from tests.support.records import record, store, study

STATED = ("--between", 0.05, "--within", 0.1)


def planned(*arguments):
    (only,) = preceptor("plan", *arguments, "--json").json["plans"]
    return only


def test_millers_check_values():
    assert planned("--between", 1 / 9, "--within", 0, "--effect", 0.03)["sizes"][0]["formula_scenarios"] == 969
    sizes = planned("--between", 1 / 9, "--within", 1 / 6, "--scenarios", 198)["sizes"]
    assert [round(sizes[n]["formula_detectable"], 4) for n in (0, -1)] == [0.1327, 0.0757]
    assert formula_effect(1 / 9, 969) == pytest.approx(0.03, abs=1e-4)


def test_the_advised_size_has_its_power_in_a_real_report_and_the_formulas_does_not():
    kinds, chance = [(0.1, 0.8), (0.3, 0.7), (0.7, 0.7)], random.Random(0)
    gains = [new - old for old, new in kinds]
    basis = stated_basis(pvariance(gains), fmean(rate * (1 - rate) for kind in kinds for rate in kind))
    (size,) = plan(basis, Goal(effect=fmean(gains)), [2]).sizes

    def shows(scenarios):
        report = build_report(
            record(scenario, chance.random() < rate, harness=harness, trial=trial)
            for scenario in range(scenarios)
            for harness, rate in zip(("native", "medical"), chance.choice(kinds), strict=True)
            for trial in (1, 2)
        )
        return report.metrics(report.contrasts[0])["passed"].significant

    assert 0.7 <= fmean(shows(size.scenarios) for _ in range(80)) <= 0.92
    assert fmean(shows(size.formula_scenarios) for _ in range(40)) < 0.6


def test_variance_between_scenarios_is_told_from_variance_between_trials():
    assert components([[1, 1], [0, 0]]) == Variances(0.5, 0)
    assert components([[1, 0], [0, 1]]) == Variances(0, 0.5)
    chance = random.Random(0)
    found = components([[chance.random() < rate for _ in range(3)] for rate in [0.2, 0.8] * 1000])
    assert (found.between, found.within) == pytest.approx((0.09, 0.16), abs=0.01)


@pytest.mark.parametrize("variances", [Variances(0, 0), Variances(0.0002, 0.089), Variances(0.1, 0.3)])
def test_what_is_needed_and_what_can_be_shown_agree(variances):
    found = plan(Basis(variances=variances, scenarios=200, trials=2), Goal())
    for size in found.sizes:
        assert (size.scenarios <= 200) == (size.detectable <= 0.1) == (size.trials >= found.enough_trials)


def test_a_pilot_whose_arms_always_agree_does_not_promise_a_tiny_study(tmp_path):
    same = [record(n, n % 2 == 0, harness=h, trial=t) for n in range(8) for h in "ab" for t in (1, 2)]
    assert planned(store(tmp_path / "run", same))["sizes"][-1]["scenarios"] > 100


def test_cost_is_for_both_arms_with_the_judge_and_is_unknown_without_a_price(tmp_path):
    def pilot(name, cost):
        used = Tally(input_tokens=900, output_tokens=100, cost=cost, judge_cost=0.05)
        records = [record(n, n % 3 == 0, twin=twin, tally=used) for n in range(6) for twin in "ab"]
        return planned(store(tmp_path / name, records))

    found = pilot("priced", 0.2)
    (size,) = found["sizes"]
    assert size["episodes"] == 2 * size["tasks"] == 4 * size["scenarios"]
    assert (size["cost"], size["tokens"]) == (pytest.approx(0.25 * size["episodes"]), 1000 * size["episodes"])
    assert "One arm" in found["basis"]["notes"][0]
    assert pilot("unpriced", None)["sizes"][0]["cost"] is None


def test_more_comparisons_share_the_level_and_so_need_more(tmp_path):
    run = store(tmp_path / "run", study(8, 2, {"native": 0.4, "generic": 0.5, "medical": 0.7}))
    corrected, single = (preceptor("plan", run, "--json", *more).json["plans"] for more in ((), ("--tests", 1)))
    assert [found["goal"]["tests"] for found in corrected] == [8, 8]
    assert corrected[0]["sizes"][0]["scenarios"] > single[0]["sizes"][0]["scenarios"]
    assert "medical against native" in preceptor("plan", run).out
    assert "preceptor plan" in " ".join(preceptor("report", run).out.split())


@pytest.mark.parametrize(
    ("arguments", "message"),
    [
        ((), "Give a pilot"),
        (("--between", 0.1), "state both"),
        (("run", *STATED), "not both"),
        ((*STATED, "--effect", 5), "0.05 for five points"),
        ((*STATED, "--effect", "nan"), "--effect"),
        ((*STATED, "--power", 80), "--power"),
        ((*STATED, "--trials", 0), "--trials"),
        ((*STATED, "--tests", 0), "--tests"),
        ((*STATED, "--scenarios", 0), "--scenarios"),
        ((*STATED, "--cost", "inf"), "--cost"),
        (("--between", 0.1, "--within", 0.5), "--within"),
    ],
)
def test_bad_input_says_how_to_fix_it(arguments, message):
    assert message in preceptor("plan", *arguments, code=2).err


def test_a_pilot_that_is_too_small_is_refused(tmp_path):
    assert "at least 5" in preceptor("plan", store(tmp_path / "run", [record(0), record(1)]), code=2).err
