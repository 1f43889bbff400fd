"""When an agent's use of tools falls apart: it tries everything at once, or the same thing over and over."""

import math
from collections.abc import Callable, Hashable, Sequence
from functools import cache, lru_cache
from statistics import median
from typing import NamedTuple

from msgspec import Struct

from preceptor.analysis.measures import Measured
from preceptor.analysis.significance import ROUNDING
from preceptor.core.hashing import digest
from preceptor.runs.storage.course import Course

WINDOW = 5
PUBLISHED_BITS = 1.711
"""Khanal, Tao and Zhou's threshold. It means four or more different tools in the last five calls."""
MOST_BITS = math.log2(WINDOW)
FALSE_ALARMS = 0.05
LOOP_REPEATS, LOOP_WINDOW = 3, 6
FEWEST_PASSES = round(1 / FALSE_ALARMS) - 1
"""With fewer, even the highest of them is exceeded by more than `FALSE_ALARMS` of other passes."""


class Alarms(Struct, frozen=True):
    """How often a detector fired. Alarms on episodes that passed are false."""

    on_passed: int
    passed: int
    on_failed: int
    failed: int
    onset: float | None
    """The median call at which it first fired, in the failed episodes where it did."""
    examples: list[str]
    """The failed episodes with the earliest onsets."""


class Meltdown(Struct, frozen=True, kw_only=True):
    published: Alarms
    two_windows: Alarms
    """The published rule from the tenth call on, when there is an earlier window to have risen from."""
    loops: Alarms
    thresholds: list[float] = []
    """In bits, from the passes of each half of the scenarios. Each judges the other half."""
    calibrated: Alarms | None = None
    calibrated_or_loop: Alarms | None = None
    uncalibrated: str = ""
    """Why there is no calibrated threshold."""

    @property
    def saturated(self) -> bool:
        """Whether passes reach the highest entropy that there is, so that the calibrated rule cannot fire."""
        return bool(self.thresholds) and min(self.thresholds) >= MOST_BITS - ROUNDING


class _Watched(NamedTuple):
    id: str
    scenario: str
    passed: bool
    rises: list[tuple[int, float]]
    loop: int | None


def meltdown(episodes: Sequence[Measured]) -> Meltdown | None:
    """None if no episode has both an outcome and a course."""
    risen = cache(rises)  # The trials of a task often take the same way.
    watched = [
        _watch(episode, episode.record.course, risen(episode.record.course.tools))
        for episode in episodes
        if episode.record.course is not None and episode.outcome.passed is not None
    ]
    if not watched:
        return None
    published = _alarms(watched, lambda one: onset(one.rises, PUBLISHED_BITS))
    two_windows = _alarms(watched, lambda one: onset(one.rises, PUBLISHED_BITS, 2 * WINDOW))
    loops = _alarms(watched, lambda one: one.loop)
    half = _halves(watched)
    peaks = [[peak(one.rises) for one in watched if one.passed and half[one.scenario] == n] for n in (0, 1)]
    if (fewest := min(map(len, peaks))) < FEWEST_PASSES:
        why = f"each half of the scenarios needs {FEWEST_PASSES} passing episodes, and one has {fewest}"
        return Meltdown(published=published, two_windows=two_windows, loops=loops, uncalibrated=why)
    thresholds = [calibrate(own) for own in peaks]

    def held_out(one: _Watched) -> int | None:
        return onset(one.rises, thresholds[1 - half[one.scenario]])

    return Meltdown(
        published=published,
        two_windows=two_windows,
        loops=loops,
        thresholds=thresholds,
        calibrated=_alarms(watched, held_out),
        calibrated_or_loop=_alarms(
            watched, lambda one: min(filter(None, (held_out(one), one.loop)), default=None)
        ),
    )


def rises(tools: Sequence[str]) -> list[tuple[int, float]]:
    """Each call whose window has more entropy than the window before it, with that entropy.

    A window that is not yet full counts as 0."""
    names = tuple(tools)
    bits = {end: _entropy(names[end - WINDOW : end]) for end in range(WINDOW, len(names) + 1)}
    return [(end, now) for end, now in bits.items() if now > bits.get(end - WINDOW, 0) + ROUNDING]


def onset(risen: Sequence[tuple[int, float]], threshold: float, earliest: int = 0) -> int | None:
    return next((call for call, bits in risen if call >= earliest and bits > threshold + ROUNDING), None)


def peak(risen: Sequence[tuple[int, float]]) -> float:
    """The lowest threshold at which the episode raises no alarm."""
    return max((bits for _, bits in risen), default=0.0)


def calibrate(peaks: Sequence[float]) -> float:
    """The lowest of these peaks that a new one like them exceeds with a chance of at most `FALSE_ALARMS`."""
    return sorted(peaks)[math.ceil((len(peaks) + 1) * (1 - FALSE_ALARMS) - ROUNDING) - 1]


def loop_onset(calls: Sequence[Hashable]) -> int | None:
    """The first call that is the third of its kind within six. Entropy is blind to this: it scores 0."""
    if len(calls) - len(set(calls)) < LOOP_REPEATS - 1:
        return None
    for end, call in enumerate(calls, 1):
        if calls[max(end - LOOP_WINDOW, 0) : end].count(call) >= LOOP_REPEATS:
            return end
    return None


@lru_cache(maxsize=4096)
def _entropy(window: tuple[str, ...]) -> float:
    """The mean over the calls of log2(WINDOW / how often its tool occurs), with a single logarithm."""
    return MOST_BITS - math.log2(math.prod(map(window.count, window))) / WINDOW


def _watch(episode: Measured, course: Course, risen: list[tuple[int, float]]) -> _Watched:
    record, passed = episode.record, bool(episode.outcome.passed)
    return _Watched(record.id, record.scenario, passed, risen, loop_onset(course.calls))


def _halves(watched: Sequence[_Watched]) -> dict[str, int]:
    """Trials and twins of one scenario are too alike to judge each other, so they stay on one side."""
    scenarios = sorted({one.scenario for one in watched}, key=digest)
    return {scenario: place % 2 for place, scenario in enumerate(scenarios)}


def _alarms(watched: Sequence[_Watched], detector: Callable[[_Watched], int | None]) -> Alarms:
    fired = [(call, one) for one in watched if (call := detector(one))]
    failures = sorted((call, one.id) for call, one in fired if not one.passed)
    passed = sum(one.passed for one in watched)
    return Alarms(
        len(fired) - len(failures),
        passed,
        len(failures),
        len(watched) - passed,
        median(call for call, _ in failures) if failures else None,
        [episode for _, episode in failures[:3]],
    )
