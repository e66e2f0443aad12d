"""Work that outlasts the screen that began it, and is done a little in each frame."""

import time
from collections import deque
from collections.abc import Iterator

_BREATHER = 0.001  # seconds, for the threads that a chore may be waiting for


class Chores:
    """One at a time, so that they need no more memory together than alone."""

    def __init__(self) -> None:
        self._waiting: deque[Iterator[None]] = deque()

    def add(self, chore: Iterator[None], urgent: bool = False) -> None:
        """Each of its steps is one frame's share. Somebody is waiting for an `urgent` one."""
        self._waiting.appendleft(chore) if urgent else self._waiting.append(chore)

    def update(self) -> None:
        if not self._waiting:
            return
        chore = self._waiting[0]
        try:
            next(chore)
        except StopIteration:
            self._waiting.remove(chore)

    def finish(self) -> None:
        while self._waiting:
            self.update()
            time.sleep(_BREATHER)
