"""File operations that survive a kill at any instant, and a second copy of the game."""

import os
import sys
import threading
import time
from collections.abc import Callable, Iterator
from contextlib import contextmanager, suppress
from pathlib import Path
from typing import TypeVar

Result = TypeVar("Result")

_BUSY = (BlockingIOError, PermissionError)
_BUSY_SECONDS = 1.0
_LOCK_SECONDS = 2.0
_QUIET_SECONDS = 0.5
_STALE_SECONDS = 3600


def write_atomically(path: Path, data: bytes, durable: bool = True, patient: bool = True) -> None:
    """Readers see the old file or the new one, whole. `durable` also waits for the disk."""
    draft = path.with_name(f".{path.name}.{os.urandom(6).hex()}.tmp")
    try:
        if not path.parent.is_dir():
            path.parent.mkdir(parents=True, exist_ok=True)
        with draft.open("xb") as file:
            file.write(data)
            if durable:
                file.flush()
                os.fsync(file.fileno())
        if patient:
            patiently(lambda: draft.replace(path))
        else:
            draft.replace(path)
    except OSError:
        with suppress(OSError):
            draft.unlink()
        raise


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
            _retry(lambda: _lock(file.fileno()), _LOCK_SECONDS)
        except _BUSY:
            raise
        except OSError:
            pass  # a network share without locks: saving unguarded beats never saving
        yield


class Flusher:
    """Sends a file to the disk once it has stopped changing, so that no frame waits for that."""

    def __init__(self, path: Path) -> None:
        self._path = path
        self._changed = False
        self._waiting = False
        self._guard = threading.Lock()

    def changed(self) -> None:
        with self._guard:
            self._changed = True
            if not self._waiting:
                self._waiting = True
                threading.Thread(target=self._flush_when_quiet, daemon=True).start()

    def _flush_when_quiet(self) -> None:
        while self._take_change():
            time.sleep(_QUIET_SECONDS)
        with suppress(OSError), self._path.open("r+b") as file:
            os.fsync(file.fileno())

    def _take_change(self) -> bool:
        with self._guard:
            self._waiting, self._changed = self._changed, False
            return self._waiting


def _retry(action: Callable[[], Result], seconds: float) -> Result:
    deadline = time.monotonic() + seconds
    while time.monotonic() < deadline:
        with suppress(*_BUSY):
            return action()
        time.sleep(0.002)
    return action()


if sys.platform == "win32":
    import msvcrt

    def _lock(descriptor: int) -> None:
        try:
            msvcrt.locking(descriptor, msvcrt.LK_NBLCK, 1)
        except OSError as error:  # Wine gives no error code for a lock that is taken
            raise BlockingIOError("another copy holds the lock") from error

else:
    import fcntl

    def _lock(descriptor: int) -> None:
        fcntl.flock(descriptor, fcntl.LOCK_EX | fcntl.LOCK_NB)
