"""A knock-out: who is out, who has won the round, and the break before the next."""

from game.engine.dice import Dice
from game.engine.real_time import TICKS_A_SECOND
from game.engine.rules import Event
from game.modes.fight.play.events import ArenaChanged, FellIn, KnockedOut, Pied, RoundWon, Sank
from game.modes.fight.play.start import next_round
from game.modes.fight.play.state import FightView, Rounds, Stool
from game.modes.fight.play.tick import Tick

BREAK_TICKS = 3 * TICKS_A_SECOND
CHANGE_TICKS = BREAK_TICKS // 2  # into the break, everyone moves to the next arena
TO_THE_RIM_TICKS = 40

_BIG_PARTY = 5


def wins_needed(players: int) -> int:
    return 2 if players >= _BIG_PARTY else 3


def knock_out(tick: Tick) -> None:
    """A hole takes a lid, as a pie does."""
    losers = {hit.victim for hit in tick.so_far(Pied)} | {one.seat for one in tick.so_far(Sank)}
    for fall in tick.so_far(FellIn):
        if lids := tick.pitchers[fall.seat].lids:
            tick.change_pitcher(fall.seat, lids=lids - 1)
        else:
            losers.add(fall.seat)
    if tick.terms.is_final and losers:
        losers = _rank_in_final(tick, losers)
    for seat in sorted(losers):
        tick.take_away(seat, TO_THE_RIM_TICKS)
        tick.change_driver(seat, out=True, wet=0)
        tick.change_pitcher(seat, lids=0)
        tick.events.append(KnockedOut(seat))


def _rank_in_final(tick: Tick, losers: set[int]) -> set[int]:
    """Returns those who do go out, which is never all. The others score for outlasting them."""
    left = {seat for seat in tick.seats if not tick.drivers[seat].out}
    if losers == left:
        sunk = {one.seat for one in tick.so_far(Sank)}
        losers = left - {_nearest_the_middle(tick, left)} if sunk == left else set()
        spared = [Sank(seat) for seat in left - losers]
        tick.events[:] = [event for event in tick.events if event not in spared]
    for seat in left - losers:
        tick.points[seat] += len(losers)
    return losers


def _nearest_the_middle(tick: Tick, seats: set[int]) -> int:
    x, y = tick.ground.cake
    return min(
        tick.dice.shuffled(sorted(seats), "afloat"),
        key=lambda seat: (tick.stools[seat].x - x) ** 2 + (tick.stools[seat].y - y) ** 2,
    )


def judged(view: FightView, rounds: Rounds, events: list[Event]) -> FightView:
    """If the last go out together, they all win the round."""
    left = tuple(seat for seat, driver in enumerate(view.drivers) if not driver.out)
    if len(left) > 1:
        return view
    winners = left or tuple(event.seat for event in events if isinstance(event, KnockedOut))
    events.append(RoundWon(winners))
    points = tuple(won + (seat in winners) for seat, won in enumerate(view.points))
    return view._replace(
        points=points,
        stools=tuple(Stool(x, y) for x, y, _vx, _vy in view.stools),
        pitchers=tuple(one._replace(aiming=False, wind_up=0) for one in view.pitchers),
        pies=(),
        rounds=Rounds((*rounds.winners, winners), view.ticks + BREAK_TICKS, rounds.arena),
        over=view.terms.is_final or max(points) >= wins_needed(len(points)),
    )


def rest(view: FightView, rounds: Rounds, dice: Dice) -> tuple[FightView, tuple[Event, ...]]:
    """One tick of the break."""
    view = view._replace(ticks=view.ticks + 1)
    if view.round_ticks != CHANGE_TICKS - BREAK_TICKS:
        return view, ()
    rounds = rounds._replace(arena=len(rounds.winners) % len(view.terms.arenas))
    return next_round(view, rounds, dice), (ArenaChanged(view.terms.arenas[rounds.arena].stage),)
