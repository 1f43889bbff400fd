"""What every page uses: the run, the templates, and the ways that values are written."""

import asyncio
import re
from collections.abc import Callable
from pathlib import Path
from typing import Any, TypeVar
from urllib.parse import urlencode

from jinja2 import Environment, FileSystemLoader, StrictUndefined
from markupsafe import Markup
from starlette.exceptions import HTTPException
from starlette.requests import Request
from starlette.responses import HTMLResponse

from preceptor.analysis.pages.figures import NAMES
from preceptor.analysis.report import NOTICE
from preceptor.core.errors import InputError
from preceptor.core.grade import DIMENSIONS
from preceptor.core.version import __version__
from preceptor.runs.browsing.searching import verdict_of
from preceptor.runs.storage.records import Record
from preceptor.runs.storage.store import Run, open_run

T = TypeVar("T")
STATIC = Path(__file__).with_name("static")
UNKNOWN = "–"
DIMENSION_NAMES = {letter: NAMES[letter] for letter in DIMENSIONS}
# Controls, the marks that reverse the text around them, and halves of characters that UTF-8 cannot hold.
_UNSEEN = re.compile("[\x00-\x08\x0b\x0c\x0e-\x1f\x7f-\x9f\u202a-\u202e\u2066-\u2069\ud800-\udfff]")


def percent(value: float | None, digits: int = 0) -> str:
    return UNKNOWN if value is None else f"{value:.{digits}%}"


def number(value: float | None, digits: int = 0) -> str:
    return UNKNOWN if value is None else f"{value:,.{digits}f}"


def address(path: str, **query: Any) -> str:
    """`path` with those of the query's values that are given."""
    given = {name: value for name, value in query.items() if value not in (None, "")}
    return f"{path}?{urlencode(given)}" if given else path


def static_text(*names: str) -> Markup:
    """Our own stylesheets or scripts, to go inside a page that stands alone."""
    return Markup("\n".join((STATIC / name).read_text("utf-8") for name in names))


templates = Environment(
    loader=FileSystemLoader(Path(__file__).with_name("templates")),
    autoescape=True,
    undefined=StrictUndefined,
    trim_blocks=True,
    lstrip_blocks=True,
)
templates.filters.update(percent=percent, number=number)
templates.globals.update(
    address=address,
    static_text=static_text,
    verdict_of=verdict_of,
    DIMENSION_NAMES=DIMENSION_NAMES,
    NOTICE=NOTICE,
    VERSION=__version__,
)


def fragment(template: str, /, **context: Any) -> Markup:
    """A template filled in, with no need of a server."""
    text = templates.get_template(template).render(context)
    return Markup(_UNSEEN.sub(lambda found: f"\\u{ord(found[0]):04x}", text))


def render(request: Request, template: str, /, *, status_code: int = 200, **context: Any) -> HTMLResponse:
    """A page that extends base.html. With `simulated=True` it says that it shows the simulated agent."""
    shared = {"run_name": run_of(request).path.resolve().name, "path": request.url.path}
    return HTMLResponse(fragment(template, **shared | context), status_code)


def run_of(request: Request) -> Run:
    """The run, open to read. It belongs to the event loop's thread, so endpoints are `async def`."""
    run: Run = request.app.state.run
    return run


def record_of(request: Request, episode: str) -> Record:
    """The finished episode, or else the page that says that there is none."""
    try:
        return run_of(request).find(episode)
    except InputError as error:
        raise HTTPException(404, str(error)) from error


async def off_loop(request: Request, work: Callable[[Run], T]) -> T:
    """Do slow work in a thread, on a connection of its own, while other pages are served."""
    folder = run_of(request).path

    def opened() -> T:
        with open_run(folder) as run:
            return work(run)

    return await asyncio.to_thread(opened)
