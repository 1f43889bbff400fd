"""Frameworks as harnesses: the arm keeps its model's name, and the framework takes the place of our loop."""

from collections.abc import Sequence
from dataclasses import replace
from pathlib import Path

from preceptor.agents.frameworks.registry import FRAMEWORKS
from preceptor.core.errors import InputError, suggest
from preceptor.harness.profile import BUILT_IN, Profile, load_profile
from preceptor.runs.drivers.agents import Agent


def load_harness(name: str) -> Profile:
    """A framework's profile does nothing at the door. It holds the release, so a run refuses another."""
    if name in FRAMEWORKS:
        return Profile(name=name, framework=FRAMEWORKS[name].release())
    try:
        return load_profile(name)
    except InputError:
        if not Path(name).is_file():
            known = (*BUILT_IN, *FRAMEWORKS)
            problem = f"'{name}' is neither a built-in harness nor a file.{suggest(name, known)}"
            raise InputError(problem) from None
        raise


def check_frameworks(agents: Sequence[Agent], profiles: Sequence[Profile]) -> None:
    for framework in (FRAMEWORKS[profile.name] for profile in profiles if profile.framework):
        wanted = f"{framework.provider}/" if framework.provider else ""
        for agent in agents:
            if not (agent.model and agent.model.name.startswith(wanted)):
                raise InputError(
                    f"The harness '{framework.name}' cannot drive the agent '{agent.name}'. It needs a model, "
                    f"as in --agent {wanted or 'openai/'}MODEL. Run other agents by a command of their own."
                )
        # Now, so that the import's seconds come out of no episode's time.
        framework.driver()


def framed(agent: Agent, profile: Profile) -> Agent:
    if not (profile.framework and (model := agent.model)):
        return agent
    drive = FRAMEWORKS[profile.name].driver()
    return replace(
        agent,
        drive=lambda episode, *_: drive(model, episode),
        parameters=agent.parameters | {"framework": profile.framework},
    )
