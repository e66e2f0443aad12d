"""The least that a game can be: the most presses win, and the fewest get a pie."""

from dataclasses import dataclass, replace

from game.engine.by_seat import places_by, put
from game.engine.mode import Mode
from game.engine.real_time import TICKS_A_SECOND, RealTimeRules
from game.engine.rules import Move, Splat, Standing

SECONDS = 20


@dataclass(frozen=True)
class View:
    scores: tuple[int, ...]
    ticks: int = 0

    @property
    def over(self):
        return self.ticks == SECONDS * TICKS_A_SECOND


class BuzzerRules(RealTimeRules):
    def start(self, setup, dice):
        return View((0,) * len(setup.players))

    def moves(self, view, seat):
        return (Move(seat, "buzz"),)

    def act(self, view, move):
        return replace(view, scores=put(view.scores, move.seat, view.scores[move.seat] + 1)), ()

    def tick(self, view, dice):
        view = replace(view, ticks=view.ticks + 1)
        return view, (Splat(places_by(view.scores)[-1]),) if view.over else ()

    def standing(self, view):
        return Standing.by_score(view.scores, view.ticks // TICKS_A_SECOND, view.over)


def choose(level, seat, view, steps, dice):
    return Move(seat, "buzz") if dice.below(10, view.ticks) == 0 else None


MODE = Mode("buzzer", __name__, "Buzzer", "Press a lot!", BuzzerRules(), choose)
