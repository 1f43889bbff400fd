"""Episodes that are driven from a shell, one command at a time.

The player must not learn the task's id, key or grade, so no message here holds them.
"""

from collections.abc import Callable, Iterable
from dataclasses import replace
from itertools import count
from typing import Any, NamedTuple

from preceptor.core.brief import Brief
from preceptor.core.tools import ToolSpec
from preceptor.runs.durable import DurableEpisode, in_play, is_settled
from preceptor.runs.episodes import Job
from preceptor.runs.storage.images import write_image
from preceptor.runs.storage.locations import Location
from preceptor.runs.storage.store import Run, open_run


class Briefing(NamedTuple):
    episode: str
    brief: Brief
    tools: tuple[ToolSpec, ...]


def start(out: Location, job: Job) -> Briefing:
    """Open the job's next free trial."""
    job.rig.open(job.task, job.header())  # A task that cannot be staged leaves no folder behind.
    with open_run(out, create=True) as run, run.database.transaction():
        taken = set(in_play(run).values())
        trials = (replace(job, trial=trial) for trial in count(1))
        free = next(trial for trial in trials if trial.slot not in taken and not is_settled(run, trial.slot))
        episode = DurableEpisode.start(run, free)
    return Briefing(episode.id, episode.brief, episode.tools)


def briefing(run: Run, episode_id: str) -> Briefing:
    episode = DurableEpisode(run, episode_id)
    return Briefing(episode.id, episode.brief, episode.tools)


async def call(
    run: Run,
    episode_id: str,
    calls: Iterable[tuple[str, dict[str, Any] | str]],
    show: Callable[[dict[str, Any]], None],
) -> int:
    """Make the calls up to the first that fails, and count them. Images are shown as the paths of files."""
    made = 0
    episode = DurableEpisode(run, episode_id)
    try:
        for tool, arguments in calls:
            result = await episode.call(tool, arguments)
            paths = [str(write_image(run.path, image)) for image in result.images]
            show(result.content() | ({"images": paths} if paths else {}))
            made += 1
            if not result.ok:
                break
    finally:
        await episode.release()
    return made
