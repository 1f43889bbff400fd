"""The overview and the worst episodes as one HTML file, which has no script and loads nothing."""

import base64
import hashlib
import os
from collections.abc import Sequence
from pathlib import Path
from typing import NamedTuple

from preceptor.analysis.report import Report
from preceptor.apps.viewer.disputes import Panel, disputes_panel
from preceptor.apps.viewer.episode.view import STYLESHEETS, EpisodeView, episode_view
from preceptor.apps.viewer.overview.data import (
    Overview,
    Part,
    missed,
    read_overview,
    read_parts,
    worst_episodes,
)
from preceptor.apps.viewer.overview.links import FileLinks
from preceptor.apps.viewer.overview.sections import overview_context
from preceptor.apps.viewer.rendering import fragment, static_text
from preceptor.core.errors import InputError
from preceptor.core.grade import View
from preceptor.runs.storage.locations import Location
from preceptor.runs.storage.records import Record
from preceptor.runs.storage.store import open_run

WORST = 5
STYLES = ("base.css", "overview.css", *STYLESHEETS, "disputes.css", "standalone.css")


class Included(NamedTuple):
    record: Record
    prefix: str
    """Of its anchors. Not its id, which two runs can share."""
    missed: list[str]
    view: EpisodeView | None = None
    disputes: Panel | None = None
    trouble: str = ""
    """Why its trace could not be read."""


def write_standalone(
    paths: Sequence[Location],
    file: Path,
    view: View = "system",
    baseline: str | None = None,
    worst: int | None = None,
) -> Report:
    """Returns the report that it shows. An earlier file stays as it was unless the new one is written whole."""
    # A slip such as `--html RUN/run.sqlite` must not cost a run.
    if file.suffix.lower() not in (".html", ".htm") or file.is_dir():
        raise InputError(f"--html takes a file that ends in .html, such as report.html, and not {file}.")
    overview = read_overview(paths, view, baseline)
    text = _page(overview, paths, WORST if worst is None else worst)
    partial = file.with_name(f".{file.name}.{os.getpid()}")
    try:
        file.parent.mkdir(parents=True, exist_ok=True)
        try:
            partial.write_text(text, "utf-8")
            partial.replace(file)
        finally:
            partial.unlink(missing_ok=True)
    except OSError as error:
        raise InputError(f"Cannot write {file}: {error.strerror}.") from error
    return overview.report


def _page(overview: Overview, paths: Sequence[Location], worst: int) -> str:
    parts, view = read_parts(paths, overview.records), overview.report.view
    included = [
        _included(record, f"worst-{number}-", parts, view)
        for number, record in enumerate(worst_episodes(overview.records, view, worst), 1)
    ]
    links = FileLinks(overview.records, {each.record.slot: each.prefix for each in included if each.view})
    styles = static_text(*STYLES)
    return fragment(
        "standalone.html",
        **overview_context(overview, parts, links),
        run_name=", ".join(part.path.resolve().name for part in parts),
        included=included,
        styles=styles,
        styles_hash=base64.b64encode(hashlib.sha256(styles.encode()).digest()).decode(),
    )


def _included(record: Record, prefix: str, parts: Sequence[Part], view: View) -> Included:
    home = next(part for part in parts if any(each is record for each in part.records))
    try:
        with open_run(home.path) as run:
            shown = episode_view(run, record, view, embedded=True, prefix=prefix)
            disputes = disputes_panel(run, record, view, editable=False)
    except InputError as error:
        return Included(record, prefix, missed(record, view), trouble=str(error))
    return Included(record, prefix, missed(record, view), shown, disputes)
