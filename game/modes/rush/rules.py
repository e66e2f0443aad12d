"""A match of Pie Rush: each short game is called, played and judged, and the clock never stops."""

from dataclasses import dataclass
from enum import Enum, auto
from operator import add
from typing import Any, NamedTuple

from game.engine.by_seat import places_by, put
from game.engine.dice import Dice
from game.engine.options import FINAL, LIDS, SHARED_BUTTON
from game.engine.real_time import HOLD, RELEASE, RealTimeRules
from game.engine.rules import Event, Move, Splat, Standing
from game.engine.setup import QUESTIONS_KEY, Setup
from game.modes.options import BALLOONS, TAP_TWICE
from game.modes.rush.final import Final
from game.modes.rush.options import FAMILY, ONLY
from game.modes.rush.prizes import Prize, Prizes, getting
from game.modes.rush.programme import GAMES_KEY, Programme, deal_programme, needs_company
from game.modes.rush.short_game import CALL_TICKS, RESULT_TICKS, Button, ShortGame, Terms

PIES_ALONE = 3

_UP, _DOWN = Button(), Button(down=True)

Outcome = tuple["RushView", tuple[Event, ...]]


class Phase(Enum):
    CALL = auto()
    PLAY = auto()
    RESULT = auto()


class Result(NamedTuple):
    game: str
    seats: tuple[int, ...]  # by player
    prizes: Prizes
    lidded: tuple[int, ...] = ()  # in a final, the seats whose lid stopped their pie

    def seats_getting(self, prize: Prize) -> tuple[int, ...]:
        return tuple(self.seats[player] for player in getting(prize, self.prizes))

    @property
    def splatted(self) -> tuple[int, ...]:
        return tuple(seat for seat in self.seats_getting(Prize.PIE) if seat not in self.lidded)


class RushView(NamedTuple):
    """The state has the same shape, with the short game's secrets in it."""

    programme: Programme
    terms: Terms  # for all the seats, at the first level
    scores: tuple[int, ...]  # in a final, the games survived
    down: tuple[bool, ...]
    number: int = 0  # of the game that is up
    seats: tuple[int, ...] = ()  # of its players: all of them, but in a play-off
    inner: Any = None  # its own state, or view
    buttons: tuple[Button, ...] = ()  # by seat, as it will see them at the next tick
    phase: Phase = Phase.CALL
    ticks: int = 0  # into the phase
    results: tuple[Result, ...] = ()
    final: Final | None = None
    over: bool = False

    @property
    def game(self) -> ShortGame:
        return self.programme.game(self.number)

    @property
    def level(self) -> int:
        return self.programme.level(self.number)

    @property
    def is_play_off(self) -> bool:
        return self.number == len(self.programme.games)

    def times(self, seat: int, prize: Prize) -> int:
        return sum(seat in result.seats_getting(prize) for result in self.results)

    def is_live(self, seat: int) -> bool:
        """Whether that seat's button does anything now."""
        if self.phase is not Phase.PLAY or seat not in self.seats:
            return False
        return self.game.rules.is_live(self.inner, self.seats.index(seat))


@dataclass(frozen=True)
class Called(Event):
    """The next game is up."""


@dataclass(frozen=True)
class Started(Event):
    """Its buttons count from now on."""


@dataclass(frozen=True)
class Judged(Event):
    result: Result


