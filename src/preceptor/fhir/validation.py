"""Checks a resource against FHIR R4 4.0.1.

Each type is compiled, on first use, into closures that return nothing for a valid value. Paths are built
only on the way back from a fault, so valid resources pay nothing for them.
"""

from collections.abc import Callable, Iterable, Sequence
from functools import cache
from typing import Any

from preceptor.core.errors import suggest
from preceptor.fhir import definitions
from preceptor.fhir.definitions import Element
from preceptor.fhir.invariants import CONTAINER, INVARIANTS, Invariant
from preceptor.fhir.primitives import PRIMITIVES, TEXT_TESTS
from preceptor.fhir.problems import Check, Problem, Scope, fault, remembering, shown, under
from preceptor.fhir.targets import check_target


def validate(resource: Any) -> list[Problem]:
    """What is wrong with a resource, given as parsed JSON. Any value is accepted; a valid one gives []."""
    try:
        problems = _resource(resource, Scope({}, {}))
    except RecursionError:
        problems = fault("is nested too deeply")
    return under(_type_of(resource) or "Resource", problems) if problems else []


def _broken(invariants: Iterable[Invariant], value: Any) -> list[Problem]:
    problems = []
    for rule in invariants:
        if not rule.holds(value):
            problems.append(Problem("", f"{rule.says} ({rule.key})"))
    return problems


def _type_of(value: Any) -> str | None:
    kind = value.get("resourceType") if isinstance(value, dict) else None
    return kind if isinstance(kind, str) and kind in definitions.resource_types() else None


def _objects(value: Any) -> list[dict[str, Any]]:
    return [each for each in value if isinstance(each, dict)] if isinstance(value, list) else []


def _resource(value: Any, outer: Scope) -> Sequence[Problem]:
    """A resource that stands alone or in a Bundle, and so has `#` references of its own."""
    kind = _type_of(value)
    contained, entries = {"#": kind}, outer.entries
    if kind == "Bundle":
        entries = {
            url: _type_of(entry.get("resource"))
            for entry in _objects(value.get("entry"))
            if isinstance(url := entry.get("fullUrl"), str)
        }
    elif kind and "contained" in value:
        contained |= {f"#{inner.get('id')}": _type_of(inner) for inner in _objects(value["contained"])}
        return _content(value, Scope(contained, entries)) or _broken(CONTAINER, value)
    return (_shape(kind).check if kind else _content)(value, Scope(contained, entries))


def _content(value: Any, scope: Scope) -> Sequence[Problem]:
    if kind := _type_of(value):
        return _shape(kind).check(value, scope)
    if not isinstance(value, dict):
        return fault(f"must be a JSON object, not {shown(value)}")
    given = value.get("resourceType")
    hint = suggest(given[:80], definitions.resource_types()) if isinstance(given, str) else ""
    return fault(f"must name an R4 resource type, not {shown(given)}.{hint}", ".resourceType")


