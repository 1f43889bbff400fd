"""The calls made under one assignment, one at a time. It is the kernel's host in front of a server."""

import asyncio
import secrets
import time
from collections.abc import Callable, Sequence
from dataclasses import dataclass
from typing import Any, cast

from msgspec import structs

from preceptor.apps.guard.memory import Memory
from preceptor.apps.guard.recording import CUT_SHORT, Recording
from preceptor.apps.guard.redaction import Redactor
from preceptor.apps.guard.relaying import Relay
from preceptor.apps.guard.upstream import Reply, Upstream
from preceptor.core.brief import Brief
from preceptor.core.events import Call, Decision, Ending, Event
from preceptor.core.results import Receipt, Result, failed
from preceptor.core.tools import ToolSpec
from preceptor.core.trace import Header, Trace
from preceptor.core.version import __version__
from preceptor.episode.arguments import Arguments, parse_arguments, well_formed
from preceptor.harness.exchanges import Request
from preceptor.harness.kernel import Kernel
from preceptor.harness.moment import Moment
from preceptor.harness.profile import Profile
from preceptor.runs.storage.store import Run

PART = "guard"
EPISODE_STEPS = 200
"""A longer session is stored as several episodes. The harness's memory carries over."""
_UNLIMITED = 10**9
_UNANSWERED = failed("no_result", "The guard stopped before an answer was recorded.", "environment")
_STORE_FAILED = "The guard cannot write its record, so writes are stopped until it can."


@dataclass
class Post:
    """What all the sessions of one guard share."""

    upstream: Upstream
    profile: Profile
    run: Run
    agent: str
    redactor: Redactor | None
    anyone: bool
    warn: Callable[[str], None]
    broken: str = ""
    """What raised. It stops writes until the guard is restarted."""

    def break_down(self, what: str) -> None:
        if not self.broken:
            self.broken = what
            self.warn(f"The guard has failed: {what}.")


