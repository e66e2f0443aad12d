"""Gets the bytes of a stage's files, from a folder or from a zip."""

import os
import stat
from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path

from game.engine.phrase import Phrase
from game.stage import limits
from game.stage.limits import MEGABYTE, StageError, quoted
from game.stage.spelling import as_stored
from game.stage.zips import read_from, zip_around


def linked(owner: Path, reference: str) -> Path:
    """The file that `owner` refers to. Like Tiled, takes ".." by name and not through links."""
    reference = reference.replace("\\", "/")
    if reference.startswith("//") and not owner.as_posix().startswith("//"):
        raise StageError(
            Phrase("{name} is on another computer. Copy it beside the map.", name=quoted(reference))
        )
    file = Path(os.path.normpath(owner.parent / reference))
    if (archive := zip_around(owner)) and archive not in file.parents:
        raise StageError(
            Phrase(
                "{name} is outside the zip. Zip the map with all that it uses.",
                name=quoted(reference),
            )
        )
    return file if archive else as_stored(file)


def image_bytes(file: Path) -> bytes:
    return contents(file, limits.IMAGE_BYTES, Phrase("Save it smaller."))


def contents(file: Path, limit: int, remedy: Phrase) -> bytes:
    data = beginning(file, limit + 1)
    if len(data) > limit:
        raise StageError(
            Phrase(
                "the file is over the limit of {limit} MB. {remedy}",
                limit=limit // MEGABYTE,
                remedy=remedy,
            )
        )
    return data


def beginning(file: Path, most: int) -> bytes:
    with reading():
        if archive := zip_around(file):
            return read_from(archive, file, most)
        status = file.stat()
        if not stat.S_ISREG(status.st_mode):
            raise StageError(Phrase("it is not a file. Choose the file itself."))
        with file.open("rb") as stream:
            return stream.read(min(most, status.st_size))


@contextmanager
def reading() -> Iterator[None]:
    """Turns what the system says into a refusal."""
    try:
        yield
    except FileNotFoundError as error:
        raise StageError(
            Phrase(
                "the file is missing. "
                "Check its name and folder, or open the map in Tiled to locate it."
            )
        ) from error
    except OSError as error:
        raise StageError(
            Phrase(
                "the file cannot be read ({cause}). Copy it to a folder of your own.",
                cause=error.strerror,
            )
        ) from error
