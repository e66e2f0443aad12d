"""What a frame that people are watching may leave to the next ones, so as to be on time."""

import time
from collections.abc import Callable
from typing import TypeVar

_Result = TypeVar("_Result")

_MOST_DEBT = 3  # allowances
_LONGEST_WAIT = 6  # frames, however slow the machine


class FrameBudget:
    """A canvas without one draws everything exactly, however long that takes."""

    def __init__(self, clock: Callable[[], float] = time.perf_counter) -> None:
        self.frame = 0
        self.stand_ins = 0  # how often a soft picture has been drawn in place of a missing one
        self._clock = clock
        self._allowance = self._spent = 0.0
        self._put_off = 0

    @property
    def shortcuts(self) -> int:
        """It grows whenever something is not drawn as it finally will be."""
        return self.stand_ins + self._put_off

    def next_frame(self, allowance: float) -> None:
        """`allowance` is the seconds that it has for work which could wait, less any debt."""
        self.frame += 1
        debt = (self._spent - 2 * allowance) / 2
        self._allowance, self._spent = allowance, max(0, min(debt, _MOST_DEBT * allowance))

    def allows(self, frames_waited: int) -> bool:
        """What has waited may go over the allowance, and by more with each frame."""
        if frames_waited >= _LONGEST_WAIT or self._spent < self._allowance * (1 + frames_waited):
            return True
        self._put_off += 1
        return False

    def spend(self, work: Callable[[], _Result]) -> _Result:
        """Work inside other work is counted once."""
        before, began = self._spent, self._clock()
        result = work()
        self._spent = before + self._clock() - began
        return result
