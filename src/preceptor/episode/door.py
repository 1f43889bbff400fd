"""An episode, driven from outside. Every driver uses the same three methods, so they cannot disagree."""

import asyncio
from collections.abc import Mapping
from copy import copy
from typing import Any, Self

from msgspec import structs
from pydantic import ValidationError

from preceptor.core import credentials
from preceptor.core.brief import Budget
from preceptor.core.egress import BY_AGENT, Fence, fenced, is_refusal
from preceptor.core.errors import InputError
from preceptor.core.events import Approval, Call, ContextEdit, Ending, Event, Finish, ModelTurn, Reason, Status
from preceptor.core.memo import by_identity
from preceptor.core.results import Result, failed
from preceptor.core.tools import Tool, ToolSpec
from preceptor.core.trace import Header, Trace
from preceptor.envs.base import Stage
from preceptor.envs.conditions import Disturber
from preceptor.envs.execution import explain_arguments
from preceptor.envs.fhir_requests.api import is_request
from preceptor.episode.arguments import Arguments, parse_arguments, well_formed
from preceptor.episode.finishing import FINISH, FinishArguments
from preceptor.episode.notebook import with_notebook
from preceptor.episode.venue import Venue
from preceptor.harness.kernel import Kernel
from preceptor.harness.offering import offered_brief, offered_tools
from preceptor.harness.profile import Profile, load_profile


@by_identity(64)
def _declared_and_offered(profile: Profile, *tools: Tool) -> tuple[tuple[ToolSpec, ...], tuple[ToolSpec, ...]]:
    """Episodes share the result, so that a store need not encode it again to know that it has it."""
    declared = (*(tool.spec for tool in tools), FINISH)
    return declared, offered_tools(profile, declared)


