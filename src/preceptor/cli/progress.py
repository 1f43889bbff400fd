"""A run's progress on stderr: a bar on a terminal, and otherwise a line now and then."""

import sys
import time
from collections.abc import Callable, Iterator
from contextlib import AbstractContextManager, contextmanager

from preceptor.cli.shared import warn
from preceptor.runs.batch import Progress
from preceptor.runs.studies.spending import Ledger

Watch = Callable[[Progress], None]
SECONDS_BETWEEN_LINES = 15


def dollars(cost: float | None) -> str:
    if cost is None:
        return "unknown"
    return f"${cost:.4f}" if 0 < cost < 1 else f"${cost:,.2f}"


def progress_display(ledger: Ledger) -> AbstractContextManager[Watch]:
    return _bar(ledger) if sys.stderr.isatty() else _lines(ledger)


def _summary(progress: Progress, ledger: Ledger) -> str:
    parts = [f"{progress.kept + progress.done}/{progress.total} episodes", f"{progress.scored} scored"]
    if progress.kept:
        parts.append(f"{progress.kept} from before")
    if ledger.cached:
        parts.append(f"{ledger.cached:,} replies from the cache")
    if ledger.spent:
        parts.append(f"{'over ' * ledger.unknown}{dollars(ledger.spent)}")
    elif ledger.unknown:
        parts.append("cost unknown")
    return ", ".join(parts)


@contextmanager
def _lines(ledger: Ledger) -> Iterator[Watch]:
    latest, shown_at = None, time.monotonic()

    def watch(progress: Progress) -> None:
        nonlocal latest, shown_at
        latest = progress
        if time.monotonic() - shown_at > SECONDS_BETWEEN_LINES:
            shown_at = time.monotonic()
            warn(_summary(progress, ledger))

    try:
        yield watch
    finally:
        if latest:
            warn(_summary(latest, ledger))


@contextmanager
def _bar(ledger: Ledger) -> Iterator[Watch]:
    from rich import progress as rich
    from rich.console import Console

    columns = rich.BarColumn(), rich.TextColumn("{task.description}"), rich.TimeRemainingColumn()
    display = rich.Progress(*columns, console=Console(stderr=True), refresh_per_second=4)
    bar = display.add_task("")

    def watch(progress: Progress) -> None:
        text = _summary(progress, ledger)
        display.update(bar, description=text, total=progress.total - progress.kept, completed=progress.done)
        # Not sooner: it draws from a thread, and workers are forked only while there is no other.
        display.start()

    try:
        yield watch
    finally:
        if display.live.is_started:
            display.stop()
