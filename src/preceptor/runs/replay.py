"""Sending an episode's recorded actions through the door again, to see that they give the same events."""

from collections.abc import Sequence
from dataclasses import replace
from itertools import zip_longest
from pathlib import Path

import msgspec
from msgspec import Struct

from preceptor.core.egress import BY_AGENT, is_refusal
from preceptor.core.errors import InputError
from preceptor.core.events import Call, ContextEdit, Decision, Ending, Event, Finish, ModelTurn
from preceptor.core.task import Task
from preceptor.core.trace import Header, chain_head
from preceptor.envs.voice import recorded_voice
from preceptor.episode.door import Episode
from preceptor.runs.episodes import Rig, knowledge_folders
from preceptor.runs.storage.definitions import describe_changes
from preceptor.runs.storage.records import Record
from preceptor.runs.storage.store import Run, Settings


class Difference(Struct):
    episode: str
    step: int | None
    """The first step that differs; None if the difference is outside the events."""
    difference: str


class Replayed(Struct):
    episodes: int = 0
    identical: int = 0
    imported: int = 0
    """Left out, since they were made elsewhere."""
    outside: int = 0
    """Left out, since they ran on an outside server."""
    different: list[Difference] = []


def reopen(
    task: Task, header: Header, settings: Settings, events: Sequence[Event] = (), knowledge: Sequence[Path] = ()
) -> Episode:
    """A stored episode as it was before its first step.

    Approvers, services and the voice are not asked again for what `events` holds. `knowledge` is where those
    folders are now.
    """
    rig = Rig.restored(settings, header.seed)
    rig = replace(rig, knowledge=knowledge_folders(knowledge or rig.knowledge), voice=recorded_voice(events))
    rig.connections.of(task.env).recall(events)
    if (world := rig.stage(task).digest) != header.world:
        raise InputError(
            f"The world has changed since this episode ran: its digest was {header.world} and is now {world}. "
            f"It needs the clinical data of the Preceptor {header.version} that ran it, and the same knowledge "
            "folders. `report`, `show` and `regrade` still work."
        )
    approvals = {e.step: e.approval for e in events if isinstance(e, Decision) and e.approval}
    return rig.open(task, header, approvals)


async def drive(episode: Episode, events: Sequence[Event]) -> None:
    """Repeat what came from outside the door. The world and the harness make the rest anew."""
    for event in events:
        if isinstance(event, ModelTurn):
            episode.record(event)
        elif isinstance(event, Call) and event.actor == "agent":
            await episode.call(event.tool, event.arguments if event.raw is None else event.raw)
        elif isinstance(event, ContextEdit):
            await episode.edit_context(event.through)
        elif isinstance(event, Finish):
            await episode.finish(event.answer, event.status)
        elif isinstance(event, Ending) and event.reason != "finished":
            episode.end(event.reason, event.detail)
        elif is_refusal(event) and event.hook == BY_AGENT:
            episode.record_refusal(event.about[0])


async def replay_run(run: Run, episode: str | None = None, knowledge: Sequence[Path] = ()) -> Replayed:
    found = Replayed()
    for record in [run.find(episode)] if episode else run.each_record():
        if record.imported and not episode:
            found.imported += 1
            continue
        if not episode and (settings := run.settings(record.id)) and settings.outside:
            found.outside += 1
            continue
        found.episodes += 1
        if difference := await replay(run, record, knowledge):
            found.different.append(difference)
        else:
            found.identical += 1
    return found


async def replay(run: Run, record: Record, knowledge: Sequence[Path] = ()) -> Difference | None:
    trace, settings = run.trace(record.id), run.settings(record.id)
    task = run.task_by_hash(trace.header.task)
    if settings is None or task is None:
        raise InputError(f"Episode {record.id} was made elsewhere, so it cannot be replayed.")
    episode = reopen(task, trace.header, settings, trace.events, knowledge)
    await drive(episode, trace.events)
    await episode.close()
    again = episode.trace(trace.header)
    if difference := first_difference(trace.events, again.events):
        return Difference(record.id, *difference)
    if chain_head(again.events) != run.chain(record.id):
        return Difference(record.id, None, "the stored events do not match their chain head")
    for part in ("brief", "tools", "state", "records"):
        # By value, since a whole number in a float's place is read back as a float.
        old, new = (msgspec.json.decode(msgspec.json.encode(getattr(t, part))) for t in (trace, again))
        if old != new:
            return Difference(record.id, None, describe_changes({part: old}, {part: new}))
    return None


def first_difference(recorded: Sequence[Event], replayed: Sequence[Event]) -> tuple[int, str] | None:
    for old, new in zip_longest(recorded, replayed):
        if msgspec.json.encode(old) != msgspec.json.encode(new):
            return (old or new).step, describe_changes(old, new)
    return None
