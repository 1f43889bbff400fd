"""The example run, which a model played blind. It is of format 1, from before dates and disputes were kept."""

import pytest

from preceptor.core.trace import chain_head
from preceptor.harness.profile import load_profile
from preceptor.runs.storage.store import open_run
from preceptor.suites.audit.bench import Bench, Played
from tests.support.built_in import tasks_of
from tests.support.commands import exported, preceptor
from tests.support.paths import EXAMPLES

EXAMPLE = EXAMPLES / "model-played"
TASKS = {task.id: task for task in tasks_of("ed")}

with open_run(EXAMPLE) as run:
    # Six episodes are of tasks that differ from the suite's, so their calls do not fit.
    CURRENT = [
        r
        for r in run.records()
        if run.task(r).brief == TASKS[r.task].brief and run.task(r).key.solution == TASKS[r.task].key.solution
    ]


def test_it_opens_whole():
    with open_run(EXAMPLE) as run:
        records = run.records()
        assert all(chain_head(run.trace(r.id).events) == run.chain(r.id) for r in records)
        assert all(run.task(r).hash == r.grade.task for r in records)
    assert (len(records), len(CURRENT)) == (36, 30)
    assert len(exported(EXAMPLE)) == 36
    assert "model-played" in preceptor("report", EXAMPLE).out


@pytest.mark.parametrize("record", CURRENT, ids=lambda record: record.task)
async def test_the_model_s_calls_keep_their_verdicts(record):
    with open_run(EXAMPLE) as run:
        recorded = Played(run.trace(record.id), record.grade.system)
    stopped = {call.step for call in recorded.trace.calls if call.attempted}
    script = [step for number, step in enumerate(recorded.script(), 1) if number not in stopped]
    played = await Bench(TASKS[record.task]).play(script, load_profile(record.harness))
    assert played.ids(met=False) == recorded.ids(met=False)
