"""Running a stored episode again under another profile. No model is called, and no person is asked."""

from collections.abc import Sequence
from dataclasses import dataclass, replace
from pathlib import Path
from typing import Any

from preceptor.agents.script import run_script
from preceptor.agents.sim import TEMPERAMENTS, run_persistent
from preceptor.core.events import Call, ContextEdit, Ending, Event, Finish
from preceptor.core.grade import Outcome
from preceptor.core.key import Step
from preceptor.core.task import Task
from preceptor.core.trace import Trace
from preceptor.episode.door import Episode
from preceptor.harness.offering import offered_brief, offered_tools
from preceptor.harness.profile import Profile
from preceptor.repair.diagnosis.case import Case
from preceptor.repair.diagnosis.changes import Change, applied
from preceptor.runs.drivers.agents import Agent, built_in_agent
from preceptor.runs.episodes import Job, Rig, run_job
from preceptor.runs.replay import drive

_FLAWLESS = Agent(
    "flawless", {}, lambda episode, task, head: run_persistent(task.key.solution, head.cast, episode)
)
_PARTED = "the recorded agent would have seen something else"


@dataclass(frozen=True)
class Rerun:
    trace: Trace
    outcome: Outcome

    @property
    def parted(self) -> bool:
        """Whether recorded actions ran out of use, so that the outcome says nothing."""
        return bool(self.trace.ending and self.trace.ending.detail == _PARTED)

    @property
    def unmet(self) -> set[str]:
        return {v.id for v in self.outcome.criteria if v.met is False and v.applies and not v.advisory}

    def settles(self, case: Case) -> bool:
        """Whether every criterion that had failed is decided."""
        unknown = {verdict.id for verdict in self.outcome.criteria if verdict.met is None}
        return bool(self.outcome.criteria) and not unknown & {verdict.id for verdict in case.unmet}

    def tells(self, case: Case) -> bool:
        """Whether it ran to its end, and either fails for sure or settles what had failed."""
        return not self.parted and (self.settles(case) or self.outcome.passed is False)

    def rescues(self, case: Case) -> bool:
        return self.tells(case) and not self.unmet and self.outcome.passed is not False


class Bench:
    """One episode's task, seed, faults and agent, ready to meet another profile."""

    def __init__(self, case: Case, task: Task, rig: Rig, definition: dict[str, Any]) -> None:
        self.case, self.task = case, task
        self.rig = replace(rig, profile=_unattended(rig.profile, case.trace))
        self.repeatable = _known_agent(case.trace.header.agent, definition)
        """An agent that does the same whenever it meets the same. Of any other, only its record is used."""
        self.spent = 0
        self.notes: list[str] = []
        """For the evidence."""
        self.warnings: list[str] = []

    async def holds(self) -> bool:
        """The control: unchanged, the episode must take the same actions and fail the same criteria."""
        if self.rig.stage(self.task).digest != self.case.trace.header.world:
            return False
        again = await self.rerun({})
        unknown = {verdict.id for verdict in again.outcome.criteria if verdict.met is None}
        unmet = {verdict.id for verdict in self.case.unmet} - unknown
        return again.unmet == unmet and not again.parted and _steps(again.trace) == _steps(self.case.trace)

    async def rerun(self, change: Change) -> Rerun:
        rig = self._changed(change)
        return await self._run(self.repeatable or self._recording(rig.profile), rig)

    async def solution_fails(self) -> bool:
        """Whether the task's own solution fails with no harness and no faults."""
        if not self.task.key.solution:
            return False
        bare = replace(self.rig, profile=Profile(), conditions=type(self.rig.conditions)())
        return (await self._run(built_in_agent("reference", Path()), bare)).outcome.passed is False

    async def flawless_agent_fails(self) -> bool:
        """Whether an agent that makes no slip fails too, under this harness and these faults."""
        if not self.task.key.solution:
            return False
        return (await self._run(_FLAWLESS, self.rig)).outcome.passed is False

    def _changed(self, change: Change) -> Rig:
        return replace(self.rig, profile=applied(self.rig.profile, change))

    async def _run(self, agent: Agent, rig: Rig) -> Rerun:
        self.spent += 1
        record, trace = await run_job(Job("", self.task, agent, rig, self.case.trace.header.trial))
        return Rerun(trace, record.grade.system)

    def _recording(self, profile: Profile) -> Agent:
        """It repeats the recorded actions for as long as it is shown what it was shown then."""
        recorded, old = self.case.trace, self.rig.profile

        async def repeat(episode: Episode, *_: object) -> None:
            if profile.context == old.context and _opening(profile, recorded) == _opening(old, recorded):
                await _repeat(recorded.events, episode)
            episode.end("abandoned", _PARTED)

        return Agent(recorded.header.agent, {}, repeat)


async def _repeat(events: Sequence[Event], episode: Episode) -> None:
    for event in events:
        if isinstance(event, Call) and event.actor == "agent":
            shown = await episode.call(event.tool, event.arguments if event.raw is None else event.raw)
            same = shown.text() == event.visible.text()
        elif isinstance(event, Finish):
            shown = await episode.finish(event.answer, event.status)
            same = shown.text() == event.sent_back.text() if event.sent_back else shown.ok
        elif isinstance(event, ContextEdit):
            same = await episode.edit_context(event.through) == event.inserted
        else:
            await drive(episode, [event] if isinstance(event, Ending) else [])
            same = True
        if not same:
            return


def _opening(profile: Profile, trace: Trace) -> object:
    return offered_brief(profile, trace.brief), offered_tools(profile, trace.tools), profile.tools


def _known_agent(name: str, definition: dict[str, Any]) -> Agent | None:
    if definition.get("kind") == name and name in ("reference", *TEMPERAMENTS):
        return built_in_agent(name, Path())
    if name.startswith("script:") and "steps" in definition:
        steps = [Step.model_validate(step) for step in definition["steps"]]
        return Agent(name, definition, lambda episode, *_: run_script(steps, episode))
    return None


def _unattended(profile: Profile, trace: Trace) -> Profile:
    """With a script in place of a person who approves. It answers as they did, and refuses what is new."""
    if profile.approver.by == "script":
        return profile
    agreed = [step for step, approval in trace.approvals.items() if approval.approved]
    script = {"approver.by": "script", "approver.approves": False, "approver.contrary_at": agreed}
    return applied(profile, script)


def _steps(trace: Trace) -> list[tuple[int, str]]:
    return [(call.step, call.tool) for call in trace.calls if call.actor == "agent"]
