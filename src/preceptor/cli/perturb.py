"""`preceptor perturb`: test the process scores themselves."""

from typing import Annotated

import typer

from preceptor.cli.shared import AsJson, RunFolder, print_json, warn


def command(
    run: RunFolder,
    as_json: AsJson = False,
    seed: Annotated[int, typer.Option(metavar="N", help="Decides where each fault goes.")] = 0,
) -> None:
    """Inject known faults into a run's passing episodes, and see whether the process scores locate them."""
    import asyncio

    import msgspec

    from preceptor.analysis.perturb.page import findings_page
    from preceptor.analysis.perturb.study import perturb_run
    from preceptor.cli.pages import print_page
    from preceptor.runs.storage.store import open_run

    with open_run(run) as opened:
        findings = asyncio.run(perturb_run(opened, seed))
    if as_json:
        print_json(msgspec.to_builtins(findings))
    elif findings.cases:
        print_page(findings_page(findings))
    if not findings.cases:
        warn(f"{run} has no passing episode that can be replayed. Make some with: run ed --agent reference")
        raise typer.Exit(1)
