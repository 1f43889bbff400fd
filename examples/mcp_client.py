"""Play one episode over MCP, with the official client.

export PRECEPTOR_TOKEN=$(openssl rand -hex 24)
preceptor serve ed --out runs/served --port 8000 &
python examples/mcp_client.py http://127.0.0.1:8000/mcp
"""

import asyncio
import json
import os
import re
import sys

import httpx2
from mcp import Client
from mcp.client.streamable_http import streamable_http_client


async def main(url: str) -> None:
    headers = {"Authorization": f"Bearer {os.environ['PRECEPTOR_TOKEN']}"}
    async with (
        httpx2.AsyncClient(headers=headers) as http,
        Client(streamable_http_client(url, http_client=http)) as client,
    ):

        async def call(tool: str, **arguments: object) -> dict:
            return json.loads((await client.call_tool(tool, arguments)).content[0].text)

        brief = (await call("get_brief"))["data"]["text"]
        print(brief)
        # Your agent goes here. This one reads the chart, and hands the patient on.
        for encounter in re.findall(r"ENC-\w+", brief):
            print(await call("getEncounterDetails", encounter_id=encounter))
        print(await call("finish", answer="I read the chart, and gave no treatment.", status="escalated"))


asyncio.run(main(sys.argv[1]))
