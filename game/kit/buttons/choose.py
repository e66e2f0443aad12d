"""A cursor steers or scans among a seat's moves, and a press makes one.

These are the controls of a game without a clock that brings none. The show says where the moves
are (`targets`), and which are `optional` or `repeatable`.
"""

from collections import defaultdict
from collections.abc import Sequence
from dataclasses import dataclass, field
from typing import Any

from game.audio.output import Effect
from game.engine.flow import FlowState
from game.engine.rules import Move, Step
from game.input.devices import Action, Device, Press, Tilt
from game.kit.buttons.cursor import Cursor
from game.kit.buttons.dial import Dial
from game.kit.controls import Controls, GameShow
from game.people.person import Crank

_HANDOVER_SECONDS = 0.35  # a shared device must fall quiet before it plays its next seat


@dataclass
class Choose(Controls[GameShow]):
    _cursors: dict[int, Cursor] = field(default_factory=dict)  # of the seats that have a choice
    _dials: dict[int, Dial] = field(default_factory=lambda: defaultdict(Dial))  # by seat
    _pressed_early: Move | None = None  # to be repeated once it has been shown
    _last_seat: dict[Device, int] = field(default_factory=dict)
    _pressed_at: dict[Device, float] = field(default_factory=dict)

    @property
    def has_optional_move(self) -> bool:
        moves = (move for seat in self.people for move in self.moves(seat))
        return any(move.verb in self.show.optional for move in moves)

    def press(self, press: Press) -> None:
        self._place_cursors()
        if press.action is not Action.GO or press.at is not None:
            for seat in self.steered_by(press.device):
                if seat in self._cursors and self._cursors[seat].steer(press, self.stick_of(seat)):
                    self.presenter.context.audio.play(Effect.MOVE)
        if press.action is Action.GO:
            self._choose(press)
        self._show_cursors()

    def update(self, dt: float) -> None:
        super().update(dt)
        self._repeat_moves()
        self._place_cursors()
        for seat, cursor in self._cursors.items():
            followed = cursor.follow(self.stick_of(seat))
            if cursor.update(dt, self.chairs[seat].person.scan) or followed:
                self.presenter.context.audio.play(Effect.MOVE)
        self._show_cursors()

    def stick_of(self, seat: int) -> Tilt:
        device = self.chairs[seat].device
        return self.reader.tilt(device, ()) if device else Tilt()

    def _place_cursors(self) -> None:
        for seat, chair in enumerate(self.chairs):
            moves = self.moves(seat) if chair.device else ()
            areas = self.show.targets(moves) if len(moves) > 1 else {}
            cursor = self._cursors.get(seat)
            if not areas:
                self._cursors.pop(seat, None)
                continue
            if not (cursor and cursor.move in areas):
                cursor = self._cursors[seat] = Cursor(areas, next(iter(areas)), self._dials[seat])
            cursor.areas, cursor.bearings = areas, self.show.bearings(moves)

    def _show_cursors(self) -> None:
        self.presenter.cursors = {seat: cursor.move for seat, cursor in self._cursors.items()}
        self.presenter.aim()

    def _choose(self, press: Press) -> None:
        device, seats = press.device, self._seats_meant_by(press)
        quiet_for = self.time - self._pressed_at.get(device, -_HANDOVER_SECONDS)
        self._pressed_at[device] = self.time
        changes_hands = len(seats) == 1 and self._last_seat.get(device, seats[0]) != seats[0]
        if not seats:
            self._press_out_of_turn(self.seats_of(device))
        elif not changes_hands or quiet_for >= _HANDOVER_SECONDS:
            for seat in seats:
                moves, cursor = self.moves(seat), self._cursors.pop(seat, None)
                if moves and self.offer(cursor.move if cursor else moves[0]):
                    self._last_seat[device] = seat

    def _seats_meant_by(self, press: Press) -> list[int]:
        """Those that play is waiting for; failing that, one that may move if it likes."""
        own, cursors = self.seats_of(press.device), self._cursors
        steered = [seat for seat in self.steered_by(press.device) if seat in cursors]
        clicked = [seat for seat in steered if cursors[seat].is_clicked(press)]
        pointing = [s for s in own if s in clicked or (s in cursors and cursors[s].was_steered)]
        legal, optional = self.presenter.flow.moves, self.show.optional
        able = [seat for seat in pointing or sorted({*own, *clicked}) if legal(seat)]
        needed = [seat for seat in able if any(move.verb not in optional for move in legal(seat))]
        return needed or able[:1]

    def _press_out_of_turn(self, seats: Sequence[int]) -> None:
        last = self._last_needed_step()
        if last and last.move.seat in seats and self.presenter.flow.phase is FlowState.SHOWING:
            self._pressed_early = last.move
        else:
            self.fidget(seats)

    def _repeat_moves(self) -> None:
        """A repeatable move needs no fresh press if one came early, or the player wants none."""
        if self.presenter.flow.phase is not FlowState.CHOOSING:
            return
        early, self._pressed_early = self._pressed_early, None
        for seat, chair in enumerate(self.chairs):
            moves = self.presenter.flow.moves(seat)
            if not chair.device or len(moves) != 1 or moves[0].verb not in self.show.repeatable:
                continue
            held = chair.person.crank is Crank.HOLD and self.is_down(seat)
            asked_for = chair.person.crank is Crank.ONCE or moves[0] == early
            if held or (asked_for and self._continues_turn(moves[0])):
                self.reader.restart_hold(chair.device)
                self.offer(moves[0])

    def _continues_turn(self, move: Move) -> bool:
        last, match = self._last_needed_step(), self.presenter.match
        if last is None or last.move != move:
            return False
        return match.rules.standing(last.before).turns == match.standing.turns

    def _last_needed_step(self) -> Step[Any] | None:
        steps, optional = self.presenter.match.steps, self.show.optional
        return next((step for step in reversed(steps) if step.move.verb not in optional), None)
