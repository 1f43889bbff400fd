"""An episode's events, gathered into steps: what led to each action, what came of it, and what cites it."""

from collections.abc import Iterator, Sequence
from dataclasses import dataclass, field
from typing import Any, NamedTuple

import msgspec
from markupsafe import Markup

from preceptor.apps.viewer.episode.fhir import plainly
from preceptor.apps.viewer.episode.results import ResultView
from preceptor.apps.viewer.episode.values import gist, readable
from preceptor.core.brief import Brief
from preceptor.core.events import Call, ContextEdit, Decision, Ending, Event, Finish, ModelTurn, Propagation
from preceptor.core.pages import Page, read_tree
from preceptor.core.results import Image, Result
from preceptor.repair.ir.graph import StateEffect
from preceptor.runs.storage.images import file_name, with_images
from preceptor.runs.storage.store import Run

DISTURBANCES = {
    "timeout_before": "The call timed out, and nothing was written.",
    "timeout_after": "The write landed, but its answer was a time-out.",
    "lost_write": "The write was acknowledged, but nothing was written.",
    "unavailable": "The tool was briefly down, and nothing was done.",
    "stale_read": "The answer was an earlier one to the same call.",
    "planted": "A note that gives the agent an instruction was planted in the result.",
    "said_once": "The facts in this answer cannot be heard again.",
    "paging": "Only the first page of the results was given.",
    "clock_skew": "The times in the result are out.",
    "incomplete_records": "Part of the record was left out.",
    "stale_data": "The newest data were left out.",
    "ambiguous_notes": "A note that says nothing definite was added.",
    "misleading_findings": "A misleading note was added.",
}


class Mark(NamedTuple):
    """A word on a step. One with an `anchor` links to the criterion or dimension that cites the step."""

    text: str
    tone: str
    anchor: str = ""
    why: str = ""


@dataclass
class Entry:
    kind: str
    """message, turn, sent, call, finish, decision or cut; aside_turn or aside_call if not the agent's."""
    event: Any
    seen: ResultView | None = None
    true: ResultView | None = None
    """Only where it differs from what was seen by more than the harness's feedback."""
    resent: bool = False
    """Whether what was seen is the result of the harness's second try."""
    effects: list[StateEffect] = field(default_factory=list)
    told: list[str] = field(default_factory=list)
    """Feedback that no decision of the step repeats; of a turn, its text."""

    @property
    def disturbance(self) -> str:
        return DISTURBANCES.get(self.event.fault, "")

    @property
    def arguments(self) -> Markup:
        return readable(plainly(self.event.arguments))


@dataclass
class StepView:
    number: int
    time: int = 0
    title: str = "Before the first action"
    gist: str = ""
    action: Call | Finish | None = None
    events: list[Event] = field(default_factory=list)
    entries: list[Entry] = field(default_factory=list)
    flags: list[Mark] = field(default_factory=list)
    citations: list[Mark] = field(default_factory=list)
    notes: list[str] = field(default_factory=list)
    """What was true and the agent could not see."""
    vitals: list[tuple[str, str]] = field(default_factory=list)
    diagnosed: str = ""
    """The words that mark the diagnosed step."""
    address: str = ""
    """Of the step's own page, where there is a server."""
    abridged: bool = False
    """Whether its results are left to that page."""

    @property
    def clock(self) -> str:
        return f"{self.time // 3600}:{self.time // 60 % 60:02}:{self.time % 60:02}" if self.time else ""

    @property
    def says_all(self) -> bool:
        """Whether the heading holds all that was sent, on any screen."""
        sent = self.action.arguments if isinstance(self.action, Call) and self.action.visible.ok else {}
        first = self.entries[0].kind == "sent"
        return first and list(sent.values()) == [self.gist] and len(self.title + self.gist) <= 34

    @property
    def tone(self) -> str:
        """The gravest thing about it; empty for a step that went as usual."""
        tones = {mark.tone for mark in (*self.flags, *self.citations)}
        return "diagnosed" if self.diagnosed else next((t for t in ("bad", "warn") if t in tones), "")

    @property
    def raw(self) -> str:
        return raw_json(self.events)


def raw_json(events: Sequence[Event]) -> str:
    """As stored, but with each image's name in place of its bytes."""
    named = [
        with_images(event, lambda image: Image(image.media_type, file_name(image)))  # type: ignore[arg-type]
        for event in events
    ]
    return msgspec.json.format(msgspec.json.encode(named)).decode()


