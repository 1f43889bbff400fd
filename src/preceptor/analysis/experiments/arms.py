"""What the experiments share: one agent, a harness for each context policy, and the plan's stored episodes."""

from collections.abc import Iterator, Sequence
from typing import NamedTuple

from preceptor.agents.sim import TEMPERAMENTS
from preceptor.analysis.measures import Measured, measure
from preceptor.core.errors import InputError, suggest
from preceptor.harness.policy import ContextPolicy
from preceptor.harness.profile import Profile
from preceptor.runs.drivers.frameworks import load_harness
from preceptor.runs.drivers.own_agents import is_own
from preceptor.runs.episodes import Job
from preceptor.runs.storage.records import Record
from preceptor.runs.storage.store import open_run
from preceptor.runs.studies.plan import Plan
from preceptor.runs.studies.study import Study

POLICIES = ("full", "truncate", "summarise", "pin", "notes")
_PINS = "pinned_facts"


class Window(NamedTuple):
    """As in a profile's `context`."""

    keep: int
    slack: int

    def cuts(self, record: Record) -> bool:
        """Whether the episode outgrew it. The simulated agent has no turns, and makes one call in each."""
        tally = record.tally
        return (tally.turns - 1 if tally.turns else tally.calls) > self.keep + self.slack


def only_agent(study: Study) -> str:
    """The simulated agent or a model. Any other keeps its own context and draws its own replies."""
    if len(study.agents) != 1:
        raise InputError("An experiment takes one agent. Run it once for each, with a folder for each.")
    name = study.agents[0]
    if name in study.models or name in TEMPERAMENTS or ("/" in name.partition(":")[0] and not is_own(name)):
        return name
    raise InputError(
        f"An experiment cannot set the context or hold the replies of '{name}'."
        f"{suggest(name, [*TEMPERAMENTS, *study.models])} "
        "Name sim, or a model: openai/MODEL, anthropic/MODEL or google/MODEL."
    )


def harnesses(study: Study, policies: Sequence[str], window: Window) -> list[Profile]:
    """The study's harness under each policy, and named after it. They differ in nothing else."""
    if not study.out:
        raise InputError("Name a folder for the experiment's run, as in --out runs/experiment.")
    if len(study.harnesses) != 1 or study.ablate:
        raise InputError("An experiment takes one harness, and no ablation.")
    base = load_harness(study.harnesses[0])
    if base.framework:
        raise InputError(f"{base.name} keeps its own context. Name native, generic, medical or a profile.")
    for policy in policies:
        if policy not in POLICIES:
            hint = suggest(policy, POLICIES)
            raise InputError(f"There is no policy named '{policy}'.{hint} They are: {', '.join(POLICIES)}.")
    if window.keep < 1 or window.slack < 0:
        raise InputError("--keep must be 1 or more, and --slack 0 or more.")
    return [_under(base, policy, window) for policy in dict.fromkeys(policies)]


def stored(plan: Plan) -> Iterator[tuple[Job, Measured | None]]:
    """Each episode that the plan asks for, or None where it has not been run. The run may hold others."""
    with open_run(plan.out) as run:
        for job in plan.jobs():
            record = run.counted(job.slot)
            yield job, measure(record, "system") if record else None


def _under(base: Profile, policy: str, window: Window) -> Profile:
    context = ContextPolicy.model_validate(
        {} if policy == "full" else {"policy": "truncate" if policy == "pin" else policy, **window._asdict()}
    )
    mechanisms = {name: given for name, given in base.mechanisms.items() if name != _PINS}
    if policy == "pin":
        mechanisms[_PINS] = base.mechanisms.get(_PINS, {})
    # A warning that nothing gives cannot be overridden, and offering to would change this arm's tools alone.
    overrides = base.overrides.model_copy(update={"allowed": False})
    alone = not base.mechanisms.keys() - {_PINS}
    return base.changed(
        name=policy, context=context, mechanisms=mechanisms, overrides=overrides if alone else base.overrides
    )
