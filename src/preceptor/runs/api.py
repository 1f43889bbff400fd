"""`preceptor.run`: the `run` command as a function."""

import gc
import warnings
from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path
from typing import Any

from preceptor.core.errors import InputError
from preceptor.runs.batch import run_plan
from preceptor.runs.concurrency import run_to_end
from preceptor.runs.drivers.own_agents import function_name
from preceptor.runs.storage.store import Run, open_run
from preceptor.runs.studies.plan import Plan
from preceptor.runs.studies.study import read_study


def run(*suites: str | Path, config: str | Path | None = None, **settings: Any) -> Run:
    """Run or resume a study, and return its run. `settings` are the keys of a study file, such as `out`.

    `agents` may hold async functions beside names. Bad input raises `InputError`. It may be called while an
    event loop is running, as in a notebook.
    """
    options = {"suites": suites, **settings} if suites else settings
    functions: dict[str, Any] = {}
    if "agents" in options:
        options["agents"], functions = _named(options["agents"])
    plan = Plan(*read_study(Path(config) if config else None, options), functions)
    for warning in plan.warnings():
        warnings.warn(warning, stacklevel=2)
    with _fewer_collections():
        stopped = run_to_end(run_plan(plan)).stopped
    if stopped:
        warnings.warn(stopped, stacklevel=2)
    return open_run(plan.out)


@contextmanager
def _fewer_collections() -> Iterator[None]:
    """As on the command line. Episodes leave no cycles, and looking for some costs a tenth of a run."""
    usual, *older = gc.get_threshold()
    gc.set_threshold(usual and max(usual, 50_000), *older)
    try:
        yield
    finally:
        gc.set_threshold(usual, *older)


def _named(given: Any) -> tuple[list[Any], dict[str, Any]]:
    """The agents' names, and the functions among them by name."""
    agents = given if isinstance(given, list | tuple) else [given]
    names = [function_name(agent) if callable(agent) else agent for agent in agents]
    functions = {name: agent for name, agent in zip(names, agents, strict=True) if callable(agent)}
    for name, agent in zip(names, agents, strict=True):
        if isinstance(name, str) and functions.get(name, agent) != agent:
            raise InputError(f"Two different agents are named '{name}'. Rename one.")
    return names, functions
