"""Tools and their declarations. The harness and the process scores know a tool only by what it declares."""

from collections.abc import Awaitable, Callable, Mapping
from dataclasses import dataclass
from functools import cached_property, lru_cache
from inspect import iscoroutinefunction
from typing import Any, Literal, get_type_hints

from msgspec import UNSET, Struct, UnsetType, field, structs
from pydantic import BaseModel

from preceptor.core.results import Result
from preceptor.core.schema import Strict

ToolEffect = Literal["read", "compute", "write", "irreversible"]


class OrderField(Struct, frozen=True, omit_defaults=True, forbid_unknown_fields=True):
    """Where a call words the things that it orders."""

    argument: str
    type: str | None = None
    type_argument: str | None = None
    fields: dict[str, tuple[str, ...]] = field(default_factory=dict)
    """Where `argument` only names the item: for dose, route and frequency, the arguments that spell each."""

    def details(self, arguments: Mapping[str, Any]) -> Any:
        """What a call orders, in a form that the order reader takes."""
        named = arguments.get(self.argument)
        if not (self.fields and named):
            return named
        spelt = {
            name: " ".join(str(arguments[part]) for part in parts if arguments.get(part) not in (None, ""))
            for name, parts in self.fields.items()
        }
        return {"name": named} | {name: text for name, text in spelt.items() if text}


class Fact(Struct, frozen=True, omit_defaults=True, forbid_unknown_fields=True):
    """A fact that is spread over a list of records, newest first. Paths are dotted, and pass through lists."""

    records: str
    paths: tuple[str, ...] = ()
    """What to take from each record. With none, the fact is true if there is any record."""
    where: dict[str, tuple[str, ...]] = field(default_factory=dict)
    """By path, the values of which a record must have one."""
    unless: dict[str, tuple[str, ...]] = field(default_factory=dict)
    units: dict[str, float] = field(default_factory=dict)
    """For a quantity (`value`, with `code` or `unit`): by unit, the factor that gives the fact's own."""


class Paging(Struct, frozen=True, forbid_unknown_fields=True):
    """The argument that takes a cursor, and the keys of a page."""

    cursor: str = "cursor"
    next: str = "next_cursor"
    items: str = "results"
    total: str | UnsetType = UNSET


class PageUse(Struct, frozen=True, omit_defaults=True, forbid_unknown_fields=True):
    """What a tool does to a web page, and the arguments that say where. Its result is a `core.pages.Page`."""

    does: Literal["look", "go", "click", "enter", "type", "press", "attach"]
    """`look` changes nothing, `go` opens an address or another tab, `enter` replaces what a field holds, and
    `type` adds to the field in focus."""
    element: str | None = None
    value: str | None = None
    """The text, option, key, file or address."""
    entries: str | None = None
    """A mapping from elements to values, for several at once."""
    point: tuple[str, ...] = ()
    """The coordinates that may stand for the element."""


class ImageUse(Struct, frozen=True, omit_defaults=True, forbid_unknown_fields=True):
    """Which image a tool looks at, and where. A result gives the whole image's `width` and `height`."""

    argument: str = "image"
    places: tuple[str, ...] = ()
    """The arguments that hold a box `(x1, y1, x2, y2)` or a point `(x, y)`, in pixels from the top left."""
    identifies: bool = False
    """Whether its result shows whose image it is, as a header or the printed text does."""
    pixels: bool = True
    """False if it reads only the file's header."""


