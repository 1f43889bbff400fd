"""Keeps logs, warnings and tracebacks as inert as the rest of our output: they too quote models and tools."""

import logging
import sys
import traceback
import warnings
from collections.abc import Iterator
from contextlib import contextmanager
from typing import Any

from typer.core import TyperGroup

from preceptor.cli.shared import warn
from preceptor.core.visible import printable
from preceptor.runs.storage.locations import without_passwords


class DiscreetGroup(TyperGroup):
    """A usage error quotes what was typed, which may be a database's URL or hold marks that reorder text."""

    def parse_args(self, ctx: Any, args: list[str]) -> list[str]:
        with _discreet():
            return super().parse_args(ctx, args)

    def invoke(self, ctx: Any) -> Any:
        with _discreet():
            return super().invoke(ctx)


@contextmanager
def _discreet() -> Iterator[None]:
    try:
        yield
    except Exception as error:
        if isinstance(message := vars(error).get("message"), str):
            vars(error)["message"] = printable(without_passwords(message))
        raise


class InertHandler(logging.Handler):
    def emit(self, record: logging.LogRecord) -> None:
        try:
            warn(self.format(record))
        except Exception:  # As in any handler, a log that cannot be written stops nothing.
            self.handleError(record)


@contextmanager
def inert_diagnostics() -> Iterator[None]:
    last_resort, plain = logging.lastResort, warnings.formatwarning
    logging.lastResort = InertHandler(logging.WARNING)
    warnings.formatwarning = lambda *parts, **named: printable(plain(*parts, **named))
    try:
        yield
    except Exception:
        # Set only now, since Typer puts in a hook of its own as it starts.
        sys.excepthook = lambda _, error, __: warn("".join(traceback.format_exception(error)).rstrip())
        raise
    finally:
        logging.lastResort, warnings.formatwarning = last_resort, plain
