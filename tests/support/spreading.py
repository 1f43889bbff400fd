"""What tests of workers and clusters share: comparing runs, and an agent that can be held up or killed."""

import time
from contextlib import suppress
from pathlib import Path

import psutil
from msgspec import structs

from preceptor.runs.storage.store import open_run

# Each episode leaves a file with its process's id. Once there are enough, the rest wait for the file `go`.
GATED = """\
import asyncio, os, pathlib, uuid

async def agent(session):
    begun = pathlib.Path("begun")
    begun.mkdir(exist_ok=True)
    (begun / f"{os.getpid()}-{uuid.uuid4().hex}").touch()
    if len(list(begun.iterdir())) > 4:
        pathlib.Path(f"waiting-{os.getpid()}").touch()
        while not os.path.exists("go"):
            await asyncio.sleep(0.02)
    return "Done."
"""


def contents(path):
    """All that a run holds of each episode, apart from how long it took."""
    with open_run(path) as run:
        return [
            (
                structs.replace(record, tally=structs.replace(record.tally, wall_seconds=0)),
                run.trace(record.id),
                run.chain(record.id),
                run.settings(record.id),
                run.task(record).hash,
            )
            for record in run.records(all_attempts=True)
        ]


def attempts(path):
    with open_run(path) as run:
        return [(record.trial, record.attempt, record.ending) for record in run.records(all_attempts=True)]


def until(condition, seconds=120):
    deadline = time.monotonic() + seconds
    while not (found := condition()):
        assert time.monotonic() < deadline, "It never happened."
        time.sleep(0.05)
    return found


def held_up(count):
    """The workers of a GATED run, once this many wait at the gate."""
    until(lambda: len(list(Path().glob("waiting-*"))) >= count)
    pids = [int(path.name.split("-")[1]) for path in Path().glob("waiting-*")]
    return [psutil.Process(pid) for pid in pids if psutil.pid_exists(pid)]


def gone(process):
    with suppress(psutil.NoSuchProcess):
        return not process.is_running() or process.status() == psutil.STATUS_ZOMBIE
    return True
