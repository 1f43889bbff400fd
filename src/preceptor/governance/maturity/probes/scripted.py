"""Level 1: a run can be had again, with the prompts and the model that made it."""

from collections.abc import Sequence
from difflib import ndiff
from itertools import pairwise
from textwrap import shorten

from preceptor.core.errors import InputError
from preceptor.core.messages import Message, Reply
from preceptor.governance.maturity.arms import grouped, is_instrument, served_versions, stored_profile
from preceptor.governance.maturity.evidence import PromptVersion, read_evidence, usual_place
from preceptor.governance.maturity.probe import Finding, Given, failed, needs_evidence, passed
from preceptor.governance.maturity.trials import at_hand, own_tasks, spread
from preceptor.harness.profile import Profile
from preceptor.models.scripted import ScriptedModel
from preceptor.runs.drivers.agents import model_agent
from preceptor.runs.replay import replay
from preceptor.runs.storage.records import Record
from preceptor.runs.storage.store import Run, open_run

REPLAYS = 8
MOST_READ = 200
_SERVED = "stand-in-0001"


async def replays(given: Given) -> Finding:
    old = [record for record in _old_episodes(given) if _replayable(given, record)]
    if given.run and old:
        return await _replayed(given.run, spread(old, REPLAYS), f"of the run's {len(old)} episodes")
    with given.new_run() as run:
        for task in own_tasks(given)[::2]:
            await given.play(task, faults=["unavailable=0.1"], profile=given.unattended, into=run)
    with open_run(run.path) as run:
        return await _replayed(run, run.records(), "simulated episodes, stored just now with faults on,")


async def _replayed(run: Run, records: Sequence[Record], which: str) -> Finding:
    for record in records:
        try:
            difference = await replay(run, record)
        except InputError as error:
            return failed(f"Episode {record.id} cannot be replayed. {error}", "Keep what the run needs.")
        if difference:
            return failed(
                f"The replay of {record.task} parted from its record: {difference.difference}.",
                "Keep state, clocks and chance out of mechanisms, and replay with the release that ran it.",
            )
    return passed(
        f"{len(records)} {which} were replayed from their stored task, profile and seed, and gave the same "
        "events.",
        "A model's replies come from the record. It is not asked again.",
    )


async def prompts_versioned(given: Given) -> Finding:
    profile = given.profile
    versions = given.evidence.says.prompts if given.evidence else ()
    old = _old_episodes(given)
    earlier = stored_profile(given.run, old[0]) if given.run and old else None
    told = [each for each in (profile, earlier) if each and any(_wording(each))]
    if not (versions or told):
        return passed("It adds no prompt and rewords no tool. A task's own brief is kept with each run.")
    if not versions:
        # Those of the built-in profiles are as true of any other that says exactly the same.
        versions = read_evidence(usual_place("medical"), "medical").says.prompts
        if _wording(versions[-1]) != _wording(profile):
            return needs_evidence(
                "It has prompts of its own, and no record of who wrote them or when.",
                "List each version under `prompts` in an evidence file; --template starts one.",
            )
    last = versions[-1]
    if any(before.date > after.date for before, after in pairwise(versions)):
        return failed("The versions under `prompts` are not in order of date.", "Put the oldest first.")
    if _wording(last) != _wording(profile):
        return failed(
            f"Its prompts differ from the last recorded version, of {last.date}: {_diff(last, profile)}.",
            "Add this version under `prompts`; --template prints it.",
        )
    if any(_wording(each) not in map(_wording, versions) for each in told):
        return failed("The run had prompts that are in no recorded version.", "Add that version to `prompts`.")
    change = f" It changed: {_diff(versions[-2], last)}." if versions[1:] else ""
    return passed(
        f"Its prompts are word for word version {len(versions)} of {len(versions)} kept, of {last.date}, by "
        f"{last.by}.{change}"
    )


async def model_recorded(given: Given) -> Finding:
    theirs = [record for record in _old_episodes(given) if not is_instrument(record)]
    if given.run and theirs:
        return _versions_in(given.run, theirs)
    reply = Reply(Message("assistant", "Nothing was done."), model=_SERVED)
    agent = model_agent("stand-in", ScriptedModel([reply] * 10, "stand-in"))
    with given.new_run() as run:
        record, _ = await given.play(own_tasks(given)[0], agent, profile=given.unattended, into=run)
        served = served_versions(run, record)
    if served != {_SERVED}:
        return failed(f"A stand-in model answered as {_SERVED}, and the stored episode does not say so.")
    return passed(
        f"A stand-in model was asked for by an alias and answered as {_SERVED}. Each stored turn says so.",
        "No real model was seen. Give a run of one with --run.",
    )


def _versions_in(run: Run, records: Sequence[Record]) -> Finding:
    said = []
    for agent, episodes in grouped(records, "agent").items():
        # An episode in which the provider never answered was served by nothing.
        answered = [record for record in episodes if record.tally.turns or record.tally.calls]
        served = [served_versions(run, record) for record in spread(answered, MOST_READ)]
        if silent := sum(not versions or "" in versions for versions in served):
            return failed(
                f"{silent} of {len(served)} episodes of {agent} do not say which model version served them.",
                "Run the model through Preceptor, or have your agent report each turn with its model.",
            )
        if served:
            versions = ", ".join(sorted(set().union(*served)))
            said.append(f"Every turn in {len(served)} episodes of {agent} names its version: {versions}.")
    return passed(" ".join(said)) if said else needs_evidence("No model answered in the run.", "Resume it.")


def _old_episodes(given: Given) -> list[Record]:
    """Those under this harness's name count too, since an old run may well have had an old version."""
    named = (r for r in given.run.each_record() if r.harness == given.profile.name) if given.run else ()
    return given.records() or list(named)


def _replayable(given: Given, record: Record) -> bool:
    """Not one that needs an extra, or that would load code which the rated harness does not."""
    assert given.run
    settings = given.run.settings(record.id)
    if not settings or settings.outside or not (task := given.run.task(record)) or not at_hand(task):
        return False
    plugins = Profile.model_validate(settings.profile).plugins
    return all(given.profile.plugins.get(name) == plugin for name, plugin in plugins.items())


def _wording(said: Profile | PromptVersion) -> tuple[tuple[str, ...], dict[str, str]]:
    return said.prompt, said.tools


def _diff(old: PromptVersion, new: Profile | PromptVersion) -> str:
    before, after = ([*each.prompt, *map(": ".join, sorted(each.tools.items()))] for each in (old, new))
    changes = [line for line in ndiff(before, after) if line[0] in "+-"]
    shown = [f'{"added" if line[0] == "+" else "removed"} "{shorten(line[2:], 70)}"' for line in changes[:3]]
    return "; ".join(shown + [f"and {len(changes) - 3} more"] * (len(changes) > 3)) or "nothing"
