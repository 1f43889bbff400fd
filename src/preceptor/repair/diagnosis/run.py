"""Diagnosing a stored run. It adds nothing to the run, unless asked to keep what it finds."""

from collections import defaultdict
from collections.abc import Callable, Collection, Sequence
from dataclasses import replace
from pathlib import Path
from typing import Any

from preceptor.core.errors import InputError
from preceptor.harness.profile import Profile, load_profile
from preceptor.models.base import Model
from preceptor.repair.diagnosis.case import Case
from preceptor.repair.diagnosis.findings import Findings
from preceptor.repair.diagnosis.flaws import choose, merge
from preceptor.repair.diagnosis.imported.diagnose import diagnose_imported
from preceptor.repair.diagnosis.imported.tools import tool_flaws
from preceptor.repair.diagnosis.inquiry import Inquiry, inquire
from preceptor.repair.diagnosis.kept import keep_findings
from preceptor.repair.diagnosis.live import Live
from preceptor.repair.diagnosis.live_bench import LiveBench
from preceptor.repair.diagnosis.model import diagnose_with_model
from preceptor.repair.diagnosis.reruns import Bench
from preceptor.repair.ir.anchors import locate
from preceptor.repair.vocabulary import Diagnosis
from preceptor.runs.concurrency import run_to_end
from preceptor.runs.episodes import Rig, knowledge_folders
from preceptor.runs.storage.locations import Location
from preceptor.runs.storage.records import Record
from preceptor.runs.storage.store import Run, open_run

_SERVICES = ("vision_model", "search_url", "portal_url")
"""Options with which a rerun would reach a model or a server."""
_NOT_LIVE = "The agent was not asked again: --live is for a model in Preceptor's own loop."


def diagnose(
    run: str | Location, *, model: Model | None = None, live: Live | None = None, **options: Any
) -> Findings:
    """As `diagnose_async`, from synchronous code. It checks `model` first, and closes every model after."""

    async def work() -> Findings:
        try:
            if model:
                await model.check()
            return await diagnose_async(run, model=model, live=live, **options)
        finally:
            if model:
                await model.close()
            if live:
                await live.close()

    return run_to_end(work())


async def diagnose_async(
    run: str | Location,
    *,
    episodes: Collection[str] | None = None,
    links: bool = True,
    confirm: bool = True,
    model: Model | None = None,
    live: Live | None = None,
    harnesses: Sequence[str | Path] = (),
    progress: Callable[[int, int], object] | None = None,
    keep: bool = False,
) -> Findings:
    """Diagnose each failed episode, or those among `episodes`.

    `model` reads what no rerun confirmed. `live` lets a rerun ask the agent's model. `harnesses` are the
    files of profiles that ran, in which anchors get their lines. `keep` stores the diagnoses in the run.
    """
    if live and not confirm:
        raise InputError("--live confirms by rerunning, so it cannot go with --no-confirm.")
    warnings: dict[str, list[str]] = defaultdict(list)
    with open_run(run, write=keep) as stored:
        files = _files(stored, harnesses)
        records = (
            stored.records()
            if episodes is None
            else list({r.id: r for r in map(stored.find, episodes)}.values())
        )
        failed = [record for record in records if record.grade.system.passed is False]
        own = [record for record in failed if not record.imported]
        if live:
            await _admit(stored, own, live)
        inquiries: list[Inquiry] = []
        reruns = 0
        for record in own:
            case = _case(stored, record)
            bench, why_not = _bench(stored, case, live) if confirm else (None, "")
            inquiries.append(await inquire(case, case.profile or Profile(), bench, links, why_not))
            reruns += bench.spent if bench else 0
            for text in bench.warnings if bench else ():
                warnings[text].append(case.id)
            if live and not (bench and (bench.repeatable or isinstance(bench, LiveBench))):
                warnings[f"{_NOT_LIVE} {why_not}".strip()].append(case.id)
            if progress:
                progress(len(inquiries), len(own))
        diagnoses = choose(inquiries)
        imported: list[Case] = []
        if wanted := {record.id for record in records if record.imported}:
            # A tool is known to be broken only by all of its calls, whichever episodes were asked for.
            imported = [_case(stored, record) for record in stored.each_record() if record.imported]
            diagnoses += [each for each in diagnose_imported(imported) if each.episode in wanted]
            if live and (ids := [record.id for record in failed if record.imported]):
                warnings[f"{_NOT_LIVE} An imported episode cannot be rerun."] += ids
        for index, walked in enumerate(diagnoses):
            if model and not walked.confirmed:
                case = _case(stored, stored.find(walked.episode))
                troubles: list[str] = []
                diagnoses[index] = await diagnose_with_model(case, walked, model, troubles.append)
                for text in troubles:
                    warnings[text].append(case.id)
    diagnoses = [_placed(each, files.get(each.harness)) for each in diagnoses]
    unscored = sum(record.grade.system.passed is None for record in records)
    names = {record.id: record.harness for record in failed}
    tools = [flaw for flaw in tool_flaws(imported, diagnoses) if flaw.diagnoses or episodes is None]
    flaws, spent = merge(diagnoses, tools), live.spent if live else None
    findings = Findings(diagnoses, flaws, len(records), unscored, reruns, names, dict(warnings), spent)
    if keep:
        with open_run(run, write=True) as stored:
            keep_findings(stored, findings, whole=episodes is None)
    return findings


