"""What `guard` adds to a call, through the official client on stdio, in front of the example clinic.

    python benchmarks/guard.py [--rounds N]

Each call goes in turn to a clinic of its own and to a guarded one, so both meet the same load. A round is
three reads, an order and its cancellation. The guard's own reads are set aside, at their direct time.
"""

import argparse
import asyncio
import sys
import tempfile
import time
from collections import defaultdict
from pathlib import Path
from statistics import mean, median
from typing import Any

from mcp import Client, StdioServerParameters

from preceptor.runs.storage.store import open_run

EXAMPLE = Path(__file__).parents[1] / "examples" / "guard"
PATIENT = {"patient_id": "pt-1001"}
TARGET_MS = 5

Timing = tuple[str, float, float]
"""The tool, and the milliseconds that it took directly and through the guard."""


async def measure(rounds: int, out: str) -> list[Timing]:
    clinic = [str(EXAMPLE / "clinic.py")]
    options = ["--tools", str(EXAMPLE / "tools.yaml"), "--out", out, "--patient", PATIENT["patient_id"]]
    guard = ["-m", "preceptor", "guard", "run", *options, "--", sys.executable, *clinic]
    timings: list[Timing] = []
    async with (
        Client(StdioServerParameters(command=sys.executable, args=clinic)) as direct,
        Client(StdioServerParameters(command=sys.executable, args=guard)) as guarded,
    ):

        async def both(tool: str, arguments: dict[str, Any]) -> Any:
            took = []
            for client in (direct, guarded):
                started = time.perf_counter()
                result = await client.call_tool(tool, arguments)
                took.append(1000 * (time.perf_counter() - started))
                assert not result.is_error, result
            timings.append((tool, took[0], took[1]))
            return result.structured_content

        for number in range(rounds):
            await both("get_patient", PATIENT)
            await both("list_orders", PATIENT)
            # A new dose each time, so that no order is a duplicate or is read from a cache.
            placed = await both("place_order", PATIENT | {"drug": f"ibuprofen {200 + number / 10:g} mg PO"})
            await both("list_orders", PATIENT)
            await both("cancel_order", placed)
    return timings


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--rounds", type=int, default=1000)
    with tempfile.TemporaryDirectory() as out:
        timings = asyncio.run(measure(parser.parse_args().rounds, out))
        with open_run(out) as run:
            calls = [call for record in run.records() for call in run.trace(record.id).calls]
    assert sum(call.actor == "agent" for call in calls) == len(timings)

    direct: dict[str, list[float]] = defaultdict(list)
    for tool, straight, _ in timings:
        direct[tool].append(straight)
    usual = {tool: median(times) for tool, times in direct.items()}
    own: dict[int, float] = defaultdict(float)
    for call in calls:
        own[call.step] += usual[call.tool] if call.actor == "harness" else 0
    added = [through - straight - own[step] for step, (_, straight, through) in enumerate(timings, 1)]

    print(f"{len(timings)} calls, and {len(calls) - len(timings)} reads of the guard's own. Medians, in ms:")
    print(f"{'':14}{'direct':>8}{'guarded':>9}{'added':>7}  (less its own reads)")
    for tool in usual:
        rows = [n for n, timing in enumerate(timings) if timing[0] == tool]
        through = median(timings[n][2] for n in rows)
        print(f"{tool:14}{usual[tool]:8.2f}{through:9.2f}{median(added[n] for n in rows):7.2f}")
    ratio = median(each[2] for each in timings) / median(each[1] for each in timings)
    print(f"Added: median {median(added):.2f} (target: under {TARGET_MS}), guarded/direct {ratio:.1f};")
    print(f"  mean {mean(added):.2f}, 99th percentile {sorted(added)[int(0.99 * len(added))]:.2f}.")
    fifth = len(added) // 5
    parts = [slice(n * fifth, (n + 1) * fifth) for n in range(5)]
    print("By fifth of the session, in ms:", *(f"{median(added[part]):.2f}" for part in parts))
    shares = (median(added[part]) / median(each[1] for each in timings[part]) for part in parts)
    print("  and in direct calls:", *(f"{share:.2f}" for share in shares))


if __name__ == "__main__":
    main()
