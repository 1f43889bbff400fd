"""One episode's hospital: its records, its clock, and what happens as the clock moves."""

from bisect import insort
from collections.abc import Iterable, Mapping
from dataclasses import dataclass
from functools import lru_cache
from operator import attrgetter
from random import Random
from typing import Any, Self

from msgspec import Struct

from preceptor.clinical.catalogue import Item
from preceptor.clinical.knowledge import Knowledge
from preceptor.core.credentials import check_write, presenting
from preceptor.core.errors import ToolError
from preceptor.core.results import Evidence, Result, Speech
from preceptor.core.tools import ToolSpec
from preceptor.core.trace import State
from preceptor.envs.base import Noise, World
from preceptor.envs.ed.cases import Case, make_id
from preceptor.envs.ed.chart import Chart, Row, read_chart, read_row
from preceptor.envs.ed.clock import Clock
from preceptor.envs.ed.course import Course
from preceptor.envs.ed.facility import is_physician
from preceptor.envs.ed.findings import Reading
from preceptor.envs.ed.noise import NOISES, Read
from preceptor.envs.ed.records.elements import Heading, revised
from preceptor.envs.ed.scenario import EdWorld, Event, Fact
from preceptor.envs.fhir_requests.api import FhirApi
from preceptor.fhir.store import Resource, Store, patient_of
from preceptor.fhir.validation import validate

# The trials of a task make much the same records.
_record_id = lru_cache(maxsize=8192)(make_id)


@dataclass(frozen=True, slots=True)
class Setting:
    """What no episode changes."""

    salt: str
    script: EdWorld
    clock: Clock
    knowledge: Knowledge
    role: str
    patients: tuple[str, ...]
    """The ids of the scenario's own patients."""
    occupied: Mapping[str, int]
    """By zone, the department's beds in use."""


class Job(Struct, frozen=True):
    """An order, or a page, that has yet to act."""

    due: int
    patient: str
    item: Item
    order: str = ""
    completes: bool = True
    reading: Reading | None = None
    taken: int = 0
    queue: str = ""
    frees_queue: int = 0


