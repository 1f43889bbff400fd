import pytest

from preceptor.apps.viewer.compare.rows import excerpts
from preceptor.runs.browsing.divergence import Change
from preceptor.runs.storage.store import open_run
from tests.support.commands import LOOK, SORE_ANKLE, TREAT, preceptor, write
from tests.support.scenarios import answer, call
from tests.support.viewing import HOSTILE, NARROW, fits, in_browser, looking, reading

OPENING = [LOOK, *(call("examine", system=name) for name in ("skin", "neck", "abdomen", "chest"))]


@pytest.fixture(scope="module")
def run(tmp_path_factory):
    """The folder, and the ids by agent and harness."""
    folder = tmp_path_factory.mktemp("compare")
    scripts = {
        "treats": [*OPENING, TREAT, answer("Treated.")],
        "idles": [*OPENING, {"tool": HOSTILE, "arguments": {HOSTILE: HOSTILE}}, answer(HOSTILE + "x" * 300)],
    }
    agents = [f"--agent=script:{write(folder / f'{name}.json', steps)}" for name, steps in scripts.items()]
    task, harnesses = write(folder / "task.yaml", SORE_ANKLE), ("--harness=native", "--harness=medical")
    preceptor("run", task, *agents, *harnesses, "--out", folder / "run")
    with open_run(folder / "run") as opened:
        ids = {(name, r.harness): r.id for r in opened.records() for name in scripts if name in r.agent}
    return folder / "run", ids


def test_an_excerpt_keeps_the_difference_in_sight_and_marks_whole_words():
    left, right = excerpts(Change("", "word " * 200 + "give 15 mg now", "word " * 200 + "give 150 mg now"))
    assert (left.differing, right.differing, right.after) == ("15", "150", " mg now")
    assert left.before.startswith("…") and len(left.before) < 70


async def test_the_harness_can_be_the_first_divergence(run):
    folder, ids = run
    async with reading(folder) as client:
        page = await client.get(
            "/compare", params={"a": ids["treats", "native"], "b": ids["treats", "medical"]}
        )
    assert ": the harness acts in B." in page.text
    assert "The agent makes the same calls in both." in page.text


async def test_the_same_unknown_and_unfinished_episodes(run, tmp_path):
    folder, ids = run
    one = ids["treats", "native"]
    started = preceptor(
        "play", "start", folder.parent / "task.yaml", "--task", "test/sore-ankle", "--out", folder, "--json"
    )
    async with reading(folder) as client:
        assert (await client.get("/compare")).status_code == 200
        assert "No step differs" in (await client.get(f"/compare?a={one}&b={one}")).text
        unknown = await client.get("/compare", params={"a": one, "b": HOSTILE})
        unfinished = await client.get("/compare", params={"a": started.json["episode"], "b": one})
    assert unknown.status_code == 404
    assert "has no episode" in unknown.text and "Another harness" in unknown.text
    assert "<img src=x" not in unknown.text
    assert "has not finished" in unfinished.text and "Gives ibuprofen" not in unfinished.text


@in_browser
async def test_a_pass_against_a_failure_by_keyboard(chromium, run):
    folder, ids = run
    async with looking(chromium, folder) as page:
        await page.goto(f"/compare?a={ids['treats', 'native']}")
        await page.locator(f"a[href$='b={ids['idles', 'native']}']").press("Enter")
        await page.wait_for_url("**/compare?a=*&b=*")
        assert await page.locator("#criteria > .cmp-line code").all_inner_texts() == ["relief"]
        assert await page.locator(".parting").get_attribute("id") == "line-6"
        assert [await page.is_visible(f"#line-{n}") for n in (1, 4, 5)] == [False, False, True]
        for key, line in (("d", "line-6"), ("j", "line-7"), ("k", "line-6")):
            await page.keyboard.press(key)
            assert await page.evaluate("document.activeElement.id") == line
        await page.locator("summary", has_text="4 equal steps").press("Enter")
        assert await page.is_visible("#line-1")
        assert HOSTILE in await page.inner_text("#line-7")
        assert await page.locator("#planted").count() == 0
        await page.set_viewport_size(NARROW)
        await page.evaluate("document.querySelectorAll('details').forEach((each) => { each.open = true; })")
        assert await fits(page)
