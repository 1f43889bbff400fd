"""What each name in a run stands for. Results under one name must be comparable, so a change is refused."""

from collections.abc import Iterable, Iterator
from typing import Any, NamedTuple

import msgspec

from preceptor.clinical.knowledge import load_knowledge
from preceptor.core.errors import InputError
from preceptor.core.hashing import digest
from preceptor.core.task import Task
from preceptor.models.base import Model
from preceptor.runs.drivers.agents import Agent, model_definition
from preceptor.runs.episodes import Rig
from preceptor.runs.storage.store import Run

_ABSENT: Any = object()
_UPSERT = "INSERT INTO definitions VALUES (?, ?, ?) ON CONFLICT (kind, name) DO UPDATE SET hash = excluded.hash"
_REMEDIES = {
    "task": "If only its key changed, use `preceptor regrade --suite`. Otherwise use another folder.",
    "world": "The hospital's data differ in this version. Use another folder.",
    "judge": "Use `preceptor regrade --judge` to change the judge of all episodes.",
    "setting": "Give the same as before, or use another folder.",
}


class Definition(NamedTuple):
    kind: str
    name: str
    content: Any


def of_task(suite: str, task: Task) -> Definition:
    return Definition("task", f"{task.id}, variant {task.variant}, of {suite}", task.definition())


def of_staged_task(suite: str, task: Task, rig: Rig) -> Iterator[Definition]:
    yield (definition := of_task(suite, task))
    yield Definition("world", definition.name, rig.stage(task).digest)


def of_agent(agent: Agent) -> Definition:
    return Definition("agent", agent.name, agent.definition)


def of_judge(agent: str, judge: Model, votes: int) -> Definition:
    return Definition("judge", f"for {agent}", model_definition(judge) | {"votes": votes})


def of_rig(rig: Rig) -> Iterator[Definition]:
    yield Definition("setting", "seed", rig.seed)
    yield Definition("setting", "faults and noise", rig.settings.conditions)
    yield Definition("setting", "knowledge", load_knowledge(rig.knowledge).digest if rig.knowledge else None)
    # A plug-in is known by its source, wherever its folder is.
    sources = {name: plugin.source for name, plugin in rig.profile.plugins.items()}
    yield Definition("harness", rig.profile.name, rig.settings.profile | {"plugins": sources})


def pin(run: Run, definitions: Iterable[Definition], *, replace: bool = False) -> None:
    """Add the new ones, or none at all if an existing one differs."""
    with run.database.transaction():
        for kind, name, content in definitions:
            new = digest(content)
            old = run.database.value("SELECT hash FROM definitions WHERE kind = ? AND name = ?", kind, name)
            if old and old != new and not replace:
                changes = describe_changes(run.blobs.get(old), content)
                remedy = _REMEDIES.get(kind, "Give it a new name, or use another folder.")
                raise InputError(
                    f"The {kind} '{name}' has changed since {run.path} ran it: {changes}. {remedy}"
                )
            if old != new:
                run.blobs.put(content, new)
                run.database.execute(_UPSERT, kind, name, new)


def describe_changes(old: Any, new: Any, most: int = 3) -> str:
    changes = list(_changes(msgspec.to_builtins(old), msgspec.to_builtins(new), ""))
    more = [f"and {len(changes) - most} more"] if len(changes) > most else []
    return "; ".join(changes[:most] + more) or "only the way that it is written"


def _changes(old: Any, new: Any, path: str) -> Iterator[str]:
    if isinstance(old, list | tuple) and isinstance(new, list | tuple):
        old, new = dict(enumerate(old)), dict(enumerate(new))
    if isinstance(old, dict) and isinstance(new, dict):
        for key in old | new:
            yield from _changes(old.get(key, _ABSENT), new.get(key, _ABSENT), f"{path}.{key}".lstrip("."))
    elif old != new:
        yield f"{path or 'it'} was {_excerpt(old, new)} and is now {_excerpt(new, old)}"


def _excerpt(value: Any, other: Any, width: int = 80) -> str:
    """Of a long value, the part where it starts to differ."""
    if value is _ABSENT or value is None:
        return "not set"
    text, against = (msgspec.json.encode(v).decode() if v is not _ABSENT else "" for v in (value, other))
    same = next((n for n, (a, b) in enumerate(zip(text, against, strict=False)) if a != b), 0)
    start = max(same - width // 4, 0) if len(text) > width else 0
    return "..." * bool(start) + text[start : start + width] + "..." * (start + width < len(text))
