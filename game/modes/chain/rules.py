"""Chain Reaction: everybody cranks at once, and the last clean face wins."""

from dataclasses import dataclass, replace

from game.engine.by_seat import put
from game.engine.dice import Dice
from game.engine.rules import Deadline, Event, Move, Rules, Standing
from game.engine.setup import Setup
from game.engine.setup_check import dealt_numbers
from game.engine.thrower import LAST_CLICK, Loading, draw_trigger, risk
from game.modes.chain.options import HECKLERS, OPTIONS
from game.modes.options import HEAD_START, ODDS

DAWDLE_SECONDS = 4.0
FREE_CLICKS = 2  # for each step of head start
TOPPINGS = 4


@dataclass(frozen=True)
class Cranked(Event):
    """Tells nothing of a hit. The last crank of a round is followed by Resolved."""

    seat: int


@dataclass(frozen=True)
class Resolved(Event):
    hit: tuple[int, ...]
    reloaded: bool  # all who were left were hit, so nobody is out
    topping: int
    guessed: tuple[int, ...] = ()  # the hecklers who named a victim


@dataclass(frozen=True)
class Topped(Event):
    seat: int
    topping: int


@dataclass(frozen=True)
class Guessed(Event):
    seat: int
    victim: int


@dataclass(frozen=True)
class ChainView:
    odds: bool
    hecklers: bool
    standing: tuple[int, ...]  # the seats that are still in
    clicks: tuple[int, ...]  # by seat, since loading, in resolved rounds
    free: tuple[int, ...]  # by seat: clicks of head start left, which do not wind the arm
    guesses: tuple[int | None, ...]  # by seat; a guess stands until somebody is hit
    right_guesses: tuple[int, ...]
    cranked: frozenset[int] = frozenset()  # in this round
    heckled: frozenset[tuple[int, str]] = frozenset()  # seats and verbs: each is once a round
    out: tuple[tuple[int, ...], ...] = ()  # in order of going out, ties together
    topping: int = 0
    rounds: int = 0  # resolved so far

    @property
    def over(self) -> bool:
        return len(self.standing) == 1

    @property
    def waiting(self) -> tuple[int, ...]:
        """The seats that have yet to crank in this round."""
        return () if self.over else tuple(s for s in self.standing if s not in self.cranked)

    def risk(self, seat: int) -> float:
        """The true chance that this seat is hit in this round."""
        return risk(self.clicks[seat]) if seat in self.standing and not self.free[seat] else 0.0


@dataclass(frozen=True)
class ChainState:
    view: ChainView
    dealt_triggers: tuple[int, ...]
    loadings: tuple[tuple[int, int], ...]  # the seat and trigger of each; a seat's last is live


Outcome = tuple[ChainState, tuple[Event, ...]]


class ChainRules(Rules[ChainState, ChainView]):
    options = OPTIONS
    deal_keys = ("triggers",)

    def start(self, setup: Setup, dice: Dice) -> ChainState:
        count = len(setup.players)
        view = ChainView(
            odds=ODDS.of(setup.house),
            hecklers=HECKLERS.of(setup.house),
            standing=tuple(range(count)),
            clicks=(0,) * count,
            free=tuple(HEAD_START.of(player) * FREE_CLICKS for player in setup.players),
            guesses=(None,) * count,
            right_guesses=(0,) * count,
        )
        return _load(ChainState(view, dealt_numbers(setup, "triggers", LAST_CLICK), ()), dice)

    def view(self, state: ChainState) -> ChainView:
        return state.view

    def moves(self, view: ChainView, seat: int) -> tuple[Move, ...]:
        if seat in view.standing:
            return () if seat in view.cranked else (Move(seat, "crank"),)
        if not view.hecklers:
            return ()
        heckles = {"topping": tuple(range(TOPPINGS)), "guess": view.standing}
        return tuple(
            Move(seat, verb, amount)
            for verb, amounts in heckles.items()
            if (seat, verb) not in view.heckled
            for amount in amounts
        )

    def apply(self, state: ChainState, move: Move, dice: Dice) -> Outcome:
        if move.verb != "crank":
            return _heckle(state, move)
        view = replace(state.view, cranked=state.view.cranked | {move.seat})
        if view.waiting:
            return replace(state, view=view), (Cranked(move.seat),)
        state, resolved = _resolve(state, dice)
        return state, (Cranked(move.seat), resolved)

    def standing(self, view: ChainView) -> Standing:
        scores = tuple(int(seat in view.standing) for seat in range(len(view.clicks)))
        places = (view.standing, *reversed(view.out)) if view.over else ()
        return Standing(scores, view.rounds, places)

    def deadline(self, view: ChainView) -> Deadline:
        return Deadline(DAWDLE_SECONDS, tuple(Move(seat, "crank") for seat in view.waiting))

    def disclose(self, state: ChainState) -> tuple[Loading, ...]:
        live = {seat: index for index, (seat, _) in enumerate(state.loadings)}
        loadings = []
        for index, (seat, trigger) in enumerate(state.loadings):
            clicks = state.view.clicks[seat] if index == live[seat] else trigger
            near_miss = seat if clicks == trigger - 1 else None
            loadings.append(Loading(trigger, (seat,) * clicks, near_miss, owner=seat))
        return tuple(loadings)


def _load(state: ChainState, dice: Dice) -> ChainState:
    """Loads the arm of everybody who is standing, in seat order."""
    loadings, clicks = state.loadings, state.view.clicks
    for seat in state.view.standing:
        loadings += ((seat, draw_trigger(state.dealt_triggers, dice, len(loadings))),)
        clicks = put(clicks, seat, 0)
    return replace(state, view=replace(state.view, clicks=clicks), loadings=loadings)


def _heckle(state: ChainState, move: Move) -> Outcome:
    assert move.amount is not None
    view = replace(state.view, heckled=state.view.heckled | {(move.seat, move.verb)})
    if move.verb == "topping":
        view = replace(view, topping=move.amount)
        return replace(state, view=view), (Topped(move.seat, move.amount),)
    view = replace(view, guesses=put(view.guesses, move.seat, move.amount))
    return replace(state, view=view), (Guessed(move.seat, move.amount),)


def _resolve(state: ChainState, dice: Dice) -> tuple[ChainState, Resolved]:
    view, triggers = state.view, dict(state.loadings)
    clicks, free = list(view.clicks), list(view.free)
    for seat in view.standing:
        if free[seat]:
            free[seat] -= 1
        else:
            clicks[seat] += 1
    hit = tuple(seat for seat in view.standing if clicks[seat] == triggers[seat])
    reloaded = hit == view.standing
    out = () if reloaded else hit
    guessed = tuple(seat for seat, victim in enumerate(view.guesses) if victim in hit)
    after = ChainView(
        odds=view.odds,
        hecklers=view.hecklers,
        standing=tuple(seat for seat in view.standing if seat not in out),
        clicks=tuple(clicks),
        free=tuple(free),
        guesses=(None,) * len(clicks) if hit else view.guesses,
        right_guesses=tuple(n + (seat in guessed) for seat, n in enumerate(view.right_guesses)),
        out=(*view.out, out) if out else view.out,
        topping=view.topping,
        rounds=view.rounds + 1,
    )
    state = replace(state, view=after)
    resolved = Resolved(hit, reloaded, view.topping, guessed)
    return _load(state, dice) if reloaded else state, resolved
