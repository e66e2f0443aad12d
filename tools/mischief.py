"""Everything that can be done to a running game from the couch, one random input at a time."""

import re
from collections.abc import Callable, Sequence
from pathlib import Path
from random import Random

import pygame

from game.input.devices import Action
from game.input.keyboard import FULLSCREEN_KEY
from tools.couch import Couch
from tools.virtual_pad import GAMEPAD, MOTION_SENSOR, UNMAPPED_STICK, VirtualPad

Shape = tuple[int, int, int, int]
Odds = dict[Callable[[], None], float]

_SHAPES = (GAMEPAD, GAMEPAD, GAMEPAD, UNMAPPED_STICK, MOTION_SENSOR, (0, 0, 1, 0), (0, 8, 32, 2))
_MAKES = ((0, 0), (0x057E, 0x2009), (0x054C, 0x09CC))  # nobody's, Nintendo's and Sony's
_MOST_PADS = 10
_ARROWS = (pygame.KSCAN_UP, pygame.KSCAN_DOWN, pygame.KSCAN_LEFT, pygame.KSCAN_RIGHT)
_OTHER_KEYS = tuple(key for key in range(290) if key != FULLSCREEN_KEY)
_TEXTS = (
    "a",
    "W",
    " ",
    "é",
    "ß",
    "Ж",
    "漢",
    "🥧",
    "{0}%s",
    "\t",
    "\xa0",
    "\xad",
    "\u0301",
    "\u200b",
)
_SIZES = ((480, 270), (480, 270), (481, 271), (480, 900), (1000, 270), (640, 360), (1, 1))
_WINDOW_EVENTS = (
    pygame.WINDOWFOCUSLOST,
    pygame.WINDOWFOCUSGAINED,
    pygame.WINDOWMINIMIZED,
    pygame.WINDOWRESTORED,
    pygame.WINDOWEXPOSED,
)


