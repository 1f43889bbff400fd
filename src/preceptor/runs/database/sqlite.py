"""A run in a folder: one SQLite file, and lock files beside it."""

import os
import sqlite3
import time
from collections.abc import Iterable, Iterator, Sequence
from contextlib import AbstractContextManager, closing, contextmanager, suppress
from pathlib import Path
from typing import Any

from preceptor.core.errors import InputError, PreceptorError
from preceptor.runs.database.base import BUSY_SECONDS, FREE_SPACE, SAFE, Database, NoSuchRun, StoreError
from preceptor.runs.database.tables import FORMAT, REQUIRED, TABLES

FILE_NAME = "run.sqlite"
LOCK_NAME = "run.lock"
SEATS_NAME = "seats"
APPLICATION_ID = int.from_bytes(b"PRCP")
# A quota or a limit on a file's size comes as an I/O error.
_NO_ROOM = (sqlite3.SQLITE_FULL, sqlite3.SQLITE_IOERR)


class SQLite(Database):
    file: Path
    _connection: sqlite3.Connection
    _frozen_at: tuple[object, ...] | None = None
    """How the file stood, if it was opened as one that cannot change."""

    def __init__(self, folder: Path, *, write: bool, create: bool) -> None:
        self.file = folder / FILE_NAME
        try:
            if create:
                folder.mkdir(parents=True, exist_ok=True)
            elif not self.file.is_file():
                found = f"it holds no {FILE_NAME}" if folder.exists() else "there is no such folder"
                raise NoSuchRun(f"{folder} is not a run: {found}. Give the folder that --out named.")
            self._open(write, create)
        except OSError as error:
            raise InputError(f"{folder} cannot be a run's folder: {error.strerror}.") from error
        except sqlite3.Error as error:
            if _code(error) in _NO_ROOM:
                raise self._failure(error) from error
            raise InputError(f"{self.file} cannot be opened as a run: {error}.") from error

    def rows(self, sql: str, *values: Any) -> Iterator[Any]:
        try:
            yield from self._connection.execute(sql, values)
        except (sqlite3.DatabaseError, UnicodeEncodeError) as error:
            raise self._failure(error) from error

    def value(self, sql: str, *values: Any) -> Any:
        try:
            rows = self._connection.execute(sql, values).fetchall()
        except (sqlite3.DatabaseError, UnicodeEncodeError) as error:
            raise self._failure(error) from error
        return rows[0][0] if rows else None

    def execute(self, sql: str, *values: Any) -> None:
        try:
            self._connection.execute(sql, values)
        except (sqlite3.DatabaseError, UnicodeEncodeError) as error:
            raise self._failure(error) from error

    def load(self, table: str, rows: Iterable[Sequence[Any]]) -> None:
        insert = f"INSERT INTO {table} VALUES ({', '.join('?' for _ in TABLES[table].names)})"
        for row in rows:
            self.execute(insert, *row)

    def transaction(self) -> AbstractContextManager[None]:
        return self._begun("BEGIN IMMEDIATE")

    def snapshot(self) -> AbstractContextManager[None]:
        return self._begun("BEGIN")

    @contextmanager
    def batch_lock(self) -> Iterator[bool]:
        file = self.file.with_name(LOCK_NAME)
        with self._lock(file) as held:
            try:
                yield held
            finally:
                if held:
                    with suppress(OSError):
                        file.unlink()

    def seat_lock(self, number: int) -> AbstractContextManager[bool]:
        return self._lock(self.file.parent / SEATS_NAME / f"{number}.lock")

    def tables(self) -> list[str]:
        query = "SELECT name FROM sqlite_master WHERE type = 'table' AND name NOT LIKE 'sqlite%'"
        return [name for (name,) in self.rows(query)]

    def catch_up(self) -> None:
        # A run that is read-only to us may still be written by its owner.
        with suppress(OSError, sqlite3.Error, InputError):  # If it cannot be opened now, the next call tries.
            if self._frozen_at and self._frozen_at != self._standing():
                old = self._connection
                self._open(write=False, create=False)
                old.close()

    def close(self) -> None:
        self._connection.close()

    @contextmanager
    def _begun(self, begin: str) -> Iterator[None]:
        if self._connection.in_transaction:
            yield
            return
        try:
            self.execute(begin)
            yield
            self.execute("COMMIT")
        finally:
            self._connection.rollback()

    @contextmanager
    def _lock(self, file: Path) -> Iterator[bool]:
        try:
            lock = _locked(file)
        except (OSError, sqlite3.Error) as error:
            raise StoreError(f"{file} cannot be made: {error}. {SAFE}") from error
        if lock is None:
            yield False
        else:
            with closing(lock):
                yield True

    def _failure(self, error: sqlite3.Error | UnicodeEncodeError) -> PreceptorError:
        if isinstance(error, UnicodeEncodeError):
            return InputError(f"{error.object!a} is not UTF-8 text.")
        if _code(error) == sqlite3.SQLITE_CORRUPT:
            return InputError(f"{self.file} is damaged: {error}.")
        remedy = f" The disk may be full. {FREE_SPACE}" if _code(error) in _NO_ROOM else ""
        return StoreError(f"{self.file}: {str(error).rstrip('.')}. {SAFE}{remedy}")

    def _open(self, write: bool, create: bool) -> None:
        paths = [path for path in (self.file.parent, self.file) if path.exists()]
        frozen_at = None
        if all(os.access(path, os.W_OK) for path in paths):
            # A reader opens it this way too, since only such a connection removes the log when it closes.
            mode = "mode=rwc" if create else "mode=rw"
        elif write:
            raise InputError(f"{self.file.parent} is read-only.")
        else:
            has_log, *_ = standing = self._standing()
            mode, frozen_at = ("mode=ro", None) if has_log else ("immutable=1", standing)
        address = f"{self.file.resolve().as_uri()}?{mode}"
        connection = sqlite3.connect(address, BUSY_SECONDS, isolation_level=None, uri=True)
        try:
            if create:
                self._connection = connection
                if self._is_empty():
                    self._create_tables()
            if connection.execute("PRAGMA application_id").fetchone()[0] != APPLICATION_ID:
                raise InputError(f"{self.file} is not a Preceptor run.")
            self._check_version(connection.execute("PRAGMA user_version").fetchone()[0])
            connection.execute("PRAGMA synchronous = NORMAL" if write else "PRAGMA query_only = ON")
        except BaseException:
            connection.close()
            raise
        self._connection, self._frozen_at = connection, frozen_at

    def _standing(self) -> tuple[bool, int, int]:
        found = self.file.stat()
        return Path(f"{self.file}-wal").exists(), found.st_size, found.st_mtime_ns

    def _is_empty(self) -> bool:
        return not self._connection.execute("SELECT count(*) FROM sqlite_master").fetchone()[0]

    def _create_tables(self) -> None:
        # SQLite does not wait for another process before it changes the journal mode.
        for _ in range(100):
            try:
                self._connection.execute("PRAGMA journal_mode = WAL")
                break
            except sqlite3.OperationalError as error:
                if _code(error) == sqlite3.SQLITE_FULL:
                    raise
                time.sleep(0.02)
        with self.transaction():
            if self._is_empty():
                for table in REQUIRED:
                    self.ensure_table(table)
                self.execute(f"PRAGMA application_id = {APPLICATION_ID}")
                self.execute(f"PRAGMA user_version = {FORMAT}")


def _code(error: Exception) -> int:
    """The kind of error, without its detail."""
    return int(getattr(error, "sqlite_errorcode", 0)) & 0xFF


def _locked(file: Path) -> sqlite3.Connection | None:
    """None if another process has it. SQLite's lock is portable, and dies with its process."""
    file.parent.mkdir(exist_ok=True)
    while True:
        file.touch()
        before = _inode(file)
        lock = sqlite3.connect(file, 0, isolation_level=None)
        try:
            lock.execute("PRAGMA journal_mode = OFF")
            lock.execute("BEGIN EXCLUSIVE")
        except sqlite3.Error as error:
            lock.close()
            if _code(error) == sqlite3.SQLITE_BUSY:
                return None
            raise
        # Its last holder may have removed the file meanwhile, and a lock on that would keep nobody out.
        if before is not None and before == _inode(file):
            return lock
        lock.close()


def _inode(file: Path) -> int | None:
    try:
        return file.stat().st_ino
    except FileNotFoundError:
        return None
