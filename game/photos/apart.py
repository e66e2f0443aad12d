"""Has a process of its own decode a large photo.

That can take hundreds of megabytes, and a WebP of 48 megapixels would stop every thread for half a
second.
"""

import io
import os
import subprocess
import sys
from pathlib import Path

from PIL import Image

from game.photos.finding import PhotoError
from game.photos.reading import DAMAGED, Photo, opened, read_photo, shrunk
from game.system import PHOTO_VARIABLE
from game.system.second_process import start_second_process

_LARGE_FROM = 3 * 10**6  # pixels


def read_without_stalling(path: Path, longest: int) -> Photo:
    """Like `read_photo`, for a thread beside the game."""
    with opened(path) as image:
        image.draft(None, shrunk(image.size, longest))
        is_light = image.width * image.height < _LARGE_FROM
    if is_light:
        return read_photo(path, longest)
    try:
        reader = start_second_process({PHOTO_VARIABLE: str(longest)}, pipes=subprocess.PIPE)
    except OSError:
        return read_photo(path, longest)
    pixels, _no_errors = reader.communicate(os.fsencode(path.absolute()))
    if reader.returncode:
        raise PhotoError(DAMAGED)
    return Image.open(io.BytesIO(pixels), formats=["PPM"]).copy()


def main() -> int:
    """The other process: the path comes in, and the pixels go out."""
    path = Path(os.fsdecode(sys.stdin.buffer.read()))
    try:
        photo = read_photo(path, int(os.environ[PHOTO_VARIABLE]))
    except PhotoError:
        return 2
    sys.stdout.buffer.write(b"P6 %d %d 255\n" % photo.size + photo.tobytes())
    sys.stdout.buffer.flush()
    return 0
