"""Keeps a starter map in the user's stages/ folder, out of the picker until it is changed."""

import logging
from contextlib import suppress
from hashlib import sha256
from pathlib import Path

from game.stage.floors import ENDING
from game.system.paths import LEVELS

_NAME = "starter"
_MAPS = (f"{_NAME}.tmx", f"{_NAME}{ENDING}.tmx")
# The SHA-256 of each file that earlier versions laid out, and that is now different.
# It is taken with plain line ends, since a build for Windows may have had others.
_OUTDATED = {"b3cd18ff35aadc16395f875595ae54da665aa8fa421bf5eaa5c07678bf3f1784"}

_log = logging.getLogger(__name__)


def lay_out(stages: Path) -> None:
    """Supplies whatever is missing or was cut short, and leaves all that somebody changed."""
    try:
        originals = _originals(stages / _NAME)
        # Once anything is changed, the whole stage is the family's, with the arena that it had.
        renewing = _are_untouched(originals)
        for copy, original in originals.items():
            held = _held(copy, original)
            if held != original and (renewing or original.startswith(held)):
                _write_whole(copy, original)
    except OSError as error:  # a full disk or a read-only folder: the next visit tries again
        _log.info("The starter map was not laid out: %s", error)


def is_untouched(file: Path) -> bool:
    """True of the starter maps while neither they nor any of their pictures have changed."""
    if file.parent.name != _NAME or file.name not in _MAPS:
        return False
    try:
        return _are_untouched(_originals(file.parent))
    except OSError:
        return False


def _originals(home: Path) -> dict[Path, bytes]:
    """By where each copy belongs. The maps come last, so that they never lack a picture."""
    maps = [LEVELS / name for name in _MAPS]
    files = (*(picture for file in maps for picture in file.with_suffix("").iterdir()), *maps)
    return {home / file.relative_to(LEVELS): file.read_bytes() for file in files}


def _are_untouched(originals: dict[Path, bytes]) -> bool:
    copies = ((_held(copy, original), original) for copy, original in originals.items())
    return all(
        original.startswith(held) or sha256(held.replace(b"\r\n", b"\n")).hexdigest() in _OUTDATED
        for held, original in copies
    )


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
