"""What one seat is pointing at, among its moves."""

from dataclasses import dataclass, field

from pygame import FRect

from game.engine.rules import Move
from game.input.devices import DIRECTIONS, Press, Tilt
from game.kit.buttons.dial import Dial
from game.ui.steering import SCAN_SECONDS, steered, under


@dataclass
class Cursor:
    areas: dict[Move, FRect]  # on screen, in the order of scanning
    move: Move
    dial: Dial
    bearings: dict[Move, float] = field(default_factory=dict)  # if they stand in a ring
    was_steered: bool = False
    _rested: float = 0

    def is_clicked(self, press: Press) -> bool:
        return under(self.areas, press) is not None

    def steer(self, press: Press, tilt: Tilt) -> bool:
        """True if it moved."""
        self.was_steered |= press.action in DIRECTIONS
        if self.bearings and press.action in DIRECTIONS:
            return self._point_at(self.dial.steered(self.bearings, self.move, press.action, tilt))
        return self._point_at(steered(self.areas, self.move, press))

    def follow(self, tilt: Tilt) -> bool:
        """True if it moved."""
        return self._point_at(self.dial.pointed_at(self.bearings, tilt) or self.move)

    def update(self, dt: float, scanning: bool) -> bool:
        """True if it moved."""
        self._rested += dt
        if not scanning or self._rested < SCAN_SECONDS:
            return False
        moves = list(self.areas)
        return self._point_at(moves[(moves.index(self.move) + 1) % len(moves)])

    def _point_at(self, move: Move) -> bool:
        if moved := move != self.move:
            self.move, self._rested = move, 0
        return moved
