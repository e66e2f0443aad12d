"""A tiny real-time game that brings something of every kind: each release of a button scores."""

from collections import Counter
from dataclasses import dataclass, replace

from game.engine.by_seat import put
from game.engine.feats import GameTitle
from game.engine.mode import Mode, Sounds
from game.engine.options import Option
from game.engine.real_time import RealTimeRules
from game.engine.rules import Move, Standing
from game.engine.stats import Stats

SECONDS = Option("seconds", "timer", "Seconds", {60: "60", 1: "1"}, default=60, in_cup=False)
DOUBLE = Option("double", "plus", "Double points", per_seat=True)
TEAM = Option("team", values={0: "", 1: ""}, default=0, per_seat=True)
TAPPER = GameTitle("tap", "icon/tap", "Tapper", lambda n: "{n} taps")


@dataclass(frozen=True)
class View:
    ticks_left: int
    worth: tuple[int, ...]
    scores: tuple[int, ...]

    @property
    def over(self):
        return not self.ticks_left


class TallyRules(RealTimeRules):
    options = (SECONDS, DOUBLE, TEAM)
    layout_keys = ("walls",)

    def start(self, setup, dice):
        worth = tuple(1 + DOUBLE.of(player) for player in setup.players)
        return View(30 * SECONDS.of(setup.house), worth, (0,) * len(worth))

    def moves(self, view, seat):
        return Move(seat, "hold"), Move(seat, "release")

    def act(self, view, move):
        score = view.scores[move.seat] + view.worth[move.seat] * (move.verb == "release")
        return replace(view, scores=put(view.scores, move.seat, score)), ()

    def tick(self, view, dice):
        return replace(view, ticks_left=view.ticks_left - 1), ()

    def standing(self, view):
        return Standing.by_score(view.scores, sum(view.scores), view.over)


MODE = Mode(
    id="tally",
    package=__name__,
    title="Tally",
    blurb="Let go!",
    rules=TallyRules(),
    bot=lambda level, seat, view, steps, dice: Move(seat, "hold"),
    sounds=Sounds(lines={"tally_point": "A point!"}),
    stats=Stats(
        feats=lambda match: tuple(Counter(tap=score) for score in match.view.scores),
        award_titles=(TAPPER,),
    ),
)
