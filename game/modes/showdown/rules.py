"""Showdown: two sides push the cream hand at each other.

Pushes gather until the clock ticks, and only a tick moves the hand, so their order never matters.
"""

from collections.abc import Collection
from dataclasses import dataclass, replace
from functools import cache

from game.engine.by_seat import put
from game.engine.dice import Dice
from game.engine.real_time import RealTimeRules
from game.engine.rules import Event, Move, Splat, Standing
from game.engine.setup import Setup
from game.engine.teams import TEAM, teams_of
from game.modes.options import BALLOONS, HEAD_START
from game.modes.showdown.options import BEAT, OPTIONS

LEFT, RIGHT = 0, 1
ROUNDS_TO_WIN = 2

TICK_SECONDS = 0.1
FIRST_FIRING_TICK = 50
LAST_TICK = 150
PUSHES_A_TICK = 2  # more than a finger can do

# Whole numbers keep a record exact on every system; this one divides by teams of up to six.
PUSH = 1200
FULL_GAP = 24 * PUSH
HEAD_START_PERCENT = 35  # more strength, for each step
# A balloon adds this to a push for each tick since the last, so a slow finger gains as much.
BALLOON_PUSH = PUSH // 10
MOST_TICKS_SAVED = 10

# A typical masher presses five times a second: three times a beat. A typical player meets four
# beats in five, and 4/5 * 3.5 + 1/5 * 1 is also three. The little extra makes up for a push that
# arrives a little after the middle of its beat.
BEAT_TICKS = 6
ON_BEAT = range(2, 5)  # the ticks of a beat in which a press is on time
BEAT_PUSH = round(3.515 * PUSH)
MOST_LATE_TICKS = 2  # a push to the beat may say that it was meant so many ticks earlier


@dataclass(frozen=True)
class Pushed(Event):
    seat: int
    strength: float  # in plain pushes; 0 for a second press in one beat
    on_beat: bool  # only ever for a seat that presses to the beat


@dataclass(frozen=True)
class Ticked(Event):
    """Every tick begins with this. Fired may follow, and then the view is of the next round."""

    hand: float
    gap: float


@dataclass(frozen=True)
class Fired(Splat):
    side: int  # that is hit
    tossed: bool = False  # a dead heat, settled by the dice


