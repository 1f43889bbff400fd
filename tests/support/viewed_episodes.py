"""Small runs whose episodes hold each thing that the page of an episode shows."""

import json
import re

from preceptor.core.events import Call, Decision, Ending, Finish
from preceptor.core.grade import Deduction, Grade, Outcome, Score, Verdict
from preceptor.core.results import Result
from preceptor.core.trace import Header, Trace
from preceptor.runs.storage.records import Record
from preceptor.runs.storage.store import Settings, open_run
from tests.support.commands import SORE_ANKLE, preceptor, write
from tests.support.tiny_ward import BRIEF


def played_by_script(folder, calls, *options):
    """A run of the sore ankle, and its episodes by harness."""
    suite, script = write(folder / "suite/ankle.yaml", SORE_ANKLE), write(folder / "script.json", calls)
    preceptor("run", suite, "--agent", f"script:{script}", "--out", folder / "run", *options)
    with open_run(folder / "run") as run:
        return folder / "run", {record.harness: record.id for record in run.records()}


def imported(folder, messages, **fields):
    log = write(folder / "log.json", json.dumps({"messages": messages, **fields}))
    preceptor("import", log, "--out", folder / "run")
    with open_run(folder / "run") as run:
        return folder / "run", run.records()[0].id


def stored(folder, events, *, says="Never guesses.", cites=(), brief=BRIEF, task="t/one.a", **labels):
    """A failed episode of these events. One criterion and one deduction cite the steps in `cites`."""
    last = max(event.step for event in events) + 1
    events = (*events, Finish(step=last, answer=says), Ending(step=last, reason="finished"))
    verdict = Verdict(says, False, says, cites, says, forbids=True)
    process = {"system": {"R": Score(0.5, 2, (Deduction("repeats", says, cites),))}}
    grade = Grade("0", "", Outcome(False, 0, 0, True, (verdict,)), process=process)
    labels = {"agent": "model", "harness": "native", "scenario": "t/one"} | labels
    record = Record(suite="t", task=task, category="c", ending="finished", grade=grade, **labels)
    with open_run(folder, create=True) as run:
        return run.add(record, Trace(Header(), brief, (), events), settings=Settings({})).id


def reads(count):
    for step in range(1, count + 1):
        yield Call(step=step, time=step, tool="chart", result=Result({"note": f"Seen at round {step}."}))
        if step == 3:
            yield Decision(
                step=3, actor="harness", part="no_progress", hook="after", ruling="revise", outcome="advised"
            )


def step_html(page, number):
    return re.search(rf'id="step-{number}".*?</article>', page, re.DOTALL)[0]


def words(html):
    return " ".join(re.sub(r"<[^>]+>", " ", html).split())
