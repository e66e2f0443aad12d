"""One gamepad, joystick or dance mat: what can be pressed on it, and what that is called.

A control is anything that can be pressed, by the name that the settings store: "button 3",
"axis 4+" or "hat 0 up". Where SDL has a mapping for the pad, the numbers are the mapping's, and
what it leaves out is "spare", as in "spare button 17".
"""

import re
from collections.abc import Iterator, Mapping

import pygame
from pygame._sdl2 import controller
from pygame.event import Event
from pygame.joystick import JoystickType

from game.input.devices import ARROWS, DIRECTIONS, Action, Tilt
from game.system import sdl

_HOME = pygame.CONTROLLER_BUTTON_GUIDE
_STICK = {
    "axis 0-": Action.LEFT,
    "axis 0+": Action.RIGHT,
    "axis 1-": Action.UP,
    "axis 1+": Action.DOWN,
}
_HAT = {f"hat 0 {way}": way for way in DIRECTIONS}
_CROSS = {
    f"button {pygame.CONTROLLER_BUTTON_DPAD_UP}": Action.UP,
    f"button {pygame.CONTROLLER_BUTTON_DPAD_DOWN}": Action.DOWN,
    f"button {pygame.CONTROLLER_BUTTON_DPAD_LEFT}": Action.LEFT,
    f"button {pygame.CONTROLLER_BUTTON_DPAD_RIGHT}": Action.RIGHT,
}
_DASHES = {  # besides Back, so that a thumb need not leave the action button
    f"button {pygame.CONTROLLER_BUTTON_X}": Action.DASH,
    f"button {pygame.CONTROLLER_BUTTON_Y}": Action.DASH,
    f"button {pygame.CONTROLLER_BUTTON_LEFTSHOULDER}": Action.DASH,
    f"button {pygame.CONTROLLER_BUTTON_RIGHTSHOULDER}": Action.DASH,
}
_ARROW_OF = {way: arrow for arrow, way in ARROWS.items()}
_TRIGGERS = (
    f"axis {pygame.CONTROLLER_AXIS_TRIGGERLEFT}+",
    f"axis {pygame.CONTROLLER_AXIS_TRIGGERRIGHT}+",
)
# A worn stick drifts, and trembles about a single threshold: so there are two, both far out.
_PUSHED, _RELEASED = 0.65, 0.45
_AXIS_RANGE = 32768


