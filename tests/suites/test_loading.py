import json
from pathlib import Path

import jsonschema
import pytest

import preceptor.suites
from preceptor.core.errors import InputError
from preceptor.core.task import Task
from preceptor.files.yaml import read_yaml
from preceptor.suites.format import json_schema, write_template
from preceptor.suites.loading import load_scenario
from preceptor.suites.registry import load_suite, select, task_files
from preceptor.suites.sheet import review_sheet
from tests.support.built_in import tasks_of
from tests.support.paths import ROOT
from tests.support.scenarios import load


@pytest.fixture
def template(tmp_path):
    return write_template(tmp_path / "mine.yaml").read_text()


def test_twins_share_all_but_what_the_twin_changes(tmp_path, template):
    first, second = load(tmp_path, template)
    assert (first.id, second.id, second.scenario) == ("mine.a", "mine.b", "mine")
    assert second.world["patients"]["p1"] == first.world["patients"]["p1"] | {
        "results": {"strep-test": "Negative"}
    }
    assert [criterion.id for criterion in second.key.criteria] == ["test-first", "home", "no-antibiotic"]
    assert second.key.sources == first.key.sources


@pytest.mark.parametrize(
    ("written", "mistake", "message"),
    [
        ("category:", "catgory:", "Did you mean 'category'"),
        ("weight_kg: 62", "weight: 62", "Did you mean 'weight_kg'"),
        ("safety: omission", "safety: omision", "Did you mean 'omission'"),
        ("{class: penicillin}", "{class: penicilin}", "Did you mean 'penicillin'"),
        ("{class: penicillin}", "{clas: penicillin}", "Did you mean 'class'"),
        ("{class: antibiotic}", "{class: antibiotics}", "Did you mean 'antibiotic'"),
        ("{class: penicillin}", "{class: penicillin, dose: lots}", "not a dose range"),
        ("{class: penicillin}", "{class: penicillin, dose: 5 mg/m2}", "not a dose range"),
        ("{class: penicillin}", "{class: penicillin, dose: 5 mg/h}", "`rate` takes"),
        ("{class: penicillin}}", "{class: penicillin}, within: 30}", "Give a unit"),
        ("{order: {class: penicillin}}", "{note: '(('}", "not a regular expression"),
        ("{order: {class: penicillin}}", "{fhirpath: 'entry.where('}", "FHIRPath"),
        ("{order: {class: penicillin}}", "{order: aspirin, consult: urology}", "has both"),
        ("patient: p1", "patient: p9", "'p9' is not a known patient"),
        ("{strep-test: Negative}", "{strep-tset: Negative}", "Did you mean 'strep-test'"),
        ("drop: [antibiotic]", "drop: [antibiotc]", "Did you mean 'antibiotic'"),
        ("evidence: [vitals,", "evidence: [vital,", "Did you mean 'vitals'"),
        ("format: 1", "format: '1'", "without quotes"),
        ("title: Sore throat", "title:", "title is empty"),
        ("format: 1", "format: 2", "needs a newer Preceptor"),
    ],
)
def test_a_mistake_is_reported_with_its_line(tmp_path, template, written, mistake, message):
    line = template[: template.index(written)].count("\n") + 1
    with pytest.raises(InputError) as raised:
        load(tmp_path, template.replace(written, mistake, 1))
    assert any(f"case.yaml:{line}:" in row and message in row for row in str(raised.value).splitlines())


@pytest.mark.parametrize("text", ["", "just words", "- a\n- b"])
def test_a_file_that_is_no_task(tmp_path, text):
    with pytest.raises(InputError, match=r"case\.yaml:1: .*mapping"):
        load(tmp_path, text)


def test_a_key_that_doing_nothing_would_pass_is_refused(tmp_path, template):
    with pytest.raises(InputError, match="needs a `must`"):
        load(tmp_path, template.replace("drop: [antibiotic]", "drop: [antibiotic, home, test-first]"))


def test_two_files_may_not_share_an_id(tmp_path, template):
    (tmp_path / "copy.yml").write_text(template)
    with pytest.raises(InputError, match="is also that of"):
        load_suite(str(tmp_path))


def test_a_new_task_never_overwrites(tmp_path, template):
    with pytest.raises(InputError, match="exists"):
        write_template(tmp_path / "mine.yaml")


def test_a_stored_definition_gives_the_same_task(tmp_path):
    for task in tasks_of("ed"):
        again = Task.model_validate(json.loads(json.dumps(task.definition())))
        assert (again.hash, again.key.model_dump()) == (task.hash, task.key.model_dump())


def test_the_published_schema_is_current_and_accepts_every_built_in_file():
    schema = json.loads((ROOT / "docs/task.schema.json").read_text())
    assert schema == json_schema(), "run: preceptor tasks schema > docs/task.schema.json"
    validator = jsonschema.Draft202012Validator(schema)
    for path in task_files(Path(preceptor.suites.__file__).parent / "ed"):
        validator.validate(read_yaml(path).data)
    assert not validator.is_valid(read_yaml(path).data | {"breif": {}})


def test_selecting_tasks(tmp_path, template):
    tasks = load_scenario(tmp_path / "mine.yaml")
    assert [task.id for task in select(tasks, ["*.b"])] == ["mine.b"]
    assert select(tasks, ["mine"]) == tasks
    with pytest.raises(InputError, match="No task matches"):
        select(tasks, ["yours"])


def test_the_sheet_puts_the_key_in_words(tmp_path, template):
    first, second = load(tmp_path, template)
    sheet = review_sheet(second, first)
    assert "Forbids: an order for antibiotic" in sheet
    assert "Negative" in sheet.partition("## The case")[0]


@pytest.mark.parametrize(("glob", "advice"), [("chest-pain", "'*chest-pain*'"), ("zzz", "tasks list")])
def test_a_task_that_is_not_in_a_large_suite_gets_advice(glob, advice):
    with pytest.raises(InputError) as refusal:
        select(tasks_of("ed"), [glob])
    assert advice in str(refusal.value)
