"""Lends the keyboard's letters to a card on which a name is being typed."""

import math

import pygame
from pygame.event import Event

from game.input.devices import Action, Press
from game.input.keyboard import ENTER_KEYS, is_shortcut
from game.scenes.lobby.card import Card
from game.scenes.lobby.name_pages import NamePages
from game.scenes.lobby.table import Table

_ERASE_AFTER, _ERASE_EVERY = 0.45, 0.08  # seconds, under a held Backspace


class TypingKeys:
    def __init__(self, table: Table) -> None:
        self._table = table
        self._listening = False
        self._entered = False
        self._erase_in = math.inf

    @property
    def card(self) -> Card | None:
        cards = self._table.cards
        return next((c for c in cards if isinstance(c.pages, NamePages) and c.pages.typed), None)

    def capture(self, event: Event) -> bool:
        if not ((card := self.card) and isinstance(card.pages, NamePages)):
            return False
        if event.type == pygame.KEYDOWN and event.scancode in ENTER_KEYS and not is_shortcut(event):
            reader = self._table.services.input
            press = reader.keyboard.press(event.scancode)
            if not press or reader.connected(press.device):  # a pad's button may send Enter too
                self._entered = True
            return True
        return card.pages.take(event)

    def press(self, press: Press) -> None:
        """Of the keys that keep their jobs."""
        assert self.card
        if press.action is Action.BACK:
            self._erase_in = _ERASE_AFTER
        if press.action is Action.PAUSE:
            self.card.dismiss()
        else:
            self.card.work(press.action)

    def release(self, press: Press) -> None:
        if press.action is Action.BACK:
            self._erase_in = math.inf

    def update(self, dt: float) -> None:
        # Not at once: an input method's last syllable comes after the Enter that ended it.
        if self._entered and self.card:
            self.card.work(Action.GO)
        card, self._entered = self.card, False
        self.listen(card is not None)
        self._erase_in -= dt
        if card and self._erase_in <= 0:
            card.work(Action.BACK)
            self._erase_in = _ERASE_EVERY

    def listen(self, wanted: bool) -> None:
        if wanted != self._listening:
            self._listening, self._erase_in = wanted, self._erase_in if wanted else math.inf
            pygame.key.start_text_input() if wanted else pygame.key.stop_text_input()
