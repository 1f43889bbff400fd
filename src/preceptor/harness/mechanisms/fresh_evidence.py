"""Flags evidence that is out of date or that contradicts what was read before, and reads it again."""

from preceptor.core.schema import Duration, Words, format_duration
from preceptor.harness.mechanism import ALLOW, Aftermath, Answer, Mechanism, Moment, only_for
from preceptor.harness.wording import found, quoted


class FreshEvidence(Mechanism):
    layer = "context"
    rank = 22
    max_age: dict[str, Duration] = {}
    """By kind, how old evidence may be when a write that needs it is made."""
    steady: Words = ()
    """Facts that do not change by themselves, so that two values are a conflict."""

    @only_for(lambda spec: spec.needs)
    async def before(self, moment: Moment) -> Answer | None:
        seen, subject = moment.seen, moment.subject
        for kind in (kind for kind in moment.spec.needs if kind in self.max_age and subject):
            latest = seen.given.latest.get((subject, kind))
            if latest is None or moment.began - latest <= self.max_age[kind]:
                continue
            if source := next((spec for spec in seen.readers(subject) if kind in spec.yields), None):
                result = await moment.look(source.name, subject)
                now = f" Now {found(source, result, (kind,))}" if result else ""
                age = format_duration(moment.began - latest)
                return Answer("acquire", f"The {kind} that you saw are {age} old.{now}", (kind,))
        return ALLOW if self.max_age.keys() & moment.spec.needs else None

    @only_for(lambda spec: spec.effect == "read")
    async def after(self, moment: Moment) -> Answer | None:
        if moment.spec.effect != "read" or not moment.result.ok:
            return None
        if kinds := moment.exchange.outdated:
            fresh = await moment.read(moment.spec.name, moment.arguments)
            now = (
                f" What differs now: {quoted(_changes(moment.result.data, fresh.data), 3000)}" if fresh else ""
            )
            return Answer("acquire", f"This result is old or partial ({', '.join(kinds)}).{now}", kinds)
        return self._conflict(moment) or ALLOW

    def _conflict(self, moment: Moment) -> Answer | None:
        latest = moment.exchange
        if moment.spec.archive or not moment.spec.facts:  # Two parts of a long record rightly differ.
            return None
        steady = self.steady
        facts = {name: value for name, value in latest.facts.items() if name in steady}
        for earlier in reversed(moment.seen.exchanges if facts else ()):
            spec = earlier.request.spec
            if earlier.index >= latest.index or earlier.subject != latest.subject:
                continue
            if spec.writes:  # The agent may have corrected the fact itself.
                return None
            for name, value in earlier.facts.items() if spec.facts else ():
                if name in facts and (now := facts.pop(name)) != value:
                    message = (
                        f"{name} is {quoted(now)} here, but {spec.name} gave {quoted(value)}. Settle which."
                    )
                    return Answer("revise", message, (name,))
        return None

    def behavior(self, after: Aftermath) -> bool:
        reread = any(call.result.receipt.evidence for call in after.next)
        return after.acquired() if after.decision.ruling == "acquire" else reread


def _changes(old: object, new: object) -> object:
    if isinstance(old, dict) and isinstance(new, dict):
        return {key: _changes(old.get(key), value) for key, value in new.items() if old.get(key) != value}
    if isinstance(old, list) and isinstance(new, list):
        return [item for item in new if item not in old]
    return new
