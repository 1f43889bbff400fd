"""All that a run knows of how an arm was made, so that two arms can be checked against each other."""

from collections.abc import Iterable
from contextlib import suppress
from functools import cache, partial
from typing import Any, Literal

from msgspec import Struct

from preceptor.analysis.comparisons import ArmName
from preceptor.core.errors import InputError
from preceptor.core.hashing import digest
from preceptor.runs.storage.records import Record
from preceptor.runs.storage.store import Run

Aspect = Literal[
    "harness",
    "agent",
    "agent code",
    "parameters",
    "served model",
    "prompts",
    "tasks",
    "task versions",
    "budgets",
    "seed",
    "faults",
    "noise",
    "knowledge",
    "options",
    "judge",
    "grader",
    "package",
]


class TaskVersion(Struct, frozen=True):
    hash: str
    parts: dict[Aspect, Any] = {}
    """Empty where the run does not hold the task."""


class Circumstances(Struct, frozen=True):
    facts: dict[Aspect, Any]
    """What is not known is left out."""
    tasks: dict[tuple[str, int], TaskVersion]
    """By id and variant."""
    imported: bool = False


def read_circumstances(run: Run, records: Iterable[Record]) -> dict[ArmName, Circumstances]:
    arms: dict[ArmName, list[Record]] = {}
    for record in records:
        arms.setdefault(ArmName(record.suite, record.agent, record.harness), []).append(record)
    version = cache(partial(_task_version, run))
    return {
        name: Circumstances(
            _of_records(run, name, own) | _of_setup(run, name, own),
            {(record.task, record.variant): version(record.grade.task) for record in own},
            any(record.imported for record in own),
        )
        for name, own in arms.items()
    }


def _of_records(run: Run, name: ArmName, records: list[Record]) -> dict[Aspect, Any]:
    judges = {found.judge for record in records for found in record.grade.judgements.values()}
    facts: dict[Aspect, Any] = {
        "harness": {"name": name.harness},
        "agent": name.agent,
        "grader": sorted({record.grade.grader for record in records}),
        "judge": {"name": ", ".join(sorted(judges - {""})) or "none"},
    }
    if judges - {""}:
        facts["judge"] |= _pinned(run, "judge", f"for {name.agent}") or {}
    if served := {version for record in records if record.course for version in record.course.served}:
        facts["served model"] = sorted(served)
    return facts


def _of_setup(run: Run, name: ArmName, records: list[Record]) -> dict[Aspect, Any]:
    """A run refuses a change in these, so one episode speaks for its arm."""
    own = next((record for record in records if not record.imported), None)
    if not own or not (settings := run.settings(own.id)):
        return {}
    facts: dict[Aspect, Any] = {
        "harness": (_pinned(run, "harness", name.harness) or settings.profile) | {"name": name.harness},
        "faults": settings.conditions.get("faults", {}),
        "noise": settings.conditions.get("noise", {}),
        "knowledge": _pinned(run, "setting", "knowledge"),
        "options": settings.options,
    }
    # A damaged trace leaves these unknown, and costs the report no more.
    with suppress(InputError):
        header = run.trace(own.id).header
        facts["seed"], facts["package"] = header.seed, header.version
    agent = dict(_pinned(run, "agent", name.agent) or {})
    if "model" in agent:
        facts["agent"], facts["parameters"] = agent.pop("model"), agent
    elif agent:
        facts["agent code"] = digest(agent)[:8]
    return facts


def _pinned(run: Run, kind: str, name: str) -> Any:
    found = run.database.value("SELECT hash FROM definitions WHERE kind = ? AND name = ?", kind, name)
    return run.blobs.get(found) if found else None


def _task_version(run: Run, name: str) -> TaskVersion:
    if not run.blobs.has(name):
        return TaskVersion(name)
    task = dict(run.blobs.get(name))
    prompt, budget = digest(task.pop("brief")), task.pop("budget", {})
    return TaskVersion(name, {"prompts": prompt, "budgets": budget, "task versions": digest(task)})
