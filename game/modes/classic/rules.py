"""Classic: spin, choose how far to go, and crank."""

from dataclasses import dataclass, replace
from enum import Enum, auto
from functools import cache

from game.engine.by_seat import put
from game.engine.dice import Dice
from game.engine.rules import Deadline, Event, Move, Rules, Standing
from game.engine.setup import Setup
from game.engine.setup_check import dealt_numbers
from game.engine.thrower import LAST_CLICK, Loading, Partial, draw_trigger, risk
from game.modes.classic.options import CALLS, DIVE, FINISH_ROUND, OPTIONS, TARGET
from game.modes.options import HEAD_START, ODDS

HIGHEST_SPIN = 5
HEAD_START_SHARE = 5  # a step of head start is a fifth of the target


def points(spin: int, declared: int) -> int:
    return 2 * spin if declared == spin else declared


class Phase(Enum):
    SPIN = auto()
    DECLARE = auto()
    CRANK = auto()
    OVER = auto()


@dataclass(frozen=True)
class Spun(Event):
    seat: int
    spin: int


@dataclass(frozen=True)
class Declared(Event):
    seat: int
    clicks: int
    full: bool


@dataclass(frozen=True)
class Dived(Event):
    seat: int
    covers: int


@dataclass(frozen=True)
class Clicked(Event):
    """Every crank begins with this, safe or not. A Hit or a Scored may follow."""

    seat: int
    count: int  # since loading, this click included


@dataclass(frozen=True)
class Hit(Event):
    """The turn is over without points, and the arm is reloaded."""

    seat: int
    victim: int  # whose face it is: the same seat, or a diver


@dataclass(frozen=True)
class Scored(Event):
    seat: int
    points: int


@dataclass(frozen=True)
class Terms:
    """The house rules of one match."""

    target: int
    finish_round: bool = False
    odds: bool = False
    dive: bool = False
    calls: bool = False


@dataclass(frozen=True)
class ClassicView:
    terms: Terms
    scores: tuple[int, ...]
    can_dive: tuple[bool, ...]
    phase: Phase = Phase.SPIN
    seat: int = 0  # whose turn it is
    turns: int = 0  # finished so far
    clicks: int = 0  # since the arm was loaded
    spin: int = 0  # these three are 0 until they happen in this turn
    declared: int = 0
    cranked: int = 0
    diver: int | None = None  # who covers this turn

    @property
    def target(self) -> int:
        return self.terms.target

    @property
    def over(self) -> bool:
        return self.phase is Phase.OVER

    @property
    def sitter(self) -> int:
        """Whose face is in the mask."""
        return self.seat if self.diver is None else self.diver

    @property
    def last_round(self) -> bool:
        """The target has been reached, and the rest are having their last turns."""
        return not self.over and max(self.scores) >= self.target

    def points(self, clicks: int) -> int:
        return points(self.spin, clicks)

    def risk(self, clicks: int = 1) -> float:
        """The true chance of a hit within this many more clicks."""
        return risk(self.clicks, clicks)


@dataclass(frozen=True)
class Turn:
    seat: int
    loading: int
    after: int  # clicks since loading, when the turn began
    spin: int
    declared: int
    diver: int | None


@dataclass(frozen=True)
class ClassicState:
    view: ClassicView
    dealt_spins: tuple[int, ...]
    dealt_triggers: tuple[int, ...]
    triggers: tuple[int, ...]  # of every loading so far
    history: tuple[Turn, ...] = ()

    def with_view(self, view: ClassicView) -> "ClassicState":
        """Quicker than `replace`, for nearly every move of a simulation."""
        return ClassicState(
            view, self.dealt_spins, self.dealt_triggers, self.triggers, self.history
        )


Outcome = tuple[ClassicState, tuple[Event, ...]]


