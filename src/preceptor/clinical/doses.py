"""Doses and rates: read from text, written back, and converted between units."""

import re
from collections.abc import Iterator
from dataclasses import dataclass, replace
from decimal import Decimal
from functools import lru_cache
from typing import Literal

Period = Literal["min", "h", "day"]

# unit -> (dimension, size in that dimension's base unit, spellings)
_UNITS: dict[str, tuple[str, float, str]] = {
    "ng": ("mass", 1e-6, "ng|nanograms?"),
    "mcg": ("mass", 1e-3, "mcgs?|[uµμ]g|micrograms?|mics?"),
    "mg": ("mass", 1, "mgs?(?: ?pe)?|milligrams?"),
    "g": ("mass", 1e3, "g|gms?|grams?"),
    "mL": ("volume", 1, "mls?|ccs?|millilit(?:er|re)s?"),
    "L": ("volume", 1e3, "l|lit(?:er|re)s?"),
    "units": ("units", 1, "u|units?|iu|international units?"),
    "milliunits": ("units", 1e-3, "milli-?units?"),
    "mEq": ("charge", 1, "meq|milliequivalents?"),
    "mmol": ("moles", 1, "mmol|millimoles?"),
    "J": ("energy", 1, "j|joules?"),
    "vials": ("vials", 1, "vials?"),
    "amps": ("amps", 1, "amps?|ampo?ules?"),
    "puffs": ("puffs", 1, "puffs?|sprays?"),
    "tablets": ("tablets", 1, "tabs?|tablets?|caps?|capsules?"),
}
_MINUTES: dict[Period, int] = {"min": 1, "h": 60, "day": 1440}
_WORDS = {"half": 0.5, "one": 1, "two": 2, "three": 3, "four": 4, "five": 5, "six": 6, "ten": 10}
_SCALES = {"k": 1e3, "thousand": 1e3, "million": 1e6}

_NUMBER = r"(?:\d{1,3}(?:,\d{3}){1,3}|\d{1,12})(?:\.\d{1,12})?|\.\d{1,12}"
_PER = r"(?: ?/ ?| per )"
_UNIT = "|".join(f"(?P<{unit}>{spellings})" for unit, (_, _, spellings) in _UNITS.items())
_QUANTITY = re.compile(
    rf"(?:(?<![\w.:])|(?<=\dx))(?<!\d,)(?P<value>{_NUMBER}|{'|'.join(_WORDS)})(?: ?(?:-|–|to) ?(?:{_NUMBER}))?"
    rf" ?(?P<scale>k(?= |u)|thousand|million)?[ -]?(?:{_UNIT}|(?P<lpm>lpm))"
    rf"(?![a-z])(?P<kg>{_PER}(?:kg|kilo(?:gram)?))?"
    rf"(?:(?:{_PER}| an? )(?:(?P<min>min(?:ute)?)|(?P<h>h(?:ou)?r?)|(?P<day>d(?:ay)?|24 ?h(?:ou)?r?s?))\b)?"
)
# What marks a number as a limit, a step, a diluent or a measurement, and so not the dose.
_NOT_AFTER = re.compile(
    r"(?:\b(?:max(?:imum)?|exceed|capped|cap|limit|up to|more than|by|in|into|target|goal|below|above|under)"
    r"(?: (?:single|total|daily|dose|rate|of|at|is))*|[<>≤≥]=?|\d ?[a-z]+ ?/)[ :.]*$"
)
_NOT_BEFORE = re.compile(
    r"(?: ?/ ?| per )[\d.,]* ?(?:[mdµu]?l|cc|m2)\b| (?:max(?:imum)?(?! ?:? ?(?:\d|of|dose|rate))|increments?)\b"
    r"| (?:bag|needle|syringe|angiocath|catheter|piv)\b"
)
_COUNT = r"([2-9]|two|three|four|six)"
_COUNT_BEFORE = re.compile(rf"(?<![\w.]){_COUNT} ?(?:[x×]|(?:chewable )?tab(?:let)?s (?:of|[x×])) ?$")
_COUNT_AFTER = re.compile(
    rf"(?:(?:(?<=l)|(?<=er)) (?:iv )?bolus| (?:chewable|tab(?:let)?s?))* ?[x×] ?{_COUNT}"
    r"(?![\d./-]| ?(?:d|days?|doses?|w(?:ee)?ks?|months?|h|hrs?|hours?|min\w*|kg|times)\b)"
)
# Doses that are spread over time are not added up.
_SPACED = re.compile(r"\b(?:q ?\d|every|prn|needed|repeat|apart|daily|[btq]id|if)")
_FORMER = re.compile(r"\bfrom [\d.,]+ ?[a-z][^,;]{0,20}? to (?=[\d.])")  # "reduce from 600 mg to 100 mg"
_COMBINED = re.compile(
    r"(?<![\d.])([2-9]|\d{2,4}|\d\.\d)/[\d.]+ ?mg"
)  # "875/125 mg" is dosed by its first drug
_DILUTED = re.compile(r" in [\d.,]+ ?(?:ml|cc|l)\b")
_GAUGE = re.compile(r"(?:14|16|18|20|22|24) ?g (?:right|left|peripheral|[rl] |ac\b)")


