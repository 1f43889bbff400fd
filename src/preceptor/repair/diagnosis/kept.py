"""Diagnoses that are kept with their run, so that a page can show them and rerun nothing."""

from collections.abc import Iterable
from dataclasses import replace
from typing import TYPE_CHECKING

import msgspec
from msgspec import Struct

from preceptor.core.hashing import digest
from preceptor.repair.vocabulary import Diagnosis, Flaw
from preceptor.runs.storage.records import Record
from preceptor.runs.storage.store import Run

if TYPE_CHECKING:
    from preceptor.repair.diagnosis.findings import Findings

_KIND = "diagnosis"
_TOOLS = "broken tools"


class _Kept(Struct, frozen=True):
    outcome: str
    """The hash of the verdicts that it explains. A regrade that changes them leaves it out of date."""
    diagnosis: Diagnosis


def keep_findings(run: Run, findings: "Findings", *, whole: bool = True) -> None:
    """In place of those episodes' earlier diagnoses. `whole` says that every episode was looked at."""
    from preceptor.runs.storage.definitions import Definition, pin

    found = [replace(flaw, diagnoses=()) for flaw in findings.flaws if flaw.cause == "broken tool"]
    tools = {flaw.anchor.key: flaw for flaw in [*([] if whole else _broken_tools(run)), *found]}
    kept = [_Kept(_outcome(run.find(each.episode)), each) for each in findings.diagnoses]
    definitions = [Definition(_KIND, each.diagnosis.episode, msgspec.to_builtins(each)) for each in kept]
    pin(run, [*definitions, Definition(_TOOLS, "", msgspec.to_builtins([*tools.values()]))], replace=True)


def kept_diagnosis(run: Run, record: Record) -> Diagnosis | None:
    """None if there is none, or if the episode's verdicts have changed since."""
    if not (name := _hash_of(run, _KIND, record.id)):
        return None
    kept: _Kept = run.blobs.get(name, _Kept)
    return kept.diagnosis if kept.outcome == _outcome(record) else None


def kept_findings(run: Run, records: Iterable[Record]) -> tuple[list[Diagnosis], list[Flaw]]:
    """Those of these episodes, with their flaws worst first."""
    failed = (record for record in records if record.grade.system.passed is False)
    diagnoses = [found for record in failed if (found := kept_diagnosis(run, record))]
    tools = [
        replace(flaw, diagnoses=tuple(d for d in diagnoses if (d.cause, d.anchor) == (flaw.cause, flaw.anchor)))
        for flaw in _broken_tools(run)
    ]
    if not diagnoses:
        return [], tools
    from preceptor.repair.diagnosis.flaws import merge

    return diagnoses, merge(diagnoses, tools)


def _broken_tools(run: Run) -> list[Flaw]:
    name = _hash_of(run, _TOOLS, "")
    return [*run.blobs.get(name, list[Flaw])] if name else []


def _hash_of(run: Run, kind: str, name: str) -> str | None:
    query = "SELECT hash FROM definitions WHERE kind = ? AND name = ?"
    found: str | None = run.database.value(query, kind, name)
    return found


def _outcome(record: Record) -> str:
    return digest(record.grade.system)
