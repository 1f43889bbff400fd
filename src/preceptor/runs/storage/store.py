"""A run: its episodes and all that is needed to read them, in a folder's SQLite file or in PostgreSQL."""

from collections.abc import Iterator
from contextlib import contextmanager
from datetime import UTC, datetime
from functools import lru_cache
from itertools import count
from pathlib import Path
from typing import TYPE_CHECKING, Any, Self

from msgspec import Struct, structs

from preceptor.core.errors import InputError, suggest
from preceptor.core.grade import Grade
from preceptor.core.hashing import digest
from preceptor.core.task import Task
from preceptor.core.trace import Trace, chain_head_of_json
from preceptor.runs.database import FILE_NAME, Database, NoSuchRun, open_database
from preceptor.runs.storage.blobs import Blobs, encode
from preceptor.runs.storage.course import try_course
from preceptor.runs.storage.frames import to_frame
from preceptor.runs.storage.locations import Address, Location, locate
from preceptor.runs.storage.records import Record, Slot, add_costs
from preceptor.runs.storage.times import Times

if TYPE_CHECKING:
    from pandas import DataFrame  # type: ignore[import-untyped, unused-ignore]

_SLOT = "suite = ? AND task = ? AND variant = ? AND agent = ? AND harness = ? AND trial = ?"
_LETTERS = "abcdefghjkmnpqrstuvwxyz"
_SYMBOLS = _LETTERS + "23456789"


class Settings(Struct, frozen=True, omit_defaults=True):
    """What a replay needs beyond the task and the trace's header."""

    profile: dict[str, Any]
    conditions: dict[str, Any] = {}
    knowledge: tuple[str, ...] = ()
    options: dict[str, Any] = {}
    """Those of the study's options that this episode's environment read."""
    outside: bool = False
    """Whether the episode ran on a server whose state is gone, so that it cannot be replayed or forked."""


