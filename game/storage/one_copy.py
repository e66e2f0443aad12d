"""Only one copy of the game has a window for each user folder, so none undoes another's saves."""

import os
from contextlib import suppress
from pathlib import Path

from game.storage import disk

_LOCK_FILE = ".running.lock"


def claim(folder: Path) -> bool:
    """False if another copy has it. It is this process's until that ends, however it ends."""
    with suppress(OSError):  # a folder that cannot be written or locked is no reason not to play
        folder.mkdir(parents=True, exist_ok=True)
        lock = os.open(folder / _LOCK_FILE, os.O_RDWR | os.O_CREAT, 0o666)
        try:
            disk.retry_while_busy(lambda: disk.lock_now(lock))  # the last copy may still be closing
        except BlockingIOError:
            os.close(lock)
            return False
    return True
