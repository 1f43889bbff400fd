"""The size and rate of requests, on servers that the tests start on loopback."""

import asyncio
import json
import subprocess
import sys
from contextlib import asynccontextmanager

import httpx2
import pytest
from starlette.responses import PlainTextResponse

from preceptor.core.errors import InputError
from preceptor.files.limits import MB
from preceptor.transports.gatekeeper import Gatekeeper
from preceptor.transports.limits import HEAD_BYTES, RATE_VARIABLE, SIZE_VARIABLE, Buckets, Limits
from preceptor.transports.listening import listening
from tests.support.commands import SORE_ANKLE, announced, preceptor, write
from tests.support.paths import EXAMPLES

CAPPED = """
import resource
resource.setrlimit(resource.RLIMIT_AS, (1024 * 2**20,) * 2)
from preceptor.cli import main
main()
"""
HELLO = {"protocolVersion": "2025-11-25", "capabilities": {}, "clientInfo": {"name": "test", "version": "1"}}
capped = pytest.mark.skipif(sys.platform != "linux", reason="only Linux enforces a cap on address space")


def start(*arguments):
    pipes = dict.fromkeys(("stdin", "stdout", "stderr"), subprocess.PIPE)
    return subprocess.Popen([sys.executable, "-c", CAPPED, *map(str, arguments)], text=True, **pipes)


def command(server, folder, *options):
    task, run, clinic = write(folder / "t.yaml", SORE_ANKLE), folder / "run", EXAMPLES / "guard"
    if server == "view":
        preceptor("run", task, "--agent", "reference", "--out", run)
    guarded = "--tools", clinic / "tools.yaml", "--any-patient", "--", sys.executable, clinic / "clinic.py"
    return {
        "serve": ("serve", task, "--out", run, *options),
        "guard": ("guard", "run", "--out", run, *options, *guarded),
        "fhir": ("fhir", "serve", *options),
        "view": ("view", run, *options),
    }[server]


@asynccontextmanager
async def gate(limits=None):
    async with (
        listening(Gatekeeper(PlainTextResponse("ok"), None, limits=limits)) as url,
        httpx2.AsyncClient(base_url=url, trust_env=False, timeout=None) as http,
    ):
        yield http


@asynccontextmanager
async def half_sent(http, declared, sent):
    reader, writer = await asyncio.open_connection(http.base_url.host, http.base_url.port)
    writer.write(b"POST / HTTP/1.1\r\nHost: localhost\r\nContent-Length: %d\r\n\r\n" % declared + b"x" * sent)
    try:
        yield reader
    finally:
        writer.close()
        await writer.wait_closed()


def test_a_hundred_clients_of_one_token_that_wait_for_their_answers_are_never_refused(monkeypatch):
    """Against a server that takes no time at all, which is the worst case."""
    now, buckets, ready = 0.0, Buckets(Limits()), [0.0] * 100
    monkeypatch.setattr("preceptor.transports.limits.time.monotonic", lambda: now)
    for _ in range(6000):
        now = min(ready)
        wait = buckets.wait_for_turn("one")
        assert wait <= 0.21
        ready[ready.index(now)] = now + wait
    assert max(ready) == pytest.approx((6000 - 1000) / 500)


async def test_a_caller_just_over_the_rate_is_served():
    async with gate(Limits(per_second=100, burst=1)) as http:
        assert {each.status_code for each in await asyncio.gather(*(http.get("/") for _ in range(20)))} == {200}


async def test_the_rate_and_size_can_be_set(monkeypatch):
    monkeypatch.setenv(RATE_VARIABLE, "0.001")
    monkeypatch.setenv(SIZE_VARIABLE, "5")
    async with gate() as http:
        assert (await http.post("/", content=bytes(5 * MB))).status_code == 200
        refused = await http.get("/")
        assert refused.status_code == 429 and RATE_VARIABLE in refused.text


@pytest.mark.parametrize("value", ["fast", "0", "-1", "nan", "inf"])
def test_a_bad_setting_is_bad_input(monkeypatch, value):
    monkeypatch.setenv(RATE_VARIABLE, value)
    with pytest.raises(InputError, match=f"{RATE_VARIABLE} must be a number"):
        Limits()


