"""An episode as one flat JSON object. Scripts rely on these keys: add to them, but never rename one."""

from typing import Any

import msgspec

from preceptor.core.events import Call
from preceptor.core.grade import DIMENSIONS, Grade, Outcome, View
from preceptor.core.trace import Trace
from preceptor.episode.finishing import FINISH
from preceptor.runs.storage.images import file_name
from preceptor.runs.storage.records import Labels, Record


def exported(record: Record, trace: Trace) -> dict[str, Any]:
    grade, finish = record.grade, trace.finish
    return {
        **{name: getattr(record, name) for name in Labels.__struct_fields__},
        "status": "scored" if grade.scored else "unscored",
        "unscored": grade.unscored or None,
        **_view(grade, "system"),
        "agent_view": _view(grade, "agent"),
        "metrics": grade.metrics,
        "ending": record.ending,
        "ending_detail": trace.ending.detail if trace.ending else "",
        "answer": finish and finish.answer,
        "answer_status": finish and finish.status,
        "tally": msgspec.structs.asdict(record.tally),
        "calls": [_call(call) for call in trace.calls if call.tool != FINISH.name],
    }


def _view(grade: Grade, view: View) -> dict[str, Any]:
    outcome = grade.outcome(view)
    scores = grade.process.get(view) or grade.process.get("system", {})
    return {
        "passed": outcome.passed,
        "reward": outcome.reward,
        "subtask": outcome.subtask,
        "safe": outcome.safe,
        "criteria": _criteria(outcome),
        "process": {name: scores[name].value if name in scores else None for name in DIMENSIONS},
    }


def _criteria(outcome: Outcome) -> list[dict[str, Any]]:
    names = "id", "met", "safety", "heading", "advisory", "applies", "reason", "steps"
    return [{name: getattr(verdict, name) for name in names} for verdict in outcome.criteria]


def _call(call: Call) -> dict[str, Any]:
    seen, true = call.visible, call.result
    row = {
        "actor": call.actor,
        "tool": call.tool,
        "arguments": call.arguments,
        "ok": seen.ok,
        "result": seen.content(),
        "step": call.step,
        "time": call.time,
    }
    differs = (seen.data, seen.error) != (true.data, true.error)
    extras = {
        "raw": call.raw,
        "part": call.part or None,
        "fault": call.fault or None,
        "images": [file_name(image) for image in seen.images] or None,
        "true_result": true.content() if differs else None,
    }
    return row | {name: value for name, value in extras.items() if value is not None}
