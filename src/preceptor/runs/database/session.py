"""A session with PostgreSQL that outlasts a restart of the server or a cut connection.

A transaction's statements and their answers are remembered until it ends. On a new connection they are sent
again, and the transaction goes on if every answer is the same. Each transaction also writes its number beside
its writer's name, which tells whether a commit whose answer was lost took place.
"""

import logging
import os
import secrets
import time
from collections.abc import Callable, Iterator, Sequence
from contextlib import contextmanager, suppress
from typing import Any

import psycopg
from psycopg.conninfo import conninfo_to_dict
from psycopg.pq import TransactionStatus

from preceptor.core.errors import InputError
from preceptor.core.hashing import digest
from preceptor.runs.database.base import BUSY_SECONDS, FREE_SPACE, SAFE, CommitInDoubt, StoreError
from preceptor.runs.storage.locations import Address

Rows = list[tuple[Any, ...]]
log = logging.getLogger("preceptor.store")

SCHEMA_PREFIX = "preceptor_"
COMMITS = "commits (writer TEXT PRIMARY KEY, number BIGINT NOT NULL)"
# Without these, a machine that vanishes would be waited for, and keep its locks, for hours.
_CLIENT_DEFAULTS = {"keepalives_idle": "30", "keepalives_interval": "10", "tcp_user_timeout": "60000"}
_SETTINGS = f"""SET lock_timeout = '{BUSY_SECONDS}s'; SET tcp_keepalives_idle = 30;
    SET tcp_keepalives_interval = 10; SET tcp_keepalives_count = 3;
    SET default_transaction_isolation = 'read committed';
    SELECT set_config('synchronous_commit', 'on', false) WHERE current_setting('synchronous_commit') = 'off'"""
_BACKEND = "SELECT pid, backend_start FROM pg_stat_activity WHERE pid = pg_backend_pid()"
_END_BACKEND = (
    "SELECT pg_terminate_backend(pid, 5000) FROM pg_stat_activity WHERE pid = $1 AND backend_start = $2"
)


