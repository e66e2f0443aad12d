"""Opens a photo in the background, and says why if it cannot."""

from collections.abc import Callable
from concurrent.futures import Future
from functools import partial
from pathlib import Path
from typing import TYPE_CHECKING, Any

from game.audio.output import Effect
from game.photos.kinds import PhotoError
from game.scenes.services import Services
from game.stage.limits import one_line
from game.system.language import _, translated
from game.system.threads import in_background
from game.ui.notice import Meanwhile

if TYPE_CHECKING:
    from game.photos.reading import Photo


def open_photo(
    services: Services, path: Path, then: Callable[["Photo"], object]
) -> Future["Photo"]:
    """`then` is called only if the same screen is still up."""
    job, asked_in = in_background(partial(_read, path)), services.stack.top

    def when_open(job: Future["Photo"]) -> None:
        try:
            photo = job.result()
        except PhotoError as error:
            services.audio.play(Effect.NOPE)
            words = _("The photo {name} cannot be used: {cause}.")
            services.notices.append(words.format(name=one_line(path.name), cause=translated(error)))
        else:
            if services.stack.scenes[-1:] == [asked_in]:
                then(photo)

    services.chores.when_done(job, when_open, partial(say_still_opening, services, path, job))
    return job


def say_still_opening(services: Services, path: Path, job: Future[Any]) -> None:
    words = _("Still opening {name}…").format(name=one_line(path.name))
    services.notices.append(Meanwhile(words, job))


def _read(path: Path) -> "Photo":
    """It also imports what the next screen needs of Pillow, for which a frame must not wait."""
    from game.photos import cutting, keeping, reading, showing, sticker  # noqa: F401

    return reading.read_photo(path)
