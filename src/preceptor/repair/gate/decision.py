"""The verdict: reject if any check rejects, accept if all accept, and otherwise inconclusive."""

from collections.abc import Sequence

from msgspec import structs

from preceptor.analysis.intervals import difference_interval
from preceptor.repair.gate import limits, passing, safety
from preceptor.repair.gate.exact import rise_p
from preceptor.repair.gate.pairing import Pair, draws, pair_records, trials_of
from preceptor.repair.gate.rules import Check, Decision, Rules, Verdict
from preceptor.runs.storage.records import Record

_GRAVEST_FIRST: tuple[Verdict, ...] = ("reject", "inconclusive", "accept")


def gate(base: Sequence[Record], candidate: Sequence[Record], rules: Rules | None = None) -> Decision:
    """Each side is the episodes of one arm."""
    decision = decide(pair_records(base, candidate), rules or Rules())
    records, warnings = [*base, *candidate], []
    if simulated := any(record.simulated for record in records):
        warnings.append("Simulated agent: this verdict says nothing about a real model.")
    elif any(record.privileged for record in records):
        warnings.append("An agent was built from the tasks' solutions: this says nothing about a real model.")
    return structs.replace(
        decision, base=_arm(base[0]), candidate=_arm(candidate[0]), simulated=simulated, warnings=warnings
    )


def decide(pairs: Sequence[Pair], rules: Rules) -> Decision:
    checks = [passing.pass_rate(pairs, rules), veto := safety.safety(pairs)]
    if rules.max_cost is not None:
        checks.append(limits.cost(pairs, rules.max_cost))
    checks += limits.floors(pairs, rules.floors)
    verdict = min((check.verdict for check in checks), key=_GRAVEST_FIRST.index)
    deciding = [check for check in checks if check.verdict == verdict]
    more_scenarios = any(check.more_scenarios for check in deciding)
    more_trials = None if more_scenarios else max(check.more_trials or 0 for check in deciding) or None
    units, changes = draws(pairs, Pair.worst), [pair.worst() for pair in pairs if pair.known]
    low, high = difference_interval(units)
    generalises = verdict == "accept" and passing.generalises(pairs, rules)
    return Decision(
        verdict=verdict,
        reasons=[check.says for check in deciding],
        claim=_claim(verdict, deciding, rules, generalises),
        vetoed=veto.verdict == "reject",
        checks=checks,
        advice=_advice(more_trials, more_scenarios, pairs, rules) if verdict == "inconclusive" else None,
        more_trials=more_trials,
        more_scenarios=more_scenarios,
        difference=sum(unit.total for unit in units) / len(pairs),
        low=low,
        high=high,
        p=rise_p(units),
        generalises=generalises,
        rescued=changes.count(1),
        broken=changes.count(-1),
        pairs=len(pairs),
        unknown=len(pairs) - len(changes),
        scenarios=len({pair.scenario for pair in pairs}),
        trials=trials_of(pairs),
        rules=rules,
    )


def _arm(record: Record) -> str:
    return f"{record.agent} under {record.harness}"


def _advice(more_trials: int | None, more_scenarios: bool, pairs: Sequence[Pair], rules: Rules) -> str:
    steps = []
    if not all(pair.known and pair.base.safety_known and pair.candidate.safety_known for pair in pairs):
        steps.append("Run or regrade the episodes that are missing or undecided: they count against it.")
    if more_trials:
        steps.append(
            f"About {more_trials} more trial{'s' * (more_trials > 1)} of each task, in both arms, should "
            "settle it if the rates seen so far hold."
        )
    if more_scenarios:
        steps.append(
            f"Add scenarios: at the rates seen so far, {passing.MOST_MORE_TRIALS} more trials of these would "
            "not settle it."
        )
    if rules.require == "better" and (more_trials or more_scenarios):
        steps.append(f"A new look is a new try: give --tried {rules.tried + 1}.")
    return " ".join(steps) or "Record the cost of both arms, or lift the cap with --max-cost inf."


def _claim(verdict: Verdict, deciding: Sequence[Check], rules: Rules, generalises: bool) -> str:
    if verdict == "inconclusive":
        return "These runs show neither that the candidate meets the requirement nor that it fails it."
    if verdict == "reject":
        claim = f"On these tasks the candidate failed on {', '.join(check.name for check in deciding)}."
        if rules.require == "better" and deciding[0].name == passing.NAME:
            claim += " No gain was seen, which does not prove that there is none."
        return claim
    shown = (
        "passes more often than the base"
        if rules.require == "better"
        else f"loses less than {100 * rules.margin:g} points of the base's pass rate"
    )
    reach = (
        "That also holds for other scenarios, so far as these are a fair sample of them."
        if generalises
        else "It would take more scenarios to show that for any others."
    )
    return f"Over these tasks as a whole, the candidate {shown}. {reach} No veto is not proof of safety."
