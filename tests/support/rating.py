"""Harnesses, evidence files and small runs to rate. The models in these runs are stand-ins."""

import json
from datetime import date
from pathlib import Path
from tempfile import mkdtemp

from preceptor.core.messages import Message, Reply, ToolCall, Usage
from preceptor.envs.conditions import Conditions
from preceptor.governance.maturity.assess import rate
from preceptor.governance.maturity.evidence import read_evidence
from preceptor.governance.maturity.ladder import CRITERIA
from preceptor.governance.maturity.probe import Given
from preceptor.harness.profile import load_profile
from preceptor.models.scripted import ScriptedModel
from preceptor.runs.drivers.agents import built_in_agent, model_agent
from preceptor.runs.episodes import Job, Rig, run_job
from preceptor.runs.storage.store import open_run
from preceptor.suites.loading import load_scenario
from tests.support.commands import LOOK, SORE_ANKLE, TREAT, write

TODAY = date(2030, 6, 1)


def harness(folder, name="own", **keys):
    return load_profile(write(folder / f"{name}.yaml", keys))


def evidence(folder, profile, **sections):
    content = {"harness": profile.name, "date": str(TODAY), "owner": "the test"} | sections
    return read_evidence(write(folder / "evidence.yaml", content), profile.name)


async def rated(criterion, profile, folder, *, run=None, **sections):
    said = evidence(folder, profile, **sections) if sections else None
    opened = open_run(run) if run else None
    given = Given(profile, Path(mkdtemp(dir=folder)), TODAY, opened, said)
    try:
        return await rate(next(each for each in CRITERIA if each.id == f"HMM-{criterion}"), given)
    finally:
        if opened:
            opened.close()


async def stored(out, profile, agent="reference", *, trials=1, served="v1", cost=0.01, task=SORE_ANKLE):
    """Adds an arm on one task. An agent with a slash in its name is a stand-in model that solves it."""
    [task] = load_scenario(write(out.parent / "task.yaml", task))
    rig = Rig(profile, Conditions(), (), 0)
    with open_run(out, create=True) as run:
        for trial in range(1, trials + 1):
            replies = _solving(rig.stage(task).cast["p1.encounter_id"], served, cost)
            player = model_agent(agent, ScriptedModel(replies, agent)) if "/" in agent else None
            job = Job("test", task, player or built_in_agent(agent, Path()), rig, trial)
            run.add(*await run_job(job), task, job.settings)
    return out


def _solving(encounter, served, cost):
    for number, step in enumerate([LOOK, TREAT, {"tool": "finish", "arguments": {"answer": "Treated."}}]):
        arguments = json.dumps(step["arguments"]).replace("$p1.encounter_id", encounter)
        message = Message("assistant", calls=(ToolCall(str(number), step["tool"], arguments),))
        yield Reply(message, usage=Usage(90, 10), cost=cost, model=served)
