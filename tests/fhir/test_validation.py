import json

import pytest
from fhirclient.models.fhirabstractbase import FHIRValidationError
from fhirclient.models.fhirelementfactory import FHIRElementFactory
from hypothesis import given, settings
from hypothesis import strategies as st

from preceptor.fhir import definitions
from preceptor.fhir.invariants import INVARIANTS
from preceptor.fhir.primitives import PRIMITIVES
from preceptor.fhir.validation import validate

ANN = {"reference": "Patient/ann"}
UCUM = "http://unitsofmeasure.org"
NOTE = {"extension": [{"url": "https://example.org/note", "valueString": "asked"}]}


def build(base, **changes):
    """`base` with elements replaced, or removed by `...`."""
    return {key: value for key, value in (base | changes).items() if value is not ...}


def observation(**changes):
    base = {
        "resourceType": "Observation",
        "id": "pulse",
        "status": "final",
        "code": {"coding": [{"system": "http://loinc.org", "code": "8867-4"}]},
        "subject": ANN,
        "effectiveDateTime": "2024-02-29T08:30:00Z",
        "valueQuantity": {"value": 72, "system": UCUM, "code": "/min"},
    }
    return build(base, **changes)


def order(**changes):
    base = {"resourceType": "MedicationRequest", "status": "active", "intent": "order", "subject": ANN}
    return build(base | {"medicationCodeableConcept": {"text": "aspirin"}}, **changes)


def resource(type, /, **elements):
    return {"resourceType": type, **elements}


def status(system, code):
    return {"coding": [{"system": f"http://terminology.hl7.org/CodeSystem/{system}", "code": code}]}


def during(start, end):
    return observation(effectiveDateTime=..., effectivePeriod={"start": start, "end": end})


def repeating(**repeat):
    return order(dosageInstruction=[{"timing": {"repeat": repeat}}])


def containing(**changes):
    drug = build({"resourceType": "Medication", "id": "m"}, **changes)
    return order(medicationCodeableConcept=..., medicationReference={"reference": "#m"}, contained=[drug])


def bundle(*resources, type="collection", **more):
    entries = [{"fullUrl": f"urn:x:{n}", "resource": each} for n, each in enumerate(resources)]
    return resource("Bundle", type=type, entry=entries, **more)


def fhirclient_accepts(value):
    try:
        FHIRElementFactory.instantiate(value["resourceType"], value)
    except FHIRValidationError:
        return False
    return True


ACTIVE_ALLERGY = status("allergyintolerance-clinical", "active")
MISTAKEN_ALLERGY = status("allergyintolerance-verification", "entered-in-error")
ACTIVE_CONDITION = status("condition-clinical", "active")
RANGE = {"low": {"value": 2}, "high": {"value": 1}}

VALID = [
    observation(),
    order(),
    containing(),
    observation(effectiveDateTime="2024"),
    observation(effectiveDateTime="2016-12-31T23:59:60Z"),
    observation(status=..., _status=NOTE),
    observation(valueQuantity=..., valueString="high", _valueString=NOTE),
    observation(valueQuantity=..., dataAbsentReason={"text": "refused"}),
    observation(subject={"reference": "https://example.org/fhir/Patient/1/_history/2"}),
    observation(subject={"reference": "Patient?identifier=mrn|1"}),
    during("2024-01-01T10:00:00+02:00", "2024-01-01T09:00:00Z"),
    during("2024-01-15", "2024-01"),
    during("2016-12-31T23:59:60Z", "2017-01-01T00:00:00Z"),
    resource("Patient", name=[{"given": ["Ann", None], "_given": [None, NOTE]}]),
    resource("AllergyIntolerance", patient=ANN, clinicalStatus=ACTIVE_ALLERGY),
    resource("AllergyIntolerance", patient=ANN, verificationStatus=MISTAKEN_ALLERGY),
    resource(
        "Condition",
        subject=ANN,
        abatementString="May",
        clinicalStatus=status("condition-clinical", "resolved"),
    ),
    bundle(resource("Patient"), observation(subject={"reference": "urn:x:0"}), containing()),
]

# Faults of structure, which fhirclient's generated models also refuse.
STRUCTURAL = [
    (observation(status=...), "Observation.status", "is required"),
    (observation(colour="red"), "Observation.colour", "not an element"),
    (observation(valueQuantity={"value": "72"}), "Observation.valueQuantity.value", "JSON number"),
    (observation(category={"text": "vital"}), "Observation.category", "must be an array"),
    (observation(subject=[ANN]), "Observation.subject", "JSON object"),
    (observation(effectiveDateTime="2024-02-30"), "Observation.effectiveDateTime", "real date"),
    (observation(effectiveDateTime="2024-02-01T08:30:00"), "Observation.effectiveDateTime", "zone"),
    (order(medicationCodeableConcept=...), "MedicationRequest.medication[x]", "is required"),
    (resource("Patient", active="true"), "Patient.active", "true or false"),
    (bundle(observation(code=...)), "Bundle.entry[0].resource.code", "is required"),
]

