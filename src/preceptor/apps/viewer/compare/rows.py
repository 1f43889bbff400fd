"""What the page of two episodes lists: their steps in stretches, and the criteria on which they differ."""

import re
from collections import Counter, defaultdict
from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from itertools import groupby
from typing import NamedTuple

from preceptor.core.grade import Outcome, Verdict
from preceptor.runs.browsing.alignment import shared_start
from preceptor.runs.browsing.divergence import Change, Kind, Moment, Pair

SHORTEST_FOLD = 3
EXCERPT = 240
CONTEXT = 60
_WORDS = re.compile(r'[\s"{}\[\]]|[^\s"{}\[\]]+')


class Line(NamedTuple):
    number: int
    pair: Pair

    @property
    def corrected(self) -> bool:
        """Whether the harness acts differently, and by more than reading and remarking."""
        left, right = (
            [each for each in moment.interventions if not each.routine] if moment else []
            for moment in (self.pair.left, self.pair.right)
        )
        return left != right

    @property
    def minor(self) -> bool:
        """Whether the two differ at most in the harness's reads and remarks."""
        return self.pair.kinds in ((), ("harness",)) and not self.corrected

    @property
    def words(self) -> str:
        left, right, kinds = self.pair.left, self.pair.right, self.pair.kinds
        if left and right:
            call = "other arguments" if left.tool == right.tool else "another action"
        else:
            call = "an action only in A" if left else "an action only in B"
        words: dict[Kind, str] = {
            "call": call,
            "answer": "another answer",
            "result": "another result",
            "harness": "the harness acts differently",
        }
        if not (left and left.interventions):
            words["harness"] = "the harness acts in B"
        elif not (right and right.interventions):
            words["harness"] = "the harness acts in A"
        return ", and ".join(words[kind] for kind in kinds)


class Stretch(NamedTuple):
    lines: list[Line]
    folded: bool


@dataclass(frozen=True)
class Criteria:
    differing: list[tuple[Verdict, Verdict]]
    agreeing: list[tuple[Verdict, Verdict]]
    unshared: list[tuple[Verdict | None, Verdict | None]]
    """Twins ask for different things, at times under one id."""


class Excerpt(NamedTuple):
    before: str
    differing: str
    after: str


def stretches(lines: Sequence[Line]) -> Iterator[Stretch]:
    """Long minor stretches are folded, but for the first divergence and the step before a difference."""
    first = next((line for line in lines if line.pair.kinds), None)
    for differs, group in groupby(lines, lambda line: line is first or not line.minor):
        members = list(group)
        hidden = members if members[-1] is lines[-1] else members[:-1]
        if differs or len(hidden) < SHORTEST_FOLD:
            yield Stretch(members, folded=False)
        else:
            yield Stretch(hidden, folded=True)
            yield Stretch(members[len(hidden) :], folded=False)


def by_mechanism(moment: Moment) -> dict[str, str]:
    """What each part of the harness did in a step, on one line."""
    texts: dict[str, Counter[str]] = defaultdict(Counter)
    for each in moment.interventions:
        texts[each.part or "harness"][each.text] += 1
    return {
        part: " ".join(text if n == 1 else f"{text.removesuffix('.')} ({n} times)." for text, n in said.items())
        for part, said in texts.items()
    }


def pair_criteria(left: Outcome, right: Outcome) -> Criteria:
    ours, theirs = ({(v.id, v.says): v for v in each.criteria} for each in (left, right))
    shared = [(ours[key], theirs[key]) for key in ours if key in theirs]
    shared.sort(key=lambda pair: (pair[0].advisory, not pair[0].safety))
    return Criteria(
        [(one, other) for one, other in shared if _state(one) != _state(other)],
        [(one, other) for one, other in shared if _state(one) == _state(other)],
        [(ours.get(key), theirs.get(key)) for key in ours | theirs if (key in ours) != (key in theirs)],
    )


def excerpts(change: Change) -> tuple[Excerpt, Excerpt]:
    """Both values, cut so that the place where they part is always in sight."""
    # Whole words are marked: half a number would misread.
    left, right = _WORDS.findall(change.left), _WORDS.findall(change.right)
    start = shared_start(left, right)
    end = shared_start(left[start:][::-1], right[start:][::-1])

    def cut(words: list[str]) -> Excerpt:
        stop = len(words) - end
        before, differing, after = map("".join, (words[:start], words[start:stop], words[stop:]))
        if len(before) > CONTEXT:
            before = "…" + before[-CONTEXT:]
        if len(differing) > EXCERPT:
            return Excerpt(before, differing[:EXCERPT], "…")
        return Excerpt(before, differing, after[:CONTEXT] + "…" * (len(after) > CONTEXT))

    return cut(left), cut(right)


def _state(verdict: Verdict) -> tuple[bool | None, float] | None:
    return (verdict.met, verdict.credit) if verdict.applies else None
