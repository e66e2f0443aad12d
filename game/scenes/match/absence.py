"""Nudges a player who keeps the game waiting, and then offers the others a bot for that seat.

Play is never stopped for it, so someone who was only thinking just makes their move. Only a long
hold by somebody else says yes.
"""

from collections.abc import Sequence
from functools import partial

from game.audio.output import Effect
from game.engine.setup import Player
from game.graphics.canvas import Paint
from game.input.devices import DIRECTIONS, Action, Device, Press
from game.input.reader import InputReader
from game.input.seating import Chair, seats_on
from game.kit.presenter import Presenter
from game.people.person import Crank
from game.scenes.match import absence_signs as signs
from game.ui.caption import spoken

NUDGE_SECONDS, OFFER_SECONDS = 12, 24  # of being waited for, since their last press
HOLD_SECONDS = 2.5
_SCANNER_PATIENCE = 3  # times as long: a round of the biggest pie takes 35 seconds
_WAY_BACK_SECONDS = 4


class Absence:
    def __init__(self, presenter: Presenter, chairs: Sequence[Chair], reader: InputReader) -> None:
        self._presenter, self._chairs, self._reader = presenter, chairs, reader
        self._silence: dict[Device, float] = {}
        self._holds: dict[Device, float] = {}
        self._replaced: Chair | None = None
        self._since_replaced = 0.0

    def start_afresh(self) -> None:
        """After a pause or a change of seats, somebody is plainly there."""
        self._silence.clear()
        self._holds.clear()

    def press(self, press: Press) -> None:
        awaited = self._awaited()
        self._silence.pop(press.device, None)
        if press.at or press.action in DIRECTIONS:
            for device in filter(press.device.steers_for, awaited):
                self._silence.pop(device, None)
        meant = awaited or not self._holds_to_crank(press.device)
        if press.action is Action.GO and meant and press.device in self._voters():
            self._holds[press.device] = 0

    def update(self, dt: float) -> Device | None:
        """Gives the device whose seats the others have just handed to a bot."""
        self._since_replaced += dt
        awaited = self._awaited()
        for device in awaited:
            self._wait_for(device, dt)
        self._holds = {
            device: seconds + dt
            for device, seconds in self._holds.items()
            if self._reader.holding(device) and device in self._voters() and device not in awaited
        }
        away = self._silent_for(OFFER_SECONDS)
        if not away or max(self._holds.values(), default=0) < HOLD_SECONDS:
            return None
        del self._silence[away]
        for device in self._holds:
            self._reader.restart_hold(device)
        self._replaced, self._since_replaced = self._chairs_on(away)[0], 0
        return away

    @property
    def banner(self) -> Paint | None:
        """What goes in the caption's place, if anything."""
        context, button = self._presenter.context, self._reader.button
        time = 0 if context.settings.reduced_motion else context.time
        if away := self._silent_for(NUDGE_SECONDS):
            player = self._chairs_on(away)[0].player
            if voters := self._voters():
                voter = max(voters, key=lambda device: self._holds.get(device, -1))
                held = self._holds.get(voter, 0) / HOLD_SECONDS
                return partial(signs.draw_offer, player, button(voter), held)
            if away in self._awaited():
                return partial(signs.draw_nudge, player, button(away), time)
        replaced = self._replaced
        if replaced and replaced.lost and self._since_replaced < _WAY_BACK_SECONDS:
            return partial(signs.draw_way_back, replaced.player, button(replaced.lost), time)
        return None

    def _wait_for(self, device: Device, dt: float) -> None:
        context, chairs = self._presenter.context, self._chairs_on(device)
        patience = _SCANNER_PATIENCE if any(chair.person.scan for chair in chairs) else 1
        before = self._silence.get(device, 0)
        now = self._silence[device] = before + dt * min(1, context.settings.speed) / patience
        if any(before < moment <= now for moment in (NUDGE_SECONDS, OFFER_SECONDS)):
            offer = ("offer_bot",) if self._voters() else ()
            context.audio.play(Effect.DING)
            player = self._first_awaited(device)
            context.audio.say(*spoken([f"turn_{player.kid}"], [player]), "still_there", *offer)
            self._reader.rumble(device, 0.8, 0.6)

    def _first_awaited(self, device: Device) -> Player:
        seats = filter(self._must_move, seats_on(self._chairs, device))
        return self._chairs[next(seats)].player

    def _awaited(self) -> list[Device]:
        """In real time, nobody is waited for."""
        if self._presenter.mode.real_time:
            return []
        devices = (chair.device for seat, chair in enumerate(self._chairs) if self._must_move(seat))
        return list(dict.fromkeys(filter(None, devices)))

    def _must_move(self, seat: int) -> bool:
        optional = self._presenter.show.optional
        return any(move.verb not in optional for move in self._presenter.flow.moves(seat))

    def _silent_for(self, seconds: float) -> Device | None:
        """Whoever has been silent longest, if it is that long and the match goes on."""
        if not self._silence or self._presenter.revealed.over:
            return None
        seated = filter(self._chairs_on, self._silence)
        device = max(seated, key=self._silence.__getitem__, default=None)
        return device if device and self._silence[device] >= seconds else None

    def _voters(self) -> list[Device]:
        """Nobody, until there is an offer."""
        away = self._silent_for(OFFER_SECONDS)
        return [c.device for c in self._chairs if away and c.device and c.device != away]

    def _holds_to_crank(self, device: Device) -> bool:
        """Such a player's button may go down well before their next click."""
        return any(chair.person.crank is Crank.HOLD for chair in self._chairs_on(device))

    def _chairs_on(self, device: Device) -> list[Chair]:
        return [chair for chair in self._chairs if chair.device == device]
