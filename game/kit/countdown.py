"""Three, two, one, go: spoken, beeped and written large."""

import math

from pygame import Vector2

from game.audio.output import Effect
from game.graphics.canvas import WIDTH, Canvas, Point
from game.graphics.motion import Script, Spring
from game.graphics.palette import CHERRY
from game.kit.context import ShowContext
from game.system.language import _
from game.ui.layout import UNDER_CAPTION

IN_CAPTION = WIDTH / 2, 138  # above every face, where there is room for a small one
SMALL, USUAL = 0.8, 1.15
UNTIL_CLEARED = math.inf

_BESIDE_A_LESSON = 1740, 260  # whose words stay in the caption's place
_DIGIT_SIZE, _WORD_SIZE, _ROOM = 113, 63, 130  # at size 1
_BOUNCE = -26


class Countdown:
    def __init__(self, context: ShowContext) -> None:
        self.showing = ""
        self._context = context
        self._at, self._size = Vector2(), 1.0
        self._seconds_left = UNTIL_CLEARED
        self._bounce = Spring(period=0.4)

    def run(
        self,
        at: Point = IN_CAPTION,
        size: float = SMALL,
        *,
        seconds_each: float = 0.5,
        go_seconds: float = 0.5,
        caption: str = "",
    ) -> Script:
        """Ends as "Go!" comes up, which then stays for `go_seconds`."""
        self._place(at, size)
        for number in (3, 2, 1):
            self._call(str(number), f"number_{number}", Effect.BEEP, caption)
            yield seconds_each
        self._call(_("Go!"), "go", Effect.GO, caption)
        self._seconds_left = go_seconds

    def go(self, at: Point, size: float) -> None:
        """With no count before it. It stays until it is cleared."""
        self._place(at, size)
        self._call(_("Go!"), "go", Effect.GO, "")

    def clear(self) -> None:
        self.showing = ""

    def update(self, dt: float) -> None:
        self._bounce.update(dt)
        self._seconds_left -= dt
        if self._seconds_left <= 0:
            self.clear()

    def draw(self, canvas: Canvas) -> None:
        if self.showing:
            centre, size = self._at + Vector2(0, self._bounce.value), self._size
            canvas.sprite("toy/burst", centre, size)
            letters = round(size * (_DIGIT_SIZE if self.showing.isdigit() else _WORD_SIZE))
            canvas.text(self.showing, centre, letters, colour=CHERRY, width=_ROOM * size)

    def _place(self, at: Point, size: float) -> None:
        under_words = self._context.teaching and at[1] < UNDER_CAPTION.top
        self._at, self._size = Vector2(_BESIDE_A_LESSON if under_words else at), size
        self._seconds_left = UNTIL_CLEARED

    def _call(self, count: str, clip: str, effect: Effect, caption: str) -> None:
        self.showing = count
        if not self._context.settings.reduced_motion:
            self._bounce.kick(_BOUNCE)
        self._context.audio.play(effect)
        self._context.say(clip, text=caption)
