"""All that the harness knows: the brief, the tools' declarations, and the results that were visible."""

import re
from collections.abc import Iterable, Iterator
from copy import copy
from itertools import filterfalse
from typing import Any, Self

from preceptor.core.brief import Brief
from preceptor.core.results import Effect, Evidence, Result
from preceptor.core.tools import ToolSpec
from preceptor.harness.exchanges import Exchange, Request, as_id
from preceptor.harness.facts import ADDITIVE, needs_every_page
from preceptor.harness.given import Given
from preceptor.harness.pages.visits import Visit
from preceptor.harness.subjects import Subjects

INCOMPLETE = "incomplete"
"""The key under which a result admits to being old or partial."""
_TESTS = ("lab", "imaging", "procedure")


class Seen(Subjects):
    def __init__(self, brief: Brief, tools: Iterable[ToolSpec]) -> None:
        super().__init__(brief, tools)
        self.exchanges: list[Exchange] = []
        self.visits: list[Visit] = []
        """The exchanges that were with a browser."""
        self.given = Given()
        self.records: dict[str, Evidence] = {}
        """By id, the latest version of each record that a result showed."""
        self.told: set[tuple[str, str]] = set()
        """By mechanism, what its findings were about."""
        self._lists: dict[tuple[str, str, bool], tuple[Exchange, ...]] = {}
        """By archive, subject and whether it was narrowed to its facts, the pages of the latest reading."""
        self._evidence: set[Evidence] = set()
        self._news: dict[tuple[str, str], int] = {}
        self._reads: dict[tuple[str, str], Exchange] = {}
        self._written: dict[tuple[str, str], int] = {}
        self._tests: list[Effect] = []
        """The orders for tests, until they are seen to change."""

    def fork(self) -> Self:
        other = copy(self)
        vars(other).update({name: copy(value) for name, value in vars(self).items() if name != "brief"})
        return other

    def request(self, tool: str, arguments: dict[str, Any]) -> Request:
        """A tool that is not declared counts as a write."""
        return Request(self.tools.get(tool) or ToolSpec(tool, inferred=True), arguments)

    def add(
        self, step: int, times: tuple[int, int], by_agent: bool, request: Request, result: Result
    ) -> Exchange:
        receipt, spec = result.receipt, request.spec
        index = self.exchanges[-1].index + 1 if self.exchanges else 0
        subject = receipt.subjects[0] if len(receipt.subjects) == 1 else self.whose(request)
        made = [effect.resource for effect in receipt.effects] if receipt.effects else []
        versions = {}
        for id_ in (*_named_by(request), *made) if spec.writes else ():
            if id_ in self.records:
                versions[id_] = self.records[id_].version
        outdated = self._outdated(result, times[0]) if spec.effect == "read" and not spec.page else ()
        news = self._take(receipt.evidence, index) or any(made)
        exchange = Exchange(index, step, *times, by_agent, request, subject, result, versions, news, outdated)
        self.exchanges.append(exchange)
        self.given.add(exchange)
        if receipt.effects:
            self._tests += filter(_orders_test, receipt.effects)
        if spec.page:
            self.visits.append(Visit(exchange, self.visits[-1] if self.visits else None))
        elif result.error is None:
            self._learn_ids(exchange)
            if not spec.writes and self._shows_all(exchange):
                self._reads.pop((spec.name, request.target), None)
                self._reads[spec.name, request.target] = exchange
            if spec.archive and not outdated:
                self._add_page(exchange)
        if spec.writes and spec.read_back and not exchange.stopped:
            self._written[spec.read_back, subject] = index
        return exchange

    # Evidence

    def has_shown(self, id_: str) -> bool:
        if id_ in self.owners:
            return True
        texts = (self.brief.text, self.brief.system, *(each.text for each in self.exchanges if each.result.ok))
        return any(id_ in text and re.search(rf"(?<![\w-]){re.escape(id_)}(?![\w-])", text) for text in texts)

    def asked_for(self) -> Iterator[Exchange]:
        """The agent's own calls, and those that the harness repeated on its behalf and showed to it."""
        return iter(self.given.calls)

    def shown(self) -> Iterator[Evidence]:
        """The evidence that the agent was given in answer to its own calls."""
        return (item for each in self.asked_for() for item in each.result.receipt.evidence)

    def kinds(self, subject: str) -> set[str]:
        """The kinds of evidence that any result has given about the subject."""
        return {kind for owner, kind in self._news if owner == subject}

    def last_read(self, tool: str | None, subject: str) -> Exchange | None:
        spec = self.tools.get(tool or "")
        return self._reads.get((spec.name, self.id_for(subject, spec.subject))) if spec else None

    def pages(self, spec: ToolSpec, subject: str, *, facts: bool = False) -> tuple[Exchange, ...]:
        """The latest reading of an archive, whole or for its facts, from its first page on."""
        return self._lists.get(
            (spec.name, subject if spec.subject else "", facts and bool(spec.fact_arguments)), ()
        )

    def is_current(self, spec: ToolSpec, subject: str) -> bool:
        """Whether nothing is known to have changed since the tool last showed the subject."""
        read = self.last_read(spec.name, subject)
        if spec.archive:
            pages = self.pages(spec, subject, facts=True)
            whole = pages and not (pages[-1].next_page and needs_every_page(spec))
            if not whole or pages[0].index < self._written.get((spec.name, subject), -1):
                return False
            read = pages[-1]
        changes = [self._news.get((subject, kind), -1) for kind in spec.yields]
        return read is not None and read.index >= max([self._written.get((spec.name, subject), -1), *changes])

    def facts(self, subject: str) -> dict[str, Any]:
        """The declared facts: the latest of each, and of allergies and medicines those of every source."""
        known: dict[str, Any] = {}
        reads = [read for read in self._reads.values() if not read.request.spec.archive]
        for spec in self._archives:
            reads += reversed(self.pages(spec, subject, facts=True))  # The first page is the newest.
        for read in reads:
            for name, value in read.facts.items() if read.subject == subject else ():
                if name in ADDITIVE:
                    value = (*known.get(name, ()), *(value if isinstance(value, list) else [value]))
                known[name] = value
        return known

    # Writes

    def writes(self) -> Iterator[Exchange]:
        """A click is not one as such: `pages.submissions` says what a browser sent."""
        return (
            each
            for each in self.exchanges
            if each.request.spec.writes and not (each.stopped or each.request.spec.page)
        )

    def landed(self, write: Exchange, effect: Effect | None = None) -> bool | None:
        """Whether a later read shows the write, or one effect of it. None if no read could tell."""
        if (source := self.tools.get(write.request.spec.read_back or "")) is None:
            return None
        if source.archive:
            return self._in_archive(source, write, effect)
        read = self._reads.get((source.name, self.id_for(write.subject, source.subject)))
        if read is None or read.index < write.index:
            return None
        if write.result.error is not None:
            return bool(self.left_by(write)) if read.result.receipt.evidence else None
        effects = (effect,) if effect else write.result.receipt.effects
        if not read.result.receipt.evidence:
            return all(each.resource in read.text for each in effects if each.resource)
        return self._on_record(write, effects)

    def left_by(self, write: Exchange) -> list[str]:
        """The records made or changed while a write ran whose acknowledgement never came."""
        return sorted(
            {
                record.resource
                for record in self._evidence
                if record.resource
                and record.subject == write.subject
                and record.as_of <= write.ended
                and (record.version == 1 or record.resource in _named_by(write.request))
                and self._changed_by(write, record)
            }
        )

    def effects(self) -> list[tuple[Exchange, Effect]]:
        """Every acknowledged change that is not known to be lost."""
        return [
            (each, effect)
            for each in self.exchanges
            for effect in each.result.receipt.effects
            if self.landed(each, effect) is not False
        ]

    def awaiting_tests(self) -> set[str]:
        """The subjects with a test whose order has not been seen to change since it was placed."""
        if not self._tests:
            return set()
        known = self.records
        self._tests = [e for e in self._tests if e.resource not in known or known[e.resource].version <= 1]
        return {e.subject for e in self._tests if e.resource in known and known[e.resource].version == 1}

    def _in_archive(self, source: ToolSpec, write: Exchange, effect: Effect | None) -> bool | None:
        """Any part of an archive can show that a write is there, but only the whole that it is not."""
        if write.result.ok:
            there = self._on_record(write, (effect,) if effect else write.result.receipt.effects)
        else:
            there = bool(self.left_by(write))
        pages = self.pages(source, write.subject)
        return there or (False if pages and pages[0].index > write.index and not pages[-1].next_page else None)

    def _on_record(self, write: Exchange, effects: tuple[Effect, ...]) -> bool:
        for effect in effects:
            record = self.records.get(effect.resource)
            if effect.resource and not (record and self._changed_by(write, record)):
                return False
        return True

    def _add_page(self, read: Exchange) -> None:
        spec, selection = read.request.spec, read.request.selection
        if selection not in ({}, spec.fact_arguments):
            return
        key = spec.name, read.subject if spec.subject else "", bool(selection)
        cursor = read.request.arguments.get(spec.paging.cursor) if spec.paging else None
        if not cursor:
            self._lists[key] = (read,)
        elif key in self._lists and as_id(self._lists[key][-1].next_page) == as_id(cursor):
            self._lists[key] += (read,)

    def _shows_all(self, read: Exchange) -> bool:
        return not read.outdated

    def _changed_by(self, write: Exchange, record: Evidence) -> bool:
        earliest = write.began + min(write.request.spec.seconds, 1)
        return record.as_of >= earliest and record.version > write.versions.get(record.resource, 0)

    def _outdated(self, result: Result, now: int) -> tuple[str, ...]:
        """Evidence that names no record is a reading of the present, so it is as old as its call or newer."""
        known = self.records
        kinds = {
            item.kind
            for item in result.receipt.evidence
            if (item.version < known.get(item.resource, item).version if item.resource else item.as_of < now)
        }
        admitted = isinstance(result.data, dict) and INCOMPLETE in result.data
        return tuple(sorted(kinds)) or ((INCOMPLETE,) if admitted else ())

    def _take(self, evidence: tuple[Evidence, ...], index: int) -> bool:
        news = False
        for item in filterfalse(self._evidence.__contains__, evidence):
            self._evidence.add(item)
            if item.resource and item.version >= self.records.get(item.resource, item).version:
                self.records[item.resource] = item
                self.owners[item.resource] = item.subject
            if item.resource or (item.subject, item.kind) not in self._news:
                self._news[item.subject, item.kind] = index
                news = True
        return news


def _orders_test(effect: Effect) -> bool:
    return effect.status == "active" and effect.details.get("type") in _TESTS


def _named_by(request: Request) -> tuple[str, ...]:
    """The records that a call may change."""
    return (request.target, *(request.references if request.spec.subject_type else ()))
