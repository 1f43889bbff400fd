"""What travels beside a call: its trace context to the server, and the server's progress back."""

import math
from typing import Any, NamedTuple

from mcp.shared.dispatcher import ProgressFnT

from preceptor.transports.mcp import Context

TRACE_KEYS = ("traceparent", "tracestate", "baggage")
"""The rest of `_meta` stays behind, since it could steer a call in ways that no check sees."""


class Relay(NamedTuple):
    meta: Any = None
    progress: ProgressFnT | None = None


def relay_for(context: Context) -> Relay:
    sent: dict[str, Any] = dict(context.meta or {})
    furthest = -math.inf

    async def report(progress: float, total: float | None, message: str | None) -> None:
        nonlocal furthest
        # MCP has progress only rise, but a server that is called again may start over.
        if progress > furthest:
            furthest = progress
            await context.session.report_progress(progress, total, message)

    tracing = {key: sent[key] for key in TRACE_KEYS if isinstance(sent.get(key), str)}
    return Relay(tracing or None, report if "progress_token" in sent else None)
