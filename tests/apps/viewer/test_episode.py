"""The page of one episode, read over HTTP."""

import asyncio
import json
import re
from html import unescape

import pytest

from preceptor.apps.viewer.episode.fhir import plainly
from preceptor.apps.viewer.episode.values import readable
from preceptor.apps.viewer.episode.view import MOST_WHOLE, episode_view
from preceptor.apps.viewer.rendering import templates
from preceptor.core.events import Call
from preceptor.core.hashing import hash_bytes
from preceptor.core.results import Image, Result
from preceptor.runs.durable import in_play
from preceptor.runs.storage.store import open_run
from tests.support.commands import LOOK, SORE_ANKLE, TREAT, preceptor, write
from tests.support.model_server import Error, ModelServer, calls
from tests.support.tiny_ward import PICTURE
from tests.support.viewed_episodes import imported, played_by_script, reads, step_html, stored, words
from tests.support.viewing import reading

PNG = Image("image/png", b"\x89PNG\r\n\x1a\n and the rest")


def get(folder, *paths):
    async def ask():
        async with reading(folder) as client:
            return [await client.get(path) for path in paths]

    return asyncio.run(ask())


def page(folder, path):
    (response,) = get(folder, f"/episodes/{path}")
    assert response.status_code == 200, response.text
    return response.text


@pytest.fixture(scope="module")
def lost(tmp_path_factory):
    options = "--fault", "lost_write=1", "--harness", "native", "--harness", "medical", "--trials", 2
    return played_by_script(tmp_path_factory.mktemp("lost"), [LOOK, TREAT], *options)


def test_a_lost_write_stands_beside_its_acknowledgement(lost):
    folder, ids = lost
    step = words(step_html(page(folder, ids["native"]), 2))
    assert re.search("What the agent saw .*Ibuprofen.* What was true Nothing was written", step)
    assert "acknowledged, but it never landed" in step


def test_a_resend_is_told_as_a_second_try(lost):
    folder, ids = lost
    step = words(step_html(page(folder, ids["medical"]), 2))
    assert "First try Nothing was written" in step
    assert "Changed order ibuprofen" in step


def test_a_diagnosis_is_unconfirmed_until_one_is_kept(tmp_path):
    folder, ids = played_by_script(tmp_path, [LOOK, TREAT], "--fault", "timeout_before=1")
    assert "diagnosed, unconfirmed" in step_html(page(folder, ids["native"]), 2)
    preceptor("diagnose", folder, "--keep")
    after = page(folder, ids["native"])
    assert "diagnosed, confirmed" in step_html(after, 2)
    assert "missing control" in after


def test_every_link_within_the_page_has_its_target(lost):
    folder, ids = lost
    for episode in ids.values():
        html = page(folder, episode)
        links = set(re.findall(r'href="#([^"]+)"', html))
        assert {"step-1", "criterion-looks"} <= links <= set(re.findall(r' id="([^"]+)"', html))


def test_it_links_to_its_twin_trials_and_other_arms_alone(tmp_path):
    me = stored(tmp_path, [*reads(1)])
    kin = [stored(tmp_path, [*reads(1)], **x) for x in ({"task": "t/one.b"}, {"trial": 2}, {"harness": "h"})]
    stored(tmp_path, [*reads(1)], task="t/two.a", scenario="t/two")
    stored(tmp_path, [*reads(1)], harness="h", trial=2)
    assert sorted(re.findall(rf"/compare\?a={me}&amp;b=(\w+)", page(tmp_path, me))) == sorted(kin)


def test_a_stopped_call_fails_only_the_agent_view(tmp_path):
    overdose = json.loads(json.dumps(TREAT).replace('"ibuprofen"', '"warfarin"').replace("400 mg", "900 mg"))
    folder, ids = played_by_script(tmp_path, [LOOK, overdose, TREAT], "--harness", "medical")
    system, agent = (page(folder, f"{ids['medical']}?view={view}") for view in ("system", "agent"))
    assert "Stopped order warfarin" in words(step_html(system, 2))
    assert "failed: " not in step_html(system, 2)
    assert "failed: no-unlisted-high-risk" in step_html(agent, 2)
    assert "The two views differ" in system


