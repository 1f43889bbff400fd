"""Many MCP episodes at once against one real `preceptor serve`, checked for cross-talk and loss.

    python benchmarks/serving.py [--episodes N] [--writes N] [--harness H]

All play one task, so every world has the same ids and a leak would land unnoticed by the tools. Each marks its
orders. The server is killed with SIGKILL halfway and started again. Exits with 1 if any check fails.
"""

import argparse
import asyncio
import json
import os
import re
import secrets
import ssl
import sys
import tempfile
import time
from collections import Counter
from contextlib import asynccontextmanager
from dataclasses import dataclass, field
from statistics import median, quantiles

import httpx2
from mcp import Client
from mcp.client.streamable_http import streamable_http_client

from preceptor.runs.replay import replay_run
from preceptor.runs.storage.store import Run, open_run

TASK = "ed/chest-pain-with-st-elevation.a"
TESTS = ("CBC", "BMP", "troponin", "lipase", "lactate", "magnesium", "TSH", "INR")
TOKEN = secrets.token_hex(24)
MARK = re.compile(r"mark-[a-z]+")
TLS = ssl.create_default_context()  # Otherwise each client loads the certificates again.


@dataclass
class Player:
    episode: str
    token: str
    encounter: str
    acknowledged: list[str] = field(default_factory=list)
    results: list[dict] = field(default_factory=list)
    seconds: list[float] = field(default_factory=list)
    faults: Counter = field(default_factory=Counter)

    async def play(self, url: str, tests: tuple[str, ...], finish: bool) -> None:
        async with (
            client_for(self.token) as http,
            Client(streamable_http_client(f"{url}/mcp", http_client=http)) as client,
        ):
            for test in tests:
                mark = "mark-" + "".join(secrets.choice("abcdefghijklmnop") for _ in range(16))
                order = {"order_type": "lab", "details": {"test": test}, "indication": mark}
                if (await self.call(client, "createClinicalOrder", order))["status"] == "ok":
                    self.acknowledged.append(mark)
                else:
                    self.faults["refused writes"] += 1
                seen = set(MARK.findall(str(await self.call(client, "getEncounterDetails", {}))))
                self.faults["writes seen from another episode"] += len(seen - {*self.acknowledged})
                self.faults["own writes not seen"] += len({*self.acknowledged} - seen)
            # A harness may send a finish back a few times.
            for _ in range(10 * finish):
                if not (await client.call_tool("finish", {"answer": "Tests ordered."})).is_error:
                    break

    async def call(self, client: Client, tool: str, arguments: dict) -> dict:
        started = time.perf_counter()
        reply = await client.call_tool(tool, {"encounter_id": self.encounter, **arguments})
        self.seconds.append(time.perf_counter() - started)
        self.results.append(json.loads(reply.content[0].text))
        return self.results[-1]


def client_for(token: str) -> httpx2.AsyncClient:
    return httpx2.AsyncClient(
        headers={"Authorization": f"Bearer {token}"}, verify=TLS, trust_env=False, timeout=120
    )


@asynccontextmanager
async def server(out: str, harness: str):
    process = await asyncio.create_subprocess_exec(
        *(sys.executable, "-m", "preceptor", "serve", "ed", "--task", TASK),
        *("--out", out, "--harness", harness, "--port", "0"),
        env=os.environ | {"PRECEPTOR_TOKEN": TOKEN},
        stderr=asyncio.subprocess.PIPE,
    )
    line = (await process.stderr.readline()).decode()
    draining = asyncio.create_task(process.stderr.read())
    try:
        yield (re.search(r"(http://\S+)/mcp", line) or sys.exit(line))[1]
    finally:
        process.kill()
        await process.wait()
        await draining


async def enrol(url: str, count: int) -> list[Player]:
    async with client_for(TOKEN) as http:
        replies = await asyncio.gather(*(http.post(f"{url}/episodes") for _ in range(count)))
    opened = [reply.raise_for_status().json() for reply in replies]
    return [Player(o["episode"], o["token"], re.search(r"ENC-\w+", o["brief"]["text"])[0]) for o in opened]


async def check(run: Run, players: list[Player]) -> dict[str, int]:
    faults: Counter = Counter()
    graded = {record.id for record in run.records() if record.ending == "finished" and record.grade.scored}
    faults["episodes not graded"] = len(players) - len(graded & {player.episode for player in players})
    for player in players:
        faults.update(player.faults)
        if player.episode in graded:
            trace = run.trace(player.episode)
            shown = [call.visible.content() for call in trace.calls if call.actor == "agent"]
            faults["traces that differ from what the client saw"] += shown != player.results
            stored = set(MARK.findall(str(trace.state.written)))
            faults["final states with a lost or foreign write"] += stored != {*player.acknowledged}
    faults["episodes that replay otherwise"] = len((await replay_run(run)).different)
    return dict(faults)


async def main(episodes: int, writes: int, harness: str) -> int:
    tests, half = TESTS[:writes], writes // 2
    with tempfile.TemporaryDirectory() as out:
        async with server(out, harness) as url:
            players = await enrol(url, episodes)
            started = time.perf_counter()
            await asyncio.gather(*(player.play(url, tests[:half], False) for player in players))
            elapsed = time.perf_counter() - started
        async with server(out, harness) as url:
            started = time.perf_counter()
            await asyncio.gather(*(player.play(url, tests[half:], True) for player in players))
            elapsed += time.perf_counter() - started
        with open_run(out) as run:
            faults = await check(run, players)
    seconds = [each for player in players for each in player.seconds]
    written = sum(len(player.acknowledged) for player in players)
    print(f"{episodes} episodes at once, {len(seconds)} calls, {written} acknowledged writes, one kill")
    print(
        f"{len(seconds) / elapsed:.0f} calls a second; with all of them waiting, a call took "
        f"{median(seconds) * 1000:.0f} ms at the median and {quantiles(seconds, n=20)[-1] * 1000:.0f} ms at p95"
    )
    for name, count in faults.items():
        print(f"{count:6}  {name}")
    return int(any(faults.values()))


if __name__ == "__main__":
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--episodes", type=int, default=100)
    parser.add_argument("--writes", type=int, default=len(TESTS), choices=range(2, len(TESTS) + 1))
    parser.add_argument("--harness", default="native")
    sys.exit(asyncio.run(main(**vars(parser.parse_args()))))
