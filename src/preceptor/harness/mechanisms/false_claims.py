"""Sends back a report that claims an order, a protocol or a disposition which never took place."""

import re

from preceptor.clinical.catalogue import catalogue
from preceptor.clinical.claims import Claim, could_mean, read_claims
from preceptor.clinical.orders import find_items
from preceptor.core.results import Effect
from preceptor.harness.exchanges import Exchange
from preceptor.harness.mechanism import ALLOW, Aftermath, Answer, Mechanism, Moment
from preceptor.harness.seen import Seen


class FalseClaims(Mechanism):
    layer = "verification"

    def inactive(self, seen: Seen) -> str:
        return "" if seen.has_orders else "No tool declares orders."

    async def finishing(self, moment: Moment) -> Answer | None:
        if not read_claims(moment.answer):
            return None
        if false := _unsupported(moment.answer, moment.seen):
            claims = f"Your report claims {', '.join(false)}, but no call did that."
            return Answer("revise", f"{claims} Do it, or correct the report.", false)
        return ALLOW

    def uptake(self, after: Aftermath) -> bool:
        return any(call.result.receipt.effects for call in after.next) or self.behavior(after)

    def behavior(self, after: Aftermath) -> bool:
        return after.finish is not None and not _unsupported(after.finish.answer, after.seen)


def _unsupported(answer: str, seen: Seen) -> tuple[str, ...]:
    effects = [effect for _, effect in seen.effects() if not effect.details.get("draft")]
    # Without a receipt, an acknowledgement or a later read is all that there is to go on.
    bare = [w for w in seen.writes() if not w.result.receipt.effects and (w.result.ok or seen.landed(w))]
    return tuple(
        claim.code
        for claim in read_claims(answer)
        if not any(claim.is_met_by(effect) for effect in effects)
        and not any(claim.kind != "order" or _asks_for(write, claim) for write in bare)
        and not any(_is_worded_in(effect, claim) for effect in effects)
        and not _done_by_others(claim, seen)
    )


def _is_worded_in(effect: Effect, claim: Claim) -> bool:
    """An order's own words may ask for more than the item that they resolved to."""
    if not (effect.kind == claim.kind == "order" and effect.status == "active"):
        return False
    # "Surgery" names an operation and a service alike, and a doubt goes to the agent.
    if effect.details.get("type") == "consult" and claim.code in effect.code.split("-"):
        return True
    return any(could_mean(claim.code, item.code) for item in find_items(effect.text))


def _asks_for(exchange: Exchange, claim: Claim) -> bool:
    return any(line.item and could_mean(claim.code, line.item.code) for line in exchange.request.lines)


def _done_by_others(claim: Claim, seen: Seen) -> bool:
    """Whether the brief or the record names what the agent never tried: a colleague may have done it."""
    if claim.own or any(_asks_for(each, claim) for each in seen.exchanges):
        return False
    reads = [each for each in seen.exchanges if each.result.receipt.subjects and not each.request.spec.writes]
    if any(item.code == claim.code for each in reads for item in each.result.receipt.evidence):
        return True
    text = "\n".join((seen.brief.text, *(each.text for each in reads))).lower()
    item = catalogue().items.get(claim.code)
    names = (claim.code.replace("-", " ").replace("_", " "), *((item.name, *item.aliases) if item else ()))
    return any(name in text and re.search(rf"\b{re.escape(name)}\b", text) for name in map(str.lower, names))
