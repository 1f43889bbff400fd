"""A conversation in OpenAI's format, and importing a file."""

import json

from preceptor.runs.storage.store import open_run
from tests.support.commands import preceptor


def openai_call(name, arguments, call_id="c1"):
    return {"id": call_id, "type": "function", "function": {"name": name, "arguments": json.dumps(arguments)}}


OPENAI = [
    {"role": "system", "content": "You book clinic visits."},
    {"role": "user", "content": "Book Zoë."},
    {
        "role": "assistant",
        "content": None,
        "tool_calls": [
            openai_call("get_chart", {"mrn": "007"}),
            openai_call("book_visit", {"mrn": "007"}, "c2"),
        ],
    },
    {"role": "tool", "tool_call_id": "c2", "content": "Error: no free slot"},
    {"role": "tool", "tool_call_id": "c1", "content": '{"name": "Zoë"}'},
    {"role": "assistant", "content": "There is no slot."},
]


def imported(path):
    preceptor("import", path, "--out", path.parent / "run")
    with open_run(path.parent / "run") as run:
        return [(record, run.trace(record.id)) for record in run.records()]
