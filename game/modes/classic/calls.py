"""The house rule `calls`: until a turn's first click, those who wait call "splat" or "safe"."""

from collections.abc import Sequence
from dataclasses import dataclass, replace
from enum import StrEnum

from game.engine.by_seat import put
from game.engine.dice import Dice
from game.engine.rules import Event, Move, Step
from game.engine.setup import Level, Setup
from game.engine.thrower import risk
from game.modes.classic.bot import choose
from game.modes.classic.options import CALLS
from game.modes.classic.rules import (
    ClassicRules,
    ClassicState,
    ClassicView,
    Hit,
    Outcome,
    Phase,
)
from game.modes.sprinkles import sprinkles_for


class Call(StrEnum):
    """The verb of a move. A later call in the same turn replaces the earlier."""

    SPLAT = "splat"
    SAFE = "safe"


CALL_VERBS = frozenset(call.value for call in Call)


@dataclass(frozen=True)
class Called(Event):
    seat: int
    call: Call


@dataclass(frozen=True)
class CallsView(ClassicView):
    calls: tuple[Call | None, ...] = ()  # by seat, in this turn
    sprinkles: tuple[int, ...] = ()


def may_call(view: ClassicView, seat: int) -> bool:
    return view.terms.calls and seat != view.seat and not (view.over or view.cranked)


class CallsRules(ClassicRules):
    """Without the house rule, these are Classic's own."""

    def start(self, setup: Setup, dice: Dice) -> ClassicState:
        state, seats = super().start(setup, dice), len(setup.players)
        return _with_no_calls(state, (0,) * seats) if CALLS.of(setup.house) else state

    def moves(self, view: ClassicView, seat: int) -> tuple[Move, ...]:
        moves = super().moves(view, seat)
        if isinstance(view, CallsView) and may_call(view, seat):
            moves += tuple(Move(seat, call.value) for call in Call if call != view.calls[seat])
        return moves

    def apply(self, state: ClassicState, move: Move, dice: Dice) -> Outcome:
        view = state.view
        if not isinstance(view, CallsView):
            return super().apply(state, move, dice)
        if move.verb in CALL_VERBS:
            call = Call(move.verb)
            called = replace(view, calls=put(view.calls, move.seat, call))
            return state.with_view(called), (Called(move.seat, call),)
        state, events = super().apply(state, move, dice)
        if state.view.turns == view.turns:
            return state, events
        right = Call.SPLAT if isinstance(events[-1], Hit) else Call.SAFE
        earned = sprinkles_for(_chance(view, right))
        sprinkles = tuple(
            count + earned * (call is right)
            for count, call in zip(view.sprinkles, view.calls, strict=True)
        )
        return _with_no_calls(state, sprinkles), events


def choose_or_call(
    level: Level, seat: int, view: ClassicView, steps: Sequence[Step[ClassicView]], dice: Dice
) -> Move | None:
    """A bot calls once a turn, when it has seen the spin."""
    if not (isinstance(view, CallsView) and may_call(view, seat)):
        return choose(level, seat, view, steps, dice)
    if view.calls[seat] or view.phase is Phase.SPIN:
        return None
    if level is Level.HARD:
        call = max(Call, key=lambda call: (chance := _chance(view, call)) * sprinkles_for(chance))
    else:
        leaning = 0.5 if level is Level.EASY else _chance(view, Call.SPLAT)
        call = Call.SPLAT if dice.fraction("call", view.turns) < leaning else Call.SAFE
    return Move(seat, call.value)


def _chance(view: ClassicView, call: Call) -> float:
    """As it stood before the first click. Until the clicks are declared, of a full turn."""
    danger = risk(view.clicks - view.cranked, view.declared or view.spin)
    return danger if call is Call.SPLAT else 1 - danger


def _with_no_calls(state: ClassicState, sprinkles: tuple[int, ...]) -> ClassicState:
    calls = (None,) * len(sprinkles)
    return state.with_view(CallsView(**vars(state.view), calls=calls, sprinkles=sprinkles))
