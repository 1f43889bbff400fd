"""The suites that `all` goes on without, because an extra or a browser is missing.

A report reads this, so what runs an episode is imported late."""

from collections.abc import Mapping
from typing import TYPE_CHECKING

from preceptor.core.errors import InputError
from preceptor.core.task import Task
from preceptor.runs.storage.store import Run

if TYPE_CHECKING:
    from preceptor.envs.connections import Connections
    from preceptor.runs.storage.definitions import Definition

_KIND = "left out"


def why_unrunnable(tasks: list[Task], connected: "Connections") -> str:
    """What is missing, with the command that installs it. Empty if nothing is."""
    from preceptor.suites.registry import check_runnable

    connections = [connected.of(name) for name in sorted({task.env for task in tasks})]
    try:
        check_runnable(tasks)
        for connection in connections:
            connection.check()
    except InputError as error:
        if any(connection.recorded() for connection in connections):
            raise  # An option was given for this very suite, so it was asked for.
        return str(error).partition("\n")[0]
    return ""


def notices(left_out: Mapping[str, str]) -> list[str]:
    return [f"{suite} was left out. {reason}" for suite, reason in left_out.items()]


def as_definitions(left_out: Mapping[str, str]) -> list["Definition"]:
    from preceptor.runs.storage.definitions import Definition

    return [Definition(_KIND, f"{suite}:{reason}", True) for suite, reason in left_out.items()]


def stored(run: Run) -> dict[str, str]:
    """By suite, the reason. The suite may have been run since."""
    query = "SELECT name FROM definitions WHERE kind = ?"
    return dict(name.split(":", 1) for (name,) in run.database.rows(query, _KIND))
