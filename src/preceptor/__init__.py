"""Test and harden healthcare AI agents in a simulated hospital. For research, not for patient care."""

from importlib import import_module
from typing import TYPE_CHECKING, Any

from preceptor.core.version import __version__

if TYPE_CHECKING:
    from preceptor.agents.session import Session
    from preceptor.apps.inspect_task import inspect_task
    from preceptor.apps.rl.api import make_env
    from preceptor.apps.rl.rollout import rollout_group
    from preceptor.core.errors import InputError, ProviderError, ToolError
    from preceptor.core.results import Result
    from preceptor.core.tools import tool
    from preceptor.harness.mechanism import ALLOW, Aftermath, Answer, Mechanism, Moment
    from preceptor.runs.api import run
    from preceptor.runs.storage.store import open_run
    from preceptor.transports.egress import outbound

__all__ = [
    "ALLOW",
    "Aftermath",
    "Answer",
    "InputError",
    "Mechanism",
    "Moment",
    "ProviderError",
    "Result",
    "Session",
    "ToolError",
    "__version__",
    "inspect_task",
    "make_env",
    "open_run",
    "outbound",
    "rollout_group",
    "run",
    "tool",
]

_HOMES = {
    **dict.fromkeys(("ALLOW", "Aftermath", "Answer", "Mechanism", "Moment"), "harness.mechanism"),
    "InputError": "core.errors",
    "ProviderError": "core.errors",
    "Result": "core.results",
    "Session": "agents.session",
    "ToolError": "core.errors",
    "make_env": "apps.rl.api",
    "inspect_task": "apps.inspect_task",
    "open_run": "runs.storage.store",
    "outbound": "transports.egress",
    "rollout_group": "apps.rl.rollout",
    "run": "runs.api",
    "tool": "core.tools",
}


def __getattr__(name: str) -> Any:
    """Each name is imported on first use, which keeps the command line quick to start."""
    if name not in _HOMES:
        raise AttributeError(f"module 'preceptor' has no attribute '{name}'")
    return getattr(import_module(f"preceptor.{_HOMES[name]}"), name)
