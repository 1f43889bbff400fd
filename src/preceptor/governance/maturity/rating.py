"""A rating, and keeping one with a run. `msgspec.to_builtins` of a `Rating` is `maturity --json`."""

from collections.abc import Sequence
from datetime import date

import msgspec
from msgspec import Struct

from preceptor.governance.maturity.ladder import CREDIT, LEVELS
from preceptor.governance.maturity.probe import Result
from preceptor.runs.storage.definitions import Definition, pin
from preceptor.runs.storage.store import Run

_KIND = "maturity"


class Rated(Struct, frozen=True, kw_only=True):
    id: str
    level: int
    says: str
    result: Result
    evidence: str
    remedy: str = ""
    limit: str = ""
    figures: dict[str, float | None] = {}


class Rung(Struct, frozen=True):
    level: int
    name: str
    held: bool
    passed: int
    criteria: int
    unsolved: str


class Rating(Struct, frozen=True, kw_only=True):
    level: int
    name: str
    blocking: list[str]
    """The ids of the criteria that stand before the next level."""
    unsolved: str
    harness: str
    hash: str
    date: date
    version: str
    run: str | None
    evidence_file: str | None
    owner: str | None
    notes: list[str]
    levels: list[Rung]
    criteria: list[Rated]
    model: str = CREDIT


def level_of(criteria: Sequence[Rated]) -> int:
    """Cumulative: a level holds only if every criterion at and below it passes."""
    return min((each.level for each in criteria if each.result != "pass"), default=len(LEVELS)) - 1


def rungs(criteria: Sequence[Rated]) -> list[Rung]:
    found = []
    for number, (name, unsolved) in enumerate(LEVELS):
        results = [each.result for each in criteria if each.level == number]
        held = number <= level_of(criteria)
        found.append(Rung(number, name, held, results.count("pass"), len(results), unsolved))
    return found


def keep_rating(run: Run, rating: Rating) -> None:
    """In the run's own file, in place of that harness's earlier rating."""
    pin(run, [Definition(_KIND, rating.harness, msgspec.to_builtins(rating))], replace=True)


def kept_ratings(run: Run) -> list[Rating]:
    rows = list(run.database.rows("SELECT hash FROM definitions WHERE kind = ? ORDER BY name", _KIND))
    return [run.blobs.get(name, Rating) for (name,) in rows]