def _files(run: Run, harnesses: Sequence[str | Path]) -> dict[str, Path]:
    """By the hash of its profile. A file that says something else than what ran would give wrong lines."""
    if not harnesses:
        return {}
    examples = {record.harness: record for record in run.each_record() if not record.imported}
    ran = {run.trace(record.id).header.harness for record in examples.values()}
    files = {load_profile(file).hash: Path(file) for file in harnesses}
    for version, file in files.items():
        if not file.is_file():
            raise InputError(f"{file} is a built-in harness. --harness takes a file of your own.")
        if version not in ran:
            raise InputError(
                f"{file} is not a harness of this run, or has changed since. "
                f"Give the file as it ran, or leave out --harness. It ran: {', '.join(examples) or 'none'}."
            )
    return files


def _placed(diagnosis: Diagnosis, file: Path | None) -> Diagnosis:
    if not (file and diagnosis.anchor) or diagnosis.anchor.file:
        return diagnosis
    return replace(diagnosis, anchor=locate(diagnosis.anchor.key, file=file))


async def _admit(run: Run, failed: Sequence[Record], live: Live) -> None:
    """Every model is tried before any rerun, so that a wrong setting costs nothing."""
    for agent in dict.fromkeys(record.agent for record in failed):
        definition = _definition(run, agent)
        if "model" in definition and "kind" not in definition:
            await live.admit(agent, definition)


def _definition(run: Run, agent: str) -> dict[str, Any]:
    name = run.database.value("SELECT hash FROM definitions WHERE kind = 'agent' AND name = ?", agent)
    return dict(run.blobs.get(name)) if name else {}


def _case(run: Run, record: Record) -> Case:
    settings = run.settings(record.id)
    profile = Profile.model_validate(settings.profile | {"name": ""}) if settings else None
    return Case(record.id, record.task, run.task(record), run.trace(record.id), record.grade, profile)


def _bench(run: Run, case: Case, live: Live | None) -> tuple[Bench | None, str]:
    """A bench, or the reason why there can be none."""
    settings, header = run.settings(case.id), case.trace.header
    if not (settings and case.task):
        return None, "It was not rerun, since its task is not in the run."
    if settings.outside or settings.profile.get("framework") or any(map(settings.options.get, _SERVICES)):
        return None, "It was not rerun, since it needs a server, a model or a framework."
    try:
        rig = Rig.restored(settings, header.seed)
        knowledge_folders(rig.knowledge)
        rig.connections.of(case.task.env).check()
        _ = rig.profile.built, rig.stage(case.task)
    except InputError as error:
        return None, f"It was not rerun. {error}"
    definition = _definition(run, header.agent)
    if live and header.agent in live.models:
        return LiveBench(case, case.task, rig, definition, live), ""
    return Bench(case, case.task, rig, definition), ""
