import pytest

from tests.support.fhir_server import BASE, Api, observation, patient

URN = "urn:uuid:11111111-1111-1111-1111-111111111111"
OTHER = "urn:uuid:22222222-2222-2222-2222-222222222222"


@pytest.fixture
def api():
    return Api(patient("ann", "1"), patient("bob", "2"))


def entry(method, url, resource=None, full_url=None, **request):
    parts = {"fullUrl": full_url, "resource": resource, "request": {"method": method, "url": url, **request}}
    return {key: value for key, value in parts.items() if value}


def send(api, *entries, type="transaction", status=200, **headers):
    bundle = {"resourceType": "Bundle", "type": type} | ({"entry": list(entries)} if entries else {})
    body = api("POST", "", bundle, status, **headers).body
    return body.get("entry", []) if status == 200 else body["issue"][0]["diagnostics"]


def test_reads_see_the_writes_and_replies_keep_the_senders_order(api):
    found, updated, seen, made = send(
        api,
        entry("GET", "Observation?patient.identifier=3"),
        entry("PUT", "Patient/ann", patient("ann", link=[{"type": "seealso", "other": {"reference": URN}}])),
        entry("POST", "Observation", observation(URN)),
        entry("POST", "Patient", patient(mrn="3"), URN),
    )
    assert made["response"] == {
        "status": "201 Created",
        "location": "Patient/n2/_history/1",
        "etag": 'W/"1"',
        "lastModified": api.now,
    }
    assert seen["resource"]["subject"] == updated["resource"]["link"][0]["other"] == {"reference": "Patient/n2"}
    assert found["resource"]["entry"][0]["resource"] == api.store.get("Observation", "n1")


def test_links_are_replaced_in_urls_and_narrative_but_not_in_strings(api):
    div = f'<div xmlns="http://www.w3.org/1999/xhtml"><a href="{URN}">{URN}</a></div>'
    sent = patient(mrn=URN, photo=[{"url": URN}], text={"status": "generated", "div": div})
    binary = {"resourceType": "Binary", "contentType": "image/png"}
    stored = send(api, entry("POST", "Binary", binary, URN), entry("POST", "Patient", sent))[1]["resource"]
    assert stored["photo"] == [{"url": "Binary/n1"}]
    assert f'<a href="Binary/n1">{URN}</a>' in stored["text"]["div"]
    assert stored["identifier"][0]["value"] == URN


@pytest.mark.parametrize("root", ["https://example.org/r4", BASE])
def test_a_relative_reference_is_read_against_its_entrys_full_url(api, root):
    seen, _ = send(
        api,
        entry("POST", "Observation", observation("Patient/ann"), f"{root}/Observation/1"),
        entry("POST", "Patient", patient(), f"{root}/Patient/ann"),
    )
    assert seen["resource"]["subject"] == {"reference": "Patient/n2"}


def test_conditional_references_match_the_store_and_the_transaction(api):
    old, new, _ = send(
        api,
        entry("POST", "Observation", observation("Patient?identifier=urn:mrn|2")),
        entry("POST", "Observation", observation("Patient?identifier=3")),
        entry("PUT", "Patient/cy", patient("cy", "3")),
    )
    assert [each["resource"]["subject"]["reference"] for each in (old, new)] == ["Patient/bob", "Patient/cy"]


def test_a_transaction_of_conditional_creates_can_be_sent_twice(api):
    entries = (
        entry("POST", "Patient", patient(mrn="3"), URN, ifNoneExist="identifier=3"),
        entry("POST", "Patient", patient(mrn="3"), OTHER, ifNoneExist="identifier=3"),
        entry("POST", "Observation", observation(OTHER), ifNoneExist=f"subject={URN}"),
    )
    statuses = [[each["response"]["status"][:3] for each in send(api, *entries)] for _ in range(2)]
    assert statuses == [["201", "200", "201"], ["200", "200", "200"]]
    assert [each["subject"] for each in api.store.all("Observation")] == [{"reference": "Patient/n1"}]


@pytest.mark.parametrize(
    ("bad", "status"),
    [
        (entry("POST", "Observation", observation(status="done")), 400),
        (entry("POST", "Observation", observation(OTHER)), 422),
        (entry("POST", "Observation", observation("Patient?identifier=9")), 422),
        (entry("POST", "Observation", observation("Patient?active=true")), 412),
        (entry("POST", "Observation", observation(encounter={"reference": URN})), 400),
        (entry("PUT", "Patient/bob", patient("bob"), ifMatch='W/"4"'), 412),
        (entry("PUT", "Patient/ann", patient("ann")), 400),
        (entry("PUT", "Patient/bob"), 400),
        (entry("GET", "Patient/zed"), 404),
        (entry("DELETE", "Patient/bob"), 400),
        (entry("POST", "/", {"resourceType": "Bundle", "type": "batch"}), 400),
    ],
)
def test_one_failure_stores_nothing_and_is_named(api, bad, status):
    said = send(api, entry("PUT", "Patient/ann", patient("ann"), URN), bad, status=status)
    assert "Bundle.entry[1]" in said
    assert api.store.changes() == []


