"""Turns the events of keyboard, pads and mouse into presses."""

from collections.abc import Callable

import pygame
from pygame.event import Event

from game.input import keyboard
from game.input.devices import DIRECTIONS, MOUSE, Action, Button, Device, Kind, Press
from game.input.keyboard import Keyboard
from game.input.pads import Change, Pads
from game.storage.settings import Settings

_MOUSE_BUTTONS = {pygame.BUTTON_LEFT: Action.GO, pygame.BUTTON_RIGHT: Action.BACK}
_REPEAT_AFTER, _REPEAT_EVERY = 0.45, 0.15
_REPEAT_UNTIL = 4  # a stuck stick must not steer for ever


class InputReader:
    def __init__(
        self, settings: Settings, to_layout: Callable[[tuple[int, int]], tuple[float, float]]
    ) -> None:
        self.keyboard = Keyboard(settings)
        self.pads = Pads(settings)
        self._to_layout = to_layout
        self._held: dict[tuple[Device, Action], float] = {}  # for how long

    def read(self, event: Event) -> list[Change]:
        """What went down or came up. A held button counts once."""
        if event.type == pygame.MOUSEMOTION:
            return [(Press(Action.POINT, MOUSE, self._to_layout(event.pos)), True)]
        changes = self._changes(event)
        for press, down in changes:
            if down:
                self._held[press.device, press.action] = 0
            else:
                self._held.pop((press.device, press.action), None)
        if event.type == pygame.JOYDEVICEREMOVED:
            self._held = {key: time for key, time in self._held.items() if self.connected(key[0])}
        return changes

    def repeats(self, dt: float) -> list[Press]:
        """A held direction steers on."""
        presses = []
        for (device, action), before in self._held.items():
            now = self._held[device, action] = before + dt
            repeating = action in DIRECTIONS and _REPEAT_AFTER < now < _REPEAT_UNTIL
            if repeating and now // _REPEAT_EVERY > before // _REPEAT_EVERY:
                presses.append(Press(action, device))
        return presses

    def holding(self, device: Device) -> bool:
        return (device, Action.GO) in self._held

    def connected(self, device: Device) -> bool:
        return device.kind is not Kind.PAD or device.number in self.pads

    def button(self, device: Device) -> Button:
        if device.kind is Kind.KEY:
            return Button(Kind.KEY, keyboard.label(self.keyboard.bindings[device.number]))
        if device.kind is Kind.PAD:
            return Button(Kind.PAD, self.pads.label(device.number))
        return Button(Kind.MOUSE)

    def any_pad_button(self) -> Button:
        """For inviting a pad that has no seat yet."""
        return Button(Kind.PAD, self.pads.label(None))

    def rumble(self, device: Device | None, strength: float, seconds: float) -> None:
        if device and device.kind is Kind.PAD:
            self.pads.rumble(device.number, strength, seconds)

    def _changes(self, event: Event) -> list[Change]:
        if event.type in (pygame.KEYDOWN, pygame.KEYUP):
            press = self.keyboard.press(event.scancode)
            return [(press, event.type == pygame.KEYDOWN)] if press else []
        if event.type in (pygame.MOUSEBUTTONDOWN, pygame.MOUSEBUTTONUP):
            action = _MOUSE_BUTTONS.get(event.button)
            down = event.type == pygame.MOUSEBUTTONDOWN
            return [(Press(action, MOUSE, self._to_layout(event.pos)), down)] if action else []
        return self.pads.read(event)
