import shutil
import sqlite3
from contextlib import closing

import pytest

from preceptor.analysis.reader_labels import reader_labels
from preceptor.core.errors import InputError
from preceptor.runs.storage.disputes import add_dispute, disputes_of, withdraw_dispute
from preceptor.runs.storage.store import open_run
from tests.support.commands import JUDGED, MET, SORE_ANKLE, UNMET, exported, preceptor, write
from tests.support.model_server import ModelServer

EPISODE = "test/sore-ankle"


@pytest.fixture(scope="module")
def pristine(tmp_path_factory):
    folder = tmp_path_factory.mktemp("disputes")
    preceptor("run", write(folder / "task.yaml", SORE_ANKLE), "--agent", "reference", "--out", folder / "run")
    return folder / "run"


@pytest.fixture
def folder(pristine, tmp_path):
    return shutil.copytree(pristine, tmp_path / "run")


def dispute(folder, criterion="relief", **fields):
    with open_run(folder, write=True) as run:
        return add_dispute(run, EPISODE, criterion, **{"met": False, "note": "Too little."} | fields)


def regrade(folder, task):
    preceptor("regrade", folder, "--suite", write(folder.parent / "new.yaml", task))


def standings(folder):
    return [(each["grade_version"], each["standing"]) for each in exported(folder)[0]["disputes"]]


def test_a_dispute_changes_nothing_else_and_keeps_the_format(folder):
    (before,), report = exported(folder), preceptor("report", folder, "--json").json
    dispute(folder, reader="  Ada\n L. ")
    (after,) = exported(folder)
    (stored,) = after["disputes"]
    assert after | {"disputes": []} == before
    assert preceptor("report", folder, "--json").json == report
    assert (stored["graded_met"], stored["met"], stored["reader"]) == (True, False, "Ada L.")
    with closing(sqlite3.connect(folder / "run.sqlite")) as connection:
        assert connection.execute("PRAGMA user_version").fetchone() == (1,)


def test_a_stored_run_of_format_1_takes_disputes(tmp_path):
    with open_run(shutil.copytree("examples/model-played", tmp_path / "run"), write=True) as run:
        record = run.records()[0]
        verdict = next(each for each in record.grade.system.criteria if each.applies)
        assert disputes_of(run, record.id) == []
        made = add_dispute(run, record.id, verdict.id, met=not verdict.met, note="See step 2.")
        assert (disputes_of(run, record.id), run.records()[0]) == ([made], record)


def test_it_stays_tied_to_its_grade_through_regrading(folder):
    dispute(folder)
    regrade(folder, SORE_ANKLE.replace("{order: ibuprofen}", "{order: morphine}"))
    assert standings(folder) == [(1, "agreed")]
    dispute(folder, note="From a page opened before the regrading.", version=1)
    dispute(folder, met=True, note="It was right before.")
    assert standings(folder) == [(1, "agreed"), (1, "agreed"), (2, "open")]
    regrade(folder, SORE_ANKLE.replace("Gives ibuprofen.", "Gives anything."))
    assert standings(folder) == [(1, "outdated"), (1, "outdated"), (2, "outdated")]


def test_sent_twice_it_is_stored_once_and_withdrawn_it_can_be_made_again(folder):
    first = dispute(folder)
    assert dispute(folder) == first
    with open_run(folder, write=True) as run:
        assert withdraw_dispute(run, first.episode, first.id).note == first.note
        with pytest.raises(InputError, match="no dispute 'other'"):
            withdraw_dispute(run, first.episode, "other")
    assert dispute(folder).id != first.id
    assert standings(folder) == [(1, "withdrawn"), (1, "open")]


def test_it_is_stored_while_a_batch_holds_the_run(folder):
    with open_run(folder, write=True) as running, running.only_batch():
        made = dispute(folder)
        assert disputes_of(running, made.episode) == [made]


@pytest.mark.parametrize(
    ("fields", "message"),
    [
        ({"note": " \n"}, "needs a note"),
        ({"note": "x" * 4001}, "Shorten it to 4,000"),
        ({"reader": "x" * 81}, "Shorten it to 80"),
        ({"criterion": "relif"}, "Did you mean 'relief'"),
        ({"met": True}, "already says"),
        ({"version": 0}, "no grade 0"),
        ({"version": 2}, "no grade 2"),
    ],
)
def test_a_bad_dispute_is_refused(folder, fields, message):
    with pytest.raises(InputError, match=message):
        dispute(folder, **fields)
    assert standings(folder) == []


def test_show_prints_it_as_text(folder):
    dispute(folder, note="[red]Too\x1b[2J little.")
    out = preceptor("show", folder, EPISODE).out
    assert "relief: grade 1 says met; a reader says not met" in out
    assert "course" not in preceptor("show", folder, "--json").json[0]
    assert "[red]Too\\u001b[2J little." in out
    assert preceptor("show", folder, EPISODE, "--json").json["disputes"] == exported(folder)[0]["disputes"]


def test_each_reader_has_one_vote(folder):
    def label():
        with open_run(folder) as run:
            return reader_labels(run).labels[0].met

    dispute(folder, reader="one")
    dispute(folder, reader="one", note="And late.")
    regrade(folder, SORE_ANKLE.replace("{order: ibuprofen}", "{order: morphine}"))
    dispute(folder, reader="two", met=True)
    assert label() is None
    dispute(folder, reader="one", met=True)
    assert label() is True


def test_the_audit_lists_labels_without_a_judge(folder):
    assert "--judge" in preceptor("judge", "audit", folder, code=2).err
    dispute(folder)
    out = " ".join(preceptor("judge", "audit", folder).out.split())
    assert "readers say not met; recorded met (check)" in out
    assert "not a random sample" in out


def test_the_audit_keeps_labels_apart_from_its_sample(tmp_path):
    folder = tmp_path / "run"

    def judge(request):
        return UNMET if "ibuprofen" in request.text.rpartition("The statement:")[2] else MET

    with ModelServer(judge) as server:
        task, named = write(tmp_path / "task.yaml", JUDGED), ("--judge", "openai/one")
        preceptor("run", task, "--agent", "reference", *named, "--out", folder, env=server.env)
        command = ("judge", "audit", folder, "--sample", "1", "--json")
        before = preceptor(*command, env=server.env).json
        dispute(folder, "relief")
        dispute(folder, "names")
        gone = dispute(folder, "looks")
        with open_run(folder, write=True) as run:
            withdraw_dispute(run, gone.episode, gone.id)
        after = preceptor(*command, env=server.env).json
    assert all(after[key] == before[key] for key in ("criteria", "repeats", "judges", "checks"))
    assert [(row["items"], row["agreement"], row["kappa"]) for row in after["readers"]] == [(2, 0.5, None)]
    assert {
        each["criterion"]: (each["decided_by"], each["judges"]) for each in after["disputes"]["labels"]
    } == {
        "relief": ("check", {"openai/one": False}),
        "names": ("judge", {"openai/one": True}),
    }
    assert after["disputes"]["left_out"] == {"withdrawn": 1}
