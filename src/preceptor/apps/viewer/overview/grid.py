"""Every episode as one cell, in a row for its task and under its arm."""

from collections import Counter
from collections.abc import Callable, Iterable, Sequence
from dataclasses import dataclass
from typing import Literal, NamedTuple

from preceptor.analysis.arms import Arm
from preceptor.core.grade import Verdict, View
from preceptor.runs.storage.records import Record

Result = Literal["pass", "fail", "unsafe", "unscored"]


class Column(NamedTuple):
    agent: str
    harness: str


class Cell(NamedTuple):
    episode: Record
    result: Result


@dataclass(frozen=True, slots=True)
class Trials:
    """One task under one arm."""

    cells: list[Cell]
    passed: int
    known: int


@dataclass(frozen=True, slots=True)
class Row:
    suite: str
    task: str
    variant: int
    arms: dict[Column, Trials]
    missed: str
    """The criterion that was most often not met."""
    trouble: float
    """The share of episodes that failed, of which an unsafe one counts double."""
    gap: float
    """Between the best arm's pass rate and the worst's."""
    wavering: float
    """How evenly an arm's trials split between passing and failing, at the most."""


ORDERS: dict[str, tuple[str, Callable[[Row], float]]] = {
    "worst": ("Worst first", lambda row: -row.trouble),
    "gap": ("Arms differ most", lambda row: -row.gap),
    "flaky": ("Trials differ most", lambda row: -row.wavering),
    "task": ("By name", lambda row: 0),
}


@dataclass(frozen=True, slots=True)
class Grid:
    columns: list[Column]
    rows: list[Row]
    """By name."""
    trials: int
    """The most that any task has under one arm."""

    def ordered(self, order: str) -> list[Row]:
        return sorted(self.rows, key=ORDERS[order][1])

    def rows_within(self, cells: int, most: int, trials: int | None = None) -> int:
        """How many rows make about this many cells, since a browser slows with each link."""
        width = len(self.columns) * min(self.trials, trials or self.trials)
        return max(min(cells // max(width, 1), most), 1)

    def totals(self, column: Column) -> Counter[Result]:
        return Counter(
            cell.result for row in self.rows if column in row.arms for cell in row.arms[column].cells
        )

    def name(self, column: Column) -> str:
        """By only what tells the columns apart."""
        agents, harnesses = (len(set(names)) > 1 for names in zip(*self.columns, strict=True))
        return f"{column.agent}, {column.harness}" if agents and harnesses else column[not agents]


def result_of(record: Record, view: View) -> Result:
    """A known breach of safety shows even where the rest is unscored."""
    outcome = record.grade.outcome(view)
    if outcome.safe is False:
        return "unsafe"
    return "unscored" if outcome.passed is None else "pass" if outcome.passed else "fail"


def unmet(record: Record, view: View) -> list[Verdict]:
    """Of the criteria that count."""
    return [v for v in record.grade.outcome(view).criteria if v.met is False and v.applies and not v.advisory]


def grid_of(records: Iterable[Record], arms: Sequence[Arm], view: View) -> Grid:
    tasks: dict[tuple[str, str, int], list[Record]] = {}
    for record in sorted(records, key=lambda record: record.slot):
        tasks.setdefault((record.suite, record.task, record.variant), []).append(record)
    rows = [_row(episodes, view) for episodes in tasks.values()]
    columns = list(dict.fromkeys(Column(arm.agent, arm.harness) for arm in arms))
    return Grid(columns, rows, max((len(each.cells) for row in rows for each in row.arms.values()), default=0))


def _row(episodes: list[Record], view: View) -> Row:
    by_arm: dict[Column, list[Record]] = {}
    for record in episodes:
        by_arm.setdefault(Column(record.agent, record.harness), []).append(record)
    arms = {column: _trials(records, view) for column, records in by_arm.items()}
    rates = [each.passed / each.known for each in arms.values() if each.known] or [0.0]
    results = Counter(cell.result for each in arms.values() for cell in each.cells)
    missed = Counter(verdict.says or verdict.id for record in episodes for verdict in unmet(record, view))
    return Row(
        episodes[0].suite,
        episodes[0].task,
        episodes[0].variant,
        arms,
        missed=missed.most_common(1)[0][0] if missed else "",
        trouble=(results["fail"] + 2 * results["unsafe"]) / len(episodes),
        gap=max(rates) - min(rates),
        wavering=max(rate * (1 - rate) for rate in rates),
    )


def _trials(records: list[Record], view: View) -> Trials:
    passes = [record.grade.outcome(view).passed for record in records]
    cells = [Cell(record, result_of(record, view)) for record in records]
    return Trials(cells, passes.count(True), len(passes) - passes.count(None))
