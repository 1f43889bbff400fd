"""A search result, and the choice of the passage that it shows."""

import re
import textwrap
from collections.abc import Callable, Iterator, Mapping, Sequence
from dataclasses import dataclass
from functools import lru_cache
from typing import overload

from msgspec import Struct

from preceptor.clinical.knowledge.entry import Entry
from preceptor.clinical.knowledge.words import terms

EXCERPT_LENGTH = 300
# What a term is worth outside a passage's first sentence, and when it only repeats the entry's title.
LATER = 0.7
IN_TITLE = 0.1
_SENTENCE_END = re.compile(r"(?<=[a-z0-9)]{2}[.!?])\s+(?=[A-Z])")
_MARKUP = re.compile(r"\*\*|^\s*(?:#+|[-*]|\d+\.)\s+|^[-|: ]+$")


@dataclass(frozen=True, slots=True)
class _Passages:
    """From each sentence of some sections on, as many whole sentences as fit an excerpt."""

    texts: list[str]
    holders: dict[str, list[tuple[int, float]]]  # term -> (passage, what the term is worth there)
    title: frozenset[str]


class Hit(Struct):
    entry: Entry
    _headings: tuple[str, ...]
    _rarity: Mapping[str, float]

    @property
    def excerpt(self) -> str:
        """The passage with the most of the query's rare terms, after the heading of its section."""
        passages = _passages(self.entry, self._headings)
        scores = [0.0] * len(passages.texts)
        for term, rarity in self._rarity.items():
            value = rarity * IN_TITLE if term in passages.title else rarity
            for passage, share in passages.holders.get(term, ()):
                scores[passage] += value * share
        return passages.texts[scores.index(max(scores))] if scores else ""


@dataclass(frozen=True, slots=True)
class Hits(Sequence[Hit]):
    """A query finds hundreds of entries and a page shows ten, so each hit is made when it is asked for."""

    _rows: Sequence[int]
    _hit: Callable[[int], Hit]

    def __len__(self) -> int:
        return len(self._rows)

    @overload
    def __getitem__(self, place: int) -> Hit: ...
    @overload
    def __getitem__(self, place: slice) -> list[Hit]: ...
    def __getitem__(self, place: int | slice) -> Hit | list[Hit]:
        if isinstance(place, slice):
            return list(map(self._hit, self._rows[place]))
        return self._hit(self._rows[place])


@lru_cache(maxsize=512)
def _passages(entry: Entry, headings: tuple[str, ...]) -> _Passages:
    passages = _Passages([], {}, frozenset(terms(entry.title)))
    for heading in headings:
        for text, shares in _of_section(heading, entry.sections[heading]):
            for term, share in shares.items():
                passages.holders.setdefault(term, []).append((len(passages.texts), share))
            passages.texts.append(f"{heading}: {text}")
    return passages


def _of_section(heading: str, text: str) -> Iterator[tuple[str, dict[str, float]]]:
    sentences, in_heading = list(_sentences(text)), terms(heading)
    held = [terms(sentence) for sentence in sentences]
    for start, passage in enumerate(sentences):
        shares = dict.fromkeys(held[start] + in_heading, 1.0)
        for later in range(start + 1, len(sentences)):
            if len(passage) + len(sentences[later]) > EXCERPT_LENGTH:
                break
            passage += sentences[later]
            shares = dict.fromkeys(held[later], LATER) | shares
        yield passage.strip(), shares


def _sentences(text: str) -> Iterator[str]:
    """Each with the space or line break that came before it, so that lists and tables keep their rows."""
    for line in text.splitlines():
        gap = "\n"
        for sentence in _SENTENCE_END.split(_MARKUP.sub("", line)):
            long = len(sentence) > EXCERPT_LENGTH
            for piece in textwrap.wrap(sentence, EXCERPT_LENGTH) if long else sentence.strip().splitlines():
                yield gap + piece
                gap = " "
