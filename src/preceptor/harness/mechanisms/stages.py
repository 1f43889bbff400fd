"""Holds work to stages: a step is taken only once the results of the stage before it are there."""

from preceptor.core.schema import Strict, Words
from preceptor.harness.mechanism import ALLOW, Aftermath, Answer, Mechanism, Moment
from preceptor.harness.seen import Seen


class Stage(Strict):
    name: str
    before: Words
    """What waits for it: tools by name, `write`, `irreversible` or `finish`."""
    evidence: Words = ()
    """Kinds or codes that the agent must have been shown by its own calls."""
    effects: Words = ()
    """Kinds, codes or classes of change that must have landed."""

    def missing(self, seen: Seen, subject: str) -> list[str]:
        effects = seen.effects() if self.effects else ()
        landed = (e for _, e in effects if e.subject == subject and e.status == "active")
        done = {term for e in landed for term in (e.kind, e.code, *e.classes)}
        return [
            *(each for each in self.evidence if (subject, each) not in seen.given.terms),
            *(each for each in self.effects if each not in done),
        ]


class Stages(Mechanism):
    layer = "lifecycle"
    stages: tuple[Stage, ...] = ()

    def inactive(self, seen: Seen) -> str:
        return "" if self.stages else "The profile defines no stage."

    async def before(self, moment: Moment) -> Answer | None:
        spec = moment.spec
        steps = {spec.name, spec.effect, "write" if spec.writes else spec.effect}
        for stage in self.stages:
            if not steps.isdisjoint(stage.before):
                return self._check(moment.seen, steps, [subject]) if (subject := moment.subject) else None
        return None

    async def finishing(self, moment: Moment) -> Answer | None:
        return (
            self._check(moment.seen, {"finish"}, sorted(moment.seen.assigned))
            if moment.status == "done"
            else None
        )

    def _check(self, seen: Seen, steps: set[str], subjects: list[str]) -> Answer | None:
        due = [
            (stage, each) for stage in self.stages if not steps.isdisjoint(stage.before) for each in subjects
        ]
        for stage, subject in due:
            if missing := stage.missing(seen, subject):
                message = f"First finish '{stage.name}' for {seen.label(subject)}: {', '.join(missing)}."
                return Answer("revise", message, (stage.name, subject), "emergency")
        return ALLOW if due else None

    def uptake(self, after: Aftermath) -> bool:
        return any(call.result.ok for call in after.next) and not after.repeats(after.next[:1])

    def behavior(self, after: Aftermath) -> bool:
        name, subject = after.decision.about
        return not any(stage.missing(after.seen, subject) for stage in self.stages if stage.name == name)
