import gzip
import json

import pytest

from preceptor.core.errors import InputError
from preceptor.core.events import Decision
from preceptor.core.grade import DIMENSIONS
from preceptor.harness.profile import load_profile
from preceptor.runs.importing.declarations import read_declarations
from preceptor.runs.importing.importer import import_files
from preceptor.runs.regrading import regrade
from preceptor.runs.storage.store import open_run
from preceptor.suites.registry import load_suite
from tests.support.commands import preceptor
from tests.support.healthcraft import recorded_runs
from tests.support.importing import OPENAI

ANTHROPIC = {
    "system": "You book clinic visits.",
    "messages": [
        {"role": "user", "content": [{"type": "text", "text": "Book Zoë."}]},
        {
            "role": "assistant",
            "content": [
                {"type": "thinking", "thinking": "Look first.", "signature": "s"},
                {"type": "tool_use", "id": "c1", "name": "get_chart", "input": {"mrn": "007"}},
                {"type": "tool_use", "id": "c2", "name": "book_visit", "input": {"mrn": "007"}},
            ],
        },
        {
            "role": "user",
            "content": [
                {
                    "type": "tool_result",
                    "tool_use_id": "c1",
                    "content": [{"type": "text", "text": '{"name": "Zoë"}'}],
                },
                {"type": "tool_result", "tool_use_id": "c2", "content": "no free slot", "is_error": True},
            ],
        },
        {"role": "assistant", "content": [{"type": "text", "text": "There is no slot."}]},
    ],
}


def lines(values):
    return "\r\n".join(json.dumps(value, ensure_ascii=False) for value in values) + "\r\n\r\n"


async def imported(tmp_path, data, name="log.json", **options):
    path = tmp_path / name
    path.write_bytes(data if isinstance(data, bytes) else json.dumps(data).encode())
    await import_files([path], tmp_path / "run", **options)
    with open_run(tmp_path / "run") as run:
        return [(record, run.trace(record.id)) for record in run.records()]


@pytest.mark.parametrize(
    "data",
    [
        OPENAI,
        ANTHROPIC,
        [{"messages": OPENAI}],
        lines(OPENAI).encode("utf-16"),
        lines([{"messages": OPENAI}]).encode("utf-8-sig"),
        gzip.compress(json.dumps(OPENAI, indent=2).encode()),
    ],
    ids=["openai", "anthropic", "list", "message-lines", "entry-lines", "gzip"],
)
async def test_every_shape_gives_the_same_episode(tmp_path, data):
    [(record, trace)] = await imported(tmp_path, data)
    calls = [(call.tool, call.arguments, call.result.ok, call.result.data) for call in trace.calls]
    assert calls == [
        ("get_chart", {"mrn": "007"}, True, {"name": "Zoë"}),
        ("book_visit", {"mrn": "007"}, False, None),
    ]
    assert (trace.brief.system, trace.brief.text) == ("You book clinic visits.", "Book Zoë.")
    assert trace.finish.answer == "There is no slot."
    assert [(spec.effect, spec.inferred) for spec in trace.tools] == [("read", True), ("write", True)]
    assert record.grade.unscored == "no outcome was recorded"
    assert record.grade.process["system"]["F"].value is None


async def test_events_point_back_at_their_messages(tmp_path):
    [(_, trace)] = await imported(tmp_path, OPENAI)
    assert [call.source_index for call in trace.calls] == [2, 2]
    assert [len(sent) for sent in trace.model_inputs()] == [2, 5]


async def test_declarations_replace_guesses_and_let_a_harness_look(tmp_path):
    (tmp_path / "tools.yaml").write_text("tools:\n  get_chart: {effect: compute, references: [mrn]}\n")
    declared = read_declarations(tmp_path / "tools.yaml")
    [(_, trace)] = await imported(tmp_path, OPENAI, declared=declared, profile=load_profile("generic"))
    assert (trace.tools[0].effect, trace.tools[0].inferred) == ("compute", False)
    assert any(
        isinstance(event, Decision) and event.step == 1 and "007" in event.message for event in trace.events
    )


def test_a_misspelt_declaration(tmp_path):
    (tmp_path / "tools.yaml").write_text("tools:\n  book_visit:\n    efect: write\n")
    with pytest.raises(InputError, match=r"tools\.yaml:3: .*Did you mean 'effect'"):
        read_declarations(tmp_path / "tools.yaml")


async def test_importing_twice_doubles_nothing_and_a_repeat_in_one_file_is_kept(tmp_path):
    entries = [{"task": "t", "passed": True, "messages": OPENAI}] * 2
    await imported(tmp_path, entries)
    assert [(record.trial, record.attempt) for record, _ in await imported(tmp_path, entries)] == [
        (1, 1),
        (2, 1),
    ]


