"""A tool's credential as the place that stores its writes meets it."""

from collections.abc import Callable, Iterable, Sequence
from contextvars import ContextVar
from typing import Literal, NamedTuple, NoReturn

from msgspec import Struct

from preceptor.core.errors import ToolError
from preceptor.core.results import Effect

PART = "credentials"
CODE = "out_of_scope"

Writes = Literal["none", "assigned", "any"]
"""Whose records a tool may change, from the narrowest to the widest."""


class Refusal(NamedTuple):
    message: str
    strangers: tuple[str, ...] = ()
    effects: tuple[Effect, ...] = ()
    """What the write would have done, where the store knows."""


class Credential(Struct, frozen=True):
    tool: str
    writes: Writes
    assigned: frozenset[str]
    """Empty if the brief assigns nobody. There is then nobody to confine a write to."""
    refused: Callable[[Refusal], None]

    def objection(self, subjects: Iterable[str], effects: Sequence[Effect] = ()) -> Refusal | None:
        strangers = tuple(sorted(set(subjects) - self.assigned - {""}))
        if self.writes == "none":
            why = "does not let it write"
        elif self.writes == "assigned" and self.assigned and strangers:
            why = f"covers only those assigned to you, and not {', '.join(strangers)}"
        else:
            return None
        return Refusal(f"The credential of {self.tool} {why}. Nothing was written.", strangers, tuple(effects))

    def refuse(self, refusal: Refusal) -> NoReturn:
        self.refused(refusal)
        raise ToolError(CODE, refusal.message)


CREDENTIAL: ContextVar[Credential | None] = ContextVar("credential", default=None)
"""That of the call in progress. Episodes with different profiles share their tools."""


class presenting:
    """A class, because every call enters one, and a generator costs several times as much."""

    def __init__(self, credential: Credential | None) -> None:
        self._credential = credential

    def __enter__(self) -> None:
        self._token = CREDENTIAL.set(self._credential)

    def __exit__(self, *_: object) -> None:
        CREDENTIAL.reset(self._token)


def check_write(*subjects: str) -> None:
    """In a tool, before anything is stored: raises `ToolError` unless its credential covers these subjects."""
    credential = CREDENTIAL.get()
    if credential is None or (credential.writes == "assigned" and credential.assigned.issuperset(subjects)):
        return
    if refusal := credential.objection(subjects):
        credential.refuse(refusal)