class Session:
    def __init__(self, post: Post, brief: Brief, tools: Sequence[ToolSpec]) -> None:
        self._post, self._brief, self._tools = post, brief, tuple(tools)
        self._kernel = Kernel(post.profile, brief, tools, _UNLIMITED, memory=Memory)
        self._memory = cast(Memory, self._kernel.seen)
        self.key_prefix = f"guard-{secrets.token_hex(8)}"
        self.lock = asyncio.Lock()
        self.started = self.last_used = time.monotonic()
        self.unsaved = False
        self._step = self._stored_steps = 0
        self._events: list[Event] = []
        self._current: list[Event] = []
        self._replies: list[Reply] = []
        self._store_failed = False
        self._recording = self._new_recording()

    @property
    def now(self) -> int:
        return int(time.monotonic() - self.started)

    def wait(self, seconds: int) -> None:
        """The clock is real, so the waiting has been done."""

    def emit(self, event: Event) -> None:
        self._current.append(event)
        if isinstance(event, Decision) and event.outcome == "failed":
            self._post.break_down(f"the check '{event.part}' raised an exception")

    async def perform(self, part: str, spec: ToolSpec, arguments: dict[str, Any]) -> Result:
        result = await self._send(Request(spec, arguments), spec.timeout, Relay())
        self.emit(self._call(spec.name, arguments, result, actor="harness", part=part))
        return result

    async def call(self, tool: str, arguments: dict[str, Any], relay: Relay) -> Reply:
        """The result has the harness's notes as its feedback."""
        async with self.lock:
            self._step += 1
            self._current, self._replies = [], []
            try:
                return await self._act(well_formed(tool), parse_arguments(arguments), relay)
            finally:
                self._events += self._current
                self.last_used, self.unsaved = time.monotonic(), True
                self._journal(self._current)
                self._memory.forget_old()
                if self._step - self._stored_steps >= EPISODE_STEPS and self.save(
                    "it goes on in another episode"
                ):
                    self._events, self._stored_steps = [], self._step
                    self._recording = self._new_recording()
                    self._kernel.restart_counts()

    def save(self, closing: str = "") -> bool:
        """Bring the stored episode up to date. `closing` says why it is over, if it is."""
        if not self._events:
            return True
        at: dict[str, Any] = {"step": self._step, "time": self._events[-1].time, "actor": "environment"}
        ending = Ending(**at, reason="finished" if closing else "abandoned", detail=closing or CUT_SHORT)
        try:
            mechanisms = [event for event in self._events if event.part != PART]
            inactive = self._kernel.inactive(ending.step, ending.time, owns_context=False)
            self._recording.save(
                [*self._events, *inactive, self._kernel.propagation(mechanisms, ending), ending]
            )
        except Exception as error:
            return self._could_not_store(error)
        self.unsaved = self._store_failed = False
        return True

    async def _act(self, tool: str, arguments: Arguments, relay: Relay) -> Reply:
        request, moment = self._memory.request(tool, arguments.values), None
        refusal = failed("invalid_params", arguments.problem) if arguments.problem else self._refusal(request)
        if not refusal:
            try:
                moment = await self._kernel.before(self, self._step, tool, arguments.values)
            except Exception as error:
                self._post.break_down(f"the kernel raised {type(error).__name__}")
            refusal = (moment and moment.stopped) or self._refusal(request) or self._unrecorded(request)
        place = len(self._current)

        def record(result: Result, **more: Any) -> None:
            """At each stage, since the guard may be closed in the middle of a call."""
            call = self._call(tool, arguments.values, result, raw=arguments.raw, **more)
            self._current[place : place + 1] = [call]

        record(_UNANSWERED)
        sent = Request(request.spec, moment.sent if moment else arguments.values)
        seconds = (moment and moment.timeout) or request.spec.timeout
        shown = result = refusal or await self._send(sent, seconds, relay)
        record(result)
        if moment and (moment.stopped or not refusal):
            shown = await self._after(moment, result)
        last = getattr(moment, "result", result)  # That of a resend, if there was one.
        original = next((reply.original for reply in self._replies if reply.result is last), None)
        if moment and result.receipt.effects:
            result, shown = self._checked(moment, result, shown)
        attempted = Receipt(effects=self._memory.effects_of(request)) if refusal else None
        record(result, shown=None if shown is result else shown, attempted=attempted)
        return Reply(shown, original)

    async def _after(self, moment: Moment, result: Result) -> Result:
        """The call has been made, so its result is passed on whatever happens here."""
        try:
            return await self._kernel.after(moment, result)
        except Exception as error:
            self._post.break_down(f"the kernel raised {type(error).__name__}")
            return result

    def _checked(self, moment: Moment, result: Result, shown: Result) -> tuple[Result, Result]:
        """A write that its read-back did not show is recorded as having changed nothing."""
        write = getattr(moment, "exchange", None)
        if write and write.by_agent and self._memory.landed(write) is False:
            return structs.replace(result, receipt=Receipt(result.receipt.subjects)), shown
        path = moment.spec.record_id
        if path and not result.receipt.effects[0].resource and self._post.profile.mode != "observe":
            note = f"The result has no '{path}', so this write was not read back."
            shown = structs.replace(shown, feedback=(*shown.feedback, note))
        return result, shown

    async def _send(self, request: Request, seconds: float, relay: Relay) -> Result:
        reply = await self._post.upstream.call(request.spec.name, request.arguments, seconds, relay)
        try:
            reply = reply._replace(result=self._memory.receipted(request, reply.result, self.now))
        except Exception as error:
            self._post.break_down(f"reading a result raised {type(error).__name__}")
        self._replies.append(reply)
        return reply.result

    def _refusal(self, request: Request) -> Result | None:
        """The guard's own reasons to stop a write."""
        post, spec = self._post, request.spec
        if not spec.writes or post.profile.mode != "enforce":
            return None
        if post.broken:
            return self._stop(f"Writes are stopped until the guard is restarted: {post.broken}.")
        if "wrong_patient" not in post.profile.mechanisms or (post.anyone and not self._brief.subjects):
            return None
        if not self._brief.subjects:
            return self._stop("No patient is assigned, so nothing can be written. Ask whoever runs you.")
        if spec.subject and not request.target:
            return self._stop(f"Give one id in '{spec.subject}', so that the guard can tell whose this is.")
        return None

    def _unrecorded(self, request: Request) -> Result | None:
        """A write is on record before it is sent."""
        if not request.spec.writes:
            return None
        intent = self._call(request.spec.name, request.arguments, _UNANSWERED)
        caught_up = not self._store_failed or self.save()
        return None if caught_up and self._journal([*self._current, intent]) else self._stop(_STORE_FAILED)

    def _stop(self, why: str) -> Result:
        at: dict[str, Any] = {"step": self._step, "time": self.now, "actor": "harness", "part": PART}
        self.emit(Decision(**at, hook="before", ruling="block", outcome="applied", message=why, delivered=True))
        refusal = failed("blocked", "The harness stopped this call, and nothing was done.", "harness")
        return structs.replace(refusal, feedback=(why,))

    def _call(self, tool: str, arguments: dict[str, Any], result: Result, **more: Any) -> Call:
        return Call(step=self._step, time=self.now, tool=tool, arguments=arguments, result=result, **more)

    def _journal(self, events: Sequence[Event]) -> bool:
        try:
            if events:
                self._recording.journal(self._step, events)
        except Exception as error:
            return self._could_not_store(error)
        return True

    def _could_not_store(self, error: Exception) -> bool:
        if not self._store_failed:
            self._post.warn(f"{_STORE_FAILED} {type(error).__name__}: {error}")
        self._store_failed = True
        return False

    def _new_recording(self) -> Recording:
        post = self._post
        parameters = {"started": time.strftime("%Y-%m-%dT%H:%M:%SZ", time.gmtime(time.time() - self.now))}
        header = Header(
            __version__,
            harness=post.profile.hash,
            agent=post.agent,
            parameters=parameters | {"redacted": bool(post.redactor)},
        )
        opening = Trace(header, self._brief, self._tools, ())
        return Recording(post.run, opening, post.agent, post.profile.name, post.redactor)
