"""`preceptor serve`: let an agent that runs elsewhere play a suite, over MCP or plain HTTP."""

from typing import Annotated

from typer import Argument, Option

from preceptor.cli.diagnostics import InertHandler
from preceptor.cli.shared import (
    Faults,
    Knowledge,
    Noise,
    Observe,
    OutsideHarness,
    OutsideName,
    OutsideSeed,
    SearchUrl,
    Split,
    VisionModel,
    Where,
    locate,
    warn,
)
from preceptor.core.errors import InputError


def command(
    suite: Annotated[str, Argument(metavar="SUITE", help="ed, a path to tasks, or healthcraft:DIR.")],
    out: Annotated[
        Where, Option(metavar="RUN", parser=locate, help="The run's folder or URL. An existing run goes on.")
    ],
    tasks: Annotated[list[str] | None, Option("--task", metavar="ID", help="Only this id, or glob.")] = None,
    harness: OutsideHarness = "native",
    port: Annotated[
        int | None, Option(metavar="N", min=0, max=65535, help="Serve HTTP. 0 takes a free port.")
    ] = None,
    host: Annotated[
        str | None, Option(metavar="ADDRESS", help="Where to listen; 127.0.0.1 by default.")
    ] = None,
    name: OutsideName = "served",
    trials: Annotated[
        int | None, Option(metavar="N", min=1, help="Hand out each task at most N times; no limit by default.")
    ] = None,
    timeout: Annotated[
        float, Option(metavar="SECONDS", help="End and grade an episode that gets no call for this long.")
    ] = 1800,
    variants: Annotated[int, Option(metavar="N", help="Seeded variants of each task.")] = 1,
    split: Split = None,
    shaping: Annotated[
        float, Option(metavar="SHARE", help="How much of /step's reward depends on the process scores.")
    ] = 0,
    seed: OutsideSeed = 0,
    observe: Observe = "tree",
    knowledge: Knowledge = None,
    vision_model: VisionModel = None,
    search_url: SearchUrl = None,
    faults: Faults = None,
    noise: Noise = None,
) -> None:
    """Serve a suite's tasks to your own agent: MCP on stdio, or HTTP with --port."""
    if host is not None and (port is None or not host):
        raise InputError("--host needs an address, and --port.")
    if not timeout > 0:
        raise InputError("--timeout must be more than 0 seconds.")
    import asyncio
    import logging
    from contextlib import suppress

    from preceptor.apps.rl.reward import Reward
    from preceptor.apps.server import serving
    from preceptor.apps.server.desk import Desk, log
    from preceptor.envs.conditions import parse_conditions
    from preceptor.envs.connections import observing
    from preceptor.harness.profile import load_profile
    from preceptor.runs.drivers.agents import outside_agent
    from preceptor.runs.episodes import Job, Rig, knowledge_folders
    from preceptor.runs.storage.store import open_run
    from preceptor.suites.registry import check_runnable, load_suite, select
    from preceptor.transports.gatekeeper import LOOPBACK, new_token

    loaded, reward = load_suite(suite, variants=variants, split=split), Reward(shaping)
    conditions = parse_conditions(faults or [], noise or [])
    chosen = select(loaded.tasks, tasks or ())
    check_runnable(chosen)
    connections = observing(
        observe, {task.env for task in chosen}, vision_model=vision_model, search_url=search_url
    )
    rig = Rig(
        load_profile(harness), conditions, knowledge_folders(knowledge or ()), seed, connections=connections
    )
    jobs = [Job(loaded.name_of(task), task, outside_agent(name), rig) for task in chosen]
    given, host = serving.given_token(), host or LOOPBACK[0]
    token = given or new_token()

    def announce(url: str) -> None:
        if host not in LOOPBACK:
            warn("Warning: tokens travel as plain text. Put a TLS proxy in front of this address.")
        if not given:
            warn(f"{serving.TOKEN_VARIABLE}={token}")
        warn(f"Serving {len(jobs)} of {loaded.name}'s tasks at {url}/mcp")

    log.addHandler(InertHandler())
    log.setLevel(logging.INFO)
    with open_run(out, create=True) as run, suppress(KeyboardInterrupt):
        desk = Desk(run, jobs, timeout=timeout, trials=trials)
        if port is None:
            asyncio.run(serving.on_stdio(desk))
        else:
            asyncio.run(serving.until_stopped(desk, token, reward, port, host, announce))
