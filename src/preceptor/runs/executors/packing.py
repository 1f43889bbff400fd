"""A worker packs each episode as the store would, so that the driver has only to write it down."""

from collections.abc import Sequence
from types import SimpleNamespace
from typing import Any

import msgspec
from msgspec import Struct, structs

from preceptor.core.trace import Trace, chain_head
from preceptor.runs.episodes import Job
from preceptor.runs.storage.blobs import Blobs
from preceptor.runs.storage.course import try_course
from preceptor.runs.storage.records import Record
from preceptor.runs.storage.store import Run

MOST_REMEMBERED = 20_000
"""Names of content that was sent. Once they are forgotten, some is sent again, which is harmless."""


class Packed(Struct, array_like=True):
    record: bytes
    """JSON, since the driver has yet to give it an id."""
    chain: str
    settings: str
    dictionary: str
    trace: bytes
    blobs: dict[str, bytes]
    """Shared content that this worker has not sent before, compressed."""


class Packer(Blobs):
    """Content goes out with the next episode, and not into a database."""

    def __init__(self) -> None:
        nowhere: Any = SimpleNamespace(file="A worker")
        super().__init__(nowhere)
        self._unsent: dict[str, bytes] = {}
        self._sent: set[str] = set()
        self._by_task: dict[tuple[str, str], str] = {}
        self._dictionaries: dict[str, bytes] = {}

    def episode(self, job: Job, record: Record, trace: Trace) -> Packed:
        text = msgspec.json.encode(structs.replace(record, course=try_course(trace)))
        chain, settings = chain_head(trace.events), self.put(job.settings)
        if not self.has(job.task.hash):
            self.put(job.task.definition(), job.task.hash)
        data, dictionary = self.pack_trace(trace, self._by_task.get((job.suite, job.task.id)))
        self._by_task[job.suite, job.task.id] = dictionary
        self._dictionaries[dictionary] = self._stored(dictionary)
        blobs, self._unsent = self._unsent, {}
        if len(self._sent) > MOST_REMEMBERED:
            self._sent.clear()
        self._sent.update(blobs)
        return Packed(text, chain, settings, dictionary, data, blobs)

    def has(self, name: str) -> bool:
        return name in self._sent or name in self._unsent

    def keep(self, name: str, compressed: bytes) -> None:
        self._unsent[name] = compressed

    def _stored(self, name: str) -> bytes:
        return self._dictionaries.get(name) or self._unsent[name]


_read_record = msgspec.json.Decoder(Record).decode


def store(run: Run, episodes: Sequence[Packed]) -> list[Record]:
    """In one commit."""
    records = []
    with run.database.transaction():
        for each in episodes:
            for name, content in each.blobs.items():
                if not run.blobs.has(name):
                    run.blobs.keep(name, content)
            record = _read_record(each.record)
            records.append(run.add_packed(record, each.chain, each.settings, each.dictionary, each.trace))
    return records
