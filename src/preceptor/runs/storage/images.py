"""The images in an episode's events: their names, and their way into the store and onto the disk."""

import mimetypes
from collections.abc import Callable
from functools import partial
from pathlib import Path
from typing import Any

from msgspec import structs

from preceptor.core.errors import InputError
from preceptor.core.events import Call, Event, ModelTurn
from preceptor.core.hashing import hash_bytes
from preceptor.core.messages import have_images
from preceptor.core.results import Image
from preceptor.runs.storage.locations import Location, files_of

FOLDER = "images"


def file_name(image: Image) -> str:
    return hash_bytes(image.data) + (mimetypes.guess_extension(image.media_type) or "")


def write_image(run: Location, image: Image) -> Path:
    path = files_of(run).resolve() / FOLDER / file_name(image)
    try:
        path.parent.mkdir(parents=True, exist_ok=True)
        path.write_bytes(image.data)
    except OSError as error:
        raise InputError(f"{error.filename}: {error.strerror}.") from error
    return path


def with_images(event: Event, change: Callable[[Image], Image]) -> Event:
    """The event with each of its images changed, always in the same order."""
    if isinstance(event, Call) and (event.result.images or (event.shown and event.shown.images)):
        result, shown = _changed(change, event.result), _changed(change, event.shown)
        return structs.replace(event, result=result, shown=shown)
    if isinstance(event, ModelTurn) and have_images(event.added):
        return structs.replace(event, added=tuple(map(partial(_changed, change), event.added)))
    return event


def _changed(change: Callable[[Image], Image], part: Any) -> Any:
    return structs.replace(part, images=tuple(map(change, part.images))) if part and part.images else part