class Session:
    def __init__(self, address: Address, *, write: bool) -> None:
        self.address, self.schema, self._write = address, SCHEMA_PREFIX + address.name, write
        self._writer, self._number = secrets.token_hex(12), 0
        self._locks: set[int] = set()
        self._backend: tuple[Any, ...] | None = None
        self._patient = True
        """False once a wait has run out, so that a server's later requests fail at once until it is back."""
        self.in_transaction = False
        self._sent: list[tuple[str, Sequence[Any], Rows]] | None = None
        """The open transaction so far, or None if it cannot be sent again."""
        try:
            self.connection = self._connect()
        except psycopg.Error as error:
            raise InputError(f"Cannot connect to {address}: {_words(error)}.") from None

    def run(self, sql: str, values: Sequence[Any] = ()) -> Rows:
        """Outside a transaction it may be sent twice, so there it must only read."""
        rows = self._surviving(lambda: self._send(sql, values))
        if self._sent is not None:
            self._sent.append((sql, values, rows))
        return rows

    @contextmanager
    def unrepeatable(self) -> Iterator[psycopg.Connection[Any]]:
        """For work that is too large to remember. A lost connection fails it, and its transaction."""
        self._sent = None
        try:
            yield self.connection
        except psycopg.Error as error:
            raise self._failure(error) from None

    @contextmanager
    def transaction(self, *, numbered: bool = True) -> Iterator[None]:
        """Only the one that makes the tables is not `numbered`."""
        if self.in_transaction:
            yield
            return
        self._number += numbered
        stamp = f"""INSERT INTO commits VALUES ('{self._writer}', {self._number})
            ON CONFLICT (writer) DO UPDATE SET number = excluded.number"""
        with self._begun(f"BEGIN; {self._take_turn}; {stamp if numbered else ''}", repeatable=numbered):
            yield
            if self.connection.info.transaction_status == TransactionStatus.INERROR:
                raise StoreError(f"{self.address}: a statement failed, so nothing was changed. {SAFE}")
            try:
                self._surviving(lambda: self._send("COMMIT"), committing=numbered)
            except StoreError as error:
                if self.connection.closed:
                    raise CommitInDoubt(f"{error} The last commit may have taken place.") from None
                raise

    @contextmanager
    def snapshot(self) -> Iterator[None]:
        with self._begun("BEGIN ISOLATION LEVEL REPEATABLE READ READ ONLY", repeatable=False):
            yield

    @contextmanager
    def lock(self, name: str) -> Iterator[bool]:
        key = self._key(name)
        # The server would grant a session its own lock twice.
        if key in self._locks or not self.run(f"SELECT pg_try_advisory_lock({key})")[0][0]:
            yield False
            return
        self._locks.add(key)
        try:
            yield True
        finally:
            self._locks.remove(key)
            with suppress(psycopg.Error):
                self._send(f"SELECT pg_advisory_unlock({key})")

    def close(self) -> None:
        if self.connection.broken and self._patient:
            # Connecting ends the old connection on the server too, which frees its locks for the next command.
            with suppress(psycopg.Error):
                self.connection = self._connect()
        if self._number:
            with suppress(psycopg.Error):
                self._send("DELETE FROM commits WHERE writer = $1", [self._writer])
        self.connection.close()

    @property
    def _take_turn(self) -> str:
        return f"SELECT pg_advisory_xact_lock({self._key('write')})"

    def _key(self, name: str) -> int:
        return int(digest([self.schema, name])[:15], 16)

    @contextmanager
    def _begun(self, begin: str, *, repeatable: bool) -> Iterator[None]:
        try:
            rows = self.run(begin)
            self.in_transaction, self._sent = True, [(begin, (), rows)] if repeatable else None
            yield
        finally:
            self.in_transaction, self._sent = False, None
            with suppress(psycopg.Error):
                self.connection.rollback()

    def _send(self, sql: str, values: Sequence[Any] = ()) -> Rows:
        # Only text without values may hold several statements.
        cursor = self.connection.execute(sql, values or None, binary=bool(values), prepare=bool(values))
        return cursor.fetchall() if cursor.description else []

    def _surviving(self, work: Callable[[], Rows], *, committing: bool = False) -> Rows:
        deadline = None
        while True:
            try:
                if deadline is not None:
                    self._reconnect()
                    if committing and self._committed():
                        return []
                    self._send_again()
                rows = work()
                self._patient = True
                return rows
            except psycopg.Error as error:
                if not self.connection.closed:
                    raise self._failure(error) from None
                if deadline is None:
                    wait = self.address.wait * self._patient
                    deadline = time.monotonic() + wait
                    if wait:
                        log.warning("Lost the connection to %s. Trying again for %d s.", self.address, wait)
                elif time.monotonic() < deadline:
                    time.sleep(0.25)
                else:
                    self._patient = False
                    raise self._failure(error) from None

    def _connect(self) -> psycopg.Connection[Any]:
        defaults = _CLIENT_DEFAULTS | {"connect_timeout": os.environ.get("PGCONNECT_TIMEOUT", "10")}
        options: dict[str, Any] = defaults | conninfo_to_dict(self.address.server) | self.address.secrets
        options |= {"client_encoding": "utf8", "fallback_application_name": "preceptor"}
        connection = psycopg.connect(autocommit=True, cursor_factory=psycopg.RawCursor, **options)
        try:
            read_only = "" if self._write else "SET default_transaction_read_only = on"
            connection.execute(f'SET search_path = "{self.schema}"; {_SETTINGS}; {read_only}')
            if self._backend:
                # The server may not know yet that the old connection is dead, and would keep its locks.
                connection.execute(_END_BACKEND, self._backend)
            self._backend = connection.execute(_BACKEND).fetchone()
        except BaseException:
            connection.close()
            raise
        return connection

    def _reconnect(self) -> None:
        self.connection.close()
        self.connection = self._connect()
        if not all(self._send(f"SELECT pg_try_advisory_lock({key})")[0][0] for key in self._locks):
            self.connection.close()
            raise StoreError(f"Another command took over {self.address} while the connection was lost. {SAFE}")

    def _committed(self) -> bool:
        self._send(self._take_turn)  # A commit that is still on its way to the disk holds this lock.
        return self._send("SELECT number FROM commits WHERE writer = $1", [self._writer]) == [(self._number,)]

    def _send_again(self) -> None:
        if not self.in_transaction:
            return
        if self._sent is None or any(self._send(sql, values) != rows for sql, values, rows in self._sent):
            self._sent = None
            self.connection.close()
            raise StoreError(
                f"The connection to {self.address} was lost during work that could not be taken up again. "
                f"{SAFE} Give the same command to go on."
            )

    def _failure(self, error: psycopg.Error) -> StoreError:
        remedy = ""
        if isinstance(error, psycopg.errors.DiskFull):
            remedy = f" The server's disk is full. {FREE_SPACE}"
        elif isinstance(error, psycopg.errors.LockNotAvailable):
            remedy = f" Another command, such as a copy, has been writing for over {BUSY_SECONDS} s. Try again."
        elif self.connection.closed:
            remedy = " When the server is back, give the same command to go on."
        return StoreError(f"{self.address}: {_words(error)}. {SAFE}{remedy}")


def _words(error: psycopg.Error) -> str:
    """The first line: the rest may quote a row."""
    return " ".join(str(error).partition("\n")[0].split()).rstrip(".")
