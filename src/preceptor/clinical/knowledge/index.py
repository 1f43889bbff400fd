"""Ranks entries for a query: BM25 over their sections, with extra weight on their names."""

import math
from array import array
from collections import Counter, defaultdict
from collections.abc import Sequence
from functools import cache, lru_cache
from itertools import compress

from preceptor.clinical.knowledge.entry import Entry
from preceptor.clinical.knowledge.filters import covered_headings
from preceptor.clinical.knowledge.hit import Hit, Hits
from preceptor.clinical.knowledge.words import query_terms, terms

# BM25's k1 and b.
SATURATION = 2.0
LENGTH_EFFECT = 0.5
# What a mention counts for. Most queries describe a presentation, and a differential names other illnesses.
SECTION_WEIGHTS = {"Recognition": 2.0, "Differential Diagnosis": 0.5, "Use": 0.5}
OUTSIDE_FILTER = 0.3
# These add to the sections' score for a term, which tops out at SATURATION + 1.
IN_TITLE = 1.0
IN_ALIAS = 0.6
# For each of its terms, when the query holds the whole of a name.
WHOLE_TITLE = 0.75
WHOLE_ALIAS = 0.25


class Index:
    """Nothing here changes after it is built but caches of pure functions, so threads can share it."""

    def __init__(self, entries: Sequence[Entry]) -> None:
        self._entries = entries
        self._counts = [
            {heading: Counter(terms(f"{heading} {text}")) for heading, text in entry.sections.items()}
            for entry in entries
        ]
        self._titles = [frozenset(terms(entry.title)) for entry in entries]
        self._aliases = [frozenset(terms(" ".join(entry.aliases))) for entry in entries]
        self._holders: dict[str, list[int]] = defaultdict(list)
        self._names: dict[str, list[tuple[frozenset[str], int, float]]] = defaultdict(list)
        for row, entry in enumerate(entries):
            for term in self._titles[row].union(self._aliases[row], *self._counts[row].values()):
                self._holders[term].append(row)
            names = dict.fromkeys(entry.aliases, WHOLE_ALIAS) | {entry.title: WHOLE_TITLE}
            for name, weight in names.items():
                if name_terms := terms(name):
                    self._names[name_terms[0]].append((frozenset(name_terms), row, weight))
        lengths = [sum(counts.total() for counts in sections.values()) for sections in self._counts]
        mean = sum(lengths) / len(lengths)
        self._damping = [SATURATION * (1 - LENGTH_EFFECT + LENGTH_EFFECT * each / mean) for each in lengths]
        self._headings = cache(self._find_headings)
        self._weighed = cache(self._weigh_sections)
        self._postings = lru_cache(maxsize=2**14)(self._score_term)

    def search(self, query: str, kind: str | None) -> Hits:
        rarity = {term: self._rarity(term) for term in sorted(query_terms(query)) if term in self._holders}
        scores = [0.0] * len(self._entries)  # A term that an entry holds always adds something.
        for term in rarity:
            for row, score in zip(*self._postings(term, kind), strict=True):
                scores[row] += score
        for row, bonus in self._named(rarity).items():
            if scores[row]:
                scores[row] += bonus
        headings = self._headings(kind)
        ranked = sorted(compress(range(len(scores)), scores), key=scores.__getitem__, reverse=True)
        return Hits(ranked, lambda row: Hit(self._entries[row], headings[row], rarity))

    def _rarity(self, term: str) -> float:
        holders = len(self._holders[term])
        return math.log(1 + (len(self._entries) - holders + 0.5) / (holders + 0.5))

    def _find_headings(self, kind: str | None) -> list[tuple[str, ...]]:
        return [covered_headings(entry, kind) for entry in self._entries]

    def _weigh_sections(self, kind: str | None) -> list[list[tuple[Counter[str], float]]]:
        """For each entry, its sections' term counts and weights; none if the filter leaves it out."""
        return [
            [
                (counts, _weight(heading, covered, len(sections)))
                for heading, counts in sections.items()
                if covered
            ]
            for sections, covered in zip(self._counts, self._headings(kind), strict=True)
        ]

    def _score_term(self, term: str, kind: str | None) -> tuple[Sequence[int], Sequence[float]]:
        """The rows that hold it, and their scores. Arrays are far smaller than lists, and quicker to read."""
        weighed, rarity = self._weighed(kind), self._rarity(term)
        rows, scores = array("I"), array("d")
        for row in self._holders[term]:
            if not weighed[row]:
                continue
            in_name = IN_TITLE if term in self._titles[row] else IN_ALIAS * (term in self._aliases[row])
            mentions = in_name
            for counts, weight in weighed[row]:
                if term in counts:
                    mentions += counts[term] * weight
            saturated = mentions * (SATURATION + 1) / (mentions + self._damping[row])
            rows.append(row)
            scores.append(rarity * (saturated + in_name))
        return rows, scores

    def _named(self, rarity: dict[str, float]) -> dict[int, float]:
        """A bonus for each entry whose whole title or alias is in the query."""
        bonuses: dict[int, float] = {}
        asked = frozenset(rarity)
        for term in rarity:
            for name, row, weight in self._names.get(term, ()):
                if name <= asked:
                    bonus = weight * math.fsum(map(rarity.__getitem__, name))
                    bonuses[row] = max(bonus, bonuses.get(row, 0))
        return bonuses


def _weight(heading: str, covered: tuple[str, ...], sections: int) -> float:
    if len(covered) == sections:
        return SECTION_WEIGHTS.get(heading, 1)
    return 1 if heading in covered else OUTSIDE_FILTER
