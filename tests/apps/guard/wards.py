"""A guard in this process, in front of the awkward server on a loopback port."""

import sqlite3
from contextlib import asynccontextmanager, closing
from pathlib import Path
from types import SimpleNamespace

from mcp import Client

from preceptor.apps.guard.assignment import Assignment
from preceptor.apps.guard.guard import Options, open_guard
from preceptor.apps.guard.proxy import proxy
from preceptor.runs.storage.store import open_run
from preceptor.transports.listening import listening
from preceptor.transports.mcp import mcp_endpoint
from tests.apps.guard.odd_server import Ward
from tests.support.commands import write

ODD_SERVER = Path(__file__).with_name("odd_server.py")
TOOLS = """\
tools:
  chart: {effect: read, subject: mrn}
  reply: {effect: read}
  book: {subject: mrn, read_back: chart, record_id: item.id, rationale: [why]}
  drop: {subject: item_id, read_back: chart}
"""


@asynccontextmanager
async def guarded(folder, tools=TOOLS, assignment=None, mode="auto", out=None, **options):
    ward, said = Ward(), []
    async with mcp_endpoint(ward.server) as endpoint, listening(endpoint) as url:
        file = write(folder / "tools.yaml", tools)
        options = Options([url], file, out or folder / "run", assignment or Assignment(["1"]), **options)
        async with open_guard(options, said.append) as guard, Client(proxy(guard), mode=mode) as client:

            async def call(tool, **arguments):
                return await client.call_tool(tool, arguments)

            yield SimpleNamespace(call=call, client=client, ward=ward, guard=guard, said=said, url=url)


def words(result):
    return " ".join(block.text for block in result.content if block.type == "text")


def traces(folder):
    with open_run(folder / "run") as run:
        return [run.trace(record.id) for record in run.records()]


def everything_stored(folder):
    """Every cell of every table, decompressed, and every byte of every file."""
    found = [path.read_bytes() for path in (folder / "run").iterdir()]
    with open_run(folder / "run") as run, closing(sqlite3.connect(run.database.file)) as database:
        (dictionary,) = {name for (name,) in database.execute("SELECT dictionary FROM traces")}
        for (table,) in database.execute("SELECT name FROM sqlite_master WHERE type = 'table'").fetchall():
            for cell in (cell for row in database.execute(f"SELECT * FROM {table}") for cell in row):
                packed, shared = isinstance(cell, bytes), dictionary if table == "traces" else None
                found.append(run.blobs._decompress(cell, shared) if packed else str(cell).encode())
    return b"\n".join(found).decode(errors="replace").lower()
