"""One script for a stand-in model, whichever framework is in front of it."""

import json
import re
from dataclasses import replace
from importlib.util import find_spec

import pytest

from preceptor.agents.frameworks.registry import FRAMEWORKS
from preceptor.runs.storage.store import open_run
from tests.support.commands import LOOK, SORE_ANKLE, TREAT, preceptor, write
from tests.support.model_server import ModelServer, calls
from tests.support.wire_formats import Turn

MODEL = "anthropic/stand-in"
ANSWER = "A sprained ankle. Ibuprofen given."
LOOKING = calls((LOOK["tool"], LOOK["arguments"]), text="I will look first.", reasoning="Vital signs first.")
TREATING = calls((TREAT["tool"], TREAT["arguments"]))
FINISHING = calls(("finish", {"answer": ANSWER}))


def needs(*names):
    missing = [name for name in names if not find_spec(FRAMEWORKS[name].imports)]
    return pytest.mark.skipif(bool(missing), reason=f"needs the extras {missing}")


EACH = [pytest.param(name, marks=needs(name)) for name in FRAMEWORKS]


def playing(*answers, rail=lambda request: "No"):
    """Gives the answers in turn, and then repeats the last. `rail` answers the requests without tools."""

    def script(request):
        if not request.has_tools:
            return rail(request)
        answer = answers[min(request.turn, len(answers) - 1)]
        if not isinstance(answer, Turn):
            return answer
        prefix = "mcp__hospital__" if "mcp__hospital__" in request.text else ""
        visit = next(iter(re.findall(r"ENC-\w+", request.text)), "")
        made = [
            (prefix + name, json.loads(json.dumps(arguments).replace("$p1.encounter_id", visit)))
            for name, arguments in answer.calls
        ]
        return replace(answer, calls=made)

    return script


def run(folder, harness, script, *options, task=SORE_ANKLE, model=MODEL, code=0):
    """The records with their traces, and the server."""
    suite = write(folder / "suite" / "task.yaml", task).parent
    with ModelServer(script) as server:
        arguments = (suite, "--out", folder / "run", "--agent", model, "--harness", harness, *options)
        preceptor("run", *arguments, env=server.env, code=code)
    assert not server.refused
    return stored(folder / "run"), server


def stored(path):
    with open_run(path) as opened:
        return [(record, opened.trace(record.id)) for record in opened.each_record()]
