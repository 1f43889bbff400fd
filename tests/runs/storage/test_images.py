import json
import random

from msgspec import structs

from preceptor.core.events import Call, ModelTurn
from preceptor.core.messages import Message, Reply
from preceptor.core.results import Image, Result
from preceptor.runs.exchange.export import exported
from preceptor.runs.storage.images import file_name, write_image
from preceptor.runs.storage.store import open_run
from tests.runs.storage.test_store import RECORD, TRACE

ONE, OTHER = (Image("image/png", random.Random(seed).randbytes(100_000)) for seed in (1, 2))
EVENTS = (
    Call(step=1, tool="look", result=Result(images=(ONE, OTHER)), shown=Result(images=(OTHER,))),
    ModelTurn(kept=0, added=(Message("user", images=(ONE,)),), reply=Reply(Message("assistant"))),
    Call(step=2, tool="look", result=Result(images=(ONE,))),
    TRACE.events[-1],
)
PICTURED = structs.replace(TRACE, events=EVENTS)


def test_an_image_is_stored_once_however_many_episodes_hold_it(tmp_path):
    with open_run(tmp_path, create=True) as run:
        added = [run.add(structs.replace(RECORD, task=f"t{n}"), PICTURED) for n in range(5)]
    with open_run(tmp_path) as run:
        assert [run.trace(record.id) for record in added] == [PICTURED] * 5
        stored = sum(run.database.value(f"SELECT sum(length(data)) FROM {t}") for t in ("blobs", "traces"))
    assert 200_000 < stored < 210_000


def test_a_trace_that_holds_its_images_itself_still_opens(tmp_path, monkeypatch):
    with open_run(tmp_path, create=True) as run:
        with monkeypatch.context() as patch:
            patch.setattr("preceptor.runs.storage.blobs.with_images", lambda event, _: event)
            added = run.add(RECORD, PICTURED)
        assert run.trace(added.id) == PICTURED


def test_an_export_names_the_file_that_play_writes(tmp_path):
    path = write_image(tmp_path, OTHER)
    assert (path.read_bytes(), path.suffix) == (OTHER.data, ".png")
    row = json.loads(json.dumps(exported(RECORD, PICTURED)))
    assert [call["images"] for call in row["calls"]] == [[path.name], [file_name(ONE)]]
