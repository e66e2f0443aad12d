"""A seat has no device: any free key or pad takes it, or a bot stands in.

A latecomer, who has been pressing without a seat, takes it only by a long press.
"""

import math
from collections.abc import Sequence

from game.audio.output import Effect
from game.graphics.canvas import Canvas
from game.input.devices import Action, Device, Press
from game.input.seating import Chair, Party
from game.props.kid import Feeling, draw_portrait
from game.scenes.menus.base import MenuScene
from game.scenes.menus.dialog import ask_to_leave
from game.scenes.services import Services
from game.system.language import _
from game.ui.layout import TOP_RIGHT, centred, row
from game.ui.long_press import LongPress
from game.ui.menu import Item
from game.ui.names import display_name
from game.ui.prompt import draw_prompt

# Someone with only one button cannot choose the bot, so pressing on starts this countdown to it.
_SECONDS_TO_STAND_IN = 20
_HOLD_TO_CLAIM = 2.5


class ClaimScene(MenuScene):
    shared_keyboard = True
    overlay = resets_focus = True

    def __init__(
        self, services: Services, party: Party, chairs: Sequence[Chair], may_share: bool
    ) -> None:
        super().__init__(services)
        self._party, self._chairs, self._may_share = party, chairs, may_share
        self._countdown: float | None = None
        self._hold = LongPress(services.input, _HOLD_TO_CLAIM)
        self._latecomer: Device | None = None  # the last of them to press

    @property
    def _waiting(self) -> Chair:
        return next(chair for chair in self._chairs if chair.vacant)

    def enter(self) -> None:
        super().enter()
        self.menu.scanning = any(chair.person.scan and chair.device for chair in self._chairs)

    def items(self) -> list[Item]:
        choices = [
            ("wait", self._start_countdown, "timer", _("Wait a little")),
            ("bot", self._stand_in, "bot", _("Let a bot play")),
            ("share", self._share, "swap", _("Share mine")),
            ("leave", self.opens(ask_to_leave), "home", _("Leave")),
        ]
        if not self._may_share:
            choices = [choice for choice in choices if choice[0] != "share"]
        areas = row(len(choices), (330, 200), 830)
        return [
            Item(key, area, act, icon, label)
            for (key, act, icon, label), area in zip(choices, areas, strict=True)
        ]

    def back(self) -> None:
        """There is no way back into a match with an empty seat."""
        self.open(ask_to_leave(self.services))

    def press(self, press: Press) -> None:
        free = press.device not in self._party.devices and press.at is None
        is_late = press.device in self._party.latecomers
        if is_late and press.device.serves_as_enter(self.menu.driver):
            super().press(press)
        elif free and is_late:
            self._hold.press(press)
            self._latecomer = press.device
        elif press.action is Action.GO and free:
            self._seat(press.device)
        elif press.action is Action.GO and self.menu.scanning and self._is_bystander(press):
            self._start_countdown()
        else:
            super().press(press)

    def update(self, dt: float) -> None:
        super().update(dt)
        self._party.drop_lost(self.services.input.connected)
        if holder := self._hold.completed():
            self._latecomer = None
            self._seat(holder)
        elif self._countdown is not None:
            self._countdown -= dt
            if self._countdown <= 0:
                self._stand_in()

    def draw_scenery(self, canvas: Canvas) -> None:
        player = self._waiting.player
        canvas.panel(centred((960, 410), (1410, 520)), radius=48)
        draw_portrait(canvas, player, (500, 450), 0.62, Feeling.HOPEFUL)
        words = _("{name}, press one of these to play on!")
        canvas.text(words.format(name=display_name(player)), (1170, 300), 56, width=860, lines=2)
        reader = self.services.input
        taken = {*self._party.devices, *self._party.latecomers}
        draw_prompt(canvas, reader.any_pad_button(taken), (1050, 480), 1.2)
        if keys := [key for key in self._party.free_keys() if key not in taken]:
            draw_prompt(canvas, reader.button(keys[0]), (1290, 480), 1.2)
        if self._latecomer and reader.connected(self._latecomer):
            self._hold.draw(canvas, TOP_RIGHT, reader.button(self._latecomer), "swap")
        if self._countdown is not None:
            soon = _("A bot takes over in {seconds}").format(seconds=math.ceil(self._countdown))
            canvas.text(soon, (1170, 605), 38, width=860)

    def _is_bystander(self, press: Press) -> bool:
        return press.at is None and not self._party.scans_on(press.device)

    def _start_countdown(self) -> None:
        if self._countdown is None:
            self._countdown = _SECONDS_TO_STAND_IN

    def _share(self) -> None:
        assert self.presser
        self._seat(self.presser)

    def _seat(self, device: Device) -> None:
        self._party.seat(self._waiting, device)
        self.services.audio.play(Effect.JOIN)
        self._move_on()

    def _stand_in(self) -> None:
        self._waiting.stand_in = True
        self._move_on()

    def _move_on(self) -> None:
        self._countdown = None
        if any(chair.vacant for chair in self._chairs):
            self.enter()
        else:
            self.services.stack.pop()
