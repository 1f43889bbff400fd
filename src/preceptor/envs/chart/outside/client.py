"""HTTP to one FHIR server. A request that is the caller's fault raises `FhirError`; all else is an `Outage`."""

import asyncio
from collections.abc import AsyncGenerator, Mapping, Sequence
from typing import Any
from urllib.parse import urlencode

import httpx2
import msgspec

from preceptor.envs.chart.outside.address import TOKEN_VARIABLE, is_loopback, same_origin
from preceptor.fhir.errors import FhirError
from preceptor.fhir.store import Resource

ANSWER_SECONDS = 25
"""Less than a harness waits by default, so that a silent server is an outage in every arm."""
TRANSACTION_SECONDS = 300
PAUSES = (0.2, 1.0)
"""Before a read is sent again. A write never is, since it may have landed."""
_FHIR_JSON = "application/fhir+json"
_CALLERS = {400: "invalid", 413: "too-long", 414: "too-long", 431: "too-long"}
"""The caller's fault even without an OperationOutcome, since a web server in front may answer these."""
_NEVER_CALLERS = (401, 403, 407, 408, 429)
_PASSING = (408, 429, 502, 503, 504)


class Outage(Exception):
    """The server failed, which says nothing about the agent. The episode is left unscored."""


class Client:
    def __init__(self, base: str, token: str = "") -> None:
        self.base = base
        self._token = token
        self.has_token = bool(token)
        headers = {"Accept": _FHIR_JSON, "Prefer": "return=representation, handling=strict"}
        # HAPI otherwise answers a repeated search from a cache, which hides what was written since.
        headers["Cache-Control"] = "no-cache"
        if token:
            headers["Authorization"] = f"Bearer {token}"
        self._http = httpx2.AsyncClient(
            headers=headers, timeout=ANSWER_SECONDS, follow_redirects=False, trust_env=not is_loopback(base)
        )

    async def aclose(self) -> None:
        await self._http.aclose()

    async def get(self, path: str, parameters: Sequence[tuple[str, str]] = ()) -> Resource:
        return await self._get(f"{self.base}/{path}".rstrip("/") + f"?{urlencode(parameters)}".rstrip("?"))

    async def write(
        self, method: str, path: str, resource: Resource, headers: Mapping[str, str] | None = None
    ) -> Resource:
        """The resource as the server stored it."""
        sent = {"Content-Type": _FHIR_JSON, **(headers or {})}
        url = f"{self.base}/{path}".rstrip("/")
        kind, content = resource["resourceType"], msgspec.json.encode(resource)
        seconds = TRANSACTION_SECONDS if kind == "Bundle" else ANSWER_SECONDS
        response = await self._send(method, url, content=content, headers=sent, timeout=seconds)
        if response.is_success and self._body(response).get("resourceType") != kind:
            return await self._follow(
                response.headers.get("location") or (url if method == "PUT" else ""), kind
            )
        return self._answer(response)

    async def pages(self, type: str, parameters: Sequence[tuple[str, str]]) -> AsyncGenerator[Resource, None]:
        """A search's Bundles. Each is fetched only when it is asked for."""
        bundle = self._expect(await self.get(type, parameters), "Bundle")
        followed = set()
        yield bundle
        while link := next_link(bundle):
            if link in followed:
                raise Outage(f"The paging links of {self.base} go round in a circle.")
            followed.add(link)
            yield (bundle := await self._follow(link, "Bundle"))

    async def check(self) -> None:
        """One try, which raises `Outage` unless a FHIR R4 server answers."""
        try:
            statement = self._answer(await self._send("GET", f"{self.base}/metadata"))
        except FhirError as error:
            raise Outage(f"{self.base}/metadata answered {error.status}: {error}") from None
        version = str(self._expect(statement, "CapabilityStatement").get("fhirVersion", "4.0"))
        if not version.startswith("4.0"):
            raise Outage(f"{self.base} speaks FHIR {version}, not R4.")

    async def _follow(self, link: str, kind: str) -> Resource:
        """The server chose this address, so a failure is its own. The token goes to no other origin."""
        base = httpx2.URL(f"{self.base}/")
        try:
            if not (link and same_origin(base, url := base.join(link))):
                raise Outage(
                    f"{self.base} gave a link that does not lead to itself, which was not followed. "
                    "Set the server's own base address to the one in --fhir-url."
                )
            return self._expect(await self._get(str(url)), kind)
        except (FhirError, httpx2.InvalidURL) as error:
            raise Outage(f"{self.base} gave a link that does not work: {error}") from None

    async def _get(self, url: str) -> Resource:
        for pause in PAUSES:
            try:
                response = await self._send("GET", url)
            except Outage as outage:
                if isinstance(outage.__cause__, httpx2.TimeoutException):
                    raise
            else:
                if response.status_code not in _PASSING:
                    return self._answer(response)
            await asyncio.sleep(pause)
        return self._answer(await self._send("GET", url))

    async def _send(self, method: str, url: str, **more: Any) -> httpx2.Response:
        try:
            return await self._http.request(method, url, **more)
        except httpx2.InvalidURL as error:
            raise FhirError(400, "invalid", f"The request cannot be sent: {error}") from None
        except httpx2.HTTPError as error:
            raise Outage(f"{self.base} gave no answer ({type(error).__name__}).") from error

    def _answer(self, response: httpx2.Response) -> Resource:
        status, body = response.status_code, self._body(response)
        if response.is_success and body.get("resourceType") not in (None, "OperationOutcome"):
            return body
        code, message = _problem(body)
        if response.is_client_error and status not in _NEVER_CALLERS and (code or status in _CALLERS):
            raise FhirError(status, code or _CALLERS[status], message or f"The server refused it ({status}).")
        said = f"{self.base} answered {status}: {message or 'no FHIR resource came with it'}"
        if status in (401, 403):
            said = f"{said.rstrip('.')}. {'Check' if self.has_token else 'Set'} {TOKEN_VARIABLE}."
        raise Outage(said)

    def _body(self, response: httpx2.Response) -> Resource:
        # Servers quote a token that they refuse.
        content = response.content
        if self._token and not response.is_success:
            content = content.replace(self._token.encode(), b"[hidden]")
        try:
            return msgspec.json.decode(content, type=dict)
        except (msgspec.DecodeError, UnicodeDecodeError):
            return {}

    def _expect(self, resource: Resource, kind: str) -> Resource:
        if resource["resourceType"] != kind:
            raise Outage(f"{self.base} answered with a {resource['resourceType']}, not a {kind}.")
        return resource


def next_link(bundle: Resource) -> str | None:
    return next((link.get("url") for link in bundle.get("link", ()) if link.get("relation") == "next"), None)


def _problem(body: Resource) -> tuple[str, str]:
    """The first error's code, and the words of all errors, in an OperationOutcome."""
    issues = body.get("issue", []) if body.get("resourceType") == "OperationOutcome" else []
    errors = [issue for issue in issues if issue.get("severity") in ("error", "fatal")] or issues
    words = [
        " ".join([*(f"{place}:" for place in issue.get("expression", ())), str(text)])
        for issue in errors
        if (text := issue.get("diagnostics") or issue.get("details", {}).get("text"))
    ]
    return errors[0].get("code", "processing") if errors else "", " ".join(words)[:2000]
