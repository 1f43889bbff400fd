import random

from preceptor.core.brief import Brief
from preceptor.core.events import Call, Decision, Finish
from preceptor.core.results import Image, Result, failed
from preceptor.core.trace import Header, Trace
from preceptor.runs.browsing.divergence import ABSENT, Change, changes, pair_steps

OK = Result({"pulse": 80})
NOON, LATER = (Result({"drawn": f"2026-01-15T{hour}:00:00Z"}) for hour in (12, 13))


def trace(*events):
    return Trace(Header(), Brief("nurse", "", "See bed 1."), (), events)


def call(step, tool="look", result=OK, **fields):
    return Call(step=step, tool=tool, result=result, **fields)


def kinds(left, right):
    return [pair.kinds for pair in pair_steps(trace(*left), trace(*right))]


def decision(outcome, **fields):
    return Decision(
        step=1, actor="harness", part="gate", hook="before", ruling="block", outcome=outcome, **fields
    )


def test_each_kind_of_difference():
    assert kinds([call(1)], [call(1)]) == [()]
    assert kinds([call(1)], [call(1, arguments={"bed": 2})]) == [("call",)]
    assert kinds([call(1)], [call(1, result=Result({"pulse": 140}))]) == [("result",)]
    assert kinds([call(1)], [call(1, result=Result(OK.data, images=(Image("image/png", b"1"),)))]) == [
        ("result",)
    ]
    assert kinds([Finish(step=1, answer="Yes")], [Finish(step=1, answer="No")]) == [("answer",)]
    stopped = [decision("applied", delivered=True), call(1, result=failed("blocked", "No.", "harness"))]
    assert kinds([call(1)], stopped) == [("harness", "result")]


def test_a_fault_that_the_agent_could_not_see_is_a_difference():
    (pair,) = pair_steps(
        trace(call(1)), trace(call(1, result=failed("lost", "Gone."), shown=OK, fault="lost_write"))
    )
    assert Change("fault", ABSENT, "lost_write") in pair.changes


def test_so_is_another_truth_behind_the_same_answer():
    left, right = (trace(call(1, result=Result({"pulse": n}), shown=OK, fault="stale_read")) for n in (90, 140))
    assert pair_steps(left, right)[0].changes == (Change("in truth.data.pulse", "90", "140"),)


def test_a_mechanism_that_only_watched_is_no_difference():
    assert kinds([call(1)], [decision("observed"), call(1)]) == [()]


def test_what_the_harness_does_before_the_first_call_comes_first():
    assert kinds([call(1)], [call(0, actor="harness"), call(1)]) == [("harness",), ()]


def test_a_timestamp_counts_until_the_clocks_drift():
    assert kinds([call(1, result=NOON)], [call(1, result=LATER)]) == [("result",)]
    assert kinds([call(1, result=NOON)], [call(1, result=LATER, time=60)]) == [()]


def test_changes_name_the_innermost_field():
    left, right = {"orders": [{"dose": 1}, "ecg"], "n": "1"}, {"orders": [{"dose": 2}, "ecg"], "n": 1}
    assert list(changes(left, right)) == [Change("orders[0].dose", "1", "2"), Change("n", '"1"', "1")]
    assert list(changes(["a", "b"], ["new", "a", "b"])) == [Change("[0]", ABSENT, "new")]


def test_every_step_of_both_is_there_once_and_in_order():
    rng = random.Random(11)
    for _ in range(100):
        left, right = ([call(n, rng.choice("abc")) for n in range(1, rng.randrange(9))] for _ in "lr")
        pairs = pair_steps(trace(*left), trace(*right))
        assert [pair.left.step for pair in pairs if pair.left] == [each.step for each in left]
        assert [pair.right.step for pair in pairs if pair.right] == [each.step for each in right]
        assert any(pair.kinds for pair in pairs) == (left != right)
