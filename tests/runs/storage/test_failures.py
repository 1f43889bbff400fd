"""A killed server, a cut connection, a full disk and two writers lose no episode and double none."""

import resource
import select
import socket
import threading
import time
from concurrent.futures import ThreadPoolExecutor
from contextlib import ExitStack, contextmanager, suppress

import pytest
from msgspec import structs

import preceptor as package
from preceptor.core.errors import InputError
from preceptor.runs.database import StoreError
from preceptor.runs.storage.store import open_run
from tests.support import serving
from tests.support.commands import preceptor, results, spawn

RUN = ("run", "ankle.yaml", "--agent", "script:good.json")


@pytest.fixture
def episode(here):
    """What `Run.add` takes."""
    with package.run("ankle.yaml", agents=["script:good.json"], out="source") as run:
        [record] = run.records()
        return structs.replace(record, id=""), run.trace(record.id), run.task(record), run.settings(record.id)


def attempts(location):
    with open_run(location) as run:
        return [(record.trial, record.attempt) for record in run.records(all_attempts=True)]


class Wire:
    """Between a client and the server. Told to, it cuts the client off at its next message with `word`.

    The server's side stays open, as it would if a cable were pulled."""

    def __init__(self, port):
        self.word, self.delivered, self.mends, self.cuts = None, False, True, 0
        self._server, self._sockets = port, []
        self._listener = socket.create_server(("127.0.0.1", 0))
        self.port = self._listener.getsockname()[1]
        threading.Thread(target=self._accept, daemon=True).start()

    def close(self):
        for each in (self._listener, *self._sockets):
            with suppress(OSError):
                each.shutdown(socket.SHUT_RDWR)
            each.close()

    def _accept(self):
        with suppress(OSError):
            while True:
                client, _ = self._listener.accept()
                if self.cuts and not self.mends:
                    client.close()
                    continue
                pair = client, socket.create_connection(("127.0.0.1", self._server))
                self._sockets += pair
                threading.Thread(target=self._carry, args=pair, daemon=True).start()

    def _carry(self, client, server):
        with suppress(OSError, ValueError):
            while data := (source := select.select([client, server], [], [])[0][0]).recv(2**16):
                if source is client and self.word and self.word in data:
                    self.word, self.cuts = None, self.cuts + 1
                    if self.delivered:
                        server.sendall(data)
                        server.recv(2**16)
                    break
                (server if source is client else client).sendall(data)
            client.shutdown(socket.SHUT_RDWR)


@pytest.fixture
def wire(server):
    between = Wire(server.port)
    yield between
    between.close()


@pytest.mark.parametrize("delivered", [False, True], ids=["request lost", "answer lost"])
@pytest.mark.parametrize("word", [b"BEGIN", b"INSERT INTO traces", b"COMMIT"])
def test_an_episode_is_stored_once_wherever_the_connection_is_cut(server, wire, name, episode, word, delivered):
    with open_run(server.url(name, wire.port), create=True) as run, run.only_batch():
        wire.word, wire.delivered = word, delivered
        stored = run.add(*episode)
        assert wire.cuts == 1
        assert run.records(all_attempts=True) == [stored] and run.trace(stored.id) == episode[1]
        with open_run(server.url(name)) as other, pytest.raises(InputError), other.only_batch():
            pass


def test_work_is_not_taken_up_again_once_another_writer_has_changed_what_it_read(url, episode):
    with open_run(url, create=True) as run, open_run(url, write=True) as other:
        with pytest.raises(StoreError, match="could not be taken up"), run.database.transaction():
            run.add(*episode)
            backend = run.database._session.connection.info.backend_pid
            other.database.value("SELECT pg_terminate_backend(?::int, 60000)", backend)
            other.add(*episode)
        assert attempts(url) == [(1, 1)]
        assert run.add(*episode).attempt == 2


def test_a_batch_whose_run_was_taken_over_meanwhile_stops(url, episode):
    with open_run(url, create=True) as run, run.only_batch(), open_run(url) as other:
        backend = run.database.value("SELECT pg_backend_pid()")
        other.database.value("SELECT pg_terminate_backend(?::int, 60000)", backend)
        with other.only_batch():
            for _ in range(2):
                with pytest.raises(StoreError, match="took over"):
                    run.add(*episode)
    assert attempts(url) == []


def stored_so_far(url):
    with suppress(InputError):
        return len(attempts(url))
    return 0


def test_a_run_waits_for_a_killed_server_and_ends_as_if_nothing_had_happened(here, server, url):
    trials = ("--trials", 100)
    process = spawn(*RUN, *trials, "--out", f"{url}&wait=600")
    while not stored_so_far(url) and process.poll() is None:
        time.sleep(0.05)
    server.kill()
    try:
        assert any("Lost the connection" in line for line in process.stderr)
    finally:
        server.start()
    process.communicate()
    assert process.returncode == 0
    preceptor(*RUN, *trials, "--out", "undisturbed")
    assert results(url, "--all-attempts") == results("undisturbed")


