"""The picker plays as in the Contest, and everybody else can point at a slice."""

from collections.abc import Sequence
from dataclasses import dataclass, field

from game.audio.output import Effect
from game.engine.dice import Dice
from game.engine.flow import FlowState
from game.engine.rules import Move
from game.engine.setup import Level
from game.input.devices import DIRECTIONS, Action, Press
from game.kit.buttons.choose import Choose
from game.modes.contest.bot import likely_slots, memory_of
from game.modes.contest.together.show import TogetherShow
from game.ui.steering import under

_RUNS_AFTER, _RUNNING_PACE = 0.5, 0.2  # seconds: a held button takes the pointer round the pie
_FOLLOWED_AFTER = 0.6  # seconds for which a pointer must rest before a bot follows it
_ADVICE_LASTS = 3  # seconds, for which bots are not hurried
_BOTS_POINT_AFTER = 1.5  # seconds, so that a person can remember for themselves first


@dataclass
class PointingControls(Choose[TogetherShow]):
    takes_advice = True

    _moved_at: dict[int, float] = field(default_factory=dict)  # by seat: when its pointer last did
    _runs_at: dict[int, float] = field(default_factory=dict)  # by seat, while its button is held
    _waited: float = 0.0  # for this pick

    @property
    def has_optional_move(self) -> bool:
        return bool(self.show.pointers.slots)

    @property
    def is_advising(self) -> bool:
        fresh = (seat for seat, at in self._moved_at.items() if self.time - at < _ADVICE_LASTS)
        return any(self.chairs[seat].device for seat in fresh)

    def press(self, press: Press) -> None:
        seat = self._pointer_of(press)
        if seat is None:
            super().press(press)
            return
        table = self.show.table
        areas = {
            slot: table.slot_area(slot) for slot, full in enumerate(table.tray.occupied) if full
        }
        now = self.show.pointers.slots.get(seat)
        if (slot := under(areas, press)) is not None:
            self._point_at(seat, slot)
        elif press.action in DIRECTIONS and now in areas:
            dial, stick = self._dials[seat], self.stick_of(seat)
            self._point_at(seat, dial.steered(self._bearings, now, press.action, stick))
        elif press.action is not Action.POINT:
            self._point_at_next(seat)
            self._runs_at[seat] = self.time + _RUNS_AFTER

    def update(self, dt: float) -> None:
        super().update(dt)
        self._runs_at = {seat: at for seat, at in self._runs_at.items() if self.is_down(seat)}
        for seat, at in self._runs_at.items():
            if self.time >= at and seat != self.show.view.seat:
                self._point_at_next(seat)
                self._runs_at[seat] = self.time + _RUNNING_PACE
        self._follow_sticks()
        if self.presenter.flow.phase is not FlowState.CHOOSING:
            self._waited = 0
            return
        earlier, self._waited = self._waited, self._waited + dt
        if level := self.chairs[self.show.view.seat].level:
            self._follow_a_pointer(level)
        elif earlier < _BOTS_POINT_AFTER <= self._waited:
            self._let_bots_point()

    @property
    def _bearings(self) -> dict[int, float]:
        tray = self.show.tray
        return {slot: tray.even_bearing(slot) for slot, full in enumerate(tray.occupied) if full}

    def _follow_sticks(self) -> None:
        view = self.show.view
        for seat in self.people:
            if not view.over and self.chairs[seat].device != self.chairs[view.seat].device:
                slot = self._dials[seat].pointed_at(self._bearings, self.stick_of(seat))
                if slot is not None:
                    self._point_at(seat, slot)

    def _pointer_of(self, press: Press) -> int | None:
        """Whatever the picker's device shares, be it a key or the arrows, is the picker's."""
        pointing = press.action in (Action.GO, Action.POINT, *DIRECTIONS)
        picker, own = self.show.view.seat, self.seats_of(press.device)
        if not pointing or picker in own or self.show.view.over:
            return None
        if own:
            return own[0]
        served = self.steered_by(press.device)
        if picker in served or (press.action is Action.GO and press.at is None):
            return None
        return max(served, key=lambda seat: self._moved_at.get(seat, 0), default=None)

    def _point_at_next(self, seat: int) -> None:
        tray, start = self.show.tray, self.show.pointers.slots.get(seat, -1) + 1
        clockwise = (slot % tray.count for slot in range(start, start + tray.count))
        if (slot := next((slot for slot in clockwise if tray.occupied[slot]), None)) is not None:
            self._point_at(seat, slot)

    def _point_at(self, seat: int, slot: int) -> None:
        if slot != self.show.pointers.slots.get(seat):
            self._moved_at[seat] = self.time
            self.show.pointers.point(seat, slot)
            self.presenter.context.audio.play(Effect.MOVE)

    def _follow_a_pointer(self, level: Level) -> None:
        """A bot takes a person's advice, unless it remembers better."""
        view, pointed = self.show.view, self.show.pointers.slots
        if not pointed or self._waited < _FOLLOWED_AFTER:
            return
        likely = likely_slots(view, self._memory(view.seat, level))
        for seat, slot in list(pointed.items()):
            if slot in likely and self.time - self._moved_at[seat] >= _FOLLOWED_AFTER:
                self.offer(Move(view.seat, "pick", slot))
                return

    def _let_bots_point(self) -> None:
        wanted = self.show.view.flavour(self.show.view.seat)
        for seat, chair in enumerate(self.chairs):
            if chair.level and wanted in (memory := self._memory(seat, chair.level)):
                self._point_at(seat, memory.index(wanted))

    def _memory(self, seat: int, level: Level) -> Sequence[str | None]:
        match = self.presenter.match
        return memory_of(level, match.view, match.steps, Dice(match.setup.seed, f"bot {seat}"))
