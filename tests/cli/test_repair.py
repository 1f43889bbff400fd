import json
import re
from pathlib import Path

import pytest

from preceptor.harness.profile import load_profile
from preceptor.repair import training
from preceptor.runs.storage.store import open_run
from preceptor.suites.registry import split_of
from tests.support.commands import SORE_ANKLE, TREAT, preceptor, write
from tests.support.model_server import Error, ModelServer, calls
from tests.support.repairing import SIZES, fates, suite

TIGHT = "# Ward rules.\nbudgets: {actions: 1}\nmechanisms:\n  budget:\n  wrong_patient:\n"
LOOK_ONLY = re.sub(r"    - \{id: relief.*\n|    - tool: createC(.|\n)*Sprain\n", "", SORE_ANKLE)


def ran(folder, *options, agent="reference", harness=TIGHT, env=None, **texts):
    profile = write(folder / "mine" / "ward.yaml", harness)
    arguments = ["--agent", agent, "--harness", profile, "--out", folder / "run", *options]
    preceptor("run", suite(folder, **texts), *arguments, env=env)
    return folder / "run", profile


def stored(folder):
    found = {}
    for split in SIZES:
        with open_run(folder / split) as run:
            found[split] = run.records(all_attempts=True)
    return found


@pytest.fixture(scope="module")
def repaired(tmp_path_factory):
    run, profile = ran(tmp_path_factory.mktemp("repair"), "--seed", 7, "--noise", "all=0.01")
    return run, profile, preceptor("repair", run, "--transfer", "sim:careful", "--json").json


def test_a_tight_limit_is_repaired_and_the_users_file_is_left_alone(repaired):
    run, profile, evidence = repaired
    assert fates(evidence)[-1] == "accepted"
    assert evidence["attempts"][-1]["flaw"] == "tight limit at budgets.actions"
    own, other = evidence["test"]
    assert (own["before"]["passed"], own["after"]["passed"], own["episodes"]) == (0, 6, 6)
    assert (other["agent"], other["simulated"]) == ("sim:careful", True)
    assert "wrong_patient" in load_profile(evidence["harness"]).mechanisms
    assert load_profile(evidence["harness"]).hash == evidence["attempts"][-1]["candidate"]
    assert "actions" in evidence["diff"]
    assert (run / "repair" / "repair.diff").read_text() == evidence["diff"]
    assert json.loads((run / "repair" / "evidence.json").read_text()) == evidence
    assert profile.read_text() == TIGHT


def test_each_split_keeps_to_its_own_run_under_the_runs_seed_and_noise(repaired):
    run, _, evidence = repaired
    episodes = stored(run / "repair")
    for split, records in episodes.items():
        assert {split_of(record.scenario) for record in records} == {split}
        with open_run(run / "repair" / split) as kept:
            assert {kept.trace(record.id).header.seed for record in records} == {7}
            assert all(kept.settings(record.id).conditions["noise"] for record in records)
    assert evidence["used"]["episodes"] == sum(map(len, episodes.values())) - sum(SIZES.values())
    assert len({record.harness for record in episodes["test"]}) == 2


def test_the_gate_is_corrected_for_every_round_and_look(repaired):
    rules = repaired[2]["attempts"][-1]["gate"]["rules"]
    assert (rules["require"], rules["tried"]) == ("better", 6)


def test_the_same_command_again_runs_nothing(repaired):
    run, _, evidence = repaired
    text = preceptor("repair", run, "--transfer", "sim:careful").out
    assert "passed 0 of 6 before and 6 of 6 after" in text
    assert "sim:careful (simulated)" in text
    again = json.loads((run / "repair" / "evidence.json").read_text())
    assert (again["attempts"], again["used"]) == (evidence["attempts"], evidence["used"])


def test_apply_changes_the_users_file_even_after_a_repair_without_it(tmp_path):
    run, profile = ran(tmp_path)
    first = preceptor("repair", run, "--json").json
    assert "--harness" in preceptor("repair", run, "--apply", code=2).err
    done = preceptor("repair", run, "--harness", profile, "--apply", "--json").json
    assert list(map(Path, done["applied"])) == [profile]
    assert load_profile(profile).hash == load_profile(first["harness"]).hash
    assert profile.read_text().startswith("# Ward rules.\n")


def test_apply_is_refused_if_the_file_changed_before_or_during_the_repair(tmp_path, monkeypatch):
    run, profile = ran(tmp_path)
    profile.write_text(TIGHT + "  retry:\n")
    assert "has changed since" in preceptor("repair", run, "--harness", profile, "--apply", code=2).err
    profile.write_text(TIGHT)
    on_all = training.on_all

    async def edited_meanwhile(*arguments):
        profile.write_text(TIGHT + "# A colleague's note.\n")
        return await on_all(*arguments)

    monkeypatch.setattr(training, "on_all", edited_meanwhile)
    assert "Not applied" in preceptor("repair", run, "--harness", profile, "--apply", code=1).out
    assert profile.read_text() == TIGHT + "# A colleague's note.\n"


