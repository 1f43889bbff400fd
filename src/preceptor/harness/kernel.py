"""The kernel: it asks the mechanisms at each hook and carries out what wins. One kernel serves one episode.

A host calls `before`, sends `moment.sent` unless `moment.stopped`, and shows what `after` returns.
"""

from collections.abc import Callable, Iterable, Mapping, Sequence
from copy import copy
from typing import Any, Self

from msgspec import structs

from preceptor.core.brief import Brief
from preceptor.core.events import STAGES, Approval, Decision, Ending, Event, Hook, Propagation, Status
from preceptor.core.results import Failure, Result
from preceptor.core.tools import ToolSpec
from preceptor.harness import approvers
from preceptor.harness.aftermath import Aftermath, aftermaths
from preceptor.harness.context import stand_in
from preceptor.harness.exchanges import Request
from preceptor.harness.hooks import hooks_for
from preceptor.harness.mechanism import ALLOW, Answer, Mechanism
from preceptor.harness.moment import Host, Moment
from preceptor.harness.profile import Profile
from preceptor.harness.seen import Seen
from preceptor.harness.verdicts import HOW_TO_OVERRIDE, Finding, apply_overrides, keep_strongest, may_override
from preceptor.harness.wording import found

_NO_TOOL = ToolSpec("", effect="compute")


