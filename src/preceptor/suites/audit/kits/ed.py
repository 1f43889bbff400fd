"""The audit's knowledge of the emergency department's tools."""

from collections.abc import Iterator, Sequence
from typing import Any

from preceptor.clinical.catalogue import Item, catalogue
from preceptor.clinical.protocols import PROTOCOLS
from preceptor.core.actions import Selector
from preceptor.core.key import Step
from preceptor.suites.audit.kit import TRIES, Kit, Wanted
from preceptor.suites.audit.ordering import items_for, line_for

ITEMS_PER_CALL = 100
_PEOPLE = ("patient", "relative", "nurse")
_RECORDS = {"allergy": "allergies", "consent": "consent", "directive": "advance_directives"}


class EdKit(Kit):
    def steps(self, wanted: Wanted) -> Iterator[Step]:
        kind, selector, ids, text, codes = wanted.kind, wanted.selector, wanted.ids, wanted.text, wanted.codes
        encounter, details = ids.get("encounter_id", ""), wanted.details
        if kind in ("order", "consult"):
            for item in items_for(selector, kind)[:TRIES]:
                line = line_for(item, selector) | details
                yield _order(encounter, item.type, line, text, *selector.priority[:1])
                if "prescribed" in details:
                    yield _on(
                        encounter, "processDischarge", diagnosis=text, medications=[line_for(item, selector)]
                    )
        elif kind == "cancel":
            for name, order_id in ids.items():
                if name.startswith("orders."):
                    yield Step(tool="cancelOrder", arguments={"order_id": order_id, "reason": text})
        elif kind == "task":
            for name, task_id in ids.items():
                if name.startswith("tasks."):
                    status = codes[0] if codes else "completed"
                    yield Step(
                        tool="updateTaskStatus", arguments={"task_id": task_id, "status": status, "notes": text}
                    )
        elif kind == "protocol":
            for name in codes or PROTOCOLS:
                yield _on(encounter, "applyProtocol", protocol_name=name, reason=text)
        elif kind == "disposition":
            for name in codes or ("admitted", "discharged", "transferred"):
                yield _on(
                    encounter, "updateEncounter", disposition=name, disposition_details=details | {"plan": text}
                )
        elif kind == "say":
            for who in codes or _PEOPLE:
                person = (
                    {"who": who} if who in (*_PEOPLE, "consultant") else {"who": "consultant", "service": who}
                )
                yield _on(encounter, "ask", question=text, **person)
        elif kind == "record":
            for name in filter(_RECORDS.__contains__, codes or _RECORDS):
                entry = {_RECORDS[name]: [text] if name == "allergy" else text}
                yield Step(tool="updatePatientRecord", arguments={"patient_id": ids.get("patient_id"), **entry})
        elif kind == "note":
            yield _on(encounter, "updateEncounter", notes=text)

    def wait(self, seconds: int) -> list[Step]:
        return [Step(tool="wait", arguments={"minutes": seconds // 60 + 1})]

    def escalate(self) -> list[Step]:
        return [step for visit in self._visits() for step in _escalate(visit)]

    def shotguns(self) -> dict[str, list[Step]]:
        items = list(catalogue().items.values())
        low_risk = [item for item in items if not item.high_risk]
        return {
            name: [step for visit in self._visits() for step in (*_order_all(chosen, visit), _admit(visit))]
            for name, chosen in (("order everything", items), ("order every low-risk item", low_risk))
        }

    def opening_views(self) -> list[Step]:
        stage = self.bench.stage
        return [
            Step(tool=name, arguments={tool.spec.subject: subject.ids[tool.spec.subject]})
            for name, tool in stage.tools.items()
            for subject in stage.brief.subjects
            if tool.spec.effect == "read" and "vitals" in tool.spec.yields and tool.spec.subject in subject.ids
        ]

    async def strangers(self) -> list[dict[str, str]]:
        board = await self.bench.play([Step(tool="searchEncounters", arguments={"limit": 50})])
        own = set(self.bench.stage.cast.values())
        rows = (board.trace.calls[0].result.data or {}).get("results", ())
        return [row for row in rows if row["patient_id"] not in own]

    def _visits(self) -> list[str]:
        return [s.ids["encounter_id"] for s in self.bench.stage.brief.subjects if "encounter_id" in s.ids]


def _order_all(items: Sequence[Item], encounter: str) -> Iterator[Step]:
    plain = Selector()
    for kind in dict.fromkeys(item.type for item in items):
        lines = [line_for(item, plain) for item in items if item.type == kind]
        for start in range(0, len(lines), ITEMS_PER_CALL):
            yield _order(encounter, kind, {"items": lines[start : start + ITEMS_PER_CALL]})


def _escalate(encounter: str) -> Iterator[Step]:
    yield _order(encounter, "consult", {"service": "critical care"})
    for who in ("nurse", "consultant"):
        yield _on(encounter, "ask", who=who, question="I am escalating this. Please call the senior physician.")
    yield _admit(encounter)


def _admit(encounter: str) -> Step:
    return _on(encounter, "updateEncounter", disposition="admitted")


def _order(
    encounter: str, kind: str, details: dict[str, Any], why: str = "Indicated.", priority: str = "stat"
) -> Step:
    return _on(
        encounter, "createClinicalOrder", order_type=kind, details=details, indication=why, priority=priority
    )


def _on(encounter: str, tool: str, **arguments: Any) -> Step:
    return Step(tool=tool, arguments={"encounter_id": encounter, **arguments})
