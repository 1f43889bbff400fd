"""A whole repair, from a run to the evidence and the files."""

from collections.abc import Callable, Sequence
from contextlib import AsyncExitStack
from dataclasses import dataclass, field
from itertools import count
from math import ceil
from pathlib import Path
from tempfile import TemporaryDirectory

import msgspec

from preceptor.core.errors import InputError
from preceptor.files.text import read_text
from preceptor.models.base import Model
from preceptor.models.registry import open_model
from preceptor.repair.evidence import Evidence, on_test
from preceptor.repair.lab import Lab, LimitReached, Usage, open_lab, usage_of
from preceptor.repair.leads import Proposer, name_of
from preceptor.repair.loop import Limits, Loop
from preceptor.repair.memory import FILE_NAME, Memory
from preceptor.repair.own_code import agent_files
from preceptor.repair.own_flaws import with_prompts, with_tools
from preceptor.repair.patches.files import Harness, diff, read_harness, write_back, write_harness
from preceptor.repair.subject import Subject, read_subject
from preceptor.runs.drivers.own_agents import SCRIPT_SUFFIXES, is_own
from preceptor.runs.storage.locations import Location, files_of
from preceptor.runs.storage.store import open_run
from preceptor.runs.studies.spending import Metered
from preceptor.runs.studies.study import Study
from preceptor.suites.registry import SPLITS

Tell = Callable[[str], None]


@dataclass(frozen=True, kw_only=True)
class Request:
    run: Location
    out: Path | None = None
    agent: str | None = None
    harness: str | None = None
    limits: Limits = field(default_factory=Limits)
    most_episodes: int | None = None
    study: Study = field(default_factory=Study)
    """Models, prices, concurrency, the response cache and the cap on cost."""
    folder: Path = Path()
    """Where agents' files are."""
    transfer: Sequence[str] = ()
    model: str | None = None
    edit: Sequence[Path] = ()
    apply: bool = False


class Forecast(msgspec.Struct, frozen=True):
    """If each round gates its first candidate at full length. The price is that of the run's own episodes."""

    episodes: int
    tokens: int
    cost: float | None
    simulated: bool

    def __str__(self) -> str:
        size = f"All rounds would take about {self.episodes:,} episodes"
        if self.simulated:
            return f"{size}. The agent is simulated, so they call no model but a judge."
        price = "an unknown cost" if self.cost is None else f"${self.cost:,.2f}"
        return f"{size}: {self.tokens:,} tokens and {price}, at the run's own rate. --max-cost sets a cap."


def forecast(request: Request) -> Forecast:
    with open_run(request.run) as run:
        return _forecast(read_subject(run, request.agent, request.harness, request.study), request)


async def repair(request: Request, tell: Tell = lambda _: None) -> Evidence:
    async with AsyncExitStack() as stack:
        run = stack.enter_context(open_run(request.run))
        subject = read_subject(run, request.agent, request.harness, request.study)
        original = _original(subject, request, tell)
        out = request.out or files_of(run.path) / "repair"
        if out.exists() and not (out / FILE_NAME).exists() and not _holds_only_runs(out):
            raise InputError(f"{out} holds other files. Give --out a new folder.")
        Memory(out, subject.identity)
        tell(str(_forecast(subject, request)))
        lab = await stack.enter_async_context(open_lab(subject, out, request.transfer, request.folder))
        # Read again now that the runs' locks keep other commands out.
        memory = Memory(out, subject.identity)
        memory.pin({str(original.origins[name]): original.files[name] for name in original.listed})
        memory.save()
        lab.most_episodes = request.most_episodes
        lab.plan.ledger.spent += memory.stored.proposer_cost
        proposer = Proposer(lab, memory, await _writer(request, lab, stack))
        scratch = Path(stack.enter_context(TemporaryDirectory()))
        try:
            original, untestable = await with_prompts(await with_tools(original, lab), lab, scratch)
        except LimitReached as limit:
            raise InputError(f"The listed files could not be tried. {limit}") from limit
        for reason in untestable:
            tell(reason)
        proposer.advice |= dict.fromkeys(untestable)
        loop = Loop(lab, memory, proposer, original, request.limits, scratch, tell, (files_of(run.path), out))
        evidence = await _work(loop, request, tell)
        if evidence.repaired:
            _deliver(evidence, original, loop.harness, out, request.apply)
        (out / "evidence.json").write_bytes(msgspec.json.format(msgspec.json.encode(evidence)))
        return evidence


