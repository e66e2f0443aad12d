"""The same doughnuts come at everybody. Through one is a point, and through its star is two.

From level 2 they drift up or down as they come. At level 3 two are jam doughnuts, which have no
hole: the point is for getting out of their way.
"""

from collections.abc import Sequence
from enum import StrEnum, auto
from typing import NamedTuple

from game.engine.dice import Dice
from game.modes.rush.prizes import Prizes, prizes_by_merit
from game.modes.rush.short_game import Button, ShortRules, Terms

CEILING = 5200  # heights are from the ground
DOUGHNUTS = 6

_FIRST_ARRIVES, _TICKS_APART = 56, 44
LAST_TICK = _FIRST_ARRIVES + (DOUGHNUTS - 1) * _TICKS_APART + 10

_RISE, _SINK = 100, -90  # the speeds to which holding and letting go lead
_EASING = 5  # a tick makes up one part in so many of the difference
_HEIGHTS = 900, 1750, 2600, 3450, 4300
_STEPS = -2, -1, 1, 2  # along those, from one doughnut to the next
_DRIFT_TICKS = 26  # after which it holds still, so that there is time to line up
_HOLE, _HOLE_A_BALLOON = 620, 150  # each way from its middle
_STAR, _STAR_A_BALLOON = 240, 105
_RIM = 2300  # beyond this a doughnut is missed altogether
_JAM, _JAM_A_BALLOON = 1200, -170
_JAM_TURNS = (1, 3), (1, 4), (2, 4), (2, 5), (3, 5)
_GOOD, _FEEBLE = 9, 3  # points


class Outcome(StrEnum):
    STAR = auto()
    THROUGH = auto()
    DODGED = auto()
    CLIPPED = auto()
    MISSED = auto()


_POINTS = {Outcome.STAR: 2, Outcome.THROUGH: 1, Outcome.DODGED: 1}


class Doughnut(NamedTuple):
    start: int  # its height when it is first seen
    height: int
    seen_at: int
    arrives_at: int
    is_jam: bool = False

    def height_at(self, ticks: int) -> int:
        drifted = min(_DRIFT_TICKS, max(0, ticks - self.seen_at))
        return self.start + (self.height - self.start) * drifted // _DRIFT_TICKS


class Pilot(NamedTuple):
    height: int = 0
    speed: int = 0
    outcomes: tuple[Outcome, ...] = ()  # by doughnut

    @property
    def points(self) -> int:
        return sum(_POINTS.get(outcome, 0) for outcome in self.outcomes)


class Rocket(NamedTuple):
    terms: Terms
    pilots: tuple[Pilot, ...]
    doughnuts: tuple[Doughnut, ...]  # all that have been seen so far, in order
    ticks: int = 0

    def outcome(self, player: int, height: int) -> Outcome:
        """Of meeting the newest doughnut at that height."""
        doughnut, balloons = self.doughnuts[-1], self.terms.balloons[player]
        off = abs(height - doughnut.height)
        if doughnut.is_jam:
            return Outcome.CLIPPED if off < _JAM + _JAM_A_BALLOON * balloons else Outcome.DODGED
        if off <= _STAR + _STAR_A_BALLOON * balloons:
            return Outcome.STAR
        if off <= _HOLE + _HOLE_A_BALLOON * balloons:
            return Outcome.THROUGH
        return Outcome.CLIPPED if off <= _RIM else Outcome.MISSED


class RocketRules(ShortRules[Rocket]):
    def start(self, terms: Terms, dice: Dice) -> Rocket:
        height = dice.choice(_HEIGHTS[1:-1], "first")
        first = Doughnut(height, height, 0, _FIRST_ARRIVES)
        return Rocket(terms, (Pilot(),) * len(terms.players), (first,))

    def tick(self, state: Rocket, buttons: Sequence[Button], dice: Dice) -> Rocket:
        pilots = tuple(map(_flown, state.pilots, buttons))
        ticks, doughnuts = state.ticks + 1, state.doughnuts
        if ticks == doughnuts[-1].arrives_at:
            pilots = tuple(
                pilot._replace(outcomes=(*pilot.outcomes, state.outcome(player, pilot.height)))
                for player, pilot in enumerate(pilots)
            )
            if len(doughnuts) < DOUGHNUTS:
                doughnuts += (_deal_doughnut(state, dice),)
        return Rocket(state.terms, pilots, doughnuts, ticks)

    def judge(self, state: Rocket) -> Prizes | None:
        if state.ticks < LAST_TICK:
            return None
        points = (pilot.points for pilot in state.pilots)
        return prizes_by_merit([own if own >= _FEEBLE else None for own in points], _GOOD)


def _flown(pilot: Pilot, button: Button) -> Pilot:
    wanted = _RISE if button.down or button.pressed else _SINK
    speed = pilot.speed + (wanted - pilot.speed) // _EASING
    height = max(0, min(CEILING, pilot.height + speed))
    return pilot._replace(height=height, speed=height - pilot.height)


def _deal_doughnut(state: Rocket, dice: Dice) -> Doughnut:
    number, last, level = len(state.doughnuts), state.doughnuts[-1], state.terms.level
    times = last.arrives_at, last.arrives_at + _TICKS_APART
    if level == 3 and number in dice.choice(_JAM_TURNS, "jam"):
        return Doughnut(last.height, last.height, *times, is_jam=True)  # straight at them
    height = _near(last.height, dice, "height", number)
    return Doughnut(_near(height, dice, "start", number) if level > 1 else height, height, *times)


def _near(height: int, dice: Dice, *key: int | str) -> int:
    places = (_HEIGHTS.index(height) + step for step in _STEPS)
    return dice.choice([_HEIGHTS[place] for place in places if 0 <= place < len(_HEIGHTS)], *key)
