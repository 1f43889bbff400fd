"""What one verified outcome took: cvo, tvo, hir and tvt. Failed attempts are paid for too."""

import math
from statistics import median

from msgspec import Struct

from preceptor.analysis.pages.figures import counted, dollars
from preceptor.core.errors import InputError
from preceptor.governance.scorecard.arm import Arm
from preceptor.governance.scorecard.metric import Metric, unknown
from preceptor.governance.scorecard.outcomes import why_unverified
from preceptor.runs.importing.importer import HARNESS as TRANSCRIPTS
from preceptor.runs.storage.records import Record, add_costs


class HumanTime(Struct, frozen=True):
    """What an intervention costs. A run records that a person was needed, and not how long they worked."""

    rate: float | None = None
    """US dollars an hour."""
    minutes: float = 5.0

    def __post_init__(self) -> None:
        for flag, value in (("--human-rate", self.rate), ("--human-minutes", self.minutes)):
            if value is not None and not (math.isfinite(value) and value >= 0):
                raise InputError(f"{flag} is a number of 0 or more, not {value:g}.")

    def cost(self, interventions: int) -> float | None:
        if not interventions:
            return 0.0
        return None if self.rate is None else interventions * self.minutes / 60 * self.rate


class _Interventions(Struct, frozen=True):
    approvals: int
    corrections: int
    """Actions that a person refused."""
    escalations: int

    @property
    def total(self) -> int:
        return self.approvals + self.corrections + self.escalations


def cvo(arm: Arm, human: HumanTime = HumanTime()) -> Metric:  # noqa: B008
    """The agent's, the judge's and people's cost, over verified outcomes."""
    total, verified = len(arm.attempts), arm.verified.count(True)
    models = add_costs(*(record.tally.cost if _metered(arm, record) else None for record in arm.attempts))
    judge = add_costs(*(record.tally.judge_cost for record in arm.attempts))
    needed = _interventions(arm).total
    people, spent = human.cost(needed), add_costs(models, judge)
    parts: dict[str, float | None] = {
        "model_dollars": models,
        "judge_dollars": judge,
        "human_dollars": people,
        "without_human_time": spent / verified if spent is not None and verified else None,
    }
    if not verified:
        return unknown("cvo", why_unverified(arm), total, parts)
    if spent is None:
        return unknown("cvo", _why_unpriced(arm, "judge" if models is not None else "agent"), total, parts)
    if people is None:
        why = f"Human time has no price, and there {'was' if needed == 1 else 'were'} "
        why += f"{counted(needed, 'intervention')}. Give one with --human-rate."
        return unknown("cvo", why + f" Without it: {dollars(spent / verified)}." * bool(spent), total, parts)
    if arm.scripted and not spent + people:
        return unknown("cvo", "The agent uses no model, and nothing else was paid for.", total, parts)
    agent = "No model" if arm.scripted and not models else f"Models {dollars(models)}"
    return Metric(
        key="cvo",
        value=(spent + people) / verified,
        says=f"{agent}, judge {dollars(judge)}, people {dollars(people)}, {_over(arm)}",
        known=total,
        total=total,
        parts=parts,
    )


def tvo(arm: Arm) -> Metric:
    """Tokens in and out of the agent's model and those that its tools ask, over verified outcomes."""
    total, verified = len(arm.attempts), arm.verified.count(True)
    tokens_in = sum(record.tally.input_tokens for record in arm.attempts)
    tokens_out = sum(record.tally.output_tokens for record in arm.attempts)
    if arm.scripted and not tokens_in + tokens_out:
        return unknown("tvo", "The agent uses no model.", total)
    if uncounted := sum(not _counts_tokens(arm, record) for record in arm.attempts):
        return unknown(
            "tvo", f"No tokens were recorded for {uncounted:,} of {counted(total, 'attempt')}.", total
        )
    parts: dict[str, float | None] = {"input_tokens": tokens_in, "output_tokens": tokens_out}
    if not verified:
        return unknown("tvo", why_unverified(arm), total, parts)
    says = f"{tokens_in:,} in and {tokens_out:,} out, {_over(arm)}"
    value = (tokens_in + tokens_out) / verified
    return Metric(key="tvo", value=value, says=says, known=total, total=total, parts=parts)


