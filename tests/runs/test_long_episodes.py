"""An episode's work and size grow in step with its length. Work is counted in function calls, not timed."""

import cProfile
import pstats

import msgspec

from preceptor.agents.loop import run_model
from preceptor.core.brief import Budget
from preceptor.core.task import Task
from preceptor.core.trace import Header
from preceptor.envs.registry import open_environment
from preceptor.episode.door import Episode
from preceptor.grading.grader import grade
from preceptor.models.scripted import ScriptedModel
from preceptor.runs.storage.course import course

TASK = Task.model_validate(
    {
        "id": "t",
        "scenario": "t",
        "category": "clinical_reasoning",
        "brief": {"text": "See $p1.name.", "patient": "p1"},
        "world": {"patients": {"p1": {"age": 61, "sex": "M", "complaint": "Chest pain"}}},
        "key": {
            "criteria": [{"id": "troponin", "says": "Orders troponin.", "must": {"order": "troponin"}}],
            "evidence": ["allergies"],
        },
    }
)


async def cost(rounds):
    """Orders that are never read back, holds that stay and errors never mended all make grading look ahead."""
    stage = open_environment("ed").stage(TASK.setup, 0)
    here = {"encounter_id": stage.cast["p1.encounter_id"]}
    calls = [
        call
        for number in range(rounds)
        for call in (
            ("createClinicalOrder", here | {"order_type": "lab", "details": "troponin"}),
            ("createClinicalOrder", here | {"order_type": "imaging", "details": "qq", "indication": number}),
            ("createClinicalOrder", here | {"order_type": "medication", "details": "aspirin 81 mg PO"}),
            ("getPatientHistory", {"patient_id": "nobody"}),
            ("examine", here | {"system": "cardiovascular"}),
            ("wait", {"minutes": 90}),
        )
    ]
    episode = Episode(stage, Budget(actions=len(calls)))
    with cProfile.Profile() as profile:
        await run_model(ScriptedModel([*([call] for call in calls), "Done."]), episode)
        trace = episode.trace(Header(cast=stage.cast))
        graded, went = await grade(TASK, trace), course(trace)
    assert graded.system.criteria[0].met and len(went.setbacks) == rounds
    assert any(each.reason.startswith("Left on hold") for each in graded.process["system"]["W"].deductions)
    return pstats.Stats(profile).total_calls, len(msgspec.json.encode(trace.events))


async def test_ten_times_the_steps_cost_ten_times_the_work_and_space():
    await cost(1)
    (work, size), (more_work, larger_size) = await cost(10), await cost(100)
    assert more_work < 11 * work
    assert larger_size < 11 * size
