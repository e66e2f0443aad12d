"""One person's stickers, and the places of those still to get."""

from functools import partial

from pygame import FRect

from game.graphics.canvas import Canvas
from game.people.person import Person
from game.scenes.menus.pages import PagedScene
from game.scenes.services import Services
from game.scenes.stickers.collection import STICKERS, Sticker
from game.scenes.stickers.drawing import draw_sticker, reward_sprite
from game.ui.fitting import draw_fitted
from game.ui.layout import grid
from game.ui.menu import Item
from game.ui.names import display_name

_CARD = 266, 226


class StickerBookScene(PagedScene[Sticker]):
    per_page = 18

    def __init__(self, services: Services, person: Person) -> None:
        super().__init__(services, STICKERS, "")
        self._person = person

    def page_items(self) -> list[Item]:
        """A press only goes on to the next, so that one button can read them all."""
        areas = grid(len(self.page), 6, _CARD, 274)
        return [
            Item(str(place), area, partial(self._step, place), face=partial(self._draw, sticker))
            for place, (sticker, area) in enumerate(zip(self.page, areas, strict=True))
        ]

    def update(self, dt: float) -> None:
        super().update(dt)
        self.caption.text = display_name(self._person.snapshot())
        if self.menu.focus.isdigit():
            sticker = self.page[int(self.menu.focus)]
            so_far = min(sticker.needed, self._person.times(sticker.counted))
            self.caption.text = f"{sticker.words}  ({so_far} / {sticker.needed})"

    def _step(self, place: int) -> None:
        self.menu.focus = str(place + 1) if place + 1 < len(self.page) else "back"

    def _draw(self, sticker: Sticker, canvas: Canvas, area: FRect) -> None:
        stuck = sticker.is_earned(self._person.counts)
        draw_sticker(canvas, sticker, (area.centerx - 6, area.centery), stuck)
        if sticker.reward:
            draw_fitted(
                canvas, reward_sprite(sticker.reward), (area.left + 46, area.bottom - 46), 72
            )
        if stuck:
            canvas.sprite("icon/yes", (area.right - 36, area.top + 36), 0.42)
