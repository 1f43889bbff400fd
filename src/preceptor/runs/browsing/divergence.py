"""Two whole traces, step against step: where a call, a result or what the harness did differs, and in what.

`alignment` pairs the calls. This adds finishes, and looks at what came of each pair."""

import re
import zlib
from collections import defaultdict
from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from difflib import SequenceMatcher
from itertools import zip_longest
from typing import Any, Literal

import msgspec

from preceptor.core.events import Call, ContextEdit, Decision, Event, Finish
from preceptor.core.results import Result
from preceptor.core.tools import ToolSpec
from preceptor.core.trace import Trace
from preceptor.runs.browsing.alignment import align
from preceptor.runs.storage.course import Course, asked
from preceptor.runs.storage.images import file_name

Kind = Literal["call", "harness", "result", "answer"]
ABSENT = "(absent)"
_TIMESTAMP = re.compile(r"\d{4}-\d\d-\d\dT\d\d:\d\d(:\d\d)?")


@dataclass(frozen=True)
class Change:
    """One field with two values, each as text."""

    path: str
    left: str
    right: str


@dataclass(frozen=True)
class Intervention:
    part: str
    text: str
    routine: bool = False
    """Whether it only read, fetched or remarked, and asked nothing of the agent."""


@dataclass(frozen=True)
class Moment:
    """One step, reduced to what counts as a difference."""

    step: int
    time: int
    tool: str
    """Empty for a step in which the agent did nothing, as before its first call."""
    asked: int
    arguments: Any
    interventions: tuple[Intervention, ...]
    result: dict[str, Any]
    """As the agent saw it, with the name of any fault."""
    truth: dict[str, Any]
    """The result before a fault struck it; empty without a fault."""


@dataclass(frozen=True)
class Pair:
    left: Moment | None
    right: Moment | None
    kinds: tuple[Kind, ...]
    """The ways in which they differ, the earliest first. None of them for an equal pair."""
    changes: tuple[Change, ...] = ()
    """For the same tool, the arguments that differ; for the same call, the parts of its result."""


def pair_steps(left: Trace, right: Trace) -> list[Pair]:
    """Every step of both, once and in order."""
    ours, theirs = _moments(left), _moments(right)
    pairs, drifted = [], False
    for row in align(_course(ours), _course(theirs)):
        one = None if row.left_step is None else ours[row.left_step]
        other = None if row.right_step is None else theirs[row.right_step]
        if any(moment and (moment.tool or moment.interventions) for moment in (one, other)):
            drifted = drifted or bool(one and other and one.time != other.time)
            pairs.append(_pair(one, other, drifted))
    return pairs


def changes(left: Any, right: Any, path: str = "") -> Iterator[Change]:
    """The innermost fields in which two JSON values differ."""
    if isinstance(left, dict) and isinstance(right, dict):
        for key in left | right:
            yield from changes(left.get(key, ...), right.get(key, ...), f"{path}.{key}" if path else str(key))
    elif isinstance(left, list) and isinstance(right, list):
        # Equal items are paired first, so that one more item is one change.
        matcher = SequenceMatcher(None, [*map(repr, left)], [*map(repr, right)])
        for kind, start, stop, other_start, other_stop in matcher.get_opcodes():
            items = zip_longest(left[start:stop], right[other_start:other_stop], fillvalue=...)
            for index, (one, other) in enumerate(items if kind != "equal" else (), start):
                yield from changes(one, other, f"{path}[{index}]")
    elif left != right or isinstance(left, bool) != isinstance(right, bool):
        bare = isinstance(left, str) == isinstance(right, str) or ... in (left, right)
        yield Change(path, _text(left, bare), _text(right, bare))


def _pair(left: Moment | None, right: Moment | None, drifted: bool) -> Pair:
    """Once the two clocks have `drifted` apart, a timestamp that differs is no news."""
    present = [moment for moment in (left, right) if moment]
    kinds: list[Kind] = []
    found: tuple[Change, ...] = ()
    if left and right and (left.tool, left.asked) == (right.tool, right.asked):
        for sides in ((left.result, right.result, ""), (left.truth, right.truth, "in truth")):
            found = found or tuple(each for each in changes(*sides) if not (drifted and _timing(each)))
        kinds += ["harness"] * (left.interventions != right.interventions)
        kinds += ["result"] * bool(found)
        return Pair(left, right, tuple(kinds), found)
    if left and right and left.tool == right.tool:
        found = tuple(changes(left.arguments, right.arguments))
    if any(moment.tool for moment in present):
        kinds.append("answer" if [moment.tool for moment in present] == ["finish"] * 2 else "call")
    if (left.interventions if left else ()) != (right.interventions if right else ()):
        kinds.append("harness")
    return Pair(left, right, tuple(kinds), found)