class Run:
    def __init__(self, path: Location, database: Database) -> None:
        self.path = path
        self.database = database
        self.blobs = Blobs(database)
        self.times = Times(database)
        self.judge_cache = _JudgeCache(database)
        self.task_by_hash = lru_cache(maxsize=1024)(self._read_task)

    def __enter__(self) -> Self:
        return self

    def __exit__(self, *_: object) -> None:
        self.close()

    def close(self) -> None:
        self.database.close()

    @property
    def started(self) -> datetime | None:
        """In UTC. None for a run from before this was kept."""
        return self.times.read("started")

    @property
    def last_added(self) -> datetime | None:
        """When its latest episode was stored, in UTC. None if there is none, or this was not kept then."""
        return self.times.read("added")

    def last_written(self) -> datetime | None:
        """As `last_added`, but for an older run the date of its file stands in."""
        if (added := self.last_added) or isinstance(self.path, Address):
            return added
        return datetime.fromtimestamp((self.path / FILE_NAME).stat().st_mtime, UTC)

    @contextmanager
    def only_batch(self) -> Iterator[None]:
        """Keep other batch commands out."""
        with self.database.batch_lock() as held:
            if not held:
                other = "another name" if isinstance(self.path, Address) else "another folder"
                raise InputError(
                    f"Another command is running episodes in {self.path}. Wait for it, or use {other}."
                )
            yield

    @contextmanager
    def free_seat(self) -> Iterator[int]:
        """The lowest number that no living process holds."""
        for number in count():
            with self.database.seat_lock(number) as held:
                if held:
                    yield number
                    return

    def records(self, *, all_attempts: bool = False) -> list[Record]:
        """The episodes that count; with `all_attempts`, also forks and the attempts that were run again."""
        return list(self.each_record(all_attempts=all_attempts))

    def each_record(self, *, all_attempts: bool = False) -> Iterator[Record]:
        """As `records`, one at a time."""
        order = "suite, task, variant, agent, harness, trial, attempt"
        query = f"SELECT record FROM episodes WHERE counts = 1 OR ? = 1 ORDER BY {order}"
        return (self.blobs.unpack(data, Record) for (data,) in self.database.stream(query, all_attempts))

    def size(self) -> int:
        """How many episodes count."""
        return int(self.database.value("SELECT count(*) FROM episodes WHERE counts = 1"))

    def with_course(self, record: Record) -> Record:
        """The record with its course, which is read from the trace if the episode was stored without one."""
        return record if record.course else structs.replace(record, course=try_course(self.trace(record.id)))

    def frame(self, *, all_attempts: bool = False) -> "DataFrame":
        """As `records`, in a pandas data frame with one row an episode. What is unknown is null."""
        return to_frame(self.each_record(all_attempts=all_attempts))

    def counted(self, slot: Slot) -> Record | None:
        data = self.database.value(f"SELECT record FROM episodes WHERE {_SLOT} AND counts = 1", *slot)
        return self.blobs.unpack(data, Record) if data else None

    def find(self, text: str) -> Record:
        """The episode with this id, or the only one whose id starts so or whose task has this id."""
        for condition in ("id = ?1", "counts = 1 AND task = ?1", "?1 != '' AND substr(id, 1, length(?1)) = ?1"):
            query = f"SELECT record FROM episodes WHERE {condition} LIMIT 6"
            found = [self.blobs.unpack(data, Record) for (data,) in self.database.rows(query, text)]
            if len(found) == 1:
                return found[0]
            if found:
                some = ", ".join(f"{r.id} ({r.agent}, {r.harness}, trial {r.trial})" for r in found)
                raise InputError(f"'{text}' fits several episodes. Give one id, such as: {some}.")
        if self.database.value("SELECT 1 FROM unfinished WHERE id = ?", text):
            raise InputError(f"Episode {text} has not finished.")
        known = [name for (name,) in self.database.rows("SELECT id FROM episodes")]
        raise InputError(f"{self.path} has no episode '{text}'.{suggest(text, known)}")

    def trace(self, episode: str) -> Trace:
        return self.blobs.unpack_trace(self._of_trace("data", episode), self._of_trace("dictionary", episode))

    def chain(self, episode: str) -> str:
        """The head of the events' hash chain when the episode was stored."""
        return str(self._of_trace("chain", episode))

    def settings(self, episode: str) -> Settings | None:
        """None for an episode that was made elsewhere."""
        name = self._of_trace("settings", episode)
        return self.blobs.get(name, Settings) if name else None

    def task(self, record: Record) -> Task | None:
        """The task whose key gave the newest grade. An imported episode may have none."""
        return self.task_by_hash(record.grade.task)

    def grades(self, record: Record) -> list[Grade]:
        """Every grade that the episode has had, oldest first."""
        rows = self.database.rows(
            "SELECT grade FROM earlier_grades WHERE episode = ? ORDER BY version", record.id
        )
        return [*(self.blobs.unpack(data, Grade) for (data,) in rows), self.find(record.id).grade]

    def add(
        self, record: Record, trace: Trace, task: Task | None = None, settings: Settings | None = None
    ) -> Record:
        """Store an episode in one commit, as its slot's next attempt, and return it with its id.

        Without `settings` it was made elsewhere: it is marked as imported, and cannot be replayed.
        """
        record = structs.replace(record, course=try_course(trace))
        with self.database.transaction():
            if task:
                self.keep(task)
            events = list(map(encode, trace.events))
            data, dictionary = self.blobs.pack_trace(trace, self._dictionary(record), events)
            kept = self.blobs.put(settings) if settings else None
            return self.add_packed(record, chain_head_of_json(events), kept, dictionary, data)

    def add_packed(
        self, record: Record, chain: str, settings: str | None, dictionary: str, data: bytes
    ) -> Record:
        """As `add`, for an episode whose trace is packed and whose shared content is stored."""
        database, slot = self.database, record.slot
        with database.transaction():
            attempt = 1 + (database.value(f"SELECT max(attempt) FROM episodes WHERE {_SLOT}", *slot) or 0)
            episode = record.id or self.new_id(*slot, attempt)
            record = structs.replace(record, id=episode, attempt=attempt, imported=settings is None)
            counts = record.parent is None
            if counts and attempt > 1:
                database.execute(f"UPDATE episodes SET counts = 0 WHERE {_SLOT}", *slot)
            row = (episode, *slot, attempt, counts, self.blobs.pack(record))
            database.execute("INSERT INTO episodes VALUES (?, ?, ?, ?, ?, ?, ?, ?, ?, ?)", *row)
            stored = (episode, chain, settings, dictionary, data)
            database.execute("INSERT INTO traces VALUES (?, ?, ?, ?, ?)", *stored)
            self.times.note_addition()
        return record

    def add_grade(self, record: Record, grade: Grade, task: Task, judge_cost: float | None = 0.0) -> Record:
        """Make `grade` the episode's newest, and keep the one before it."""
        with self.database.transaction():
            self.keep(task)
            old = self.find(record.id)
            self.database.execute(
                "INSERT INTO earlier_grades SELECT ?1, count(*) + 1, ?2 FROM earlier_grades WHERE episode = ?1",
                old.id,
                self.blobs.pack(old.grade),
            )
            tally = structs.replace(old.tally, judge_cost=add_costs(old.tally.judge_cost, judge_cost))
            new = structs.replace(old, grade=grade, tally=tally)
            self.database.execute("UPDATE episodes SET record = ? WHERE id = ?", self.blobs.pack(new), new.id)
        return new

    def keep(self, task: Task) -> None:
        if not self.blobs.has(task.hash):
            self.blobs.put(task.definition(), task.hash)

    def new_id(self, *seed: str | int) -> str:
        """An unused id that `seed` fixes. It starts with a letter, and has no look-alikes such as 1 and l."""
        taken = "SELECT 1 FROM episodes WHERE id = ?1 UNION SELECT 1 FROM unfinished WHERE id = ?1"
        ids = (_spelled(bytes.fromhex(digest([*seed, salt]))) for salt in count())
        return next(name for name in ids if not self.database.value(taken, name))

    def _dictionary(self, record: Record) -> str | None:
        query = "SELECT dictionary FROM episodes JOIN traces ON episode = id WHERE suite = ? AND task = ?"
        name: str | None = self.database.value(f"{query} LIMIT 1", record.suite, record.task)
        return name

    def _of_trace(self, column: str, episode: str) -> Any:
        for (value,) in self.database.rows(f"SELECT {column} FROM traces WHERE episode = ?", episode):
            return value
        raise InputError(f"{self.path} has no episode '{episode}'.")

    def _read_task(self, name: str) -> Task | None:
        return Task.model_validate(self.blobs.get(name)) if self.blobs.has(name) else None


