"""The overview's routes: the page, the whole grid, and the figures and tables as files."""

import math
import threading
from collections.abc import Callable, Mapping
from typing import TypeVar

from starlette.exceptions import HTTPException
from starlette.requests import Request
from starlette.responses import Response
from starlette.routing import Route

from preceptor.analysis import figures, tables
from preceptor.analysis.report import Report
from preceptor.apps.viewer.overview.data import Overview, read_overview, read_parts
from preceptor.apps.viewer.overview.grid import ORDERS
from preceptor.apps.viewer.overview.links import Links
from preceptor.apps.viewer.overview.sections import overview_context
from preceptor.apps.viewer.rendering import off_loop, render, run_of
from preceptor.core.errors import InputError
from preceptor.core.grade import View
from preceptor.runs.browsing.searching import fingerprint
from preceptor.runs.storage.store import Run

T = TypeVar("T", bound=str)
VIEWS: tuple[View, ...] = ("system", "agent")
GRID_CELLS, GRID_ROWS = 3000, 200
"""The most on one page of the whole grid."""
SLOW_FROM = 4000
"""Episodes, from which the report takes seconds to build."""
_building = threading.Lock()

Format = TypeVar("Format", bound=str)


async def overview_page(request: Request) -> Response:
    if _will_keep_waiting(request):
        # A browser goes on showing this page until the next one has come.
        onward = request.url.include_query_params(wait=1)
        return render(request, "overview_waiting.html", size=run_of(request).size(), onward=f"/?{onward.query}")

    def page(run: Run) -> Response:
        overview = _overview(request, run)
        parts = read_parts([run.path], overview.records)
        return render(request, "overview.html", **overview_context(overview, parts, _links(request, overview)))

    return await off_loop(request, page)


async def grid_page(request: Request) -> Response:
    order = _chosen(request, "order", tuple(ORDERS))
    overview = await off_loop(request, lambda run: _overview(request, run))
    rows, size = overview.grid.ordered(order), overview.grid.rows_within(GRID_CELLS, GRID_ROWS)
    pages = max(math.ceil(len(rows) / size), 1)
    asked = request.query_params.get("page") or "1"
    if asked not in map(str, range(1, pages + 1)):
        raise HTTPException(404, f"The grid has no page '{asked}'. Its pages are 1 to {pages}.")
    page = int(asked)
    return render(
        request,
        "overview_grid_page.html",
        simulated=any(arm.simulated for arm in overview.report.arms),
        grid=overview.grid,
        rows=rows[(page - 1) * size : page * size],
        links=_links(request, overview),
        orders=ORDERS,
        order=order,
        page=page,
        pages=pages,
    )


async def figure_file(request: Request) -> Response:
    return await _exported(request, figures.figure_file, figures.MEDIA_TYPES)


async def table_file(request: Request) -> Response:
    return await _exported(request, tables.table_text, tables.MEDIA_TYPES)


async def _exported(
    request: Request, export: Callable[[Report, str, Format], bytes | str], media_types: Mapping[Format, str]
) -> Response:
    name, format = request.path_params["name"], request.path_params["format"]

    def content(run: Run) -> bytes | str:
        report = _overview(request, run).report
        try:
            return export(report, name, format)
        except InputError as error:
            raise HTTPException(404, str(error)) from error

    return _download(await off_loop(request, content), f"{name}.{format}", media_types[format])


def _download(content: str | bytes, name: str, media_type: str) -> Response:
    """By now `name` is known to be one of ours."""
    return Response(content, 200, {"content-disposition": f'attachment; filename="{name}"'}, media_type)


def _will_keep_waiting(request: Request) -> bool:
    """Whether a person would face a blank tab for several seconds."""
    if "wait" in request.query_params or request.headers.get("sec-fetch-dest") != "document":
        return False
    run, state = run_of(request), request.app.state
    if run.size() < SLOW_FROM:
        return False
    return getattr(state, "overviews_of", None) != fingerprint(run) or _choice(request) not in state.overviews


def _choice(request: Request) -> tuple[View, str | None]:
    return _chosen(request, "view", VIEWS), request.query_params.get("baseline") or None


def _overview(request: Request, run: Run) -> Overview:
    """Built once for each state of the run, however many tabs ask."""
    choice = _choice(request)
    with _building:
        state, now = request.app.state, fingerprint(run)
        if getattr(state, "overviews_of", None) != now:
            state.overviews, state.overviews_of = {}, now
        built: dict[tuple[View, str | None], Overview] = state.overviews
        if choice not in built:
            # Each holds every record, so only the newest two are kept.
            for old in list(built)[:-1]:
                del built[old]
            built[choice] = read_overview([run.path], *choice)
        return built[choice]


def _links(request: Request, overview: Overview) -> Links:
    return Links(overview.records, overview.report.view, request.query_params.get("baseline"))


def _chosen(request: Request, name: str, options: tuple[T, ...]) -> T:
    """The first option is the default."""
    given = request.query_params.get(name) or options[0]
    for option in options:
        if option == given:
            return option
    raise InputError(f"'{given}' is no {name}. Use one of: {', '.join(options)}.")


routes = [
    Route("/", overview_page),
    Route("/grid", grid_page),
    Route("/figures/{name}.{format}", figure_file),
    Route("/tables/{name}.{format}", table_file),
]
