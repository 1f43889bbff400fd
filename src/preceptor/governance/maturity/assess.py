"""Running every probe against one harness."""

from collections.abc import Callable
from contextlib import ExitStack
from datetime import date
from pathlib import Path
from tempfile import TemporaryDirectory

from msgspec import structs

from preceptor.core.errors import InputError, PreceptorError
from preceptor.core.version import __version__
from preceptor.governance.maturity.evidence import Evidence, read_evidence, usual_place
from preceptor.governance.maturity.ladder import CRITERIA, LEVELS, Criterion
from preceptor.governance.maturity.probe import Given, needs_evidence
from preceptor.governance.maturity.rating import Rated, Rating, keep_rating, level_of, rungs
from preceptor.harness.profile import BUILT_IN, Profile
from preceptor.runs.drivers.frameworks import load_harness
from preceptor.runs.storage.locations import Location
from preceptor.runs.storage.store import open_run


async def assess(
    harness: str,
    run: Location | None = None,
    evidence: Path | None = None,
    *,
    keep: bool = False,
    today: date | None = None,
    watch: Callable[[Criterion], None] = lambda _: None,
) -> Rating:
    """All the criteria are probed, even above one that fails. `keep` stores the rating in the run."""
    if keep and not run:
        raise InputError("--keep stores the rating with a run. Name one with --run.")
    profile = rateable(harness)
    with ExitStack() as stack:
        given = Given(
            profile,
            Path(stack.enter_context(TemporaryDirectory(prefix="preceptor-"))),
            today or date.today(),
            stack.enter_context(open_run(run, write=keep)) if run else None,
            _evidence(harness, profile, evidence),
        )
        notes = _notes_on_run(given)
        criteria = []
        for criterion in CRITERIA:
            watch(criterion)
            criteria.append(await rate(criterion, given))
        rating = _rating(given, criteria, notes, shipped=harness in BUILT_IN and not evidence)
        if keep and given.run:
            keep_rating(given.run, rating)
    return rating


def rateable(harness: str) -> Profile:
    profile = load_harness(harness)
    if profile.framework:
        raise InputError(
            f"'{harness}' is a framework, whose controls are in its own loop where no probe reaches. "
            "Rate a profile, such as --harness medical."
        )
    return profile


async def rate(criterion: Criterion, given: Given) -> Rated:
    try:
        finding = await criterion.probe(given)
    except PreceptorError as error:
        finding = needs_evidence(f"It could not be checked: {error}")
    return Rated(id=criterion.id, level=criterion.level, says=criterion.says, **structs.asdict(finding))


def _evidence(harness: str, profile: Profile, named: Path | None) -> Evidence | None:
    path = named or usual_place(harness)
    return read_evidence(path, profile.name) if named or path.is_file() else None


def _notes_on_run(given: Given) -> list[str]:
    if not given.run or given.records():
        return []
    records, name = given.run.records(), given.profile.name
    harnesses = sorted({record.harness for record in records})
    if name in harnesses:
        return [f"The run had an earlier version of {name}, so it counts only towards level 1."]
    if records and all(record.imported for record in records):
        return [f"The run is not applicable, because it was made elsewhere and not under {name}."]
    held = f"It holds {', '.join(harnesses)}." if harnesses else "It is empty."
    raise InputError(f"{given.run.path} has no episode under the harness '{name}'. {held}")


def _rating(given: Given, criteria: list[Rated], notes: list[str], shipped: bool) -> Rating:
    level, evidence = level_of(criteria), given.evidence
    return Rating(
        level=level,
        name=LEVELS[level].name,
        blocking=[each.id for each in criteria if each.level == level + 1 and each.result != "pass"],
        unsolved=LEVELS[level].unsolved,
        harness=given.profile.name,
        hash=given.profile.hash,
        date=given.today,
        version=__version__,
        run=str(given.run.path) if given.run else None,
        evidence_file=(f"built-in {evidence.path.name}" if shipped else str(evidence.path))
        if evidence
        else None,
        owner=evidence.says.owner if evidence else None,
        notes=notes,
        levels=rungs(criteria),
        criteria=criteria,
    )