class _Shape:
    """The checks of one resource, data type or nested element."""

    def __init__(self, type: str) -> None:
        self.type = type
        self.elements = definitions.elements(type)
        self.invariants = INVARIANTS.get(type, ())
        self.checks: dict[str, Check] = {}
        self.text_tests: dict[str, Callable[[str], object]] = {}
        """Most values are valid strings, and this tells so without a call into Python."""
        if type in definitions.resource_types():
            self.text_tests["resourceType"] = bool
            self.checks["resourceType"] = lambda _value, _scope: ()
        required: dict[str, set[str]] = {}
        for key, element in self.elements.items():
            if element.required:
                required.setdefault(element.name, set()).update((key, f"_{key}"))
        self.required = tuple(required.items())
        self.choices = {key for key, element in self.elements.items() if element.name != key}
        # Repeating primitives pair up with their extensions by position, with nulls as padding.
        self.paired = {
            key for key, element in self.elements.items() if element.repeats and element.type in PRIMITIVES
        }
        self.crosswise = {prefix + key for key in self.choices | self.paired for prefix in ("", "_")}

    def check(self, value: Any, scope: Scope) -> Sequence[Problem]:
        if not isinstance(value, dict):
            return fault(f"must be a JSON object ({self.type}), not {shown(value)}")
        if not value or ("id" in value and len(value) == 1 and self.type != "Element"):
            return fault("must not be empty; leave it out instead (ele-1)")
        problems: list[Problem] = []
        checks, text_tests = self.checks, self.text_tests
        for key, child in value.items():
            if key in text_tests and type(child) is str and text_tests[key](child):
                continue
            if found := (checks.get(key) or self._compile(key))(child, scope):
                problems += under(f".{key}", found)
        for name, keys in self.required:
            if name not in value and keys.isdisjoint(value):
                problems += fault("is required", f".{name}")
        if self.crosswise and (keys := self.crosswise.intersection(value)):
            problems += self._across(value, keys)
        if self.invariants and not problems:
            return _broken(self.invariants, value)
        return problems

    def _compile(self, key: Any) -> Check:
        name = str(key).removeprefix("_")
        element = self.elements.get(name)
        if element is None or (name != key and element.type not in PRIMITIVES):
            message = f"is not an element of {self.type}.{suggest(name[:80], self.elements.keys() - {name})}"
            return lambda _value, _scope: fault(message)
        check = _element(element) if name == key else _shape("Element").check
        if name == key and not element.repeats and (test := _text_test(element)):
            self.text_tests[key] = test
        if element.repeats:
            check = _array(check, name in self.paired)
        if element.type not in PRIMITIVES and self.type in definitions.resource_types():
            check = remembering(check)
        self.checks[key] = check
        return check

    def _across(self, value: dict[str, Any], keys: set[str]) -> list[Problem]:
        """Faults that lie between two keys: rival types of a choice, and unpaired primitives."""
        problems: list[Problem] = []
        chosen: dict[str, str] = {}
        if len(keys) == 1 and keys <= self.choices:
            return problems
        for name in sorted({key.removeprefix("_") for key in keys}):
            if name in self.paired:
                problems += under(f".{name}", _pairing(value.get(name), value.get(f"_{name}")))
            elif (choice := self.elements[name].name) in chosen:
                problems += fault(f"takes one type, not both {chosen[choice]} and {name}", f".{choice}")
            else:
                chosen[choice] = name
        return problems


_shape = cache(_Shape)


def _pairing(values: Any, extensions: Any) -> list[Problem]:
    arrays = [each for each in (values, extensions) if isinstance(each, list)]
    if len({len(array) for array in arrays}) > 1:
        return fault("must be as long as its array of extensions")
    return [
        Problem(f"[{index}]", "must not be null")
        for index, pair in enumerate(zip(*arrays, strict=True))
        if pair.count(None) == len(pair)
    ]


def _array(check: Check, padded: bool) -> Check:
    def check_array(value: Any, scope: Scope) -> Sequence[Problem]:
        if not isinstance(value, list):
            return fault(f"must be an array, not {shown(value)}")
        if not value:
            return fault("must not be an empty array; leave it out instead")
        problems = []
        for index, item in enumerate(value):
            if (item is not None or not padded) and (found := check(item, scope)):
                problems += under(f"[{index}]", found)
        return problems

    return check_array


def _element(element: Element) -> Check:
    if element.value_set:
        return _bound(element.type, element.value_set)
    if element.type in PRIMITIVES:
        test, expected = PRIMITIVES[element.type]
        return lambda value, _scope: () if test(value) else fault(f"must be {expected}, not {shown(value)}")
    if element.type == "Resource":
        return _content if element.name == "contained" else _resource
    check = _shape(element.type).check
    if element.type == "Reference":
        return lambda value, scope: check(value, scope) or check_target(value, element.targets, scope)
    return check


def _text_test(element: Element) -> Callable[[str], object] | None:
    if not element.value_set:
        return TEXT_TESTS.get(element.type)
    return _codes(element.value_set).__contains__ if element.type == "code" else None


@cache
def _codes(value_set: str) -> frozenset[str]:
    return frozenset(code for _, code in definitions.value_set(value_set))


def _bound(type: str, value_set: str) -> Check:
    pairs, codes = definitions.value_set(value_set), _codes(value_set)

    def check_code(value: Any, _scope: Scope) -> Sequence[Problem]:
        if isinstance(value, str) and value in codes:
            return ()
        hint = suggest(value[:80] if isinstance(value, str) else "", codes)
        return fault(f"{shown(value)} is not a code of {value_set}.{hint}")

    def check_codings(value: Any, scope: Scope) -> Sequence[Problem]:
        if problems := _shape(type).check(value, scope):
            return problems
        codings = [value] if type == "Coding" else value.get("coding", ())
        if any((coding.get("system"), coding.get("code")) in pairs for coding in codings):
            return ()
        systems = " or ".join(sorted({system for system, _ in pairs}))
        return fault(f"needs a coding with system {systems} and a code of {value_set}.{suggest('', codes)}")

    return check_code if type == "code" else check_codings
