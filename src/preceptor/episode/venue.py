"""An episode's world and events, and the ways in which a call reaches them. It is the kernel's host."""

import asyncio
from contextlib import AbstractContextManager
from copy import copy
from typing import Any, Self

from preceptor.core import credentials
from preceptor.core.credentials import Credential, Refusal, presenting
from preceptor.core.egress import BY_TOOL
from preceptor.core.egress import refusal as egress_refusal
from preceptor.core.errors import ProviderError
from preceptor.core.events import Call, Decision, Event, Hook, Reason
from preceptor.core.results import Receipt, Result, failed
from preceptor.core.tools import ToolSpec
from preceptor.envs.base import Stage
from preceptor.envs.conditions import Disturber
from preceptor.envs.execution import REFUSAL_SECONDS, execute, with_interruptions
from preceptor.harness.policy import Policy
from preceptor.harness.secrets import Hider

Outcome = tuple[Result, Result | None, str]
"""The true result, the shown one if it differs, and the fault that struck."""


class Venue:
    key_prefix = "harness"

    def __init__(self, stage: Stage, disturber: Disturber | None, policy: Policy) -> None:
        self.stage = stage
        self.world = stage.world.fork()
        self.tools = stage.tools
        """The stage's, and those that stand for the FHIR requests made so far."""
        self.events: list[Event] = []
        self.step = 0
        self.crash = ""
        """Set once the simulator has raised, which is a fault of ours and ends the episode unscored."""
        self.crash_reason: Reason = "internal_error"
        self.hide = Hider(policy.secrets.values(policy.approver.url_variable) if policy.secrets else ())
        self._disturber, self._policy = disturber, policy
        self._assigned = frozenset(subject.id for subject in stage.brief.subjects)
        self._refusal: Refusal | None = None

    def fork(self) -> Self:
        other = copy(self)
        other.world, other.events = self.world.fork(), self.events.copy()
        other.world.now, other.world.acknowledged = self.world.now, self.world.acknowledged.copy()
        other._disturber = self._disturber and self._disturber.fork()
        return other

    @property
    def now(self) -> int:
        return self.world.now

    def wait(self, seconds: int) -> None:
        try:
            self.world.advance(seconds)
        except Exception as error:
            self._crashed("the clock", error)

    def emit(self, event: Event) -> None:
        self.events.append(event)

    def deny(self, where: str, hook: Hook) -> None:
        if decision := egress_refusal(self.events, where, hook, self.step, self.now):
            self.emit(decision)

    def deny_tool(self, where: str) -> None:
        self.deny(where, BY_TOOL)

    def declare(self, arguments: dict[str, Any]) -> tuple[str, dict[str, Any]]:
        """The tool that stands for a FHIR request, and its arguments."""
        from preceptor.envs.fhir_requests.lifting import lift

        tools, lifted = lift(self.world, arguments)
        self.tools = {**self.tools, **{t.declared.name: t for t in tools if t.declared.name not in self.tools}}
        return tools[0].declared.name, lifted

    def unlisted(self) -> dict[str, ToolSpec]:
        return {name: tool.spec for name, tool in self.tools.items() if name not in self.stage.tools}

    async def send(self, tool: str, arguments: dict[str, Any], timeout: float | None = None) -> Outcome:
        """The agent's own call: the only kind that meets faults, and that hears what people say."""
        try:
            if timeout is None or self._is_immediate(tool):
                return await self._send(tool, arguments)
            async with asyncio.timeout(timeout):
                return await self._send(tool, arguments)
        except Exception as error:
            if timeout is None or not isinstance(error, TimeoutError):
                return self._crashed(tool, error), None, ""
            return (
                self.refuse(failed("timeout", f"{tool} gave no answer in {timeout:g} s.", "environment")),
                None,
                "",
            )

    def refuse(self, refusal: Result, seconds: int = 0) -> Result:
        """The result of a call that reached no tool."""
        try:
            self.world.advance(seconds)
            return with_interruptions(refusal, self.world)
        except Exception as error:
            return self._crashed("the clock", error)

    async def stop(self, refusal: Result, tool: str, arguments: dict[str, Any]) -> tuple[Result, Receipt]:
        """A stopped call's result, and what it would have done. The harness never sees that."""
        try:
            attempted = await self._rehearse(tool, arguments)
        except Exception as error:
            return self._crashed(tool, error), Receipt()
        return self.refuse(refusal, REFUSAL_SECONDS), attempted

    async def refused(self, tool: str, arguments: dict[str, Any]) -> Receipt | None:
        """If its credential refused the call just sent: records that, and gives what it would have done."""
        refusal, self._refusal = self._refusal, None
        if not refusal:
            return None
        at: dict[str, Any] = {"step": self.step, "time": self.now, "actor": "harness", "hook": "before"}
        said: dict[str, Any] = {"message": refusal.message, "about": refusal.strangers or (tool,)}
        self.emit(
            Decision(**at, **said, part=credentials.PART, ruling="block", outcome="applied", delivered=True)
        )
        if refusal.effects:
            return Receipt(refusal.strangers, effects=refusal.effects)
        try:
            return await self._rehearse(tool, arguments)
        except Exception as error:
            self._crashed(tool, error)
            return Receipt()

    async def perform(self, part: str, spec: ToolSpec, arguments: dict[str, Any]) -> Result:
        tools, role = self.tools, self.stage.brief.role
        try:
            with self._credential(spec.name, by_agent=False):
                result = await execute(tools, self.world, role, spec.name, arguments, timed=spec.writes)
        except Exception as error:
            result = self._crashed(spec.name, error)
        result = self.hide(result)
        call = Call(
            step=self.step,
            time=self.world.now,
            actor="harness",
            part=part,
            tool=spec.name,
            arguments=arguments,
            result=result,
        )
        self.events.append(call)
        return result

    def _is_immediate(self, tool: str) -> bool:
        """A timer costs as much as a small tool, and cannot fire unless something waits."""
        voiced = self._disturber is not None and self._disturber.has_voice
        return not voiced and tool in self.tools and self.tools[tool].immediate

    async def _send(self, tool: str, arguments: dict[str, Any]) -> Outcome:
        call = self.tools, self.world, self.stage.brief.role, tool, arguments
        with self._credential(tool, by_agent=True):
            if self._disturber:
                return self.hide(await self._disturber.execute(*call))
            return self.hide(with_interruptions(await execute(*call), self.world)), None, ""

    async def _rehearse(self, tool: str, arguments: dict[str, Any]) -> Receipt:
        scratch = self.world.rehearsal()
        return (await execute(self.tools, scratch, self.stage.brief.role, tool, arguments)).receipt

    def _credential(self, tool: str, by_agent: bool) -> AbstractContextManager[None]:
        """Presented here, below the kernel, so that it holds whatever the mechanisms let through."""
        writes = self._policy.credential(self.tools[tool].declared) if tool in self.tools else "any"
        if writes == "any":
            return presenting(None)
        refused = self._keep_refusal if by_agent else self._drop_refusal
        return presenting(Credential(tool, writes, self._assigned, refused))

    def _keep_refusal(self, refusal: Refusal) -> None:
        self._refusal = refusal

    def _drop_refusal(self, _: Refusal) -> None:
        self._refusal = None

    def _crashed(self, what: str, error: Exception) -> Result:
        if isinstance(error, ProviderError) and not self.crash:
            self.crash, self.crash_reason = str(error), "provider_error"
            return failed(
                "provider_error", f"The service behind {what} failed. The episode is over.", "provider"
            )
        self.crash = self.crash or f"{what} raised {error!r}"
        return failed("internal_error", "The simulator failed, and the episode is over.", "environment")
