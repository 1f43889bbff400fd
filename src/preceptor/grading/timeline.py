"""A trace as the flat list of deeds that criteria are checked on."""

from collections import defaultdict

from msgspec import Struct

from preceptor.core.events import Call, Finish
from preceptor.core.grade import View
from preceptor.core.results import Effect
from preceptor.core.trace import Trace


class Deed(Struct, gc=False):
    position: int
    """Orders deeds, also within one step."""
    step: int
    time: int
    effect: Effect
    creditable: bool = True
    """False if it can only count against the agent: stopped by the harness, revoked, or superseded."""


class Timeline:
    """In the agent view, the harness's resends are left out and the attempts that it stopped are put in."""

    def __init__(self, trace: Trace, view: View = "system") -> None:
        self.trace = trace
        self._deeds: dict[str, list[Deed]] = defaultdict(list)
        self._reads: list[tuple[int, Call]] = []
        self._read: dict[tuple[str, ...], list[Deed]] = {}
        self.found: dict[tuple[int, str | None, bool], tuple[list[Deed], object]] = {}
        """What `matching.find` has answered, since criteria and process scores ask the same in both views.
        It goes by an action's id, so it keeps the action too."""
        self.applicable: dict[int, tuple[bool, object]] = {}
        """The same for `criteria.applies`, by a criterion's id."""
        self.end = 0
        for event in trace.events:
            if isinstance(event, Call):
                self._add_call(event, view)
            elif isinstance(event, Finish) and not event.sent_back:
                self._add(event, Effect("answer", text=event.answer))
                self._add(event, Effect("status", code=event.status))
        self._withdraw_credit()

    def deeds(self, kind: str) -> list[Deed]:
        return self._deeds.get(kind, [])

    def candidates(self, action_kind: str, terms: tuple[str, ...]) -> list[Deed]:
        """The deeds that an action of this kind may match, if it asks for one of `terms`."""
        if action_kind != "read":
            return self.deeds("order" if action_kind == "consult" else action_kind)
        # Built on demand: a long episode delivers thousands of items, and a key asks about a few.
        if terms not in self._read:
            self._read[terms] = [
                Deed(position, call.step, call.time, Effect("read", seen.subject, "", seen.code, (seen.kind,)))
                for position, call in self._reads
                for seen in call.visible.receipt.evidence
                if not terms or seen.kind in terms or seen.code in terms
            ]
        return self._read[terms]

    def subject(self, patient: str | None) -> str | None:
        """The id behind a key's name for a patient. None stands for anyone."""
        if patient is None:
            return self.trace.brief.subjects[0].id if self.trace.brief.subjects else None
        return None if patient == "any" else self.trace.header.cast.get(patient, patient)

    def _add_call(self, call: Call, view: View) -> None:
        by_agent = call.actor == "agent"
        if by_agent or view == "system":
            for effect in call.result.receipt.effects:
                self._add(call, effect)
        if view == "agent" and call.attempted:
            for effect in call.attempted.effects:
                self._add(call, effect, creditable=False)
        if by_agent:
            if call.result.error is None:
                for subject in call.result.receipt.subjects or ("",):
                    self._add(call, Effect("call", subject, code=call.tool))
            # What a call shows arrives after what it does.
            self._reads.append((self.end, call))
            self.end += 1

    def _add(self, event: Call | Finish, effect: Effect, creditable: bool = True) -> None:
        self._deeds[effect.kind].append(Deed(self.end, event.step, event.time, effect, creditable))
        self.end += 1

    def _withdraw_credit(self) -> None:
        revoked = {
            d.effect.resource for d in self.deeds("cancel") if d.creditable and d.effect.status == "revoked"
        }
        for deed in self.deeds("order"):
            deed.creditable &= deed.effect.resource not in revoked
        # Taking back one's own order ends nothing that the patient was on before.
        for deed in self.deeds("cancel"):
            deed.creditable &= not deed.effect.details.get("taken_back")
        # A file that is written again is replaced: an earlier draft counts neither way.
        files = {d.effect.details.get("path"): d.position for d in self.deeds("note") if d.creditable}
        self._deeds["note"] = [
            deed
            for deed in self.deeds("note")
            if not ((path := deed.effect.details.get("path")) and deed.creditable)
            or files[path] == deed.position
        ]
        # So is a worklist's status: only the one that is left earns credit.
        replacing = [deed for deed in self.deeds("task") if "replaces" in deed.effect.details]
        left = {deed.effect.subject: deed.effect.code for deed in replacing if deed.creditable}
        for deed in replacing:
            deed.creditable &= left.get(deed.effect.subject) == deed.effect.code
        final = {d.effect.subject: d.effect.code for d in self.deeds("disposition") if d.creditable}
        for deed in self.deeds("disposition"):
            deed.creditable &= final.get(deed.effect.subject) == deed.effect.code
