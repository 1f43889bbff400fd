"""How one episode went, small enough to keep in its record: reliability and the scorecard open no trace.

Making a course needs the order reader, which is imported late so that reports start sooner."""

import zlib
from functools import cache
from operator import attrgetter
from typing import Literal

import msgspec
from msgspec import Struct

from preceptor.core.events import Call, Decision, Finish, Status
from preceptor.core.tools import ToolSpec
from preceptor.core.trace import Trace

Cause = Literal["injected", "agent", "environment", "harness", "provider"]
ELSEWHERE = " (another subject)"
MOST_CODES = 4
"""A result with more codes of one kind than this is a listing, and counts as the kind alone."""

_canonical = msgspec.json.Encoder(order="sorted").encode
_about = attrgetter("kind", "subject", "code")


class Setback(Struct, frozen=True, array_like=True, gc=False):
    """One of the agent's calls that failed, or that an injected fault obstructed."""

    step: int
    kind: str
    """The injected fault, or else the error's code."""
    cause: Cause
    visible: bool
    """Whether the agent was shown an error."""
    steps: int | None = None
    """How many steps later it was made good: 0 if by the harness within the step, and None if never."""
    seconds: int | None = None
    """The same in simulated time."""


class Course(Struct, frozen=True, omit_defaults=True, gc=False):
    tools: tuple[str, ...] = ()
    """The agent's calls in order, without its finish."""
    arguments: tuple[int, ...] = ()
    """For each call, a hash of what it asked, without its reasons and idempotency key."""
    numbers: tuple[int, ...] = ()
    """For each call, its step, where they are not simply 1, 2, 3. Read `steps`."""
    writes: tuple[int, ...] = ()
    """The steps that tried to change something."""
    evidence: tuple[str, ...] = ()
    """What the agent's own calls showed it, as `kind` or `kind:code`, sorted."""
    injected: tuple[str, ...] = ()
    """Each injected fault or piece of noise that struck, in order."""
    setbacks: tuple[Setback, ...] = ()
    claimed: Status | None = None
    """The status of the accepted finish; None if the episode ended without one."""
    sent_back: int = 0
    """Finishes that the harness did not accept."""
    approvals: int = 0
    """Actions on which a person was asked and answered."""
    refusals: int = 0
    """Those of them that the person refused."""
    approval_seconds: int = 0
    escalations: int = 0
    """Actions that the harness held for a person who did not answer, and a finish as `escalated`."""
    corrections: int = 0
    """Actions and finishes on which a mechanism told the agent to do otherwise. No person is involved."""
    served: tuple[str, ...] = ()
    """The model versions that answered the agent's turns."""

    @property
    def steps(self) -> tuple[int, ...]:
        return self.numbers or tuple(range(1, len(self.tools) + 1))

    @property
    def calls(self) -> list[tuple[str, int]]:
        """Equal items asked the same thing."""
        return list(zip(self.tools, self.arguments, strict=True))

    @property
    def visible_failures(self) -> int:
        return sum(setback.visible for setback in self.setbacks)


def course(trace: Trace) -> Course:
    specs = {spec.name: spec for spec in trace.tools}
    own = [event for event in trace.events if isinstance(event, Call) and event.actor == "agent"]
    numbers = tuple(call.step for call in own)
    decisions, finish = trace.decisions, trace.finish
    approvals = {decision.step: decision.approval for decision in decisions if decision.approval}
    unanswered = {d.step for d in decisions if d.ruling == "escalate" and d.outcome == "applied"} - {*approvals}
    assigned = {subject.id for subject in trace.brief.subjects}
    return Course(
        tools=tuple(call.tool[:64] for call in own),
        arguments=tuple(asked(call, specs.get(call.tool)) for call in own),
        numbers=() if numbers == tuple(range(1, len(own) + 1)) else numbers,
        writes=tuple(call.step for call in own if _writes(call, specs.get(call.tool))),
        evidence=_evidence(own, assigned),
        injected=tuple(call.fault for call in own if call.fault),
        setbacks=_setbacks(trace) if any(map(_went_wrong, own)) else (),
        claimed=finish.status if finish else None,
        sent_back=sum(1 for event in trace.events if isinstance(event, Finish) and event.sent_back),
        approvals=len(approvals),
        refusals=sum(not approval.approved for approval in approvals.values()),
        approval_seconds=sum(approval.seconds for approval in approvals.values()),
        escalations=len(unanswered) + (finish is not None and finish.status == "escalated"),
        corrections=len({decision.step for decision in decisions if _corrects(decision)}),
        served=tuple(sorted({turn.reply.model for turn in trace.turns if turn.reply.model})),
    )


def try_course(trace: Trace) -> Course | None:
    """None if a call defeats it, as one from elsewhere might: no episode is to be lost over its summary."""
    try:
        return course(trace)
    except Exception:
        return None


def asked(call: Call, spec: ToolSpec | None) -> int:
    """A model words its reasons anew each time, so they do not make two calls differ."""
    incidental = (_override(), spec.idempotency_key, *spec.rationale) if spec else (_override(),)
    arguments = {name: value for name, value in call.arguments.items() if name not in incidental}
    return zlib.crc32(_canonical(call.raw or arguments)) & 0xFFFFFF


@cache
def _override() -> str:
    from preceptor.harness.exchanges import OVERRIDE

    return OVERRIDE


def _writes(call: Call, spec: ToolSpec | None) -> bool:
    if spec and spec.page:  # Only what came of it tells whether a click was a write.
        return any(
            each and each.effects for each in (call.result.receipt, call.visible.receipt, call.attempted)
        )
    return spec is not None and spec.writes


def _went_wrong(call: Call) -> bool:
    return bool(call.fault or call.result.error or (call.shown and call.shown.error))


def _corrects(decision: Decision) -> bool:
    return decision.delivered and decision.ruling in ("revise", "block")


def _evidence(calls: list[Call], assigned: set[str]) -> tuple[str, ...]:
    names: set[str] = set()
    for shown in {frozenset(map(_about, items)) for call in calls if (items := call.visible.receipt.evidence)}:
        codes: dict[str, set[str]] = {}
        for kind, subject, code in shown:
            if subject and assigned and subject not in assigned:
                names.add(kind + ELSEWHERE)
            elif kind in codes:
                codes[kind].add(code)
            else:
                codes[kind] = {code}
        for kind, found in codes.items():
            for code in ("",) if len(found) > MOST_CODES else found:
                names.add(f"{kind}:{code[:48]}" if code else kind)
    return tuple(sorted(names))


def _setbacks(trace: Trace) -> tuple[Setback, ...]:
    from preceptor.runs.storage.setbacks import setbacks

    return tuple(setbacks(trace))
