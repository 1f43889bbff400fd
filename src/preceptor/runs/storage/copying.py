"""Copying a run between folders and databases, row for row."""

from contextlib import closing

from preceptor.core.errors import InputError
from preceptor.runs.database import Database, open_database
from preceptor.runs.database.tables import TABLES
from preceptor.runs.storage.locations import Location, locate
from preceptor.runs.storage.store import open_run


def copy_run(source: str | Location, target: str | Location) -> int:
    """Copy a run as it stands at one moment, whole or not at all, and count its episodes with all attempts."""
    with open_run(source) as run, run.database.snapshot():
        tables = run.database.tables()
        if unknown := sorted(set(tables) - TABLES.keys()):
            raise InputError(f"{run.path} has a table '{unknown[0]}' that would be lost. Upgrade Preceptor.")
        if (location := locate(target)).resolve() == run.path.resolve():
            raise InputError(f"{run.path} cannot be copied onto itself.")
        with closing(open_database(location, write=True, create=True)) as new, new.transaction():
            if _holds_anything(new):
                raise InputError(f"{location} is a run already. Copy to a new folder, or under a new name.")
            for table in tables:
                new.ensure_table(table)
                query = f"SELECT {', '.join(TABLES[table].names)} FROM {table} ORDER BY rowid"
                new.load(table, run.database.stream(query))
            return int(new.value("SELECT count(*) FROM episodes"))


def _holds_anything(database: Database) -> bool:
    """A copy that failed leaves empty tables, and can be tried again."""
    known = TABLES.keys() & database.tables()
    return any(database.value(f"SELECT 1 FROM {table} LIMIT 1") for table in sorted(known))
