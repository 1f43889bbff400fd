"""The pages put together, behind the checks on each request."""

from starlette.applications import Starlette
from starlette.datastructures import MutableHeaders
from starlette.exceptions import HTTPException
from starlette.requests import Request
from starlette.responses import PlainTextResponse, Response
from starlette.routing import Mount
from starlette.staticfiles import StaticFiles
from starlette.types import ASGIApp, Message, Receive, Scope, Send

from preceptor.apps.viewer import disputes
from preceptor.apps.viewer.compare import routes as compare
from preceptor.apps.viewer.episode import routes as episode
from preceptor.apps.viewer.listing import routes as listing
from preceptor.apps.viewer.overview import routes as overview
from preceptor.apps.viewer.rendering import STATIC, render, templates
from preceptor.core.errors import InputError, PreceptorError
from preceptor.runs.storage.store import Run
from preceptor.transports.gatekeeper import Gatekeeper, Limits

HEADERS = {
    "content-security-policy": (
        "default-src 'none'; style-src 'self'; script-src 'self'; img-src 'self' data:; connect-src 'self'; "
        "form-action 'self'; base-uri 'none'; frame-ancestors 'none'"
    ),
    "x-content-type-options": "nosniff",
    "cross-origin-resource-policy": "same-origin",
    # With `no-referrer`, a browser would send our own forms with the Origin `null`.
    "referrer-policy": "same-origin",
    "cache-control": "no-cache",
}
_TITLES = {400: "That cannot be shown", 404: "Not found", 500: "Something went wrong"}


def viewer_app(run: Run, *, prepared: bool = False) -> ASGIApp:
    """`prepared` does now what the first pages would wait for: reading records and compiling templates."""
    routes = [*overview.routes, *listing.routes, *episode.routes, *compare.routes, *disputes.routes]
    app = Starlette(
        routes=[*routes, Mount("/static", StaticFiles(directory=STATIC))],
        exception_handlers=dict.fromkeys((HTTPException, PreceptorError, Exception), _error_page),
    )
    app.state.run, app.state.lister = run, listing.Lister(run)
    if prepared:
        app.state.lister.catalogue.entries()
        for name in templates.list_templates(["html"]):
            templates.get_template(name)
    limits = Limits(body_bytes=2**18)
    return _with_headers(Gatekeeper(_current(app, run), None, limits=limits, refusal=_refusal))


def _current(app: ASGIApp, run: Run) -> ASGIApp:
    async def wrapped(scope: Scope, receive: Receive, send: Send) -> None:
        run.database.catch_up()
        await app(scope, receive, send)

    return wrapped


def _with_headers(app: ASGIApp) -> ASGIApp:
    async def wrapped(scope: Scope, receive: Receive, send: Send) -> None:
        async def sending(message: Message) -> None:
            if message["type"] == "http.response.start":
                headers = MutableHeaders(scope=message)
                for name, value in HEADERS.items():
                    headers.setdefault(name, value)
            await send(message)

        await app(scope, receive, sending)

    return wrapped


def _refusal(status: int, message: str) -> Response:
    """Not a page, since a page names the run."""
    return PlainTextResponse(message, status)


async def _error_page(request: Request, error: Exception) -> Response:
    headers = None
    if isinstance(error, HTTPException):
        status, message, headers = error.status_code, error.detail, error.headers
        if message == "Not Found":
            message = "The viewer has no page at this address."
    elif isinstance(error, PreceptorError):
        status, message = 400 if isinstance(error, InputError) else 500, str(error)
    else:
        status, message = 500, "This is a fault in Preceptor. The viewer's terminal has the details."
    title = _TITLES.get(status, _TITLES[400])
    response = render(request, "error.html", status_code=status, title=title, message=message)
    response.headers.update(headers or {})
    return response