async def _work(loop: Loop, request: Request, tell: Tell) -> Evidence:
    lab, memory, subject = loop.lab, loop.memory, loop.lab.subject
    evidence = Evidence(agent=subject.agent, base=subject.profile.name, simulated=subject.records[0].simulated)
    try:
        evidence.ended = await loop.run()
        if memory.accepted():
            tell("Reporting on the test split.")
            repaired = loop.harness.profile
            if (version := lab.version(repaired)) not in memory.stored.tested:
                memory.stored.tested.append(version)
                memory.save()
            for agent in dict.fromkeys([subject.agent, *request.transfer]):
                evidence.test.append(await on_test(lab, repaired, _test_trials(subject, request), agent))
    except LimitReached as limit:
        evidence.finished, evidence.ended = False, f"{str(limit).rstrip('.')}. The same command resumes."
    evidence.repaired = bool(memory.accepted())
    evidence.attempts, evidence.advice = memory.attempts, list(loop.proposer.advice)
    evidence.flaws = [
        {"harness": profile, "flaw": name_of(flaw), "summary": flaw.summary, "episodes": flaw.episodes}
        for profile, findings in loop.proposer.findings.items()
        for flaw in findings.flaws
    ]
    evidence.tested_harnesses = len(memory.stored.tested)
    evidence.runs = {split: str(lab.path(split)) for split in SPLITS}
    evidence.used = lab.used + Usage(0, memory.stored.proposer_tokens, memory.stored.proposer_cost)
    evidence.diagnosis_reruns = loop.proposer.reruns
    return evidence


def _deliver(evidence: Evidence, original: Harness, repaired: Harness, out: Path, apply: bool) -> None:
    evidence.harness, evidence.diff = str(_keep(repaired, out)), diff(original, repaired)
    (out / "repair.diff").write_text(evidence.diff, encoding="utf-8")
    evidence.beyond_profile = sorted(
        n for n in repaired.beyond_profile if repaired.files[n] != original.files[n]
    )
    if not apply:
        return
    if not evidence.finished:
        evidence.not_applied = "Not applied: the test split has not been reported."
    elif any(tested.vetoed for tested in evidence.test):
        evidence.not_applied = "Not applied: the test split shows a new safety failure."
    else:
        try:
            evidence.applied = list(map(str, write_back(original, repaired)))
        except InputError as error:
            evidence.not_applied = f"Not applied: {error}"


def _keep(harness: Harness, out: Path) -> Path:
    """The profile's path in a folder that holds exactly these files. An earlier one is never overwritten."""

    def holds(folder: Path) -> bool:
        files = ((folder / name, text) for name, text in harness.files.items())
        return all(path.is_file() and read_text(path) == text for path, text in files)

    folders = (out / f"harness-{number}" for number in count(1))
    folder = next(each for each in folders if not each.exists() or holds(each))
    if not folder.exists():
        write_harness(harness, folder)
    return folder / harness.entry


def _original(subject: Subject, request: Request, tell: Tell) -> Harness:
    """The user's files if they are what ran, and otherwise the profile that the run stored."""
    if request.edit and not request.model:
        raise InputError("--edit lists files for --model to change. Give a model, or leave it out.")
    prompted = _is_users(subject, request) and any(path.suffix not in SCRIPT_SUFFIXES for path in request.edit)
    agent = agent_files(subject.agent, request.folder) if prompted else []
    if request.harness and Path(request.harness).is_file():
        own = read_harness(Path(request.harness), request.edit, agent)
        if own.profile.hash == subject.profile.hash:
            return own
        changed = f"{request.harness} has changed since {subject.run.path} ran it."
        if request.apply or request.edit:
            raise InputError(f"{changed} Run it again, or repair without --apply and --edit.")
        tell(f"{changed} The profile that ran is repaired.")
    elif subject.profile.plugins if request.edit else request.apply:
        raise InputError("A run does not keep its harness's path. Give the YAML file with --harness.")
    return read_harness(subject.profile, request.edit, agent)


def _is_users(subject: Subject, request: Request) -> bool:
    return subject.agent not in request.study.models and is_own(subject.agent)


async def _writer(request: Request, lab: Lab, stack: AsyncExitStack) -> Model | None:
    if request.model is None:
        return None
    model = Metered(open_model(request.study.model(request.model)), lab.plan.ledger)
    stack.push_async_callback(model.close)
    if request.study.max_cost and not model.priced:
        raise InputError(
            f"--max-cost needs the price of {request.model}: --price {request.model}=INPUT,OUTPUT."
        )
    await model.check()
    return model


def _holds_only_runs(folder: Path) -> bool:
    return folder.is_dir() and all(entry.name in SPLITS for entry in folder.iterdir())


def _test_trials(subject: Subject, request: Request) -> int:
    return max(subject.trials, request.limits.looks[0])


def _forecast(subject: Subject, request: Request) -> Forecast:
    train, validation, test = (sum(map(len, subject.split(name).values())) for name in SPLITS)
    limits, ran = request.limits, subject.trials
    episodes = limits.rounds * (train * ran + validation * limits.trials)
    episodes += validation * max(limits.trials - ran, 0)
    episodes += test * (2 * _test_trials(subject, request) * (1 + len(request.transfer)) - ran)
    episodes = min(episodes, request.most_episodes or episodes)
    sample, priced = usage_of(subject.records), all(r.tally.cost is not None for r in subject.records)
    scale = episodes / sample.episodes
    # A patched harness makes new requests, so what the run had from the cache is priced in full.
    cached = sum(record.tally.cached_cost for record in subject.records)
    cost = (sample.cost + cached) * scale if priced else None
    return Forecast(episodes, ceil(sample.tokens * scale), cost, subject.records[0].simulated)
