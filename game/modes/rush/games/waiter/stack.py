"""Draws a stack of pies on its stand, and the sign that says how to right it."""

from typing import NamedTuple

from pygame import Vector2

from game.graphics.canvas import Canvas
from game.modes.rush.games.waiter.rules import TOPPLES

TOP_PIE = "rush/waiter/edge_top_pie"

# At size 1.
PIE_WIDTH, PIE_HEIGHT = 128, 34
STAND_HEIGHT = 84

_REACH = 150  # of the top pie to one side, as it topples
_CURVE = 1.3  # a stack bends more towards its top
_MOST_TILT, _TILT_STEP = 35, 5  # degrees
_SIGN, _SIGN_STRETCH = Vector2(70, -58), 0.8  # from the tray, on the side that the stack has left
_BALLOONS = Vector2(22, -24)  # from the underside of the top pie


class StackShape(NamedTuple):
    column: float
    tray: Vector2
    size: float
    pies: int
    lean: float

    def place(self, number: int) -> Vector2:
        """Of the underside of a pie, counted from 0 at the bottom."""
        top = self.column + self.size * _REACH * self.lean / TOPPLES
        x = self.tray.x + (top - self.tray.x) * self._bend(number)
        return Vector2(x, self.tray.y - PIE_HEIGHT * self.size * number)

    @property
    def top(self) -> Vector2:
        return self.place(self.pies)

    @property
    def landing(self) -> Vector2:
        """Where the next pie comes down, whether the stack is there or not."""
        return Vector2(self.column, self.top.y)

    @property
    def sign(self) -> str:
        return "rush/waiter/worn_press" if self.lean < 0 else "rush/waiter/worn_let_go"

    def draw_stand(self, canvas: Canvas) -> None:
        canvas.sprite("rush/waiter/worn_stand", self.tray, self.size)

    def draw_pies(self, canvas: Canvas) -> None:
        for number in range(self.pies):
            steps = round(_MOST_TILT * self._bend(number) * self.lean / TOPPLES / _TILT_STEP)
            name = TOP_PIE if number == self.pies - 1 else "rush/waiter/edge_pie"
            canvas.sprite(name, self.place(number), self.size, angle=_TILT_STEP * steps)

    def draw_outlines(self, canvas: Canvas) -> None:
        """Of the pies that it had."""
        for number in range(self.pies):
            canvas.sprite("rush/waiter/outline", (self.column, self.place(number).y), self.size)

    def draw_balloons(self, canvas: Canvas, count: int) -> None:
        at = self.place(self.pies - 1) + _BALLOONS * self.size
        canvas.sprite(f"rush/shared/balloons_{count}", at)

    def draw_sign(self, canvas: Canvas) -> None:
        at = self.tray + Vector2(_SIGN.x if self.lean < 0 else -_SIGN.x, _SIGN.y) * self.size
        canvas.sprite(self.sign, at, self.size, stretch=_SIGN_STRETCH)

    def _bend(self, number: int) -> float:
        return float(min(1, (number + 1) / self.pies) ** _CURVE)
