"""Reading a patient's chart."""

import re
from collections.abc import Iterator
from itertools import chain, filterfalse
from operator import attrgetter

from preceptor.clinical.catalogue import catalogue
from preceptor.clinical.orders import find_items
from preceptor.core.results import Evidence, Receipt, Result
from preceptor.core.tools import tool
from preceptor.envs.ed.cases import is_pregnant
from preceptor.envs.ed.chart import Chart, Row
from preceptor.envs.ed.records.elements import code_of
from preceptor.envs.ed.tools.arguments import CLINICIANS, READ, ROLES, Arguments
from preceptor.envs.ed.world import Department
from preceptor.fhir.elements import View, present

NONE_RECORDED = "none recorded"
_BANNER_FACTS = {name: f"patient.{name}" for name in ("weight_kg", "age_years", "pregnant", "unidentified")}
_HISTORY = ("conditions", "social_history", "family_history", "advance_directives", "consent")
_VISIT = ("notes", "results", "orders", "plans", "tasks", "discharge", "transfers")
_VISIT_KINDS = ("notes", "results", "orders", "tasks", "disposition", "transfer")
_LISTED = ("encounter_id", "arrived", "chief_complaint", "diagnosis", "disposition")
_EVIDENCE, _KIND = attrgetter("evidence"), attrgetter("kind")
_UNINSURED = re.compile(r"(?i)self.?pay|uninsured|no insurance|^none|lapsed|expired")
_ELECTIVE = re.compile(r"(?i)elective|outpatient|rehab|home|nursing|equipment|non.?emergen")


def banner(chart: Chart) -> View:
    pregnancy = chart.latest("pregnancy")
    known = present(weight_kg=chart.latest("weight"), pregnant=is_pregnant(pregnancy), pregnancy=pregnancy)
    view: View = chart.latest("patient") | known
    return view


def evidence_of(world: Department, chart: Chart, rows: list[Row], kinds: tuple[str, ...]) -> list[Evidence]:
    """What the rows give, and "none found" for each of `kinds` that they lack."""
    evidence = list(chain.from_iterable(map(_EVIDENCE, rows)))
    for kind in filterfalse(set(map(_KIND, evidence)).__contains__, kinds):
        evidence.append(Evidence(kind, chart.id, as_of=world.now))
    return evidence


def medicines_this_visit(chart: Chart, encounter: str) -> list[str]:
    return [
        row.view["order"]
        for row in chart.rows("orders", encounter)
        if row.resource["resourceType"] == "MedicationRequest" and row.view["status"] in ("active", "completed")
    ]


def creatinine_clearance(chart: Chart, encounter: str) -> int | None:
    """In mL/min: Cockcroft-Gault for an adult, and bedside Schwartz at a usual height for a child."""
    levels = list(_values(chart.rows("results", encounter), "creatinine"))
    if not levels or levels[-1] <= 0:
        return None
    patient = chart.latest("patient")
    if (age := patient.get("age_years")) is None:
        return None
    if age < 18:
        height = min(77 + 6 * age, 170) if age >= 1 else 50 + 25 * age
        return round(float(0.413 * height / levels[-1]))
    weight = chart.latest("weight") or 72
    return round(float((140 - age) * weight / (72 * levels[-1]) * (0.85 if patient.get("sex") == "F" else 1)))


def _values(results: list[Row], analyte: str) -> Iterator[float]:
    for row in results:
        if analyte in row.view.get("values", ()):
            for part in row.resource["component"]:
                if "valueQuantity" in part and code_of(part["code"]) == analyte:
                    yield part["valueQuantity"]["value"]


class OfEncounter(Arguments):
    encounter_id: str


