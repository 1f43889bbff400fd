"""`report --html`, and what `diagnose --keep` and `maturity --keep` add to it."""

import re
import shutil
from datetime import date

import pytest
from msgspec.structs import replace

from preceptor.core.grade import Outcome, Verdict
from preceptor.governance.maturity.ladder import CRITERIA
from preceptor.governance.maturity.rating import Rated, Rating, keep_rating, rungs
from preceptor.repair.diagnosis.kept import kept_diagnosis, kept_findings
from preceptor.runs.storage.store import open_run
from tests.support.commands import SORE_ANKLE, preceptor, write
from tests.support.records import record, store
from tests.support.viewing import HOSTILE, NARROW, fits, in_browser, reading, section


@pytest.fixture(scope="module")
def hurried(tmp_path_factory):
    """Two episodes that fail because their harness allows one action."""
    folder = tmp_path_factory.mktemp("hurried")
    task = write(folder / "task.yaml", SORE_ANKLE.replace("Gives ibuprofen.", "'<b id=planted>Gives it</b>'"))
    harness = write(folder / "hurried.yaml", {"extends": "medical", "budgets": {"actions": 1}})
    options = ["--agent", "reference", "--harness", "native", "--harness", harness, "--trials", 2]
    preceptor("run", task, *options, "--out", folder / "run")
    return folder / "run"


@pytest.fixture
def run(hurried, tmp_path):
    return shutil.copytree(hurried, tmp_path / "run")


def kept(folder):
    with open_run(folder) as run:
        return kept_findings(run, run.records())


def test_a_diagnosis_is_kept_only_on_request_and_only_while_its_verdicts_stand(run):
    first, second = (each["episode"] for each in preceptor("diagnose", run, "--json").json["diagnoses"])
    assert kept(run) == ([], [])
    preceptor("diagnose", run, first, "--keep", "--no-confirm")
    assert [(each.episode, each.confirmed) for each in kept(run)[0]] == [(first, None)]
    preceptor("diagnose", run, second, "--keep")
    diagnoses, [flaw] = kept(run)
    assert [(each.episode, each.confirmed) for each in diagnoses] == [(first, None), (second, True)]
    assert (flaw.cause, flaw.anchor.key, flaw.episodes) == ("tight limit", "budgets.actions", (first, second))

    preceptor("regrade", run)
    assert kept(run)[0] == diagnoses
    with open_run(run, write=True) as opened:
        old = opened.find(first)
        changed = replace(old.grade, system=Outcome(False, criteria=(Verdict("other", False),)))
        assert kept_diagnosis(opened, opened.add_grade(old, changed, opened.task(old))) is None


async def test_the_viewer_shows_what_is_kept_while_it_runs(run):
    criteria = [
        Rated(id=each.id, level=each.level, says=each.says, result=result, evidence=HOSTILE)
        for each in CRITERIA
        for result in ["pass" if each.level < 3 else "fail"]
    ]
    facts = {"run": None, "evidence_file": None, "owner": None, "notes": [], "hash": "", "version": ""}
    named = {"level": 2, "name": "tooled", "blocking": ["HMM-3-1"], "unsolved": "Much.", "harness": "hurried"}
    rating = Rating(**facts, **named, date=date(2030, 1, 1), levels=rungs(criteria), criteria=criteria)
    async with reading(run) as client:
        before = (await client.get("/")).text
        with open_run(run, write=True) as opened:
            keep_rating(opened, rating)
        after = (await client.get("/")).text
    assert "2 of 2 failed episodes have no diagnosis" in section(before, "flaws")
    assert "No rating" in section(before, "maturity")
    ladder = section(after, "maturity")
    assert "hurried is at level 2 of 6" in ladder
    assert "2 Tooled ✓ Held 3 Bounded 0 of 3 pass" in ladder
    assert HOSTILE in ladder


@pytest.fixture(scope="module")
def shared(hurried, tmp_path_factory):
    folder = tmp_path_factory.mktemp("shared")
    run = shutil.copytree(hurried, folder / "run")
    preceptor("diagnose", run, "--keep")
    stored = (run / "run.sqlite").read_bytes()
    done = preceptor("report", run, "--html", folder / "new" / "report.html", "--json")
    assert done.json == preceptor("report", run, "--json").json
    assert (run / "run.sqlite").read_bytes() == stored
    return folder / "new" / "report.html"


def test_the_file_holds_all_that_it_links_to_and_no_path_of_its_maker(shared):
    page = shared.read_text("utf-8")
    ids = re.findall(r' id="([^"]+)"', page)
    targets = {found for found in re.findall(r'(?:href|src|action)="([^"]*)"', page) if found[:5] != "data:"}
    assert len(ids) == len(set(ids))
    assert {"#worst-1-episode", "#worst-2-episode"} <= targets <= {f"#{name}" for name in ids}
    assert "Tight limit at budgets.actions in hurried 2 lost 0 unsafe ◆ 2 confirmed" in section(page, "flaws")
    assert "<script" not in page
    assert str(shared.parent.parent) not in page


@in_browser
async def test_the_file_opens_alone_and_prints(chromium, shared):
    context = await chromium.new_context(viewport=NARROW, offline=True, color_scheme="dark")
    page, heard = await context.new_page(), []
    page.on("console", lambda message: heard.append(message.text))
    await page.goto(shared.as_uri())
    assert await page.locator(".included").count() == 2
    assert not await page.locator("#planted").count()
    assert await fits(page)
    ink = "getComputedStyle(document.body).color"
    on_screen = await page.evaluate(ink)
    await page.focus(".grid a.cell")
    await page.keyboard.press("Enter")
    await page.wait_for_url("**#worst-1-episode")
    await page.emulate_media(media="print")
    assert await page.evaluate(ink) != on_screen
    assert await page.is_visible(".printed-notice")
    assert not heard
    await context.close()


def test_runs_that_share_an_id_each_show_their_own_episode(tmp_path):
    runs = [
        store(tmp_path / name, [record(verdicts=[Verdict("treat", False, f"Reason of {name}")])])
        for name in ("old", "new")
    ]
    preceptor("report", *runs, "--html", tmp_path / "both.html")
    _, first, second = (tmp_path / "both.html").read_text("utf-8").split('<article class="included"')
    assert ("Reason of old" in first, "Reason of new" in first) == (True, False)
    assert ("Reason of old" in second, "Reason of new" in second) == (False, True)


def test_export_and_bad_options(tmp_path):
    run = store(tmp_path / "run", [record(0, False)])
    file = tmp_path / "report.html"
    preceptor("report", run, "--export", tmp_path / "paper", "--html", file, "--worst", 0)
    assert {"arms.svg", "arms.png", "arms.csv", "arms.tex"} <= {p.name for p in (tmp_path / "paper").rglob("*")}
    earlier = file.read_text("utf-8")
    assert '<article class="included"' not in earlier
    assert "ends in .html" in preceptor("report", run, "--html", run / "run.sqlite", code=2).err
    assert "Cannot write" in preceptor("report", run, "--html", file / "inside.html", code=2).err
    assert "Add --html" in preceptor("report", run, "--worst", 3, code=2).err
    preceptor("report", tmp_path / "none", "--html", file, code=2)
    assert file.read_text("utf-8") == earlier
