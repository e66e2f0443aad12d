"""Makes something that is slow to make, a little in each frame, while the old picture stays up."""

from collections.abc import Generator, Iterator
from typing import Generic, TypeVar

Made = TypeVar("Made")


class Stepwise(Generic[Made]):
    def __init__(self, making: Generator[None, None, Made], steps_a_frame: int) -> None:
        self._made: Made | None = None
        self._making, self._steps = self._make(making), steps_a_frame

    def update(self) -> Made | None:
        """Gives it once it is made."""
        for _step in range(self._steps):
            next(self._making, None)
        return self._made

    def _make(self, making: Generator[None, None, Made]) -> Iterator[None]:
        self._made = yield from making
