"""Reads a photo's file, and has a process of its own decode it.

A decoder that crashes or hangs on a stranger's file then costs only that photo. Decoding can also
take hundreds of megabytes, and a WebP of 48 megapixels would stop every thread for half a second.
"""

import io
import json
import stat
import subprocess
from pathlib import Path

from PIL import Image

from game.engine.document import unreadable
from game.engine.phrase import Phrase
from game.photos.kinds import DAMAGED, PhotoError
from game.system import PHOTO_VARIABLE
from game.system.second_process import start_second_process

Photo = Image.Image

MOST_BYTES = 100 * 10**6

_MOST_SECONDS = 60


def read_photo(path: Path, longest: int) -> Photo:
    """In RGB, and at most `longest` pixels a side. Raises PhotoError."""
    return decoded(contents(path), longest)


def contents(path: Path) -> bytes:
    """It takes as long as the file does to arrive, from a cloud or another computer."""
    try:
        status = path.stat()
        if not stat.S_ISREG(status.st_mode):  # a pipe would never end
            raise PhotoError(Phrase("it is not a file"))
        if status.st_size > MOST_BYTES:
            limit = MOST_BYTES // 10**6
            raise PhotoError(Phrase("the file is too large: the limit is {n} MB", n=limit))
        if not status.st_size:
            raise PhotoError(Phrase("the file is empty"))
        return path.read_bytes()
    except OSError as error:
        raise PhotoError(*unreadable(error).args) from error


def decoded(data: bytes, longest: int) -> Photo:
    """`decoding.main` is the other end."""
    try:
        with start_second_process({PHOTO_VARIABLE: str(longest)}, subprocess.PIPE) as decoder:
            try:
                answer, _no_errors = decoder.communicate(data, _MOST_SECONDS)
            finally:
                decoder.kill()
    except subprocess.TimeoutExpired as error:
        raise PhotoError(DAMAGED) from error
    except OSError as error:
        raise PhotoError(*unreadable(error).args) from error
    if decoder.returncode:
        raise PhotoError(DAMAGED)
    first_line, _end, pixels = answer.partition(b"\n")
    told = json.loads(first_line)
    if "refusal" in told:
        raise PhotoError(Phrase(told["refusal"], **told["values"]))
    return Image.frombytes("RGB", tuple(told["size"]), pixels)


def as_png(image: Image.Image) -> bytes:
    data = io.BytesIO()
    image.save(data, "PNG", compress_level=3)
    return data.getvalue()
