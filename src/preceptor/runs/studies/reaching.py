"""The allow-list before any episode, when a study first meets the services that it names."""

from collections.abc import Iterable, Sequence

from preceptor.core.egress import Fence, check_egress, fenced
from preceptor.core.errors import InputError, ToolError
from preceptor.envs.connections import Connection
from preceptor.harness.profile import Profile


async def reach(connection: Connection, profiles: Sequence[Profile]) -> None:
    """Try a connection's services, apart from those that every arm forbids."""
    lists = [profile.fence.allow for profile in profiles if profile.fence]
    with fenced(Fence(sum(lists, ()), lambda _: None) if len(lists) == len(profiles) else None):
        await connection.reach()


def check_servers(urls: Iterable[str], profile: Profile) -> None:
    """A task's records are written to its FHIR server before the first call, so a refusal cannot wait."""
    if not profile.fence:
        return
    refused: list[str] = []
    try:
        with fenced(Fence(profile.fence.allow, refused.append)):
            for url in urls:
                check_egress(url)
    except ToolError:
        raise InputError(
            f"The harness {profile.name} does not allow the FHIR server at {refused[0]}. "
            "Add it to egress.allow, or run without --fhir-url."
        ) from None
