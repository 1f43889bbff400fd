"""`preceptor serve` as a real process or in this loop, and the official MCP client for it."""

import json
import re
import sys
from contextlib import asynccontextmanager, contextmanager

import httpx2
from mcp import Client, StdioServerParameters
from mcp.client.streamable_http import streamable_http_client

from preceptor.apps.rl.reward import Reward
from preceptor.apps.server.desk import Desk
from preceptor.apps.server.serving import on_http
from preceptor.envs.conditions import Conditions
from preceptor.harness.profile import load_profile
from preceptor.runs.drivers.agents import outside_agent
from preceptor.runs.episodes import Job, Rig
from preceptor.runs.storage.store import open_run
from preceptor.suites.registry import load_suite
from tests.support.commands import announced, spawn

TOKEN = "the-servers-own-token"


def bearer(token):
    return {"Authorization": f"Bearer {token}"}


@contextmanager
def server_process(*arguments, token=TOKEN):
    """Gives the process, its base URL and what it has printed. Leaving is a kill -9."""
    with spawn("serve", *arguments, "--port", 0, env={"PRECEPTOR_TOKEN": token}) as process:
        try:
            yield process, *announced(process, r"(http://\S+)/mcp")
        finally:
            process.kill()


@asynccontextmanager
async def server(suite="suite", *, timeout=1800, trials=None, out="r"):
    """Gives the desk, and an HTTP client that holds the server's token."""
    rig = Rig(load_profile("native"), Conditions(), (), 0)
    jobs = [Job("suite", task, outside_agent("served"), rig) for task in load_suite(suite).tasks]
    with open_run(out, create=True) as run:
        desk = Desk(run, jobs, timeout=timeout, trials=trials)
        async with (
            on_http(desk, TOKEN, Reward()) as url,
            httpx2.AsyncClient(base_url=url, headers=bearer(TOKEN), trust_env=False) as http,
        ):
            yield desk, http


@asynccontextmanager
async def over_http(url, token=TOKEN):
    async with (
        httpx2.AsyncClient(headers=bearer(token), trust_env=False, timeout=60) as http,
        Client(streamable_http_client(f"{str(url).rstrip('/')}/mcp", http_client=http)) as client,
    ):
        yield client


def over_stdio(*arguments):
    return Client(StdioServerParameters(command=sys.executable, args=["-m", "preceptor", "serve", *arguments]))


async def call(client, tool, arguments=None):
    return json.loads((await client.call_tool(tool, arguments or {})).content[0].text)


async def brief(client):
    return (await call(client, "get_brief"))["data"]["text"]


def filled(step, brief):
    """A script's step with the visit that the brief names."""
    return json.loads(json.dumps(step).replace("$p1.encounter_id", re.search(r"ENC-\w+", brief)[0]))
