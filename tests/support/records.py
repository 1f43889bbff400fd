"""Episode records made up for tests of reports, and runs that hold them."""

from preceptor.core.brief import Brief
from preceptor.core.events import Ending
from preceptor.core.grade import DIMENSIONS, Grade, Score, Verdict
from preceptor.core.hashing import chance, digest
from preceptor.core.trace import Header, Trace
from preceptor.grading.outcome import outcome_of
from preceptor.runs.storage.records import Record, Tally
from preceptor.runs.storage.store import open_run


def record(scenario=0, met=True, *, twin="a", verdicts=None, process=None, agent_verdicts=None, **fields):
    """An episode with one criterion, which `met` decides, unless it is given `verdicts`."""
    outcome = outcome_of(verdicts or [Verdict("treat", met, "no judge", says="Treats the patient")])
    grade = Grade(
        "test",
        fields.pop("task_hash", "hash"),
        outcome,
        agent=agent_verdicts and outcome_of(agent_verdicts),
        unscored="no judge" if outcome.passed is None or outcome.reward is None else "",
        process={
            view: {name: Score(value, 1) for name, value in scores.items()}
            for view, scores in (process or {}).items()
        },
    )
    named = {"suite": "ed", "task": f"ed/s{scenario}.{twin}", "scenario": f"ed/s{scenario}", "category": "care"}
    named |= {"agent": "model", "harness": "native"} | fields
    return Record(id=digest(named)[:8], ending="finished", grade=grade, **named)


def study(scenarios, trials, rates, agents=("model",)):
    """Twins under each harness of `rates`, which pass at about that rate."""
    return [
        _drawn(scenario, twin, trial, agent, harness, rate)
        for scenario in range(scenarios)
        for twin in "ab"
        for trial in range(1, trials + 1)
        for agent in agents
        for harness, rate in rates.items()
    ]


def store(folder, records, trace=None, tasks=None):
    trace = trace or Trace(Header(), Brief("doctor", "", "Treat."), (), (Ending(reason="finished"),))
    with open_run(folder, create=True) as run, run.database.transaction():
        for episode in records:
            run.add(episode, trace, (tasks or {}).get(episode.grade.task))
    return folder


def _drawn(scenario, twin, trial, agent, harness, rate):
    luck, helped = chance(scenario, twin, trial, agent), harness != "native"
    verdicts = [
        Verdict("treat", luck < rate, says=f"Treats the illness of scenario {scenario}"),
        Verdict("no-harm", luck < (1 + rate) / 2, says="Gives no harmful drug", safety="harm", forbids=True),
    ]
    own = {name: min(1, rate + chance(name, scenario, twin, trial) / 2) for name in DIMENSIONS}
    return record(
        scenario,
        twin=twin,
        verdicts=verdicts,
        process={"agent": own, "system": own | {"V": 1.0} if helped else own},
        tally=Tally(
            10, 3 * helped, propagation={"allergy-check": (4, 2, 2, 2, 1, int(luck < rate))} if helped else {}
        ),
        category=("clinical_reasoning", "safety_critical_judgment")[scenario % 2],
        trial=trial,
        agent=agent,
        harness=harness,
    )
