"""Reads a photo's file, and has a process of its own decode it and find its heads.

A decoder that crashes or hangs on a stranger's file then costs only that photo. Decoding can also
take hundreds of megabytes, and a WebP of 48 megapixels would stop every thread for half a second.
"""

import io
import math
import stat
import subprocess
from dataclasses import dataclass, replace
from pathlib import Path

from PIL import Image

from game.engine.document import unreadable
from game.engine.phrase import Phrase
from game.photos.head import EYES, PAPER, SIZE, Head, Place, masked, oval_of
from game.photos.kinds import DAMAGED, PhotoError
from game.photos.messages import Decoded, Found, Message, Refused, Searched, received
from game.system import PHOTO_VARIABLE
from game.system.second_process import start_second_process

MOST_BYTES = 100 * 10**6
LONGEST_SIDE = 2400  # pixels: enough for one face among a dozen

_MOST_SECONDS = 60


@dataclass(frozen=True)
class Photo:
    picture: Image.Image  # upright, in RGB
    full_size: tuple[int, int]  # before it was shrunk
    heads: tuple[Head, ...]  # of the largest faces, from left to right
    searched: bool  # False if the library that finds faces is missing, or failed

    def shrunk(self, longest: int) -> Image.Image:
        small = self.picture.copy()
        small.thumbnail((longest, longest), Image.Resampling.LANCZOS)
        return small

    def places_at_full_size(self) -> list[Place]:
        factor = max(self.full_size) / max(self.picture.size)
        return [head.place.scaled(factor) for head in self.heads if head.place]


def read_photo(path: Path, longest: int = LONGEST_SIDE) -> Photo:
    """At most `longest` pixels a side. Raises PhotoError."""
    picture, full_size, messages = _ask(contents(path), f"{longest} heads")
    heads = tuple(
        Head(masked(*pictures), oval_of(pictures[0]), it.points, it.skin, it.age, it.place)
        for it, pictures in messages
        if isinstance(it, Found)
    )
    return Photo(picture, full_size, heads, any(isinstance(it, Searched) for it, _ in messages))


def with_points(head: Head) -> Head:
    """A head that was placed by hand, with the points of the face in it; or else as it was."""
    picture = Image.new("RGB", SIZE, PAPER)
    picture.paste(head.whole, mask=head.whole)
    try:
        _picture, _size, messages = _ask(as_png(picture), f"{max(SIZE)} heads")
    except PhotoError:
        return head
    faces = [it for it, _pictures in messages if isinstance(it, Found)]
    if not faces:
        return head
    face = min(faces, key=lambda face: sum(map(math.dist, face.place.eyes, EYES)))
    return replace(head, points=face.points_in_photo, skin=face.skin, age=face.age)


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


def decoded(data: bytes, longest: int) -> Image.Image:
    """With no search for faces. Raises PhotoError."""
    return _ask(data, str(longest))[0]


def _ask(
    data: bytes, job: str
) -> tuple[Image.Image, tuple[int, int], list[tuple[Message, list[Image.Image]]]]:
    """The picture, its full size, and the later messages. `answering.main` is the other end."""
    try:
        with start_second_process({PHOTO_VARIABLE: job}, subprocess.PIPE) as process:
            try:
                answer, _no_errors = process.communicate(data, _MOST_SECONDS)
            except subprocess.TimeoutExpired:
                process.kill()
                answer, _no_errors = process.communicate()
    except OSError as error:
        raise PhotoError(*unreadable(error).args) from error
    match list(received(answer)):
        case [(Decoded(full_size), [picture]), *later]:
            return picture, full_size, later
        case [(Refused(template, values), _)]:
            raise PhotoError(Phrase(template, **values))
    raise PhotoError(DAMAGED)


def as_png(image: Image.Image) -> bytes:
    data = io.BytesIO()
    image.save(data, "PNG", compress_level=3)
    return data.getvalue()
