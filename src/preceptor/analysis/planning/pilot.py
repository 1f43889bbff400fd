"""The variances and costs that a pilot run shows."""

from collections import Counter
from collections.abc import Iterable, Mapping, Sequence
from statistics import fmean

from msgspec import structs

from preceptor.analysis.comparisons import ArmName, Sides, compare
from preceptor.analysis.confounds import arms_of
from preceptor.analysis.intervals import MIN_SCENARIOS
from preceptor.analysis.measures import OUTCOMES, Measured, measure
from preceptor.analysis.merging import merge
from preceptor.analysis.pairs import pair_up
from preceptor.analysis.planning.plan import Basis, Goal, Plan, plan
from preceptor.analysis.planning.power import Variances
from preceptor.core.errors import InputError, suggest
from preceptor.runs.storage.locations import Location
from preceptor.runs.storage.records import add_costs
from preceptor.runs.storage.store import open_run

Arms = Mapping[ArmName, Sequence[Measured]]
_Value = tuple[Measured, float]
STEADY_FROM = 20
"""With fewer scenarios, a variance is often off by half."""


def plans_of(arms: Arms, contrasts: Sequence[Sides]) -> list[Plan]:
    """For a report: what each of its comparisons could show, at the pilot's own number of trials."""
    return [
        plan(basis, Goal(tests=tests), [basis.trials or 1])
        for basis, tests in _bases(arms, contrasts, "passed")
    ]


def read_pilot(paths: Iterable[Location], metric: str, baseline: str | None = None) -> list[tuple[Basis, int]]:
    """A basis for each comparison that a report would make, with the number of tests in its family."""
    runs = []
    for path in paths:
        with open_run(path) as run:
            runs.append((run.path.resolve().name, run.records()))
    arms: dict[ArmName, list[Measured]] = {}
    for record in sorted(merge(runs)[0], key=lambda record: (record.agent, record.suite, record.harness)):
        arms.setdefault(ArmName(record.suite, record.agent, record.harness), []).append(
            measure(record, "system")
        )
    names = {name for arm in arms for name in (arm.agent, arm.harness)}
    if baseline is not None and baseline not in names:
        raise InputError(
            f"--baseline: no harness or agent here is named '{baseline}'.{suggest(baseline, names)}"
        )
    if not (found := _bases(arms, compare(arms, baseline, ())[0], metric)):
        raise InputError(
            f"A pilot needs '{metric}' scored on at least {MIN_SCENARIOS} scenarios in each arm. "
            "Run more, or state the variances with --between and --within."
        )
    return found


def components(scenarios: Sequence[Sequence[float]]) -> Variances:
    """From each scenario's value in each trial. With single trials, all of it counts as between."""
    degrees = sum(len(trials) - 1 for trials in scenarios)
    within = sum(map(_squares, scenarios)) / degrees if degrees else 0.0
    of_means = _squares([fmean(trials) for trials in scenarios]) / (len(scenarios) - 1)
    return Variances(max(of_means - within * fmean(1 / len(trials) for trials in scenarios), 0.0), within)


def _squares(values: Sequence[float]) -> float:
    centre = fmean(values)
    return sum((value - centre) ** 2 for value in values)


def _bases(arms: Arms, contrasts: Sequence[Sides], metric: str) -> list[tuple[Basis, int]]:
    family = Counter(contrast.kind for contrast in contrasts)
    main = [contrast for contrast in contrasts if contrast.kind != "ablation"] or contrasts
    found = [(_of_contrast(arms, sides, metric), len(OUTCOMES) * family[sides.kind]) for sides in main]
    compared = {name for sides in contrasts for name in arms_of(sides)}
    found += [(_of_arm(name, arms[name], metric), len(OUTCOMES)) for name in arms if name not in compared]
    return [(basis, tests) for basis, tests in found if basis]


def _of_contrast(arms: Arms, sides: Sides, metric: str) -> Basis | None:
    before, after = (arms[name] for name in arms_of(sides))
    changes = [
        (new, now - was)
        for _, pairs in pair_up(before, after)
        for old, new in pairs
        if old and new and (was := old.values[metric]) is not None and (now := new.values[metric]) is not None
    ]
    held = sides.harness if sides.kind == "agent" else sides.agent
    name = f"{sides.candidate} against {sides.baseline} ({held} on {sides.suite})"
    return _basis(name, changes, [*before, *after], metric)


def _of_arm(name: ArmName, episodes: Sequence[Measured], metric: str) -> Basis | None:
    values = [(episode, value) for episode in episodes if (value := episode.values[metric]) is not None]
    if not (basis := _basis(f"{name.agent} under {name.harness} on {name.suite}", values, episodes, metric)):
        return None
    own = basis.variances
    note = "One arm: the other is assumed to vary and cost as much, "
    if basis.trials == 1:
        note += "independently of this one."
        variances = Variances(2 * own.between, 2 * own.within)
    else:
        note += "and their scenarios' true rates to correlate at 0.5."
        variances = Variances(own.between, 2 * own.within)
    return structs.replace(basis, variances=variances, notes=[note, *basis.notes])


def _basis(name: str, values: Sequence[_Value], episodes: Sequence[Measured], metric: str) -> Basis | None:
    """Twins share their chance events, so one trial of all a scenario's tasks is one value."""
    draws: dict[str, dict[int, list[float]]] = {}
    for episode, value in values:
        draws.setdefault(episode.record.scenario, {}).setdefault(episode.record.trial, []).append(value)
    if len(draws) < MIN_SCENARIOS:
        return None
    most = max(map(len, draws.values()))
    trials = max(round(fmean(map(len, draws.values()))), min(most, 2))
    tallies = [episode.record.tally for episode in episodes if episode.values[metric] is not None]
    cost = add_costs(*(cost for tally in tallies for cost in (tally.cost, tally.judge_cost)))
    tokens = fmean(tally.input_tokens + tally.output_tokens for tally in tallies)
    simulated = any(episode.record.simulated for episode in episodes)
    notes = ["One trial cannot show what more trials would gain. Run the pilot with two."] * (trials == 1)
    if len(draws) < STEADY_FROM:
        notes.append(f"Variances from {len(draws)} scenarios are rough, and so are these sizes.")
    return Basis(
        name=name,
        variances=components([[fmean(draw) for draw in own.values()] for own in draws.values()]),
        scenarios=len(draws),
        trials=trials,
        tasks=len({(episode.record.task, episode.record.variant) for episode, _ in values}) / len(draws),
        # Where nothing was counted, as with a simulated or an imported agent, it was not therefore free.
        cost=cost / len(tallies) if cost is not None and (cost or tokens) else None,
        tokens=tokens or None,
        simulated=simulated,
        notes=notes,
    )
