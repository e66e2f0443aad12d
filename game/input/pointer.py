"""The mouse's pointer, which gets out of the way when nobody is using it."""

import pygame

from game.input.devices import MOUSE, Device

_IDLE_SECONDS = 2


class Pointer:
    def __init__(self) -> None:
        self._idle_for = 0.0
        self._laid_aside = False  # a key or a pad has been pressed since it last moved

    def note(self, device: Device) -> None:
        self._laid_aside = device != MOUSE
        if device == MOUSE:
            self._idle_for = 0

    def update(self, dt: float, in_menu: bool) -> None:
        self._idle_for += dt
        visible = self._idle_for < _IDLE_SECONDS or (in_menu and not self._laid_aside)
        if visible != pygame.mouse.get_visible():
            pygame.mouse.set_visible(visible)
