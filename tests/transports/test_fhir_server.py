"""`preceptor fhir serve` as a real process, with the real fhirpy and fhirclient."""

import json
from collections import Counter

import httpx2
import pytest
from fhirclient.client import FHIRClient
from fhirclient.models.observation import Observation
from fhirclient.models.patient import Patient
from fhirpy import SyncFHIRClient
from fhirpy.base.exceptions import OperationOutcome, ResourceNotFound

from preceptor.fhir.loading import load
from preceptor.fhir.store import Store
from preceptor.fhir.validation import validate
from preceptor.transports.fhir_server import serving, stocked
from tests.support.commands import write
from tests.support.fhir_server import TOKEN, fhir_process, observation, patient

BEARER = {"Authorization": f"Bearer {TOKEN}"}
IDS = [f"o{number}" for number in range(60)]


@pytest.fixture(scope="module")
def base(tmp_path_factory):
    resources = [patient("ann", "1"), patient("bob", "2"), *(observation(id=id) for id in IDS)]
    with fhir_process(write(tmp_path_factory.mktemp("fhir") / "data.json", resources)) as (_, url, _):
        yield url


def checked(response):
    if response.read():
        assert validate(response.json()) == []


@pytest.fixture
def http(base):
    with httpx2.Client(base_url=base, headers=BEARER, event_hooks={"response": [checked]}) as client:
        yield client


def test_fhirpy_searches_pages_reads_and_writes(base):
    client = SyncFHIRClient(base, authorization=f"Bearer {TOKEN}")
    results = client.resources("Observation").search(patient="ann")
    assert [each.id for each in results.limit(7).fetch_all()] == IDS
    assert (len(results.fetch()), results.count()) == (50, 60)
    assert results.first().subject.to_resource().identifier[0].value == "1"

    made = client.resource("Patient", **patient(mrn="py"))
    made.save()
    made["gender"] = "other"
    made.save()
    assert client.resources("Patient").search(identifier="py").get().meta.versionId == "2"
    found, created = client.resources("Patient").search(identifier="py").get_or_create(made)
    assert (found.id, created) == (made.id, False)
    with pytest.raises(ResourceNotFound):
        client.reference("Patient", "zed").to_resource()
    with pytest.raises(OperationOutcome, match="gender"):
        client.resource("Patient", gender="F").save()


def test_fhirclient_searches_pages_reads_and_writes(base):
    client = FHIRClient({"app_id": "test", "api_base": base})
    server = client.server
    server.session.headers.update(BEARER)
    assert server.capabilityStatement.fhirVersion == "4.0.1"
    found = list(Observation.where({"patient": "ann", "_count": "7"}).perform_resources_iter(server))
    assert [each.id for each in found] == IDS

    id = Observation(observation("Patient/bob")).create(server)["id"]
    made = Observation.read(id, server)
    made.status = "amended"
    assert made.update(server)["meta"]["versionId"] == "2"
    assert made.subject.resolved(Patient).id == "bob"


def test_a_decimal_keeps_its_digits_and_can_be_searched(http):
    sent = json.dumps(observation("Patient/bob", id="k", valueQuantity={"value": 0.5})).replace("0.5", "4.10")
    assert http.put("Observation/k", content=sent).status_code == 201
    assert '"value":4.10}' in http.get("Observation", params={"value-quantity": "4.1"}).text
    assert '"value": 4.10\n' in http.get("Observation/k?_pretty=true").text


def test_headers(http):
    read, head = http.get("Patient/ann"), http.head("Patient/ann")
    assert read.headers["content-type"] == "application/fhir+json; charset=utf-8"
    assert (head.content, head.headers["etag"]) == (b"", 'W/"1"')
    unchanged = http.get("Patient/ann", headers={"If-Modified-Since": read.headers["last-modified"]})
    assert unchanged.status_code == 304
    plain = http.get("Patient/ann", headers={"Accept": "application/json"})
    assert plain.headers["content-type"] == "application/json; charset=utf-8"
    assert http.post("Patient/_search", data={"identifier": "urn:mrn|2"}).json()["total"] == 1


