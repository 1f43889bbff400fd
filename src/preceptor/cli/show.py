"""`preceptor show`: a run's episodes, or one of them with its grade explained."""

from itertools import chain
from typing import Annotated

import typer

from preceptor.cli.report import ViewOption
from preceptor.cli.shared import AsJson, RunFolder, Where, print_json
from preceptor.core.grade import View


def command(
    run: RunFolder,
    episode: Annotated[
        str | None,
        typer.Argument(metavar="[EPISODE]", help="An episode's id, the start of one, or a task's id."),
    ] = None,
    as_json: AsJson = False,
    full: Annotated[bool, typer.Option("--full", help="Show prompts, reasoning and results whole.")] = False,
    view: ViewOption = "system",
) -> None:
    """List a run's episodes, or show one step by step with the reasons for its grade."""
    if episode is None:
        _list(run, as_json, view)
    else:
        _show(run, episode, as_json, full, view)


def _list(path: Where, as_json: bool, view: View) -> None:
    from preceptor.analysis.listing import listing
    from preceptor.analysis.pages.episode import list_page
    from preceptor.cli.pages import print_page
    from preceptor.runs.storage.store import open_run

    with open_run(path) as run:
        records = run.records()
    if as_json:
        print_json([listing(record, view) for record in records])
    else:
        print_page(list_page(records, view))


def _show(path: Where, episode: str, as_json: bool, full: bool, view: View) -> None:
    from msgspec import to_builtins

    from preceptor.analysis.listing import account, seen_so_far
    from preceptor.analysis.pages.disputes import disputes_page
    from preceptor.analysis.pages.episode import episode_page, unfinished_page
    from preceptor.cli.pages import print_page
    from preceptor.runs.storage.disputes import disputes_as_json, disputes_of
    from preceptor.runs.storage.store import open_run

    with open_run(path) as run:
        if seen := seen_so_far(run, episode):
            data = to_builtins({"id": episode, "status": "unfinished", "brief": seen[0], "events": seen[1]})
            page = unfinished_page(episode, *seen, full=full)
        else:
            record = run.find(episode)
            trace, disputes = run.trace(record.id), disputes_of(run, record.id)
            data = account(record, trace, view) | {"disputes": disputes_as_json(disputes, record.grade)}
            page = chain(episode_page(record, trace, view, full=full), disputes_page(disputes, record.grade))
    if as_json:
        print_json(data)
    else:
        print_page(page)
