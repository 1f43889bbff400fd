"""Which episodes of a run had which harness, and which of them were a real model's."""

from collections import defaultdict
from collections.abc import Iterable

from preceptor.harness.profile import Profile
from preceptor.runs.storage.records import Record
from preceptor.runs.storage.store import Run


def episodes_under(run: Run, profile: Profile) -> list[Record]:
    """A harness is known by its hash. An imported episode has none, so its label is believed."""
    found = []
    for name, records in grouped(run.each_record(), "harness").items():
        had = run.trace(records[0].id).header.harness
        if had == profile.hash if had else name == profile.name:
            found.append(records)
    # Two names for one harness would put two episodes in each trial.
    return max(found, key=lambda arm: arm[0].harness == profile.name, default=[])


def grouped(records: Iterable[Record], label: str) -> dict[str, list[Record]]:
    groups = defaultdict(list)
    for record in records:
        groups[getattr(record, label)].append(record)
    return groups


def stored_profile(run: Run, record: Record) -> Profile | None:
    """As data only: no mechanism of a user's is loaded until the profile is built."""
    settings = run.settings(record.id)
    return Profile.model_validate(settings.profile) if settings else None


def is_instrument(record: Record) -> bool:
    """Whether the agent was one of ours for testing, which says nothing about a model."""
    return record.simulated or record.privileged or record.agent.startswith("script:")


def served_versions(run: Run, record: Record) -> set[str]:
    """What the provider said that it served. A turn that names nothing gives the empty string."""
    return {turn.reply.model for turn in run.trace(record.id).turns}
