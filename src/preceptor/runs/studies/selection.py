"""Choosing which of a suite's tasks to run. A task's variants are chosen with it."""

from collections import defaultdict
from collections.abc import Sequence

from preceptor.core.hashing import chance
from preceptor.core.task import Task


def first(tasks: Sequence[Task], count: int) -> list[Task]:
    chosen = set(list(dict.fromkeys(task.id for task in tasks))[:count])
    return [task for task in tasks if task.id in chosen]


def sample(tasks: Sequence[Task], count: int, seed: int) -> list[Task]:
    """One scenario from each category, then more in proportion to their sizes. Twins part only to fill up."""
    chosen: list[str] = []
    too_large: list[str] = []
    for twins in _stratified(tasks, seed):
        (chosen if len(chosen) + len(twins) <= count else too_large).extend(twins)
    ids = set((chosen + too_large)[:count])
    return [task for task in tasks if task.id in ids]


def _stratified(tasks: Sequence[Task], seed: int) -> list[list[str]]:
    categories: dict[str, dict[str, set[str]]] = defaultdict(lambda: defaultdict(set))
    for task in tasks:
        categories[task.category][task.scenario].add(task.id)

    def luck(name: str) -> float:
        return chance(seed, "sample", name)

    placed = [
        (place / len(scenarios), luck(category), sorted(scenarios[scenario], key=luck))
        for category, scenarios in categories.items()
        for place, scenario in enumerate(sorted(scenarios, key=luck))
    ]
    return [twins for *_, twins in sorted(placed)]
