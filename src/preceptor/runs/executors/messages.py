"""What the driver and a worker say to each other.

A frame is a length and that many bytes. A worker's first frame is its version as plain text, so that any two
versions can tell that they differ. Every other frame is one of the messages below.
"""

from collections.abc import Iterator
from socket import socket

import msgspec
from msgspec import Struct

from preceptor.runs.executors.packing import Packed
from preceptor.runs.storage.records import Slot

LENGTH_BYTES = 4


class Start(Struct, tag=True):
    recipe: bytes
    """Empty for a forked worker, which has the plan already."""
    check: bool = False
    """Whether to try the models first, as a machine with keys and a network of its own must."""


class Work(Struct, tag=True):
    slots: list[Slot]


class StopSpending(Struct, tag=True):
    """The run's limit is reached. These are the driver's totals."""

    spent: float
    unknown: bool


class Ready(Struct, tag=True):
    pass


class Report(Struct, tag=True):
    episodes: list[Packed]
    returned: list[Slot]
    """Not started, since the money had run out."""
    spent: float
    """Since the last report, with what running episodes have spent."""
    unknown: bool
    cached: int
    """Replies from the cache since the last report."""


class Failure(Struct, tag=True):
    message: str
    bad_input: bool


Order = Start | Work | StopSpending
News = Ready | Report | Failure

encode = msgspec.msgpack.encode
read_order = msgspec.msgpack.Decoder(Order).decode
read_news = msgspec.msgpack.Decoder(News).decode


def framed(content: bytes) -> bytes:
    return len(content).to_bytes(LENGTH_BYTES) + content


def frames(connection: socket) -> Iterator[bytes]:
    """Until the other end closes or dies. A frame that was cut short is dropped."""
    with connection.makefile("rb") as stream:
        try:
            while len(head := stream.read(LENGTH_BYTES)) == LENGTH_BYTES:
                size = int.from_bytes(head)
                if len(content := stream.read(size)) < size:
                    return
                yield content
        except ConnectionError:
            return
