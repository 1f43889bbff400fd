"""What a run has spent on models, counted as each reply arrives, and the limit on it."""

from collections.abc import Sequence
from dataclasses import dataclass

from preceptor.core.errors import ProviderError
from preceptor.core.messages import Message, Reply
from preceptor.core.tools import ToolSpec
from preceptor.models.base import Model


@dataclass
class Ledger:
    limit: float | None = None
    spent: float = 0.0
    """US dollars, for the replies whose cost is known."""
    unknown: bool = False
    """Whether any reply had an unknown cost."""
    cached: int = 0
    """Replies that came from the cache, and so were not charged."""

    def charge(self, cost: float | None) -> None:
        self.spent += cost or 0
        self.unknown |= cost is None

    def refusal(self) -> str:
        """Why nothing more may be spent, if that is so."""
        if self.limit is not None and self.unknown:
            return "A reply came without token counts or a reported cost, so the cost limit cannot be kept."
        if self.limit is not None and self.spent >= self.limit:
            return f"The run's cost limit of ${self.limit:g} was reached."
        return ""


class Metered:
    """A model on a ledger. Past the limit it fails as a provider would: unscored, and mended on resume."""

    def __init__(self, model: Model, ledger: Ledger) -> None:
        self._model = model
        self._ledger = ledger
        self.name = model.name
        self.vendor = model.vendor
        self.priced = model.priced
        self.parameters = model.parameters

    async def reply(self, messages: Sequence[Message], tools: Sequence[ToolSpec], output_tokens: int) -> Reply:
        if refusal := self._ledger.refusal():
            raise ProviderError(refusal)
        reply = await self._model.reply(messages, tools, output_tokens)
        if reply.cached:
            self._ledger.cached += 1
        else:
            self._ledger.charge(reply.cost)
        return reply

    async def check(self, tools: Sequence[ToolSpec] = ()) -> None:
        await self._model.check(tools)

    async def close(self) -> None:
        await self._model.close()
