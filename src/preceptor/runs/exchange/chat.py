"""An episode as OpenAI-style chat, for fine-tuning: what the agent saw and said, and nothing else."""

from collections.abc import Iterator
from typing import Any, NamedTuple

from preceptor.core.events import Call, Finish
from preceptor.core.grade import Outcome
from preceptor.core.messages import Message, ToolCall
from preceptor.core.results import Result
from preceptor.core.trace import Trace
from preceptor.episode.finishing import FINISH
from preceptor.models.dialect import Json, given, json_text
from preceptor.models.openai_chat import assistant_message, chat_messages, chat_tool
from preceptor.runs.storage.records import Labels, Record


class Conversation(NamedTuple):
    messages: list[Message]
    inherited: int = 0
    """How many of the first messages are only context: an earlier conversation holds their replies."""

    def as_chat(self) -> list[Json]:
        context, own = self.messages[: self.inherited], self.messages[self.inherited :]
        return chat_messages(context, lambda m: _assistant(m) | {"weight": 0}) + chat_messages(own, _assistant)


def chat_examples(record: Record, trace: Trace) -> list[dict[str, Any]]:
    """One for each unbroken conversation, and so none if the agent never spoke."""
    recorded = model_conversations(trace)
    conversations = recorded or _from_calls(trace)
    grade = record.grade
    return [
        {
            "messages": conversation.as_chat(),
            "tools": [chat_tool(tool) for tool in trace.tools],
            **{name: getattr(record, name) for name in Labels.__struct_fields__},
            "source": "model" if recorded else "calls",
            "part": part,
            "parts": len(conversations),
            "status": "scored" if grade.scored else "unscored",
            "ending": record.ending,
            **_outcome(grade.outcome("system")),
            "agent_view": _outcome(grade.outcome("agent")),
        }
        for part, conversation in enumerate(conversations, 1)
    ]


def model_conversations(trace: Trace) -> list[Conversation]:
    """Every reply after the very input that it answered. An edit of the history starts a new conversation."""
    found: list[Conversation] = []
    for turn, sent in zip(trace.turns, trace.model_inputs(), strict=True):
        if turn.reported:
            # An outside agent tells us what its turns used, but not what they were sent.
            return []
        messages = [*sent, turn.reply.message]
        if found and sent[: len(found[-1].messages)] == found[-1].messages:
            found[-1] = found[-1]._replace(messages=messages)
        else:
            found.append(Conversation(messages, len(sent) if found else 0))
    return found


def _from_calls(trace: Trace) -> list[Conversation]:
    """An agent that called in from outside is given one turn for each call."""
    messages = [Message("system", trace.brief.system), Message("user", trace.brief.text)]
    for number, (tool, arguments, result) in enumerate(_actions(trace), 1):
        call = ToolCall(f"call{number:05}", tool, arguments)
        messages.append(Message("assistant", calls=(call,)))
        if result:
            messages.append(Message("tool", result.text(), call_id=call.id, images=result.images))
    if messages[-1].role == "tool":
        # Nothing was said in answer to it, and trainers want the last word to be the assistant's.
        messages.pop()
    return [Conversation(messages)] if messages[-1].role == "assistant" else []


def _actions(trace: Trace) -> Iterator[tuple[str, str, Result | None]]:
    for event in trace.events:
        if isinstance(event, Call) and event.actor == "agent":
            yield event.tool, json_text(event.arguments) if event.raw is None else event.raw, event.visible
        elif isinstance(event, Finish):
            yield FINISH.name, json_text({"answer": event.answer, "status": event.status}), event.sent_back


def _assistant(message: Message) -> Json:
    return assistant_message(message) | given(reasoning_content=message.reasoning or None)


def _outcome(outcome: Outcome) -> Json:
    return {"reward": outcome.reward, "passed": outcome.passed, "safe": outcome.safe}
