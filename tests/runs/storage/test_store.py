import os
import shutil
import sqlite3
import subprocess
import sys
import tempfile
from contextlib import closing
from pathlib import Path

import pytest
from msgspec import structs

from preceptor.core.brief import Brief
from preceptor.core.errors import InputError
from preceptor.core.events import Call, Ending
from preceptor.core.grade import Grade, Outcome
from preceptor.core.results import Result
from preceptor.core.trace import Header, Trace
from preceptor.runs.database import StoreError
from preceptor.runs.storage.records import Record
from preceptor.runs.storage.store import open_run
from preceptor.suites.registry import load_suite
from tests.support.commands import exported, preceptor

EVENTS = (Call(step=1, tool="look", result=Result({"dose": "5 µg"})), Ending(step=1, reason="finished"))
TRACE = Trace(Header(), Brief("nurse", "Be careful.", "Look."), (), EVENTS)
NAMES = {"suite": "s", "task": "t", "scenario": "t", "category": "c", "agent": "a", "harness": "h"}
RECORD = Record(**NAMES, ending="finished", grade=Grade("1", "", Outcome(True, 1.0)))


def test_an_episode_made_elsewhere_is_kept_but_not_replayed(tmp_path):
    with open_run(tmp_path, create=True) as run:
        added = run.add(RECORD, TRACE)
    with open_run(tmp_path) as run:
        assert (run.records(), run.trace(added.id), run.task(added)) == ([added], TRACE, None)
    assert exported(tmp_path)[0]["process"] == dict.fromkeys("FREWAVB")
    assert "made elsewhere" in preceptor("replay", tmp_path, added.id, code=2).err
    assert "keep their grades" in preceptor("regrade", tmp_path).out


def test_the_last_attempt_counts_and_a_fork_never_does(tmp_path):
    with open_run(tmp_path, create=True) as run:
        first, second = run.add(RECORD, TRACE), run.add(RECORD, TRACE)
        fork = run.add(structs.replace(RECORD, parent=second.id), TRACE)
        assert run.records() == [second]
        assert run.records(all_attempts=True) == [first, second, fork]
        assert (run.find("t"), run.find(first.id), run.find(fork.id[:5])) == (second, first, fork)
        run.add(structs.replace(RECORD, trial=2), TRACE)
        for text, named in (("t", "several"), ("", "no episode"), ("%", "no episode")):
            with pytest.raises(InputError, match=named):
                run.find(text)


def test_every_built_in_task_comes_back_as_it_went_in(tmp_path):
    with open_run(tmp_path, create=True) as run:
        for task in load_suite("all").tasks:
            run.keep(task)
            assert run.task_by_hash(task.hash).hash == task.hash
            assert run.task_by_hash(task.hash).setup == task.setup


def test_a_full_disk_loses_only_the_episode_that_did_not_fit(tmp_path):
    with open_run(tmp_path, create=True) as run:
        first = run.add(RECORD, TRACE)
        run.database.execute("PRAGMA max_page_count = 1")
        with pytest.raises(StoreError, match="full"):
            run.add(RECORD, structs.replace(TRACE, records=({"noise": os.urandom(50_000).hex()},)))
        assert run.records() == [first]


def test_other_files_are_refused(tmp_path):
    assert "holds no run.sqlite" in preceptor("export", tmp_path, code=2).err
    open_run(tmp_path, create=True).close()
    for pragma, named in (("user_version = 2", "Upgrade Preceptor"), ("application_id = 0", "not a Preceptor")):
        with closing(sqlite3.connect(tmp_path / "run.sqlite")) as database:
            database.execute(f"PRAGMA {pragma}")
        assert named in preceptor("export", tmp_path, code=2).err
    (tmp_path / "run.sqlite").write_text("Not a database. " * 100)
    assert "cannot be opened" in preceptor("export", tmp_path, code=2).err


READ_AS_ANOTHER_USER = """
import os, sys
from preceptor.runs.storage.store import open_run
if os.getuid() == 0:
    os.setuid(65534)
run = open_run(sys.argv[1])
print(run.trace(run.records()[0].id).brief.text)
open_run(sys.argv[1], write=True)
"""


def test_a_read_only_folder_can_be_read():
    # Not under tmp_path, which only its owner may enter.
    folder = Path(tempfile.mkdtemp(suffix=" ?#%"))
    try:
        with open_run(folder, create=True) as run:
            run.add(RECORD, TRACE)
        (folder / "run.sqlite").chmod(0o444)
        folder.chmod(0o555)
        done = subprocess.run(
            [sys.executable, "-c", READ_AS_ANOTHER_USER, folder], capture_output=True, text=True
        )
        assert done.stdout == "Look.\n"
        assert "is read-only" in done.stderr
    finally:
        folder.chmod(0o755)
        shutil.rmtree(folder)
