"""Batches, whose entries stand alone, and transactions, which happen whole or not at all."""

from collections.abc import Iterator
from contextlib import contextmanager
from datetime import UTC
from email.utils import format_datetime
from http import HTTPStatus
from typing import Any
from urllib.parse import parse_qsl, unquote

from preceptor.fhir import links
from preceptor.fhir.errors import FhirError
from preceptor.fhir.rest import conditions, writes
from preceptor.fhir.rest.formats import GENERAL
from preceptor.fhir.rest.interactions import interaction, perform
from preceptor.fhir.rest.messages import Context, Request, Response, check_valid, failure, instant
from preceptor.fhir.rest.reads import check_parameters
from preceptor.fhir.store import Resource, Store

Entry = dict[str, Any]

MOST_SEARCHES = 100
_ORDER = ("DELETE", "POST", "PUT", "PATCH", "GET", "HEAD")
_HEADERS = {"ifMatch": "if-match", "ifNoneMatch": "if-none-match", "ifNoneExist": "if-none-exist"}


def process(store: Store, request: Request, bundle: Any, context: Context) -> Response:
    check_parameters(request)
    entries = _entries(bundle)
    requests = [_request(entry["request"], request) for entry in entries]
    if sum(map(_lists, requests)) > MOST_SEARCHES:
        raise FhirError(400, "too-costly", f"A bundle may hold at most {MOST_SEARCHES} searches. Split it.")
    order = sorted(range(len(entries)), key=lambda index: _ORDER.index(requests[index].method))
    work = {index: (requests[index], entries[index]) for index in order}
    done = (_batch if bundle["type"] == "batch" else _transaction)(store, work, context)
    replies = [_reply(done[index], requests[index]) for index in range(len(entries))]
    body = {"resourceType": "Bundle", "type": f"{bundle['type']}-response"}
    written = tuple(resource for index in order for resource in done[index].written)
    return Response(200, body | ({"entry": replies} if replies else {}), written=written)


def _lists(request: Request) -> bool:
    """Such an entry of fifty bytes can be answered with megabytes."""
    try:
        return interaction(request) in ("search", "history", "capabilities")
    except FhirError:
        return False


def _entries(bundle: Any) -> list[Entry]:
    is_bundle = isinstance(bundle, dict) and bundle.get("resourceType") == "Bundle"
    if not is_bundle or bundle.get("type") not in ("batch", "transaction"):
        raise FhirError(400, "invalid", "The base takes a Bundle whose type is transaction or batch.")
    entries = bundle.get("entry", [])
    envelope = bundle
    if entries and isinstance(entries, list):
        # Each resource is checked in its turn, so that a bad one fails only its own entry of a batch.
        envelope = bundle | {"entry": [_without_resource(entry) for entry in entries]}
    check_valid(envelope)
    for index, entry in enumerate(entries):
        if not {"method", "url"} <= entry.get("request", {}).keys():
            raise FhirError(400, "required", f"Bundle.entry[{index}].request needs a method and a url.")
    return list(entries)


def _without_resource(entry: Any) -> Any:
    if isinstance(entry, dict) and "request" in entry:
        return {key: value for key, value in entry.items() if key != "resource"}
    return entry


def _request(asked: dict[str, Any], outer: Request) -> Request:
    path, _, query = asked["url"].removeprefix(f"{outer.base}/").partition("?")
    headers = {header: asked[key] for key, header in _HEADERS.items() if key in asked}
    if "ifModifiedSince" in asked and 1 < (since := instant(asked["ifModifiedSince"])).year < 9999:
        headers["if-modified-since"] = format_datetime(since.astimezone(UTC), usegmt=True)
    headers["prefer"] = outer.headers.get("prefer", "")
    parameters = [pair for pair in parse_qsl(query, keep_blank_values=True) if pair[0] not in GENERAL]
    return Request(asked["method"], unquote(path), parameters, headers, base=outer.base)


def _batch(store: Store, work: dict[int, tuple[Request, Entry]], context: Context) -> dict[int, Response]:
    done = {}
    for index, (request, entry) in work.items():
        try:
            done[index] = perform(store, request, entry.get("resource"), context)
        except FhirError as error:
            done[index] = failure(error)
    return done


