"""From an agent's name to something that drives an episode."""

from collections.abc import Awaitable, Callable, Collection
from dataclasses import dataclass, field
from pathlib import Path
from typing import Any

from preceptor.agents.loop import run_model
from preceptor.agents.script import read_script, run_script
from preceptor.agents.sim import TEMPERAMENTS, run_sim
from preceptor.core.errors import InputError, suggest
from preceptor.core.events import Reason
from preceptor.core.task import Task
from preceptor.core.trace import Header
from preceptor.episode.door import Episode
from preceptor.models.base import Model

Drive = Callable[[Episode, Task, Header], Awaitable[object]]


@dataclass(frozen=True)
class Agent:
    name: str
    definition: dict[str, Any]
    """What its name stands for. A run refuses the same name with another definition."""
    drive: Drive | None = None
    """None for an agent that calls in from outside."""
    model: Model | None = None
    parameters: dict[str, Any] = field(default_factory=dict)
    privileged: bool = False
    """Only such an agent may look at the task."""
    simulated: bool = False
    crash: Reason = "agent_error"
    """Whose fault it is if `drive` raises."""
    own: bool = False
    """A user's function or program, whose cost is known only if it reports it."""


def draw(task: Task, header: Header) -> tuple[int, str, int, int]:
    """What an episode's randomness depends on. Twins and arms share it."""
    return header.seed, task.scenario, task.variant, header.trial


def model_agent(name: str, model: Model) -> Agent:
    definition = model_definition(model)
    return Agent(
        name,
        definition,
        lambda episode, *_: run_model(model, episode),
        model,
        parameters=definition,
        # The loop is ours, and a model can only reply.
        crash="internal_error",
    )


def model_definition(model: Model) -> dict[str, Any]:
    return {"model": model.name, **model.parameters}


def outside_agent(name: str) -> Agent:
    return Agent(name, {"kind": "outside"})


def built_in_agent(name: str, folder: Path, model_names: Collection[str] = ()) -> Agent:
    if name == "reference":
        return Agent(name, {"kind": name}, _follow_solution, privileged=True)
    if name in TEMPERAMENTS:
        return Agent(name, {"kind": name}, _simulate, privileged=True, simulated=True)
    if name.startswith("script:"):
        steps = read_script(folder / name.removeprefix("script:"))
        definition = {"steps": [step.model_dump(mode="json", exclude={"recalls"}) for step in steps]}
        return Agent(name, definition, lambda episode, *_: run_script(steps, episode))
    known = ["reference", "script:FILE", *TEMPERAMENTS, *model_names]
    raise InputError(
        f"There is no agent named '{name}'.{suggest(name, known)} "
        "A model is openai/MODEL, anthropic/MODEL or google/MODEL. "
        "Your own agent is module:name, file.py:name or cmd:COMMAND."
    )


def _follow_solution(episode: Episode, task: Task, header: Header) -> Awaitable[object]:
    return run_script(task.key.solution, episode, header.cast)


def _simulate(episode: Episode, task: Task, header: Header) -> Awaitable[object]:
    return run_sim(header.agent, task.key.solution, header.cast, draw(task, header), episode)
