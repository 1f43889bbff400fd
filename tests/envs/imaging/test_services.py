"""The vision model and the search service, against stand-ins on loopback."""

import json
import threading
from contextlib import contextmanager
from http.server import BaseHTTPRequestHandler, HTTPServer
from urllib.parse import parse_qs, urlsplit

import pytest

from preceptor.envs.imaging.cache import FOLDER_VARIABLE
from preceptor.runs.storage.store import open_run
from tests.support.commands import exported, preceptor, write
from tests.support.model_server import Error, ModelServer, calls
from tests.support.scenarios import BOTTLE

pytest.importorskip("rapidocr")

KEY = """\
key:
  criteria:
    - {id: looks, says: Looks., must: {read: description}}
  solution:
    - {tool: ImageDescription, arguments: {image: a.png}}
    - {tool: RegionAttributeDescription, arguments: {image: a.png, bbox: top left, attribute: colour}}
    - {tool: GoogleSearch, arguments: {query: warfarin & INR, k: 1}}
    - {tool: finish, arguments: {answer: Warfarin.}}
"""
TASK = BOTTLE + KEY
HITS = {"results": [{"title": f"Hit {n}", "content": "About INR.", "url": f"page-{n}"} for n in range(3)]}


@pytest.fixture
def task(tmp_path, monkeypatch):
    monkeypatch.setenv(FOLDER_VARIABLE, str(tmp_path / "cache"))
    return write(tmp_path / "task.yaml", TASK)


def run(task, *options, agent="reference", **given):
    preceptor("run", task, "--out", out := task.parent / "run", "--agent", agent, *options, **given)
    return out


def records(out):
    with open_run(out) as opened:
        return list(opened.each_record())


@contextmanager
def search_service(answer):
    asked = []

    class Handler(BaseHTTPRequestHandler):
        def do_GET(self):
            asked.append(parse_qs(urlsplit(self.path).query))
            status, body = answer(len(asked))
            self.send_response(status)
            self.end_headers()
            self.wfile.write(json.dumps(body).encode())

        def log_message(self, *_):
            pass

    with HTTPServer(("127.0.0.1", 0), Handler) as server:
        threading.Thread(target=server.serve_forever, args=(0.005,), daemon=True).start()
        try:
            yield f"http://127.0.0.1:{server.server_port}", asked
        finally:
            server.shutdown()


def test_a_vision_model_is_asked_once_counted_each_time_and_never_in_a_replay(task, monkeypatch):
    with ModelServer(lambda request: "A white label.") as server:
        options = "--vision-model", "openai/eyes", "--price", "openai/eyes=1,1", "--trials", 2
        out = run(task, *options, env=server.env)
    assert ["image_url" in request.text for request in server.requests] == [True, True]
    assert not any("Warfarin" in request.text for request in server.requests)
    assert "A white label." in json.dumps(exported(out)[0]["calls"][1])
    first, second = (record.tally for record in records(out))
    assert first.input_tokens == second.input_tokens > 0
    assert first.cost == second.cost > 0
    monkeypatch.setenv(FOLDER_VARIABLE, str(task.parent / "empty"))
    assert preceptor("replay", out, "--json").json["identical"] == 2


def test_a_vision_outage_is_unscored_and_mended_by_resuming(task):
    with ModelServer([Error(400), "A label.", "White."]) as server:
        out = run(task, "--vision-model", "openai/eyes", env=server.env, code=1)
        assert [(r.ending, r.grade.scored) for r in records(out)] == [("provider_error", False)]
        assert preceptor("replay", out, "--json").json["identical"] == 1
        run(task, "--vision-model", "openai/eyes", env=server.env)
    assert exported(out)[0]["passed"]


def test_a_played_episode_keeps_its_vision_model(task):
    with ModelServer(["A white label."]) as server:
        out = task.parent / "run"
        start = "play", "start", task, "--task", "test/bottle", "--out", out, "--json"
        episode = preceptor(*start, "--vision-model", "openai/eyes", env=server.env).json["episode"]
        look = "play", "call", out, episode, "ImageDescription", '{"image": "a.png"}'
        assert preceptor(*look, env=server.env).json["data"]["source"] == "openai/eyes"
    assert preceptor(*look).json["data"]["description"] == "A white label."


def test_a_model_that_refuses_images_goes_on_with_the_text(task):
    def answer(request):
        if "image_url" in request.text:
            return Error(400, "Invalid content type. image_url is only supported by certain models.")
        return calls(("ImageDescription", {"image": "a.png"})) if request.turn < 2 else "Warfarin."

    with ModelServer(answer) as server:
        out = run(task, agent="openai/words", env=server.env)
    assert sum("image_url" in request.text for request in server.requests) == 1
    assert "An image is left out" in server.requests[-1].text
    assert exported(out)[0]["passed"]


@pytest.mark.parametrize("images", [0, 8])
def test_the_images_setting_decides_whether_they_are_sent(task, images):
    study = write(task.parent / "study.yaml", {"models": {"m": {"model": "openai/m", "images": images}}})
    with ModelServer([calls(("ImageDescription", {"image": "a.png"})), "Warfarin."]) as server:
        run(task, "--config", study, agent="m", env=server.env)
    assert ("image_url" in server.requests[-1].text) == bool(images)


def test_a_search_service_is_named_keeps_its_secret_and_replays(task):
    with search_service(lambda _: (200, HITS)) as (url, asked):
        out = run(task, "--search-url", f"{url}/search?token=hush-hush")
    assert asked[-1] == {"token": ["hush-hush"], "q": ["warfarin & INR"], "format": ["json"]}
    shown = json.dumps(exported(out)[0]["calls"][2])
    assert ("search service at 127.0.0.1" in shown, "Hit 0" in shown, "Hit 1" in shown) == (True, True, False)
    with open_run(out) as opened:
        assert opened.settings(records(out)[0].id).options == {"search_url": f"{url}/search"}
    assert not any(b"hush-hush" in path.read_bytes() for path in out.rglob("*") if path.is_file())
    assert preceptor("replay", out, "--json").json["identical"] == 1


@pytest.mark.parametrize("failure", [(503, {}), (200, ["not", "results"])])
def test_a_search_outage_is_unscored(task, failure):
    with search_service(lambda count: (200, HITS) if count == 1 else failure) as (url, _):
        out = run(task, "--search-url", url, code=1)
    assert records(out)[0].ending == "provider_error"


def test_bad_services_are_refused_before_the_run(task):
    with search_service(lambda _: (403, {})) as (url, _):
        for options in (("--search-url", url), ("--search-url", "searx"), ("--vision-model", "eyes")):
            assert not run(task, *options, code=2).exists()
