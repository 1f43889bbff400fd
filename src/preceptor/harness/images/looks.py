"""Which images the agent has looked at, and what it was shown."""

from collections.abc import Collection, Iterator

from preceptor.clinical.figures import source_text
from preceptor.harness.exchanges import Exchange, Request, as_id
from preceptor.harness.mechanism import Mechanism
from preceptor.harness.seen import Seen


class ImageMechanism(Mechanism):
    def concerns(self, seen: Seen) -> bool:
        return seen.has_images


def image_of(request: Request) -> str:
    """The file's name, without any folders."""
    use = request.spec.image
    return as_id(request.arguments.get(use.argument)).rpartition("/")[2] if use else ""


def looks(seen: Seen) -> list[Exchange]:
    return [each for each in seen.asked_for() if each.result.ok and image_of(each.request)]


def sources(seen: Seen, without: Collection[str] = ()) -> Iterator[str]:
    """The brief, and every result but those of the images in `without`."""
    yield from (seen.brief.system, seen.brief.text)
    for each in seen.exchanges:
        if each.result.ok and image_of(each.request) not in without:
            yield source_text(each.result.data)
        yield from (speech.text for speech in each.result.messages)
