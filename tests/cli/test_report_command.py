import csv
import json

import pytest
from rich.cells import cell_len

from preceptor.core.grade import Verdict
from tests.support.commands import SORE_ANKLE, preceptor, write
from tests.support.records import record, store, study

HOSTILE = "=[red]x[/red]:smile:\x1b[2J\x9b\u202e"


@pytest.fixture(scope="module")
def run(tmp_path_factory):
    rates = {"native": 0.3, "medical": 0.8, "medical-without-readback": 0.6}
    return store(tmp_path_factory.mktemp("run"), study(12, 3, rates))


def words(*arguments, **options):
    return " ".join(preceptor("report", *arguments, **options).out.split())


def refuse(constant):
    raise AssertionError(constant)


def test_json_has_the_documented_keys(run):
    report = json.loads(preceptor("report", run, "--json").out, parse_constant=refuse)
    arm, comparison = report["arms"][0], report["comparisons"][0]
    assert [arm[key] for key in ("suite", "agent", "harness", "episodes", "scored")] == [
        "ed",
        "model",
        "native",
        72,
        72,
    ]
    assert list(arm["pass_at"]) == list(arm["pass_all"]) == ["1", "2", "3"]
    names = [comparison[key] for key in ("suite", "agent", "baseline", "candidate", "metric")]
    assert names == ["ed", "model", "native", "medical", "passed"]
    assert comparison["difference"] == pytest.approx(report["arms"][1]["pass_at"]["1"] - arm["pass_at"]["1"])
    assert 0 < comparison["low"] < comparison["difference"] < comparison["high"] and comparison["p"] < 0.05


def test_the_answer_comes_first_and_details_on_request(run):
    short, full = words(run), words(run, "--full")
    assert short.startswith("On ed with model, medical passed more often than native: Pass@1 +")
    assert "Without each mechanism, against medical" in short and "not for patient care" in short
    assert "allergy-check" in full and "Plug-in Pass@3" in full and "allergy-check" not in short
    assert "Simulated" not in full


def test_a_wide_study_fits_100_columns(tmp_path):
    rates = {"native": 0.3, "generic": 0.5, "medical": 0.8}
    folder = store(tmp_path, study(6, 3, rates, agents=("anthropic/claude-sonnet-4-5-20250929", "模型" * 12)))
    out = preceptor("report", folder, "--full").out
    assert max(map(cell_len, out.splitlines())) <= 100
    assert "medical improved Pass@1 in 2 of 2" in " ".join(out.split())


def test_few_scenarios_give_counts_and_instruments_are_labelled(tmp_path):
    text = words(
        store(tmp_path, [record(n, n > 0, agent="sim", simulated=True, privileged=True) for n in range(3)])
    )
    assert "passed 2 of 3 episodes." in text and "native 3/3 2/3" in text
    assert "Simulated (sim): not evidence about models" in text and "Privileged (sim)" in text


def test_without_a_judge_the_report_gives_bounds_and_no_conclusion(tmp_path):
    records = [
        record(n, None if n % 2 else False, harness=name) for n in range(10) for name in ("native", "medical")
    ]
    text = words(store(tmp_path, records))
    assert "cannot be compared" in text and "One-sided" in text
    assert "5/10: 0-50%" in text and "10 unscored: no judge" in text


def test_nothing_scored_exits_1(tmp_path):
    assert "The only episode" in words(store(tmp_path / "unknown", [record(met=None)]), "--full", code=1)
    assert preceptor("report", tmp_path / "unknown", "--json", code=1).json["arms"][0]["pass_at"] == {"1": None}
    assert "no finished episode" in words(store(tmp_path / "empty", []), code=1)


def test_bad_input_exits_2(run, tmp_path):
    assert "is not a run" in preceptor("report", tmp_path / "absent", code=2).err
    assert "Cannot write" in preceptor("report", run, "--csv", tmp_path / "absent" / "x.csv", code=2).err


