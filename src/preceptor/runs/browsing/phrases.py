"""Looking for a phrase in traces, a slice of time at once, so that no page waits for a whole run."""

import re
import time
from collections.abc import Iterable, Iterator
from typing import Any

import msgspec
from msgspec import Raw, Struct

from preceptor.core.brief import Brief
from preceptor.core.events import Call, ContextEdit, Decision, Ending, Event, Finish, ModelTurn
from preceptor.core.results import Result
from preceptor.runs.browsing.searching import Entry
from preceptor.runs.storage.store import Run

CONTEXT = 60
"""Characters kept on each side of a hit."""

_decode_event = msgspec.json.Decoder(Event).decode


class Hit(Struct, frozen=True, gc=False):
    """Where a phrase first stands, with the words around it."""

    step: int | None
    """0 for the brief, and None outside the trace."""
    before: str
    found: str
    after: str


class _Stored(Struct):
    brief: str
    events: list[Raw]


class PhraseSearch:
    """Ignores case and the kind of white space. It remembers each trace's answer."""

    def __init__(self, run: Run, phrase: str) -> None:
        self._run = run
        self._pattern = re.compile(r"\s+".join(map(re.escape, phrase.split())), re.IGNORECASE)
        # What JSON writes as it is can be looked for in the stored bytes, which spares decoding most events.
        self._clues = [clue.lower().encode() for clue in re.findall(r"[A-Za-z0-9_./-]+", phrase)]
        self.hits: dict[int, Hit | None] = {}
        """By `Entry.revision`, for the traces that have been read."""

    def advance(self, entries: Iterable[Entry], seconds: float) -> None:
        """Read the traces not yet read, in order, until the time is up. Reads at least one."""
        deadline = time.monotonic() + seconds
        for entry in entries:
            if entry.revision not in self.hits:
                self.hits[entry.revision] = self._in_trace(entry.id)
                if time.monotonic() >= deadline:
                    return

    def in_text(self, text: str, step: int | None = None) -> Hit | None:
        if not (found := self._pattern.search(text)):
            return None
        start, end = found.span()
        before = "…" * (start > CONTEXT) + text[max(0, start - CONTEXT) : start]
        return Hit(step, before, found[0], text[end : end + CONTEXT] + "…" * (len(text) > end + CONTEXT))

    def _in_trace(self, episode: str) -> Hit | None:
        blobs = self._run.blobs
        [(data, dictionary)] = self._run.database.rows(
            "SELECT data, dictionary FROM traces WHERE episode = ?", episode
        )
        stored = blobs.unpack(data, _Stored, dictionary)
        if hit := self.in_text(blobs.get(stored.brief, Brief).text, 0):
            return hit
        for raw in stored.events:
            lowered = bytes(raw).lower()
            if all(clue in lowered for clue in self._clues):
                event = _decode_event(raw)
                for text in _texts(_said_in(event)):
                    if hit := self.in_text(text, event.step):
                        return hit
        return None


def _said_in(event: Event) -> list[Any]:
    """What a reader sees of an event, without the names of our own fields."""
    match event:
        case Call():
            return [event.tool, event.arguments, event.raw, event.fault, event.result, event.shown]
        case ModelTurn():
            own_words = [message.text for message in event.added if message.role != "system"]
            return [own_words, event.reply.message.reasoning, event.reply.message.text]
        case Finish():
            return [event.answer, event.sent_back]
        case Decision():
            return [event.message, event.override, event.approval and event.approval.reason]
        case ContextEdit():
            return [event.inserted]
        case Ending():
            return [event.detail]
    return []


def _texts(value: Any) -> Iterator[str]:
    if isinstance(value, str):
        yield value
    elif isinstance(value, Result):
        error = value.error and [value.error.code, value.error.message]
        yield from _texts([value.data, error, [speech.text for speech in value.messages], value.feedback])
    elif isinstance(value, dict | list | tuple):
        for part in value.values() if isinstance(value, dict) else value:
            yield from _texts(part)
    elif isinstance(value, int | float) and not isinstance(value, bool):
        yield str(value)
