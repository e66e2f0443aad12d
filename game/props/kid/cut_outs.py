"""Which heads there are that were cut out of photos, and their parts. Places are in face space."""

from pathlib import Path

from pygame import FRect, Vector2

from game.graphics.collage import Bitmap
from game.storage import head_file
from game.storage.photos import OLD_CUT_OUT

AREA = FRect(OLD_CUT_OUT)
EYES, MOUTH = (Vector2(-70, -36), Vector2(70, -36)), Vector2(0, 104)


class CutOut:
    def __init__(self, parts: dict[str, Bitmap], hair: float) -> None:
        self.parts, self.hair = parts, hair
        self.base = parts[head_file.BASE]


_files: dict[str, Path] = {}
_read: dict[str, CutOut | None] = {}


def offer(files: dict[str, Path]) -> None:
    """By id. Faces are drawn in too many places for each to be handed the user folder."""
    for photo in [photo for photo in _read if files.get(photo) != _files.get(photo)]:
        del _read[photo]
    _files.clear()
    _files.update(files)


def find(photo: str) -> CutOut | None:
    if photo in _files and photo not in _read:
        _read[photo] = _cut_out_in(_files[photo])
    return _read.get(photo)


def _cut_out_in(file: Path) -> CutOut | None:
    if file.suffix == ".zip" and (contents := head_file.read_contents(file)):
        parts = {
            part: Bitmap(file, FRect(place), head_file.member(part))
            for part, place in contents.parts.items()
        }
        return CutOut(parts, contents.hair)
    if (old := file.with_suffix(".png")).exists():  # it keeps still until its poses are made
        return CutOut({head_file.BASE: Bitmap(old, AREA)}, AREA.top)
    return None
