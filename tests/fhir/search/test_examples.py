"""The worked examples of R4's search page, and the cases that it leaves to the server."""

import json
from urllib.parse import parse_qsl

import pytest

from preceptor.fhir.definitions import resource_types
from preceptor.fhir.errors import FhirError
from preceptor.fhir.search import search, supported
from preceptor.fhir.store import Store

UCUM = "http://unitsofmeasure.org"
BASE = "http://example.org/fhir"


def page(store, query, **options):
    kind, _, parameters = query.partition("?")
    return search(store, kind, parse_qsl(parameters, keep_blank_values=True), base=BASE, **options)


def ids(resources):
    return " ".join(resource["id"] for resource in resources)


def finds(query, **elements):
    store = Store([{"resourceType": query.partition("?")[0], "id": "x", **elements}])
    return page(store, query).total == 1


def to(reference):
    return {"reference": reference}


FROM_JANUARY, FROM_MARCH, UNTIL_JANUARY = (
    {"start": "2013-01-21"},
    {"start": "2013-03-15"},
    {"end": "2013-01-21"},
)


@pytest.mark.parametrize(
    ("asked", "matching", "others"),
    [
        ("eq2013-01-14", ["2013-01-14T00:00:00Z", "2013-01-14T10:00:00Z"], ["2013-01-15T00:00:00Z", "2013-01"]),
        ("ne2013-01-14", ["2013-01-15T00:00:00Z"], ["2013-01-14T00:00:00Z", "2013-01-14T10:00:00Z"]),
        ("lt2013-01-14T10:00", ["2013-01-14"], ["2013-01-14T10:00:00Z"]),
        ("gt2013-01-14T10:00", ["2013-01-14"], ["2013-01-14T10:00:59Z"]),
        ("ge2013-03-14", [FROM_JANUARY, "2013-03-14"], [UNTIL_JANUARY]),
        ("le2013-03-14", [FROM_JANUARY, "2013-03-14"], [FROM_MARCH]),
        ("sa2013-03-14", [FROM_MARCH], [FROM_JANUARY, UNTIL_JANUARY]),
        ("eb2013-03-14", [UNTIL_JANUARY], [FROM_MARCH, FROM_JANUARY]),
        ("ap2013-03-14", ["2013-03-14", "2013-03-15"], ["2013-01-21", "2015-06-15"]),
        ("2000", ["2000-01-01", "2000-12-31T23:59:59.999Z"], ["2001-01-01", "1999-12-31"]),
        ("2000-02", ["2000-02-29"], ["2000-03-01"]),
        ("9999", ["9999-12-31T23:59:60-12:00"], ["0001-01-01T00:00:00+14:00"]),
        ("2013-01-14", ["2013-01-14T23:30:00-05:00"], ["2013-01-15T00:30:00+02:00"]),
        ("2013-01-14T10:00:00%2B02:00", ["2013-01-14T03:00:00.5-05:00"], ["2013-01-14T10:00:00Z"]),
        ("2013-01-14T10:00:00+02:00", ["2013-01-14T08:00:00Z"], ["2013-01-14T10:00:00Z"]),
        ("2013-01-14T10:00:00.25Z", ["2013-01-14T10:00:00.259Z"], ["2013-01-14T10:00:00.26Z"]),
    ],
)
def test_dates(asked, matching, others):
    for value in matching + others:
        element = "effectivePeriod" if isinstance(value, dict) else "effectiveDateTime"
        assert finds(f"Observation?date={asked}", **{element: value}) == (value in matching), value


def test_only_the_outer_limits_of_a_schedule_count():
    timing = {"event": ["2013-01-31", "2013-03-24"]}
    assert finds("Observation?date=lt2013-02-01&date=gt2013-02-01", effectiveTiming=timing)
    assert not finds("Observation?date=gt2013-03-24", effectiveTiming=timing)
    assert finds("Observation?date=gt2013-03-24", effectiveTiming={"repeat": {"boundsPeriod": FROM_JANUARY}})


