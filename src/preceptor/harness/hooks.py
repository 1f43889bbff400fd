"""Which hooks of a profile's mechanisms are worth asking about a tool."""

from collections.abc import Awaitable, Callable

from preceptor.core.events import Hook
from preceptor.core.memo import by_identity
from preceptor.core.tools import ToolSpec
from preceptor.harness.mechanism import Answer, Mechanism, Moment, is_idle

Asked = Callable[[Moment], Awaitable[Answer | None]]
_METHODS: dict[Hook, str] = {"before": "before", "after": "after", "finish": "finishing", "context": "trimming"}


@by_identity(1024)
def hooks_for(
    mechanisms: tuple[tuple[str, Mechanism], ...], spec: ToolSpec
) -> dict[Hook, list[tuple[str, Asked]]]:
    """In the mechanisms' order, without the hooks that they do not define or that are for other tools."""
    hooks: dict[Hook, list[tuple[str, Asked]]] = {hook: [] for hook in _METHODS}
    for name, mechanism in mechanisms:
        for hook, method in _METHODS.items():
            defined = getattr(type(mechanism), method)
            if defined is not getattr(Mechanism, method) and not is_idle(defined, spec):
                hooks[hook].append((name, getattr(mechanism, method)))
    return hooks
