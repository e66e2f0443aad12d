"""Answers a press from a key or pad that has no seat, and keeps it out of the match and menus."""

from pygame import FRect

from game.audio.output import Effect
from game.graphics.canvas import Canvas
from game.graphics.palette import DUSK, INK, MINT
from game.input.devices import MOUSE, SHARED_KEYS, Action, Button, Device, Kind, Press
from game.input.seating import Party
from game.scenes.seating.arrivals import absent_owner
from game.scenes.services import Services
from game.system.language import _
from game.ui.prompt import draw_prompt

_SIGN = FRect(440, 54, 1040, 84)  # the caption's place, which no face or score is under
_SHOWN_SECONDS = 3
_REPEAT_SECONDS = 15  # or a child who mashes would keep the caption away for the whole match


class Latecomers:
    def __init__(self, services: Services, party: Party) -> None:
        self._services, self._party = services, party
        self._time = 0.0
        self._answered_at: dict[Device, float] = {}
        self._shown: Device | None = None

    def __contains__(self, device: object) -> bool:
        return device in self._party.latecomers and self._someone_can_press

    def seat_returner(self, press: Press) -> bool:
        """A player's own button takes their seat back from a bot, and so does their waking pad."""
        party, device, connected = self._party, press.device, self._services.input.connected
        if press.action is not Action.GO or device in party.devices:
            return False
        kept = [chair for chair in party.chairs if chair.stand_in]
        own = [chair for chair in kept if chair.lost == device]
        if not own and self._may_be_a_waking_pad(device):
            own = [chair for chair in kept if not (chair.lost and connected(chair.lost))]
        if own:
            party.seat(own[0], device)
            self._services.audio.play(Effect.JOIN)
        return bool(own)

    def take(self, press: Press, driver: Device | None = None) -> bool:
        """True if the press was a latecomer's, and so is nobody else's business.

        `driver` is whoever is steering a menu.
        """
        if press.device.serves_as_enter(driver) or not self._is_one(press.device):
            return False
        if press.action in (Action.GO, Action.PAUSE):
            self._answer(press.device)
        return True

    def update(self, dt: float) -> None:
        self._time += dt

    @property
    def showing(self) -> bool:
        shown = self._shown
        return shown is not None and self._time < self._answered_at[shown] + _SHOWN_SECONDS

    def draw(self, canvas: Canvas) -> None:
        """In the caption's place."""
        reader = self._services.input
        if self._shown and self.showing and reader.connected(self._shown):
            _draw_sign(canvas, reader.button(self._shown), self._party.has_seat_for_a_latecomer)

    @property
    def _someone_can_press(self) -> bool:
        """If nobody with a seat can, any device must be able to work the menus."""
        return any(map(self._services.input.connected, self._party.devices))

    def _is_one(self, device: Device) -> bool:
        party, connected = self._party, self._services.input.connected
        if device in (*party.devices, MOUSE, SHARED_KEYS) or not self._someone_can_press:
            return False
        if device in party.latecomers:
            return True
        waking = self._may_be_a_waking_pad(device)
        for chair in party.people:
            last = chair.device or chair.lost
            if chair.vacant or (waking and not (last and connected(last))):
                return False  # it may be this player's
            if chair.lost == device:
                return False
        return True

    def _may_be_a_waking_pad(self, device: Device) -> bool:
        """It comes back as another device. One that an absent person is known by is theirs."""
        if device.kind is not Kind.PAD or device in self._party.latecomers:
            return False
        return absent_owner(self._services, self._party, device) is None

    def _answer(self, device: Device) -> None:
        news = device not in self._party.latecomers
        if news:
            self._party.latecomers.append(device)
        last = self._answered_at.get(device)
        repeated = last is not None and self._time < last + _REPEAT_SECONDS
        if repeated or (self.showing and not news):
            return
        if not self.showing:
            has_room = self._party.has_seat_for_a_latecomer
            self._services.audio.play(Effect.JOIN if has_room else Effect.BACK)
        self._services.input.rumble(device, 0.4, 0.2)
        self._shown, self._answered_at[device] = device, self._time


def _draw_sign(canvas: Canvas, button: Button, has_room: bool) -> None:
    y = _SIGN.centery
    canvas.panel(_SIGN, MINT if has_room else DUSK, INK, radius=42)
    draw_prompt(canvas, button, (_SIGN.left + 100, y), 0.66)
    canvas.sprite("icon/person", (_SIGN.left + 212, y), 0.55)
    canvas.sprite("icon/yes" if has_room else "icon/no", (_SIGN.left + 282, y), 0.5)
    words = _("You are in next round!") if has_room else _("Sorry, the table is full.")
    canvas.text(words, (_SIGN.left + 640, y), 48, width=620)
    if has_room:
        canvas.sprite("icon/timer", (_SIGN.right - 56, y), 0.5)
