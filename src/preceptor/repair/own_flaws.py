"""Flaws in a listed tool or agent's prompt. Diagnosis changes only the profile, so it cannot confirm these:
they are suspicions, and a candidate's trials are their test."""

import json
from collections.abc import Iterator, Sequence
from dataclasses import replace
from itertools import islice
from pathlib import Path

from preceptor.core.errors import InputError
from preceptor.core.trace import Trace
from preceptor.repair.ir.build import build_ir
from preceptor.repair.lab import Lab, draw_of, with_texts
from preceptor.repair.operators.spec import AGENT_PROMPT
from preceptor.repair.own_code import listed_tools
from preceptor.repair.patches.files import Harness, write_harness
from preceptor.repair.vocabulary import NOT_THE_HARNESS, Anchor, Diagnosis, Flaw
from preceptor.runs.drivers.own_agents import COMMAND, SCRIPT_SUFFIXES
from preceptor.runs.replay import replay
from preceptor.runs.storage.locations import Location
from preceptor.runs.storage.records import Record
from preceptor.runs.storage.store import open_run
from preceptor.suites.registry import split_of

_REPLAYED = 24


async def with_tools(harness: Harness, lab: Lab) -> Harness:
    """A run keeps no tool's code, so its calls are replayed to see that the file is still what ran."""
    subject = lab.subject
    tools = listed_tools(harness, lab.plan, [task for tasks in subject.tasks.values() for task in tasks])
    for name, tool in tools.items():
        callers = (r for r in subject.records if any(c.tool == name for c in subject.run.trace(r.id).calls))
        for record in islice(callers, _REPLAYED):
            if found := await replay(subject.run, record):
                raise InputError(
                    f"Episode {record.id} does not replay with {tool.file} as it is now, so an edit to it "
                    f"cannot be compared with the run: {found.difference}. Run it again."
                )
    return replace(harness, tools=tools)


async def with_prompts(harness: Harness, lab: Lab, scratch: Path) -> tuple[Harness, list[str]]:
    """Finds the listed files whose copy the agent reads: it works in a copy, and fails in one that lacks the
    file. Also gives why each file that nothing would load cannot be repaired."""
    tools = {tool.file for tool in harness.tools.values()}
    rest = [
        name for name in harness.listed if name not in (*harness.chain, *tools) and not harness.loaders(name)
    ]
    texts = [name for name in rest if not name.endswith(SCRIPT_SUFFIXES)]
    why = dict.fromkeys(
        rest, "it is no mechanism's own file, and no tool of the tasks is a function at its top level"
    )
    why |= dict.fromkeys(texts, "no mechanism names it, and the agent is no file or command of yours")
    sample = next((r for r in lab.subject.records if _can_probe(r)), None)
    if texts and (harness.agent or lab.subject.agent.startswith(COMMAND)):
        works = sample and await _works(harness, "", sample, lab, scratch / "whole")
        for number, name in enumerate(texts):
            if not (sample and works):
                why[name] = "the agent fails in a copy of its files. List every file that it needs"
            elif await _works(harness, name, sample, lab, scratch / f"without-{number}"):
                why[name] = "the agent runs without its copy. Read it by a path from the agent's own `__file__`"
            else:
                del why[name]
    prompts = tuple(name for name in texts if name not in why)
    refused = [
        f"{name} is not repaired, since an edit could not be tested: {each}." for name, each in why.items()
    ]
    return replace(harness, prompts=prompts), refused


def own_flaws(harness: Harness, diagnoses: Sequence[Diagnosis], run: Location) -> Iterator[Flaw]:
    """From the failures that no rerun has pinned on the profile."""
    unexplained = [each for each in diagnoses if each.cause in NOT_THE_HARNESS or not each.confirmed]
    by_tool: dict[str, list[Diagnosis]] = {}
    with open_run(run) as stored:
        for each in unexplained if harness.tools else ():
            for tool, said in _bad_calls(stored.trace(each.episode), harness).items():
                by_tool.setdefault(tool, []).append(replace(each, evidence=(said, *each.evidence)))
    for tool, lost in sorted(by_tool.items(), key=lambda pair: -len(pair[1])):
        code = harness.tools[tool]
        yield Flaw(
            cause="broken tool",
            layer="tools",
            anchor=Anchor(f"tools.{tool}", code.file, code.function.__code__.co_firstlineno),
            operator="mend_tool",
            diagnoses=tuple(lost),
            summary=f"Suspected: {tool} failed or found nothing in {len(lost)} failed episodes.",
        )
    if harness.prompts and unexplained:
        yield Flaw(
            cause="misleading text",
            layer="context",
            anchor=Anchor(AGENT_PROMPT),
            operator="mend_prompt",
            diagnoses=tuple(unexplained),
            summary=f"Suspected: nothing in the profile is shown to cause {len(unexplained)} failed episodes.",
        )


def _bad_calls(trace: Trace, harness: Harness) -> dict[str, str]:
    """By listed tool, its first call that failed or found nothing."""
    found: dict[str, str] = {}
    for step in build_ir(trace).steps:
        if step.call and step.tool in harness.tools and step.status in ("error", "empty"):
            asked, got = json.dumps(step.call.arguments), step.call.result.text()
            found.setdefault(step.tool, f"At step {step.number}, {step.tool} with {asked:.500} gave {got:.500}")
    return found


def _can_probe(record: Record) -> bool:
    return split_of(record.scenario) == "train" and record.grade.scored and record.ending != "agent_error"


async def _works(harness: Harness, without: str, sample: Record, lab: Lab, folder: Path) -> bool:
    """One training episode, which is stored and counted like any other."""
    files = {name: text for name, text in harness.files.items() if name != without}
    copy = write_harness(replace(harness, files=files), folder)
    profile = with_texts(copy.profile, {"": "a probe", **files})
    try:
        lab.adopt(replace(copy, profile=profile), agent=True)
    except InputError:
        return False
    records = await lab.episodes("train", profile, sample.trial, only=[draw_of(sample)])
    return all(record.ending not in ("agent_error", "internal_error") for record in records)
