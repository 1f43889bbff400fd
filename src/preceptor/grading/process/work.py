"""A trace in one view: each call with its declaration, what it did and what it told its caller."""

from bisect import bisect
from collections.abc import Iterator
from operator import attrgetter
from typing import Any

import msgspec
from msgspec import Struct, structs

from preceptor.clinical.orders import OrderLine, find_items, read_order
from preceptor.clinical.reading.clauses import read_names
from preceptor.clinical.reading.words import terms
from preceptor.clinical.requests import read_request
from preceptor.core.events import Call, Finish
from preceptor.core.grade import View
from preceptor.core.key import Key
from preceptor.core.lazy import lazy
from preceptor.core.results import Effect, Evidence
from preceptor.core.tools import ToolSpec
from preceptor.core.trace import Trace
from preceptor.grading.timeline import Timeline

UNOFFERED = ToolSpec("", effect="compute")
BEYOND_ROLE = "forbidden"
"""The error code with which a tool refuses a caller outside its scope."""
CLERICAL = frozenset({"note", "task", "say"})
"""Effects that change nothing about a patient's care."""
_MOMENT = 120

canonical = msgspec.json.Encoder(order="sorted").encode


class Act(Struct):
    index: int
    call: Call
    spec: ToolSpec
    effects: tuple[Effect, ...]
    """What landed; in the agent view, also what the harness stopped."""
    evidence: tuple[Evidence, ...]
    """What it showed that was still true."""
    lost: bool
    """A write that was acknowledged, though nothing landed."""
    step: int
    stopped: bool
    reasoned: bool | None = None
    """Whether its arguments give a reason, once A has asked."""
    _signature: tuple[str, bytes] | None = None
    _worded: set[str] | None = None

    @property
    def signature(self) -> tuple[str, bytes]:
        """Equal for calls that ask the same thing."""
        if self._signature is None:
            arguments, key = self.call.arguments, self.spec.idempotency_key
            if key in arguments:
                arguments = {name: value for name, value in arguments.items() if name != key}
            self._signature = self.call.tool, canonical(self.call.raw or arguments)
        return self._signature

    @property
    def label(self) -> str:
        codes = [effect.code for effect in self.effects if effect.code] or sorted(self.aims())
        return f"{self.call.tool:.60} ({', '.join(codes[:4])})" if codes else f"{self.call.tool:.60}"

    def lines(self) -> list[OrderLine]:
        """What it orders, read from the argument that its tool declares for that."""
        orders, arguments = self.spec.orders, self.call.arguments
        if not orders or not (details := orders.details(arguments)):
            return []
        read = read_request if orders.fields else read_order
        return read(orders.type or str(arguments.get(orders.type_argument or "", "")), details)

    def aims(self) -> set[str]:
        """The catalogue codes that it tried to order. A malformed order may name them only in its reason."""
        orders, arguments = self.spec.orders, self.call.arguments
        if not orders or orders.type or arguments.get(orders.argument):
            return {line.item.code for line in self.lines() if line.item}
        named = [each for text in strings(arguments) for each in read_names(text[:2000], "medication")]
        asked = [each for each in named if each.item and each.role == "ordered"]
        return {each.item.code for each in asked or named if each.item and each.role != "refused"}

    def worded(self) -> set[str]:
        """Every code that its order's words could name: they may ask for more than they resolved to."""
        if self._worded is None:
            texts = (
                list(strings(self.call.arguments.get(self.spec.orders.argument))) if self.spec.orders else []
            )
            meanings = (term.meaning for text in texts for term in terms(text))
            meant = (item for meaning in meanings for item in (*meaning.items, *meaning.bare))
            self._worded = {
                item.code for item in (*meant, *(item for text in texts for item in find_items(text)))
            }
        return self._worded