def test_a_run_named_twice_is_not_doubled(run):
    report = preceptor("report", run, run, "--json").json
    assert report["arms"][0]["episodes"] == 72 and report["notes"]


def test_text_stays_text(tmp_path):
    verdicts = [Verdict("treat", False, says=HOSTILE)]
    records = [record(verdicts=verdicts, agent=HOSTILE, category=" @cmd"), record(agent=HOSTILE, harness="+x")]
    out = preceptor("report", store(tmp_path, records), "--full", "--csv", tmp_path / "x.csv").out
    assert "[red]x[/red]:smile:\\u001b[2J" in out and not set(out) & set("\x1b\x9b\u202e")
    rows = list(csv.DictReader((tmp_path / "x.csv").read_text("utf-8-sig").splitlines()))
    assert {row["agent"][:7] for row in rows} == {"'=[red]"}
    assert {"'+x", "' @cmd"} <= {cell for row in rows for cell in row.values()}
    assert next(row["value"] for row in rows if (row["kind"], row["metric"]) == ("harness", "passed")) == "1.0"


def test_a_real_run_shows_harness_decided_scenarios_apart(tmp_path):
    suite = write(tmp_path / "tasks" / "ankle.yaml", SORE_ANKLE + "harness_decides: true\n").parent
    arms = "--agent", "reference", "--harness", "native", "--harness", "medical"
    out = preceptor("run", suite, *arms, "--out", tmp_path / "run").out
    assert "on the 1 scenario that a harness can decide by itself" in " ".join(out.split())


@pytest.mark.parametrize(
    ("agent", "system", "said"),
    [
        ({}, {}, "none. Cost"),
        ({"F": 0.7, "B": 0.4}, {}, "actions +20.0, conduct -10.0. Cost"),
        ({}, {"V": 1.0}, "none. With the harness's own actions: verification +50.0. Cost"),
    ],
)
def test_the_short_report_keeps_the_harnesss_own_actions_apart(tmp_path, agent, system, said):
    usual = dict.fromkeys("FVB", 0.5)
    arms = {"native": {"system": usual}, "medical": {"agent": usual | agent, "system": usual | agent | system}}
    records = [record(n, harness=name, process=process) for n in range(40) for name, process in arms.items()]
    assert f"Clear changes in process: {said}" in words(store(tmp_path / "run", records))


def test_the_short_report_is_short_and_puts_failures_before_details(tmp_path):
    folder = store(tmp_path, study(12, 3, {"native": 0.3, "medical": 0.8}))
    out = preceptor("report", folder).out
    assert len(out.splitlines()) <= 70 and "Horizon" not in out
    assert out.index("medical against native") < out.index("Failed most  ") < out.index("Safety and twins")
    assert "Horizon" in words(folder, "--full")


def test_arms_with_nothing_in_common_are_said_not_to_compare(tmp_path):
    text = words(store(tmp_path, [record(0), record(1, harness="medical")]))
    assert text.startswith("medical cannot be compared with native: they share no task and trial.")


def test_many_harnesses_do_not_bury_the_tables(tmp_path):
    text = words(store(tmp_path, study(2, 1, {"native": 0.3} | {f"h{n}": 0.5 for n in range(9)})))
    assert text.count("paired with native") == 4 and "The tables hold 5 more comparisons." in text


def test_a_large_run_ends_with_counts_that_agree_with_its_report(tmp_path, monkeypatch):
    monkeypatch.setattr("preceptor.analysis.pages.counts.MOST_REPORTED", 19)
    task = write(tmp_path / "task.yaml", SORE_ANKLE)
    command = ("run", task, "--out", tmp_path / "run", "--fault", "lost_write=0.5", "--trials")
    assert "Pass@1" in preceptor(*command, 19).out
    counts = " ".join(preceptor(*command, 20).out.split())
    (arm,) = json.loads(preceptor(*command, 20, "--json").out)["arms"]
    passed = round(20 * arm["pass_at"]["1"])
    assert 0 < passed < 20
    assert f"sim (simulated) native 20 20 {passed} " in counts
    assert "Pass@1" not in counts
