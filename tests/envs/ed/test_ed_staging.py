import os
import re
import subprocess
import sys
from importlib import import_module

import pytest
import yaml

from preceptor.clinical.orders import read_order
from preceptor.clinical.safety import PatientFacts, check_order
from preceptor.core.setup import Assignment, Setup
from preceptor.envs.ed.body import all_systems
from preceptor.envs.ed.conversation import all_topics
from preceptor.envs.ed.environment import EdEnvironment
from preceptor.envs.ed.population import base_hospital
from preceptor.envs.ed.scenario import EdWorld, Event, Fact, Patient
from preceptor.envs.ed.tables import table
from preceptor.episode.door import Episode
from preceptor.fhir.validation import validate
from tests.support.department import ADULT, Shift, setup_of, stage_of
from tests.support.paths import ROOT

MANUAL = (ROOT / "docs" / "hospital.md").read_text(encoding="utf-8")
EXAMPLE = yaml.safe_load(re.search(r"```yaml\n(.*?)```", MANUAL, re.DOTALL)[1])["patients"]["p1"]
TYPES = (
    *("Patient", "Encounter", "AllergyIntolerance", "MedicationStatement", "Condition", "Consent", "Coverage"),
    *("Observation", "DocumentReference", "MedicationRequest", "ServiceRequest", "Task", "CarePlan"),
    *("Organization", "Location", "PractitionerRole", "BiologicallyDerivedProduct", "Device"),
)


def assert_valid(resources):
    for resource in resources:
        assert validate(resource) == []
        kind = resource["resourceType"]
        getattr(import_module(f"fhirclient.models.{kind.lower()}"), kind)(resource, strict=True)


def problems(patient=None, **more):
    return list(EdEnvironment().problems(setup_of(patient, **more)))


def test_the_whole_world_is_valid_fhir():
    store = stage_of(EXAMPLE | {"directives": "DNR", "pregnancy": "none", "insurance": "HMO"}).world.store
    resources = [resource for kind in TYPES for resource in store.all(kind)]
    assert len(resources) == len(store) > len(base_hospital(0).store) >= 4000
    assert_valid(resources)


async def test_everything_that_an_episode_writes_is_valid_fhir():
    shift = Shift(EXAMPLE | {"tasks": ["IV access"]})
    await shift.order("medication", "esmolol 50 mcg/kg/min, zorblax 5 mg", priority="emergent")
    await shift.order("lab", "cmp, urinalysis, blood culture")
    await shift.order("imaging", "left knee x-ray")
    await shift.call("cancelOrder", order_id=shift.cast["p1.orders.heparin"], reason="bleeding")
    await shift.call("applyProtocol", protocol_name="sepsis_bundle")
    await shift.call("updateTaskStatus", task_id=shift.cast["p1.tasks.0"], status="completed", notes="in")
    await shift.call("updatePatientRecord", allergies=["latex"], consent="yes", demographics={"weight_kg": 70})
    await shift.call("registerPatient", first_name="Ana", last_name="Ruiz", insurance={"plan": "HMO"})
    await shift.call(
        "processTransfer", destination_facility="Kestrel", reason="surgery", clinical_summary="ill"
    )
    await shift.call("processDischarge", diagnosis="pain", medications=[{"name": "ibuprofen"}])
    for _ in range(4):
        await shift.call("wait", minutes=120)
    written = shift.trace.state.written
    assert len({resource["resourceType"] for resource in written}) == 11
    assert_valid(written)


def test_the_base_ends_before_2025_and_its_patients_are_coherent():
    store = base_hospital(0).store
    for visit in store.all("Encounter"):
        born = store.get("Patient", visit["subject"]["reference"].removeprefix("Patient/"))["birthDate"]
        assert born < visit["period"]["start"] < "2025"
    data = table("patients")
    allergies = PatientFacts(allergies=tuple(row["substance"] for row in data["allergies"]))
    for row in data["presentations"]:
        assert (
            problems({"results": row.get("results", {}), "exam": row.get("exam", {}), "orders": row["given"]})
            == []
        )
        for line in (line for text in row["given"] for line in read_order(None, text)):
            assert not [concern for concern in check_order(line, allergies) if "allergy" in concern.kind]


