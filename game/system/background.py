"""Work that may never end, such as reading a file that is only in the cloud."""

from collections.abc import Callable
from concurrent.futures import Future
from threading import Thread
from typing import TypeVar

_Result = TypeVar("_Result")


def in_background(work: Callable[[], _Result]) -> Future[_Result]:
    """It has a thread to itself: no other work waits for it, and neither does the game's end."""
    job: Future[_Result] = Future()

    def run() -> None:
        try:
            job.set_result(work())
        except Exception as error:
            job.set_exception(error)

    Thread(target=run, name="background", daemon=True).start()
    return job