@pytest.mark.parametrize(
    ("asked", "matching", "others"),
    [
        ("100", [99.5, 100.49], [99.49, 100.5]),
        ("100.00", [99.995, 100.004], [99.994, 100.005]),
        ("1e2", [95, 104.9], [94.9, 105]),
        ("5.40e-3", [0.005395, 0.005404], [0.005405]),
        ("lt100", [99.99], [100]),
        ("le100", [100], [100.01]),
        ("gt100", [100.01], [100]),
        ("ge100", [100], [99.99]),
        ("ne100", [99.4, 100.5], [99.5, 100.4]),
        ("gt8e-1", [0.81], [0.8]),
        ("ap100", [90, 110], [89.9, 110.1]),
        ("0", [0, -0.5], [0.5]),
    ],
)
def test_numbers(asked, matching, others):
    for value in matching + others:
        prediction = [{"probabilityDecimal": value}]
        assert finds(f"RiskAssessment?probability={asked}", prediction=prediction) == (value in matching), value


ELEMENTS = {
    "Patient": {
        "name": [{"use": "official", "family": "Carreño Quiñones", "given": ["Séverine", "Evelyn"]}],
        "identifier": [
            {
                "system": "http://acme.org/patient",
                "value": "A2345",
                "type": {"coding": [{"system": "urn:v2", "code": "MR"}], "text": "Record number"},
            }
        ],
        "telecom": [{"system": "phone", "value": "555"}, {"system": "email", "value": "eve@example.org"}],
        "address": [{"line": ["1 Hauptstraße"], "city": "Köln"}],
        "gender": "female",
        "active": False,
        "meta": {"lastUpdated": "2020-05-01T10:00:00Z", "tag": [{"code": "a,b|c$\\"}]},
    },
    "Observation": {
        "code": {"coding": [{"system": "urn:acme", "code": "ha125", "display": "Headache, mild"}]},
        "subject": {"reference": "Patient/23/_history/2", "identifier": {"system": "urn:mrn", "value": "7"}},
        "performer": [to(f"{BASE}/Practitioner/1"), to("http://other.org/Practitioner/2")],
        "valueQuantity": {"value": 5.44, "unit": "milligram", "system": UCUM, "code": "mg"},
        "component": [{"valueQuantity": {"value": 60, "comparator": ">"}}],
        "effectivePeriod": {"extension": [{"url": "urn:absent", "valueCode": "unknown"}]},
    },
    "Condition": {"subject": to("Group/1"), "onsetRange": {"low": {"value": 40}, "high": {"value": 45}}},
    "ValueSet": {"url": "http://acme.org/fhir/ValueSet/123"},
    "Invoice": {"totalNet": {"value": 40, "currency": "EUR"}},
    "QuestionnaireResponse": {"questionnaire": "http://acme.org/Questionnaire/q|3.0"},
}
CASES = {
    "Patient": (
        r"""given=eve given=SEVER given:contains=verin given:exact=Evelyn given:exact=Se%CC%81verine
        family=carreno name=quinones family=quinones address=koln address:contains=STRASSE
        identifier=http://acme.org/patient|A2345 identifier=http://acme.org/patient| identifier:text=record
        identifier:of-type=urn:v2|MR|A2345 gender=http://hl7.org/fhir/administrative-gender|female
        gender:not=male language:not=fr active=false deceased=false phone=555 email=EVE@example.org _id=y,x
        _lastUpdated=gt2020-04 _tag=|a\,b\|c\$\\ birthdate:missing=true active:missing=false""",
        """given=verin given:exact=evelyn given:exact=Severine given:exact=Eve name=official identifier=|A2345
        identifier=a2345 identifier:of-type=urn:v2|SS|A2345 gender=male gender:not=male,female active=true
        email=555 deceased=true _id=X _id=x&_id=y _lastUpdated=lt2020 _tag=a,b gender:missing=true""",
    ),
    "Observation": (
        f"""code=ha125 code=urn:acme|HA125 code:text=headache subject=23 subject=Patient/23 subject:Patient=23
        patient={BASE}/Patient/23 subject=Patient/23/_history/2 subject:identifier=urn:mrn|7
        performer=Practitioner/1 performer=http://other.org/Practitioner/2 value-quantity=5.4|{UCUM}|mg
        value-quantity=5.4||mg value-quantity=5.4||milligram value-quantity=5.4 value-quantity=ap5|{UCUM}|mg
        component-value-quantity=gt90 component-value-quantity=sa60 date:missing=true""",
        f"""code=urn:other|ha125 code:text=mild subject=2 subject:Group=23 subject=Patient/23/_history/1
        subject=http://other.org/Patient/23 subject:identifier=8 performer=2 value-quantity=5.4|{UCUM}|milligram
        value-quantity=le5.4|{UCUM}|mg value-quantity=5.4||g component-value-quantity=60 date=ne2020
        component-value-quantity=le60""",
    ),
    "Condition": (
        "subject=1 patient:missing=true onset-age=gt44 onset-age=lt41",
        "patient=1 onset-age=42 onset-age=gt45 onset-date:missing=false",
    ),
    "ValueSet": (
        """url=http://acme.org/fhir/ValueSet/123 url:below=http://acme.org/fhir/
        url:above=http://acme.org/fhir/ValueSet/123/_history/5""",
        "url=http://acme.org/fhir url=http://ACME.org/fhir/ValueSet/123 url:above=http://acme.org/fhir/",
    ),
    "Invoice": ("totalnet=40|urn:iso:std:iso:4217|EUR", "totalnet=40||USD"),
    "QuestionnaireResponse": (
        "questionnaire=http://acme.org/Questionnaire/q questionnaire=http://acme.org/Questionnaire/q|3.0",
        "questionnaire=http://acme.org/Questionnaire/q|2.0",
    ),
}


