"""`preceptor report`: what one or more runs found."""

from collections.abc import Sequence
from pathlib import Path
from typing import Annotated, Literal

import typer

from preceptor.cli.shared import AsJson, Baseline, RunFolders, Where, print_json, warn
from preceptor.core.errors import InputError

ViewOption = Annotated[
    Literal["system", "agent"],
    typer.Option(help="system: what happened to the patient. agent: without the harness's help."),
]


def command(
    runs: RunFolders,
    as_json: AsJson = False,
    html: Annotated[
        Path | None,
        typer.Option(metavar="FILE", help="Also write the overview and worst episodes as one page."),
    ] = None,
    worst: Annotated[
        int | None, typer.Option(metavar="N", min=0, help="How many episodes --html includes. By default 5.")
    ] = None,
    export: Annotated[
        Path | None, typer.Option(metavar="DIR", help="Also write the plots and tables, for a paper.")
    ] = None,
    csv: Annotated[Path | None, typer.Option(metavar="FILE", help="Also write every number as CSV.")] = None,
    view: ViewOption = "system",
    baseline: Baseline = None,
    full: Annotated[bool, typer.Option("--full", help="Show every table.")] = False,
) -> None:
    """Report pass rates, process scores and what each harness changed, with error bars."""
    if worst is not None and not html:
        raise InputError("--worst says how many episodes --html includes. Add --html FILE, or leave it out.")
    print_report(
        runs, as_json, html=html, worst=worst, export=export, csv=csv, view=view, baseline=baseline, full=full
    )


def print_closing(path: Where, as_json: bool) -> None:
    """What `run` ends with."""
    from preceptor.analysis.pages.counts import MOST_REPORTED, counts_page
    from preceptor.cli.pages import print_page
    from preceptor.runs.storage.store import open_run

    with open_run(path) as run:
        if run.size() > MOST_REPORTED and not as_json:
            print_page(counts_page(run))
            return
    print_report([path], as_json)


def print_report(
    paths: Sequence[Where],
    as_json: bool = False,
    *,
    html: Path | None = None,
    worst: int | None = None,
    export: Path | None = None,
    csv: Path | None = None,
    view: Literal["system", "agent"] = "system",
    baseline: str | None = None,
    full: bool = False,
) -> None:
    """Ends the command with exit 1 if no episode was scored."""
    import msgspec

    from preceptor.analysis.pages.report import report_page
    from preceptor.analysis.report import report_runs
    from preceptor.analysis.spreadsheet import write_csv
    from preceptor.cli.pages import print_page

    if html:
        from preceptor.apps.viewer.standalone import write_standalone

        report = write_standalone(paths, html, view, baseline, worst)
        warn(f"Wrote {html}")
    else:
        report = report_runs(paths, view, baseline)
    if export:
        from preceptor.analysis.exporting import export_report

        warn(f"Wrote {len(export_report(report, export))} files in {export}")
    if csv:
        write_csv(report, csv)
        warn(f"Wrote {csv}")
    if as_json:
        print_json(msgspec.to_builtins(report))
    else:
        print_page(report_page(report, full=full))
    if not report.scored:
        raise typer.Exit(1)
