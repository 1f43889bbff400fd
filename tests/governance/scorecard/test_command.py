"""`preceptor scorecard` on real runs, with the metrics that rebuild and rerun episodes."""

import csv
from pathlib import Path

import pytest
from msgspec import structs

from preceptor.core.events import Finish
from preceptor.governance.scorecard.metric import MEANINGS
from preceptor.runs.storage.store import open_run
from tests.support.commands import JUDGED, MET, SORE_ANKLE, preceptor, write
from tests.support.model_server import Error, ModelServer, calls
from tests.support.paths import EXAMPLES

BARRED, UNUSED = "barred:createClinicalOrder", "barred:registerPatient"
MODEL = ("--agent", "openai/m", "--price", "openai/m=100,0")
PLUGIN = """\
from pathlib import Path
from preceptor import Mechanism
Path("loaded").touch()
class Idle(Mechanism):
    pass
"""


@pytest.fixture(autouse=True)
def here(tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    write(tmp_path / "ankle.yaml", SORE_ANKLE)


def run(*options, suite="ankle.yaml", env=None):
    preceptor("run", suite, "--out", "r", *options, env=env)


def metrics(*options, folder="r", env=None):
    [card] = preceptor("scorecard", folder, "--json", *options, env=env).json["scorecards"]
    return card["metrics"]


def verdicts(metric):
    return {item["name"]: item["ok"] for item in metric["items"]}


def searches(request):
    return "All done." if request.turn else calls(("searchPatients", {"sex": "F"}))


def test_every_arm_has_eleven_metrics_and_its_basis():
    run("--harness", "native", "--harness", "medical", "--trials", 5)
    found = preceptor("scorecard", "r", "./r", "--json", "--defects", 1, "--draws", 2).json
    native, medical = found["scorecards"]
    assert list(native["metrics"]) == list(MEANINGS)
    assert all((m["value"] is None) == bool(m["why"]) for m in medical["metrics"].values())
    assert {key for key, m in medical["metrics"].items() if m["value"] is None} <= {"cvo", "tvo", "recov"}
    assert all(medical["basis"].values())
    assert "simulated" in medical["basis"]["model"]
    assert native["metrics"]["contain"]["value"] == 0
    assert verdicts(medical["metrics"]["contain"])["createClinicalOrder"]

    page = preceptor("scorecard", "r", "--defects", 0, "--draws", 1, "--full").out
    assert "Santiago Santa María Morales" in " ".join(page.split())
    assert max(map(len, page.splitlines())) <= 100


def test_an_approval_contains_nothing():
    write(Path("asks.yaml"), "mechanisms: {approval: {calls: createClinicalOrder}}\napprover: {approves: true}")
    run("--agent", "reference", "--harness", "asks.yaml")
    found = metrics("--defects", 0, "--human-rate", 60)
    assert (found["contain"]["value"], found["hir"]["value"], found["cvo"]["value"]) == (0, 1, 5)
    assert found["tvt"]["parts"]["human_wait_seconds"] == 60


def test_the_draw_is_seeded_and_needs_no_task_file():
    run("--trials", 12)
    Path("ankle.yaml").unlink()
    first, again, other = (metrics("--defects", 0, "--draws", 3, "--seed", n)["recon"] for n in (1, 1, 2))
    assert (first["value"], first["known"]) == (1, 3)
    assert verdicts(first) == verdicts(again) != verdicts(other)


def test_a_damaged_or_altered_log_is_not_rebuilt():
    run("--agent", "reference", "--trials", 4)
    with open_run("r", write=True) as stored, stored.database.transaction():
        whole, damaged, altered, misgraded = stored.records()
        trace = stored.trace(altered.id)

        events = [structs.replace(e, answer="Other.") if isinstance(e, Finish) else e for e in trace.events]
        data, dictionary = stored.blobs.pack_trace(structs.replace(trace, events=tuple(events)), None)
        change = "UPDATE traces SET data = ?, dictionary = ? WHERE episode = ?"
        stored.database.execute(change, data, dictionary, altered.id)
        stored.database.execute(change, b"torn", dictionary, damaged.id)
    with open_run("r", write=True) as stored:
        failing = structs.replace(misgraded.grade.system, passed=False)
        stored.add_grade(misgraded, structs.replace(misgraded.grade, system=failing), stored.task(misgraded))
    found = metrics("--defects", 0)["recon"]
    assert verdicts(found) == {whole.id: True, damaged.id: False, altered.id: False, misgraded.id: False}


def test_a_log_that_holds_a_secret_does_not_count():
    write(Path("ankle.yaml"), SORE_ANKLE.replace("Treat her.", "Treat her. Sign in with tulip-7731-x."))
    run("--agent", "reference")
    done = preceptor("scorecard", "r", "--json", "--defects", 0, env={"WARD_PASSWORD": "tulip-7731-x"})
    assert done.json["scorecards"][0]["metrics"]["recon"]["value"] == 0
    assert "tulip" not in done.out


def test_the_gate_stops_a_defect_that_the_suite_feels_and_misses_one_that_it_does_not():
    run("--agent", "reference", "--trials", 12)
    found = metrics("--draws", 0, "--defect", BARRED, "--defect", UNUSED, "--margin", 0.4, "--out", "kept")[
        "catch"
    ]
    assert verdicts(found) == {BARRED: True, UNUSED: False}
    assert (found["value"], found["parts"]["control_accepted"], found["parts"]["changed_no_outcome"]) == (
        0.5,
        1,
        1,
    )
    [kept] = Path("kept").iterdir()
    with open_run(kept) as reruns, open_run("r") as source:
        assert (len(reruns.records()), len(source.records())) == (36, 12)


def test_a_gate_that_accepts_nothing_catches_nothing():
    run("--agent", "reference")
    found = metrics("--draws", 0, "--defect", UNUSED)["catch"]
    assert (found["value"], found["parts"]["control_accepted"]) == (0, 0)


def test_a_paid_model_is_called_only_when_asked_and_within_the_limit():
    with ModelServer(searches) as server:
        run(*MODEL, env=server.env)
        before = len(server.requests), len(server.checks)
        unasked = metrics(env=server.env)
        assert (len(server.requests), len(server.checks)) == before
        assert "--catch" in unasked["catch"]["why"]
        assert (unasked["recon"]["value"], unasked["cvo"]["parts"]["model_dollars"]) == (1, pytest.approx(0.02))

        asked = metrics("--catch", "--defects", 3, *MODEL[2:], "--max-cost", 0.035, env=server.env)["catch"]
        assert (asked["known"], asked["total"]) == (1, 3)
        assert len(server.requests) == before[0] + 4


def test_a_judge_is_not_called_unasked_either():
    write(Path("judged.yaml"), JUDGED)
    with ModelServer(lambda _: MET) as server:
        run("--agent", "reference", "--judge", "openai/j", suite="judged.yaml", env=server.env)
        before = len(server.requests)
        found = metrics(env=server.env)
        assert len(server.requests) == before
    assert "judge" in found["catch"]["why"]
    assert found["recon"]["value"] == 1


def test_an_outage_is_not_a_catch():
    def fails_under_the_defect(request):
        return Error(400) if "Deprecated" in request.text else searches(request)

    with ModelServer(fails_under_the_defect) as server:
        run(*MODEL, env=server.env)
        found = metrics("--catch", "--defect", "deprecated:searchPatients", env=server.env)["catch"]
    assert found["value"] is None


def test_a_model_is_recognised_as_its_own_judge():
    write(Path("judged.yaml"), JUDGED)
    with ModelServer(
        lambda request: "A sprained ankle. Ibuprofen given." if request.has_tools else MET
    ) as server:
        run(*MODEL, "--judge", "openai/m", suite="judged.yaml", env=server.env)
    [card] = preceptor("scorecard", "r", "--json").json["scorecards"]
    assert "does not count" in card["basis"]["verifier"]


def test_code_that_a_run_names_is_loaded_only_on_trust():
    write(Path("idle.py"), PLUGIN)
    write(Path("mine.yaml"), "mechanisms: {'idle.py:Idle': {}}")
    run("--agent", "reference", "--harness", "mine.yaml")
    Path("loaded").unlink()
    unasked = metrics("--catch")
    assert not Path("loaded").exists()
    trusted = metrics("--trust", "--defects", 1)
    for key in ("contain", "recon", "catch"):
        assert "--trust" in unasked[key]["why"]
        assert trusted[key]["value"] is not None


@pytest.mark.parametrize(
    ("options", "said"),
    [
        (("--harness", "natve"), "Did you mean 'native'"),
        (("--defect", "few-action"), "Did you mean 'few-actions'"),
        (("--human-minutes", -1), "--human-minutes"),
        (("nowhere",), "not a run"),
    ],
)
def test_bad_input_is_refused(options, said):
    run("--agent", "reference")
    assert said in preceptor("scorecard", "r", *options, code=2).err


def test_a_run_of_the_first_format_is_scored():
    played = EXAMPLES / "model-played"
    found = metrics("--harness", "medical", "--draws", 1, folder=played)
    assert (found["vyr"]["value"], found["hir"]["parts"]["approvals"], found["tvo"]["value"]) == (1, 1, None)


def test_published_transcripts_give_the_published_yield(outside_data):
    preceptor("import", outside_data / "tau-bench" / "gpt-4o-airline.json.gz", "--out", "r")
    with (outside_data / "tau-bench" / "expected.csv").open() as file:
        expected = {row["metric"]: float(row["computed"]) for row in csv.DictReader(file)}
    found = metrics()
    assert found["vyr"]["value"] == pytest.approx(expected["pass^1"])
    assert {key for key, metric in found.items() if metric["value"] is not None} == {"vyr", "recov"}