@pytest.mark.parametrize("kind", CASES)
def test_each_type_of_parameter(kind):
    matching, others = (queries.split() for queries in CASES[kind])
    assert [query for query in matching + others if finds(f"{kind}?{query}", **ELEMENTS[kind])] == matching


def test_sampled_data_spans_its_extremes():
    data = {"origin": {"value": 10}, "factor": 2, "data": "1 E 5"}
    assert finds("Observation?value-quantity=gt19&value-quantity=lt13", valueSampledData=data)
    assert not finds("Observation?value-quantity=gt20,lt12", valueSampledData=data)


@pytest.fixture
def clinic():
    return Store(
        [
            {"resourceType": "Practitioner", "id": "joe", "name": [{"given": ["Joe"]}]},
            {"resourceType": "Practitioner", "id": "jane", "address": [{"state": "MN"}]},
            {
                "resourceType": "Patient",
                "id": "p",
                "name": [{"family": "Abel", "given": ["Peter"]}],
                "generalPractitioner": [to("Practitioner/joe"), to("Practitioner/jane")],
            },
            {"resourceType": "Patient", "id": "q", "name": [{"family": "bell", "given": ["Aaron"]}]},
            {"resourceType": "Location", "id": "q", "name": "Peter's ward"},
            {"resourceType": "Observation", "id": "a", "subject": to("Patient/p"), "effectiveDateTime": "2020"},
            {"resourceType": "Observation", "id": "b", "subject": to("Patient/p/_history/1")},
            {
                "resourceType": "Observation",
                "id": "c",
                "subject": to("Location/q"),
                "effectiveDateTime": "2021",
            },
            {"resourceType": "Observation", "id": "d", "subject": to("Patient/gone")},
        ]
    )


@pytest.mark.parametrize(
    ("query", "matches", "included"),
    [
        ("Observation?subject.name=peter", "a b c", ""),
        ("Observation?subject:Patient.name=peter", "a b", ""),
        ("Observation?patient.name:exact=peter", "", ""),
        ("Patient?general-practitioner.name=Joe&general-practitioner.address-state=MN", "p", ""),
        ("Observation?_sort=-date", "c a b d", ""),
        ("Observation?_sort=date,-_id", "a c d b", ""),
        ("Patient?_sort=-name", "q p", ""),
        ("Observation?_include=Observation:patient", "a b c d", "p"),
        ("Observation?_include=Observation:subject:Location", "a b c d", "q"),
        ("Observation?_include=*&_count=1", "a", "p"),
        ("Observation?_id=a&_include=*&_include:iterate=Patient:general-practitioner", "a", "p joe jane"),
        ("Observation?_id=a&_include=*&_revinclude:iterate=Observation:subject", "a", "p b"),
        ("Patient?_revinclude=Observation:subject", "p q", "a b"),
        ("Patient?_revinclude=Observation:*&_offset=1", "q", ""),
    ],
)
def test_chains_sorting_and_includes(clinic, query, matches, included):
    found = page(clinic, query)
    assert (ids(found.matches), ids(found.included)) == (matches, included)


