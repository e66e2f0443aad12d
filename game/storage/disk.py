"""File operations that survive a kill at any instant, and a second copy of the game."""

import os
import sys
import time
from collections.abc import Callable, Iterator
from contextlib import contextmanager, suppress
from pathlib import Path
from typing import TypeVar

Result = TypeVar("Result")

_BUSY = (BlockingIOError, PermissionError)
_BUSY_SECONDS = 1.0
_LOCK_SECONDS = 2.0
_STALE_SECONDS = 3600


@contextmanager
def drafted(path: Path, data: bytes, durable: bool) -> Iterator[Path]:
    """A closed file to rename to `path`, so that readers see the old one or the new one, whole.

    `durable` waits for the disk.
    """
    draft = path.with_name(f".{path.name}.{os.urandom(6).hex()}.tmp")
    try:
        if not path.parent.is_dir():
            path.parent.mkdir(parents=True, exist_ok=True)
        with draft.open("xb") as file:
            file.write(data)
            if durable:
                file.flush()
                os.fsync(file.fileno())
        yield draft
    finally:
        with suppress(OSError):
            draft.unlink()


def rename(path: Path, target: Path, patient: bool = True) -> None:
    if patient:
        patiently(lambda: path.replace(target))
    else:
        path.replace(target)


def sweep_drafts(folder: Path) -> None:
    """Removes what a kill in mid-save left behind. A fresh draft may be another copy's."""
    with suppress(OSError):
        for draft in folder.glob(".*.tmp"):
            if time.time() - draft.stat().st_mtime > _STALE_SECONDS:
                draft.unlink()


def patiently(action: Callable[[], Result]) -> Result:
    """Windows refuses a file for as long as a virus scanner or another copy has it open."""
    if sys.platform == "win32":
        return _retry(action, _BUSY_SECONDS)
    return action()


@contextmanager
def locked(path: Path) -> Iterator[None]:
    """Keeps other copies out. The system frees the lock when its holder dies."""
    path.parent.mkdir(parents=True, exist_ok=True)
    with path.open("ab") as file:
        try:
            _retry(lambda: lock_now(file.fileno()), _LOCK_SECONDS)
        except _BUSY:
            raise
        except OSError:
            pass  # a network share without locks: saving unguarded beats never saving
        yield


def _retry(action: Callable[[], Result], seconds: float) -> Result:
    deadline = time.monotonic() + seconds
    while time.monotonic() < deadline:
        with suppress(*_BUSY):
            return action()
        time.sleep(0.002)
    return action()


if sys.platform == "win32":
    import msvcrt

    def lock_now(descriptor: int) -> None:
        try:
            msvcrt.locking(descriptor, msvcrt.LK_NBLCK, 1)
        except OSError as error:  # Wine gives no error code for a lock that is taken
            raise BlockingIOError("another copy holds the lock") from error

else:
    import fcntl

    def lock_now(descriptor: int) -> None:
        fcntl.flock(descriptor, fcntl.LOCK_EX | fcntl.LOCK_NB)
