"""How long a task is. It comes from the task alone: an agent that is lost takes many steps, and one that
gives up takes few, so the steps taken would make the outcome explain itself."""

from collections.abc import Iterable
from typing import Any, Literal, NamedTuple

from preceptor.core.errors import InputError
from preceptor.core.trace import REFERENCE_CALLS
from preceptor.runs.storage.records import Record
from preceptor.runs.storage.store import Run

Unit = Literal["reference steps", "criteria"]


class Length(NamedTuple):
    size: int
    unit: Unit


Lengths = dict[tuple[str, str, str], Length]
"""By `length_key`."""


def length_key(record: Record) -> tuple[str, str, str]:
    return record.suite, record.task, record.grade.task


def task_lengths(run: Run, records: Iterable[Record]) -> Lengths:
    tasks: dict[tuple[str, str, str], list[Record]] = {}
    for record in records:
        tasks.setdefault(length_key(record), []).append(record)
    found = {key: _length(run, episodes) for key, episodes in tasks.items()}
    return {key: length for key, length in found.items() if length}


def _length(run: Run, episodes: list[Record]) -> Length | None:
    if run.blobs.has(name := episodes[0].grade.task):
        return length_of(run.blobs.get(name)["key"])
    # A source may leave the task out of an episode that crashed, so one that passed is asked.
    chosen = max(episodes, key=lambda record: record.grade.system.passed is True)
    try:
        calls = run.trace(chosen.id).state.attachments.get(REFERENCE_CALLS)
    except InputError:
        return None
    return Length(calls + 1, "reference steps") if isinstance(calls, int) and calls >= 0 else None


def length_of(key: dict[str, Any]) -> Length | None:
    """From a key as it is stored. The finish is a step, whether or not the reference spells it out."""
    if steps := key.get("solution") or key.get("chain"):
        return Length(1 + sum(step.get("tool") != "finish" for step in steps), "reference steps")
    required = sum(not (criterion.get("never") or criterion.get("advisory")) for criterion in key["criteria"])
    return Length(required, "criteria") if required else None