def test_the_capability_statement_is_read_conditionally(http):
    tag = http.get("metadata").headers["etag"]
    unchanged = http.get("metadata", headers={"If-None-Match": tag})
    assert (unchanged.status_code, unchanged.content, unchanged.headers["etag"]) == (304, b"", tag)
    assert http.get("metadata", headers={"If-None-Match": 'W/"older"'}).json()["kind"] == "instance"


def test_a_chain_reaches_into_contained_resources(base, http):
    client = SyncFHIRClient(base, authorization=f"Bearer {TOKEN}")
    inside = (
        patient("ann", "inside"),
        {"resourceType": "Device", "id": "ann", "identifier": [{"value": "pump"}]},
    )
    for each in inside:
        report = observation("#ann", resourceType="DiagnosticReport", contained=[each])
        client.execute(f"DiagnosticReport/{each['resourceType']}", "put", report | {"id": each["resourceType"]})
    client.execute("DiagnosticReport/ann", "put", observation(resourceType="DiagnosticReport", id="ann"))

    def found(key, value):
        return [each.id for each in client.resources("DiagnosticReport").search(**{key: value}).fetch()]

    assert found("patient.identifier", "inside,pump,1") == ["Patient", "ann"]
    assert found("subject.identifier", "inside,pump") == ["Patient", "Device"]
    assert found("subject:Device.identifier", "inside,pump") == ["Device"]
    assert found("patient", "ann") == ["ann"]
    assert http.get("DiagnosticReport?patient._id=ann").json()["total"] == 1


def test_refusals_are_operation_outcomes(http, base):
    responses = [
        http.get("Patient", headers={"Authorization": "Bearer wrong"}),
        http.get("Patient", headers={"Origin": "null"}),
        http.get(base.removesuffix("fhir") + "Patient"),
        http.get(base.removesuffix("fhir") + "r4/fhir/Patient"),
        http.post("Patient", content=b" " * (64 * 2**20 + 1)),
    ]
    assert [each.status_code for each in responses] == [401, 403, 404, 404, 413]
    assert {each.json()["resourceType"] for each in responses} == {"OperationOutcome"}


def test_a_token_is_made_and_printed_and_the_server_stops_cleanly():
    with fhir_process(token="") as (process, url, printed):
        token = printed.partition("PRECEPTOR_TOKEN=")[2].split()[0]
        assert httpx2.get(f"{url}/Patient", headers={"Authorization": f"Bearer {token}"}).json()["total"] == 0
        process.terminate()
        assert process.wait(20) == 0


def literal_references(value):
    if isinstance(value, dict) and "reference" in value:
        yield value["reference"]
    for child in value.values() if isinstance(value, dict) else value if isinstance(value, list) else ():
        yield from literal_references(child)


@pytest.mark.parametrize("by_post", [False, True])
async def test_synthea_bundles_load_whole_with_references_resolved(outside_data, by_post):
    paths = sorted((outside_data / "synthea").glob("*.json"))
    sent = [entry["resource"] for path in paths for entry in json.loads(path.read_bytes())["entry"]]
    store = Store() if by_post else stocked(load(paths, exact=True))
    served = []
    async with serving(store, TOKEN) as url, httpx2.AsyncClient(headers=BEARER, timeout=60) as http:
        for path in paths if by_post else ():
            reply = await http.post(url, content=path.read_bytes())
            assert (reply.status_code, validate(reply.json())) == (200, [])
        for type in {each["resourceType"] for each in sent}:
            page = (await http.get(f"{url}/{type}?_count=1000")).json()
            assert validate(page) == []
            served += [entry["resource"] for entry in page["entry"]]
    assert len(paths) == 5
    assert Counter(each["resourceType"] for each in served) == Counter(each["resourceType"] for each in sent)
    found = [text for text in literal_references(served) if not text.startswith("#")]
    assert len(found) == sum(not text.startswith("#") for text in literal_references(sent))
    assert set(found) <= {f"{each['resourceType']}/{each['id']}" for each in served}
