"""Cream Cannon: one gunner bluffs, and everyone else guesses when to block.

Each seat makes one sealed move in a wind-up, whether it holds its button or not, so that neither
the number of steps nor who is still to move tells anything.
"""

from dataclasses import dataclass, replace

from game.engine.dice import Dice
from game.engine.options import SHORT
from game.engine.real_time import HOLD, RealTimeRules
from game.engine.rules import CLOCK, Deadline, Event, Move, Sealed, Splat, Standing
from game.engine.setup import Setup
from game.modes.cannon.options import OPTIONS
from game.modes.options import BALLOONS, HEAD_START, PRACTICE

REST = "rest"
WIND, BANG = Move(CLOCK, "wind"), Move(CLOCK, "bang")
WIND_UP_SECONDS = 2.0

_WIND_UPS, _SUPPLY = 6, 3
_PRACTICE_WIND_UPS, _PRACTICE_SUPPLY = 4, 2
_MOST_WHO_FIRE_TWICE = 3
_SHORT_TURNS = {3: (6, 3), 5: (4, 2), 8: (3, 1)}  # up to so many players: wind-ups, and pies
_LAST_CALL_SECONDS = 0.4  # longer than a frame at any speed, so that every button is read


@dataclass(frozen=True)
class Bang(Event):
    """How one wind-up ended."""

    turn: int
    wind_up: int  # both from 0
    gunner: int
    spent: tuple[int, ...]  # the seats that used a pie or a block
    lifted: tuple[int, ...] = ()  # of those, the ones whose block a balloon made

    @property
    def fired(self) -> bool:
        return self.gunner in self.spent

    @property
    def blockers(self) -> tuple[int, ...]:
        return tuple(seat for seat in self.spent if seat != self.gunner)

    def chose(self, seat: int) -> bool:
        """It used a pie or a block of its own."""
        return seat in self.spent and seat not in self.lifted


@dataclass(frozen=True)
class Hit(Splat):
    pass


@dataclass(frozen=True)
class Blocked(Event):
    seats: tuple[int, ...]


@dataclass(frozen=True)
class Puffed(Event):
    pass


@dataclass(frozen=True)
class CannonView:
    turns: int  # in the whole match
    wind_ups: int  # in a whole turn
    pies: int  # with which a gunner starts
    blocks: tuple[int, ...]  # with which each seat starts a turn as a target
    scores: tuple[int, ...]
    balloons: tuple[int, ...]  # that are left: each blocks one pie by itself, for no point
    left: tuple[int, ...] = ()  # by seat: the gunner's pies, and the others' blocks
    turn: int = 0
    wind_up: int = 0
    chosen: tuple[int, ...] = ()  # the seats whose move is sealed
    wound: bool = False  # the wind-up has run its time, and the bang is next
    bangs: tuple[Bang, ...] = ()

    @property
    def seats(self) -> range:
        return range(len(self.scores))

    @property
    def gunner(self) -> int:
        return self.turn % len(self.scores)

    @property
    def targets(self) -> tuple[int, ...]:
        return tuple(seat for seat in self.seats if seat != self.gunner)

    @property
    def wind_ups_left(self) -> int:
        return self.wind_ups - self.wind_up

    @property
    def over(self) -> bool:
        return self.turn == self.turns - 1 and not self.left[self.gunner]

    def supply(self, seat: int) -> int:
        """What this seat had when the turn began."""
        return self.pies if seat == self.gunner else self.blocks[seat]

    def must_spend(self, seat: int) -> bool:
        return self.left[seat] >= self.wind_ups_left > 0

    def after(self, bang: Bang) -> "CannonView":
        """With its points scored and its pies and blocks gone, but still in the same turn."""
        points = [int(bang.fired and bang.chose(seat)) for seat in self.seats]
        points[self.gunner] = (len(self.targets) - len(bang.blockers)) * bang.fired
        return replace(
            self,
            scores=tuple(score + more for score, more in zip(self.scores, points, strict=True)),
            balloons=tuple(self.balloons[seat] - (seat in bang.lifted) for seat in self.seats),
            left=tuple(self.left[seat] - bang.chose(seat) for seat in self.seats),
            wind_up=self.wind_up + 1,
            chosen=(),
            wound=False,
            bangs=(*self.bangs, bang),
        )