class Episode:
    def __init__(
        self,
        stage: Stage,
        budget: Budget | None = None,
        profile: Profile | None = None,
        disturber: Disturber | None = None,
        *,
        approvals: Mapping[int, Approval] | None = None,
    ) -> None:
        """With `approvals` from an earlier trace, nobody is asked again at those steps."""
        self.profile = profile = profile or load_profile("native")
        self.budget = budget or Budget()
        stage = with_notebook(stage, profile.context)
        self.brief = offered_brief(profile, stage.brief)
        declared, self.tools = _declared_and_offered(profile, *stage.tools.values())
        self.ending: Ending | None = None
        self._venue = Venue(stage, disturber, profile)
        needed = profile.mechanisms or profile.context.policy != "full"
        self._kernel = (
            Kernel(profile, stage.brief, declared, self.budget.actions, approvals) if needed else None
        )
        self._closing: tuple[Event, ...] = ()
        self._turns = self._tokens = 0
        self._cost = 0.0
        self._closed = self._in_call = False
        self._refused_meanwhile: tuple[str, ...] = ()
        self._one_at_a_time = asyncio.Lock()

    @property
    def step(self) -> int:
        """How many actions the agent has taken."""
        return self._venue.step

    @property
    def paused(self) -> bool:
        """Whether a spent budget has left the episode so that `resume` can carry it on."""
        return bool(
            self.ending and self.ending.reason == "budget" and self.profile.budgets.when_spent == "pause"
        )

    async def call(self, tool: str, arguments: dict[str, Any] | str | None = None) -> Result:
        """Run a tool. `arguments` may be JSON text; text that does not parse is a recorded, failed call."""
        async with self._one_at_a_time:
            if not (egress := self.profile.egress):
                return await self._call(tool, arguments)
            self._in_call = True
            try:
                with fenced(Fence(egress.allow, self._venue.deny_tool, egress.holds == "all")):
                    return await self._call(tool, arguments)
            finally:
                waiting, self._refused_meanwhile, self._in_call = self._refused_meanwhile, (), False
                for where in waiting:
                    self.record_refusal(where)

    async def finish(self, answer: str = "", status: Status = "done") -> Result:
        """End the episode, unless the harness sends the finish back."""
        return await self.call(FINISH.name, {"answer": answer, "status": status})

    async def reply(self, text: str) -> Result:
        """Plain text from the agent: the answer to whoever is waiting for one, and otherwise a finish."""
        answering = self._venue.world.answering_call(text)
        return await (self.call(*answering) if answering else self.finish(text))

    def record(self, turn: ModelTurn) -> None:
        """Add a model turn to the trace. Messages that name a step are stored without their text."""
        if self._closed or (self.ending and not turn.reported):
            return
        venue = self._venue
        added = [m if m.step is None else structs.replace(m, text="", images=()) for m in turn.added]
        venue.emit(structs.replace(turn, step=venue.step, time=venue.world.now, added=tuple(added)))
        self._turns += turn.actor == "agent"
        self._tokens += turn.reply.usage.input + turn.reply.usage.output
        self._cost += turn.reply.cost or 0

    def record_refusal(self, where: str) -> None:
        """The agent's program was refused this `host:port`. A replay could not put that inside a call."""
        if self._in_call:
            self._refused_meanwhile = tuple(dict.fromkeys((*self._refused_meanwhile, where)))
        elif not self._closed:
            self._venue.deny(where, BY_AGENT)

    async def edit_context(self, through: int) -> str:
        """Record that the steps up to `through` leave the model's input, and give the text for their place."""
        venue = self._venue
        inserted = await self._kernel.trimming(venue, self.step, through) if self._kernel else ""
        at: dict[str, Any] = {"step": self.step, "time": venue.now, "actor": "harness", "part": "context"}
        venue.emit(ContextEdit(**at, through=through, inserted=inserted))
        return inserted

    def may_take_turn(self) -> bool:
        """Whether the model may be asked again. If its turns, tokens or cost are spent, the episode ends."""
        budget = self.budget
        for name, spent, limit in (
            ("turns", self._turns, budget.turns),
            ("tokens", self._tokens, budget.tokens),
            ("cost", self._cost, budget.cost),
        ):
            if limit and spent >= limit:
                self.end("budget", f"the limit on {name} ({limit}) was reached")
        return not self.ending

    def end(self, reason: Reason, detail: str = "") -> None:
        """End the episode for a reason other than a finish. Only the first ending counts."""
        if self.ending:
            return
        venue, kernel = self._venue, self._kernel
        ending = Ending(
            step=self.step, time=venue.now, actor="environment", reason=reason, detail=well_formed(detail)
        )
        self.ending, self._closing = ending, (ending,)
        if kernel:
            managed = any(
                isinstance(event, ContextEdit) or (isinstance(event, ModelTurn) and not event.reported)
                for event in venue.events
            )
            inactive = kernel.inactive(self.step, venue.now, owns_context=managed)
            # Refusals below the kernel are no mechanism's.
            events = [e for e in venue.events if not is_refusal(e) and e.part != credentials.PART]
            self._closing = (*inactive, kernel.propagation(events, ending), ending)

    async def close(self) -> None:
        """Let go of the world's browser or server. A driver does so after the ending and before `trace`."""
        if self._closed:
            return
        self._closed = True
        self.end("abandoned", "the agent stopped without finishing")
        assert self.ending
        try:
            await self._venue.world.close((*self._venue.events, *self._closing))
        except Exception as error:
            if self.ending.reason != "internal_error":
                self.ending = None
                self.end("internal_error", f"closing the world raised {error!r}")

    def fork(self) -> Self:
        """An independent episode that has had the same past. Call it between actions."""
        if self.step and not self._venue.world.forkable:
            raise InputError(
                "This episode's world is outside the process, so it can be replayed but not forked."
            )
        other = copy(self)
        other._venue, other._kernel = self._venue.fork(), self._kernel and self._kernel.fork()
        other._one_at_a_time, other._closed = asyncio.Lock(), False
        return other

    def resume(self, budget: Budget) -> Self:
        """A paused episode, going on under a new budget, which replaces the profile's limit too."""
        if not self.paused:
            raise InputError(
                "Only a paused episode can be resumed. See budgets.when_spent in the harness profile."
            )
        other = self.fork()
        other.budget, other.ending, other._closing = budget, None, ()
        if other._kernel:
            other._kernel.actions = budget.actions
        return other

    def trace(self, header: Header) -> Trace:
        venue = self._venue
        events = (*venue.events, *self._closing)
        tools = self.tools if venue.tools is venue.stage.tools else (*self.tools, *venue.unlisted().values())
        events, state = venue.hide((events, venue.world.state()))
        return Trace(header, self.brief, tools, events, state, venue.stage.records)

    async def _call(self, tool: str, arguments: dict[str, Any] | str | None) -> Result:
        if self.ending:
            return failed("episode_over", f"The episode has ended ({self.ending.reason}).")
        # Hidden on the way in, so that no record holds a secret, and a replay sends what the tool got.
        tool, parsed = well_formed(tool), parse_arguments(arguments)
        if (hide := self._venue.hide).has_secrets:
            tool, parsed = hide(tool), Arguments(hide(parsed.values), hide(parsed.raw), parsed.problem)
        if tool == FINISH.name and not parsed.problem:
            try:
                finish = FinishArguments.model_validate(parsed.values)
            except ValidationError as error:
                parsed = parsed._replace(problem=explain_arguments(error, FINISH.parameters))
            else:
                return await self._finish(finish)
        if self._venue.step >= self.budget.actions:
            self.end("budget", f"all {self.budget.actions} actions were used")
            return failed("budget_spent", f"All {self.budget.actions} actions are used.")
        return await self._act(tool, parsed)

    async def _finish(self, finish: FinishArguments) -> Result:
        venue = self._venue
        venue.step += 1
        moment = self._kernel and await self._kernel.finishing(venue, self.step, finish.answer, finish.status)
        back = moment.stopped if moment else None
        venue.emit(
            Finish(step=self.step, time=venue.now, answer=finish.answer, status=finish.status, sent_back=back)
        )
        if venue.crash:
            self.end(venue.crash_reason, venue.crash)
        elif not back:
            self.end("finished")
        return back or Result({"finished": True})

    async def _act(self, tool: str, arguments: Arguments) -> Result:
        venue, kernel = self._venue, self._kernel
        if tool not in venue.stage.tools and is_request(tool, arguments.values):
            tool, lifted = venue.declare(arguments.values)
            arguments = arguments._replace(values=lifted)
            if kernel:
                kernel.seen.declare(venue.unlisted().values())
        venue.step += 1
        # Arguments that did not parse are empty here, so only the checks that need none have a say.
        moment = kernel and await kernel.before(venue, venue.step, tool, arguments.values)
        sent, attempted = moment.sent if moment else arguments.values, None
        shown: Result | None = None
        fault = ""
        if moment and moment.stopped:
            result, attempted = await venue.stop(moment.stopped, tool, sent)
        elif arguments.problem:
            result = venue.refuse(failed("invalid_params", arguments.problem))
        else:
            result, shown, fault = await venue.send(tool, sent, moment.timeout if moment else None)
            attempted = await venue.refused(tool, sent)
        place, time = len(venue.events), venue.world.now
        if kernel and moment and not venue.crash:
            seen = await kernel.after(moment, shown or result)
            shown = None if seen is result else seen
        call = Call(
            step=venue.step,
            time=time,
            tool=tool,
            arguments=arguments.values,
            raw=arguments.raw,
            result=result,
            shown=shown,
            fault=fault,
            attempted=attempted,
        )
        venue.events.insert(place, call)  # before what the harness did after it
        if venue.crash:
            self.end(venue.crash_reason, venue.crash)
        elif moment and moment.ends:
            self.end(*moment.ends)
        return shown or result
