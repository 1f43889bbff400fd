"""An episode in Harbor's Agent Trajectory Interchange Format."""

from typing import Any

from preceptor.core.events import ContextEdit
from preceptor.core.hashing import digest
from preceptor.core.messages import Message
from preceptor.core.trace import Trace
from preceptor.core.version import __version__
from preceptor.runs.exchange.dialogue import Act, Aside, Dialogue, Turn
from preceptor.runs.exchange.origin import labels_of, origin_of
from preceptor.runs.storage.records import Record, add_costs

SCHEMA_VERSION = "ATIF-v1.7"


def to_atif(record: Record, trace: Trace) -> dict[str, Any]:
    dialogue = Dialogue(trace)
    origin = origin_of(record, trace, dialogue)
    replies = [turn.reply for turn in trace.turns]
    totals = {
        "total_prompt_tokens": sum(reply.usage.input for reply in replies),
        "total_completion_tokens": sum(reply.usage.output for reply in replies),
        "total_cached_tokens": sum(reply.usage.cache_read for reply in replies),
        "total_cost_usd": add_costs(*(reply.cost for reply in replies)),
    }
    tools = [
        {
            "type": "function",
            "function": {"name": t.name, "description": t.description, "parameters": t.parameters},
        }
        for t in trace.tools
    ]
    agent = {
        "name": record.agent,
        "version": trace.header.version or __version__,
        "model_name": next((reply.model for reply in replies if reply.model), None),
        "tool_definitions": tools,
    }
    return _present(
        schema_version=SCHEMA_VERSION,
        session_id=f"{record.id}-{digest(origin['source'])[:8]}",
        agent=_present(**agent),
        steps=[{"step_id": number, **_step(entry)} for number, entry in enumerate(dialogue.entries, 1)],
        notes=_caution(record),
        final_metrics=_present(**(totals if replies else {}), total_steps=len(dialogue.entries)),
        extra={**labels_of(record), "preceptor": origin},
    )


def _caution(record: Record) -> str | None:
    if record.simulated:
        return "Simulated: a rule-driven agent, built from the task's solution, made this. No model did."
    return "The agent was built from the task's solution." if record.privileged else None


def _step(entry: Message | Turn | Aside | ContextEdit) -> dict[str, Any]:
    if isinstance(entry, Message):
        return {"source": entry.role, "message": entry.text}
    if isinstance(entry, ContextEdit):
        return {
            "source": "system",
            "message": f"The actions up to number {entry.through} left the model's input.",
            "extra": {"context_management": {"type": "pruning", "boundary": "truncate"}},
        }
    if isinstance(entry, Turn):
        return _agent_step(entry)
    # Only an agent's step may hold tool calls.
    act = entry.act
    return {
        "source": "system",
        "message": f"The {entry.actor} called {act.tool}.",
        "observation": {"results": [_result(act)]},
        "extra": {"actor": entry.actor, "part": entry.part, "preceptor_call": _call(act)},
    }


def _agent_step(turn: Turn) -> dict[str, Any]:
    results = [{"source_call_id": act.id, **_result(act)} for act in turn.acts if act.result]
    step = _present(
        source="agent",
        message=turn.text,
        tool_calls=[_call(act) for act in turn.acts] or None,
        observation={"results": results} if results else None,
    )
    if not (reply := turn.reply):
        return step
    usage = reply.usage
    metrics = _present(
        prompt_tokens=usage.input,
        completion_tokens=usage.output,
        cached_tokens=usage.cache_read,
        cost_usd=reply.cost,
        extra={"cache_creation_input_tokens": usage.cache_write, "reasoning_tokens": usage.reasoning},
    )
    return step | _present(
        model_name=reply.model or None,
        reasoning_content=reply.message.reasoning or None,
        metrics=metrics,
        llm_call_count=1,
    )


def _call(act: Act) -> dict[str, Any]:
    extra = None if act.raw is None else {"raw_arguments": act.raw}
    return _present(tool_call_id=act.id, function_name=act.tool, arguments=act.arguments, extra=extra)


def _result(act: Act) -> dict[str, Any]:
    assert act.result
    return _present(content=act.result.text(), extra=None if act.result.ok else {"is_error": True})


def _present(**fields: Any) -> dict[str, Any]:
    return {name: value for name, value in fields.items() if value is not None}
