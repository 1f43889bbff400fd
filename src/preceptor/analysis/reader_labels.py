"""Disputes as labels for the judge audit: what readers say that each disputed verdict should be."""

from collections import Counter, defaultdict
from dataclasses import dataclass, field

from preceptor.runs.storage.disputes import Dispute, all_disputes
from preceptor.runs.storage.store import Run

BIAS = (
    "Readers chose these verdicts because they thought them wrong, and saw the grade first. They are not a "
    "random sample, so agreement with them is not a judge's accuracy, and their number is not an error rate."
)


@dataclass
class ReaderLabel:
    episode: str
    task: str
    criterion: str
    met: bool | None
    """The majority of readers; None if they are split."""
    recorded: bool | None
    """The newest grade's verdict."""
    decided_by: str
    """`judge` or `check`; `unknown` for an episode without its task."""
    notes: list[str]
    judges: dict[str, bool | None] = field(default_factory=dict)


@dataclass
class ReaderLabels:
    labels: list[ReaderLabel] = field(default_factory=list)
    left_out: dict[str, int] = field(default_factory=dict)
    """How many disputes give no label, by reason."""
    bias: str = BIAS


def reader_labels(run: Run) -> ReaderLabels:
    """One label a criterion. Each reader has one vote on it, which is their latest dispute."""
    disputes = all_disputes(run)
    records = {episode: run.find(episode) for episode in {dispute.episode for dispute in disputes}}
    grouped: dict[tuple[str, str], list[Dispute]] = defaultdict(list)
    left_out: Counter[str] = Counter()
    for dispute in disputes:
        if (standing := dispute.standing(records[dispute.episode].grade)) in ("withdrawn", "outdated"):
            left_out[standing] += 1
        elif dispute.view == "agent":  # A judge is asked about what happened, the harness's help included.
            left_out["agent_view"] += 1
        else:
            grouped[dispute.episode, dispute.criterion].append(dispute)
    found = ReaderLabels(left_out=dict(left_out))
    for (episode, criterion), group in grouped.items():
        record = records[episode]
        votes = list({dispute.reader: dispute.met for dispute in group}.values())
        task = run.task(record)
        kinds = {each.id: "judge" if each.judge else "check" for each in task.key.criteria} if task else {}
        found.labels.append(
            ReaderLabel(
                episode,
                record.task,
                criterion,
                met=None if 2 * sum(votes) == len(votes) else 2 * sum(votes) > len(votes),
                recorded=next(v.met for v in record.grade.system.criteria if v.id == criterion),
                decided_by=kinds.get(criterion, "unknown"),
                notes=[dispute.note for dispute in group],
            )
        )
    return found
