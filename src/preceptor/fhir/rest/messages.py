"""Requests, responses and OperationOutcomes."""

from collections.abc import Callable, Mapping, Sequence
from dataclasses import dataclass, field
from datetime import UTC, datetime
from email.utils import format_datetime

from preceptor.core.errors import suggest
from preceptor.fhir import definitions
from preceptor.fhir.errors import FhirError
from preceptor.fhir.problems import Problem
from preceptor.fhir.store import Resource
from preceptor.fhir.validation import validate

FHIR_JSON = "application/fhir+json"
MOST_ISSUES = 50
LONGEST_MESSAGE = 2000


@dataclass(frozen=True)
class Request:
    method: str
    path: str
    """Below the base, such as `Patient/1`."""
    query: Sequence[tuple[str, str]] = ()
    headers: Mapping[str, str] = field(default_factory=dict)
    """By lower-case name."""
    body: bytes = b""
    base: str = "http://localhost/fhir"

    @property
    def parts(self) -> list[str]:
        return self.path.strip("/").split("/") if self.path.strip("/") else []


@dataclass(frozen=True)
class Response:
    status: int
    body: Resource | None = None
    headers: Mapping[str, str] = field(default_factory=dict)
    written: tuple[Resource, ...] = ()
    """What the request stored, whatever the body shows."""


@dataclass(frozen=True)
class Context:
    """What a write takes from outside. It is passed in so that episodes replay."""

    now: str
    new_id: Callable[[str], str]
    leeway: bool = False


class Invalid(FhirError):
    def __init__(self, problems: Sequence[Problem]) -> None:
        super().__init__(400, "invalid", str(problems[0]))
        self.problems = problems


class NotAllowed(FhirError):
    def __init__(self, message: str, allowed: Sequence[str]) -> None:
        super().__init__(405, "not-supported", message)
        self.allowed = allowed


def check_valid(resource: object) -> None:
    if problems := validate(resource):
        raise Invalid(problems)


def check_type(name: str) -> None:
    if name not in definitions.resource_types():
        hint = suggest(name[:80], definitions.resource_types())
        raise FhirError(404, "not-supported", f"'{name}' is not an R4 resource type.{hint}")


def outcome(severity: str, code: str, message: str) -> Resource:
    issue = {"severity": severity, "code": code, "diagnostics": message[:LONGEST_MESSAGE]}
    return {"resourceType": "OperationOutcome", "issue": [issue]}


def failure(error: FhirError) -> Response:
    body = outcome("error", error.code, error.message)
    if isinstance(error, Invalid):
        body["issue"] = [
            body["issue"][0] | {"diagnostics": str(each)[:LONGEST_MESSAGE], "expression": [each.path[:500]]}
            for each in error.problems[:MOST_ISSUES]
        ]
    headers = {"Allow": ", ".join(error.allowed)} if isinstance(error, NotAllowed) else {}
    return Response(error.status, body, headers)


def etag(resource: Resource) -> str:
    return f'W/"{resource["meta"]["versionId"]}"'


def names_version(header: str, version: str) -> bool:
    """Whether If-Match or If-None-Match names this version. FHIR compares even weak tags."""
    tags = {tag.strip().removeprefix("W/").strip('"') for tag in header.split(",")}
    return not tags.isdisjoint(("*", version))


def last_updated(resource: Resource) -> datetime | None:
    text = resource["meta"].get("lastUpdated")
    return instant(text) if text else None


def instant(text: str) -> datetime:
    # Python has no leap seconds.
    return datetime.fromisoformat(text.replace(":60", ":59"))


def version_headers(resource: Resource) -> dict[str, str]:
    headers = {"ETag": etag(resource)}
    if (moment := last_updated(resource)) and 1 < moment.year < 9999:
        headers["Last-Modified"] = format_datetime(moment.astimezone(UTC), usegmt=True)
    return headers
