"""How near concurrent episodes come to the rate that a slow model allows. docs/models.md has the method.

python benchmarks/concurrency.py [--provider NAME]... [--concurrency N] [--rounds N] [--seconds S]
python benchmarks/concurrency.py --capacity 16      # the server answers 429 beyond that many at once
"""

import argparse
import asyncio
import json
import re
import sys
import tempfile
import time
from collections import Counter
from multiprocessing import get_context
from multiprocessing.connection import Connection
from typing import Any

from speed import ANSWER, CALLS, TASK, TASK_FILE, script

from preceptor.agents.script import public_cast
from preceptor.envs.registry import open_environment
from preceptor.models.served import CHECK_PROMPT
from preceptor.runs.batch import open_batch
from preceptor.runs.studies.plan import Plan
from preceptor.runs.studies.study import read_study
from preceptor.suites.registry import load_suite

PROVIDERS = ("openai", "anthropic", "google")
TARGET = 0.9
REPLIES = len(CALLS) + 1


def worded(provider: str, id_: str, tool: str, arguments: dict[str, Any]) -> dict[str, Any]:
    if provider == "anthropic":
        block = {"type": "tool_use", "id": id_, "name": tool, "input": arguments}
        return {"content": [block], "stop_reason": "tool_use"}
    if provider == "google":
        part = {"functionCall": {"id": id_, "name": tool, "args": arguments}}
        return {"candidates": [{"content": {"parts": [part]}, "finishReason": "STOP"}]}
    call = {"id": id_, "function": {"name": tool, "arguments": json.dumps(arguments)}}
    return {"choices": [{"message": {"tool_calls": [call]}, "finish_reason": "tool_calls"}]}


class SlowModel:
    """It plays the twenty calls. The id of a request's last call tells where its episode has got to."""

    def __init__(self, provider: str, options: argparse.Namespace, cast: dict[str, str]) -> None:
        self.provider, self.options, self.cast = provider, options, cast
        self.counts: Counter[str] = Counter()

    async def serve(self, reader: asyncio.StreamReader, writer: asyncio.StreamWriter) -> None:
        try:
            while head := await reader.readuntil(b"\r\n\r\n"):
                length = re.findall(rb"content-length: (\d+)", head.lower())[0]
                status, reply = await self.answer(await reader.readexactly(int(length)))
                body = json.dumps(reply).encode()
                headers = f"content-type: application/json\r\ncontent-length: {len(body)}\r\n"
                writer.write(f"HTTP/1.1 {status}\r\n{headers}\r\n".encode() + body)
        except (asyncio.IncompleteReadError, ConnectionError):
            writer.close()

    async def answer(self, request: bytes) -> tuple[str, dict[str, Any]]:
        counts = self.counts
        if CHECK_PROMPT.encode() in request:
            return "200 OK", worded(self.provider, "check", "finish", {})
        if counts["open"] == self.options.capacity:
            counts["refused"] += 1
            return "429 Too Many Requests\r\nretry-after: 1", {"error": {"message": "Too many at once."}}
        counts["open"] += 1
        await asyncio.sleep(self.options.seconds)
        counts["open"] -= 1
        earlier = re.findall(rb"call_(\d+)_(\d+)", request)
        counts["episodes"] += not earlier
        episode, made = map(int, earlier[-1]) if earlier else (counts["episodes"], 0)
        tool, arguments = [*script(episode, self.cast), ("finish", {"answer": ANSWER})][made]
        return "200 OK", worded(self.provider, f"call_{episode}_{made + 1}", tool, arguments)


def serve(model: SlowModel, parent: Connection) -> None:
    async def until_told() -> None:
        server = await asyncio.start_server(model.serve, "127.0.0.1", 0, backlog=4096)
        parent.send(server.sockets[0].getsockname()[1])
        await asyncio.to_thread(parent.recv)
        parent.send(model.counts["refused"])

    asyncio.run(until_told())


async def timed(provider: str, port: int, options: argparse.Namespace) -> tuple[float, float]:
    """Seconds on the wall and of CPU, from after the check until the last episode is graded and stored."""
    model = {"model": f"{provider}/slow", "base_url": f"http://127.0.0.1:{port}"}
    episodes = options.concurrency * options.rounds
    with tempfile.TemporaryDirectory() as folder:
        study = {"suites": [TASK_FILE], "tasks": TASK, "agents": "slow", "models": {"slow": model}}
        study |= {"out": folder, "trials": episodes, "concurrency": options.concurrency}
        plan = Plan(*read_study(None, study))
        async with open_batch(plan) as batch:
            wall, cpu = time.perf_counter(), time.process_time()
            await batch.execute(plan.jobs)
            seconds = time.perf_counter() - wall, time.process_time() - cpu
            done = [r for r in batch.run.records() if r.ending == "finished" and r.tally.turns == REPLIES]
            assert len(done) == episodes, f"only {len(done)} of {episodes} episodes ran to their end"
    return seconds


def measure(provider: str, options: argparse.Namespace, cast: dict[str, str]) -> bool:
    context = get_context("spawn")
    ours, theirs = context.Pipe()
    context.Process(target=serve, args=(SlowModel(provider, options, cast), theirs), daemon=True).start()
    wall, cpu = asyncio.run(timed(provider, ours.recv(), options))
    ours.send("stop")
    refused = ours.recv()
    replies = options.concurrency * options.rounds * REPLIES
    ideal = min(options.concurrency, options.capacity or options.concurrency) / options.seconds
    share = replies / wall / ideal
    verdict = f"{refused} refused" if options.capacity else f"target {TARGET:.0%}"
    print(
        f"{provider:10} {replies / wall:6.1f} replies/s, {share:.1%} of the ideal {ideal:g} ({verdict}); "
        f"{cpu / replies * 1000:.1f} ms of CPU a reply"
    )
    return bool(options.capacity) or share >= TARGET


def main() -> int:
    parser = argparse.ArgumentParser(description=__doc__, formatter_class=argparse.RawTextHelpFormatter)
    parser.add_argument("--provider", action="append", choices=PROVIDERS)
    parser.add_argument("--concurrency", type=int, default=64)
    parser.add_argument("--rounds", type=int, default=2, help="episodes, as a multiple of the concurrency")
    parser.add_argument("--seconds", type=float, default=1, help="for each reply")
    parser.add_argument("--capacity", type=int)
    options = parser.parse_args()
    task = load_suite(str(TASK_FILE)).tasks[0]
    cast = public_cast(open_environment(task.env).stage(task.setup, 0).brief)
    met = [measure(provider, options, cast) for provider in options.provider or PROVIDERS]
    return 0 if all(met) else 1


if __name__ == "__main__":
    sys.exit(main())
