"""The youngest starts."""

from functools import partial

from pygame import FRect

from game.graphics.canvas import Canvas
from game.graphics.palette import KID_COLOURS
from game.input.seating import Chair, Party
from game.props.kid import Feeling, draw_portrait
from game.scenes.menus.base import DOUBLE_PRESS, MenuScene
from game.scenes.services import Services
from game.scenes.stack import Scene
from game.ui.layout import row
from game.ui.menu import Item
from game.ui.names import display_name


class YoungestScene(MenuScene):
    patience = DOUBLE_PRESS

    def __init__(self, services: Services, party: Party, following: Scene) -> None:
        super().__init__(services)
        self._party, self._following = party, following
        self.menu.scanning = party.scans
        self.caption.say("youngest")

    def items(self) -> list[Item]:
        people = self._party.people
        width = min(400, 1720 / len(people) - 22)
        areas = row(len(people), (width, 1.2 * width + 70), 620, gap=22)
        cards = [
            Item(
                chair.player.kid,
                area,
                partial(self._choose, chair),
                face=partial(self._draw_card, chair),
                colour=KID_COLOURS[chair.player.kid],
            )
            for chair, area in zip(people, areas, strict=True)
        ]
        return [*cards, self.back_item()]

    def _choose(self, chair: Chair) -> None:
        self._party.start_with(chair)
        self.services.stack.replace(self._following)

    def _draw_card(self, chair: Chair, canvas: Canvas, area: FRect) -> None:
        chosen = self.menu.focus == chair.player.kid
        size = round(area.width / 560, 2)
        at = area.centerx, area.bottom - 90 - 170 * size
        draw_portrait(
            canvas, chair.player.kid, at, size, Feeling.LAUGH if chosen else Feeling.HAPPY
        )
        name = display_name(chair.player)
        canvas.text(name, (area.centerx, area.bottom - 44), 44, width=area.width - 20)
        if chosen:
            canvas.sprite("icon/baby", (area.centerx, area.top - 100), 1.3)