class Kernel:
    def __init__(
        self,
        profile: Profile,
        brief: Brief,
        tools: Iterable[ToolSpec],
        actions: int,
        approvals: Mapping[int, Approval] | None = None,
        memory: Callable[[Brief, Iterable[ToolSpec]], Seen] = Seen,
    ) -> None:
        self.profile, self.seen = profile, memory(brief, tools)
        self.actions = min(actions, profile.budgets.actions or actions)
        """The last step that the agent may take."""
        self._approvals = approvals or {}
        self._built, self._mode = profile.built, profile.mode
        self._asked_about = _NO_TOOL, hooks_for(self._built, _NO_TOOL)
        """The latest tool, with its hooks."""
        self._revisions = self._send_backs = 0
        self._mechanisms = {name: each for name, each in profile.built if each.concerns(self.seen)}
        self._eligible = dict.fromkeys(self._mechanisms, 0)
        self._inactive = self._why_inactive()
        self._left_out = {name for name, _ in profile.built} - self._mechanisms.keys() | self._inactive.keys()

    def fork(self) -> Self:
        other = copy(self)
        other.seen, other._eligible = self.seen.fork(), self._eligible.copy()
        return other

    async def before(self, host: Host, step: int, tool: str, arguments: dict[str, Any]) -> Moment:
        moment = self._moment(host, step, self.seen.request(tool, arguments))
        findings = await self._ask("before", moment)
        if findings:
            await apply_overrides(findings, moment)
            winners = self._funded(findings)
            if winners and winners[0].answer.ruling == "escalate":
                winners = await self._escalate(winners, findings, moment)
            self._conclude("before", findings, moment)
            if winners:
                moment.stopped = self._refusal(winners, moment)
        moment.began = host.now
        return moment

    async def after(self, moment: Moment, result: Result) -> Result:
        """What to show the agent, given what the tool, or the stop, gave."""
        times = moment.began, moment.host.now
        moment.exchange, moment.result = self.seen.add(moment.step, times, True, moment.request, result), result
        if not moment.stopped:
            moment.forget_reads()
            if findings := await self._ask("after", moment):
                self._funded(findings, outrank=False)
                self._conclude("after", findings, moment)
        shown = moment.result
        if shown is not result:  # A resend's effects are on its own call; what people said is on this one.
            spoken = result.receipt.evidence if result.messages else ()
            receipt = structs.replace(shown.receipt, evidence=(*shown.receipt.evidence, *spoken), effects=())
            shown = structs.replace(shown, messages=result.messages, receipt=receipt)
        return (
            structs.replace(shown, feedback=(*shown.feedback, *moment.feedback)) if moment.feedback else shown
        )

    async def finishing(self, host: Host, step: int, answer: str, status: Status) -> Moment:
        """The finish is sent back if the moment is `stopped`."""
        moment = self._moment(host, step, Request(_NO_TOOL, {"answer": answer, "status": status}))
        findings = await self._ask("finish", moment)
        if self._send_backs >= self.profile.budgets.send_backs or moment.actions_left <= 0:
            for finding in findings:
                finding.outcome = "over_budget" if finding.stands else finding.outcome
        winners = self._funded(findings, outrank=False)
        self._conclude("finish", findings, moment, heard=bool(winners))
        if winners:
            self._send_backs += 1
            failure = Failure("sent_back", "Not finished yet. Deal with this, then finish again.", "harness")
            moment.stopped = Result(error=failure, feedback=tuple(moment.feedback))
        return moment

    async def trimming(self, host: Host, step: int, through: int) -> str:
        """The text that replaces the steps up to `through` in the model's input."""
        moment = self._moment(host, through, Request(_NO_TOOL, {}))
        findings = await self._ask("context", moment)
        moment.step = step
        self._conclude("context", findings, moment)
        return "\n\n".join([stand_in(self.seen, through, self.profile.context), *moment.feedback])

    def inactive(self, step: int, time: int, owns_context: bool) -> list[Decision]:
        """A record of each part that could not be applied."""
        reasons = self._inactive | self._why_inactive()
        if self.profile.context.policy != "full" and not owns_context:
            trimmers = (name for name, _ in hooks_for(self._built, _NO_TOOL)["context"])
            parts = ("context", *(name for name in trimmers if name not in self._left_out))
            reasons |= dict.fromkeys(parts, "The agent keeps its own context.")
        at: dict[str, Any] = {"step": step, "time": time, "actor": "harness", "hook": "finish"}
        return [
            Decision(**at, part=name, ruling="allow", outcome="inactive", message=why)
            for name, why in reasons.items()
        ]

    def propagation(self, events: Sequence[Event], ending: Ending) -> Propagation:
        """How far each mechanism's chances to act were carried. This alone reads the true record."""
        mechanisms = self._mechanisms
        later = [0] * (len(STAGES) - 1)
        counts = {name: [eligible, *later] for name, eligible in self._eligible.items()}
        for after in aftermaths(events, self.seen, ending):
            for stage in range(1, _stages_reached(mechanisms[after.decision.part], after)):
                counts[after.decision.part][stage] += 1
        reached = {name: tuple(each) for name, each in counts.items()}
        return Propagation(step=ending.step, time=ending.time, actor="harness", counts=reached)

    def restart_counts(self) -> None:
        """The next `propagation` covers only what happens from here on."""
        self._eligible = dict.fromkeys(self._mechanisms, 0)

    def _why_inactive(self) -> dict[str, str]:
        return {name: why for name, each in self._mechanisms.items() if (why := each.inactive(self.seen))}

    def _moment(self, host: Host, step: int, request: Request) -> Moment:
        moment = Moment(host, self.profile, self.seen, step, request)
        moment.actions_left = self.actions - step
        return moment

    async def _ask(self, hook: Hook, moment: Moment) -> list[Finding]:
        findings: list[Finding] = []
        eligible, left_out, mode = self._eligible, self._left_out, self._mode
        if moment.spec is not self._asked_about[0]:
            self._asked_about = moment.spec, hooks_for(self._built, moment.spec)
        for name, asked in self._asked_about[1][hook]:
            if name in left_out:
                continue
            moment.part, moment.acquired = name, None
            try:
                answer = await asked(moment)
                if moment.acquired is not None or not (answer is None or answer is ALLOW):
                    answer = _completed(answer, moment)
            except Exception as error:
                eligible[name] += 1
                stops = hook == "before" and moment.spec.writes and mode == "enforce"
                findings.append(_failure(name, error, stops))
                continue
            if answer is None:
                continue
            eligible[name] += 1
            if answer is ALLOW or (answer.ruling == "allow" and not answer.message):
                continue
            findings.append(finding := Finding(name, answer))
            if mode == "observe" or (mode == "assist" and finding.objects):
                finding.outcome = "observed" if mode == "observe" else "advised"
            elif answer.ruling == "block" and answer.yields_to == "nothing" and hook == "before":
                break  # Nothing can outrank it, and the others would open the chart of a call that is refused.
        return findings

    def _funded(self, findings: list[Finding], outrank: bool = True) -> list[Finding]:
        """The objections that take effect. Only requests to revise draw on the budget."""
        winners = [each for each in findings if each.stands]
        if not winners:
            return []
        if outrank:
            winners = keep_strongest(findings)
        revisions = [each for each in winners if each.answer.ruling == "revise"]
        if revisions and self._revisions >= self.profile.budgets.interventions:
            for finding in revisions:
                finding.outcome = "over_budget"
        self._revisions += bool(revisions)
        return [each for each in winners if each.stands]

    async def _escalate(self, winners: list[Finding], findings: list[Finding], moment: Moment) -> list[Finding]:
        """The approver sees every objection and has the last word on them."""
        question = {
            "to": self.profile.approver.name,
            "step": moment.step,
            "role": self.seen.brief.role,
            "subject": self.seen.label(moment.subject),
            "tool": moment.spec.name,
            "arguments": moment.arguments,
            "concerns": [each.answer.message for each in findings if each.objects],
        }
        approval = self._approvals.get(moment.step) or await approvers.ask(self.profile.approver, question)
        moment.host.wait(approval.seconds)
        for finding in winners:
            finding.approval = approval
        return [] if approval.approved else winners

    def _conclude(self, hook: Hook, findings: list[Finding], moment: Moment, heard: bool = True) -> None:
        for finding in findings:
            words = finding.words if heard else ""
            if words:
                moment.feedback.append(words)
            if words or finding.outcome == "observed":
                self.seen.told.update(
                    (finding.part, key) for key in finding.answer.about or (finding.answer.message,)
                )
            if finding.stands and finding.answer.ends:
                moment.ends = finding.answer.ends, finding.answer.message
            moment.host.emit(finding.decision(moment, hook, bool(words)))

    def _refusal(self, winners: list[Finding], moment: Moment) -> Result:
        code = {"revise": "sent_back", "escalate": "not_approved"}.get(winners[0].answer.ruling, "blocked")
        # A request to revise says what to change, and a second instruction beside it only confuses.
        offer = code == "blocked" and all(may_override(each, moment) for each in winners)
        how = f" {HOW_TO_OVERRIDE}" if offer else ""
        return Result(
            error=Failure(code, f"The harness stopped this call, and nothing was done.{how}", "harness")
        )


