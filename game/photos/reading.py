"""Opens a photo as phones save them: upright, in plain colours, and with no metadata left."""

import io
import logging
import os
import stat
import warnings
from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path
from typing import BinaryIO

from PIL import Image, UnidentifiedImageError

from game.engine.document import unreadable
from game.engine.phrase import Phrase
from game.photos.finding import LOOKED_AT, PICTURE, PhotoError

Photo = Image.Image

MOST_BYTES = 100 * 10**6
MOST_PIXELS = 200 * 10**6

_FORMATS = "JPEG", "PNG", "WEBP", "GIF", "BMP", "TIFF"  # no other reader is given a stranger's file
_ORIENTATION = 0x0112
_UPRIGHT = {
    2: Image.Transpose.FLIP_LEFT_RIGHT,
    3: Image.Transpose.ROTATE_180,
    4: Image.Transpose.FLIP_TOP_BOTTOM,
    5: Image.Transpose.TRANSPOSE,
    6: Image.Transpose.ROTATE_270,
    7: Image.Transpose.TRANSVERSE,
    8: Image.Transpose.ROTATE_90,
}
DAMAGED = Phrase("the picture is damaged or cut off")

Image.MAX_IMAGE_PIXELS = None  # the limit is checked here, with a clearer message
warnings.filterwarnings("ignore", module="PIL")  # about odd metadata, which is dropped anyway
logging.getLogger("PIL").disabled = True  # nothing of a photo may reach the log
logging.getLogger("PIL").propagate = False


def read_photo(path: Path, longest: int) -> Image.Image:
    """In RGB, and at most `longest` pixels a side. Raises PhotoError."""
    with opened(path) as image:
        size = shrunk(image.size, longest)
        image.draft(None, size)  # a JPEG is decoded small
        small = _in_plain_colours(image).resize(size, Image.Resampling.LANCZOS, reducing_gap=2)
        turn = _turn_of(image)
    flat = Image.new("RGB", size, "white")
    flat.paste(small, mask=small if small.mode == "RGBA" else None)
    return flat if turn is None else flat.transpose(turn)


def shrunk(size: tuple[int, int], longest: int) -> tuple[int, int]:
    factor = min(1, longest / max(size))
    return max(1, round(size[0] * factor)), max(1, round(size[1] * factor))


def as_png(image: Image.Image) -> bytes:
    data = io.BytesIO()
    image.save(data, "PNG", compress_level=3)
    return data.getvalue()


@contextmanager
def opened(path: Path) -> Iterator[Image.Image]:
    """Whatever goes wrong, then or while it is decoded, raises PhotoError."""
    with _file(path) as file:
        start = file.read(LOOKED_AT)
        try:
            with Image.open(file, formats=_formats_for(start)) as image:
                _check(image, file)
                yield image
        except PhotoError:
            raise
        except UnidentifiedImageError as error:
            no_picture = Phrase("it is not a picture. Use a JPEG, HEIC, WebP or PNG file")
            known = PICTURE.match(start) and b"ftypavif" not in start
            raise PhotoError(DAMAGED if known else no_picture) from error
        except MemoryError as error:
            raise PhotoError(Phrase("there is not enough memory to open it")) from error
        except Exception as error:  # each of Pillow's readers fails in its own ways
            raise PhotoError(DAMAGED) from error


def _file(path: Path) -> BinaryIO:
    try:
        status = path.stat()
        if not stat.S_ISREG(status.st_mode):  # a pipe would never end
            raise PhotoError(Phrase("it is not a file"))
        if status.st_size > MOST_BYTES:
            limit = MOST_BYTES // 10**6
            raise PhotoError(Phrase("the file is too large: the limit is {n} MB", n=limit))
        if not status.st_size:
            raise PhotoError(Phrase("the file is empty"))
        return path.open("rb")
    except OSError as error:
        raise PhotoError(*unreadable(error).args) from error


def _formats_for(start: bytes) -> tuple[str, ...]:
    if start[4:8] != b"ftyp":
        return _FORMATS
    import pi_heif

    pi_heif.register_heif_opener()
    return ("HEIF",)


def _check(image: Image.Image, file: BinaryIO) -> None:
    """Finds what it can without decoding, which takes seconds for the largest."""
    if image.width * image.height > MOST_PIXELS:
        raise PhotoError(
            Phrase(
                "it is {width}x{height} pixels, and the limit is {n} megapixels",
                width=image.width,
                height=image.height,
                n=MOST_PIXELS // 10**6,
            )
        )
    place = file.tell()
    if image.format == "PNG":
        Image.open(file, formats=["PNG"]).verify()
    elif image.format in ("JPEG", "MPO") and not _has_end_of_image(file):
        raise PhotoError(DAMAGED)
    file.seek(place, os.SEEK_SET)


def _has_end_of_image(file: BinaryIO) -> bool:
    """From the start of its pixels. A phone may put more after it, such as a film."""
    last = b""
    while block := file.read(2**20):
        if b"\xff\xd9" in last + block:
            return True
        last = block[-1:]
    return False


def _in_plain_colours(image: Image.Image) -> Image.Image:
    if image.mode.startswith("I"):  # sixteen bits of grey
        image = image.convert("I").point(lambda level: level / 256).convert("L")
    mode = "RGBA" if image.has_transparency_data else "RGB"
    return image if image.mode == mode else image.convert(mode)


def _turn_of(image: Image.Image) -> Image.Transpose | None:
    """The readers of HEIC and TIFF have turned theirs already, and say so."""
    try:
        return _UPRIGHT.get(image.getexif().get(_ORIENTATION, 1))
    except Exception:  # bad metadata is no reason to refuse a good picture
        return None
