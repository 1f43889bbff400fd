"""Do a task's trials take the same way and rest on the same evidence, and where do they part?"""

from collections import Counter
from collections.abc import Callable, Hashable, Iterable, Sequence
from functools import lru_cache
from itertools import combinations, product
from math import comb, log2
from statistics import fmean, median
from typing import TypeVar

from msgspec import Struct
from rapidfuzz.distance import Levenshtein

from preceptor.analysis.measures import Measured
from preceptor.analysis.reliability.faults import explicit_faults, is_fault_free
from preceptor.runs.browsing.alignment import Row, first_divergence, only_writes, shared_start
from preceptor.runs.storage.course import Course

T = TypeVar("T", bound=Hashable)
Tools = tuple[str, ...]
MOST_COMPARED = 30
"""Of a task's trials. Pairs grow as the square, and more would hardly move the mean."""


class Likeness(Struct, frozen=True):
    """From 0 to 1: the mean over tasks of the mean over each task's pairs of trials."""

    tasks: int
    order: float
    """1 - the edit distance between the tool sequences, over the longer one's length."""
    mix: float
    """1 - the Jensen-Shannon divergence, in bits, between how often each tool is used."""
    identical: float
    """The share of pairs with the same calls and arguments."""
    evidence: float | None
    """The evidence that both saw, over what either saw. None where no tool declares its evidence."""


class Parting(Struct, frozen=True):
    """Of a task's passing and failing trials, the two that stay together longest."""

    task: str
    variant: int
    passing: str
    failing: str
    shared: int
    """How many calls they begin with in common."""
    at: Row | None
    """The first difference, with the passing trial on the left. None if all their calls are the same."""
    first_write: Row | None
    """The same among their writes alone, since a first difference is often a harmless read."""
    faults: list[str]
    """The explicit faults that the failing trial met. It is a fault-free one if there is any."""
    missed: list[str]
    """Evidence that every passing trial saw, and no failing one."""
    failed: list[str]
    """The ids of the criteria that the failing trial did not meet."""


class PathReliability(Struct, frozen=True):
    passing: Likeness | None
    """As published: among the trials that passed, so it says nothing of the tasks that seldom do."""
    fault_free: Likeness | None
    """Among the trials without an explicit fault, whatever their verdict."""
    partings: list[Parting]
    median_shared: float | None


def path_reliability(tasks: Sequence[list[Measured]]) -> PathReliability:
    partings = [found for task in tasks if (found := parting(task))]
    return PathReliability(
        passing=likeness(_courses(e for e in task if e.outcome.passed) for task in tasks),
        fault_free=likeness(_courses(filter(is_fault_free, task)) for task in tasks),
        partings=partings,
        median_shared=median(found.shared for found in partings) if partings else None,
    )


def likeness(tasks: Iterable[list[Course]]) -> Likeness | None:
    """Trials that all call nothing have no path to compare."""
    compared = [task[:MOST_COMPARED] for task in tasks if len(task) > 1 and any(c.tools for c in task)]
    if not compared:
        return None
    seen = [[frozenset(c.evidence) for c in task] for task in compared if any(c.evidence for c in task)]
    return Likeness(
        tasks=len(compared),
        order=fmean(_pairwise([c.tools for c in task], same_order) for task in compared),
        mix=fmean(_pairwise([tuple(sorted(c.tools)) for c in task], same_mix) for task in compared),
        identical=fmean(_pairwise([(c.tools, c.arguments) for c in task], lambda *_: 0) for task in compared),
        evidence=fmean(_pairwise(task, lambda a, b: len(a & b) / len(a | b)) for task in seen)
        if seen
        else None,
    )


def same_order(one: Tools, other: Tools) -> float:
    return Levenshtein.normalized_similarity(one, other)


@lru_cache(maxsize=4096)
def same_mix(one: Tools, other: Tools) -> float:
    if not (one and other):
        return float(one == other)
    divergence = 0.0
    for tool in dict.fromkeys(one + other):
        p, q = one.count(tool) / len(one), other.count(tool) / len(other)
        divergence += (p and p * log2(2 * p / (p + q))) + (q and q * log2(2 * q / (p + q)))
    return max(0.0, 1 - divergence / 2)


def parting(task: Sequence[Measured]) -> Parting | None:
    """None unless the task has both a passing and a failing trial."""
    passing, failing = (
        [(e, e.record.course) for e in task if e.outcome.passed is verdict and e.record.course]
        for verdict in (True, False)
    )
    if not (passing and failing):
        return None
    # A fault is the likeliest reason for a difference, so the trials without one say more.
    left, right = (
        [(e, course, course.calls) for e, course in [t for t in side if is_fault_free(t[0])] or side]
        for side in (passing, failing)
    )
    pairs = product(left[:MOST_COMPARED], right[:MOST_COMPARED])
    (good, good_course, good_calls), (bad, bad_course, bad_calls) = max(
        pairs, key=lambda pair: shared_start(pair[0][2], pair[1][2])
    )
    always = set.intersection(*(set(course.evidence) for _, course in passing))
    return Parting(
        task=good.record.task,
        variant=good.record.variant,
        passing=good.record.id,
        failing=bad.record.id,
        shared=shared_start(good_calls, bad_calls),
        at=first_divergence(good_course, bad_course),
        first_write=first_divergence(only_writes(good_course), only_writes(bad_course)),
        faults=sorted(explicit_faults(bad.record)),
        missed=sorted(always.difference(*(course.evidence for _, course in failing))),
        failed=[v.id for v in bad.outcome.criteria if v.met is False and v.applies and not v.advisory],
    )


def _courses(episodes: Iterable[Measured]) -> list[Course]:
    return [episode.record.course for episode in episodes if episode.record.course]


def _pairwise(items: list[T], alike: Callable[[T, T], float]) -> float:
    """The mean over pairs, of which the equal ones score 1."""
    counts = Counter(items)
    equal = sum(comb(count, 2) for count in counts.values())
    unequal = sum(counts[one] * counts[other] * alike(one, other) for one, other in combinations(counts, 2))
    return (equal + unequal) / comb(len(items), 2)
