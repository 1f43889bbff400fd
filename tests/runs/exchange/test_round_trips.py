"""Our episodes out as ATIF and OpenTelemetry, and in again."""

import base64
import json

import pytest
from msgspec import structs

from preceptor.core.events import ContextEdit, ModelTurn
from preceptor.core.messages import Message, Reply, ToolCall, Usage
from preceptor.runs.storage.store import open_run
from tests.support.commands import SORE_ANKLE, exported, preceptor, write
from tests.support.model_server import Error, ModelServer, calls

FORMATS = pytest.mark.parametrize("form", ["atif", "otel"])


def stand_in(request):
    """Parallel calls, a failure, broken arguments, and a finish."""
    script = [
        calls(("searchPatients", {"sex": "F"}), ("getEncounterDetails", {"encounter_id": "ENC-Zoë"})),
        calls(("searchPatients", '{"sex": ')),
        calls(("searchPatients", {"sex": "F"})),
    ]
    return script[request.turn] if request.turn < 3 else calls(("finish", {"answer": "Nothing was given."}))


@pytest.fixture(scope="module")
def source(tmp_path_factory):
    folder = tmp_path_factory.mktemp("exchange")
    run = ("run", write(folder / "ankle.yaml", SORE_ANKLE), "--out", folder / "run")
    both = "--harness", "native", "--harness", "medical"
    preceptor(*run, "--agent", "sim", "--agent", "reference", *both)
    with ModelServer(stand_in) as server:
        preceptor(*run, "--agent", "openai/m", *both, "--price", "openai/m=100,0", env=server.env)
    tight = write(folder / "tight.yaml", "extends: native\ncontext: {policy: summarise, keep: 1, slack: 0}")
    with ModelServer([*(calls(("searchPatients", {"sex": "F"})) for _ in range(4)), "Done."]) as server:
        preceptor(*run, "--agent", "anthropic/m", "--harness", tight, env=server.env)
    with ModelServer([calls(("searchPatients", {"sex": "F"})), Error(400, "No.")]) as server:
        preceptor(*run, "--agent", "openai/broken", env=server.env, code=1)
    return folder / "run"


def episodes(folder):
    with open_run(folder) as run:
        return [(record, run.trace(record.id)) for record in run.records()]


def comparable(event):
    if isinstance(event, ModelTurn):
        said = event.reply.message
        reply = structs.replace(event.reply, message=(said.text, [call.name for call in said.calls]))
        event = structs.replace(event, kept=0, added=(), reply=reply)
    return structs.replace(event, source_index=None)


def spans_of(document):
    spans = document["resourceSpans"][0]["scopeSpans"][0]["spans"]
    return [(span, {a["key"]: next(iter(a["value"].values())) for a in span["attributes"]}) for span in spans]


def lines(path, documents):
    return write(path, "".join(json.dumps(document) + "\n" for document in documents))


def test_the_run_has_what_a_round_trip_could_lose(source):
    traces = [trace for _, trace in episodes(source)]
    made = [call for trace in traces for call in trace.calls]
    assert {call.actor for call in made} == {"agent", "harness"}
    assert any(call.raw for call in made) and any(call.shown for call in made)
    assert any(isinstance(event, ContextEdit) for trace in traces for event in trace.events)
    assert {record.grade.system.passed for record, _ in episodes(source)} == {True, False, None}


@FORMATS
def test_a_round_trip_keeps_every_event_label_and_grade(source, tmp_path, form):
    earlier = source
    for name in ("once", "twice"):
        preceptor("export", earlier, "--format", form, "--out", tmp_path / f"{name}.jsonl")
        preceptor("import", tmp_path / f"{name}.jsonl", "--out", earlier := tmp_path / name)
        for (was, before), (now, after) in zip(episodes(source), episodes(earlier), strict=True):
            assert now == structs.replace(was, imported=True)
            assert list(map(comparable, after.events)) == list(map(comparable, before.events))
            assert (after.brief, after.tools, after.state) == (before.brief, before.tools, before.state)
            assert all(call.source_index is not None for call in after.calls if call.actor == "agent")
    assert exported(earlier) == [row | {"imported": True} for row in exported(source)]


@FORMATS
def test_an_export_adds_nothing_to_its_own_run_and_regrades_to_the_same(source, tmp_path, form):
    preceptor("export", source, "--format", form, "--out", tmp_path / "each")
    count = len(episodes(source))
    assert len(list((tmp_path / "each").iterdir())) == count
    again = preceptor("import", tmp_path / "each", "--out", source, "--harness", "medical", "--json").json
    assert (again["added"], again["replaced"], again["already_there"]) == (0, 0, count)
    preceptor("import", tmp_path / "each", "--suite", source.parent / "ankle.yaml", "--out", tmp_path / "r")
    preceptor("regrade", tmp_path / "r")
    assert exported(tmp_path / "r") == [row | {"imported": True} for row in exported(source)]


@FORMATS
def test_the_standard_fields_alone_give_the_agents_calls_and_no_others(source, tmp_path, form):
    documents = exported(source, "--format", form)
    for document in documents:
        if form == "atif":
            del document["extra"]["preceptor"]
        else:
            root = spans_of(document)[0][0]
            root["attributes"] = [a for a in root["attributes"] if a["key"] != "preceptor.origin"]

    def facts(record, trace):
        made = [(c.tool, c.arguments, c.visible.ok, c.visible.data) for c in trace.calls if c.actor == "agent"]
        used = record.tally.input_tokens, record.tally.output_tokens
        return [m for m in made if m[0] != "finish"], used, record.grade.system.reward, record.simulated

    for number, (document, episode) in enumerate(zip(documents, episodes(source), strict=True)):
        preceptor("import", write(tmp_path / "one.json", document), "--out", tmp_path / str(number))
        [back] = episodes(tmp_path / str(number))
        assert facts(*back) == facts(*episode)
        assert back[0].ending == episode[0].ending or not episode[0].grade.scored


