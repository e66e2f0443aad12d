"""The same doughnuts come at everybody, each smaller than the last. Through one is a point.

From level 2 they drift up or down as they come. At level 3 two are jam doughnuts, which have no
hole: the point is for getting out of their way.
"""

from collections.abc import Sequence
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
_HOLES = 620, 520, 440, 370, 310, 270  # the room to spare each way, by doughnut
_HOLE_A_BALLOON = 150
_JAM, _JAM_A_BALLOON = 1500, -170  # the berth that one needs
_JAM_TURNS = (1, 3), (1, 4), (2, 4), (2, 5), (3, 5)
_GOOD = 5  # points
_FEEBLE = {1: 2, 2: 2, 3: 3}  # by level, as staying on the ground can dodge the jam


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
    cleared: tuple[bool, ...] = ()  # by doughnut

    @property
    def points(self) -> int:
        return sum(self.cleared)


class Rocket(NamedTuple):
    terms: Terms
    pilots: tuple[Pilot, ...]
    doughnuts: tuple[Doughnut, ...]  # all that have been seen so far, in order
    ticks: int = 0

    def room(self, player: int, number: int) -> int:
        """How far from the middle of that doughnut is still inside its hole."""
        return _HOLES[number] + _HOLE_A_BALLOON * self.terms.balloons[player]

    def clears(self, player: int, height: int) -> bool:
        """The newest doughnut, if they meet it at that height."""
        doughnut = self.doughnuts[-1]
        off = abs(height - doughnut.height)
        if doughnut.is_jam:
            return off >= _JAM + _JAM_A_BALLOON * self.terms.balloons[player]
        return off <= self.room(player, len(self.doughnuts) - 1)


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
                pilot._replace(cleared=(*pilot.cleared, state.clears(player, pilot.height)))
                for player, pilot in enumerate(pilots)
            )
            if len(doughnuts) < DOUGHNUTS:
                doughnuts += (_deal_doughnut(state, dice),)
        return Rocket(state.terms, pilots, doughnuts, ticks)

    def judge(self, state: Rocket) -> Prizes | None:
        if state.ticks < LAST_TICK:
            return None
        points, feeble = (pilot.points for pilot in state.pilots), _FEEBLE[state.terms.level]
        return prizes_by_merit([own if own >= feeble else None for own in points], _GOOD)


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
