"""The question that choosing the Cup asks: how many rounds?"""

from collections.abc import Callable
from functools import partial

from pygame import FRect

from game.engine.cup_state import LENGTHS, Length
from game.graphics.canvas import Canvas
from game.graphics.palette import CHERRY, INK
from game.input.devices import Action, Press
from game.scenes.menus.base import DOUBLE_PRESS, MenuScene, start_as_go
from game.scenes.services import Services
from game.system.language import _
from game.ui.fitting import draw_fitted
from game.ui.layout import row, spread
from game.ui.menu import Item

_CARD, _CARDS_Y, _GAP = (520, 500), 530, 50
_DOT_RADIUS, _DOT_PITCH = 28, 66
_LOOK_SECONDS = 1  # for others to steer, before a masher takes last time's length


class CupLengthScene(MenuScene):
    overlay = True
    presses_count_from = DOUBLE_PRESS

    def __init__(self, services: Services, play: Callable[[], None]) -> None:
        super().__init__(services)
        self._play = play
        self.menu.focus = str(services.settings.cup_length)
        self.caption.text = _("How many rounds?")

    def items(self) -> list[Item]:
        cards = [
            Item(str(length), area, partial(self._choose, length), face=partial(_draw_card, length))
            for length, area in zip(LENGTHS, row(len(LENGTHS), _CARD, _CARDS_Y, _GAP), strict=True)
        ]
        return [*cards, self.back_item()]

    def press(self, press: Press) -> None:
        press = start_as_go(press)
        aimed = press.at or self.menu.driver
        if press.action is not Action.GO or aimed or self.time >= _LOOK_SECONDS:
            super().press(press)

    def _choose(self, length: Length) -> None:
        self.services.settings.cup_length = length
        self.services.stack.pop()
        self._play()


def _draw_card(length: int, canvas: Canvas, area: FRect) -> None:
    """A dot for each round, as between the rounds, for those who cannot read."""
    draw_fitted(canvas, "menu/trophy", (area.centerx, area.top + 140), 200)
    for at in spread((area.centerx, area.top + 310), length, _DOT_PITCH):
        canvas.disc(INK, at, _DOT_RADIUS)
        canvas.disc(CHERRY, at, _DOT_RADIUS - 4)
    words = _("{count} rounds").format(count=length)
    canvas.text(words, (area.centerx, area.bottom - 86), 72, width=area.width - 60)
