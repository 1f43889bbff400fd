"""What the mechanisms for pages share."""

from collections.abc import Iterator

from preceptor.harness.aftermath import SOON
from preceptor.harness.mechanism import Aftermath, Mechanism, Moment
from preceptor.harness.pages.gestures import Gesture, read_gesture
from preceptor.harness.pages.screen import Screen
from preceptor.harness.pages.visits import Entry, Visit
from preceptor.harness.seen import Seen


class PageMechanism(Mechanism):
    def concerns(self, seen: Seen) -> bool:
        return seen.has_pages

    def inactive(self, seen: Seen) -> str:
        if any(each.page for each in seen.visits) and not any(each.shown for each in seen.visits):
            return "The pages came as screenshots alone, which the harness cannot read."
        return ""


def on_screen(seen: Seen) -> Screen | None:
    return next((each.shown for each in reversed(seen.visits) if each.shown), None)


def intent(moment: Moment) -> tuple[Gesture, Screen] | None:
    """Before a call: what it is about to do, and where. None if the page is not known."""
    screen = on_screen(moment.seen) if moment.spec.page else None
    return (
        (read_gesture(moment.request, screen, moment.seen.visits[-1].entered_here), screen) if screen else None
    )


def just_made(moment: Moment) -> Visit | None:
    """After a call: the agent's visit."""
    for each in reversed(moment.seen.visits):
        if each.exchange is moment.exchange:
            return each
    return None


def going_with(gesture: Gesture, screen: Screen, seen: Seen) -> list[Entry]:
    """What was entered that the gesture would send: for a submit, the earlier pages' values too."""
    own = {each.id for each in gesture.fields}
    return [
        each
        for each in seen.visits[-1].draft
        if each.site == screen.site and (each.field.id in own or (gesture.purpose == "submit" and each.carried))
    ]


def since(after: Aftermath, *, soon: bool = False) -> Iterator[Visit]:
    """The agent's visits that followed a decision and were not stopped."""
    step = after.decision.step
    for each in after.seen.visits:
        made = each.exchange
        if made.by_agent and not made.stopped and step < made.step and (not soon or made.step <= step + SOON):
            yield each
