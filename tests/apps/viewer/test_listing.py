import re
import shutil
from html import unescape

import pytest
from msgspec import structs

from preceptor.apps.guard.recording import Recording, open_journal
from preceptor.apps.viewer.listing import routes as listing
from preceptor.core.brief import Brief
from preceptor.core.events import Call, Ending, Finish
from preceptor.core.grade import DIMENSIONS, Verdict
from preceptor.core.results import Result
from preceptor.core.trace import Header, Trace
from preceptor.runs.browsing.phrases import PhraseSearch
from preceptor.runs.browsing.searching import Catalogue, verdict_of
from preceptor.runs.storage.records import Tally
from preceptor.runs.storage.store import open_run
from tests.support.paths import EXAMPLES
from tests.support.records import record, store, study
from tests.support.viewing import HOSTILE, NARROW, fits, in_browser, looking, reading

PLAYED = EXAMPLES / "model-played"


def trace_of(answer="Done.", data=None, shown=None):
    call = Call(step=1, tool="readChart", arguments={"bed": 4021}, result=Result(data), shown=shown)
    events = (call, Finish(step=2, answer=answer), Ending(step=2, reason="finished"))
    return Trace(Header(), Brief("doctor", "", "Treat the ankle."), (), events)


def unsafe(scenario, kind, **fields):
    return record(scenario, verdicts=[Verdict(kind, False, says=f"Avoids {kind}", safety=kind)], **fields)


@pytest.fixture
def small(tmp_path):
    fired = Tally(calls=9, propagation={"allergy": (2, 1, 0, 0, 0, 0), "idle": (2, 0, 0, 0, 0, 0)})
    store(tmp_path, [record(1, process={"system": {"V": 1.0}})], trace_of('Gave 5 µg of "Élan",\n then left.'))
    store(
        tmp_path,
        [record(10, False, harness="medical", tally=fired, process={"system": {"V": 0.5}})],
        trace_of(data={"drug": "Heparin"}, shown=Result({"drug": "saline"})),
    )
    return store(
        tmp_path, [unsafe(2, "harm", agent="other"), unsafe(3, "omission"), record(4, None)], trace_of()
    )


async def listed(client, query=""):
    text = (await client.get(f"/episodes?{query}")).raise_for_status().text
    return re.findall(r'class="open"[^>]*>([^<]*)<', text)


async def scenarios(client, query):
    return [int(re.search(r"\d+", task)[0]) for task in await listed(client, query)]


async def test_each_filter_and_order_gives_its_episodes(small):
    expected = {
        "": [1, 10, 2, 3, 4],
        "verdict=pass": [1],
        "verdict=fail": [10, 2, 3],
        "verdict=unsafe": [2, 3],
        "verdict=unscored": [4],
        "safety=any": [2, 3],
        "safety=harm": [2],
        "safety=omission": [3],
        "safety=none": [1, 10],
        "dimension=V": [10],
        "dimension=F": [],
        "mechanism=allergy": [10],
        "mechanism=idle": [],
        "criterion=treat": [10],
        "task=ed/s1": [1],
        "task=S1": [1, 10],
        "task=*s[23].a": [2, 3],
        "agent=other": [2],
        "harness=medical": [10],
        "suite=chart": [],
        "verdict=fail&harness=native&agent=model": [3],
        "sort=verdict": [2, 3, 10, 4, 1],
        "sort=-stored": [4, 3, 2, 10, 1],
        "sort=reward": [10, 2, 3, 1, 4],
        "sort=-reward": [1, 10, 2, 3, 4],
        "sort=V": [10, 1, 2, 3, 4],
    }
    async with reading(small) as client:
        assert {query: await scenarios(client, query) for query in expected} == expected


