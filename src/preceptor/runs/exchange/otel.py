"""An episode as OpenTelemetry GenAI spans, in OTLP's JSON encoding."""

import hashlib
import json
from collections.abc import Sequence
from typing import Any

from preceptor.core.events import UNSCORED_ENDINGS
from preceptor.core.messages import Message, Reply, ToolCall
from preceptor.core.trace import Trace
from preceptor.core.version import __version__
from preceptor.episode.arguments import parse_arguments
from preceptor.runs.exchange.dialogue import Act, Aside, Dialogue, Turn
from preceptor.runs.exchange.origin import labels_of, origin_of
from preceptor.runs.storage.records import Record

_INTERNAL, _CLIENT = 1, 3
_ERROR = 2
_SECOND, _TICK = 10**9, 10**6
_PROVIDERS = {"openai": "openai", "anthropic": "anthropic", "gemini": "gcp.gemini", "google": "gcp.gemini"}
_STOPS = {"end": "stop", "length": "length", "refusal": "content_filter"}


class _Spans:
    """Each span starts at its simulated time, and at least a tick after the one before."""

    def __init__(self, trace_id: str, start: int) -> None:
        self.trace_id, self.start, self.now = trace_id, start, start
        self.children: list[dict[str, Any]] = []

    def add(
        self, name: str, time: int, attributes: dict[str, Any], error: str = "", kind: int = _INTERNAL
    ) -> None:
        began = max(self.now, self.start + time * _SECOND) + _TICK
        self.now = began + _TICK
        span = self.span(len(self.children) + 1, name, began, attributes, error)
        self.children.append(span | {"parentSpanId": self._id(0), "kind": kind})

    def span(
        self, number: int, name: str, began: int, attributes: dict[str, Any], error: str
    ) -> dict[str, Any]:
        return {
            "traceId": self.trace_id,
            "spanId": self._id(number),
            "name": name,
            "kind": _INTERNAL,
            "startTimeUnixNano": str(began),
            "endTimeUnixNano": str(self.now),
            "attributes": _attributes(attributes),
            "status": {"code": _ERROR, "message": error} if error else {},
        }

    def _id(self, number: int) -> str:
        return _hex(self.trace_id, number)[:16]


def to_otel(record: Record, trace: Trace, ended: int) -> dict[str, Any]:
    """A trace has no wall clock, so its simulated time is laid out to end at `ended`, in Unix seconds."""
    dialogue = Dialogue(trace)
    origin = origin_of(record, trace, dialogue)
    trace_id = _hex(record.id, record.slot, origin["source"])[:32]
    spans = _Spans(trace_id, max(0, ended - record.tally.simulated_seconds) * _SECOND)
    provider, _, model = record.agent.partition("/")
    shared = {
        "gen_ai.provider.name": _PROVIDERS.get(provider, provider) if model else "preceptor",
        "gen_ai.conversation.id": trace_id,
    }
    for entry in dialogue.entries:
        if isinstance(entry, Turn) and entry.reply:
            asked = model or record.agent
            attributes = shared | {"gen_ai.request.model": asked} | _chat(entry, entry.reply)
            spans.add(f"chat {asked}", entry.time, attributes, kind=_CLIENT)
        elif isinstance(entry, Aside):
            _add_aside(spans, entry)
        # A turn's calls are listed with it, so the harness's reads between them come just after.
        for act in entry.acts if isinstance(entry, Turn) else ():
            _add_tool(spans, act)

    labels = labels_of(record)
    attributes = shared | _agent(record, trace, dialogue) | {f"preceptor.{k}": v for k, v in labels.items()}
    broke = record.ending in UNSCORED_ENDINGS
    attributes |= {"preceptor.origin": _json(origin), "error.type": record.ending if broke else None}
    error = (trace.ending and trace.ending.detail) or record.ending if broke else ""
    spans.now += _TICK
    root = spans.span(0, f"invoke_agent {record.agent}", spans.start, attributes, error)
    if "reward" in labels and "passed" in labels:
        score = {
            "gen_ai.evaluation.name": "reward",
            "gen_ai.evaluation.score.value": float(labels["reward"]),
            "gen_ai.evaluation.score.label": "pass" if labels["passed"] else "fail",
        }
        event = {"timeUnixNano": str(spans.now), "name": "gen_ai.evaluation.result"}
        root["events"] = [event | {"attributes": _attributes(score)}]
    scope = {"scope": {"name": "preceptor", "version": __version__}, "spans": [root, *spans.children]}
    resource = {"attributes": _attributes({"service.name": "preceptor"})}
    return {"resourceSpans": [{"resource": resource, "scopeSpans": [scope]}]}


