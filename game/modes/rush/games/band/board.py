"""Each player's marks, with a row for each cake."""

from collections.abc import Sequence
from dataclasses import dataclass

from pygame import Vector2

from game.graphics.canvas import Canvas
from game.modes.rush.games.band.rules import BEATS, COPY_STARTS, Mark

PITCH = 72  # at size 1
ROWS = len(COPY_STARTS)


def place_of(beat: int) -> Vector2:
    """From the board's middle, at size 1."""
    row, column = divmod(beat, BEATS)
    return Vector2(column - (BEATS - 1) / 2, row - (ROWS - 1) / 2) * PITCH


@dataclass(frozen=True)
class Board:
    middle: Vector2
    size: float

    def place(self, beat: int) -> Vector2:
        return self.middle + place_of(beat) * self.size

    def draw(self, canvas: Canvas, marks: Sequence[Mark], jolt: float) -> None:
        at = self.middle + Vector2(0, jolt)
        canvas.sprite("rush/band/board", at, self.size)
        given = ((mark, place_of(beat)) for beat, mark in enumerate(marks) if mark is not Mark.OPEN)
        canvas.sprites(((f"rush/band/mark_{mark}", x, y) for mark, (x, y) in given), at, self.size)
