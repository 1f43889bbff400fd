"""The commands against a real server give what they give on a folder."""

import json
from contextlib import closing
from datetime import UTC, datetime, timedelta

import pytest

import preceptor as package
from preceptor.core.errors import InputError
from preceptor.runs.database import StoreError
from preceptor.runs.database.tables import TABLES
from preceptor.runs.storage.disputes import add_dispute
from preceptor.runs.storage.locations import locate
from preceptor.runs.storage.store import open_run
from tests.apps.guard.wards import guarded
from tests.support.commands import exported, preceptor, results
from tests.support.viewing import reading

RUN = ("run", "ankle.yaml", "--agent", "script:good.json", "--agent", "script:idle.json", "--trials", 2)


def tables(location):
    with open_run(location) as run:
        query = "SELECT {} FROM {} ORDER BY rowid"
        return {
            name: list(run.database.rows(query.format(", ".join(TABLES[name].names), name)))
            for name in run.database.tables()
        }


def test_every_command_takes_the_url_and_none_shows_the_password(here, server, url, name):
    said = [preceptor(*RUN, "--out", url), preceptor(*RUN, "--out", url)]
    preceptor(*RUN, "--out", name)
    assert results(url) == results(name) and len(exported(url, "--all-attempts")) == 4
    episode = exported(url)[0]["id"]
    for command, *rest in (
        ("report",),
        ("show", episode[:5]),
        ("replay",),
        ("regrade",),
        ("diagnose", "--keep"),
    ):
        said.append(preceptor(command, url, *rest))
        if command != "show":
            assert said[-1].out == preceptor(command, name, *rest).out.replace(name, str(locate(url)))
    said += [
        preceptor("show", url),
        preceptor("show", url, "nothing", code=2),
        preceptor("perturb", url),
        preceptor("report", url, name, "--html", "report.html"),
        preceptor("export", url, "--format", "otel"),
        preceptor("export", url, "--format", "atif", "--out", "atif"),
        preceptor("import", "atif", "--out", f"{url}-imported"),
        preceptor("gate", url, name, "--base", "script:good.json", "--candidate", "script:idle.json", code=1),
        preceptor("scorecard", url, "--agent", "script:idle.json", "--json"),
        preceptor("repair", url, "--agent", "script:idle.json", code=2),
        preceptor(*RUN, "--out", url, "--seed", 9, code=2),
    ]
    assert len(exported(f"{url}-imported")) == 4
    assert said[-3].json["scorecards"][0]["basis"]["run_started"]
    assert not any(server.password in done.out + done.err for done in said)
    for path in here.rglob("*"):
        assert "postgresql" not in path.name
        assert path.is_dir() or server.password.encode() not in path.read_bytes()
    with open_run(url) as run:
        assert not any(server.password.encode() in run.blobs.content(key) for key, _ in tables(url)["blobs"])


async def test_the_viewer_reads_a_database_and_shows_no_password(here, server, url, name):
    with package.run("ankle.yaml", agents=["script:good.json"], trials=2, out=url) as run:
        first, second = (record.id for record in run.records())
    with open_run(url, write=True) as run:
        add_dispute(run, first, "relief", met=False, note="Too little.")
    pages = ["/", "/episodes", "/episodes?q=ibuprofen", f"/compare?a={first}&b={second}", f"/episodes/{first}"]
    async with reading(url) as client:
        for page in pages:
            answer = await client.get(page)
            assert answer.status_code == 200 and name in answer.text and server.password not in answer.text
        assert "Too little." in answer.text
        missing = await client.get("/episodes/nothing")
        assert missing.status_code == 404 and server.password not in missing.text


def test_an_episode_is_played_into_a_database(here, url):
    start = preceptor("play", "start", "ankle.yaml", "--task", "test/sore-ankle", "--out", url, "--json")
    episode = start.json["episode"]
    preceptor("play", "call", url, episode, "searchPatients", json.dumps({"name": "a\0b"}))
    preceptor("play", "finish", url, episode, "Done.")
    [played] = exported(url)
    assert played["calls"][0]["arguments"] == {"name": "a\0b"} and played["status"] == "scored"
    preceptor("replay", url)


async def test_a_guard_records_into_a_database(here, url):
    for _ in range(2):
        async with guarded(here, out=locate(url)) as ward:
            await ward.call("chart", mrn="1")
    assert [(each["trial"], len(each["calls"])) for each in exported(url)] == [(1, 1), (2, 1)]


def test_runs_in_one_database_are_apart_and_a_wrong_name_gets_a_hint(here, url, name):
    preceptor(*RUN, "--out", url)
    preceptor("run", "ankle.yaml", "--seed", 5, "--out", f"{url}-second")
    assert (len(exported(url)), len(exported(f"{url}-second"))) == (4, 1)
    assert f"Did you mean '{name}-second'" in preceptor("report", f"{url}-secnod", code=2).err


