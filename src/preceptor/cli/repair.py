"""`preceptor repair`: patch the harness of a run, and show that the patch helps."""

from pathlib import Path
from typing import Annotated

import typer
from typer import Option

from preceptor.cli.run import INTERRUPTED
from preceptor.cli.shared import (
    AsJson,
    Concurrency,
    Price,
    RunConfig,
    RunFolder,
    local_path,
    print_json,
    say,
    warn,
)


def command(
    run: RunFolder,
    out: Annotated[
        Path | None,
        Option(
            metavar="DIR", parser=local_path, help="For results and memory; RUN/repair by default. It resumes."
        ),
    ] = None,
    agent: Annotated[str | None, Option(metavar="A", help="Which of the run's agents.")] = None,
    harness: Annotated[
        str | None, Option(metavar="H", help="Which of the run's harnesses: its name, or its YAML file.")
    ] = None,
    apply: Annotated[bool, Option("--apply", help="Write the repair into the files of --harness.")] = False,
    rounds: Annotated[int, Option(metavar="N", help="The most candidates that reach the gate.")] = 3,
    candidates: Annotated[int, Option(metavar="N", help="The most patches that are tried.")] = 24,
    trials: Annotated[int, Option(metavar="N", help="The most trials of each task at the gate.")] = 10,
    max_episodes: Annotated[int | None, Option(metavar="N", min=1, help="Run no more than this.")] = None,
    max_cost: Annotated[
        float | None, Option(metavar="DOLLARS", help="Stop when the repair has cost this, all models included.")
    ] = None,
    estimate: Annotated[bool, Option("--estimate", help="Say what it would cost, and run nothing.")] = False,
    transfer: Annotated[
        list[str] | None, Option(metavar="A", help="Another agent to report on the test split.")
    ] = None,
    model: Annotated[str | None, Option(metavar="M", help="A model that also writes patches.")] = None,
    edit: Annotated[
        list[Path] | None,
        Option(metavar="FILE", help="A mechanism, prompt or tool file that --model may change."),
    ] = None,
    price: Price = None,
    concurrency: Concurrency = None,
    config: RunConfig = None,
    as_json: AsJson = False,
) -> None:
    """Diagnose a run's failures, patch its harness, and keep the patches that pass the gate."""
    import asyncio

    import msgspec

    from preceptor.repair.command import Request, forecast, repair
    from preceptor.repair.evidence import render
    from preceptor.repair.loop import Limits
    from preceptor.repair.proposing import CODE_WARNING
    from preceptor.runs.studies.study import parse_price, read_study

    options = {"prices": dict(map(parse_price, price or ())), "max_cost": max_cost, "concurrency": concurrency}
    study, folder = read_study(config, {name: value for name, value in options.items() if value is not None})
    request = Request(
        run=run,
        out=out,
        agent=agent,
        harness=harness,
        limits=Limits(rounds, candidates, trials),
        most_episodes=max_episodes,
        study=study,
        folder=folder,
        transfer=transfer or (),
        model=model,
        edit=edit or (),
        apply=apply,
    )
    if estimate:
        expected = forecast(request)
        print_json(msgspec.to_builtins(expected)) if as_json else say(str(expected))
        return
    if edit and model:
        warn(CODE_WARNING)
    try:
        evidence = asyncio.run(repair(request, warn))
    except KeyboardInterrupt:
        warn("Interrupted. Every finished episode and verdict is stored, and the same command resumes.")
        raise typer.Exit(INTERRUPTED) from None
    print_json(msgspec.to_builtins(evidence)) if as_json else say(render(evidence))
    vetoed = any(tested.vetoed for tested in evidence.test)
    if not (evidence.repaired and evidence.finished) or vetoed or evidence.not_applied:
        raise typer.Exit(1)
