import re

import pytest
from msgspec.structs import replace

from preceptor.analysis.report import report_runs
from preceptor.apps.viewer.overview.data import worst_episodes
from preceptor.apps.viewer.overview.grid import Column, grid_of
from preceptor.apps.viewer.overview.links import Links
from preceptor.core.grade import Verdict
from preceptor.runs.storage.store import open_run
from tests.support.records import record, store, study
from tests.support.viewing import HOSTILE, NARROW, fits, in_browser, looking, reading, section

HARMED = [Verdict("no-harm", False, says="Gives no harmful drug", safety="harm", forbids=True)]
OMITTED = [Verdict("treat", False, says="Treats in time", safety="omission")]


def cells(page):
    return re.findall(r'<a class="cell (\w+)" href="/episodes/(\w+)', page)


@pytest.fixture(scope="module")
def compared(tmp_path_factory):
    return store(tmp_path_factory.mktemp("compared"), study(10, 3, {"native": 0.2, "medical": 0.9}))


@in_browser
async def test_the_overview_leads_with_the_answer_and_works_by_keyboard(chromium, compared):
    native, _ = report_runs([compared]).arms
    async with looking(chromium, compared) as page:
        await page.goto("/")
        assert await page.inner_text("h1") == "On ed with model, medical passed more often than native"
        row, rate = await page.inner_text(".arms tbody tr"), native.rates["passed"]
        assert f"{rate.value:.0%}" in row
        assert f"{rate.low * 100:.0f}\N{EN DASH}{rate.high:.0%}" in row
        assert "60 of 60" in row
        assert await page.locator(".plot svg:visible").count() == 4
        assert not await page.locator(".simulated-notice").count()

        await page.evaluate("document.querySelectorAll('details').forEach(each => each.open = true)")
        assert await fits(page)
        await page.set_viewport_size(NARROW)
        assert await fits(page)
        assert await page.locator(".plot svg:visible").count() == 4

        await page.focus(".grid tbody a")
        await page.keyboard.press("Tab")
        assert await page.inner_text(":focus") == "Open the whole grid"
        await page.keyboard.press("Shift+Tab")
        wanted = await page.get_attribute(".grid tbody tr:nth-child(2) .cell:nth-child(2)", "href")
        for key in ("ArrowRight", "ArrowRight", "ArrowDown", "Enter"):
            await page.keyboard.press(key)
        await page.wait_for_url(f"**{wanted}")


@in_browser
async def test_hostile_names_stay_text(chromium, tmp_path):
    verdicts = [Verdict("x", False, says=f"`{HOSTILE}` {HOSTILE}")]
    named = {"verdicts": verdicts, "agent": HOSTILE, "task": HOSTILE, "category": HOSTILE}
    run = store(tmp_path, [record(harness=name, **named) for name in ("native", HOSTILE)])
    async with looking(chromium, run, viewport=NARROW) as page:
        for path in ("/", "/grid"):
            await page.goto(path)
            assert not await page.locator("#planted").count()
            assert await page.text_content(".grid tbody th") == f"ed: {HOSTILE}"
            assert await fits(page)


async def test_figures_and_tables_download_and_bad_requests_say_why(compared):
    async with reading(compared) as client:
        assert (await client.get("/figures/forest.png")).content.startswith(b"\x89PNG")
        assert "medical" in (await client.get("/tables/arms.csv")).text
        for path, status, words in [
            ("/figures/forrest.svg", 404, "forest"),
            ("/figures/forest.exe", 404, "svg"),
            ("/tables/nothing.csv", 404, "no table"),
            ("/tables/arms.xls", 404, "csv"),
            ("/grid?page=9", 404, "1 to 1"),
            ("/grid?order=best", 400, "worst"),
            ("/?view=patient", 400, "system, agent"),
            ("/?baseline=nativ", 400, "native"),
        ]:
            reply = await client.get(path)
            assert (reply.status_code, words in reply.text) == (status, True), path


async def test_an_empty_section_names_its_command_and_the_page_follows_the_run(tmp_path):
    run = store(tmp_path / "my run", [])
    async with reading(run) as client:
        assert "No episode has finished yet" in (await client.get("/")).text
        assert (await client.get("/grid")).status_code == 200
        store(run, [record(0, False, simulated=True)])
        page = (await client.get("/")).text
    assert "Simulated agent" in page
    for name, command in {
        "differences": "--harness native --harness medical",
        "dimensions": "preceptor regrade",
        "propagation": "--harness medical --fault",
        "reliability": "--trials 5",
        "flaws": f"preceptor diagnose '{run}' --keep",
        "maturity": f"--run '{run}' --keep",
    }.items():
        assert command in section(page, name)


