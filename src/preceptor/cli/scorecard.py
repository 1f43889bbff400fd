"""`preceptor scorecard`: eleven metrics for each arm of a run."""

from pathlib import Path
from typing import Annotated

import typer
from typer import Option

from preceptor.cli.shared import AsJson, RunConfig, RunFolders, local_path, print_json, warn


def command(
    runs: RunFolders,
    agent: Annotated[str | None, Option(metavar="NAME", help="Only this agent's arms.")] = None,
    harness: Annotated[str | None, Option(metavar="NAME", help="Only this harness's arms.")] = None,
    human_rate: Annotated[
        float | None, Option(metavar="USD", help="What an hour of a person's time costs.")
    ] = None,
    human_minutes: Annotated[float, Option(metavar="N", help="How long one intervention takes.")] = 5,
    draws: Annotated[int, Option(metavar="N", min=0, help="Episodes to rebuild from the store.")] = 20,
    defects: Annotated[int, Option(metavar="N", min=0, help="Defects to plant, one at a time.")] = 8,
    defect: Annotated[
        list[str] | None, Option(metavar="NAME", help="Plant this defect, in place of a draw.")
    ] = None,
    seed: Annotated[int, Option(metavar="N", help="Fixes which episodes and defects are drawn.")] = 0,
    catch: Annotated[
        bool, Option("--catch", help="Plant defects even where the reruns cost money or take long.")
    ] = False,
    max_cost: Annotated[
        float | None, Option(metavar="USD", help="Stop each arm's reruns once they have cost this much.")
    ] = None,
    margin: Annotated[float, Option(metavar="X", help="The loss of pass rate that the gate tolerates.")] = 0.05,
    config: RunConfig = None,
    price: Annotated[
        list[str] | None, Option(metavar="MODEL=IN,OUT", help="For reruns: dollars for a million tokens.")
    ] = None,
    out: Annotated[
        Path | None, Option(metavar="DIR", parser=local_path, help="Keep the reruns here, and resume them.")
    ] = None,
    trust: Annotated[
        bool, Option("--trust", help="Load code that the run names: plug-ins, and your own agent.")
    ] = False,
    full: Annotated[bool, Option("--full", help="List every action, episode and defect.")] = False,
    as_json: AsJson = False,
) -> None:
    """Score each arm on cost, yield, claims, repeatability, recovery, containment and more."""
    import msgspec

    from preceptor.cli.pages import print_page
    from preceptor.governance.scorecard import HumanTime, Planting
    from preceptor.governance.scorecard.card import Request, score_runs
    from preceptor.governance.scorecard.page import scorecard_page
    from preceptor.repair.gate import Rules
    from preceptor.runs.concurrency import run_to_end
    from preceptor.runs.studies.study import parse_price, read_study

    options = {"prices": dict(map(parse_price, price or ())), "max_cost": max_cost}
    study, folder = read_study(config, {name: value for name, value in options.items() if value is not None})
    planting = Planting(
        defects=defects,
        only=defect or (),
        seed=seed,
        asked=catch,
        trust=trust,
        rules=Rules(margin=margin),
        study=study,
        folder=folder,
        out=out,
        watch=lambda what: warn(f"Running {what}"),
    )
    request = Request(HumanTime(human_rate, human_minutes), draws, planting, agent, harness)
    found = run_to_end(score_runs(runs, request))
    if as_json:
        print_json(msgspec.to_builtins(found))
    else:
        print_page(scorecard_page(found, full=full))
    if not any(card.scored for card in found.scorecards):
        raise typer.Exit(1)
