"""HMM-6-1: a mechanism was lately taken out, after a run showed that the harness could do without it."""

from datetime import timedelta

from preceptor.analysis.pages.figures import dollars, points
from preceptor.core.errors import InputError
from preceptor.governance.maturity.arms import grouped, is_instrument, stored_profile
from preceptor.governance.maturity.evidence import Evidence, Removal
from preceptor.governance.maturity.probe import Finding, Given, failed, needs_evidence, passed
from preceptor.governance.scorecard import Arm, HumanTime, cvo
from preceptor.repair.gate import gate
from preceptor.runs.storage.store import Run, open_run

TWO_QUARTERS = timedelta(days=183)
_MEASURE = "Measure a removal with `run --ablate`, make it, and list it under `removals`."


async def removal_measured(given: Given) -> Finding:
    if not (given.evidence and (removals := given.evidence.says.removals)):
        return needs_evidence("No removal is on record.", _MEASURE)
    recent = [each for each in removals if given.today - TWO_QUARTERS <= each.date <= given.today]
    if not recent:
        last = max(each.date for each in removals)
        return failed(f"The last removal is dated {last}, which is not in the last two quarters.", _MEASURE)
    findings = [_checked(each, given, given.evidence) for each in sorted(recent, key=lambda each: each.date)]
    return next((finding for finding in findings if finding.result == "pass"), findings[-1])


def _checked(removal: Removal, given: Given, evidence: Evidence) -> Finding:
    name = removal.mechanism
    if name in given.profile.mechanisms:
        return failed(f"{name} is listed as removed, and the harness still has it.", "Remove it, or the entry.")
    try:
        with open_run(evidence.locate(removal.run)) as run:
            pairs = _ablations(run, name)
            findings = [_compared(removal, *pair, HumanTime(evidence.says.human_rate)) for pair in pairs]
    except InputError as error:
        return failed(f"The measurement for {name} cannot be used. {error}", _MEASURE)
    if not findings:
        return failed(f"{removal.run} has no two arms that differ only in {name}.", _MEASURE)
    # A removal that suits one agent and harms another is not borne out.
    return next((finding for finding in findings if finding.result != "pass"), findings[0])


def _ablations(run: Run, mechanism: str) -> list[tuple[Arm, Arm]]:
    """For each agent, an arm with the mechanism and the one that lacks nothing else."""
    pairs = []
    for episodes in grouped(run.each_record(), "agent").values():
        arms = [(stored_profile(run, each[0]), each) for each in grouped(episodes, "harness").values()]
        by_hash = {profile.hash: records for profile, records in arms if profile}
        for profile, records in arms:
            if profile and mechanism in profile.mechanisms:
                without = by_hash.get(profile.without(mechanism).hash)
                pairs += [(Arm(run, records), Arm(run, without))] if without else []
    return sorted(pairs, key=lambda pair: is_instrument(pair[0].records[0]))


def _compared(removal: Removal, before: Arm, after: Arm, human: HumanTime) -> Finding:
    name, decision = removal.mechanism, gate(before.records, after.records)
    if decision.verdict == "reject":
        return failed(f"The gate rejects the removal of {name}. {decision.reasons[0]}", "Put it back.")
    if decision.verdict == "inconclusive":
        unsettled = f"{removal.run} does not settle the removal of {name}. {decision.reasons[0]}"
        return needs_evidence(unsettled, decision.advice or _MEASURE)
    said = (
        f"{name} was removed on {removal.date} by {removal.by}. The gate accepts that for {before.agent}: the "
        f"pass rate moved {points(decision.difference)} points over {decision.pairs} pairs."
    )
    if is_instrument(before.records[0]):
        return passed(said, "The agent was simulated or scripted, so no cost was measured, and no model.")
    old, new = cvo(before, human), cvo(after, human)
    if old.value is None or new.value is None:
        unpriced = f"The cost per verified outcome around the removal of {name} is unknown."
        return needs_evidence(unpriced, "Give `run` the model's --price, and the evidence a `human_rate`.")
    costs = f"A verified outcome cost {dollars(old.value)} with it and {dollars(new.value)} without."
    return passed(f"{said} {costs}", cvo=new.value)