def test_a_patch_that_helps_only_in_training_is_rejected_and_never_tried_again(tmp_path):
    run, profile = ran(tmp_path, validation=LOOK_ONLY)
    options = ["--harness", profile, "--apply", "--trials", 3, "--json"]
    first = preceptor("repair", run, "--rounds", 1, *options, code=1).json
    assert (fates(first)[-1], first["harness"], first["test"]) == ("rejected", None, [])
    more = preceptor("repair", run, "--rounds", 9, *options, code=1).json
    candidates = [attempt["candidate"] for attempt in more["attempts"]]
    assert len(set(candidates)) == len(candidates)
    assert "accepted" not in fates(more)
    assert len(stored(run / "repair")["test"]) == SIZES["test"]
    assert profile.read_text() == TIGHT


def test_only_more_trials_reopen_an_inconclusive_patch(tmp_path):
    run, _ = ran(tmp_path)
    first = preceptor("repair", run, "--rounds", 1, "--trials", 1, "--json", code=1).json
    assert fates(first)[-1] == "inconclusive"
    more = preceptor("repair", run, "--rounds", 2, "--trials", 3, "--json").json
    assert more["attempts"][-1]["candidate"] == first["attempts"][-1]["candidate"]


def test_a_limit_or_an_interruption_loses_nothing(tmp_path, monkeypatch, repaired):
    run, _ = ran(tmp_path)
    stopped = preceptor("repair", run, "--max-episodes", 9, "--json", code=1).json
    assert not stopped["finished"]
    assert 0 < stopped["used"]["episodes"] <= 9

    def interrupt(*_):
        raise KeyboardInterrupt

    with monkeypatch.context() as patched:
        patched.setattr("preceptor.repair.loop.gate", interrupt)
        assert "resumes" in preceptor("repair", run, code=130).err
    assert fates(preceptor("repair", run, "--json").json) == fates(repaired[2])
    assert {record.attempt for records in stored(run / "repair").values() for record in records} == {1}


def clinician(request):
    visit = {"encounter_id": re.search(r"ENC-\w+", request.text)[0]}
    steps = [("getEncounterDetails", visit), (TREAT["tool"], TREAT["arguments"] | visit)]
    return calls(steps[request.turn]) if request.turn < 2 else "A sprained ankle. Ibuprofen given."


def test_a_model_is_priced_first_and_held_to_the_cap(tmp_path):
    price = ["--price", "openai/stand-in=100,100"]
    with ModelServer(clinician) as server:
        run, _ = ran(tmp_path, *price, agent="openai/stand-in", env=server.env)
        asked = len(server.requests)
        expected = preceptor("repair", run, "--estimate", "--json", env=server.env).json
        assert (len(server.requests), (run / "repair").exists()) == (asked, False)
        assert "needs the price" in preceptor("repair", run, "--max-cost", 1, env=server.env, code=2).err

        each = expected["cost"] / expected["episodes"]
        options = [*price, "--concurrency", 1, "--json"]
        capped = preceptor("repair", run, *options, "--max-cost", 8 * each, env=server.env, code=1)
        assert "at the run's own rate" in capped.err
        assert "cost limit" in capped.json["ended"]
        assert 8 * each <= capped.json["used"]["cost"] < 10 * each

        server.script = lambda _: Error(400, "The service is down.")
        down = preceptor("repair", run, *options, env=server.env, code=1).json
        assert (down["finished"], down["attempts"]) == (False, capped.json["attempts"])
        assert "could not be scored" in down["ended"]

        server.script = clinician
        done = preceptor("repair", run, *options, env=server.env).json
    assert (done["repaired"], done["simulated"]) == (True, False)
    assert done["used"]["tokens"] > capped.json["used"]["tokens"] > 0


def test_replies_from_the_cache_cost_nothing_and_leave_the_cap_alone(tmp_path):
    study = {"cache": "replies", "prices": {"openai/stand-in": {"input": 100, "output": 100}}}
    config = ["--config", write(tmp_path / "study.yaml", study)]
    with ModelServer(clinician) as server:
        run, _ = ran(tmp_path, *config, agent="openai/stand-in", env=server.env)

        def repair(out, *options):
            options = ("--out", tmp_path / out, "--trials", 2, "--rounds", 1, "--json", *config, *options)
            return preceptor("repair", run, *options, env=server.env).json

        paid = repair("first")
        cap = ["--max-cost", paid["used"]["cost"] / 100]
        free, resumed = repair("second", *cap), repair("second", *cap)
        ran(tmp_path / "again", *config, agent="openai/stand-in", env=server.env)
    assert paid["used"]["cost"] > 0
    assert free["used"] == resumed["used"] == paid["used"] | {"cost": 0}
    assert free["finished"] and resumed["finished"] and fates(free) == fates(paid)
    # A patched harness asks new questions, so the forecast counts on no reply being in the cache.
    first, again = (
        preceptor("repair", each, "--estimate", "--json").json for each in (run, tmp_path / "again" / "run")
    )
    assert first["cost"] == pytest.approx(again["cost"]) and first["cost"] > 0


