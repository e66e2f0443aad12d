"""A tiny real-time game that brings something of every kind: each release of a button scores."""

from collections import Counter
from dataclasses import dataclass, replace

from game.catalog import MODES
from game.engine.feats import GameTitle
from game.engine.mode import Mode
from game.engine.options import Option
from game.engine.rules import CLOCK, Deadline, Move, Standing
from game.engine.table import check_setup, places_by, put
from game.input.devices import Action
from game.kit.controls import Controls
from game.kit.show import Show

TICK = Move(CLOCK, "tick")
SECONDS = Option("seconds", "timer", "Seconds", {60: "60", 1: "1"}, default=60, in_cup=False)
DOUBLE = Option("double", "plus", "Double points", per_seat=True)
TEAM = Option("team", values={0: "", 1: ""}, default=0, per_seat=True)
OPTIONS = (SECONDS, DOUBLE, TEAM)
TAPPER = GameTitle("tap", "icon/tap", "Tapper", lambda n: "{n} taps")


@dataclass(frozen=True)
class View:
    ticks_left: int
    worth: tuple[int, ...]
    scores: tuple[int, ...]


class Rules:
    def start(self, setup, dice):
        check_setup(setup, options=OPTIONS, layout_keys=["walls"])
        worth = tuple(1 + DOUBLE.of(player) for player in setup.players)
        return View(30 * SECONDS.of(setup.house), worth, (0,) * len(worth))

    def view(self, state):
        return state

    def moves(self, view, seat):
        moves = (TICK,) if seat == CLOCK else (Move(seat, "hold"), Move(seat, "release"))
        return moves if view.ticks_left else ()

    def apply(self, state, move, dice):
        if move == TICK:
            return replace(state, ticks_left=state.ticks_left - 1), ()
        score = state.scores[move.seat] + state.worth[move.seat] * (move.verb == "release")
        return replace(state, scores=put(state.scores, move.seat, score)), ()

    def standing(self, view):
        return Standing(
            view.scores, sum(view.scores), () if view.ticks_left else places_by(view.scores)
        )

    def deadline(self, view):
        return Deadline(1 / 30, (TICK,)) if view.ticks_left else None


class TallyShow(Show):
    has_secrets = False
    cheers = 0

    def opening(self, fresh):
        yield 0.1

    def perform(self, step):
        self.view = step.after
        if step.move.verb == "release":
            self.context.hold(0.2)
            self.context.say("tally_point")
            yield 0.5
            self.cheers += 1

    def update(self, dt): ...

    def draw(self, canvas): ...


class TallyControls(Controls):
    def press(self, press):
        self._offer_all(press, "hold")

    def release(self, press):
        self._offer_all(press, "release")

    def _offer_all(self, press, verb):
        if press.action is Action.GO:
            for seat in self.seats_of(press.device):
                self.offer(Move(seat, verb))


MODE = Mode(
    id="tally",
    title="Tally",
    blurb="Let go!",
    rules=Rules(),
    bot=lambda level, seat, view, steps, dice: Move(seat, "hold"),
    lesson=MODES["chain"].lesson,
    show=lambda: TallyShow,
    feats=lambda match: tuple(Counter(tap=score) for score in match.view.scores),
    real_time=True,
    options=OPTIONS,
    controls=lambda: TallyControls,
    lines={"tally_point": "A point!"},
    titles=(TAPPER,),
)