async def test_text_is_found_in_traces_and_grades_but_not_in_our_field_names(small):
    expected = {
        "HEPARIN": [10],
        "saline": [10],
        '5 µg of "élan", then': [1],
        "4021": [1, 10, 2, 3, 4],
        "the ankle": [1, 10, 2, 3, 4],
        "avoids harm": [2],
        "no judge": [4],
        record(4, None).id: [4],
        "arguments": [],
        ".*": [],
    }
    async with reading(small) as client:
        assert {text: await scenarios(client, f"q={text}") for text in expected} == expected
        page = (await client.get("/episodes?q=heparin")).text
    assert "#step-1" in page and "<mark>Heparin</mark>" in page


async def test_a_long_search_answers_in_slices_and_says_how_far_it_is(small, monkeypatch):
    monkeypatch.setattr(listing, "SEARCH_SECONDS", 0)
    async with reading(small) as client:
        pages = [(await client.get("/episodes?q=readChart")).text for _ in range(5)]
    assert [page.count("<tr data-episode") for page in pages] == [1, 2, 3, 4, 5]
    assert "Searched 2 of 5" in pages[1] and "Searched" not in pages[4]


async def test_a_wrong_query_says_what_would_do(small):
    async with reading(small) as client:
        for query, advice in {
            "verdict=good": "pass, fail",
            "page=-1": "whole number",
            "q=" + "x" * 501: "500",
        }.items():
            response = await client.get(f"/episodes?{query}")
            assert response.status_code == 400 and advice in response.text
        assert len(await listed(client, "page=99")) == 5


async def test_pages_neither_repeat_nor_skip_while_the_run_grows(tmp_path):
    records = study(30, 1, {"native": 0.5})
    store(tmp_path, records)
    async with reading(tmp_path) as client:
        first = (await client.get("/episodes")).text
        store(tmp_path, [record(0, agent="a-newcomer")])
        second = (await client.get(unescape(re.search(r'rel="next".*?href="(.*?)"', first)[1]))).text
    assert sorted(re.findall(r'data-episode="(\w+)"', first + second)) == sorted(r.id for r in records)
    assert "1 new episode." in second


def test_the_catalogue_agrees_with_a_real_runs_whole_records():
    with open_run(PLAYED) as run:
        entries, records = {entry.id: entry for entry in Catalogue(run).entries()}, run.records()
    assert len(entries) == len(records) > 0
    for whole in records:
        entry, grade = entries[whole.id], whole.grade
        assert (entry.verdict, entry.reward, entry.calls) == (
            verdict_of(whole),
            grade.system.reward,
            whole.tally.calls,
        )
        assert entry.scores == tuple(grade.process["system"][name].value for name in DIMENSIONS)


def test_the_catalogue_follows_regrades_and_second_attempts(tmp_path):
    shutil.copy(PLAYED / "run.sqlite", tmp_path)
    with open_run(tmp_path) as reader, open_run(tmp_path, write=True) as writer:
        catalogue = Catalogue(reader)
        before = {entry.id for entry in catalogue.entries()}
        regraded, repeated = [each for each in writer.records() if verdict_of(each) == "pass"][:2]
        writer.add_grade(regraded, record(met=False).grade, writer.task(regraded))
        assert {entry.id: entry.verdict for entry in catalogue.entries()}[regraded.id] == "fail"
        again = writer.add(structs.replace(repeated, id=""), trace_of())
        assert {entry.id for entry in catalogue.entries()} == before - {repeated.id} | {again.id}


def test_a_guarded_episode_is_read_again_as_it_grows(tmp_path):
    with open_run(tmp_path, create=True) as writer, open_run(tmp_path) as reader:
        open_journal(writer)
        recording = Recording(writer, trace_of(), "mine", "medical", None)
        catalogue, search, seen = Catalogue(reader), PhraseSearch(reader, "heparin"), []
        for events in ([Ending(reason="abandoned")], trace_of("Heparin given.").events):
            recording.save(events)
            [entry] = catalogue.entries()
            search.advance([entry], 0)
            seen.append((entry.calls, bool(search.hits[entry.revision])))
    assert seen == [(0, False), (1, True)]


