"""A run's episodes in a chosen format, as lines or as files."""

import json
from collections.abc import Generator, Iterable
from datetime import UTC, datetime
from pathlib import Path
from typing import Any

from preceptor.core.errors import InputError
from preceptor.runs.exchange.atif import to_atif
from preceptor.runs.exchange.chat import chat_examples
from preceptor.runs.exchange.export import exported
from preceptor.runs.exchange.otel import to_otel
from preceptor.runs.storage.disputes import disputes_as_json, disputes_of
from preceptor.runs.storage.store import Run

Document = tuple[str, dict[str, Any]]
"""A name for its file, and an episode as JSON."""


def documents(run: Run, form: str, *, all_attempts: bool = False) -> Generator[Document, None, None]:
    if all_attempts and form in ("atif", "otel"):
        raise InputError(
            f"--all-attempts does not go with {form}: a reader would count each attempt as a trial."
        )
    written = int((run.last_written() or datetime.now(UTC)).timestamp())
    for record in run.each_record(all_attempts=all_attempts):
        trace = run.trace(record.id)
        if form == "otel":
            yield record.id, to_otel(record, trace, written)
        elif form == "chat":
            # A context policy that cuts the history gives several conversations.
            for number, example in enumerate(chat_examples(record, trace), 1):
                yield f"{record.id}-{number}", example
        elif form == "atif":
            yield record.id, to_atif(record, trace)
        else:
            disputes = disputes_as_json(disputes_of(run, record.id), record.grade)
            yield record.id, exported(record, trace) | {"disputes": disputes}


def save(episodes: Iterable[Document], out: Path) -> int:
    """Write lines to a .jsonl file, a lone episode to a .json file, or a file for each to a folder."""
    try:
        if out.suffix.lower() in (".json", ".jsonl", ".ndjson") and not out.is_dir():
            return _write(episodes, out)
        out.mkdir(parents=True, exist_ok=True)
        return sum(_write([episode], out / f"{episode[0]}.json") for episode in episodes)
    except OSError as error:
        raise InputError(f"{out}: {error.strerror or error}.") from error


def _write(episodes: Iterable[Document], path: Path) -> int:
    """An earlier file of that name stays until the new one is whole."""
    path.parent.mkdir(parents=True, exist_ok=True)
    partial = path.with_name(f".{path.name}.partial")
    count = 0
    try:
        with partial.open("w", encoding="ascii", newline="\n") as file:
            for count, (_, document) in enumerate(episodes, 1):
                if count > 1 and path.suffix.lower() == ".json":
                    raise InputError(
                        f"{path}: a .json file holds one episode. Name a .jsonl file, or a folder."
                    )
                file.write(json.dumps(document) + "\n")
        partial.replace(path)
    finally:
        partial.unlink(missing_ok=True)
    return count
