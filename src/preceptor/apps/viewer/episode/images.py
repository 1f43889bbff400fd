"""An episode's images in a page. An image's kind is told by its bytes, never by what a tool called it."""

import re
from base64 import b64encode

from preceptor.core.hashing import hash_bytes
from preceptor.core.results import Image
from preceptor.runs.storage.store import Run

# SVG is not among them, since it can hold a script.
_SIGNATURES = {
    "image/png": rb"\x89PNG\r\n\x1a\n",
    "image/jpeg": rb"\xff\xd8\xff",
    "image/gif": rb"GIF8[79]a",
    "image/webp": rb"RIFF....WEBP",
}


def media_type(data: bytes) -> str | None:
    """None for all else that a run stores by hash, such as a task with its key."""
    return next((kind for kind, start in _SIGNATURES.items() if re.match(start, data, re.DOTALL)), None)


def image_address(image: Image, run: Run | None = None) -> str | None:
    """The server's address if `run` stores it by hash, else a data address. None if no browser can show it."""
    if not (kind := media_type(image.data)):
        return None
    if run and run.blobs.has(name := hash_bytes(image.data)):
        return f"/images/{name}"
    return f"data:{kind};base64,{b64encode(image.data).decode()}"
