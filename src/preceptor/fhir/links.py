"""Finding, following and rewriting the links in a valid resource."""

import re
from collections.abc import Callable, Mapping
from functools import cache
from typing import Any
from urllib.parse import parse_qsl

from preceptor.fhir import definitions
from preceptor.fhir.errors import FhirError
from preceptor.fhir.primitives import PRIMITIVES
from preceptor.fhir.search import search
from preceptor.fhir.store import Resource, Store

_LOCAL = re.compile(r"([A-Z][A-Za-z]+)/([A-Za-z0-9.-]{1,64})(?:/_history/([A-Za-z0-9.-]{1,64}))?")
_CONDITIONAL = re.compile(r"[A-Z][A-Za-z]+\?")
_RESTFUL = re.compile(r"(https?://.+/)[A-Z][A-Za-z]+/[A-Za-z0-9.-]{1,64}")
_NARRATIVE_LINK = re.compile(r"""\b((?:href|src)=["'])([^"']+)""")
_RESULT_PARAMETERS = ("_count", "_offset", "_sort", "_summary", "_total", "_include", "_revinclude")
_NAME_TYPES = ("oid", "uuid")
_is_uuid = PRIMITIVES["uuid"][0]
_ELEMENTS = cache(definitions.elements)

Change = Callable[[str], str]


def address(resource: Resource) -> str:
    return f"{resource['resourceType']}/{resource['id']}"


def references(resource: Resource) -> list[str]:
    found: list[str] = []

    def note(text: str) -> str:
        found.append(text)
        return text

    rewritten(resource, note)
    return found


def rewritten(resource: Resource, reference: Change, url: Change = str) -> Resource:
    """A copy with each reference and URL changed. A Bundle's links are its own, and stay."""

    def walk(value: Any, type: str) -> Any:
        if isinstance(value, list):
            return [walk(each, type) for each in value]
        if isinstance(value, str):
            if type == "xhtml":
                return _NARRATIVE_LINK.sub(lambda found: found[1] + url(found[2]), value)
            return url(value) if type in ("uri", "url") else value
        if not isinstance(value, dict) or value.get("resourceType") == "Bundle":
            return value
        elements = _ELEMENTS(value["resourceType"] if type == "Resource" else type)
        copy = {
            key: walk(child, elements[key].type if key in elements else "Element")
            for key, child in value.items()
        }
        for key in value:
            if (
                key in elements
                and elements[key].type in _NAME_TYPES
                and (moved := url(value[key])) != value[key]
            ):
                copy = _renamed(copy, key, elements[key], moved)
        if type == "Reference" and "reference" in copy:
            copy["reference"] = reference(copy["reference"])
        return copy

    result: Resource = walk(resource, "Resource")
    return result


def _renamed(parent: dict[str, Any], key: str, element: definitions.Element, moved: str) -> dict[str, Any]:
    """An oid or uuid cannot hold `Type/id`. Each is one type of a choice, which also offers a uri."""
    if element.type == "uuid" and _is_uuid(urn := f"urn:uuid:{moved.partition('/')[2]}"):
        return parent | {key: urn}
    uri = element.name.replace("[x]", "Uri")
    names = {key: uri, f"_{key}": f"_{uri}"}
    return {names.get(name, name): child for name, child in parent.items()} | {uri: moved}


def relinked(
    resource: Resource,
    addresses: Mapping[str, str],
    full_url: str = "",
    versions: Mapping[str, int] | None = None,
) -> Resource:
    """A Bundle's entry, pointing to `addresses` where it pointed to the fullUrl of another entry.

    `versions` gives the version that each address will have, whichever its sender guessed.
    """
    root = found[1] if (found := _RESTFUL.fullmatch(full_url)) else ""

    def reference(text: str) -> str:
        target, history, version = text.partition("/_history/")
        moved = addresses.get(target) or addresses.get(root + target)
        if moved is None:
            return text
        if history and versions:
            is_ours = moved == target and version in map(str, range(1, versions[moved]))
            version = version if is_ours else str(versions[moved])
        return moved + history + version

    def url(text: str) -> str:
        target, mark, fragment = text.partition("#")
        # A resource's own canonical URL is often its fullUrl too, and names it wherever it lives.
        return text if target == full_url else addresses.get(target, target) + mark + fragment

    return rewritten(resource, reference, url)


def is_conditional(reference: str) -> bool:
    return _CONDITIONAL.match(reference) is not None


def leads_nowhere(store: Store, reference: str) -> bool:
    """A reference to another server cannot be checked, and passes."""
    if found := _LOCAL.fullmatch(reference):
        versions = [each["meta"]["versionId"] for each in store.history(found[1], found[2])]
        return found[3] not in versions if found[3] else not versions
    return reference.startswith(("urn:uuid:", "urn:oid:")) or is_conditional(reference)


def only_match(store: Store, type: str, query: str, base: str = "") -> Resource | None:
    """What a conditional create, update or reference selects."""
    parameters = parse_qsl(query, keep_blank_values=True)
    if not parameters or not all(value for _, value in parameters):
        raise FhirError(400, "invalid", f"The condition '{query}' needs a value for each search parameter.")
    if any(name.partition(":")[0] in _RESULT_PARAMETERS for name, _ in parameters):
        raise FhirError(400, "invalid", f"The condition '{query}' may only select, not page, sort or include.")
    page = search(store, type, parameters, base=base)
    if page.total > 1:
        raise FhirError(412, "multiple-matches", f"{page.total} resources match {type}?{query}, not one.")
    return page.matches[0] if page.matches else None


def conditions_resolved(resource: Resource, store: Store, base: str = "") -> Resource:
    """Each reference that is a search becomes the address of its one match. One with no match stays."""

    def reference(text: str) -> str:
        type, _, query = text.partition("?")
        match = only_match(store, type, query, base) if is_conditional(text) else None
        return text if match is None else address(match)

    return rewritten(resource, reference)
