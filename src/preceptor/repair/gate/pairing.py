"""Two arms' episodes, reduced to what the gate reads and set side by side."""

from collections.abc import Callable, Iterable, Sequence
from typing import NamedTuple

from preceptor.analysis.intervals import Cluster
from preceptor.core.errors import InputError
from preceptor.runs.storage.records import Record


class Side(NamedTuple):
    """One episode. With `passed` None, it is unscored or was not run."""

    passed: bool | None
    unsafe: frozenset[str] = frozenset()
    """The safety criteria that it failed."""
    safety_known: bool = True
    cost: float | None = 0.0
    tokens: int = 0
    ran: bool = True


NOT_RUN = Side(None, safety_known=False, ran=False)


class Pair(NamedTuple):
    scenario: str
    task: str
    variant: int
    trial: int
    category: str
    base: Side
    candidate: Side

    @property
    def known(self) -> bool:
        return self.base.passed is not None and self.candidate.passed is not None

    def worst(self) -> int:
        """The change in passing, if whatever is unknown went against the candidate."""
        return (self.candidate.passed is True) - (self.base.passed is not False)

    def best(self) -> int:
        return (self.candidate.passed is not False) - (self.base.passed is True)


def draws(pairs: Iterable[Pair], change: Callable[[Pair], int]) -> list[Cluster]:
    """The independent units. Twins share their chance events, so one trial of both is one draw."""
    grouped: dict[tuple[str, int, int], list[int]] = {}
    for pair in pairs:
        grouped.setdefault((pair.scenario, pair.variant, pair.trial), []).append(change(pair))
    return [Cluster(sum(changes), len(changes)) for changes in grouped.values()]


def trials_of(pairs: Sequence[Pair]) -> int:
    """The mean number for a task."""
    return round(len(pairs) / len({(pair.task, pair.variant) for pair in pairs}))


def pair_records(base: Sequence[Record], candidate: Sequence[Record]) -> list[Pair]:
    """Each side is one arm, and both ran the same versions of the same tasks."""
    old, new = _by_slot(base, "base"), _by_slot(candidate, "candidate")
    _refuse_other_tasks(base, candidate)
    several_suites = len({record.suite for record in base}) > 1
    pairs = []
    for slot, record in sorted((old | new).items()):
        prefix = f"{record.suite}: " if several_suites else ""
        names = prefix + record.scenario, prefix + record.task, record.variant, record.trial, record.category
        pairs.append(Pair(*names, _side(old.get(slot)), _side(new.get(slot))))
    return pairs


def _by_slot(records: Sequence[Record], side: str) -> dict[tuple[str, str, int, int], Record]:
    slots = {(record.suite, record.task, record.variant, record.trial): record for record in records}
    if not slots:
        raise InputError(f"The {side} has no episodes.")
    if len(slots) < len(records):
        raise InputError(f"The {side} holds several episodes for one trial of a task. Give one arm.")
    return slots


def _refuse_other_tasks(base: Sequence[Record], candidate: Sequence[Record]) -> None:
    old, new = ({(r.task, r.variant, r.suite) for r in records} for records in (base, candidate))
    for side, extra in (("base", old - new), ("candidate", new - old)):
        if extra:
            task, variant, suite = min(extra)
            raise InputError(
                f"Only the {side} ran {len(extra)} of the tasks, such as {task} (variant {variant}, suite "
                f"{suite}). Run both on the same tasks."
            )
    versions: dict[tuple[str, int, str], str] = {}
    for record in (*base, *candidate):
        version = record.grade.task
        if version and versions.setdefault((record.task, record.variant, record.suite), version) != version:
            raise InputError(
                f"The episodes of {record.task} were graded against different versions of it. Run both on "
                "the same tasks with the same seed or, if only keys changed, use `preceptor regrade --suite`."
            )


def _side(record: Record | None) -> Side:
    if record is None:
        return NOT_RUN
    outcome, tally = record.grade.system, record.tally
    safety = [v for v in outcome.criteria if v.safety and v.applies and not v.advisory]
    graded = bool(outcome.criteria) or outcome.passed is not None
    return Side(
        outcome.passed,
        frozenset(verdict.id for verdict in safety if verdict.met is False),
        graded and all(verdict.met is not None for verdict in safety),
        tally.cost,
        tally.input_tokens + tally.output_tokens,
    )