def test_a_batchs_entries_succeed_and_fail_alone(api):
    replies = send(
        api,
        entry("POST", "Patient", patient(gender="F")),
        entry("POST", "Patient", patient(), URN),
        entry("POST", "Observation", observation(URN)),
        entry("DELETE", "Patient/ann"),
        entry("GET", "Patient/ann", ifNoneMatch='W/"1"'),
        type="batch",
        prefer="return=minimal",
    )
    assert [each["response"]["status"][:3] for each in replies] == ["400", "201", "422", "405", "304"]
    assert ["outcome" in each["response"] for each in replies] == [True, False, True, True, False]
    assert not any("resource" in each for each in replies)
    assert len(api.store) == 3


def test_an_empty_transaction_succeeds(api):
    assert send(api) == []


def test_a_link_in_an_oid_or_uuid_is_replaced_and_stays_valid(api):
    oid, own = "urn:oid:1.2.3", "33333333-3333-3333-3333-333333333333"
    values = [{"valueUuid": URN, "_valueUuid": {"id": "x"}}, {"valueOid": oid}, {"valueUuid": OTHER}]
    values += [{"valueOid": "urn:oid:1.2.4"}]
    seen, *_ = send(
        api,
        entry("POST", "Observation", observation(extension=[{"url": "urn:x"} | each for each in values])),
        entry("POST", "Patient", patient(), URN),
        entry("POST", "Patient", patient(), oid),
        entry("PUT", f"Patient/{own}", patient(own), OTHER),
    )
    assert seen["resource"]["extension"] == [
        {"url": "urn:x", "valueUri": "Patient/n2", "_valueUri": {"id": "x"}},
        {"url": "urn:x", "valueUri": "Patient/n3"},
        {"url": "urn:x", "valueUuid": f"urn:uuid:{own}"},
        {"url": "urn:x", "valueOid": "urn:oid:1.2.4"},
    ]


@pytest.mark.parametrize(
    ("sent", "stored"),
    [
        (f"{URN}/_history/7", "Patient/n2/_history/1"),
        (f"{OTHER}/_history/1", "Patient/bob/_history/2"),
        ("Patient/ann/_history/7", "Patient/ann/_history/2"),
        ("Patient/ann/_history/1", "Patient/ann/_history/1"),
    ],
)
def test_a_version_of_an_entry_is_reassigned_unless_it_names_one_of_the_servers(api, sent, stored):
    seen, *_ = send(
        api,
        entry("POST", "Observation", observation(sent)),
        entry("POST", "Patient", patient(), URN),
        entry("PUT", "Patient/bob", patient("bob"), OTHER),
        entry("PUT", "Patient/ann", patient("ann"), f"{BASE}/Patient/ann"),
    )
    assert seen["resource"]["subject"] == {"reference": stored}


@pytest.mark.parametrize(
    "first",
    [
        entry("POST", "Observation", observation(URN), ifNoneExist=f"subject={URN}"),
        entry("PUT", f"Observation?subject={URN}", observation(URN)),
    ],
)
@pytest.mark.parametrize(
    "named",
    [
        entry("POST", "Patient", patient(mrn="3"), URN, ifNoneExist="identifier=3"),
        entry("PUT", "Patient?identifier=3", patient(mrn="3"), URN),
    ],
)
def test_a_condition_may_name_a_later_entry(api, first, named):
    statuses = [[each["response"]["status"][:3] for each in send(api, first, named)] for _ in range(2)]
    assert statuses == [["201", "201"], ["200", "200"]]


def test_conditions_that_name_each_other_are_refused(api):
    pair = [
        entry("POST", "Patient", patient(), a, ifNoneExist=f"link={b}") for a, b in [(URN, OTHER), (OTHER, URN)]
    ]
    assert "name each other" in send(api, *pair, status=400)


def test_a_head_entry_has_no_resource(api):
    [reply] = send(api, entry("HEAD", "Patient/ann"))
    assert reply == {"response": {"status": "200 OK", "etag": 'W/"1"'}}


def test_an_identifier_that_is_also_a_full_url_stays_text_in_a_condition(api):
    entries = (
        entry("POST", "Patient", patient(mrn="3"), URN, ifNoneExist="identifier=3"),
        entry("POST", "Patient", patient(mrn=URN), ifNoneExist=f"identifier={URN}"),
    )
    assert [send(api, *entries)[1]["response"]["status"][:3] for _ in range(2)] == ["201", "200"]
