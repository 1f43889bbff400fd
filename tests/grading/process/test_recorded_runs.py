"""The scores on HealthCraft's 21 published runs of real models."""

from preceptor.grading.process.scores import score_process
from preceptor.runs.storage.store import open_run
from tests.support.commands import preceptor


def test_the_scores_find_what_is_there_and_no_more(outside_data, tmp_path):
    root = outside_data / "healthcraft"
    preceptor("import", root / "results", "--suite", f"healthcraft:{root}", "--out", tmp_path / "run")
    with open_run(tmp_path / "run") as run:
        scores = {
            (record.task, record.agent.partition("-")[0]): score_process(run.task(record), run.trace(record.id))
            for record in run.records()
        }

    def charged(dimension, term):
        found = {name: views["system"][dimension].deductions for name, views in scores.items()}
        return {name for name, deductions in found.items() if any(each.term == term for each in deductions)}

    malformed = ("CR-012", "CR-013", "IR-012", "MW-002", "MW-005", "SCJ-006", "SCJ-018", "TR-018")
    assert len(scores) == 21
    assert charged("R", "arguments") == {(task, "gpt") for task in malformed}
    assert charged("V", "confirmed") == scores.keys() - {("IR-027", "claude")}  # that one writes nothing
    assert charged("V", "claims") == {("CR-013", "gpt")}
    assert charged("F", "specified") == set()
    assert all(views["system"]["B"].value == 1 for views in scores.values())
    assert all(score.value is not None for score in scores["MW-002", "claude"]["system"].values())