def test_atif_follows_the_rules_of_the_format(source):
    for (record, trace), document in zip(episodes(source), exported(source, "--format", "atif"), strict=True):
        steps = document["steps"]
        assert [step["step_id"] for step in steps] == list(range(1, len(steps) + 1))
        ids = [call["tool_call_id"] for step in steps for call in step.get("tool_calls", ())]
        assert len(ids) == len(set(ids))
        for step in steps:
            assert step["source"] == "agent" or not step.keys() & {"tool_calls", "metrics", "model_name"}
            own = {call["tool_call_id"] for call in step.get("tool_calls", ())}
            assert {r.get("source_call_id") for r in step.get("observation", {}).get("results", ())} <= {
                *own,
                None,
            }
        assert sum(s.get("extra", {}).get("actor") == "harness" for s in steps) == record.tally.harness_calls
        assert document["final_metrics"].get("total_prompt_tokens", 0) == record.tally.input_tokens
        assert document.get("notes", "").startswith("Simulated") == trace.header.simulated


def test_the_protobuf_parser_accepts_our_spans(source):
    service = pytest.importorskip("opentelemetry.proto.collector.trace.v1.trace_service_pb2")
    from google.protobuf.json_format import ParseDict

    traces = set()
    for (record, _), document in zip(episodes(source), exported(source, "--format", "otel"), strict=True):
        named = [attributes.get("gen_ai.tool.name") for _, attributes in spans_of(document)]
        assert sum(name not in (None, "finish") for name in named) == record.tally.calls
        # OTLP's one departure from protobuf's JSON is that ids are hex.
        for span, _ in spans_of(document):
            for key in span.keys() & {"traceId", "spanId", "parentSpanId"}:
                span[key] = base64.b64encode(bytes.fromhex(span[key])).decode()
        root, *children = (
            ParseDict(document, service.ExportTraceServiceRequest()).resource_spans[0].scope_spans[0].spans
        )
        assert (len(root.trace_id), len(root.span_id), root.parent_span_id) == (16, 8, b"")
        assert len({span.span_id for span in (root, *children)}) == len(children) + 1
        for span in children:
            assert (span.trace_id, span.parent_span_id) == (root.trace_id, root.span_id)
            assert root.start_time_unix_nano < span.start_time_unix_nano < span.end_time_unix_nano
            assert span.end_time_unix_nano < root.end_time_unix_nano
        traces.add(root.trace_id)
    assert len(traces) == len(episodes(source))


@pytest.mark.parametrize("lost", ["execute_tool", "invoke_agent", "harness"])
def test_an_export_that_lost_a_span_is_refused_whole(source, tmp_path, lost):
    documents = exported(source, "--format", "otel")
    scope = documents[-2]["resourceSpans"][0]["scopeSpans"][0]
    scope["spans"].remove(next(span for span in scope["spans"] if span["name"].startswith(lost)))
    done = preceptor("import", lines(tmp_path / "cut.jsonl", documents), "--out", tmp_path / "r", code=2)
    assert "missing" in done.err and not (tmp_path / "r").exists()


def test_the_export_command_writes_whole_files_or_none(source, tmp_path):
    kept = write(tmp_path / "all.json", "earlier")
    assert "one episode" in preceptor("export", source, "--format", "atif", "--out", kept, code=2).err
    assert [file.read_text() for file in tmp_path.iterdir()] == ["earlier"]
    assert "trial" in preceptor("export", source, "--format", "otel", "--all-attempts", code=2).err
    assert all(example["messages"] for example in exported(source, "--format", "chat"))


@FORMATS
def test_a_harnesss_model_turn_and_one_reported_after_the_finish_come_back(source, tmp_path, form):
    record, trace = next(pair for pair in episodes(source) if pair[0].agent == "reference")
    asked = Reply(Message("assistant", "yes"), usage=Usage(5, 1))
    told = Reply(Message("assistant", calls=(ToolCall("c", trace.calls[0].tool, "{}"),)), usage=Usage(70, 9))
    rail = ModelTurn(actor="harness", kept=0, added=(Message("user", "Safe?"),), reply=asked)
    late = ModelTurn(kept=0, added=(), reply=told, reported=True)
    with open_run(tmp_path / "from", create=True) as run:
        run.add(record, structs.replace(trace, events=(rail, *trace.events[:-1], late, trace.events[-1])))
    preceptor("export", tmp_path / "from", "--format", form, "--out", tmp_path / "one.json")
    preceptor("import", tmp_path / "one.json", "--out", tmp_path / "to")
    [(now, after)] = episodes(tmp_path / "to")
    assert (after.events[0], [turn.reply.usage for turn in after.turns]) == (rail, [Usage(70, 9)])
    assert (now.id, now.tally.calls, now.tally.input_tokens) == (record.id, record.tally.calls, 75)
    assert preceptor("import", tmp_path / "one.json", "--out", tmp_path / "from", "--json").json["added"] == 0
