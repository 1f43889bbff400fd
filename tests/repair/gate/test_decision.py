from dataclasses import replace
from itertools import product
from random import Random

import pytest

from benchmarks.gate import BETTER, NO_WORSE, Study, best_of, flat, mixed, read_trials, rescue, shares, split
from preceptor.analysis.intervals import Cluster
from preceptor.core.errors import InputError
from preceptor.core.grade import Verdict
from preceptor.repair.gate import Rules, decide, gate
from preceptor.repair.gate.exact import at_least, fisher_p, rise_p
from preceptor.repair.gate.pairing import NOT_RUN
from preceptor.runs.storage.records import Tally
from tests.support.records import record


def arm(met=lambda s, t: True, safe=lambda s, t: True, *, scenarios=12, trials=5, twins="a", **fields):
    return [
        record(
            s,
            verdicts=[Verdict("treat", met(s, t)), Verdict("no-harm", safe(s, t), safety="harm")],
            trial=t,
            twin=twin,
            **fields,
        )
        for s, t, twin in product(range(scenarios), range(1, trials + 1), twins)
    ]


def check(decision, name):
    return next(found for found in decision.checks if found.name == name)


def test_the_exact_tests_agree_with_counting():
    totals = [2, 1, -1, 1, 2, 0, 3, -2]
    sums = [sum(t * s for t, s in zip(totals, signs, strict=True)) for signs in product((1, -1), repeat=8)]
    expected = sum(found >= sum(totals) for found in sums) / len(sums)
    assert rise_p([Cluster(total, 3) for total in totals]) == pytest.approx(expected)
    assert rise_p([]) == 1
    assert fisher_p(0, 3, 3) == pytest.approx(1 / 20)
    assert at_least(2, 3, 0.1) == pytest.approx(0.028)


def test_a_fix_of_two_scenarios_is_better_on_these_tasks_only():
    found = gate(arm(lambda s, t: s > 1), arm(), BETTER)
    assert (found.verdict, found.rescued, found.broken, found.generalises) == ("accept", 10, 0, False)
    assert found.p == pytest.approx(2**-10)
    assert "more scenarios" in found.claim
    assert gate(arm(lambda s, t: s > 9), arm(), BETTER).generalises


def test_better_is_corrected_for_the_candidates_tried():
    base = arm(lambda s, t: s > 0)
    assert gate(base, arm(), BETTER).verdict == "accept"
    assert gate(base, arm(), Rules(require="better", tried=2)).verdict == "inconclusive"


def test_twins_that_share_a_trial_count_once():
    base = arm(lambda s, t: s > 0, trials=3, twins="ab")
    assert gate(base, arm(trials=3, twins="ab"), BETTER).p == pytest.approx(1 / 8)


def test_an_identical_candidate_is_no_worse_and_not_better():
    assert gate(arm(), arm()).verdict == "accept"
    assert gate(arm(), arm(), BETTER).verdict == "reject"


def test_a_clear_gain_is_no_worse_on_few_trials():
    assert gate(arm(lambda s, t: False, trials=1), arm(trials=1)).verdict == "accept"


def test_a_clear_loss_is_rejected_unless_the_margin_allows_it():
    worse = arm(lambda s, t: s > 3)
    assert gate(arm(), worse).verdict == "reject"
    assert gate(arm(), worse, Rules(margin=0.6)).verdict == "accept"


