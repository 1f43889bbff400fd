"""A patient's records sorted into sections, each with its view and the evidence that showing it gives."""

from collections.abc import Callable, Iterable, Mapping
from typing import Any

from msgspec import Struct

from preceptor.clinical.catalogue import catalogue
from preceptor.core.results import Evidence
from preceptor.envs.ed.clock import Clock
from preceptor.envs.ed.records import people, visits, work
from preceptor.envs.ed.records.elements import code_of, referenced
from preceptor.fhir.store import Resource, Store

_TYPES = (
    *("Patient", "Encounter", "AllergyIntolerance", "MedicationStatement", "Condition", "Consent", "Coverage"),
    *("Observation", "DocumentReference", "MedicationRequest", "ServiceRequest", "Task", "CarePlan"),
)


def _text(element: str) -> Callable[[Resource], Any]:
    return lambda resource: resource[element]["text"]


# The prefix of a record's id -> (its section, its kind of evidence, its view)
_SECTIONS: dict[str, tuple[str, str, Callable[[Resource], Any]]] = {
    "ALG": ("allergies", "allergies", people.allergy_view),
    "MED": ("medications", "medications", _text("medicationCodeableConcept")),
    "CND": ("conditions", "history", _text("code")),
    "SOC": ("social_history", "history", _text("valueCodeableConcept")),
    "FAM": ("family_history", "history", _text("valueCodeableConcept")),
    "PRG": ("pregnancy", "history", _text("valueCodeableConcept")),
    "DIR": ("advance_directives", "history", _text("policyRule")),
    "CNS": ("consent", "history", _text("policyRule")),
    "WGT": ("weight", "identity", lambda resource: resource["valueQuantity"]["value"]),
    "COV": ("insurance", "insurance", lambda resource: resource["payor"][0]["display"]),
    "VIT": ("vitals", "vitals", visits.vital_signs_view),
    "NOTE": ("notes", "notes", visits.note_view),
    "RES": ("results", "results", visits.result_view),
    "ORD": ("orders", "orders", work.order_view),
    "TASK": ("tasks", "tasks", work.task_view),
    "PLAN": ("plans", "orders", work.plan_view),
    "DIS": ("discharge", "disposition", work.plan_view),
    "XFR": ("transfers", "transfer", work.transfer_view),
}


class Row(Struct, frozen=True):
    section: str
    resource: Resource
    encounter: str
    view: Any
    evidence: tuple[Evidence, ...]


class Chart(Struct, frozen=True):
    """Never changed, so forks and results share its views."""

    id: str
    sections: Mapping[str, tuple[Row, ...]]
    places: dict[str, dict[str, int]]
    """By section and id, where a row is."""

    def rows(self, section: str, encounter: str | None = None) -> list[Row]:
        rows = self.sections.get(section, ())
        return [row for row in rows if row.encounter == encounter] if encounter and rows else list(rows)

    def views(self, section: str, encounter: str | None = None) -> list[Any]:
        return [row.view for row in self.rows(section, encounter)]

    def latest(self, section: str) -> Any:
        rows = self.sections.get(section)
        return rows[-1].view if rows else None

    def row(self, section: str, id: str) -> Row:
        return self.sections[section][self.places[section][id]]

    def with_row(self, new: Row) -> "Chart":
        section, id_, places = new.section, new.resource["id"], self.places
        rows = self.sections.get(section, ())
        if new.resource["meta"]["versionId"] == "1":
            places = places | {section: places.get(section, {}) | {id_: len(rows)}}
            rows += (new,)
        else:
            changed = list(rows)
            changed[places[section][id_]] = new
            rows = tuple(changed)
        return Chart(self.id, {**self.sections, section: rows}, places)


def read_chart(store: Store, patient: str, clock: Clock) -> Chart:
    sections: dict[str, list[Row]] = {}
    for kind in _TYPES:
        for resource in store.of_patient(patient, kind):
            row = read_row(resource, patient, clock)
            sections.setdefault(row.section, []).append(row)
    sections.get("orders", []).sort(key=lambda row: row.resource["authoredOn"])
    sections.get("notes", []).sort(key=lambda row: row.resource["date"])
    places = {name: {row.resource["id"]: at for at, row in enumerate(rows)} for name, rows in sections.items()}
    return Chart(patient, {section: tuple(rows) for section, rows in sections.items()}, places)


def read_row(resource: Resource, patient: str, clock: Clock) -> Row:
    id_, meta = resource["id"], resource["meta"]
    if resource["resourceType"] == "Patient":
        section, kind, view = "patient", "identity", people.patient_view(resource, clock)
    elif resource["resourceType"] == "Encounter":
        section, kind, view = "encounters", "disposition", visits.encounter_view(resource)
    else:
        section, kind, show = _SECTIONS[id_.partition("-")[0]]
        view = show(resource)
    version, as_of = (
        int(meta["versionId"]),
        clock.seconds(resource.get("effectiveDateTime", meta["lastUpdated"])),
    )
    evidence = []
    for code in _result_codes(resource) if kind == "results" else ("",):
        evidence.append(Evidence(kind, patient, code, id_, version, as_of))
    return Row(section, resource, encounter_of(resource), view, tuple(evidence))


def encounter_of(resource: Resource) -> str:
    if "context" in resource:
        return referenced(resource["context"]["encounter"][0])
    return referenced(resource["encounter"]) if "encounter" in resource else ""


def _result_codes(resource: Resource) -> Iterable[str]:
    """The test, what it includes, and the values that it reports."""
    codes = [coding["code"] for coding in resource["code"].get("coding", ())]
    included = sorted(catalogue().items[codes[0]].includes) if codes else []
    values = [code_of(part["code"]) for part in resource.get("component", ())]
    return dict.fromkeys([*codes, *included, *values] or [""])
