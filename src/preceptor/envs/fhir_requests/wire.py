"""A request as the arguments of a call, and the statuses that stand for failures."""

from typing import Any

import msgspec

from preceptor.core.schema import Strict
from preceptor.fhir.rest import Request

BASE = "https://episode.invalid/fhir"
"""Stands for the server's address in a trace, which must not depend on a port."""
HEADERS = ("content-type", "if-match", "if-none-match", "if-modified-since", "if-none-exist", "prefer")
"""The only ones that are kept, so that no credential enters a trace."""

FAILURES = {
    400: "invalid_request",
    404: "not_found",
    405: "method_not_allowed",
    406: "not_acceptable",
    409: "conflict",
    410: "gone",
    412: "precondition_failed",
    415: "unsupported_media_type",
    422: "invalid_resource",
    501: "not_implemented",
}


class Asked(Strict):
    """What the client sent."""

    method: str
    path: str
    query: list[tuple[str, str]] = []
    headers: dict[str, str] = {}
    body: dict[str, Any] | str = ""
    """Text only if it is no JSON object."""
    override_reason: str = ""

    def request(self) -> Request:
        body = self.body.encode() if isinstance(self.body, str) else msgspec.json.encode(self.body)
        return Request(
            method=self.method, path=self.path, query=self.query, headers=self.headers, body=body, base=BASE
        )


class Lifted(Asked):
    """With what the door found in it, for declarations to name. A caller cannot set these."""

    patient: str = ""
    order_type: str = ""
    orders: Any = None
    reason: str = ""
    idempotency_key: str = ""
