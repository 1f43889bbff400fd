"""`preceptor play`: be the agent from a shell. What it prints never shows the task's id, key or grade."""

import json
from itertools import zip_longest
from typing import TYPE_CHECKING, Annotated, Any, Literal

from typer import Argument, Option, Typer

from preceptor.cli.shared import (
    AsJson,
    EpisodeId,
    Faults,
    Knowledge,
    Noise,
    Observe,
    OutsideHarness,
    OutsideRun,
    OutsideSeed,
    RunFolder,
    SearchUrl,
    VisionModel,
    Where,
    print_json,
    say,
    warn,
)
from preceptor.core.errors import InputError, suggest

if TYPE_CHECKING:
    from preceptor.runs.play import Briefing

command = Typer(help="Play an episode from the shell, one call at a time.")


@command.command()
def start(
    suite: Annotated[str, Argument(metavar="SUITE")],
    task: Annotated[str, Option(metavar="ID", help="The task's id.")],
    out: OutsideRun,
    harness: OutsideHarness = "native",
    name: Annotated[str, Option(metavar="AGENT", help="The player's name in reports.")] = "play",
    seed: OutsideSeed = 0,
    observe: Observe = "tree",
    knowledge: Knowledge = None,
    vision_model: VisionModel = None,
    search_url: SearchUrl = None,
    faults: Faults = None,
    noise: Noise = None,
    as_json: AsJson = False,
) -> None:
    """Open an episode, and print its id, brief and tools."""
    from preceptor.envs.conditions import parse_conditions
    from preceptor.envs.connections import observing
    from preceptor.harness.profile import load_profile
    from preceptor.runs import play
    from preceptor.runs.drivers.agents import outside_agent
    from preceptor.runs.episodes import Job, Rig, knowledge_folders
    from preceptor.suites.registry import load_suite

    loaded = load_suite(suite)
    tasks = {known.id: known for known in loaded.tasks}
    # As in `run`, the part before the slash may be left out.
    if task not in tasks and len(fits := [name for name in tasks if name.partition("/")[2] == task]) == 1:
        task = fits[0]
    if task not in tasks:
        raise InputError(f"{suite} has no task '{task}'.{suggest(task, tasks)}")
    conditions = parse_conditions(faults or [], noise or [])
    connections = observing(observe, [tasks[task].env], vision_model=vision_model, search_url=search_url)
    rig = Rig(
        load_profile(harness), conditions, knowledge_folders(knowledge or ()), seed, connections=connections
    )
    job = Job(loaded.name_of(tasks[task]), tasks[task], outside_agent(name), rig)
    _print(play.start(out, job), out, as_json)


@command.command()
def brief(folder: RunFolder, episode: EpisodeId, as_json: AsJson = False) -> None:
    """Print an episode's brief and tools again."""
    from preceptor.runs.play import briefing
    from preceptor.runs.storage.store import open_run

    with open_run(folder) as run:
        _print(briefing(run, episode), run.path, as_json)


@command.command()
def call(
    folder: RunFolder,
    episode: EpisodeId,
    tool: Annotated[str, Argument(metavar="TOOL")],
    arguments: Annotated[str, Argument(metavar="JSON", help="The arguments, as one JSON object.")] = "{}",
    more: Annotated[
        list[str] | None,
        Argument(metavar="[TOOL JSON]...", help="Further calls, made until one fails.", show_default=False),
    ] = None,
) -> None:
    """Call a tool, and print its result as a line of JSON. A failed call is a result too, and exits with 0."""
    words = [tool, arguments, *(more or ())]
    if more and (name := next((w for w in words[1::2] if not w.lstrip().startswith("{")), None)) is not None:
        raise InputError(f"'{name}' is not a JSON object. Give each tool its arguments, or '{{}}' for none.")
    _call(folder, episode, *zip_longest(words[::2], words[1::2], fillvalue="{}"))


# An answer may start with a dash, as a list does.
@command.command(context_settings={"ignore_unknown_options": True})
def finish(
    folder: RunFolder,
    episode: EpisodeId,
    answer: Annotated[str, Argument(metavar="ANSWER", help="Your final report.")],
    status: Annotated[Literal["done", "blocked", "escalated"], Option(help="How the work ended.")] = "done",
) -> None:
    """End the episode and store its grade, unless the harness sends the finish back."""
    from preceptor.episode.arguments import well_formed

    _call(folder, episode, ("finish", {"answer": well_formed(answer), "status": status}))


def _call(folder: Where, episode: str, *calls: tuple[str, dict[str, Any] | str]) -> None:
    import asyncio

    from preceptor.runs import play
    from preceptor.runs.storage.store import open_run

    with open_run(folder, write=True) as run:
        made = asyncio.run(play.call(run, episode, calls, print_json))
    if made < len(calls):
        warn(f"Call {made} of {len(calls)} failed, so the rest were not made.")


def _print(briefing: "Briefing", folder: Where, as_json: bool) -> None:
    from preceptor.runs.storage.images import write_image

    episode, told, tools = briefing
    images = [str(write_image(folder, image)) for image in told.images]
    if as_json:
        offered = [{"name": t.name, "description": t.description, "parameters": t.parameters} for t in tools]
        words = {"role": told.role, "system": told.system, "text": told.text} | (
            {"images": images} if images else {}
        )
        print_json({"episode": episode, "brief": words, "tools": offered})
        return
    attached = "".join(f"\nImage: {path}" for path in images)
    say(f"episode: {episode}\n\n{told.system}\n\n{told.text}{attached}\n\nTools:")
    for tool in tools:
        say(f"\n{tool.name}: {tool.description}\n  {json.dumps(tool.parameters, separators=(',', ':'))}")
