"""Whether two arms differ in more than the one thing that is being compared."""

from collections.abc import Iterable, Iterator, Mapping, Sequence
from typing import Any

from msgspec import Struct, structs

from preceptor.analysis.circumstances import Aspect, Circumstances
from preceptor.analysis.comparisons import ArmName, Sides

UNCHECKED = "Imported episodes: their seeds and conditions could not be checked."
SUBJECTS: tuple[Aspect, ...] = ("harness", "agent", "agent code", "parameters", "served model", "prompts")
"""What a comparison may be about, the likeliest first. The other aspects are conditions of the test."""
_FOLLOW_THE_AGENT = ("agent code", "served model")
_PLURALS: dict[Aspect, str] = {
    "harness": "harnesses",
    "agent": "models or agents",
    "served model": "served model versions",
    "parameters": "model parameters",
    "seed": "seeds",
    "options": "environment options",
    "judge": "judges",
    "grader": "grader versions",
    "package": "versions of Preceptor",
}


class Unlike(Struct, frozen=True):
    aspect: Aspect
    detail: str


class Attribution(Struct, frozen=True):
    compared: Aspect | None
    """The one thing that the comparison is taken to be about; None if agent and harness are the same."""
    others: list[Unlike]

    def sentence(self) -> str:
        """What follows the names of the two sides, or nothing if the comparison is clean."""
        if not self.others:
            return ""
        if self.compared is None:
            return f"have {named(self.others)}, which may explain a change."
        return (
            f"differ in more than the {self.compared}: they have {named(self.others)}. "
            f"A change may not come from the {self.compared}."
        )


class Confound(Sides, frozen=True, kw_only=True):
    """A contrast that is not clean, or is not known to be."""

    compared: Aspect | None
    others: list[Unlike]
    unchecked: bool
    """Whether a side was imported, so that most of its circumstances are unknown."""


def confounds(contrasts: Iterable[Sides], arms: Mapping[ArmName, Circumstances]) -> list[Confound]:
    found = []
    for contrast in contrasts:
        old, new = (arms.get(name) for name in arms_of(contrast))
        if not (old and new):
            continue
        result = attribute(differences(old, new), by_agent=contrast.kind == "agent")
        if (unchecked := old.imported or new.imported) or result.others:
            sides = {name: getattr(contrast, name) for name in Sides.__struct_fields__}
            found.append(Confound(**sides, **structs.asdict(result), unchecked=unchecked))
    return found


def arms_of(sides: Sides) -> tuple[ArmName, ArmName]:
    """The baseline and the candidate."""
    new = ArmName(sides.suite, sides.agent, sides.harness)
    old = new._replace(agent=sides.baseline) if sides.kind == "agent" else new._replace(harness=sides.baseline)
    return old, new


def attribute(found: Sequence[Unlike], *, by_agent: bool = False) -> Attribution:
    aspects = {unlike.aspect for unlike in found}
    subjects = (*SUBJECTS[1:], SUBJECTS[0]) if by_agent else SUBJECTS
    compared = next((aspect for aspect in subjects if aspect in aspects), None)
    return Attribution(compared, [unlike for unlike in found if unlike.aspect != compared])


def differences(old: Circumstances, new: Circumstances) -> list[Unlike]:
    """Every aspect that both sides know, and in which they differ."""
    implied = _FOLLOW_THE_AGENT if old.facts["agent"] != new.facts["agent"] else ()
    found = [
        Unlike(aspect, detail)
        for aspect, value in old.facts.items()
        if aspect in new.facts
        and aspect not in implied
        and (detail := _detail(aspect, value, new.facts[aspect]))
    ]
    return [*found, *_of_tasks(old, new)]


def named(found: Iterable[Unlike]) -> str:
    return ", ".join(f"different {_PLURALS.get(u.aspect, u.aspect)} ({u.detail})" for u in found)


def _changes(old: Any, new: Any) -> str:
    from preceptor.runs.storage.definitions import describe_changes  # It brings in all that runs an episode.

    return describe_changes(old, new)


def _detail(aspect: Aspect, old: Any, new: Any) -> str:
    if old == new:
        return ""
    if aspect in ("harness", "judge"):
        if old["name"] != new["name"]:
            return f"{old['name']} and {new['name']}"
        # A name alone is all that an imported side knows.
        return _changes(old, new) if min(len(old), len(new)) > 1 else ""
    if isinstance(old, dict):
        return _changes(old, new)
    return f"{_shown(old)} and {_shown(new)}"


def _shown(value: Any) -> str:
    return "none" if value is None else " + ".join(value) if isinstance(value, list) else str(value)


def _of_tasks(old: Circumstances, new: Circumstances) -> Iterator[Unlike]:
    if unshared := sorted(old.tasks.keys() ^ new.tasks.keys()):
        yield Unlike("tasks", f"{len(unshared)} in only one, such as {unshared[0][0]}")
    changed: dict[Aspect, list[tuple[str, int]]] = {}
    for task in sorted(old.tasks.keys() & new.tasks.keys()):
        before, after = old.tasks[task], new.tasks[task]
        if before.hash and after.hash and before.hash != after.hash:
            parts = [name for name, part in before.parts.items() if after.parts.get(name, part) != part]
            for aspect in parts or ["task versions"]:
                changed.setdefault(aspect, []).append(task)
    for aspect, tasks in changed.items():
        if aspect == "budgets":
            yield Unlike(aspect, _changes(*(side.tasks[tasks[0]].parts[aspect] for side in (old, new))))
        else:
            yield Unlike(aspect, f"in {len(tasks)} of the tasks, such as {tasks[0][0]}")