async def test_long_headers_and_addresses_are_refused():
    async with gate() as http:
        assert (await http.get("/", headers={"X-Note": "x" * 60_000})).status_code == 200
        assert (await http.get("/", headers={"X-Note": "x" * 70_000})).status_code == 431
        long = b"GET /" + b"x" * 70_000 + b" HTTP/1.1\r\nHost: localhost\r\n\r\n"
        # No longer than the server reads, so that it answers before it hangs up.
        endless = b"GET /".ljust(2 * HEAD_BYTES + 1, b"x")
        for request, status in ((long, b" 414 "), (endless, b" 400 ")):
            reader, writer = await asyncio.open_connection(http.base_url.host, http.base_url.port)
            writer.write(request)
            assert status in await reader.readline()
            writer.close()


async def test_a_body_is_refused_by_its_declared_size_or_for_never_arriving():
    async with gate(Limits(body_bytes=100, body_seconds=0.05)) as http:
        for declared, status in ((10**12, b" 413 "), (100, b" 408 ")):
            async with half_sent(http, declared, 1) as reader:
                assert status in await reader.readline()


async def test_bodies_in_progress_share_a_limit_and_give_their_room_back():
    async def until(status):
        async with asyncio.timeout(60):
            while (await http.post("/", content="x" * 100)).status_code != status:
                await asyncio.sleep(0.01)

    async with gate(Limits(body_bytes=100, held_bytes=200)) as http:
        async with half_sent(http, 100, 60), half_sent(http, 100, 60):
            await until(503)
            assert (await http.get("/")).status_code == 200
        await until(200)


@capped
@pytest.mark.parametrize(("server", "megabytes"), [("serve", 1100), ("guard", 5)])
def test_a_message_too_large_on_stdio_is_answered_and_the_server_goes_on(server, megabytes, tmp_path):
    def ask(*pieces):
        process.stdin.writelines([*pieces, "\n"])
        process.stdin.flush()
        return json.loads(process.stdout.readline())

    with start(*command(server, tmp_path)) as process:
        try:
            assert "result" in ask(
                json.dumps({"jsonrpc": "2.0", "id": 1, "method": "initialize", "params": HELLO})
            )
            piece = "x" * MB
            first = ask('{"jsonrpc":"2.0","id":2,"method":"ping","params":{"x":"', *[piece] * megabytes, '"}}')
            last = ask('{"method":"ping","params":{"id":9,"x":"', *[piece] * 5, '"},"jsonrpc":"2.0","id":"b"}')
            assert (first["id"], last["id"]) == (2, "b")
            assert "larger than 4,194,304 bytes" in first["error"]["message"]
            assert ask('{"jsonrpc":"2.0","id":3,"method":"ping"}') == {"jsonrpc": "2.0", "id": 3, "result": {}}
        finally:
            process.kill()


@capped
@pytest.mark.parametrize(
    ("server", "path", "limit"),
    [("serve", "/mcp", 4 * MB), ("guard", "/mcp", 4 * MB), ("fhir", "/fhir", 64 * MB), ("view", "/", MB // 4)],
)
def test_each_server_refuses_a_large_body_and_a_flood_under_a_memory_cap(
    server, path, limit, tmp_path, monkeypatch
):
    monkeypatch.setenv("PRECEPTOR_TOKEN", "token")
    monkeypatch.setenv(RATE_VARIABLE, "0.001")
    with start(*command(server, tmp_path, "--port", 0)) as process:
        try:
            viewed = process.stdout.readline().strip().rstrip("/") if server == "view" else ""
            url = viewed or announced(process, r"(http://[\d.]+:\d+)")[0]
            with httpx2.Client(
                headers={"Authorization": "Bearer token"}, trust_env=False, timeout=None
            ) as http:
                large = http.post(url + path, content=(bytes(MB) for _ in range(70)))
                assert large.status_code == 413 and f"larger than {limit:,} bytes" in large.text
                assert http.post(url + path).status_code == 429
        finally:
            process.kill()
