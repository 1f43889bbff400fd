"""What a stored run holds beyond its export, as plain JSON."""

import hashlib
from collections import Counter

import msgspec

from preceptor.core.trace import chain_head
from preceptor.governance.maturity.rating import kept_ratings
from preceptor.repair.diagnosis.kept import kept_diagnosis
from preceptor.runs.durable import in_play, stored_events
from preceptor.runs.storage.store import open_run


def contents_of(location):
    with open_run(location) as run:
        contents = {
            "started": run.started,
            "last_added": run.last_added,
            "episodes": {record.id: _episode(run, record) for record in run.records(all_attempts=True)},
            "unfinished": {name: [slot, stored_events(run, name)] for name, slot in in_play(run).items()},
            "ratings": kept_ratings(run),
        }
    return msgspec.json.decode(msgspec.json.encode(contents))


def _episode(run, record):
    trace = run.trace(record.id)
    return {
        "header": trace.header,
        "brief": trace.brief.text,
        "tools": " ".join(tool.name for tool in trace.tools),
        "events": Counter(event.__struct_config__.tag for event in trace.events),
        "chain": chain_head(trace.events),
        "records": len(trace.records),
        "state": {name: len(value) for name, value in msgspec.to_builtins(trace.state).items()},
        "images": [
            hashlib.sha256(image.data).hexdigest() for call in trace.calls for image in call.result.images
        ],
        "task": run.task(record).hash,
        "conditions": run.settings(record.id).conditions,
        "mechanisms": " ".join(run.settings(record.id).profile.get("mechanisms", ())),
        "grades": [
            {verdict.id: verdict.met for verdict in grade.system.criteria} for grade in run.grades(record)
        ],
        "diagnosis": kept_diagnosis(run, record),
    }
