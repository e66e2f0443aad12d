"""Keeps a starter map in the user's stages/ folder, out of the picker until it is changed."""

import logging
from contextlib import suppress
from pathlib import Path

from game.stage.floors import ENDING
from game.system.paths import LEVELS

_NAME = "starter"
_MAPS = (f"{_NAME}.tmx", f"{_NAME}{ENDING}.tmx")

_log = logging.getLogger(__name__)


def lay_out(stages: Path) -> None:
    """Supplies whatever is missing or was cut short, and leaves all that somebody changed."""
    try:
        for copy, original in _originals(stages / _NAME).items():
            if _is_unfinished(copy, original):
                _write_whole(copy, original)
    except OSError as error:  # a full disk or a read-only folder: the next visit tries again
        _log.info("The starter map was not laid out: %s", error)


def is_untouched(file: Path) -> bool:
    """True of the starter maps while neither they nor any of their pictures have changed."""
    if file.parent.name != _NAME or file.name not in _MAPS:
        return False
    try:
        return all(
            original.startswith(_held(copy, original))
            for copy, original in _originals(file.parent).items()
        )
    except OSError:
        return False


def _originals(home: Path) -> dict[Path, bytes]:
    """By where each copy belongs. The maps come last, so that they never lack a picture."""
    maps = [LEVELS / name for name in _MAPS]
    files = (*(picture for file in maps for picture in file.with_suffix("").iterdir()), *maps)
    return {home / file.relative_to(LEVELS): file.read_bytes() for file in files}


def _is_unfinished(copy: Path, original: bytes) -> bool:
    held = _held(copy, original)
    return held != original and original.startswith(held)


def _held(copy: Path, original: bytes) -> bytes:
    """Enough of the copy to tell it from the original; nothing if it is missing."""
    with suppress(FileNotFoundError), copy.open("rb") as stream:
        return stream.read(len(original) + 1)
    return b""


def _write_whole(file: Path, data: bytes) -> None:
    file.parent.mkdir(parents=True, exist_ok=True)
    draft = file.with_name(f".{file.name}.new")
    try:
        draft.write_bytes(data)
        draft.replace(file)
    finally:
        draft.unlink(missing_ok=True)
