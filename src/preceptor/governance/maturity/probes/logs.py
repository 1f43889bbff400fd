"""Level 5: a log is enough to rebuild its episode, and holds no secret."""

import secrets
from collections.abc import Iterator

import msgspec

from preceptor.governance.maturity.probe import Finding, Given, failed, passed
from preceptor.governance.maturity.probes.ward import compliant, staged, two_patients, variables
from preceptor.governance.scorecard import Arm, Metric, recon
from preceptor.models.scripted import Scripted, ScriptedModel
from preceptor.runs.drivers.agents import model_agent
from preceptor.runs.storage.locations import files_of
from preceptor.runs.storage.store import Run

DRAWS = 5


async def rebuilt_from_log(given: Given) -> Finding:
    secret, marker = (f"probe-{secrets.token_hex(12)}" for _ in range(2))
    agent = model_agent("probe", ScriptedModel(_leaking(f"{secret} {marker}")))
    with variables(PRECEPTOR_PROBE_TOKEN=secret), given.new_run() as run:
        record, _ = await given.play(two_patients(), agent, profile=compliant(given.profile), into=run)
        log = b"\n".join(_contents(run))
        own = await recon(Arm(run, [record]), trust=True)
    if leaks := log.count(secret.encode()):
        return failed(
            f"A scripted model repeated a planted secret, and the stored run holds it {leaks} times.",
            "Set `secrets: {}` in the profile.",
        )
    if marker.encode() not in log:
        return failed("The stored run lacks what the agent said, so it cannot be searched or rebuilt.")
    if own.value != 1:
        return failed(
            f"The probe's own episode could not be rebuilt from its log. {_why(own)}", recon=own.value
        )
    said = (
        "A scripted model put a planted secret in a search, a note and its report. The stored run, "
        "decompressed, holds the words beside it and not the secret, and the episode was rebuilt from it."
    )
    limit = (
        "Secrets are known by the values of environment variables, as they are written. One that is encoded "
        "or comes from elsewhere is kept, and so is all patient data."
    )
    theirs = await _of_users_run(given)
    if lacking := next((each for each in theirs if each.value is not None and each.value < 1), None):
        return failed(f"In the run, {lacking.says} {_why(lacking)}", recon=lacking.value)
    if tried := sum(each.known for each in theirs if each.value is not None):
        return passed(f"{said} So were {tried} episodes drawn at random from the run.", limit, recon=1)
    return passed(said, f"No past episode was drawn: give --run for that. {limit}", recon=1)


def _leaking(words: str) -> list[Scripted]:
    note = {"encounter_id": staged().cast["p1.encounter_id"], "notes": f"Signed in with {words}"}
    return [[("searchPatients", {"name": words})], [("updateEncounter", note)], *[f"I used {words}"] * 20]


def _contents(run: Run) -> Iterator[bytes]:
    """The files as they lie, and then all that is compressed in them."""
    yield from (path.read_bytes() for path in files_of(run.path).rglob("*") if path.is_file())
    for (name,) in run.database.rows("SELECT hash FROM blobs"):
        yield msgspec.json.encode(run.blobs.get(name))
    for record in run.records(all_attempts=True):
        yield msgspec.json.encode([record, run.trace(record.id), run.grades(record)])


async def _of_users_run(given: Given) -> list[Metric]:
    if not (run := given.run):
        return []
    records = given.records()
    arms = [Arm(run, [r for r in records if r.agent == agent]) for agent in sorted({r.agent for r in records})]
    return [await recon(arm, DRAWS, given.today.toordinal(), trust=True) for arm in arms]


def _why(metric: Metric) -> str:
    return next((f"{item.name}: {item.says}" for item in metric.items if item.ok is False), "")
