"""A search from its parameters to one page of results."""

import re
from collections.abc import Sequence
from dataclasses import dataclass

from preceptor.fhir.search.filters import find
from preceptor.fhir.search.includes import included, parse_includes
from preceptor.fhir.search.parameters import invalid, supported, unsupported
from preceptor.fhir.search.sorting import parse_order, sort
from preceptor.fhir.store import Resource, Store

_CHOICES = {"_total": ("none", "estimate", "accurate"), "_summary": ("count", "false")}
_SETTINGS = ("_sort", "_count", "_offset", *_CHOICES)


@dataclass(frozen=True)
class Page:
    matches: list[Resource]
    included: list[Resource]
    total: int  # of the matches on all pages
    offset: int
    count: int | None  # the size of a page, if there is a limit


def search(
    store: Store,
    type: str,
    parameters: Sequence[tuple[str, str]],
    *,
    base: str = "",
    default_count: int | None = None,
    max_count: int | None = None,
) -> Page:
    """Search one type by percent-decoded parameters. References under `base`, the server's URL, are local."""
    supported(type)
    base = base.rstrip("/")
    settings: dict[str, str] = {}
    filters, includes = [], []
    for key, value in parameters:
        if key.partition(":")[0] in ("_include", "_revinclude"):
            includes += parse_includes(type, key, value)
        elif key not in _SETTINGS:
            filters.append((key, value))
        elif key in _CHOICES and value not in _CHOICES[key]:
            raise unsupported(f"{key}={value} is not supported. Try {' or '.join(_CHOICES[key])}.")
        elif settings.setdefault(key, value) != value:
            raise invalid(f"{key} is given twice, as {settings[key]!r} and {value!r}.")
    order = parse_order(type, settings["_sort"]) if "_sort" in settings else []
    offset = _whole_number(settings, "_offset") or 0
    count = _whole_number(settings, "_count", default_count)
    if settings.get("_summary") == "count":
        count = 0
    if max_count is not None and (count is None or count > max_count):
        count = max_count

    found = find(store, type, filters, base)
    matches = [] if count == 0 else sort(found, order)[offset:][:count]
    return Page(matches, included(store, matches, includes, base), len(found), offset, count)


def _whole_number(settings: dict[str, str], key: str, default: int | None = None) -> int | None:
    if key not in settings:
        return default
    if not re.fullmatch(r"[0-9]{1,18}", settings[key]):
        raise invalid(f"{key} takes a whole number of 0 or more, not {settings[key]!r}.")
    return int(settings[key])
