"""From everyone being ready to leaving the lobby: a wait for the slow, and once, a question."""

import math
from collections.abc import Callable

from pygame import Vector2

from game.audio.output import Effect
from game.graphics.canvas import Canvas
from game.graphics.motion import wave
from game.graphics.palette import GOLD, INK, PAPER
from game.scenes.lobby.table import Table
from game.scenes.lobby.youngest import YoungestQuestion, is_worth_asking
from game.system.language import _
from game.ui.caption import Caption
from game.ui.layout import centred
from game.ui.names import display_name

_COUNTDOWN = 3  # seconds
_CLOCK = centred((960, 226), (160, 160))
_BELL_ABOVE = 400  # a waiting kid's base, at size 1


class Start:
    def __init__(self, table: Table, caption: Caption, go_on: Callable[[], None]) -> None:
        self.question: YoungestQuestion | None = None
        self._table, self._caption, self._go_on = table, caption, go_on
        self._countdown: float = _COUNTDOWN
        self._shown: int | None = None  # on the clock

    @property
    def words(self) -> str:
        if self.question:
            return _("Who is the youngest? Press your button!")
        if self._shown is None:
            return ""
        if self._shown <= _COUNTDOWN:
            return _("Here we go!")
        if awaited := self._table.awaited:
            return _("Waiting for {name}…").format(name=display_name(awaited[0].player))
        return _("Anyone else? Press to join!")

    def delay(self) -> None:
        self._countdown = _COUNTDOWN

    def update(self, dt: float) -> None:
        if not self._table.all_ready:
            self._stop()
        elif self.question:
            self.question.update(dt)
            if self.question.over:
                self._finish()
        else:
            self._count(dt)

    def draw(self, canvas: Canvas, time: float) -> None:
        if self.question:
            self.question.draw(canvas, time)
        elif self._shown:
            waiting = self._shown > _COUNTDOWN
            canvas.panel(_CLOCK, PAPER if waiting else GOLD, INK, radius=80)
            canvas.text(str(self._shown), _CLOCK.center, 96)
            for kid in map(self._table.kid, self._table.awaited if waiting else ()):
                at = kid.base - Vector2(0, _BELL_ABOVE * kid.size)
                canvas.sprite("icon/bell", at, 0.9, angle=14 * wave(time, 0.7))

    def _count(self, dt: float) -> None:
        table = self._table
        self._countdown -= dt
        before, self._shown = self._shown, math.ceil(max(self._countdown, table.wait_left))
        if self._shown > 0:
            if self._shown != before and self._shown <= _COUNTDOWN:
                table.services.audio.play(Effect.BEEP)
        elif is_worth_asking(table):
            self.question = YoungestQuestion(table)
            self._caption.say("youngest", text=self.words)
        else:
            self._finish()

    def _finish(self) -> None:
        self._stop()
        self._go_on()

    def _stop(self) -> None:
        self.question, self._shown, self._countdown = None, None, _COUNTDOWN
