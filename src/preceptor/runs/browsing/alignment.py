"""Two episodes of one task side by side: which calls match, and where they first part."""

from collections.abc import Hashable, Iterator, Sequence
from difflib import SequenceMatcher
from itertools import zip_longest
from typing import Literal

from msgspec import Struct

from preceptor.runs.storage.course import Course

Match = Literal["same", "arguments", "tool", "left", "right"]
"""The same call; one tool with other arguments; two tools; or a call that only one side makes."""


class Row(Struct, frozen=True):
    match: Match
    left_step: int | None
    left_tool: str | None
    right_step: int | None
    right_tool: str | None


def align(left: Course, right: Course) -> list[Row]:
    """Every call of both, once and in order. Equal calls are paired first, then calls of one tool."""
    ours, theirs = left.calls, right.calls
    shared = shared_start(ours, theirs)
    pairs: list[tuple[int | None, int | None]] = [(index, index) for index in range(shared)]
    rest = range(shared, len(ours)), range(shared, len(theirs))
    for equal, some, others in _blocks(ours, theirs, *rest):
        blocks = [(equal, some, others)] if equal else _blocks(left.tools, right.tools, some, others)
        pairs += (pair for _, these, those in blocks for pair in zip_longest(these, those))
    left_steps, right_steps = left.steps, right.steps
    rows = []
    for one, other in pairs:
        match: Match
        if one is None or other is None:
            match = "right" if one is None else "left"
        elif ours[one] == theirs[other]:
            match = "same"
        else:
            match = "arguments" if left.tools[one] == right.tools[other] else "tool"
        here = (None, None) if one is None else (left_steps[one], left.tools[one])
        there = (None, None) if other is None else (right_steps[other], right.tools[other])
        rows.append(Row(match, *here, *there))
    return rows


def first_divergence(left: Course, right: Course) -> Row | None:
    """None if both made the same calls, so that they can differ only in what they met or answered."""
    return next((row for row in align(left, right) if row.match != "same"), None)


def only_writes(course: Course) -> Course:
    """For aligning what two episodes did to the world, whatever they read on the way."""
    kept = [index for index, step in enumerate(course.steps) if step in course.writes]
    tools, arguments = tuple(course.tools[i] for i in kept), tuple(course.arguments[i] for i in kept)
    return Course(tools=tools, arguments=arguments, numbers=course.writes, writes=course.writes)


def shared_start(one: Sequence[Hashable], other: Sequence[Hashable]) -> int:
    differing = (index for index, (ours, theirs) in enumerate(zip(one, other, strict=False)) if ours != theirs)
    return next(differing, min(len(one), len(other)))


def _blocks(
    ours: Sequence[Hashable], theirs: Sequence[Hashable], some: range, others: range
) -> Iterator[tuple[bool, range, range]]:
    matcher = SequenceMatcher(None, [ours[i] for i in some], [theirs[i] for i in others], autojunk=False)
    for kind, start, stop, other_start, other_stop in matcher.get_opcodes():
        yield kind == "equal", some[start:stop], others[other_start:other_stop]
