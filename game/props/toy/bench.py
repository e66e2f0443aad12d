"""A high bench for a second row, so that a big party need not have small faces."""

from collections.abc import Sequence
from dataclasses import dataclass

from pygame import FRect, Vector2

from game.graphics.canvas import WIDTH, Canvas

_PIECE = 120
_LEG_INSET = 34
_PLANK_OVER_BASE = 22  # it hides where a kid is cut off


@dataclass(frozen=True)
class Bench:
    left: float
    right: float
    top: float
    floor: float

    def draw(self, canvas: Canvas) -> None:
        with canvas.clipped(FRect(0, 0, WIDTH, self.floor)):
            for x in (self.left + _LEG_INSET, self.right - _LEG_INSET):
                canvas.sprite("toy/bench_leg", (x, self.top + 20))
        area = FRect(self.left - 28, self.top - 12, self.right - self.left + 56, 86)
        canvas.stamp(canvas.composite(self, area, self._paint_plank), (0, 0))

    def _paint_plank(self, sheet: Canvas) -> None:
        width = self.right - self.left
        pieces = max(1, round(width / _PIECE))
        pitch = width / pieces
        for piece in range(pieces):
            at = self.left + pitch * (piece + 0.5), self.top
            sheet.sprite("toy/bench", at, stretch=(pitch / _PIECE, 1))
        for x in (self.left, self.right):
            sheet.sprite("toy/bench_end", (x, self.top))


def bench_for(bases: Sequence[Vector2], reach: float, floor: float) -> Bench | None:
    """For those kids who sit above the `floor`, if any. It goes `reach` beyond the outermost."""
    raised = sorted((base for base in bases if base.y < floor), key=lambda base: base.x)
    if not raised:
        return None
    return Bench(raised[0].x - reach, raised[-1].x + reach, raised[0].y - _PLANK_OVER_BASE, floor)
