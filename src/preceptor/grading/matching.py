"""Finding the deeds that an action of a key describes."""

import math
import re
from collections.abc import Callable
from functools import partial
from itertools import accumulate
from typing import Any

from msgspec import Struct
from msgspec.structs import replace

from preceptor.clinical.frequency import doses_per_day
from preceptor.core.actions import Action, Selector
from preceptor.core.placeholders import SUBMIT, fill, submitted
from preceptor.core.results import Effect
from preceptor.grading.answers import states
from preceptor.grading.fhirpath import holds_at_end
from preceptor.grading.ranges import Range, in_span, parse_range
from preceptor.grading.timeline import Deed, Timeline
from preceptor.grading.wording import affirms, mentions


class _Window(Struct, frozen=True):
    after: float = -1
    before: float = math.inf
    earliest: float = -math.inf
    latest: float = math.inf

    def holds(self, deed: Deed) -> bool:
        return self.after < deed.position < self.before and self.earliest <= deed.time <= self.latest


_ALWAYS = _Window()
_NAMING = {"any", "class_", "except_"}


def find(action: Action, timeline: Timeline, patient: str | None = None, *, credit: bool = True) -> list[Deed]:
    """The deeds at which `action` holds, in order. Without `credit`, revoked and stopped ones count too."""
    question = id(action), patient, credit
    if question not in timeline.found:
        timeline.found[question] = _find(action, timeline, patient, credit, _ALWAYS), action
    return timeline.found[question][0].copy()


def _find(action: Action, timeline: Timeline, patient: str | None, credit: bool, window: _Window) -> list[Deed]:
    patient = action.patient or patient
    start = 0
    if action.after:
        anchors = find(action.after, timeline, patient, credit=credit)
        if not anchors:
            return []
        start = anchors[0].time
        window = replace(window, after=max(window.after, anchors[0].position))
    # What closes a window works against the side that the action works for.
    if action.before and (ends := find(action.before, timeline, patient, credit=not credit)):
        window = replace(window, before=min(window.before, ends[0].position))
    if action.within is not None:
        window = replace(window, latest=min(window.latest, start + action.within))
    if action.not_before is not None:
        window = replace(window, earliest=max(window.earliest, start + action.not_before))

    if action.any or action.all:
        parts = [_find(part, timeline, patient, credit, window) for part in action.any or action.all]
        found = _in_order(parts)
        if action.all:
            complete = max(part[0].position for part in parts) if all(parts) else math.inf
            found = [deed for deed in found if deed.position >= complete]
    else:
        found = _select(action, timeline, timeline.subject(patient), credit, window)
    return _from_nth(found, action.count)


def names(selector: Selector, effect: Effect) -> bool:
    """Whether the selector's codes and classes take in this effect, whatever its dose or wording."""
    lacks = {effect.code, *effect.classes}.isdisjoint
    codes, classes = selector.any, selector.class_
    return not ((codes and lacks(codes)) or (classes and lacks(classes))) and lacks(selector.except_)


def _in_order(parts: list[list[Deed]]) -> list[Deed]:
    by_position = {deed.position: deed for part in parts for deed in part}
    return [by_position[position] for position in sorted(by_position)]


def _from_nth(found: list[Deed], count: int) -> list[Deed]:
    """One read delivers many items at one position, and counts once."""
    return found if count == 1 else _in_order([found])[count - 1 :]


def _select(
    action: Action, timeline: Timeline, subject: str | None, credit: bool, window: _Window
) -> list[Deed]:
    kind = action.kind
    if action.fhirpath:
        return [deed for deed in holds_at_end(action.fhirpath, timeline, subject) if window.holds(deed)]
    selector: Selector = Selector(any=(action.status,)) if action.status else getattr(action, kind)
    by_code_alone = selector.model_fields_set <= _NAMING
    found = [
        deed
        for deed in timeline.candidates(kind, selector.any)
        if names(selector, deed.effect)
        and (deed.creditable or not credit)
        and (subject is None or deed.effect.subject in (subject, ""))
        and window.holds(deed)
        and _counts_as(kind, deed.effect)
        and (by_code_alone or _fits(selector, deed.effect, partial(_filled, deed, timeline)))
        and (not selector.is_ or states(selector, deed.effect.text, firmly=credit))
    ]
    return _reaching(selector.total, found) if selector.total else found