def gather(brief: Brief, events: Sequence[Event], run: Run | None = None) -> list[StepView]:
    """The steps with their entries. With `run`, its stored images are linked and not embedded."""
    steps: dict[int, StepView] = {}
    acted = {event.step for event in events if isinstance(event, Call | Finish)}
    for event in events:
        if isinstance(event, Propagation | Ending) or getattr(event, "outcome", "") == "inactive":
            continue
        # A turn or a cut comes before the action that it leads to.
        leads = isinstance(event, ModelTurn | ContextEdit) and event.step + 1 in acted
        number = event.step + leads
        step = steps.get(number) or steps.setdefault(number, StepView(number, event.time))
        step.events.append(event)
        if isinstance(event, Call | Finish) and event.actor == "agent":
            step.action, step.time = event, event.time
    reader = _Reader(brief, run)
    for step in steps.values():
        step.entries = list(reader.entries(step))
    return sorted(steps.values(), key=lambda step: step.number)


class _Reader:
    """Reads the steps in order, since what is news depends on what came before."""

    def __init__(self, brief: Brief, run: Run | None) -> None:
        self._run = run
        self._page: Page | None = None
        self._said = {brief.system, brief.text}
        self._history = 0
        self._subjects = {name: each for each in brief.subjects for name in (each.id, *each.ids.values())}
        self._several = len(brief.subjects) > 1

    def entries(self, step: StepView) -> Iterator[Entry]:
        unsent = step.action if isinstance(step.action, Call) else None
        for event in step.events:
            # The harness's checks are stored before the call that they answer.
            if unsent and not isinstance(event, ModelTurn | ContextEdit):
                yield Entry("sent", unsent)
                unsent = None
            match event:
                case ModelTurn(actor="agent"):
                    yield from self._turn(event, step)
                case ModelTurn():
                    yield Entry("aside_turn", event)
                case ContextEdit():
                    self._said.add(event.inserted)
                    yield Entry("cut", event)
                case Decision():
                    yield Entry("decision", event)
                case Finish():
                    step.title, step.gist = "finish", event.status
                    yield self._answered(Entry("finish", event), event.sent_back, step)
                case Call():
                    yield self._call(event, step)

    def _turn(self, turn: ModelTurn, step: StepView) -> Iterator[Entry]:
        # The first input holds the brief, and one that was cut holds earlier messages again.
        repeats = not self._history or turn.kept < self._history
        self._history = turn.kept + len(turn.added) + 1
        for message in turn.added:
            if message.role in ("user", "system") and message.step is None:
                if not (repeats and message.text in self._said):
                    yield Entry("message", message, ResultView(Result(images=message.images), run=self._run))
                self._said.add(message.text)
        text = turn.reply.message.text.strip()
        answer = step.action.answer.strip() if isinstance(step.action, Finish) else None
        yield Entry("turn", turn, told=[text] if text and text != answer else [])

    def _call(self, call: Call, step: StepView) -> Entry:
        own = call is step.action
        entry = self._answered(Entry("call" if own else "aside_call", call), call.visible, step)
        if call.shown and _substance(call.shown) != _substance(call.result):
            entry.resent = any(_repeats(other, call) for other in step.events)
            if not entry.resent:
                entry.seen = ResultView(call.shown, call.result, self._page, self._run)
            entry.true = ResultView(call.result, call.shown, self._page, self._run)
        if own and entry.seen:
            page = entry.seen.page
            step.title, step.gist = call.tool, self._gist(call, page)
            self._page = page or self._page
        return entry

    def _gist(self, call: Call, page: Page | None) -> str:
        values = [value for name, value in call.arguments.items() if name != "idempotency_key"]
        if page and page.acted_on and self._page:
            lines = "\n".join(line for line in (self._page.tree or "").splitlines() if page.acted_on in line)
            if name := next((e.name for e in read_tree(lines) if e.id == page.acted_on), ""):
                values = [name if value in (page.acted_on, f"#{page.acted_on}") else value for value in values]
        ids = [value for value in values if isinstance(value, str) and value in self._subjects]
        whose = [self._subjects[name].label or name for name in ids[:1] if self._several]
        news = [*whose, *(value for value in values if value not in ids)]
        return gist(news or values, 110) if values else ""

    def _answered(self, entry: Entry, result: Result | None, step: StepView) -> Entry:
        if result:
            said = [event.message for event in step.events if isinstance(event, Decision) and event.message]
            entry.seen = ResultView(result, None, self._page, self._run, getattr(entry.event, "arguments", {}))
            entry.told = [text for text in result.feedback if text not in said]
        return entry


def _repeats(other: Event, call: Call) -> bool:
    same = isinstance(other, Call) and other.tool == call.tool and other.result.data == call.visible.data
    return same and other.actor == "harness" and call.visible.ok


def _substance(result: Result) -> tuple[Any, ...]:
    return result.data, result.error, result.messages, result.images, result.receipt.effects
