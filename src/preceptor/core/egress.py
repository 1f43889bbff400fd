"""The allow-list as a tool meets it, and a refusal as the trace keeps it."""

from collections.abc import Callable, Sequence
from contextvars import ContextVar
from typing import TypeGuard

from msgspec import Struct

from preceptor.core.destinations import allows, parse_url
from preceptor.core.errors import ToolError
from preceptor.core.events import Decision, Event, Hook

PART = "egress"
CODE = "egress_denied"
UNREADABLE = "an unreadable address"
MOST_RECORDED = 200
BY_TOOL: Hook = "before"
"""A tool was refused before its result. A replay runs the tool again, and so makes this decision anew."""
BY_AGENT: Hook = "after"
"""The agent's program was refused after its latest action. A replay takes this decision from the record."""


class Fence(Struct, frozen=True):
    allow: tuple[str, ...]
    refused: Callable[[str], None]
    """Is told the `host:port` of each refusal."""
    services: bool = True
    """Whether it also holds the services whose address the user gave, such as a search engine."""


FENCE: ContextVar[Fence | None] = ContextVar("fence", default=None)
"""That of the call in progress. Episodes with different profiles share their tools and connections."""


class fenced:
    """A class, because every call enters one, and a generator costs several times as much."""

    def __init__(self, fence: Fence | None) -> None:
        self._fence = fence

    def __enter__(self) -> None:
        self._token = FENCE.set(self._fence)

    def __exit__(self, *_: object) -> None:
        FENCE.reset(self._token)


def denial(where: str) -> str:
    return f"Blocked by the egress policy: {where} is not on the allow-list. Trying again will not help."


def check_egress(url: str) -> None:
    """For a tool of ours, before it asks one fixed address and follows no redirect."""
    if not (fence := FENCE.get()) or not fence.services:
        return
    try:
        destination, _ = parse_url(url)
    except ValueError:
        where = UNREADABLE
    else:
        if allows(fence.allow, destination):
            return
        where = str(destination)
    fence.refused(where)
    raise ToolError(CODE, denial(where))


def is_refusal(event: Event) -> TypeGuard[Decision]:
    return isinstance(event, Decision) and event.part == PART


def refusal(events: Sequence[Event], where: str, hook: Hook, step: int, time: int) -> Decision | None:
    """The decision to add to `events`, if any: a program in a loop must not fill the trace."""
    earlier = [(e.step, e.hook, e.about) for e in events if is_refusal(e)]
    if len(earlier) >= MOST_RECORDED or (step, hook, (where,)) in earlier:
        return None
    last = " Later refusals are not recorded." if len(earlier) == MOST_RECORDED - 1 else ""
    return Decision(
        step=step,
        time=time,
        actor="harness",
        part=PART,
        hook=hook,
        ruling="block",
        outcome="applied",
        message=denial(where) + last,
        about=(where,),
        delivered=True,
    )
