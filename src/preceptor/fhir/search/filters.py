"""Turns each parameter into a filter, and finds the resources that pass them all."""

from collections.abc import Callable, Collection, Iterator, Sequence
from functools import cache
from typing import Any, NamedTuple

from preceptor.fhir.definitions import resource_types
from preceptor.fhir.search import ranges, references, texts
from preceptor.fhir.search.escapes import split
from preceptor.fhir.search.parameters import Accessor, Parameter, invalid, parameter_of, supported, unsupported
from preceptor.fhir.store import KeysOf, Resource, Store

_TESTS = {
    "token": texts.token_test,
    "string": texts.string_test,
    "uri": texts.uri_test,
    "date": ranges.date_test,
    "number": ranges.number_test,
    "quantity": ranges.quantity_test,
}
_MODIFIERS = {
    "token": ("not", "text", "of-type"),
    "string": ("exact", "contains"),
    "uri": ("above", "below"),
    "reference": ("identifier",),
}
# The parameters that narrow a search most, best first.
_NARROWEST = ("_id", "identifier", "patient", "subject")


class Filter(NamedTuple):
    name: str
    passes: Callable[[Resource], bool]
    keys: Collection[str] | None = None  # whatever passes is indexed under one of these


@cache
def keys_of(type: str, name: str) -> KeysOf:
    """Indexes a token by its code in lower case, and a reference by its id, or as contained."""
    parameter = supported(type)[name]
    if parameter.type == "token":
        return lambda resource: {
            code.lower() for held in parameter.read(resource) for _, code in texts.tokens(*held)
        }

    def keys(resource: Resource) -> set[str]:
        found = {link.id for held in parameter.read(resource) for link in references.links(*held)}
        return found | {references.CONTAINED} if any(_contained(parameter, resource)) else found

    return keys


def find(store: Store, type: str, parameters: Sequence[tuple[str, str]], base: str) -> list[Resource]:
    """The matches, in the order in which they were first written."""
    filters = [_filter(store, type, key, value, base) for key, value in parameters]
    found = _candidates(store, type, filters)
    # Nearly every candidate passes the filter that chose it, so that one goes last.
    for each in sorted(filters, key=lambda each: each.keys is not None and each.name in _NARROWEST):
        found = [resource for resource in found if each.passes(resource)]
    return found


def narrowed(
    store: Store, type: str, found: list[Resource], parameters: Sequence[tuple[str, str]]
) -> list[Resource]:
    """Those of `found` that match, in their order."""
    for each in [_filter(store, type, key, value, "") for key, value in parameters]:
        found = [resource for resource in found if each.passes(resource)]
    return found


def _candidates(store: Store, type: str, filters: list[Filter]) -> list[Resource]:
    def breadth(name: str) -> int:
        if name in _NARROWEST:
            return _NARROWEST.index(name)
        return len(_NARROWEST) + (supported(type)[name].type == "token")

    indexed = {each.name: each.keys for each in filters if each.keys is not None}
    if not indexed:
        return list(store.all(type))
    name = min(indexed, key=breadth)
    if name == "_id":
        return store.among(type, indexed[name])
    return store.candidates(type, keys_of(type, name), indexed[name])