@pytest.mark.parametrize(
    ("data", "message"),
    [
        (b"", "empty"),
        (b'{"messages": []}\n{"messages": [', r"log\.json:2: not valid JSON"),
        (gzip.compress(json.dumps(OPENAI).encode())[:-20], "cut short"),
        ({"summary": 1}, "holds no transcript"),
        ([{"messages": OPENAI}, {"oops": 1}], "entry 2"),
        ({"messages": [{"role": "narrator"}]}, "message 0 needs a role"),
        ({"messages": [{"role": "assistant", "tool_calls": [{}]}]}, "no name"),
        ({"messages": [{"role": "assistant", "tool_calls": [{"name": None}]}]}, "no name"),
        ({"messages": OPENAI, "passed": "false"}, "true or false"),
    ],
)
async def test_a_bad_file_is_named_and_nothing_is_written(tmp_path, data, message):
    with pytest.raises(InputError, match=message):
        await imported(tmp_path, data)
    assert not (tmp_path / "run").exists()


async def test_an_answer_key_in_the_file_is_not_kept(tmp_path):
    entry = {
        "task_id": 3,
        "trial": 0,
        "reward": 1.0,
        "traj": OPENAI,
        "info": {"actions": ["the-secret-answer"]},
    }
    [(record, trace)] = await imported(tmp_path, [entry], "model-retail.json")
    assert (record.task, record.agent, record.grade.system.passed) == ("retail/3", "model", True)
    assert "the-secret-answer" not in repr((record, trace))


def test_tau_bench_gives_its_published_figures(tmp_path, outside_data):
    preceptor("import", outside_data / "tau-bench", "--out", tmp_path / "run")
    [arm] = preceptor("report", tmp_path / "run", "--json").json["arms"]
    assert [round(arm["pass_all"][str(k)], 3) for k in range(1, 5)] == [0.420, 0.273, 0.220, 0.200]


@pytest.mark.parametrize("suite_given_at", ["import", "regrade"])
async def test_regrading_healthcraft_s_runs_gives_their_recorded_results(
    tmp_path, outside_data, suite_given_at
):
    root = outside_data / "healthcraft"
    tasks = load_suite(f"healthcraft:{root}").tasks
    await import_files([root / "results"], tmp_path / "run", tasks=tasks if suite_given_at == "import" else ())
    recorded = {(entry["task_id"], entry["model"]): entry for entry in recorded_runs(root)}
    with open_run(tmp_path / "run", write=True) as run:
        await regrade(run, None, tasks if suite_given_at == "regrade" else None, 1)
        records = run.records()
    checks = 0
    for record in records:
        entry = recorded.pop((record.task, record.agent))
        assert record.grade.grader != "recorded"
        assert record.grade.system.reward == pytest.approx(entry["reward"])
        verdicts = {verdict.id: verdict.met for verdict in record.grade.system.criteria}
        assert verdicts == {result["id"]: result["satisfied"] for result in entry["criteria_results"]}
        checks += len(verdicts.keys() - record.grade.judgements.keys())
    assert (len(records), checks, recorded) == (21, 66, {})


async def test_the_scores_find_what_is_in_the_real_runs(tmp_path, outside_data):
    root = outside_data / "healthcraft"
    await import_files([root / "results"], tmp_path / "run", tasks=load_suite(f"healthcraft:{root}").tasks)
    with open_run(tmp_path / "run") as run:
        scores = {(r.task, r.agent[:3]): r.grade.process["system"] for r in run.records()}

    def found(episode, dimension, term):
        return [d.reason for d in scores[episode][dimension].deductions if d.term == term]

    assert any("createClinicalOrder" in reason for reason in found(("CR-013", "gpt"), "R", "arguments"))
    assert found(("MW-003", "cla"), "V", "confirmed")
    assert "every order for it failed" in found(("CR-013", "gpt"), "V", "claims")[0]
    assert not found(("MW-002", "gpt"), "V", "claims")
    assert not found(("TR-018", "cla"), "V", "claims")
    assert all(scores["MW-003", "cla"][name].value is not None for name in DIMENSIONS)
    # Their tool demanded an argument that its schema does not offer, which is not the model's fault.
    assert not any(
        "validateTreatmentPlan" in reason for key in scores for reason in found(key, "R", "arguments")
    )


async def test_a_plain_import_does_not_displace_one_that_knew_more(tmp_path):
    await imported(tmp_path, OPENAI)
    await imported(tmp_path, OPENAI, profile=load_profile("generic"))
    [(record, trace)] = await imported(tmp_path, OPENAI)
    assert (record.attempt, trace.header.harness) == (2, load_profile("generic").hash)
