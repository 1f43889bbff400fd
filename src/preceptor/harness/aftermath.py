"""What followed a decision, and from that how far each mechanism's chances to act were carried."""

from bisect import bisect_left, bisect_right
from collections.abc import Callable, Iterable, Sequence
from typing import Any, TypeVar

from preceptor.core.events import Call, Decision, Ending, Event, Finish
from preceptor.core.lazy import lazy
from preceptor.core.results import Effect
from preceptor.harness.exchanges import OVERRIDE, Request
from preceptor.harness.seen import Seen

T = TypeVar("T")

SOON = 3
"""How many of the agent's next actions count as its response."""


class _Story:
    """An episode's calls, indexed once for all of its decisions."""

    def __init__(self, events: Sequence[Event], seen: Seen) -> None:
        self.seen = seen
        self.actions = [event for event in events if isinstance(event, (Call, Finish))]
        self.by_step: dict[int, list[Call]] = {}
        self.own: list[Call] = []
        self._landed: dict[object, list[Call]] = {}
        self._requests: dict[int, Request] = {}
        for call in [each for each in self.actions if isinstance(each, Call)]:
            self.by_step.setdefault(call.step, []).append(call)
            if call.actor == "agent":
                self.own.append(call)
            if call.result.receipt.effects:
                self._landed.setdefault(self._gist(call), []).append(call)
        self.own.sort(key=lambda call: call.step)
        self.steps = [call.step for call in self.own]
        self.pages = {v.exchange.step: v.met for v in seen.visits if v.exchange.by_agent}
        """By step, what was on screen when the agent acted."""
        self.findings: dict[Callable[[Seen], Any], Any] = {}

    def request(self, call: Call) -> Request:
        if id(call) not in self._requests:
            self._requests[id(call)] = self.seen.request(call.tool, call.arguments)
        return self._requests[id(call)]

    def landed_like(self, call: Call) -> list[Call]:
        """The calls that changed something, and may be repeats of this one."""
        return self._landed.get(self._gist(call), [])

    def _gist(self, call: Call) -> object:
        texts = [pair for pair in self.request(call).substance.items() if isinstance(pair[1], str)]
        return call.tool, frozenset(texts)


class Aftermath:
    """The true record. It is read only once the episode is over, and so steers nothing."""

    def __init__(self, decision: Decision, story: _Story, ending: Ending) -> None:
        self.decision, self.seen, self.ending, self._story = decision, story.seen, ending, story
        self.actions: Sequence[Call | Finish] = story.actions
        """Every call and finish of the episode, the harness's calls included."""
        self.this_step = story.by_step.get(decision.step, [])
        first, self._from = bisect_left(story.steps, decision.step), bisect_right(story.steps, decision.step)
        self.call = story.own[first] if first < self._from else None
        """The agent's call that the decision was about."""
        self.next = story.own[self._from : bisect_right(story.steps, decision.step + SOON)]

    @lazy
    def later(self) -> list[Call]:
        """The agent's later calls."""
        return self._story.own[self._from :]

    @property
    def finish(self) -> Finish | None:
        last = self.actions[-1] if self.actions else None
        return last if isinstance(last, Finish) and not last.sent_back else None

    def at_end(self, find: Callable[[Seen], T]) -> T:
        """`find(seen)`, worked out once for all of the episode's decisions."""
        if find not in self._story.findings:
            self._story.findings[find] = find(self.seen)
        found: T = self._story.findings[find]
        return found

    def effects(self) -> list[Effect]:
        """What truly changed from the decision's step on."""
        calls = (each for each in self.actions if isinstance(each, Call) and each.step >= self.decision.step)
        return [effect for call in calls for effect in call.result.receipt.effects]

    def repeats(self, calls: Iterable[Call]) -> list[Call]:
        """Those of `calls` that ask for just what the decision's call did, and on the same page if any."""
        if not (alike := self._same_tool(calls)) or self.call is None:
            return []
        if len(alike) == 1 and alike[0] is self.call:
            return alike
        request, pages = self._story.request, self._story.pages
        first, page = request(self.call), pages.get(self.call.step)
        return [call for call in alike if first.same_as(request(call)) and pages.get(call.step) == page]

    def went_on(self) -> bool:
        """The agent acted again, and not by repeating the call without a reason."""
        acted = self.actions[-1].step > self.decision.step if self.actions else False
        return acted and all(OVERRIDE in call.arguments for call in self.repeats(self.next))

    def times_landed(self) -> int:
        """How often the call, as it was, changed something, then or later."""
        step, landed = self.decision.step, self._story.landed_like(self.call) if self.call else ()
        return len(self.repeats(c for c in landed if c.step == step or (c.step > step and c.actor == "agent")))

    def tried_again(self) -> bool:
        """The agent soon used the same tool in another way."""
        return any(call not in self.repeats(self.next) for call in self._same_tool(self.next))

    def succeeded_later(self) -> bool:
        return any(call.result.ok for call in self._same_tool(self.later))

    def acquired(self) -> bool:
        """The mechanism made calls of its own, and they worked."""
        own = [call for call in self.this_step if call.part == self.decision.part and call.actor == "harness"]
        return bool(own) and own[-1].result.ok

    def _same_tool(self, calls: Iterable[Call]) -> list[Call]:
        tool = self.call and self.call.tool
        return [call for call in calls if call.tool == tool]


def aftermaths(events: Sequence[Event], seen: Seen, ending: Ending) -> list[Aftermath]:
    story = _Story(events, seen)
    fired = (e for e in events if isinstance(e, Decision) and e.outcome != "inactive")
    return [Aftermath(decision, story, ending) for decision in fired]
