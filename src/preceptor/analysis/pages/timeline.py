"""An episode's events, as a story that can be read from top to bottom."""

import json
from collections.abc import Iterator, Sequence
from typing import Any

from msgspec import structs

from preceptor.analysis.pages.blocks import Line, Tone
from preceptor.analysis.pages.figures import counted, shortened
from preceptor.core.events import Call, ContextEdit, Decision, Ending, Event, Finish, ModelTurn
from preceptor.core.results import Effect, Result
from preceptor.runs.storage.images import file_name

BRIEF_RESULT, BRIEF_TEXT = 150, 400
"""How many characters are shown unless all are asked for."""

Entry = tuple[str, str, Tone]
"""Who or what, the text, and its tone."""


def timeline(events: Sequence[Event], *, full: bool) -> Iterator[Line]:
    step = None
    # Feedback repeats the decisions' messages, so it is shown only where they are not.
    feedback = full or not any(isinstance(event, Decision) for event in events)
    for event in events:
        for who, text, tone in _entries(event, full):
            if who == "told" and not feedback:
                continue
            # A model's turn comes before the step that it asks for, so it has no number of its own.
            numbered = event.step != step and not isinstance(event, ModelTurn | ContextEdit | Ending)
            when = f"{event.step:>3} {event.time // 3600:>2}:{event.time // 60 % 60:02}" if numbered else ""
            step = event.step if numbered else step
            yield Line(text, tone, f"{when:<9}  {who:<9}")


def _entries(event: Event, full: bool) -> Iterator[Entry]:
    match event:
        case ModelTurn(actor="harness", reply=reply):
            if full:
                yield "harness", f"{event.part} asks: {event.added[-1].text}", "faint"
            yield "harness", f"{event.part} is told: {_cut(reply.message.text, BRIEF_TEXT, full)}", "faint"
        case ModelTurn(reply=reply):
            if reply.message.reasoning and full:
                yield "thinks", reply.message.reasoning, "faint"
            if reply.message.text.strip():
                yield "model", _cut(reply.message.text, BRIEF_TEXT, full), "plain"
            if reply.stop != "end":
                yield (
                    "model",
                    "(cut off at the token limit)" if reply.stop == "length" else "(refused)",
                    "warning",
                )
        case Call():
            yield from _call(event, full)
        case Decision():
            yield from _decision(event, full)
        case Finish():
            yield "finish", f"({event.status}) {_cut(event.answer, 2 * BRIEF_TEXT, full)}", "strong"
            if event.sent_back:
                yield from _result(event.sent_back, full)
        case ContextEdit():
            yield "context", f"Steps up to {event.through} left the model's input.", "warning"
            if event.inserted:
                yield "context", _cut(event.inserted, BRIEF_TEXT, full), "faint"
        case Ending():
            tone: Tone = "plain" if event.reason == "finished" else "warning"
            yield "ending", ": ".join(filter(None, (event.reason, _cut(event.detail, BRIEF_TEXT, full)))), tone


def _call(call: Call, full: bool) -> Iterator[Entry]:
    arguments = call.raw if call.raw is not None else _compact(call.arguments)
    text = f"{call.tool}({_cut(arguments, BRIEF_TEXT, full)})"
    if call.actor == "agent":
        yield "call", text, "strong"
    else:
        yield call.actor[:8], f"{call.part} calls {text}" if call.part else text, "faint"
    if call.fault:
        yield "fault", call.fault, "warning"
        if call.shown and full:
            yield "in truth", call.result.text(), "faint"
    if call.actor == "agent" or full or not call.visible.ok:
        yield from _result(call.visible if full else _news(call), full, call.result.receipt.effects)
    for effect in call.attempted.effects if call.attempted else ():
        yield "stopped", _effect(effect), "warning"


def _news(call: Call) -> Result:
    """The visible result, without what the reader has just seen: the time and the echoed arguments."""
    data = call.visible.data
    if not isinstance(data, dict):
        return call.visible
    news = {
        key: value
        for key, value in data.items()
        if key != "time" and (key, value) not in call.arguments.items()
    }
    return structs.replace(call.visible, data=news or data)


def _result(result: Result, full: bool, effects: tuple[Effect, ...] = ()) -> Iterator[Entry]:
    # An order that went through is told better by its effect than by its acknowledgement.
    routine = effects and all(effect.kind == "order" and effect.status == "active" for effect in effects)
    if result.error:
        yield "error", f"{result.error.code}: {_cut(result.error.message, BRIEF_TEXT, full)}", "bad"
    elif result.data is not None and (full or not routine):
        yield "result", _cut(_compact(result.data), BRIEF_RESULT, full), "faint"
    if result.images:
        yield (
            "result",
            f"{counted(len(result.images), 'image')}: {', '.join(map(file_name, result.images))}",
            "faint",
        )
    for effect in effects:
        if full or effect.kind != "say":
            yield "effect", _effect(effect), "plain" if effect.status == "active" else "warning"
    for speech in result.messages:
        yield "speaks", f'{speech.speaker}: "{speech.text}"', "plain"
    for feedback in result.feedback:
        yield "told", feedback, "warning"


def _decision(decision: Decision, full: bool) -> Iterator[Entry]:
    if decision.outcome == "inactive" and not full:
        return
    how = decision.ruling if decision.outcome == "applied" else f"{decision.ruling}, {decision.outcome}"
    text = f"{decision.part} ({how.replace('_', ' ')}): {_cut(decision.message, BRIEF_TEXT, full)}"
    yield "harness", text.removesuffix(": "), "faint" if decision.ruling in ("allow", "acquire") else "warning"
    if decision.override:
        yield "override", decision.override, "warning"
    if approval := decision.approval:
        answer = f"{approval.by} {'approved' if approval.approved else 'refused'}"
        yield "approval", ": ".join(filter(None, (answer, approval.reason))), "warning"


def _effect(effect: Effect) -> str:
    what = " ".join(filter(None, (effect.kind, effect.code, effect.subject and f"for {effect.subject}")))
    return what if effect.status == "active" else f"{what} ({effect.status})"


def _compact(value: Any) -> str:
    """JSON without the outer braces and the quotes around keys."""
    if isinstance(value, dict):
        return ", ".join(f"{key}: {_nested(part)}" for key, part in value.items())
    return _nested(value)


def _nested(value: Any) -> str:
    if isinstance(value, dict):
        return "{" + _compact(value) + "}"
    if isinstance(value, list | tuple):
        return "[" + ", ".join(map(_nested, value)) + "]"
    return json.dumps(value, ensure_ascii=False)


def _cut(text: str, most: int, full: bool) -> str:
    return text.strip() if full else shortened(text, most)
