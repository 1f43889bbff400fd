"""The one function behind every request's tool: it answers, commits and gives the receipt."""

from collections.abc import Iterator
from urllib.parse import parse_qsl

from preceptor.core.credentials import check_write
from preceptor.core.errors import ToolError
from preceptor.core.results import Evidence, Receipt, Result
from preceptor.core.schema import Strict
from preceptor.core.tools import tool
from preceptor.envs.base import World
from preceptor.envs.fhir_requests.api import PREFIX, FhirApi, Query, WritableFhirApi, fhir_api
from preceptor.envs.fhir_requests.trial import (
    named_patient,
    objection,
    parameters,
    patients_of,
    resources_in,
    try_out,
)
from preceptor.envs.fhir_requests.wire import FAILURES, Lifted
from preceptor.fhir.rest import Response
from preceptor.fhir.store import Resource, patient_of


def answer(world: World, given: Lifted) -> Result:
    api = fhir_api(world)
    if api is None:
        raise ToolError(FAILURES[501], "This episode has no FHIR API. Use its tools, over MCP.")
    writable = isinstance(api, WritableFhirApi)
    trial = try_out(api, given, api.new_id if isinstance(api, WritableFhirApi) else None)
    response = trial.response
    if not writable and (trial.writes or (response.status >= 400 and means_to_write(given))):
        raise ToolError(FAILURES[405], "This episode's FHIR API is read-only. Write with its tools, over MCP.")
    if response.status >= 400:
        raise ToolError(FAILURES.get(response.status, FAILURES[400]), _complaint(response))
    # The client is sent no body for a HEAD, so it has read nothing.
    body = None if given.method == "HEAD" else response.body
    data = {"http_status": response.status, "headers": dict(response.headers), "body": body}
    if isinstance(api, WritableFhirApi) and trial.writes:
        if why := objection(api, trial):
            raise ToolError(FAILURES[422], f"{why} Nothing was written.")
        check_write(*trial.patients)
        return Result(data, receipt=Receipt((given.patient,), effects=tuple(api.commit(trial.writes))))
    return Result(data, receipt=_read_receipt(api, given, body))


class OfPatient(Strict):
    patient: str


@tool(f"{PREFIX}read_written", effect="read", subject="patient", idempotent=True)
def read_written(world: World, given: OfPatient) -> Result:
    """What this episode has written about a patient. It reads back a write that no one tool could show."""
    api = fhir_api(world)
    assert api
    written = [each for each in api.store.changes() if given.patient in patients_of(each)]
    evidence = (*api.evidence(written), Evidence("written", given.patient, as_of=world.now))
    return Result([each["id"] for each in written], receipt=Receipt((given.patient,), evidence))


def means_to_write(given: Lifted) -> bool:
    if given.path.strip("/") or not isinstance(given.body, dict):
        return given.method not in ("GET", "HEAD") and not given.path.endswith("_search")
    entries = given.body.get("entry")
    return isinstance(entries, list) and any(isinstance(each, dict) and "resource" in each for each in entries)


def _read_receipt(api: FhirApi, given: Lifted, body: Resource | None) -> Receipt:
    shown = list(resources_in(body))
    # A resource that was cut down to some of its elements may lack the very fact.
    whole = [each for each in shown if all(t.get("code") != "SUBSETTED" for t in each["meta"].get("tag", ()))]
    evidence = list(api.evidence(whole))
    for path, query, reply in _reads(given, body):
        evidence += _none_found(api, path, query, reply)
    if len(shown) > 1 and all(each["resourceType"] == "Patient" for each in shown):
        shown, evidence = [], []  # A list of people opens nobody's chart.
    named = [given.patient] if api.store.get("Patient", given.patient) else []
    subjects = (*named, *map(patient_of, shown), *(item.subject for item in evidence))
    return Receipt(tuple(dict.fromkeys(filter(None, subjects))), tuple(evidence))


def _reads(given: Lifted, body: Resource | None) -> Iterator[tuple[str, Query, Resource]]:
    if given.path.strip("/") or not isinstance(given.body, dict):
        yield given.path, parameters(given), body or {}
        return
    for sent, reply in zip(given.body.get("entry", ()), (body or {}).get("entry", ()), strict=False):
        if reply.get("resource", {}).get("type") == "searchset":
            path, _, query = sent["request"]["url"].partition("?")
            yield path, parse_qsl(query), reply["resource"]


def _none_found(api: FhirApi, path: str, query: Query, reply: Resource) -> list[Evidence]:
    patient = named_patient(path, query)
    if reply.get("type") != "searchset" or not api.store.get("Patient", patient):
        return []
    found = [each["resource"] for each in reply.get("entry", ()) if each["search"]["mode"] == "match"]
    kind = path.removesuffix("_search").strip("/").rpartition("/")[2]
    return api.none_found(kind, patient, query, found) if reply.get("total") == len(found) else []


def _complaint(response: Response) -> str:
    issues = (response.body or {}).get("issue", ())
    said = (" ".join([*each.get("expression", ()), each.get("diagnostics", "")]).strip() for each in issues)
    return " ".join(said) or f"The request failed with status {response.status}."
