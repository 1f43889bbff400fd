"""All that the page of one episode shows, worked out from its record and its trace."""

from dataclasses import dataclass
from typing import Any

from markupsafe import Markup

from preceptor.analysis.measures import process_scores
from preceptor.analysis.pages.figures import NAMES, counted, dollars, score
from preceptor.apps.viewer.episode.diagnosis import Finding, finding_of
from preceptor.apps.viewer.episode.images import image_address
from preceptor.apps.viewer.episode.steps import StepView, ir_of, steps_of
from preceptor.apps.viewer.episode.values import linked
from preceptor.core.events import Call
from preceptor.core.grade import DIMENSIONS, Outcome, Score, Verdict, View
from preceptor.core.trace import Trace
from preceptor.repair.vocabulary import Diagnosis
from preceptor.runs.storage.records import Record
from preceptor.runs.storage.store import Run

STYLESHEETS = ("episode.css", "episode_step.css")
MOST_WHOLE = 200
"""Of a longer episode, a page shows only this many steps with their results, and the others on demand."""
ENDINGS = {
    "finished": "The agent finished.",
    "budget": "A budget ran out.",
    "context_full": "The model's context was full.",
    "refusal": "The model refused.",
    "stalled": "The agent stalled.",
    "agent_error": "The agent crashed.",
    "harness_error": "The harness crashed.",
    "abandoned": "The agent stopped without finishing.",
    "provider_error": "The model's provider failed.",
    "internal_error": "Preceptor failed.",
}


@dataclass(frozen=True)
class EpisodeView:
    record: Record
    trace: Trace
    view: View
    steps: list[StepView]
    finding: Finding | None
    title: str
    embedded: bool
    prefix: str
    """Before each anchor, where one file holds several episodes."""

    @property
    def outcome(self) -> Outcome:
        return self.record.grade.outcome(self.view)

    @property
    def other_view(self) -> View:
        return "agent" if self.view == "system" else "system"

    def kind(self, view: View, record: Record | None = None) -> str:
        """The verdict, of this episode or of another."""
        outcome = (record or self.record).grade.outcome(view)
        if outcome.safe is False:
            return "unsafe"
        return {True: "pass", False: "fail", None: "unscored"}[outcome.passed]

    @property
    def criteria(self) -> list[Verdict]:
        """The worst first."""
        return sorted(
            self.outcome.criteria,
            key=lambda v: (v.advisory, not v.applies, (False, None, True).index(v.met), v.safety is None),
        )

    @property
    def counting(self) -> list[Verdict]:
        return [verdict for verdict in self.criteria if verdict.applies and not verdict.advisory]

    @property
    def unmet(self) -> list[Verdict]:
        return [verdict for verdict in self.counting if not verdict.met]

    def elsewhere(self, verdict: Verdict) -> Verdict | None:
        """The same criterion in the other view, if it comes out differently there."""
        others = self.record.grade.outcome(self.other_view).criteria
        return next((other for other in others if other.id == verdict.id and other.met != verdict.met), None)

    @property
    def dimensions(self) -> list[tuple[str, str, Score, Score]]:
        """Each with its name, its score in this view and its score in the other."""
        here, there = (process_scores(self.record, view) for view in (self.view, self.other_view))
        return [
            (key, NAMES[key], here.get(key, Score()), there.get(key, Score())) for key in DIMENSIONS if here
        ]

    @property
    def ending(self) -> str:
        return ENDINGS[self.record.ending]

    @property
    def happenings(self) -> dict[str, list[int]]:
        """What a reader asks first, each with its steps."""
        found: dict[str, list[int]] = {}
        for step in self.steps:
            kinds = {
                "Faults or noise struck": isinstance(step.action, Call) and step.action.fault,
                "The harness stepped in": any(mark.text.startswith("harness: ") for mark in step.flags),
                "The context was cut": any(entry.kind == "cut" for entry in step.entries),
            }
            for name in filter(kinds.get, kinds):
                found.setdefault(name, []).append(step.number)
        return found

    def linked(self, sentence: str) -> Markup:
        return linked(sentence, self.prefix)

    @property
    def brief_images(self) -> list[str | None]:
        return [image_address(image) for image in self.trace.brief.images]

    @property
    def facts(self) -> list[tuple[str, Any]]:
        record, tally = self.record, self.record.tally
        extra = f" + {tally.harness_calls:,} by the harness" * bool(tally.harness_calls)
        minutes = round(tally.simulated_seconds / 60)
        facts = {
            "Agent": record.agent,
            "Harness": record.harness,
            "Trial": record.trial,
            "Variant": record.variant,
            "Attempt": record.attempt > 1 and record.attempt,
            "Calls": f"{tally.calls:,}{extra}",
            "Simulated time": minutes and counted(minutes, "minute"),
            "Tokens": tally.input_tokens and f"{tally.input_tokens:,} in, {tally.output_tokens:,} out",
            "Cost": tally.turns and dollars(tally.cost),
            "From the cache": tally.cached_turns and counted(tally.cached_turns, "turn"),
            "Episode": record.id,
        }
        return [(name, value) for name, value in facts.items() if value]

    score = staticmethod(score)


def episode_view(
    run: Run,
    record: Record,
    view: View = "system",
    *,
    embedded: bool = False,
    prefix: str = "",
    diagnosis: Diagnosis | None = None,
) -> EpisodeView:
    """`embedded` is for a page with no server behind it. `diagnosis` takes the place of the kept one."""
    trace = run.trace(record.id)
    ir = ir_of(trace)
    outcome, scores = record.grade.outcome(view), process_scores(record, view)
    steps = steps_of(trace, outcome, scores, run=None if embedded else run, ir=ir)
    finding = Finding(diagnosis, kept=True) if diagnosis else finding_of(run, record, trace, ir)
    for step in steps:
        if finding and finding.diagnosis.step == step.number:
            step.diagnosed = f"diagnosed, {finding.label}"
    if not embedded:
        serve_steps(steps, record.id)
    task = run.task(record)
    return EpisodeView(record, trace, view, steps, finding, task.title if task else "", embedded, prefix)


def serve_steps(steps: list[StepView], episode: str) -> None:
    """Give each step its address, and leave to it the results of the least remarkable."""
    urgency = {"diagnosed": 0, "bad": 1, "warn": 2, "": 3}
    for place, step in enumerate(sorted(steps, key=lambda step: (step is not steps[-1], urgency[step.tone]))):
        step.address = f"/episodes/{episode}/steps/{step.number}"
        step.abridged = place >= MOST_WHOLE