OTHER = [
    (observation(valueString="72"), "Observation.value[x]", "not both valueQuantity and valueString"),
    (observation(_valueString=NOTE), "Observation.value[x]", "not both"),
    (observation(status="done"), "Observation.status", "not a code of observation-status"),
    (observation(status="Final"), "Observation.status", "Did you mean 'final'"),
    (order(intent="please"), "MedicationRequest.intent", "not a code"),
    (resource("Patient", gender="M"), "Patient.gender", "female, male, other, unknown"),
    (
        resource("Condition", subject=ANN, clinicalStatus={"text": "active"}),
        "Condition.clinicalStatus",
        "coding",
    ),
    (resource("Condition", subject=ANN, clinicalStatus=ACTIVE_ALLERGY), "Condition.clinicalStatus", "coding"),
    (observation(category=[]), "Observation.category", "empty array"),
    (observation(code={}), "Observation.code", "ele-1"),
    (observation(code={"id": "c"}), "Observation.code", "ele-1"),
    (observation(code={"text": ""}), "Observation.code.text", "not empty"),
    (observation(code=None), "Observation.code", "not None"),
    (observation(id="a b"), "Observation.id", "an id"),
    (observation(id="a\n"), "Observation.id", "an id"),
    (observation(issued="2024-01-01"), "Observation.issued", "zone"),
    (observation(effectiveDateTime="2023-02-29"), "Observation.effectiveDateTime", "real date"),
    (observation(effectiveDateTime="0000"), "Observation.effectiveDateTime", "real date"),
    (observation(effectiveDateTime="2024-01-01T08:00:00+15:00"), "Observation.effectiveDateTime", "zone"),
    (observation(valueQuantity={"value": True}), "Observation.valueQuantity.value", "JSON number"),
    (observation(valueQuantity={"value": float("nan")}), "Observation.valueQuantity.value", "JSON number"),
    (observation(valueQuantity=..., valueInteger=2**31), "Observation.valueInteger", "32-bit"),
    (observation(valueQuantity=..., valueDecimal=1.5), "Observation.valueDecimal", "not an element"),
    (observation(_code=NOTE), "Observation._code", "not an element"),
    (
        observation(_status={"extension": [{"valueString": "x"}]}),
        "Observation._status.extension[0].url",
        "required",
    ),
    (resource("Patient", name=[{"given": ["Ann", None]}]), "Patient.name[0].given[1]", "null"),
    (
        resource("Patient", name=[{"given": ["Ann"], "_given": [None, NOTE]}]),
        "Patient.name[0].given",
        "as long",
    ),
    (
        resource("Patient", photo=[{"contentType": "image/png", "data": "abc"}]),
        "Patient.photo[0].data",
        "base64",
    ),
    (resource("Patient", text={"status": "generated", "div": "Ann"}), "Patient.text.div", "XHTML"),
    (resource("Patient", multipleBirthInteger=1.5), "Patient.multipleBirthInteger", "integer"),
    (repeating(frequency=0), "MedicationRequest.dosageInstruction[0].timing.repeat.frequency", "1 or more"),
    (
        observation(referenceRange=[{"low": {"value": 1, "comparator": "<"}}]),
        "Observation.referenceRange[0].low.comparator",
        "SimpleQuantity",
    ),
    (observation(subject={"reference": "Medication/1"}), "Observation.subject", "must refer to Patient"),
    (observation(subject={"reference": "https://example.org/Task/1"}), "Observation.subject", "not 'Task'"),
    (observation(subject={"type": "Task", "display": "x"}), "Observation.subject", "not 'Task'"),
    (observation(subject=ANN | {"type": "Group"}), "Observation.subject.type", "is to a Patient"),
    (observation(subject={"reference": "ann"}), "Observation.subject.reference", "Type/id"),
    (observation(focus=[{"reference": "Banana/1"}]), "Observation.focus[0]", "R4 resource type"),
    (observation(subject={"reference": "#gone"}), "Observation.subject.reference", "ref-1"),
    (containing(resourceType="Patient"), "MedicationRequest.medicationReference", "not 'Patient'"),
    (containing(status="gone"), "MedicationRequest.contained[0].status", "not a code"),
    (
        bundle(order(), observation(subject={"reference": "urn:x:0"})),
        "Bundle.entry[1].resource.subject",
        "refer",
    ),
    (
        bundle(containing(), order(subject={"reference": "#m"})),
        "Bundle.entry[1].resource.subject.reference",
        "ref-1",
    ),
    (resource("Obsevation"), "Resource.resourceType", "Did you mean 'Observation'"),
    ([], "Resource", "JSON object"),
]

