import asyncio

import msgspec
import pytest

from preceptor.cli.pages import print_page
from preceptor.governance.maturity.evidence import read_evidence, usual_place
from preceptor.governance.maturity.page import rating_page
from preceptor.governance.maturity.rating import Rating, kept_ratings, level_of
from preceptor.harness.profile import load_profile
from preceptor.runs.storage.store import open_run
from tests.support.commands import preceptor, write
from tests.support.rating import stored


@pytest.fixture(scope="module")
def medical():
    return preceptor("maturity", "--harness", "medical", "--json", "--require", 5).json


def test_medical_is_governed_and_claims_nothing_of_level_six(medical):
    ids = [f"HMM-{level}-{n}" for level in range(1, 7) for n in (1, 2, 3)]
    assert [each["id"] for each in medical["criteria"]] == ids
    assert [each["result"] for each in medical["criteria"]] == ["pass"] * 15 + ["needs evidence"] * 3
    assert (medical["level"], medical["blocking"]) == (5, ids[15:])
    assert all(each["evidence"] for each in medical["criteria"])


def test_the_page_leads_with_the_level_and_what_blocks_the_next(medical, capsys):
    print_page(rating_page(msgspec.convert(medical, Rating)))
    page = capsys.readouterr().out
    assert page.startswith("medical is at level 5 of 6: governed")
    assert page.index("Unsolved") < page.index("What blocks level 6") < page.index("HMM-1-1")
    assert "Santa María Morales" in page
    assert max(map(len, page.splitlines())) <= 100


@pytest.mark.parametrize("result", ["fail", "needs evidence"])
def test_the_level_is_cumulative(medical, result):
    passing = [msgspec.structs.replace(c, result="pass") for c in msgspec.convert(medical, Rating).criteria]
    assert level_of(passing) == 6
    for broken in passing:
        criteria = [msgspec.structs.replace(c, result=result) if c is broken else c for c in passing]
        assert level_of(criteria) == broken.level - 1


def test_native_rates_lower_and_its_rating_is_kept_with_its_run(tmp_path):
    run = asyncio.run(stored(tmp_path / "run", load_profile("native"), "lab/m", trials=5))
    done = preceptor(
        "maturity", "--harness", "native", "--run", run, "--keep", "--json", "--require", 2, code=1
    )
    assert done.json["level"] == 1
    with open_run(run) as opened:
        assert kept_ratings(opened) == [msgspec.convert(done.json, Rating)]
    assert "It holds native" in preceptor("maturity", "--harness", "medical", "--run", run, code=2).err


def test_a_template_is_refused_until_it_is_filled_in(tmp_path):
    prompt = 'Say "no": µg\n# 🙂\u202e'
    profile = tmp_path / "own.yaml"
    profile.write_text(
        msgspec.json.encode({"prompt": prompt, "tools": {"ask": "No"}}).decode().replace("\u202e", "\\u202e")
    )
    template = preceptor("maturity", "--harness", profile, "--template").out
    path = write(tmp_path / "own.evidence.yaml", template)
    assert "own.evidence.yaml:4" in preceptor("maturity", "--harness", profile, code=2).err
    [version] = read_evidence(write(path, template.replace("TODO", "me")), "own").says.prompts
    assert (version.prompt, version.tools) == ((prompt,), {"ask": "No"})


@pytest.mark.parametrize(
    ("options", "why"),
    [
        (["--evidence", usual_place("medical")], "evidence for 'medical', not for 'generic'"),
        (["--evidence", "absent.yaml"], "absent.yaml"),
        (["--keep"], "--run"),
        (["--run", "absent"], "is not a run"),
    ],
)
def test_bad_input_is_refused(options, why):
    assert why in preceptor("maturity", "--harness", "generic", *options, code=2).err


@pytest.mark.parametrize(
    ("day", "why"), [("2030-01-02", "after the file's own date"), ("May", "year-month-day")]
)
def test_a_bad_date_is_refused(tmp_path, day, why):
    removal = {"mechanism": "paging", "date": day, "by": "A", "run": "run"}
    content = {"harness": "native", "date": "2030-01-01", "owner": "A", "removals": [removal]}
    path = write(tmp_path / "evidence.yaml", content)
    assert why in preceptor("maturity", "--harness", "native", "--evidence", path, code=2).err
