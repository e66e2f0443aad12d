"""Each press is a move. These are the controls of a real-time game that brings none."""

from collections.abc import Sequence
from dataclasses import dataclass, field
from typing import Any

from game.input.devices import Action, Device, Press
from game.kit.controls import Controls, GameShow


class Tap(Controls[GameShow]):
    """A press that finds no move is dropped, so nobody can press ahead in a countdown."""

    def served(self, view: Any, sharing: Sequence[int]) -> Sequence[int]:
        """Of the seats on one device, those that a press counts for now."""
        return sharing

    def tap(self, seat: int) -> bool:
        """Makes the seat's first legal move, if it has any."""
        moves = self.moves(seat)
        return bool(moves) and self.offer(moves[0])

    def press(self, press: Press) -> None:
        if press.action is Action.GO and not self._take(press.device):
            self.fidget(self.seats_of(press.device))

    def _take(self, device: Device) -> bool:
        taken = [self.tap(seat) for seat in self._served_now(device)]
        return any(taken)

    def _served_now(self, device: Device) -> Sequence[int]:
        return self.served(self.presenter.match.view, self.seats_of(device))


@dataclass
class KeptTap(Tap[GameShow]):
    """A press that comes while play is held up is made afterwards, if it is still that turn."""

    _kept: list[tuple[Device, int]] = field(default_factory=list)  # with the turn that was on show

    def update(self, dt: float) -> None:
        super().update(dt)
        self._make_kept_moves()

    def _take(self, device: Device) -> bool:
        """Judged by what is on screen, or the answer to a press would give a secret away."""
        shown, match = self.show.view, self.presenter.match
        seats = () if shown.over else self.served(shown, self.seats_of(device))
        if not any(shown != match.view or match.rules.moves(shown, seat) for seat in seats):
            return False
        self._kept.append((device, self.presenter.revealed.turns))
        self._make_kept_moves()
        return True

    def _make_kept_moves(self) -> None:
        kept, self._kept = self._kept, []
        for device, turn in kept:
            in_time = turn == self.presenter.match.standing.turns
            if in_time and self._served_now(device) and not super()._take(device):
                self._kept.append((device, turn))
