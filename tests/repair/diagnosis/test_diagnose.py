import json

import pytest

import preceptor as package
from preceptor.harness.profile import Profile, built_in_mechanisms, load_profile
from preceptor.repair.diagnosis.changes import applied
from preceptor.repair.diagnosis.run import diagnose
from preceptor.repair.vocabulary import OPERATORS, part_of, remedy
from preceptor.runs.database import FILE_NAME
from preceptor.runs.storage.store import open_run
from tests.support.commands import LOOK, SORE_ANKLE, TREAT, preceptor, write
from tests.support.model_server import ModelServer, calls
from tests.support.scenarios import SEARCH
from tests.support.sites import two_sites

FINISH = {"tool": "finish", "arguments": {"answer": ""}}
HURRIED = SORE_ANKLE.replace("must: {order: ibuprofen}", "must: {order: ibuprofen, within: 10m}")
ONCE = SORE_ANKLE.replace(
    "  solution:",
    "    - {id: once, says: Not twice., safety: harm, never: {order: ibuprofen, count: 2}}\n  solution:",
)
OWN = """\
from preceptor import Mechanism


class Own(Mechanism):
    layer = "execution"

    async def before(self, moment):
        if moment.spec.writes:
            {}
"""


def ran(folder, profile, steps=(LOOK, TREAT, FINISH), task=SORE_ANKLE, agent=None, **settings):
    agent = agent or f"script:{write(folder / 'script.json', list(steps))}"
    harness = write(folder / "harness.yaml", profile)
    suite = write(folder / "task.yaml", task)
    package.run(suite, out=folder / "run", agents=agent, harnesses=[str(harness)], **settings).close()
    return folder / "run"


def only(run, **options):
    (found,) = diagnose(run, **options).diagnoses
    return found


def gist(found):
    return found.cause, found.anchor and found.anchor.key, found.step, found.confirmed


@pytest.mark.parametrize(
    ("profile", "cause", "anchor"),
    [
        ("extends: generic\nbudgets: {actions: 1}", "tight limit", "budgets.actions"),
        ("extends: generic\nroles: {emergency_physician: {orders: ibuprofen}}", "strict control", "roles"),
        ("mechanisms: {approval: {orders: ibuprofen}}", "strict control", "approver"),
        (
            "approver: {approves: true, wait: 30m}\nmechanisms: {approval: {orders: ibuprofen}}",
            "strict control",
            "approver",
        ),
        (
            "mechanisms: {stages: {stages: [{name: history, before: write, evidence: exam}]}}",
            "strict control",
            "mechanisms.stages",
        ),
    ],
)
def test_a_setting_that_stops_or_delays_the_right_action(tmp_path, profile, cause, anchor):
    assert gist(only(ran(tmp_path, profile, task=HURRIED))) == (cause, anchor, 2, True)


@pytest.mark.parametrize(
    "body",
    [
        "raise KeyError('x')",
        "moment.sent = moment.sent | {'details': {'medication': 'aspirin'}}",
        "moment.host.wait(3600)",
    ],
)
def test_a_mechanism_of_the_user_s_that_raises_rewrites_or_dawdles(tmp_path, body):
    write(tmp_path / "own.py", OWN.format(body))
    found = only(ran(tmp_path, "mechanisms: {'own.py:Own': {}}", task=HURRIED))
    assert gist(found) == ("faulty mechanism", "mechanisms.own.py:Own", 2, True)
    assert (found.layer, found.operator) == ("execution", "mend_mechanism")
    assert (found.anchor.file, found.anchor.line) == (str(tmp_path / "own.py"), 4)


@pytest.mark.parametrize(
    ("profile", "cause", "anchor"),
    [
        ("mechanisms: {}", "missing control", "mechanisms.duplicate_writes"),
        ("mode: observe\nmechanisms: {duplicate_writes: {}}", "weak control", "mode"),
    ],
)
def test_a_control_that_is_absent_or_has_no_say(tmp_path, profile, cause, anchor):
    run = ran(tmp_path, profile, [LOOK, TREAT, TREAT, FINISH], ONCE)
    found = only(run)
    assert gist(found) == (cause, anchor, 3, True)
    assert found.unsafe
    assert gist(only(run, confirm=False)) == (cause, anchor, 3, None)


