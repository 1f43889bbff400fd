"""The user's tools and agent, which no profile names: where their files are, and how a copy is run instead."""

import inspect
import os
from collections.abc import Iterator, Sequence
from contextlib import contextmanager
from dataclasses import replace
from pathlib import Path
from types import CodeType, FunctionType

from preceptor.agents.command import Command, parse_command, run_command
from preceptor.core.task import Task
from preceptor.repair.patches.files import Harness, ToolCode, code_files
from preceptor.runs.drivers.agents import Agent
from preceptor.runs.drivers.own_agents import COMMAND, SCRIPT_SUFFIXES, own_agent
from preceptor.runs.studies.plan import Plan


def agent_files(agent: str, folder: Path) -> list[Path]:
    """The file of a function or the scripts of a command, with the modules beside them that they import."""
    folder = folder.resolve()
    if not agent.startswith(COMMAND):
        source = agent.rpartition(":")[0]
        return _with_imports(folder / source) if source.endswith(".py") else code_files(agent, folder)
    words = parse_command(agent.removeprefix(COMMAND), folder).words
    scripts = (folder / word for word in words if word.endswith(SCRIPT_SUFFIXES))
    return [path for script in filter(os.path.isfile, scripts) for path in _with_imports(script)]


def listed_tools(harness: Harness, plan: Plan, tasks: Sequence[Task]) -> dict[str, ToolCode]:
    """The tools that are a function at the top level of a listed file."""
    names = {harness.origins[name]: name for name in harness.listed}
    found = {}
    for task in (task for task in tasks if names and ":" in task.env):
        for name, tool in plan.rigs[0].stage(task).tools.items():
            function = inspect.unwrap(tool.run)
            if isinstance(function, FunctionType) and function.__code__.co_qualname.isidentifier():
                file = names.get(Path(function.__code__.co_filename).resolve())
                if file and _compiled(harness.files[file], function):
                    found[name] = ToolCode(file, function, tool.declared)
    return found


@contextmanager
def tools_of(copy: Harness) -> Iterator[None]:
    """Gives each listed tool the body that it has in the copy. The scope check lets nothing else in its file
    change, so this is what the file would do, and the world and the declarations stay the user's own."""
    before = {tool.function: tool.function.__code__ for tool in copy.tools.values()}
    try:
        for tool in copy.tools.values():
            code = _compiled(copy.files[tool.file], tool.function)
            assert code
            tool.function.__code__ = code
        yield
    finally:
        for function, code in before.items():
            function.__code__ = code


def agent_of(copy: Harness, agent: Agent, folder: Path) -> Agent:
    """The agent as started from the copy's folder. Raises InputError if it cannot be loaded there."""
    assert copy.root
    root, folder = copy.root, folder.resolve()
    copies = {origin: root / name for name, origin in copy.origins.items()}
    if not agent.name.startswith(COMMAND):
        file = root / copy.agent[0]
        return replace(agent, drive=own_agent(f"{file}:{agent.name.rpartition(':')[2]}", folder).drive)

    def moved(word: str) -> str:
        return str(copies.get(Path(os.path.realpath(folder / word)), word))

    words = parse_command(agent.name.removeprefix(COMMAND), folder).words
    homes = (
        new
        for origin, path in copies.items()
        for old, new in zip(origin.parents, path.parents, strict=False)
        if old == folder and new.is_relative_to(root)
    )
    command = Command(tuple(map(moved, words)), next(homes, folder))
    return replace(agent, drive=lambda episode, *_: run_command(command, episode))


def _with_imports(script: Path) -> list[Path]:
    script = script.resolve()
    return code_files(f"{script.name}:", script.parent) if script.suffix == ".py" else [script]


def _compiled(source: str, function: FunctionType) -> CodeType | None:
    """None unless the source defines exactly one function of that name. Nothing is run."""
    old = function.__code__
    parts = compile(source, old.co_filename, "exec", dont_inherit=True).co_consts
    found = [part for part in parts if isinstance(part, CodeType) and part.co_name == old.co_name]
    return found[0] if len(found) == 1 else None
