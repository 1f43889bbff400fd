"""`preceptor experiment`: ready experiments on the sources of variance and on context policy."""

from collections.abc import Callable, Iterable, Mapping
from typing import TYPE_CHECKING, Annotated, Any

import typer
from typer import Argument, Option

from preceptor.cli.shared import (
    AsJson,
    Concurrency,
    Config,
    Estimate,
    Faults,
    Judge,
    Limit,
    Noise,
    Out,
    Price,
    Sample,
    Seed,
    Tasks,
    print_json,
)

if TYPE_CHECKING:
    from preceptor.analysis.pages.blocks import Block
    from preceptor.runs.studies.plan import Plan
    from preceptor.runs.studies.study import Study

command = typer.Typer(help="Run a ready experiment: on the sources of variance, or on context policy.")

Agent = Annotated[
    list[str] | None,
    Option("--agent", metavar="A", help="openai/M, anthropic/M, google/M, or sim (the default)."),
]
Harness = Annotated[
    list[str] | None,
    Option("--harness", metavar="H", help="The harness whose context policy is changed; native by default."),
]
Policies = Annotated[
    list[str] | None,
    Option("--policy", metavar="NAME", help="full, truncate, summarise, pin or notes. Repeat it for several."),
]
Keep = Annotated[int, Option(metavar="N", help="The turns that a cut keeps.")]
Slack = Annotated[int, Option(metavar="N", help="How many more may gather before a cut.")]
MaxCost = Annotated[float | None, Option(metavar="DOLLARS", help="Stop when the run has cost this.")]


@command.command()
def variance(
    suites: Annotated[list[str] | None, Argument(metavar="SUITE...", help="As for run; ed by default.")] = None,
    out: Out = None,
    agents: Agent = None,
    harnesses: Harness = None,
    draws: Annotated[int, Option(metavar="N", help="Draws of replies, and of faults and noise.")] = 2,
    policies: Policies = None,
    keep: Keep = 4,
    slack: Slack = 2,
    faults: Faults = None,
    noise: Noise = None,
    cold: Annotated[
        bool, Option("--temperature-0/--no-temperature-0", help="Repeat it all at temperature 0.")
    ] = True,
    metric: Annotated[str, Option(metavar="NAME", help="passed, subtask, reward or safe.")] = "passed",
    tasks: Tasks = None,
    sample: Sample = None,
    limit: Limit = None,
    judge: Judge = None,
    seed: Seed = None,
    concurrency: Concurrency = None,
    price: Price = None,
    max_cost: MaxCost = None,
    estimate: Estimate = False,
    config: Config = None,
    as_json: AsJson = False,
) -> None:
    """Say how much of the variance comes from model replies, context policy, and faults and noise."""
    study = _study(dict(locals()))
    from preceptor.analysis.experiments.arms import Window
    from preceptor.analysis.experiments.pages import variance_page
    from preceptor.analysis.experiments.variance import POLICIES, VariancePlan, analyse_variance

    plan = VariancePlan(
        study, policies=policies or POLICIES, window=Window(keep, slack), draws=draws, cold=cold, metric=metric
    )
    _carry_out(plan, lambda: analyse_variance(plan), variance_page, estimate, as_json)


@command.command()
def context(
    suites: Annotated[
        list[str] | None, Argument(metavar="SUITE...", help="Your tasks, in place of the experiment's own.")
    ] = None,
    out: Out = None,
    agents: Agent = None,
    harnesses: Harness = None,
    trials: Annotated[int | None, Option(metavar="N", help="For each task and arm; 3 by default.")] = None,
    policies: Policies = None,
    keep: Keep = 3,
    slack: Slack = 1,
    tasks: Tasks = None,
    sample: Sample = None,
    limit: Limit = None,
    judge: Judge = None,
    seed: Seed = None,
    concurrency: Concurrency = None,
    price: Price = None,
    max_cost: MaxCost = None,
    estimate: Estimate = False,
    config: Config = None,
    as_json: AsJson = False,
) -> None:
    """Compare context policies on tasks whose key fact can and cannot be heard again."""
    study = _study(dict(locals()))
    from preceptor.analysis.experiments.arms import POLICIES, Window
    from preceptor.analysis.experiments.context import ContextPlan, analyse_context
    from preceptor.analysis.experiments.pages import context_page

    plan = ContextPlan(study, policies=policies or POLICIES, window=Window(keep, slack))
    _carry_out(plan, lambda: analyse_context(plan), context_page, estimate, as_json)


def _study(given: Mapping[str, Any]) -> "Study":
    from preceptor.runs.studies.study import Study, parse_price, read_study

    options = {name: value for name, value in given.items() if name in Study.model_fields and value is not None}
    return read_study(given["config"], options | {"prices": dict(map(parse_price, given["price"] or ()))})[0]


def _carry_out(
    plan: "Plan",
    analyse: Callable[[], object],
    page: Callable[[Any], Iterable["Block"]],
    estimate: bool,
    as_json: bool,
) -> None:
    import msgspec

    from preceptor.cli.pages import print_page
    from preceptor.cli.run import carry_out

    def show() -> None:
        if as_json:
            print_json(msgspec.to_builtins(analyse()))
        else:
            print_page(page(analyse()))

    carry_out(plan, show, estimate=estimate, as_json=as_json)
