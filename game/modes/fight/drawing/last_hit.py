"""The ticks round the latest hit, which are kept to be shown again after the match."""

from collections import deque

from game.engine.rules import Step
from game.modes.fight.play.events import KnockedOut, Pied, SockPied
from game.modes.fight.play.geometry import Vector
from game.modes.fight.play.state import FightView

_TICKS_BEFORE, _TICKS_AFTER = 12, 22


class LastHit:
    def __init__(self) -> None:
        self.steps: list[Step[FightView]] = []
        self.place: Vector = 0, 0
        self.victims: list[int] = []  # who got cream in the face
        self._recent: deque[Step[FightView]] = deque(maxlen=_TICKS_BEFORE)

    def remember(self, step: Step[FightView]) -> None:
        self._recent.append(step)
        if place := _place_of_hit(step):
            self.steps, self.place = list(self._recent), place
            self.victims = [hit.victim for hit in step.events if isinstance(hit, Pied)]
        elif self.steps and len(self.steps) < _TICKS_BEFORE + _TICKS_AFTER:
            self.steps.append(step)


def _place_of_hit(step: Step[FightView]) -> Vector | None:
    """A kid who is out by the custard or a hole counts as hit."""
    for event in reversed(step.events):
        match event:
            case Pied(_, pie) | SockPied(_, pie):
                return pie.x + pie.vx, pie.y + pie.vy
            case KnockedOut(seat):
                return step.after.stools[seat][:2]
    return None