class _JudgeCache:
    def __init__(self, database: Database) -> None:
        self._database = database

    def get(self, key: str) -> str | None:
        reply: str | None = self._database.value("SELECT reply FROM judge_cache WHERE key = ?", key)
        return reply

    def put(self, key: str, reply: str) -> None:
        upsert = "INSERT INTO judge_cache VALUES (?, ?) ON CONFLICT (key) DO UPDATE SET reply = excluded.reply"
        self._database.execute(upsert, key, reply)


def open_run(path: str | Location, *, write: bool = False, create: bool = False) -> Run:
    """Open a run's folder or URL, to read by default. `create` makes it if need be, and implies `write`."""
    location = locate(path)
    if isinstance(location, Path) and location.name == FILE_NAME:
        location = location.parent
    run = Run(location, open_database(location, write=write or create, create=create))
    if create:
        try:
            run.times.note_start()
        except BaseException:
            run.close()
            raise
    return run


def run_exists(location: Location) -> bool:
    if isinstance(location, Path):
        return location.exists()
    try:
        open_run(location).close()
    except NoSuchRun:
        return False
    return True


def _spelled(noise: bytes) -> str:
    return _LETTERS[noise[0] % len(_LETTERS)] + "".join(_SYMBOLS[byte % len(_SYMBOLS)] for byte in noise[1:8])