BREAKS = [
    ("ext-1", observation(extension=[{"url": "urn:x:1"}])),
    ("ext-1", observation(extension=[{"url": "urn:x:1", "valueString": "x", **NOTE}])),
    ("qty-3", observation(valueQuantity={"value": 1, "code": "mg"})),
    ("per-1", during("2024-01-02", "2024-01-01")),
    ("per-1", during("2024-01-01T09:00:00Z", "2024-01-01T10:00:00+02:00")),
    ("rng-2", observation(valueQuantity=..., valueRange=RANGE)),
    ("rat-1", observation(valueQuantity=..., valueRatio={"numerator": {"value": 1}})),
    ("att-1", resource("Patient", photo=[{"data": "YWJj"}])),
    ("cpt-2", resource("Patient", telecom=[{"value": "555"}])),
    ("tim-1", repeating(duration=1)),
    ("tim-2", repeating(period=1)),
    ("tim-4", repeating(duration=-1, durationUnit="h")),
    ("tim-5", repeating(period=-1, periodUnit="h")),
    ("tim-6", repeating(periodMax=1)),
    ("tim-7", repeating(durationMax=1)),
    ("tim-8", repeating(countMax=1)),
    ("tim-10", repeating(timeOfDay=["08:00:00"], when=["MORN"])),
    ("obs-3", observation(referenceRange=[{"type": {"text": "normal"}}])),
    ("obs-6", observation(dataAbsentReason={"text": "refused"})),
    ("obs-7", observation(component=[{"code": observation()["code"]}])),
    ("ait-1", resource("AllergyIntolerance", patient=ANN)),
    (
        "ait-2",
        resource(
            "AllergyIntolerance",
            patient=ANN,
            clinicalStatus=ACTIVE_ALLERGY,
            verificationStatus=MISTAKEN_ALLERGY,
        ),
    ),
    ("con-1", resource("Condition", subject=ANN, stage=[{"type": {"text": "clinical"}}])),
    ("con-2", resource("Condition", subject=ANN, evidence=[NOTE])),
    ("con-4", resource("Condition", subject=ANN, clinicalStatus=ACTIVE_CONDITION, abatementString="May")),
    (
        "con-5",
        resource(
            "Condition",
            subject=ANN,
            clinicalStatus=ACTIVE_CONDITION,
            verificationStatus=status("condition-ver-status", "entered-in-error"),
        ),
    ),
    (
        "mad-1",
        order(
            resourceType="MedicationAdministration",
            status="completed",
            intent=...,
            effectiveDateTime="2024",
            dosage={"text": "some"},
        ),
    ),
    (
        "prr-1",
        order(resourceType="ServiceRequest", medicationCodeableConcept=..., orderDetail=[{"text": "x"}]),
    ),
    ("inv-1", resource("Task", status="ready", intent="order", authoredOn="2024", lastModified="2023")),
    ("pat-1", resource("Patient", contact=[{"gender": "male"}])),
    ("org-1", resource("Organization", active=True)),
    ("app-1", resource("Appointment", status="proposed", participant=[{"status": "accepted"}])),
    (
        "app-2",
        resource(
            "Appointment",
            status="proposed",
            start="2024-01-01T08:00:00Z",
            participant=[{"status": "accepted", "actor": ANN}],
        ),
    ),
    ("dom-2", containing(contained=[resource("Patient")])),
    ("dom-3", order(contained=[resource("Medication", id="m")])),
    ("dom-4", containing(meta={"versionId": "1"})),
    ("dom-5", containing(meta={"security": [{"code": "R"}]})),
    ("bdl-1", bundle(order(), total=1)),
    ("bdl-3", bundle(order(), type="transaction")),
    ("bdl-4", bundle(order(), type="batch-response")),
    ("bdl-5", resource("Bundle", type="collection", entry=[{"fullUrl": "urn:x:0"}])),
    ("bdl-7", resource("Bundle", type="collection", entry=bundle(order())["entry"] * 2)),
    ("bdl-11", bundle(order(), type="document")),
    ("bdl-12", bundle(order(), type="message")),
]


@pytest.mark.parametrize("value", VALID)
def test_valid_resources_pass(value):
    assert validate(value) == []


@pytest.mark.parametrize(("value", "path", "words"), STRUCTURAL + OTHER)
def test_a_fault_is_reported_once_at_its_path(value, path, words):
    [problem] = validate(value)
    assert problem.path == path
    assert words in problem.message