def _agent(record: Record, trace: Trace, dialogue: Dialogue) -> dict[str, Any]:
    last = dialogue.turns[-1] if dialogue.turns else None
    answer = trace.finish and [_message(Message("assistant", trace.finish.answer)) | {"finish_reason": "stop"}]
    tools = [
        {"type": "function", "name": t.name, "description": t.description, "parameters": t.parameters}
        for t in trace.tools
    ]
    return {
        "gen_ai.operation.name": "invoke_agent",
        "gen_ai.agent.name": record.agent,
        "gen_ai.system_instructions": _json([{"type": "text", "content": trace.brief.system}]),
        "gen_ai.input.messages": _json([_message(Message("user", trace.brief.text))]),
        "gen_ai.output.messages": _json(answer) if answer and last else None,
        "gen_ai.tool.definitions": _json(tools),
    }


def _chat(turn: Turn, reply: Reply) -> dict[str, Any]:
    calls = tuple(ToolCall(act.id, act.tool, _arguments(act)) for act in turn.acts)
    stop = "tool_call" if calls and reply.stop == "end" else _STOPS[reply.stop]
    said = _message(Message("assistant", turn.text, calls, reply.message.reasoning))
    return {
        "gen_ai.operation.name": "chat",
        "gen_ai.response.model": reply.model or None,
        "gen_ai.response.finish_reasons": [stop],
        "gen_ai.usage.input_tokens": reply.usage.input,
        "gen_ai.usage.output_tokens": reply.usage.output,
        "gen_ai.usage.cache_read.input_tokens": reply.usage.cache_read or None,
        "gen_ai.usage.cache_creation.input_tokens": reply.usage.cache_write or None,
        "gen_ai.usage.reasoning.output_tokens": reply.usage.reasoning or None,
        "gen_ai.input.messages": _json([_message(message) for message in turn.sent]),
        "gen_ai.output.messages": _json([said | {"finish_reason": stop}]),
    }


def _add_tool(spans: _Spans, act: Act) -> None:
    if not act.result:
        return
    failure = act.result.error
    attributes = {
        "gen_ai.operation.name": "execute_tool",
        "gen_ai.tool.name": act.tool,
        "gen_ai.tool.type": "function",
        "gen_ai.tool.call.id": act.id,
        "gen_ai.tool.call.arguments": _arguments(act),
        "gen_ai.tool.call.result": act.result.text(),
        "preceptor.actor": "agent",
        "error.type": failure and failure.code,
    }
    spans.add(
        f"execute_tool {act.tool}", act.time, attributes, failure.message or failure.code if failure else ""
    )


def _add_aside(spans: _Spans, aside: Aside) -> None:
    """With no `gen_ai` attribute, so that no other program takes it for one of the agent's calls."""
    act = aside.act
    assert act.result
    failure = act.result.error
    attributes = {
        "preceptor.actor": aside.actor,
        "preceptor.part": aside.part,
        "preceptor.tool.name": act.tool,
        "preceptor.tool.call.id": act.id,
        "preceptor.tool.call.arguments": _arguments(act),
        "preceptor.tool.call.result": act.result.text(),
        "error.type": failure and failure.code,
    }
    spans.add(
        f"{aside.actor} {act.tool}", act.time, attributes, failure.message or failure.code if failure else ""
    )


def _message(message: Message) -> dict[str, Any]:
    if message.role == "tool":
        response = {"type": "tool_call_response", "id": message.call_id, "response": message.text}
        return {"role": "tool", "parts": [response]}
    words = ("reasoning", message.reasoning), ("text", message.text)
    parts: list[dict[str, Any]] = [{"type": kind, "content": text} for kind, text in words if text]
    for call in message.calls:
        values, raw, _ = parse_arguments(call.arguments)
        arguments = values if raw is None else raw
        parts.append({"type": "tool_call", "id": call.id, "name": call.name, "arguments": arguments})
    return {"role": message.role, "parts": parts}


def _arguments(act: Act) -> str:
    return _json(act.arguments) if act.raw is None else act.raw


def _attributes(values: dict[str, Any]) -> list[dict[str, Any]]:
    return [{"key": key, "value": _value(value)} for key, value in values.items() if value is not None]


def _value(value: str | bool | int | float | Sequence[str]) -> dict[str, Any]:
    if isinstance(value, str):
        return {"stringValue": value}
    if isinstance(value, bool):
        return {"boolValue": value}
    if isinstance(value, int):
        return {"intValue": str(value)}
    if isinstance(value, float):
        return {"doubleValue": value}
    return {"arrayValue": {"values": [_value(item) for item in value]}}


def _json(value: Any) -> str:
    return json.dumps(value, ensure_ascii=False, separators=(",", ":"))


def _hex(*parts: Any) -> str:
    return hashlib.sha256(_json(parts).encode()).hexdigest()