def _filter(store: Store, type: str, key: str, value: str, base: str) -> Filter:
    head, is_chain, chained = key.partition(".")
    name, has_modifier, modifier = head.partition(":")
    parameter = parameter_of(type, name)
    modifiers = ("missing", *_MODIFIERS.get(parameter.type, ()))
    targets = targets_of(parameter)
    if has_modifier and modifier not in targets and (is_chain or modifier not in modifiers):
        known = ", ".join(f":{each}" for each in (*(() if is_chain else modifiers), *targets[:8]))
        raise unsupported(f"The modifier :{modifier} is not supported in {key!r}. Try {known or 'none'}.")
    choices = split(value, ",")
    if not all(choices):
        # Ignoring `patient=` would answer with every patient's records.
        raise invalid(f"{key!r} has an empty value.")
    if is_chain:
        return _chain(store, name, parameter, [modifier] if modifier else targets, (chained, value), base)
    if modifier == "missing":
        if value not in ("true", "false"):
            raise invalid(f"{key!r} takes true or false, not {value!r}.")
        missing = value == "true"
        return Filter(name, lambda resource: any(_has_value(*h) for h in parameter.read(resource)) != missing)
    if modifier == "identifier":
        return Filter(name, _any(parameter, [references.identifier_test(text) for text in choices]))
    if parameter.type == "reference":
        asked = [references.asked_link(text, modifier, base) for text in choices]
        for link in asked:
            if not link.type and len(types := [each for each in targets if store.get(each, link.id)]) > 1:
                raise invalid(
                    f"{key}={link.id} is ambiguous: write {types[0]}/{link.id} or {types[1]}/{link.id}."
                )
        tests = [references.link_test(link, base) for link in asked]
        return Filter(name, _any(parameter, tests), [link.id for link in asked])
    if name == "url" and len(split(value, "|")) > 1:
        raise unsupported("url=address|version is not supported. Give the version as version=...")
    passes = _any(parameter, [_TESTS[parameter.type](text, modifier) for text in choices])
    if modifier == "not":
        return Filter(name, lambda resource: not passes(resource))
    if parameter.type == "token" and not modifier:
        codes = [texts.parse_token(text)[1] for text in choices]
        if name != "_id":
            codes = [code.lower() for code in codes]
        return Filter(name, passes, codes if all(codes) else None)
    return Filter(name, passes)


def targets_of(parameter: Parameter) -> Sequence[str]:
    return (parameter.targets or sorted(resource_types())) if parameter.type == "reference" else ()


def _any(parameter: Parameter, tests: list[texts.Test]) -> Callable[[Resource], bool]:
    def passes(resource: Resource) -> bool:
        for accessor in parameter.accessors:
            for value in accessor.read(resource):
                for test in tests:
                    if test(accessor, value):
                        return True
        return False

    return passes


def _has_value(accessor: Accessor, value: Any) -> bool:
    """An element that holds only extensions, such as a reason for its absence, has no value."""
    if not isinstance(value, dict) or accessor.type == "deceased":
        return True
    return bool(value.keys() - {"id", "extension"}) and references.points_to_target(accessor, value)


def _chain(
    store: Store, name: str, parameter: Parameter, targets: Sequence[str], inner: tuple[str, str], base: str
) -> Filter:
    if not targets:
        raise invalid(f"{name!r} is not a reference, so it cannot be chained.")
    if "." in inner[0]:
        raise unsupported(f"A chain may have one link only: {name}.{inner[0]} has more.")
    inner_name = inner[0].partition(":")[0]
    types = [target for target in targets if inner_name in supported(target)]
    if not types:
        raise unsupported(f"Nothing that {name!r} refers to has a supported search parameter {inner_name!r}.")
    if len({supported(type)[inner_name].type for type in types}) > 1:
        raise invalid(f"{name}.{inner_name} is ambiguous: name the type, as in {name}:{types[0]}.{inner_name}.")
    found = {("", type, target["id"]) for type in types for target in find(store, type, [inner], base)}

    def test(accessor: Accessor, value: Any) -> bool:
        return any(link[:3] in found for link in references.links(accessor, value, base))

    refers = _any(parameter, [test])
    inner_filter = cache(lambda type: _filter(store, type, *inner, base))

    def holds(resource: Resource) -> bool:
        inside = (each for each in _contained(parameter, resource) if each["resourceType"] in types)
        return any(inner_filter(each["resourceType"]).passes(each) for each in inside)

    ids = [id_ for _, _, id_ in found]
    if inner_name == "_id":  # A contained resource's id is a label within its container, and names no record.
        return Filter(name, refers, ids)
    return Filter(name, lambda resource: refers(resource) or holds(resource), [*ids, references.CONTAINED])


def _contained(parameter: Parameter, resource: Resource) -> Iterator[Resource]:
    """Those of its contained resources that the parameter refers to."""
    for each in resource.get("contained", ()):
        for accessor, value in parameter.read(resource):
            if references.contained_id(value) == each.get("id") and accessor.target in (
                "",
                each["resourceType"],
            ):
                yield each
