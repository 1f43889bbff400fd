"""The command line. Each command is one module here, which imports what it needs only when it runs."""

import atexit
import gc
import io
import os
import sys
from importlib import import_module
from keyword import iskeyword

import typer

from preceptor.cli.diagnostics import DiscreetGroup, inert_diagnostics
from preceptor.cli.shared import warn
from preceptor.core.errors import InputError, PreceptorError
from preceptor.core.version import __version__
from preceptor.runs.storage.locations import without_passwords

# Each names a module whose `command` is a function, or a `typer.Typer` if it has subcommands.
COMMANDS: tuple[str, ...] = (
    "run",
    "play",
    "serve",
    "guard",
    "export",
    "copy",
    "regrade",
    "replay",
    "report",
    "plan",
    "show",
    "view",
    "perturb",
    "diagnose",
    "tasks",
    "import",
    "judge",
    "repair",
    "fhir",
    "gate",
    "tools",
    "experiment",
    "maturity",
    "scorecard",
)
CLOSED_PIPE = 141


@inert_diagnostics()
def main() -> None:
    # The hospital is many small objects that live until exit; collecting them costs a quarter of a command.
    gc.set_threshold(50_000)
    atexit.register(gc.freeze)
    if isinstance(sys.stdout, io.TextIOWrapper):
        # A terminal or pipe may have an encoding that lacks a µ or a dash.
        sys.stdout.reconfigure(errors="backslashreplace")
    try:
        try:
            _application()(prog_name="preceptor")
        finally:
            sys.stdout.flush()
    except PreceptorError as error:
        warn(f"Error: {without_passwords(str(error))}")
        sys.exit(2 if isinstance(error, InputError) else 1)
    except (BrokenPipeError, SystemExit) as stop:
        # Typer turns a closed pipe into exit 1, which here means that a check said no.
        if not isinstance(stop, BrokenPipeError) and not isinstance(stop.__context__, BrokenPipeError):
            raise
        # Python flushes stdout once more as it exits.
        os.dup2(os.open(os.devnull, os.O_WRONLY), sys.stdout.fileno())
        sys.exit(CLOSED_PIPE)


def _application() -> typer.Typer:
    application = typer.Typer(
        cls=DiscreetGroup, no_args_is_help=True, add_completion=False, pretty_exceptions_enable=False
    )
    application.callback()(_root)
    for name in [name for name in COMMANDS if sys.argv[1:2] == [name]] or COMMANDS:
        command = import_module(f"preceptor.cli.{name}{'_' if iskeyword(name) else ''}").command
        if isinstance(command, typer.Typer):
            application.add_typer(command, name=name, no_args_is_help=True)
        else:
            application.command(name)(command)
    return application


def _print_version(asked: bool) -> None:
    if asked:
        print(f"preceptor {__version__}")
        raise typer.Exit


def _root(
    version: bool = typer.Option(
        False, "--version", callback=_print_version, is_eager=True, help="Print the version."
    ),
) -> None:
    """Test and harden healthcare AI agents in a simulated hospital. Not for patient care."""
