"""`run --cluster`, with a real Dask scheduler and real workers on loopback."""

import json
import os
import shutil
import subprocess
import sys
from contextlib import contextmanager
from pathlib import Path

import pytest

import preceptor as api
from preceptor.core.errors import InputError
from preceptor.runs.executors.recipe import follow_recipe, write_recipe
from preceptor.runs.studies.plan import Plan
from preceptor.runs.studies.study import Study
from tests.support.commands import preceptor, spawn, write
from tests.support.model_server import ModelServer
from tests.support.spreading import (
    GATED,
    GATED_RUN,
    attempts,
    contents,
    gone,
    held_up,
    own_harness_run,
    until,
    used_own_harness,
)

pytest.importorskip("distributed", reason="This needs the 'cluster' extra.")

WORKERS_KEY = "the-key-of-the-workers"


@contextmanager
def dask(*arguments, folder, env=None):
    command = [sys.executable, "-m", "dask", *map(str, arguments), "--host", "127.0.0.1", "--no-dashboard"]
    command += ["--dashboard-address", "127.0.0.1:0"]
    variables = os.environ | {"DASK_TEMPORARY_DIRECTORY": str(folder)} | (env or {})
    with (folder / "log").open("a") as log:
        process = subprocess.Popen(command, cwd=folder, env=variables, stdout=log, stderr=log)
    try:
        yield process
    finally:
        process.kill()
        process.wait()


def worker(address, folder, env=None):
    return dask("worker", address, "--no-nanny", "--nthreads", 1, folder=folder, env=env)


@pytest.fixture(scope="module")
def address(tmp_path_factory):
    """Of a scheduler with one worker, which has a key of its own."""
    folder = tmp_path_factory.mktemp("dask")
    file = folder / "scheduler.json"
    with dask("scheduler", "--port", 0, "--scheduler-file", file, folder=folder):
        found = json.loads(until(lambda: file.exists() and file.read_text()))["address"]
        with worker(found, folder, {"TEST_MODEL_KEY": WORKERS_KEY}):
            yield found


def test_a_cluster_stores_the_same_run_and_asks_with_its_own_key(here, address, monkeypatch):
    monkeypatch.setenv("TEST_MODEL_KEY", "the-key-of-the-driver")
    with ModelServer(lambda _: "Done.") as server:
        model = {"model": "openai/m", "base_url": server.address("openai"), "api_key_env": "TEST_MODEL_KEY"}
        study = {"agents": ["sim", "m"], "harnesses": ["native", "medical"], "models": {"m": model}}
        study |= {"trials": 2, "limit": 2}
        api.run("ed", "ankle.yaml", out="spread", cluster=address, **study).close()
        assert {request.headers["authorization"] for request in server.requests} == {f"Bearer {WORKERS_KEY}"}
        api.run("ed", "ankle.yaml", out="alone", **study).close()
    assert len(contents("spread")) == 24
    for spread, alone in zip(contents("spread"), contents("alone"), strict=True):
        # A model's trace also says how long each reply took.
        assert spread == alone if alone[0].simulated else spread[0] == alone[0]


def test_a_users_plug_in_and_a_notebook_give_the_same_run(here, address):
    command = own_harness_run(here)
    preceptor(*command, "--out", "alone")
    preceptor(*command, "--out", "spread", "--cluster", address)
    assert used_own_harness("spread")
    assert contents("spread") == contents("alone")


def test_a_worker_may_join_and_be_killed_and_a_killed_driver_frees_the_cluster(here, address):
    write(here / "gated.py", GATED)
    driver = spawn(*GATED_RUN, "--cluster", address)
    try:
        (first,) = held_up(1)
        with worker(address, here):
            (second,) = set(held_up(2)) - {first}
        until(lambda: gone(second))
        assert "left the cluster" in next(line for line in driver.stderr if "was lost" in line)
    finally:
        driver.kill()
        driver.communicate()
    until(lambda: gone(first))
    assert len(attempts("r")) == 4
    Path("go").touch()
    preceptor(*GATED_RUN, "--cluster", address)
    assert attempts("r") == [(trial, 1, "finished") for trial in range(1, 9)]


def test_a_worker_of_another_version_is_refused(here, address, monkeypatch):
    monkeypatch.setattr("preceptor.runs.executors.dispatch.__version__", "0.0.1")
    error = preceptor("run", "ankle.yaml", "--out", "r", "--cluster", address, code=2).err
    assert f"has Preceptor {api.__version__}, and the driver has 0.0.1" in error
    assert attempts("r") == []


def test_a_worker_with_another_world_or_other_files_is_refused(here, monkeypatch):
    plan = Plan(Study(suites="ankle.yaml", out="r", agents="script:good.json"))
    recipe = write_recipe(plan)
    assert follow_recipe(recipe).definitions() == plan.definitions()
    shutil.copy("idle.json", "good.json")
    with pytest.raises(InputError, match=r"The agent 'script:good\.json' is not the same"):
        follow_recipe(recipe)

    plan = Plan(Study(suites="ankle.yaml", out="r"))
    others = [each._replace(content="0") if each.kind == "world" else each for each in plan.definitions()]
    monkeypatch.setattr(plan, "definitions", lambda: others)
    with pytest.raises(InputError, match=r"The world 'test/sore-ankle.*' is not the same"):
        follow_recipe(write_recipe(plan))


def test_no_secret_is_sent(here, monkeypatch):
    monkeypatch.setenv("OPENAI_API_KEY", "hunter2-key")
    out = "postgresql://me:hunter2@127.0.0.1:1/runs"
    assert b"hunter2" not in write_recipe(Plan(Study(suites="ankle.yaml", out=out, agents="openai/m")))

    async def mine(session):
        return "Done."

    run = {"out": "r", "cluster": "tcp://127.0.0.1:1"}
    with pytest.raises(InputError, match="may hold keys"):
        api.run("ankle.yaml", agents=[mine], **run)
    with pytest.raises(InputError, match="holds credentials"):
        models = {"m": {"model": "openai/m", "base_url": "http://me:secret@127.0.0.1:1/v1"}}
        api.run("ankle.yaml", agents=["m"], models=models, **run)


@pytest.mark.parametrize("wrong", ["tcp://127.0.0.1:1", "nonsense://127.0.0.1:1"])
def test_a_scheduler_that_is_not_there_is_bad_input(here, monkeypatch, wrong):
    monkeypatch.setattr("preceptor.runs.executors.cluster.SECONDS_TO_CONNECT", 0.2)
    assert "No Dask scheduler" in preceptor("run", "ankle.yaml", "--out", "r", "--cluster", wrong, code=2).err
    assert not Path("r").exists()
