"""Gamepads and joysticks, which may come and go at any moment."""

import contextlib

import pygame
from pygame._sdl2 import controller
from pygame.event import Event

from game.input.devices import Action, Change, Device, Kind, Press, Tilt
from game.input.pad import Pad, labelled, numbered
from game.storage.settings import ANY_PAD, Settings
from game.system import sdl

_HINTS = {
    "SDL_JOYSTICK_ALLOW_BACKGROUND_EVENTS": "1",
    "SDL_GAMECONTROLLER_USE_BUTTON_LABELS": "0",  # the bottom button acts, on Nintendo's pads too
    "SDL_JOYSTICK_HIDAPI_COMBINE_JOY_CONS": "0",
}
# Needed over Bluetooth. They change how a pad reports, to other programs too, until it is off.
_RUMBLE_HINTS = ("SDL_JOYSTICK_HIDAPI_PS4_RUMBLE", "SDL_JOYSTICK_HIDAPI_PS5_RUMBLE")
BUTTONS = {
    Action.GO: pygame.CONTROLLER_BUTTON_A,
    Action.BACK: pygame.CONTROLLER_BUTTON_B,
    Action.PAUSE: pygame.CONTROLLER_BUTTON_START,
}
_USUAL = {action: f"button {number}" for action, number in BUTTONS.items()}


class Pads:
    def __init__(self, settings: Settings) -> None:
        self._settings = settings
        self._open: dict[int, Pad] = {}

    def start(self) -> None:
        for name, value in _HINTS.items():
            sdl.set_hint(name, value)
        self.apply_settings()
        pygame.joystick.init()
        controller.init()

    def apply_settings(self) -> None:
        for name in _RUMBLE_HINTS:
            sdl.set_hint(name, "1" if self._settings.rumble else "0")

    def close(self) -> None:
        self._open.clear()
        controller.quit()
        pygame.joystick.quit()

    def __contains__(self, number: int) -> bool:
        return number in self._open

    def __len__(self) -> int:
        return len(self._open)

    @property
    def devices(self) -> list[Device]:
        return [Device(Kind.PAD, number) for number in self._open]

    def bindings(self, number: int | None) -> dict[Action, str]:
        """Those of that pad's kind; the usual ones, if it could not be played with them."""
        pad, stored = self._pad(number), self._settings.pad_bindings
        chosen = stored.get(pad.kind if pad else ANY_PAD) or stored.get(ANY_PAD, {})
        bindings = {action: chosen.get(action, control) for action, control in _USUAL.items()}
        distinct = len(set(bindings.values())) == len(bindings)
        can_act = pad is None or bindings[Action.GO] in pad.controls
        return bindings if distinct and can_act else dict(_USUAL)

    def label(self, number: int | None, action: Action = Action.GO) -> str:
        pad, control = self._pad(number), self.bindings(number)[action]
        if pad:
            return pad.label(control)
        return labelled(sdl.USUAL_LABELS).get(control) or numbered(control)

    def tilt(self, number: int) -> Tilt:
        pad = self._open.get(number)
        return pad.tilt(self.bindings(number)) if pad else Tilt()

    def name(self, number: int | None) -> str:
        pad = self._pad(number)
        return pad.joystick.get_name() if pad else ""

    def mark(self, number: int) -> str:
        """What to know it by: its kind, and its serial number or its place among its like."""
        kind = self._open[number].kind
        alike = sorted(other for other, pad in self._open.items() if pad.kind == kind)
        return f"{kind}/{sdl.pad_serial(number) or alike.index(number)}"

    def could_have(self, number: int, mark: str) -> bool:
        """Pads with no serial number trade marks, if they are switched on in another order."""
        if mark in map(self.mark, self._open):
            return mark == self.mark(number)
        return mark.startswith(f"{self._open[number].kind}/") and not sdl.pad_serial(number)

    def rebind(self, number: int, action: Action, control: str) -> None:
        """For all pads of that one's kind. A control in use is swapped with the old one."""
        old = self.bindings(number)
        new = {other: old[action] if used == control else used for other, used in old.items()}
        new[action] = control
        self._settings.pad_bindings[self._open[number].kind] = {
            other.value: used for other, used in new.items()
        }

    def rumble(self, number: int, strength: float, seconds: float) -> None:
        if self._settings.rumble and number in self._open:
            self._open[number].joystick.rumble(strength, strength, round(seconds * 1000))

    def take(self, event: Event) -> str | None:
        """The control that went down, for binding it. It makes no press."""
        pad = self._open.get(getattr(event, "instance_id", -1))
        return pad.take(event) if pad else None

    def read(self, event: Event) -> list[Change]:
        if event.type in (pygame.JOYDEVICEADDED, pygame.JOYDEVICEREMOVED):
            self._open.pop(getattr(event, "instance_id", -1), None)
            # When one device goes just as another comes, SDL may lose the news of the newcomer.
            for index in range(pygame.joystick.get_count()):
                with contextlib.suppress(pygame.error):  # it may be gone again already
                    self._plug(index)
        elif pad := self._open.get(getattr(event, "instance_id", -1)):
            device = Device(Kind.PAD, event.instance_id)
            changes = pad.read(event, self.bindings(device.number))
            return [(Press(action, device), down) for action, down in changes]
        return []

    def _pad(self, number: int | None) -> Pad | None:
        """The first, if that one is not there."""
        first = next(iter(self._open.values()), None)
        return first if number is None else self._open.get(number, first)

    def _plug(self, index: int) -> None:
        joystick = pygame.Joystick(index)
        number = joystick.get_instance_id()
        if number not in self._open and (pad := Pad(joystick, index)).has_buttons:
            self._open[number] = pad
