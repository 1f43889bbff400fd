"""Read, vread, history and search."""

from collections.abc import Sequence
from datetime import UTC, datetime
from email.utils import parsedate_to_datetime
from typing import Any
from urllib.parse import urlencode

from preceptor.fhir.errors import FhirError
from preceptor.fhir.links import address
from preceptor.fhir.primitives import PRIMITIVES
from preceptor.fhir.rest.leeway import cutter, is_about_parts, without_unknown
from preceptor.fhir.rest.messages import (
    Request,
    Response,
    etag,
    instant,
    last_updated,
    names_version,
    version_headers,
)
from preceptor.fhir.search import search
from preceptor.fhir.store import Resource, Store

PAGE = 50
LARGEST_PAGE = 1000
LONGEST_SEARCH = 65_536
_UNDATED = datetime.min.replace(tzinfo=UTC)


def check_parameters(request: Request, known: Sequence[str] = ()) -> None:
    for name, _ in request.query:
        if name not in known:
            takes = f"It takes {', '.join(known)}." if known else "It takes none."
            raise FhirError(400, "not-supported", f"This interaction has no parameter '{name}'. {takes}")


def read(store: Store, request: Request) -> Response:
    check_parameters(request)
    type, id, *history = request.parts
    versions = _versions(store, type, id)
    if history:
        versions = [each for each in versions if each["meta"]["versionId"] == history[1]]
        if not versions:
            raise FhirError(404, "not-found", f"{type}/{id} has no version '{history[1]}'.")
    resource = versions[-1]
    if _unchanged(resource, request):
        return Response(304, None, version_headers(resource))
    return Response(200, resource, version_headers(resource))


def history(store: Store, request: Request) -> Response:
    check_parameters(request, ("_count", "_since", "_offset"))
    type, *id, _ = request.parts
    if id:
        versions = _versions(store, type, id[0])[::-1]
    else:
        versions = [version for each in store.all(type) for version in store.history(type, each["id"])][::-1]
        versions.sort(key=lambda each: last_updated(each) or _UNDATED, reverse=True)
    given = dict(request.query)
    if "_since" in given:
        is_instant, expected = PRIMITIVES["instant"]
        if not is_instant(since := given["_since"].replace(" ", "+")):
            raise FhirError(400, "invalid", f"_since must be {expected}.")
        versions = [each for each in versions if (last_updated(each) or _UNDATED) >= instant(since)]
    count, offset = min(_number(given, "_count", PAGE), LARGEST_PAGE), _number(given, "_offset", 0)
    entries = [_past_entry(each, request.base) for each in versions[offset : offset + count]]
    return _page("history", request, request.path.strip("/"), entries, len(versions), offset, count)


def check_length(characters: int) -> None:
    if characters > LONGEST_SEARCH:
        raise FhirError(400, "too-costly", f"A search may have at most {LONGEST_SEARCH:,} characters.")


def find(store: Store, request: Request, leeway: bool = False) -> Response:
    type = request.parts[0]
    check_length(sum(len(name) + len(value) + 1 for name, value in request.query))
    request, warnings = without_unknown(request) if leeway else (request, [])
    cut = cutter(request) if leeway else None
    # fhirpy asks for the total in this way, and the total is always given.
    parameters = [
        pair
        for pair in request.query
        if pair != ("_totalMethod", "count") and not (cut and is_about_parts(*pair))
    ]
    page = search(store, type, parameters, base=request.base, default_count=PAGE, max_count=LARGEST_PAGE)
    matches = list(map(cut, page.matches)) if cut else page.matches
    entries = [
        {"fullUrl": f"{request.base}/{address(each)}", "resource": each, "search": {"mode": mode}}
        for mode, resources in (("match", matches), ("include", page.included))
        for each in resources
    ]
    return _page("searchset", request, type, entries + warnings, page.total, page.offset, page.count or 0)


def _versions(store: Store, type: str, id: str) -> list[Resource]:
    if versions := store.history(type, id):
        return versions
    raise FhirError(404, "not-found", f"There is no {type}/{id}.")


def _unchanged(resource: Resource, request: Request) -> bool:
    if "if-none-match" in request.headers:
        return names_version(request.headers["if-none-match"], resource["meta"]["versionId"])
    try:
        since = parsedate_to_datetime(request.headers.get("if-modified-since", ""))
    except (ValueError, OverflowError):  # HTTP has a date that cannot be read ignored.
        return False
    updated = last_updated(resource)
    return updated is not None and updated.replace(microsecond=0) <= since.replace(tzinfo=since.tzinfo or UTC)


def _number(given: dict[str, str], name: str, default: int) -> int:
    text = given.get(name, str(default))
    if not (text.isascii() and text.isdigit() and len(text) < 10):
        raise FhirError(400, "invalid", f"{name} must be a whole number of 0 or more, not '{text}'.")
    return int(text)


def _past_entry(resource: Resource, base: str) -> dict[str, Any]:
    first, meta = resource["meta"]["versionId"] == "1", resource["meta"]
    request = {"method": "PUT", "url": address(resource)}
    return {
        "fullUrl": f"{base}/{address(resource)}",
        "resource": resource,
        "request": {"method": "POST", "url": resource["resourceType"]} if first else request,
        "response": {"status": "201 Created" if first else "200 OK", "etag": etag(resource)}
        | ({"lastModified": meta["lastUpdated"]} if "lastUpdated" in meta else {}),
    }


def _page(
    type: str, request: Request, path: str, entries: list[dict[str, Any]], total: int, offset: int, count: int
) -> Response:
    offsets = {"self": offset}
    if count and total:
        offsets["first"] = 0
        if offset:
            offsets["previous"] = max(offset - count, 0)
        if offset + count < total:
            offsets["next"] = offset + count
        offsets["last"] = (total - 1) // count * count
    # The links must show the parameters as they were used, and a count may have been lowered.
    kept = [
        (name, str(count) if name == "_count" else value) for name, value in request.query if name != "_offset"
    ]

    def url(start: int) -> str:
        query = urlencode([*kept, ("_offset", str(start))] if start else kept)
        return f"{request.base}/{path}{'?' if query else ''}{query}"

    links = [{"relation": relation, "url": url(start)} for relation, start in offsets.items()]
    bundle = {"resourceType": "Bundle", "type": type, "total": total, "link": links}
    return Response(200, bundle | ({"entry": entries} if entries else {}))
