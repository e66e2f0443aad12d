"""Down stops the arrow, and up throws. Whoever has a stick or steering keys may roll and dash."""

import math
from collections import defaultdict
from dataclasses import dataclass, field

from game.engine.limits import MAX_MOVES
from game.engine.rules import Move
from game.input.devices import Action, Device, Press
from game.input.owners import keys_of, may_steer
from game.input.stick import Stick, degrees_apart
from game.kit.buttons.hold import Hold
from game.modes.fight.play.geometry import DEGREE
from game.modes.fight.play.moves import CIRCLE, DASH, DIRECTIONS, STEER, angle_of, steer_for
from game.modes.fight.play.state import FightView
from game.modes.fight.show import FightShow
from game.modes.options import TAP_TWICE

_NEARLY_LOADED = 8  # ticks: a tap this early is meant to aim, and not to scoot
_EARLY_DASH_SECONDS = 0.15
_SAME_WAY = 0.75 * 360 / DIRECTIONS  # degrees: over half a step, or a thumb would tremble across
_LONG_RECORD = 0.4 * MAX_MOVES
_TICKS_A_STEER_WHEN_LONG = 6


@dataclass
class _Hand:
    stick: Stick = field(default_factory=Stick)
    steered_at: float = -math.inf  # a tick
    dash_until: float = -math.inf


@dataclass
class FightControls(Hold[FightShow]):
    tap_help = TAP_TWICE

    _hands: dict[int, _Hand] = field(default_factory=lambda: defaultdict(_Hand))  # by seat

    def is_holding(self, seat: int) -> bool:
        """Not after the pie has thrown itself."""
        return self.show.view.pitchers[seat].aiming

    def is_worth_holding(self, seat: int) -> bool:
        return self.show.view.pitchers[seat].reload <= _NEARLY_LOADED

    def press(self, press: Press) -> None:
        super().press(press)
        if press.action in (Action.BACK, Action.DASH):
            for seat, device in self._steerers().items():
                if device == press.device or press.keys in keys_of(device, self.chairs):
                    self._hands[seat].dash_until = self.time + _EARLY_DASH_SECONDS

    def prepare(self) -> None:
        steerers = self._steerers()
        for seat in self.people:
            if seat not in steerers:
                self.offer(Move(seat, CIRCLE))
        for seat, device in steerers.items():
            hand = self._hands[seat]
            hand.stick.read(self.reader.tilt(device, keys_of(device, self.chairs)), self.time)
            self._steer(seat, hand)
            if self.time <= hand.dash_until and self.offer(Move(seat, DASH)):
                hand.dash_until = -math.inf

    def _steerers(self) -> dict[int, Device]:
        """By seat."""
        chairs, connected = self.chairs, self.reader.connected
        able = {seat: chair.device for seat, chair in enumerate(chairs) if may_steer(chair, chairs)}
        return {seat: device for seat, device in able.items() if device and connected(device)}

    def _steer(self, seat: int, hand: _Hand) -> None:
        """It goes by the rules' view, and so catches up after a menu or a break between rounds."""
        view: FightView = self.presenter.match.view
        now = view.drivers[seat].steer or 0  # a stick at rest takes nobody off their one button
        wanted = _direction(hand.stick.degrees, now)
        is_rationed = wanted and view.ticks + view.presses > _LONG_RECORD
        is_due = view.ticks - hand.steered_at >= (_TICKS_A_STEER_WHEN_LONG if is_rationed else 1)
        if wanted != now and is_due and self.offer(Move(seat, STEER, wanted)):
            hand.steered_at = view.ticks


def _direction(degrees: float | None, now: int) -> int:
    if degrees is None:
        return 0
    is_same = now and degrees_apart(degrees, angle_of(now) / DEGREE) < _SAME_WAY
    return now if is_same else steer_for(degrees)
