"""Holding a button, which no amount of mashing does, and the sign that fills meanwhile."""

from pygame import FRect

from game.graphics.canvas import Canvas
from game.graphics.palette import INK, PAPER
from game.input.devices import Action, Button, Device, Press
from game.input.reader import InputReader
from game.ui.bar import draw_bar
from game.ui.layout import centred
from game.ui.prompt import draw_prompt

_TAP_SECONDS = 0.25  # the sign does not stir for these, or mashing would make it flicker
_BUTTON_SIZE, _ICON_SIZE = 0.66, 0.5
_BAR_HEIGHT = 28


class LongPress:
    """Counts only the presses that it is told of: not a button that was down before, or stuck."""

    def __init__(self, reader: InputReader, seconds: float) -> None:
        self._reader, self._seconds = reader, seconds
        self._pressed: set[Device] = set()

    def press(self, press: Press) -> None:
        if press.action is Action.GO:
            self._pressed.add(press.device)

    def completed(self) -> Device | None:
        """Gives, once, the device that has been held for long enough."""
        if (holder := self._holder) is None or self.share < 1:
            return None
        self._pressed.clear()
        self._reader.restart_hold(holder)
        return holder

    def draw(self, canvas: Canvas, area: FRect, button: Button, icon: str = "next") -> None:
        """`button`, or the one that is being held, and what comes of holding."""
        canvas.panel(area, PAPER, INK, radius=area.height / 2)
        if (holder := self._holder) and self.share:
            button = self._reader.button(holder)
        draw_prompt(canvas, button, (area.left + 0.3 * area.width, area.centery), _BUTTON_SIZE)
        canvas.sprite("icon/timer", (area.left + 0.63 * area.width, area.centery), _ICON_SIZE)
        canvas.sprite(f"icon/{icon}", (area.left + 0.84 * area.width, area.centery), _ICON_SIZE)
        if self.share:
            draw_bar(canvas, centred(area.midbottom, (area.width, _BAR_HEIGHT)), self.share)

    @property
    def _holder(self) -> Device | None:
        return max(self._pressed, key=self._reader.held_for, default=None)

    @property
    def share(self) -> float:
        held = self._reader.held_for(self._holder) if self._holder else 0
        return max(0, min(1, (held - _TAP_SECONDS) / (self._seconds - _TAP_SECONDS)))
