"""Whether a Reference points to a type that its element allows."""

import re
from collections.abc import Sequence
from typing import Any

from preceptor.fhir import definitions
from preceptor.fhir.problems import Problem, Scope, fault, shown

_RELATIVE = re.compile(r"([A-Za-z]+)(?:/[A-Za-z0-9.-]{1,64}(?:/_history/[A-Za-z0-9.-]{1,64})?|\?.+)")
_ABSOLUTE = re.compile(r"https?://\S+?/([A-Z][A-Za-z]+)/[A-Za-z0-9.-]{1,64}(?:/_history/[A-Za-z0-9.-]{1,64})?")
_URI = re.compile(r"[A-Za-z][A-Za-z0-9+.-]*:\S+")


def check_target(value: dict[str, Any], allowed: tuple[str, ...], scope: Scope) -> Sequence[Problem]:
    """Checks the type that a well-formed Reference points to, wherever that can be told."""
    text = value.get("reference")
    stated = value["type"].rpartition("/")[2] if "type" in value else ""
    kind: str | None = None
    if text is None:
        pass
    elif match := _RELATIVE.fullmatch(text):
        kind = match[1]
    elif text.startswith("#"):
        if text not in scope.contained:
            return fault(f"{shown(text)} names no contained resource (ref-1)", ".reference")
        kind = scope.contained[text]
    elif text in scope.entries:
        kind = scope.entries[text]
    elif (match := _ABSOLUTE.fullmatch(text)) and match[1] in definitions.resource_types():
        kind = match[1]
    elif not _URI.fullmatch(text):
        return fault(f"must be Type/id, #id or an absolute URI, not {shown(text)}", ".reference")
    if kind and stated and kind != stated:
        return fault(f"is {shown(stated)}, but the reference is to a {kind}", ".type")
    kind = kind or stated
    if kind and kind not in (allowed or definitions.resource_types()):
        return fault(f"must refer to {' or '.join(allowed) or 'an R4 resource type'}, not {shown(kind)}")
    return ()
