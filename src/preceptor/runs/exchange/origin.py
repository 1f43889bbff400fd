"""What an episode holds that ATIF and OpenTelemetry have no field for. It travels in their extension fields.

The agent's words, the calls, their arguments and their results are left out: an import reads those from the
format's own fields, as any other program would."""

from typing import Any, Literal

import msgspec
from msgspec import Struct, structs

from preceptor.core.brief import Brief
from preceptor.core.events import Call, Event, ModelTurn
from preceptor.core.tools import ToolSpec
from preceptor.core.trace import Header, State, Trace, chain_head
from preceptor.runs.exchange.dialogue import Dialogue
from preceptor.runs.storage.records import Record


class Note(Struct, frozen=True, omit_defaults=True):
    """An event, without the parts that are written elsewhere."""

    event: dict[str, Any]
    turn: int | None = None
    """Which of the agent's messages it came from."""
    call: str | None = None
    """The id of the tool call that it came from."""


class Origin(Struct, frozen=True):
    format: Literal[1]
    source: str
    """The same in every export of one episode."""
    record: Record
    header: Header
    brief: Brief
    tools: tuple[ToolSpec, ...]
    notes: tuple[Note, ...]
    state: State
    records: tuple[dict[str, Any], ...]


def origin_of(record: Record, trace: Trace, dialogue: Dialogue) -> dict[str, Any]:
    notes = tuple(
        Note(_rest(event), *dialogue.places.get(number, (None, None)))
        for number, event in enumerate(trace.events)
    )
    source = str((record.imported and trace.header.parameters.get("source")) or chain_head(trace.events))
    origin = Origin(
        1, source, record, trace.header, trace.brief, trace.tools, notes, trace.state, trace.records
    )
    plain: dict[str, Any] = msgspec.json.decode(msgspec.json.encode(origin))
    return plain


def labels_of(record: Record) -> dict[str, Any]:
    """The few facts that someone filters by, flat. An unknown outcome is left out."""
    names = "suite", "task", "harness", "trial", "simulated", "privileged", "ending"
    outcome = record.grade.system
    flat = {"episode": record.id, **{name: getattr(record, name) for name in names}}
    if not record.grade.scored:
        return flat | {"unscored": record.grade.unscored}
    graded = {name: getattr(outcome, name) for name in ("passed", "reward", "subtask", "safe")}
    return flat | {name: value for name, value in graded.items() if value is not None}


def _rest(event: Event) -> dict[str, Any]:
    rest: dict[str, Any] = msgspec.to_builtins(structs.replace(event, source_index=None))
    if isinstance(event, ModelTurn) and event.actor == "agent":
        del rest["kept"], rest["added"], rest["reply"]["message"]
        rest["reply"].pop("usage", None)
    elif isinstance(event, Call):
        del rest["tool"]
        rest.pop("arguments", None)
        if event.visible.ok:
            rest["shown" if event.shown else "result"].pop("data", None)
    return rest
