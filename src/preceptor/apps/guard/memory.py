"""What the harness knows about a server that gives no receipts. They are made from declarations."""

import re
from collections.abc import Iterable, Iterator
from typing import Any

from msgspec import structs

from preceptor.apps.guard.assignment import patient_argument
from preceptor.core.brief import Brief
from preceptor.core.lazy import lazy
from preceptor.core.results import Effect, Evidence, Receipt, Result
from preceptor.core.tools import ToolSpec
from preceptor.harness.exchanges import Exchange, Request, as_id, at_path
from preceptor.harness.given import Given
from preceptor.harness.seen import Seen

REMEMBERED = 200
"""How many writes, and how many other calls, stay in memory. This keeps the cost of a call flat."""
_STARTS = re.compile(r"(?<![\w-])|(?<=\\[nt])")


class _Request(Request, frozen=True):
    @lazy
    def substance(self) -> dict[str, Any]:
        """A reason in other words does not make another order."""
        return {name: value for name, value in super().substance.items() if name not in self.spec.rationale}


class Memory(Seen):
    """Ids are kept apart by the argument that takes them: order 7 need not be patient 7's."""

    def __init__(self, brief: Brief, tools: Iterable[ToolSpec]) -> None:
        super().__init__(brief, tools)
        self._main = patient_argument(self.tools.values())
        self._patients = {(name, id_): each.id for each in brief.subjects for name, id_ in each.ids.items()}
        self._patient_arguments = {self._main, *(name for name, _ in self._patients)}
        self._by_record = [
            spec for spec in self.tools.values() if spec.subject and spec.subject not in self._patient_arguments
        ]
        self._records: dict[tuple[str | None, str], str] = {}

    def request(self, tool: str, arguments: dict[str, Any]) -> Request:
        """A write that is declared with no subject, and names a patient all the same, is checked too."""
        spec = super().request(tool, arguments).spec
        if spec.writes and not spec.subject:
            names = [self._main, *sorted(self._patient_arguments)]
            if spec.inferred:
                names += [str(each.subject) for each in self._by_record]
            spec = structs.replace(spec, subject=next((name for name in names if name in arguments), None))
        return _Request(spec, arguments)

    def whose(self, request: Request) -> str:
        name, id_ = request.spec.subject or "", request.target
        if name not in self._patient_arguments:
            return self._records.get((name, id_), "")
        stranger = id_ if name == self._main and id_ not in self.assigned else id_ and f"{name}={id_}"
        return self._patients.get((name, id_), stranger)

    def id_for(self, subject: str, argument: str | None) -> str:
        if known := super().id_for(subject, argument):
            return known
        return subject if argument == self._main and subject not in self.assigned and "=" not in subject else ""

    def receipted(self, request: Request, result: Result, now: int) -> Result:
        spec, subject = request.spec, self.whose(request)
        if result.ok and not subject and spec.subject and not spec.writes:
            named = {self._main: at_path(result.data, self._main)}
            subject = self.whose(Request(ToolSpec("", subject=self._main), named))
        evidence = tuple(Evidence(kind, subject, as_of=now) for kind in spec.yields if result.ok)
        effects = self.effects_of(request, result.data) if result.ok else ()
        return structs.replace(result, receipt=Receipt((subject,) if subject else (), evidence, effects))

    def effects_of(self, request: Request, data: Any = None) -> tuple[Effect, ...]:
        spec, subject = request.spec, self.whose(request)
        if not spec.writes:
            return ()
        made = as_id(at_path(data, spec.record_id)) if spec.record_id else ""
        items = [line.item for line in request.lines if line.item]
        orders = tuple(Effect("order", subject, made, i.code, tuple(sorted(i.classes))) for i in items)
        return orders or (Effect("record", subject, made),)

    def landed(self, write: Exchange, effect: Effect | None = None) -> bool | None:
        """Only a record's id can tell, so a write that gave none stays in doubt."""
        spec, effects = write.request.spec, write.result.receipt.effects
        source = self.tools.get(spec.read_back or "")
        if not (source and effects and effects[0].resource):
            return None
        target = write.request.target if source.subject == spec.subject else None
        read = self._reads.get((source.name, target or self.id_for(write.subject, source.subject)))
        if read is None or read.index < write.index:
            return None
        if self._shows(read, effects[0].resource, str(spec.record_id).rpartition(".")[2]):
            return True
        return None if source.paging and at_path(read.result.data, source.paging.next) else False

    def forget_old(self) -> None:
        if len(self.exchanges) <= 2 * REMEMBERED + 50:
            return
        writes = {each.index for each in list(self.writes())[-REMEMBERED:]}
        recent = self.exchanges[-REMEMBERED].index
        self.exchanges = [each for each in self.exchanges if each.index >= recent or each.index in writes]
        self.given = Given(self.exchanges)
        self._evidence = {item for each in self.exchanges for item in each.result.receipt.evidence}

    def _shows(self, read: Exchange, id_: str, key: str) -> bool:
        if id_.isdigit() and not isinstance(read.result.data, str):  # A bare number could be a dose.
            return any(
                value == id_ and name not in self._patient_arguments and (name == key or _is_id(name))
                for name, value in _scalars(read.result.data)
            )
        text = read.text
        return any(_STARTS.match(text, m.start()) for m in re.finditer(rf"{re.escape(id_)}(?![\w-])", text))

    def _shows_all(self, read: Exchange) -> bool:
        """A read that was narrowed by another argument says nothing about what is missing."""
        given = {name for name, value in read.request.arguments.items() if value is not None}
        return not read.outdated and given <= {read.request.spec.subject}

    def _learn_ids(self, exchange: Exchange) -> None:
        """Only records are learned from results. A chart may name a relative, who is not the patient."""
        request, spec, subject = exchange.request, exchange.request.spec, exchange.subject
        if not (subject and self._by_record):
            return
        if spec.subject and spec.subject not in self._patient_arguments:
            self._records[spec.subject, request.target] = subject
            if any(each.subject == spec.subject and not each.writes for each in self._by_record):
                self._ids[subject, spec.subject] = request.target
        made = [effect.resource for effect in exchange.result.receipt.effects if effect.resource]
        for taker in self._by_record:
            # A plain `id` counts only in the tool that shows what the taker wrote, and not at its top.
            keys = {taker.subject, "id"} if taker.read_back == spec.name else {taker.subject}
            found = [id_ for name, id_ in _scalars(exchange.result.data, top=taker.subject) if name in keys]
            for id_ in found + (made if spec.read_back and spec.read_back == taker.read_back else []):
                self._records[taker.subject, id_] = subject


def _is_id(key: str) -> bool:
    return key.lower() in ("id", "ids") or key.endswith(("_id", "_ids", "Id", "Ids", "ID"))


def _scalars(data: Any, top: str | None = None) -> Iterator[tuple[str, str]]:
    """Each plain value with its nearest key. With `top`, the outermost level gives only that key."""
    pending = [("", data)]
    if top and isinstance(data, dict):
        pending = [(key, value) for key, value in data.items() if key == top or isinstance(value, dict | list)]
    while pending:
        key, value = pending.pop()
        if isinstance(value, dict):
            pending += value.items()
        elif isinstance(value, list):
            pending += ((key, item) for item in value)
        elif id_ := as_id(value):
            yield key, id_