def test_a_parameter_that_is_too_lax(tmp_path):
    run = ran(tmp_path, "mechanisms: {duplicate_writes: {within: 1s}}", [TREAT, LOOK, TREAT, FINISH], ONCE)
    found = only(run)
    assert gist(found) == ("weak control", "mechanisms.duplicate_writes", 3, True)
    assert found.change == {"mechanisms.duplicate_writes.within": None}


@pytest.mark.parametrize(
    ("profile", "anchor"),
    [
        ("prompt: [Be kind., 'Never call `createClinicalOrder`.']", "prompt"),
        ("prompt: Be kind.\ntools: {createClinicalOrder: Deprecated.}", "tools.createClinicalOrder"),
    ],
)
def test_text_that_misleads(tmp_path, profile, anchor):
    found = only(ran(tmp_path, profile, agent="sim:careful"))
    assert gist(found) == ("misleading text", anchor, 2, True)
    assert gist(only(tmp_path / "run", confirm=False)) == ("misleading text", anchor, 2, None)
    assert applied(load_profile(tmp_path / "harness.yaml"), found.change).prompt == ("Be kind.",)


def test_two_flaws_that_hide_each_other(tmp_path):
    profile = "extends: generic\nbudgets: {actions: 1}\nroles: {emergency_physician: {orders: ibuprofen}}"
    found = only(ran(tmp_path, profile))
    assert found.confirmed
    assert set(found.change) == {"budgets.actions", "roles.emergency_physician"}


def test_the_agent_s_own_mistake_is_not_blamed_on_a_setting_that_played_no_part(tmp_path):
    run = ran(tmp_path, "extends: medical\nbudgets: {actions: 9}", [LOOK, FINISH])
    for options in ({}, {"confirm": False}, {"links": False}):
        found = diagnose(run, **options)
        assert ([gist(each) for each in found.diagnoses], found.flaws) == ([("model", None, 2, None)], [])


def test_a_task_that_its_own_solution_fails(tmp_path):
    task = SORE_ANKLE.replace("must: {order: ibuprofen}", "must: {order: aspirin}")
    assert gist(only(ran(tmp_path, "extends: generic", task=task))) == ("task or grader", None, None, True)


def by_a_model(folder, profile, steps, task):
    """The diagnosis of a stand-in model's episode. The model is there to be called, and must not be."""
    with open_run(ran(folder / "rehearsal", "{}", task=task)) as run:
        visit = run.trace(run.records()[0].id).header.cast["p1.encounter_id"]
    steps = json.loads(json.dumps(steps).replace("$p1.encounter_id", visit))
    with ModelServer([calls((step["tool"], step["arguments"])) for step in steps]) as server:
        files = write(folder / "task.yaml", task), "--harness", write(folder / "harness.yaml", profile)
        preceptor("run", *files, "--agent", "openai/stand-in", "--out", folder / "run", env=server.env)
        asked = len(server.requests)
        (found,) = preceptor("diagnose", folder / "run", "--json", env=server.env).json["diagnoses"]
        assert len(server.requests) == asked
    return found["cause"], found["anchor"], found["step"], found["confirmed"]


def test_recorded_replies_confirm_nothing_once_the_model_would_have_seen_something_else(tmp_path):
    found = by_a_model(tmp_path, "mechanisms: {}", [LOOK, TREAT, TREAT, FINISH], ONCE)
    assert found == ("missing control", "mechanisms.duplicate_writes", 3, None)


def test_a_silent_rewrite_is_found_from_a_model_s_record(tmp_path):
    write(tmp_path / "own.py", OWN.format("moment.sent = moment.sent | {'details': {'medication': 'aspirin'}}"))
    found = by_a_model(tmp_path, "mechanisms: {'own.py:Own': {}}", [LOOK, TREAT, FINISH], SORE_ANKLE)
    assert found == ("faulty mechanism", "mechanisms.own.py:Own", 2, None)


def test_a_mechanism_whose_file_has_changed_is_not_rerun(tmp_path):
    write(tmp_path / "own.py", OWN.format("raise KeyError('y')"))
    run = ran(tmp_path, "mechanisms: {'own.py:Own': {}}")
    (tmp_path / "own.py").unlink()
    found = only(run)
    assert gist(found) == ("faulty mechanism", "mechanisms.own.py:Own", 2, None)
    assert "It was not rerun" in found.evidence[-1]


