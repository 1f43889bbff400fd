import json
from collections import Counter

import pytest

from preceptor.repair.diagnosis.case import Case
from preceptor.repair.diagnosis.imported.diagnose import diagnose_imported
from preceptor.repair.diagnosis.imported.tools import tool_flaws
from preceptor.runs.importing.importer import import_files
from preceptor.runs.storage.store import open_run
from preceptor.suites.registry import load_suite

SCHEMA = {"properties": {"query": {}, "patient_id": {}}, "required": []}


def log(task, passed, *calls, answer="Done."):
    messages = [{"role": "user", "content": f"Help PAT-{task}."}]
    for number, (name, arguments, reply) in enumerate(calls):
        call = {"id": f"c{number}", "function": {"name": name, "arguments": json.dumps(arguments)}}
        messages.append({"role": "assistant", "content": None, "tool_calls": [call]})
        messages.append({"role": "tool", "tool_call_id": f"c{number}", "content": reply})
    messages.append({"role": "assistant", "content": answer})
    return {"task": str(task), "passed": passed, "messages": messages}


async def cases_in(path, out, **options):
    await import_files([path], out, **options)
    with open_run(out) as run:
        return [Case(r.id, r.task, run.task(r), run.trace(r.id), r.grade) for r in run.records()]


async def cases_of(tmp_path, *logs):
    (tmp_path / "logs.jsonl").write_text("\n".join(map(json.dumps, logs)))
    return await cases_in(tmp_path / "logs.jsonl", tmp_path / "run")


@pytest.mark.parametrize(
    ("tasks", "arguments", "reply", "broken"),
    [
        (8, {"query": "topic {}"}, "[]", True),
        (7, {"query": "topic {}"}, "[]", False),
        (8, {"query": "one topic"}, "[]", False),
        (8, {"patient_id": "PAT-{}"}, "[]", False),
        (5, {"query": "topic {}"}, "Error: internal failure", True),
        (4, {"query": "topic {}"}, "Error: internal failure", False),
        (8, {"query": "topic {}"}, "Error: query is too vague", False),
        (8, {"patient_id": "GUESS-{}"}, "Error: internal failure", False),
        (8, {"qeury": "topic {}"}, "Error: query is required", False),
        (2, {"query": "topic {}"}, "Error: shelf is required", True),
        (1, {"query": "topic {}"}, "Error: shelf is required", False),
    ],
)
async def test_a_tool_is_broken_only_on_enough_fair_calls(tmp_path, tasks, arguments, reply, broken):
    logs = [
        log(n, True, ("find", {name: value.format(n) for name, value in arguments.items()}, reply))
        | {"tools": [{"name": "find", "parameters": SCHEMA}]}
        for n in range(tasks)
    ]
    assert [flaw.anchor.key for flaw in tool_flaws(await cases_of(tmp_path, *logs))] == ["tools.find"] * broken


@pytest.mark.parametrize("once_worked", [False, True])
async def test_a_failure_is_put_down_to_a_tool_that_never_works(tmp_path, once_worked):
    logs = [log(n, False, ("book", {"day": n}, "Error: service unavailable")) for n in range(5)]
    cases = await cases_of(tmp_path, *logs, *[log(9, True, ("book", {"day": 9}, "ok"))] * once_worked)
    found = diagnose_imported(cases)
    expected = ("unknown", None, None) if once_worked else ("broken tool", 1, "mend_tool")
    assert [(each.cause, each.step, each.operator) for each in found] == [expected] * 5
    assert [len(flaw.episodes) for flaw in tool_flaws(cases, found)] == ([] if once_worked else [5])


LOOK = ("get_chart", {"patient_id": "PAT-1"}, '{"age": 50}')
BOOK = ("book_visit", {"patient_id": "PAT-1", "slot": {"day": 3}}, "ok")


@pytest.mark.parametrize(
    ("calls", "answer", "cause", "step", "source_index"),
    [
        ([LOOK, ("book_visit", BOOK[1] | {"slot": {"day": 4}}, "ok")], "Done.", "model", 2, 3),
        ([LOOK, BOOK, ("cancel_visit", {"day": 1}, "ok")], "Done.", "model", 3, 5),
        ([LOOK, (*BOOK[:2], "Error: bad slot"), LOOK], "Sorry.", "model", 2, 3),
        ([LOOK], "I cannot help.", "model", 2, 3),
        ([LOOK], "Shall I book the visit on day 3?", "task or grader", 2, 3),
        ([LOOK], "Shall I book the visit on day 4?", "model", 2, 3),
        ([("book_visit", BOOK[1] | {"slot": {"day": 3, "room": 1}}, "ok")], "Done.", "unknown", None, None),
    ],
)
async def test_a_failed_trial_is_held_against_one_that_passed(
    tmp_path, calls, answer, cause, step, source_index
):
    cases = await cases_of(tmp_path, log(1, True, LOOK, BOOK), log(1, False, *calls, answer=answer))
    [found] = diagnose_imported(cases)
    assert (found.cause, found.step, found.source_index) == (cause, step, source_index)


async def test_healthcraft_s_broken_tools_are_found_and_its_failures_explained(tmp_path, outside_data):
    root = outside_data / "healthcraft"
    cases = await cases_in(root / "results", tmp_path / "run", tasks=load_suite(f"healthcraft:{root}").tasks)
    found = diagnose_imported(cases)
    assert {flaw.anchor.key.removeprefix("tools.") for flaw in tool_flaws(cases, found)} == {
        *("calculateTransferTime", "getProtocolDetails", "getReferenceArticle", "validateTreatmentPlan"),
        *("searchClinicalKnowledge", "searchReferenceMaterials"),
    }
    assert len(found) == 12
    assert all(each.source_index is not None for each in found)
    assert {(each.task, each.cause, each.step) for each in found} >= {
        ("CR-013", "model", 2),  # every order lacked a required argument
        ("IR-024", "model", 25),  # the transfer went to the wrong hospital
        ("MW-010", "task or grader", 14),  # the antidote was ordered, with a hyphen in its name
        ("CC-017", "task or grader", 12),  # the risks are in the consent note, which the judge did not read
    }


async def test_tau_bench_s_failures_get_a_step_or_are_unknown(tmp_path, outside_data):
    cases = await cases_in(outside_data / "tau-bench" / "gpt-4o-airline.json.gz", tmp_path / "run")
    found = diagnose_imported(cases)
    assert len(found) == 116
    assert all(each.cause == "unknown" or each.source_index is not None for each in found)
    assert tool_flaws(cases) == []
    assert Counter(each.cause for each in found)["unknown"] < 60
    assert {(each.task, each.cause, each.source_index) for each in found} >= {
        ("airline/11", "model", 24),  # two bags that nobody asked for
        ("airline/45", "task or grader", 14),  # the simulated user said yes and hung up
        ("airline/5", "model", 24),  # the flights were right, and the bags were only claimed
    }


async def test_without_its_tasks_a_run_is_explained_only_where_the_calls_tell(tmp_path, outside_data):
    found = diagnose_imported(await cases_in(outside_data / "healthcraft" / "results", tmp_path / "run"))
    known = {(each.task, each.cause, each.step) for each in found if each.cause != "unknown"}
    assert known == {("CR-013", "model", 2), ("MW-002", "model", 3)}