class Pad:
    def __init__(self, joystick: JoystickType, index: int) -> None:
        self.joystick = joystick  # SDL closes a pad once nothing refers to it
        self.kind = self.joystick.get_guid()  # the same for every pad of one make and model
        self._mapped = controller.Controller(index) if controller.is_controller(index) else None
        self._spare = "spare " if self._mapped else ""
        self._steering = _STICK | (_CROSS if self._mapped else _HAT)
        self._labels = {control: _ARROW_OF[way] for control, way in self._steering.items()}
        self._in_mapping: set[str] = set()  # as SDL writes them: "b3", "a4", "h0"
        self._held: dict[str, Action | None] = {}  # a control may be rebound before it comes up
        self._stick = [0.0, 0.0]
        if self._mapped:
            self._learn_mapping(self._mapped.get_mapping(), sdl.button_labels(index))
        self.controls = set(self._all_controls())

    @property
    def has_buttons(self) -> bool:
        """Motion sensors and pedals pose as joysticks too."""
        return bool(self._mapped or self.joystick.get_numbuttons())

    def label(self, control: str) -> str:
        """What is printed on it; failing that its number, from 1, as the system's settings say."""
        return self._labels.get(control) or numbered(control)

    def read(self, event: Event, bindings: Mapping[Action, str]) -> list[tuple[Action, bool]]:
        """What went down or came up. A control that is bound no longer steers."""
        jobs = self._steering | (_DASHES if self._mapped else {})
        jobs |= {control: action for action, control in bindings.items()}
        changes = []
        for control, down in self._changes(event):
            if down:
                self._held[control] = jobs.get(control)
            if action := self._held[control] if down else self._held.pop(control):
                changes.append((action, down))
        return changes

    def tilt(self, bindings: Mapping[Action, str]) -> Tilt:
        """Of the cross while that is pressed, and else of the stick."""
        cross = Tilt.of(way for control, way in self._held.items() if way and control not in _STICK)
        x, y = (
            0 if f"axis {axis}{'-' if value < 0 else '+'}" in bindings.values() else value
            for axis, value in enumerate(self._stick)
        )
        return cross if cross.x or cross.y else Tilt(x, y, analogue=True)

    def take(self, event: Event) -> str | None:
        """The control that went down, which then does nothing until it is pressed again."""
        pressed = next((control for control, down in self._changes(event) if down), None)
        if pressed:
            self._held[pressed] = None
        return pressed

    def _learn_mapping(self, mapping: dict[str, str], labels: tuple[str, ...]) -> None:
        # SDL's mapping holds Home down for a quarter of a second, which loses quick presses.
        if home := re.fullmatch(r"b(\d+)", mapping.pop("guide", "")):
            self._labels[f"{self._spare}button {home[1]}"] = labels[_HOME]
        self._in_mapping = set(re.findall(r"\b[abh]\d+\b", " ".join(mapping.values())))
        self._labels |= labelled(labels)

    def _all_controls(self) -> Iterator[str]:
        joystick, spare = self.joystick, self._spare
        if self._mapped:
            yield from (f"button {n}" for n in range(pygame.CONTROLLER_BUTTON_MAX) if n != _HOME)
            yield from (f"axis {n}{end}" for n in range(pygame.CONTROLLER_AXIS_MAX) for end in "-+")
        for kind, count, ends in (
            ("button", joystick.get_numbuttons(), [""]),
            ("axis", joystick.get_numaxes(), ["-", "+"]),
            ("hat", joystick.get_numhats(), [f" {way}" for way in DIRECTIONS]),
        ):
            own = (number for number in range(count) if self._is_own(f"{kind[0]}{number}"))
            yield from (f"{spare}{kind} {number}{end}" for number in own for end in ends)

    def _changes(self, event: Event) -> list[tuple[str, bool]]:
        self._follow_stick(event)
        states = self._states(event).items()
        return [(control, down) for control, down in states if down != (control in self._held)]

    def _follow_stick(self, event: Event) -> None:
        motion = pygame.CONTROLLERAXISMOTION if self._mapped else pygame.JOYAXISMOTION
        if event.type == motion and event.axis < len(self._stick):
            self._stick[event.axis] = event.value / (_AXIS_RANGE if self._mapped else 1)

    def _states(self, event: Event) -> dict[str, bool]:
        """Of the controls that the event tells of. A mapped pad reports most things twice."""
        spare = self._spare
        match event.type:
            case pygame.CONTROLLERBUTTONDOWN | pygame.CONTROLLERBUTTONUP if event.button != _HOME:
                return {f"button {event.button}": event.type == pygame.CONTROLLERBUTTONDOWN}
            case pygame.CONTROLLERAXISMOTION:
                return self._ends(f"axis {event.axis}", event.value / _AXIS_RANGE)
            case pygame.JOYBUTTONDOWN | pygame.JOYBUTTONUP if self._is_own(f"b{event.button}"):
                return {f"{spare}button {event.button}": event.type == pygame.JOYBUTTONDOWN}
            case pygame.JOYAXISMOTION if self._is_own(f"a{event.axis}"):
                ends = self._ends(f"{spare}axis {event.axis}", event.value)
                # A trigger or a pedal rests at one end, and being there is no press.
                rest = sdl.resting_place(event.instance_id, event.axis) / _AXIS_RANGE
                resting = self._ends(f"{spare}axis {event.axis}", rest)
                return {
                    end: down for end, down in ends.items() if end in _STICK or not resting[end]
                }
            case pygame.JOYHATMOTION if self._is_own(f"h{event.hat}"):
                across, up = event.value
                return {
                    f"{spare}hat {event.hat} {way}": x * across - y * up > 0
                    for way, (x, y) in DIRECTIONS.items()
                }
        return {}

    def _is_own(self, source: str) -> bool:
        return source not in self._in_mapping

    def _ends(self, axis: str, value: float) -> dict[str, bool]:
        reach = {f"{axis}-": -value, f"{axis}+": value}
        return {end: reach[end] > (_RELEASED if end in self._held else _PUSHED) for end in reach}


def labelled(labels: tuple[str, ...]) -> dict[str, str]:
    """By control, from `sdl.button_labels`."""
    buttons = (f"button {number}" for number in range(len(labels) - len(_TRIGGERS)))
    return dict(zip((*buttons, *_TRIGGERS), labels, strict=True))


def numbered(control: str) -> str:
    return re.sub(r"\D*(\d+)([+-]?).*", lambda found: f"{int(found[1]) + 1}{found[2]}", control)
