"""Where a photo lies on a head, and which cut-outs there are. Places are in face space."""

from pathlib import Path

from pygame import FRect, Vector2

AREA = FRect(-190, -280, 380, 484)  # the oval that is cut out fills it
EYES, MOUTH = (Vector2(-70, -36), Vector2(70, -36)), Vector2(0, 104)
JAW = FRect(-62, MOUTH.y, 124, AREA.bottom - MOUTH.y)

_files: dict[str, Path] = {}


def offer(files: dict[str, Path]) -> None:
    """By id. Faces are drawn in too many places for each to be handed the user folder."""
    _files.clear()
    _files.update(files)


def find(photo: str) -> Path | None:
    return _files.get(photo)