def test_a_model_that_writes_patches_is_asked_once_and_shown_no_held_out_task(tmp_path):
    harness = "prompt: Never use `createClinicalOrder`.\n"
    run, _ = ran(tmp_path, "--trials", 2, agent="sim:careful", harness=harness, validation=LOOK_ONLY)
    patch = {
        "why": "Clearer.",
        "edits": [{"old": harness[8:-1], "new": "Work with care."}],
    }
    with ModelServer(lambda _: json.dumps({"patches": [patch]})) as server:
        options = ["--model", "openai/stand-in", "--trials", 1, "--rounds", 9, "--json"]
        options += ["--price", "openai/stand-in=1,1", "--max-cost", 5]
        evidence = preceptor("repair", run, *options, env=server.env, code=1).json
        preceptor("repair", run, *options, env=server.env, code=1)
    assert ("model", "rejected") in [(each["patch"]["by"], each["fate"]) for each in evidence["attempts"]]
    assert evidence["used"]["cost"] > 0
    (request,) = server.requests
    assert not re.search("validation-mark|test-mark|rejected", request.text)


def test_a_simulated_agent_is_labelled_and_must_be_chosen_among_several(tmp_path):
    run, _ = ran(tmp_path, "--agent", "sim", "--harness", "native")
    assert "Choose one with --agent" in preceptor("repair", run, code=2).err
    assert "Choose one with --harness" in preceptor("repair", run, "--agent", "sim", code=2).err
    assert "no harness 'wart'" in preceptor("repair", run, "--agent", "sim", "--harness", "wart", code=2).err
    chosen = ["--agent", "sim", "--harness", "ward", "--max-episodes", 1]
    assert "SIMULATED" in preceptor("repair", run, *chosen, code=1).out
    other = ["--agent", "reference", "--harness", "ward"]
    assert "another agent" in preceptor("repair", run, *other, code=2).err


def test_what_cannot_be_repaired_is_refused(tmp_path, repaired):
    run, profile = ran(tmp_path, "--split", "train")
    refusal = preceptor("repair", run, code=2).err
    assert "no task in the validation or test split" in refusal
    assert "--limit" in refusal
    chat = [{"role": "user", "content": "Hello."}, {"role": "assistant", "content": "Done."}]
    preceptor("import", write(tmp_path / "chat.json", {"messages": chat}), "--out", tmp_path / "imported")
    assert "imported" in preceptor("repair", tmp_path / "imported", code=2).err
    assert "other files" in preceptor("repair", repaired[0], "--out", profile.parent, code=2).err
    assert "--rounds is 1 or more" in preceptor("repair", repaired[0], "--rounds", 0, code=2).err
    assert "--edit" in preceptor("repair", repaired[0], "--edit", profile, code=2).err


def test_a_users_program_is_not_started_unless_it_is_named(tmp_path):
    source = write(tmp_path / "agent.py", "async def agent(episode):\n    return 'Done.'\n")
    run, _ = ran(tmp_path, agent=f"{source}:agent")
    assert "name it with --agent" in preceptor("repair", run, code=2).err
    source.write_text("async def agent(episode):\n    return 'Other.'\n")
    assert "is not as" in preceptor("repair", run, "--agent", f"{source}:agent", code=2).err


LISTED = """\
from pathlib import Path

from preceptor.harness.mechanism import ALLOW, Answer, Mechanism


class Listed(Mechanism):
    layer = "tools"

    async def before(self, moment):
        closed = (Path(__file__).parent / "closed.txt").read_text().split()
        return Answer("block", "That tool is closed.") if moment.spec.name in closed else ALLOW
"""


def test_an_edit_to_a_file_that_a_mechanism_reads_is_tested_as_a_new_harness(tmp_path):
    write(tmp_path / "mine" / "listed.py", LISTED)
    closed = write(tmp_path / "mine" / "closed.txt", "createClinicalOrder\n")
    run, profile = ran(tmp_path, harness="mechanisms:\n  listed.py:Listed:\n")
    edit = {"file": "closed.txt", "old": "createClinicalOrder", "new": "none"}
    with ModelServer([json.dumps({"patches": [{"why": "Open it.", "edits": [edit]}]})]) as server:
        options = ["--harness", profile, "--model", "openai/stand-in", "--edit", closed, "--apply", "--json"]
        done = preceptor("repair", run, *options, env=server.env)
    assert done.json["test"][0]["after"]["passed"] == 6
    assert "not a sandbox" in done.err
    assert closed.read_text() == "none\n"
