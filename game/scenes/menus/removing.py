"""Asks before a person or their photo is removed, and shows the pictures that have that face."""

from collections.abc import Callable
from dataclasses import replace
from functools import partial
from pathlib import Path

from pygame import FRect

from game.graphics.canvas import Canvas
from game.graphics.palette import INK, MINT, PAPER
from game.people.person import Person
from game.scenes.files.thumbnails import Thumbnails
from game.scenes.menus.base import DOUBLE_PRESS, MenuScene
from game.scenes.menus.dialog import ConfirmScene
from game.scenes.menus.pages import PagedScene
from game.scenes.services import Services
from game.system.language import _
from game.ui.layout import centred, grid
from game.ui.menu import Item
from game.ui.names import display_name

_CARD, _FIRST_ROW_Y = (408, 270), 320
_NO, _YES = FRect(96, 916, 440, 110), FRect(1384, 916, 440, 110)
_NOTE, _KEEP_ALL = FRect(96, 780, 1268, 110), FRect(1384, 780, 440, 110)
_MARK = 96, 96


def ask_to_remove(services: Services, person: Person, then: Callable[[], None]) -> MenuScene:
    def remove() -> None:
        services.storage.remove_person(person)
        services.reload_faces()
        then()

    words = _("Remove {name}, with their stickers and photo?")
    return _ask(services, words.format(name=display_name(person.snapshot())), person, remove)


def ask_to_remove_photo(services: Services, person: Person) -> MenuScene:
    bare = person.look and replace(person.look, photo="")
    return _ask(services, _("Remove the photo?"), person, partial(services.give_look, person, bare))


def _ask(
    services: Services, question: str, person: Person, remove: Callable[[], None]
) -> MenuScene:
    def agree() -> None:
        remove()
        services.stack.pop()

    if pictures := services.storage.pictures_of(person):
        return PicturesToRemoveScene(services, question, pictures, agree)
    return ConfirmScene(services, question, agree, "erase")


class PicturesToRemoveScene(PagedScene[Path]):
    """They go too, but for those that the family chooses to keep. Defaults to No."""

    presses_count_from = DOUBLE_PRESS
    per_page = 8

    def __init__(
        self, services: Services, question: str, pictures: list[Path], agree: Callable[[], None]
    ) -> None:
        super().__init__(services, pictures, question)
        self._agree = agree
        self._kept: set[Path] = set()
        self._thumbnails = Thumbnails()

    def items(self) -> list[Item]:
        return [
            Item("no", _NO, self.back, "play", _("No")),
            *(item for item in super().items() if item.key != "back"),
            Item(
                "keep all",
                _KEEP_ALL,
                partial(self._kept.update, self.entries),
                "picture",
                _("Keep them all"),
            ),
            Item("yes", _YES, self._remove, "erase", _("Yes")),
        ]

    def page_items(self) -> list[Item]:
        self._thumbnails.keep_only(self.page)
        areas = grid(len(self.page), 4, _CARD, _FIRST_ROW_Y, gap=20)
        return [
            Item(path.name, area, partial(self._switch, path), face=partial(self._draw_small, path))
            for path, area in zip(self.page, areas, strict=True)
        ]

    def draw_scenery(self, canvas: Canvas) -> None:
        super().draw_scenery(canvas)
        canvas.panel(_NOTE, radius=40, rim=4)
        words = _("These pictures show that face, and go too. Choose any that you want to keep.")
        canvas.text(
            words, _NOTE.center, 38, width=_NOTE.width - 60, lines=2, height=_NOTE.height - 12
        )

    def _switch(self, path: Path) -> None:
        self._kept ^= {path}

    def _draw_small(self, path: Path, canvas: Canvas, area: FRect) -> None:
        self._thumbnails.draw(path, canvas, area)
        mark, is_kept = centred((area.right - 58, area.bottom - 58), _MARK), path in self._kept
        canvas.panel(mark, MINT if is_kept else PAPER, INK, radius=48, rim=5)
        canvas.sprite("icon/yes" if is_kept else "icon/erase", mark.center, 0.6)

    def _remove(self) -> None:
        """The pictures first: after a kill, the question can then be asked again."""
        for path in self.entries:
            if path not in self._kept:
                self.services.storage.remove_picture(path)
        self._agree()
