"""Clears away what killed copies of the single file left in the temporary folder.

The single file unpacks itself there, and removes that folder only if it ends in good order. So each
running copy signs its folder and holds a lock, which the system lets go of however the copy ends.
"""

import os
import shutil
import sys
from contextlib import suppress
from pathlib import Path

from game.storage.disk import lock_now

_PREFIX = "_MEI"  # of every PyInstaller program's folder, not only of this game's
_CLAIM = "pie-face.claim"
_SIGNATURE = b"Unpacked by Pie Face, which is using it for as long as this file is locked.\n"


def clear_leftovers() -> None:
    """Does nothing unless this is the single file."""
    own = Path(getattr(sys, "_MEIPASS", ""))
    if not own.name.startswith(_PREFIX):
        return
    with suppress(OSError):
        _claim(own)
    for folder in own.parent.glob(f"{_PREFIX}*"):
        with suppress(OSError):  # somebody else's, or still in use
            if folder != own and _is_abandoned(folder):
                _remove(folder)


def _claim(folder: Path) -> None:
    """Signed only once it is locked. The file stays open until the process ends."""
    claim = os.open(folder / _CLAIM, os.O_RDWR | os.O_CREAT | getattr(os, "O_BINARY", 0), 0o600)
    lock_now(claim)
    os.write(claim, _SIGNATURE)


def _is_abandoned(folder: Path) -> bool:
    if folder.is_symlink() or not _is_this_users(folder):
        return False
    with (folder / _CLAIM).open("r+b", buffering=0) as claim:
        if claim.read(len(_SIGNATURE) + 1) != _SIGNATURE:
            return False
        claim.seek(0)
        lock_now(claim.fileno())
    return True


def _remove(folder: Path) -> None:
    """The claim goes last, so that a removal which is cut short is finished another time."""
    for path in folder.iterdir():
        if path.is_dir() and not path.is_symlink():
            shutil.rmtree(path)
        elif path.name != _CLAIM:
            path.unlink()
    (folder / _CLAIM).unlink()
    folder.rmdir()


def _is_this_users(folder: Path) -> bool:
    """On Windows each user has a temporary folder of their own."""
    return sys.platform == "win32" or folder.stat().st_uid == os.getuid()
