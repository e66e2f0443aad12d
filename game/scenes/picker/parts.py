"""One part of a game, such as a short game of Pie Rush, can be practised by itself."""

from collections.abc import Callable
from functools import partial

from pygame import FRect

from game.audio.output import Effect
from game.engine.mode import Parts
from game.graphics.canvas import Canvas
from game.graphics.palette import DUSK, PAPER
from game.scenes.menus.base import DOUBLE_PRESS, MenuScene
from game.scenes.services import Services
from game.system.language import _
from game.ui.layout import grid
from game.ui.menu import Item

_CARD, _ACROSS, _FIRST_ROW_Y, _GAP = (414, 164), 4, 250, 18
_ICON_ROOM = 150


class PartsScene(MenuScene):
    presses_count_from = DOUBLE_PRESS

    def __init__(
        self, services: Services, parts: Parts, sharing: bool, play: Callable[[], None]
    ) -> None:
        """`sharing`: some people are on one button."""
        super().__init__(services)
        self._option, self._play = parts.option, play
        self._barred = parts.need_own_button if sharing else frozenset()
        self.caption.text = _("Practise one game")

    def items(self) -> list[Item]:
        parts = list(self._option.cards)
        cards = [
            Item(
                part,
                area,
                partial(self._choose, part),
                face=partial(self._draw_card, part),
                colour=DUSK if part in self._barred else PAPER,
            )
            for part, area in zip(
                parts, grid(len(parts), _ACROSS, _CARD, _FIRST_ROW_Y, _GAP), strict=True
            )
        ]
        return [*cards, self.back_item()]

    def _choose(self, part: str) -> None:
        services = self.services
        if part in self._barred:
            services.audio.play(Effect.NOPE)
            self.caption.say("own_buttons")
            return
        services.stack.pop()
        services.settings.house = self._option.set(services.settings.house, part)
        self._play()

    def _draw_card(self, part: str, canvas: Canvas, area: FRect) -> None:
        icon = "no" if part in self._barred else self._option.cards[part]
        canvas.sprite(f"icon/{icon}", (area.left + 10 + _ICON_ROOM / 2, area.centery - 2))
        room = area.width - _ICON_ROOM - 30
        word = _(self._option.values[part])
        canvas.text(word, (area.right - 20 - room / 2, area.centery), 48, width=room)
