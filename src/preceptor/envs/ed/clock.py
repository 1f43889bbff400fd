"""Simulated seconds, as dates and back."""

from dataclasses import dataclass
from datetime import UTC, date, datetime, timedelta
from functools import lru_cache


@dataclass(frozen=True, slots=True, eq=False)
class Clock:
    start: datetime

    def stamp(self, seconds: int) -> str:
        return _stamp(self, seconds)

    def seconds(self, stamp: str) -> int:
        """A stamp without a zone is in the hospital's."""
        return _seconds(self, stamp)

    def age(self, born: date) -> float:
        """Whole years, with a fraction under the age of two."""
        today = self.start.date()
        years = today.year - born.year - ((today.month, today.day) < (born.month, born.day))
        return years if years >= 2 else round(max((today - born).days, 0) / 365.25, 3)


@lru_cache(maxsize=8192)
def _stamp(clock: Clock, seconds: int) -> str:
    return (clock.start + timedelta(seconds=seconds)).isoformat(timespec="seconds").replace("+00:00", "Z")


@lru_cache(maxsize=8192)
def _seconds(clock: Clock, stamp: str) -> int:
    moment, start = datetime.fromisoformat(stamp), clock.start
    return round(((moment if moment.tzinfo else moment.replace(tzinfo=start.tzinfo)) - start).total_seconds())


DEFAULT_START = datetime(2026, 1, 15, 14, tzinfo=UTC)
HISTORY_END = datetime(2024, 12, 30, tzinfo=UTC)
"""The base hospital's records all come before this, and every task after it."""
