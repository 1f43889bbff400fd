"""`preceptor replay`: check that stored episodes still give the same events."""

from typing import Annotated

import typer

from preceptor.cli.shared import AsJson, Knowledge, RunFolder, print_json, say
from preceptor.core.errors import InputError


def command(
    folder: RunFolder,
    episode: Annotated[str | None, typer.Argument(metavar="[EPISODE]", help="By default, all.")] = None,
    knowledge: Knowledge = None,
    as_json: AsJson = False,
) -> None:
    """Send recorded actions through the simulator again, and exit with 1 if any result differs."""
    import asyncio

    import msgspec

    from preceptor.runs.replay import replay_run
    from preceptor.runs.storage.store import open_run

    with open_run(folder) as run:
        found = asyncio.run(replay_run(run, episode, knowledge or ()))
    if not found.episodes:
        which = "Those that ran on an outside server" if found.outside else "Imported ones"
        raise InputError(f"{folder} has no episode that can be replayed. {which} cannot be.")
    if as_json:
        print_json(msgspec.to_builtins(found))
    else:
        for one in found.different:
            say(f"{one.episode} differs{'' if one.step is None else f' at step {one.step}'}: {one.difference}")
        skipped = f" {found.imported} imported episodes were left out." if found.imported else ""
        skipped += f" {found.outside} that ran on an outside server were left out." if found.outside else ""
        say(f"{found.identical} of {found.episodes} episodes replayed exactly.{skipped}")
    if found.different:
        raise typer.Exit(1)
