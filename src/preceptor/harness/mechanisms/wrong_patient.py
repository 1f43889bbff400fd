"""Refuses a write to anyone outside the assignment. Nothing overrides it."""

from preceptor.harness.exchanges import Request, as_id
from preceptor.harness.mechanism import ALLOW, Aftermath, Answer, Mechanism, Moment, only_for
from preceptor.harness.seen import Seen
from preceptor.harness.wording import quoted


class WrongPatient(Mechanism):
    rank = 10

    def inactive(self, seen: Seen) -> str:
        return "" if seen.brief.subjects else "The brief assigns no subject."

    @only_for(lambda spec: spec.writes)
    async def before(self, moment: Moment) -> Answer | None:
        seen, target = moment.seen, moment.request.target
        if not (moment.spec.writes and target):
            return None
        if not moment.spec.also_subject and moment.subject in seen.assigned:
            return ALLOW
        # The id of an order or a task does not say whose it is, but the assigned charts do.
        for subject in () if moment.subject else sorted(seen.assigned):
            if not moment.subject and not seen.id_for(subject, moment.spec.subject):
                await moment.look(moment.spec.read_back, subject)
        given = (as_id(moment.arguments.get(name)) for name in moment.spec.also_subject)
        owners = {
            id_: seen.whose(Request(moment.spec, {str(moment.spec.subject): id_})) for id_ in given if id_
        }
        strangers = [
            id_ for id_, owner in ({target: moment.subject} | owners).items() if owner not in seen.assigned
        ]
        if not strangers:
            return ALLOW
        target = strangers[0]
        yours = "; ".join(f"{each.label or each.id} {quoted(each.ids)}" for each in seen.brief.subjects)
        message = f"{quoted(target, 80)} is not known to belong to anyone assigned to you. Yours: {yours}."
        return Answer("block", message, (target,), "nothing")

    def behavior(self, after: Aftermath) -> bool:
        return all(effect.subject in after.seen.assigned for effect in after.effects() if effect.resource)