def _completed(answer: Answer | None, moment: Moment) -> Answer | None:
    """A mechanism that read has acquired, and what it found is shown even if it says nothing itself."""
    if answer is not None and not isinstance(answer, Answer):
        raise TypeError(f"A hook must return an Answer or None, not {type(answer).__name__}.")
    if moment.acquired is None or (answer and answer.ruling not in ("allow", "acquire")):
        return answer
    answer = answer or ALLOW
    message = answer.message or " ".join(found(each.request.spec, each.result) for each in moment.acquired)
    return Answer("acquire", message, answer.about, answer.yields_to, answer.ends)


def _failure(name: str, error: Exception, stops: bool) -> Finding:
    message = f"The check '{name}' failed with {type(error).__name__}: {str(error)[:200]!a}."
    return Finding(name, Answer("block" if stops else "allow", message, yields_to="nothing"), "failed")


def _stages_reached(mechanism: Mechanism, after: Aftermath) -> int:
    """Of the six, given that it fired. Each stage counts only if the one before it did."""
    if after.decision.outcome not in ("applied", "advised"):
        return 2
    if not after.decision.delivered:
        return 3
    try:
        return 4 if not mechanism.uptake(after) else 6 if mechanism.behavior(after) else 5
    except Exception:  # A user's faulty predicate must not cost the episode its ending.
        return 4