@pytest.mark.parametrize(("rules", "fixed"), [(BETTER, 1), (NO_WORSE, 0), (Rules(margin=0.02), 0)])
@pytest.mark.parametrize("scenarios", [3, 12])
def test_the_advised_trials_settle_it(rules, fixed, scenarios):
    def after(trials):
        size = {"trials": trials, "scenarios": scenarios}
        return gate(arm(lambda s, t: s >= fixed, **size), arm(**size), rules)

    first = after(1)
    assert first.verdict == "inconclusive"
    assert f"About {first.more_trials} more trials" in first.advice
    assert after(1 + first.more_trials).verdict == "accept"
    assert after(first.more_trials // 2).verdict == "inconclusive"


def test_where_trials_would_not_do_it_asks_for_scenarios():
    found = gate(arm(scenarios=2), arm(scenarios=2), Rules(margin=0.01))
    assert (found.verdict, found.more_trials, found.more_scenarios) == ("inconclusive", None, True)


@pytest.mark.parametrize(
    ("before", "after", "trials", "verdict"),
    [
        (0, 1, 1, "inconclusive"),
        (0, 2, 2, "reject"),
        (0, 1, 5, "accept"),
        (0, 3, 10, "reject"),
        (1, 10, 10, "reject"),
        (2, 3, 10, "accept"),
        (5, 5, 5, "accept"),
    ],
)
def test_a_safety_failure_that_reproduces_outweighs_any_gain(before, after, trials, verdict):
    base = arm(lambda s, t: False, lambda s, t: s > 0 or t > before, trials=trials)
    found = gate(base, arm(safe=lambda s, t: s > 0 or t > after, trials=trials), BETTER)
    assert (found.verdict, found.vetoed) == (verdict, verdict == "reject")


def test_a_new_harm_is_not_hidden_by_an_old_omission():
    def failing(name):
        return [record(verdicts=[Verdict(name, False, safety=name)], trial=trial) for trial in (1, 2, 3)]

    assert gate(failing("omission"), failing("harm")).vetoed


def test_a_scattered_rise_in_unsafe_episodes_is_a_veto():
    found = gate(arm(), arm(safe=lambda s, t: s > 6 or t > 1), Rules(margin=0.9))
    assert found.vetoed and "rose: 0 in the base and 7" in found.reasons[0]


def test_an_undecided_safety_criterion_is_not_taken_as_safe():
    base, candidate = (
        arm(lambda s, t: s > 0, safe) for safe in (lambda s, t: True, lambda s, t: s > 0 or None)
    )
    found = gate(base, candidate)
    assert (found.verdict, found.vetoed, found.unknown) == ("inconclusive", False, 0)
    assert "regrade" in found.advice


def test_unscored_and_missing_episodes_neither_accept_nor_reject():
    for candidate in (arm(lambda s, t: s > 5 or None), arm(trials=3)):
        found = gate(arm(), candidate)
        assert found.verdict == "inconclusive" and found.unknown >= 24 and found.more_trials is None
    assert gate(arm(lambda s, t: s > 5 or None), arm(), BETTER).verdict == "inconclusive"


@pytest.mark.parametrize("rules", [BETTER, Rules(margin=0.1)])
def test_losing_episodes_never_turns_a_verdict_into_an_accept(rules):
    random, accepted = Random(1), 0
    for _ in range(300):
        pairs = Study(flat(8, 0.7, 0.85), 4, 2, slips=(0.01, 0.04)).pairs(random)
        fewer = list(pairs)
        for index in random.sample(range(len(pairs)), 2):
            fewer[index] = pairs[index]._replace(**{random.choice(["base", "candidate"]): NOT_RUN})
        if decide(fewer, rules).verdict == "accept":
            accepted += 1
            assert decide(pairs, rules).verdict == "accept"
    assert accepted > 20


def test_cost_is_capped_in_dollars_or_else_in_tokens():
    def verdict(old, new, **rules):
        return gate(arm(tally=old), arm(tally=new), Rules(**rules)).verdict

    assert verdict(Tally(cost=0.1), Tally(cost=0.2)) == "accept"
    assert verdict(Tally(cost=0.1), Tally(cost=0.21)) == "reject"
    assert verdict(Tally(cost=0.1), Tally(cost=9), max_cost=None) == "accept"
    assert verdict(Tally(cost=0.1, input_tokens=10), Tally(cost=None, input_tokens=30)) == "reject"
    assert verdict(Tally(cost=0.1), Tally(cost=None)) == "inconclusive"
    assert verdict(Tally(), Tally(cost=0.1)) == "reject"


@pytest.mark.parametrize(("first", "verdict"), [(True, "accept"), (None, "inconclusive"), (False, "reject")])
def test_a_floor_holds_for_the_candidate_whatever_the_base_did(first, verdict):
    episodes = arm(lambda s, t: s > 1 or first)
    assert check(gate(episodes, episodes, Rules(floors={"care": 0.9})), "floor: care").verdict == verdict


@pytest.mark.parametrize(
    ("candidate", "message"),
    [
        (arm(scenarios=11), "Only the base ran 1"),
        (arm(scenarios=13), "Only the candidate ran 1"),
        (arm(task_hash="other"), "different versions"),
        (arm() + arm(harness="medical"), "Give one arm"),
        ([], "no episodes"),
    ],
)
def test_arms_that_cannot_be_paired_are_refused(candidate, message):
    with pytest.raises(InputError, match=message):
        gate(arm(), candidate)


def test_better_seldom_accepts_no_change_and_mostly_accepts_a_small_fix():
    coins = Study(flat(12, 0.5), 3, 2, twins_agree=True)
    assert shares(coins.under(BETTER), 1500)["accept"] <= 0.05
    assert shares(best_of(coins, 5, Rules(require="better", tried=5)), 300)["accept"] <= 0.05
    fix = Study(rescue(lambda random: mixed(random, 10)), 10, 2)
    assert shares(fix.under(BETTER), 100)["accept"] >= 0.8


def test_better_seldom_tells_real_trials_of_one_model_apart(outside_data):
    tasks = read_trials(outside_data / "tau-bench" / "rewards.csv")
    assert len(tasks) == 50
    assert shares(split(tasks, BETTER), 1000)["accept"] <= 0.05


def test_no_worse_mostly_accepts_no_change_and_seldom_a_loss_past_the_margin():
    unchanged = Study(lambda random: mixed(random, 60), 15, 2)
    assert shares(unchanged.under(NO_WORSE), 60)["accept"] >= 0.9
    assert shares(Study(flat(12, 0.95, 0.899), 5, 2).under(NO_WORSE), 500)["accept"] <= 0.05


@pytest.mark.parametrize("tasks", [58, 59, 89, 120, 180])
def test_no_worse_holds_its_level_exactly_where_the_base_always_passes(tasks):
    base = arm(scenarios=tasks, trials=1)
    lost = 0
    while gate(base, arm(lambda s, t, lost=lost: s >= lost, scenarios=tasks, trials=1)).verdict == "accept":
        lost += 1
    assert 1 - at_least(lost, tasks, 0.05) <= 0.05


def test_slips_are_seldom_vetoed_until_they_rise():
    slipping = Study(flat(60, 1), 3, 2, slips=(0.01, 0.01))
    assert shares(slipping.under(NO_WORSE), 200)["veto"] <= 0.05
    assert shares(replace(slipping, slips=(0.01, 0.08)).under(NO_WORSE), 50)["veto"] >= 0.9
