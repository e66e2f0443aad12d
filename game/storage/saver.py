"""A thread that does the saving for which no frame should wait."""

import threading
from collections.abc import Callable

from game.system import threads

_QUIET_SECONDS = 0.5


class Saver:
    """Does its job after each `wake`. When those stop coming, it does `when_quiet` and ends."""

    def __init__(self, job: Callable[[], None], when_quiet: Callable[[], None]) -> None:
        self._job, self._when_quiet = job, when_quiet
        self._change = threading.Condition()
        self._thread: threads.Thread | None = None
        self._woken = self._finishing = False

    def wake(self) -> None:
        with self._change:
            self._woken = True
            self._change.notify()
            if not (self._thread and self._thread.is_alive()):
                self._thread = threads.start("saving", self._run)

    def finish(self) -> None:
        """Waits until all is done."""
        with self._change:
            self._finishing = True
            self._change.notify()
            thread = self._thread
        if thread:
            thread.join()

    def _run(self) -> None:
        while True:
            while self._await_waking():
                self._job()
            self._when_quiet()
            with self._change:
                if not self._woken:
                    self._thread = None
                    return

    def _await_waking(self) -> bool:
        with self._change:
            self._change.wait_for(lambda: self._woken or self._finishing, _QUIET_SECONDS)
            woken, self._woken = self._woken, False
            return woken
