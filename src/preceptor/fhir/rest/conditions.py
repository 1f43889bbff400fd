"""In a transaction, a write's condition may name another entry, as in `patient=urn:uuid:...`."""

from collections.abc import Iterator, Mapping
from dataclasses import replace
from graphlib import CycleError, TopologicalSorter
from heapq import heappop, heappush
from urllib.parse import parse_qsl, unquote

from preceptor.fhir.errors import FhirError
from preceptor.fhir.rest.messages import Request
from preceptor.fhir.search import supported


def addressed(request: Request, addresses: Mapping[str, str]) -> Request:
    """With the address of each entry in place of its fullUrl."""

    def moved(name: str, value: str) -> str | None:
        return addresses.get(value) if _takes_link(request, name) else None

    headers = dict(request.headers)
    if "if-none-exist" in headers:
        pairs = (pair.partition("=") for pair in headers["if-none-exist"].split("&"))
        named = (name + mark + (moved(name, unquote(value)) or value) for name, mark, value in pairs)
        headers["if-none-exist"] = "&".join(named)
    query = [(name, moved(name, value) or value) for name, value in request.query]
    return replace(request, query=query, headers=headers)


def named_first(requests: list[Request], full_urls: list[str]) -> Iterator[int]:
    """Their positions in order, except that each waits for the entries that it names."""
    positions = {url: position for position, url in enumerate(full_urls) if url}
    sorter = TopologicalSorter[int]()
    for position, request in enumerate(requests):
        pairs = (*request.query, *parse_qsl(request.headers.get("if-none-exist", "")))
        named = {positions[value] for name, value in pairs if value in positions and _takes_link(request, name)}
        sorter.add(position, *named - {position})
    try:
        sorter.prepare()
    except CycleError as error:
        circle = ", ".join(full_urls[position] for position in error.args[1][1:])
        raise FhirError(
            400, "invalid", f"Nothing was stored. The conditions of {circle} name each other."
        ) from None
    ready: list[int] = []
    while sorter.is_active():
        for position in sorter.get_ready():
            heappush(ready, position)
        yield (position := heappop(ready))
        sorter.done(position)


def _takes_link(request: Request, key: str) -> bool:
    """An identifier may be a URN too, but is stored as it was sent."""
    parameter = supported(request.parts[0]).get(unquote(key).rpartition("?")[2].partition(":")[0])
    return parameter is not None and parameter.type in ("reference", "uri")
