"""A button that is held: in plain sight, or in secret. Either has a help that needs only taps."""

from abc import abstractmethod
from dataclasses import dataclass, field
from typing import Any, ClassVar

from game.engine.options import Option
from game.engine.real_time import HOLD, RELEASE
from game.engine.rules import Move
from game.input.devices import Action, Press
from game.kit.controls import Controls, GameShow


class _Held(Controls[GameShow]):
    down_verb: ClassVar[str] = HOLD
    up_verb: ClassVar[str] = RELEASE
    tap_help: ClassVar[Option[bool] | None] = None  # a seat that has it need not hold

    def taps(self, seat: int) -> bool:
        return self.tap_help is not None and self.tap_help.of(self.chairs[seat].player)

    def offer_button(self, seat: int, down: bool) -> bool:
        return self.offer(Move(seat, self.down_verb if down else self.up_verb))


class Hold(_Held[GameShow]):
    """Going down is one move and coming up another, for all who share the button.

    The rules must allow each only after the other. With `tap_help`, one tap makes each.
    """

    def is_holding(self, seat: int) -> bool:
        """As the rules have it. If not, the next tap begins a hold."""
        return Move(seat, self.up_verb) in self.moves(seat)

    def is_worth_holding(self, seat: int) -> bool:
        """If not, a tap goes down and comes straight up again."""
        return True

    def press(self, press: Press) -> None:
        if press.action is not Action.GO:
            return
        for seat in self.seats_of(press.device):
            if self.moves(seat):
                self._go_down(seat)
            else:
                self.fidget([seat])

    def release(self, press: Press) -> None:
        if press.action is Action.GO:
            for seat in self.seats_of(press.device):
                if not self.taps(seat):
                    self.offer_button(seat, down=False)

    def update(self, dt: float) -> None:
        """Catches up with buttons that went down in a countdown, or came up behind a menu."""
        super().update(dt)
        for seat in self.people:
            if not self.taps(seat):
                self.offer_button(seat, self.is_down(seat))

    def _go_down(self, seat: int) -> None:
        second_tap = self.taps(seat) and self.is_holding(seat)
        # If the button still counts as down, this is the second tap, or its release was lost.
        self.offer_button(seat, down=False)
        if second_tap:
            return
        self.offer_button(seat, down=True)
        if self.taps(seat) and not self.is_worth_holding(seat):
            self.offer_button(seat, down=False)


@dataclass
class SecretHold(_Held[GameShow]):
    """All buttons are read at one instant. Until then a press changes nothing at all.

    With `tap_help`, or for someone who scans, a tap counts as holding until that instant.
    """

    _tapped: set[int] = field(default_factory=set)

    @abstractmethod
    def is_time_to_read(self, view: Any) -> bool: ...

    def taps(self, seat: int) -> bool:
        return self.chairs[seat].person.scan or super().taps(seat)

    def press(self, press: Press) -> None:
        if press.action is Action.GO:
            seats = self.seats_of(press.device)
            self._tapped.update(seat for seat in seats if self.moves(seat) and self.taps(seat))

    def update(self, dt: float) -> None:
        super().update(dt)
        if self.is_time_to_read(self.presenter.match.view):
            for seat in self.people:
                if self.offer_button(seat, self.is_down(seat) or seat in self._tapped):
                    self._tapped.discard(seat)
