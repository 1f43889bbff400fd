"""Model turns as a user's own agent reports them. We take its word, since we do not see its model."""

import logging
from typing import Annotated, BinaryIO

from pydantic import Field, NonNegativeFloat

from preceptor.agents.scrubbing import Scrubber
from preceptor.core.errors import InputError
from preceptor.core.events import ModelTurn
from preceptor.core.messages import Message, Reply, Usage
from preceptor.core.schema import Strict
from preceptor.episode.door import Episode
from preceptor.files.text import parse_json
from preceptor.files.validation import validate_data

MAX_BYTES = 32 * 2**20
TURNS_VARIABLE = "PRECEPTOR_TURNS"

Tokens = Annotated[int, Field(ge=0, le=10**12)]


class Report(Strict):
    text: str | None = None
    reasoning: str | None = None
    model: str | None = None
    input_tokens: Tokens = 0
    output_tokens: Tokens = 0
    cost: NonNegativeFloat | None = None

    def enter(self, episode: Episode, scrub: Scrubber) -> None:
        """A turn taken after the budget was spent ends the episode. Its usage counts, and its words do not."""
        episode.may_take_turn()
        message = Message("assistant")
        if not episode.ending or episode.ending.reason == "finished":
            message = Message("assistant", scrub(self.text or ""), reasoning=scrub(self.reasoning or ""))
        usage = Usage(self.input_tokens, self.output_tokens)
        reply = Reply(message, usage=usage, cost=self.cost, model=scrub(self.model or ""))
        episode.record(ModelTurn(kept=0, added=(), reply=reply, reported=True))


class ReportFile:
    """A file to which a program appends one `Report` a line."""

    def __init__(self, file: BinaryIO, episode: Episode, scrub: Scrubber) -> None:
        self._file, self._episode, self._scrub = file, episode, scrub
        self._unfinished = b""
        self._lines = 0

    def read_new(self) -> None:
        new = self._file.read(MAX_BYTES - self._file.tell())
        *lines, self._unfinished = (self._unfinished + new).split(b"\n")
        for line in lines:
            self._enter(line)

    def read_rest(self) -> None:
        self.read_new()
        if self._file.tell() == MAX_BYTES and self._file.read(1):
            self._enter_unknown(
                f"What {TURNS_VARIABLE} holds past the limit of {MAX_BYTES // 2**20} MB is not read."
            )
        else:
            self._enter(self._unfinished)

    def _enter(self, line: bytes) -> None:
        self._lines += 1
        if not line.strip():
            return
        try:
            values = parse_json(line.decode(errors="replace"), TURNS_VARIABLE, self._lines)
            report = validate_data(Report, values, lambda _: f"{TURNS_VARIABLE}:{self._lines}")
        except InputError as error:
            self._enter_unknown(self._scrub(str(error)))
        else:
            report.enter(self._episode, self._scrub)

    def _enter_unknown(self, problem: str) -> None:
        logging.getLogger(__name__).warning("Warning: %s It counts as a turn of unknown cost.", problem)
        Report().enter(self._episode, self._scrub)
