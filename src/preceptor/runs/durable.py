"""An episode that outlives its process: each action is committed before its result is given out.

It stays in memory between actions, and is rebuilt from its stored events whenever memory cannot be trusted:
after a restart, a failed commit, a cancelled action, or an action by another process.
"""

import asyncio
import secrets
import time
from collections.abc import Awaitable, Callable
from typing import Any, Self

import msgspec
from msgspec import Struct, structs

from preceptor.core.errors import InputError
from preceptor.core.events import UNSCORED_ENDINGS, Event
from preceptor.core.results import Result, failed
from preceptor.core.task import Task
from preceptor.core.trace import Header, Trace
from preceptor.episode.door import Episode
from preceptor.runs.episodes import Job, end_for_time, graded
from preceptor.runs.replay import drive, first_difference, reopen
from preceptor.runs.storage import definitions
from preceptor.runs.storage.records import Labels, Record, Slot
from preceptor.runs.storage.store import Run, Settings

Act = Callable[[Episode], Awaitable[Result]]


class _Opening(Struct):
    labels: Labels
    header: Header
    settings: Settings
    started: float


class DurableEpisode:
    def __init__(self, run: Run, episode_id: str) -> None:
        self.id = episode_id
        self._run = run
        self._opening = opening = _opening(run, episode_id)
        self._live: Episode | None = None
        self._committed = 0
        """How many events the live episode has, all of them stored."""
        self._one_at_a_time = asyncio.Lock()
        if not opening and not self.record:
            raise InputError(
                f"{run.path} has no episode '{episode_id}'. Give the id that `play start` printed."
            )
        told = self._reopened([]) if opening else run.trace(episode_id)
        self.brief, self.tools = told.brief, told.tools

    @classmethod
    def start(cls, run: Run, job: Job) -> Self:
        """Its id is random, so that it cannot be traced to the task."""
        pinned = [*definitions.of_rig(job.rig), definitions.of_agent(job.agent)]
        pinned += definitions.of_staged_task(job.suite, job.task, job.rig)
        connection = job.rig.connections.of(job.task.env)
        connection.check()
        if options := connection.pinned():
            pinned.append(definitions.Definition("setting", f"options of {job.task.env}", options))
        with run.database.transaction():
            definitions.pin(run, pinned)
            labels = structs.replace(job.labels(), id=run.new_id(secrets.token_hex()))
            opening = _Opening(labels, job.header(), job.settings, time.time())
            run.database.execute("INSERT INTO unfinished VALUES (?, ?)", labels.id, _as_json(opening))
            return cls(run, labels.id)

    @property
    def ended(self) -> bool:
        return has_ended(self._run, self.id)

    @property
    def busy(self) -> bool:
        return self._one_at_a_time.locked()

    @property
    def record(self) -> Record | None:
        """The result, once the episode has ended."""
        data = self._run.database.value("SELECT record FROM episodes WHERE id = ?", self.id)
        return self._run.blobs.unpack(data, Record) if data else None

    async def call(self, tool: str, arguments: dict[str, Any] | str | None = None) -> Result:
        return await self.act(lambda episode: episode.call(tool, arguments))

    async def abandon(self, detail: str) -> None:
        async def end(episode: Episode) -> Result:
            episode.end("abandoned", detail)
            return Result()

        await self.act(end)

    async def act(self, action: Act) -> Result:
        """If another process got an action in first, this one is taken again after it."""
        async with self._one_at_a_time:
            while (opening := self._opening) and not self.ended:
                try:
                    result = await self._attempt(opening, action)
                except BaseException:
                    await self.release()
                    raise
                if result:
                    return result
            await self.release()
        record = self.record
        return failed("episode_over", f"The episode has ended ({record and record.ending}).")

    async def release(self) -> None:
        """Forget what is in memory, and let go of the world. What is stored stays as it is."""
        episode, self._live = self._live, None
        if episode:
            await episode.close()

    async def _attempt(self, opening: _Opening, action: Act) -> Result | None:
        episode = await self._as_stored(opening)
        seconds = time.time() - opening.started
        if episode.budget.time is not None and seconds > episode.budget.time:
            end_for_time(episode)
        try:
            result = await action(episode)
        except Exception as error:  # The door answers every call, so this is a fault of ours.
            episode.end("internal_error", ascii(error))
            result = failed("episode_over", "The episode has ended (internal_error).", "environment")
        if episode.ending:
            await episode.close()
        trace = episode.trace(opening.header)
        record = await graded(opening.labels, self._task(), trace, seconds) if episode.ending else None
        committed = self._commit(opening, trace, record)
        self._committed = len(trace.events)
        if record or not committed:
            await self.release()
        return result if committed else None

    async def _as_stored(self, opening: _Opening) -> Episode:
        if self._live and self._committed == self._stored():
            return self._live
        await self.release()
        events = stored_events(self._run, self.id)
        self._live = episode = self._reopened(events)
        self._committed = len(events)
        await drive(episode, events)
        if difference := first_difference(events, episode.trace(opening.header).events):
            raise InputError(
                f"Episode {self.id} cannot go on: step {difference[0]} now gives another result. "
                f"Use Preceptor {opening.header.version}, or start another episode."
            )
        return episode

    def _commit(self, opening: _Opening, trace: Trace, record: Record | None) -> bool:
        database = self._run.database
        with database.transaction():
            if self._stored() != self._committed or self.ended:
                return False
            if record:
                database.execute("DELETE FROM unfinished WHERE id = ?", self.id)
                database.execute("DELETE FROM unfinished_events WHERE episode = ?", self.id)
                self._run.add(record, trace, settings=opening.settings)
            else:
                for position, event in enumerate(trace.events[self._committed :], self._committed):
                    row = self.id, position, _as_json(event)
                    database.execute("INSERT INTO unfinished_events VALUES (?, ?, ?)", *row)
        return True

    def _stored(self) -> int:
        return int(
            self._run.database.value("SELECT count(*) FROM unfinished_events WHERE episode = ?", self.id)
        )

    def _reopened(self, events: list[Event]) -> Episode:
        assert self._opening
        return reopen(self._task(), self._opening.header, self._opening.settings, events)

    def _task(self) -> Task:
        task = self._opening and self._run.task_by_hash(self._opening.header.task)
        assert task
        return task


def has_ended(run: Run, episode_id: str) -> bool:
    return not run.database.value("SELECT 1 FROM unfinished WHERE id = ?", episode_id)


def in_play(run: Run) -> dict[str, Slot]:
    """The slot of each unfinished episode, by its id."""
    rows = run.database.rows("SELECT id, opening FROM unfinished")
    return {name: msgspec.json.decode(text, type=_Opening).labels.slot for name, text in rows}


def is_settled(run: Run, slot: Slot) -> bool:
    """Whether the slot has a result that need not be played again."""
    record = run.counted(slot)
    return record is not None and record.ending not in UNSCORED_ENDINGS


def stored_events(run: Run, episode_id: str) -> list[Event]:
    query = "SELECT event FROM unfinished_events WHERE episode = ? ORDER BY position"
    return [msgspec.json.decode(text, type=Event) for (text,) in run.database.rows(query, episode_id)]


def _opening(run: Run, episode_id: str) -> _Opening | None:
    text = run.database.value("SELECT opening FROM unfinished WHERE id = ?", episode_id)
    return msgspec.json.decode(text, type=_Opening) if text else None


def _as_json(value: Any) -> str:
    return msgspec.json.encode(value).decode()
