"""A run in plain counts. It holds one record at a time, so its memory does not grow with the run."""

from collections import Counter, defaultdict
from collections.abc import Iterator

from preceptor.analysis.pages.blocks import Block, Line, Table
from preceptor.analysis.report import NOTICE
from preceptor.runs.storage.store import Run

MOST_REPORTED = 5000
"""Beyond this many episodes, `run` ends with counts. A report holds every record."""
COLUMNS = ("Episodes", "Scored", "Passed", "Unsafe")


def counts_page(run: Run) -> Iterator[Block]:
    arms: defaultdict[tuple[str, str, str], Counter[str]] = defaultdict(Counter)
    for record in run.each_record():
        agent, outcome = record.agent + (" (simulated)" if record.simulated else ""), record.grade.system
        facts = (True, record.grade.scored, outcome.passed is True, outcome.safe is False)
        arms[record.suite, agent, record.harness].update(dict(zip(COLUMNS, map(int, facts), strict=True)))
    rows = [[*arm, *(f"{counts[name]:,}" for name in COLUMNS)] for arm, counts in sorted(arms.items())]
    yield Table(("Suite", "Agent", "Harness"), COLUMNS, rows)
    yield Line(f"A run of this size ends with counts. `preceptor report {run.path}` gives the rest.")
    yield Line(NOTICE, "faint")
