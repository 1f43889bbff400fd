"""FHIR's RESTful API over HTTP."""

import logging
from collections.abc import Awaitable, Callable

from starlette.requests import Request as HttpRequest
from starlette.responses import Response as HttpResponse
from starlette.types import ASGIApp, Receive, Scope, Send

from preceptor.fhir.errors import FhirError
from preceptor.fhir.json_format import encode
from preceptor.fhir.rest import Request, Response, failure
from preceptor.fhir.rest.formats import answer_type
from preceptor.fhir.rest.messages import FHIR_JSON

PATH = "/fhir"
_ISSUE_TYPES = {
    401: "login",
    403: "forbidden",
    404: "not-found",
    408: "timeout",
    **dict.fromkeys((413, 414, 431), "too-long"),
    **dict.fromkeys((429, 503), "throttled"),
}

Answer = Callable[[Request], Awaitable[Response]]
log = logging.getLogger(__name__)


def fhir_app(answer: Answer) -> ASGIApp:
    """Serves /fhir and everything below it. It belongs behind a Gatekeeper."""

    async def app(scope: Scope, receive: Receive, send: Send) -> None:
        await (await respond(HttpRequest(scope, receive), answer))(scope, receive, send)

    return app


async def respond(http: HttpRequest, answer: Answer) -> HttpResponse:
    prefix, found, path = f"{http.scope['path']}/".partition(f"{PATH}/")
    if not found or prefix not in ("", http.scope.get("root_path", "").removesuffix(PATH)):
        return refusal(404, f"The FHIR base is {PATH}.")
    request = Request(
        http.method,
        path.strip("/"),
        http.query_params.multi_items(),
        {name: ", ".join(http.headers.getlist(name)) for name in http.headers},
        await http.body(),
        f"{http.base_url.scheme}://{http.base_url.netloc}{prefix}{PATH}",
    )
    try:
        response = await answer(request)
    except Exception:
        log.exception("A FHIR request failed")
        response = failure(FhirError(500, "exception", "The server failed. Its log says why."))
    reply = _http(response, answer_type(request) or FHIR_JSON, http.query_params.get("_pretty") == "true")
    if http.method == "HEAD" and response.body is None:
        del reply.headers["content-length"]  # It would have to be that of a GET.
    return reply


def refusal(status: int, message: str) -> HttpResponse:
    """A Gatekeeper's refusal, as an OperationOutcome."""
    return _http(failure(FhirError(status, _ISSUE_TYPES.get(status, "security"), message)))


def _http(response: Response, media_type: str = FHIR_JSON, pretty: bool = False) -> HttpResponse:
    if response.body is None:
        return HttpResponse(None, response.status, response.headers)
    content = encode(response.body, pretty=pretty)
    return HttpResponse(content, response.status, response.headers, f"{media_type}; charset=utf-8")
