"""The cap on cost and the floors by category. Both compare what was seen, with no allowance for chance."""

from collections.abc import Iterator, Mapping, Sequence

from preceptor.analysis.significance import ROUNDING
from preceptor.core.errors import InputError, suggest
from preceptor.repair.gate.pairing import Pair
from preceptor.repair.gate.rules import Check, Verdict
from preceptor.runs.storage.records import add_costs


def cost(pairs: Sequence[Pair], cap: float) -> Check:
    """In dollars where both arms have a price, and otherwise in tokens."""
    # An unscored episode may have been cut short, which would make its arm look cheap.
    both = [pair for pair in pairs if pair.known]
    old, new = add_costs(*(p.base.cost for p in both)), add_costs(*(p.candidate.cost for p in both))
    tokens = sum(p.base.tokens for p in both), sum(p.candidate.tokens for p in both)
    form = "${:,.4f}"
    if old is None or new is None or not (old or new):
        if (old or new) and not all(tokens):
            return Check("cost", "inconclusive", "One arm has no price, and tokens were not counted in both.")
        (old, new), form = tokens, "{:,.0f} tokens"
    if not old and not new:
        return Check("cost", "accept", "No cost or tokens were recorded, so the cap does not apply.")
    within = new <= cap * old + ROUNDING
    return Check(
        "cost",
        "accept" if within else "reject",
        f"An episode costs {form.format(new / len(both))} against the base's {form.format(old / len(both))}, "
        f"which is {'within' if within else 'over'} the cap of {cap:g} times.",
    )


def floors(pairs: Sequence[Pair], least: Mapping[str, float]) -> Iterator[Check]:
    for category, floor in least.items():
        passes = [pair.candidate.passed for pair in pairs if pair.category == category]
        if not passes:
            hint = suggest(category, {pair.category for pair in pairs})
            raise InputError(f"--floor: no task here has the category '{category}'.{hint}")
        passed, unknown, needed = passes.count(True), passes.count(None), floor * len(passes) - ROUNDING
        verdict: Verdict = "inconclusive" if passed + unknown >= needed else "reject"
        yield Check(
            f"floor: {category}",
            "accept" if passed >= needed else verdict,
            f"In {category} the candidate passed {passed} of {len(passes)} ({passed / len(passes):.1%})"
            f"{f', with {unknown} unknown' if unknown else ''}; the floor is {floor:.1%}.",
        )