@dataclass(frozen=True)
class CannonState:
    view: CannonView
    holding: tuple[int, ...] = ()


Outcome = tuple[CannonState, tuple[Event, ...]]


class CannonRules(RealTimeRules[CannonState, CannonView]):
    options = OPTIONS
    has_sealed_moves = True

    def start(self, setup: Setup, dice: Dice) -> CannonState:
        count = len(setup.players)
        if PRACTICE.of(setup.house):
            turns, wind_ups, pies = 1, _PRACTICE_WIND_UPS, _PRACTICE_SUPPLY
            blocks = (pies,) * count
        else:
            turns, wind_ups, pies = _length(count, SHORT.of(setup.house))
            blocks = tuple(min(pies + HEAD_START.of(each), wind_ups - 1) for each in setup.players)
        balloons = tuple(BALLOONS.of(player) for player in setup.players)
        view = CannonView(turns, wind_ups, pies, blocks, (0,) * count, balloons)
        return CannonState(_begin_turn(view, 0))

    def view(self, state: CannonState) -> CannonView:
        return state.view

    def moves(self, view: CannonView, seat: int) -> tuple[Move, ...]:
        return () if seat in view.chosen else (Move(seat, HOLD), Move(seat, REST))

    def act(self, state: CannonState, move: Move) -> Outcome:
        view = replace(state.view, chosen=(*state.view.chosen, move.seat))
        return CannonState(view, state.holding + (move.seat,) * (move.verb == HOLD)), (Sealed(),)

    def tick(self, state: CannonState, dice: Dice) -> Outcome:
        if state.view.wound:
            return _bang(state)
        return replace(state, view=replace(state.view, wound=True)), ()

    def standing(self, view: CannonView) -> Standing:
        return Standing.by_score(view.scores, len(view.bangs), view.over)

    def deadline(self, view: CannonView) -> Deadline:
        if not view.wound:
            return Deadline(WIND_UP_SECONDS, (WIND,))
        everyone_chose = len(view.chosen) == len(view.seats)
        return Deadline(0 if everyone_chose else _LAST_CALL_SECONDS, (BANG,))

    def disclose(self, state: CannonState) -> tuple[Bang, ...]:
        return state.view.bangs


def _length(players: int, short: bool) -> tuple[int, int, int]:
    """The turns of a match, and the wind-ups and pies of each."""
    if short:
        return players, *next(turn for most, turn in _SHORT_TURNS.items() if players <= most)
    return players * (2 if players <= _MOST_WHO_FIRE_TWICE else 1), _WIND_UPS, _SUPPLY


def _begin_turn(view: CannonView, turn: int) -> CannonView:
    view = replace(view, turn=turn, wind_up=0)
    return replace(view, left=tuple(map(view.supply, view.seats)))


def _bang(state: CannonState) -> Outcome:
    view = state.view
    spent = tuple(
        seat
        for seat in view.seats
        if view.must_spend(seat) or (view.left[seat] and seat in state.holding)
    )
    unguarded = [seat for seat in view.targets if seat not in spent and view.gunner in spent]
    lifted = tuple(seat for seat in unguarded if view.balloons[seat])
    bang = Bang(view.turn, view.wind_up, view.gunner, tuple(sorted(spent + lifted)), lifted)
    events: list[Event] = [bang]
    if not bang.fired:
        events.append(Puffed())
    if bang.fired and bang.blockers:
        events.append(Blocked(bang.blockers))
    if victims := tuple(seat for seat in unguarded if seat not in lifted):
        events.append(Hit(victims))
    view = view.after(bang)
    if not (view.left[view.gunner] or view.over):
        view = _begin_turn(view, view.turn + 1)
    return CannonState(view), tuple(events)