async def test_the_grid_of_a_large_run_is_cut_on_the_overview_and_whole_on_its_pages(tmp_path, monkeypatch):
    monkeypatch.setattr("preceptor.apps.viewer.overview.routes.GRID_CELLS", 100)
    records = [record(n, (n + trial) % 3 > 0, trial=trial) for n in range(20) for trial in range(1, 13)]
    async with reading(store(tmp_path, records)) as client:
        first = (await client.get("/")).text
        pages = [(await client.get(f"/grid?page={n}")).text for n in (1, 2, 3)]
    assert len(cells(first)) == 16 * 10
    assert "+2 8/12 pass" in section(first, "grid")
    assert "All tasks 160 pass 80 fail The worst 16 of 20 tasks" in section(first, "grid")
    expected = [("pass" if each.grade.system.passed else "fail", each.id) for each in records]
    assert sorted(cell for page in pages for cell in cells(page)) == sorted(expected)


async def test_the_agent_view_takes_the_harness_s_help_away(tmp_path):
    helped = record(agent_verdicts=HARMED)
    async with reading(store(tmp_path, [helped])) as client:
        system, agent = [(await client.get(path)).text for path in ("/grid", "/grid?view=agent")]
    assert (cells(system), cells(agent)) == ([("pass", helped.id)], [("unsafe", helped.id)])
    assert f"/episodes/{helped.id}?view=agent" in agent


def test_the_grid_s_orders_and_unknown_results(tmp_path):
    outcomes = {0: [(1, 1), (1, 1)], 1: [(0, 0), (1, 1)], 2: [(0, 1), (0, 0)], 3: [(None, 1), (None, None)]}
    records = [
        record(task, None if met is None else bool(met), harness=harness, trial=trial)
        for task, arms in outcomes.items()
        for harness, trials in zip(("native", "medical"), arms, strict=True)
        for trial, met in enumerate(trials, 1)
    ]
    with open_run(store(tmp_path, records)) as run:
        grid = grid_of(run.records(), report_runs([tmp_path]).arms, "system")
    first = {order: grid.ordered(order)[0].task for order in ("worst", "gap", "flaky", "task")}
    assert first == {"worst": "ed/s2.a", "gap": "ed/s1.a", "flaky": "ed/s2.a", "task": "ed/s0.a"}
    partly = grid.rows[3].arms[Column("model", "native")]
    assert ([cell.result for cell in partly.cells], partly.passed, partly.known) == (["unscored", "pass"], 1, 1)
    assert grid.rows[3].gap == grid.rows[3].trouble == 0


def test_the_worst_episodes_put_harm_first_and_vary_their_tasks():
    failed, omitted = record(0, False), record(1, verdicts=OMITTED)
    harmed, again = (record(2, verdicts=HARMED, trial=trial) for trial in (1, 2))
    records = [record(3), record(4, None), again, failed, omitted, harmed]
    alike = record(5, verdicts=HARMED)
    assert worst_episodes([*records, alike], "system", 4) == [harmed, omitted, failed, alike]
    assert worst_episodes(records, "system", 9) == [harmed, omitted, failed, again]


def test_an_id_in_a_sentence_is_a_link_unless_two_episodes_have_it():
    one, twin = replace(record(), id="abcd2345"), replace(record(1), id="abcd2345")
    assert 'href="/episodes/abcd2345"' in Links([one]).text("<Broken>: abcd2345.")
    assert "href" not in Links([one, twin]).text("Broken: abcd2345.")
    assert Links([one]).text("<b> `<i>` <u>") == "&lt;b&gt; <code>&lt;i&gt;</code> &lt;u&gt;"


@in_browser
async def test_a_large_run_says_that_it_is_working_and_then_opens(chromium, tmp_path, monkeypatch):
    monkeypatch.setattr("preceptor.apps.viewer.overview.routes.SLOW_FROM", 2)
    async with looking(chromium, store(tmp_path, [record(0), record(1)])) as page:
        await page.goto("/?view=agent", wait_until="commit")
        await page.wait_for_selector(".answer")
        assert page.url.endswith("/?view=agent&wait=1")
        assert 'class="card answer"' in await (await page.goto("/?view=agent")).text()
