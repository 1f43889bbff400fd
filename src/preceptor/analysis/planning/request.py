"""What `preceptor plan` is asked, checked and answered."""

import math
from collections.abc import Sequence

from msgspec import structs

from preceptor.analysis.planning.pilot import read_pilot
from preceptor.analysis.planning.plan import Goal, Plan, plan, stated_basis
from preceptor.analysis.planning.power import MOST_SCENARIOS
from preceptor.core.errors import InputError
from preceptor.runs.storage.locations import Location


def make_plans(
    pilots: Sequence[Location],
    goal: Goal,
    *,
    trials: Sequence[int] = (),
    tests: int | None = None,
    between: float | None = None,
    within: float | None = None,
    scenarios: int | None = None,
    cost: float | None = None,
    baseline: str | None = None,
) -> list[Plan]:
    """`tests`, `scenarios` and `cost` replace what a pilot shows."""
    if scenarios is not None and not 1 <= scenarios <= MOST_SCENARIOS:
        raise InputError("--scenarios is how many there are to hand: a count from 1 to a billion.")
    if cost is not None and not (cost >= 0 and math.isfinite(cost)):
        raise InputError("--cost is in dollars for an episode, such as 0.12.")
    if pilots and (between is not None or within is not None):
        raise InputError("Give a pilot RUN or --between and --within, not both.")
    if pilots:
        bases = read_pilot(pilots, goal.metric, baseline)
    elif between is None or within is None:
        raise InputError("Give a pilot RUN, or state both variances, as in --between 0.05 --within 0.1.")
    elif baseline is not None:
        raise InputError("--baseline names an arm of a pilot RUN. Leave it out with stated variances.")
    else:
        bases = [(stated_basis(between, within), goal.tests)]
    given = {name: value for name, value in (("scenarios", scenarios), ("cost", cost)) if value is not None}
    return [
        plan(
            structs.replace(basis, **given),
            Goal(
                effect=goal.effect,
                power=goal.power,
                metric=goal.metric,
                tests=family if tests is None else tests,
            ),
            trials,
        )
        for basis, family in bases
    ]
