"""The diagnosis that a page shows. Nothing is rerun for it, and no model or code of a harness is called."""

from dataclasses import dataclass, replace

from preceptor.core.trace import Trace
from preceptor.repair.diagnosis.case import Case
from preceptor.repair.diagnosis.kept import kept_diagnosis
from preceptor.repair.diagnosis.walk import walk
from preceptor.repair.ir.graph import Step, TraceIR
from preceptor.repair.vocabulary import CAUSES, Diagnosis
from preceptor.runs.browsing.kin import passes_of
from preceptor.runs.storage.records import Record
from preceptor.runs.storage.store import Run

_MOST_PASSES = 5
_UNDONE = "No step went wrong on its own: the agent ended without doing what was needed."
_CUT_SHORT = "The episode was ended before the work was done."


@dataclass(frozen=True)
class Finding:
    diagnosis: Diagnosis
    kept: bool
    """If not, it was read off the record for this page."""
    gist: str = ""
    """The line of its evidence that tells most."""

    @property
    def label(self) -> str:
        return "confirmed" if self.diagnosis.confirmed else "unconfirmed"

    @property
    def meaning(self) -> str:
        return CAUSES[self.diagnosis.cause] if self.kept else self.gist


def finding_of(run: Run, record: Record, trace: Trace, ir: TraceIR) -> Finding | None:
    """None unless the episode failed in the system view."""
    if record.grade.system.passed is not False:
        return None
    if kept := kept_diagnosis(run, record):
        return Finding(kept, kept=True)
    case = Case(record.id, record.task, run.task(record), trace, record.grade)
    if record.imported:
        from preceptor.repair.diagnosis.imported.diagnose import diagnose_imported

        # With no criteria, a transcript is told apart only by those that passed.
        passes = passes_of(run, record, _MOST_PASSES)
        controls = [Case(each.id, each.task, None, run.trace(each.id), each.grade) for each in passes]
        (found,) = diagnose_imported([case, *controls])
        return Finding(found, kept=False, gist=found.evidence[0])
    path = walk(case, ir)
    # A sound read that a criterion names as its nearest miss did no harm.
    near = {number for verdict in case.unmet if not verdict.forbids for number in verdict.steps}
    path = replace(
        path, steps={n: why for n, why in path.steps.items() if not (n in near and _is_sound_read(ir.step(n)))}
    )
    finished = trace.ending and trace.ending.reason == "finished"
    chain = list(path.steps.values()) or [_UNDONE if finished else _CUT_SHORT]
    # The chain runs back from the symptom, and its last link is the diagnosed step's.
    evidence = [*chain[:-1][:3], chain[-1]]
    walked = Diagnosis(
        episode=record.id, task=record.task, cause="unknown", step=path.origin or None, evidence=tuple(evidence)
    )
    return Finding(walked, kept=False, gist=chain[-1])


def _is_sound_read(step: Step | None) -> bool:
    return bool(step and step.call and not (step.writes or step.error or step.call.fault))
