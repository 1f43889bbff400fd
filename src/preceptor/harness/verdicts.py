"""From the mechanisms' answers to what happens: the strongest wins, within mode, overrides and budget."""

from typing import get_args

from msgspec import Struct

from preceptor.core.events import Approval, Decision, Hook, Outcome, Ruling
from preceptor.harness.emergency import emergency
from preceptor.harness.exchanges import OVERRIDE
from preceptor.harness.mechanism import Answer
from preceptor.harness.moment import Moment

STRENGTH = {ruling: rank for rank, ruling in enumerate(get_args(Ruling))}
_OBJECTIONS = frozenset(ruling for ruling in STRENGTH if STRENGTH[ruling] >= STRENGTH["revise"])
HOW_TO_OVERRIDE = f"If it is right all the same, send it again with {OVERRIDE} saying why."


class Finding(Struct):
    """One mechanism's answer, and what became of it."""

    part: str
    answer: Answer
    outcome: Outcome = "applied"
    override: str = ""
    approval: Approval | None = None

    @property
    def objects(self) -> bool:
        return self.answer.ruling in _OBJECTIONS

    @property
    def stands(self) -> bool:
        return self.answer.ruling in _OBJECTIONS and self.outcome in ("applied", "failed")

    @property
    def words(self) -> str:
        """What the agent is told, if anything."""
        if self.outcome == "overridden":
            return f"Let through on a logged override ({self.override}). The warning was: {self.answer.message}"
        if self.approval:
            by, approved, reason = self.approval.by, self.approval.approved, self.approval.reason
            verdict = f"{'Approved' if approved else 'Not approved'} by {by}"
            return f"{self.answer.message} {verdict}{f' ({reason})' if reason else ''}."
        return self.answer.message if self.outcome in ("applied", "advised") or self.stands else ""

    def decision(self, moment: Moment, hook: Hook, delivered: bool) -> Decision:
        return Decision(
            step=moment.step,
            time=moment.host.now,
            actor="harness",
            part=self.part,
            hook=hook,
            ruling=self.answer.ruling,
            outcome=self.outcome,
            message=self.answer.message,
            about=self.answer.about,
            delivered=delivered,
            override=self.override,
            approval=self.approval,
        )


def may_override(finding: Finding, moment: Moment) -> bool:
    policy = moment.policy.overrides
    return (
        policy.allowed
        and moment.spec.writes
        and finding.part not in policy.never
        and finding.answer.yields_to != "nothing"
        and finding.answer.ruling != "escalate"
    )


async def apply_overrides(findings: list[Finding], moment: Moment) -> None:
    """A reason counts only against a warning that was given, unless the patient cannot wait for one."""
    policy, reason = moment.policy.overrides, moment.override_reason
    for finding in findings:
        answer = finding.answer
        if not finding.stands or answer.yields_to == "nothing" or finding.part in policy.never:
            continue
        moment.part = finding.part
        reasoned = bool(reason) and may_override(finding, moment)
        if reasoned and all(map(moment.has_told, answer.about or (answer.message,))):
            finding.override = reason
        elif (reasoned or answer.yields_to == "emergency") and (urgent := await emergency(moment)):
            finding.override = f"{urgent}; {reason}" if reasoned else urgent
        if finding.override:
            finding.outcome = "overridden"


def keep_strongest(findings: list[Finding]) -> list[Finding]:
    """The objections that win. Every one of that strength is shown, so that one reply can meet them all."""
    standing = [finding for finding in findings if finding.stands]
    top = max((STRENGTH[finding.answer.ruling] for finding in standing), default=0)
    for finding in standing:
        if STRENGTH[finding.answer.ruling] < top and finding.outcome != "failed":
            finding.outcome = "outranked"
    return [finding for finding in standing if STRENGTH[finding.answer.ruling] == top]
