"""The CapabilityStatement, built from what search really supports."""

from functools import cache
from typing import Any

from preceptor.core.version import __version__
from preceptor.fhir import definitions
from preceptor.fhir.errors import FhirError
from preceptor.fhir.rest.messages import FHIR_JSON, Request, Response, names_version
from preceptor.fhir.rest.reads import check_parameters
from preceptor.fhir.search import supported

_INTERACTIONS = ("read", "vread", "update", "history-instance", "history-type", "create", "search-type")


def capabilities(request: Request, now: str) -> Response:
    check_parameters(request, ("mode",))
    if dict(request.query).get("mode", "full") != "full":
        raise FhirError(400, "not-supported", "The only mode is 'full'.")
    headers = {"ETag": f'W/"{__version__}"'}
    if names_version(request.headers.get("if-none-match", ""), __version__):
        return Response(304, None, headers)
    rest = {
        "mode": "server",
        "security": {"cors": False, "description": "Send the header `Authorization: Bearer TOKEN`."},
        "resource": _resources(),
        "interaction": [{"code": "transaction"}, {"code": "batch"}],
    }
    statement = {
        "resourceType": "CapabilityStatement",
        "status": "active",
        "date": now,
        "kind": "instance",
        "software": {"name": "Preceptor", "version": __version__},
        "implementation": {"description": "A server for testing. Not for patient care.", "url": request.base},
        "fhirVersion": "4.0.1",
        "format": [FHIR_JSON, "json"],
        "rest": [rest],
    }
    return Response(200, statement, headers)


@cache
def _resources() -> list[dict[str, Any]]:
    return [_resource(type) for type in sorted(definitions.resource_types())]


def _resource(type: str) -> dict[str, Any]:
    parameters = sorted(supported(type).items())
    lists = {
        "searchInclude": [f"{type}:{name}" for name, each in parameters if each.type == "reference"],
        "searchParam": [{"name": name, "definition": each.url, "type": each.type} for name, each in parameters],
    }
    return {
        "type": type,
        "interaction": [{"code": code} for code in _INTERACTIONS],
        "versioning": "versioned-update",
        "readHistory": True,
        "updateCreate": True,
        "conditionalCreate": True,
        "conditionalRead": "full-support",
        "conditionalUpdate": True,
        "conditionalDelete": "not-supported",
        "referencePolicy": ["literal", "enforced"],
    } | {name: values for name, values in lists.items() if values}
