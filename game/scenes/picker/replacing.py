"""The question before a new match or Cup takes the place of an unfinished one.

No number of presses says yes: they continue the old one. It takes steering to the other button,
or a long hold.
"""

from collections.abc import Callable
from functools import partial

from pygame import FRect

from game.engine.record import Saved
from game.graphics.canvas import Canvas
from game.input.devices import Action, Button, Device, Press
from game.scenes.menus.base import BACK_BUTTON, DOUBLE_PRESS, MenuScene
from game.scenes.services import Services
from game.system.language import _
from game.ui.bar import draw_bar
from game.ui.layout import centred
from game.ui.menu import Item
from game.ui.prompt import draw_prompt
from game.ui.save_card import CARD_SIZE, draw_save_card

HOLD_SECONDS = 2.5

_READING_SECONDS = 1.5  # before a press continues, so that the question is seen despite mashing
_QUICK_PRESS = 0.3
_SLOWEST_PRESS = HOLD_SECONDS / 2  # to let go any later is to change one's mind
_CARD = centred((960, 560), (2 * CARD_SIZE.x, 2 * CARD_SIZE.y))
# Below all that the screen before offers, so that a mashed mouse misses it.
_REPLACE = centred((960, 968), (760, 110))


class ReplaceScene(MenuScene):
    presses_count_from = DOUBLE_PRESS

    def __init__(
        self,
        services: Services,
        saved: Saved,
        button: Button,
        keep: Callable[[], None],
        replace: Callable[[], None],
    ) -> None:
        super().__init__(services)
        self._saved, self._button = saved, button
        self._keep, self._replace = keep, replace
        self._held: dict[Device, float] = {}  # seconds, for each button that went down here

    def items(self) -> list[Item]:
        return [
            Item("continue", _CARD, self._keep, face=partial(draw_save_card, self._saved)),
            Item("replace", _REPLACE, self._replace, face=self._draw_replace),
            self.back_item(),
        ]

    def press(self, press: Press) -> None:
        if press.action is Action.GO and not self._aims_elsewhere(press):
            self._held[press.device] = 0
        else:
            super().press(press)

    def release(self, press: Press) -> None:
        if press.action is not Action.GO or press.device not in self._held:
            return
        seconds = self._held.pop(press.device)
        if self.time < _READING_SECONDS or seconds >= _SLOWEST_PRESS:
            return
        # Whoever is mashing waits for whoever is holding or steering.
        if self._longest_hold < _QUICK_PRESS and self.menu.obeys(press.device):
            self.menu.focus = "continue"
            super().press(Press(Action.GO, press.device))

    def interrupt(self) -> None:
        """Losing the focus lets go of every button, and that is no answer."""
        self._held.clear()

    def update(self, dt: float) -> None:
        self.menu.delay_scanning()  # scanning would bring a masher to the other button
        steering = self.menu.driver is not None
        super().update(dt)
        if steering and self.menu.driver is None:
            self.menu.focus = "continue"
        self._held = {device: seconds + dt for device, seconds in self._held.items()}
        if self._longest_hold >= HOLD_SECONDS:
            for device in self._held:
                self.services.input.restart_hold(device)
            self._held.clear()
            self._replace()

    def draw_scenery(self, canvas: Canvas) -> None:
        super().draw_scenery(canvas)
        if self._saved.cup:
            question = _("This Cup is not finished. Continue it?")
        else:
            question = _("This match is not finished. Continue it?")
        banner = centred((960, 220), (1500, 150))
        canvas.panel(banner, radius=48)
        canvas.text(question, banner.center, 64, width=banner.width - 80)
        if self.time >= _READING_SECONDS:
            at = _CARD.left - 140, _CARD.centery
            draw_prompt(canvas, self._button, at, 1, self.scenery_time)

    def _aims_elsewhere(self, press: Press) -> bool:
        """At another button than Continue, by the mouse or by having just steered there."""
        if press.at:  # a switch that clicks may have its pointer lying anywhere
            on_replace = _REPLACE.collidepoint(press.at) and not self.menu.scanning
            return on_replace or BACK_BUTTON.collidepoint(press.at)
        return self.menu.focus != "continue" and self.menu.driver is not None

    @property
    def _longest_hold(self) -> float:
        return max(self._held.values(), default=0)

    def _draw_replace(self, canvas: Canvas, area: FRect) -> None:
        canvas.sprite("icon/erase", (area.left + 64, area.centery), 0.6)
        words = area.centerx + 4, area.top + 42
        canvas.text(_("Hold to start a new one instead"), words, 36, width=area.width - 240)
        bar = centred((area.centerx + 4, area.bottom - 28), (area.width - 240, 22))
        draw_bar(canvas, bar, self._longest_hold / HOLD_SECONDS)
        canvas.sprite("icon/timer", (area.right - 60, area.centery), 0.6)
