"""Gets something ready to be shown, a little in each frame, while the old picture stays up."""

from collections.abc import Callable, Generator, Iterator
from typing import Generic, TypeVar

from game.graphics.canvas import Canvas
from game.graphics.needs import fetch

Staged = TypeVar("Staged")

_LOADER_ABSENT = 3  # frames without a call of `load_ahead`, after which nothing waits for it


class Staging(Generic[Staged]):
    def __init__(
        self,
        making: Generator[None, None, Staged],
        draw: Callable[[Staged, Canvas], object],
        steps_a_frame: int,
    ) -> None:
        self._made: Staged | None = None
        self._making, self._draw, self._steps = self._make(making), draw, steps_a_frame
        self._loading: Iterator[None] | None = None
        self._loading_for: Canvas | None = None
        self._loaded = False
        self._frames_unloaded = 0

    def update(self) -> Staged | None:
        """Gives it once it is made, and has all its pictures."""
        for _step in range(self._steps):
            next(self._making, None)
        self._frames_unloaded += 1
        return self._made if self._loaded or self._frames_unloaded > _LOADER_ABSENT else None

    def load_ahead(self, canvas: Canvas) -> None:
        self._frames_unloaded = 0
        if (made := self._made) is None:
            return
        if self._loading is None or canvas is not self._loading_for:
            self._loading = fetch(canvas, lambda on: self._draw(made, on), hidden=True)
            self._loading_for = canvas
        self._loaded = next(self._loading, True) is True

    def _make(self, making: Generator[None, None, Staged]) -> Iterator[None]:
        self._made = yield from making