@pytest.mark.parametrize(("key", "value"), BREAKS)
def test_a_broken_invariant_is_named(key, value):
    [problem] = validate(value)
    assert problem.message.endswith(f"({key})")


def test_every_invariant_has_a_case():
    assert {each.key for group in INVARIANTS.values() for each in group} <= {key for key, _ in BREAKS}


def test_a_part_that_was_valid_once_excuses_no_other():
    timing = {"repeat": {"count": 1}}
    inside = {"contained": [{"resourceType": "Patient", "id": "ann"}], "subject": {"reference": "#ann"}}
    for valid, alike in (
        (order(dosageInstruction=[{"timing": timing}]), order(dosageInstruction=({"timing": timing},))),
        (order(dosageInstruction=[{"sequence": 1}]), order(dosageInstruction=[{"sequence": True}])),
        (order(dosageInstruction=[{"sequence": 1}]), order(dosageInstruction=[{"sequence": 1.0}])),
        (order(), order(encounter=ANN)),
        (order(**inside), order(subject=inside["subject"])),
    ):
        assert validate(valid) == validate(valid) == []
        assert validate(alike) == validate(alike) != []


def test_a_valid_part_is_checked_again_once_it_has_changed():
    resource = observation()
    assert validate(resource) == []
    resource["valueQuantity"]["value"] = "72"
    assert [problem.path for problem in validate(resource)] == ["Observation.valueQuantity.value"]


def test_all_faults_are_reported_together():
    problems = validate(observation(status="done", code=..., issued="today"))
    assert {problem.path for problem in problems} == {
        "Observation.status",
        "Observation.code",
        "Observation.issued",
    }


def test_fhirclient_agrees_on_structure():
    assert all(fhirclient_accepts(value) for value in (observation(), order(), containing()))
    assert [path for value, path, _ in STRUCTURAL if fhirclient_accepts(value)] == []


def test_the_table_is_closed_and_matches_fhirclient():
    seen, waiting = set(), set(definitions.resource_types())
    while waiting:
        seen.add(type := waiting.pop())
        elements = definitions.elements(type).values()
        assert all(definitions.value_set(each.value_set) for each in elements if each.value_set)
        waiting |= {each.type for each in elements} - seen - {*PRIMITIVES, "Resource"}
    assert len(definitions.resource_types()) == 146
    for type in definitions.resource_types():
        theirs = FHIRElementFactory.instantiate(type, None).elementProperties()
        assert {name: (each.repeats, each.required) for name, each in definitions.elements(type).items()} == {
            name: (repeats, required) for _, name, _, repeats, _, required in theirs
        }


def test_deep_nesting_is_a_problem_and_not_a_crash():
    extension = NOTE["extension"]
    for _ in range(2000):
        extension = [{"url": "urn:x:1", "extension": extension}]
    assert "nested too deeply" in validate(observation(extension=extension))[0].message


def places(value):
    children = value.items() if isinstance(value, dict) else enumerate(value) if isinstance(value, list) else ()
    for key, child in children:
        yield value, key
        yield from places(child)


JSON = st.recursive(
    st.none() | st.booleans() | st.integers() | st.floats() | st.text(max_size=5),
    lambda inner: (
        st.lists(inner, max_size=2)
        | st.dictionaries(
            st.sampled_from(["id", "reference", "resourceType", "coding", "x"]), inner, max_size=2
        )
    ),
    max_leaves=4,
)


@settings(max_examples=400)
@given(st.sampled_from(VALID + [value for _, value in BREAKS]), JSON, st.data())
def test_any_damage_gives_problems_and_never_an_exception(original, junk, data):
    value = json.loads(json.dumps(original))
    spots = list(places(value))
    parent, key = spots[data.draw(st.integers(0, len(spots) - 1))]
    parent[key] = junk
    problems = validate(value)
    assert problems or junk not in ([], {}, "")


def test_synthea_is_valid_for_both_validators_until_it_is_damaged(outside_data):
    files = sorted((outside_data / "synthea").glob("*.json"))
    assert len(files) >= 5
    samples = {}
    for file in files:
        record = json.loads(file.read_bytes())
        assert validate(record) == []
        assert fhirclient_accepts(record)
        samples |= {entry["resource"]["resourceType"]: entry["resource"] for entry in record["entry"]}
    for sample in samples.values():
        for name in sample.keys() - {"resourceType"}:
            for damaged in (build(sample, **{name: ...}), sample | {name: [[1]]}):
                assert fhirclient_accepts(damaged) or validate(damaged), (sample["resourceType"], name)
