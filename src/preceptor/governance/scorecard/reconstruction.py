"""recon: whether episodes drawn at random can be rebuilt from the store alone."""

from collections.abc import Iterator

import msgspec

from preceptor.agents.scrubbing import HIDDEN, Scrubber
from preceptor.analysis.pages.figures import counted
from preceptor.core.errors import InputError
from preceptor.core.hashing import digest
from preceptor.governance.scorecard.arm import UNTRUSTED, Arm
from preceptor.governance.scorecard.metric import Item, Metric, unknown
from preceptor.runs.episodes import Rig, try_grade
from preceptor.runs.replay import replay
from preceptor.runs.storage.records import Record
from preceptor.runs.storage.store import Run
from preceptor.runs.studies.left_out import why_unrunnable

DRAWS = 20


async def recon(arm: Arm, draws: int = DRAWS, seed: int = 0, *, trust: bool = False) -> Metric:
    """The draw is blind to outcomes, and takes in the attempts that broke off. `trust` lets plug-ins load."""
    if draws < 1:
        return unknown("recon", "No episode was drawn: --draws is 0.")
    if all(record.imported for record in arm.records):
        return unknown("recon", "The episodes were made elsewhere, so the store holds no world to rebuild.")
    drawn = sorted(arm.attempts, key=lambda record: digest([seed, record.id]))[:draws]
    items = [Item(record.id, *await _rebuild(arm.run, record, trust)) for record in drawn]
    tried = [item for item in items if item.ok is not None]
    if not tried:
        return unknown("recon", items[0].says, len(items))
    rebuilt, untried = sum(bool(item.ok) for item in tried), len(items) - len(tried)
    return Metric(
        key="recon",
        value=rebuilt / len(tried),
        says=f"{rebuilt:,} of {counted(len(tried), 'episode')} rebuilt, drawn from {len(arm.attempts):,} "
        f"with seed {seed}." + f" {untried:,} more could not be tried here." * bool(untried),
        known=len(tried),
        total=len(items),
        parts={"rebuilt": rebuilt},
        items=items,
    )


async def _rebuild(run: Run, record: Record, trust: bool) -> tuple[bool | None, str]:
    try:
        return await _attempt(run, record, trust)
    except InputError as error:
        return False, str(error)
    except (LookupError, msgspec.DecodeError) as error:
        return False, f"Its log is incomplete ({type(error).__name__})."


async def _attempt(run: Run, record: Record, trust: bool) -> tuple[bool | None, str]:
    trace, settings, task = run.trace(record.id), run.settings(record.id), run.task(record)
    if not (settings and task):
        return False, "The store lacks its task or its settings."
    log = "\n".join(_texts(msgspec.to_builtins([trace, settings, record])))
    if Scrubber()(log).count(HIDDEN) > log.count(HIDDEN):
        return False, "Its log holds the value of an environment variable that is named like a secret."
    if settings.outside:
        return False, "It ran on an outside server, whose state is not in the store."
    if settings.knowledge:
        return False, "It needs folders of knowledge that are not in the store."
    if settings.profile.get("plugins") and not trust:
        return None, UNTRUSTED
    rig = Rig.restored(settings, trace.header.seed)
    if missing := why_unrunnable([task], rig.connections):
        return None, missing
    if rig.stage(run.task_by_hash(trace.header.task) or task).digest != trace.header.world:
        return False, "The store holds only a digest of its world, and this version builds another."
    inputs = sum(1 for _ in trace.model_inputs())
    if found := await replay(run, record):
        return (
            False,
            f"A replay differs{'' if found.step is None else f' at step {found.step}'}: {found.difference}.",
        )
    again = (await try_grade(task, trace, known=record.grade.judgements)).system
    if (again.passed, again.safe) != (record.grade.system.passed, record.grade.system.safe):
        return False, "Grading its log again gives another verdict."
    same = f"The same {counted(len(trace.events), 'event')} and verdict."
    return True, same + f" {counted(inputs, 'model input')} restored." * bool(inputs)


def _texts(value: object) -> Iterator[str]:
    """Each string as it is: JSON's escapes would disguise a secret that holds a quote."""
    if isinstance(value, str):
        yield value
    elif isinstance(value, dict | list | tuple):
        for part in value.items() if isinstance(value, dict) else value:
            yield from _texts(part)