class ClassicRules(Rules[ClassicState, ClassicView]):
    options = OPTIONS
    deal_keys = ("spins", "triggers")
    takes_turns = True

    def start(self, setup: Setup, dice: Dice) -> ClassicState:
        switches = (rule.of(setup.house) for rule in (FINISH_ROUND, ODDS, DIVE, CALLS))
        terms = Terms(TARGET.of(setup.house), *switches)
        step = terms.target // HEAD_START_SHARE
        scores = tuple(HEAD_START.of(player) * step for player in setup.players)
        triggers = dealt_numbers(setup, "triggers", LAST_CLICK)
        return ClassicState(
            view=ClassicView(terms, scores, can_dive=(terms.dive,) * len(scores)),
            dealt_spins=dealt_numbers(setup, "spins", HIGHEST_SPIN),
            dealt_triggers=triggers,
            triggers=(draw_trigger(triggers, dice, 0),),
        )

    def view(self, state: ClassicState) -> ClassicView:
        return state.view

    def moves(self, view: ClassicView, seat: int) -> tuple[Move, ...]:
        if seat == view.seat:
            return _turn_moves(seat, view.phase, view.spin)
        uncovered = view.phase is Phase.CRANK and view.diver is None
        if uncovered and view.can_dive[seat]:
            return (Move(seat, "dive"),)
        return ()

    def apply(self, state: ClassicState, move: Move, dice: Dice) -> Outcome:
        view = state.view
        if move.verb == "crank":
            return _crank(state, dice)
        event: Event
        if move.verb == "spin":
            spin = _draw_spin(state, dice)
            view, event = replace(view, phase=Phase.DECLARE, spin=spin), Spun(move.seat, spin)
        elif move.verb == "declare":
            assert move.amount is not None
            view = replace(view, phase=Phase.CRANK, declared=move.amount)
            event = Declared(move.seat, move.amount, full=move.amount == view.spin)
        else:
            view, event = replace(view, diver=move.seat), Dived(move.seat, covers=view.seat)
        return state.with_view(view), (event,)

    def standing(self, view: ClassicView) -> Standing:
        return Standing.by_score(view.scores, view.turns, view.over)

    def deadline(self, view: ClassicView) -> Deadline | None:
        if view.phase is Phase.DECLARE and view.spin == 1:
            return Deadline(0, self.moves(view, view.seat))
        return None

    def disclose(self, state: ClassicState) -> tuple[Loading, ...]:
        loadings = (
            _loading_of(trigger, [turn for turn in state.history if turn.loading == loading])
            for loading, trigger in enumerate(state.triggers)
        )
        return tuple(loading for loading in loadings if loading.clicks)


@cache
def _turn_moves(seat: int, phase: Phase, spin: int) -> tuple[Move, ...]:
    match phase:
        case Phase.SPIN:
            return (Move(seat, "spin"),)
        case Phase.DECLARE:
            return tuple(Move(seat, "declare", clicks) for clicks in range(1, spin + 1))
        case Phase.CRANK:
            return (Move(seat, "crank"),)
        case Phase.OVER:
            return ()


def _draw_spin(state: ClassicState, dice: Dice) -> int:
    turn = state.view.turns
    if turn < len(state.dealt_spins):
        return state.dealt_spins[turn]
    return 1 + dice.below(HIGHEST_SPIN, "spin", turn)


def _crank(state: ClassicState, dice: Dice) -> Outcome:
    view, triggers = state.view, state.triggers
    seat, clicks = view.seat, view.clicks + 1
    click = Clicked(seat, clicks)
    hit = clicks == triggers[-1]
    if not hit and view.cranked + 1 < view.declared:
        return state.with_view(replace(view, clicks=clicks, cranked=view.cranked + 1)), (click,)

    began = view.clicks - view.cranked
    turn = Turn(seat, len(triggers) - 1, began, view.spin, view.declared, view.diver)
    ending: Event
    if hit:
        ending = Hit(seat, victim=view.sitter)
        can_dive = view.can_dive if view.diver is None else put(view.can_dive, view.diver, False)
        view = _next_turn(view, view.scores, can_dive, clicks=0)
        triggers += (draw_trigger(state.dealt_triggers, dice, len(triggers)),)
    else:
        ending = Scored(seat, view.points(view.declared))
        scores = put(view.scores, seat, view.scores[seat] + ending.points)
        view = _next_turn(view, scores, view.can_dive, clicks)
    after = replace(state, view=view, triggers=triggers, history=(*state.history, turn))
    return after, (click, ending)


def _next_turn(
    view: ClassicView, scores: tuple[int, ...], can_dive: tuple[bool, ...], clicks: int
) -> ClassicView:
    seat = (view.seat + 1) % len(scores)
    over = max(scores) >= view.target and (seat == 0 or not view.terms.finish_round)
    phase, seat = (Phase.OVER, view.seat) if over else (Phase.SPIN, seat)
    return ClassicView(view.terms, scores, can_dive, phase, seat, view.turns + 1, clicks)


def _loading_of(trigger: int, turns: list[Turn]) -> Loading:
    clicks = tuple(turn.seat for turn in turns for _ in range(turn.declared))[:trigger]
    near_misses = (turn.seat for turn in turns if turn.after + turn.declared == trigger - 1)
    partials = tuple(
        Partial(
            turn.seat,
            turn.after,
            turn.declared,
            turn.spin,
            wise=turn.declared < trigger - turn.after <= turn.spin,
        )
        for turn in turns
        if turn.declared < turn.spin
    )
    diver = turns[-1].diver if len(clicks) == trigger else None
    return Loading(trigger, clicks, next(near_misses, None), partials, diver=diver)
