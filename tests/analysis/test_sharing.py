import msgspec

from preceptor.analysis.sharing import Sharer
from preceptor.core.grade import Verdict
from preceptor.runs.storage.course import Course
from preceptor.runs.storage.records import Record, Tally
from tests.support.records import record


def as_stored(step, retries, score, **more):
    verdicts = [Verdict("look", True, says="Looks"), Verdict("treat", False, "Too late.", (step,))]
    made = record(
        verdicts=verdicts,
        process={"system": {"F": score, "R": 1.0}},
        tally=Tally(propagation={"retry": (retries, 0)}),
        course=Course(("look", "treat"), (1, step)),
        **more,
    )
    return msgspec.json.decode(msgspec.json.encode(made), type=Record)


def test_shared_records_say_just_what_they_said():
    records = [
        as_stored(3, 1, 1.0),
        as_stored(4, 1, 0.5, agent_verdicts=[Verdict("treat", None)]),
        as_stored(1, 3, None, harness="medical"),
        record(),
    ]
    assert repr(list(map(Sharer(), records))) == repr(records)


def test_equal_parts_are_held_once():
    one, same, other = map(Sharer(), (as_stored(3, 1, 1.0), as_stored(3, 1, 1.0), as_stored(4, 2, 0.5)))
    assert one.grade.system is same.grade.system
    assert one.tally.propagation is same.tally.propagation
    assert one.grade.system.criteria[0] is other.grade.system.criteria[0]
    assert one.grade.process["system"]["R"] is other.grade.process["system"]["R"]
    assert one.course.tools is other.course.tools
