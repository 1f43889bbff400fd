"""A user's own function or program as an agent of a run."""

import inspect
import os
from functools import partial
from pathlib import Path
from typing import Any

from preceptor.agents.command import parse_command, run_command
from preceptor.agents.function import checked_function, run_function
from preceptor.core.hashing import digest, hash_bytes
from preceptor.files.plugins import load_object
from preceptor.files.text import read_bytes
from preceptor.runs.drivers.agents import Agent

COMMAND = "cmd:"
SCRIPT_SUFFIXES = (".py", ".js", ".mjs", ".ts", ".sh", ".rb")


def is_own(name: str) -> bool:
    """Whether this is cmd:COMMAND, file.py:name or module:name. A model's name may hold a colon too."""
    source, _, attribute = name.rpartition(":")
    if name.startswith((COMMAND, "script:", "sim:")):
        return name.startswith(COMMAND)
    return attribute.isidentifier() and (
        source.endswith(".py") or all(part.isidentifier() for part in source.split("."))
    )


def own_agent(name: str, folder: Path) -> Agent:
    if name.startswith(COMMAND):
        return _command_agent(name, folder)
    return function_agent(name, load_object(name, folder), whole_file=True)


def function_agent(name: str, function: Any, *, whole_file: bool = False) -> Agent:
    """Its source is part of its definition, so that a run never mixes two versions under one name."""
    checked = checked_function(name, function)
    definition = {"kind": "function", "source": _source_digest(function, whole_file)}
    return Agent(
        name, definition, lambda episode, *_: run_function(checked, episode), crash="internal_error", own=True
    )


def function_name(function: Any) -> str:
    return str(_body(function).__name__)


def _command_agent(name: str, folder: Path) -> Agent:
    command = parse_command(name.removeprefix(COMMAND), folder)
    scripts = [folder / word for word in command.words if word.endswith(SCRIPT_SUFFIXES)]
    # Unlike Path.is_file, this does not raise for an argument that is too long to be a path.
    sources = [hash_bytes(read_bytes(path)) for path in filter(os.path.isfile, scripts)]
    definition = {"kind": "command", "source": digest(sources)}
    return Agent(
        name, definition, lambda episode, *_: run_command(command, episode), crash="internal_error", own=True
    )


def _body(function: Any) -> Any:
    while isinstance(function, partial):
        function = function.func
    return inspect.unwrap(function) if hasattr(function, "__name__") else type(function)


def _source_digest(function: Any, whole_file: bool) -> str | None:
    body = _body(function)
    try:
        return hash_bytes(
            Path(inspect.getfile(body)).read_bytes() if whole_file else inspect.getsource(body).encode()
        )
    except (OSError, TypeError):
        return None