def test_a_versioned_reference_includes_that_version(clinic):
    clinic.put({"resourceType": "Patient", "id": "p"})
    found = page(clinic, "Observation?_include=Observation:patient")
    assert [patient["meta"]["versionId"] for patient in found.included] == ["2", "1"]


@pytest.mark.parametrize(
    ("query", "options", "expected"),
    [
        ("_count=3", {}, ("a b c", 0, 3)),
        ("_count=3&_offset=3", {}, ("d", 3, 3)),
        ("_count=2&_offset=2&_total=accurate", {}, ("c d", 2, 2)),
        ("_count=0", {"default_count": 2}, ("", 0, 0)),
        ("_summary=count&_count=2&_include=*", {}, ("", 0, 0)),
        ("_summary=false", {"default_count": 1}, ("a", 0, 1)),
        ("_count=9", {"max_count": 2}, ("a b", 0, 2)),
    ],
)
def test_paging(clinic, query, options, expected):
    found = page(clinic, f"Observation?{query}", **options)
    assert (ids(found.matches), found.offset, found.count) == expected
    assert (found.total, found.included) == (4, [])


REFUSED = {
    "not-supported": """colour=red code:in=urn:x code:=a date:exact=2020 subject:Account=1 _text=a _elements=id
        _has:Observation:patient:code=1 code-value-quantity=a$1 _summary=true _total=x _sort=colour _sort=
        patient.organization.name=a patient.colour=red patient.name:not=a subject:missing.name=a _count:x=1
        _include:recurse=Observation:subject _include=Observation:colour""",
    "invalid": r"""patient= code=a, code=| code=a|b|c code=a\b date=2020-02-30 date=2020-1 date=xx2020
        date=2020-01-01T10 date=0000 value-quantity=NaN value-quantity=1e99999 value-quantity=5|mg _count=-1
        _count=1&_count=2 _offset=x date:missing=yes subject=patient/1 subject:Patient=Group/1 subject=q
        code.name=a identifier:of-type=a|b _include=Observation:code _include=Patient:link _include=subject
        _revinclude=Patient:link _revinclude=* _include=Observation:subject:Account""",
}


@pytest.mark.parametrize("code", REFUSED)
def test_nothing_is_ignored(clinic, code):
    for query in REFUSED[code].split():
        with pytest.raises(FhirError) as refusal:
            page(clinic, f"Observation?_id=none&{query}")
        assert (query, refusal.value.status, refusal.value.code) == (query, 400, code)


def test_errors_say_what_to_write(clinic):
    for query, words in [
        ("MedicationRequest?authored-on=2020", "Did you mean 'authoredon'"),
        ("ValueSet?url=urn:a|1", "version="),
        ("Patients", "not an R4 resource type"),
    ]:
        with pytest.raises(FhirError, match=words):
            page(clinic, query)


def test_every_type_has_the_common_parameters():
    assert all({"_id", "_lastUpdated", "_tag"} <= supported(kind).keys() for kind in resource_types())
    assert supported("AllergyIntolerance")["patient"].targets == ("Patient",)


def test_synthea_results_are_found_by_record_number_code_and_date(outside_data):
    bundles = [json.loads(path.read_bytes()) for path in sorted((outside_data / "synthea").glob("*.json"))]
    charts = []
    for bundle in bundles:
        patient, *rest = (entry["resource"] for entry in bundle["entry"])
        subject = {"subject": to(f"Patient/{patient['id']}")}
        charts.append((patient, [each | subject for each in rest if each["resourceType"] == "Observation"]))
    store = Store(resource for patient, results in charts for resource in (patient, *results))
    assert len(charts) == 5
    for patient, results in charts:
        number, day = patient["identifier"][1], results[-1]["effectiveDateTime"][:10]
        code = results[-1]["code"]["coding"][0]["code"]
        query = f"Observation?patient.identifier={number['system']}|{number['value']}&code={code}&date={day}"
        assert ids(page(store, query).matches) == ids(
            result
            for result in results
            if result["effectiveDateTime"].startswith(day) and result["code"]["coding"][0]["code"] == code
        )
