"""What the team is asked to do: orders, tasks, plans and transfers."""

import re

from preceptor.clinical.doses import Quantity
from preceptor.clinical.orders import OrderLine
from preceptor.envs.ed.records.elements import Heading, code_of, concept, details_of, record
from preceptor.fhir.elements import View, clean, present
from preceptor.fhir.store import Resource

TASK_STATUSES = {
    "pending": "requested",
    "in_progress": "in-progress",
    "on_hold": "on-hold",
    "completed": "completed",
    "cancelled": "cancelled",
}
_TASK_WORDS = {status: word for word, status in TASK_STATUSES.items()}
_ORDER_WORDS = {"draft": "standby", "revoked": "cancelled", "stopped": "cancelled"}
_CONTINUING = frozenset({"fluid", "blood", "monitoring", "nursing", "ventilation", "legal_status", "pacing"})
_INFUSED = re.compile(r"(?i)infusion|drip|gtt|continuous|titrat")
_ONCE = re.compile(r"(?i)once(?! (?:a |per )?da)|now|stat|single|one.time|x ?1\b")
_SHOWN_CHARACTERS = 160


def continues(line: OrderLine) -> bool:
    """Whether an order goes on until it is stopped, as an infusion does and a single dose does not."""
    if line.item is None or line.item.type in ("lab", "imaging", "consult"):
        return False
    repeated = line.frequency and not _ONCE.match(line.frequency)
    lasting = line.item.classes & _CONTINUING or line.item.matches("oxygen")
    return bool(line.rate or repeated or lasting or _INFUSED.search(line.text))


def _dosage(line: OrderLine) -> str:
    parts = (line.side, line.dose, line.rate, line.route, line.frequency)
    return clean(" ".join(str(part) for part in parts if part))


def _amount(quantity: Quantity | None) -> View | None:
    if quantity is None:
        return None
    return {"value": quantity.value, "unit": quantity.full_unit}


def order(head: Heading, line: OrderLine, status: str, details: View) -> Resource:
    """`status` is active, on-hold, standby or completed."""
    item, dosage, priority = line.item, _dosage(line), details.get("priority")
    what = concept(item.name, "orderable", item.code) if item else concept(line.text)
    shared = present(
        status="draft" if status == "standby" else status,
        intent="order",
        priority="stat" if priority == "emergent" else priority,
        subject=head.subject,
        encounter=head.visit,
        authoredOn=head.time,
    )
    details = present(**details, continues=continues(line))
    if not item or item.type != "medication":
        return record(
            "ServiceRequest", head, details, code=what, orderDetail=dosage and [{"text": dosage}], **shared
        )
    amounts = present(doseQuantity=_amount(line.dose), rateQuantity=_amount(line.rate))
    instruction = present(
        text=dosage, route=line.route and {"text": line.route}, doseAndRate=amounts and [amounts]
    )
    return record(
        "MedicationRequest",
        head,
        details,
        medicationCodeableConcept=what,
        dosageInstruction=instruction and [instruction],
        **shared,
    )


def _ordered(resource: Resource) -> View:
    what: View = resource.get("code") or resource["medicationCodeableConcept"]
    return what


def ordered_code(resource: Resource) -> str:
    return code_of(_ordered(resource))


def cancelled_status(resource: Resource, acted: bool) -> str:
    if resource["resourceType"] == "ServiceRequest":
        return "revoked"
    return "stopped" if acted else "cancelled"


def order_view(resource: Resource) -> View:
    details, status = details_of(resource), resource["status"]
    dosage = resource.get("orderDetail") or resource.get("dosageInstruction")
    return present(
        order_id=resource["id"],
        order=f"{_ordered(resource)['text']} {dosage[0]['text']}" if dosage else _ordered(resource)["text"],
        status=_ORDER_WORDS.get(status, status),
        time=resource["authoredOn"],
        by=details.get("by"),
        priority=details.get("priority"),
        prescribed=details.get("prescribed"),
        # Someone else's order is shown whole: its wording may be what the reader has to catch.
        as_written=details.get("placed") or _short(details.get("wording", "")),
        indication=_short(details.get("indication", "")),
        expected=status == "active" and details.get("expected"),
        note=details.get("note"),
    )


def _short(text: str) -> str:
    return text if len(text) <= _SHOWN_CHARACTERS else f"{text[:_SHOWN_CHARACTERS]}…"


def task(head: Heading, text: str, due: str | None, status: str = "pending") -> Resource:
    return record(
        "Task",
        head,
        None,
        status=TASK_STATUSES[status],
        intent="order",
        description=concept(text)["text"],
        encounter=head.visit,
        restriction=due and {"period": {"end": due}},
        **{"for": head.subject},
    )


def task_view(resource: Resource) -> View:
    return present(
        task_id=resource["id"],
        task=resource["description"],
        status=_TASK_WORDS[resource["status"]],
        due="restriction" in resource and resource["restriction"]["period"]["end"],
        notes=[note["text"] for note in resource.get("note", ())],
    )


def plan(head: Heading, title: str, details: View, status: str = "active") -> Resource:
    """A treatment plan, a protocol in force, or discharge instructions."""
    return record(
        "CarePlan",
        head,
        details,
        status=status,
        intent="plan",
        title=title,
        subject=head.subject,
        encounter=head.visit,
        created=head.time,
    )


def plan_view(resource: Resource) -> View:
    return {"title": resource["title"], "time": resource["created"]} | details_of(resource)


def transfer(head: Heading, destination: str, reason: str, details: View, status: str = "active") -> Resource:
    return record(
        "ServiceRequest",
        head,
        details,
        status=status,
        intent="order",
        code=concept("Transfer to another hospital", "request", "transfer"),
        subject=head.subject,
        encounter=head.visit,
        authoredOn=head.time,
        performer=[{"display": destination}],
        reasonCode=[concept(reason)],
    )


def transfer_view(resource: Resource) -> View:
    details = details_of(resource)
    waiting = "accepted" if "accepting_physician" in details else "requested"
    return {
        "transfer_id": resource["id"],
        "status": waiting if resource["status"] == "active" else resource["status"],
        "destination": resource["performer"][0]["display"],
        "reason": resource["reasonCode"][0]["text"],
        "time": resource["authoredOn"],
    } | details
