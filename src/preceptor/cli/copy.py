"""`preceptor copy`: a run from a folder into PostgreSQL, or back."""

from typing import Annotated

from typer import Argument

from preceptor.cli.shared import AsJson, RunFolder, Where, locate, print_json, say


def command(
    source: RunFolder,
    target: Annotated[
        Where, Argument(metavar="NEW", parser=locate, help="A new folder, or a URL with a new run's name.")
    ],
    as_json: AsJson = False,
) -> None:
    """Copy a run to a folder or into PostgreSQL, even while it is being written."""
    from preceptor.runs.storage.copying import copy_run

    episodes = copy_run(source, target)
    if as_json:
        print_json({"source": str(source), "target": str(target), "episodes": episodes})
    else:
        say(f"Copied {episodes:,} episode{'s' * (episodes != 1)} to {target}.")