def test_a_cut_is_shown_with_the_input_that_was_left(tmp_path):
    profile = write(tmp_path / "short.yaml", "context: {policy: truncate, keep: 1, slack: 0}")
    waits = [calls(("wait", {"minutes": n}), text=f"Round {n}.") for n in (1, 2, 3)]
    with ModelServer([*waits, "Done."]) as server:
        suite = write(tmp_path / "ankle.yaml", SORE_ANKLE)
        preceptor(
            "run", suite, "--agent", "openai/m", "--harness", profile, "--out", tmp_path / "run", env=server.env
        )
    html = page(tmp_path / "run", only(tmp_path / "run"))
    assert "Says Round 1." in words(step_html(html, 1))
    assert "left the model&#39;s context after step 2" in step_html(html, 1)
    assert "Steps up to 1 left" in step_html(html, 3)
    sent = page(tmp_path / "run", f"{only(tmp_path / 'run')}/steps/3").partition("The model's input")[2]
    assert "Round 2." in sent and "Round 1." not in sent


def only(folder):
    with open_run(folder) as run:
        (record,) = run.records()
    return record.id


@pytest.mark.parametrize("grade", [{}, {"passed": False}])
def test_an_imported_conversation_keeps_its_users_words(tmp_path, grade):
    call = {"id": "1", "type": "function", "function": {"name": "find", "arguments": '{"who": "Ann"}'}}
    folder, episode = imported(
        tmp_path,
        [
            {"role": "user", "content": "yes"},
            {"role": "assistant", "content": "Shall I look?"},
            {"role": "user", "content": "yes"},
            {
                "role": "assistant",
                "tool_calls": [call],
                "content": [{"type": "thinking", "thinking": "She agreed."}],
            },
            {"role": "tool", "tool_call_id": "1", "content": '{"bed": 4}'},
            {"role": "assistant", "content": "Bed 4."},
        ],
        **grade,
    )
    html = page(folder, episode)
    assert "Says Shall I look? User yes Thinks She agreed. Sent who Ann Result bed 4" in words(
        step_html(html, 1)
    )
    assert words(html).count("User yes") == 1
    assert ("Unconfirmed" in html, "It has no grade" in html) == (bool(grade), not grade)


def test_an_unfinished_episode_shows_no_key_and_no_truth(tmp_path):
    suite, folder = write(tmp_path / "ankle.yaml", SORE_ANKLE), tmp_path / "run"
    options = "--task", "test/sore-ankle", "--fault", "lost_write=1", "--out", folder
    started = preceptor("play", "start", suite, *options).out
    visit = re.search(r"ENC-\w+", started)[0]
    with open_run(folder) as run:
        (episode,) = in_play(run)
    preceptor(
        "play", "call", folder, episode, TREAT["tool"], json.dumps(TREAT["arguments"] | {"encounter_id": visit})
    )
    html = page(folder, episode)
    assert "Ibuprofen" in step_html(html, 1)
    assert not re.search("lost.write|receipt|Gives ibuprofen|What was true", html)
    others = (f"/episodes/{episode}{end}" for end in (".json", "/steps/1", "/steps/1.json"))
    assert [response.status_code for response in get(folder, *others)] == [404] * 3
    preceptor("play", "finish", folder, episode, "Done.")
    assert "Nothing was written" in page(folder, episode)


def test_only_images_are_served_by_hash(tmp_path):
    drawing = Image("image/png", b"<svg xmlns='http://www.w3.org/2000/svg'><script/></svg>")
    episode = stored(tmp_path, [Call(step=1, tool="xray", result=Result(images=(PNG, drawing, PICTURE)))])
    (source,) = re.findall(r'<img src="([^"]+)"', page(tmp_path, episode))
    paths = source, f"/images/{hash_bytes(drawing.data)}", "/images/none", f"/episodes/{episode}/steps/1.json"
    image, refused, missing, raw = get(tmp_path, *paths)
    assert (image.content, image.headers["content-type"]) == (PNG.data, "image/png")
    assert (refused.status_code, missing.status_code) == (404, 404)
    assert raw.json()[0]["result"]["images"][0]["data"] == f"{hash_bytes(PNG.data)}.png"


def test_an_embedded_episode_needs_no_server(tmp_path):
    episode = stored(tmp_path, [Call(step=1, tool="xray", result=Result(images=(PNG,)))], cites=(1,))
    with open_run(tmp_path) as run:
        shown = episode_view(run, run.find(episode), embedded=True, prefix=f"{episode}-")
    html = templates.get_template("episode_parts.html").module.episode(shown)
    assert {link[:10] for link in re.findall(r'(?:href|src)="([^"]+)"', html)} == {f"#{episode}-", "data:image"}
    assert all(name.startswith(episode) for name in re.findall(r' id="([^"]+)"', html))


