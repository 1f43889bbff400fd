"""The page of two episodes, and the choice of the second."""

from typing import Any, NamedTuple

from starlette.requests import Request
from starlette.responses import Response
from starlette.routing import Route

from preceptor.apps.viewer.compare.rows import Line, by_mechanism, excerpts, pair_criteria, stretches
from preceptor.apps.viewer.episode.steps import StepView, steps_of
from preceptor.apps.viewer.episode.view import serve_steps
from preceptor.apps.viewer.rendering import render, run_of
from preceptor.core.errors import InputError
from preceptor.core.trace import Trace
from preceptor.runs.browsing.divergence import changes, pair_steps
from preceptor.runs.browsing.kin import kin_of
from preceptor.runs.browsing.searching import verdict_of
from preceptor.runs.storage.records import Record
from preceptor.runs.storage.store import Run

MOST_WHOLE = 40
"""This many differences hold their two steps in full. The others link to them."""


class Side(NamedTuple):
    letter: str
    record: Record
    trace: Trace
    steps: dict[int, StepView]
    lines: dict[int, int]
    """By step, the line of the page that shows it."""


class Choice(NamedTuple):
    title: str
    why: str
    records: list[Record]


async def compare(request: Request) -> Response:
    run = run_of(request)
    typed = {name: request.query_params.get(name, "").strip() for name in ("a", "b")}
    found: dict[str, Record] = {}
    errors = []
    for name, text in typed.items():
        try:
            if text:
                found[name] = run.find(text)
        except InputError as error:
            errors.append(str(error))
    first = found.get("a")
    context: dict[str, Any] = {
        "typed": typed,
        "first": first,
        "choices": choices(run, first) if first else [],
        "simulated": any(record.simulated for record in found.values()),
    }
    if len(found) < 2:
        return render(
            request, "compare_pick.html", status_code=404 if errors else 200, errors=errors, **context
        )
    return render(request, "compare.html", **context, **_comparison(run, found["a"], found["b"]))


def choices(run: Run, record: Record) -> list[Choice]:
    kin = kin_of(run, record)
    others = [each for each in kin.trials if each.id != record.id]
    passed = verdict_of(record) == "pass"
    unlike = [each for each in others if verdict_of(each) in (("fail", "unsafe") if passed else ("pass",))]
    offered = [
        Choice(
            "Another harness",
            "The same agent, task and trial",
            [each for each in kin.arms if each.agent == record.agent],
        ),
        Choice(f"A trial that {'failed' if passed else 'passed'}", "The same agent, harness and task", unlike),
        Choice("The twin", "A like case that needs another answer", kin.twins),
        Choice("Another agent", "The same task and trial", [e for e in kin.arms if e.agent != record.agent]),
        Choice("Other trials", "The same agent, harness and task", [e for e in others if e not in unlike]),
        Choice("Attempts and forks", "Of this very trial", kin.attempts),
    ]
    return [choice for choice in offered if choice.records]


def _comparison(run: Run, one: Record, other: Record) -> dict[str, Any]:
    left, right = run.trace(one.id), run.trace(other.id)
    lines = [Line(number, pair) for number, pair in enumerate(pair_steps(left, right), 1)]
    differing = [line for line in lines if line.pair.kinds]

    def side(letter: str, record: Record, trace: Trace, index: int) -> Side:
        moments = ((line, (line.pair.left, line.pair.right)[index]) for line in lines)
        steps = steps_of(trace, record.grade.system, run=run)
        serve_steps(steps, record.id)
        return Side(
            letter,
            record,
            trace,
            {step.number: step for step in steps},
            {moment.step: line.number for line, moment in moments if moment},
        )

    ours, theirs = ({"instructions": each.brief.system, "brief": each.brief.text} for each in (left, right))
    return {
        "sides": (side("A", one, left, 0), side("B", other, right, 1)),
        "lines": lines,
        "differing": differing,
        "first_call": next((line for line in differing if "call" in line.pair.kinds), None),
        "first_correction": next((line for line in differing if line.corrected), None),
        "first_result": next((line for line in differing if "result" in line.pair.kinds), None),
        "whole": [line.number for line in differing if line is differing[0] or not line.minor][:MOST_WHOLE],
        "by_mechanism": by_mechanism,
        "stretches": list(stretches(lines)),
        "briefs": list(changes(ours, theirs)),
        "criteria": pair_criteria(one.grade.system, other.grade.system),
        "excerpts": excerpts,
    }


routes = [Route("/compare", compare)]
