"""When a run was started and last added to. They stand apart from its episodes, which never hold a date."""

import time
from datetime import UTC, datetime

from preceptor.runs.database import Database


class Times:
    def __init__(self, database: Database) -> None:
        self._database = database
        self._noted = 0

    def read(self, name: str) -> datetime | None:
        if not self._database.has_table("times"):
            return None
        seconds = self._database.value("SELECT seconds FROM times WHERE name = ?", name)
        return None if seconds is None else datetime.fromtimestamp(seconds, UTC)

    def note_start(self) -> None:
        """A run that has episodes but no start is from before these were kept, and its start stays unknown."""
        if self.read("started") or not self._is_new():
            return
        with self._database.transaction():
            self._database.ensure_table("times")
            insert = "INSERT INTO times VALUES ('started', ?) ON CONFLICT DO NOTHING"
            self._database.execute(insert, int(time.time()))

    def note_addition(self) -> None:
        """Inside the episode's own transaction. At most once a second, so that it costs a fast run nothing."""
        if (now := int(time.time())) != self._noted:
            self._database.ensure_table("times")
            upsert = "INSERT INTO times VALUES ('added', ?1) ON CONFLICT (name) DO UPDATE SET seconds = ?1"
            self._database.execute(upsert, now)
            self._noted = now

    def _is_new(self) -> bool:
        tables = ("episodes", "unfinished")
        return not any(self._database.value(f"SELECT 1 FROM {table} LIMIT 1") for table in tables)
