"""Reading declared facts out of a result."""

from collections.abc import Iterator
from typing import Any

from preceptor.core.results import Result
from preceptor.core.tools import Fact, ToolSpec

ADDITIVE = ("allergies", "medications")
"""Facts that are lists, to which every record and every source adds."""


def at_path(value: Any, path: str) -> Any:
    for key in path.split("."):
        value = value.get(key) if isinstance(value, dict) else None
    return value


def facts_in(spec: ToolSpec, result: Result) -> dict[str, Any]:
    facts = {}
    for name, fact in spec.facts.items():
        value = at_path(result.data, fact) if isinstance(fact, str) else _gathered(name, fact, result.data)
        if value is not None:
            facts[name] = value
    return facts


def needs_every_page(spec: ToolSpec) -> bool:
    """The latest measurement is on the first page. An allergy may be on any."""
    return any(isinstance(fact, str) or not fact.units for fact in spec.facts.values())


def _gathered(name: str, fact: Fact, data: Any) -> Any:
    listed = at_path(data, fact.records)
    if not isinstance(listed, list):
        return None
    records = [
        record
        for record in listed
        if all(_has(record, *test) for test in fact.where.items())
        and not any(_has(record, *test) for test in fact.unless.items())
    ]
    if not fact.paths:
        return bool(records) or None
    found = [[value for path in fact.paths for value in _values(each, path.split("."))] for each in records]
    if name in ADDITIVE:
        return [", ".join(dict.fromkeys(map(str, values))) for values in found if values]
    values = (_converted(value, fact) if fact.units else value for each in found for value in each)
    return next((value for value in values if value is not None), None)


def _has(record: Any, path: str, wanted: tuple[str, ...]) -> bool:
    return any(str(value) in wanted for value in _values(record, path.split(".")))


def _values(value: Any, keys: list[str]) -> Iterator[Any]:
    if isinstance(value, list):
        for each in value:
            yield from _values(each, keys)
    elif keys and isinstance(value, dict):
        yield from _values(value.get(keys[0]), keys[1:])
    elif not keys and value is not None:
        yield value


def _converted(quantity: Any, fact: Fact) -> float | None:
    """None for a unit that is not declared: a number in the wrong unit is worse than no number."""
    if not (isinstance(quantity, dict) and isinstance(quantity.get("value"), int | float)):
        return None
    factors = {unit.lower(): factor for unit, factor in fact.units.items()}
    units = (str(quantity.get(key)).lower() for key in ("code", "unit"))
    return next((round(quantity["value"] * factors[unit], 3) for unit in units if unit in factors), None)
