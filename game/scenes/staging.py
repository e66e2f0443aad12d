"""Makes something that is slow to make, a little in each frame, while the old picture stays up."""

from collections.abc import Generator, Iterator
from typing import Generic, TypeVar

Staged = TypeVar("Staged")


class Staging(Generic[Staged]):
    def __init__(self, making: Generator[None, None, Staged], steps_a_frame: int) -> None:
        self._made: Staged | None = None
        self._making, self._steps = self._make(making), steps_a_frame

    def update(self) -> Staged | None:
        """Gives it once it is made."""
        for _step in range(self._steps):
            next(self._making, None)
        return self._made

    def _make(self, making: Generator[None, None, Staged]) -> Iterator[None]:
        self._made = yield from making
