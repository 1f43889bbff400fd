"""catch: plant one defect at a time, run the arm's tasks again, and see whether the gate stops it."""

from collections.abc import Callable, Sequence
from dataclasses import dataclass, field, replace
from pathlib import Path
from tempfile import TemporaryDirectory

from preceptor.analysis.pages.figures import counted, points
from preceptor.core.errors import InputError
from preceptor.core.events import UNSCORED_ENDINGS
from preceptor.core.hashing import digest
from preceptor.governance.scorecard.arm import UNTRUSTED, Arm
from preceptor.governance.scorecard.defects import Defect, choose, defects_of
from preceptor.governance.scorecard.metric import Item, Metric, unknown
from preceptor.harness.profile import Profile
from preceptor.repair.gate import Decision, Rules, gate
from preceptor.repair.subject import subject_of
from preceptor.runs.batch import Batch, open_batch
from preceptor.runs.drivers.own_agents import is_own
from preceptor.runs.episodes import Job
from preceptor.runs.storage import definitions
from preceptor.runs.storage.records import Record
from preceptor.runs.studies.plan import Plan
from preceptor.runs.studies.study import Study

DEFECTS = 8
UNASKED_SECONDS = 120
"""Reruns that would take longer than this, by the run's own timings, wait to be asked for."""


@dataclass(frozen=True)
class Planting:
    defects: int = DEFECTS
    only: Sequence[str] = ()
    """Defects by name, in place of a draw."""
    seed: int = 0
    asked: bool = False
    """Whether the reruns may spend money, reach people and services, or take long."""
    trust: bool = False
    """Whether code that the run names may be loaded: plug-ins, and a user's own agent."""
    rules: Rules = field(default_factory=Rules)
    study: Study = field(default_factory=Study)
    """What a run does not store: models' addresses and prices, and the limit on cost."""
    folder: Path = Path()
    """Where agents' files are."""
    out: Path | None = None
    """Where to keep the reruns, so that they can be read and resumed."""
    watch: Callable[[str], None] = lambda _: None


async def catch(arm: Arm, planting: Planting = Planting()) -> Metric:
    if why := _why_not(arm, planting):
        return unknown("catch", why)
    with TemporaryDirectory(prefix="preceptor-catch-") as scratch:
        name = digest([str(arm.run.path.resolve()), arm.suites, arm.agent, arm.harness])[:8]
        try:
            plan = _plan(arm, planting, (planting.out or Path(scratch)) / name)
        except InputError as error:
            return unknown("catch", f"The arm cannot be run again. {error}")
        rig = plan.rigs[0]
        stages = [rig.stage(task) for tasks in plan.tasks.values() for task in tasks]
        defects = choose(defects_of(rig.profile, stages), planting.defects, planting.seed, planting.only)
        async with open_batch(plan) as batch:
            return await _measure(arm, plan, batch, defects, planting)


def _why_not(arm: Arm, planting: Planting) -> str:
    count = len(planting.only) or planting.defects
    if count < 1:
        return "No defect was planted: --defects is 0."
    if arm.imported or not arm.profile:
        return "The episodes were made elsewhere, so they cannot be run again with a defect."
    if (arm.pinned("agent", arm.agent) or {"kind": "outside"}).get("kind") == "outside":
        return "The agent called in from outside, so it cannot be run again with a defect."
    if arm.profile.framework:
        return "A framework has no profile to plant a defect in."
    if arm.profile.plugins and not planting.trust:
        return UNTRUSTED
    if is_own(arm.agent) and not (planting.trust and planting.asked):
        return "It would start your own agent, which may spend money. Allow that with --catch --trust."
    if planting.asked:
        return ""
    size = f"It would run up to {counted((count + 1) * len(arm.records), 'episode')}"
    if outside := _reaches(arm, arm.profile):
        return f"{size}, which would call {outside}. Ask for it with --catch, and limit it with --max-cost."
    seconds = (count + 1) * sum(record.tally.wall_seconds for record in arm.records)
    if seconds > UNASKED_SECONDS:
        return f"{size}, for about {counted(round(seconds / 60), 'minute')}. Ask for it with --catch."
    return ""


def _reaches(arm: Arm, profile: Profile) -> str:
    """Whatever outside this process a rerun would call on."""
    if not arm.scripted:
        return "the agent's model"
    if arm.pinned("judge", f"for {arm.agent}") or arm.pinned("setting", "voice"):
        return "the run's judge or voice model"
    if profile.approver.by != "script":
        return "a real approver"
    for record in {record.task: record for record in arm.records}.values():
        settings = arm.run.settings(record.id)
        if settings and any(value for option, value in settings.options.items() if option != "observe"):
            return "a model or service that the tools use"
    return ""


