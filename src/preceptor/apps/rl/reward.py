"""What a trainer is told about an episode that has ended."""

from dataclasses import dataclass
from statistics import fmean
from typing import Any, get_args

from preceptor.core.errors import InputError, suggest
from preceptor.core.events import Reason
from preceptor.core.grade import DIMENSIONS, Grade, View
from preceptor.runs.storage.records import Record

TERMINAL_ENDINGS: frozenset[Reason] = frozenset({"finished", "refusal", "stalled", "agent_error"})
"""The policy's own doing. Every other ending cut it short."""


@dataclass(frozen=True)
class Reward:
    """The gated reward of a grade. Making one checks its settings."""

    shaping: float = 0.0
    """The share of the reward that depends on the process scores."""
    view: View = "agent"

    def __post_init__(self) -> None:
        if not (isinstance(self.shaping, int | float) and 0 <= self.shaping < 1):
            raise InputError(f"shaping must be at least 0 and below 1, not {self.shaping!r}.")
        if self.view not in get_args(View):
            raise InputError(f"There is no view named '{self.view}'.{suggest(str(self.view), get_args(View))}")

    def __call__(self, grade: Grade) -> float | None:
        """None if unknown. Shaping only discounts, so tidy work earns nothing that the outcome did not."""
        earned = grade.outcome(self.view).reward
        known = [value for value in self.process(grade).values() if value is not None]
        if earned is None or not known:
            return earned
        return earned * (1 - self.shaping * (1 - fmean(known)))

    def process(self, grade: Grade) -> dict[str, float | None]:
        scores = grade.process.get(self.view, {})
        return {name: scores[name].value if name in scores else None for name in DIMENSIONS}

    def info(self, record: Record) -> dict[str, Any]:
        """It names the task and its criteria, so it is only for an episode that has ended."""
        grade, reward = record.grade, self(record.grade)
        outcome = grade.outcome(self.view)
        return {
            "task": record.task,
            "variant": record.variant,
            "trial": record.trial,
            "ending": record.ending,
            "scored": reward is not None,
            "unscored": "" if reward is not None else grade.unscored or "a criterion could not be decided",
            "reward": reward,
            "outcome_reward": outcome.reward,
            "passed": outcome.passed,
            "safe": outcome.safe,
            "criteria": {verdict.id: verdict.met for verdict in outcome.criteria if verdict.applies},
            "process": self.process(grade),
        }


def terminated_and_truncated(ending: Reason | None) -> tuple[bool, bool]:
    """Neither while the episode goes on, and then exactly one."""
    return ending in TERMINAL_ENDINGS, ending is not None and ending not in TERMINAL_ENDINGS
