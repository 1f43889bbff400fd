"""Whatever is done to a transcript, it is imported or refused, and nothing else happens."""

import asyncio
import copy
import json
import random

import pytest

from preceptor.core.errors import InputError
from preceptor.runs.importing.chat import read_messages
from preceptor.runs.importing.importer import import_files
from preceptor.runs.storage.store import open_run
from tests.support.commands import SORE_ANKLE, exported, preceptor, write

JUNK = [
    None,
    True,
    -1,
    1.5,
    10**30,
    float("inf"),
    float("nan"),
    "",
    "x",
    "\ud800",
    "\0",
    [],
    [None],
    {},
    {"type": 1},
]
JUNK += ["[" * 900 + "]" * 900, '{"a": 1e999}', [{"type": "text", "text": 1}], "9" * 30]
ROUNDS = 15
CALL = {"id": "c", "type": "function", "function": {"name": "get_chart", "arguments": '{"mrn": "7"}'}}
OPENAI = [
    {"role": "user", "content": "Book Ann."},
    {"role": "assistant", "content": None, "reasoning_content": "Look first.", "tool_calls": [CALL]},
    {"role": "tool", "tool_call_id": "c", "content": '{"name": "Ann"}'},
    {"role": "assistant", "content": "Done."},
]
USE = {"type": "tool_use", "id": "c", "name": "book", "input": {"mrn": "7"}}
ANTHROPIC = [
    {"role": "assistant", "content": [{"type": "thinking", "thinking": "Hm."}, USE]},
    {"role": "user", "content": [{"type": "tool_result", "tool_use_id": "c", "content": "ok"}]},
]
SAMPLE = {
    "id": 1,
    "epoch": 1,
    "scores": {"match": {"value": "C"}},
    "messages": [
        {
            "role": "assistant",
            "content": "",
            "tool_calls": [{"id": "c", "function": "f", "arguments": {"a": 1}}],
        },
        {"role": "tool", "tool_call_id": "c", "content": "ok"},
    ],
}
HEALTHCRAFT = {"task_id": "T", "model": "m", "turns": OPENAI, "passed": True, "reward": 1.0}
SOURCES = {
    "openai": {
        "messages": OPENAI,
        "tools": [{"function": {"name": "get_chart", "parameters": {}}}],
        "trial": 1,
    },
    "anthropic": {"system": "Book visits.", "messages": ANTHROPIC},
    "tau": {"task_id": 1, "trial": 0, "reward": 1.0, "traj": OPENAI},
    "healthcraft": HEALTHCRAFT | {"criteria_results": [{"id": "a", "satisfied": True}]},
    "inspect": {"version": 2, "status": "success", "eval": {"task": "t", "model": "m"}, "samples": [SAMPLE]},
}


@pytest.fixture(scope="module")
def sources(tmp_path_factory):
    folder = tmp_path_factory.mktemp("sources")
    preceptor("run", write(folder / "t.yaml", SORE_ANKLE), "--agent", "reference", "--out", folder / "run")
    return SOURCES | {form: exported(folder / "run", "--format", form)[0] for form in ("atif", "otel")}


def damaged(source, chance):
    value = holder = copy.deepcopy(source)
    while True:
        key = chance.choice(list(holder) if isinstance(holder, dict) else range(len(holder)))
        if not (holder[key] and isinstance(holder[key], dict | list)) or chance.random() < 0.1:
            break
        holder = holder[key]
    if chance.random() < 0.15:
        del holder[key]
    else:
        holder[key] = chance.choice(JUNK)
    return value


@pytest.mark.parametrize("form", [*SOURCES, "atif", "otel"])
def test_what_is_imported_can_be_read_again(sources, form, tmp_path):
    chance, out, refused = random.Random(form), tmp_path / "run", 0
    assert asyncio.run(import_files([write(tmp_path / "log.json", sources[form])], out)).added == 1
    for _ in range(ROUNDS):
        try:
            asyncio.run(import_files([write(tmp_path / "log.json", damaged(sources[form], chance))], out))
        except InputError as error:
            assert "log.json" in str(error)
            refused += 1
    assert refused < ROUNDS
    with open_run(out) as run:
        assert all(run.trace(record.id).ending for record in run.records())


@pytest.mark.parametrize("trial", [10**30, float("inf")])
def test_an_impossible_trial_is_refused(trial, tmp_path):
    log = write(tmp_path / "log.json", SOURCES["tau"] | {"trial": trial})
    assert "log.json" in preceptor("import", log, "--out", tmp_path / "run", code=2).err


@pytest.mark.parametrize("name", ["reasoning_content", "reasoning"])
def test_reasoning_in_openais_format_is_kept(name):
    [(_, message)] = read_messages([{"role": "assistant", "content": "No.", name: "She is allergic."}])
    assert (message.text, message.reasoning) == ("No.", "She is allergic.")


def test_reasoning_survives_an_import_and_an_export(tmp_path):
    preceptor("import", write(tmp_path / "log.json", OPENAI), "--out", tmp_path / "run")
    assert "Look first." in json.dumps(exported(tmp_path / "run", "--format", "atif"))
