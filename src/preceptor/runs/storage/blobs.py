"""Content that many episodes share, stored once under its hash, and the packing of a trace around it."""

from collections.abc import Sequence
from functools import lru_cache
from typing import Any, TypeVar

import msgspec
import zstandard
from msgspec import Raw, Struct

from preceptor.core.brief import Brief
from preceptor.core.errors import InputError
from preceptor.core.events import Event
from preceptor.core.hashing import hash_bytes
from preceptor.core.memo import by_identity
from preceptor.core.results import Image
from preceptor.core.tools import ToolSpec
from preceptor.core.trace import Header, State, Trace
from preceptor.files.unpacking import unzstd
from preceptor.runs.database import Database
from preceptor.runs.storage.images import with_images

T = TypeVar("T")
encode = msgspec.json.encode


class _Packed(Struct, omit_defaults=True):
    """A trace with hashes in place of its shared parts."""

    header: Header
    brief: str
    tools: str
    records: str
    events: tuple[Event, ...]
    state: State
    images: tuple[str, ...] = ()
    """The hashes of the events' images, in order. Without any, the events hold their images themselves."""


@by_identity(32)
def _encoded(shared: object) -> tuple[bytes, str]:
    """With its hash. A task's episodes all hold the very same tools and records."""
    data = encode(shared)
    return data, hash_bytes(data)


class Blobs:
    def __init__(self, database: Database) -> None:
        self._database = database
        self._compressor = zstandard.ZstdCompressor(write_checksum=True)
        self._decompressor = zstandard.ZstdDecompressor()
        self._dictionary = lru_cache(maxsize=8)(self._read_dictionary)
        self._compressor_with = lru_cache(maxsize=8)(self._new_compressor)
        self.get = lru_cache(maxsize=256)(self._get)

    def pack(self, value: Any) -> bytes:
        return self._compressor.compress(encode(value))

    def unpack(self, data: bytes, kind: type[T], dictionary: str | None = None) -> T:
        try:
            return msgspec.json.decode(self._decompress(data, dictionary), type=kind)
        except msgspec.DecodeError as error:
            raise InputError(
                f"{self._database.file} holds data that this version cannot read ({error}). Upgrade Preceptor."
            ) from error

    def put(self, value: Any, name: str | None = None) -> str:
        """Store JSON content, under `name` if it has a hash of its own."""
        return self._put_bytes(encode(value), name)

    def has(self, name: str) -> bool:
        return bool(self._database.value("SELECT 1 FROM blobs WHERE hash = ?", name))

    def keep(self, name: str, compressed: bytes) -> None:
        self._database.execute("INSERT INTO blobs VALUES (?, ?)", name, compressed)

    def content(self, name: str) -> bytes:
        return self._decompress(self._stored(name))

    def pack_trace(
        self, trace: Trace, dictionary: str | None, encoded: Sequence[bytes] | None = None
    ) -> tuple[bytes, str]:
        """Episodes of one task are much alike, so the first is the dictionary that compresses the others.

        `encoded` is each event's JSON, from a caller that has made it already for the hash chain.
        """
        brief = self.put(trace.brief)
        tools, records = self._put_bytes(*_encoded(trace.tools)), self._put_bytes(*_encoded(trace.records))
        images = []

        def put_away(image: Image) -> Image:
            images.append(self._put_bytes(image.data))
            return Image(image.media_type, b"")

        events: Any = [with_images(event, put_away) for event in trace.events]
        if encoded and not images:
            events = list(map(Raw, encoded))
        data = encode(_Packed(trace.header, brief, tools, records, events, trace.state, tuple(images)))
        dictionary = dictionary or self._put_bytes(data)
        return self._compressor_with(dictionary).compress(data), dictionary

    def unpack_trace(self, data: bytes, dictionary: str) -> Trace:
        packed = self.unpack(data, _Packed, dictionary)
        content = {name: self.content(name) for name in set(packed.images)}
        names = iter(packed.images)

        def restored(image: Image) -> Image:
            return Image(image.media_type, content[next(names)])

        return Trace(
            packed.header,
            self.get(packed.brief, Brief),
            self.get(packed.tools, tuple[ToolSpec, ...]),
            tuple(with_images(event, restored) for event in packed.events) if content else packed.events,
            packed.state,
            self.get(packed.records, tuple[dict[str, Any], ...]),
        )

    def _put_bytes(self, data: bytes, name: str | None = None) -> str:
        name = name or hash_bytes(data)
        if not self.has(name):
            self.keep(name, self._compressor.compress(data))
        return name

    def _get(self, name: str, kind: Any = Any) -> Any:
        return self.unpack(self._stored(name), kind)

    def _stored(self, name: str) -> bytes:
        data: bytes | None = self._database.value("SELECT data FROM blobs WHERE hash = ?", name)
        if data is None:
            raise InputError(f"{self._database.file} is damaged: it lacks the content {name}.")
        return data

    def _read_dictionary(self, name: str) -> zstandard.ZstdCompressionDict:
        return zstandard.ZstdCompressionDict(
            self._decompress(self._stored(name)), zstandard.DICT_TYPE_RAWCONTENT
        )

    def _new_compressor(self, dictionary: str) -> zstandard.ZstdCompressor:
        return zstandard.ZstdCompressor(dict_data=self._dictionary(dictionary), write_checksum=True)

    def _decompress(self, data: bytes, dictionary: str | None = None) -> bytes:
        try:
            if dictionary:
                return unzstd(zstandard.ZstdDecompressor(self._dictionary(dictionary)), data)
            return unzstd(self._decompressor, data)
        except zstandard.ZstdError as error:
            raise InputError(f"{self._database.file} is damaged: {error}.") from error
