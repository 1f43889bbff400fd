import json
from pathlib import Path

import pytest

from preceptor.runs.storage.store import open_run
from tests.support.commands import exported, preceptor, write
from tests.support.medcta import GOLD, LAST_WORDS, THOUGHT, parquet, row
from tests.support.model_server import PROVIDERS, ModelServer, calls

IMAGE = {"image": "image.png"}
OCR, DESCRIBE = ("OCR", IMAGE), ("ImageDescription", IMAGE)
ANSWER = ("finish", {"answer": "The potassium is raised."})


def region(bbox, attribute):
    return "RegionAttributeDescription", IMAGE | {"bbox": bbox, "attribute": attribute}


def run(folder, agent, *options, suite="medcta-replay", rows=(), code=1, env=None):
    if isinstance(agent, list):
        steps = [{"tool": tool, "arguments": arguments} for tool, arguments in agent]
        agent = f"script:{write(folder / 'script.json', steps)}"
    name = f"{suite}:{parquet(folder, *rows)}"
    preceptor("run", name, "--out", folder / "run", "--agent", agent, *options, code=code, env=env)
    return exported(folder / "run")


def score(value):
    return json.dumps({"reason": "It reads so.", "score": value})


@pytest.mark.parametrize("provider", PROVIDERS)
def test_a_model_gets_the_image_and_five_tools_and_nothing_of_the_key(tmp_path, provider):
    with ModelServer([calls(OCR), "Raised potassium."]) as model:
        run(tmp_path, f"{provider}/stand-in", env=model.env)
    first = model.requests[0].text
    assert "iVBORw0KGgo" in first
    assert "Dicom" not in first
    for hidden in (GOLD, LAST_WORDS, THOUGHT, "hyperkalaemia", "Flagged high", "beside the value"):
        assert not any(hidden in request.text for request in model.requests)
    with open_run(tmp_path / "run") as stored:
        trace = stored.trace(stored.records()[0].id)
    assert len(trace.tools) == 5 + 1
    assert [sent[1].images for sent in trace.model_inputs()] == [trace.brief.images] * 2
    assert trace.brief.images


def test_goal_accuracy_waits_for_a_judge_and_gives_partial_credit(tmp_path):
    [before] = run(tmp_path, [OCR, ANSWER])
    assert before["status"] == "unscored"
    assert before["metrics"] == {"goal_accuracy": None, "tool_accuracy": 0.25, "argument_accuracy": 0.25}
    with ModelServer([score(7), score(0.4)]) as judge:
        preceptor("regrade", tmp_path / "run", "--judge", "openai/stand-in", env=judge.env)
    assert GOLD in judge.requests[0].text
    assert "6.8" not in judge.requests[0].text
    [after] = exported(tmp_path / "run")
    assert (after["passed"], after["reward"], after["metrics"]["goal_accuracy"]) == (False, 0.4, 0.4)
    [arm] = preceptor("report", tmp_path / "run", "--json").json["arms"]
    assert {name: rate["value"] for name, rate in arm["metrics"].items()} == after["metrics"]
    page = preceptor("report", tmp_path / "run").out
    assert "Goal accuracy" in page
    assert "40% (1/1)" in page


@pytest.mark.parametrize(
    ("replies", "goal"),
    [([score(1), score(0), score(1)], 1), ([score(0.2), score(1), score(0.6)], 0.2), (["no"] * 6, None)],
)
def test_votes_decide_the_pass_and_a_failed_judge_is_not_zero(tmp_path, replies, goal):
    with ModelServer(replies) as judge:
        options = "--judge", "openai/stand-in", "--votes", 3
        [found] = run(tmp_path, [ANSWER], *options, env=judge.env, code=int(goal is None))
    assert found["metrics"]["goal_accuracy"] == goal
    assert found["passed"] == (None if goal is None else goal == 1)


def test_an_eleventh_call_ends_the_episode_with_no_answer_to_judge(tmp_path):
    with ModelServer() as judge:
        [found] = run(tmp_path, [*[OCR] * 11, ANSWER], "--judge", "openai/stand-in", env=judge.env, code=0)
    assert (found["ending"], len(found["calls"]), judge.requests) == ("budget", 10, [])
    assert found["metrics"] == {"goal_accuracy": 0, "tool_accuracy": 0.1, "argument_accuracy": 0.1}


