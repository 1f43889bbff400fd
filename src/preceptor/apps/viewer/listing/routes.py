"""The page that lists a run's episodes, and the pulse by which it follows a run that is still going."""

from functools import lru_cache, partial

from msgspec import Struct
from starlette.requests import Request
from starlette.responses import PlainTextResponse, Response
from starlette.routing import Route

from preceptor.apps.viewer.listing.query import SAFETY, Query, by_verdict
from preceptor.apps.viewer.rendering import render, run_of
from preceptor.core.hashing import digest
from preceptor.runs.browsing.phrases import Hit, PhraseSearch
from preceptor.runs.browsing.searching import Catalogue, Entry, fingerprint, unfinished_ids
from preceptor.runs.storage.store import Run

PAGE_SIZE = 50
SEARCH_SECONDS = 0.2
"""How long one request reads traces. The page then asks again."""


class Listing(Struct, frozen=True):
    rows: list[Entry]
    hits: dict[str, Hit]
    counts: dict[str, int]
    """By verdict, and under "" all together."""
    page: int
    pages: int
    first: int
    """The number of the page's first row."""
    upto: int
    newer: int
    """Episodes that arrived after `upto`."""
    to_search: int
    searched: int


class Lister:
    def __init__(self, run: Run) -> None:
        self.catalogue = Catalogue(run)
        self._search_for = lru_cache(maxsize=16)(partial(PhraseSearch, run))

    def listing(self, entries: list[Entry], query: Query, keep: str = "") -> Listing:
        """`keep` is an episode whose page is wanted, wherever it now falls."""
        upto = self.catalogue.arrived if query.upto is None else query.upto
        held = [entry for entry in entries if entry.arrival <= upto]
        matching = query.order(query.narrow(held))
        hits: dict[str, Hit] = {}
        to_search = searched = len(matching)
        if query.q:
            hits, searched = self._search(matching, query)
            matching = [entry for entry in matching if entry.id in hits]
        groups = by_verdict(matching)
        counts, matching = {name: len(group) for name, group in groups.items()}, groups[query.verdict]
        pages = max(1, -(-len(matching) // PAGE_SIZE))
        kept = next((1 + at // PAGE_SIZE for at, entry in enumerate(matching) if entry.id == keep), None)
        page = kept or min(query.page or 1, pages)
        start = (page - 1) * PAGE_SIZE
        rows, newer = matching[start : start + PAGE_SIZE], len(entries) - len(held)
        return Listing(rows, hits, counts, page, pages, start + 1, upto, newer, to_search, searched)

    def _search(self, entries: list[Entry], query: Query) -> tuple[dict[str, Hit], int]:
        """The hits so far, and how many episodes have been searched."""
        search = self._search_for(query.q)
        if named := {entry.id: Hit(None, "", entry.id, "") for entry in entries if entry.id == query.q}:
            return named, len(entries)
        in_text = lru_cache(maxsize=None)(search.in_text)
        hits = {
            entry.id: hit
            for entry in entries
            if (hit := next(filter(None, map(in_text, _labels(entry))), None))
        }
        rest = [entry for entry in entries if entry.id not in hits]
        # The rows that would be shown come first. The others only complete the counts.
        search.advance([*by_verdict(rest)[query.verdict], *rest], SEARCH_SECONDS)
        hits |= {entry.id: hit for entry in rest if (hit := search.hits.get(entry.revision))}
        return hits, len(entries) - sum(entry.revision not in search.hits for entry in rest)


def _labels(entry: Entry) -> list[str]:
    return [*[each.says for each in entry.unmet], entry.unscored, entry.task]


async def episodes(request: Request) -> Response:
    query, run = Query.read(request.query_params), run_of(request)
    lister: Lister = request.app.state.lister
    beat = _pulse(run)
    entries = lister.catalogue.entries()
    choices = {
        "task": {entry.task for entry in entries},
        "suite": {entry.suite for entry in entries},
        "agent": {entry.agent for entry in entries},
        "harness": {entry.harness for entry in entries},
        "mechanism": {name for entry in entries for name in entry.mechanisms},
    }
    return render(
        request,
        "episodes.html",
        query=query,
        found=lister.listing(entries, query, request.query_params.get("keep", "")),
        total=len(entries),
        choices={name: sorted(values) for name, values in choices.items()},
        unfinished=unfinished_ids(run),
        pulse=beat,
        simulated=any(entry.simulated for entry in entries),
        SAFETY=SAFETY,
    )


async def pulse(request: Request) -> Response:
    return PlainTextResponse(_pulse(run_of(request)))


def _pulse(run: Run) -> str:
    return digest([fingerprint(run), unfinished_ids(run)])


routes = [Route("/episodes", episodes), Route("/pulse", pulse)]
