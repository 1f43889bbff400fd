"""`preceptor.make_env`: a suite as a Gymnasium environment."""

import math
import warnings
from collections.abc import Sequence
from pathlib import Path
from typing import TYPE_CHECKING, Any

from preceptor.apps.rl.practice import Practice
from preceptor.apps.rl.reward import Reward
from preceptor.core.errors import InputError, suggest
from preceptor.core.grade import View
from preceptor.files.extras import check_installed
from preceptor.runs.studies.study import read_study

if TYPE_CHECKING:
    from preceptor.apps.rl.gym import PreceptorEnv

SETTINGS = (
    *("tasks", "split", "sample", "limit", "overlay", "strict", "seed", "knowledge", "faults", "noise"),
    *("budget", "judge", "votes", "models", "prices", "out"),
)
"""The keys of a study that mean the same here."""


def make_env(
    suite: str | Path | Sequence[str | Path] = "ed",
    *,
    harness: str | Path = "native",
    variants: int | Sequence[int] = 1,
    shaping: float = 0.0,
    view: View = "agent",
    unscored_reward: float = math.nan,
    name: str = "policy",
    **settings: Any,
) -> "PreceptorEnv":
    """An environment whose every reset draws a task. `settings` are keys of a study file, such as `split`.

    `variants` is how many there are, or which ones, as in `range(100, 110)`. With `out`, episodes are stored in
    that run under the agent `name`. Bad input raises `InputError`.
    """
    check_installed("rl", "gymnasium")
    from gymnasium.envs.registration import EnvSpec

    from preceptor.apps.rl.gym import PreceptorEnv

    own = {"suite": suite, "harness": harness, "variants": variants, "shaping": shaping, "view": view}
    own |= {"unscored_reward": unscored_reward, "name": name}
    if unknown := sorted(settings.keys() - SETTINGS):
        raise InputError(f"make_env has no setting '{unknown[0]}'.{suggest(unknown[0], [*own, *SETTINGS])}")
    if not isinstance(unscored_reward, int | float):
        raise InputError(f"unscored_reward must be a number, not {unscored_reward!r}.")
    reward = Reward(shaping, view)
    study, _ = read_study(None, {"suites": suite, "agents": [name], "harnesses": [harness], **settings})
    practice = Practice(study, _variants(variants))
    for warning in practice.plan.warnings():
        warnings.warn(warning.replace("--judge MODEL", "judge=MODEL"), stacklevel=2)
    env = PreceptorEnv(practice, reward, unscored_reward)
    env.spec = EnvSpec("Preceptor-v0", f"{__name__}:make_env", kwargs=own | settings)
    return env


def _variants(given: int | Sequence[int]) -> Sequence[int]:
    numbers = range(given) if isinstance(given, int) else given
    if isinstance(numbers, Sequence) and numbers:
        ends = (numbers[0], numbers[-1]) if isinstance(numbers, range) else numbers
        if all(isinstance(number, int) and number >= 0 for number in ends):
            return numbers
    raise InputError(f"variants is a count from 1, or numbers from 0 such as range(8, 10), not {given!r}.")
