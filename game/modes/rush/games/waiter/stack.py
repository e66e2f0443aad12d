"""Draws a stack of pies on its tray, in the shaft of sun down which the next pie floats."""

from typing import NamedTuple

from pygame import Vector2

from game.graphics.canvas import Canvas
from game.modes.rush.games.waiter.rules import TOPPLES

# At size 1.
PIE_WIDTH, PIE_HEIGHT = 122, 32
REACH = 125  # of the top pie to one side, as it topples
SHAFT_HEIGHT = 520
FILLINGS = "cherry", "lemon", "berry"

_FLOATS_FROM = 56  # above its place on the stack
_CURVE = 1.5  # a stack bends more towards its top
_MOST_TILT, _TILT_STEP = 30, 5  # degrees
_PERCH = Vector2(46, -24)  # from the underside of a pie
_ARROW = Vector2(78, 4)  # from the middle of the tray


def pie_sprite(number: int) -> str:
    return f"rush/waiter/worn_pie_{FILLINGS[number % len(FILLINGS)]}"


class StackShape(NamedTuple):
    column: float
    tray: Vector2
    size: float
    pies: int
    lean: float

    def place(self, number: int) -> Vector2:
        """Of the underside of a pie, counted from 0 at the bottom."""
        top = self.column + self.size * REACH * self.lean / TOPPLES
        x = self.tray.x + (top - self.tray.x) * self._bend(number)
        return Vector2(x, self.tray.y - PIE_HEIGHT * self.size * number)

    @property
    def top(self) -> Vector2:
        return self.place(self.pies)

    def perch(self, side: int) -> Vector2:
        """On that edge of the top pie."""
        edge = Vector2(side * _PERCH.x, _PERCH.y).rotate(_MOST_TILT * self.lean / TOPPLES)
        return self.place(self.pies - 1) + edge * self.size

    def draw(self, canvas: Canvas) -> None:
        canvas.sprite("rush/waiter/worn_tray", self.tray, self.size)
        for number in range(self.pies):
            steps = round(_MOST_TILT * self._bend(number) * self.lean / TOPPLES / _TILT_STEP)
            canvas.sprite(
                pie_sprite(number), self.place(number), self.size, angle=_TILT_STEP * steps
            )

    def draw_arrow(self, canvas: Canvas, side: int) -> None:
        at = self.tray + Vector2(side * _ARROW.x, _ARROW.y) * self.size
        canvas.sprite("rush/waiter/worn_arrow", at, self.size, stretch=(side, 1))

    def draw_shaft(self, canvas: Canvas, balloons: int) -> None:
        canvas.sprite(f"rush/waiter/edge_shaft_{balloons}", (self.column, self.tray.y), self.size)

    def draw_next_pie(self, canvas: Canvas, floated: float, is_sinking: bool) -> None:
        """`floated` runs from 0 to 1."""
        at = self.column, self.top.y - _FLOATS_FROM * self.size * (1 - floated)
        if is_sinking:
            canvas.sprite("rush/waiter/edge_twinkle", at, self.size)
        canvas.sprite("rush/waiter/edge_parasol", at, self.size)
        canvas.sprite(pie_sprite(self.pies), at, self.size)

    def _bend(self, number: int) -> float:
        return float(min(1, (number + 1) / self.pies) ** _CURVE)