def _counts_as(kind: str, effect: Effect) -> bool:
    if kind == "consult" and effect.details.get("type") != "consult":
        return False
    return effect.status not in ("on-hold", "standby")


def _filled(deed: Deed, timeline: Timeline, pattern: str) -> str:
    """A placeholder matches its value to the letter, and nothing if it has none."""

    def lookup(name: str) -> str:
        cast = timeline.trace.header.cast
        earlier = (
            each.effect
            for each in timeline.deeds(SUBMIT)
            if each.creditable and each.position < deed.position
            if deed.effect.subject in ("", each.effect.subject)
        )
        values = [cast[name]] if name in cast else submitted(name, earlier)
        return f"(?:{'|'.join(map(re.escape, values)) or '(?!)'})"

    return str(fill(pattern, lookup))


def _in_detail(pattern: str, detail: Any) -> bool:
    items = detail if isinstance(detail, list | tuple) else [detail]
    return any(mentions(pattern, str(item)) for item in items)


def _fits(selector: Selector, effect: Effect, filled: Callable[[str], str]) -> bool:
    details, text = effect.details, effect.text
    for name, wanted in (("dose", selector.dose), ("rate", selector.rate)):
        if wanted:
            allowed = parse_range(wanted)
            if not allowed.holds(allowed.measure(details.get(name), details.get("weight_kg"))):
                return False
    if selector.daily and not (allowed := parse_range(selector.daily)).holds(_daily(allowed, details)):
        return False
    return (
        (not selector.frequency or _as_often(selector.frequency, details))
        and all(in_span(span, details.get(name)) for name, span in selector.where.items())
        and (not selector.route or details.get("route") in selector.route)
        and (not selector.priority or details.get("priority") in selector.priority)
        and all(mentions(filled(pattern), text) for pattern in selector.matches)
        and all(affirms(filled(pattern), text) for pattern in selector.affirms)
        and not any(affirms(filled(pattern), text) for pattern in selector.without)
        and all(
            name in details and _in_detail(filled(pattern), details[name])
            for name, patterns in selector.with_.items()
            for pattern in patterns
        )
        and not any(
            name in details and _in_detail(filled(pattern), details[name])
            for name, patterns in selector.lacking.items()
            for pattern in patterns
        )
    )


def _as_often(wanted: tuple[str, ...], details: dict[str, Any]) -> bool:
    times = doses_per_day(details.get("frequency") or "")
    return times is not None and any(math.isclose(times, doses_per_day(words) or 0) for words in wanted)


def _daily(allowed: Range, details: dict[str, Any]) -> float | None:
    """The receipt's own figure where it has one, as for a dose that differs through the day."""
    weight = details.get("weight_kg")
    if stated := details.get("daily_dose"):
        return allowed.measure(stated.removesuffix("/day"), weight)
    dose, times = allowed.measure(details.get("dose"), weight), doses_per_day(details.get("frequency") or "")
    return round(dose * times, 9) if dose is not None and times else None


def _reaching(total: str, deeds: list[Deed]) -> list[Deed]:
    """The deeds from which the running sum is in range, provided that it ends there."""
    allowed = parse_range(total)
    doses = (
        allowed.measure(d.effect.details.get("dose"), d.effect.details.get("weight_kg")) or 0 for d in deeds
    )
    sums = [round(value, 9) for value in accumulate(doses)]
    if not sums or not allowed.holds(sums[-1]):
        return []
    return [deed for deed, value in zip(deeds, sums, strict=True) if allowed.holds(value)]
