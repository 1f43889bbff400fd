"""What a run needs of a database.

SQL given to one must mean the same to both: `?` or `?1` for values, `counts = 1` for a flag, and
`ON CONFLICT` in place of `OR REPLACE`.
"""

from abc import ABC, abstractmethod
from collections.abc import Iterable, Iterator, Sequence
from contextlib import AbstractContextManager
from typing import Any

from preceptor.core.errors import InputError, PreceptorError
from preceptor.runs.database.tables import FORMAT, TABLES
from preceptor.runs.storage.locations import Location

BUSY_SECONDS = 60
SAFE = "The episodes that were already stored are safe."
FREE_SPACE = "Free some space, then give the same command to go on."


class StoreError(PreceptorError):
    """A run could not be written, as on a full disk. What it already held is intact."""


class CommitInDoubt(StoreError):
    """The database went away during a commit, and could not be asked whether that took place."""


class NoSuchRun(InputError):
    """Nothing is stored at a location."""


class Database(ABC):
    file: Location
    """What messages call it."""

    @abstractmethod
    def rows(self, sql: str, *values: Any) -> Iterator[Any]: ...

    def stream(self, sql: str, *values: Any) -> Iterator[Any]:
        """As `rows`, for more of them than memory should hold."""
        return self.rows(sql, *values)

    def value(self, sql: str, *values: Any) -> Any:
        """The first column of the only row, or None."""
        rows = list(self.rows(sql, *values))
        return rows[0][0] if rows else None

    @abstractmethod
    def execute(self, sql: str, *values: Any) -> None: ...

    @abstractmethod
    def load(self, table: str, rows: Iterable[Sequence[Any]]) -> None:
        """Add many whole rows, inside a transaction."""

    @abstractmethod
    def transaction(self) -> AbstractContextManager[None]:
        """All or nothing, one writer at a time. One inside another joins it. Await nothing inside."""

    @abstractmethod
    def snapshot(self) -> AbstractContextManager[None]:
        """Reads inside it see the run as it stood at one moment, and hold up no writer."""

    @abstractmethod
    def batch_lock(self) -> AbstractContextManager[bool]:
        """Gives whether it was free. Like a seat, it dies with its process."""

    @abstractmethod
    def seat_lock(self, number: int) -> AbstractContextManager[bool]: ...

    @abstractmethod
    def tables(self) -> list[str]: ...

    def has_table(self, name: str) -> bool:
        return name in self.tables()

    def ensure_table(self, name: str) -> None:
        with self.transaction():
            if not self.has_table(name):
                table = TABLES[name]
                parts = filter(None, (self._columns(table.columns), table.key))
                self.execute(f"CREATE TABLE {name} ({', '.join(parts)})")
                if column := table.looked_up_by:
                    self.execute(f"CREATE INDEX {name}_by_{column} ON {name} ({column})")

    def catch_up(self) -> None:  # noqa: B027
        """For a reader that stays open. Call it between reads, to be sure of seeing what others wrote."""

    @abstractmethod
    def close(self) -> None: ...

    def _columns(self, columns: str) -> str:
        """In this database's own types."""
        return columns

    def _check_version(self, found: int) -> None:
        if found > FORMAT:
            raise InputError(
                f"{self.file} has format {found}, and this version reads up to {FORMAT}. Upgrade Preceptor."
            )
