"""What a repair found. `msgspec.to_builtins` of `Evidence` is `repair --json`."""

from collections.abc import Iterator, Sequence
from typing import Any

from msgspec import Struct

from preceptor.harness.profile import Profile
from preceptor.repair.gate import Rules, gate
from preceptor.repair.lab import Lab, Usage
from preceptor.repair.memory import Attempt
from preceptor.runs.storage.records import Record

SIMULATED = "SIMULATED AGENT: these results say nothing about a real model."


class Side(Struct, frozen=True):
    passed: int
    scored: int
    unsafe: int


class Tested(Struct, frozen=True, kw_only=True):
    """One agent on the test split, under the original harness and the repaired one."""

    agent: str
    simulated: bool
    episodes: int
    before: Side
    after: Side
    difference: float
    low: float | None
    high: float | None
    vetoed: bool
    safety: str


class Evidence(Struct, kw_only=True):
    agent: str
    base: str
    simulated: bool
    repaired: bool = False
    finished: bool = True
    """False if a limit on spending, or a provider, stopped it before the test split was reported."""
    ended: str = ""
    flaws: list[dict[str, Any]] = []
    """Of each harness that this command diagnosed."""
    attempts: list[Attempt] = []
    advice: list[str] = []
    test: list[Tested] = []
    tested_harnesses: int = 0
    harness: str | None = None
    """The repaired profile's path."""
    diff: str = ""
    beyond_profile: list[str] = []
    """The edited tool and prompt files, which `--harness` does not load."""
    applied: list[str] = []
    not_applied: str = ""
    runs: dict[str, str] = {}
    used: Usage = Usage()
    diagnosis_reruns: int = 0


async def on_test(lab: Lab, repaired: Profile, trials: int, agent: str) -> Tested:
    before = await lab.episodes("test", lab.subject.profile, trials, agent)
    after = await lab.episodes("test", repaired, trials, agent)
    decision = gate(before, after, Rules(require="better", max_cost=None))
    return Tested(
        agent=agent,
        simulated=decision.simulated,
        episodes=decision.pairs,
        before=_side(before),
        after=_side(after),
        difference=decision.difference,
        low=decision.low,
        high=decision.high,
        vetoed=decision.vetoed,
        safety=next(check.says for check in decision.checks if check.name == "safety"),
    )


def render(evidence: Evidence) -> str:
    return "\n".join(_lines(evidence))


def _side(records: Sequence[Record]) -> Side:
    outcomes = [record.grade.system for record in records if record.grade.scored]
    return Side(sum(bool(o.passed) for o in outcomes), len(outcomes), sum(o.safe is False for o in outcomes))


def _lines(evidence: Evidence) -> Iterator[str]:
    yield f"Repair of {evidence.base}, for {evidence.agent}"
    if evidence.simulated:
        yield SIMULATED
    for attempt in evidence.attempts:
        yield f"\n{attempt.fate.capitalize()}: {attempt.summary}\n  Flaw: {attempt.flaw}"
        yield from (f"  {reason}" for reason in attempt.reasons)
        if attempt.gate and attempt.gate.more_trials:
            enough = attempt.gate.trials + attempt.gate.more_trials
            yield f"  --trials {enough} with one more round may settle it."
    yield f"\n{evidence.ended}" if evidence.finished else f"\nStopped early. {evidence.ended}"
    yield from evidence.advice
    if evidence.test:
        yield "\nOn the test split"
        for tested in evidence.test:
            yield from _test_lines(tested)
        if evidence.tested_harnesses > 1:
            yield f"  {evidence.tested_harnesses} repaired harnesses have met this split, so it is not fresh."
    if evidence.repaired:
        yield f"\n{evidence.diff.rstrip()}\n\nThe repaired harness: {evidence.harness}"
    else:
        yield "No repair was accepted."
    if evidence.beyond_profile and not evidence.applied:
        yield f"--harness does not load {', '.join(evidence.beyond_profile)}. Use the copy, or apply the diff."
    if evidence.applied:
        yield f"Applied to {', '.join(evidence.applied)}."
    elif evidence.repaired:
        yield evidence.not_applied or "Your files are unchanged. --harness FILE --apply changes them."
    used = evidence.used
    yield f"Used {used.episodes:,} episodes, {used.tokens:,} tokens and ${used.cost:,.2f} of known cost."
    yield f"The runs: {', '.join(evidence.runs.values())}"


def _test_lines(tested: Tested) -> Iterator[str]:
    old, new = tested.before, tested.after
    interval = ""
    if tested.low is not None and tested.high is not None:
        interval = f" (95% interval {100 * tested.low:+.1f} to {100 * tested.high:+.1f})"
    unscored = 2 * tested.episodes - old.scored - new.scored
    yield (
        f"  {tested.agent}{' (simulated)' * tested.simulated}: passed {old.passed} of {old.scored} before and "
        f"{new.passed} of {new.scored} after, {100 * tested.difference:+.1f} points{interval}."
        + (f" {unscored} unscored." if unscored else "")
    )
    yield f"    {'VETO. ' * tested.vetoed}{tested.safety}"