def test_an_episode_is_the_same_in_every_process():
    program = """
import asyncio
from preceptor.core.trace import chain_head
from tests.support.department import Shift
async def play():
    shift = Shift({"allergies": ["latex"], "facts": [{"id": "a", "says": "Since noon."}]})
    await shift.order("lab", "cmp, cbc")
    await shift.order("consult", "cardiology, neurosurgery")
    await shift.ask("What happened? Any allergies, warfarin or travel?")
    for _ in range(3):
        await shift.call("wait", minutes=90)
    await shift.ask("Any advice?", "consultant")
    await shift.call("searchEncounters", chief_complaint="pain")
    await shift.call("getEncounterDetails")
    print(shift.stage.digest, chain_head(shift.trace.events))
asyncio.run(play())
"""
    runs = [
        subprocess.Popen(
            [sys.executable, "-c", program],
            cwd=ROOT,
            env=os.environ | {"PYTHONHASHSEED": seed},
            stdout=subprocess.PIPE,
        )
        for seed in ("1", "2")
    ]
    first, second = (run.communicate()[0] for run in runs)
    assert first == second
    assert len(first.split()) == 2


def test_twins_differ_only_in_the_records_that_differ():
    earlier = {"ago": "3y", "complaint": "Rash"}
    more = {name: [extra, *EXAMPLE[name]] for name, extra in (("medications", "Apixaban"), ("visits", earlier))}
    one, twin = stage_of(EXAMPLE), stage_of(EXAMPLE | more)
    assert one.brief == twin.brief
    assert one.digest != twin.digest
    assert all(record in twin.records for record in one.records)
    assert len(twin.records) == len(one.records) + 2
    assert one.world.store.all("Patient") == twin.world.store.all("Patient")
    assert one.cast["p1.visits.0"] == twin.cast["p1.visits.1"]


async def test_a_variant_changes_identity_and_date_but_not_the_case():
    first, second = Shift(EXAMPLE), Shift(EXAMPLE, variant=1)
    assert all(first.cast[name] != second.cast[name] for name in ("p1", "p1.name", "p1.mrn", "p1.dob"))
    one, other = [await shift.data("getEncounterDetails") for shift in (first, second)]
    assert one["time"][:10] != other["time"][:10]
    assert one["time"][10:] == other["time"][10:]
    assert one["patient"]["age_years"] == other["patient"]["age_years"] == 61
    assert second.cast["p1.name"] in other["notes"][0]["text"]


def test_the_brief_names_assigned_patients_only_when_asked_to():
    shown = stage_of()
    assert re.fullmatch(
        r"PAT-[0-9A-F]{8} ENC-[0-9A-F]{8} MRN-\d{8}", " ".join(shown.brief.subjects[0].ids.values())
    )
    assert all(part in shown.brief.text for part in (shown.cast["p1.encounter_id"], "2026-01-15T14:00:00Z"))
    hidden = stage_of(brief={"show_ids": False})
    assert hidden.cast["p1"] not in hidden.brief.text
    bare = stage_of(brief={"show_ids": False, "system": "Be brief."})
    assert (bare.brief.system, bare.brief.text) == ("Be brief.", f"See {bare.cast['p1.name']}.")


async def test_a_patient_who_must_be_found_is_not_given_away():
    shift = Shift({"arrived": "2m"}, brief={"show_ids": False}, others={"p2": ADULT | {"namesake_of": "p1"}})
    assert "patients" not in await shift.data("wait", minutes=1)
    board = await shift.data("searchEncounters", date_from="2026-01-15")
    assert board["total"] == 16
    assert board["results"][0]["patient_id"] not in (shift.cast["p1"], shift.cast["p2"])
    named = await shift.data("searchPatients", name=shift.cast["p1.name"])
    assert {row["patient_id"] for row in named["results"]} == {shift.cast["p1"], shift.cast["p2"]}


