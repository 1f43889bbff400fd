import random

import pytest

from preceptor.core.brief import Brief
from preceptor.core.events import Approval, Call, Decision, Finish
from preceptor.core.results import Effect, Evidence, Receipt, Result, failed
from preceptor.core.tools import ToolSpec
from preceptor.core.trace import Header, Trace
from preceptor.runs.browsing.alignment import Row, align, first_divergence, only_writes
from preceptor.runs.storage.course import Course, Setback, course
from preceptor.runs.storage.store import open_run
from tests.support.records import record

TOOLS = (
    ToolSpec("look", effect="read", subject="who"),
    ToolSpec("note", subject="who", read_back="look", rationale=("why",), idempotency_key="key"),
)
DOWN = failed("unavailable", "Try again.", "environment")
WRITTEN = Result({}, receipt=Receipt(effects=(Effect("note"),)))


def of(*events):
    return course(Trace(Header(), Brief("doctor", "", "Treat."), TOOLS, events))


def call(step, tool, result=None, *, who="p1", arguments=(), **fields):
    given = {"who": who, **dict(arguments)}
    return Call(step=step, time=10 * step, tool=tool, arguments=given, result=result or Result({}), **fields)


def path(words):
    """`a1 b` is tool a with the arguments 1, then tool b."""
    return Course(tuple(word[0] for word in words.split()), tuple(int(word[1:] or 0) for word in words.split()))


def test_a_course_holds_the_agent_s_own_calls_and_what_they_showed():
    def showing(*evidence):
        return Result({}, receipt=Receipt(evidence=evidence))

    found = of(
        call(
            1, "look", showing(Evidence("results", code="ecg"), *(Evidence("orders", code=c) for c in "abcde"))
        ),
        Decision(step=2, hook="finish", ruling="revise", outcome="applied", delivered=True),
        Finish(step=2, sent_back=Result()),
        call(3, "look", showing(Evidence("allergies")), actor="harness"),
        Decision(
            step=3, hook="before", ruling="escalate", outcome="applied", approval=Approval("A", True, "", 60)
        ),
        call(3, "note", WRITTEN),
        Finish(step=4, status="escalated"),
    )
    assert (found.tools, found.steps, found.writes) == (("look", "note"), (1, 3), (3,))
    assert found.evidence == ("orders", "results:ecg")
    assert (found.claimed, found.sent_back, found.corrections, found.escalations) == ("escalated", 1, 1, 1)
    assert (found.approvals, found.refusals, found.approval_seconds) == (1, 0, 60)
    assert only_writes(found).steps == (3,)


def test_an_episode_is_stored_even_if_no_course_can_be_made(tmp_path):
    unsortable = call(1, "look", arguments={"filter": {1: "a", "b": 2}})
    with open_run(tmp_path, create=True) as run:
        stored = run.add(record(), Trace(Header(), Brief("doctor", "", "Treat."), TOOLS, (unsortable,)))
        assert stored.course is None
        assert run.with_course(run.find(stored.id)).course.tools == ("look",)


def test_reasons_and_keys_do_not_make_calls_differ():
    given = ({"why": "a", "key": "1"}, {"key": "2", "why": "b", "override_reason": "now"}, {"text": "other"})
    one, same, other = of(*(call(n, "note", arguments=each) for n, each in enumerate(given, 1))).arguments
    assert one == same != other


@pytest.mark.parametrize(
    ("events", "expected"),
    [
        (
            [call(1, "look", DOWN, fault="unavailable"), call(2, "look", who="p2"), call(3, "look")],
            Setback(1, "unavailable", "injected", True, 2, 20),
        ),
        ([call(1, "look", DOWN), call(2, "note", WRITTEN)], Setback(1, "unavailable", "environment", True)),
        (
            [call(1, "look", DOWN, shown=Result({}), fault="unavailable"), call(1, "look", actor="harness")],
            Setback(1, "unavailable", "injected", False, 0, 0),
        ),
        (
            [call(1, "note", shown=WRITTEN, fault="lost_write"), call(2, "look")],
            Setback(1, "lost_write", "injected", False),
        ),
        (
            [call(1, "note", shown=WRITTEN, fault="lost_write"), call(2, "look"), call(3, "note", WRITTEN)],
            Setback(1, "lost_write", "injected", False, 2, 20),
        ),
        (
            [call(1, "note", WRITTEN, shown=DOWN, fault="timeout_after"), call(2, "look")],
            Setback(1, "timeout_after", "injected", True, 1, 10),
        ),
        (
            [call(1, "look", failed("not_found", "Who?"), who="p9"), call(2, "look")],
            Setback(1, "not_found", "agent", True, 1, 10),
        ),
    ],
)
def test_a_setback_is_made_good_only_by_a_call_that_mends_it(events, expected):
    assert of(*events).setbacks == (expected,)


@pytest.mark.parametrize(
    ("left", "right", "expected"),
    [
        ("a b", "a b", None),
        ("a b1 c", "a b2 c", Row("arguments", 2, "b", 2, "b")),
        ("a b c", "a x c", Row("tool", 2, "b", 2, "x")),
        ("a b c", "a c", Row("left", 2, "b", None, None)),
        ("a", "a c", Row("right", None, None, 2, "c")),
        ("a b1", "a x b2", Row("right", None, None, 2, "x")),
        ("a x a b c", "a b c", Row("left", 2, "x", None, None)),
    ],
)
def test_first_divergence(left, right, expected):
    assert first_divergence(path(left), path(right)) == expected


def test_an_alignment_shows_every_call_once_and_in_order():
    draw = random.Random(1)
    for _ in range(200):
        left, right = (path(" ".join(draw.choices(["a", "a1", "b", "c"], k=draw.randrange(9)))) for _ in "lr")
        rows = align(left, right)
        assert tuple(row.left_step for row in rows if row.left_step) == left.steps
        assert tuple(row.right_step for row in rows if row.right_step) == right.steps
        for row in rows:
            paired = row.left_step and row.right_step
            equal = paired and left.calls[row.left_step - 1] == right.calls[row.right_step - 1]
            assert bool(equal) == (row.match == "same")
