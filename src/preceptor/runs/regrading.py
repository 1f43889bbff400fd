"""Grading stored traces again, with a judge or with new keys. Nothing is run again."""

from collections.abc import Mapping, Sequence
from contextlib import AsyncExitStack

from preceptor.core.errors import InputError
from preceptor.core.grade import Judgement
from preceptor.core.task import Task
from preceptor.grading.judge import Judge
from preceptor.models.base import Model
from preceptor.runs.changes import Changes, compare_grades
from preceptor.runs.concurrency import for_each
from preceptor.runs.episodes import try_grade
from preceptor.runs.storage import definitions
from preceptor.runs.storage.records import Record, add_costs
from preceptor.runs.storage.store import Run


async def grade_again(
    run: Run, record: Record, task: Task, judge: Judge | None, earlier: Mapping[str, Judgement]
) -> Record:
    """Earlier answers are reused. A new grade is stored only if it differs from the last."""
    known = {name: answer for name, answer in earlier.items() if answer.met is not None or not judge}
    grade = await try_grade(task, run.trace(record.id), judge, known)
    cost = add_costs(*(answer.cost for name, answer in grade.judgements.items() if name not in known))
    return run.add_grade(record, grade, task, cost) if grade != record.grade or cost else record


async def regrade(
    run: Run, model: Model | None, keys: Sequence[Task] | None, concurrency: int, votes: int = 1
) -> Changes:
    """With a `model`, every judged criterion is put to it. With `keys`, tasks of the same id take theirs."""
    async with AsyncExitStack() as stack:
        stack.enter_context(run.only_batch())
        if model:
            stack.push_async_callback(model.close)
            await model.check()
        before = run.records()
        tasks = {record.id: task for record in before if (task := run.task(record))}
        if keys is not None:
            by_id = {(task.id, task.variant): task for task in keys}
            keyless = {
                r.id: key for r in before if r.id not in tasks and (key := by_id.get((r.task, r.variant)))
            }
            tasks = _rekeyed(tasks | keyless, keys)
        judge = Judge(model, run.judge_cache, votes) if model else None
        after = {record.id: record for record in before}

        async def work(record: Record) -> None:
            task = tasks[record.id]
            earlier = {} if judge else _still_valid(run, record, task)
            after[record.id] = await grade_again(run, record, task, judge, earlier)

        gradable = [record for record in before if record.id in tasks]
        await for_each(gradable, work, concurrency)
        pairs = {(record.suite, tasks[record.id].hash): tasks[record.id] for record in gradable}
        pinned = [definitions.of_task(suite, task) for (suite, _), task in pairs.items()]
        if model:
            pinned += (
                definitions.of_judge(agent, model, votes) for agent in {record.agent for record in gradable}
            )
        definitions.pin(run, pinned, replace=True)
        return compare_grades(before, list(after.values()), without_task=len(before) - len(gradable))


def _still_valid(run: Run, record: Record, task: Task) -> dict[str, Judgement]:
    """The judge's earlier answers to statements that have not changed."""
    old = run.task(record) or task
    before, after = ({(c.id, c.judge, c.excerpt) for c in each.key.criteria} for each in (old, task))
    same = sorted(name for name, *_ in before & after)
    return {name: record.grade.judgements[name] for name in same if name in record.grade.judgements}


def _rekeyed(tasks: dict[str, Task], keys: Sequence[Task]) -> dict[str, Task]:
    offered = {(task.id, task.variant): task for task in keys}
    replaced: dict[str, Task] = {}
    for old in {task.hash: task for task in tasks.values()}.values():
        if new := offered.get((old.id, old.variant)):
            if (new.env, new.setup) != (old.env, old.setup):
                changes = definitions.describe_changes(old.definition(), new.changed(key=old.key).definition())
                raise InputError(
                    f"The task {old.id} has another brief or world than the one that was run ({changes}), so "
                    "its key cannot grade those episodes. Run it again in another folder."
                )
            replaced[old.hash] = new.changed(budget=old.budget, category=old.category)
    if not replaced:
        raise InputError("None of that suite's tasks is in this run.")
    return {episode: replaced.get(task.hash, task) for episode, task in tasks.items()}
