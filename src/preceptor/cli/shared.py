"""Arguments and output that several commands share."""

import json
import sys
from pathlib import Path
from typing import TYPE_CHECKING, Annotated, Any

from typer import Argument, Option

from preceptor.core.errors import InputError
from preceptor.core.visible import printable as printable
from preceptor.runs.storage.locations import is_url
from preceptor.runs.storage.locations import locate as locate

if TYPE_CHECKING:
    from preceptor.runs.storage.locations import Location

    Where = Location
else:
    Where = object  # Typer takes no union. With `parser=locate` it gives a folder or an address.

RunFolder = Annotated[
    Where, Argument(metavar="RUN", parser=locate, help="A run's folder or URL.", show_default=False)
]
EpisodeId = Annotated[str, Argument(metavar="EPISODE", help="An episode's id.", show_default=False)]
AsJson = Annotated[bool, Option("--json", help="Print JSON.")]
Overlay = Annotated[str | None, Option(metavar="NAME", help="One of an imported benchmark's overlays.")]
StrictChecks = Annotated[
    bool, Option("--strict", help="Tie an imported benchmark's checks to the task's patient.")
]
Votes = Annotated[int | None, Option(metavar="N", help="Ask the judge N times; the majority decides.")]
Knowledge = Annotated[
    list[Path] | None, Option(metavar="DIR", help="Add an OpenEM checkout to the knowledge base.")
]
VisionModel = Annotated[
    str | None, Option(metavar="MODEL", help="The model behind the tools that describe an image.")
]
SearchUrl = Annotated[
    str | None, Option(metavar="URL", help="A SearXNG service for the imaging tools' search.")
]
Faults = Annotated[list[str] | None, Option("--fault", metavar="NAME=RATE", help="Inject a fault into calls.")]
Noise = Annotated[list[str] | None, Option(metavar="NAME=LEVEL", help="Turn up one kind of noise.")]
Out = Annotated[
    Where | None, Option(metavar="RUN", parser=locate, help="The run's folder or URL. An existing run resumes.")
]
Tasks = Annotated[list[str] | None, Option("--task", metavar="GLOB", help="Only matching ids.")]
Sample = Annotated[int | None, Option(metavar="N", help="Draw N tasks of each suite, by category.")]
Limit = Annotated[int | None, Option(metavar="N", help="Only the first N tasks of each suite.")]
Judge = Annotated[str | None, Option(metavar="MODEL", help="The model for judged criteria.")]
Seed = Annotated[int | None, Option(metavar="N", help="Fixes the world and all other chance.")]
Concurrency = Annotated[int | None, Option(metavar="N", help="Episodes at once; 8 by default.")]
Price = Annotated[list[str] | None, Option(metavar="MODEL=IN,OUT", help="Dollars for a million tokens.")]
Estimate = Annotated[bool, Option("--estimate", help="Run a small pilot, and project the cost.")]
Config = Annotated[Path | None, Option(metavar="FILE", help="A study in YAML. Options override it.")]
Split = Annotated[str | None, Option(metavar="NAME", help="Only the tasks of this split.")]
RunConfig = Annotated[
    Path | None, Option(metavar="FILE", help="The run's study, for its models' addresses and prices.")
]
RunFolders = Annotated[
    list[Where], Argument(metavar="RUN...", parser=locate, help="Folders or URLs.", show_default=False)
]
Baseline = Annotated[
    str | None, Option(metavar="NAME", help="The harness or agent to compare the others with.")
]

# For an agent that plays from outside.
OutsideRun = Annotated[
    Where, Option(metavar="RUN", parser=locate, help="The run's folder or URL, new or existing.")
]
OutsideName = Annotated[str, Option(metavar="AGENT", help="The agent's name in reports.")]
OutsideHarness = Annotated[str, Option(metavar="H", help="native, generic, medical, or a YAML file.")]
OutsideSeed = Annotated[int, Option(metavar="N", help="Fixes the world and all other chance.")]
Observe = Annotated[str, Option(metavar="HOW", help="Of a web page: tree, screenshot or both.")]


def local_path(text: str) -> Path:
    """For an `--out` that is not a run."""
    if is_url(text):
        raise InputError("This --out takes a path, and no URL.")
    return Path(text)


def say(text: str) -> None:
    """A result, on stdout."""
    print(printable(text))


def warn(text: str) -> None:
    """Progress, a warning or an error, on stderr."""
    print(printable(text), file=sys.stderr)


def print_json(value: Any) -> None:
    """One line of ASCII, which survives any terminal and any encoding."""
    print(json.dumps(value))
