"""Episodes as `show --json` prints them. Unlike a stored record, these leave out no key that has a default."""

from typing import Any

from msgspec import structs, to_builtins

from preceptor.analysis.measures import process_scores
from preceptor.core.brief import Brief
from preceptor.core.events import Call, Event, Finish
from preceptor.core.grade import DIMENSIONS, Score, View
from preceptor.core.results import Result
from preceptor.core.trace import Trace
from preceptor.runs.storage.records import Record
from preceptor.runs.storage.store import Run

_NESTED = ("grade", "tally", "course")


def listing(record: Record, view: View) -> dict[str, Any]:
    outcome = record.grade.outcome(view)
    return {
        **{name: value for name, value in structs.asdict(record).items() if name not in _NESTED},
        "status": "scored" if record.grade.scored else "unscored",
        "unscored": record.grade.unscored,
        **{name: getattr(outcome, name) for name in ("passed", "reward", "subtask", "safe")},
    }


def account(record: Record, trace: Trace, view: View) -> dict[str, Any]:
    scores = process_scores(record, view)
    return listing(record, view) | {
        "view": view,
        "brief": to_builtins(trace.brief),
        "events": to_builtins(trace.events),
        "criteria": [structs.asdict(verdict) for verdict in record.grade.outcome(view).criteria],
        "process": {name: _score(scores.get(name, Score())) for name in DIMENSIONS},
        "tally": structs.asdict(record.tally),
    }


def seen_so_far(run: Run, episode: str) -> tuple[Brief, list[Event]] | None:
    """An unfinished episode as its player saw it: no receipt, fault label or unspoken decision."""
    if not run.database.value("SELECT 1 FROM unfinished WHERE id = ?", episode):
        return None
    # Rebuilding the brief stages the hospital, which is slow to import.
    from preceptor.runs.durable import stored_events
    from preceptor.runs.play import briefing

    seen: list[Event] = []
    for event in stored_events(run, episode):
        if isinstance(event, Call) and event.actor == "agent":
            shown = event.visible
            result = Result(shown.data, shown.error, shown.messages, shown.feedback, shown.images)
            seen.append(structs.replace(event, result=result, shown=None, fault="", attempted=None))
        elif isinstance(event, Finish):
            seen.append(event)
    return briefing(run, episode).brief, seen


def _score(score: Score) -> dict[str, Any]:
    return structs.asdict(score) | {"deductions": [structs.asdict(deduction) for deduction in score.deductions]}
