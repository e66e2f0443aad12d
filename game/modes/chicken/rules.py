"""Chicken Pie: the toy clicks by itself, and whoever pulls out in time keeps their plate."""

from collections.abc import Sequence
from dataclasses import dataclass, replace

from game.engine.by_seat import put
from game.engine.dice import Dice
from game.engine.real_time import RealTimeRules
from game.engine.rules import CLOCK, Deadline, Event, Move, Standing
from game.engine.setup import Setup
from game.engine.setup_check import dealt_numbers
from game.engine.thrower import LAST_CLICK, draw_trigger
from game.modes.chicken.options import KEEP_HALF, OPTIONS, TWISTS
from game.modes.chicken.round import Round, Twist
from game.modes.options import BALLOONS, HEAD_START, ODDS, PRACTICE

OUT = "out"
CLICK = Move(CLOCK, "click")
ROUNDS, PRACTICE_ROUNDS = 5, 2
HEAD_START_POINTS = 3  # for each step
# From the result of one click to the next click. The wind-up on screen comes on top.
_WAIT_SECONDS, _PRACTICE_WAIT_SECONDS = 0.85, 1.3
_FAST_WAIT_SECONDS = 0.45
_FIRST_WAIT_SECONDS = 0.1  # nobody may pull out yet


@dataclass(frozen=True)
class PulledOut(Event):
    seat: int


@dataclass(frozen=True)
class Paid(Event):
    """A safe click."""

    points: int


@dataclass(frozen=True)
class Fired(Event):
    round: Round


@dataclass(frozen=True)
class AllOut(Event):
    round: Round


@dataclass(frozen=True)
class ChickenView:
    scores: tuple[int, ...]
    keep_half: frozenset[int]  # the seats that have this help
    balloons: tuple[int, ...]
    odds: bool
    practice: bool
    round: Round  # the last one stays here when the match is over
    finished: tuple[Round, ...] = ()
    twists: bool = False

    @property
    def rounds(self) -> int:
        return PRACTICE_ROUNDS if self.practice else ROUNDS

    @property
    def over(self) -> bool:
        return len(self.finished) == self.rounds

    @property
    def wait_seconds(self) -> float:
        if self.practice:
            return _PRACTICE_WAIT_SECONDS
        if not self.round.clicks:
            return _FIRST_WAIT_SECONDS
        return _FAST_WAIT_SECONDS if self.round.twist is Twist.FAST else _WAIT_SECONDS

    def twist_of(self, number: int) -> Twist:
        return tuple(Twist)[number] if self.twists else Twist.NONE

    def kept_if_hit(self, seat: int, plate: int) -> int:
        return max(self.least_kept(seat), (plate + 1) // 2 if seat in self.keep_half else 0)

    def least_kept(self, seat: int) -> int:
        """Each balloon holds a tart, for whoever pulls out too soon as for whoever is hit."""
        return self.balloons[seat] * self.round.tart_worth

    def next_to_leave(self, sharing: Sequence[int]) -> int | None:
        """Whom a shared button pulls out. They go one by one, and each round another is first."""
        first = len(self.finished) % max(1, len(sharing))
        in_order = (*sharing[first:], *sharing[:first])
        return next((seat for seat in in_order if self.round.left_at[seat] is None), None)


@dataclass(frozen=True)
class ChickenState:
    view: ChickenView
    triggers: tuple[int, ...]  # by round

    @property
    def trigger(self) -> int:
        return self.triggers[len(self.view.finished)]


Outcome = tuple[ChickenState, tuple[Event, ...]]


class ChickenRules(RealTimeRules[ChickenState, ChickenView]):
    options = OPTIONS
    deal_keys = ("triggers",)

    def allows_one_player(self, setup: Setup) -> bool:
        return PRACTICE.of(setup.house)

    def start(self, setup: Setup, dice: Dice) -> ChickenState:
        players = setup.players
        view = ChickenView(
            scores=tuple(HEAD_START.of(player) * HEAD_START_POINTS for player in players),
            keep_half=frozenset(seat for seat, each in enumerate(players) if KEEP_HALF.of(each)),
            balloons=tuple(BALLOONS.of(player) for player in players),
            odds=ODDS.of(setup.house),
            practice=PRACTICE.of(setup.house),
            round=_new_round(len(players), Twist.NONE),
            twists=TWISTS.of(setup.house) and not PRACTICE.of(setup.house),
        )
        dealt = dealt_numbers(setup, "triggers", LAST_CLICK)
        return ChickenState(view, tuple(draw_trigger(dealt, dice, n) for n in range(view.rounds)))

    def view(self, state: ChickenState) -> ChickenView:
        return state.view

    def moves(self, view: ChickenView, seat: int) -> tuple[Move, ...]:
        return (Move(seat, OUT),) if view.round.clicks and seat in view.round.staying else ()

    def act(self, state: ChickenState, move: Move) -> Outcome:
        view, events = _leave(state.view, move.seat, state.trigger)
        return replace(state, view=view), events

    def tick(self, state: ChickenState, dice: Dice) -> Outcome:
        view, events = _click(state.view, state.trigger)
        return replace(state, view=view), events

    def standing(self, view: ChickenView) -> Standing:
        return Standing.by_score(view.scores, len(view.finished), view.over)

    def deadline(self, view: ChickenView) -> Deadline:
        return Deadline(view.wait_seconds, (CLICK,))

    def disclose(self, state: ChickenState) -> tuple[Round, ...]:
        return state.view.finished


def _new_round(seats: int, twist: Twist) -> Round:
    return Round(left_at=(None,) * seats, kept=(0,) * seats, twist=twist)


def _click(view: ChickenView, trigger: int) -> tuple[ChickenView, tuple[Event, ...]]:
    before = view.round
    if before.clicks + 1 < trigger:
        after = replace(before, clicks=before.clicks + 1, plate=before.plate + before.pay)
        return replace(view, round=after), (Paid(before.pay),)
    for seat in before.staying:
        view = _keep(view, seat, view.kept_if_hit(seat, before.plate))
    view = _finish(view, trigger)
    return view, (Fired(view.finished[-1]),)


def _leave(view: ChickenView, seat: int, trigger: int) -> tuple[ChickenView, tuple[Event, ...]]:
    after = replace(view.round, left_at=put(view.round.left_at, seat, view.round.clicks))
    view = _keep(replace(view, round=after), seat, max(after.plate, view.least_kept(seat)))
    if after.staying:
        return view, (PulledOut(seat),)
    view = _finish(view, trigger)
    return view, (PulledOut(seat), AllOut(view.finished[-1]))


def _keep(view: ChickenView, seat: int, points: int) -> ChickenView:
    return replace(
        view,
        scores=put(view.scores, seat, view.scores[seat] + points),
        round=replace(view.round, kept=put(view.round.kept, seat, view.round.kept[seat] + points)),
    )


def _finish(view: ChickenView, trigger: int) -> ChickenView:
    for seat in view.round.prize_holders:
        view = _keep(view, seat, view.round.prize)
    ended = replace(view.round, trigger=trigger)
    view = replace(view, round=ended, finished=(*view.finished, ended))
    if view.over:
        return view
    return replace(view, round=_new_round(len(view.scores), view.twist_of(len(view.finished))))
