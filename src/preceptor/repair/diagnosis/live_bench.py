"""Putting a change to the test when the agent is a model, which may do otherwise by chance."""

from typing import Any

from preceptor.core.task import Task
from preceptor.repair.diagnosis.case import Case
from preceptor.repair.diagnosis.changes import Change, in_words
from preceptor.repair.diagnosis.live import Live, Resumed
from preceptor.repair.diagnosis.reruns import Bench, Rerun
from preceptor.runs.drivers.agents import model_agent
from preceptor.runs.episodes import Rig

PAIRS = 2
"""A change that does nothing passes twice, while the control fails twice, at most once in 16."""


class _UnansweredError(Exception):
    """A limit or an outage kept a rerun from its end."""


class LiveBench(Bench):
    """It asks the model only what the record leaves open, and nothing more once a change is confirmed."""

    def __init__(self, case: Case, task: Task, rig: Rig, definition: dict[str, Any], live: Live) -> None:
        super().__init__(case, task, rig, definition)
        self._live = live
        self._done = False
        self._fails_from: dict[int, bool] = {}

    async def rerun(self, change: Change) -> Rerun:
        recorded = await super().rerun(change)
        if not change:
            # No rerun has a judge, so asking the model cannot settle what only a judge decides.
            self._done = not recorded.settles(self.case)
        if not change or self._done or not recorded.parted:
            self._done |= recorded.rescues(self.case)
            return recorded
        try:
            return await self._tried(change) or recorded
        except _UnansweredError as error:
            self._done = True
            self.warnings.append(f"Not every suspect was rerun with the model. {error}")
            return recorded

    async def _tried(self, change: Change) -> Rerun | None:
        """None where chance could account for what happened."""
        first, turns = await self._resume(change)
        if not first.rescues(self.case):
            return first
        asked = f"Asked again from its turn {turns + 1}, the model"
        if not await self._fails_unchanged(turns):
            self.notes.append(f"{asked} does not always fail in this way, even with no change.")
            return None
        for _ in range(PAIRS - 1):
            if not (await self._resume(change))[0].rescues(self.case):
                self.notes.append(f"{asked} passes only sometimes with {in_words(change)}.")
                return None
        self.notes.append(f"{asked} passed {PAIRS} of {PAIRS} times with the change, and never without it.")
        self._done = True
        return first

    async def _fails_unchanged(self, turns: int) -> bool:
        """The control: the model is asked from the same turn, under the profile that ran."""
        if turns not in self._fails_from:
            unmet = {verdict.id for verdict in self.case.unmet}
            fails = True
            for _ in range(PAIRS):
                fails = fails and bool(unmet & (await self._resume({}, turns))[0].unmet)
            self._fails_from[turns] = fails
        return self._fails_from[turns]

    async def _resume(self, change: Change, turns: int | None = None) -> tuple[Rerun, int]:
        if refusal := self._live.refusal():
            raise _UnansweredError(refusal)
        model = Resumed(self._live, self.case.trace, turns)
        rerun = await self._run(model_agent(self.case.trace.header.agent, model), self._changed(change))
        ending = rerun.trace.ending
        if ending and ending.reason in ("provider_error", "internal_error"):
            raise _UnansweredError(ending.detail)
        return rerun, model.repeated
