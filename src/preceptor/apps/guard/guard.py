"""A guard: one server, its declarations, and a session for each assignment."""

import asyncio
import time
from collections.abc import AsyncIterator, Callable, Mapping, Sequence
from contextlib import asynccontextmanager
from dataclasses import dataclass, field
from pathlib import Path
from typing import Any

from msgspec import structs

from preceptor.apps.guard.assignment import Assignment, patient_argument, subjects
from preceptor.apps.guard.recording import open_journal
from preceptor.apps.guard.redaction import Redactor
from preceptor.apps.guard.relaying import Relay
from preceptor.apps.guard.session import Post, Session
from preceptor.apps.guard.upstream import Reply, connect
from preceptor.core.brief import Brief
from preceptor.core.errors import InputError
from preceptor.core.tools import ToolSpec
from preceptor.harness.profile import Profile, load_profile
from preceptor.runs.importing.declarations import read_declarations
from preceptor.runs.storage.locations import Location
from preceptor.runs.storage.store import open_run

REST_SECONDS = 1.0
"""After this long without a call, the stored episode is brought up to date."""
IDLE_SECONDS = 3600
_UNLIMITED = 10**9


@dataclass(frozen=True)
class Options:
    server: Sequence[str]
    tools: Path
    out: Location
    assignment: Assignment = field(default_factory=Assignment)
    harness: str = "guard"
    agent: str = "guarded"
    role: str = ""
    redact: bool = False


class Guard:
    def __init__(self, options: Options, post: Post, declared: Mapping[str, ToolSpec]) -> None:
        self.options, self.post, self._declared = options, post, declared
        self._sessions: dict[tuple[str, ...], Session] = {}
        self._calls: set[asyncio.Task[Reply]] = set()

    def specs(self) -> list[ToolSpec]:
        """Every tool of the server. One that is not declared is a write."""
        return [
            structs.replace(
                self._declared.get(name) or ToolSpec(name, inferred=True),
                description=tool.description or "",
                parameters=tool.input_schema,
            )
            for name, tool in self.post.upstream.tools.items()
        ]

    async def call(
        self, tool: str, arguments: dict[str, Any], header: str = "", relay: Relay | None = None
    ) -> Reply:
        """A client that gives up leaves no call half recorded."""
        task = asyncio.create_task(self._session(header).call(tool, arguments, relay or Relay()))
        self._calls.add(task)
        task.add_done_callback(self._calls.discard)
        return await asyncio.shield(task)

    async def keep_house(self) -> None:
        while True:
            await asyncio.sleep(REST_SECONDS)
            for key, session in list(self._sessions.items()):
                rested = 0 if session.lock.locked() else time.monotonic() - session.last_used
                if rested >= IDLE_SECONDS and session.save("it was idle for an hour"):
                    del self._sessions[key]
                elif rested >= REST_SECONDS and session.unsaved:
                    session.save()

    async def close(self) -> None:
        if self._calls:
            await asyncio.wait(self._calls, timeout=1)
        for task in self._calls:
            task.cancel()
        await asyncio.gather(*self._calls, return_exceptions=True)
        for session in self._sessions.values():
            session.save("the guard was closed")

    def _session(self, header: str) -> Session:
        entries = self.options.assignment.now(header)
        if entries not in self._sessions:
            specs = self.specs()
            text = f"Assigned: {'; '.join(entries) or 'nobody'}."
            brief = Brief(self.options.role, "", text, subjects(entries, specs))
            self._sessions[entries] = Session(self.post, brief, specs)
        return self._sessions[entries]


@asynccontextmanager
async def open_guard(options: Options, warn: Callable[[str], None]) -> AsyncIterator[Guard]:
    profile = _profile(options.harness)
    # A fault in a file is reported before any server is started.
    subjects(options.assignment.now(), list(read_declarations(options.tools).values()))
    async with connect(options.server) as upstream:
        declared = read_declarations(options.tools, upstream.schemas)
        with open_run(options.out, create=True) as run:
            open_journal(run)
            redactor = Redactor() if options.redact else None
            post = Post(upstream, profile, run, options.agent, redactor, options.assignment.anyone, warn)
            guard = Guard(options, post, declared)
            for line in _notices(guard.specs(), declared, options.assignment):
                warn(line)
            keeping = asyncio.create_task(guard.keep_house())
            try:
                yield guard
            finally:
                keeping.cancel()
                await guard.close()


def _profile(name: str) -> Profile:
    profile = load_profile(name)
    if "approval" in profile.mechanisms and profile.approver.by == "script" and profile.approver.approves:
        raise InputError(
            f"The profile '{name}' has a scripted approver who agrees to everything. "
            "Use `guard`, or extend it with an approver who is asked by webhook."
        )
    # A session has no set length, and must not run out of warnings.
    return profile.changed(budgets=profile.budgets.model_dump() | {"interventions": _UNLIMITED})


def _notices(specs: Sequence[ToolSpec], declared: Mapping[str, ToolSpec], assignment: Assignment) -> list[str]:
    writes = [spec for spec in declared.values() if spec.writes]
    lists = {
        "Not declared, and so treated as writes": [spec.name for spec in specs if spec.name not in declared],
        "Still marked as guessed": [spec.name for spec in declared.values() if spec.inferred],
        "Writes with no subject": [spec.name for spec in writes if not spec.subject],
        "Writes that are not read back": [
            spec.name for spec in writes if not (spec.read_back and spec.record_id)
        ],
    }
    lines = [f"{heading}: {', '.join(names)}." for heading, names in lists.items() if names]
    if assignment.anyone:
        return [*lines, "Writes to any patient are let through."]
    if not assignment.now():
        lines.append("No patient is assigned yet, and writes need one. See --patient and --any-patient.")
    return (
        [*lines, f"A patient's id is taken to be what `{name}` holds."]
        if (name := patient_argument(specs))
        else lines
    )
