"""One player's big button, with all that they need to know written on it."""

from pygame import Vector2

from game.graphics.canvas import Canvas, Point
from game.graphics.motion import arc, ease_out, linear, overshoot
from game.kit.world import World
from game.modes.showdown.options import BEAT

_DOME = Vector2(0, -92)
_DOME_HEIGHT = 62
_SQUASH = 0.62
_LABEL = Vector2(0, -42)
_BOUNCE = 100
_EFFORT_GROWTH = 3


class Plunger:
    def __init__(self, world: World, seat: int, foot: Point, size: float) -> None:
        self.foot, self.size = Vector2(foot), size
        self.takes_turns = False  # its device is shared with an opponent
        self.lit = True  # a press would count
        self.beat_phase = 0.0
        self.on_beat = False
        self.effort = 0.0  # steady while presses keep coming: a face that jolted would flicker
        self._world, self._seat = world, world.context.seats[seat]
        self._down = world.tween()
        self._praise = world.tween(1)

    @property
    def down(self) -> float:
        """1 at a press, springing back to 0."""
        return self._down.value

    def press(self, depth: float = 1) -> None:
        self._down.set(depth)
        self._down.to(0, 0.17, _spring_back)

    def praise(self) -> None:
        self._praise.set(0)
        self._praise.to(1, 0.4, linear)

    def update(self, dt: float) -> None:
        self.effort += (self._down.moving - self.effort) * min(1, _EFFORT_GROWTH * dt)

    def draw(self, canvas: Canvas) -> None:
        player, squash = self._seat.player, round(self.down, 1)
        if self.takes_turns and self.lit:
            canvas.sprite("duel/halo", self.foot, self.size)
        dome = "unlit" if not self.lit else "beat" if self.on_beat else "ready"
        stretch = (1 + 0.14 * squash, 1 - _SQUASH * squash if self.lit else 0.6)
        canvas.sprite(f"duel/dome_{dome}", self._at(_DOME), self.size, stretch=stretch)
        canvas.sprite(f"duel/plinth_{player.kid}", self.foot, self.size)
        if squash > 0.6 and not self._world.calm:
            canvas.sprite("duel/sparks", self._at(_DOME), self.size)
        if self.lit:
            self._seat.draw_prompt(canvas, self._at(_LABEL), 0.68 * self.size)
        else:
            canvas.sprite("icon/timer", self._at(_LABEL), 0.5 * self.size)
        self._draw_beat(canvas)
        if self._world.context.teaching:  # a finger comes down with each press
            canvas.sprite("icon/finger", self._at(self._top) - (0, 22 - 32 * self.down), 1.1)

    @property
    def _top(self) -> Vector2:
        return _DOME - (0, _DOME_HEIGHT * (1 - _SQUASH * self.down))

    def _draw_beat(self, canvas: Canvas) -> None:
        """A ball that lands on the button at the very moment to press."""
        if BEAT.of(self._seat.player) and self.lit:
            bounce = _BOUNCE * arc(self.beat_phase)
            canvas.sprite("duel/ball", self._at(self._top) - (0, bounce), self.size)
        if self._praise.moving:
            flown = ease_out(self._praise.value)
            for side in (-1, 1):
                at = self._at(_DOME + Vector2(side * (40 + 44 * flown), -40 - 70 * flown))
                canvas.sprite("toy/star", at, alpha=min(1, 4 * (1 - self._praise.value)))

    def _at(self, point: Point) -> Vector2:
        return self.foot + Vector2(point) * self.size


def _spring_back(progress: float) -> float:
    """Stays down long enough to be seen."""
    return overshoot(max(0, 1.4 * progress - 0.4))
