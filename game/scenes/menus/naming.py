"""Giving a name, by typing it or by picking its letters."""

import unicodedata
from functools import partial

import pygame
from pygame.event import Event

from game.audio.output import Effect
from game.engine.setup import MAX_NAME_LENGTH
from game.graphics.canvas import Canvas
from game.graphics.lettering import can_write
from game.input.devices import Action, Press
from game.input.seating import Chair
from game.scenes.menus.base import MenuScene
from game.scenes.services import Services
from game.system.language import _
from game.ui.menu import Item, centred, row
from game.ui.names import first_name

_ALPHABETS = (
    "abcdefghijklmnopqrstuvwxyz0123456789-'.!",
    "àáâãäåæçèéêëìíîïðñòóôõöøœßùúûüýÿþ",
    "āăąćčďđēėęěğīįıķłļľńňņőřśşšșţťțūůűųźżž",
    "абвгдеёжзийклмнопрстуфхцчшщъыьэюяґєіїўјљњћђџ",
    "ảạắằẳẵặấầẩẫậẻẽẹếềểễệỉĩịỏọốồổỗộơớờởỡợủũụưứừửữựỳỷỹ",
)
_PER_ROW = 12
_KEY = (118, 108)
_ARROWS = {pygame.K_UP, pygame.K_DOWN, pygame.K_LEFT, pygame.K_RIGHT}


class NamingScene(MenuScene):
    overlay = True

    def __init__(self, services: Services, chair: Chair) -> None:
        super().__init__(services)
        self._chair = chair
        self._name = chair.player.name
        self._page = 0
        self.caption.say(text=_("What is your name?"))

    def enter(self) -> None:
        super().enter()
        pygame.key.start_text_input()

    def leave(self) -> None:
        pygame.key.stop_text_input()
        self._chair.change(name=self._name.strip())

    def items(self) -> list[Item]:
        done, page, space, erase = row(4, (390, 110), 950)
        following = _ALPHABETS[(self._page + 1) % len(_ALPHABETS)]
        items = [
            Item("done", done, self.back, "yes", _("Done")),
            Item("page", page, self._turn_page, "language", following[:3]),
            Item("space", space, partial(self._type, " "), label=_("Space")),
            Item("erase", erase, self._erase, "erase"),
        ]
        for index, letter in enumerate(_ALPHABETS[self._page]):
            line, column = divmod(index, _PER_ROW)
            area = row(_PER_ROW, _KEY, 410 + 130 * line, gap=20)[column]
            cased = self._cased(letter)
            items.append(Item(f"letter {index}", area, partial(self._type, cased), label=cased))
        return items

    def capture(self, event: Event) -> bool:
        """Here the keyboard types; only the arrows, Enter and Esc keep their jobs."""
        if event.type == pygame.TEXTINPUT:
            self._type(event.text)
            self.menu.focus = "done"
        elif event.type != pygame.KEYDOWN or event.key in {*_ARROWS, pygame.K_ESCAPE}:
            return False
        elif event.key == pygame.K_BACKSPACE:
            self._erase()
        elif event.key in (pygame.K_RETURN, pygame.K_KP_ENTER):
            self.menu.items[self.menu.focus].act()
        self.refresh()
        return True

    def press(self, press: Press) -> None:
        if press.action is Action.BACK and self._name:
            self._erase()
            self.refresh()
        else:
            super().press(press)

    def draw_scenery(self, canvas: Canvas) -> None:
        field = centred((960, 244), (1240, 130))
        canvas.panel(field)
        if self._name:
            canvas.text(f"{self._name}|", field.center, 76, width=field.width - 60)
        else:
            canvas.text(first_name(self._chair.player.kid), field.center, 76, alpha=0.4)

    def _cased(self, letter: str) -> str:
        starts_word = self._name[-1:] in ("", " ", "-")
        return letter.upper() if starts_word and len(letter.upper()) == 1 else letter

    def _type(self, text: str) -> None:
        name = unicodedata.normalize("NFC", self._name + text).lstrip()
        if not all(map(can_write, text)):
            self.caption.say(text=_("Sorry, the game cannot draw that letter"))
        elif len(name) > MAX_NAME_LENGTH:
            self.caption.say(text=_("That is as long as a name can be"))
        else:
            self._name = name
            return
        self.services.audio.play(Effect.NOPE)

    def _erase(self) -> None:
        self._name = self._name[:-1]

    def _turn_page(self) -> None:
        self._page = (self._page + 1) % len(_ALPHABETS)
