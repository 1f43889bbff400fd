"""An episode's steps, each with all that is known of it."""

from collections.abc import Mapping

from preceptor.apps.viewer.episode.entries import StepView as StepView
from preceptor.apps.viewer.episode.entries import gather
from preceptor.apps.viewer.episode.marks import cite, flags_of, tell_truth
from preceptor.core.grade import Outcome, Score
from preceptor.core.trace import Trace
from preceptor.repair.ir.build import build_ir
from preceptor.repair.ir.graph import TraceIR
from preceptor.runs.storage.store import Run

MOST_FOLLOWED = 400_000
"""Characters of results. Beyond this, following each value to its source would hold up the page."""


def ir_of(trace: Trace) -> TraceIR:
    size = sum(len(call.visible.text()) for call in trace.calls if call.actor == "agent")
    return build_ir(trace, follow_values=size <= MOST_FOLLOWED)


def steps_of(
    trace: Trace,
    outcome: Outcome | None = None,
    scores: Mapping[str, Score] | None = None,
    *,
    run: Run | None = None,
    ir: TraceIR | None = None,
) -> list[StepView]:
    """With `run`, its stored images are linked and not embedded."""
    steps = {step.number: step for step in gather(trace.brief, trace.events, run)}
    for step in steps.values():
        step.flags = flags_of(step)
    tell_truth(steps, trace, ir or ir_of(trace))
    cite(steps, outcome or Outcome(), scores or {})
    return list(steps.values())
