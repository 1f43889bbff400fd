"""What is to be repaired: one arm of a stored run, with all that it ran under."""

from collections.abc import Collection
from dataclasses import dataclass
from functools import cached_property
from pathlib import Path
from typing import Any

from preceptor.core.errors import InputError, suggest
from preceptor.core.hashing import digest
from preceptor.harness.profile import Profile, load_profile
from preceptor.runs.drivers.own_agents import is_own
from preceptor.runs.storage.definitions import describe_changes
from preceptor.runs.storage.records import Record
from preceptor.runs.storage.store import Run
from preceptor.runs.studies.plan import Plan, Tasks
from preceptor.runs.studies.study import Study
from preceptor.suites.registry import SPLITS, split_of


@dataclass(frozen=True)
class Subject:
    run: Run
    agent: str
    profile: Profile
    records: list[Record]
    tasks: Tasks
    study: Study
    """The run's seed, faults, noise, options, judge and voice."""

    @cached_property
    def trials(self) -> int:
        return max(record.trial for record in self.records)

    @property
    def identity(self) -> str:
        tasks = sorted(task.hash for tasks in self.tasks.values() for task in tasks)
        return digest([self.agent, self.profile.hash, tasks])

    def split(self, name: str) -> Tasks:
        chosen = {
            suite: [task for task in tasks if split_of(task.scenario) == name]
            for suite, tasks in self.tasks.items()
        }
        return {suite: tasks for suite, tasks in chosen.items() if tasks}

    def check_unchanged(self, plan: Plan) -> None:
        """New episodes are paired with the run's, so all but the harness must be as it was."""
        for kind, name, content in plan.definitions():
            pinned = _pinned(self.run, kind, name)
            if kind not in ("harness", "task") and pinned is not None and digest(pinned) != digest(content):
                raise InputError(
                    f"The {kind} '{name}' is not as {self.run.path} ran it: "
                    f"{describe_changes(pinned, content)}. Give the run's study with --config, or run it again."
                )


def read_subject(run: Run, agent: str | None, harness: str | None, given: Study) -> Subject:
    """`harness` is an arm's name or its file. `given` supplies what a run does not store: addresses, prices."""
    everything = run.records()
    records = [record for record in everything if not record.imported]
    if not records:
        why = "Its episodes were imported, and cannot be run again" if everything else "It has no episodes"
        raise InputError(f"{run.path} cannot be repaired. {why}. `preceptor diagnose` needs no rerun.")
    chosen = _one("agent", agent, {record.agent for record in records})
    records = [record for record in records if record.agent == chosen]
    arms = {record.harness for record in records}
    if harness and harness not in arms and Path(harness).is_file():
        harness = load_profile(harness).name
    arm = _one("harness", harness, arms)
    records = [record for record in records if record.harness == arm]
    subject = subject_of(run, records, given, named=agent is not None)
    if lacking := [name for name in SPLITS if all(split_of(r.scenario) != name for r in records)]:
        raise InputError(
            f"{run.path} has no task in the {' or '.join(lacking)} split, and a repair needs all three. "
            "Run more of the suite: widen or leave out --task, --sample, --limit and --split."
        )
    return subject


def subject_of(run: Run, records: list[Record], given: Study, *, named: bool) -> Subject:
    """`records` are of one arm that was run here. Only an agent that was `named` may be a user's own."""
    chosen, arm = records[0].agent, records[0].harness
    _check_agent(run, chosen, named=named, given=given)

    tasks: Tasks = {}
    options: dict[str, Any] = {}
    for record in {(r.suite, r.task, r.variant): r for r in records}.values():
        settings, task = run.settings(record.id), run.task(record)
        assert settings
        assert task
        if settings.outside:
            raise InputError(f"{run.path} ran on an outside server, so its episodes cannot be run again.")
        tasks.setdefault(record.suite, []).append(task)
        options |= settings.options
    assert settings
    profile = Profile.model_validate(settings.profile)
    if profile.framework:
        raise InputError(f"'{arm}' is a framework, which has no profile to edit.")
    judge, voice = _pinned(run, "judge", f"for {chosen}"), _pinned(run, "setting", "voice")
    study = Study(
        **options,
        suites=tuple(tasks),
        agents=(chosen,),
        seed=run.trace(records[0].id).header.seed,
        knowledge=settings.knowledge,
        faults=_rates(settings.conditions.get("faults", {})),
        noise=_rates(settings.conditions.get("noise", {})),
        judge=judge and (given.judge or judge["model"]),
        votes=judge["votes"] if judge else 1,
        voice=voice and (given.voice or voice["model"]),
        # As settings, since a plan refuses a price for a model that only writes patches.
        models={name: given.model(name) for name in (*given.models, *given.prices)},
        concurrency=given.concurrency,
        max_cost=given.max_cost,
        cache=given.cache,
    )
    return Subject(run, chosen, profile, records, tasks, study)


def _one(what: str, asked: str | None, known: Collection[str]) -> str:
    listed = ", ".join(sorted(known))
    if asked is None and len(known) > 1:
        raise InputError(f"The run has more than one {what}: {listed}. Choose one with --{what}.")
    if asked is not None and asked not in known:
        raise InputError(f"The run has no {what} '{asked}'.{suggest(asked, known)} It has: {listed}.")
    return asked or next(iter(known))


def _check_agent(run: Run, agent: str, *, named: bool, given: Study) -> None:
    definition = _pinned(run, "agent", agent) or {"kind": "outside"}
    if definition.get("kind") == "outside" or (definition.get("kind") == "function" and not is_own(agent)):
        raise InputError(f"The agent '{agent}' was not started by name, so it cannot be run again from here.")
    if definition.get("model", agent) != agent and agent not in given.models:
        raise InputError(
            f"A run keeps no model's address. Give the study that defines '{agent}' with --config."
        )
    # A run may have come from someone else, so a command in it is never started unasked.
    if is_own(agent) and not named:
        raise InputError(f"Repair would start the agent '{agent}'. To allow that, name it with --agent.")


def _pinned(run: Run, kind: str, name: str) -> Any:
    stored = run.database.value("SELECT hash FROM definitions WHERE kind = ? AND name = ?", kind, name)
    return stored and run.blobs.get(stored)


def _rates(rates: dict[str, float]) -> tuple[str, ...]:
    return tuple(f"{name}={rate}" for name, rate in rates.items())
