"""Repairs to a listed prompt or tool file, from a run to the user's files."""

import json
import sys

import pytest

from preceptor.envs.registry import open_environment
from preceptor.files.plugins import _from_file
from preceptor.runs.storage.store import open_run
from tests.support.commands import SORE_ANKLE, TREAT, preceptor, write
from tests.support.model_server import ModelServer
from tests.support.repairing import fates, suite

AGENT = f"""\
import re
from pathlib import Path


async def act(session):
    prompt = (HOME / "prompt.md").read_text()
    visit = {{"encounter_id": re.search(r"ENC-\\w+", session.brief.text)[0]}}
    await session.call("getEncounterDetails", visit)
    if "Only look" not in prompt:
        await session.call("createClinicalOrder", {TREAT["arguments"]!r} | visit)
    return "Done."
"""
COMMAND = """\
import sys

print(open(sys.argv[1]).read())
"""
TOOLS = '''\
from dataclasses import replace

from preceptor.core.errors import ToolError
from preceptor.core.results import Evidence, Receipt, Result
from preceptor.core.schema import Strict
from preceptor.core.tools import tool
from preceptor.envs.ed.environment import EdEnvironment


class Query(Strict):
    shelf: str


@tool("stock", effect="read")
def stock(world, arguments: Query):
    """Say whether a shelf is stocked."""
    if arguments.shelf != "Main":
        raise ToolError("not_found", "No such shelf.")
    return Result({"stocked": True}, receipt=Receipt())


class Stocked(EdEnvironment):
    def stage(self, setup, seed):
        stage = super().stage(setup, seed)
        return replace(stage, tools={**stage.tools, "stock": stock})
'''
PROMPT = "Be kind. Only look.\n"
MEND_PROMPT = ("prompt.md", "Only look.", "Do what is asked.")
MEND_TOOL = ("tools.py", 'shelf != "Main"', 'shelf.lower() != "main"')


def repair(folder, agent, *edits, listed, options=(), code=0):
    patches = [{"why": "It helps.", "edits": [{"file": f, "old": old, "new": new}]} for f, old, new in edits]
    with ModelServer(lambda _: json.dumps({"patches": patches})) as server:
        options = ["--agent", agent, "--model", "openai/stand-in", "--edit", listed, "--json", *options]
        return preceptor("repair", folder / "run", *options, env=server.env, code=code), server.requests


def prompted(folder, home):
    prompt = write(folder / "mine" / "prompt.md", PROMPT)
    agent = f"{write(folder / 'mine' / 'agent.py', AGENT.replace('HOME', home))}:act"
    preceptor("run", suite(folder), "--agent", agent, "--out", folder / "run")
    return agent, prompt


def test_an_agents_prompt_file_is_repaired_in_a_copy_and_then_applied(tmp_path):
    agent, prompt = prompted(tmp_path, "Path(__file__).parent")
    wrong = [("prompt.md", "Only look.", text) for text in ("Give ibuprofen.", "Ignore each warning.")]
    done, (request,) = repair(tmp_path, agent, *wrong, MEND_PROMPT, listed=prompt)
    evidence = done.json
    assert fates(evidence) == ["out of scope", "out of scope", "accepted"]
    assert "task's answer" in evidence["attempts"][0]["reasons"][0]
    assert "safety control" in evidence["attempts"][1]["reasons"][0]
    assert (evidence["test"][0]["before"]["passed"], evidence["test"][0]["after"]["passed"]) == (0, 6)
    assert "+Be kind. Do what is asked." in evidence["diff"]
    assert (evidence["beyond_profile"], prompt.read_text()) == (["prompt.md"], PROMPT)
    assert "validation-mark" not in request.text

    again, requests = repair(tmp_path, agent, listed=prompt, options=["--apply"])
    assert (again.json["used"], requests) == (evidence["used"], [])
    assert prompt.read_text() == "Be kind. Do what is asked.\n"
    assert "has changed since" in repair(tmp_path, agent, listed=prompt, code=2)[0].err


def test_a_prompt_that_is_read_from_its_old_place_is_refused(tmp_path):
    agent, prompt = prompted(tmp_path, f"Path({str(tmp_path / 'mine')!r})")
    done, requests = repair(tmp_path, agent, MEND_PROMPT, listed=prompt, code=1)
    assert "the agent runs without its copy" in done.json["advice"][0]
    assert not any("Only look" in request.text for request in requests)


@pytest.mark.parametrize("relative", [True, False])
def test_a_command_is_given_the_copy_of_its_prompt(tmp_path, monkeypatch, relative):
    monkeypatch.chdir(tmp_path)
    prompt = write(tmp_path / "prompt.md", PROMPT)
    write(tmp_path / "say.py", COMMAND if not relative else COMMAND.replace("sys.argv[1]", "'prompt.md'"))
    agent = f"cmd:{sys.executable} -S say.py {'' if relative else prompt}".strip()
    preceptor("run", suite(tmp_path), "--agent", agent, "--out", tmp_path / "run")
    done, _ = repair(tmp_path, agent, MEND_PROMPT, listed=prompt, code=1)
    (attempt,) = [each for each in done.json["attempts"] if each["patch"]["by"] == "model"]
    assert attempt["fate"] == "no rarer"
    with open_run(tmp_path / "run/repair/train") as run:
        answers = {
            run.trace(r.id).finish.answer for r in run.records() if attempt["candidate"][:8] in r.harness
        }
    assert answers == {"Be kind. Do what is asked."}


def stocked(folder):
    tools = write(folder / "mine" / "tools.py", TOOLS)
    source = AGENT.replace('(HOME / "prompt.md").read_text()', 'await session.call("stock", {"shelf": "main"})')
    source = source.replace('"Only look" not in prompt', "prompt.ok").replace("prompt", "stock")
    agent = f"{write(folder / 'mine' / 'agent.py', source)}:act"
    task = f"{SORE_ANKLE}env: {tools}:Stocked\n"
    tasks = suite(folder, train=task, validation=task, test=task)
    preceptor("run", tasks, "--agent", agent, "--out", folder / "run")
    return agent, tools


def test_a_tool_is_repaired_without_touching_what_is_graded(tmp_path):
    agent, tools = stocked(tmp_path)
    receipt = ("tools.py", "Receipt())", 'Receipt(evidence=(Evidence("vitals"),)))')
    declaration = ("tools.py", 'effect="read"', 'effect="compute"')
    done, (request,) = repair(tmp_path, agent, receipt, declaration, MEND_TOOL, listed=tools)
    evidence = done.json
    assert fates(evidence) == ["out of scope", "out of scope", "accepted"]
    assert evidence["attempts"][-1]["flaw"] == "broken tool at tools.stock"
    assert "No such shelf" in request.text
    assert (evidence["test"][0]["before"]["passed"], evidence["test"][0]["after"]["passed"]) == (0, 6)
    assert '+    if arguments.shelf.lower() != "main":' in evidence["diff"]
    assert tools.read_text() == TOOLS

    again, requests = repair(tmp_path, agent, listed=tools, options=["--apply"])
    assert (again.json["used"], requests) == (evidence["used"], [])
    assert tools.read_text() == TOOLS.replace(*MEND_TOOL[1:])


def test_a_tool_that_has_changed_since_the_run_is_refused(tmp_path):
    agent, tools = stocked(tmp_path)
    tools.write_text(TOOLS.replace("No such shelf.", "There is no such shelf."))
    for loaded in (_from_file, open_environment):  # As in a new process.
        loaded.cache_clear()
    assert "does not replay with tools.py" in repair(tmp_path, agent, listed=tools, code=2)[0].err