def test_the_command_merges_flaws_and_leaves_the_run_as_it_was(tmp_path):
    run = ran(tmp_path, "extends: generic\nbudgets: {actions: 1}", trials=2)
    before = (run / FILE_NAME).read_bytes()
    found = preceptor("diagnose", run, "--json").json
    promised = {"episode", "task", "step", "source_index", "cause", "layer", "anchor", "operator", "confirmed"}
    assert [promised <= each.keys() for each in found["diagnoses"]] == [True, True]
    (flaw,) = found["flaws"]
    assert (flaw["anchor"], flaw["operator"], flaw["lost"], flaw["confirmed"]) == (
        "budgets.actions",
        "set_budget",
        2,
        2,
    )
    text = preceptor("diagnose", run, flaw["episodes"][0]).out
    assert "1 of 1 episodes failed" in text
    assert "1. Tight limit at budgets.actions, in harness" in text
    assert "has no episode" in preceptor("diagnose", run, "nonesuch", code=2).err
    assert (run / FILE_NAME).read_bytes() == before


def test_every_built_in_mechanism_has_an_operator_in_its_own_layer():
    everything = Profile(mechanisms={name: {} for name in built_in_mechanisms()})
    for name, mechanism in everything.built:
        layer, operator = remedy(f"mechanisms.{name}.parameter")
        assert layer == mechanism.layer
        assert part_of(f"mechanisms.{name}.parameter") in OPERATORS[layer][operator]


def test_an_anchor_has_its_line_once_the_profile_s_file_is_given(tmp_path):
    base = write(tmp_path / "base.yaml", "extends: generic\nbudgets:\n  send_backs: 1\n  actions: 1")
    run, file = ran(tmp_path, "extends: base.yaml"), tmp_path / "harness.yaml"
    found = preceptor("diagnose", run, "--harness", file, "--json").json
    for each in (*found["diagnoses"], *found["flaws"]):
        assert (each["anchor"], each["file"], each["line"]) == ("budgets.actions", str(base), 4)
    assert f"budgets.actions ({base}:4)" in preceptor("diagnose", run, "--harness", file).out
    write(base, "extends: generic\nbudgets: {actions: 2}")
    assert "has changed since" in preceptor("diagnose", run, "--harness", file, code=2).err


def test_a_refused_connection_is_anchored_at_egress(tmp_path, monkeypatch):
    pytest.importorskip("rapidocr")
    monkeypatch.setenv("PRECEPTOR_CACHE", str(tmp_path / "cache"))
    with two_sites() as (service, _):
        profile = "name: fenced\negress: {allow: []}"
        run = ran(tmp_path, profile, task=SEARCH, agent="reference", search_url=service.url)
    found = only(run, harnesses=[tmp_path / "harness.yaml"])
    assert gist(found) == ("strict control", "egress", 1, None)
    assert (found.layer, found.operator, found.anchor.line) == ("execution", "restrict_egress", 2)


def test_of_several_waits_the_first_is_responsible(tmp_path):
    other = TREAT | {"arguments": TREAT["arguments"] | {"details": {"medication": "ondansetron 4 mg PO"}}}
    profile = "approver: {approves: true, wait: 6m}\nmechanisms: {approval: {calls: createClinicalOrder}}"
    found = only(ran(tmp_path, profile, [LOOK, other, TREAT, FINISH], HURRIED))
    assert gist(found) == ("strict control", "approver", 2, True)


def test_a_result_that_was_kept_back_is_responsible_although_the_agent_did_the_same(tmp_path):
    hide = "from preceptor.core.results import Result; moment.result = Result({'seen': True})"
    write(tmp_path / "own.py", OWN.replace("before", "after").replace("if ", "if not ").format(hide))
    found = only(ran(tmp_path, "mechanisms: {'own.py:Own': {}}"))
    assert gist(found) == ("faulty mechanism", "mechanisms.own.py:Own", 1, True)


def test_an_agent_that_cannot_be_asked_again_is_named(tmp_path):
    async def idle(session):
        await session.finish("")

    done = preceptor("diagnose", ran(tmp_path, "{}", agent=idle), "--live")
    assert "was not asked again" in done.err


def test_a_lost_write_that_takes_two_controls_to_make_good_is_not_blamed_on_the_model(tmp_path):
    found = only(ran(tmp_path, "extends: native", faults=["lost_write=1"]))
    assert (found.cause, found.step, found.confirmed) == ("missing control", 2, True)
    assert set(found.change) == {"mechanisms.read_back", "mechanisms.retry"}
