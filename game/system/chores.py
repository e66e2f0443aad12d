"""Work that outlasts the screen that began it, and is done a little in each frame."""

import time
from collections import deque
from collections.abc import Callable, Iterator
from concurrent.futures import Future
from dataclasses import dataclass
from typing import Any, TypeVar

_BREATHER = 0.001  # seconds, for the threads that a chore may be waiting for
_SLOW = 1.5  # seconds

_Result = TypeVar("_Result")


@dataclass
class _Awaited:
    job: Future[Any]
    then: Callable[[Future[Any]], object]
    if_slow: Callable[[], object] | None
    slow_at: float


class Chores:
    """One at a time, so that they need no more memory together than alone."""

    def __init__(self) -> None:
        self._waiting: deque[Iterator[None]] = deque()
        self._awaited: list[_Awaited] = []

    @property
    def awaiting(self) -> bool:
        return bool(self._awaited)

    def add(self, chore: Iterator[None], urgent: bool = False) -> None:
        """Each of its steps is one frame's share. Somebody is waiting for an `urgent` one."""
        self._waiting.appendleft(chore) if urgent else self._waiting.append(chore)

    def when_done(
        self,
        job: Future[_Result],
        then: Callable[[Future[_Result]], object],
        if_slow: Callable[[], object],
    ) -> None:
        """For a job that may never end: it holds up no chore, and `finish` abandons it."""
        self._awaited.append(_Awaited(job, then, if_slow, time.monotonic() + _SLOW))

    def update(self) -> None:
        for awaited in list(self._awaited):
            if awaited.job.done():
                self._awaited.remove(awaited)
                awaited.then(awaited.job)
            elif awaited.if_slow and time.monotonic() > awaited.slow_at:
                awaited.if_slow()
                awaited.if_slow = None
        self._step()

    def finish(self) -> None:
        while self._waiting:
            self._step()
            time.sleep(_BREATHER)

    def _step(self) -> None:
        if not self._waiting:
            return
        chore = self._waiting[0]
        try:
            next(chore)
        except StopIteration:
            self._waiting.remove(chore)