class ToolSpec(Struct, frozen=True, omit_defaults=True, forbid_unknown_fields=True, dict=True):
    name: str
    description: str = ""
    parameters: dict[str, Any] = field(default_factory=dict)
    effect: ToolEffect = "write"
    subject: str | None = None
    """The argument that names the patient, case or image, or a record that belongs to one."""
    subject_type: str = ""
    """Where ids are unique only within a type, the subject's. Any id may then be written as `Type/id`."""
    also_subject: tuple[str, ...] = ()
    """Other arguments that may name it instead."""
    yields: tuple[str, ...] = ()
    """Kinds of evidence in its result."""
    needs: tuple[str, ...] = ()
    """Kinds of evidence that a careful caller has about the subject first."""
    read_back: str | None = None
    """The tool that shows what this one wrote."""
    record_id: str | None = None
    """For a tool that gives no receipts: the dotted path into its result to the id of the record it made."""
    rereadable: bool = True
    idempotent: bool = False
    idempotency_key: str | None = None
    """The argument that makes a resent write land once."""
    seconds: int = 0
    """Simulated time that a call takes."""
    timeout: float = 60
    """Wall-clock seconds after which an asynchronous call is given up."""
    roles: tuple[str, ...] = ()
    """Who may call it; everyone if empty."""
    owner: str = ""
    references: tuple[str, ...] = ()
    """Arguments that hold ids, which the caller can only have from the brief or a result."""
    rationale: tuple[str, ...] = ()
    """Arguments that give the reason for the call."""
    filters: tuple[str, ...] = ()
    """Optional arguments that narrow a search, and can be dropped to widen it."""
    paging: Paging | None = None
    archive: bool = False
    """Whether it lists a long record, of which any argument but the subject selects a part."""
    orders: OrderField | None = None
    facts: dict[str, str | Fact] = field(default_factory=dict)
    """Dotted paths into the result for what safety checks need: allergies, medications, weight_kg,
    age_years, sex, pregnant, creatinine_clearance, creatinine_mg_dl, vitals, unidentified."""
    fact_arguments: dict[str, Any] = field(default_factory=dict)
    """For an archive, the arguments that select the part which holds its facts."""
    free_text: bool = False
    """Whether its result holds prose by other people, which is data and never an instruction."""
    page: PageUse | None = None
    """For a browser's tool. It writes only when the page stores something, whatever its `effect`."""
    image: ImageUse | None = None
    inferred: bool = False
    """Whether this declaration was guessed from a name and its calls."""

    @cached_property
    def writes(self) -> bool:
        return self.effect in ("write", "irreversible")

    def target(self, arguments: Mapping[str, Any]) -> Any:
        """What a call gives for its subject, if anything."""
        for name in (self.subject, *self.also_subject):
            if (value := arguments.get(name or "")) not in (None, ""):
                return value
        return None


_LONGEST_ID = 100
Handler = Callable[[Any, Any], Result | Awaitable[Result]]


@dataclass(frozen=True)
class Tool:
    """A function of (world, arguments). One model gives both the schema and the validation."""

    declared: ToolSpec
    arguments: type[BaseModel]
    run: Handler

    @cached_property
    def spec(self) -> ToolSpec:
        return structs.replace(self.declared, parameters=parameter_schema(self.arguments))

    def parse(self, arguments: dict[str, Any]) -> BaseModel:
        """A read of nothing but its subject is remembered: agents and the harness make it again and again."""
        name = self.declared.subject
        if name and len(arguments) == 1 and type(id_ := arguments.get(name)) is str and len(id_) <= _LONGEST_ID:
            return _of_subject(self.arguments, name, id_) or self.arguments.model_validate(arguments)
        return self.arguments.model_validate(arguments)

    @cached_property
    def immediate(self) -> bool:
        """Whether it is known to answer without waiting, so that no time-out could interrupt it."""
        returns = getattr(self.run, "__annotations__", {}).get("return")
        return returns is Result and not iscoroutinefunction(self.run)


@lru_cache(maxsize=1024)
def _of_subject(model: type[BaseModel], name: str, id_: str) -> BaseModel | None:
    """None unless the result can be shared: it is frozen, and holds nothing but the id."""
    shareable = issubclass(model, Strict) and model.model_fields.keys() == {name}
    return model.model_validate({name: id_}) if shareable else None


def tool(name: str, **declarations: Any) -> Callable[[Handler], Tool]:
    """Declare a tool. Its docstring is the description, and its last parameter's type the arguments."""

    def declare(run: Handler) -> Tool:
        hints = get_type_hints(run)
        hints.pop("return", None)
        description = " ".join((run.__doc__ or "").split())
        return Tool(ToolSpec(name, description, **declarations), list(hints.values())[-1], run)

    return declare


def parameter_schema(arguments: type[BaseModel]) -> dict[str, Any]:
    """A JSON Schema without references, titles or null branches, which every provider accepts."""
    schema = arguments.model_json_schema()
    definitions = schema.pop("$defs", {})
    schema.pop("description", None)

    def plain(node: dict[str, Any]) -> dict[str, Any]:
        node = {k: v for k, v in node.items() if k != "title" and not (k == "default" and v is None)}
        if "$ref" in node:
            return plain(definitions[node.pop("$ref").rpartition("/")[2]] | node)
        if "anyOf" in node:
            options = [plain(option) for option in node.pop("anyOf") if option != {"type": "null"}]
            return options[0] | node if len(options) == 1 else node | {"anyOf": options}
        if "properties" in node:
            node["properties"] = {name: plain(value) for name, value in node["properties"].items()}
        if "items" in node:
            node["items"] = plain(node["items"])
        return node

    return plain(schema)
