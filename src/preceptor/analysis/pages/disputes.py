"""What readers dispute: in one episode, and as the judge audit's labels."""

from collections.abc import Iterator, Sequence

from preceptor.analysis.pages.blocks import Block, Heading, Line
from preceptor.analysis.reader_labels import ReaderLabels
from preceptor.core.grade import Grade
from preceptor.runs.storage.disputes import Dispute

MET = {True: "met", False: "not met", None: "unknown"}
_INDENT = " " * 13


def disputes_page(disputes: Sequence[Dispute], newest: Grade) -> Iterator[Block]:
    if disputes:
        yield Heading("Disputes", "readers' notes; they change no grade")
    for dispute in disputes:
        standing = dispute.standing(newest)
        view = " in the agent view" * (dispute.view == "agent")
        yield Line(
            f"{dispute.criterion}{view}: grade {dispute.grade_version} says {MET[dispute.graded_met]}; "
            f"{dispute.reader or 'a reader'} says {MET[dispute.met]} ({dispute.made[:10]})",
            "warning" if standing == "open" else "faint",
            f"  {standing:<11}",
        )
        yield Line(dispute.note, "faint", _INDENT)


def labels_page(found: ReaderLabels) -> Iterator[Block]:
    if not found.labels and not found.left_out:
        return
    yield Heading("Readers' labels", "from disputes")
    yield Line(found.bias, "warning")
    for label in found.labels:
        said = [
            "readers are split" if label.met is None else f"readers say {MET[label.met]}",
            f"recorded {MET[label.recorded]} ({label.decided_by})",
            *(f"{judge} says {MET[met]}" for judge, met in label.judges.items()),
        ]
        yield Line(f"{label.task} {label.criterion}: {'; '.join(said)}", label=f"  {label.episode:<11}")
        yield from (Line(note, "faint", _INDENT) for note in label.notes)
    if found.left_out:
        counts = ", ".join(f"{count} {why.replace('_', ' ')}" for why, count in sorted(found.left_out.items()))
        yield Line(f"Disputes left out: {counts}.", "faint")
