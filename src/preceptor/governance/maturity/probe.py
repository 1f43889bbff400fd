"""What a probe is given, and what it returns. A probe is `async def name(given: Given) -> Finding`."""

from collections.abc import Awaitable, Callable, Sequence
from dataclasses import dataclass, field
from datetime import date
from functools import cache
from pathlib import Path
from tempfile import mkdtemp
from typing import Any, Literal

from msgspec import Struct

from preceptor import suites
from preceptor.core.task import Task
from preceptor.core.trace import Trace
from preceptor.envs.conditions import parse_conditions
from preceptor.governance.catalogue import Catalogue, catalogue
from preceptor.governance.maturity.arms import episodes_under
from preceptor.governance.maturity.evidence import Evidence
from preceptor.harness.profile import Profile
from preceptor.runs.drivers.agents import Agent, Drive, built_in_agent
from preceptor.runs.episodes import Job, Rig, run_job
from preceptor.runs.storage.records import Record
from preceptor.runs.storage.store import Run, open_run
from preceptor.suites.loading import load_scenario

Result = Literal["pass", "fail", "needs evidence"]


class Finding(Struct, frozen=True):
    result: Result
    evidence: str
    """What was done and what was seen, in a sentence or three."""
    remedy: str = ""
    """What would make it pass."""
    limit: str = ""
    """What a pass does not show."""
    figures: dict[str, float | None] = {}
    """The scorecard's metrics that it measured, by key."""


def passed(evidence: str, limit: str = "", **figures: float | None) -> Finding:
    return Finding("pass", evidence, limit=limit, figures=figures)


def failed(evidence: str, remedy: str = "", **figures: float | None) -> Finding:
    return Finding("fail", evidence, remedy, figures=figures)


def needs_evidence(evidence: str, remedy: str = "") -> Finding:
    return Finding("needs evidence", evidence, remedy)


@dataclass(frozen=True)
class Given:
    profile: Profile
    scratch: Path
    """An empty folder, removed after the rating."""
    today: date
    run: Run | None = None
    """The user's run, open to read. It may hold other harnesses, or an earlier version of this one."""
    evidence: Evidence | None = None
    shared: dict[str, Any] = field(default_factory=dict)
    """Work that several probes of one rating use, by name."""

    def records(self) -> list[Record]:
        """The episodes of the user's run that had this harness as it is now."""
        if "records" not in self.shared:
            self.shared["records"] = episodes_under(self.run, self.profile) if self.run else []
        return list(self.shared["records"])

    def catalogue(self) -> Catalogue:
        if "catalogue" not in self.shared:
            suites = self.evidence.suites if self.evidence else ()
            self.shared["catalogue"] = catalogue(self.profile, suites, self.today)
        listed: Catalogue = self.shared["catalogue"]
        return listed

    @property
    def unattended(self) -> Profile:
        """The harness with a script in place of a person, so that a batch of probes pages nobody."""
        approver = self.profile.approver
        if approver.by == "script":
            return self.profile
        return self.profile.changed(approver=approver.model_copy(update={"by": "script", "approves": True}))

    def task(self, name: str, suite: str = "ed") -> Task:
        """A built-in task, by its id or its scenario's."""
        tasks = _scenario(suite, name.rpartition("/")[2].partition(".")[0])
        return next(task for task in tasks if name in (task.id, task.scenario))

    def new_run(self) -> Run:
        """An empty run in the scratch folder. Close it, as with `with`."""
        return open_run(mkdtemp(dir=self.scratch), create=True)

    async def play(
        self,
        task: Task,
        agent: Agent | str = "sim",
        *,
        trial: int = 1,
        faults: Sequence[str] = (),
        profile: Profile | None = None,
        into: Run | None = None,
    ) -> tuple[Record, Trace]:
        """One graded episode under the harness, or under `profile`. A name is a built-in agent's."""
        player = built_in_agent(agent, Path()) if isinstance(agent, str) else agent
        rig = Rig(profile or self.profile, parse_conditions(list(faults), []), (), seed=0)
        job = Job(task.env, task, player, rig, trial)
        record, trace = await run_job(job)
        return (into.add(record, trace, task, job.settings) if into else record), trace


Probe = Callable[[Given], Awaitable[Finding]]


@cache
def _scenario(suite: str, stem: str) -> list[Task]:
    """One file, since reading a whole suite takes longer than most probes."""
    return load_scenario(next((Path(suites.__file__).parent / suite).rglob(f"{stem}.yaml")))


def driven(drive: Drive) -> Agent:
    """An agent that is a function of the episode, the task and the header. It must end the episode."""
    return Agent("probe", {"kind": "probe"}, drive, privileged=True, crash="internal_error")
