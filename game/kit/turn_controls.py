"""The controls of a game that brings none: a cursor steers among moves, and a press makes one."""

from collections.abc import Sequence
from dataclasses import dataclass
from typing import Any

from pygame import FRect

from game.audio.output import Effect
from game.engine.flow import FlowState
from game.engine.rules import Move, Step
from game.input.devices import DIRECTIONS, Action, Device, Press
from game.input.reader import InputReader
from game.input.seating import Chair
from game.kit.controls import Controls
from game.kit.presenter import Presenter
from game.people.person import Crank
from game.ui.steering import SCAN_SECONDS, steered, under

_HANDOVER_SECONDS = 0.35  # a shared device must fall quiet before it plays its next seat


@dataclass
class _Cursor:
    areas: dict[Move, FRect]
    move: Move
    rested: float = 0
    steered: bool = False


class TurnControls(Controls):
    def __init__(self, presenter: Presenter, chairs: Sequence[Chair], reader: InputReader) -> None:
        super().__init__(presenter, chairs, reader)
        self._cursors: dict[int, _Cursor] = {}
        self._early: Move | None = None
        self._last_seat: dict[Device, int] = {}
        self._pressed_at: dict[Device, float] = {}

    @property
    def considering(self) -> bool:
        optional = self.presenter.show.optional
        return any(
            move.verb in optional
            for seat, chair in enumerate(self.chairs)
            if chair.device
            for move in self.moves(seat)
        )

    def press(self, press: Press) -> None:
        self._place_cursors()
        self._steer(press)
        if press.action is Action.GO:
            self._go(press)
        self._publish()

    def update(self, dt: float) -> None:
        super().update(dt)
        self._repeat_moves()
        self._place_cursors()
        for seat, cursor in self._cursors.items():
            cursor.rested += dt
            if self.chairs[seat].person.scan and cursor.rested >= SCAN_SECONDS:
                moves = list(cursor.areas)
                self._point(cursor, moves[(moves.index(cursor.move) + 1) % len(moves)])
        self._publish()

    def _publish(self) -> None:
        self.presenter.cursors = {seat: cursor.move for seat, cursor in self._cursors.items()}
        self.presenter.aim()

    def _place_cursors(self) -> None:
        for seat, chair in enumerate(self.chairs):
            moves = self.moves(seat) if chair.device else ()
            areas = self.presenter.show.targets(moves) if len(moves) > 1 else {}
            cursor = self._cursors.get(seat)
            if not areas:
                self._cursors.pop(seat, None)
            elif cursor and cursor.move in areas:
                cursor.areas = areas
            else:
                self._cursors[seat] = _Cursor(areas, next(iter(areas)))

    def _steer(self, press: Press) -> None:
        if press.action is Action.GO and press.at is None:
            return
        for seat in self._steered_by(press.device):
            if cursor := self._cursors.get(seat):
                cursor.steered |= press.action in DIRECTIONS
                self._point(cursor, steered(cursor.areas, cursor.move, press))

    def _point(self, cursor: _Cursor, move: Move) -> None:
        if move != cursor.move:
            cursor.move, cursor.rested = move, 0
            self.presenter.context.audio.play(Effect.MOVE)

    def _go(self, press: Press) -> None:
        device = press.device
        own = self.seats_of(device)
        clicked = [
            seat
            for seat in self._steered_by(device)
            if seat in self._cursors and under(self._cursors[seat].areas, press) is not None
        ]
        quiet_for = self.time - self._pressed_at.get(device, -_HANDOVER_SECONDS)
        self._pressed_at[device] = self.time
        pointing = [seat for seat, cursor in self._cursors.items() if cursor.steered]
        meant = [seat for seat in own if seat in clicked or seat in pointing]
        seats = self._wanted(meant or sorted({*own, *clicked}))
        last = self._last_seat.get(device)
        if not seats:
            self._press_out_of_turn(own)
        elif last is None or last in seats or len(seats) > 1 or quiet_for >= _HANDOVER_SECONDS:
            for seat in self.presenter.show.holders(seats):
                self._play(device, seat)

    def _play(self, device: Device, seat: int) -> None:
        moves = self.moves(seat)
        cursor = self._cursors.pop(seat, None)
        if moves and self.offer(cursor.move if cursor else moves[0]):
            self._last_seat[device] = seat

    def _press_out_of_turn(self, seats: Sequence[int]) -> None:
        last = self._last_step()
        if last and last.move.seat in seats and self.presenter.flow.phase is FlowState.SHOWING:
            self._early = last.move
        else:
            self.fidget(seats)

    def _repeat_moves(self) -> None:
        """A repeatable move needs no fresh press if one came early, or the player wants none."""
        presenter = self.presenter
        if presenter.flow.phase is not FlowState.CHOOSING:
            return
        early, self._early = self._early, None
        for seat, chair in enumerate(self.chairs):
            moves = presenter.flow.moves(seat)
            if not chair.device or len(moves) != 1:
                continue
            move = moves[0]
            held = chair.person.crank is Crank.HOLD and self.held(seat)
            running = (chair.person.crank is Crank.ONCE or move == early) and self._continues_turn(
                move
            )
            if move.verb in presenter.show.repeatable and (held or running):
                self._reader.restart_hold(chair.device)
                presenter.offer(move)

    def _continues_turn(self, move: Move) -> bool:
        last, match = self._last_step(), self.presenter.match
        if last is None or last.move != move:
            return False
        return match.rules.standing(last.before).turns == match.standing.turns

    def _last_step(self) -> Step[Any] | None:
        """The last one that had to be made."""
        steps, optional = self.presenter.match.steps, self.presenter.show.optional
        return next((step for step in reversed(steps) if step.move.verb not in optional), None)

    def _steered_by(self, device: Device) -> list[int]:
        chairs = enumerate(self.chairs)
        return [seat for seat, chair in chairs if chair.device and device.steers_for(chair.device)]

    def _wanted(self, seats: Sequence[int]) -> list[int]:
        """Those that play is waiting for; failing that, one that may move if it likes."""
        flow, optional = self.presenter.flow, self.presenter.show.optional
        able = [seat for seat in seats if flow.moves(seat)]
        needed = [seat for seat in able if any(m.verb not in optional for m in flow.moves(seat))]
        return needed or able[:1]
