"""Warns an agent that is going round in circles, and then ends the episode."""

from pydantic import PositiveInt

from preceptor.core.schema import Duration
from preceptor.harness.exchanges import Request
from preceptor.harness.mechanism import ALLOW, Aftermath, Answer, Mechanism, Moment
from preceptor.harness.seen import Seen

Placed = tuple[Request, str]
"""A call, and the page that it met. The same click on another page is another call."""


class NoProgress(Mechanism):
    layer = "lifecycle"
    rank = 2
    warn_after: PositiveInt = 3
    stop_after: PositiveInt = 6
    """Repeated calls since anything new last came."""
    waiting: Duration = 60
    """A call that lets this much more time pass than it declares is waiting, which is not idle."""

    async def before(self, moment: Moment) -> Answer:
        seen = moment.seen
        if not seen.exchanges or seen.exchanges[-1].news:
            return ALLOW
        calls = self._since_progress(seen)
        this = moment.request, seen.visits[-1].state if seen.visits else ""
        if len(calls) <= self.warn_after or not _is_among(this, calls):
            return ALLOW
        repeats = sum(_is_among(call, calls[:index]) for index, call in enumerate(calls))
        if repeats >= self.stop_after:
            message = f"{repeats} repeated calls made no progress."
            return Answer("block", message, yields_to="nothing", ends="stalled")
        if repeats >= self.warn_after:
            return Answer("allow", f"{repeats} repeated calls brought nothing new. Change course, or finish.")
        return ALLOW

    def _since_progress(self, seen: Seen) -> list[Placed]:
        """The agent's calls, from the last that showed or changed something new, or let time pass."""
        calls, met = [], {}
        first: dict[str, int] = {}
        for visit in seen.visits:
            met[visit.exchange.index] = visit.met
            first.setdefault(visit.state, visit.exchange.index)
        new_pages = set(first.values())
        for each in reversed(seen.exchanges):
            if each.ended - each.began >= each.request.spec.seconds + self.waiting:
                break
            if each.by_agent:
                calls.append((each.request, met.get(each.index, "")))
            if each.news or each.index in new_pages:
                break
        return calls[::-1]

    def behavior(self, after: Aftermath) -> bool:
        return after.finish is not None


def _is_among(call: Placed, calls: list[Placed]) -> bool:
    return any(call[1] == page and call[0].same_as(request) for request, page in calls)
