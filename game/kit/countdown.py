"""Three, two, one, go: spoken, beeped and written large."""

from pygame import Vector2

from game.audio.output import Effect
from game.graphics.canvas import Canvas, Point
from game.graphics.motion import Script, Spring
from game.graphics.palette import CHERRY
from game.kit.context import ShowContext
from game.system.language import _


class Countdown:
    def __init__(self, context: ShowContext, size: float = 1.15) -> None:
        self.showing = ""
        self._size = size
        self._context = context
        self._bounce = Spring(period=0.4)

    def run(self, seconds_each: float, caption: str = "") -> Script:
        """Ends on "Go!", which stays up until `clear`."""
        for number in (3, 2, 1):
            self._call(str(number), f"number_{number}", Effect.BEEP, caption)
            yield seconds_each
        self._call(_("Go!"), "go", Effect.GO, caption)

    def clear(self) -> None:
        self.showing = ""

    def update(self, dt: float) -> None:
        self._bounce.update(dt)

    def draw(self, canvas: Canvas, at: Point) -> None:
        if self.showing:
            centre = Vector2(at) + Vector2(0, self._bounce.value)
            canvas.sprite("toy/burst", centre, self._size)
            letters = round(self._size * (113 if self.showing.isdigit() else 63))
            canvas.text(self.showing, centre, letters, colour=CHERRY, width=130 * self._size)

    def _call(self, count: str, clip: str, effect: Effect, caption: str) -> None:
        self.showing = count
        if not self._context.settings.reduced_motion:
            self._bounce.kick(-26)
        self._context.audio.play(effect)
        self._context.say(clip, text=caption)
