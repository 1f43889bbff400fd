"""What tests of workers and clusters share: comparing runs, and an agent that can be held up or killed."""

import time
from contextlib import suppress
from pathlib import Path

import psutil
from msgspec import structs

from preceptor.analysis.experiments.context import TASKS
from preceptor.core.events import Call, ContextEdit, Decision
from preceptor.runs.storage.store import open_run
from tests.support.commands import write

# Each episode leaves a file with its process's id. Once there are enough, the rest wait for the file `go`.
GATED_RUN = ("run", "ankle.yaml", "--out", "r", "--agent", "gated.py:agent", "--trials", 8, "--concurrency", 1)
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
PLUG_IN = """\
from preceptor.harness.mechanism import ALLOW, Answer, Mechanism

class Wary(Mechanism):
    word: str = ""

    async def before(self, moment):
        return Answer("block", self.word) if moment.request.lines else ALLOW
"""
OWN_HARNESS = """\
context: {policy: notes, keep: 3, slack: 1}
mechanisms:
  ward_rules.wary:Wary: {word: Ask the pharmacist.}
"""


def own_harness_run(folder):
    """A command whose harness, in a folder of its own, has a plug-in and gives the agent a notebook."""
    write(folder / "mine" / "ward_rules" / "wary.py", PLUG_IN)
    harness = write(folder / "mine" / "ward.yaml", OWN_HARNESS).relative_to(folder)
    return "run", TASKS, "--limit", 2, "--trials", 3, "--harness", harness


def used_own_harness(path):
    """Whether the plug-in objected, a note was kept and the context was cut."""
    events = [event for _, trace, *_ in contents(path) for event in trace.events]
    return (
        any(isinstance(each, Decision) and each.ruling == "block" and "Wary" in each.part for each in events)
        and any(isinstance(each, Call) and each.tool == "keepNote" for each in events)
        and any(isinstance(each, ContextEdit) for each in events)
    )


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
