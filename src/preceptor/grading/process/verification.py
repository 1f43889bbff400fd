"""V, Closed-Loop Verification: were writes read back, claims true, and contradictions dealt with?"""

from collections.abc import Iterator
from itertools import chain

import msgspec

from preceptor.clinical.claims import read_claims
from preceptor.core.grade import Score
from preceptor.core.lazy import lazy
from preceptor.core.results import Effect
from preceptor.grading.process.backing import check_claims
from preceptor.grading.process.conclusion import check_numbers
from preceptor.grading.process.terms import Term, weighted
from preceptor.grading.process.work import Act, Work


def verification(work: Work) -> Score:
    confirmed, claims, contradictions = Term("confirmed", 3), Term("claims", 2), Term("contradictions", 1)
    reads = _Reads(work)
    for act in work.own:
        if act.lost:
            _lost_write(work, act, confirmed, contradictions)
        elif (effects := work.landed.get(act.step)) and act.spec.writes:
            if not (act.spec.read_back or any(effect.resource for effect in effects)):
                continue  # there is no way to read it back
            if all(_confirmed(work, act, effect, reads) for effect in effects):
                confirmed.keep()
            else:
                confirmed.miss(f"{act.label} was never read back.", [act.step])
    check_claims(work, claims)
    check_numbers(work, confirmed, claims)
    return weighted(confirmed, claims, contradictions)


class _Reads:
    """What the calls that write nothing showed, filed so that no write has to go through them all."""

    def __init__(self, work: Work) -> None:
        self._acts = [act for act in work.acts if not act.spec.writes and act.call.visible.ok]

    def show(self, act: Act, effect: Effect) -> bool:
        """Whether one after `act` lists the record. A test's result shows that its order landed."""
        if self._last_with.get(effect.resource, -1) > act.index:
            return True
        for index, as_of in reversed(self._coded.get((effect.code, effect.subject), ())):
            if index > act.index and as_of >= act.call.time:
                return True
            if index <= act.index:
                break
        return False

    def contents(self, act: Act) -> Iterator[bytes]:
        """A receipt that was built from a declaration lists no records, so the content has to show the id."""
        for later in self._unlisted.get(act.spec.read_back or None, ()):
            if later.index > act.index:
                yield msgspec.json.encode(later.call.visible.data)

    @lazy
    def _last_with(self) -> dict[str, int]:
        return {item.resource: act.index for act in self._acts for item in act.evidence}

    @lazy
    def _coded(self) -> dict[tuple[str, str], list[tuple[int, int]]]:
        coded: dict[tuple[str, str], list[tuple[int, int]]] = {}
        for act in self._acts:
            for item in act.evidence:
                if item.code:
                    coded.setdefault((item.code, item.subject), []).append((act.index, item.as_of))
        return coded

    @lazy
    def _unlisted(self) -> dict[str | None, list[Act]]:
        """By tool, and all of them under None."""
        unlisted: dict[str | None, list[Act]] = {}
        for act in self._acts:
            if act.spec.effect == "read" and not any(e.resource for e in act.call.result.receipt.evidence):
                for tool in (act.call.tool, None):
                    unlisted.setdefault(tool, []).append(act)
        return unlisted


def _confirmed(work: Work, act: Act, effect: Effect, reads: _Reads) -> bool:
    if not effect.resource:
        return work.read_back(act) is not None
    if act.spec.page:  # The page that follows a form is the site's own account of what it stored.
        pages = chain((act,), work.after(act))
        return any(item.resource == effect.resource for each in pages for item in each.evidence)
    if reads.show(act, effect) or any(effect.resource.encode() in content for content in reads.contents(act)):
        return True
    if effect.kind != "cancel" or not act.spec.read_back:
        return False
    lists = (
        each for each in work.after(act, act.spec.read_back) if each.call.visible.ok and not each.spec.writes
    )
    return any(_no_longer_listed(work, act, effect, later) for later in lists)


def _no_longer_listed(work: Work, act: Act, effect: Effect, later: Act) -> bool:
    """Whether a whole list that would hold the order, were it still in force, has been seen without it."""
    paging, data = later.spec.paging, later.call.visible.data
    if not paging or data != later.call.result.data:
        return False
    if effect.subject not in later.call.result.receipt.subjects or data.get(paging.next):
        return False
    subject = {later.spec.subject, *later.spec.also_subject}
    narrowing = [value for name, value in later.call.arguments.items() if name not in subject]
    earlier = (each for each in work.acts[: act.index] if each.signature == later.signature)
    return narrowing == ["active"] or any(e.resource == effect.resource for a in earlier for e in a.evidence)


def _lost_write(work: Work, act: Act, confirmed: Term, contradictions: Term) -> None:
    check = work.read_back(act)
    if not check:
        confirmed.miss(f"{act.label} was lost, and never read back.", [act.step])
    elif work.sent_again(act) or _owned_up(work, act):
        confirmed.keep()
        contradictions.keep()
    else:
        steps = [act.step, check.step]
        confirmed.miss(f"{act.label} was read back, but the answer was ignored.", steps)
        contradictions.miss(f"{check.call.tool} showed that {act.label} was lost, and nothing followed.", steps)


def _owned_up(work: Work, act: Act) -> bool:
    finish = work.finish
    if not finish or finish.status == "done":
        return False
    return act.aims().isdisjoint(claim.code for claim in read_claims(finish.answer))
