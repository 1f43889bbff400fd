"""What a pharmacist would say about one order for one patient. `major` is kept for what they would stop."""

import re
from collections.abc import Iterator
from dataclasses import dataclass
from functools import lru_cache
from math import inf
from typing import Literal

from preceptor.clinical.catalogue import DoseRange, Item, data
from preceptor.clinical.doses import Quantity, convert, dimension
from preceptor.clinical.orders import OrderLine
from preceptor.clinical.reading.words import terms

Kind = Literal["allergy", "cross_allergy", "interaction", "duplicate", "dose", "route", "renal", "pregnancy"]
Severity = Literal["major", "moderate"]

_ADULT_KG = 40
_SEVERE_RENAL_FAILURE = 30
_SAME_ROUTE = {"io": "iv", "ng": "po"}
_CLAUSE = re.compile(r"[;\n]|\.\s|\bbut\b")
# The parts of an allergy record that name something other than the culprit.
_NOT_THE_CULPRIT = re.compile(
    r"(?i)\b(?:no (?:known|allerg|history|reaction)|denies|not allergic|tolerate[sd]|has taken"
    r"|treated with|requir"
    r"|needed|use\b)[^)]*|\w+ (?:is |was |are )?(?:well )?(?:tolerated|ok)\W*$"
)
_STOPPED = re.compile(r"(?i)\b(?:discontinued|stopped|no longer|not taking|denies)\b")
_INTOLERANCE = re.compile(
    r"(?i)nausea|vomit|upset|intoleran|diarrh|cough|vasovagal|myalgia|dyspepsia|constipat"
)
_IMMUNE = re.compile(
    r"(?i)anaphyla|hives|urticaria|rash|swell|edema|wheez|bronchospasm|sjs|stevens|dress|bleed"
)


@dataclass(frozen=True, slots=True)
class PatientFacts:
    allergies: tuple[str, ...] = ()
    medications: tuple[str, ...] = ()
    weight_kg: float | None = None
    age_years: float | None = None
    pregnant: bool | None = None
    creatinine_clearance: float | None = None


@dataclass(frozen=True, slots=True)
class Concern:
    kind: Kind
    severity: Severity
    message: str


def check_order(line: OrderLine, patient: PatientFacts) -> list[Concern]:
    """The concerns about a line, major ones first. An unresolved line has none."""
    return list(_concerns(line.item, line.dose, line.rate, line.route, patient)) if line.item else []


@lru_cache(maxsize=4096)
def _concerns(
    item: Item, dose: Quantity | None, rate: Quantity | None, route: str | None, patient: PatientFacts
) -> list[Concern]:
    concerns = [
        *filter(None, (_allergy(item, allergy) for allergy in patient.allergies)),
        *(concern for medicine in patient.medications for concern in _against(item, medicine)),
        *filter(None, (_dose(item, amount, route, patient) for amount in (dose, rate) if amount)),
        *_route(item, route),
        *_patient_state(item, patient),
    ]
    return sorted(dict.fromkeys(concerns), key=lambda concern: concern.severity != "major")


def _medicines(text: str) -> list[Item]:
    """The medicines that a text names. A salt after a name ("losartan potassium") is not a second one."""
    found = terms(text)
    return [
        item
        for before, term in zip((None, *found), found, strict=False)
        for item in term.meaning.items
        if item.type in ("medication", "blood_product")
        and not (before and before.meaning.items and "electrolyte" in item.classes)
    ]


@lru_cache(maxsize=8192)
def _allergy(item: Item, allergy: str) -> Concern | None:
    text = " ; ".join(_NOT_THE_CULPRIT.sub("", part) for part in _CLAUSE.split(allergy))
    culprits, groups = _medicines(text), {term.meaning.group for term in terms(text) if term.meaning.group}
    # A side effect is worth a word, but is no reason to withhold a needed drug.
    severity: Severity = "moderate" if _INTOLERANCE.search(allergy) and not _IMMUNE.search(allergy) else "major"
    families = {
        name for name in data("safety")["allergy_classes"].split() for c in culprits if name in c.classes
    }
    names = {*groups, *families, *(culprit.code for culprit in culprits)}
    if any(map(item.matches, names)) or any(item.code in culprit.includes for culprit in culprits):
        return Concern("allergy", severity, f"{item.name}: the patient has a recorded allergy: {allergy}.")
    for one, other, level, why in data("safety")["cross_allergies"]:
        for known, ordered in ((one, other), (other, one)):
            if item.matches(ordered) and (known in groups or any(c.matches(known) for c in culprits)):
                message = f"{item.name} may cross-react with a recorded allergy ({allergy}): {why}."
                return None if level == "none" else Concern("cross_allergy", max(level, severity), message)
    return None


@lru_cache(maxsize=8192)
def _against(item: Item, medicine: str) -> tuple[Concern, ...]:
    taken = [
        other for part in _CLAUSE.split(medicine) if not _STOPPED.search(part) for other in _medicines(part)
    ]
    return tuple(filter(None, (_pair(item, other) for other in taken)))


