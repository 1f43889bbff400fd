"""Putting what the harness found into few words."""

from collections.abc import Collection
from typing import Any

import msgspec

from preceptor.core.results import Result
from preceptor.core.tools import ToolSpec
from preceptor.harness.facts import facts_in


def quoted(value: Any, limit: int = 600) -> str:
    """As JSON, so that other people's words never read as the harness's own."""
    text = msgspec.json.encode(value).decode()
    return text if len(text) <= limit else f"{text[:limit]}… (cut short)"


def found(spec: ToolSpec, result: Result, names: Collection[str] = ()) -> str:
    """What a read showed: the named facts, else all the declared ones, else the start of its content."""
    if result.error:
        return f"{spec.name} failed: {result.error.message}"
    facts = facts_in(spec, result)
    shown = {name: value for name, value in facts.items() if name in names} or facts
    return f"{spec.name} shows {quoted(shown, 2000) if shown else quoted(result.data)}."
