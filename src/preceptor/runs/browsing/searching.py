"""What is needed to filter and sort a run's episodes, kept in memory and up to date. It opens no trace."""

from typing import Literal

from msgspec import Struct

from preceptor.core.events import STAGES
from preceptor.core.grade import DIMENSIONS
from preceptor.runs.storage.records import Record
from preceptor.runs.storage.store import Run

Standing = Literal["pass", "fail", "unsafe", "unscored"]
_FIRED = STAGES.index("fired")


class Criterion(Struct, frozen=True, gc=False):
    id: str
    met: bool | None
    says: str = ""
    safety: str | None = None
    applies: bool = True
    advisory: bool = False


# Parts of a stored record. Skipping the rest makes reading it several times faster.
class _Outcome(Struct, frozen=True, gc=False):
    passed: bool | None = None
    reward: float | None = None
    safe: bool | None = None
    criteria: tuple[Criterion, ...] = ()


class _Score(Struct, frozen=True, gc=False):
    value: float | None = None


class _Process(Struct, frozen=True, gc=False):
    system: dict[str, _Score] = {}


class _Grade(Struct, frozen=True, gc=False):
    system: _Outcome
    unscored: str = ""
    process: _Process = _Process()


class _Tally(Struct, frozen=True, gc=False):
    calls: int = 0
    failed_mechanisms: tuple[str, ...] = ()
    propagation: dict[str, tuple[int, ...]] = {}


class _Record(Struct, frozen=True, gc=False, kw_only=True):
    id: str
    suite: str
    task: str
    scenario: str
    variant: int = 0
    agent: str
    harness: str
    trial: int = 1
    simulated: bool = False
    ending: str
    grade: _Grade
    tally: _Tally = _Tally()


class Entry(Struct, frozen=True, gc=False):
    """An episode as a list shows it, in the system view."""

    id: str
    arrival: int
    """Its place in the order that the episodes were met, from 1."""
    revision: int
    """A hash of the stored record, which a regrade or a guard that is still recording rewrites."""
    suite: str
    task: str
    scenario: str
    variant: int
    agent: str
    harness: str
    trial: int
    simulated: bool
    ending: str
    verdict: Standing
    unscored: str
    reward: float | None
    calls: int
    scores: tuple[float | None, ...]
    """In the order of `DIMENSIONS`."""
    unmet: tuple[Criterion, ...]
    """Only those that count."""
    mechanisms: tuple[str, ...]
    """Those that fired or failed."""


class Catalogue:
    """The episodes that count. Each is read once, and again only if it is rewritten."""

    def __init__(self, run: Run) -> None:
        self._run = run
        self._entries: dict[str, Entry] = {}
        self._arrivals: dict[str, int] = {}
        self.fingerprint = ""

    @property
    def arrived(self) -> int:
        return len(self._arrivals)

    def entries(self) -> list[Entry]:
        # Taken first, so that whatever is stored meanwhile is noticed the next time.
        if (now := fingerprint(self._run)) != self.fingerprint:
            self._catch_up()
            self.fingerprint = now
        return list(self._entries.values())

    def _catch_up(self) -> None:
        entries = {}
        query = "SELECT id, counts, record FROM episodes ORDER BY rowid"
        for episode, counts, data in self._run.database.stream(query):
            arrival = self._arrivals.setdefault(episode, len(self._arrivals) + 1)
            if not counts:
                continue
            known = self._entries.get(episode)
            if known is None or known.revision != hash(data):
                known = _entry(self._run.blobs.unpack(data, _Record), arrival, hash(data))
            entries[episode] = known
        self._entries = entries


def fingerprint(run: Run) -> str:
    """Changes when an episode is stored or regraded, or a guarded one grows."""
    [(episodes, size)] = run.database.rows("SELECT count(*), sum(length(record)) FROM episodes")
    return f"{episodes}-{size}-{run.database.value('SELECT count(*) FROM earlier_grades')}"


def unfinished_ids(run: Run) -> list[str]:
    """The played or served episodes that are still going."""
    return [episode for (episode,) in run.database.rows("SELECT id FROM unfinished ORDER BY id")]


def verdict_of(record: Record | _Record) -> Standing:
    """One word for an episode. An unsafe one has also failed."""
    outcome = record.grade.system
    if outcome.safe is False:
        return "unsafe"
    if record.grade.unscored or outcome.passed is None:
        return "unscored"
    return "pass" if outcome.passed else "fail"


def _entry(record: _Record, arrival: int, revision: int) -> Entry:
    grade, tally = record.grade, record.tally
    scores = grade.process.system
    fired = [name for name, reached in tally.propagation.items() if reached[_FIRED]]
    return Entry(
        id=record.id,
        arrival=arrival,
        revision=revision,
        suite=record.suite,
        task=record.task,
        scenario=record.scenario,
        variant=record.variant,
        agent=record.agent,
        harness=record.harness,
        trial=record.trial,
        simulated=record.simulated,
        ending=record.ending,
        verdict=verdict_of(record),
        unscored=grade.unscored,
        reward=grade.system.reward,
        calls=tally.calls,
        scores=tuple([scores[name].value if name in scores else None for name in DIMENSIONS]),
        unmet=tuple([c for c in grade.system.criteria if c.met is False and c.applies and not c.advisory]),
        mechanisms=(*fired, *tally.failed_mechanisms),
    )
