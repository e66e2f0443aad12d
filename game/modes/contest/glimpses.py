"""Fruit on the slots, for memory's sake.

A slice that is held up leaves its fruit in the gap. Those that bots turn over in a hurry keep
theirs on show, until it can have been learnt.
"""

from game.graphics.canvas import Canvas
from game.kit.context import ShowContext
from game.modes.contest.rules import ContestView, Revealed
from game.props.pie import Tray, fruit_sprite

_TOO_FAST = 1.3  # a pace
_PLATE_SIZE, _FRUIT_SIZE = 0.6, 0.52
_RINGS = 0.52, 0.82  # of the pie, so that neighbours do not hide each other
_IN_THE_GAP = 0.66  # likewise


class Glimpses:
    def __init__(self, context: ShowContext, tray: Tray) -> None:
        self._context, self._tray = context, tray
        self._slots: set[int] = set()
        self._seconds_left = 0.0

    def update(self, dt: float) -> None:
        """Once play slows down, they stay for as long as each would have been held up."""
        context = self._context
        if context.pace > _TOO_FAST:
            self._slots |= self._tray.marked
            self._seconds_left = (len(self._slots) + 1) * context.settings.reveal_seconds
        else:
            self._seconds_left -= dt
            if self._seconds_left <= 0:
                self._slots.clear()

    def draw(self, canvas: Canvas, view: ContestView, named: Revealed | None) -> None:
        for slot in sorted(self._slots):
            if self._tray.occupied[slot] and (flavour := view.shown[slot]):
                self._draw_fruit(canvas, slot, flavour, _RINGS[slot % 2])
        if named:
            self._draw_fruit(canvas, named.slot, named.flavour, _IN_THE_GAP)

    def _draw_fruit(self, canvas: Canvas, slot: int, flavour: str, reach: float) -> None:
        at = self._tray.point(slot, reach)
        canvas.sprite("pie/plate", at, _PLATE_SIZE)
        canvas.sprite(fruit_sprite(flavour), at, _FRUIT_SIZE)
