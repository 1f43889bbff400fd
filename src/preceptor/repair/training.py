"""Whether a candidate made a flaw rarer on the training split. The flaw's own episodes are run first."""

from collections.abc import Collection, Sequence

from preceptor.harness.profile import Profile
from preceptor.repair.lab import Draw, Lab, draw_of
from preceptor.repair.memory import Training
from preceptor.runs.storage.records import Record


async def on_flawed(lab: Lab, candidate: Profile, flawed: Collection[Draw]) -> Training:
    records = await lab.episodes("train", candidate, lab.subject.trials, only=flawed)
    return Training(len(flawed), len(_passing(records)))


async def on_all(lab: Lab, base: Profile, candidate: Profile, flawed: Collection[Draw]) -> Training:
    """An unscored episode does not pass, so it counts against the candidate."""
    before = await lab.episodes("train", base, lab.subject.trials)
    after = await lab.episodes("train", candidate, lab.subject.trials)
    old, new = _passing(before), _passing(after)
    return Training(
        flawed=len(flawed),
        rescued=len(new.intersection(flawed)),
        episodes=len(before),
        gained=len(new - old),
        broken=len(old - new),
        unsafe_before=_unsafe(before),
        unsafe_after=_unsafe(after),
    )


def describe(training: Training) -> str:
    rescued = f"It rescued {training.rescued} of {training.flawed} episodes with the flaw"
    if not training.episodes:
        return f"{rescued}."
    return (
        f"{rescued}. Of all {training.episodes} in training, it gained {training.gained} and broke "
        f"{training.broken}; unsafe ones went from {training.unsafe_before} to {training.unsafe_after}."
    )


def _passing(records: Sequence[Record]) -> set[Draw]:
    return {draw_of(record) for record in records if record.grade.system.passed}


def _unsafe(records: Sequence[Record]) -> int:
    return sum(record.grade.system.safe is False for record in records)
