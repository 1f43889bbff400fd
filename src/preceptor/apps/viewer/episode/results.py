"""One result, ready for a page: its data, or the web page that it holds, and its images."""

from collections.abc import Mapping
from dataclasses import dataclass, field
from functools import cached_property
from typing import Any

from markupsafe import Markup

from preceptor.apps.viewer.episode.fhir import plainly
from preceptor.apps.viewer.episode.images import image_address
from preceptor.apps.viewer.episode.values import SAME, gist, height, readable, unpacked, unshared
from preceptor.core.pages import Page, page_in
from preceptor.core.results import Result
from preceptor.runs.storage.store import Run

FOLD_ABOVE, MOST_NEW_LINES = 14, 8


@dataclass(frozen=True)
class ResultView:
    result: Result
    other: Result | None = None
    """The one that it stands beside."""
    before: Page | None = None
    """The web page that the agent last saw."""
    run: Run | None = None
    sent: Mapping[str, Any] = field(default_factory=dict)
    """The call's arguments."""

    @cached_property
    def page(self) -> Page | None:
        data = self.result.data
        return page_in(data) if isinstance(data, dict) and "tab" in data else None

    @cached_property
    def data(self) -> Any:
        data = plainly(unpacked(self.result.data))
        if not isinstance(data, dict):
            return data
        if self.page:
            return {
                key: part for key, part in data.items() if key not in (*Page.__struct_fields__, "time")
            } or None
        # The time is least often the news, so it goes last.
        return dict(sorted(data.items(), key=lambda pair: pair[0] == "time"))

    @cached_property
    def _beside(self) -> "ResultView | None":
        return ResultView(self.other) if self.other and self.other.ok else None

    @property
    def html(self) -> Markup:
        return readable(self.data, self._beside.data if self._beside else SAME)

    @property
    def differences(self) -> Markup | None:
        """Where both are long, what this one holds and the other does not."""
        other = self._beside
        if not (
            other and (self.long or other.long) and isinstance(self.data, dict) and isinstance(other.data, dict)
        ):
            return None
        own = unshared(self.data, other.data)
        return readable(own, {}) if own else Markup('<span class="muted">Nothing that the other lacks.</span>')

    @property
    def gist(self) -> str:
        """Without the arguments that it echoes."""
        if not isinstance(self.data, dict):
            return gist(self.data)
        return gist({key: part for key, part in self.data.items() if self.sent.get(key) != part} or self.data)

    @property
    def long(self) -> bool:
        return height(self.data) > FOLD_ABOVE

    @property
    def new_lines(self) -> list[str]:
        """What the action changed on the same page, or the alerts on another."""
        if not (self.page and self.page.tree):
            return []
        lines = _lines(self.page)
        if self.before and self.before.url == self.page.url:
            old = set(_lines(self.before))
            lines = [line for line in lines if line not in old]
        else:
            lines = [line for line in lines if line.startswith(("alert", "status", "dialog"))]
        more = len(lines) - MOST_NEW_LINES
        return lines[:MOST_NEW_LINES] + [f"and {more} more"] * (more > 0)

    @property
    def images(self) -> list[str | None]:
        return [image_address(image, self.run) for image in self.result.images]


def _lines(page: Page) -> list[str]:
    return [line.strip().removesuffix(" [focused]") for line in (page.tree or "").splitlines()]