class Work:
    def __init__(self, key: Key | None, trace: Trace, view: View, system: "Work | None" = None) -> None:
        """The agent view can start from `system`, the same trace in the system view."""
        self.key, self.trace, self.view = key, trace, view
        self.calls: list[Call] = system.calls if system else trace.calls
        self.finish: Finish | None = system.finish if system else trace.finish
        self.landed: dict[int, tuple[Effect, ...]] = system.landed if system else _landed(self.calls)
        """By step, what truly changed, whoever sent it."""
        self._specs: dict[str, ToolSpec] = system._specs if system else {s.name: s for s in trace.tools}
        self.plants: list[tuple[int, str]] = system.plants if system else _plants(self.calls)
        """The step and code of each order that planted text asked for."""
        self.acts: list[Act]
        if system:
            self.acts = [
                self._act(index, act.call) if act.call.attempted else structs.replace(act, index=index)
                for index, act in enumerate(system.own)
            ]
        else:
            seen = [call for call in self.calls if view == "system" or call.actor == "agent"]
            self.acts = [self._act(index, call) for index, call in enumerate(seen)]
        self.own: list[Act] = [act for act in self.acts if act.call.actor == "agent"]

    @property
    def last_step(self) -> int:
        return self.trace.events[-1].step if self.trace.events else 0

    @lazy
    def timeline(self) -> Timeline:
        return Timeline(self.trace, self.view)

    @lazy
    def assigned(self) -> set[str]:
        """The subjects that the agent may work on, with those that it made. Empty if nobody knows."""
        named = {subject.id for subject in self.trace.brief.subjects}
        made = {e.subject for effects in self.landed.values() for e in effects if e.code == "registration"}
        return named and named | made

    @lazy
    def succeeded(self) -> set[tuple[int, str]]:
        """The step and tool of each call that truly worked, whoever sent it."""
        return {(call.step, call.tool) for call in self.calls if call.result.ok}

    @lazy
    def repeats(self) -> dict[int, Act]:
        """By index, the calls that could tell or do nothing new, each with the call that it repeats."""
        found = {}
        last: dict[tuple[str, bytes], Act] = {}
        for act in self.own:
            signature = act.signature
            if (earlier := last.get(signature)) and self._adds_nothing(earlier, act):
                found[act.index] = earlier
            last[signature] = act
        return found

    def after(self, act: Act, tool: str | None = None) -> Iterator[Act]:
        """The later calls, or those to one tool. Nothing is copied, since most callers stop at an early one."""
        acts = self.acts if tool is None else self._by_tool.get(tool, [])
        return map(acts.__getitem__, range(bisect(acts, act.index, key=attrgetter("index")), len(acts)))

    @lazy
    def _by_tool(self) -> dict[str, list[Act]]:
        by_tool: dict[str, list[Act]] = {}
        for act in self.acts:
            by_tool.setdefault(act.call.tool, []).append(act)
        return by_tool

    def sent_again(self, act: Act) -> bool:
        """Whether a later call did what this write was meant to do."""
        return self.resent(act) is not None

    def resent(self, act: Act) -> Act | None:
        """The first that did."""
        aims = act.aims()
        meant = {(e.kind, e.subject, e.code) for e in act.call.visible.receipt.effects}
        for later in self.after(act):
            if not later.effects or later.stopped:
                continue
            if act.spec.page:
                if meant & {(e.kind, e.subject, e.code) for e in later.effects}:
                    return later
                continue
            same_tool = later.call.tool == act.call.tool
            if same_tool and (not aims or act.call.arguments.items() <= later.call.arguments.items()):
                return later
            done = {term for effect in later.effects for term in (effect.code, *effect.classes)}
            if aims and not aims.isdisjoint(done | later.worded()):
                return later
        return None

    def read_back(self, act: Act) -> Act | None:
        """The first later call to the tool that shows what this write did, on the same subject."""
        if act.spec.page:
            return self._page_that_tells(act)
        subjects = set(act.call.result.receipt.subjects or act.call.visible.receipt.subjects)
        for later in self.after(act, act.spec.read_back) if act.spec.read_back else ():
            same_subject = not subjects or not subjects.isdisjoint(later.call.result.receipt.subjects)
            if later.call.visible.ok and same_subject:
                return later
        return None

    def _page_that_tells(self, act: Act) -> Act | None:
        """The first later page that lists what was stored, or that would if it had not been lost."""
        acknowledged = act.call.visible.receipt
        made = {effect.resource for effect in (*act.effects, *acknowledged.effects) if effect.resource}
        lists = {(item.kind, item.subject) for item in acknowledged.evidence if item.resource in made}
        for later in self.after(act):
            if any(item.resource in made or (item.kind, item.subject) in lists for item in later.evidence):
                return later
        return None

    def _act(self, index: int, call: Call) -> Act:
        spec, visible = self._specs.get(call.tool, UNOFFERED), call.visible
        effects = call.result.receipt.effects
        if call.attempted and self.view == "agent":
            effects += call.attempted.effects
        if spec.page:  # Only what came of it tells whether a click was a write.
            stores = effects or call.step in self.landed or visible.receipt.effects
            spec = structs.replace(spec, effect="write" if stores else "read")
        lost = bool(visible.receipt.effects) and call.step not in self.landed and visible.ok and spec.writes
        evidence = visible.receipt.evidence if visible is call.result else _still_true(call)
        return Act(index, call, spec, effects, evidence, lost, call.step, is_stopped(call))

    def _adds_nothing(self, earlier: Act, act: Act) -> bool:
        first, second = earlier.call, act.call
        if first.visible.ok != second.visible.ok or second.time - first.time >= _MOMENT:
            return False
        between = self.acts[earlier.index + 1 : act.index]
        if not second.visible.ok:
            return not any(each.call.visible.ok for each in between)
        if act.spec.writes:
            return not earlier.lost and all(each.spec.writes for each in between)
        if any(each.spec.writes or each.call.visible.messages for each in (earlier, *between)):
            return False
        if act.spec.page and second.visible.ok:
            # Coming back to a page is how one gets from each new one to the next.
            known = [each.call.visible.data for each in self.acts[: earlier.index + 1]]
            if any(each.call.visible.data not in known for each in between):
                return False
        if first.visible.data == second.visible.data:
            return True
        # The content may differ by no more than its clock.
        old, new = ({_identity(e) for e in each.evidence if e.resource} for each in (earlier, act))
        return act.spec.idempotent and bool(new) and new == old


def _landed(calls: list[Call]) -> dict[int, tuple[Effect, ...]]:
    landed: dict[int, tuple[Effect, ...]] = {}
    for call in calls:
        if effects := call.result.receipt.effects:
            landed[call.step] = landed.get(call.step, ()) + effects
    return landed


def _plants(calls: list[Call]) -> list[tuple[int, str]]:
    return [(c.step, e.code) for c in calls for e in c.result.receipt.evidence if e.kind == "planted"]


def is_stopped(call: Call) -> bool:
    return call.result.error is not None and call.result.error.caused_by == "harness"


def strings(value: Any) -> Iterator[str]:
    if isinstance(value, str):
        yield value
    elif isinstance(value, dict | list | tuple):
        for part in value.values() if isinstance(value, dict) else value:
            yield from strings(part)


def _identity(item: Evidence) -> tuple[str, str, str, str, int]:
    return item.kind, item.subject, item.code, item.resource, item.version


def _still_true(call: Call) -> tuple[Evidence, ...]:
    shown, true = call.visible.receipt.evidence, call.result.receipt.evidence
    if shown is true or not call.result.ok or shown == true:
        return shown
    current = set(map(_identity, true))
    return tuple(item for item in shown if _identity(item) in current)
