"""Whether a file is meant for a photo, and how one is refused."""

import re
from contextlib import suppress
from pathlib import Path

from game.engine.phrase import Phrase

ENDINGS = (
    ".jpg",
    ".jpeg",
    ".jfif",
    ".heic",
    ".heif",
    ".avif",
    ".png",
    ".webp",
    ".bmp",
    ".tif",
    ".tiff",
)
LOOKED_AT = 64  # bytes
PICTURE = re.compile(
    rb"\x89PNG|\xff\xd8\xff|GIF8|BM....\0\0|II\*\0|MM\0\*|RIFF....WEBP|....ftyp(hei|mif1|avi[fs])",
    re.DOTALL,
)
DAMAGED = Phrase("the picture is damaged or cut off")


class PhotoError(ValueError):
    """One line that names the cause. Give it a Phrase, for the screen."""


def is_meant_as_photo(path: Path) -> bool:
    """It opens the file."""
    with suppress(OSError):
        if not path.is_file():
            return False
        with path.open("rb") as file:
            if PICTURE.match(file.read(LOOKED_AT)):
                return True
    return path.suffix.lower() in ENDINGS
