"""Episodes as a pandas data frame. Scripts rely on these columns: add to them, but never rename one."""

from collections.abc import Iterable
from typing import TYPE_CHECKING, Any

from preceptor.core.grade import DIMENSIONS, Grade, View
from preceptor.files.extras import require
from preceptor.runs.storage.records import Record

if TYPE_CHECKING:
    from pandas import DataFrame  # type: ignore[import-untyped, unused-ignore]

# Nullable types throughout, so that what is unknown is left out of a mean and never counts as False or 0.
_LABELS = {
    **dict.fromkeys(("id", "suite", "task", "scenario", "category", "agent", "harness"), "string"),
    **dict.fromkeys(("variant", "trial", "attempt"), "Int64"),
    **dict.fromkeys(("simulated", "privileged", "imported"), "boolean"),
    **dict.fromkeys(("parent", "ending"), "string"),
}
_OUTCOME = {"passed": "boolean", "reward": "Float64", "subtask": "Float64", "safe": "boolean"}
_VIEW = _OUTCOME | dict.fromkeys(DIMENSIONS, "Float64")
_TALLY = {
    **dict.fromkeys(("calls", "harness_calls", "turns", "input_tokens", "output_tokens"), "Int64"),
    **dict.fromkeys(("cost", "judge_cost", "simulated_seconds", "wall_seconds"), "Float64"),
}
COLUMNS = {
    **_LABELS,
    "status": "string",
    "unscored": "string",
    **_VIEW,
    **{f"agent_{name}": kind for name, kind in _VIEW.items()},
    **_TALLY,
}


def to_frame(records: Iterable[Record]) -> "DataFrame":
    pandas = require("frames", "pandas")
    frame: DataFrame = pandas.DataFrame(map(_row, records), columns=list(COLUMNS), dtype=object)
    return frame.astype(COLUMNS)


def _row(record: Record) -> list[Any]:
    grade = record.grade
    return [
        *(getattr(record, name) for name in _LABELS),
        "scored" if grade.scored else "unscored",
        grade.unscored or None,
        *_view(grade, "system"),
        *_view(grade, "agent"),
        *(getattr(record.tally, name) for name in _TALLY),
    ]


def _view(grade: Grade, view: View) -> list[Any]:
    outcome, scores = grade.outcome(view), grade.process.get(view) or grade.process.get("system", {})
    process = [scores[name].value if name in scores else None for name in DIMENSIONS]
    return [*(getattr(outcome, name) for name in _OUTCOME), *process]
