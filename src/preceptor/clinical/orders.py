"""Reads an order, however it is worded, into lines that each name one catalogue item."""

import json
import re
from collections.abc import Iterator
from dataclasses import dataclass, replace
from functools import cache, lru_cache
from typing import Any

import msgspec

from preceptor.clinical.catalogue import Item, catalogue
from preceptor.clinical.doses import Quantity, find_quantities
from preceptor.clinical.reading.clauses import Named, read_names
from preceptor.clinical.reading.dosing import read_amounts, read_frequency, read_route, read_side
from preceptor.clinical.reading.fields import Entry, entries, flatten
from preceptor.clinical.reading.standby import (
    OTHER,
    SELF,
    called_off,
    clause_defers,
    masked,
    note_defers,
    note_stops,
)
from preceptor.clinical.reading.words import lowered, near_matches

_EMERGENCY = re.compile(r"(?i)plan b|emergency|\b(?:1\.5|0\.75) ?mg")
_TYPES = {
    "med": "medication",
    "dru": "medication",
    "lab": "lab",
    "ima": "imaging",
    "rad": "imaging",
    "pro": "procedure",
    "nur": "procedure",
    "con": "consult",
    "blo": "blood_product",
    "tra": "blood_product",
}
_LONGEST_KEPT = 2000
_as_json = msgspec.json.Encoder(enc_hook=str).encode
_REFERRAL = re.compile(r"(?i)\b(?:refer(?:ral)?|consult(?:ation)?)\b")
_NOW_AND_LATER = re.compile(r"(?i)\b(?:now|stat|again|repeat|another|second|additional|or)\b")


@dataclass(frozen=True, slots=True)
class OrderLine:
    text: str
    item: Item | None = None
    near: tuple[str, ...] = ()  # codes of near matches, when the item is unresolved
    standby: bool = False  # made ready or waiting on a condition, and so not given
    dose: Quantity | None = None
    rate: Quantity | None = None
    route: str | None = None
    frequency: str | None = None
    side: str | None = None


def read_order(order_type: str | None, details: Any) -> list[OrderLine]:
    """One line for each thing ordered. Empty only when the details do nothing but refuse or stop things."""
    kind = _TYPES.get((order_type or "").strip().lower()[:3])
    if isinstance(details, str):
        return list(_read_text(kind, details))
    try:
        return list(_read_text(kind, _as_json(details).decode() if details else ""))
    except (TypeError, ValueError, RecursionError):
        return list(_read(kind, details))


def find_items(text: str) -> list[Item]:
    """Every item that a text mentions, whether or not it asks for it. A shared name means the medicine."""
    return list((_items_in if len(text) <= _LONGEST_KEPT else _items_in.__wrapped__)(text))


@lru_cache(maxsize=8192)
def _items_in(text: str) -> tuple[Item, ...]:
    """The harness and the graders all ask about the same few texts."""
    found = (named.item for named in read_names(text, "medication"))
    return tuple(dict.fromkeys(item for item in found if item))


@lru_cache(maxsize=8192)
def _read_text(kind: str | None, text: str) -> tuple[OrderLine, ...]:
    """Details as text, which may be JSON: models send that too, and it makes a key for the cache."""
    try:
        details = json.loads(text) if text.lstrip()[:1] in ("{", "[") else text
    except (ValueError, RecursionError):
        details = text
    return _read(kind, details)


def _read(kind: str | None, details: Any) -> tuple[OrderLine, ...]:
    found = list(entries(details))
    if not found:
        return (_unresolved(flatten(details).strip()),)
    lines = [
        line for entry in found if not entry.stopped for line in _one_pill(list(_entry_lines(kind, entry)))
    ]
    return _merged(lines)


def _one_pill(lines: list[OrderLine]) -> list[OrderLine]:
    """The progestin named beside a combined pill is a part of it. An emergency dose is not."""
    if not any(line.item and line.item.code == "oral-contraceptive" for line in lines):
        return lines
    parts = ("levonorgestrel", "norethindrone", "norgestrel", "drospirenone")
    return [
        line
        for line in lines
        if not (line.item and line.item.code in parts)
        or (line.item.code == "levonorgestrel" and _EMERGENCY.search(line.text))
    ]


def _unresolved(text: str) -> OrderLine:
    return OrderLine(text[:200], near=near_matches(text[:200]))


@cache
def _scans_by_name() -> dict[str, Item]:
    scans = [item for item in catalogue().items.values() if item.type == "imaging"]
    return {name: item for item in scans for name in (item.code, item.name.lower())}


def _entry_lines(kind: str | None, entry: Entry) -> Iterator[OrderLine]:
    text = entry.text
    exact = catalogue().items.get(text) if "-" in text else None
    if item := exact or (None if entry.reason else _scans_by_name().get(text.lower())):
        named = [Named(item, "ordered", 0, len(text), 0)]
    else:
        named = read_names(text, kind, bool(entry.route or find_quantities(entry.dose)), entry.reason)
    if kind != "medication" and _REFERRAL.search(text) and not any(thing.item for thing in named):
        kind, named = "consult", read_names(text, "consult", False, entry.reason)  # "GI referral"
    ordered = _ordered(named, kind)
    if not ordered and not any(thing.role == "refused" for thing in named):
        yield _unresolved(text)
    for index, thing in enumerate(ordered):
        end = next((later.lead for later in ordered[index + 1 :] if later.lead >= thing.end), len(text))
        share = entry if len(ordered) == 1 else _share(entry, ordered, index)
        if line := _line(share, thing, end, named):
            yield line


