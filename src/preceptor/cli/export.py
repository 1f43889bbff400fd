"""`preceptor export`: a run's episodes for other programs."""

from contextlib import closing
from pathlib import Path
from typing import Annotated, Literal

from typer import Option

from preceptor.cli.shared import RunFolder, local_path, print_json, say

_FORMATS = (
    "jsonl: grades and calls. atif: Harbor trajectories. otel: OpenTelemetry GenAI spans. "
    "chat: messages with rewards, for fine-tuning."
)


def command(
    folder: RunFolder,
    form: Annotated[Literal["jsonl", "atif", "otel", "chat"], Option("--format", help=_FORMATS)] = "jsonl",
    out: Annotated[
        Path | None,
        Option(
            metavar="PATH", parser=local_path, help="A .jsonl file, or a folder to get a file for each episode."
        ),
    ] = None,
    all_attempts: Annotated[
        bool, Option("--all-attempts", help="Also the attempts that were run again, and forks.")
    ] = False,
) -> None:
    """Write a run's episodes to stdout, one a line."""
    from preceptor.runs.exchange.writing import documents, save
    from preceptor.runs.storage.store import open_run

    with open_run(folder) as run, closing(documents(run, form, all_attempts=all_attempts)) as episodes:
        if out:
            say(f"Episodes written to {out}: {save(episodes, out)}.")
            return
        for _, document in episodes:
            print_json(document)
