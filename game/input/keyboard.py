"""What each key does. Keys go by position, so they lie the same on every layout."""

import unicodedata

import pygame
from pygame.event import Event

from game.graphics.scripts import can_write
from game.input.devices import (
    ARROWS,
    DIRECTIONS,
    SHARED_KEYS,
    Action,
    Button,
    Change,
    Device,
    KeySet,
    Kind,
    Press,
    Steering,
)
from game.storage.settings import ACTION_KEYS, Settings
from game.system import sdl
from game.system.language import _, translatable

Binding = int | Action  # an action key by its place, or one of the letters that steer and dash

_FIXED = {
    pygame.KSCAN_UP: Action.UP,
    pygame.KSCAN_DOWN: Action.DOWN,
    pygame.KSCAN_LEFT: Action.LEFT,
    pygame.KSCAN_RIGHT: Action.RIGHT,
    pygame.KSCAN_ESCAPE: Action.PAUSE,
    pygame.KSCAN_BACKSPACE: Action.BACK,
}
_STEERING = {
    Action.UP: pygame.KSCAN_W,
    Action.LEFT: pygame.KSCAN_A,
    Action.DOWN: pygame.KSCAN_S,
    Action.RIGHT: pygame.KSCAN_D,
}
LETTERS = *_STEERING, Action.DASH
# Keys that were chosen before there was a dash keep their jobs, and it takes the first free letter.
_DASH_LETTERS = pygame.KSCAN_E, pygame.KSCAN_F, *range(pygame.KSCAN_A, pygame.KSCAN_Z + 1)
_DASH_BY_ARROWS = pygame.KSCAN_SLASH  # unless it has another job; Backspace always dashes
FULLSCREEN_KEY = pygame.KSCAN_F11
ENTER_KEYS = (pygame.KSCAN_RETURN, pygame.KSCAN_KP_ENTER)
# Mashing a modifier sets off Sticky Keys or the system's own shortcuts.
_MODIFIERS = {*range(pygame.KSCAN_LCTRL, pygame.KSCAN_RGUI + 1), pygame.KSCAN_CAPSLOCK}
_SHORTCUT_MODIFIERS = pygame.KMOD_ALT | pygame.KMOD_CTRL | pygame.KMOD_GUI
_RESERVED = {*_FIXED, *_MODIFIERS, FULLSCREEN_KEY}
_WORDS = {pygame.KSCAN_SPACE: translatable("Space"), pygame.KSCAN_RETURN: translatable("Enter")}


def is_shortcut(event: Event) -> bool:
    """A key pressed with Alt, Ctrl or Cmd. In play, that is only somebody else's resting hand."""
    held = getattr(event, "mod", 0) & _SHORTCUT_MODIFIERS
    return event.type == pygame.KEYDOWN and bool(held) and event.scancode not in _MODIFIERS


def modifier_is_held() -> bool:
    return bool(pygame.key.get_mods() & _SHORTCUT_MODIFIERS)


def cmd_is_held() -> bool:
    return bool(pygame.key.get_mods() & pygame.KMOD_GUI)


def asks_for_fullscreen(event: Event) -> bool:
    """Of a shortcut: Alt+Enter, or the Mac's Cmd+Ctrl+F."""
    if event.mod & pygame.KMOD_GUI and event.mod & pygame.KMOD_CTRL:
        return bool(event.key == pygame.K_f)
    return bool(event.mod & pygame.KMOD_ALT) and event.scancode in ENTER_KEYS


def label(scancode: int) -> str:
    if scancode in _WORDS:
        return _(_WORDS[scancode])
    name = sdl.key_name(scancode) or "?"
    if len(name.upper()) == 1:
        name = name.upper()
    # Keyboards for other scripts have the Latin letters printed beside their own.
    if not all(map(can_write, name)) or unicodedata.name(name[0], "").startswith("GREEK"):
        name = sdl.position_name(scancode)
    return name.replace("Keypad ", "#")


class Keyboard:
    def __init__(self, settings: Settings) -> None:
        self._settings = settings
        self._down: dict[int, Press] = {}  # a key may be rebound before it comes up

    @property
    def bindings(self) -> dict[Binding, int]:
        """The usual ones, if the settings were edited into something that cannot be played."""
        bindings = _bindings(self._settings.keys, self._settings.steering)
        usable = set(bindings.values()) - _RESERVED
        return bindings if len(usable) == len(bindings) else _bindings(ACTION_KEYS, {})

    def read(self, event: Event) -> list[Change]:
        if event.type == pygame.KEYUP:
            press = self._down.pop(event.scancode, None)
        elif press := self.press(event.scancode):
            self._down[event.scancode] = press
        return [(press, event.type == pygame.KEYDOWN)] if press else []

    def press(self, scancode: int) -> Press | None:
        if scancode in _FIXED:
            keys = None if scancode == pygame.KSCAN_ESCAPE else KeySet.ARROWS
            return Press(_FIXED[scancode], SHARED_KEYS, keys=keys)
        for binding, key in self.bindings.items():
            if key == scancode and isinstance(binding, Action):
                return Press(binding, SHARED_KEYS, keys=KeySet.LETTERS)
            if key == scancode and isinstance(binding, int):
                return Press(Action.GO, Device(Kind.KEY, binding))
        if scancode == _DASH_BY_ARROWS:
            return Press(Action.DASH, SHARED_KEYS, keys=KeySet.ARROWS)
        return self.press(pygame.KSCAN_RETURN) if scancode == pygame.KSCAN_KP_ENTER else None

    def steering(self, keys: KeySet) -> Steering:
        bindings = self.bindings
        if keys is KeySet.LETTERS:
            labels = {way: label(bindings[way]) for way in DIRECTIONS}
            dash = bindings[Action.DASH]
        else:
            labels = {way: arrow for arrow, way in ARROWS.items()}
            is_taken = _DASH_BY_ARROWS in bindings.values()
            dash = pygame.KSCAN_BACKSPACE if is_taken else _DASH_BY_ARROWS
        buttons = {way: Button(Kind.KEY, name) for way, name in labels.items()}
        return Steering(buttons, Button(Kind.KEY, label(dash)))

    def rebind(self, binding: Binding, scancode: int) -> bool:
        """A key in use is swapped with the old one; a reserved key is refused."""
        if scancode in _RESERVED or not sdl.position_name(scancode):
            return False
        old = self.bindings
        new = {other: old[binding] if key == scancode else key for other, key in old.items()}
        new[binding] = scancode
        self._settings.keys = tuple(new[place] for place in range(len(self._settings.keys)))
        self._settings.steering = {action.value: new[action] for action in LETTERS}
        return True


def _bindings(keys: tuple[int, ...], steering: dict[str, int]) -> dict[Binding, int]:
    bindings: dict[Binding, int] = dict(enumerate(keys))
    bindings.update((action, steering.get(action, key)) for action, key in _STEERING.items())
    free = next(key for key in _DASH_LETTERS if key not in bindings.values())
    bindings[Action.DASH] = steering.get(Action.DASH, free)
    return bindings