def _timing(change: Change) -> bool:
    return _TIMESTAMP.sub("", change.left) == _TIMESTAMP.sub("", change.right)


def _course(moments: dict[int, Moment]) -> Course:
    return Course(
        tools=tuple(moment.tool for moment in moments.values()),
        arguments=tuple(moment.asked for moment in moments.values()),
        numbers=tuple(moments),
    )


def _moments(trace: Trace) -> dict[int, Moment]:
    steps: dict[int, list[Event]] = defaultdict(list, {0: []})
    for event in trace.events:
        if isinstance(event, Call | Finish | Decision | ContextEdit):
            steps[event.step].append(event)
    specs = {spec.name: spec for spec in trace.tools}
    return {step: _moment(step, steps[step], specs) for step in sorted(steps)}


def _moment(step: int, events: Sequence[Event], specs: dict[str, ToolSpec]) -> Moment:
    harness = tuple(_interventions(events))
    for event in events:
        if isinstance(event, Call) and event.actor == "agent":
            arguments = event.arguments if event.raw is None else event.raw
            return Moment(
                step,
                event.time,
                event.tool,
                asked(event, specs.get(event.tool)),
                arguments,
                harness,
                *_met(event),
            )
        if isinstance(event, Finish):
            answer = {"status": event.status, "answer": event.answer}
            return Moment(
                step, event.time, "finish", zlib.crc32(ascii(answer).encode()), answer, harness, {}, {}
            )
    return Moment(step, 0, "", 0, {}, harness, {}, {})


def _interventions(events: Sequence[Event]) -> Iterator[Intervention]:
    """A mechanism that only watched, or was outranked, changed nothing."""
    said = [event.message for event in events if isinstance(event, Decision) and event.message]
    for event in events:
        match event:
            case Decision() if event.delivered or event.outcome in ("applied", "overridden", "failed"):
                yield Intervention(event.part, _decided(event), _routine(event))
            case Call(actor="harness"):
                yield Intervention(event.part, f"Calls {event.tool}.", not event.result.receipt.effects)
            case ContextEdit():
                yield Intervention(event.part, "Shortens the model's context.")
            case Call(actor="agent", visible=reply) | Finish(sent_back=Result() as reply):
                # Feedback mostly repeats the decisions.
                news = (text for text in reply.feedback if not any(message in text for message in said))
                yield from (Intervention("", text) for text in news)


def _routine(decision: Decision) -> bool:
    return decision.ruling in ("allow", "acquire") and decision.outcome != "failed"


def _decided(decision: Decision) -> str:
    if _routine(decision) and decision.message:
        return decision.message
    how = decision.ruling if decision.outcome == "applied" else f"{decision.ruling}, {decision.outcome}"
    if approval := decision.approval:
        how += f", {'approved' if approval.approved else 'refused'} by {approval.by}"
    return f"{how[0].upper()}{how[1:].replace('_', ' ')}: {decision.message}".removesuffix(": ")


def _met(call: Call) -> tuple[dict[str, Any], dict[str, Any]]:
    seen = _content(call.visible, call)
    return (seen | {"fault": call.fault}, _content(call.result, call)) if call.fault else (seen, {})


def _content(result: Result, call: Call) -> dict[str, Any]:
    content = {key: value for key, value in result.content().items() if key != "harness"}
    if isinstance(result.data, dict) and result.ok:
        # The clock, and reasons echoed back, would make every later step differ.
        content["data"] = {
            key: value
            for key, value in result.data.items()
            if key != "time" and (key, value) not in call.arguments.items()
        }
    return content | ({"images": [file_name(image) for image in result.images]} if result.images else {})


def _text(value: Any, bare: bool) -> str:
    """A string keeps its quotes only where they tell it from the other side, as "1" from 1."""
    if value is ...:
        return ABSENT
    return value if isinstance(value, str) and bare else msgspec.json.encode(value).decode()