def test_a_newer_format_and_a_foreign_schema_are_refused(here, server, url, name):
    with open_run(url, create=True) as run:
        run.database.execute("UPDATE format SET version = 2")
        assert "format 2" in preceptor(*RUN, "--out", url, code=2).err
        run.database.execute("DROP TABLE format")
        assert "not a Preceptor run" in preceptor(*RUN, "--out", url, code=2).err


def test_a_wrong_password_is_bad_input_and_the_right_one_may_be_in_the_environment(here, server, url):
    refused = preceptor(*RUN, "--out", url.replace(server.password, "not-this-one"), code=2).err
    assert "password authentication failed" in refused and "not-this-one" not in refused
    assert "sslmod" in preceptor("report", f"{url}&sslmod=require", code=2).err
    preceptor(*RUN, "--out", locate(url), env={"PGPASSWORD": server.password})


def test_inspect_is_not_given_a_password_to_log(here, url):
    pytest.importorskip("inspect_ai")
    from preceptor.apps.inspect_task.samples import Samples

    with pytest.raises(InputError, match="PGPASSWORD"):
        Samples({"suites": ["ankle.yaml"], "out": url}, None)


def test_a_copy_there_and_back_is_the_same_row_for_row(here, url):
    preceptor(*RUN, "--out", "r")
    preceptor("regrade", "r")
    preceptor("play", "start", "ankle.yaml", "--task", "test/sore-ankle", "--out", "r")
    with open_run("r", write=True) as run:
        add_dispute(run, run.records()[0].id, "relief", met=False, note="No.")
        for number in range(450):
            run.judge_cache.put(f"key {number}", "a\0\1\\\tb\n")
    assert preceptor("copy", "r", url, "--json").json["episodes"] == 4
    preceptor("copy", url, "back")
    assert tables("back") == tables(url) == tables("r")
    assert "is a run already" in preceptor("copy", "r", url, code=2).err
    preceptor(*RUN, "--trials", 3, "--out", url)
    assert len(exported(url, "--all-attempts")) == 6


def test_a_copy_loses_no_table_in_silence(here):
    with open_run("r", create=True) as run:
        run.database.execute("CREATE TABLE later (x TEXT)")
    assert "'later'" in preceptor("copy", "r", "new", code=2).err
    assert not (here / "new").exists()


def test_both_databases_keep_and_sort_any_text_alike(out):
    texts = ["b", "B", "a\0", "a\1", "a\1\1", "a\1\2\0", "a", "é", "$1 ? %s '", "_"]
    with open_run(out, create=True) as run:
        for text in texts:
            run.judge_cache.put(text, "first")
            run.judge_cache.put(text, text)
        assert list(run.database.stream("SELECT key, reply FROM judge_cache ORDER BY key")) == [
            (text, text) for text in sorted(texts)
        ]
        with pytest.raises(InputError, match="not UTF-8"):
            run.find("\ud800")


def test_a_reader_cannot_write_and_a_failed_transaction_leaves_nothing(out):
    with open_run(out, create=True) as writer, open_run(out) as reader:
        with pytest.raises(StoreError):
            reader.judge_cache.put("key", "reply")
        with pytest.raises(StoreError), writer.database.transaction():
            writer.judge_cache.put("key", "reply")
            writer.database.execute("INSERT INTO judge_cache VALUES ('key', 'again')")
        assert reader.judge_cache.get("key") is None is writer.judge_cache.get("key")


def test_a_long_read_goes_on_while_its_reader_writes(out):
    with open_run(out, create=True) as run:
        with run.database.transaction():
            run.database.load("judge_cache", ((f"{number:03}", "") for number in range(450)))
        with closing(run.database.stream("SELECT key FROM judge_cache ORDER BY key")) as keys:
            read = [key for (key,) in keys if int(key) % 100 or run.blobs.put(key)]
        assert len(read) == 450


def test_a_run_knows_when_it_started_and_was_last_added_to(out):
    with open_run(out, create=True) as run:
        assert abs(datetime.now(UTC) - run.started) < timedelta(minutes=10) and run.last_added is None
        run.database.execute("UPDATE times SET seconds = 1000")
    preceptor(*RUN, "--out", out)
    with open_run(out, write=True) as run:
        assert run.started.timestamp() == 1000
        assert abs(datetime.now(UTC) - run.last_added) < timedelta(minutes=10)
        run.database.execute("UPDATE times SET seconds = 2000")
    preceptor(*RUN, "--out", out)
    preceptor("regrade", out)
    with open_run(out) as run:
        assert run.last_added.timestamp() == 2000


def test_an_older_run_is_given_no_start_that_it_did_not_have(here):
    preceptor(*RUN, "--out", "r")
    with open_run("r", write=True) as run:
        run.database.execute("DROP TABLE times")
        assert (run.started, run.last_added) == (None, None) and run.last_written()
    preceptor(*RUN, "--trials", 3, "--out", "r")
    with open_run("r") as run:
        assert run.started is None and run.last_added
