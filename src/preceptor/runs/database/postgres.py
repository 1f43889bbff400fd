"""A run in PostgreSQL: one schema, with the tables that a folder's file has."""

import re
from collections.abc import Iterable, Iterator, Sequence
from contextlib import AbstractContextManager, suppress
from functools import lru_cache
from itertools import count
from typing import Any

import psycopg

from preceptor.core.errors import InputError, suggest
from preceptor.runs.database.base import Database, NoSuchRun, StoreError
from preceptor.runs.database.session import COMMITS, SCHEMA_PREFIX, Session
from preceptor.runs.database.tables import FORMAT, REQUIRED, TABLES
from preceptor.runs.storage.locations import Address

PAGE_ROWS = 200
# "C" sorts by bytes, as SQLite does, whatever the database's language.
_TYPES = {"TEXT": 'TEXT COLLATE "C"', "INTEGER": "BIGINT", "REAL": "DOUBLE PRECISION", "BLOB": "BYTEA"}
_OWN_TABLES = ("format", "commits")
_TABLES_OF = "SELECT tablename::text FROM pg_tables WHERE schemaname = ? ORDER BY 1"


class Postgres(Database):
    file: Address

    def __init__(self, address: Address, *, write: bool, create: bool) -> None:
        self.file = address
        self._session = Session(address, write=write)
        self._cursors = count()
        try:
            if create and not self._all_tables():
                self._create_tables()
            self._check_format()
        except BaseException as error:
            self.close()
            if isinstance(error, StoreError):
                why = str(error).removeprefix(f"{address}: ").partition(". ")[0]
                raise InputError(f"{address} cannot be opened as a run: {why}.") from None
            raise

    def rows(self, sql: str, *values: Any) -> Iterator[Any]:
        return map(_loaded, self._session.run(_numbered(sql), _dumped(values)))

    def stream(self, sql: str, *values: Any) -> Iterator[Any]:
        name = f"rows_{next(self._cursors)}"
        # Held, so that it outlives the transactions that its reader makes meanwhile.
        hold = "" if self._session.in_transaction else "WITH HOLD"
        self.rows(f"DECLARE {name} NO SCROLL CURSOR {hold} FOR {sql}", *values)
        connection = self._session.connection
        try:
            while True:
                with self._session.unrepeatable():
                    page = connection.execute(f"FETCH {PAGE_ROWS} FROM {name}", binary=True).fetchall()
                yield from map(_loaded, page)
                if len(page) < PAGE_ROWS:
                    return
        finally:
            if hold:
                with suppress(psycopg.Error):
                    connection.execute(f"CLOSE {name}")

    def execute(self, sql: str, *values: Any) -> None:
        with self.transaction():
            self.rows(sql, *values)

    def load(self, table: str, rows: Iterable[Sequence[Any]]) -> None:
        statement = f"COPY {table} ({', '.join(TABLES[table].names)}) FROM STDIN"
        with self._session.unrepeatable() as connection, connection.cursor().copy(statement) as copy:
            for row in rows:
                copy.write_row(_dumped(row))

    def transaction(self) -> AbstractContextManager[None]:
        return self._session.transaction()

    def snapshot(self) -> AbstractContextManager[None]:
        return self._session.snapshot()

    def batch_lock(self) -> AbstractContextManager[bool]:
        return self._session.lock("batch")

    def seat_lock(self, number: int) -> AbstractContextManager[bool]:
        return self._session.lock(f"seat {number}")

    def tables(self) -> list[str]:
        return [name for name in self._all_tables() if name not in _OWN_TABLES]

    def close(self) -> None:
        self._session.close()

    def _columns(self, columns: str) -> str:
        typed = re.sub("|".join(_TYPES), lambda found: _TYPES[found[0]], columns)
        return f"{typed}, rowid BIGINT GENERATED ALWAYS AS IDENTITY"

    def _all_tables(self) -> list[str]:
        return [name for (name,) in self.rows(_TABLES_OF, self._session.schema)]

    def _create_tables(self) -> None:
        schema = self._session.schema
        with self._session.transaction(numbered=False):
            if self._all_tables():
                return
            # An administrator may have made the schema, for a user who may not make one.
            if not self.value("SELECT 1 FROM pg_namespace WHERE nspname = ?", schema):
                self.execute(f'CREATE SCHEMA "{schema}"')
            self.execute(f"CREATE TABLE {COMMITS}")
            self.execute(f"CREATE TABLE format AS SELECT {FORMAT} AS version")
            for table in REQUIRED:
                self.ensure_table(table)

    def _check_format(self) -> None:
        if not (tables := self._all_tables()):
            query = "SELECT schemaname::text FROM pg_tables WHERE tablename = 'format' AND schemaname ^@ ?"
            names = [schema.removeprefix(SCHEMA_PREFIX) for (schema,) in self.rows(query, SCHEMA_PREFIX)]
            hint = suggest(self.file.name, names) or " Give the URL that --out named."
            raise NoSuchRun(f"{self.file} is not a run: the database has none of that name.{hint}")
        if "format" not in tables:
            raise InputError(f"{self.file} is not a Preceptor run: its schema holds other tables.")
        self._check_version(self.value(f'SELECT version FROM "{self._session.schema}".format'))


@lru_cache(maxsize=256)
def _numbered(sql: str) -> str:
    """`?` and `?1` as `$1`."""
    numbers = count(1)
    return re.sub(r"\?(\d*)", lambda found: f"${found[1] or next(numbers)}", sql)


def _dumped(values: Sequence[Any]) -> list[Any]:
    return [_escaped(v) if isinstance(v, str) else int(v) if isinstance(v, bool) else v for v in values]


def _escaped(text: str) -> str:
    """PostgreSQL's text cannot hold the character 0, which a model may send. This keeps the order of texts."""
    try:
        text.encode()
    except UnicodeEncodeError:
        raise InputError(f"{text!a} is not UTF-8 text.") from None
    return text.replace("\1", "\1\2").replace("\0", "\1\1")


def _loaded(row: tuple[Any, ...]) -> tuple[Any, ...]:
    return tuple([v.replace("\1\1", "\0").replace("\1\2", "\1") if isinstance(v, str) else v for v in row])