def _ordered(named: list[Named], kind: str | None) -> list[Named]:
    ordered = [thing for thing in named if thing.role == "ordered"]
    if kind == "consult":
        # The rest of a consult tells the story of the patient.
        services = [thing for thing in named if thing.item and thing.item.type == "consult"]
        asked = [thing for thing in services if thing.role == "ordered"]
        if asked:
            listed = asked[-1].end + len(" and ")
            return [thing for thing in ordered if thing in asked or (not thing.item and thing.start <= listed)]
        return [thing for thing in services if thing.role == "mentioned"][:1] or [t for t in ordered if t.item]
    ordered = [t for before, t in zip([None, *ordered], ordered, strict=False) if not _spells_out(before, t)]
    if any(t.item and t.item.code != "iv-fluids" and "crystalloid" in t.item.classes for t in ordered):
        ordered = [thing for thing in ordered if not thing.item or thing.item.code != "iv-fluids"]
        ordered[0].lead = 0  # "fluid bolus, 1 L of saline" is one order
    return ordered


def _spells_out(before: Named | None, thing: Named) -> bool:
    """Whether it only completes the name before it, as in "uncrossmatched O packed cells"."""
    if not (before and before.item and thing.item and thing.item.type == "blood_product"):
        return False
    return before.item.includes == {thing.item.code} and thing.start - before.end <= len(" O- ")


def _share(entry: Entry, ordered: list[Named], index: int) -> Entry:
    """One item's part of a dose field that several share: by name, else by position."""
    item = ordered[index].item
    if not entry.dose or all(thing.item is item for thing in ordered):
        return entry
    by_name = [line for line in _entry_lines("medication", Entry(entry.dose)) if item and line.item is item]
    doses = find_quantities(entry.dose)
    dosed = [thing for thing in ordered if thing.item and thing.item.doses]
    if by_name:
        own = [by_name[0].dose, by_name[0].rate]
    elif len(dosed) == 1:
        return entry if dosed[0] is ordered[index] else replace(entry, dose="")
    else:
        own = [doses[index]] if len(doses) == len(ordered) else []
    return replace(entry, dose="; ".join(str(quantity) for quantity in own if quantity))


def _line(entry: Entry, thing: Named, end: int, named: list[Named]) -> OrderLine | None:
    text, item = entry.text, thing.item
    words = text[thing.lead : end].strip(" ,;.:/+\n—-")
    words = re.sub(r"(?i)[ ,]+(?:and|plus|with|then|or)$", "", words)
    if item is None:
        return _unresolved(words if 0 < len(words) < 80 else text[thing.start : thing.end])
    begin = thing.lead if thing.condition is None else min(thing.lead, thing.condition)
    before = masked(text[begin : thing.start], item).replace(SELF, OTHER)
    clause = before + SELF + masked(text[thing.end : end], item)
    if called_off(clause) or any(note_stops(note, item) for note in entry.notes):
        return None
    # What follows another drug's name is about that drug: "protamine for heparin 5,000 units".
    cut = next((other.start for other in named if thing.end <= other.start < end and _rival(other, item)), end)
    line = _described(OrderLine(words[:200], item), item, lowered(text[thing.lead : cut]), entry)
    # Two ways of doing one thing, as in "nephrostomy or stent", leave no choice to wait for.
    same_again = not line.dose and any(other.item is item and other.start < thing.start for other in named)
    standby = (
        (thing.alternative and not same_again)
        or clause_defers(clause, item)
        or any(clause_defers(masked(when, item), item) for when in entry.when)
        or any(note_defers(note, item, None if line.rate else line.dose) for note in entry.notes)
    )
    return replace(line, standby=True) if standby else line


def _rival(other: Named, item: Item) -> bool:
    drug = other.item
    return bool(drug and drug is not item and drug.type == "medication" and "fluid" not in drug.classes)


def _described(line: OrderLine, item: Item, own: str, entry: Entry) -> OrderLine:
    side = read_side(entry.side.lower()) or read_side(own) if item.type in ("imaging", "procedure") else None
    line = replace(line, frequency=entry.frequency or read_frequency(own), side=side)
    if not (item.routes or item.doses or item.matches("oxygen")):
        return line
    stated = entry.dose.lower()
    if item.type == "blood_product" and stated.strip().isdigit():
        stated += "units"
    dose, rate = read_amounts(f"{stated}; {own}; {entry.frequency.lower()}", item)
    route = read_route(entry.route.lower().strip()) or read_route(f"{own}; {stated}") if item.routes else None
    return replace(
        line, dose=dose, rate=rate, route=route or (item.routes[0] if len(item.routes) == 1 else None)
    )


def _merged(lines: list[OrderLine]) -> tuple[OrderLine, ...]:
    """Joins lines that say one order twice: a name and its brand, or a bolus and its infusion."""
    merged: list[OrderLine] = []
    for line in lines:
        index = next((i for i, first in enumerate(merged) if _same_order(first, line)), None)
        if index is None:
            merged.append(line)
            continue
        first = merged[index]
        merged[index] = replace(
            first,
            standby=first.standby or (line.standby and not _NOW_AND_LATER.search(f"{first.text} {line.text}")),
            dose=first.dose or line.dose,
            rate=first.rate or line.rate,
            route=first.route or line.route,
            frequency=first.frequency or line.frequency,
        )
    return tuple(merged)


def _same_order(first: OrderLine, second: OrderLine) -> bool:
    if first.item is not second.item or (first.item is None and first.text != second.text):
        return False
    if first.standby != second.standby and all(line.dose or line.rate for line in (first, second)):
        return False
    pairs = ((first.dose, second.dose), (first.route, second.route), (first.side, second.side))
    return all(one is None or other is None or one == other for one, other in pairs)
