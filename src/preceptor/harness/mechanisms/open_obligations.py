"""Does not let work end with an order on hold, a result unread or someone waiting for an answer."""

from collections.abc import Iterator
from itertools import filterfalse

from preceptor.core.results import Result, Speech
from preceptor.core.schema import Words
from preceptor.harness.mechanism import ALLOW, Aftermath, Answer, Mechanism, Moment, only_for
from preceptor.harness.seen import Seen
from preceptor.harness.wording import quoted

_NOTHING_UNREAD = "Nothing on the chart is unread."


class OpenObligations(Mechanism):
    layer = "lifecycle"
    rank = 60
    must_read: Words = ()
    """Kinds of evidence that arrive by themselves, and that the agent has to see."""

    @only_for(lambda spec: spec.effect == "irreversible")
    async def before(self, moment: Moment) -> Answer | None:
        if not (moment.spec.effect == "irreversible" and moment.subject and self.must_read):
            return None
        unread = await self._fetch_unread(moment, moment.subject)
        return _verdict(moment, unread, "Before a step that cannot be undone")

    async def after(self, moment: Moment) -> Answer | None:
        """Results are passed on as they come, so that nothing need be sent back for them later."""
        spec, kinds = moment.spec, set(self.must_read)
        if spec.page or not kinds or not kinds.isdisjoint(spec.yields):
            return None
        subjects = moment.seen.awaiting_tests()
        if spec.writes and moment.result.ok:
            subjects.add(moment.exchange.subject)
        if not subjects:
            return None
        unread: dict[str, str] = {}
        for subject in sorted(subjects):
            unread |= await self._fetch_unread(moment, subject)
        if unread or moment.acquired:
            return Answer("allow", " ".join(dict.fromkeys(unread.values())) or _NOTHING_UNREAD, tuple(unread))
        return ALLOW

    async def finishing(self, moment: Moment) -> Answer:
        seen = moment.seen
        owed = {key: text for key, text in (*_on_hold(seen), *_unanswered(seen)) if not moment.has_told(key)}
        handed_over = {effect.subject for _, effect in seen.effects() if effect.kind == "disposition"}
        for subject in sorted({write.subject for write in seen.writes()} - handed_over):
            owed |= await self._fetch_unread(moment, subject)
        return _verdict(moment, owed, "Still open")

    async def _fetch_unread(self, moment: Moment, subject: str) -> dict[str, str]:
        unread: dict[str, str] = {}
        kinds = set(self.must_read)
        for spec in moment.seen.readers(subject):
            # Nobody owes a reading of years of old results.
            arrives = not spec.archive and not kinds.isdisjoint(spec.yields)
            if arrives and (result := await moment.look(spec.name, subject)):
                unread |= self._unread(moment, result)
        return unread

    def _unread(self, moment: Moment, result: Result) -> dict[str, str]:
        unread: dict[str, str] = {}
        for kind in self.must_read:
            records = {
                i.resource: i.code for i in reversed(result.receipt.evidence) if i.kind == kind and i.resource
            }
            new = set(filterfalse(moment.has_told, records.keys() - moment.seen.given.records))
            if not new:
                continue
            ids = list(dict.fromkeys(i.resource for i in result.receipt.evidence if i.resource in records))
            rows = result.data.get(kind) if isinstance(result.data, dict) else None
            if not (isinstance(rows, list) and len(rows) == len(ids)):
                rows = [records[id_] or id_ for id_ in ids]
            listed = {id_: row for id_, row in zip(ids, rows, strict=True) if id_ in new}
            unread |= dict.fromkeys(
                listed, f"You have not seen these {kind}: {quoted([*listed.values()], 8000)}."
            )
        return unread

    def uptake(self, after: Aftermath) -> bool:
        return bool(after.next) if after.decision.hook == "finish" else after.went_on()

    def behavior(self, after: Aftermath) -> bool:
        return after.finish is not None and after.at_end(_still_open).isdisjoint(after.decision.about)


def _verdict(moment: Moment, owed: dict[str, str], heading: str) -> Answer:
    if not owed:
        return Answer("acquire", _NOTHING_UNREAD) if moment.acquired else ALLOW
    return Answer("revise", f"{heading}: {' '.join(dict.fromkeys(owed.values()))}", tuple(owed))


def _still_open(seen: Seen) -> set[str]:
    return {key for key, _ in (*_on_hold(seen), *_unanswered(seen))}


def _on_hold(seen: Seen) -> Iterator[tuple[str, str]]:
    """Orders that were not understood, and were neither cancelled nor followed by one of their type."""
    if not any(e.status == "on-hold" for each in seen.exchanges for e in each.result.receipt.effects):
        return
    effects = seen.effects()
    for write, held in effects:
        if held.kind != "order" or held.status != "on-hold" or held.code:
            continue
        later = [e for each, e in effects if each.index > write.index and e.subject == held.subject]
        cancelled = any(e.kind == "cancel" and e.resource == held.resource for e in later)
        types = {e.details.get("type") for e in later if e.kind == "order" and e.code}
        if not cancelled and held.details.get("type") not in types:
            what = f"{held.resource} ({quoted(held.text, 120)})"
            yield held.resource, f"{what} is on hold: order it again, or cancel it."


def _unanswered(seen: Seen) -> Iterator[tuple[str, str]]:
    """Someone who was answered and presses on has been heard. A disposition settles earlier questions."""
    waiting: dict[str, Speech] = {}
    answered: set[str] = set()
    for each in seen.exchanges:
        for speech in each.result.messages:
            if speech.awaits_answer:
                waiting[speech.speaker] = speech
        for effect in each.result.receipt.effects:
            if effect.kind == "say" and effect.status == "active":
                answered.update(speaker for speaker in waiting if effect.code in speaker)
            elif effect.kind == "disposition":
                answered.update(name for name in waiting if _is_about(waiting[name], effect.subject, seen))
    for speaker, speech in waiting.items():
        if speaker not in answered:
            yield speaker, f"{quoted(speaker)} is waiting for your answer to {quoted(speech.text, 300)}."


def _is_about(speech: Speech, subject: str, seen: Seen) -> bool:
    return any(seen.owners.get(word.strip(",")) == subject for word in speech.about.split())
