"""Giving a name, by typing it or by picking its letters."""

import math
import unicodedata
from contextlib import suppress
from functools import partial

import pygame
from pygame.event import Event

from game.audio.output import Effect
from game.engine.setup import MAX_NAME_LENGTH
from game.graphics.canvas import Canvas
from game.graphics.scripts import JOINERS, Run, can_show, is_visible
from game.input.devices import Action, Kind, Press
from game.input.keyboard import ENTER_KEYS, is_shortcut
from game.input.seating import Chair
from game.scenes.menus.base import MenuScene
from game.scenes.services import Services
from game.system.language import _
from game.ui.layout import centred, row
from game.ui.menu import Item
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
_EDITING_KEYS = (
    pygame.KSCAN_UP,
    pygame.KSCAN_DOWN,
    pygame.KSCAN_LEFT,
    pygame.KSCAN_RIGHT,
    pygame.KSCAN_BACKSPACE,
    pygame.KSCAN_ESCAPE,
)
_ERASE_AFTER, _ERASE_EVERY = 0.45, 0.08  # seconds, under a held Backspace


class NamingScene(MenuScene):
    overlay = True

    def __init__(self, services: Services, chair: Chair) -> None:
        super().__init__(services)
        self._chair = chair
        self._name = chair.player.name
        self._page = 0
        self._too_long = False
        self._erase_at = math.inf
        self.caption.say(text=self._advice())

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
        """Here the keyboard types; only the arrows, Enter, Backspace and Esc keep their jobs."""
        if event.type == pygame.TEXTINPUT:
            self._type(event.text)
            self.menu.focus = "done"
        elif event.type != pygame.KEYDOWN:
            return False
        elif is_shortcut(event):
            self._shortcut(event.key)
        elif event.scancode in ENTER_KEYS and not self._acts(event.scancode):
            self.menu.items[self.menu.focus].act()
        elif event.scancode in (*ENTER_KEYS, *_EDITING_KEYS):
            return False
        self.refresh()
        return True

    def press(self, press: Press) -> None:
        if press.action is Action.BACK and (self._name or press.device.kind is Kind.KEY):
            self._erase()
            self._erase_at = self.time + _ERASE_AFTER
            self.refresh()
        else:
            super().press(press)

    def release(self, press: Press) -> None:
        if press.action is Action.BACK:
            self._erase_at = math.inf

    def update(self, dt: float) -> None:
        super().update(dt)
        if self.time >= self._erase_at and self._name:
            self._erase()
            self._erase_at = self.time + _ERASE_EVERY
            self.refresh()
        self.caption.text = self._advice()

    def draw_scenery(self, canvas: Canvas) -> None:
        field = centred((960, 244), (1240, 130))
        canvas.panel(field)
        if not self._name:
            canvas.text(first_name(self._chair.player.kid), field.center, 76, alpha=0.4)
            return
        shown = self._name if can_show(self._name) else "\N{BULLET}" * len(self._name)
        from_the_right = Run(shown).backwards
        canvas.text(
            f"|{shown}" if from_the_right else f"{shown}|", field.center, 76, width=field.width - 60
        )

    def _advice(self) -> str:
        if self._too_long:
            return _("That is as long as a name can be")
        if self._name and not can_show(self._name):
            words = _("This computer cannot draw those letters, so you will appear as {kid}")
            return words.format(kid=first_name(self._chair.player.kid))
        return _("What is your name?")

    def _acts(self, scancode: int) -> bool:
        press = self.services.input.keyboard.press(scancode)
        return press is not None and press.action is Action.GO

    def _shortcut(self, key: int) -> None:
        if key == pygame.K_BACKSPACE:
            self._rename(self._name.rstrip().rpartition(" ")[0])
        elif key == pygame.K_v:
            with suppress(
                pygame.error, UnicodeError
            ):  # there may be no clipboard, or no text on it
                self._type(" ".join(pygame.scrap.get_text().split()))

    def _cased(self, letter: str) -> str:
        starts_word = self._name[-1:] in ("", " ", "-")
        return letter.upper() if starts_word and len(letter.upper()) == 1 else letter

    def _type(self, text: str) -> None:
        text = "".join(letter for letter in text if letter.isprintable() or letter in JOINERS)
        name = unicodedata.normalize("NFC", self._name + text).lstrip()
        self._rename(name[:MAX_NAME_LENGTH] if is_visible(name) else "")
        self._too_long = len(name) > MAX_NAME_LENGTH
        if self._too_long:
            self.services.audio.play(Effect.NOPE)

    def _erase(self) -> None:
        self._rename(self._name[:-1])

    def _rename(self, name: str) -> None:
        self._name, self._too_long = name, False

    def _turn_page(self) -> None:
        self._page = (self._page + 1) % len(_ALPHABETS)