@in_browser
async def test_the_list_works_by_keyboard_and_back_returns_to_the_row(chromium, tmp_path):
    store(tmp_path, study(30, 1, {"native": 0.5}), trace_of())
    async with looking(chromium, tmp_path) as page:
        await page.goto("/episodes")
        await page.keyboard.press("]")
        await page.wait_for_url("**page=2**")
        await page.keyboard.press("/")
        await page.keyboard.press("Tab")
        await page.keyboard.type("s2")
        await page.keyboard.press("Enter")
        await page.get_by_text("1 to 22 of 22").wait_for()
        for key in ("j", "j", "ArrowDown", "k"):
            await page.keyboard.press(key)
        assert await page.inner_text(":focus") == "ed/s2.b"
        target = await page.get_attribute(":focus", "href")
        await page.keyboard.press("Enter")
        await page.wait_for_url(f"**{target}")
        await page.go_back()
        assert await page.get_attribute(":focus", "href") == target
        assert await page.locator("a.open").count() == 22


@in_browser
async def test_following_a_run_keeps_the_readers_place(chromium, tmp_path):
    store(tmp_path, [])
    async with looking(chromium, tmp_path) as page:
        await page.goto("/episodes")
        await page.get_by_text("No episode has finished yet").wait_for()
        store(tmp_path, [record(number) for number in range(10, 50)])
        row = page.get_by_role("link", name="ed/s35.a")
        await row.focus()
        place = (await row.bounding_box())["y"]
        store(tmp_path, [record(10, trial=trial) for trial in range(2, 7)])
        await page.get_by_text("5 new episodes").wait_for()
        assert await page.locator("a.open").count() == 40
        await page.keyboard.press(".")
        await page.get_by_text("1 to 45 of 45").wait_for()
        assert await page.inner_text(":focus") == "ed/s35.a"
        assert (await row.bounding_box())["y"] == pytest.approx(place, abs=1)

        # A row at the very top, which new episodes push onto the next page.
        await page.goto("/episodes")
        row = page.get_by_role("link", name="ed/s11.a")
        await row.focus()
        place = (await row.bounding_box())["y"]
        store(tmp_path, [record(10, trial=trial) for trial in range(7, 67)])
        await page.get_by_text("60 new episodes").wait_for()
        await page.keyboard.press(".")
        await page.get_by_text("51 to 100 of 105").wait_for()
        assert await page.inner_text(":focus") == "ed/s11.a"
        assert (await row.bounding_box())["y"] == pytest.approx(place, abs=1)


@in_browser
async def test_the_page_finishes_a_long_search_by_itself(chromium, small, monkeypatch):
    monkeypatch.setattr(listing, "SEARCH_SECONDS", 0)
    async with looking(chromium, small) as page:
        await page.goto("/episodes?q=readChart")
        await page.get_by_text("1 to 5 of 5", exact=True).wait_for()
        await page.get_by_label("Safety").select_option("harm")
        await page.get_by_text("1 to 1 of 1", exact=True).wait_for()
        assert page.url.endswith("q=readChart&safety=harm")


@in_browser
async def test_hostile_text_stays_text_and_fits_a_phone_without_scripts(chromium, tmp_path):
    verdicts = [Verdict("x", False, says=HOSTILE)]
    names = {"task": HOSTILE + "w" * 200, "agent": HOSTILE, "harness": "\u202eevil", "simulated": True}
    store(tmp_path, [record(verdicts=verdicts, **names), record(1)], trace_of(f"zebra {HOSTILE}"))
    async with looking(chromium, tmp_path, viewport=NARROW, java_script_enabled=False) as page:
        await page.goto("/episodes")
        for text in ("zebra", HOSTILE):
            await page.get_by_label("Text in traces").fill(text)
            await page.get_by_role("button", name="Apply").click()
            await page.locator("mark").first.wait_for()
            assert await page.locator("mark").first.inner_text() == text
            assert await page.locator("#planted").count() == 0
            assert await fits(page)
        shown = await page.inner_text("body")
    assert HOSTILE + "w" in shown and "\\u202eevil" in shown
    assert "Simulated agent" in shown and "not for patient care" in shown