def test_a_server_that_stays_away_stops_the_work_and_the_run_resumes(server, url, episode):
    preceptor(*RUN, "--trials", 2, "--out", url)
    with open_run(f"{url}&wait=0", write=True) as run:
        server.kill()
        try:
            with pytest.raises(StoreError, match=r"are safe\. When the server is back") as failure:
                run.add(*episode)
            assert server.password not in str(failure.value)
            assert "Cannot connect" in preceptor("report", url, code=2).err
        finally:
            server.start()
        assert len(run.records()) == 2
    preceptor(*RUN, "--trials", 3, "--out", url)
    assert attempts(url) == [(1, 1), (2, 1), (3, 1)]


async def test_a_server_without_its_database_says_so_and_loses_no_call(here, server, wire, name):
    async with serving.server("ankle.yaml", out=f"{server.url(name, wire.port)}&wait=0") as (_, http):
        own = serving.bearer((await http.post("/episodes")).json()["token"])

        async def wait(minutes):
            action = {"tool": "wait", "arguments": {"minutes": minutes}}
            return await http.post("/step", json={"action": action}, headers=own)

        wire.word, wire.delivered, wire.mends = b"COMMIT", True, False
        in_doubt, refused = await wait(1), await wait(2)
        assert (in_doubt.status_code, refused.status_code) == (503, 503)
        assert "may have landed" in in_doubt.text and "nothing was done" in refused.text
        wire.mends = True
        await wait(3)
        await http.post("/finish", json={"answer": "Done."}, headers=own)
    assert [call["arguments"]["minutes"] for call in results(server.url(name))[0]["calls"]] == [1, 3]


def test_a_copy_that_is_cut_off_leaves_no_episode_and_can_be_tried_again(server, wire, name, episode):
    wire.word = b"COPY traces"
    preceptor("copy", "source", server.url(name, wire.port), code=1)
    assert attempts(server.url(name)) == []
    preceptor("copy", "source", server.url(name))
    assert attempts(server.url(name)) == [(1, 1)]


def test_a_server_that_says_its_disk_is_full_stops_the_run_cleanly(here, url):
    """A trigger raises the error that a full disk raises."""
    with open_run(url, create=True) as run:
        run.database.execute(
            """CREATE FUNCTION refuse() RETURNS trigger LANGUAGE plpgsql AS $$ BEGIN
            IF (SELECT count(*) FROM traces) >= 2 THEN RAISE disk_full; END IF; RETURN NEW; END $$;
            CREATE TRIGGER refuse BEFORE INSERT ON traces FOR EACH ROW EXECUTE FUNCTION refuse()"""
        )
        preceptor(*RUN, "--trials", 2, "--out", url)
        assert "disk is full" in preceptor(*RUN, "--trials", 4, "--out", url, code=1).err
        assert attempts(url) == [(1, 1), (2, 1)]
        run.database.execute("DROP TRIGGER refuse ON traces")
    preceptor(*RUN, "--trials", 4, "--out", url)
    assert attempts(url) == [(trial, 1) for trial in (1, 2, 3, 4)]


@contextmanager
def no_file_beyond(size):
    """The kernel refuses the write, as on a full disk."""
    earlier = resource.getrlimit(resource.RLIMIT_FSIZE)
    resource.setrlimit(resource.RLIMIT_FSIZE, (size, earlier[1]))
    try:
        yield
    finally:
        resource.setrlimit(resource.RLIMIT_FSIZE, earlier)


@pytest.mark.parametrize("room", [0, 40_000, 500_000])
def test_a_full_disk_stops_a_run_cleanly_and_it_resumes(here, room):
    command = (*RUN, "--trials", 40, "--out")
    preceptor(*command, "undisturbed")
    with no_file_beyond(room):
        stopped = preceptor(*command, "r", code=1)
    assert "The disk may be full" in stopped.err
    assert (0 < stored_so_far("r") < 40) == (room == 500_000)
    preceptor(*command, "r")
    assert results("r", "--all-attempts") == results("undisturbed")
    with open_run("r") as run:
        assert run.database.value("PRAGMA integrity_check") == "ok"


def test_a_second_batch_is_refused_until_the_first_is_done(out):
    with open_run(out, create=True) as first, first.only_batch():
        assert "Another command is running" in preceptor(*RUN, "--out", out, code=2).err
        preceptor(*RUN, "--out", f"{out}-other")
    preceptor(*RUN, "--out", out)


def test_writers_that_start_together_take_turns(out, episode):
    together = threading.Barrier(4)

    def write(_):
        together.wait()
        with open_run(out, create=True) as run:
            for _ in range(3):
                run.add(*episode)

    with ThreadPoolExecutor(4) as pool:
        list(pool.map(write, range(4)))
    assert attempts(out) == [(1, attempt) for attempt in range(1, 13)]
    assert len(results(out)) == 1


def test_servers_on_one_run_take_the_lowest_free_seats(out):
    with ExitStack() as stack:
        first, second = (stack.enter_context(open_run(out, create=True)) for _ in range(2))
        with first.free_seat() as one:
            assert (one, stack.enter_context(second.free_seat())) == (0, 1)
        assert stack.enter_context(second.free_seat()) == 0
