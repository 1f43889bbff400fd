"""Whom each id belongs to, as far as the brief and the results have told, and which tools can read them."""

from collections.abc import Iterable

from preceptor.core.brief import Brief
from preceptor.core.tools import ToolSpec
from preceptor.harness.exchanges import Exchange, Request, as_id


class Subjects:
    def __init__(self, brief: Brief, tools: Iterable[ToolSpec]) -> None:
        self.brief = brief
        self.tools: dict[str, ToolSpec] = {}
        self.assigned = {subject.id for subject in brief.subjects}
        self.owners = {id_: each.id for each in brief.subjects for id_ in (each.id, *each.ids.values())}
        """By any id, the subject that it belongs to."""
        self._ids = {(each.id, name): id_ for each in brief.subjects for name, id_ in each.ids.items()}
        self._names = dict(self.owners)
        """The same for the ids of subjects alone, where a record of another type may have the same one."""
        self._briefed, self._listed = frozenset(self._ids), frozenset(self.assigned)
        self.declare(tools)

    def declare(self, tools: Iterable[ToolSpec]) -> None:
        """Tools may join in mid-episode, as those for FHIR requests do."""
        self.tools |= {spec.name: spec for spec in tools}
        self._readers: dict[str, ToolSpec] = {}
        self._archives: list[ToolSpec] = []
        self.has_pages = self.has_images = self.has_orders = False
        for name, spec in self.tools.items():
            if spec.effect == "read" and _needs_only_subject(spec, self.brief.role):
                self._readers[name] = spec
            if spec.archive:
                self._archives.append(spec)
            self.has_pages |= spec.page is not None
            self.has_images |= spec.image is not None
            self.has_orders |= spec.orders is not None

    def whose(self, request: Request) -> str:
        """The subject that a call is about, if that is known."""
        if kind := request.spec.subject_type:
            return self._names.get(request.target.removeprefix(f"{kind}/"), "")
        return self.owners.get(request.target, "")

    def id_for(self, subject: str, argument: str | None) -> str:
        """The id by which a tool's argument names the subject, if one is known."""
        return self._ids.get((subject, argument or ""), "")

    def label(self, subject: str) -> str:
        return next(
            (f"{s.label} ({s.id})" for s in self.brief.subjects if s.id == subject and s.label), subject
        )

    def readers(self, subject: str) -> list[ToolSpec]:
        """The reads that the role may make knowing nothing but the subject."""
        return [spec for spec in self._readers.values() if self.id_for(subject, spec.subject)]

    def reader(self, tool: str | None, subject: str) -> ToolSpec | None:
        """The tool, if it is one of `readers`."""
        spec = self._readers.get(tool or "")
        return spec if spec and self.id_for(subject, spec.subject) else None

    def _learn_ids(self, exchange: Exchange) -> None:
        request, subject, data = exchange.request, exchange.subject, exchange.result.data
        spec = request.spec
        for effect in exchange.result.receipt.effects:
            if effect.resource:
                self.owners[effect.resource] = effect.subject
        if not subject:
            return
        if not spec.subject and spec.writes:
            self.assigned.add(subject)  # A write that names no subject and reports one has made it.
        named = {spec.subject: request.target} if spec.subject and request.target else {}
        if subject not in self._listed and isinstance(data, dict):
            arguments = {each.subject for each in self.tools.values()}
            for part in (data, *(value for value in data.values() if isinstance(value, dict))):
                named = {name: as_id(value) for name, value in part.items() if name in arguments} | named
        for name, id_ in named.items():
            self.owners[id_] = subject
            self._names.setdefault(id_.removeprefix(f"{spec.subject_type}/"), subject)
            if (subject, name) not in self._briefed:
                self._ids[subject, name] = id_


def _needs_only_subject(spec: ToolSpec, role: str) -> bool:
    if not spec.subject or (spec.roles and role not in spec.roles):
        return False
    return set(spec.parameters.get("required", ())) <= {spec.subject}
