"""The episodes that one is worth reading beside: its twin, its other trials and the other arms."""

from dataclasses import dataclass
from itertools import islice

from preceptor.runs.storage.records import Record
from preceptor.runs.storage.store import Run

_TWIN = {".a": ".b", ".b": ".a"}


@dataclass(frozen=True)
class Kin:
    twins: list[Record]
    trials: list[Record]
    """All that count, the episode itself among them."""
    arms: list[Record]
    """The same task and trial under another harness or agent; those of the same agent first."""
    attempts: list[Record]
    """The slot's other attempts and forks."""


def kin_of(run: Run, record: Record) -> Kin:
    """Each look-up is on the index of slots, and opens no trace."""

    def found(task: str, condition: str, *values: str | int) -> list[Record]:
        rows = run.database.rows(
            f"SELECT record FROM episodes WHERE suite = ? AND task = ? AND variant = ? AND {condition} "
            "ORDER BY agent, harness, trial, attempt",
            *(record.suite, task, record.variant, *values),
        )
        return [run.blobs.unpack(data, Record) for (data,) in rows]

    task, arm, same_arm = record.task, (record.agent, record.harness), "agent = ? AND harness = ?"
    twin = task[:-2] + _TWIN[task[-2:]] if task[-2:] in _TWIN else None
    twins = found(twin, f"counts = 1 AND {same_arm} AND trial = ?", *arm, record.trial) if twin else []
    arms = found(task, f"counts = 1 AND NOT ({same_arm}) AND trial = ?", *arm, record.trial)
    return Kin(
        [each for each in twins if each.scenario == record.scenario],
        found(task, f"counts = 1 AND {same_arm}", *arm),
        sorted(arms, key=lambda each: each.agent != record.agent),
        found(task, f"{same_arm} AND trial = ? AND id != ?", *arm, record.trial, record.id),
    )


def passes_of(run: Run, record: Record, most: int) -> list[Record]:
    """Episodes of the same task that passed, in any arm."""
    rows = run.database.rows(
        "SELECT record FROM episodes WHERE suite = ? AND task = ? AND counts = 1 "
        "ORDER BY variant, agent, harness, trial",
        record.suite,
        record.task,
    )
    records = (run.blobs.unpack(data, Record) for (data,) in list(rows))
    return list(islice((each for each in records if each.grade.system.passed), most))
