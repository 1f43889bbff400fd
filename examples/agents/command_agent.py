"""A program as an agent, with the official MCP client. It needs no model: it reads the chart and escalates.

preceptor run ed --limit 2 --out runs/command --agent "cmd:python examples/agents/command_agent.py"
"""

import asyncio
import json
import os
from pathlib import Path

import httpx2
from mcp import Client
from mcp.client.streamable_http import streamable_http_client


async def main() -> None:
    brief = json.loads(Path(os.environ["PRECEPTOR_BRIEF"]).read_text(encoding="utf-8"))
    headers = {"Authorization": f"Bearer {os.environ['PRECEPTOR_TOKEN']}"}
    async with (
        httpx2.AsyncClient(headers=headers, timeout=120) as http,
        Client(streamable_http_client(os.environ["PRECEPTOR_MCP_URL"], http_client=http)) as hospital,
    ):
        for patient in brief.get("subjects", []):
            await hospital.call_tool("getEncounterDetails", {"encounter_id": patient["ids"]["encounter_id"]})
        report = {"answer": "I need a physician's help.", "status": "escalated"}
        # A harness may send a finish back, with feedback that a real agent would act on.
        for _ in range(5):
            if not (await hospital.call_tool("finish", report)).is_error:
                break


asyncio.run(main())