class RushRules(RealTimeRules[RushView, RushView]):
    options = FAMILY, ONLY, SHARED_BUTTON, BALLOONS, TAP_TWICE, FINAL, LIDS
    deal_keys = GAMES_KEY, QUESTIONS_KEY

    def allows_one_player(self, setup: Setup) -> bool:
        return not (FINAL.of(setup.house) or needs_company(setup))

    def start(self, setup: Setup, dice: Dice) -> RushView:
        count, questions = len(setup.players), setup.deal.get(QUESTIONS_KEY, ())
        terms = Terms(1, tuple(map(BALLOONS.of, setup.players)), tuple(map(str, questions)))
        state = RushView(deal_programme(setup, dice), terms, (0,) * count, (False,) * count)
        seats = tuple(range(count))
        if FINAL.of(setup.house):
            state = state._replace(final=Final(tuple(map(LIDS.of, setup.players)), seats))
        return _call(state, 0, seats, dice)

    def view(self, state: RushView) -> RushView:
        seen = state.game.rules.view(state.inner)
        return state if seen is state.inner else state._replace(inner=seen)

    def moves(self, view: RushView, seat: int) -> tuple[Move, ...]:
        return (Move(seat, RELEASE if view.down[seat] else HOLD),)

    def act(self, state: RushView, move: Move) -> Outcome:
        seat, down, button = move.seat, move.verb == HOLD, state.buttons[move.seat]
        button = Button(down, button.pressed or down, button.released or (button.down and not down))
        buttons = put(state.buttons, seat, button)
        return state._replace(down=put(state.down, seat, down), buttons=buttons), ()

    def tick(self, state: RushView, dice: Dice) -> Outcome:
        buttons = state.buttons
        settled = tuple(_DOWN if button.down else _UP for button in buttons)
        state = state._replace(ticks=state.ticks + 1, buttons=settled)
        if state.phase is Phase.PLAY:
            return _play(state, [buttons[seat] for seat in state.seats], dice)
        if state.phase is Phase.CALL and state.ticks == CALL_TICKS:
            return state._replace(phase=Phase.PLAY, ticks=0), (Started(),)
        if state.phase is Phase.RESULT and state.ticks == RESULT_TICKS:
            if seats := _next_players(state):
                return _call(state, state.number + 1, seats, dice), (Called(),)
            return state._replace(over=True), ()
        return state, ()

    def standing(self, view: RushView) -> Standing:
        """A turn is a short game. If a final runs out of games, the lids that are left decide."""
        scores = tuple(map(add, view.scores, view.final.lids)) if view.final else view.scores
        return Standing.by_score(scores, len(view.results), view.over)


def _dice_of(number: int, dice: Dice) -> Dice:
    return Dice(dice.seed, f"rush {number}")


def _call(state: RushView, number: int, seats: tuple[int, ...], dice: Dice) -> RushView:
    """A button that is still down may be stuck, so the game sees it as up until its next press."""
    state = state._replace(number=number, seats=seats, phase=Phase.CALL, ticks=0)
    balloons = tuple(state.terms.balloons[seat] for seat in seats)
    terms = state.terms._replace(level=state.level, balloons=balloons)
    inner = state.game.rules.start(terms, _dice_of(number, dice))
    return state._replace(inner=inner, buttons=(_UP,) * len(state.down))


def _play(state: RushView, buttons: list[Button], dice: Dice) -> Outcome:
    game = state.game
    state = state._replace(
        inner=game.rules.tick(state.inner, buttons, _dice_of(state.number, dice))
    )
    prizes = game.rules.judge(state.inner)
    if prizes is None:
        return state, ()
    state = _with_pies(state, state.final, prizes) if state.final else _with_points(state, prizes)
    result = state.results[-1]
    splats = (Splat(result.splatted),) if result.splatted else ()
    return state._replace(phase=Phase.RESULT, ticks=0), (Judged(result), *splats)


def _with_points(state: RushView, prizes: Prizes) -> RushView:
    won = dict(zip(state.seats, prizes, strict=True))
    scores = tuple(score + won.get(seat, 0) for seat, score in enumerate(state.scores))
    result = Result(state.game.id, state.seats, prizes)
    return state._replace(scores=scores, results=(*state.results, result))


def _with_pies(state: RushView, final: Final, judged: Prizes) -> RushView:
    prizes = final.prizes(judged, state.level)
    victims = getting(Prize.PIE, prizes)
    lidded = tuple(seat for seat in victims if final.lids[seat])
    result, final = Result(state.game.id, state.seats, prizes, lidded), final.after_pies(victims)
    scores = tuple(score + (seat in final.left) for seat, score in enumerate(state.scores))
    return state._replace(scores=scores, results=(*state.results, result), final=final)


def _next_players(state: RushView) -> tuple[int, ...]:
    """Nobody, if the match is over."""
    programme, leaders = state.programme, places_by(state.scores)[0]
    if programme.until_pies and state.times(0, Prize.PIE) == PIES_ALONE:
        return ()
    if state.final and len(state.final.left) == 1:
        return ()
    if state.number + 1 < len(programme.games):
        return state.seats
    return leaders if programme.play_off and len(leaders) > 1 and not state.is_play_off else ()
