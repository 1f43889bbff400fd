"""A report holds every episode's record, and the trials of a task say much the same. Each part is kept once."""

from collections.abc import Callable
from typing import Any, TypeVar

from msgspec.structs import replace

from preceptor.core.grade import Grade, Outcome, Score, Verdict
from preceptor.runs.storage.course import Course
from preceptor.runs.storage.records import Record

T = TypeVar("T")


class Sharer:
    """Gives back an equal record, made of the parts that earlier ones already hold."""

    def __init__(self) -> None:
        self._parts: dict[Any, Any] = {}
        self._mappings: dict[Any, Any] = {}

    def __call__(self, record: Record) -> Record:
        one = self._one
        return replace(
            record,
            suite=one(record.suite),
            task=one(record.task),
            scenario=one(record.scenario),
            category=one(record.category),
            agent=one(record.agent),
            harness=one(record.harness),
            grade=self._grade(record.grade),
            tally=replace(record.tally, propagation=self._mapping(record.tally.propagation, one)),
            course=record.course and self._course(record.course),
        )

    def _grade(self, grade: Grade) -> Grade:
        return replace(
            grade,
            grader=self._one(grade.grader),
            task=self._one(grade.task),
            system=self._outcome(grade.system),
            agent=grade.agent and self._outcome(grade.agent),
            process={view: self._mapping(scores, self._score) for view, scores in grade.process.items()},
        )

    def _outcome(self, outcome: Outcome) -> Outcome:
        return self._parts.get(outcome) or self._one(
            replace(outcome, criteria=tuple(map(self._verdict, outcome.criteria)))
        )

    def _verdict(self, verdict: Verdict) -> Verdict:
        one = self._one
        return self._parts.get(verdict) or one(
            replace(verdict, id=one(verdict.id), says=one(verdict.says), reason=one(verdict.reason))
        )

    def _score(self, score: Score) -> Score:
        return self._parts.get(score) or self._one(replace(score, deductions=self._each(score.deductions)))

    def _course(self, course: Course) -> Course:
        each = self._each
        return replace(
            course, tools=each(course.tools), arguments=each(course.arguments), evidence=each(course.evidence)
        )

    def _mapping(self, mapping: dict[str, T], share: Callable[[T], T]) -> dict[str, T]:
        names, values = self._each(tuple(mapping)), tuple(mapping.values())
        if (known := self._mappings.get((names, values))) is None:
            values = tuple(map(share, values))
            known = self._mappings[names, values] = dict(zip(names, values, strict=True))
        return known

    def _each(self, parts: tuple[T, ...]) -> tuple[T, ...]:
        return self._parts.get(parts) or self._one(tuple(map(self._parts.setdefault, parts, parts)))

    def _one(self, part: T) -> T:
        kept: T = self._parts.setdefault(part, part)
        return kept
