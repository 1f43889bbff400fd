"""What the agent was given in answer to its own calls, kept up as they come so that nothing rereads them."""

from collections.abc import Iterable
from copy import copy
from itertools import filterfalse
from typing import Self

from preceptor.core.results import Evidence
from preceptor.harness.exchanges import Exchange


class Given:
    def __init__(self, exchanges: Iterable[Exchange] = ()) -> None:
        self.calls: list[Exchange] = []
        """The agent's own, and those that the harness repeated on its behalf and showed to it."""
        self.records: set[str] = set()
        self.terms: set[tuple[str, str]] = set()
        """By subject, the kinds and codes of its evidence."""
        self.latest: dict[tuple[str, str], int] = {}
        """By subject and kind, the time of the newest evidence."""
        self._evidence: set[Evidence] = set()
        self._own: Exchange | None = None
        for exchange in exchanges:
            self.add(exchange)

    def __copy__(self) -> Self:
        other = type(self)()
        vars(other).update({name: copy(value) for name, value in vars(self).items() if name != "_own"})
        other._own = self._own
        return other

    def add(self, exchange: Exchange) -> None:
        if exchange.by_agent:
            self._own = exchange
        elif not (
            self._own and exchange.step == self._own.step and exchange.request.same_as(self._own.request)
        ):
            return
        self.calls.append(exchange)
        for item in filterfalse(self._evidence.__contains__, exchange.result.receipt.evidence):
            self._evidence.add(item)
            self.records.add(item.resource)
            kind = item.subject, item.kind
            self.terms.add((item.subject, item.code))
            if kind not in self.latest or item.as_of > self.latest[kind]:
                self.terms.add(kind)
                self.latest[kind] = item.as_of
