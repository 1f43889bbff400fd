"""Where the overview's links lead: to the viewer's pages, or to places in a file that stands alone."""

import re
from collections.abc import Iterable, Mapping
from typing import Any
from urllib.parse import quote

from markupsafe import Markup, escape

from preceptor.apps.viewer.rendering import address
from preceptor.core.grade import View
from preceptor.runs.storage.records import Record

_COMMAND_OR_WORD = re.compile(r"`([^`]+)`|\b([a-z][a-z0-9]{7})\b")


class Links:
    """In the viewer. A method gives None where there is nothing to link to."""

    served = True

    def __init__(self, records: Iterable[Record], view: View = "system", baseline: str | None = None) -> None:
        self._records: dict[str, list[Record]] = {}
        for record in records:
            self._records.setdefault(record.id, []).append(record)
        self._view = None if view == "system" else view
        self._baseline = baseline

    def episode(self, record: Record, step: int | None = None) -> str | None:
        path = address(f"/episodes/{quote(record.id, safe='')}", view=self._view)
        return f"{path}#step-{step}" if step else path

    def listing(self, **query: Any) -> str | None:
        return address("/episodes", **query)

    def page(self, path: str, **query: Any) -> str:
        """One of the overview's own, for the same view and baseline."""
        return address(path, **{"view": self._view, "baseline": self._baseline} | query)

    def text(self, text: str) -> Markup:
        """Plain text, in which commands are set as code and the ids of episodes are links."""
        pieces, start = [], 0
        for found in _COMMAND_OR_WORD.finditer(text):
            command, word = found.groups()
            marked = Markup("<code>{}</code>").format(command) if command else self._id(word)
            pieces += [escape(text[start : found.start()]), marked]
            start = found.end()
        return Markup().join([*pieces, text[start:]])

    def _id(self, word: str) -> Markup:
        """Two runs can hold different episodes under one id, which then leads nowhere."""
        records = self._records.get(word, [])
        if len(records) == 1 and (href := self.episode(records[0])):
            return Markup('<a class="mono" href="{}">{}</a>').format(href, word)
        return Markup('<span class="mono">{}</span>').format(word) if records else escape(word)


class FileLinks(Links):
    """`prefixes` start the anchors of the episodes that are in the file, by their slots."""

    served = False

    def __init__(self, records: Iterable[Record], prefixes: Mapping[tuple[Any, ...], str]) -> None:
        super().__init__(records)
        self._prefixes = prefixes

    def episode(self, record: Record, step: int | None = None) -> str | None:
        prefix = self._prefixes.get(record.slot)
        return prefix and (f"#{prefix}step-{step}" if step else f"#{prefix}episode")

    def listing(self, **query: Any) -> str | None:
        return None
