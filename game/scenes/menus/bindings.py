"""Choosing which key or button does what."""

from functools import partial

import pygame
from pygame import FRect
from pygame.event import Event

from game.audio.output import Effect
from game.engine.setup import MAX_PLAYERS
from game.graphics.canvas import Canvas
from game.input import keyboard
from game.input.devices import Action, Button, Kind, Press
from game.input.keyboard import Binding
from game.input.pads import BUTTONS
from game.scenes.menus.base import MenuScene
from game.scenes.services import Services
from game.storage.settings import ACTION_KEYS
from game.system.language import _
from game.ui.layout import centred, row
from game.ui.menu import Item
from game.ui.prompt import draw_prompt

_SECONDS_TO_ANSWER = 5  # so that someone with no keyboard, or no pad, is never stuck
_TILE = (196, 190)
_PAD_NAME = centred((372, 750), (500, 130))  # beside the row of its buttons
_ICONS = {Action.GO: "tap", Action.BACK: "back", Action.PAUSE: "pause"}


class BindingsScene(MenuScene):
    overlay = True

    def __init__(self, services: Services) -> None:
        super().__init__(services)
        self._asking: tuple[Kind, Binding] | None = None
        self._asked_at = 0.0
        self._pad: int | None = None  # the one that was used last, whose bindings are shown
        self._stop_asking()

    def items(self) -> list[Item]:
        reader = self.services.input
        keys = [
            (Kind.KEY, binding, keyboard.label(scancode))
            for binding, scancode in reader.keyboard.bindings.items()
        ]
        buttons = [(Kind.PAD, action, reader.pads.label(self._pad, action)) for action in BUTTONS]
        areas = [
            *row(MAX_PLAYERS, _TILE, 290, gap=22),
            *row(len(keyboard.LETTERS), _TILE, 520, gap=22),
            *row(len(buttons), _TILE, 750, gap=22),
        ]
        done, reset = row(2, (480, 110), 966, gap=50)
        return [
            Item("done", done, self.back, "yes", _("Done")),
            Item("reset", reset, self._reset, "again", _("Start afresh")),
            *(
                Item(
                    f"{kind.name} {binding}",
                    area,
                    partial(self._ask, kind, binding),
                    face=partial(_draw_binding, binding, Button(kind, label)),
                )
                for (kind, binding, label), area in zip(keys + buttons, areas, strict=True)
            ),
        ]

    def interrupt(self) -> None:
        self._stop_asking()

    def leave(self) -> None:
        self.services.save()

    def capture(self, event: Event) -> bool:
        reader = self.services.input
        if self._asking is None:
            return False
        control = reader.pads.take(event)
        if not control and event.type not in (pygame.KEYDOWN, pygame.MOUSEBUTTONDOWN):
            return False
        if keyboard.is_shortcut(event):
            return True
        kind, binding = self._asking
        if kind is Kind.KEY and event.type == pygame.KEYDOWN and event.key != pygame.K_ESCAPE:
            self._answer(reader.keyboard.rebind(binding, event.scancode))
        elif kind is Kind.PAD and control:
            self._pad = event.instance_id
            reader.pads.rebind(event.instance_id, Action(str(binding)), control)
            self._answer(accepted=True)
        else:
            self._stop_asking()
        return True

    def press(self, press: Press) -> None:
        if press.device.kind is Kind.PAD and press.device.number != self._pad:
            self._pad = press.device.number
            self.refresh()
        super().press(press)

    def update(self, dt: float) -> None:
        if self._asking:
            self.menu.delay_scanning()
        super().update(dt)
        if self._asking and self.time > self._asked_at + _SECONDS_TO_ANSWER:
            self._stop_asking()

    def draw(self, canvas: Canvas) -> None:
        super().draw(canvas)
        if name := self.services.input.pads.name(self._pad):
            canvas.panel(_PAD_NAME)
            canvas.text(name, _PAD_NAME.center, 34, width=_PAD_NAME.width - 40, lines=2)
        if self._asking:
            area = self.menu.items[self.menu.focus].area
            canvas.panel(centred((area.centerx, area.bottom - 62), (176, 100)))
            canvas.sprite("icon/help", (area.centerx, area.bottom - 62), 0.6)

    def _ask(self, kind: Kind, binding: Binding) -> None:
        self._asking, self._asked_at = (kind, binding), self.time
        self.caption.say(
            text=_("Press the new key") if kind is Kind.KEY else _("Press the new button")
        )

    def _answer(self, accepted: bool) -> None:
        self.services.audio.play(Effect.CHOOSE if accepted else Effect.NOPE)
        self._stop_asking()
        self.refresh()
        if not accepted:
            self.caption.say(text=_("That one is needed for something else"))

    def _stop_asking(self) -> None:
        self._asking = None
        self.caption.say(text=_("Keys and buttons"))

    def _reset(self) -> None:
        settings = self.services.settings
        settings.keys, settings.steering, settings.pad_bindings = ACTION_KEYS, {}, {}


def _draw_binding(binding: Binding, button: Button, canvas: Canvas, area: FRect) -> None:
    top = area.top + 50
    if isinstance(binding, Action):
        canvas.sprite(f"icon/{_ICONS.get(binding, binding.value)}", (area.centerx, top), 0.5)
    else:
        canvas.sprite("icon/person", (area.centerx - 26, top), 0.5)
        canvas.text(str(binding + 1), (area.centerx + 32, top), 44)
    draw_prompt(canvas, button, (area.centerx, area.bottom - 58), 0.8)
