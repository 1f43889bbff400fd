"""What a run has used up outside itself, such as a patient on a server that is never reset."""

from collections.abc import Iterable

from preceptor.runs.storage.definitions import Definition, pin
from preceptor.runs.storage.store import Run

_KIND = "mark"


class StoredMarks:
    """Committed at once, so that they outlast a crash."""

    def __init__(self, run: Run) -> None:
        self._run = run

    def __contains__(self, mark: str) -> bool:
        query = "SELECT 1 FROM definitions WHERE kind = ? AND name = ?"
        return bool(self._run.database.value(query, _KIND, mark))

    def update(self, marks: Iterable[str]) -> None:
        pin(self._run, [Definition(_KIND, mark, True) for mark in marks])