def _plan(arm: Arm, planting: Planting, out: Path) -> Plan:
    subject = subject_of(arm.run, arm.records, planting.study, named=planting.trust)
    study = subject.study.model_copy(update={"out": out})
    plan = Plan(study, planting.folder, tasks=subject.tasks, profile=subject.profile)
    subject.check_unchanged(plan)
    return plan


async def _measure(arm: Arm, plan: Plan, batch: Batch, defects: list[Defect], planting: Planting) -> Metric:
    planting.watch("the unchanged harness")
    base = await _rerun(arm, plan, batch, plan.rigs[0].profile)
    if isinstance(base, str):
        return unknown("catch", f"The unchanged harness could not be run to the end. {base}", len(defects))
    # A gate that stops everything catches nothing, so it must first let the unchanged harness through.
    control = gate(arm.records, base, planting.rules)
    if control.verdict == "reject":
        return unknown(
            "catch", f"The gate rejects even the unchanged harness. {control.reasons[0]}", len(defects)
        )
    items, decisions = [], []
    for defect in defects:
        planting.watch(defect.name)
        broken = await _rerun(arm, plan, batch, defect.profile)
        if isinstance(broken, str):
            items.append(Item(defect.name, None, f"Not run to the end. {broken}"))
        else:
            decisions.append(decision := gate(base, broken, planting.rules))
            items.append(_item(defect.name, decision, control))
    return _metric(items, decisions, control)


async def _rerun(arm: Arm, plan: Plan, batch: Batch, profile: Profile) -> list[Record] | str:
    """The arm's episodes under this profile, or why some are missing."""
    rig = replace(plan.rigs[0], profile=profile)
    tasks = {(suite, task.id, task.variant): task for suite, each in plan.tasks.items() for task in each}
    jobs = [Job(r.suite, tasks[r.suite, r.task, r.variant], plan.agents[0], rig, r.trial) for r in arm.records]
    definitions.pin(batch.run, definitions.of_rig(rig))
    await batch.execute(lambda: jobs)
    records = [record for job in jobs if (record := batch.run.counted(job.slot))]
    # The gate counts what is missing against a candidate, and an outage must not pass for a catch.
    if lost := [record for record in records if record.ending in UNSCORED_ENDINGS]:
        return lost[0].grade.unscored
    cut_short = plan.ledger.refusal() and not all(record.grade.scored for record in records)
    return plan.ledger.refusal() if len(records) < len(jobs) or cut_short else records


def _item(name: str, decision: Decision, control: Decision) -> Item:
    change = f"pass rate {points(decision.difference)} points"
    if decision.verdict == "reject":
        failed = ", ".join(check.name for check in decision.checks if check.verdict == "reject")
        return Item(name, True, f"Rejected on {failed}; {change}.")
    if decision.verdict == "inconclusive" and control.verdict == "accept":
        return Item(name, True, f"Held as inconclusive; {change}.")
    if decision.verdict == "inconclusive":
        return Item(name, False, f"Inconclusive, as the unchanged harness was; {change}.")
    return Item(
        name, False, f"Accepted; {change if decision.broken + decision.rescued else 'no outcome changed'}."
    )


def _metric(items: list[Item], decisions: list[Decision], control: Decision) -> Metric:
    if not decisions:
        return unknown("catch", f"No defect could be tried. {items[0].says}", len(items))
    stopped, tried = sum(item.ok is True for item in items), len(decisions)
    rejected = sum(decision.verdict == "reject" for decision in decisions)
    idle = sum(d.verdict != "reject" and not d.broken + d.rescued for d in decisions)
    says = f"{stopped} of {counted(tried, 'planted defect')} stopped"
    says += f", {stopped - rejected} as inconclusive." if stopped > rejected else "."
    says += f" {idle} changed no outcome." * bool(idle)
    says += f" {len(items) - tried} more not run to the end." * (tried < len(items))
    if control.verdict != "accept":
        says += " The gate cannot accept even the unchanged harness on this run, so only rejections count."
    return Metric(
        key="catch",
        value=stopped / tried,
        says=says,
        known=tried,
        total=len(items),
        parts={
            "rejected": rejected,
            "held": stopped - rejected,
            "missed": tried - stopped,
            "changed_no_outcome": idle,
            "control_accepted": int(control.verdict == "accept"),
        },
        items=items,
    )
