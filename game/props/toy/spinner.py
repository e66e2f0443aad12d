"""A wheel of five plates with a flapper that ticks on its pegs."""

from collections.abc import Callable

from pygame import Vector2

from game.graphics.canvas import Canvas, Point
from game.graphics.motion import Script, Spring, Tween
from game.props.comfort import Comfort

_PLATES = 5
_SECTOR = 360 / _PLATES
_PEGS = 2 * _PLATES
_SPIN_SECONDS = 1.1
_WINNER_SIZE = 1.45
_BLURS_FOR, _BLURRED = 90, 0.25  # degrees still to go; and how solid a plate is, or it would flash


class Spinner:
    def __init__(
        self, at: Point, tick: Callable[[], None], showing: int | None, comfort: Comfort
    ) -> None:
        """`tick` is called for each peg that passes the flapper.

        With reduced motion the wheel is only heard to turn, and then shows its number.
        """
        self.at = Vector2(at)
        self.showing = showing  # the number that it has stopped on
        self._angle = Tween(-_SECTOR * ((showing or 1) - 1))
        self._rested_at = self._angle.value
        self._comfort = comfort
        self._tick = tick
        self._flap = Spring(period=0.2, fade=12)
        self._pop = Spring(period=0.35, fade=7)

    def spin(self, number: int) -> Script:
        self.showing, self._rested_at = None, self._angle.value
        least = self._angle.value + 540
        stop = least + (-_SECTOR * (number - 1) - least) % 360
        yield self._angle.to(stop, _SPIN_SECONDS, _coast)
        self.showing = number
        self._pop.kick(0 if self._comfort.reduced_motion else -0.3)

    def update(self, dt: float) -> None:
        peg = self._peg
        for motion in (self._angle, self._flap, self._pop):
            motion.update(dt)
        if self._peg != peg:
            self._flap.kick(-32)
            self._tick()

    def draw(self, canvas: Canvas) -> None:
        canvas.sprite("spinner/wheel", self.at)
        for peg in range(_PEGS):
            canvas.sprite("spinner/peg", self._point(146, (peg + 0.5) * 360 / _PEGS))
        canvas.sprite("spinner/hub", self.at, angle=self._turn % _SECTOR)
        for number in range(1, _PLATES + 1):
            if number != self.showing:
                self._draw_plate(canvas, number, 1, 1)
        if self.showing:
            self._draw_plate(canvas, self.showing, _WINNER_SIZE, 1 + self._pop.value)
        canvas.sprite("spinner/flapper", self.at - (0, 180), angle=self._flap.value)

    @property
    def _turn(self) -> float:
        return (
            self._rested_at
            if self._comfort.reduced_motion and self._angle.moving
            else self._angle.value
        )

    @property
    def _peg(self) -> int:
        return round(self._angle.value * _PEGS / 360)

    def _point(self, radius: float, angle: float) -> Vector2:
        return self.at + Vector2(0, -radius).rotate(angle + self._turn)

    def _draw_plate(self, canvas: Canvas, number: int, size: float, stretch: float) -> None:
        at = self._point(85 if size == 1 else 72, _SECTOR * (number - 1))
        if self._angle.target - self._angle.value > _BLURS_FOR and not self._comfort.reduced_motion:
            canvas.sprite(f"spinner/plate_{number}", at, size, alpha=_BLURRED)
            return
        canvas.sprite(f"spinner/plate_{number}", at, size, stretch=stretch)
        canvas.text(str(number), at - (0, 9 * size), round(60 * size), stretch=stretch)


def _coast(progress: float) -> float:
    return 1 - (1 - progress) ** 2