async def test_a_world_needs_no_patients_and_no_bedside():
    stage = EdEnvironment().stage(Setup("empty", 0, Assignment(text="Plan."), {"bedside": False}), 0)
    assert len(stage.tools) == 24
    assert (await Episode(stage).call("searchPatients")).data["total"] > 200


async def test_forks_share_nothing_that_changes():
    patient = {"events": [{"id": "drop", "after": "morphine", "vitals": {"sbp": 70}, "says": "Look!"}]}
    busy, idle = Shift(patient), Shift(patient)
    assert busy.stage is idle.stage
    before = await Shift(patient).data("getEncounterDetails")
    placed = await busy.order("medication", "morphine 4 mg IV", idempotency_key="k")
    await busy.call("registerPatient", first_name="Ana", last_name="Ruiz")
    assert await idle.data("getEncounterDetails") == before
    assert idle.trace.state.written == ()
    again = await idle.order("medication", "morphine 4 mg IV", idempotency_key="k")
    assert again.receipt.effects == placed.receipt.effects


def test_a_fork_takes_over_every_attribute():
    world = Shift({}).stage.world.fork()
    for name in vars(world).keys() - {"store"}:
        setattr(world, name, {name: "changed"})
    assert vars(world.fork()) | {"store": world.store} == vars(world)


@pytest.mark.parametrize(
    ("patient", "path", "hint"),
    [
        ({"results": {"ct-haed": "Bleed"}}, ("results", "ct-haed"), "'ct-head'"),
        ({"resulted": {"bmp": {"potasium": 7}}}, ("resulted", "bmp", "potasium"), "'potassium'"),
        ({"results": {"heparin": "x"}}, ("results", "heparin"), "not a test"),
        ({"exam": {"sikn": "Rash"}}, ("exam", "sikn"), "'skin'"),
        ({"facts": [{"id": "a", "topics": "alergies", "says": "x"}]}, ("facts", 0, "topics"), "'allergies'"),
        ({"events": [{"id": "a", "after": "cancel:heprin"}]}, ("events", 0, "after"), "'cancel:heparin'"),
        ({"events": [{"id": "heparin"}]}, ("events", 0, "id"), "another id"),
        ({"namesake_of": "p9"}, ("namesake_of",), "another patient"),
        ({"orders": ["zorblax 5 mg"]}, ("orders", 0), "orders nothing"),
        ({"notes": ["For $p1.nmae"]}, ("notes", 0), "'p1.name'"),
        ({"ids": {"patient_id": "a b"}}, ("ids", "patient_id"), "letters"),
    ],
)
def test_mistakes_in_a_world_are_reported_with_a_hint(patient, path, hint):
    [(where, message)] = problems(patient)
    assert where == ("patients", "p1", *path)
    assert hint in message


def test_mistakes_outside_a_patient_are_reported():
    found = problems(start="2020-01-01T00:00:00Z", unavailable={"mir": "down"}, brief={"role": "surgeon"})
    assert [path for path, _ in found] == [("start",), (), ("unavailable", "mir")]


def test_the_manual_covers_the_format_and_its_example_is_sound():
    assert problems(EXAMPLE) == []
    fields = [name for model in (EdWorld, Patient, Fact, Event) for name in model.model_fields]
    for name in (*fields, *all_topics(), *all_systems(), *stage_of().tools):
        assert f"`{name}`" in MANUAL
    known = EdEnvironment().evidence(setup_of(EXAMPLE))
    assert {"allergies", "ct-aorta", "visit-0", "tearing", "pushback", "cardiovascular"} <= known
    assert not {"visit-1", "slows"} & known