def _transaction(store: Store, work: dict[int, tuple[Request, Entry]], context: Context) -> dict[int, Response]:
    plans = _linked(store, work, _plans(store, work, context))
    trial, done = store.fork(), {}
    for index, planned in plans.items():
        done[index] = writes.carry_out(trial, planned, work[index][0])
    for index, (request, _) in work.items():
        if index not in plans:
            with _blaming(index):
                done[index] = perform(trial, request, None, context)
    for planned in plans.values():
        if planned.writes:
            store.put(planned.resource)
    return done


def _plans(store: Store, work: dict[int, tuple[Request, Entry]], context: Context) -> dict[int, writes.Plan]:
    """Each write sees those before it, so two conditional creates of one thing make one resource."""
    draft, plans = store.fork(), {}
    addresses: dict[str, str] = {}
    taken: set[str] = set()
    writing = []
    for index, (request, _) in work.items():
        with _blaming(index):
            if interaction(request) in ("create", "update"):
                writing.append(index)
    urls = [work[index][1].get("fullUrl", "") for index in writing]
    for position in conditions.named_first([work[index][0] for index in writing], urls):
        request, entry = work[index := writing[position]]
        with _blaming(index):
            planned = writes.plan(
                draft, conditions.addressed(request, addresses), entry.get("resource"), context
            )
            address, full_url = links.address(planned.resource), entry.get("fullUrl", "")
            if full_url:
                addresses[full_url] = address
            if planned.writes:
                if address in taken:
                    raise FhirError(400, "conflict", f"{address} is written twice in this transaction.")
                taken.add(address)
                draft.put(links.relinked(planned.resource, addresses, full_url))
            plans[index] = planned
    return plans


def _linked(
    store: Store, work: dict[int, tuple[Request, Entry]], plans: dict[int, writes.Plan]
) -> dict[int, writes.Plan]:
    """Conditional references are resolved last, so they can match what the transaction itself writes."""
    urls = {index: work[index][1].get("fullUrl", "") for index in plans}
    addresses = {urls[index]: links.address(each.resource) for index, each in plans.items() if urls[index]}
    for index, (request, _) in work.items():
        # References to this server have been made relative by now.
        if urls.get(index, "").startswith(f"{request.base}/"):
            addresses[urls[index].removeprefix(f"{request.base}/")] = addresses[urls[index]]
    versions = {links.address(each.resource): _version(store, each.resource) for each in plans.values()}
    versions |= {
        links.address(each.resource): _version(store, each.resource) + 1
        for each in plans.values()
        if each.writes
    }
    draft, arriving = store.fork(), set[str]()
    resources = {
        index: links.relinked(each.resource, addresses, urls[index], versions)
        for index, each in plans.items()
        if each.writes
    }
    for resource in resources.values():
        address = links.address(resource)
        arriving |= {address, f"{address}/_history/{draft.put(resource)['meta']['versionId']}"}
    linked = {}
    for index, planned in plans.items():
        with _blaming(index):
            if planned.writes:
                resource = links.conditions_resolved(resources[index], draft, work[index][0].base)
                # Only now can it be told whether each link leads to the right type.
                check_valid(resource)
                writes.check_links(store, resource, arriving)
            else:
                resource = draft.history(planned.resource["resourceType"], planned.resource["id"])[-1]
            linked[index] = planned._replace(resource=resource)
    return linked


def _version(store: Store, resource: Resource) -> int:
    current = store.get(resource["resourceType"], resource["id"])
    return int(current["meta"]["versionId"]) if current else 0


@contextmanager
def _blaming(index: int) -> Iterator[None]:
    try:
        yield
    except FhirError as error:
        # A 405 would speak of the POST to the base, which is allowed.
        status = 400 if error.status == 405 else error.status
        raise FhirError(status, error.code, f"Nothing was stored. Bundle.entry[{index}]: {error}") from error


def _reply(response: Response, request: Request) -> Entry:
    body, headers = response.body, response.headers
    result: Entry = {"status": f"{response.status} {HTTPStatus(response.status).phrase}"}
    if "Location" in headers:
        result["location"] = headers["Location"].removeprefix(f"{request.base}/")
    if "ETag" in headers:
        result["etag"] = headers["ETag"]
    for resource in response.written:
        result["lastModified"] = resource["meta"]["lastUpdated"]
    if body is None or (request.method == "HEAD" and response.status < 400):
        return {"response": result}
    if body["resourceType"] == "OperationOutcome" and "id" not in body:
        return {"response": result | {"outcome": body}}
    return {"resource": body, "response": result}
