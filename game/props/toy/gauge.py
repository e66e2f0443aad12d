"""A dial of the clicks since the arm was loaded."""

from pygame import Vector2

from game.graphics.canvas import Canvas, Point
from game.graphics.motion import Spring
from game.graphics.palette import INK, PAPER
from game.system.language import _

_START, _STEP = 162, 18  # degrees, as the dial is drawn


class Gauge:
    def __init__(self, at: Point) -> None:
        self.at = Vector2(at)
        self._clicks = 0
        self._jump = Spring()

    def show(self, clicks: int) -> None:
        if clicks != self._clicks:
            self._clicks = clicks
            self._jump.kick(1)

    def update(self, dt: float) -> None:
        self._jump.update(dt)

    def draw(self, canvas: Canvas) -> None:
        canvas.sprite("toy/gauge", self.at)
        for click in range(1, self._clicks + 1):
            canvas.sprite(f"toy/gauge_{click}", self.at)
        angle = _START + _STEP * self._clicks + 6 * self._jump.value
        canvas.sprite("toy/needle", self.at + Vector2(90, 0).rotate(angle), angle=angle)
        canvas.sprite("toy/splat", self.at + Vector2(146, 76), 0.7)
        bounce = 1 + 0.3 * self._jump.value
        canvas.text(str(self._clicks), self.at - (0, 8), 104, stretch=bounce)
        label_at = self.at + Vector2(-18, 82)
        canvas.text(_("Clicks so far"), label_at, 34, colour=PAPER, outline=INK, width=270)
