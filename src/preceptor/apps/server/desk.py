"""The episodes of one server: who holds each, and the ending of those that were left."""

import asyncio
import hashlib
import logging
import time
from collections.abc import Iterator, Sequence
from contextlib import contextmanager, suppress
from typing import Any

from preceptor.apps.server.rota import Rota
from preceptor.core.errors import PreceptorError, ToolError
from preceptor.core.hashing import digest
from preceptor.core.results import Result
from preceptor.episode.door import Episode
from preceptor.runs.database import CommitInDoubt
from preceptor.runs.durable import Act, DurableEpisode
from preceptor.runs.episodes import Job
from preceptor.runs.storage import definitions
from preceptor.runs.storage.store import Run

LONGEST_SWEEP_SECONDS = 5
UNKNOWN_OUTCOME = "The server lost its database. A call may have landed, so read before you send a write again."
log = logging.getLogger("preceptor.serve")


def holder_of(token: str) -> str:
    """A token is long and random, so a plain hash is enough to keep it out of the run."""
    return "token " + hashlib.sha256(token.encode(errors="replace")).hexdigest()


class Desk:
    """What it raises is a `ToolError`, which a caller may read."""

    def __init__(self, run: Run, jobs: Sequence[Job], *, timeout: float, trials: int | None = None) -> None:
        first = jobs[0]
        self.run, self._rota, self._timeout = run, Rota(run, jobs, trials), timeout
        self._arm = digest([first.suite, first.agent.name, first.rig.profile.name])
        self._offer = digest([self._arm, *(job.task.hash for job in jobs)])
        self._open: dict[str, DurableEpisode] = {}
        self._failed_at: dict[str, float] = {}
        with run.database.transaction():
            run.database.ensure_table("served")
            tasks = (definitions.of_task(job.suite, job.task) for job in jobs)
            definitions.pin(run, [*definitions.of_rig(first.rig), definitions.of_agent(first.agent), *tasks])

    def seat(self, name: str) -> str:
        """The holder for a caller with no token of its own. A server for other tasks has other seats."""
        return f"seat {name} {self._offer}"

    def held_by(self, holder: str) -> str | None:
        """The id of the holder's latest episode."""
        query = "SELECT episode FROM served WHERE holder = ? ORDER BY rowid DESC LIMIT 1"
        found: str | None = self.run.database.value(query, holder)
        return found

    def hand_out(self, holder: str, task: str | None = None) -> DurableEpisode:
        if task is not None and all(job.task.id != task for job in self._rota.jobs):
            raise ToolError("unknown_task", "This server has no such task.")
        with _kept_private(), self.run.database.transaction():
            if not (job := self._rota.next(task)):
                raise ToolError("no_more_tasks", "Every task has been handed out.")
            episode = DurableEpisode.start(self.run, job)
            row = episode.id, holder, self._arm, time.time()
            self.run.database.execute("INSERT INTO served VALUES (?, ?, ?, ?)", *row)
        self._open[episode.id] = episode
        log.info("Episode %s started.", episode.id)
        return episode

    def preview(self) -> Episode:
        """What would be handed out next, for its tools. Nothing is stored."""
        with _kept_private():
            job = self._rota.next() or self._rota.jobs[-1]
            return job.rig.open(job.task, job.header())

    def episode(self, episode_id: str) -> DurableEpisode:
        if not (episode := self._open.get(episode_id)):
            with _kept_private():
                episode = DurableEpisode(self.run, episode_id)
            if not episode.ended:
                self._open[episode_id] = episode
        return episode

    async def act(self, episode: DurableEpisode, action: Act) -> Result:
        with _kept_private():
            result = await episode.act(action)
        self.touch(episode)
        return result

    async def call(self, episode: DurableEpisode, tool: str, arguments: dict[str, Any]) -> Result:
        return await self.act(episode, lambda live: live.call(tool, arguments))

    def touch(self, episode: DurableEpisode) -> None:
        """Start the time-out anew. The action is stored already, so a failure here must not hide its result."""
        try:
            if not episode.ended:
                self.run.database.execute(
                    "UPDATE served SET touched = ? WHERE episode = ?", time.time(), episode.id
                )
            elif self._open.pop(episode.id, None):
                log.info("Episode %s ended.", episode.id)
        except PreceptorError as error:
            log.error("%s", error)

    async def end_abandoned(self) -> None:
        """Those of this suite, agent and harness, whichever process handed them out."""
        for name in self._overdue():
            try:
                # While an earlier one was being ended, this one's caller may have come back.
                if self._overdue(name) and not (episode := self.episode(name)).busy:
                    with _kept_private():
                        await episode.abandon(f"no call came for {self._timeout:g} s")
                    self.touch(episode)
            except ToolError:
                self._failed_at[name] = time.time()

    async def keep_time(self) -> None:
        while True:
            await asyncio.sleep(min(self._timeout / 4, LONGEST_SWEEP_SECONDS))
            with suppress(ToolError), _kept_private():
                await self.end_abandoned()

    async def release(self) -> None:
        """Unfinished episodes stay in the run, to go on later."""
        for episode in list(self._open.values()):
            await episode.release()

    def _overdue(self, only: str | None = None) -> list[str]:
        """One that could not be ended is tried again after another time-out."""
        limit = time.time() - self._timeout
        query = """SELECT id FROM unfinished CROSS JOIN served
            WHERE episode = id AND arm = ? AND touched < ? AND id = coalesce(?, id)"""
        rows = self.run.database.rows(query, self._arm, limit, only)
        return [name for (name,) in rows if self._failed_at.get(name, 0) < limit]


@contextmanager
def _kept_private() -> Iterator[None]:
    """The store's errors may name a task or quote its key, so they go to the log."""
    try:
        yield
    except ToolError:
        raise
    except CommitInDoubt as error:
        log.error("Error: %s", error)
        raise ToolError("server_error", UNKNOWN_OUTCOME) from None
    except Exception as error:
        log.error("Error: %s", error, exc_info=not isinstance(error, PreceptorError))
        raise ToolError("server_error", "The server failed, and nothing was done. Its log says why.") from None
