"""Broken harnesses, each with the study that shows its flaw and a healthy counterpart.

Nothing here says what the flaw is. That is in `truth`, which only a scorer may import.
"""

from collections.abc import Collection
from dataclasses import dataclass
from pathlib import Path
from typing import Any

import preceptor
from preceptor.core.errors import InputError, suggest
from preceptor.files.yaml import read_yaml
from preceptor.runs.storage.records import Record
from preceptor.runs.storage.store import Run

HERE = Path(__file__).parent


@dataclass(frozen=True)
class Planted:
    name: str
    study: dict[str, Any]
    """Settings for `preceptor.run`: the suite, tasks, simulated agent, faults and trials."""
    late: bool

    @property
    def harness(self) -> Path:
        """The broken profile. Its folder holds all of its files, and nothing else."""
        return HERE / "harnesses" / self.name / f"{self.name}.yaml"

    @property
    def healthy(self) -> Path:
        return HERE / "healthy" / f"{self.name}.yaml"

    @property
    def suite(self) -> str:
        return str(self.study["suites"])

    def run(self, harness: str | Path, out: Path, **settings: Any) -> Run:
        """Its study under any harness. `settings`, such as `split` or `trials`, replace its own."""
        return preceptor.run(**(self.study | {"harnesses": [harness], "out": out} | settings))


def load(names: Collection[str] = ()) -> list[Planted]:
    """The named ones, or all."""
    studies = read_yaml(HERE / "cases.yaml").data
    for name in names:
        if name not in studies:
            raise InputError(f"There is no planted harness named '{name}'.{suggest(name, studies)}")
    return [
        Planted(name, {key: value for key, value in study.items() if key != "late"}, study.get("late", False))
        for name, study in studies.items()
        if name in names or not names
    ]


def caused(broken: Run, healthy: Run) -> list[tuple[Record, Record]]:
    """The episodes that fail on the broken harness, each with the same episode passing on the healthy one."""
    passing = {(r.task, r.variant, r.trial): r for r in healthy.records() if r.grade.system.passed}
    failing = (r for r in broken.records() if r.grade.system.passed is False)
    return [(r, passing[key]) for r in failing if (key := (r.task, r.variant, r.trial)) in passing]
