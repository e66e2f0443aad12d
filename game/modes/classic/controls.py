"""Classic's turns, where the button of somebody who waits calls "splat", and then "safe"."""

from dataclasses import dataclass, field

from game.engine.rules import Move
from game.input.devices import Action, Press
from game.kit.buttons.choose import Choose
from game.modes.classic.calls import CALL_VERBS, Call, may_call
from game.modes.classic.show import ClassicShow

_RUN_OF_PRESSES = 0.7  # seconds: so soon after a call, a press changes it and does not dive


@dataclass
class CallControls(Choose[ClassicShow]):
    _called_at: dict[int, float] = field(default_factory=dict)

    def moves(self, seat: int) -> tuple[Move, ...]:
        """Without calls, which have no cursor, and for which no bot waits."""
        return tuple(move for move in super().moves(seat) if move.verb not in CALL_VERBS)

    def press(self, press: Press) -> None:
        callers = self._callers(press)
        if not callers:
            super().press(press)
            return
        signs = self.show.call_signs
        call = Call.SAFE if signs.held_by(callers[0]) is Call.SPLAT else Call.SPLAT
        for seat in callers:
            signs.hold_up(seat, call)
            self._called_at[seat] = self.time
        self._make_calls()

    def update(self, dt: float) -> None:
        self._make_calls()
        super().update(dt)

    def _make_calls(self) -> None:
        """A sign can go up while the wheel spins, and its move is made once moves are taken."""
        for seat in self._called_at:
            if call := self.show.call_signs.held_by(seat):
                self.offer(Move(seat, call.value))

    def _callers(self, press: Press) -> list[int]:
        """All who share a button call as one, unless it is the turn of one of them."""
        shown, view = self.show.view, self.presenter.match.view
        seats = self.seats_of(press.device)
        if press.action is not Action.GO or not seats or shown.turns != view.turns:
            return []
        if not all(may_call(view, seat) for seat in seats):
            return []
        may_dive = any(self.moves(seat) for seat in seats)
        lately = self.time - _RUN_OF_PRESSES
        still_calling = self._called_at.get(seats[0], lately) > lately
        return [] if may_dive and not still_calling else seats
