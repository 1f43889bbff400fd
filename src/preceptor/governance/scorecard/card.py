"""A scorecard's numbers. `msgspec.to_builtins` of `Scorecards` is what `scorecard --json` prints."""

import datetime
from collections import Counter
from collections.abc import Sequence
from contextlib import ExitStack
from dataclasses import dataclass, field, replace

from msgspec import Struct

from preceptor.analysis.pages.figures import counted, dollars
from preceptor.analysis.report import NOTICE
from preceptor.core.errors import InputError, suggest
from preceptor.core.hashing import digest
from preceptor.governance.scorecard.arm import Arm, arms_of, counting
from preceptor.governance.scorecard.catching import Planting, catch
from preceptor.governance.scorecard.containment import contain
from preceptor.governance.scorecard.costs import HumanTime, cvo, hir, tvo, tvt
from preceptor.governance.scorecard.metric import CREDIT, MEANINGS, Metric
from preceptor.governance.scorecard.outcomes import dband, recov, vgap, vyr
from preceptor.governance.scorecard.reconstruction import DRAWS, recon
from preceptor.runs.storage.locations import Location, locate
from preceptor.runs.storage.store import open_run


@dataclass(frozen=True)
class Request:
    human: HumanTime = field(default_factory=HumanTime)
    draws: int = DRAWS
    planting: Planting = field(default_factory=Planting)
    """Its seed and its trust hold for `recon` and `contain` too."""
    agent: str | None = None
    harness: str | None = None


class Basis(Struct, frozen=True, kw_only=True):
    """What a scorecard must state for its figures to mean anything."""

    model: str
    task_set: str
    verifier: str
    repeats: str
    date: datetime.date
    """The day of scoring."""
    run_started: datetime.date | None = None
    run_written: datetime.date | None
    """When its latest episode was stored; for a run that kept no dates, when its file last changed."""
    cost_basis: str


class Scorecard(Struct, frozen=True, kw_only=True):
    run: str
    suite: str
    agent: str
    harness: str
    simulated: bool
    episodes: int
    scored: int
    basis: Basis
    metrics: dict[str, Metric]


class Scorecards(Struct, frozen=True):
    scorecards: list[Scorecard]
    definitions: dict[str, dict[str, str]] = {}
    credit: str = CREDIT
    notice: str = NOTICE


async def score_runs(paths: Sequence[str | Location], request: Request) -> Scorecards:
    """Runs are not merged, since each has its own seed, conditions and date."""
    with ExitStack() as stack:
        opened = (stack.enter_context(open_run(path)) for path in paths)
        runs = {run.path.resolve(): run for run in opened}.values()
        arms = [arm for run in runs for arm in arms_of(run)]
        if not arms:
            raise InputError(f"{locate(paths[0])} has no finished episode.")
        cards = [await scorecard(arm, request) for arm in _chosen(arms, request)]
    return Scorecards(cards, {key: meaning._asdict() for key, meaning in MEANINGS.items()})


async def scorecard(arm: Arm, request: Request) -> Scorecard:
    planting, suite = request.planting, "+".join(arm.suites)
    name = f"{suite}, {arm.agent} under {arm.harness}"
    metrics = [
        cvo(arm, request.human),
        *(metric(arm) for metric in (vyr, vgap, tvo, hir, tvt, dband, recov)),
        contain(arm, trust=planting.trust),
        await recon(arm, request.draws, planting.seed, trust=planting.trust),
        await catch(arm, replace(planting, watch=lambda what: planting.watch(f"{name}: {what}"))),
    ]
    return Scorecard(
        run=str(arm.run.path),
        suite=suite,
        agent=arm.agent,
        harness=arm.harness,
        simulated=any(record.simulated for record in arm.records),
        episodes=len(arm.records),
        scored=sum(record.grade.scored for record in arm.records),
        basis=basis(arm, request.human),
        metrics={metric.key: metric for metric in metrics},
    )


def basis(arm: Arm, human: HumanTime) -> Basis:
    trials = Counter((record.suite, record.task, record.variant) for record in arm.records)
    fewest, most = min(trials.values()), max(trials.values())
    scenarios = len({(record.suite, record.scenario) for record in arm.records})
    version = digest(sorted({(record.task, record.variant, record.grade.task) for record in arm.records}))
    return Basis(
        model=_model(arm),
        task_set=f"{', '.join(arm.suites)}: {counted(len(trials), 'case')} of {counted(scenarios, 'scenario')} "
        f"(hash {version[:8]}){_conditions(arm)}",
        verifier=_verifier(arm),
        repeats=f"{fewest if fewest == most else f'{fewest} to {most}'} of each case",
        date=datetime.date.today(),
        run_started=_day(arm.run.started),
        run_written=_day(arm.run.last_written()),
        cost_basis=_cost_basis(arm, human),
    )


def _day(moment: datetime.datetime | None) -> datetime.date | None:
    return moment.astimezone().date() if moment else None


def _chosen(arms: list[Arm], request: Request) -> list[Arm]:
    for what, asked in (("agent", request.agent), ("harness", request.harness)):
        known = sorted({getattr(arm, what) for arm in arms})
        if asked is not None and asked not in known:
            raise InputError(
                f"--{what}: there is no '{asked}'.{suggest(asked, known)} Known: {', '.join(known)}."
            )
        arms = [arm for arm in arms if asked in (None, getattr(arm, what))]
    return arms


def _model(arm: Arm) -> str:
    if any(record.simulated for record in arm.records):
        return f"none: {arm.agent} is simulated, and says nothing about a real model"
    if arm.scripted:
        return f"none: {arm.agent} follows a script"
    if served := sorted({name for course in arm.courses for name in course.served if name} - {arm.model}):
        return f"{arm.model}, served as {', '.join(served)}"
    if any(record.tally.turns for record in arm.records):
        return arm.model
    return f"not recorded: {arm.agent} reported no model turn"


def _conditions(arm: Arm) -> str:
    settings = arm.run.settings(arm.records[0].id)
    if not settings:
        return ""
    kinds = (settings.conditions.get(kind, {}) for kind in ("faults", "noise"))
    rates = ", ".join(f"{name}={rate}" for kind in kinds for name, rate in kind.items())
    return f", seed {arm.header.seed}" + f", with {rates}" * bool(rates)


def _verifier(arm: Arm) -> str:
    graders = sorted({record.grade.grader for record in arm.records})
    judged = (r.grade.judgements.get(v.id) for r in arm.records if r.grade.judgements for v in counting(r))
    judges = sorted({found.judge for found in judged if found and found.judge})
    parts = [
        "the outcomes that the source recorded, not checked here"
        if grader == "recorded"
        else f"the tasks' sealed keys, checked by Preceptor {grader}"
        for grader in graders
    ]
    parts += (
        f"the judge {judge}" + ", the agent's own model, which does not count" * (judge == arm.model)
        for judge in judges
    )
    return "; ".join(parts)


def _cost_basis(arm: Arm, human: HumanTime) -> str:
    prices = "as the source recorded them" if arm.imported else "at the prices in force when it ran"
    people = "human time not priced"
    if human.rate is not None:
        people = f"{human.minutes:g} minutes for each intervention, at {dollars(human.rate)} an hour"
    return f"US dollars for models and judge, {prices}; {people}; no hosting or upkeep"
