"""Food Fights that are posed by hand, in floor units and degrees."""

from game.engine.by_seat import put
from game.engine.dice import Dice
from game.engine.floor import Floor
from game.engine.real_time import TICK
from game.engine.rules import Move
from game.engine.setup import KIDS, Player, Setup
from game.modes.fight.options import SIDES
from game.modes.fight.play.geometry import DEGREE, UNIT
from game.modes.fight.play.moves import DASH, STEER, press, steer_for
from game.modes.fight.play.state import Stool
from game.modes.fight.rules import FightRules

RULES, PLAIN = FightRules(), Floor()


def fight(players=2, sides="free", floor=PLAIN, seed=1, stage="kitchen", **tuning):
    players = tuple(map(Player, KIDS[:players])) if isinstance(players, int) else players
    layout = floor.as_layout() | ({"tuning": tuple(tuning.items())} if tuning else {})
    return Setup("fight", seed, players, SIDES.set({}, sides), stage, layout=layout)


class Bout:
    def __init__(self, *places, players=None, **setup):
        self.dice, self.events = Dice(1), []
        self.view = RULES.start(fight(players or len(places), **setup), self.dice)
        self.change(stools=tuple(Stool(x * UNIT, y * UNIT) for x, y in places))

    def change(self, **fields):
        self.view = self.view._replace(**fields)
        return self

    def give(self, seat, **fields):
        pitchers = self.view.pitchers
        return self.change(pitchers=put(pitchers, seat, pitchers[seat]._replace(**fields)))

    def steer(self, seat, degrees=None):
        self.play(Move(seat, STEER, 0 if degrees is None else steer_for(degrees)))
        return self

    def dash(self, seat):
        self.play(Move(seat, DASH))
        return self

    def until(self, kind, ticks=1000):
        before = len(self.seen(kind))
        for _tick in range(ticks):
            if len(self.wait(1).seen(kind)) > before:
                return self
        raise AssertionError(f"no {kind.__name__}")

    def play(self, move):
        assert move == TICK or move in RULES.moves(self.view, move.seat)
        self.view, events = RULES.apply(self.view, move, self.dice)
        self.events += events

    def press(self, *seats):
        """Each button goes down, or comes up."""
        for seat in seats:
            self.play(press(self.view, seat))
        return self

    def wait(self, ticks):
        for _tick in range(ticks):
            if not self.view.over:
                self.play(TICK)
        return self

    def throw(self, degrees_by_seat, wind_up=18, then=45):
        for seat, degrees in degrees_by_seat.items():
            self.give(seat, angle=degrees * DEGREE, reload=0)
        return self.press(*degrees_by_seat).wait(wind_up).press(*degrees_by_seat).wait(then)

    def at(self, seat):
        return self.view.stools[seat].x / UNIT, self.view.stools[seat].y / UNIT

    def seen(self, kind):
        return [event for event in self.events if isinstance(event, kind)]