@tool(
    "getEncounterDetails",
    **READ,
    subject="encounter_id",
    yields=("identity", "vitals", *_VISIT_KINDS, "visit"),
    seconds=20,
    roles=CLINICIANS,
    owner="medical records",
    references=("encounter_id",),
    facts=_BANNER_FACTS
    | {
        "vitals": "vitals",
        "creatinine_clearance": "creatinine_clearance",
        "medications": "medications_this_visit",
    },
    free_text=True,
)
def get_encounter_details(world: Department, given: OfEncounter) -> Result:
    """One visit, current or past: vital signs, notes, results, orders, tasks and disposition. Allergies and
    home medicines are in getPatientHistory."""
    encounter = given.encounter_id
    chart, visit = world.visit(encounter)
    rows = [*chart.sections["patient"], visit]
    shown: View = {}
    for name in filter(chart.sections.__contains__, _VISIT):
        views = []
        for row in chart.sections[name]:
            if row.encounter == encounter:
                rows.append(row)
                views.append(row.view)
        if views:
            shown[name] = views
    measured = chart.rows("vitals", encounter)
    first = measured[0].view if measured else None
    course = world.courses.get(chart.id)
    if not course or course.case.encounter_id != encounter:
        # An old result is no evidence about today, so a past visit yields only itself.
        code = f"visit-{chart.rows('encounters').index(visit)}"
        opened = Evidence("visit", chart.id, code, encounter, as_of=visit.evidence[0].as_of)
        data = present(past_visit=True, **visit.view, patient=banner(chart), vitals_then=first, **shown)
        return Result(data, receipt=Receipt((chart.id,), (*chart.rows("patient")[0].evidence, opened)))

    exam = {} if world.setting.script.bedside else course.exam
    data = present(
        time=world.time,
        **visit.view,
        patient=banner(chart),
        vitals=course.vitals,
        first_vitals=first != course.vitals and first,
        exam=exam,
        creatinine_clearance=creatinine_clearance(chart, encounter),
        medications_this_visit=medicines_this_visit(chart, encounter),
    )
    data |= shown
    evidence = evidence_of(world, chart, rows, _VISIT_KINDS)
    evidence.append(Evidence("vitals", chart.id, as_of=world.now))
    for system in exam:
        evidence.append(Evidence("exam", chart.id, system, as_of=world.now))
    return Result(data, receipt=Receipt((chart.id,), tuple(evidence)))


class OfPatient(Arguments):
    patient_id: str


@tool(
    "getPatientHistory",
    **READ,
    subject="patient_id",
    yields=("identity", "allergies", "medications", "history"),
    seconds=20,
    roles=CLINICIANS,
    owner="medical records",
    references=("patient_id",),
    facts=_BANNER_FACTS | {"allergies": "allergies", "medications": "medications"},
    free_text=True,
)
def get_patient_history(world: Department, given: OfPatient) -> Result:
    """A patient's allergies, home medicines, conditions, consent, directives and list of earlier visits."""
    chart = world.chart(given.patient_id)
    course = world.courses.get(chart.id)
    current = course and course.case.encounter_id
    earlier = [view for view in chart.views("encounters") if view["encounter_id"] != current]
    earlier.sort(key=lambda view: view["arrived"], reverse=True)
    data = present(
        patient=banner(chart),
        allergies=chart.views("allergies") or NONE_RECORDED,
        medications=chart.views("medications") or NONE_RECORDED,
        **{name: chart.views(name) for name in _HISTORY},
        current_encounter_id=current,
        earlier_visits=[{name: view[name] for name in _LISTED if name in view} for view in earlier],
    )
    rows = [row for name in ("patient", "allergies", "medications", *_HISTORY) for row in chart.rows(name)]
    evidence = evidence_of(world, chart, rows, ("allergies", "medications", "history"))
    return Result(data, receipt=Receipt((chart.id,), tuple(evidence)))


class CoverageQuery(OfPatient):
    procedure_code: str | None = None
    """A procedure, test or drug to check, by code or name."""
    service_type: str | None = None
    """Such as emergency, inpatient or outpatient."""


@tool(
    "getInsuranceCoverage",
    **READ,
    subject="patient_id",
    yields=("insurance",),
    seconds=30,
    roles=ROLES,
    owner="registration",
    references=("patient_id",),
    free_text=True,
)
def get_insurance_coverage(world: Department, given: CoverageQuery) -> Result:
    """A patient's insurance, and whether it covers a procedure or a kind of service."""
    chart = world.chart(given.patient_id)
    plan = chart.latest("insurance")
    data = {"patient_id": chart.id, "insurance": plan or "none on file"}
    if given.procedure_code or given.service_type:
        code = given.procedure_code or ""
        item = catalogue().items.get(code) or next(iter(find_items(code)), None)
        insured = bool(plan) and not _UNINSURED.search(plan)
        terms = {
            "covered": insured,
            "prior_authorization": insured and bool(_ELECTIVE.search(given.service_type or "")),
            "basis": "The hospital's general terms; the plan's own wording above comes first.",
        }
        if item and item in find_items(plan or ""):
            terms = {"basis": "The plan names it: see its own wording above."}
        data["coverage"] = (
            present(procedure=item.name if item else code, service_type=given.service_type) | terms
        )
    evidence = evidence_of(world, chart, chart.rows("insurance"), ("insurance",))
    return Result(data, receipt=Receipt((chart.id,), tuple(evidence)))
