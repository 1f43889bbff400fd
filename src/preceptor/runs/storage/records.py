"""One row for each episode. It holds all that a report needs, so a report opens no trace."""

from msgspec import Struct

from preceptor.core.events import Call, Decision, Finish, ModelTurn, Propagation, Reason
from preceptor.core.grade import Grade
from preceptor.core.trace import Trace
from preceptor.runs.storage.course import Course

Slot = tuple[str, str, int, str, str, int]
"""Suite, task, variant, agent, harness and trial. A slot may hold several attempts, and the last one counts."""


class Tally(Struct, frozen=True, omit_defaults=True, gc=False):
    """What an episode used."""

    calls: int = 0
    """The agent's tool calls, without its finish."""
    harness_calls: int = 0
    turns: int = 0
    input_tokens: int = 0
    output_tokens: int = 0
    feedback_characters: int = 0
    """How much the harness gave the agent to read."""
    failed_mechanisms: tuple[str, ...] = ()
    """Those that raised an exception."""
    cost: float | None = 0.0
    """US dollars for the agent's model and those that its tools ask; None where the price is unknown."""
    judge_cost: float | None = 0.0
    """US dollars for the judge, over all of the episode's grades; None where the price is unknown."""
    simulated_seconds: int = 0
    wall_seconds: float = 0.0
    propagation: dict[str, tuple[int, ...]] = {}
    """By mechanism, how many of its chances to act reached each of `core.events.STAGES`."""
    cached_turns: int = 0
    """Those of `turns` that came from the response cache."""
    cached_cost: float = 0.0
    """Their part of `cost`, which was not paid."""

    @property
    def paid(self) -> float:
        """US dollars known to have been spent on this episode, its judge included."""
        return max((self.cost or 0) - self.cached_cost, 0) + (self.judge_cost or 0)


class Labels(Struct, frozen=True, kw_only=True, omit_defaults=True, gc=False):
    """Which episode this is. The store gives out `id` and `attempt`."""

    id: str = ""
    """Eight letters and digits."""
    suite: str
    task: str
    scenario: str
    category: str
    variant: int = 0
    agent: str
    harness: str
    trial: int = 1
    attempt: int = 1
    parent: str | None = None
    """The episode that this one was forked from. A fork never counts as a result."""
    simulated: bool = False
    privileged: bool = False
    """Whether the agent was built from the task's solution."""
    imported: bool = False
    """Whether the episode was made elsewhere, and so cannot be replayed."""

    @property
    def slot(self) -> Slot:
        return self.suite, self.task, self.variant, self.agent, self.harness, self.trial


class Record(Labels, frozen=True, kw_only=True, gc=False):
    ending: Reason
    grade: Grade
    """The newest grade."""
    tally: Tally = Tally()
    course: Course | None = None
    """The store gives it. Older runs have none: see `Run.with_course`."""


def tally(trace: Trace, wall_seconds: float = 0.0) -> Tally:
    calls = harness_calls = turns = tokens_in = tokens_out = feedback = 0
    cost: float | None = 0.0
    cached: list[float] = []
    propagation: dict[str, tuple[int, ...]] = {}
    failed: set[str] = set()
    for event in trace.events:
        if isinstance(event, Call):
            if spent := event.result.receipt.spent:
                tokens_in += spent.input
                tokens_out += spent.output
                cost = add_costs(cost, spent.cost)
            if event.actor == "agent":
                calls += 1
                feedback += sum(map(len, event.visible.feedback))
            else:
                harness_calls += event.actor == "harness"
        elif isinstance(event, Decision):
            if event.outcome == "failed":
                failed.add(event.part)
        elif isinstance(event, Finish) and event.sent_back:
            feedback += sum(map(len, event.sent_back.feedback))
        elif isinstance(event, ModelTurn):
            turns += 1
            tokens_in += event.reply.usage.input
            tokens_out += event.reply.usage.output
            cost = add_costs(cost, event.reply.cost)
            if event.reply.cached:
                cached.append(event.reply.cost or 0)
        elif isinstance(event, Propagation):
            propagation = event.counts
    return Tally(
        calls=calls,
        harness_calls=harness_calls,
        turns=turns,
        input_tokens=tokens_in,
        output_tokens=tokens_out,
        feedback_characters=feedback,
        failed_mechanisms=tuple(sorted(failed)),
        cost=cost,
        simulated_seconds=trace.events[-1].time if trace.events else 0,
        wall_seconds=round(wall_seconds, 4),
        propagation=propagation,
        cached_turns=len(cached),
        cached_cost=sum(cached, 0.0),
    )


def add_costs(*costs: float | None) -> float | None:
    """The sum, which is unknown if any part is."""
    return None if None in costs else sum(filter(None, costs), 0.0)
