"""What the parts of validation share: a check, what it is told, and what it reports."""

import marshal
import reprlib
from collections.abc import Callable, Iterable, Sequence
from typing import Any, NamedTuple

from msgspec import Struct


class Problem(NamedTuple):
    path: str
    message: str

    def __str__(self) -> str:
        return f"{self.path}: {self.message}"


class Scope(Struct, frozen=True):
    """The type of each resource that a reference can reach without a server."""

    contained: dict[str, str | None]  # by `#id`
    entries: dict[str, str | None]  # by fullUrl, inside a Bundle


Check = Callable[[Any, Scope], Sequence[Problem]]

_MOST_PARTS = 4096
_LONGEST_PART = 2000
_valid_parts: set[tuple[Check, bytes]] = set()


def fault(message: str, path: str = "") -> list[Problem]:
    return [Problem(path, message)]


def under(prefix: str, problems: Iterable[Problem]) -> list[Problem]:
    return [Problem(prefix + path, message) for path, message in problems]


def shown(value: Any) -> str:
    return repr(value[:80]) if isinstance(value, str) else reprlib.repr(value)


def remembering(check: Check) -> Check:
    """Most parts of a resource recur in others, as its subject and its codes do, and need one check only."""

    def check_once(value: Any, scope: Scope) -> Sequence[Problem]:
        if scope.entries or len(scope.contained) > 1:  # Here a reference is valid only with its target.
            return check(value, scope)
        try:
            # Unlike equality and JSON, this tells 1 from 1.0 and True, and a list from a tuple.
            content = marshal.dumps(value, 2)
        except ValueError:
            return check(value, scope)
        if (check, content) in _valid_parts:
            return ()
        problems = check(value, scope)
        if not problems and len(content) <= _LONGEST_PART:
            if len(_valid_parts) >= _MOST_PARTS:
                _valid_parts.clear()
            _valid_parts.add((check, content))
        return problems

    return check_once
