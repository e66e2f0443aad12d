"""Turns the events of keyboard, pads and mouse into presses."""

from collections.abc import Callable, Container, Sequence
from dataclasses import replace

import pygame
from pygame.event import Event

from game.input import keyboard
from game.input.devices import (
    DIRECTIONS,
    MOUSE,
    Action,
    Button,
    Change,
    Device,
    KeySet,
    Kind,
    Press,
    Steering,
    Tilt,
)
from game.input.echoes import Echoes
from game.input.keyboard import Keyboard
from game.input.pads import Pads
from game.storage.settings import Settings

_MOUSE_BUTTONS = {
    pygame.BUTTON_LEFT: Action.GO,
    pygame.BUTTON_RIGHT: Action.BACK,
    pygame.BUTTON_X1: Action.BACK,
}
_REPEAT_AFTER, _REPEAT_EVERY = 0.45, 0.15
_REPEAT_UNTIL = 4  # a stuck stick must not steer for ever


class InputReader:
    def __init__(
        self, settings: Settings, to_layout: Callable[[tuple[int, int]], tuple[float, float]]
    ) -> None:
        self.keyboard = Keyboard(settings)
        self.pads = Pads(settings)
        self._to_layout = to_layout
        self._echoes = Echoes()
        self._held: dict[Press, float] = {}  # for how long

    def read(self, event: Event) -> list[Change]:
        """What went down or came up."""
        if event.type == pygame.MOUSEMOTION:
            return [(Press(Action.POINT, MOUSE, self._to_layout(event.pos)), True)]
        if event.type in (pygame.JOYDEVICEADDED, pygame.JOYDEVICEREMOVED):
            return self._replug(event)
        return self._track_held(self._echoes.hold_back_suspects(self._changes(event)))

    def tick(self, dt: float) -> list[Change]:
        """Ends a frame. A held direction steers on, and a held action button tells its seconds."""
        presses = []
        for held, before in self._held.items():
            now = self._held[held] = before + dt
            repeating = held.action in DIRECTIONS and _REPEAT_AFTER < now < _REPEAT_UNTIL
            if repeating and now // _REPEAT_EVERY > before // _REPEAT_EVERY:
                presses.append(held)
            elif held.action is Action.GO and int(now) > int(before):
                presses.append(Press(Action.HOLD, held.device, seconds=int(now)))
        return [(press, True) for press in presses] + self._track_held(self._echoes.tick(dt))

    def let_go(self) -> list[Change]:
        """Releases everything, for when the game may not be told that a button came up."""
        return self._track_held([(held, False) for held in self._held])

    def holding(self, device: Device) -> bool:
        return Press(Action.GO, device) in self._held

    def held_for(self, device: Device) -> float:
        return self._held.get(Press(Action.GO, device), 0)

    def restart_hold(self, device: Device) -> None:
        """Holding has just done a job in the game, so it is not a call for the pause menu."""
        if self.holding(device):
            self._held[Press(Action.GO, device)] = 0

    def tilt(self, device: Device, keys: Container[KeySet]) -> Tilt:
        """Of a pad, or else of those sets of keys."""
        if device.kind is Kind.PAD:
            return self.pads.tilt(device.number)
        return Tilt.of(held.action for held in self._held if held.keys in keys)

    def steering(self, device: Device, keys: Sequence[KeySet]) -> Steering | None:
        """Of a pad, or else of the first of those sets of keys."""
        if device.kind is Kind.PAD:
            return Steering({}, Button(Kind.PAD, self.pads.label(device.number, Action.BACK)))
        return self.keyboard.steering(keys[0]) if keys else None

    def connected(self, device: Device) -> bool:
        """An echo counts as gone, since nobody holds it."""
        return self._plugged(device) and device not in self._echoes

    def original(self, device: Device) -> Device:
        """The pad that it is an echo of, or else itself."""
        return self._echoes.original(device)

    def spare_pads(self, seated: Container[Device]) -> list[Device]:
        return [pad for pad in self.pads.devices if pad not in seated and self.connected(pad)]

    def button(self, device: Device) -> Button:
        if device.kind is Kind.KEY:
            return Button(Kind.KEY, keyboard.label(self.keyboard.bindings[device.number]))
        if device.kind is Kind.PAD:
            return Button(Kind.PAD, self.pads.label(device.number))
        return Button(Kind.MOUSE)

    def any_pad_button(self, seated: Container[Device] = ()) -> Button:
        """For inviting a pad that has no seat yet."""
        spare = self.spare_pads(seated)
        return Button(Kind.PAD, self.pads.label(spare[0].number if spare else None))

    def rumble(self, device: Device | None, strength: float, seconds: float) -> None:
        if device and device.kind is Kind.PAD:
            self.pads.rumble(device.number, strength, seconds)

    def _plugged(self, device: Device) -> bool:
        return device.kind is not Kind.PAD or device.number in self.pads

    def _replug(self, event: Event) -> list[Change]:
        before = set(self.pads.devices)
        self.pads.read(event)
        for device in before.symmetric_difference(self.pads.devices):
            (self._echoes.forget if device in before else self._echoes.arrive)(device)
        lost = [held for held in self._held if not self._plugged(held.device)]
        return self._track_held([(held, False) for held in lost])

    def _track_held(self, changes: list[Change]) -> list[Change]:
        """Only what went down comes up, and only once."""
        noted = []
        for press, down in changes:
            held = replace(press, at=None)
            if down:
                self._held[held] = 0
            if down or self._held.pop(held, None) is not None:
                noted.append((press, down))
        return noted

    def _changes(self, event: Event) -> list[Change]:
        if event.type in (pygame.KEYDOWN, pygame.KEYUP):
            return self.keyboard.read(event)
        if event.type in (pygame.MOUSEBUTTONDOWN, pygame.MOUSEBUTTONUP):
            action = _MOUSE_BUTTONS.get(event.button)
            down = event.type == pygame.MOUSEBUTTONDOWN
            return [(Press(action, MOUSE, self._to_layout(event.pos)), down)] if action else []
        return self.pads.read(event)
