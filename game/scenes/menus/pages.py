"""A long list, a page at a time."""

import math
from collections.abc import Sequence
from typing import ClassVar, Generic, TypeVar

import pygame
from pygame.event import Event

from game.graphics.canvas import Canvas
from game.graphics.palette import INK, PAPER
from game.scenes.menus.base import MenuScene
from game.scenes.services import Services
from game.ui.layout import centred
from game.ui.menu import Item

Entry = TypeVar("Entry")

_PAGE_KEYS = {pygame.KSCAN_PAGEUP: -1, pygame.KSCAN_PAGEDOWN: 1}


class PagedScene(MenuScene, Generic[Entry]):
    per_page: ClassVar[int]

    def __init__(self, services: Services, entries: Sequence[Entry], heading: str) -> None:
        super().__init__(services)
        self.entries = entries
        self.caption.text = heading
        self._page = 0

    @property
    def first(self) -> int:
        return min(self._page, self._pages - 1) * self.per_page  # entries may have gone

    @property
    def page(self) -> Sequence[Entry]:
        return self.entries[self.first : self.first + self.per_page]

    @property
    def _pages(self) -> int:
        return max(1, math.ceil(len(self.entries) / self.per_page))

    def page_items(self) -> list[Item]:
        return []

    def items(self) -> list[Item]:
        turners = [
            Item("next", centred((1160, 971), (130, 110)), lambda: self._turn(1), "right"),
            Item("last", centred((760, 971), (130, 110)), lambda: self._turn(-1), "left"),
        ]
        return [*self.page_items(), self.back_item(), *(turners if self._pages > 1 else [])]

    def capture(self, event: Event) -> bool:
        """The wheel and the page keys turn pages, and stop at either end."""
        if event.type == pygame.MOUSEWHEEL and event.y:
            step = -1 if event.y > 0 else 1
        elif event.type == pygame.KEYDOWN and event.scancode in _PAGE_KEYS:
            step = _PAGE_KEYS[event.scancode]
        else:
            return False
        if 0 <= self._page + step < self._pages:
            self._turn(step)
            self.refresh()
        return True

    def draw_scenery(self, canvas: Canvas) -> None:
        super().draw_scenery(canvas)
        if self._pages > 1:
            count = f"{self.first // self.per_page + 1} / {self._pages}"
            canvas.text(count, (960, 971), 48, colour=PAPER, outline=INK, width=250)

    def draw_empty(self, canvas: Canvas, icon: str, words: str) -> None:
        canvas.panel(centred((960, 520), (1200, 480)), radius=48)
        canvas.sprite(f"icon/{icon}", (960, 420), 1.5)
        canvas.text(words, (960, 630), 48, width=1080, lines=2)

    def _turn(self, step: int) -> None:
        self._page = (self._page + step) % self._pages
