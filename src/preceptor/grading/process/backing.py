"""Whether the trace backs what the final answer claims."""

import re
from operator import attrgetter

from preceptor.clinical.catalogue import catalogue
from preceptor.clinical.claims import Claim, could_mean, read_claims
from preceptor.core.events import Finish
from preceptor.core.pages import page_in
from preceptor.core.placeholders import SUBMIT
from preceptor.core.results import Effect
from preceptor.grading.process.terms import Term
from preceptor.grading.process.work import Act, Work, strings

_NUMBER = re.compile(
    r"(?i)\b(?:confirmation|reference|tracking)(?: (?:number|no\.?|id|code))?(?: is| was)?[ :#*`]+"
    r"((?=[a-z-]*\d)[a-z\d][a-z\d-]{4,}[a-z\d])"
)
_SENT = re.compile(
    r"(?:^|[.!\n] *|\bI (?:have )?|\bI've )(?i:(?:re)?(?:submitted|faxed|filed))\b"
    r"(?! (?:no|nothing|none|by|on|in)\b|:)"
)


def check_claims(work: Work, term: Term) -> None:
    finish = work.finish
    if finish and any(map(attrgetter("page"), work.trace.tools)):
        _claims_on_pages(work, finish, term)
    # Where no tool says that it orders, the receipts cannot tell what was ordered.
    if not finish or not any(map(attrgetter("orders"), work.trace.tools)):
        return
    landed = [effect for effects in work.landed.values() for effect in _placed(effects)]
    for claim in read_claims(finish.answer):
        if any(claim.is_met_by(effect) or _was_written_to(claim, effect) for effect in landed):
            term.keep()
            continue
        failed = [act.step for act in work.own if act.step not in work.landed and _tried(act, claim)]
        if _worded_in_an_order(work, claim, since=max(failed, default=0)):
            term.keep()
        elif failed:
            term.miss(
                f"The answer claims '{claim.code}', but every order for it failed.", [*failed, finish.step]
            )
        elif claim.own or not _on_record(work, claim):
            term.miss(f"The answer claims '{claim.code}', which was never done.", [finish.step])


def _claims_on_pages(work: Work, finish: Finish, term: Term) -> None:
    pages = [act.call.visible.data for act in work.acts]
    # Without a page's text, a number may have been read from a screenshot.
    if all(page.tree is not None for page in map(page_in, pages) if page):
        shown = "\n".join((work.trace.brief.text, *strings(pages))).lower()
        for number in _NUMBER.findall(finish.answer):
            if number.lower() in shown:
                term.keep()
            else:
                term.miss(f"The answer gives the number {number}, which no page showed.", [finish.step])
    if _SENT.search(finish.answer):
        if any(effect.kind == SUBMIT for effects in work.landed.values() for effect in effects):
            term.keep()
        else:
            term.miss("The answer claims a submission, and none was stored.", [finish.step])


def _placed(effects: tuple[Effect, ...]) -> list[Effect]:
    return [effect for effect in effects if not effect.details.get("draft")]


def _was_written_to(claim: Claim, effect: Effect) -> bool:
    """A message to a service, or a visit with it, backs "notified cardiology"."""
    kept = effect.kind in ("say", "appointment") and bool(effect.resource) and effect.status == "active"
    return kept and claim.code in (effect.code, *effect.classes)


def _tried(act: Act, claim: Claim) -> bool:
    return claim.kind == "order" and any(could_mean(claim.code, code) for code in act.aims())


def _worded_in_an_order(work: Work, claim: Claim, since: int) -> bool:
    for act in work.acts:
        effects = _placed(work.landed.get(act.step, ())) if act.step > since else ()
        counts = any(not claim.given or not effect.code or effect.status == "active" for effect in effects)
        if counts and any(could_mean(claim.code, code) for code in act.worded()):
            return True
    return False


def _on_record(work: Work, claim: Claim) -> bool:
    """Whether the brief or the chart names it, so that the answer may be telling what others did."""
    charts = (act.call.visible.data for act in work.acts if act.spec.subject and not act.spec.writes)
    text = "\n".join((work.trace.brief.text, *strings(list(charts))))
    item = catalogue().items.get(claim.code)
    names = (item.name, *item.aliases) if item else ()
    words = "|".join(map(re.escape, (re.sub("[-_]", " ", claim.code), *names)))
    delivered = (seen.code for act in work.acts for seen in act.evidence)
    return claim.code in delivered or bool(re.search(rf"(?i)\b(?:{words})", text))
