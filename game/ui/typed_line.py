"""A line that somebody types, pastes or composes with an input method. It stays plain text."""

import unicodedata
from collections.abc import Callable
from contextlib import suppress

import pygame
from pygame.event import Event

from game.graphics.scripts import JOINERS, Run, can_show, is_visible
from game.input.keyboard import is_shortcut

TEXT_EVENTS = pygame.TEXTINPUT, pygame.TEXTEDITING

# These go on to become presses.
_EDITING_KEYS = (
    pygame.KSCAN_UP,
    pygame.KSCAN_DOWN,
    pygame.KSCAN_LEFT,
    pygame.KSCAN_RIGHT,
    pygame.KSCAN_BACKSPACE,
    pygame.KSCAN_ESCAPE,
)


class TypedLine:
    def __init__(self, longest: int, on_change: Callable[[], object] = lambda: None) -> None:
        self.text = ""
        self.too_long = False  # the last that was typed did not all fit
        self._composing = ""  # the end of the text, which an input method may still change
        self._longest, self._on_change = longest, on_change

    @property
    def written(self) -> str:
        """With a cursor, and with dots for letters that cannot be drawn."""
        if not self.text:
            return "|"
        shown = self.text if can_show(self.text) else "\N{BULLET}" * len(self.text)
        return f"|{shown}" if Run(shown).backwards else f"{shown}|"

    def take(self, event: Event) -> bool:
        """True if the event was typing."""
        if event.type in TEXT_EVENTS:
            if event.text or self._composing:
                self._compose(event.text, settles=event.type == pygame.TEXTINPUT)
            return True
        if event.type == pygame.KEYDOWN and is_shortcut(event):
            self._shortcut(event.key)
            return True
        return event.type == pygame.KEYDOWN and event.scancode not in _EDITING_KEYS

    def type(self, letters: str) -> None:
        letters = "".join(each for each in letters if each.isprintable() or each in JOINERS)
        text = unicodedata.normalize("NFC", self.text + letters).lstrip()
        self._set(text[: self._longest] if is_visible(text) else "", len(text) > self._longest)

    def erase(self) -> None:
        self._set(self.text[:-1])

    def _compose(self, letters: str, settles: bool) -> None:
        settled = self.text = self.text.removesuffix(self._composing)
        self.type(letters)
        self._composing = "" if settles else self.text[len(settled) :]

    def _shortcut(self, key: int) -> None:
        if key == pygame.K_BACKSPACE:
            self._set(self.text.rstrip().rpartition(" ")[0])
        elif key == pygame.K_v:
            with suppress(pygame.error, UnicodeError):  # there may be no clipboard, or no text
                self.type(" ".join(pygame.scrap.get_text().split()))

    def _set(self, text: str, too_long: bool = False) -> None:
        self.text, self._composing, self.too_long = text, "", too_long
        self._on_change()
