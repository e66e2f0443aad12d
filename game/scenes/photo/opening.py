"""Opens a photo in the background, and says why if it cannot."""

from collections.abc import Callable, Iterator
from concurrent.futures import Future, ThreadPoolExecutor
from dataclasses import dataclass
from pathlib import Path
from typing import TYPE_CHECKING

from game.audio.output import Effect
from game.engine.look import Look
from game.engine.setup import Player
from game.photos.finding import PhotoError
from game.scenes.services import Services
from game.stage.limits import one_line
from game.system.language import _, later, translated

if TYPE_CHECKING:
    from game.photos.reading import Photo

PRIVACY = later(
    "Your photo never leaves this computer. Only the cut-out is kept, until that person is removed."
)

_READER = ThreadPoolExecutor(1, "photo")
_LONGEST_SIDE = 2400  # pixels: enough for one face among a dozen


@dataclass(frozen=True)
class Wearer:
    """Somebody who may be given a head."""

    player: Player
    give: Callable[[Look], object]


def open_photo(
    services: Services, path: Path, then: Callable[["Photo"], object]
) -> Future["Photo"]:
    """`then` is called only if the same screen is still up."""
    job, asked_in = _READER.submit(_read, path), services.stack.top

    def if_still_wanted(photo: "Photo") -> None:
        if services.stack.scenes[-1:] == [asked_in]:
            then(photo)

    services.chores.add(_when_open(services, path, job, if_still_wanted), urgent=True)
    return job


def _read(path: Path) -> "Photo":
    import game.scenes.photo.use  # noqa: F401 (it brings Pillow, which a frame must not wait for)
    from game.photos.apart import read_without_stalling

    return read_without_stalling(path, _LONGEST_SIDE)


def _when_open(
    services: Services, path: Path, job: Future["Photo"], then: Callable[["Photo"], object]
) -> Iterator[None]:
    while not job.done():
        yield
    try:
        photo = job.result()
    except PhotoError as error:
        services.audio.play(Effect.NOPE)
        words = _("The photo {name} cannot be used: {cause}.")
        services.notices.append(words.format(name=one_line(path.name), cause=translated(error)))
    else:
        then(photo)
