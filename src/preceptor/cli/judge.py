"""`preceptor judge audit`: measure judges on a run's episodes."""

from pathlib import Path
from typing import TYPE_CHECKING, Annotated

import typer
from typer import Option

from preceptor.cli.shared import AsJson, RunFolder, print_json, say
from preceptor.core.errors import InputError

if TYPE_CHECKING:
    from preceptor.analysis.judge_audit import JudgeAudit

command = typer.Typer(help="Measure how far a model judge can be trusted.")


@command.command()
def audit(
    folder: RunFolder,
    judge: Annotated[list[str] | None, Option(metavar="MODEL", help="By default, the run's own judge.")] = None,
    config: Annotated[Path | None, Option(metavar="FILE", help="A study with the models' settings.")] = None,
    repeats: Annotated[int, Option(metavar="N", min=1, help="Times that each question is put.")] = 3,
    sample: Annotated[int, Option(metavar="N", min=1, help="How many criteria to draw.")] = 100,
    concurrency: Annotated[int, Option(metavar="N", min=1)] = 8,
    as_json: AsJson = False,
) -> None:
    """Compare judges with themselves, each other, state checks and readers' disputes. No grade changes."""
    import asyncio
    from contextlib import AsyncExitStack
    from dataclasses import asdict

    from preceptor.analysis.judge_audit import audit_judges
    from preceptor.grading.judge import Judge
    from preceptor.models.registry import is_model_name, open_model
    from preceptor.runs.storage.disputes import all_disputes
    from preceptor.runs.storage.store import open_run
    from preceptor.runs.studies.study import read_study

    study, _ = read_study(config, {})

    async def measure() -> "JudgeAudit":
        async with AsyncExitStack() as stack:
            run = stack.enter_context(open_run(folder, write=True))
            used = {answer.judge for record in run.each_record() for answer in record.grade.judgements.values()}
            names = judge or ([study.judge] if study.judge else sorted(filter(is_model_name, used)))
            if not names and not all_disputes(run):
                raise InputError("This run names no judge that can be asked again. Give one with --judge.")
            judges = [Judge(open_model(study.model(name)), run.judge_cache) for name in dict.fromkeys(names)]
            for each in judges:
                stack.push_async_callback(each.model.close)
                await each.model.check()
            return await audit_judges(run, judges, repeats, sample, concurrency)

    found = asyncio.run(measure())
    if as_json:
        print_json(asdict(found))
    else:
        _print(found, repeats)
    if found.rows and not any(row.items for row in found.rows):
        raise typer.Exit(1)


def _print(found: "JudgeAudit", repeats: int) -> None:
    from preceptor.analysis.pages.disputes import labels_page
    from preceptor.cli.pages import print_page

    if found.rows:
        _print_agreement(found, repeats)
    else:
        say("No judge was asked, since this run names none. Give one with --judge.")
    if page := list(labels_page(found.disputes)):
        say("")
        print_page(page)


def _print_agreement(found: "JudgeAudit", repeats: int) -> None:
    cost = "unknown" if found.cost is None else f"${found.cost:.2f}"
    say(f"Criteria: {found.criteria}. Each was put {repeats} times, and the majority counts. Cost: {cost}.\n")
    say(f"{'Between':<64}{'Usable':>12}{'Agree':>8}{'Kappa':>8}")
    for row in found.rows:
        first, second = row.between
        between = f"{first} and {'itself' if first == second else second}"
        figures = ("-" if value is None else f"{value:.2f}" for value in (row.agreement, row.kappa))
        say(f"{between:<64}{f'{row.items} of {row.asked}':>12}{''.join(f'{text:>8}' for text in figures)}")
    if found.disagreements:
        say("\nDisagreements with state checks, and the likelier fault:")
    for d in found.disagreements:
        say(f"  {d.episode}  {d.task}  {d.criterion}: {d.fault.replace('_', ' ')} ({d.judge}: {d.reason:.120})")
