"""HMM-6-2 and 6-3: the harness is tied to the models that it was measured on. No simulated agent counts."""

from collections.abc import Iterator
from contextlib import contextmanager
from typing import NamedTuple

from preceptor.analysis.pages.figures import counted, dollars, listed
from preceptor.core.errors import InputError
from preceptor.governance.maturity.arms import grouped, is_instrument, served_versions, stored_profile
from preceptor.governance.maturity.evidence import Evidence, Generation
from preceptor.governance.maturity.probe import Finding, Given, failed, needs_evidence, passed
from preceptor.governance.maturity.trials import spread
from preceptor.governance.scorecard import Arm, HumanTime, Metric, cvo, tvo
from preceptor.harness.profile import Profile
from preceptor.runs.storage.store import open_run

_RUN_TWO = "Run two generations of a model on the same tasks, with prices, and list both under `generations`."


class _Measured(NamedTuple):
    generation: Generation
    profile: str
    served: set[str]
    tasks: set[str]
    cost: Metric
    tokens: Metric


def components_of(profile: Profile) -> dict[str, object]:
    """By name, each part that a better model might not need, with its settings."""
    wording = {"prompt": (profile.prompt, profile.tools)} if profile.prompt or profile.tools else {}
    context = {"context": profile.context} if profile.context.policy != "full" else {}
    mechanisms = {
        name: (settings, plugin.source if (plugin := profile.plugins.get(name)) else "")
        for name, settings in profile.mechanisms.items()
    }
    return {**wording, **context, **mechanisms}


async def components_expire(given: Given) -> Finding:
    parts, evidence = components_of(given.profile), given.evidence
    remedy = "Validate each part on a real model, and list it under `components` with when to retire it."
    if not parts:
        return needs_evidence("It has no part that could be validated or retired.")
    missing = [name for name in parts if not evidence or name not in evidence.says.components]
    if missing or not evidence:
        count = f"{len(missing)} of {counted(len(parts), 'part')}"
        return needs_evidence(
            f"No model and no condition for retiring is on record for {count}: {listed(missing)}.", remedy
        )
    ran: dict[tuple[str, str], list[dict[str, object]]] = {}
    for name, settings in parts.items():
        entry = evidence.says.components[name]
        if (key := (entry.run, entry.validated_on)) not in ran:
            try:
                with _arms_of_model(evidence, *key) as arms:
                    profiles = [stored_profile(arm.run, arm.records[0]) for arm in arms if True in arm.verified]
            except InputError as error:
                return failed(f"{name}: {error}", remedy)
            ran[key] = [components_of(profile) for profile in profiles if profile]
        if not any(each.get(name) == settings for each in ran[key]):
            return failed(
                f"{entry.run} has no verified outcome of {entry.validated_on} with {name} as it is set now.",
                remedy,
            )
    models = sorted({model for _, model in ran})
    return passed(
        f"Each of {counted(len(parts), 'part')} has a condition for retiring it, and ran as it is set now with "
        f"the model on record ({listed(models)}).",
        "Whether a condition has been met is not checked.",
    )


async def two_generations(given: Given) -> Finding:
    evidence = given.evidence
    listing = sorted(evidence.says.generations, key=lambda each: each.released) if evidence else []
    if not evidence or len(listing) < 2:
        return needs_evidence(
            f"It takes runs of two real model generations; on record: {len(listing)}.", _RUN_TWO
        )
    try:
        old, new = (_measured(evidence, generation) for generation in listing[-2:])
    except InputError as error:
        return failed(str(error), _RUN_TWO)
    names = f"{old.generation.model} and {new.generation.model}"
    if old.generation.released == new.generation.released or old.served & new.served:
        return failed(f"{names} are one generation, by their dates or the versions that served.", _RUN_TWO)
    if old.tasks != new.tasks:
        return failed(f"{names} ran different tasks, so their costs cannot be compared.", _RUN_TWO)
    if given.profile.hash not in (old.profile, new.profile):
        return failed(f"Neither of {names} ran under this harness as it is now.", _RUN_TWO)
    for each in (old, new):
        if why := each.cost.why or each.tokens.why:
            remedy = "Give `run` the model's --price, and the evidence a `human_rate`."
            return needs_evidence(f"The cost of {each.generation.model} is unknown. {why}", remedy)
    costs = "; ".join(
        f"{dollars(each.cost.value)} and {each.tokens.value:,.0f} tokens for {each.generation.model} under "
        f"{each.generation.harness}"
        for each in (old, new)
    )
    return passed(
        f"On the same {counted(len(new.tasks), 'task')}, a verified outcome took {costs}.",
        "The versions are as the provider named them, and the release dates as the file gives them.",
        cvo=new.cost.value,
        tvo=new.tokens.value,
    )


def _measured(evidence: Evidence, generation: Generation) -> _Measured:
    with _arms_of_model(evidence, generation.run, generation.model) as arms:
        arm = next((arm for arm in arms if arm.harness == generation.harness), None)
        if not arm:
            raise InputError(
                f"{generation.run} has no episode of {generation.model} under {generation.harness}."
            )
        served = {name for record in spread(arm.records, 20) for name in served_versions(arm.run, record)}
        if not served - {""}:
            raise InputError(f"{generation.run} does not say which version of {generation.model} served.")
        tasks = {record.grade.task for record in arm.records}
        cost = cvo(arm, HumanTime(evidence.says.human_rate))
        return _Measured(generation, arm.header.harness, served - {""}, tasks, cost, tvo(arm))


@contextmanager
def _arms_of_model(evidence: Evidence, folder: str, model: str) -> Iterator[list[Arm]]:
    with open_run(evidence.locate(folder)) as run:
        records = [record for record in run.each_record() if record.agent == model]
        if not records:
            raise InputError(f"{folder} has no episode of {model}.")
        if is_instrument(records[0]) or not any(record.tally.output_tokens for record in records):
            raise InputError(f"{model} is no real model: it is simulated or scripted, or used no tokens.")
        yield [Arm(run, each) for each in grouped(records, "harness").values()]
