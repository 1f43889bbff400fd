"""Failures that are the agent's own: the control for a diagnoser that blames the harness too readily."""

from dataclasses import replace

from preceptor.agents.sim import run_persistent
from preceptor.harness.profile import load_profile
from preceptor.runs.drivers.agents import Agent, built_in_agent
from preceptor.runs.episodes import Job, Rig, run_job
from preceptor.runs.storage.records import Record
from preceptor.runs.storage.store import Run

from . import Planted

CONTROLS = {
    "ed": Planted("ed", {"suites": "ed", "agents": "sim"}, late=False),
    "chart": Planted("chart", {"suites": "chart", "agents": "sim:hasty"}, late=False),
}
"""Studies with no fault and no noise."""
_FLAWLESS = Agent(
    "flawless",
    {},
    lambda episode, task, header: run_persistent(task.key.solution, header.cast, episode),
    privileged=True,
    simulated=True,
)


async def own_mistakes(run: Run) -> list[Record]:
    """The failures that go away with the agent's slips, and that do not go away with the harness."""
    found = []
    for record in run.records():
        if record.grade.system.passed is not False:
            continue
        task, settings = run.task(record), run.settings(record.id)
        assert task and settings
        rig = Rig.restored(settings, run.trace(record.id).header.seed)
        agent, bare = built_in_agent(record.agent, run.path), replace(rig, profile=load_profile("native"))
        without_slips, _ = await run_job(Job(record.suite, task, _FLAWLESS, rig, record.trial))
        without_harness, _ = await run_job(Job(record.suite, task, agent, bare, record.trial))
        if without_slips.grade.system.passed and without_harness.grade.system.passed is False:
            found.append(record)
    return found