@dataclass(frozen=True)
class ShowdownView:
    sides: tuple[tuple[int, ...], tuple[int, ...]]  # the seats on the LEFT and on the RIGHT
    to_beat: tuple[bool, ...]  # by seat
    head_starts: tuple[int, ...]
    balloons: tuple[int, ...]
    pushed_at: tuple[int, ...]  # the tick of the last push that counted
    opener: int  # the side that has a shared device first in this round
    wins: tuple[int, ...] = (0, 0)  # by side
    ticks: int = 0  # in this round
    position: int = 0
    pending: int = 0  # how far the next tick will move the hand
    pushes: tuple[int, ...] = ()  # the seats that have pushed since the last tick
    spent: frozenset[tuple[int, int]] = frozenset()  # a seat, and a beat that it has used

    @property
    def rounds(self) -> int:
        """Finished so far."""
        return sum(self.wins)

    @property
    def over(self) -> bool:
        return ROUNDS_TO_WIN in self.wins

    @property
    def hand(self) -> float:
        """From -1, at the left side's faces, to 1."""
        return self.position / FULL_GAP

    @property
    def gap(self) -> float:
        """The hand fires this far from the middle: 1 at first, and 0 when time is up."""
        return _gap(self.ticks) / FULL_GAP

    @property
    def armed(self) -> bool:
        return self.ticks >= FIRST_FIRING_TICK

    @property
    def on_beat(self) -> bool:
        return self.ticks % BEAT_TICKS in ON_BEAT

    def beat_phase(self, seconds_since_tick: float = 0.0) -> float:
        """From 0, the very moment to press, up to 1, which is the next such moment."""
        middle = (ON_BEAT.start + ON_BEAT.stop) / 2
        return (self.ticks + seconds_since_tick / TICK_SECONDS - middle) / BEAT_TICKS % 1

    def side(self, seat: int) -> int:
        return LEFT if seat in self.sides[LEFT] else RIGHT

    def pushing_now(self, sharing: Collection[int]) -> tuple[int, ...]:
        """Of the seats that share one device, those for whom a press on it counts now.

        Team-mates all push with it. Opponents take turns of two beats; the opener's first turn
        is half as long, so that the hand swings evenly about the middle.
        """
        turn = (self.opener + (self.ticks // BEAT_TICKS + 1) // 2) % 2
        return tuple(seat for seat in sharing if self.side(seat) == turn) or tuple(sharing)


Outcome = tuple[ShowdownView, tuple[Event, ...]]


class ShowdownRules(RealTimeRules[ShowdownView, ShowdownView]):
    options = OPTIONS
    tick_seconds = TICK_SECONDS

    def has_teams_to_pick(self, setup: Setup) -> bool:
        return len(setup.players) > 2

    def start(self, setup: Setup, dice: Dice) -> ShowdownView:
        return ShowdownView(
            sides=_sides(setup),
            to_beat=tuple(BEAT.of(player) for player in setup.players),
            head_starts=tuple(HEAD_START.of(player) for player in setup.players),
            balloons=tuple(BALLOONS.of(player) for player in setup.players),
            pushed_at=(0,) * len(setup.players),
            opener=dice.below(2, "opener", 0),
        )

    def moves(self, view: ShowdownView, seat: int) -> tuple[Move, ...]:
        return _pushes(seat, view.to_beat[seat]) if view.pushes.count(seat) < PUSHES_A_TICK else ()

    def act(self, view: ShowdownView, move: Move) -> Outcome:
        seat, force, on_beat, spent = move.seat, PUSH, False, view.spent
        if view.to_beat[seat]:
            # Only the first press of a beat counts, and a masher's first press comes too early.
            beat, tick = divmod(view.ticks - (move.amount or 0), BEAT_TICKS)
            on_beat = tick in ON_BEAT and (seat, beat) not in spent
            force = 0 if (seat, beat) in spent else BEAT_PUSH if on_beat else PUSH
            spent |= {(seat, beat)}
        force = force * (100 + HEAD_START_PERCENT * view.head_starts[seat]) // 100
        if force:
            saved = min(MOST_TICKS_SAVED, view.ticks - view.pushed_at[seat])
            force += BALLOON_PUSH * view.balloons[seat] * saved
            view = replace(view, pushed_at=put(view.pushed_at, seat, view.ticks))
        side = view.side(seat)
        team = view.sides[side]
        rounding = team.index(seat) if PUSH % len(team) else 0  # so that seven shares make one push
        share = (force + rounding) // len(team)  # a team is as strong as its average member
        pending = view.pending + (share if side == LEFT else -share)
        view = replace(
            view, pending=pending, pushes=tuple(sorted((*view.pushes, seat))), spent=spent
        )
        return view, (Pushed(seat, force / PUSH, on_beat),)

    def tick(self, view: ShowdownView, dice: Dice) -> Outcome:
        ticks = view.ticks + 1
        gap = _gap(ticks)
        pushed_to = view.position + view.pending
        position = max(-gap, min(gap, pushed_to))
        oldest = (ticks - MOST_LATE_TICKS) // BEAT_TICKS
        spent = frozenset((seat, beat) for seat, beat in view.spent if beat >= oldest)
        view = replace(view, ticks=ticks, position=position, pending=0, pushes=(), spent=spent)
        ticked = Ticked(view.hand, view.gap)
        if not view.armed or abs(pushed_to) < gap:
            return view, (ticked,)

        tossed = pushed_to == 0
        hit = (
            dice.below(2, "dead heat", view.rounds) if tossed else RIGHT if pushed_to > 0 else LEFT
        )
        view = replace(view, wins=put(view.wins, 1 - hit, view.wins[1 - hit] + 1))
        if not view.over:
            opener = dice.below(2, "opener", view.rounds)
            view = replace(view, opener=opener, ticks=0, position=0, spent=frozenset())
            view = replace(view, pushed_at=(0,) * len(view.pushed_at))
        return view, (ticked, Fired(view.sides[hit], hit, tossed))

    def standing(self, view: ShowdownView) -> Standing:
        scores = tuple(view.wins[view.side(seat)] for seat in range(len(view.to_beat)))
        return Standing.by_score(scores, view.rounds, view.over, teams=True)


def _sides(setup: Setup) -> tuple[tuple[int, ...], tuple[int, ...]]:
    """As the players picked; if none did, the two halves of the table."""
    seats = tuple(range(len(setup.players)))
    teams = tuple(int(seat >= len(seats) // 2) for seat in seats)
    if any(map(TEAM.of, setup.players)):
        teams = teams_of(setup.players)
    left, right = (tuple(seat for seat in seats if teams[seat] == side) for side in (LEFT, RIGHT))
    return left, right


@cache
def _pushes(seat: int, to_beat: bool) -> tuple[Move, ...]:
    late_ticks = range(1, MOST_LATE_TICKS + 1) if to_beat else ()
    return tuple(Move(seat, "push", ticks) for ticks in (None, *late_ticks))


def _gap(ticks: int) -> int:
    return FULL_GAP * (LAST_TICK - ticks) // LAST_TICK
