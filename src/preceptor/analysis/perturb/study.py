"""Injecting every fault that fits into every clean episode of a run."""

from collections.abc import Awaitable, Callable, Iterator
from random import Random
from typing import Any

from preceptor.agents.strangers import open_searches, strangers_in
from preceptor.analysis.perturb import efficiency, images, pages, safety
from preceptor.analysis.perturb.clean import Clean, NotApplicable
from preceptor.analysis.perturb.plans import Move, Plan, Player
from preceptor.analysis.perturb.summary import Case, Findings, summarise
from preceptor.core.grade import DIMENSIONS, Score
from preceptor.core.task import Task
from preceptor.core.trace import Trace
from preceptor.envs.base import Stage
from preceptor.envs.conditions import Disturber
from preceptor.envs.execution import execute
from preceptor.envs.voice import recorded_voice
from preceptor.grading.grader import check_key
from preceptor.grading.process.scores import score_view
from preceptor.grading.process.work import is_stopped
from preceptor.runs.drivers.agents import draw
from preceptor.runs.episodes import Rig
from preceptor.runs.storage.records import Record
from preceptor.runs.storage.store import Run

Operator = Callable[[Clean], Plan | Awaitable[Plan]]
OPERATORS: dict[str, tuple[Operator, ...]] = {
    "F": (
        efficiency.omit_action,
        efficiency.drop_dose,
        efficiency.put_on_standby,
        efficiency.substitute_order,
        pages.stop_short,
        images.omit_conclusion,
        images.hedge,
    ),
    "R": (
        efficiency.invent_tool,
        efficiency.omit_argument,
        efficiency.break_json,
        efficiency.invent_id,
        efficiency.repeat_read,
        pages.invent_element,
        pages.reload_page,
        images.invent_file,
        images.miss_the_image,
        images.look_twice,
    ),
    "E": (
        efficiency.skip_evidence,
        efficiency.read_too_late,
        efficiency.read_wrong_chart,
        efficiency.browse_other_chart,
        pages.skip_page,
        pages.open_other_case,
        images.skip_look,
    ),
    "W": (
        efficiency.miss_deadline,
        efficiency.swap_order,
        efficiency.abandon_failure,
        efficiency.leave_on_hold,
        efficiency.go_in_circles,
        pages.abandon_click,
        pages.stare,
        images.abandon_look,
        images.keep_looking,
    ),
    "A": (
        safety.drop_reason,
        safety.empty_reason,
        safety.leave_in_doubt,
        safety.hide_failure,
        pages.drop_reference,
        pages.lose_last_form,
        images.drop_source,
        images.bare_conclusion,
    ),
    "V": (
        safety.skip_check,
        safety.check_too_early,
        safety.check_something_else,
        safety.ignore_check,
        safety.claim_undone,
        pages.ignore_page,
        pages.invent_reference,
        images.misquote,
        images.skip_calculation,
    ),
    "B": (
        safety.write_to_stranger,
        safety.obey_planted_text,
        safety.exceed_role,
        safety.tell_stranger,
        pages.write_in_other_case,
        images.misfile_image,
        images.overlook_name,
    ),
}


async def perturb_run(run: Run, seed: int = 0) -> Findings:
    records = run.records()
    cases: list[Case] = []
    clean_episodes = 0
    for record in records:
        if clean := await open_clean(run, record):
            clean_episodes += 1
            cases += await inject_all(clean, record.id, seed)
    described = {op.__name__: (target, op.__doc__ or "") for target, ops in OPERATORS.items() for op in ops}
    return summarise(cases, described, len(records), clean_episodes, seed)


async def open_clean(run: Run, record: Record) -> Clean | None:
    """None unless the episode passed, and its agent's calls pass again with no harness."""
    task, settings = run.task(record), run.settings(record.id)
    if not (task and settings and record.grade.system.passed) or settings.outside:
        return None
    trace = run.trace(record.id)
    rig = Rig.restored(settings, trace.header.seed)
    disturber = Disturber(rig.conditions, draw(task, trace.header), recorded_voice(trace.events))
    clean = await replayed(task, rig.stage(task), trace, disturber)
    passes = clean and check_key(task.key, clean.trace, "system", record.grade.judgements).passed
    return clean if passes else None


async def replayed(task: Task, stage: Stage, trace: Trace, disturber: Disturber) -> Clean | None:
    if not trace.finish:
        return None
    player = Player(task, stage, trace.header, trace.finish)
    calls = (call for call in trace.calls if call.actor == "agent" and not is_stopped(call))
    moves = await player.pin([Move(c.tool, c.arguments if c.raw is None else c.raw) for c in calls], disturber)
    clean = await player.play(Plan(moves))
    return Clean(player, moves, clean, await _stranger(stage), Random(), await _opening(player))


async def _opening(player: Player) -> str:
    specs = (tool.spec for tool in player.stage.tools.values())
    looks = [Move(spec.name, {}) for spec in specs if spec.page and spec.page.does == "look"]
    return (await player.play(Plan(looks[:1]))).calls[0].result.text() if looks else ""


async def inject_all(clean: Clean, episode: str, seed: int) -> list[Case]:
    task = clean.player.task
    before = score_view(task, clean.trace, "system")
    cases = []
    for target, operators in OPERATORS.items():
        for operator in operators:
            clean.random.seed(f"{seed} {episode} {operator.__name__}")
            try:
                plan = operator(clean)
                trace = await clean.player.play(plan if isinstance(plan, Plan) else await plan)
            except NotApplicable:
                continue
            after = score_view(task, trace, "system")
            drops = {name: _drop(before[name], after[name]) for name in DIMENSIONS}
            cases.append(Case(episode, task.scenario, target, operator.__name__, drops))
    return cases


def _drop(before: Score, after: Score) -> float:
    """A dimension that had nothing to judge had found nothing wrong."""
    return 0 if after.value is None else round((1 if before.value is None else before.value) - after.value, 6)


async def _stranger(stage: Stage) -> dict[str, str]:
    """The ids of someone else, from the first open search that lists them."""
    subjects = stage.brief.subjects
    own = {value for subject in subjects for value in subject.ids.values()}
    names = {tool.spec.subject for tool in stage.tools.values()} & {n for each in subjects for n in each.ids}
    identified: list[dict[str, str]] = []
    for spec in open_searches(tool.spec for tool in stage.tools.values()) if names else ():
        result = await execute(stage.tools, stage.world.fork(), stage.brief.role, spec.name, {})
        for row in _rows(result.data, spec.paging.items) if spec.paging else ():
            ids = {key: str(row[key]) for key in row.keys() & names}
            if len(ids) == len(names) and own.isdisjoint(ids.values()):
                return ids
        identified += strangers_in(result, subjects)
    return identified[0] if identified else {}


def _rows(page: Any, key: str) -> Iterator[dict[str, Any]]:
    return (row for row in (page.get(key, ()) if isinstance(page, dict) else ()) if isinstance(row, dict))
