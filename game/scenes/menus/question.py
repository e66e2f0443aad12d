"""A house rule that matters enough to be asked before each match, with a card for each answer."""

from collections.abc import Iterable
from functools import partial
from typing import Any

from pygame import FRect

from game.engine.options import Option
from game.graphics.canvas import SAFE, Canvas
from game.input.seating import Party
from game.scenes.menus.base import DOUBLE_PRESS, MenuScene
from game.scenes.services import Services
from game.scenes.stack import Scene
from game.system.language import _
from game.ui.layout import row
from game.ui.menu import Item

_GAP = 50


def ask_first(
    services: Services, party: Party, options: Iterable[Option[Any]], then: Scene
) -> Scene:
    """The questions of these options, which lead on to `then`; or just that, if there are none."""
    for option in reversed([option for option in options if option.cards]):
        then = QuestionScene(services, party, option, then)
    return then


class QuestionScene(MenuScene):
    patience = DOUBLE_PRESS

    def __init__(self, services: Services, party: Party, option: Option[Any], then: Scene) -> None:
        super().__init__(services)
        self._option, self._then = option, then
        self.menu.scanning = party.scans

    def enter(self) -> None:
        self.menu.focus = str(self._option.of(self.services.settings.house))
        super().enter()
        self.caption.say("pick_way")

    def items(self) -> list[Item]:
        values = self._option.values
        width = min(500, (SAFE.width + _GAP) / len(values) - _GAP)
        cards = [
            Item(str(value), area, partial(self._answer, value), face=partial(self._draw, value))
            for value, area in zip(values, row(len(values), (width, 520), 520, _GAP), strict=True)
        ]
        return [*cards, self.back_item()]

    def _answer(self, value: Any) -> None:
        settings = self.services.settings
        settings.house = self._option.set(settings.house, value)
        self.services.stack.replace(self._then)

    def _draw(self, value: Any, canvas: Canvas, area: FRect) -> None:
        canvas.sprite(f"icon/{self._option.cards[value]}", (area.centerx, area.top + 200), 2.6)
        label = _(self._option.values[value])
        canvas.text(label, (area.centerx, area.bottom - 84), 48, width=area.width - 40, lines=2)
