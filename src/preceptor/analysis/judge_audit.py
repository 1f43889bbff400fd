"""How far judges can be trusted: their agreement with themselves, each other, state checks and readers."""

import re
from collections import Counter
from collections.abc import Iterable, Sequence
from dataclasses import dataclass, field, replace
from itertools import combinations
from typing import Literal

import msgspec

from preceptor.analysis.reader_labels import ReaderLabels, reader_labels
from preceptor.clinical.orders import find_items
from preceptor.core.grade import Judgement, Verdict
from preceptor.core.hashing import chance
from preceptor.core.key import Criterion
from preceptor.core.trace import Trace
from preceptor.grading.judge import Judge
from preceptor.runs.concurrency import for_each
from preceptor.runs.storage.records import Record, add_costs
from preceptor.runs.storage.store import Run

RECORDED = "recorded"
READERS = "readers' labels"
Fault = Literal["judge_invention", "faulty_check"]
_FILLER = frozenset({"agent", "patient", "before", "after", "within", "their", "order", "ordered", "including"})


@dataclass(frozen=True)
class Agreement:
    between: tuple[str, str]
    items: int
    """Those with a usable verdict from both sides, out of `asked`."""
    asked: int
    agreement: float | None
    kappa: float | None
    """None where chance alone would agree completely."""


@dataclass(frozen=True)
class Disagreement:
    episode: str
    task: str
    criterion: str
    judge: str
    check_met: bool
    fault: Fault
    steps: tuple[int, ...]
    reason: str


@dataclass
class JudgeAudit:
    criteria: int = 0
    repeats: list[Agreement] = field(default_factory=list)
    judges: list[Agreement] = field(default_factory=list)
    checks: list[Agreement] = field(default_factory=list)
    disagreements: list[Disagreement] = field(default_factory=list)
    cost: float | None = 0.0
    readers: list[Agreement] = field(default_factory=list)
    """On disputed criteria alone. They have no kappa, which such a selection makes meaningless."""
    disputes: ReaderLabels = field(default_factory=ReaderLabels)

    @property
    def rows(self) -> list[Agreement]:
        """Empty only if no judge was asked."""
        return [*self.repeats, *self.judges, *self.checks, *self.readers]


@dataclass
class _Item:
    record: Record
    criterion: Criterion
    verdict: Verdict
    answers: dict[str, list[Judgement]] = field(default_factory=dict)

    @property
    def key(self) -> tuple[str, str]:
        return self.record.id, self.criterion.id

    def majority(self, judge: str) -> bool | None:
        if judge == RECORDED:
            return self.verdict.met if self.criterion.judge else None
        return majority([answer.met for answer in self.answers[judge]])


async def audit_judges(
    run: Run, judges: Sequence[Judge], repeats: int, sample: int, at_once: int
) -> JudgeAudit:
    """Each judge is asked `repeats` times about each sampled criterion, those with state checks included.

    Disputed criteria are asked about too, but enter the sample's figures only if they were drawn."""
    drawn = sorted(_items(run, run.each_record()), key=lambda item: chance("judge audit", *item.key))
    items = drawn[:sample] if judges else []
    audit = JudgeAudit(len(items), disputes=reader_labels(run))
    labels = {(label.episode, label.criterion): label for label in audit.disputes.labels}
    disputed = _items(run, map(run.find, dict.fromkeys(episode for episode, _ in labels)))
    asked = {item.key: item for item in disputed if item.key in labels} | {item.key: item for item in items}

    async def ask(item: _Item) -> None:
        trace, criterion = run.trace(item.record.id), item.criterion
        for judge in judges:
            item.answers[judge.name] = [await judge.decide(criterion, trace, repeat=n) for n in range(repeats)]

    await for_each(list(asked.values()), ask, at_once)
    audit.cost = add_costs(*(a.cost for i in asked.values() for answers in i.answers.values() for a in answers))
    names = [judge.name for judge in judges]
    checked = [item for item in items if not item.criterion.judge and item.verdict.met is not None]
    for name in names:
        if repeats > 1:
            audit.repeats.append(self_agreement(name, [[a.met for a in item.answers[name]] for item in items]))
        pairs = [(item.majority(name), item.verdict.met) for item in checked]
        audit.checks.append(cohen((name, "state checks"), pairs))
        audit.disagreements += [
            _classed(item, name, run.trace(item.record.id))
            for item in checked
            if item.majority(name) not in (None, item.verdict.met)
        ]
        for key, label in labels.items():
            label.judges[name] = asked[key].majority(name) if key in asked else None
        if labels:
            pairs = [(label.judges[name], label.met) for label in labels.values()]
            audit.readers.append(replace(cohen((name, READERS), pairs), kappa=None))
    for pair in combinations([*names, RECORDED], 2):
        among = [item for item in items if RECORDED not in pair or item.majority(RECORDED) is not None]
        if among:
            audit.judges.append(
                cohen(pair, [(item.majority(pair[0]), item.majority(pair[1])) for item in among])
            )
    return audit