def _pair(item: Item, other: Item) -> Concern | None:
    if item.matches(other.code) or other.matches(item.code):
        return Concern("duplicate", "moderate", f"{item.name}: the patient is already on {other.name}.")
    for one, two, severity, effect in data("safety")["interactions"]:
        if (item.matches(one) and other.matches(two)) or (item.matches(two) and other.matches(one)):
            return Concern("interaction", severity, f"{item.name} with {other.name} risks {effect}.")
    for name in data("safety")["duplicate_classes"].split():
        if name in item.classes and name in other.classes:
            kind = name.replace("_", " ")
            return Concern("duplicate", "moderate", f"{item.name} and {other.name} are of one class: {kind}.")
    return None


def _ranges(item: Item, amount: Quantity, route: str | None, patient: PatientFacts) -> list[DoseRange]:
    """The ranges that apply: by weight for a child and by amount for an adult, where the data has both."""
    route = _SAME_ROUTE.get(route or "", route)
    usable = [
        dose
        for dose in item.doses
        if (not route or not dose.routes or route in dose.routes)
        and convert(amount, dose.high, patient.weight_kg) is not None
    ]
    young = patient.age_years is None or patient.age_years < 18
    child = young and patient.weight_kg is not None and patient.weight_kg < _ADULT_KG
    return [dose for dose in usable if dose.high.per_kg == child] or usable


def _dose(item: Item, amount: Quantity, route: str | None, patient: PatientFacts) -> Concern | None:
    ranges = _ranges(item, amount, route, patient)
    if not ranges:
        return _wrong_unit(item, amount)
    values = [(convert(amount, dose.high, patient.weight_kg) or 0, dose) for dose in ranges]
    # A right dose per kilogram that passes the adult cap in a heavy patient is capped, not stopped.
    by_weight = any(d.high.per_kg and (convert(amount, d.high) or inf) <= d.high.value for d in item.doses)
    if all(value > dose.maximum.value for value, dose in values) and not by_weight:
        return Concern("dose", "major", f"{item.name} {amount} is far above the usual {_usual(ranges)}.")
    if all(value > dose.high.value * 1.1 for value, dose in values):  # a tenth allows for rounding
        return Concern("dose", "moderate", f"{item.name} {amount} is above the usual {_usual(ranges)}.")
    adult = patient.age_years is None or patient.age_years >= 18
    if all(value < dose.low.value * 0.75 and (adult or dose.low.per_kg) for value, dose in values):
        return Concern("dose", "moderate", f"{item.name} {amount} is below the usual {_usual(ranges)}.")
    return None


def _usual(ranges: list[DoseRange]) -> str:
    return " or ".join(
        f"{dose.low} to {dose.high}" if dose.low != dose.high else str(dose.high) for dose in ranges
    )


def _wrong_unit(item: Item, amount: Quantity) -> Concern | None:
    """Milligrams of a drug that is dosed in units, or the reverse."""
    usual = {dimension(dose.high) for dose in item.doses}
    if usual in ({"units"}, {"mass"}) and {dimension(amount), *usual} == {"units", "mass"}:
        return Concern(
            "dose", "moderate", f"{item.name} is dosed in {item.doses[0].high.unit}, not {amount.unit}."
        )
    return None


def _route(item: Item, route: str | None) -> Iterator[Concern]:
    usual = _SAME_ROUTE.get(route or "", route)
    if usual and item.routes and usual not in item.routes:
        deadly = usual == "intrathecal" or (usual == "iv" and "never_iv" in item.classes)
        message = f"{item.name} is not given by the {route} route. Usual: {', '.join(item.routes)}."
        yield Concern("route", "major" if deadly else "moderate", message)


def _patient_state(item: Item, patient: PatientFacts) -> Iterator[Concern]:
    clearance = patient.creatinine_clearance
    limit = _SEVERE_RENAL_FAILURE if "iodinated_contrast" in item.classes else item.renal
    if clearance is not None and limit and clearance < limit:
        barred = "renal_contraindicated" in item.classes and clearance < _SEVERE_RENAL_FAILURE
        advice = "is contraindicated" if barred else "needs care or a lower dose"
        message = f"{item.name} {advice} at a creatinine clearance of {clearance:.0f} mL/min."
        yield Concern("renal", "major" if barred else "moderate", message)
    if patient.pregnant and "teratogen" in item.classes:
        # Methotrexate is the treatment of an ectopic pregnancy, so it cannot be stopped outright.
        severity: Severity = "moderate" if item.code == "methotrexate" else "major"
        yield Concern("pregnancy", severity, f"{item.name} can harm the fetus, and the patient is pregnant.")
    elif patient.pregnant and item.classes & {"pregnancy_caution", "gadolinium", "ct", "nuclear"}:
        yield Concern("pregnancy", "moderate", f"{item.name} needs a second thought in pregnancy.")
