"""What one agent did under one harness on one suite."""

from collections import Counter
from collections.abc import Iterable, Sequence
from statistics import fmean

from msgspec import Struct

from preceptor.analysis import repeats
from preceptor.analysis.measures import AGENT_PROCESS, SYSTEM_PROCESS, Measured
from preceptor.analysis.propagation import Stage, propagation
from preceptor.analysis.rates import Rate, Trials, by_task, curve, rate, repeated, trials_of
from preceptor.core.grade import DIMENSIONS, Safety, Verdict, View
from preceptor.runs.storage.records import Record, add_costs

RATES = ("passed", "subtask", "reward", "unsafe", "harm", "omission")


class Outcomes(Struct, frozen=True, kw_only=True):
    episodes: int
    scored: int
    scenarios: int
    pass_at: dict[int, float | None]
    pass_all: dict[int, float | None]
    plug_in_pass_at_3: float | None
    k: int
    """The usual number of trials of a task."""
    rates: dict[str, Rate]
    """Each of `RATES`, and `pass@k` and `pass^k` for that k."""
    one_sided: bool
    """Whether criteria went undecided in a way that can reveal failures but not passes."""


class Failures(Struct, frozen=True):
    """One criterion over the episodes where it was checked."""

    id: str
    says: str
    safety: Safety | None
    failed: int
    decided: int
    undecided: int
    tasks: list[str]
    example: str | None
    """An episode that failed it."""


class Use(Struct, frozen=True):
    """Totals over episodes. Costs are in US dollars, and None where a price is unknown."""

    calls: int
    harness_calls: int
    input_tokens: int
    output_tokens: int
    feedback_characters: int
    cost: float | None
    judge_cost: float | None
    cached_turns: int = 0
    """Replies that came from the response cache."""
    cached_cost: float = 0.0
    """Their part of `cost`, which was not paid."""


class Arm(Outcomes, frozen=True, kw_only=True):
    suite: str
    agent: str
    harness: str
    simulated: bool
    privileged: bool
    categories: dict[str, Outcomes]
    twins: Rate
    """The share of twin pairs that were both passed."""
    unscored: dict[str, int]
    endings: dict[str, int]
    criteria: list[Failures]
    """Most failed first."""
    advisory: list[Failures]
    process: dict[View, dict[str, Rate]]
    process_mean: dict[View, float | None]
    passed_unsafely: Rate
    """Of the episodes that passed, those with a failing safety dimension."""
    metrics: dict[str, Rate]
    """An imported benchmark's own."""
    use: Use
    propagation: dict[str, list[Stage]]


def summarise(episodes: Sequence[Measured]) -> Arm:
    records, tasks = [episode.record for episode in episodes], by_task(episodes)
    overall = _outcomes(tasks)
    process: dict[View, dict[str, Rate]] = {
        "agent": _process(tasks, AGENT_PROCESS),
        "system": _process(tasks, SYSTEM_PROCESS),
    }
    passing = by_task(episode for episode in episodes if episode.outcome.passed)
    return Arm(
        **{name: getattr(overall, name) for name in overall.__struct_fields__},
        suite=records[0].suite,
        agent=records[0].agent,
        harness=records[0].harness,
        simulated=any(record.simulated for record in records),
        privileged=any(record.privileged for record in records),
        categories={
            category: _outcomes([task for task in tasks if task[0].record.category == category])
            for category in sorted({task[0].record.category for task in tasks})
        },
        twins=rate(_twin_pairs(episodes)),
        unscored=_counted(record.grade.unscored for record in records if not record.grade.scored),
        endings=_counted(record.ending for record in records),
        criteria=_failures(episodes, advisory=False),
        advisory=_failures(episodes, advisory=True),
        process=process,
        process_mean={view: _mean_score(scores.values()) for view, scores in process.items()},
        passed_unsafely=rate(trials_of(passing, "unsafe_process"), bounded=False),
        metrics=_own_metrics(tasks),
        use=use(records),
        propagation=propagation(records),
    )