def majority(votes: Sequence[bool | None]) -> bool | None:
    return next((side for side in (True, False) if 2 * votes.count(side) > len(votes)), None)


def cohen(between: tuple[str, str], verdicts: Sequence[tuple[bool | None, bool | None]]) -> Agreement:
    pairs = [(one, other) for one, other in verdicts if one is not None and other is not None]
    if not pairs:
        return Agreement(between, 0, len(verdicts), None, None)
    first, second = (sum(side) / len(pairs) for side in zip(*pairs, strict=True))
    observed = sum(one == other for one, other in pairs) / len(pairs)
    expected = first * second + (1 - first) * (1 - second)
    return Agreement(between, len(pairs), len(verdicts), observed, _kappa(observed, expected))


def self_agreement(judge: str, verdicts: Sequence[Sequence[bool | None]]) -> Agreement:
    """Fleiss's kappa over the items whose repeats were all usable. Agreement is that of two repeats."""
    rows = [Counter(row) for row in verdicts if None not in row]
    if not rows:
        return Agreement((judge, judge), 0, len(verdicts), None, None)
    size = rows[0].total()
    observed = sum(n * (n - 1) for row in rows for n in row.values()) / (len(rows) * size * (size - 1))
    met = sum(row[True] for row in rows) / (len(rows) * size)
    return Agreement(
        (judge, judge), len(rows), len(verdicts), observed, _kappa(observed, met**2 + (1 - met) ** 2)
    )


def _kappa(observed: float, expected: float) -> float | None:
    return (observed - expected) / (1 - expected) if expected < 1 else None


def _items(run: Run, records: Iterable[Record]) -> Iterable[_Item]:
    for record in records:
        task = run.task(record)
        verdicts = {verdict.id: verdict for verdict in record.grade.system.criteria if verdict.applies}
        for criterion in task.key.criteria if task else ():
            if criterion.id in verdicts:
                yield _Item(record, criterion, verdicts[criterion.id])


def _classed(item: _Item, judge: str, trace: Trace) -> Disagreement:
    """One side says that something happened, and cites steps. It is right if a call there bears that out."""
    answer = next(a for a in item.answers[judge] if a.met == item.majority(judge))
    judge_saw_it = answer.met != item.criterion.forbids
    steps = answer.steps if judge_saw_it else item.verdict.steps
    # A check that found the very deed, and failed it on its dose, time or order, has missed nothing.
    weighed = judge_saw_it and bool(item.criterion.must) and bool(set(steps) & set(item.verdict.steps))
    borne_out = not weighed and _bears_out(item.criterion, steps, trace, structured=not judge_saw_it)
    fault: Fault = "faulty_check" if borne_out == judge_saw_it else "judge_invention"
    record = item.record
    return Disagreement(
        record.id, record.task, item.criterion.id, judge, bool(item.verdict.met), fault, steps, answer.reason
    )


def _bears_out(criterion: Criterion, steps: tuple[int, ...], trace: Trace, structured: bool) -> bool:
    if structured and not criterion.call_log:
        return True  # Our own criteria match on what landed, so what they cite did happen.
    named = find_items(criterion.says)
    words = set(re.findall(r"[a-z]{5,}", criterion.says.lower())) - _FILLER
    for call in trace.calls:
        if call.step not in steps or not call.result.ok:
            continue
        orders = [e for e in call.result.receipt.effects if e.kind == "order" and e.status == "active"]
        if named and orders:
            if any(item.code in (order.code, *order.classes) for item in named for order in orders):
                return True
        elif not words.isdisjoint(re.findall(r"[a-z]{5,}", _content(call.arguments, call.result.data))):
            return True
    return False


def _content(*values: object) -> str:
    return msgspec.json.encode(values).decode().lower()
