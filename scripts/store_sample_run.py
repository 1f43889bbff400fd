"""Stores a small run that uses as much of the format as it can, with what a reader should get from it.

    python -m scripts.store_sample_run tests/runs/format_N

The folder holds tasks/ and night.yaml. Run it once for each new format: a released one is never made again.
"""

import json
import os
import re
import shutil
import sys
import tempfile
from pathlib import Path

from preceptor.runs.storage.disputes import add_dispute, withdraw_dispute
from preceptor.runs.storage.store import open_run
from tests.support.commands import MET, UNMET, preceptor
from tests.support.model_server import Error, ModelServer, calls
from tests.support.stored_runs import contents_of


def reply(request):
    """A careless model, which orders ibuprofen for both twins, and two judges that disagree."""
    if not request.has_tools:
        return UNMET if request.model == "strict" else MET
    if '"name": "wait", "arguments"' in request.text:
        return "A sprained ankle. Ibuprofen given."
    visit = {"encounter_id": re.search(r"ENC-\w+", request.text)[0]}
    order = visit | {"order_type": "medication", "details": "ibuprofen 400 mg PO", "indication": "Sprain"}
    turns = [
        calls(("getEncounterDetails", visit), text="The chart first — 5 µg of care.", cached=40),
        calls(
            ("examine", '{"encounter_id": '), ("ask", visit | {"who": "patient", "question": "What happened?"})
        ),
        calls(("createClinicalOrder", order), reasoning="An NSAID should do."),
        calls(("wait", {"minutes": 15})),
    ]
    return turns[request.turn]


def run_agents():
    model = ["--task", "sore-ankle", "--agent", "openai/stand-in", "--price", "openai/stand-in=1,4"]
    arms = ["--harness", "native", "--harness", "medical", "--harness", "night.yaml"]
    study = ["run", "tasks", "--out", "run", "--fault", "all=0.15", "--noise", "all=0.1", "--concurrency", "1"]
    study += ["--judge", "openai/strict", "--price", "openai/strict=1,4"]
    with ModelServer(lambda _: Error(400, "The stand-in is down.")) as server:
        preceptor(*study, *model, "--limit", "1", env=server.env, code=1)
    with ModelServer(reply) as server:
        preceptor(*study, *model, *arms, env=server.env)
        preceptor(*study, "--task", "sore-ankle", *arms[:4], "--agent", "sim", "--trials", "2", env=server.env)
        preceptor(*study, "--task", "bottle", "--agent", "reference", env=server.env)
        preceptor(*study, "--task", "refill", "--agent", "sim:careful", "--harness", "medical", env=server.env)
        preceptor("regrade", "run", "--judge", "openai/lenient", env=server.env)


def play():
    start = [
        "play",
        "start",
        "tasks",
        "--task",
        "stored/sore-ankle.a",
        "--out",
        "run",
        "--name",
        "player",
        "--json",
    ]
    start += ["--fault", "all=0.15", "--noise", "all=0.1"]
    episode = preceptor(*start).json["episode"]
    preceptor("play", "call", "run", episode, "searchEncounters", '{"chief_complaint": "ankle", "limit": 1}')


def dispute():
    with open_run("run", write=True) as run:
        episode = next(r.id for r in run.records() if r.agent == "openai/stand-in")
        add_dispute(run, episode, "names", met=True, note="It says “sprained”.", reader="A test", version=1)
        second = add_dispute(run, episode, "looks", met=False, note="Made in error.")
        withdraw_dispute(run, episode, second.id)


def main(folder):
    if (folder / "run").exists():
        sys.exit(f"{folder / 'run'} exists, and a stored format is never made again.")
    with tempfile.TemporaryDirectory() as work:
        shutil.copytree(folder, work, dirs_exist_ok=True)
        os.chdir(work)
        run_agents()
        play()
        dispute()
        preceptor("diagnose", "run", "--keep")
        preceptor("maturity", "--harness", "medical", "--run", "run", "--keep")
        (folder / "export.jsonl").write_text(preceptor("export", "run", "--all-attempts").out)
        (folder / "contents.json").write_text(json.dumps(contents_of("run"), indent=1) + "\n")
        preceptor("copy", "run", folder / "run")


if __name__ == "__main__":
    main(Path(sys.argv[1]).resolve())
