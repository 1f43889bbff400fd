"""Reference values: where they point, and tests of that."""

import re
from functools import lru_cache
from typing import Any, NamedTuple

from preceptor.fhir.definitions import resource_types
from preceptor.fhir.search.escapes import unescape
from preceptor.fhir.search.parameters import Accessor, invalid
from preceptor.fhir.search.texts import Test, token_test

_LITERAL = re.compile(r"(?:(\w+://.+)/)?([A-Z][A-Za-z]+)/([^/?]+)(?:/_history/([^/]+))?")
CONTAINED = "#"
"""How a reference to a contained resource starts."""
_IDENTIFIER = Accessor((), "Identifier")


class Link(NamedTuple):
    server: str  # empty for this one
    type: str
    id: str  # all of the address, if it names no type
    version: str


def parse_link(text: str, base: str) -> Link:
    address, _, version = text.partition("|")
    if (parts := _LITERAL.fullmatch(address)) and parts[2] in resource_types():
        server = parts[1] or ""
        return Link("" if server == base else server, parts[2], parts[3], parts[4] or version)
    return Link("", "", address, version)


# A chart repeats the same few references.
_stored_link = lru_cache(maxsize=4096)(parse_link)


def links(accessor: Accessor, value: Any, base: str = "") -> list[Link]:
    if not (text := value if isinstance(value, str) else value.get("reference")):
        return []
    link = _stored_link(text, base)
    return [link] if accessor.target in ("", link.type) else []


def contained_id(value: Any) -> str:
    """Empty unless it points to a contained resource."""
    text: str = value if isinstance(value, str) else value.get("reference", "")
    return text[1:] if text.startswith(CONTAINED) else ""


def points_to_target(accessor: Accessor, value: Any) -> bool:
    """False for a reference that is known to be of another type than the parameter reads."""
    if not accessor.target:
        return True
    type = parse_link(value.get("reference", ""), "").type or value.get("type", "").rpartition("/")[2]
    return type in ("", accessor.target)


def asked_link(text: str, type: str, base: str) -> Link:
    link = parse_link(unescape(text), base)
    if not link.type and "/" in link.id and ":" not in link.id:
        raise invalid(f"{text!r} is not a reference: write an id, Type/id or an absolute URL.")
    if type and link.type not in ("", type):
        raise invalid(f"{text!r} is not a reference to a {type}.")
    return link._replace(type=link.type or type)


def link_test(asked: Link, base: str) -> Test:
    def test(accessor: Accessor, value: Any) -> bool:
        for server, type, id_, version in links(accessor, value, base):
            if id_ == asked.id and server == asked.server:
                return asked.type in ("", type) and asked.version in ("", version)
        return False

    return test


def identifier_test(text: str) -> Test:
    """Tests the identifier in the reference itself, and not those of its target."""
    test = token_test(text, "")
    return lambda accessor, value: (
        isinstance(value, dict)
        and "identifier" in value
        and points_to_target(accessor, value)
        and test(_IDENTIFIER, value["identifier"])
    )
