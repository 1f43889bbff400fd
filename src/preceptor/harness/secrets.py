"""A profile's `secrets` section, and hiding their values wherever they stand in an event."""

import os
import re
from collections.abc import Iterable
from functools import lru_cache
from typing import Any, TypeVar

import msgspec
from msgspec import Struct, structs

from preceptor.core.schema import Strict, Words

T = TypeVar("T")

HIDDEN = "[hidden]"
SECRET_NAME = re.compile(r"(KEY|TOKEN|SECRET|PASSWORD|CREDENTIAL)S?(_|$)", re.IGNORECASE)
SHORTEST_GUESSED = 16
"""A stand-in such as `password` is also a word of a chart or a page, which must not change."""
SHORTEST_NAMED = 8
_is_named_like_a_secret = lru_cache(maxsize=4096)(SECRET_NAME.search)


class Secrets(Strict):
    variables: Words = ()
    """Environment variables to hide, beside those that are named like secrets."""

    def values(self, *also: str) -> set[str]:
        shortest = dict.fromkeys(filter(_is_named_like_a_secret, os.environ), SHORTEST_GUESSED)
        shortest |= dict.fromkeys(filter(None, (*self.variables, *also)), SHORTEST_NAMED)
        return {value for name, least in shortest.items() if len(value := os.environ.get(name, "")) >= least}


class Hider:
    """Gives back the very value that it was given, unless that holds a secret."""

    def __init__(self, secrets: Iterable[str] = ()) -> None:
        # One that is not valid Unicode cannot stand in a trace as it is.
        self._secrets = sorted((each for each in secrets if each.isprintable() or each.isascii()), key=len)[
            ::-1
        ]
        self.has_secrets = bool(self._secrets)
        self._encoded = [msgspec.json.encode(each)[1:-1] for each in self._secrets]

    def __call__(self, value: T) -> T:
        if not self._secrets:
            return value
        try:
            text = msgspec.json.encode(value)
            if not any(each in text for each in self._encoded):
                return value
        except (TypeError, ValueError):  # It is no JSON, which is for the store to report.
            pass
        hidden: T = self._hidden(value)
        return hidden

    def _hidden(self, value: Any) -> Any:
        """A part with no secret stays the same object: a struct's default is left out of JSON by identity."""
        rebuilt = self._rebuilt(value)
        return value if rebuilt == value else rebuilt

    def _rebuilt(self, value: Any) -> Any:
        if isinstance(value, str):
            for secret in self._secrets:
                value = value.replace(secret, HIDDEN)
            return value
        if isinstance(value, Struct):
            return structs.replace(value, **{k: self._hidden(v) for k, v in structs.asdict(value).items()})
        if isinstance(value, dict):
            return {self._hidden(key): self._hidden(each) for key, each in value.items()}
        if type(value) in (list, tuple):
            return type(value)(map(self._hidden, value))
        return value
