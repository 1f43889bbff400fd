"""The backend over HTTP, against our own server and a stand-in with HAPI's shapes."""

import socket
from contextlib import aclosing

import pytest

from preceptor.envs.chart.outside import client
from preceptor.envs.chart.outside.backend import Outside
from preceptor.envs.chart.outside.client import Client, Outage
from preceptor.envs.chart.outside.preparing import load
from preceptor.fhir.errors import FhirError
from preceptor.fhir.store import Store
from preceptor.transports.fhir_server import serving
from tests.support.hapi import hapi, outcome
from tests.support.physicianbench import MRN, RECORDS

HERS = [("patient", MRN)]
TOKEN = "a-token-for-the-tests"


@pytest.fixture
def server(monkeypatch):
    monkeypatch.setattr(client, "PAUSES", (0, 0))
    with hapi(RECORDS, TOKEN) as started:
        yield started


@pytest.fixture
async def backend(server):
    async with aclosing(Client(server.url, TOKEN)) as opened:
        yield Outside(opened)


async def test_records_are_loaded_searched_and_written_on_our_own_server():
    async with serving(Store(), TOKEN) as url, aclosing(Client(url, TOKEN)) as opened:
        await opened.check()
        await load(Store(RECORDS), opened)
        backend = Outside(opened)
        found = await backend.search("Observation", HERS, 5)
        assert (len(found.resources), found.total) == (5, 8)
        made = await backend.create(RECORDS[2])
        changed = await backend.update(made | {"status": "amended"})
        assert made["id"] != RECORDS[2]["id"]
        assert backend.written() == [changed] == [await backend.read("Observation", made["id"])]
        with pytest.raises(FhirError) as stale:
            await backend.update(made)
        assert stale.value.status == 412


async def test_opaque_links_are_followed_as_far_as_needed(server, backend):
    found = await backend.search("Observation", HERS, 50)
    assert [each["id"] for each in found.resources] == [f"tsh-{n}" for n in range(1, 9)]
    assert (found.total, len(server.requests)) == (8, 3)
    found = await backend.search("Observation", HERS, 4)
    assert (len(found.resources), found.total, len(server.requests)) == (4, None, 5)


async def test_a_link_to_another_origin_is_not_followed(server, backend):
    with hapi(RECORDS) as other:
        server.link_base = other.url
        with pytest.raises(Outage, match="does not lead to itself"):
            await backend.search("Observation", HERS, 50)
        assert other.requests == []


async def test_links_that_go_round_or_expire_are_outages(server, backend):
    circle = {"resourceType": "Bundle", "link": [{"relation": "next", "url": f"{server.url}?_getpages=1"}]}
    for reply, words in (((200, circle), "circle"), ((410, outcome("HAPI-0417: expired")), "does not work")):
        server.intercept = lambda method, path, query, reply=reply: reply if "_getpages" in query else None
        with pytest.raises(Outage, match=words):
            await backend.search("Observation", HERS, 50)


async def test_a_bad_request_is_the_callers_in_the_servers_words(backend):
    with pytest.raises(FhirError, match=r"HAPI-0524.*last week") as refused:
        await backend.search("Observation", [("date", "last week")], 5)
    assert refused.value.status == 400


@pytest.mark.parametrize(
    "reply",
    [
        (500, outcome("No database")),
        (502, "Bad gateway"),
        (404, "<html>"),
        (200, "<html>"),
        (302, ""),
        (429, ""),
    ],
)
async def test_a_failing_server_is_an_outage_and_no_write_is_resent(server, backend, reply):
    server.intercept = lambda *_: reply
    with pytest.raises(Outage):
        await backend.read("Patient", MRN)
    with pytest.raises(Outage):
        await backend.create(RECORDS[2])
    assert (len(server.writes), backend.written()) == (1, [])


async def test_a_silent_server_is_an_outage(monkeypatch):
    monkeypatch.setattr(client, "ANSWER_SECONDS", 0.05)
    with socket.create_server(("127.0.0.1", 0)) as silent:
        async with aclosing(Client(f"http://127.0.0.1:{silent.getsockname()[1]}/fhir")) as opened:
            with pytest.raises(Outage, match="no answer"):
                await opened.get("Patient")


async def test_a_read_outlasts_a_hiccup(server, backend):
    server.starting = 2
    assert (await backend.read("Patient", MRN))["id"] == MRN


async def test_text_that_is_no_id_never_becomes_a_path(server, backend):
    for text in ("..", "a/b", "$everything", "x?y=1", ""):
        assert await backend.read("Patient", text) is None
    assert server.requests == []
    assert await backend.read("Patient", "nobody") is None


async def test_a_refused_token_is_an_outage_that_does_not_quote_it(server):
    async with aclosing(Client(server.url, "the-wrong-token")) as opened:
        with pytest.raises(Outage, match=r"401.*Bearer \[hidden\].* Check PRECEPTOR_FHIR_TOKEN"):
            await opened.get("Patient")
