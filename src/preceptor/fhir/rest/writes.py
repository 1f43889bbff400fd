"""Create and update, in two steps: decide which resource is meant, then check its links and store it."""

import re
from collections.abc import Collection
from typing import Any, NamedTuple
from urllib.parse import urlencode

from preceptor.fhir import links
from preceptor.fhir.errors import FhirError
from preceptor.fhir.rest.messages import (
    Context,
    Request,
    Response,
    check_valid,
    names_version,
    outcome,
    version_headers,
)
from preceptor.fhir.rest.reads import check_parameters
from preceptor.fhir.store import Resource, Store

_PREFERENCE = re.compile(r'\breturn\s*=\s*"?(\w+)', re.IGNORECASE)


class Plan(NamedTuple):
    resource: Resource
    writes: bool = True
    """False where a conditional create found `resource` already there."""


def write(store: Store, request: Request, body: Any, context: Context) -> Response:
    planned = plan(store, request, body, context)
    if planned.writes:
        check_links(store, planned.resource, {links.address(planned.resource)})
    return carry_out(store, planned, request)


def plan(store: Store, request: Request, body: Any, context: Context) -> Plan:
    type = request.parts[0]
    if not isinstance(body, dict) or body.get("resourceType") != type:
        raise FhirError(400, "invalid", f"The body must be a JSON object whose resourceType is '{type}'.")
    if request.method == "POST":  # A create ignores the id that it is sent.
        body = {key: value for key, value in body.items() if key != "id"}
    check_valid(body)
    if request.method == "PUT":
        id = _id_to_update(store, request, body, context)
    elif existing := _existing(store, request):
        return Plan(existing, writes=False)
    else:
        id = _unused_id(store, type, context)
    meta = {**body.get("meta", {}), "lastUpdated": context.now}
    resource = {"resourceType": type, "id": id, "meta": meta} | body | {"meta": meta}
    return Plan(links.rewritten(resource, lambda text: text.removeprefix(f"{request.base}/")))


def check_links(store: Store, resource: Resource, arriving: Collection[str]) -> None:
    """An update answers only for the references that it adds, since loaded data may have broken ones."""
    earlier = store.get(resource["resourceType"], resource["id"])
    inherited = set(links.references(earlier)) if earlier else set()
    for text in links.references(resource):
        if text not in inherited and text not in arriving and links.leads_nowhere(store, text):
            local = not (text.startswith("urn:") or links.is_conditional(text))
            hint = "" if local else " Such a reference must match one resource, within a transaction."
            raise FhirError(422, "not-found", f"The reference '{text}' leads to nothing on this server.{hint}")


def carry_out(store: Store, planned: Plan, request: Request) -> Response:
    resource = store.put(planned.resource) if planned.writes else planned.resource
    version = resource["meta"]["versionId"]
    created = planned.writes and version == "1"
    location = f"{request.base}/{links.address(resource)}/_history/{version}"
    headers = version_headers(resource) | {"Location": location}
    done = "Created" if created else "Updated" if planned.writes else "Found, and left unchanged:"
    bodies = {
        "minimal": None,
        "operationoutcome": outcome("information", "informational", f"{done} {links.address(resource)}."),
    }
    body = bodies.get(preference(request), resource)
    return Response(201 if created else 200, body, headers, (resource,) if planned.writes else ())


def preference(request: Request) -> str:
    found = _PREFERENCE.search(request.headers.get("prefer", ""))
    return found[1].lower() if found else ""


def _existing(store: Store, request: Request) -> Resource | None:
    type, condition = request.parts[0], request.headers.get("if-none-exist")
    if condition is None:
        # fhirpy puts the condition in the URL.
        return links.only_match(store, type, urlencode(request.query), request.base) if request.query else None
    check_parameters(request)
    # The specification has the bare query here, but clients also send its whole URL.
    query = condition.removeprefix(f"{request.base}/").removeprefix(f"{type}?").removeprefix("?")
    return links.only_match(store, type, query, request.base)


def _id_to_update(store: Store, request: Request, body: Resource, context: Context) -> str:
    type, *named = request.parts
    id: str | None = body.get("id")
    if named:
        check_parameters(request)
        if id != named[0]:
            raise FhirError(400, "invalid", f"The body's id must be '{named[0]}', as in the URL.")
        current = store.get(type, named[0])
    elif current := links.only_match(store, type, urlencode(request.query), request.base):
        if id not in (None, current["id"]):
            raise FhirError(400, "invalid", f"The condition matches {links.address(current)}, not id '{id}'.")
        id = current["id"]
    elif id and store.get(type, id):
        raise FhirError(409, "conflict", f"{type}/{id} exists, and the condition does not match it.")
    expected = request.headers.get("if-match")
    if expected is not None and not (current and names_version(expected, current["meta"]["versionId"])):
        state = f"is at version {current['meta']['versionId']}. Read it again" if current else "does not exist"
        raise FhirError(412, "conflict", f"If-Match is {expected}, but the {type} {state}.")
    if current and request.headers.get("if-none-match") == "*":
        raise FhirError(412, "duplicate", f"If-None-Match is *, but {links.address(current)} exists.")
    return id or _unused_id(store, type, context)


def _unused_id(store: Store, type: str, context: Context) -> str:
    """A client may have taken the next id, by an update that created it."""
    id = first = context.new_id(type)
    tries = 1
    while store.get(type, id):
        tries += 1
        id = f"{first}-{tries}"
    return id
