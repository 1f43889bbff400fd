"""The database under a run: one set of tables and one dialect of SQL, in SQLite or in PostgreSQL."""

from preceptor.files.extras import check_installed
from preceptor.runs.database.base import CommitInDoubt, Database, NoSuchRun, StoreError
from preceptor.runs.database.sqlite import FILE_NAME, SQLite
from preceptor.runs.storage.locations import Address, Location

__all__ = ["FILE_NAME", "CommitInDoubt", "Database", "NoSuchRun", "StoreError", "open_database"]


def open_database(location: Location, *, write: bool, create: bool) -> Database:
    if not isinstance(location, Address):
        return SQLite(location, write=write, create=create)
    check_installed("postgres", "psycopg")
    from preceptor.runs.database.postgres import Postgres

    return Postgres(location, write=write, create=create)
