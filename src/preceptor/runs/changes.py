"""What a regrade changed: single verdicts, outcomes, and the order of the arms."""

from collections import defaultdict
from collections.abc import Iterator, Mapping, Sequence
from statistics import fmean

from msgspec import Struct

from preceptor.runs.storage.records import Record

Arm = tuple[str, str, str]


class Change(Struct):
    episode: str
    task: str
    agent: str
    harness: str
    what: str
    """A criterion's id, or for an outcome `passed` or `reward`."""
    before: bool | float | None
    after: bool | float | None


class Standing(Struct):
    rank: int | None
    """Within the suite, by pass rate and then by reward. Equal arms share one."""
    passed: float | None
    reward: float | None
    scored: int


class Ranking(Struct):
    suite: str
    agent: str
    harness: str
    before: Standing
    after: Standing


class Changes(Struct):
    episodes: int
    scored: int
    without_task: int
    """Imported episodes that have no key, and so keep their grades."""
    verdicts: list[Change]
    outcomes: list[Change]
    rankings: list[Ranking]


def compare_grades(before: Sequence[Record], after: Sequence[Record], without_task: int) -> Changes:
    verdicts: list[Change] = []
    outcomes: list[Change] = []
    for old, new in zip(before, after, strict=True):
        pair = old.grade.system, new.grade.system
        verdicts += _differences(new, *({v.id: v.met for v in outcome.criteria} for outcome in pair))
        outcomes += _differences(new, *({"passed": o.passed, "reward": o.reward} for o in pair))
    earlier, later = _standings(before), _standings(after)
    rankings = [Ranking(*arm, earlier[arm], later[arm]) for arm in later]
    scored = sum(record.grade.scored for record in after)
    return Changes(len(after), scored, without_task, verdicts, outcomes, rankings)


def _differences(record: Record, *sides: Mapping[str, bool | float | None]) -> Iterator[Change]:
    old, new = sides
    for name in {**old, **new}:
        if old.get(name) != new.get(name):
            yield Change(
                record.id, record.task, record.agent, record.harness, name, old.get(name), new.get(name)
            )


def _standings(records: Sequence[Record]) -> dict[Arm, Standing]:
    arms: dict[Arm, list[Record]] = defaultdict(list)
    for record in records:
        arms[record.suite, record.agent, record.harness].append(record)
    standings = {}
    for arm, members in arms.items():
        outcomes = [record.grade.system for record in members if record.grade.scored]
        passed, reward = _mean([o.passed for o in outcomes]), _mean([o.reward for o in outcomes])
        standings[arm] = Standing(None, passed, reward, len(outcomes))
    merits = {arm: (s.passed or 0, round(s.reward or 0, 9)) for arm, s in standings.items() if s.scored}
    for arm, merit in merits.items():
        standings[arm].rank = 1 + sum(other > merit for rival, other in merits.items() if rival[0] == arm[0])
    return standings


def _mean(values: Sequence[float | None]) -> float | None:
    known = [value for value in values if value is not None]
    return fmean(known) if known else None