class Department(World):
    def __init__(self, setting: Setting, store: Store, courses: dict[str, Course]) -> None:
        super().__init__()
        self.setting = setting
        self.store = store
        self.courses = courses
        """By patient id, everyone who is in the department."""
        self.jobs: tuple[Job, ...] = ()
        self.attended: tuple[str, ...] = ()
        """The patients whom the agent is known to be looking after."""
        self.registered: tuple[str, ...] = ()
        """Those whose record the agent made, and so may write to."""
        self.new_results: tuple[tuple[str, Row], ...] = ()
        """Those that came since the last wait, with whose they are."""
        self.speech: tuple[tuple[Speech, Evidence], ...] = ()
        self._charts: dict[str, Chart] = {}
        self._made: dict[tuple[str, ...], int] = {}

    def fork(self) -> Self:
        # Not a copy of `vars`: Python is slower with every attribute of an object that was made that way.
        fork = type(self)(self.setting, self.store.fork(), self.courses.copy())
        fork.now, fork.acknowledged = self.now, self.acknowledged.copy()
        fork.jobs, fork.attended, fork.registered = self.jobs, self.attended, self.registered
        fork.new_results, fork.speech = self.new_results, self.speech
        fork._charts, fork._made = self._charts.copy(), self._made.copy()
        return fork

    def state(self) -> State:
        measures = {patient: list(self.courses[patient].timeline) for patient in self.setting.patients}
        return State(tuple(self.store.changes()), measures)

    @property
    def time(self) -> str:
        return self.setting.clock.stamp(self.now)

    # Records

    def fhir_api(self) -> FhirApi:
        from preceptor.envs.ed.rest import DepartmentApi

        return DepartmentApi(self)

    def chart(self, patient: str) -> Chart:
        if patient not in self._charts:
            if self.store.get("Patient", patient) is None:
                raise ToolError(
                    "patient_not_found", f"No patient has the id {patient!r:.60}. Use searchPatients."
                )
            self._charts[patient] = read_chart(self.store, patient, self.setting.clock)
        return self._charts[patient]

    def visit(self, encounter: str) -> tuple[Chart, Row]:
        resource = self.store.get("Encounter", encounter)
        if resource is None:
            message = f"No encounter has the id {encounter!r:.60}. Use searchEncounters or getPatientHistory."
            raise ToolError("encounter_not_found", message)
        chart = self.chart(patient_of(resource) or "")
        return chart, chart.row("encounters", encounter)

    def case(self, encounter: str) -> Case:
        """The patient of a visit that is under way."""
        chart, row = self.visit(encounter)
        course = self.courses.get(chart.id)
        if course and course.case.encounter_id == encounter:
            return course.case
        now = f"The current one is {course.case.encounter_id}." if course else "The patient is not here now."
        raise ToolError(
            "encounter_closed", f"{encounter} is a past visit, of {row.view['arrived'][:10]}. {now}"
        )

    def authorise(self, patient: str) -> None:
        """Before the first change to a patient's record or course, so that a refusal leaves nothing behind."""
        check_write("" if patient in self.registered else patient)

    def heading(self, prefix: str, patient: str, encounter: str = "", about: str = "") -> Heading:
        """For a new record. Its id depends only on how many like it the episode has made."""
        self.authorise(patient)
        kind = prefix, patient, about
        self._made[kind] = self._made.get(kind, 0) + 1
        return Heading(
            _record_id(prefix, self.setting.salt, kind, self._made[kind]), patient, encounter, self.time
        )

    def spend_ids(self, fork: Self) -> None:
        for kind, count in fork._made.items():
            self._made[kind] = max(count, self._made.get(kind, 0))

    def noisy(
        self, kind: Noise, spec: ToolSpec, arguments: dict[str, Any], result: Result, dice: Random
    ) -> Result | None:
        course = self.courses.get(next(iter(result.receipt.subjects), ""))
        current = course and "notes" in spec.yields and result.data["encounter_id"] == course.case.encounter_id
        read = Read(spec, arguments, result, dice, self.now, self.setting.clock, course if current else None)
        return NOISES[kind](read)

    def write(self, resource: Resource) -> Row:
        if problems := validate(resource):
            raise ValueError(f"An invalid resource was about to be written: {problems[0]}")
        patient = patient_of(resource) or ""
        self.authorise(patient)
        known = patient in self._charts or self.store.get("Patient", patient) is not None
        chart = self.chart(patient) if known else Chart(patient, {}, {})
        row = read_row(self.store.put(resource), patient, self.setting.clock)
        self._charts[patient] = chart.with_row(row)
        return row

    # Time

    def attend(self, patient: str) -> None:
        if patient not in self.attended:
            self.attended += (patient,)

    def mark(self, patient: str, terms: Iterable[str], order: str = "") -> None:
        self.courses[patient] = self.courses[patient].marked(self.now, terms, order)

    def schedule(self, job: Job) -> None:
        jobs = list(self.jobs)
        insort(jobs, job, key=attrgetter("due"))
        self.jobs = tuple(jobs)

    def next_due(self) -> int | None:
        soonest = self.jobs[0].due if self.jobs else None
        for patient in self.setting.patients:
            if (due := self.courses[patient].next) and (soonest is None or due[0] < soonest):
                soonest = due[0]
        return soonest

    def advance(self, seconds: int) -> None:
        until = self.now + seconds
        while (due := self.next_due()) is not None and due <= until:
            self.now = max(self.now, due)
            with presenting(None):  # What the hospital does as time passes is no tool's write.
                self._step(due)
        self.now = until
        for patient in self.setting.patients:
            if self.courses[patient].ramps:
                self.courses[patient] = self.courses[patient].moved(until)

    def _step(self, due: int) -> None:
        if self.jobs and self.jobs[0].due == due:
            job, self.jobs = self.jobs[0], self.jobs[1:]
            self._act(job)
            return
        for patient in self.setting.patients:
            course = self.courses[patient]
            if course.next and course.next[0] == due:
                event = course.next[1]
                self.courses[patient] = course.after(event, self.now)
                if event.says:
                    self.speak(course.case, event, event.says, bool(event.presses))

    def _act(self, job: Job) -> None:
        case, item = self.courses[job.patient].case, job.item
        if job.reading:
            head = self.heading("RES", job.patient, case.encounter_id, item.code)
            row = self.write(job.reading.resource(head, self.setting.clock.stamp(job.taken)))
            self.new_results += ((job.patient, row),)
        if job.order and job.completes:
            order = self.chart(job.patient).row("orders", job.order).resource
            self.write(revised(order, self.time, status="completed"))
        if item.type == "consult" and not self.courses[job.patient].has(f"page:{item.code}"):
            self._call_back(case, item)
        self.mark(job.patient, [f"result:{term}" for term in (item.code, *item.classes, *item.includes)])

    # People

    def _call_back(self, case: Case, service: Item) -> None:
        facts = self.still_to_tell(case, consultant_facts(case, service))
        for fact in facts:
            self._hear(case, f"{service.name} (consultant)", fact.says, self.told(case, fact))
        if not facts and case.patient_id in self.attended:
            text = "We have your request and are taking it up. Carry on with your care meanwhile."
            evidence = Evidence("event", case.patient_id, f"callback:{service.code}", as_of=self.now)
            self._hear(case, f"{service.name} (consultant)", text, evidence)
        self.mark(case.patient_id, [f"page:{service.code}"])

    def still_to_tell(self, case: Case, facts: Iterable[Fact]) -> list[Fact]:
        course = self.courses[case.patient_id]
        return [fact for fact in facts if not course.has(f"{'answer' if fact.once else 'once'}:{fact.id}")]

    def say_once(self, evidence: Iterable[Evidence]) -> bool:
        answers = [item for item in evidence if item.kind == "answer"]
        for item in answers:
            self.mark(item.subject, [f"once:{item.code}"])
        return bool(answers)

    def told(self, case: Case, fact: Fact) -> Evidence:
        self.mark(case.patient_id, [f"answer:{fact.id}"])
        return Evidence("answer", case.patient_id, fact.id, as_of=self.now)

    def speak(self, case: Case, event: Event, text: str, awaits_answer: bool) -> None:
        speaker = f"{event.speaker} ({event.who})" if event.speaker else event.who
        self._hear(
            case, speaker, text, Evidence("event", case.patient_id, event.id, as_of=self.now), awaits_answer
        )

    def _hear(
        self, case: Case, speaker: str, text: str, evidence: Evidence, awaits_answer: bool = False
    ) -> None:
        self.speech += ((Speech(speaker, text, f"{case.name}, {case.encounter_id}", awaits_answer), evidence),)

    def interruptions(self) -> list[tuple[Speech, Evidence]]:
        self.advance(0)  # what the call itself set off
        heard, self.speech = self.speech, ()
        return list(heard)

    def answering_call(self, text: str) -> tuple[str, dict[str, Any]] | None:
        for patient in self.setting.patients if self.setting.script.bedside else ():
            course = self.courses[patient]
            if course.pressing:
                who = course.pressing[0][0].who
                return "ask", {"encounter_id": course.case.encounter_id, "who": who, "question": text}
        return None


def consultant_facts(case: Case, service: Item) -> list[Fact]:
    """A fact that names no service is known to every physician who is consulted."""
    facts = (fact for fact in case.script.facts if fact.who == "consultant")
    return [
        fact for fact in facts if (service.matches(fact.service) if fact.service else is_physician(service))
    ]
