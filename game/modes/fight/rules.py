"""Food Fight: kids on wheeled stools throw pies at each other, all at once.

A move only marks what a kid will do. Everything happens at the tick, and each part of a tick is
judged from how things stood before it, so the order of seats and of presses never matters.
"""

from game.engine.by_seat import places_by
from game.engine.dice import Dice
from game.engine.floor import Disc
from game.engine.limits import MAX_MOVES
from game.engine.real_time import TICKS_A_SECOND, RealTimeRules
from game.engine.rules import Event, Move, Standing
from game.engine.setup import Setup
from game.modes.fight.options import OPTIONS, format_of
from game.modes.fight.play import (
    custard,
    hits,
    knockout,
    moves,
    pieces,
    pies,
    rim,
    socks,
    stools,
    throwing,
    treats,
    voting,
    waves,
)
from game.modes.fight.play.ground import CAKE_RADIUS
from game.modes.fight.play.layout import LAYOUT_KEYS
from game.modes.fight.play.start import HEAD_START_POINTS, first_view
from game.modes.fight.play.state import MATCH_TICKS, TIE_BREAK_TICKS, FightView, Format, Stool
from game.modes.fight.play.tick import Tick

TICK_SECONDS = 1 / TICKS_A_SECOND

_FEWEST_FOR_A_HAT = 3
_MOST_PRACTICE = 13 * TICKS_A_SECOND
_LEAST_PRACTICE = 8 * TICKS_A_SECOND  # long enough to hear the lesson
_TOGETHER = Format.SOCKS, Format.PRACTICE

Outcome = tuple[FightView, tuple[Event, ...]]


class FightRules(RealTimeRules[FightView, FightView]):
    options = OPTIONS
    layout_keys = LAYOUT_KEYS

    def allows_one_player(self, setup: Setup) -> bool:
        return format_of(setup) in _TOGETHER

    def has_teams_to_pick(self, setup: Setup) -> bool:
        return format_of(setup) is Format.TEAMS

    def start(self, setup: Setup, dice: Dice) -> FightView:
        return first_view(setup, format_of(setup), dice)

    def moves(self, view: FightView, seat: int) -> tuple[Move, ...]:
        return moves.legal(view, seat)

    def apply(self, view: FightView, move: Move, dice: Dice) -> Outcome:
        """A match ends as it stands when its record is full, so that it can always be kept."""
        view, events = super().apply(view, move, dice)
        return view._replace(over=True) if view.ticks + view.presses >= MAX_MOVES else view, events

    def act(self, view: FightView, move: Move) -> Outcome:
        return moves.after_move(view, move)

    def tick(self, view: FightView, dice: Dice) -> Outcome:
        if view.rounds and view.round_ticks < 0:
            return knockout.rest(view, view.rounds, dice)
        tick = Tick(view, dice)
        if view.siege and view.vote:
            voting.wait(tick, view.siege, view.vote)
        else:
            _play(tick)
        after = tick.after()
        if after.points != view.points:
            after = after._replace(hat=_hat(after))
        return _with_ending(after, tick.events), tuple(tick.events)

    def standing(self, view: FightView) -> Standing:
        """A turn is a second of play."""
        scores, turns = view.scores, view.ticks // TICKS_A_SECOND
        if not view.over:
            return Standing(scores, turns)
        if view.terms.format in _TOGETHER:
            lost = bool(view.siege) and not waves.is_saved(view)
            return Standing(scores, turns, (tuple(range(len(scores))),), lost, teams=True)
        places = places_by(scores)
        team_wins = view.terms.format is Format.TEAMS and len(places) > 1
        return Standing(scores, turns, places, teams=team_wins)


def _play(tick: Tick) -> None:
    pieces.count_down(tick)
    for seat in tick.seats:
        throwing.act(tick, seat)
    if tick.siege:
        waves.advance(tick, tick.siege)
    _roll(tick)
    pieces.meet_floor(tick)

    tick.pies = pies.fly(tick.before, tick.pies, tick.ground.posts(tick.number), tick.events)
    treats.drop(tick)
    treats.collect(tick)
    _land_pies(tick)
    pieces.break_tables(tick)
    hits.charge_for_falls(tick)
    if tick.before.rounds:
        knockout.knock_out(tick)
    if tick.siege:
        waves.offer_treats(tick, tick.siege)


def _roll(tick: Tick) -> None:
    if tick.before.rounds:
        rim.slide(tick)
        custard.flow(tick)
    in_the_way = [Disc(sock.x, sock.y, socks.radius(sock)) for sock in tick.socks]
    if tick.siege:
        in_the_way.append(Disc(*tick.ground.cake, CAKE_RADIUS))
    stools.roll(tick, tick.ground.posts(tick.number) + in_the_way)


def _land_pies(tick: Tick) -> None:
    if tick.pies:
        hits.hand_over(tick)
        if tick.socks:
            socks.splat(tick)
        else:
            pies.meet(tick)
            hits.strike(tick)
    if blasts := pies.explode(tick):
        socks.blast(tick, blasts)
        hits.blast(tick, blasts)


def _hat(view: FightView) -> int | None:
    """Nobody wears it for a lead that is only a head start."""
    if view.terms.format is not Format.FREE_FOR_ALL or len(view.points) < _FEWEST_FOR_A_HAT:
        return None
    leader, *others = places_by(view.points)[0]
    given = view.terms.head_starts
    earned = [now - HEAD_START_POINTS * given[seat] for seat, now in enumerate(view.points)]
    return leader if not others and earned[leader] == max(earned) else None


def _with_ending(view: FightView, events: list[Event]) -> FightView:
    """With the end of the round or of the match, or the start of a tie-break, if it has come."""
    if view.rounds:
        return knockout.judged(view, view.rounds, events)
    if view.siege:
        over = not view.siege.candles or waves.is_saved(view)
    elif view.terms.format is Format.PRACTICE:
        trying = any(view.drivers[s].steer or view.drivers[s].dash for s in view.terms.people)
        over = view.ticks >= (_MOST_PRACTICE if trying else _LEAST_PRACTICE)
    elif view.ticks < MATCH_TICKS:
        over = False
    else:
        leaders = places_by(view.scores)[0]
        settled = len({view.terms.sides[seat] for seat in leaders}) == 1
        over = settled or view.ticks >= MATCH_TICKS + TIE_BREAK_TICKS
        view = view if over else view._replace(tied=leaders)
    return view._replace(over=True) if over else view


def foresee(view: FightView) -> list[Stool]:
    """Where the stools will have rolled by the next tick, so that a picture need not lag."""
    tick = Tick(view, Dice(0))
    if not (view.over or view.vote or view.round_ticks < 0):
        pieces.count_down(tick)
        for seat in (seat for seat, pitcher in enumerate(view.pitchers) if pitcher.next_action):
            throwing.act(tick, seat)
        _roll(tick)
    return tick.stools
