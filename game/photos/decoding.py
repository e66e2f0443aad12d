"""Decodes a photo as phones save them: upright, in sRGB, and with no metadata left.

Only the second process imports this: see answering.py.
"""

import io
from collections.abc import Iterator
from contextlib import contextmanager, suppress

from PIL import Image, ImageCms, UnidentifiedImageError

from game.engine.phrase import Phrase
from game.photos.kinds import DAMAGED, LOOKED_AT, PICTURE, PhotoError

MOST_PIXELS = 200 * 10**6

_FORMATS = "JPEG", "PNG", "WEBP", "GIF", "BMP", "TIFF"  # no other reader is given a stranger's file
_END_OF_JPEG = b"\xff\xd9"  # a phone may put more after it, such as a film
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
_SIDEWAYS = [_UPRIGHT[orientation] for orientation in (5, 6, 7, 8)]

Image.MAX_IMAGE_PIXELS = None  # the limit is checked here, with a clearer message


def decode(data: bytes, longest: int) -> tuple[Image.Image, tuple[int, int]]:
    """At most `longest` pixels a side; and the size that it has in the file, once upright."""
    with _opened(data) as image:
        width, height = image.size
        size = _shrunk(image.size, longest)
        image.draft(None, size)  # a JPEG is decoded small
        small = _in_plain_mode(image).resize(size, Image.Resampling.LANCZOS, reducing_gap=2)
        turn, profile = _turn_of(image), image.info.get("icc_profile")
    flat = Image.new("RGB", size, "white")
    flat.paste(_in_srgb(small, profile), mask=small if small.mode == "RGBA" else None)
    full_size = (height, width) if turn in _SIDEWAYS else (width, height)
    return flat if turn is None else flat.transpose(turn), full_size


def _shrunk(size: tuple[int, int], longest: int) -> tuple[int, int]:
    factor = min(1, longest / max(size))
    return max(1, round(size[0] * factor)), max(1, round(size[1] * factor))


@contextmanager
def _opened(data: bytes) -> Iterator[Image.Image]:
    """Whatever goes wrong, then or while it is decoded, raises PhotoError."""
    file = io.BytesIO(data)
    try:
        with Image.open(file, formats=_formats_for(data)) as image:
            _check(image, data, file.tell())
            yield image
    except PhotoError:
        raise
    except UnidentifiedImageError as error:
        no_picture = Phrase("it is not a picture. Use a JPEG, HEIC, WebP or PNG file")
        raise PhotoError(DAMAGED if PICTURE.match(data) else no_picture) from error
    except MemoryError as error:
        raise PhotoError(Phrase("there is not enough memory to open it")) from error
    except Exception as error:  # each of Pillow's readers fails in its own ways
        raise PhotoError(DAMAGED) from error


def _formats_for(data: bytes) -> tuple[str, ...]:
    if data[4:8] != b"ftyp":
        return _FORMATS
    if b"avif" in data[8 : min(LOOKED_AT, int.from_bytes(data[:4]))]:  # among its brands
        return ("AVIF",)
    try:
        import pi_heif
    except ImportError as error:  # it has no release for the newest Pythons
        cause = Phrase("HEIC needs the packaged game, or Python 3.14 or older. Save it as a JPEG")
        raise PhotoError(cause) from error
    pi_heif.register_heif_opener()
    return ("HEIF",)


def _check(image: Image.Image, data: bytes, pixels_from: int) -> None:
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
    if image.format == "PNG":
        Image.open(io.BytesIO(data), formats=["PNG"]).verify()
    elif image.format in ("JPEG", "MPO") and data.find(_END_OF_JPEG, pixels_from) < 0:
        raise PhotoError(DAMAGED)


def _in_plain_mode(image: Image.Image) -> Image.Image:
    if image.mode.startswith("I"):  # sixteen bits of grey
        image = image.convert("I").point(lambda level: level / 256).convert("L")
    if image.has_transparency_data:
        return image.convert("RGBA")
    return image if image.mode in ("RGB", "CMYK", "L") else image.convert("RGB")


def _in_srgb(image: Image.Image, profile: bytes | None) -> Image.Image:
    """Phones save Display P3, which looks dull if it is taken for sRGB."""
    if profile:
        with suppress(ImageCms.PyCMSError):  # a bad profile is no reason to refuse a good picture
            srgb = ImageCms.createProfile("sRGB")
            image = (
                ImageCms.profileToProfile(image, io.BytesIO(profile), srgb, outputMode="RGB")
                or image
            )
    return image


def _turn_of(image: Image.Image) -> Image.Transpose | None:
    """The readers of HEIC and TIFF have turned theirs already, and say so."""
    try:
        return _UPRIGHT.get(image.getexif().get(_ORIENTATION, 1))
    except Exception:  # bad metadata is no reason to refuse a good picture
        return None
