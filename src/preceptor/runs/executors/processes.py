"""Workers on this machine."""

import asyncio
import atexit
import gc
import os
import signal
import socket
import sys
import traceback
from collections.abc import AsyncIterator
from contextlib import asynccontextmanager, suppress
from pathlib import Path

from preceptor.runs.executors import messages, worker
from preceptor.runs.executors.messages import Start
from preceptor.runs.executors.pool import Heard, Link, Lost, Pool
from preceptor.runs.executors.recipe import write_recipe
from preceptor.runs.studies.plan import Plan

# A process of its own, and never the user's script again, which therefore needs no guard on __main__.
COMMAND = (sys.executable, "-P", "-m", worker.__name__)


class _Process(Link):
    def __init__(self, pid: int, connection: socket.socket, start: Start) -> None:
        self.name, self.start = f"process {pid}", start
        self.connection = connection
        self._pid = pid
        self._ending = ""
        self._writer: asyncio.StreamWriter | None = None

    def send(self, frame: bytes) -> None:
        if self._writer and not self._writer.is_closing():
            self._writer.write(messages.framed(frame))

    def hang_up(self) -> None:
        with suppress(OSError):
            self.connection.shutdown(socket.SHUT_WR)

    async def frames(self) -> AsyncIterator[bytes]:
        reader, self._writer = await asyncio.open_connection(sock=self.connection, limit=2**20)
        with suppress(asyncio.IncompleteReadError, ConnectionError):
            while True:
                yield await reader.readexactly(int.from_bytes(await reader.readexactly(messages.LENGTH_BYTES)))

    def end(self) -> str:
        """Stop it and whatever it started, and say how it ended."""
        if not self._ending:
            with suppress(ProcessLookupError, PermissionError):
                os.killpg(self._pid, signal.SIGKILL)
            self._ending = "it ended"
            with suppress(ChildProcessError):
                self._ending = how_it_ended(os.waitstatus_to_exitcode(os.waitpid(self._pid, 0)[1]))
            if self._writer:
                self._writer.transport.abort()
            else:
                self.connection.close()
        return self._ending


class Processes(Pool):
    def __init__(self, plan: Plan) -> None:
        super().__init__()
        self._plan = plan
        self._recipe = b""
        self._listening: dict[_Process, asyncio.Task[None]] = {}

    @property
    def size(self) -> int:
        return self._plan.study.workers

    def replenish(self, *, fork: bool = False) -> None:
        while len(self._listening) < self.size:
            ours, theirs = socket.socketpair()
            with theirs:
                process = self._fork(ours, theirs) if fork else self._spawn(ours, theirs)
            self._listening[process] = self.watch(asyncio.create_task(self._listen(process)))

    async def close(self) -> None:
        for process, task in self._listening.items():
            task.cancel()
            process.end()
        await asyncio.gather(*self._listening.values(), return_exceptions=True)

    async def _listen(self, process: _Process) -> None:
        async for frame in process.frames():
            self.events.put_nowait(Heard(process, frame))
        del self._listening[process]
        self.events.put_nowait(Lost(process, process.end()))

    def _spawn(self, ours: socket.socket, theirs: socket.socket) -> _Process:
        """Each worker leads a process group, so that Ctrl-C reaches the driver alone."""
        self._recipe = self._recipe or write_recipe(self._plan)
        environment = os.environ | {"PYTHONPATH": os.pathsep.join(path or str(Path.cwd()) for path in sys.path)}
        as_input = [(os.POSIX_SPAWN_DUP2, theirs.fileno(), 0)]
        pid = os.posix_spawn(COMMAND[0], COMMAND, environment, file_actions=as_input, setpgroup=0)
        return _Process(pid, ours, Start(self._recipe))

    def _fork(self, ours: socket.socket, theirs: socket.socket) -> _Process:
        """The child has the plan and its staged worlds already, so it starts at once."""
        _flush()
        if pid := os.fork():
            with suppress(OSError):
                os.setpgid(pid, pid)
            return _Process(pid, ours, Start(b""))
        status = 1
        try:
            gc.freeze()
            atexit._clear()  # As multiprocessing does: the driver's are not ours, but a browser's is.
            signal.signal(signal.SIGINT, signal.SIG_DFL)
            for connection in (ours, *(process.connection for process in self._listening)):
                connection.close()
            worker.serve(theirs, self._plan)
            atexit._run_exitfuncs()
            status = 0
        except BaseException:
            traceback.print_exc()
        finally:
            _flush()
            os._exit(status)


def how_it_ended(code: int) -> str:
    return f"it was killed by signal {-code}" if code < 0 else f"it exited with code {code}"


def _flush() -> None:
    for stream in (sys.stdout, sys.stderr):
        with suppress(Exception):
            stream.flush()


def _safe_to_fork() -> bool:
    """Only on Linux, and only if no other thread could be holding a lock."""
    threads = Path("/proc/self/task")
    return sys.platform == "linux" and threads.is_dir() and len(list(threads.iterdir())) == 1


@asynccontextmanager
async def open_processes(plan: Plan) -> AsyncIterator[Pool]:
    """To be entered before any connection is opened, since a forked worker would share it."""
    pool = Processes(plan)
    try:
        pool.replenish(fork=_safe_to_fork())
        yield pool
    finally:
        await pool.close()
