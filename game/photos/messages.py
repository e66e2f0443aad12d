"""What the second process tells the game: lines of JSON, each followed by its pictures' pixels."""

from collections.abc import Iterator
from dataclasses import dataclass
from io import BytesIO
from typing import Any, BinaryIO

import msgspec
from PIL import Image

from game.photos.head import Place, Point


class _Message(msgspec.Struct, tag=True):
    pass


class Refused(_Message):
    template: str
    values: dict[str, Any]


class Decoded(_Message):
    """With the photo."""

    full_size: tuple[int, int]


class Found(_Message):
    """With a head's picture and its mask."""

    points: tuple[Point, ...]
    points_in_photo: tuple[Point, ...]
    skin: tuple[int, int, int]
    age: str
    place: Place


class Searched(_Message):
    """There are no more heads."""


Message = Refused | Decoded | Found | Searched


@dataclass(frozen=True)
class _Line:
    message: Message
    pictures: list[tuple[str, tuple[int, int]]]  # the mode and size of each


def send(stream: BinaryIO, message: Message, *pictures: Image.Image) -> None:
    line = _Line(message, [(picture.mode, picture.size) for picture in pictures])
    stream.write(msgspec.json.encode(line) + b"\n")
    stream.writelines(picture.tobytes() for picture in pictures)
    stream.flush()


def received(data: bytes) -> Iterator[tuple[Message, list[Image.Image]]]:
    """Those that arrived whole, before the process ended or crashed."""
    stream = BytesIO(data)
    while text := stream.readline():
        try:
            line = msgspec.json.decode(text, type=_Line)
            pictures = [
                Image.frombytes(mode, size, stream.read(size[0] * size[1] * len(mode)))
                for mode, size in line.pictures
            ]
        except (ValueError, msgspec.DecodeError):
            return
        yield line.message, pictures
