"""A reader's disagreement with a criterion's verdict. It is kept beside the grade, and changes no figure.

The table is made by the first dispute, and older versions ignore it, so the run's format stays the same."""

from collections.abc import Sequence
from datetime import UTC, datetime
from typing import Any, Literal

import msgspec
from msgspec import Struct, structs

from preceptor.core.errors import InputError, suggest
from preceptor.core.grade import Grade, Verdict, View
from preceptor.core.hashing import digest
from preceptor.runs.storage.records import Record
from preceptor.runs.storage.store import Run

LONGEST_NOTE = 4000
LONGEST_NAME = 80

Standing = Literal["open", "agreed", "outdated", "withdrawn"]
"""`agreed`: the newest grade says what the reader said. `outdated`: the criterion is reworded or gone."""


class Dispute(Struct, frozen=True, kw_only=True):
    id: str
    episode: str
    criterion: str
    says: str
    """The criterion's words when it was disputed."""
    view: View
    grade_version: int
    """Which of `Run.grades` was disputed, from 1."""
    graded_met: bool | None
    met: bool
    """What the reader says that the verdict should be."""
    note: str
    reader: str = ""
    """As typed. Nothing checks it."""
    made: str
    withdrawn: str | None = None
    """Both times are UTC, in ISO 8601."""

    def standing(self, newest: Grade) -> Standing:
        if self.withdrawn:
            return "withdrawn"
        verdict = _verdicts(newest, self.view).get(self.criterion)
        if verdict is None or verdict.says != self.says:
            return "outdated"
        return "agreed" if verdict.met == self.met else "open"


def disputes_of(run: Run, episode: str) -> list[Dispute]:
    """Oldest first, with those that were withdrawn."""
    return _read(run, "WHERE episode = ? ORDER BY position", episode)


def all_disputes(run: Run) -> list[Dispute]:
    return _read(run, "ORDER BY episode, position")


def grade_version(run: Run, record: Record) -> int:
    """That of the grade in `record`, even if the episode has been regraded since it was read."""
    return max(version for version, grade in enumerate(run.grades(record), 1) if grade == record.grade)


def add_dispute(
    run: Run,
    episode: str,
    criterion: str,
    *,
    met: bool,
    note: str,
    reader: str = "",
    view: View = "system",
    version: int | None = None,
) -> Dispute:
    """`version` is the grade that the reader saw, by default the newest. Sent twice, it is stored once."""
    note, reader = note.replace("\r\n", "\n").strip(), " ".join(reader.split())
    _check_words(note, reader)
    with run.database.transaction():
        record = run.find(episode)
        grades = run.grades(record)
        version = len(grades) if version is None else version
        if not 1 <= version <= len(grades):
            raise InputError(f"Episode {record.id} has no grade {version}; its newest is {len(grades)}.")
        verdict = _disputed(grades[version - 1], view, criterion, met)
        earlier = disputes_of(run, record.id)
        new = Dispute(
            id=digest([record.id, len(earlier)])[:8],
            episode=record.id,
            criterion=criterion,
            says=verdict.says,
            view=view if grades[version - 1].agent else "system",
            grade_version=version,
            graded_met=verdict.met,
            met=met,
            note=note,
            reader=reader,
            made=_now(),
        )
        for old in earlier:
            if structs.replace(new, id=old.id, made=old.made) == old:
                return old
        run.database.ensure_table("disputes")
        run.database.execute("INSERT INTO disputes VALUES (?, ?, ?)", record.id, len(earlier), _encoded(new))
    return new


def withdraw_dispute(run: Run, episode: str, dispute: str) -> Dispute:
    """The note stays, marked as withdrawn, and no longer counts as a label."""
    with run.database.transaction():
        for position, old in enumerate(disputes_of(run, episode)):
            if old.id == dispute:
                new = structs.replace(old, withdrawn=old.withdrawn or _now())
                update = "UPDATE disputes SET dispute = ? WHERE episode = ? AND position = ?"
                run.database.execute(update, _encoded(new), episode, position)
                return new
    raise InputError(f"Episode {episode} has no dispute '{dispute}'.")


def disputes_as_json(disputes: Sequence[Dispute], newest: Grade) -> list[dict[str, Any]]:
    return [structs.asdict(dispute) | {"standing": dispute.standing(newest)} for dispute in disputes]


def _check_words(note: str, reader: str) -> None:
    if not note:
        raise InputError("A dispute needs a note. Say why the verdict is wrong, and which steps show it.")
    for what, text, most in (("note", note, LONGEST_NOTE), ("name", reader, LONGEST_NAME)):
        if len(text) > most:
            raise InputError(f"The {what} has {len(text):,} characters. Shorten it to {most:,}.")


def _disputed(grade: Grade, view: View, criterion: str, met: bool) -> Verdict:
    verdicts = _verdicts(grade, view)
    if criterion not in verdicts:
        raise InputError(f"That grade has no verdict on '{criterion}'.{suggest(criterion, verdicts)}")
    if verdicts[criterion].met == met:
        raise InputError(f"The grade already says that '{criterion}' is {'met' if met else 'not met'}.")
    return verdicts[criterion]


def _verdicts(grade: Grade, view: View) -> dict[str, Verdict]:
    return {verdict.id: verdict for verdict in grade.outcome(view).criteria if verdict.applies}


def _read(run: Run, clause: str, *values: str) -> list[Dispute]:
    if not run.database.has_table("disputes"):
        return []
    rows = run.database.rows(f"SELECT dispute FROM disputes {clause}", *values)
    try:
        return [msgspec.json.decode(text, type=Dispute) for (text,) in rows]
    except msgspec.DecodeError as error:
        raise InputError(f"{run.path} holds a dispute that this version cannot read ({error}).") from error


def _encoded(dispute: Dispute) -> str:
    return msgspec.json.encode(dispute).decode()


def _now() -> str:
    return datetime.now(UTC).strftime("%Y-%m-%dT%H:%M:%SZ")
