"""All that the overview shows, read from runs as they are stored. Nothing is rerun, and no model is asked."""

from collections import Counter
from collections.abc import Iterable, Sequence
from dataclasses import dataclass, field
from typing import NamedTuple

from preceptor.analysis.figures import inline_svg
from preceptor.analysis.report import Report, report_and_records
from preceptor.apps.viewer.overview.grid import Grid, grid_of, unmet
from preceptor.core.grade import View
from preceptor.governance.maturity.rating import Rating, kept_ratings
from preceptor.repair.diagnosis.kept import kept_findings
from preceptor.repair.vocabulary import CAUSES, NOT_THE_HARNESS, Diagnosis, Flaw
from preceptor.runs.storage.locations import Location
from preceptor.runs.storage.records import Record
from preceptor.runs.storage.store import open_run


class ShownFlaw(NamedTuple):
    flaw: Flaw
    harness: str
    episodes: list[tuple[Record, Diagnosis]]
    """Confirmed ones first."""


class OtherCause(NamedTuple):
    cause: str
    meaning: str
    episodes: list[tuple[Record, Diagnosis]]


@dataclass(frozen=True)
class Part:
    """What one run adds to an overview."""

    path: Location
    records: list[Record]
    failed: int
    diagnosed: int
    flaws: list[ShownFlaw]
    other_causes: list[OtherCause]
    ratings: list[Rating]


@dataclass(frozen=True)
class Overview:
    report: Report
    records: list[Record]
    grid: Grid
    _drawn: dict[tuple[str, bool], str] = field(default_factory=dict)

    def svg(self, name: str, narrow: bool = False) -> str:
        if (name, narrow) not in self._drawn:
            self._drawn[name, narrow] = inline_svg(self.report, name, narrow=narrow)
        return self._drawn[name, narrow]


def read_overview(paths: Sequence[Location], view: View = "system", baseline: str | None = None) -> Overview:
    report, records = report_and_records(paths, view, baseline)
    return Overview(report, records, grid_of(records, report.arms, view))


def read_parts(paths: Sequence[Location], records: list[Record]) -> list[Part]:
    """The diagnoses and ratings that are kept with each run. They can change while its episodes do not."""
    parts = []
    for path in paths:
        part, records = _part(path, records, only=len(paths) == 1)
        parts.append(part)
    return parts


def worst_episodes(records: Iterable[Record], view: View, most: int) -> list[Record]:
    """Harm, then omissions, then the lowest reward. A task or gravest criterion seen before waits."""
    left = sorted((each for each in records if _went_wrong(each, view)), key=lambda each: _gravity(each, view))
    kinds = [((each.suite, each.task), "".join(missed(each, view)[:1])) for each in left]
    seen: Counter[object] = Counter()
    chosen: list[Record] = []
    while left and len(chosen) < most:
        index = min(range(len(left)), key=lambda at: sum(seen[kind] for kind in kinds[at]))
        chosen.append(left.pop(index))
        seen.update(kinds.pop(index))
    return chosen


def missed(record: Record, view: View) -> list[str]:
    """What the unmet criteria say, the gravest first."""
    gravest = sorted(unmet(record, view), key=lambda verdict: (verdict.safety != "harm", not verdict.safety))
    return [verdict.says or verdict.id for verdict in gravest]


def _went_wrong(record: Record, view: View) -> bool:
    outcome = record.grade.outcome(view)
    return outcome.passed is False or outcome.safe is False


def _gravity(record: Record, view: View) -> tuple[object, ...]:
    outcome = record.grade.outcome(view)
    broken = Counter(verdict.safety for verdict in unmet(record, view))
    shares = (1.0 if share is None else share for share in (outcome.reward, outcome.subtask))
    return -broken["harm"], outcome.safe is not False, *shares, record.slot


def _part(path: Location, records: list[Record], *, only: bool) -> tuple[Part, list[Record]]:
    """Also the records that belong to later runs. Runs share ids, so an episode is known by its grade too."""
    with open_run(path) as run:
        own, others = records, []
        if not only:
            grades = {record.id: record.grade for record in run.each_record()}
            own = [record for record in records if grades.get(record.id) == record.grade]
            others = [record for record in records if grades.get(record.id) != record.grade]
        diagnoses, flaws = kept_findings(run, own)
        ratings, folder = kept_ratings(run), run.path
    by_id = {record.id: record for record in own}

    def examples(found: Iterable[Diagnosis]) -> list[tuple[Record, Diagnosis]]:
        return [(by_id[each.episode], each) for each in sorted(found, key=lambda each: not each.confirmed)]

    shown = [
        ShownFlaw(flaw, by_id[flaw.episodes[0]].harness if flaw.diagnoses else "", examples(flaw.diagnoses))
        for flaw in flaws
    ]
    causes = Counter(each.cause for each in diagnoses if each.cause in NOT_THE_HARNESS)
    rest = [
        OtherCause(cause, CAUSES[cause], examples(each for each in diagnoses if each.cause == cause))
        for cause, _ in causes.most_common()
    ]
    failed = sum(record.grade.system.passed is False for record in own)
    return Part(folder, own, failed, len(diagnoses), shown, rest, ratings), others
