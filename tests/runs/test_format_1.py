"""A run, its tasks and a profile, as version 0.1.0 wrote them. Every later version must open them whole.

Never edit format_1/ or make it again: if a test here fails, the code has to change. Keys may be added to what
is read, so each comparison asks only for what was there. Nothing is replayed, since the hospital may change."""

import hashlib
import json
import shutil
from pathlib import Path

import pytest

from preceptor.harness.profile import load_profile
from preceptor.runs.storage.store import open_run
from preceptor.suites.registry import load_suite
from tests.support.commands import exported, preceptor
from tests.support.stored_runs import contents_of
from tests.support.viewing import reading

STORED = Path(__file__).parent / "format_1"
EXPORT = [json.loads(line) for line in (STORED / "export.jsonl").read_text(encoding="utf-8").splitlines()]
CONTENTS = json.loads((STORED / "contents.json").read_text(encoding="utf-8"))
(UNFINISHED,) = CONTENTS["unfinished"]
SHA_256 = "782482f54a7572956caf929f6e425268aae9d805af5216552de8b34cae4722ef"


@pytest.fixture
def run(tmp_path):
    return shutil.copytree(STORED / "run", tmp_path / "run")


def known_part(found, expected):
    """`found`, without the keys that have been added since."""
    if isinstance(found, dict) and isinstance(expected, dict):
        return {key: known_part(found[key], value) for key, value in expected.items() if key in found}
    if isinstance(found, list) and isinstance(expected, list) and len(found) == len(expected):
        return [known_part(*pair) for pair in zip(found, expected, strict=True)]
    return found


def assert_whole(run):
    assert known_part(exported(run, "--all-attempts"), EXPORT) == EXPORT
    assert known_part(contents_of(run), CONTENTS) == CONTENTS


def test_the_file_is_the_one_that_was_released():
    assert hashlib.sha256((STORED / "run" / "run.sqlite").read_bytes()).hexdigest() == SHA_256


def test_it_uses_the_whole_format():
    episodes = CONTENTS["episodes"].values()
    kinds = {"model", "call", "finish", "decision", "context", "propagation", "ending"}
    assert {kind for each in episodes for kind in each["events"]} == kinds
    assert all(any(each[part] for each in episodes) for part in ("images", "diagnosis"))
    assert any(len(each["grades"]) > 1 for each in episodes) and CONTENTS["ratings"]
    assert {"fault", "true_result", "raw", "part"} <= {
        key for e in EXPORT for call in e["calls"] for key in call
    }
    assert {dispute["standing"] for each in EXPORT for dispute in each["disputes"]} == {"agreed", "withdrawn"}
    assert {(e["status"], e["attempt"]) for e in EXPORT} == {("scored", 1), ("unscored", 1), ("scored", 2)}
    assert {each["safe"] for each in EXPORT} >= {True, False}


def test_it_opens_whole(run):
    assert_whole(run)
    with open_run(run) as opened:
        assert all(opened.chain(name) == each["chain"] for name, each in CONTENTS["episodes"].items())


def test_it_stays_whole_when_opened_to_write_and_when_copied(run, tmp_path):
    open_run(run, write=True).close()
    assert_whole(run)
    preceptor("copy", run, tmp_path / "copy")
    assert_whole(tmp_path / "copy")


def test_its_task_and_profile_files_mean_what_they_did(run):
    with open_run(run) as opened:
        stored = {record.task: record.grade.task for record in opened.records()}
        night = next(record for record in opened.records() if record.harness == "night")
        harness_hash = opened.trace(night.id).header.harness
    assert {task.id: task.hash for task in load_suite(str(STORED / "tasks")).tasks} == stored
    assert load_profile(str(STORED / "night.yaml")).hash == harness_hash


def test_regrading_keeps_every_verdict_and_asks_no_judge(run):
    def verdicts():
        return [(each["reward"], {c["id"]: c["met"] for c in each["criteria"]}) for each in exported(run)]

    before = verdicts()
    preceptor("regrade", run)
    assert verdicts() == before


def test_every_reader_takes_it(run):
    counted = exported(run)
    assert sum(arm["episodes"] for arm in preceptor("report", run, "--json").json["arms"]) == len(counted)
    for episode in counted:
        assert episode["task"] in preceptor("show", run, episode["id"]).out
    assert "searchEncounters" in preceptor("show", run, UNFINISHED).out
    for name in ("atif", "otel", "chat"):
        assert len(exported(run, "--format", name)) >= len(counted)


async def test_the_viewer_shows_each_episode(run):
    async with reading(run) as client:
        for episode in EXPORT:
            assert episode["task"] in (await client.get(f"/episodes/{episode['id']}")).text
        assert "searchEncounters" in (await client.get(f"/episodes/{UNFINISHED}")).text


def test_the_comparison_allows_new_keys_and_nothing_else():
    expected = [{"a": {"b": None}}]
    assert known_part([{"a": {"b": None, "c": 1}}], expected) == expected
    for found in ([{"a": {}}], [{"a": {"b": 0}}], [], expected * 2):
        assert known_part(found, expected) != expected