@pytest.mark.parametrize(
    ("steps", "tools", "arguments"),
    [
        ([], 0, 0),
        ([DESCRIBE, OCR], 0.25, 0.25),
        ([("OCR", {"image": "other.png"})], 0.25, 0),
        ([OCR, region("(20, 10, 210, 50)", "The flag"), region([0, 0, 9, 9], "Signature")], 0.75, 0.75),
        ([OCR, region([150, 10, 350, 50], "flag beside the value"), region([0, 0, 9, 9], "ink")], 0.75, 0.25),
    ],
)
def test_tool_and_argument_accuracy(tmp_path, steps, tools, arguments):
    [found] = run(tmp_path, [*steps, ANSWER])
    assert (found["metrics"]["tool_accuracy"], found["metrics"]["argument_accuracy"]) == (tools, arguments)


def test_a_replay_gives_the_nearest_recording_and_refuses_what_has_none(tmp_path):
    steps = [region([0, 0, 9, 9], "a signature"), region([9, 9, 200, 50], "colour")]
    steps += [("GoogleSearch", {"query": "potassium"}), ("Calculator", {"expression": "6 * 7"})]
    [found] = run(tmp_path, [*steps, ANSWER])
    signed, flagged, searched, summed = (call["result"] for call in found["calls"])
    assert (signed["data"]["text"], flagged["data"]["text"]) == ("Unsigned.", "Flagged high.")
    assert (signed["data"]["source"], searched["code"], summed["data"]["value"]) == (
        "replay",
        "not_recorded",
        42,
    )
    preceptor("replay", tmp_path / "run")


def test_a_replay_needs_no_image(tmp_path):
    [found] = run(tmp_path, "reference", rows=[row(image=None)])
    assert [call["ok"] for call in found["calls"]] == [True] * 4


def test_the_reference_earns_full_marks_live_and_replayed_and_the_two_are_never_paired(tmp_path):
    pytest.importorskip("rapidocr", reason="needs the imaging extra")
    with ModelServer(lambda _: score(1)) as judge:
        options = {"env": judge.env, "code": 0}
        judged = "--judge", "openai/stand-in"
        [live] = run(tmp_path / "a", "reference", *judged, suite="medcta", **options)
        [replayed] = run(tmp_path / "b", "reference", *judged, "--harness", "medical", **options)
    assert "6.8" in json.dumps(live["calls"][0]["result"])
    for found in live, replayed:
        assert all(call["ok"] for call in found["calls"])
        assert set(found["metrics"].values()) == {1}
        assert [found["process"][name] for name in "FEW"] == [1, 1, 1]
    assert (replayed["suite"], replayed["task"]) == ("medcta-replay", "medcta-replay/7")
    report = preceptor("report", tmp_path / "a/run", tmp_path / "b/run", "--json").json
    assert ([arm["suite"] for arm in report["arms"]], report["comparisons"]) == (
        ["medcta", "medcta-replay"],
        [],
    )


def test_an_answer_without_a_look_loses_process_scores(tmp_path):
    [found] = run(tmp_path, [ANSWER])
    assert (found["process"]["F"], found["process"]["E"]) == (0.25, 0)


@pytest.mark.parametrize("form", ["jsonl", "atif", "otel", "chat"])
def test_every_export_says_replay(tmp_path, form):
    run(tmp_path, [ANSWER])
    assert "medcta-replay" in preceptor("export", tmp_path / "run", "--format", form).out


def test_a_model_that_takes_no_images_is_sent_none(tmp_path):
    config = write(tmp_path / "study.yaml", "models: {blind: {model: openai/stand-in, images: 0}}")
    with ModelServer(["Raised potassium."]) as model:
        run(tmp_path, "blind", "--config", config, env=model.env)
    assert "iVBORw0KGgo" not in model.requests[0].text


def test_a_live_run_asks_the_vision_model_and_warns_when_it_has_none(tmp_path):
    pytest.importorskip("rapidocr", reason="needs the imaging extra")
    script = write(tmp_path / "script.json", [{"tool": "ImageDescription", "arguments": IMAGE}])
    command = "run", f"medcta:{parquet(tmp_path)}", "--agent", f"script:{script}", "--out"
    assert "medcta-replay:PATH" in preceptor(*command, tmp_path / "a", code=1).err
    with ModelServer(lambda _: "A page with one line.") as vision:
        env = vision.env | {"PRECEPTOR_CACHE": str(tmp_path / "cache")}
        done = preceptor(*command, tmp_path / "b", "--vision-model", "openai/stand-in", env=env, code=1)
    assert "replay" not in done.err
    assert exported(tmp_path / "b")[0]["calls"][0]["result"]["data"]["description"] == "A page with one line."


def test_a_player_is_given_the_image_as_a_file(tmp_path):
    suite = f"medcta-replay:{parquet(tmp_path)}"
    told = preceptor("play", "start", suite, "--task", "medcta-replay/7", "--out", tmp_path / "run", "--json")
    [path] = told.json["brief"]["images"]
    assert Path(path).read_bytes().startswith(b"\x89PNG")
    assert "hyperkalaemia" not in told.out
