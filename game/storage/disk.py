"""File operations that survive a kill at any instant."""

import os
import sys
import time
from collections.abc import Callable, Iterator
from contextlib import contextmanager, suppress
from pathlib import Path
from typing import TypeVar

Result = TypeVar("Result")

_BUSY = (BlockingIOError, PermissionError)
_BUSY_SECONDS = 2.0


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


def sweep_drafts(folder: Path) -> None:
    """Removes what a kill in mid-save left behind."""
    with suppress(OSError):
        for draft in folder.glob(".*.tmp"):
            draft.unlink()


def retry_while_busy(action: Callable[[], Result], waits: bool = True) -> Result:
    """Windows refuses a file for as long as a virus scanner or a backup has it open."""
    deadline = time.monotonic() + _BUSY_SECONDS
    while waits and time.monotonic() < deadline:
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
            raise BlockingIOError("another process holds the lock") from error

else:
    import fcntl

    def lock_now(descriptor: int) -> None:
        fcntl.flock(descriptor, fcntl.LOCK_EX | fcntl.LOCK_NB)
