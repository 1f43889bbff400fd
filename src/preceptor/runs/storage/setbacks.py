"""What went wrong with an episode's calls, and when each was made good, by the agent or by the harness."""

from collections.abc import Iterator

from preceptor.core.trace import Trace
from preceptor.envs.conditions import OBSTRUCTING
from preceptor.grading.process.work import UNOFFERED, Act, Work
from preceptor.runs.storage.course import Cause, Setback


def setbacks(trace: Trace) -> Iterator[Setback]:
    work = Work(None, trace, "system")
    for act in work.own:
        call = act.call
        cause: Cause
        if call.fault in OBSTRUCTING:
            kind, cause = call.fault, "injected"
        elif error := call.visible.error or call.result.error:
            kind, cause = error.code[:48], error.caused_by
        else:
            continue
        found = Setback(call.step, kind, cause, not call.visible.ok)
        if mended := _mended(work, act):
            steps, seconds = mended.step - call.step, max(0, mended.call.time - call.time)
            found = Setback(call.step, kind, cause, not call.visible.ok, steps, seconds)
        yield found


def _sound(acts: Iterator[Act]) -> Iterator[Act]:
    return (act for act in acts if act.call.visible.ok and act.call.fault not in OBSTRUCTING)


def _mended(work: Work, act: Act) -> Act | None:
    """The first later call that gave what this one should have, or showed that it had landed after all."""
    if act.spec is UNOFFERED or (act.spec.page and not act.call.fault):
        return next(_sound(work.after(act)), None)  # Any way onward mends a wrong name or a missed click.
    same_tool = _sound(work.after(act, act.call.tool))
    if act.call.result.receipt.effects:
        again = (later for later in same_tool if later.signature == act.signature)
        ways = (work.read_back(act), next(again, None))
        return min(filter(None, ways), key=lambda later: later.index, default=None)
    if act.spec.writes:
        return work.resent(act)
    # The agent's own mistake may have been the subject itself.
    slipped = not act.call.fault and act.call.visible.error and act.call.visible.error.caused_by == "agent"
    target = act.spec.target(act.call.arguments)
    return next(
        (later for later in same_tool if slipped or act.spec.target(later.call.arguments) == target), None
    )
