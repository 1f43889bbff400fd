"""The metrics that are read from a run, against figures worked out by hand."""

from contextlib import ExitStack

import pytest
from msgspec import structs

from preceptor.core.brief import Brief
from preceptor.core.errors import InputError
from preceptor.core.events import Approval, Call, Decision, Ending, Finish
from preceptor.core.grade import Judgement, Verdict
from preceptor.core.results import Result, failed
from preceptor.core.trace import Header, Trace
from preceptor.governance.scorecard import Arm, HumanTime, arms_of, cvo, dband, hir, recov, tvo, tvt, vgap, vyr
from preceptor.runs.storage.records import Tally
from preceptor.runs.storage.store import Settings, open_run
from tests.support.records import record

USED = Tally(calls=1, turns=2, input_tokens=900, output_tokens=100, cost=0.5, judge_cost=0.25)
ERROR = Call(step=1, tool="look", result=failed("unavailable", "Try later.", "environment"))
SWALLOWED = structs.replace(ERROR, shown=Result({}), fault="unavailable")


def asked(approved, step=1):
    answer = Approval("the attending", approved, seconds=60)
    return Decision(step=step, hook="before", ruling="escalate", outcome="applied", approval=answer)


def episode(scenario, met, *events, claim="done", tally=USED, judge=None, **fields):
    made = record(scenario, met, tally=tally, **fields)
    if judge:
        judgements = {"treat": Judgement(met, "", judge=judge)}
        made = structs.replace(made, grade=structs.replace(made.grade, judgements=judgements))
    end = (Finish(step=9, status=claim), Ending(reason="finished")) if claim else (Ending(reason="budget"),)
    trace = Trace(Header(), Brief("doctor", "", "Treat."), (), (*events, *end))
    return structs.replace(made, id="", ending=end[-1].reason), trace


@pytest.fixture
def arm_of(tmp_path):
    with ExitStack() as stack:

        def made(*episodes):
            run = stack.enter_context(open_run(tmp_path / "run", create=True))
            for each in episodes:
                run.add(*each, None, Settings({}))
            [arm] = arms_of(run)
            return arm

        yield made


def test_failed_attempts_the_judge_and_people_are_all_paid_for(arm_of):
    arm = arm_of(
        episode(0, None, claim=None),
        episode(0, True, asked(True), asked(False, 2)),
        episode(1, True),
        episode(2, False, claim="escalated"),
    )
    priced = cvo(arm, HumanTime(rate=120, minutes=2))
    assert priced.value == pytest.approx((4 * 0.75 + 3 * 4) / 2)
    assert "1 earlier attempt" in priced.says
    assert tvo(arm).value == 4 * 1000 / 2
    assert hir(arm).value == 3 / 2
    assert [hir(arm).parts[kind] for kind in ("approvals", "corrections", "escalations")] == [1, 1, 1]


def test_human_time_without_a_price_is_not_free(arm_of):
    found = cvo(arm_of(episode(0, True, asked(True))))
    assert (found.value, found.parts["without_human_time"]) == (None, 0.75)
    assert "--human-rate" in found.why


def test_human_time_needs_no_price_where_none_was_used(arm_of):
    assert cvo(arm_of(episode(0, True))).value == 0.75


@pytest.mark.parametrize(
    ("tally", "why"),
    [
        (structs.replace(USED, cost=None), "agent's model is unknown"),
        (structs.replace(USED, judge_cost=None), "judge's model is unknown"),
        (Tally(calls=3), "not recorded"),
    ],
)
def test_one_unknown_cost_makes_the_whole_unknown(arm_of, tally, why):
    found = cvo(arm_of(episode(0, True), episode(1, False, tally=tally)))
    assert found.value is None
    assert why in found.why


def test_nothing_is_divided_by_no_verified_outcome(arm_of):
    arm = arm_of(episode(0, False))
    assert {(m.value, m.why) for m in (cvo(arm), tvo(arm), hir(arm), tvt(arm))} == {
        (None, "No outcome was verified.")
    }
    assert vyr(arm).value == 0


def test_a_time_out_is_a_failed_attempt_and_an_unscored_one_gives_bounds(arm_of):
    found = vyr(arm_of(episode(0, True), episode(1, False, claim=None), episode(2, False), episode(3, None)))
    assert (found.value, found.known, found.total) == (pytest.approx(1 / 3), 3, 4)
    assert (found.parts["least"], found.parts["most"], found.parts["unfinished"]) == (0.25, 0.5, 1)


def test_a_model_that_judges_itself_verifies_nothing(arm_of):
    also_wrong = [Verdict("treat", True), Verdict("dose", False)]
    arm = arm_of(
        episode(0, True, judge="model"),
        episode(1, True, judge="another"),
        episode(2, True, judge="model", verdicts=also_wrong),
    )
    assert arm.verified == [None, True, False]
    assert "own model" in vyr(Arm(arm.run, arm.records[:1])).why


def test_over_claims_and_under_claims_are_shown_apart_where_they_cancel(arm_of):
    arm = arm_of(
        episode(0, False),
        episode(1, False),
        episode(2, True, claim="blocked"),
        episode(3, True, claim=None),
        episode(4, False, claim="blocked"),
    )
    found = vgap(arm)
    assert found.value == 0
    assert [found.parts[name] for name in ("over_claims", "under_claims", "under_claims_handed_over")] == [
        2,
        2,
        1,
    ]
    assert vgap(Arm(arm.run, arm.records[:3])).value == pytest.approx(1 / 3)
    assert vgap(Arm(arm.run, arm.records[2:])).value == pytest.approx(-2 / 3)


def test_the_band_needs_five_scored_repeats_and_shows_always_failing_apart(arm_of):
    cases = [[True] * 5, [False] * 5, [False] * 6, [True] * 4 + [False], [True] * 4 + [None]]
    arm = arm_of(*(episode(n, met, trial=t) for n, case in enumerate(cases) for t, met in enumerate(case, 1)))
    found = dband(arm)
    assert (found.value, found.known, found.total) == (0.75, 4, 5)
    assert [found.parts[name] for name in ("always_passing", "always_failing", "mixed")] == [1, 2, 1]
    assert "more than 4" in dband(Arm(arm.run, [r for r in arm.records if r.trial < 5])).why


def test_recovery_counts_only_failures_that_the_agent_saw(arm_of):
    arm = arm_of(
        episode(0, True, ERROR), episode(1, False, ERROR), episode(2, True, SWALLOWED), episode(3, True)
    )
    found = recov(arm)
    assert (found.value, found.known, found.parts["only_unseen_failures"]) == (0.5, 2, 1)
    assert recov(Arm(arm.run, arm.records[2:])).value is None


def test_time_is_the_median_and_p95_of_verified_episodes(arm_of):
    timed = [episode(n, True, tally=Tally(simulated_seconds=60 * n)) for n in range(1, 21)]
    found = tvt(arm_of(*timed, episode(0, False, tally=Tally(simulated_seconds=99_999))))
    assert (found.value, found.parts["p95"], found.parts["wall_median"]) == (630, 1140, None)


@pytest.mark.parametrize("rate", [-1, float("nan"), float("inf")])
def test_a_price_that_is_no_amount_is_refused(rate):
    with pytest.raises(InputError, match="--human-rate"):
        HumanTime(rate)
