"""A run that its reader may not write: an archived one, or a colleague's."""

import os
import shutil
import subprocess
import sys

import httpx2
import pytest

from preceptor.runs.storage.store import open_run
from tests.support.commands import SORE_ANKLE, exported, preceptor, write

# File modes do not bind the superuser, until that power is given up.
BOUND = ["setpriv", "--bounding-set=-dac_override", "--inh-caps=-all"] if os.getuid() == 0 else []
pytestmark = pytest.mark.skipif(bool(BOUND) and not shutil.which("setpriv"), reason="root needs setpriv")


def reader(*arguments):
    command = [*BOUND, sys.executable, "-m", "preceptor", *map(str, arguments)]
    return subprocess.Popen(command, stdout=subprocess.PIPE, stderr=subprocess.PIPE, text=True)


def allow_writes(folder, allowed):
    for path in (folder, *folder.iterdir()):
        path.chmod((0o555 if path.is_dir() else 0o444) | 0o200 * allowed)


def add_trials(run, trials):
    preceptor("run", run.parent / "ankle.yaml", "--agent", "reference", "--trials", trials, "--out", run)


@pytest.fixture
def run(tmp_path):
    write(tmp_path / "ankle.yaml", SORE_ANKLE)
    add_trials(tmp_path / "run", 1)
    yield tmp_path / "run"
    allow_writes(tmp_path / "run", True)


def test_a_report_counts_what_is_still_in_the_log(run):
    with open_run(run) as kept_open:
        kept_open.size()
        add_trials(run, 2)
        assert (run / "run.sqlite-wal").stat().st_size
        shutil.copytree(run, killed := run.parent / "killed")
    expected = preceptor("report", run, "--json").out
    for folder in (run, killed):
        allow_writes(folder, False)
        assert reader("report", folder, "--json").communicate() == (expected, "")
    allow_writes(killed, True)


def test_the_viewer_shows_it_refuses_a_dispute_and_follows_its_owners_changes(run):
    (first,) = (row["id"] for row in exported(run))
    allow_writes(run, False)
    with reader("view", run, "--port", 0) as viewer:
        try:
            url = viewer.stdout.readline().strip()
            with httpx2.Client(base_url=url, trust_env=False, timeout=None) as client:
                for path in ("/", "/grid", "/episodes?q=ankle", f"/episodes/{first}"):
                    assert first in client.get(path).raise_for_status().text, path
                form = {"criterion": "relief", "met": "no", "note": "Too little.", "reader": "Ada"}
                refused = client.post(f"/episodes/{first}/disputes", data=form)
                assert refused.status_code == 409 and "is read-only" in refused.text
                assert [each.name for each in run.iterdir()] == ["run.sqlite"]

                allow_writes(run, True)
                add_trials(run, 3)
                episodes = [row["id"] for row in exported(run)]
                allow_writes(run, False)
                listed = client.get("/episodes").raise_for_status().text
                assert len(episodes) == 3 and all(each in listed for each in episodes)
                client.get(f"/episodes/{episodes[-1]}").raise_for_status()
        finally:
            viewer.kill()
