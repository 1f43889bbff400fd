"""`preceptor run`: run a study, or resume one, and print its report."""

from collections.abc import Callable
from pathlib import Path
from typing import TYPE_CHECKING, Annotated

import typer
from typer import Argument, Option

from preceptor.cli.shared import (
    AsJson,
    Config,
    Estimate,
    Faults,
    Judge,
    Knowledge,
    Limit,
    Noise,
    Out,
    Overlay,
    Price,
    Sample,
    SearchUrl,
    Seed,
    Split,
    StrictChecks,
    Tasks,
    VisionModel,
    Votes,
    print_json,
    say,
    warn,
)

if TYPE_CHECKING:
    from preceptor.runs.studies.plan import Plan

INTERRUPTED = 130


def command(
    suites: Annotated[
        list[str] | None,
        Argument(
            metavar="SUITE...",
            help="ed, chart, portal, imaging, all, a path, healthcraft:DIR, physicianbench:DIR, "
            "healthadminbench:DIR or medcta:PATH.",
        ),
    ] = None,
    out: Out = None,
    agents: Annotated[
        list[str] | None,
        Option(
            "--agent",
            metavar="A",
            help="openai/M, anthropic/M, google/M, reference, script:FILE, sim (the default), "
            "or your own: module:name, file.py:name or cmd:COMMAND.",
        ),
    ] = None,
    harnesses: Annotated[
        list[str] | None,
        Option(
            "--harness",
            metavar="H",
            help="native (the default), generic, medical, a YAML file, openai-agents, claude-agent or nemo.",
        ),
    ] = None,
    ablate: Annotated[bool, Option("--ablate", help="Add an arm without each mechanism.")] = False,
    trials: Annotated[int | None, Option(metavar="N", help="Episodes for each task and arm.")] = None,
    tasks: Tasks = None,
    sample: Sample = None,
    limit: Limit = None,
    variants: Annotated[int | None, Option(metavar="N", help="Seeded variants of each task.")] = None,
    split: Split = None,
    overlay: Overlay = None,
    strict: StrictChecks = False,
    judge: Judge = None,
    votes: Votes = None,
    voice: Annotated[str | None, Option(metavar="MODEL", help="Rewords people who press the agent.")] = None,
    seed: Seed = None,
    knowledge: Knowledge = None,
    vision_model: VisionModel = None,
    search_url: SearchUrl = None,
    faults: Faults = None,
    noise: Noise = None,
    fhir_url: Annotated[
        list[str] | None, Option(metavar="URL", help="An outside FHIR server for charts. Repeat it for a pool.")
    ] = None,
    fhir_reset: Annotated[
        str | None, Option(metavar="COMMAND", help="Restores the server at {url} before each episode.")
    ] = None,
    fhir_remote_writes: Annotated[
        bool, Option("--fhir-remote-writes", help="Allow writes to a server that is not on loopback.")
    ] = False,
    observe: Annotated[
        str | None,
        Option(metavar="HOW", help="What is seen of a web page: tree (the default), screenshot or both."),
    ] = None,
    portal_url: Annotated[
        str | None, Option(metavar="URL", help="Where you serve HealthAdminBench's portal.")
    ] = None,
    concurrency: Annotated[
        int | None, Option(metavar="N", help="Episodes at once in each process; 8 by default.")
    ] = None,
    workers: Annotated[
        int | None, Option(metavar="N", help="Processes that run episodes; 1 by default.")
    ] = None,
    cluster: Annotated[
        str | None, Option(metavar="ADDRESS", help="Run episodes on the workers of this Dask scheduler.")
    ] = None,
    time_limit: Annotated[
        str | None, Option(metavar="TIME", help="For each episode, on the wall clock, such as 10m.")
    ] = None,
    price: Price = None,
    max_cost: Annotated[
        float | None, Option(metavar="DOLLARS", help="Stop when the run has cost this, judge included.")
    ] = None,
    cache: Annotated[
        Path | None, Option(metavar="DIR", help="Keep models' replies here, so that a rerun is free.")
    ] = None,
    estimate: Estimate = False,
    config: Config = None,
    as_json: AsJson = False,
) -> None:
    """Run agents on tasks, grade them, and print the report."""
    given = dict(locals())
    from preceptor.cli.report import print_closing
    from preceptor.runs.studies.plan import Plan
    from preceptor.runs.studies.study import Study, parse_price, read_study

    given["prices"] = dict(map(parse_price, price or ()))
    given["budget"] = None if time_limit is None else {"time": time_limit}
    options = {n: v for n, v in given.items() if n in Study.model_fields and v is not None and v is not False}
    plan = Plan(*read_study(config, options))
    carry_out(plan, lambda: print_closing(plan.out, as_json), estimate=estimate, as_json=as_json)


def carry_out(plan: "Plan", show: Callable[[], None], *, estimate: bool, as_json: bool) -> None:
    """Run the plan and `show` what it found, or only estimate it."""
    for warning in plan.warnings():
        warn(f"Warning: {warning}")
    try:
        if estimate:
            _estimate(plan, as_json)
        else:
            _run(plan, show)
    except KeyboardInterrupt:
        warn("Interrupted. Every finished episode is stored, and the same command resumes.")
        raise typer.Exit(INTERRUPTED) from None


def _run(plan: "Plan", show: Callable[[], None]) -> None:
    import asyncio

    from preceptor.cli.progress import progress_display
    from preceptor.runs.batch import run_plan

    with progress_display(plan.ledger) as watch:
        progress = asyncio.run(run_plan(plan, watch))
    if progress.stopped:
        warn(f"Stopped early. {progress.stopped} To go on, raise --max-cost or leave it out.")
    show()
    if not progress.scored:
        warn("None of the episodes that this command asked for could be scored.")
        raise typer.Exit(1)


def _estimate(plan: "Plan", as_json: bool) -> None:
    import asyncio

    import msgspec

    from preceptor.cli.progress import dollars, progress_display
    from preceptor.core.schema import format_duration
    from preceptor.runs.studies.estimate import estimate

    with progress_display(plan.ledger) as watch:
        found = asyncio.run(estimate(plan, watch))
    if as_json:
        print_json(msgspec.to_builtins(found))
    else:
        for arm in found.arms:
            tokens = "unknown" if arm.tokens is None else f"{arm.tokens:,}"
            say(
                f"{arm.suite}  {arm.agent}  {arm.harness}: {arm.measured} measured, {arm.remaining} to run, "
                f"tokens {tokens}, cost {dollars(arm.cost)}"
            )
        duration = "unknown" if found.seconds is None else format_duration(round(found.seconds))
        say(f"Rough estimate for the rest: cost {dollars(found.cost)}, time {duration}.")
        say("The pilot is kept. Run the same command without --estimate to go on.")
    if not any(arm.measured for arm in found.arms):
        warn("No episode of the pilot ran to its end. `preceptor report` says why.")
        raise typer.Exit(1)
