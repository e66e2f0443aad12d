"""Gamepads and joysticks, which may come and go at any moment."""

import contextlib
from dataclasses import dataclass, field

import pygame
from pygame._sdl2 import controller
from pygame.event import Event
from pygame.joystick import JoystickType

from game.input.devices import DIRECTIONS, Action, Change, Device, Kind, Press
from game.storage.settings import Settings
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
_CROSS = {
    pygame.CONTROLLER_BUTTON_DPAD_UP: Action.UP,
    pygame.CONTROLLER_BUTTON_DPAD_DOWN: Action.DOWN,
    pygame.CONTROLLER_BUTTON_DPAD_LEFT: Action.LEFT,
    pygame.CONTROLLER_BUTTON_DPAD_RIGHT: Action.RIGHT,
}
# After the cross come paddles and the like. SDL holds Home down for a quarter of a second.
_BINDABLE = set(range(min(_CROSS))) - {pygame.CONTROLLER_BUTTON_GUIDE}
_AXES = ((Action.LEFT, Action.RIGHT), (Action.UP, Action.DOWN))
# A worn stick drifts, and trembles about a single threshold: so there are two, both far out.
_PUSHED, _RELEASED = 0.65, 0.45
_AXIS_RANGE = 32768


@dataclass
class _Pad:
    joystick: JoystickType  # SDL closes a pad once nothing refers to it
    mapping: controller.Controller | None
    labels: tuple[str, ...]
    leaning: dict[str, set[Action]] = field(default_factory=dict)  # by stick axis or hat


class Pads:
    def __init__(self, settings: Settings) -> None:
        self._settings = settings
        self._open: dict[int, _Pad] = {}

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

    @property
    def bindings(self) -> dict[Action, int]:
        """The usual ones, if the settings were edited into something that cannot be played."""
        chosen = self._settings.pad_buttons
        bindings = {action: chosen.get(action, button) for action, button in BUTTONS.items()}
        usable = {button for button in bindings.values() if button in _BINDABLE}
        return bindings if len(usable) == len(BUTTONS) else dict(BUTTONS)

    def label(self, number: int | None, action: Action = Action.GO) -> str:
        """As printed on that pad, or on the first if it is not there."""
        pad = self._open.get(-1 if number is None else number) or next(
            iter(self._open.values()), None
        )
        labels = pad.labels if pad else sdl.USUAL_LABELS
        button = self.bindings[action]
        return labels[button] if button < len(labels) else str(button + 1)

    def mark(self, number: int) -> str:
        """What to know it by: its make, and its serial number or its place among its like."""
        make = self._open[number].joystick.get_guid()
        alike = sorted(n for n, pad in self._open.items() if pad.joystick.get_guid() == make)
        return f"{make}/{sdl.pad_serial(number) or alike.index(number)}"

    def rebind(self, action: Action, button: int) -> bool:
        """A button in use is swapped with the old one; one that not every pad has is refused."""
        if button not in _BINDABLE:
            return False
        old = self.bindings
        new = {other: old[action] if used == button else used for other, used in old.items()}
        new[action] = button
        self._settings.pad_buttons = {other.value: used for other, used in new.items()}
        return True

    def rumble(self, number: int, strength: float, seconds: float) -> None:
        if self._settings.rumble and number in self._open:
            self._open[number].joystick.rumble(strength, strength, round(seconds * 1000))

    def button_down(self, event: Event) -> int | None:
        is_down = event.type in (pygame.JOYBUTTONDOWN, pygame.CONTROLLERBUTTONDOWN)
        return event.button if is_down and self._source(event) else None

    def read(self, event: Event) -> list[Change]:
        if event.type in (pygame.JOYDEVICEADDED, pygame.JOYDEVICEREMOVED):
            self._open.pop(getattr(event, "instance_id", -1), None)
            # When one device goes just as another comes, SDL may lose the news of the newcomer.
            for index in range(pygame.joystick.get_count()):
                with contextlib.suppress(pygame.error):  # it may be gone again already
                    self._plug(index)
        elif pad := self._source(event):
            device = Device(Kind.PAD, event.instance_id)
            return [(Press(action, device), down) for action, down in self._actions(pad, event)]
        return []

    def _plug(self, index: int) -> None:
        joystick = pygame.Joystick(index)
        number = joystick.get_instance_id()
        if number in self._open:
            return
        if controller.is_controller(index):
            labels = sdl.button_labels(index)
            self._open[number] = _Pad(joystick, controller.Controller(index), labels)
        elif joystick.get_numbuttons():  # motion sensors and pedals pose as joysticks too
            self._open[number] = _Pad(joystick, None, ())

    def _source(self, event: Event) -> _Pad | None:
        """A mapped pad reports everything twice; only its mapped events count."""
        pad = self._open.get(getattr(event, "instance_id", -1))
        mapped_event = event.type >= pygame.CONTROLLERAXISMOTION
        return pad if pad and mapped_event == (pad.mapping is not None) else None

    def _actions(self, pad: _Pad, event: Event) -> list[tuple[Action, bool]]:
        match event.type:
            case pygame.JOYBUTTONDOWN | pygame.CONTROLLERBUTTONDOWN:
                return [(action, True) for action in self._bound_to(pad, event.button)]
            case pygame.JOYBUTTONUP | pygame.CONTROLLERBUTTONUP:
                return [(action, False) for action in self._bound_to(pad, event.button)]
            case pygame.JOYAXISMOTION if event.axis < len(_AXES):
                return _tilt(pad, event.axis, event.value)
            case pygame.CONTROLLERAXISMOTION if event.axis < len(_AXES):
                return _tilt(pad, event.axis, event.value / _AXIS_RANGE)
            case pygame.JOYHATMOTION:
                across, up = event.value
                ways = {way for way, (x, y) in DIRECTIONS.items() if x * across - y * up > 0}
                return _lean(pad, "hat", ways)
        return []

    def _bound_to(self, pad: _Pad, button: int) -> list[Action]:
        if pad.mapping is not None and button in _CROSS:
            return [_CROSS[button]]
        return [action for action, bound in self.bindings.items() if bound == button]


def _tilt(pad: _Pad, axis: int, value: float) -> list[tuple[Action, bool]]:
    control, way = f"axis {axis}", _AXES[axis][value > 0]
    threshold = _RELEASED if way in pad.leaning.get(control, ()) else _PUSHED
    return _lean(pad, control, {way} if abs(value) > threshold else set())


def _lean(pad: _Pad, control: str, ways: set[Action]) -> list[tuple[Action, bool]]:
    before, pad.leaning[control] = pad.leaning.get(control, set()), ways
    return [(way, way in ways) for way in sorted(before ^ ways)]
