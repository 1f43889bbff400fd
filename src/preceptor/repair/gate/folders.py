"""The gate on run folders: choosing one arm of each, and checking that they met the same conditions."""

from collections.abc import Iterator, Sequence
from typing import NamedTuple

from msgspec import structs

from preceptor.analysis.circumstances import Circumstances, read_circumstances
from preceptor.analysis.confounds import UNCHECKED, attribute, differences
from preceptor.core.errors import InputError, suggest
from preceptor.repair.gate.decision import gate
from preceptor.repair.gate.rules import Decision, Rules
from preceptor.runs.storage.locations import Location
from preceptor.runs.storage.records import Record
from preceptor.runs.storage.store import open_run


class _Arm(NamedTuple):
    records: list[Record]
    suites: dict[str, Circumstances]


def gate_runs(
    base: Location, candidate: Location, rules: Rules, base_names: Sequence[str] = (), names: Sequence[str] = ()
) -> Decision:
    """The names are of a harness, an agent or both, and pick one arm where a run holds several."""
    old, new = _read(base, base_names, "--base"), _read(candidate, names, "--candidate")
    sides = [(old.suites[suite], new.suites[suite]) for suite in old.suites if suite in new.suites]
    for before, after in sides:
        if unlike := [d.detail for d in differences(before, after) if d.aspect in ("faults", "noise")]:
            raise InputError(
                f"The runs met different faults or noise: {'; '.join(unlike)}. Run both under the same."
            )
    decision = gate(old.records, new.records, rules)
    warnings = [*decision.warnings, *dict.fromkeys(_warnings(sides))]
    if base.resolve() == candidate.resolve() and decision.base == decision.candidate:
        warnings.append("The base and the candidate are the same episodes.")
    return structs.replace(decision, warnings=warnings)


def _warnings(sides: Sequence[tuple[Circumstances, Circumstances]]) -> Iterator[str]:
    for before, after in sides:
        if before.imported or after.imported:
            yield UNCHECKED
        if sentence := attribute(differences(before, after)).sentence():
            yield f"The runs {sentence}"


def _read(path: Location, names: Sequence[str], flag: str) -> _Arm:
    with open_run(path) as run:
        records = _one_arm(run.records(), names, path, flag)
        arms = read_circumstances(run, [run.with_course(record) for record in records])
        return _Arm(records, {name.suite: found for name, found in arms.items()})


def _one_arm(records: list[Record], names: Sequence[str], path: Location, flag: str) -> list[Record]:
    if not records:
        raise InputError(f"{path} has no episodes.")
    known = {name for record in records for name in (record.agent, record.harness)}
    for name in names:
        if name not in known:
            raise InputError(f"{flag}: {path} has no harness or agent named '{name}'.{suggest(name, known)}")
    chosen = [record for record in records if set(names) <= {record.agent, record.harness}]
    if len({(record.agent, record.harness) for record in chosen}) != 1:
        arms = sorted({f"{record.agent} under {record.harness}" for record in chosen or records})
        raise InputError(
            f"{path} holds {', '.join(arms)}. Pick one with {flag} NAME, where NAME is its harness or its "
            "agent; give it twice for both."
        )
    return chosen
