import pytest
from msgspec import structs

from preceptor.core.results import Result
from preceptor.runs.storage.store import open_run
from tests.support.commands import JUDGED, LOOK, MET, SORE_ANKLE, TREAT, UNMET, exported, preceptor, write
from tests.support.model_server import ModelServer

RUN = ("run", "ankle.yaml", "--out", "r")


def tamper(change):
    """Rewrite the only episode's trace in place."""
    with open_run("r", write=True) as run:
        (record,) = run.records()
        data, dictionary = run.blobs.pack_trace(change(run.trace(record.id)), None)
        run.database.execute("UPDATE traces SET data = ?, dictionary = ?", data, dictionary)
    return record.id


def with_event(position, **fields):
    def change(trace):
        events = list(trace.events)
        events[position] = structs.replace(events[position], **fields)
        return structs.replace(trace, events=tuple(events))

    return change


def test_every_kind_of_run_replays_after_its_files_are_gone(here):
    write(here / "long.json", [LOOK, TREAT, TREAT, LOOK] * 30)
    agents = "--agent", "sim:hasty", "--agent", "reference", "--agent", "script:long.json"
    conditions = "--fault", "all=0.15", "--noise", "all=0.3", "--seed", 3
    preceptor(*RUN, *agents, *conditions, "--harness", "native", "--harness", "medical", "--trials", 3)
    (here / "ankle.yaml").unlink()
    assert preceptor("replay", "r", "--json").json["identical"] == 18


@pytest.mark.parametrize(
    ("change", "named"),
    [
        (with_event(1, result=Result("forged")), "differs at step 2: result"),
        (with_event(2, answer="A better answer."), "do not match their chain head"),
        (lambda trace: structs.replace(trace, state=type(trace.state)()), "state.written"),
    ],
)
def test_a_changed_trace_fails_replay(here, change, named):
    preceptor(*RUN, "--agent", "reference")
    assert named in preceptor("replay", "r", tamper(change), code=1).out


def test_replay_refuses_another_world(here):
    preceptor(*RUN)
    tamper(lambda trace: structs.replace(trace, header=structs.replace(trace.header, world="older")))
    assert "The world has changed" in preceptor("replay", "r", code=2).err


def test_a_new_key_changes_verdicts_and_ranks_and_keeps_the_old_grades(here):
    write(here / "look.json", [LOOK])
    command = (*RUN, "--agent", "script:good.json", "--agent", "script:look.json")
    preceptor(*command)
    calls = [row["calls"] for row in exported("r")]
    assert preceptor("regrade", "r", "--json").json["verdicts"] == []

    write(here / "ankle.yaml", SORE_ANKLE.replace("must: {order: ibuprofen}", "never: {order: ibuprofen}"))
    changes = preceptor("regrade", "r", "--suite", "ankle.yaml", "--json").json
    assert [(c["agent"], c["what"], c["before"], c["after"]) for c in changes["verdicts"]] == [
        ("script:good.json", "relief", True, False),
        ("script:look.json", "relief", False, True),
    ]
    assert [(arm["before"]["rank"], arm["after"]["rank"]) for arm in changes["rankings"]] == [(1, 2), (2, 1)]
    assert [row["calls"] for row in exported("r")] == calls
    with open_run("r") as run:
        assert [grade.system.passed for grade in run.grades(run.records()[0])] == [True, False]
    preceptor(*command, "--trials", 2)
    preceptor("replay", "r")


def test_a_key_for_another_world_is_refused(here):
    preceptor(*RUN)
    write(here / "ankle.yaml", SORE_ANKLE.replace("age: 30", "age: 80"))
    assert "age was 30" in preceptor("regrade", "r", "--suite", "ankle.yaml", code=2).err


def test_judgements_are_kept_cached_and_dropped_with_their_statement(here):
    preceptor("run", "judged.yaml", "--out", "r", "--agent", "reference", code=1)
    with ModelServer(lambda request: MET if request.model == "kind" else UNMET) as server:
        assert "names: none -> yes" in preceptor("regrade", "r", "--judge", "openai/kind", env=server.env).out
        assert "names: yes -> no" in preceptor("regrade", "r", "--judge", "openai/harsh", env=server.env).out
        assert "names: no -> yes" in preceptor("regrade", "r", "--judge", "openai/kind", env=server.env).out
    assert len(server.requests) == 2
    assert "Verdicts changed: 0" in preceptor("regrade", "r").out
    write(here / "judged.yaml", JUDGED.replace("names a sprain", "names a fracture"))
    assert "names: yes -> none" in preceptor("regrade", "r", "--suite", "judged.yaml", code=1).out
