"""From a set-up to the first view: sides, helps and where everybody sits."""

from game.engine.dice import Dice
from game.engine.floor import Floor
from game.engine.setup import Setup
from game.engine.teams import teams_of
from game.modes.fight import socks
from game.modes.fight.geometry import FULL_TURN, ONE, UNIT, Vector, direction, part
from game.modes.fight.ground import FRONT_WALL, RIGHT_WALL, Ground, ground_of
from game.modes.fight.options import HELPING_HAND, SIDES
from game.modes.fight.state import (
    KID_RADIUS,
    Breed,
    FightView,
    Format,
    Pitcher,
    Siege,
    Sock,
    Stool,
    Terms,
)
from game.modes.fight.throwing import HELPED_SPIN, RELOAD_TICKS, SPIN
from game.modes.options import HEAD_START, PRACTICE

HEAD_START_POINTS = 2  # for each step; against the Socks a step is a candle
TARGET_HITS = 10**6  # a practice target is never used up

_FRIENDLY_RELOAD_TICKS = 30
_TARGETS_DEPTH, _PUPILS_DEPTH = 100 * UNIT, 520 * UNIT
_WIDE_RING = 620 * UNIT, 230 * UNIT
_CLOSE_RING = 380 * UNIT, 200 * UNIT


def first_view(setup: Setup, dice: Dice) -> FightView:
    ground = ground_of(Floor.from_layout(setup.layout))
    terms, count = _terms(setup, ground), len(setup.players)
    places = _places(terms, dice)
    pitchers = tuple(
        Pitcher(
            angle=dice.below(FULL_TURN, "arrow", seat),
            spin=dice.choice((-1, 1), "spin", seat) * (HELPED_SPIN if helped else SPIN),
        )
        for seat, helped in enumerate(terms.helped)
    )
    view = FightView(terms, 0, tuple(Stool(*at) for at in places), pitchers, terms.head_starts)
    if terms.format is Format.SOCKS:
        candles = socks.CANDLES + max(HEAD_START.of(player) for player in setup.players)
        return view._replace(siege=Siege(1, socks.PAUSE_TICKS, 0, candles))
    if terms.format is Format.PRACTICE:
        stands = ground.places_near(_row(min(4, count + 1), _TARGETS_DEPTH), places)
        targets = (Sock(*at, Breed.TARGET, TARGET_HITS, n) for n, at in enumerate(stands))
        return view._replace(socks=tuple(targets))
    return view


def _terms(setup: Setup, ground: Ground) -> Terms:
    players, count = setup.players, len(setup.players)
    form = Format.PRACTICE if PRACTICE.of(setup.house) else Format(SIDES.of(setup.house))
    helped = tuple(map(HELPING_HAND.of, players))
    if form in (Format.SOCKS, Format.PRACTICE):
        return Terms(form, ground, (0,) * count, helped, (0,) * count, _FRIENDLY_RELOAD_TICKS)
    sides = teams_of(players) if form is Format.TEAMS else tuple(range(count))
    head_starts = tuple(HEAD_START_POINTS * HEAD_START.of(player) for player in players)
    return Terms(form, ground, sides, helped, head_starts, RELOAD_TICKS)


def _places(terms: Terms, dice: Dice) -> list[Vector]:
    """Round a ring, with team-mates on one half of it. The dice say who sits where."""
    count, ground = len(terms.sides), terms.ground
    seats = dice.shuffled(range(count), "places")
    if terms.format is Format.PRACTICE:
        return ground.places_near(_row(count, _PUPILS_DEPTH), gaps=[2 * KID_RADIUS])
    if terms.format is Format.SOCKS:
        places = ground.places_near(_ring(count, *_CLOSE_RING), [ground.cake])
    else:
        places = ground.places_near(_ring(count, *(_WIDE_RING if count > 3 else _CLOSE_RING)))
    if terms.format is Format.TEAMS:
        seats, places = tuple(sorted(seats, key=terms.sides.__getitem__)), sorted(places)
    return [places[seats.index(seat)] for seat in range(count)]


def _row(count: int, y: int) -> list[Vector]:
    return [(RIGHT_WALL * (2 * index + 1) // (2 * count), y) for index in range(count)]


def _ring(count: int, width: int, depth: int) -> list[Vector]:
    first = 0 if count % 4 else FULL_TURN // (2 * count)
    ways = (direction(first + FULL_TURN * index // count) for index in range(count))
    return [
        (RIGHT_WALL // 2 + part(x, width, ONE), FRONT_WALL // 2 + part(y, depth, ONE))
        for x, y in ways
    ]
