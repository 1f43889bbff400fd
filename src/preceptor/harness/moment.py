"""What a mechanism is handed: the action in question, what has been seen, and the means to read."""

from collections.abc import Callable, Collection
from typing import Any, Protocol

from msgspec import structs

from preceptor.core.events import Event, Reason, Status
from preceptor.core.results import Result
from preceptor.core.tools import ToolSpec
from preceptor.harness.exchanges import OVERRIDE, Exchange, Request
from preceptor.harness.facts import needs_every_page
from preceptor.harness.policy import Policy
from preceptor.harness.seen import Seen

MOST_READS = 50
MOST_PAGES = 8


class Host(Protocol):
    """What the kernel runs in: an episode, a proxy in front of a server, or a recorded trace."""

    key_prefix: str
    """Begins the idempotency keys that the harness supplies. No two users of one server may share it."""

    @property
    def now(self) -> int: ...

    async def perform(self, part: str, spec: ToolSpec, arguments: dict[str, Any]) -> Result:
        """Make and record a call of the harness's own."""

    def wait(self, seconds: int) -> None: ...

    def emit(self, event: Event) -> None: ...


class Moment:
    """One action of the agent, from before it is made until its result is shown."""

    result: Result
    """After the call: what the agent is about to see."""
    exchange: Exchange
    """After the call: the attempt that gave `result`."""

    def __init__(self, host: Host, policy: Policy, seen: Seen, step: int, request: Request) -> None:
        self.policy, self.seen, self.step, self.request = policy, seen, step, request
        self.spec, self.arguments = request.spec, request.arguments
        self.began = host.now
        self.actions_left = 0
        """After this one."""
        self.part = ""
        """The mechanism that is being asked."""
        self.sent = request.arguments
        """The arguments that go to the tool."""
        self.timeout: float | None = None
        self.stopped: Result | None = None
        """The refusal to show instead of making the call."""
        self.ends: tuple[Reason, str] | None = None
        """The reason and detail with which the episode is to end after this action."""
        self.feedback: list[str] = []
        self.acquired: list[Exchange] | None = None
        """The calls made for the mechanism that is being asked; None if it wanted none."""
        self.host = host
        self._fresh: list[Exchange] = []
        overrides = OVERRIDE in self.sent and self.spec.writes and policy.mode != "observe"
        if overrides and OVERRIDE not in self.spec.parameters.get("properties", ()):
            self.sent = {name: value for name, value in self.sent.items() if name != OVERRIDE}

    @property
    def subject(self) -> str:
        """The patient, case or image that the action is about, if that is known."""
        return self.seen.whose(self.request)

    @property
    def answer(self) -> str:
        """Before finishing: the agent's report."""
        return str(self.arguments.get("answer", ""))

    @property
    def status(self) -> Status:
        status: Status = self.arguments.get("status", "done")
        return status

    @property
    def override_reason(self) -> str:
        reason = self.arguments.get(OVERRIDE)
        return reason.strip() if isinstance(reason, str) else ""

    def has_told(self, about: str) -> bool:
        """Whether this mechanism has already raised something."""
        return (self.part, about) in self.seen.told

    async def read(self, tool: str, arguments: dict[str, Any]) -> Result | None:
        """A read of the harness's own, which takes no simulated time. None in observe mode."""
        request = self.seen.request(tool, arguments)
        if request.spec.effect != "read":
            raise PermissionError(f"The harness only reads, and {tool} is not declared as a read.")
        if request.spec.page and request.spec.page.does != "look":
            raise PermissionError(f"The harness never moves a browser, as {tool} does.")
        for shared in self._fresh:
            if shared.request.same_as(request):
                return shared.result
        made = await self._perform(request, self.policy.mode != "observe")
        if made and made.result.ok:
            self._fresh.append(made)
        return made.result if made else None

    async def look(self, tool: str | None, subject: str) -> Result | None:
        """Read a subject with a tool, if the role may and the id that it takes is known."""
        spec = self.seen.reader(tool, subject)
        if spec is None or spec.subject is None:
            return None
        return await self.read(spec.name, {spec.subject: self.seen.id_for(subject, spec.subject)})

    async def look_at_page(self) -> Result | None:
        """Read the browser's page as it is, with a tool that takes no arguments and so moves nothing."""
        looks = (spec for spec in self.seen.tools.values() if spec.page and spec.page.does == "look")
        spec = next((each for each in looks if not each.parameters.get("properties")), None)
        return await self.read(spec.name, {}) if spec else None

    async def look_for(self, write: Exchange) -> None:
        """Read as far as it takes to tell whether a write landed."""
        source = self.seen.tools.get(write.request.spec.read_back or "")
        if source and source.archive:
            await self._leaf(source, write.subject, {}, lambda: self.seen.landed(write) is None)
        else:
            await self.look(write.request.spec.read_back, write.subject)

    async def gather(self, spec: ToolSpec, subject: str) -> Result | None:
        """As `look`, but of an archive the part that holds its facts, with its pages joined."""
        if not spec.archive:
            return await self.look(spec.name, subject)
        return await self._leaf(spec, subject, spec.fact_arguments, lambda: needs_every_page(spec))

    async def identify(self) -> str:
        """The subject of a write, looked up first if no result has said whose its id is."""
        source = self.seen.tools.get(self.spec.read_back or "")
        if not self.subject and self.request.target and source and source.subject == self.spec.subject:
            await self.read(source.name, {str(source.subject): self.request.target})
        return self.subject

    async def refresh(self, facts: Collection[str], *, always: bool = False) -> dict[str, Any]:
        """The subject's facts, after reading each source of the named ones that may be behind."""
        subject = await self.identify()
        for spec in self.seen.readers(subject):
            if not spec.facts.keys().isdisjoint(facts) and (always or not self.seen.is_current(spec, subject)):
                await self.gather(spec, subject)
        return self.seen.facts(subject)

    def give_key(self) -> None:
        """Before a write: see that it carries an idempotency key, so that a resend lands at most once."""
        name = self.spec.idempotency_key
        if name and not self.sent.get(name) and self.policy.mode == "enforce":
            self.sent = self.sent | {name: f"{self.host.key_prefix}-{self.step}"}

    async def resend(self) -> Result | None:
        """After a call: make the agent's own again, and show that result. A write needs its key. Only enforce
        mode resends; None if it was not sent."""
        keyed = self.spec.writes and self.sent.get(self.spec.idempotency_key or "")
        if self.spec.page:
            raise PermissionError("The harness never works a browser for the agent.")
        if self.exchange.stopped or not (keyed or self.spec.effect == "read"):
            raise PermissionError("Only a read, or a write with an idempotency key, can be sent again.")
        self.forget_reads()
        made = await self._perform(Request(self.spec, self.sent), self.policy.mode == "enforce")
        if made:
            self.exchange, self.result = made, made.result
        return made.result if made else None

    def forget_reads(self) -> None:
        """Mechanisms share their reads only while nothing can have changed."""
        self._fresh = []

    async def _leaf(
        self, spec: ToolSpec, subject: str, selection: dict[str, Any], go_on: Callable[[], bool]
    ) -> Result | None:
        if spec.subject and spec not in self.seen.readers(subject):
            return None
        arguments = (
            {spec.subject: self.seen.id_for(subject, spec.subject)} if spec.subject else {}
        ) | selection
        result, paging = await self.read(spec.name, arguments), spec.paging
        for _ in range(MOST_PAGES - 1):
            if not (
                paging and result and isinstance(result.data, dict) and result.data.get(paging.next) and go_on()
            ):
                break
            earlier = result.data.get(paging.items, [])
            result = await self.read(spec.name, arguments | {paging.cursor: result.data[paging.next]})
            if result and isinstance(result.data, dict):
                items = [*earlier, *result.data.get(paging.items, ())]
                result = structs.replace(result, data=result.data | {paging.items: items})
        return result

    async def _perform(self, request: Request, permitted: bool) -> Exchange | None:
        self.acquired = self.acquired or []
        if not permitted:
            return None
        if len(self.acquired) >= MOST_READS:
            raise RuntimeError(f"More than {MOST_READS} calls for one action.")
        began = self.host.now
        result = await self.host.perform(self.part, request.spec, request.arguments)
        self.acquired.append(self.seen.add(self.step, (began, self.host.now), False, request, result))
        return self.acquired[-1]