class Mischief:
    """An input only waits in SDL's queue, so several may arrive in one frame."""

    def __init__(self, couch: Couch, random: Random, files: Sequence[Path]) -> None:
        self._couch, self._random, self._files = couch, random, files
        self._pads: dict[VirtualPad, Shape] = {}
        self._held_keys: set[int] = set()
        self._held_buttons: dict[tuple[VirtualPad, int], None] = {}
        self.wild: Odds = {
            self._action_key: 14,
            self._arrow: 16,
            self._back_key: 2,
            self._any_key: 6,
            self._held_key: 4,
            self._text: 3,
            self._click: 12,
            self._mouse_move: 6,
            self._pad_action: 10,
            self._pad_button: 12,
            self._pad_stick: 8,
            self._pad_hat: 2,
            self._plug: 1,
            self._unplug: 0.8,
            self._window_event: 0.8,
            self._stall: 0.3,
            self._drop_file: 0.04,
            self._resize: 0.025,
            self._close_button: 0.025,
            self._fullscreen: 0.006,
        }
        self.joining: Odds = {self._action_key: 1, self._pad_action: 1}
        mashing = {self._action_key: 50, self._pad_action: 30, self._click: 6, self._arrow: 4}
        self.playful: Odds = {act: odds / 60 for act, odds in self.wild.items()} | mashing

    def make(self, odds: Odds) -> None:
        self._random.choices(list(odds), list(odds.values()))[0]()

    def let_go(self) -> None:
        """Fails if the game has missed the coming of a pad."""
        self._couch.post(pygame.WINDOWRESTORED)  # a minimised game stands still
        self._couch.frame()
        for key in sorted(self._held_keys):
            self._couch.key(key, down=False)
        for pad, button in self._held_buttons:
            pad.button(button, down=False)
        for pad, (_kind, axes, buttons, hats) in self._pads.items():
            for axis in range(axes if buttons else 0):
                pad.axis(axis, 0)
            if hats:
                pad.hat(0)
        self._held_keys.clear()
        self._held_buttons.clear()

    def _tap(self, keys: Sequence[int]) -> None:
        key = self._random.choice(keys)
        self._couch.key(key, down=True)
        self._couch.key(key, down=False)

    def _action_key(self) -> None:
        self._tap(self._couch.settings.keys[: self._random.choice((2, 2, 8))])

    def _arrow(self) -> None:
        self._tap(_ARROWS)

    def _back_key(self) -> None:
        self._tap((pygame.KSCAN_ESCAPE, pygame.KSCAN_BACKSPACE))

    def _any_key(self) -> None:
        self._tap(_OTHER_KEYS)

    def _fullscreen(self) -> None:
        self._tap((FULLSCREEN_KEY,))

    def _held_key(self) -> None:
        key = self._random.choice((*_ARROWS, *self._couch.settings.keys, pygame.KSCAN_LSHIFT))
        self._held_keys ^= {key}
        self._couch.key(key, down=key in self._held_keys)

    def _text(self) -> None:
        self._couch.post(pygame.TEXTINPUT, text=self._random.choice(_TEXTS))

    def _spot(self) -> tuple[int, int]:
        width, height = self._couch.services.window.native.size
        return self._random.randint(-5, width + 5), self._random.randint(-5, height + 5)

    def _click(self) -> None:
        spot, button = self._spot(), self._random.choice((1,) * 12 + (2, 3, 4, 5))
        for kind in (pygame.MOUSEBUTTONDOWN, pygame.MOUSEBUTTONUP):
            self._couch.post(kind, pos=spot, button=button)

    def _mouse_move(self) -> None:
        self._couch.post(pygame.MOUSEMOTION, pos=self._spot())

    def _pad_with(self, part: int) -> tuple[VirtualPad, int] | None:
        """An open pad and one of its axes, buttons or hats, by their place in a shape."""
        pads = [pad for pad, shape in self._pads.items() if shape[part] and pad.opened]
        if not pads:
            self._plug()
            return None
        pad = self._random.choice(pads)
        return pad, self._random.randrange(self._pads[pad][part])

    def _toggle(self, pad: VirtualPad, button: int) -> None:
        down = (pad, button) not in self._held_buttons
        pad.button(button, down)
        if down:
            self._held_buttons[pad, button] = None
        else:
            del self._held_buttons[pad, button]

    def _pad_action(self) -> None:
        if found := self._pad_with(2):
            pad = found[0]
            control = self._couch.services.input.pads.bindings(pad.instance_id)[Action.GO]
            button = int(re.findall(r"\d+", control)[0])
            self._toggle(pad, button % self._pads[pad][2])

    def _pad_button(self) -> None:
        if found := self._pad_with(2):
            self._toggle(*found)

    def _pad_stick(self) -> None:
        if found := self._pad_with(1):
            pad, axis = found
            drift = self._random.randint(-22000, 22000)
            pad.axis(axis, self._random.choice((0, 0, drift, -32768, 32767)))

    def _pad_hat(self) -> None:
        if found := self._pad_with(3):
            found[0].hat(self._random.randrange(16))

    def _plug(self) -> None:
        if len(self._pads) == _MOST_PADS:
            self._unplug()
        shape = self._random.choice(_SHAPES)
        vendor, product = self._random.choice(_MAKES) if shape == GAMEPAD else _MAKES[0]
        self._pads[VirtualPad(shape, vendor, product)] = shape

    def _unplug(self) -> None:
        if self._pads:
            pad = self._random.choice(list(self._pads))
            pad.unplug()
            del self._pads[pad]
            self._held_buttons = {held: None for held in self._held_buttons if held[0] is not pad}

    def unplug_all(self) -> None:
        while self._pads:
            self._unplug()

    def _window_event(self) -> None:
        self._couch.post(self._random.choice(_WINDOW_EVENTS))

    def _close_button(self) -> None:
        self._couch.post(pygame.WINDOWCLOSE)

    def _stall(self) -> None:
        self._couch.app.advance(self._random.uniform(0.3, 30))

    def _drop_file(self) -> None:
        self._couch.post(pygame.DROPFILE, file=str(self._random.choice(self._files)))

    def _resize(self) -> None:
        self._couch.services.window.native.size = self._random.choice(_SIZES)
