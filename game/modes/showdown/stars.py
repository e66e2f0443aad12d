"""Rounds won: each side's stars fill up towards the cup between them."""

from pygame import Vector2

from game.graphics.canvas import Canvas
from game.graphics.motion import overshoot
from game.kit.world import World
from game.modes.showdown.rules import LEFT, ROUNDS_TO_WIN
from game.ui.layout import UNDER_CAPTION, centred

_WIDEST_TEAM = 5  # a wider one reaches under the board, which then moves aside
_ASIDE = 160
_STAR_SIZE = 1.5
_NEAREST, _PITCH = 172, 104
_BOARD = 2 * (_NEAREST + _PITCH * ROUNDS_TO_WIN - 30), UNDER_CAPTION.height


class Stars:
    def __init__(
        self, world: World, wins: tuple[int, ...], sides: tuple[tuple[int, ...], ...]
    ) -> None:
        left, right = (len(side) > _WIDEST_TEAM for side in sides)
        self.middle = UNDER_CAPTION.center + Vector2(_ASIDE * (left - right), 0)
        self.wins = list(wins)
        self._newest: tuple[int, int] | None = None
        self._landing = world.tween(1)

    def award(self, side: int) -> None:
        self._newest = side, self.wins[side]
        self.wins[side] += 1
        self._landing.set(0)
        self._landing.to(1, 0.45, overshoot)

    def draw(self, canvas: Canvas) -> None:
        canvas.panel(centred(self.middle, _BOARD), radius=58)
        canvas.sprite("toy/burst", self.middle, 0.82)
        canvas.sprite("icon/crown", self.middle, 0.72)
        for side, wins in enumerate(self.wins):
            for star in range(ROUNDS_TO_WIN):
                away = _NEAREST + _PITCH * (ROUNDS_TO_WIN - 1 - star)
                at = self.middle + Vector2(-away if side == LEFT else away, 3)
                canvas.sprite("duel/socket", at, _STAR_SIZE)
                if star < wins:
                    swell = 2.2 - 1.2 * self._landing.value if self._newest == (side, star) else 1
                    canvas.sprite("toy/star", at, _STAR_SIZE, stretch=swell)
