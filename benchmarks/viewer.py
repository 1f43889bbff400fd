"""How long the viewer's pages take on a large run, through a real `preceptor view`.

    python benchmarks/viewer.py [--episodes N] [--keep FOLDER]

The run is made cheaply: the simulated agent plays every `ed` task once under `native` and `medical`, with
faults, and those real episodes are stored again under further trial numbers. Each "first" figure is the first
request to a new server. A time runs from the request to the page's last byte, without the browser's drawing.
The server reads every record before it prints its address; that start is timed too, and is no page.
Exits with 1 if a page other than the first overview takes 1 s or more.
"""

import argparse
import os
import random
import re
import subprocess
import sys
import tempfile
import time
from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path
from typing import NamedTuple

import httpx2
import psutil
from msgspec import structs

from preceptor.runs.browsing.searching import Catalogue
from preceptor.runs.storage.store import open_run

LIMIT_SECONDS = 1.0
PRECEPTOR = [sys.executable, "-m", "preceptor"]
STUDY = "run ed --harness native --harness medical --fault timeout_after=0.05 --fault lost_write=0.05"
ABSENT = "a phrase that stands nowhere"
LISTS = (
    "/episodes",
    "/episodes?verdict=fail&harness=medical&dimension=V&sort=-calls",
    "/episodes?task=chest&safety=any",
    "/episodes?page=200&sort=reward",
    "/episodes?q=heparin",
)


class Timing(NamedTuple):
    wall: float
    cpu: float
    """The server's."""


class Viewer:
    def __init__(self, client: httpx2.Client, process: psutil.Process, launched: float) -> None:
        self._client, self._process = client, process
        self.page = ""
        self.start = Timing(time.perf_counter() - launched, sum(process.cpu_times()[:2]))

    def open(self, path: str) -> Timing:
        cpu, start = sum(self._process.cpu_times()[:2]), time.perf_counter()
        self.page = self._client.get(path).raise_for_status().text
        return Timing(time.perf_counter() - start, sum(self._process.cpu_times()[:2]) - cpu)


@contextmanager
def new_viewer(folder: Path) -> Iterator[Viewer]:
    command = [*PRECEPTOR, "view", str(folder), "--port", "0"]
    launched = time.perf_counter()
    with subprocess.Popen(command, stdout=subprocess.PIPE, stderr=subprocess.DEVNULL, text=True) as server:
        try:
            url = server.stdout.readline().strip()
            with httpx2.Client(base_url=url, trust_env=False, timeout=600) as client:
                yield Viewer(client, psutil.Process(server.pid), launched)
        finally:
            server.terminate()


def build(folder: Path, episodes: int) -> None:
    subprocess.run([*PRECEPTOR, *STUDY.split(), "--out", str(folder)], check=True, stdout=subprocess.DEVNULL)
    with open_run(folder, write=True) as run, run.database.transaction():
        real = [(record, run.trace(record.id), run.settings(record.id)) for record in run.records()]
        for number in range(len(real), episodes):
            record, trace, settings = real[number % len(real)]
            run.add(structs.replace(record, id="", trial=1 + number // len(real)), trace, None, settings)


def timings(folder: Path) -> Iterator[tuple[str, Timing]]:
    with open_run(folder) as run:
        entries = Catalogue(run).entries()
    real = sum(entry.trial == 1 for entry in entries)
    print(f"{len(entries):,} episodes: {real} real ones, stored again under further trial numbers.\n")
    for path in LISTS:
        with new_viewer(folder) as viewer:
            yield f"first  {path}", viewer.open(path)
            assert "data-episode" in viewer.page, f"{path} lists nothing"
            yield f"again  {path}", viewer.open(path)
    with new_viewer(folder) as viewer:
        show("first  /, which builds the whole report and so has no limit", viewer.open("/"))
        yield "again  /", viewer.open("/")
    longest = max(entries, key=lambda entry: entry.calls)
    with new_viewer(folder) as viewer:
        show("start  from the command to its address", viewer.start)
        yield f"first  the longest episode ({longest.calls} calls)", viewer.open(f"/episodes/{longest.id}")
        drawn = random.Random(0).sample(entries, min(50, len(entries)))
        yield f"worst  of {len(drawn)} episodes", max(viewer.open(f"/episodes/{entry.id}") for entry in drawn)
        viewer.open("/episodes")
        yield "again  /pulse", viewer.open("/pulse")
        slices = [viewer.open(f"/episodes?q={ABSENT}")]
        while re.search(r"\bdata-searching\b", viewer.page):
            slices.append(viewer.open(f"/episodes?q={ABSENT}"))
        wall, cpu = map(sum, zip(*slices, strict=True))
        name = f"worst  of the {len(slices)} requests that search every trace ({wall:.1f} s, {cpu:.1f} s CPU)"
        yield name, max(slices)


def show(name: str, timing: Timing) -> None:
    print(f"{timing.wall:5.2f} s  ({timing.cpu:4.2f} s CPU)  {name}", flush=True)


def main() -> int:
    parser = argparse.ArgumentParser(description=__doc__, formatter_class=argparse.RawTextHelpFormatter)
    parser.add_argument("--episodes", type=int, default=16_000)
    parser.add_argument("--keep", type=Path, help="Build the run here, or use the one that is here.")
    options = parser.parse_args()
    slowest = 0.0
    with tempfile.TemporaryDirectory() as scratch:
        folder = options.keep or Path(scratch)
        if not (folder / "run.sqlite").exists():
            build(folder, options.episodes)
        for name, timing in timings(folder):
            show(name, timing)
            slowest = max(slowest, timing.wall)
    print(f"\nSlowest page: {slowest:.2f} s, against {LIMIT_SECONDS:.0f} s, on {os.cpu_count()} cores.")
    return int(slowest >= LIMIT_SECONDS)


if __name__ == "__main__":
    sys.exit(main())
