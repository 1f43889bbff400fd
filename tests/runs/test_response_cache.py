"""`--cache`: a rerun is free, gives the same results, and says what was really paid."""

import subprocess
import sys
from itertools import count

import pytest

from preceptor.core.messages import Message
from preceptor.models.cache import Cached, _read, drawing
from preceptor.models.registry import open_model
from preceptor.runs.storage.store import open_run
from tests.runs.test_model_runs import A_CENT, two_turns
from tests.support.commands import MET, UNMET, preceptor, write
from tests.support.model_server import KEY, Error, ModelServer, calls

HELLO = [Message("user", "Hello.")]


def run(server, out, *options, suite="ankle.yaml", code=0):
    command = ("run", suite, "--out", out, "--agent", "openai/m", "--cache", "kept", *options)
    return preceptor(*command, env=server.env, code=code)


def judged(server, out, *options, code=0):
    command = ("run", "judged.yaml", "--out", out, "--agent", "reference", "--judge", "openai/j")
    return preceptor(*command, "--cache", "kept", *options, env=server.env, code=code)


def numbered():
    numbers = count()
    return lambda _: f"Answer {next(numbers)}."


def answers(out):
    with open_run(out) as stored:
        return {record.slot: stored.trace(record.id).finish.answer for record in stored.records()}


def tallies(out):
    with open_run(out) as stored:
        return [record.tally for record in stored.records(all_attempts=True)]


def test_a_rerun_sends_nothing_and_says_what_was_paid(here):
    with ModelServer(two_turns) as server:
        run(server, "first", "--trials", 2, *A_CENT)
        again = run(server, "second", "--trials", 2, *A_CENT, "--max-cost", 0.001)
    assert (len(server.requests), len(server.checks)) == (4, 1)
    assert "4 replies from the cache" in again.err
    assert "cost $0.0400, of which $0.00 was paid, 4 turns from the cache" in " ".join(again.out.split())
    assert [(t.cost, t.paid, t.cached_turns) for t in tallies("first")] == [(0.02, 0.02, 0)] * 2
    assert [(t.cost, t.paid, t.cached_turns) for t in tallies("second")] == [(0.02, 0, 2)] * 2
    preceptor("replay", "second")
    assert not any(KEY.encode() in path.read_bytes() for path in (here / "kept").glob("*/*"))


def test_trials_variants_twins_arms_and_seeds_are_never_merged(here):
    write(here / "mine.yaml", "extends: native")
    grid = ("--task", "chest-pain-with-st-elevation.*", "--trials", 2, "--variants", 2, "--concurrency", 1)
    grid += ("--harness", "native", "--harness", "mine.yaml")
    with ModelServer(numbered()) as server:
        run(server, "first", *grid, suite="ed")
        run(server, "second", *grid, suite="ed")
        run(server, "seeded", *grid, "--seed", 1, suite="ed")
    assert answers("first") == answers("second")
    assert len({*answers("first").values(), *answers("seeded").values()}) == 2 * 16


def test_a_failure_is_asked_again_and_the_turns_before_it_are_not(here):
    with ModelServer([calls(("searchPatients", {"sex": "F"})), Error(400), "Done."]) as server:
        run(server, "r", *A_CENT, code=1)
        run(server, "r", *A_CENT)
    assert [tally.paid for tally in tallies("r")] == [0.01, 0.01]


def test_a_judges_votes_stay_apart_and_are_free_the_second_time(here):
    with ModelServer([UNMET, MET, MET]) as server:
        for out in ("first", "second"):
            judged(server, out, "--votes", 3, "--price", "openai/j=100,0")
    assert len(server.requests) == 3
    assert [tallies(out)[0].judge_cost for out in ("first", "second")] == [pytest.approx(0.03), 0]


def test_a_judges_unusable_replies_are_not_kept(here):
    with ModelServer(["Nonsense.", "More nonsense.", MET]) as server:
        judged(server, "r", code=1)
        judged(server, "r")


def test_a_cache_that_cannot_be_written_is_refused_before_the_run(here):
    write(here / "kept", "a file")
    with ModelServer() as server:
        assert "cannot hold the cache" in run(server, "r", code=2).err
    assert not (here / "r").exists()


async def said(server, folder, times=1, limit=100, **settings):
    model = Cached(open_model(server.settings(**settings)), folder)
    with drawing("one episode"):
        replies = [await model.reply(HELLO, (), limit) for _ in range(times)]
    await model.close()
    return [reply.message.text for reply in replies]


async def test_only_the_same_request_to_the_same_model_is_answered_from_it(tmp_path):
    with ModelServer(numbered()) as server, ModelServer(["Elsewhere."]) as other:
        for _ in range(2):
            assert await said(server, tmp_path, times=2) == ["Answer 0.", "Answer 1."]
        assert await said(server, tmp_path, price={"input": 1, "output": 1}, retries=2) == ["Answer 0."]
        for number, change in enumerate([{"temperature": 1}, {"seed": 1}, {"model": "n"}, {"limit": 99}], 2):
            assert await said(server, tmp_path, **change) == [f"Answer {number}."]
        assert await said(other, tmp_path) == ["Elsewhere."]


async def test_a_damaged_entry_is_asked_again_and_a_failed_write_loses_no_reply(tmp_path, caplog):
    with ModelServer(numbered()) as server:
        await said(server, tmp_path)
        (entry,) = tmp_path.glob("*/*")
        entry.write_bytes(entry.read_bytes().replace(b"Answer", b"Changed"))
        assert await said(server, tmp_path) == ["Answer 1."]
        assert await said(server, entry, times=2) == ["Answer 2.", "Answer 3."]
    assert caplog.text.count("not being cached") == 1


def test_an_entry_is_whole_while_other_processes_write_it(tmp_path):
    entry = tmp_path / "ab" / "entry"
    writing = (
        "import sys, pathlib; from preceptor.models.cache import _write\n"
        "for _ in range(100): _write(pathlib.Path(sys.argv[1]), sys.argv[2].encode() * 50_000)"
    )
    writers = [subprocess.Popen([sys.executable, "-c", writing, entry, letter]) for letter in "ab"]
    seen = set()
    while any(writer.poll() is None for writer in writers) or not seen:
        assert not any(writer.returncode for writer in writers)
        if entry.exists():
            seen.add(_read(entry))
    assert seen <= {b"a" * 50_000, b"b" * 50_000}
    assert list(entry.parent.iterdir()) == [entry]
