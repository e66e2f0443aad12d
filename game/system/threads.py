"""Every thread of the game starts here, and `stop_all` ends them as the app closes.

All are daemons, so that one which is stuck on a file or a device cannot keep the process alive.
"""

import logging
import threading
import time
from collections import deque
from collections.abc import Callable
from concurrent.futures import Future
from functools import partial
from typing import Any, ParamSpec, TypeVar
from weakref import WeakSet

Thread = threading.Thread  # for annotations elsewhere

CLOSING_SECONDS = 3.0  # the longest that `stop_all` waits, for all threads together
_IDLE_SECONDS = 2.0  # a worker keeps its thread this long, as starting one costs a frame time

_Arguments = ParamSpec("_Arguments")
_Result = TypeVar("_Result")

_change = threading.Condition()  # guards these two, and every worker's queue
_awaited: WeakSet[Thread] = WeakSet()
_busy_workers: set["Worker"] = set()

_log = logging.getLogger(__name__)


def start(name: str, work: Callable[[], None], *, may_hang: bool = False) -> Thread:
    """`stop_all` waits for it to end, unless it `may_hang`."""
    thread = Thread(target=work, name=name, daemon=True)
    thread.start()
    if not may_hang:
        with _change:
            _awaited.add(thread)
    return thread


def in_background(work: Callable[[], _Result]) -> Future[_Result]:
    """For work that may never end, such as reading a file that is only in the cloud.

    It has a thread to itself: no other work waits for it, and neither does the game's end.
    """
    job: Future[_Result] = Future()
    start("background", partial(_carry_out, job, work), may_hang=True)
    return job


def result_so_far(job: Future[_Result]) -> _Result | None:
    """For a frame, which cannot wait."""
    return job.result() if job.done() else None


class Worker:
    """Does jobs in order. It has a thread only while it has jobs, so it needs no closing."""

    def __init__(self, name: str) -> None:
        self._name = name
        self._queue: deque[tuple[Future[Any], Callable[[], Any]]] = deque()
        self._dismissed = False

    def submit(
        self,
        work: Callable[_Arguments, _Result],
        *arguments: _Arguments.args,
        **keywords: _Arguments.kwargs,
    ) -> Future[_Result]:
        job: Future[_Result] = Future()
        with _change:
            self._queue.append((job, partial(work, *arguments, **keywords)))
            if self in _busy_workers:
                _change.notify_all()
            else:
                start(self._name, self._serve)
                _busy_workers.add(self)
        return job

    def _dismiss(self) -> None:
        for job, _work in self._queue:
            job.cancel()
        self._dismissed = True

    def _serve(self) -> None:
        while self._do_next_job():
            pass

    def _do_next_job(self) -> bool:
        """False if none came, and the thread is to end."""
        with _change:
            _change.wait_for(lambda: self._queue or self._dismissed, _IDLE_SECONDS)
            if not self._queue:
                self._dismissed = False
                _busy_workers.remove(self)
                return False
            job, work = self._queue.popleft()
        _carry_out(job, work)
        return True


def stop_all() -> None:
    """Cancels the jobs that have not begun, and waits for the rest. Workers can be used again."""
    with _change:
        for worker in _busy_workers:
            worker._dismiss()
        _change.notify_all()
        threads = list(_awaited)
        _awaited.clear()
    deadline = time.monotonic() + CLOSING_SECONDS
    for thread in threads:
        thread.join(max(0, deadline - time.monotonic()))
        if thread.is_alive():
            _log.warning("The thread %r did not end in time", thread.name)


def _carry_out(job: Future[_Result], work: Callable[[], _Result]) -> None:
    if job.set_running_or_notify_cancel():
        try:
            job.set_result(work())
        except Exception as error:
            job.set_exception(error)
