"""`preceptor diagnose`: why each failed episode failed."""

from pathlib import Path
from typing import Annotated

import typer

from preceptor.cli.shared import AsJson, RunFolder, print_json, say, warn
from preceptor.core.errors import InputError

EPISODES_BETWEEN_LINES = 100


def command(
    folder: RunFolder,
    episodes: Annotated[
        list[str] | None, typer.Argument(metavar="[EPISODE]...", help="By default, all that failed.")
    ] = None,
    model: Annotated[
        str | None, typer.Option(metavar="MODEL", help="Also ask a model about what no rerun confirmed.")
    ] = None,
    config: Annotated[Path | None, typer.Option(metavar="FILE", help="A study that names the models.")] = None,
    harness: Annotated[
        list[Path] | None, typer.Option(metavar="FILE", help="A profile that ran, to give anchors their lines.")
    ] = None,
    live: Annotated[
        bool, typer.Option("--live", help="Let reruns ask the agent's model. It costs money.")
    ] = False,
    max_reruns: Annotated[
        int | None, typer.Option(metavar="N", help="With --live, the most reruns that ask it. By default 40.")
    ] = None,
    max_cost: Annotated[
        float | None, typer.Option(metavar="USD", help="With --live, stop asking it at this cost.")
    ] = None,
    confirm: Annotated[bool, typer.Option(help="Rerun each episode with one change, beside a control.")] = True,
    links: Annotated[bool, typer.Option(help="Follow the trace's links. Turn it off to measure them.")] = True,
    every: Annotated[bool, typer.Option("--all", help="Print every diagnosis, not one of each kind.")] = False,
    keep: Annotated[bool, typer.Option("--keep", help="Store the diagnoses in the run, to view.")] = False,
    as_json: AsJson = False,
) -> None:
    """Find the step, cause and part of the harness behind each failed episode."""
    from preceptor.models.registry import open_model
    from preceptor.repair.diagnosis.live import MOST_RERUNS, Live
    from preceptor.repair.diagnosis.run import diagnose
    from preceptor.runs.studies.study import read_study

    if not live and (max_reruns, max_cost) != (None, None):
        raise InputError("--max-reruns and --max-cost are limits on --live. Add it, or leave them out.")
    study, _ = read_study(config, {})
    reader = open_model(study.model(model)) if model else None
    most = MOST_RERUNS if max_reruns is None else max_reruns
    leave = Live(lambda agent: open_model(study.model(agent)), most, max_cost) if live else None
    options = {"episodes": episodes or None, "links": links, "confirm": confirm, "progress": _progress}
    found = diagnose(folder, model=reader, live=leave, harnesses=harness or (), keep=keep, **options)
    for line in found.warning_lines():
        warn(line)
    if as_json:
        print_json(found.json())
    else:
        say("\n".join(found.lines(every=every or bool(episodes))))
    if keep:
        warn(f"Kept the diagnoses in {folder}")


def _progress(done: int, total: int) -> None:
    if done % EPISODES_BETWEEN_LINES == 0:
        warn(f"{done}/{total} failed episodes diagnosed")
