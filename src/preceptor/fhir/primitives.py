"""The JSON forms of FHIR's primitive types."""

import math
import re
from collections.abc import Callable
from dataclasses import dataclass
from datetime import date, datetime
from functools import lru_cache
from typing import Any

_TIME = r"(?:[01]\d|2[0-3]):[0-5]\d:(?:[0-5]\d|60)(?:\.\d+)?"
_ZONE = r"(?:Z|[+-](?:(?:0\d|1[0-3]):[0-5]\d|14:00))"
_MAX_INTEGER = 2**31 - 1

Test = Callable[[Any], object]


@dataclass(frozen=True, slots=True)
class _Text:
    """A test that only a string can pass."""

    holds: Callable[[str], object]

    def __call__(self, value: Any) -> object:
        return isinstance(value, str) and self.holds(value)


def _text(pattern: str) -> Test:
    return _Text(re.compile(pattern, re.ASCII).fullmatch)


def _calendar(pattern: str) -> Test:
    has_form = re.compile(pattern, re.ASCII).fullmatch
    return _Text(lambda value: has_form(value) and _is_real(value[:10]))


@lru_cache(maxsize=1024)
def _is_real(day: str) -> bool:
    try:
        date.fromisoformat((day + "-01-01")[:10])
    except ValueError:
        return False
    return True


def _integer(lowest: int) -> Test:
    return lambda value: type(value) is int and lowest <= value <= _MAX_INTEGER


def _is_decimal(value: Any) -> bool:
    return type(value) is int or (isinstance(value, float) and math.isfinite(value))


_is_string: Test = _Text(bool)
_has_base64_alphabet = _text(r"[A-Za-z0-9+/]+={0,2}")


def _is_base64(value: Any) -> object:
    return (
        isinstance(value, str) and len(bare := "".join(value.split())) % 4 == 0 and _has_base64_alphabet(bare)
    )


def _is_xhtml(value: Any) -> bool:
    return (
        isinstance(value, str) and value.lstrip().startswith("<div") and "http://www.w3.org/1999/xhtml" in value
    )


# Each type's test, and how a message describes a value that passes it.
PRIMITIVES: dict[str, tuple[Test, str]] = {
    **dict.fromkeys(("string", "markdown"), (_is_string, "a string that is not empty")),
    **dict.fromkeys(("uri", "url", "canonical"), (_text(r"\S+"), "a URI with no spaces")),
    "boolean": (lambda value: isinstance(value, bool), "true or false"),
    "integer": (_integer(-_MAX_INTEGER - 1), "a 32-bit integer"),
    "unsignedInt": (_integer(0), "a 32-bit integer of 0 or more"),
    "positiveInt": (_integer(1), "a 32-bit integer of 1 or more"),
    "decimal": (_is_decimal, "a JSON number"),
    "code": (_text(r"\S+(?:\s\S+)*"), "a code with no leading, trailing or double spaces"),
    "id": (_text(r"[A-Za-z0-9.-]{1,64}"), "an id of 1 to 64 letters, digits, '-' or '.'"),
    "oid": (_text(r"urn:oid:[0-2](?:\.(?:0|[1-9]\d*))+"), "an OID such as urn:oid:1.2.3"),
    "uuid": (
        _text(r"urn:uuid:[0-9a-f]{8}(?:-[0-9a-f]{4}){3}-[0-9a-f]{12}"),
        "'urn:uuid:' and a lower-case UUID",
    ),
    "base64Binary": (_is_base64, "base64 text"),
    "xhtml": (_is_xhtml, "a <div> in the XHTML namespace"),
    "time": (_text(_TIME), "a time such as 08:30:00"),
    "date": (_calendar(r"\d{4}(?:-\d\d){0,2}"), "a real date such as 2024-02-29"),
    "dateTime": (
        _calendar(rf"\d{{4}}(?:-\d\d(?:-\d\d(?:T{_TIME}{_ZONE})?)?)?"),
        "a real date, or a date and time with seconds and a zone, such as 2024-02-29T08:30:00Z",
    ),
    "instant": (
        _calendar(rf"\d{{4}}-\d\d-\d\dT{_TIME}{_ZONE}"),
        "a real date and time with seconds and a zone, such as 2024-02-29T08:30:00Z",
    ),
}
TEXT_TESTS = {name: test.holds for name, (test, _) in PRIMITIVES.items() if isinstance(test, _Text)}
"""For a value that is known to be a string."""


def is_after(first: str, second: str) -> bool:
    """Whether one valid dateTime is certainly later than another. Dates compare at their shared precision."""
    if "T" in first and "T" in second:
        return _moment(first) > _moment(second)
    shared = min(len(first), len(second))
    return first[:shared] > second[:shared]


def _moment(value: str) -> datetime:
    # Python has no leap seconds.
    return datetime.fromisoformat(value.replace(":60", ":59"))
