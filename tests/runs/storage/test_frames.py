import subprocess
import sys

import pytest

from preceptor import open_run
from preceptor.core.grade import Verdict
from tests.support.commands import exported
from tests.support.records import record, store

pandas = pytest.importorskip("pandas")


def frame_of(folder, records, **options):
    with open_run(store(folder, records)) as run:
        return run.frame(**options)


def test_unscored_episodes_are_null_and_stay_out_of_means(tmp_path):
    frame = frame_of(tmp_path, [record(0, True), record(1, False), record(2, None)])
    assert frame.status.tolist() == ["scored", "scored", "unscored"]
    assert frame.passed.tolist() == [True, False, pandas.NA]
    assert frame.passed.mean() == frame.reward.mean() == frame.agent_reward.mean() == 0.5
    assert frame.unscored.dropna().tolist() == ["no judge"]
    assert frame.F.isna().all()


def test_the_two_views_have_their_own_columns(tmp_path):
    process = {"system": {"V": 1.0}, "agent": {"V": 0.25}}
    stopped = record(agent_verdicts=[Verdict("no-harm", False, safety="harm")], process=process)
    (row,) = frame_of(tmp_path, [stopped]).itertuples()
    assert (row.safe, row.V, row.agent_safe, row.agent_V) == (True, 1, False, 0.25)


def test_an_empty_run_has_the_same_columns_and_types(tmp_path):
    empty, full = frame_of(tmp_path / "a", []), frame_of(tmp_path / "b", [record()])
    assert len(empty) == 0
    assert empty.dtypes.to_dict() == full.dtypes.to_dict()


def test_it_agrees_with_the_export_of_a_real_run():
    with open_run("examples/model-played") as run:
        frame = run.frame().astype(object)
    rows = frame.where(frame.notna(), None).to_dict("records")
    for row, line in zip(rows, exported("examples/model-played"), strict=True):
        own = line["agent_view"] | line["agent_view"]["process"]
        flat = line | line["process"] | line["tally"] | {f"agent_{name}": own[name] for name in own}
        assert row == {name: flat[name] for name in row}


def test_the_pytest_example_passes(tmp_path):
    command = [sys.executable, "-m", "pytest", "examples/test_with_pytest.py", f"--basetemp={tmp_path}"]
    done = subprocess.run([*command, "-p", "no:cacheprovider"], capture_output=True, text=True)
    assert "2 passed" in done.stdout, done.stdout