def hir(arm: Arm) -> Metric:
    """Approvals, corrections and escalations that needed a person, over verified outcomes."""
    total, verified = len(arm.attempts), arm.verified.count(True)
    if arm.harness == TRANSCRIPTS and arm.imported:
        return unknown("hir", "An imported transcript does not say when a person stepped in.", total)
    found = _interventions(arm)
    parts: dict[str, float | None] = {
        "approvals": found.approvals,
        "corrections": found.corrections,
        "escalations": found.escalations,
        "automatic_corrections": sum(course.corrections for course in arm.courses),
    }
    if not verified:
        return unknown("hir", why_unverified(arm), total, parts)
    says = (
        f"{counted(found.approvals, 'approval')}, {counted(found.corrections, 'correction')} and "
        f"{counted(found.escalations, 'escalation')}, {_over(arm)}"
    )
    if found.approvals + found.corrections and arm.profile and arm.profile.approver.by == "script":
        says += " The approver was simulated."
    return Metric(key="hir", value=found.total / verified, says=says, known=total, total=total, parts=parts)


def tvt(arm: Arm) -> Metric:
    """The median time of a verified episode on the hospital's clock, which includes waits for people."""
    rows = [(r.tally, c) for r, c, passed in zip(arm.records, arm.courses, arm.verified, strict=True) if passed]
    if not rows:
        return unknown("tvt", why_unverified(arm))
    simulated = [float(tally.simulated_seconds) for tally, _ in rows]
    wall = [tally.wall_seconds for tally, _ in rows]
    if not any(simulated) and not all(wall):
        return unknown("tvt", "The episodes record no time.", len(rows))
    times, waits = simulated if any(simulated) else wall, sum(course.approval_seconds for _, course in rows)
    clock = "the simulated clock" if any(simulated) else "the wall clock"
    says = f"Median of {counted(len(rows), 'verified episode')} on {clock}; p95 {duration(_p95(times))}."
    if waits:
        says += f" Waits for approval, {duration(waits)} in all, are included."
    if any(simulated) and all(wall) and not arm.scripted:
        says += f" Wall clock: median {duration(median(wall))}, p95 {duration(_p95(wall))}."
    return Metric(
        key="tvt",
        value=median(times),
        says=says,
        known=len(rows),
        total=len(rows),
        parts={
            "p95": _p95(times),
            "wall_median": median(wall) if all(wall) else None,
            "wall_p95": _p95(wall) if all(wall) else None,
            "human_wait_seconds": waits,
        },
    )


def duration(seconds: float) -> str:
    if seconds < 120:
        return f"{seconds:.3g} s"
    return f"{seconds / 60:.1f} min" if seconds < 7200 else f"{seconds / 3600:.1f} h"


def _p95(values: list[float]) -> float:
    """By nearest rank, so it is a time that an episode took."""
    return sorted(values)[math.ceil(95 * len(values) / 100) - 1]


def _interventions(arm: Arm) -> _Interventions:
    courses = [*arm.courses, *map(arm.course, arm.attempts[len(arm.records) :])]
    refused = sum(course.refusals for course in courses)
    answered, escalated = sum(c.approvals for c in courses), sum(c.escalations for c in courses)
    return _Interventions(answered - refused, refused, escalated)


def _never_started(record: Record) -> bool:
    tally = record.tally
    return not (tally.turns or tally.calls) and record.ending != "finished"


def _metered(arm: Arm, record: Record) -> bool:
    """An agent that calls in from outside pays for its model where we cannot see."""
    return arm.scripted or bool(record.tally.turns) or _never_started(record)


def _counts_tokens(arm: Arm, record: Record) -> bool:
    tally = record.tally
    return (
        arm.scripted or _never_started(record) or bool(tally.turns and tally.input_tokens + tally.output_tokens)
    )


def _why_unpriced(arm: Arm, whose: str) -> str:
    if whose == "agent" and (arm.imported or not all(_metered(arm, record) for record in arm.attempts)):
        return "The agent's cost was not recorded."
    return f"The price of the {whose}'s model is unknown. Give it to `run` with --price."


def _over(arm: Arm) -> str:
    text = f"over {counted(arm.verified.count(True), 'verified outcome')}."
    if again := len(arm.attempts) - len(arm.records):
        text += f" {counted(again, 'earlier attempt')} included."
    if undecided := arm.verified.count(None):
        text += f" An upper bound: no verdict on {counted(undecided, 'episode')}."
    return text
