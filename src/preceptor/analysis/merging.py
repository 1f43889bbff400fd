"""Several runs as one set of episodes, in which none is counted twice and none is lost."""

from collections import Counter
from collections.abc import Iterable, Sequence
from typing import NamedTuple

from msgspec import structs

from preceptor.analysis.circumstances import Circumstances, read_circumstances
from preceptor.analysis.comparisons import ArmName
from preceptor.analysis.confounds import differences, named
from preceptor.analysis.reliability.lengths import Lengths, task_lengths
from preceptor.runs.storage.records import Record, Slot
from preceptor.runs.storage.store import Run


class Source(NamedTuple):
    """What a report needs of one run, once it is closed."""

    name: str
    records: list[Record]
    lengths: Lengths
    circumstances: dict[ArmName, Circumstances]


class Merged(NamedTuple):
    records: list[Record]
    notes: list[str]
    lengths: Lengths
    circumstances: dict[ArmName, Circumstances]


def read_source(run: Run, records: list[Record]) -> Source:
    name = run.path.resolve().name
    return Source(name, records, task_lengths(run, records), read_circumstances(run, records))


def merge_sources(sources: Sequence[Source]) -> Merged:
    """As `merge`, with a note on each arm that is put together from runs that were not alike."""
    records, notes, names = _merge((source.name, source.records) for source in sources)
    arms: dict[ArmName, Circumstances] = {}
    for source, added in zip(sources, names, strict=True):
        for own, shown in added.items():
            new = source.circumstances[own]
            if old := arms.get(shown):
                if unlike := [found for found in differences(old, new) if found.aspect != "tasks"]:
                    notes.append(
                        f"{shown.agent} under {shown.harness} on {shown.suite} pools {source.name} with "
                        f"episodes that had {named(unlike)}."
                    )
                new = structs.replace(old, tasks=new.tasks | old.tasks)
            arms[shown] = new
    lengths = {task: length for source in sources for task, length in source.lengths.items()}
    return Merged(records, notes, lengths, arms)


def merge(runs: Iterable[tuple[str, list[Record]]]) -> tuple[list[Record], list[str]]:
    """The episodes of (name, records) runs, and a note on each thing done about their overlap.

    A copy of an episode counts once. An arm that holds other results for slots already filled may come
    from another seed or another version of the harness, so it is kept apart, as `HARNESS@RUN`."""
    return _merge(runs)[:2]


def _merge(
    runs: Iterable[tuple[str, list[Record]]],
) -> tuple[list[Record], list[str], list[dict[ArmName, ArmName]]]:
    """Also, for each run, the arms that it added episodes to: by their names in it, their names here."""
    merged: dict[Slot, Record] = {}
    notes = []
    names: list[dict[ArmName, ArmName]] = []
    for name, records in runs:
        clashes = Counter(
            _arm(record)
            for record in records
            if record.slot in merged and not _same(merged[record.slot], record)
        )
        label = _unused_label(name, {record.harness for record in merged.values()})
        for (suite, agent, harness), count in clashes.items():
            notes.append(
                f"{name} has other results for {count} of the episodes of {agent} under {harness} on {suite}, "
                f"so that arm of it is shown apart, as {harness}@{label}."
            )
        copies = 0
        names.append({})
        for record in records:
            if (own := _arm(record)) in clashes:
                record = structs.replace(record, harness=f"{record.harness}@{label}")
            if record.slot in merged:
                copies += 1
            else:
                merged[record.slot] = record
                names[-1][own] = _arm(record)
        if copies:
            notes.append(
                f"{name} repeats {copies} of the episodes already read, with equal results; they count once."
            )
    return list(merged.values()), notes, names


def _arm(record: Record) -> ArmName:
    return ArmName(record.suite, record.agent, record.harness)


def _same(one: Record, other: Record) -> bool:
    untimed = structs.replace(one.tally, wall_seconds=other.tally.wall_seconds)
    return (one.grade, one.ending, untimed) == (other.grade, other.ending, other.tally)


def _unused_label(name: str, harnesses: set[str]) -> str:
    label, number = name, 1
    while any(harness.endswith(f"@{label}") for harness in harnesses):
        number += 1
        label = f"{name}#{number}"
    return label
