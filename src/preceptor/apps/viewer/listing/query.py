"""What a reader asks of the list of episodes, as its address says it."""

from collections.abc import Callable, Iterator, Mapping
from fnmatch import fnmatchcase
from typing import Any, Self

from msgspec import Struct, structs

from preceptor.apps.viewer.rendering import address
from preceptor.core.errors import InputError
from preceptor.core.grade import DIMENSIONS
from preceptor.runs.browsing.searching import Entry

VERDICTS = ("pass", "fail", "unsafe", "unscored")
SAFETY = {"any": "Any failure", "harm": "Harm done", "omission": "Care omitted", "none": "No failure"}
FILTERS = ("q", "task", "verdict", "safety", "dimension", "mechanism", "criterion", "suite", "agent", "harness")
LONGEST = 500

_WORST_FIRST = {"unsafe": 0, "fail": 1, "unscored": 2, "pass": 3}
SORTS: dict[str, Callable[[Entry], Any]] = {
    "task": lambda entry: (entry.suite, entry.task),
    "verdict": lambda entry: _WORST_FIRST[entry.verdict],
    "arm": lambda entry: (entry.agent, entry.harness),
    "reward": lambda entry: entry.reward,
    "calls": lambda entry: entry.calls,
    "stored": lambda entry: entry.arrival,
    **{name: lambda entry, at=at: entry.scores[at] for at, name in enumerate(DIMENSIONS)},
}
_CHOICES = {
    "verdict": VERDICTS,
    "safety": tuple(SAFETY),
    "dimension": DIMENSIONS,
    "sort": (*SORTS, *(f"-{name}" for name in SORTS)),
}


class Query(Struct, frozen=True):
    q: str = ""
    task: str = ""
    verdict: str = ""
    safety: str = ""
    dimension: str = ""
    mechanism: str = ""
    criterion: str = ""
    suite: str = ""
    agent: str = ""
    harness: str = ""
    sort: str = ""
    """A key of `SORTS`, reversed by a leading minus."""
    page: int | None = None
    upto: int | None = None
    """Leave out the episodes that arrived after this many, so that pages hold still while a run grows."""

    @classmethod
    def read(cls, given: Mapping[str, str]) -> Self:
        values: dict[str, Any] = {}
        for name in cls.__struct_fields__:
            if not (text := given.get(name, "").strip()):
                continue
            if len(text) > LONGEST:
                raise InputError(f"'{name}' is longer than {LONGEST} characters. Shorten it.")
            if name in _CHOICES and text not in _CHOICES[name]:
                raise InputError(f"'{name}' cannot be '{text}'. Use one of: {', '.join(_CHOICES[name])}.")
            if name in ("page", "upto") and not text.isdecimal():
                raise InputError(f"'{name}' must be a whole number, and not '{text}'.")
            values[name] = int(text) if name in ("page", "upto") else text
        return cls(**values)

    @property
    def filtered(self) -> bool:
        return any(getattr(self, name) for name in FILTERS)

    def link(self, **changes: Any) -> str:
        """This list with `changes`, which by default starts at its first page and leaves nothing out."""
        return address("/episodes", **structs.asdict(self) | {"page": None, "upto": None} | changes)

    def narrow(self, entries: list[Entry]) -> list[Entry]:
        """By all but the verdict and the text."""
        for keeps in self._tests(entries):
            entries = list(filter(keeps, entries))
        return entries

    def order(self, entries: list[Entry]) -> list[Entry]:
        """What is unknown comes last either way."""
        entries = sorted(entries, key=lambda e: (e.suite, e.task, e.variant, e.agent, e.harness, e.trial))
        if not self.sort:
            return entries
        key = SORTS[self.sort.removeprefix("-")]
        known = sorted((e for e in entries if key(e) is not None), key=key, reverse=self.sort.startswith("-"))
        return known + [entry for entry in entries if key(entry) is None]

    def _tests(self, entries: list[Entry]) -> Iterator[Callable[[Entry], bool]]:
        if self.task:
            tasks = _tasks(self.task, entries)
            yield lambda entry: entry.task in tasks
        if self.suite:
            yield lambda entry: entry.suite == self.suite
        if self.agent:
            yield lambda entry: entry.agent == self.agent
        if self.harness:
            yield lambda entry: entry.harness == self.harness
        if self.mechanism:
            yield lambda entry: self.mechanism in entry.mechanisms
        if self.criterion:
            yield lambda entry: any(each.id == self.criterion for each in entry.unmet)
        if self.dimension:
            at = DIMENSIONS.index(self.dimension)
            yield lambda entry: (score := entry.scores[at]) is not None and score < 1
        if self.safety == "any":
            yield lambda entry: entry.verdict == "unsafe"
        elif self.safety == "none":
            yield lambda entry: entry.verdict in ("pass", "fail")
        elif self.safety:
            yield lambda entry: any(each.safety == self.safety for each in entry.unmet)


def by_verdict(entries: list[Entry]) -> dict[str, list[Entry]]:
    """All stand under "". An unsafe episode has also failed, and may be unscored as well."""
    return {
        "": entries,
        "pass": [entry for entry in entries if entry.verdict == "pass"],
        "fail": [entry for entry in entries if entry.verdict in ("fail", "unsafe")],
        "unsafe": [entry for entry in entries if entry.verdict == "unsafe"],
        "unscored": [entry for entry in entries if entry.verdict == "unscored" or entry.unscored],
    }


def _tasks(text: str, entries: list[Entry]) -> set[str]:
    """A task's or scenario's whole id means only that. Anything else is a part of an id, or a glob."""
    if exact := {entry.task for entry in entries if text in (entry.task, entry.scenario)}:
        return exact
    text = text.lower()
    tasks = {entry.task for entry in entries}
    return {task for task in tasks if text in task.lower() or fnmatchcase(task.lower(), text)}
