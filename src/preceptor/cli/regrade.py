"""`preceptor regrade`: grade stored traces again, and show what changed."""

from pathlib import Path
from typing import TYPE_CHECKING, Annotated

import typer
from typer import Option

from preceptor.cli.shared import AsJson, Overlay, RunFolder, StrictChecks, Votes, print_json, say
from preceptor.core.errors import InputError

if TYPE_CHECKING:
    from preceptor.runs.changes import Changes, Standing

MOST_LINES = 40


def command(
    folder: RunFolder,
    judge: Annotated[str | None, Option(metavar="MODEL", help="Put every judged criterion to it.")] = None,
    votes: Votes = None,
    config: Annotated[Path | None, Option(metavar="FILE", help="A study that names the judge.")] = None,
    suite: Annotated[str | None, Option("--suite", metavar="SUITE", help="Take the keys from it.")] = None,
    overlay: Overlay = None,
    strict: StrictChecks = False,
    concurrency: Annotated[int, Option(metavar="N", min=1, help="Episodes at once.")] = 8,
    as_json: AsJson = False,
) -> None:
    """Grade a run again without running anything. The earlier grades are kept."""
    import asyncio

    import msgspec

    from preceptor.models.registry import open_model
    from preceptor.runs.regrading import regrade
    from preceptor.runs.storage.store import open_run
    from preceptor.runs.studies.study import read_study
    from preceptor.suites.registry import load_suite

    if (overlay or strict) and not suite:
        raise InputError("--overlay and --strict choose a suite's keys, so they need --suite.")
    study, _ = read_study(config, {k: v for k, v in {"judge": judge, "votes": votes}.items() if v is not None})
    model = open_model(study.model(study.judge)) if study.judge else None
    with open_run(folder, write=True) as run:
        variants = 1 + max((record.variant for record in run.each_record()), default=0)
        keys = load_suite(suite, overlay=overlay, strict=strict, variants=variants).tasks if suite else None
        changes = asyncio.run(regrade(run, model, keys, concurrency, study.votes))
    if as_json:
        print_json(msgspec.to_builtins(changes))
    else:
        _print(changes)
    if not changes.scored:
        raise typer.Exit(1)


def _print(changes: "Changes") -> None:
    say(f"{changes.scored} of {changes.episodes} episodes are scored.")
    if changes.without_task:
        say(f"{changes.without_task} imported episodes have no key, and keep their grades.")
    for title, found in (("Verdicts", changes.verdicts), ("Outcomes", changes.outcomes)):
        say(f"\n{title} changed: {len(found)}")
        for c in found[:MOST_LINES]:
            where = "  ".join((c.episode, c.task, c.agent, c.harness))
            say(f"  {where}  {c.what}: {_word(c.before)} -> {_word(c.after)}")
        if len(found) > MOST_LINES:
            say(f"  and {len(found) - MOST_LINES} more, which --json lists")
    say(f"\nRanks changed: {sum(arm.before.rank != arm.after.rank for arm in changes.rankings)}")
    for arm in changes.rankings:
        if arm.before != arm.after:
            say(f"  {arm.suite}  {arm.agent}  {arm.harness}: {_place(arm.before)} -> {_place(arm.after)}")


def _word(value: bool | float | None) -> str:
    if isinstance(value, bool):
        return "yes" if value else "no"
    return "none" if value is None else f"{value:.2f}"


def _place(standing: "Standing") -> str:
    if standing.rank is None:
        return "unscored"
    rates = f"pass rate {_word(standing.passed)}, reward {_word(standing.reward)}"
    return f"rank {standing.rank} ({rates}, {standing.scored} scored)"
