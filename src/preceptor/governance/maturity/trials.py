"""What the probes of levels 1 and 4 run when no run of the user's will do."""

from collections.abc import Sequence
from pathlib import Path
from typing import TypeVar

from preceptor.core.errors import InputError
from preceptor.core.task import Task
from preceptor.governance.maturity.probe import Given
from preceptor.governance.scorecard.outcomes import LEAST_REPEATS
from preceptor.runs.batch import run_plan
from preceptor.runs.studies.plan import Plan
from preceptor.runs.studies.study import Study
from preceptor.suites.registry import check_runnable

T = TypeVar("T")
SCENARIOS = (
    "ed/a-telephone-order-for-insulin",
    "ed/chest-pain-with-st-elevation",
    "ed/fever-and-flank-tenderness",
    "ed/awake-after-naloxone",
)
"""Short, from four categories, and graded with no judge."""


def own_tasks(given: Given) -> list[Task]:
    return [given.task(f"{scenario}.{twin}") for scenario in SCENARIOS for twin in "ab"]


async def own_run(given: Given) -> Path:
    """The simulated agent's repeats of those tasks. It is made once for a rating."""
    out = given.scratch / "repeats"
    if not out.exists():
        study = Study(suites=("ed",), out=out, trials=LEAST_REPEATS)
        await run_plan(Plan(study, tasks={"ed": own_tasks(given)}, profile=given.unattended))
    return out


def spread(items: Sequence[T], most: int) -> list[T]:
    """At most so many, evenly from first to last."""
    return list(items) if len(items) <= most else [items[n * len(items) // most] for n in range(most)]


def at_hand(task: Task) -> bool:
    try:
        check_runnable([task])
    except InputError:
        return False
    return True