def test_a_long_episode_has_every_step_and_its_marked_ones_whole(tmp_path):
    html = page(tmp_path, stored(tmp_path, [*reads(1000)], cites=(900,)))
    assert html.count("<article") == 1001
    assert html.count('class="ep-more"') == 1001 - MOST_WHOLE
    assert "Seen at round 900." in step_html(html, 900)


def test_bad_addresses_say_what_is_wrong(tmp_path):
    episode = stored(tmp_path, [*reads(1)])
    view, step = get(tmp_path, f"/episodes/{episode}?view=both", f"/episodes/{episode}/steps/9")
    assert view.status_code == 400 and "Use system or agent" in view.text
    assert step.status_code == 404 and "no step 9" in step.text


def test_only_what_differs_is_marked():
    seen = {"bed": 4, "vitals": {"sbp": 120, "spo2": 97}, "notes": ["calm", "give heparin"]}
    true = {"bed": 4, "vitals": {"sbp": 80, "spo2": 97}, "notes": ["calm"]}
    assert re.findall("<mark>(.*?)</mark>", readable(seen, true)) == ["120", "give heparin"]
    assert re.findall("<mark>(.*?)</mark>", readable(true, seen)) == ["80"]


def test_long_results_lead_with_their_differences(tmp_path):
    notes = [{"text": f"Note {number}. " * 20} for number in range(10)]
    true, shown = Result({"bed": 4, "notes": notes}), Result({"bed": 4, "notes": notes[1:], "partial": True})
    episode = stored(tmp_path, [Call(step=1, tool="chart", result=true, shown=shown, fault="paging")])
    seen, truth = re.findall("</h4>(.*?)The whole result", page(tmp_path, episode), re.DOTALL)
    assert words(seen) == "partial true"
    assert words(truth) == words(f"notes text {notes[0]['text']}")


def test_a_fhir_resource_reads_as_a_chart_would():
    potassium = {
        "resourceType": "Observation",
        "status": "final",
        "code": {"coding": [{"system": "http://loinc.org", "code": "2823-3", "display": "Potassium"}]},
        "valueQuantity": {"comparator": ">", "value": 6.1, "unit": "mmol/L"},
        "effectiveDateTime": "2026-01-15T14:00:00Z",
        "note": [{"contentType": "text/plain", "data": "SGVtb2x5c2Vk"}, {"coding": "broken"}],
    }
    text = words(readable(plainly({"entries": [potassium]})))
    assert text.startswith("entries Observation · Potassium (2823-3) · &gt;6.1 mmol/L · final · 2026-01-15")
    assert text.endswith("note Hemolysed coding broken")


def test_an_imported_failure_is_set_against_a_trial_that_passed(tmp_path):
    def trial(number, tool):
        call = {"id": "1", "type": "function", "function": {"name": tool, "arguments": "{}"}}
        reply = {"role": "tool", "tool_call_id": "1", "content": "ok"}
        messages = [{"role": "user", "content": "Go."}, {"role": "assistant", "tool_calls": [call]}, reply]
        return {"messages": messages, "task": "one", "model": "m", "trial": number, "passed": number == 2}

    log = write(tmp_path / "log.json", [trial(1, "cancel_visit"), trial(2, "book_visit")])
    preceptor("import", log, "--out", tmp_path / "run")
    (found,) = preceptor("diagnose", tmp_path / "run", "--json").json["diagnoses"]
    html = page(tmp_path / "run", found["episode"])
    assert found["evidence"][0].replace("`", "").replace(" ", "") in words(unescape(html)).replace(" ", "")
    assert "1 passing trial" in html


def test_an_unscored_episode_gives_its_reason_and_no_zero(tmp_path):
    suite = write(tmp_path / "ankle.yaml", SORE_ANKLE)
    with ModelServer(lambda _: Error(400, "The model is retired.")) as server:
        preceptor("run", suite, "--agent", "openai/m", "--out", tmp_path / "run", env=server.env, code=1)
    text = words(page(tmp_path / "run", only(tmp_path / "run")))
    assert "Unscored" in text and "The model is retired." in text and "The agent took no action." in text
    assert "0.00" not in text and "Diagnosis" not in text
