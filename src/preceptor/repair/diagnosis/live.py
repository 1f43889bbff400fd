"""Reruns that ask the agent's model again. They cost money, so they are capped and counted."""

from collections.abc import Callable, Sequence
from dataclasses import dataclass, field
from typing import Any

from preceptor.core.errors import InputError
from preceptor.core.hashing import digest
from preceptor.core.messages import Message, Reply
from preceptor.core.tools import ToolSpec
from preceptor.core.trace import Trace
from preceptor.models.base import Model
from preceptor.runs.drivers.agents import model_definition
from preceptor.runs.studies.spending import Ledger, Metered

MOST_RERUNS = 40


@dataclass
class Spent:
    reruns: int = 0
    """Those in which a model was asked."""
    replies: int = 0
    tokens: int = 0
    cost: float | None = 0.0
    """US dollars; None where a price is unknown."""

    def __str__(self) -> str:
        cost = "unknown" if self.cost is None else f"${self.cost:.4f}"
        return (
            f"Reruns that asked the agent's model: {self.reruns}. "
            f"Replies: {self.replies}. Tokens: {self.tokens:,}. Cost: {cost}."
        )


@dataclass
class Live:
    """Leave to ask the agents' models, and its limits. They hold for a whole diagnosis."""

    open: Callable[[str], Model]
    """From an agent's name to its model."""
    max_reruns: int = MOST_RERUNS
    max_cost: float | None = None
    spent: Spent = field(default_factory=Spent, init=False)
    models: dict[str, Model] = field(default_factory=dict, init=False)

    def __post_init__(self) -> None:
        if self.max_reruns < 1 or not (self.max_cost is None or self.max_cost > 0):
            raise InputError("--max-reruns and --max-cost must be more than 0.")
        self._ledger = Ledger(self.max_cost)

    async def admit(self, agent: str, definition: dict[str, Any]) -> None:
        """Open an agent's model, which must be the one that ran. This sends only the model's check."""
        model = self.models[agent] = Metered(self.open(agent), self._ledger)
        if model_definition(model) != definition:
            raise InputError(
                f"The agent {agent} ran as {definition}, and would now be {model_definition(model)}. "
                "Give the study that it ran with as --config."
            )
        if self.max_cost is not None and not model.priced:
            raise InputError(f"--max-cost needs a price for {agent}. Give it in --config, or use --max-reruns.")
        await model.check()

    def refusal(self) -> str:
        """Why no further rerun may ask a model, if that is so."""
        if self.spent.reruns >= self.max_reruns:
            return f"The limit of {self.max_reruns} reruns that ask the model was reached."
        return self._ledger.refusal()

    def count(self, reply: Reply) -> None:
        self.spent.replies += 1
        self.spent.tokens += reply.usage.input + reply.usage.output
        self.spent.cost = None if self._ledger.unknown else self._ledger.spent

    async def close(self) -> None:
        for model in self.models.values():
            await model.close()


class Resumed:
    """A model that gives its recorded replies until a request first differs, or for `turns` at most."""

    def __init__(self, live: Live, trace: Trace, turns: int | None = None) -> None:
        self._live, self._model = live, live.models[trace.header.agent]
        self._tools = _offered(trace.tools)
        self._record = zip(trace.model_inputs(), trace.turns[:turns], strict=False)
        self.name, self.vendor = self._model.name, self._model.vendor
        self.priced, self.parameters = self._model.priced, self._model.parameters
        self.repeated = 0
        """How many recorded replies it gave."""
        self.asked = False

    async def reply(self, messages: Sequence[Message], tools: Sequence[ToolSpec], output_tokens: int) -> Reply:
        if not self.asked:
            sent, turn = next(self._record, ((), None))
            # A trace lists, after the tools that were offered, those that the agent used without an offer.
            if turn and _read(sent) == _read(messages) and _offered(tools) == self._tools[: len(tools)]:
                self.repeated += 1
                return turn.reply
            self.asked = True
            self._live.spent.reruns += 1
        reply = await self._model.reply(messages, tools, output_tokens)
        self._live.count(reply)
        return reply

    async def check(self, tools: Sequence[ToolSpec] = ()) -> None:
        """`Live` checks the model, once for all reruns."""

    async def close(self) -> None:
        """`Live` closes it."""


def _read(messages: Sequence[Message]) -> list[object]:
    return [(each.role, each.text, each.calls, each.call_id, each.images) for each in messages]


def _offered(tools: Sequence[ToolSpec]) -> list[str]:
    return [digest([tool.name, tool.description, tool.parameters]) for tool in tools]
