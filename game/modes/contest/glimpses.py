"""Slices that bots turn over in a hurry keep their fruit on show, until it can have been learnt."""

from game.graphics.canvas import Canvas
from game.modes.contest.rules import ContestView
from game.props.pie import Tray, fruit_sprite
from game.shows.context import ShowContext

_TOO_FAST = 1.3  # a pace
_RINGS = 0.55, 0.88  # of the pie, so that neighbours do not hide each other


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

    def draw(self, canvas: Canvas, view: ContestView) -> None:
        for slot in sorted(self._slots):
            if self._tray.occupied[slot] and (flavour := view.shown[slot]):
                at = self._tray.point(slot, _RINGS[slot % 2]) - (0, 10)
                canvas.sprite("pie/plate", at, 0.72)
                canvas.sprite(fruit_sprite(flavour), at, 0.66)