@dataclass(frozen=True, slots=True)
class Quantity:
    value: float
    unit: str
    per_kg: bool = False
    per: Period | None = None

    @property
    def full_unit(self) -> str:
        return f"{self.unit}{'/kg' if self.per_kg else ''}{f'/{self.per}' if self.per else ''}"

    def __str__(self) -> str:
        return f"{_written(self.value)} {self.full_unit}"


@lru_cache(maxsize=1024)
def _written(number: float) -> str:
    return format(Decimal(f"{number:.10g}"), ",f" if number >= 1000 else "f")


@lru_cache(maxsize=4096)
def parse_quantity(text: str) -> Quantity | None:
    """The first dose or rate in the text. Of a range, the lower end: that is where treatment starts."""
    found = find_quantities(text)
    return found[0] if found else None


@lru_cache(maxsize=4096)
def find_quantities(text: str) -> tuple[Quantity, ...]:
    """Every dose and rate in the text, leaving out concentrations, diluents, limits and lab values."""
    return tuple(quantity for quantity, diluted in scan(text) if not diluted)


def scan(text: str) -> Iterator[tuple[Quantity, bool]]:
    """Each quantity, and whether it is the drug in a bag ("4 mg in 250 mL"), which may be the dose."""
    text = _FORMER.sub("to ", " ".join(text.lower().split()))
    text = _COMBINED.sub(r"\1 mg", text)
    for match in _QUANTITY.finditer(text):
        start, end = match.span()
        if _NOT_AFTER.search(text, max(0, start - 40), start) or _NOT_BEFORE.match(text, end):
            continue
        if not _GAUGE.match(text, start):
            quantity = _counted(_quantity(match), text, start, end)
            yield quantity, not (quantity.per_kg or quantity.per) and bool(_DILUTED.match(text, end))


def _quantity(match: re.Match[str]) -> Quantity:
    number = match["value"]
    value = (_WORDS.get(number) or float(number.replace(",", ""))) * _SCALES.get(match["scale"], 1)
    if match["lpm"]:
        return Quantity(value, "L", per="min")
    unit = next(unit for unit in _UNITS if match[unit])
    return Quantity(value, unit, bool(match["kg"]), next((per for per in _MINUTES if match[per]), None))


def _counted(quantity: Quantity, text: str, start: int, end: int) -> Quantity:
    """Multiplies in a count of tablets, vials or bags: "4 x 81 mg", "1 L x2"."""
    count = _COUNT_BEFORE.search(text, max(0, start - 30), start)
    if not count and not _SPACED.search(text):
        count = _COUNT_AFTER.match(text, end)
    if not count or quantity.per or quantity.per_kg or quantity.unit == "J":
        return quantity
    return replace(quantity, value=round(quantity.value * (_WORDS.get(count[1]) or int(count[1])), 9))


def dimension(quantity: Quantity) -> str:
    """What the unit measures: mass, volume, units, charge and so on."""
    return _UNITS[quantity.unit][0]


def convert(quantity: Quantity, like: Quantity, weight_kg: float | None = None) -> float | None:
    """The value of `quantity` in the units of `like`; None if they differ in kind or need a weight."""
    if dimension(quantity) != dimension(like) or (quantity.per is None) != (like.per is None):
        return None
    value = quantity.value * _UNITS[quantity.unit][1] / _UNITS[like.unit][1]
    if quantity.per and like.per:
        value *= _MINUTES[like.per] / _MINUTES[quantity.per]
    if quantity.per_kg != like.per_kg:
        if not weight_kg:
            return None
        value = value * weight_kg if quantity.per_kg else value / weight_kg
    # Rounding keeps 0.3 mg equal to 300 mcg at the edge of a range.
    return float(f"{value:.12g}")
