"""A call as the harness understands it from the tool's declaration, and its visible result."""

from typing import Any

from msgspec import Struct

from preceptor.clinical.orders import OrderLine, read_order
from preceptor.clinical.requests import read_request
from preceptor.core.lazy import lazy
from preceptor.core.results import Result
from preceptor.core.tools import ToolSpec
from preceptor.harness.facts import at_path as at_path
from preceptor.harness.facts import facts_in

OVERRIDE = "override_reason"


class Request(Struct, frozen=True, dict=True):
    spec: ToolSpec
    arguments: dict[str, Any]

    @lazy
    def target(self) -> str:
        """The id in the argument that names the subject."""
        return as_id(self.spec.target(self.arguments))

    @lazy
    def references(self) -> list[str]:
        """The ids that the caller can only have from the brief or a result."""
        ids = filter(None, map(as_id, map(self.arguments.get, self.spec.references)))
        return [id_.rpartition("/")[2] for id_ in ids] if self.spec.subject_type else list(ids)

    @lazy
    def selection(self) -> dict[str, Any]:
        """What it says apart from its subject and its page."""
        spec = self.spec
        aside = (spec.subject, *spec.also_subject, spec.paging and spec.paging.cursor)
        return {name: v for name, v in self.substance.items() if name not in aside and v not in (None, "")}

    @lazy
    def substance(self) -> dict[str, Any]:
        """The arguments that say what is to be done."""
        substance = self.arguments.copy()
        substance.pop(OVERRIDE, None)
        if key := self.spec.idempotency_key:
            substance.pop(key, None)
        return substance

    @lazy
    def lines(self) -> list[OrderLine]:
        """What it orders."""
        field = self.spec.orders
        if field is None or not (details := field.details(self.arguments)):
            return []
        kind = field.type or str(self.arguments.get(field.type_argument or "", ""))
        if field.fields:
            return read_request(kind, details)
        if not isinstance(details, list):
            return read_order(kind, details)
        # A tool may read a list as one order or entry by entry; what either reading finds is checked.
        readings = [{"items": details}, *details]
        return list(dict.fromkeys(line for each in readings for line in read_order(kind, each) if line.item))

    @property
    def rationale(self) -> str:
        return " ".join(str(self.arguments.get(name) or "") for name in self.spec.rationale).strip()

    def same_as(self, other: "Request") -> bool:
        return self.spec.name == other.spec.name and self.substance == other.substance


class Exchange(Struct, frozen=True, dict=True):
    """A call, and its result as the caller saw it."""

    index: int
    step: int
    began: int
    ended: int
    by_agent: bool
    request: Request
    subject: str
    result: Result
    versions: dict[str, int]
    """For a write, the versions that its target and its effects' records had before."""
    news: bool
    """Whether it showed or changed anything for the first time."""
    outdated: tuple[str, ...]
    """The kinds of evidence that it showed in part, or in an older state than is known to exist."""

    @lazy
    def text(self) -> str:
        return self.result.text()

    @lazy
    def facts(self) -> dict[str, Any]:
        return facts_in(self.request.spec, self.result)

    @property
    def next_page(self) -> Any:
        paging = self.request.spec.paging
        return at_path(self.result.data, paging.next) if paging else None

    @property
    def stopped(self) -> bool:
        return self.result.error is not None and self.result.error.caused_by == "harness"


def as_id(value: Any) -> str:
    return str(value).strip() if isinstance(value, (str, int, float)) else ""
