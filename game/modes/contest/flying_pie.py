"""A whole cream pie on its way to a face."""

from pygame import Vector2

from game.graphics.canvas import Canvas
from game.graphics.motion import Tween, arc, linear
from game.props.comfort import Comfort
from game.props.cream.sprites import SPONGE

FLIGHT_SECONDS = 0.55
SIZE = 0.72
_HOP = 100


def sprite(comfort: Comfort) -> str:
    return SPONGE if comfort.sponge else "fight/pie_giant"


class FlyingPie:
    def __init__(self, start: Vector2, end: Vector2, comfort: Comfort) -> None:
        self._start, self._end, self._sprite = start, end, sprite(comfort)
        self._flown = Tween()
        self._flown.to(1, FLIGHT_SECONDS, linear)

    @property
    def at(self) -> Vector2:
        return self._start.lerp(self._end, self._flown.value) - (0, _HOP * arc(self._flown.value))

    def update(self, dt: float) -> None:
        self._flown.update(dt)

    def draw(self, canvas: Canvas) -> None:
        tilt = 80 * self._flown.value * (1 if self._end.x > self._start.x else -1)
        canvas.sprite(self._sprite, self.at, SIZE, angle=10 * round(tilt / 10))
