"""Choosing among the toppings, creams and toy paints that anybody's stickers have brought."""

from functools import partial

from pygame import FRect

from game.graphics.canvas import Canvas
from game.graphics.palette import DUSK, MINT, PAPER
from game.props import decor
from game.scenes.menus.base import MenuScene
from game.scenes.services import Services
from game.scenes.stickers.collection import STICKERS, Sticker
from game.scenes.stickers.drawing import draw_sticker
from game.system.language import _
from game.ui.fitting import draw_fitted
from game.ui.layout import row
from game.ui.menu import Item

_CARD = 266, 226
_COLUMNS = 6
_ROWS = 274, 524, 774


class DecorScene(MenuScene):
    def __init__(self, services: Services) -> None:
        super().__init__(services)
        self._people = services.household.people
        self.caption.text = _("Stickers bring toppings, creams and toy paints")

    def items(self) -> list[Item]:
        items = [self.back_item()]
        for kind, y in zip(decor.KINDS, _ROWS, strict=True):
            brought = {s.reward[1]: s for s in STICKERS if s.reward and s.reward[0] == kind}
            for name, area in zip(("", *brought), row(_COLUMNS, _CARD, y, 24), strict=False):
                lacking = None if not name or self._has(brought[name]) else brought[name]
                chosen = self.services.settings.decor.get(kind, "") == name
                face = partial(_draw_choice, decor.sample(kind, name), lacking, chosen)
                act = partial(self._choose, kind, name, lacking)
                colour = DUSK if lacking else MINT if chosen else PAPER
                items.append(Item(f"{kind} {name}".strip(), area, act, face=face, colour=colour))
        return items

    def _has(self, sticker: Sticker) -> bool:
        return any(sticker.is_earned(person.counts) for person in self._people)

    def _choose(self, kind: str, name: str, lacking: Sticker | None) -> None:
        if lacking:
            self.caption.say(text=lacking.words)
            return
        self.services.settings.decor[kind] = name
        self.services.apply_settings()
        self.services.save()


def _draw_choice(
    sprite: str, lacking: Sticker | None, chosen: bool, canvas: Canvas, area: FRect
) -> None:
    """One that is still to get has the sticker that brings it."""
    if lacking:
        draw_sticker(canvas, lacking, (area.centerx + 14, area.centery - 8), stuck=False)
        draw_fitted(canvas, sprite, (area.left + 54, area.bottom - 50), 88)
    else:
        draw_fitted(canvas, sprite, area.center, 180)
    if chosen:
        canvas.sprite("icon/yes", (area.right - 36, area.top + 36), 0.5)
