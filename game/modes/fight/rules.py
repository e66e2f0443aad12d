"""Food Fight: kids on wheeled stools throw pies at each other, all at once, on one button each.

A press only marks what a kid will do. Everything happens at the tick, and each part of a tick is
judged from how things stood before it, so the order of seats and of presses never matters.
"""

from game.engine.by_seat import places_by, put
from game.engine.dice import Dice
from game.engine.floor import LAYOUT_KEYS, Disc
from game.engine.real_time import HOLD, RELEASE, TICKS_A_SECOND, RealTimeRules
from game.engine.rules import Event, Move, Standing
from game.engine.setup import Setup
from game.modes.fight import pies, socks, stools, throwing, treats
from game.modes.fight.ground import CAKE_RADIUS
from game.modes.fight.options import OPTIONS, is_against_socks, is_in_teams
from game.modes.fight.start import first_view
from game.modes.fight.state import (
    MATCH_TICKS,
    SAFE_TICKS,
    STILL_TICKS,
    TIE_BREAK_TICKS,
    FightView,
    Format,
    Pied,
    SockPied,
)
from game.modes.options import PRACTICE

TICK_SECONDS = 1 / TICKS_A_SECOND

_FEWEST_FOR_A_HAT = 3
_MOST_PRACTICE = 40 * TICKS_A_SECOND
_LEAST_PRACTICE = 11 * TICKS_A_SECOND  # long enough to hear the lesson

Outcome = tuple[FightView, tuple[Event, ...]]


class FightRules(RealTimeRules[FightView, FightView]):
    options = OPTIONS
    layout_keys = LAYOUT_KEYS

    def allows_one_player(self, setup: Setup) -> bool:
        return is_against_socks(setup) or PRACTICE.of(setup.house)

    def has_teams_to_pick(self, setup: Setup) -> bool:
        return is_in_teams(setup)

    def start(self, setup: Setup, dice: Dice) -> FightView:
        return first_view(setup, dice)

    def moves(self, view: FightView, seat: int) -> tuple[Move, ...]:
        return (press(view, seat),)

    def act(self, view: FightView, move: Move) -> Outcome:
        change = throwing.held if move.verb == HOLD else throwing.released
        pitchers = put(view.pitchers, move.seat, change(view.pitchers[move.seat]))
        return view._replace(pitchers=pitchers), ()

    def tick(self, view: FightView, dice: Dice) -> Outcome:
        return _tick(view, dice)

    def standing(self, view: FightView) -> Standing:
        """A turn is a second of play."""
        scores, turns = view.scores, view.ticks // TICKS_A_SECOND
        if not view.over:
            return Standing(scores, turns)
        if view.terms.format in (Format.SOCKS, Format.PRACTICE):
            lost = bool(view.siege and not view.siege.candles)
            return Standing(scores, turns, (tuple(range(len(scores))),), lost, teams=True)
        places = places_by(scores)
        team_wins = view.terms.format is Format.TEAMS and len(places) > 1
        return Standing(scores, turns, places, teams=team_wins)


def press(view: FightView, seat: int) -> Move:
    """The one move of a seat: its button goes down, or comes up."""
    return Move(seat, RELEASE if view.pitchers[seat].down else HOLD)


def _tick(view: FightView, dice: Dice) -> Outcome:
    terms, tick, siege = view.terms, view.ticks + 1, view.siege
    ground, events, flying = terms.ground, list[Event](), list(view.pies)
    acted = [throwing.act(view, seat, flying, events) for seat in range(len(view.stools))]
    pitchers = [pitcher for pitcher, _stool in acted]

    creeping = list(view.socks)
    if siege:
        siege, creeping = socks.advance(view, siege, dice, events)
    posts = ground.posts(tick)
    in_the_way = posts + [Disc(sock.x, sock.y, socks.RADII[sock.breed]) for sock in creeping]
    if siege:
        in_the_way.append(Disc(*ground.cake, CAKE_RADIUS))
    still = [pitcher.safe >= SAFE_TICKS - STILL_TICKS for pitcher in pitchers]
    rolled = stools.roll([stool for _kid, stool in acted], still, ground, in_the_way, tick, events)

    flying = pies.fly(flying, ground, posts, events)
    drops = treats.next_drops(view, dice, events)
    drops = treats.collect(drops, tick, rolled, flying, pitchers, events)
    if creeping:
        flying = socks.splat(flying, creeping, events)
    elif flying:
        flying = pies.meet(flying, terms.sides, events)
        flying = pies.strike(view, flying, rolled, pitchers, events)

    after = FightView(
        terms,
        tick,
        tuple(rolled),
        tuple(pitchers),
        _points(view, events),
        tuple(flying),
        tuple(drops),
        tuple(sock for sock in creeping if sock.hits_left),
        siege,
        view.hat,
        view.tied,
    )
    if after.points != view.points:
        after = after._replace(hat=_hat(after))
    return _with_ending(after), tuple(events)


def _points(view: FightView, events: list[Event]) -> tuple[int, ...]:
    points = view.points
    for event in events:
        if isinstance(event, Pied | SockPied):
            seat, worth = event.pie.seat, event.points if isinstance(event, Pied) else 1
            points = put(points, seat, points[seat] + worth)
    return points


def _hat(view: FightView) -> int | None:
    """Nobody wears it for a lead that is only a head start."""
    if view.terms.format is not Format.FREE_FOR_ALL or len(view.points) < _FEWEST_FOR_A_HAT:
        return None
    leader, *others = places_by(view.points)[0]
    earned = [now - given for now, given in zip(view.points, view.terms.head_starts, strict=True)]
    return leader if not others and earned[leader] == max(earned) else None


def _with_ending(view: FightView) -> FightView:
    """With the end of the match, or the start of a tie-break, if it has come."""
    if view.siege:
        over = not view.siege.candles or view.siege.wave > socks.LAST_WAVE
    elif view.terms.format is Format.PRACTICE:
        over = view.ticks >= (_LEAST_PRACTICE if all(view.points) else _MOST_PRACTICE)
    elif view.ticks < MATCH_TICKS:
        over = False
    else:
        leaders = places_by(view.scores)[0]
        settled = len({view.terms.sides[seat] for seat in leaders}) == 1
        over = settled or view.ticks >= MATCH_TICKS + TIE_BREAK_TICKS
        view = view if over else view._replace(tied=leaders)
    return view._replace(over=True) if over else view