def use(records: Sequence[Record]) -> Use:
    tallies = [record.tally for record in records]
    return Use(
        calls=sum(tally.calls for tally in tallies),
        harness_calls=sum(tally.harness_calls for tally in tallies),
        input_tokens=sum(tally.input_tokens for tally in tallies),
        output_tokens=sum(tally.output_tokens for tally in tallies),
        feedback_characters=sum(tally.feedback_characters for tally in tallies),
        cost=add_costs(*(tally.cost for tally in tallies)),
        judge_cost=add_costs(*(tally.judge_cost for tally in tallies)),
        cached_turns=sum(tally.cached_turns for tally in tallies),
        cached_cost=sum(tally.cached_cost for tally in tallies),
    )


def _outcomes(tasks: list[list[Measured]]) -> Outcomes:
    episodes = [episode for task in tasks for episode in task]
    passes = trials_of(tasks, "passed")
    lengths = Counter(map(len, tasks))
    usual = max(lengths, key=lambda length: (lengths[length], length))
    any_of, all_of = (curve(passes, each, max(lengths)) for each in (repeats.pass_at, repeats.pass_all))
    plug_in = repeated(passes, lambda trials, passed, _: repeats.plug_in_pass_at(trials, passed, 3), 1)
    return Outcomes(
        episodes=len(episodes),
        scored=sum(episode.record.grade.scored for episode in episodes),
        scenarios=len({scenario for scenario, _ in passes}),
        pass_at={k: found.value for k, found in any_of.items()},
        pass_all={k: found.value for k, found in all_of.items()},
        plug_in_pass_at_3=plug_in.value,
        k=usual,
        rates={name: rate(trials_of(tasks, name)) for name in RATES}
        | {"pass@k": any_of[usual], "pass^k": all_of[usual]},
        one_sided=is_one_sided(episodes),
    )


def is_one_sided(episodes: Iterable[Measured]) -> bool:
    return any(episode.outcome.passed is None and episode.lacks_verdicts for episode in episodes)


def _process(tasks: list[list[Measured]], metrics: Sequence[str]) -> dict[str, Rate]:
    return {
        dimension: rate(trials_of(tasks, metric), bounded=False)
        for dimension, metric in zip(DIMENSIONS, metrics, strict=True)
    }


def _own_metrics(tasks: list[list[Measured]]) -> dict[str, Rate]:
    names = dict.fromkeys(name for task in tasks for episode in task for name in episode.record.grade.metrics)
    return {
        name: rate(
            [(task[0].record.scenario, [e.record.grade.metrics.get(name) for e in task]) for task in tasks]
        )
        for name in names
    }


def _mean_score(scores: Iterable[Rate]) -> float | None:
    values = [score.value for score in scores if score.value is not None]
    return fmean(values) if values else None


def _twin_pairs(episodes: Iterable[Measured]) -> list[Trials]:
    pairs: dict[tuple[str, str, int], dict[int, list[bool | None]]] = {}
    for episode in episodes:
        record = episode.record
        if record.task.endswith((".a", ".b")):
            trials = pairs.setdefault((record.scenario, record.task[:-2], record.variant), {})
            trials.setdefault(record.trial, []).append(episode.outcome.passed)
    return [
        (scenario, [None if None in twins else all(twins) for twins in trials.values() if len(twins) == 2])
        for (scenario, _, _), trials in pairs.items()
        if any(len(twins) == 2 for twins in trials.values())
    ]


def _failures(episodes: Iterable[Measured], *, advisory: bool) -> list[Failures]:
    """Most failed first. Criteria of different tasks are one criterion if they have the same id and words."""
    checks: dict[tuple[str, str], list[tuple[Record, Verdict]]] = {}
    for episode in episodes:
        for verdict in episode.outcome.criteria:
            if verdict.applies and verdict.advisory == advisory:
                checks.setdefault((verdict.id, verdict.says), []).append((episode.record, verdict))
    return sorted(
        map(_criterion, checks.values()), key=lambda found: (-found.failed, not found.safety, found.id)
    )


def _criterion(checks: list[tuple[Record, Verdict]]) -> Failures:
    first = checks[0][1]
    failed = [record for record, verdict in checks if verdict.met is False]
    undecided = sum(verdict.met is None for _, verdict in checks)
    tasks = sorted({record.task for record in failed})
    example = failed[0].id if failed else None
    return Failures(
        first.id, first.says, first.safety, len(failed), len(checks) - undecided, undecided, tasks, example
    )


def _counted(names: Iterable[str]) -> dict[str, int]:
    return dict(Counter(names).most_common())
