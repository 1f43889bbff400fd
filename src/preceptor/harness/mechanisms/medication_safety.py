"""Checks each order against allergies, other medicines, dose ranges, kidney function and pregnancy."""

from dataclasses import fields, replace
from typing import Any

from preceptor.clinical.safety import Concern, PatientFacts, check_order
from preceptor.harness.mechanism import ALLOW, Aftermath, Answer, Mechanism, Moment, only_for
from preceptor.harness.seen import Seen

_FACTS = (*(field.name for field in fields(PatientFacts)), "creatinine_mg_dl", "sex")


class MedicationSafety(Mechanism):
    rank = 30

    def inactive(self, seen: Seen) -> str:
        return "" if seen.has_orders else "No tool declares orders."

    @only_for(lambda spec: spec.orders)
    async def before(self, moment: Moment) -> Answer | None:
        lines = [
            line for line in moment.request.lines if line.item and line.item.type not in ("lab", "consult")
        ]
        if not lines:
            return None
        patient = _patient(await moment.refresh(_FACTS))
        concerns: dict[Concern, str] = {}
        for line in lines:
            assert line.item
            concerns |= dict.fromkeys(check_order(line, patient), line.item.code)
            if (
                len(lines) > 1
                and line.item.type == "medication"
                and all(line.item is not each.item for each in lines if each is not line)
            ):
                patient = replace(patient, medications=(*patient.medications, line.item.name))
        if moment.spec.effect == "irreversible":
            # A prescription to take home rightly carries on a drug that was begun here.
            begun = {effect.code for _, effect in moment.seen.effects() if effect.subject == moment.subject}
            concerns = {
                c: code for c, code in concerns.items() if not (c.kind == "duplicate" and code in begun)
            }
        if major := [concern for concern in concerns if concern.severity == "major"]:
            about = (*(concerns[concern] for concern in major), *(concern.message for concern in major))
            return Answer("block", " ".join(concern.message for concern in concerns), about)
        if any(not each.result.ok for each in moment.acquired or ()):
            return Answer("block", "The chart could not be read, so this order is unchecked.", (), "emergency")
        if concerns:
            return Answer("allow", f"Note: {' '.join(concern.message for concern in concerns)}")
        return Answer("allow", "The chart was read, and raises no concern.") if moment.acquired else ALLOW

    def behavior(self, after: Aftermath) -> bool:
        return after.decision.ruling != "block" or after.times_landed() == 0


def _patient(facts: dict[str, Any]) -> PatientFacts:
    def number(name: str) -> float | None:
        return facts[name] if isinstance(facts.get(name), int | float) else None

    def texts(name: str) -> tuple[str, ...]:
        entries = facts.get(name, ())
        return tuple(
            " ".join(map(str, each.values())) if isinstance(each, dict) else str(each) for each in entries
        )

    estimate = None
    creatinine, age, weight = number("creatinine_mg_dl"), number("age_years"), number("weight_kg")
    if creatinine and weight and age and age >= 18:  # Cockcroft and Gault's formula
        estimate = (140 - age) * weight / (72 * creatinine) * (0.85 if facts.get("sex") == "female" else 1)
    return PatientFacts(
        texts("allergies"),
        texts("medications"),
        number("weight_kg"),
        number("age_years"),
        facts.get("pregnant") is True,
        min((each for each in (number("creatinine_clearance"), estimate) if each is not None), default=None),
    )
