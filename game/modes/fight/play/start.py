"""From a set-up to the first view, and from one round to the next: sides, helps and places."""

from game.engine.dice import Dice
from game.engine.options import FINAL, LIDS
from game.engine.phrase import Phrase
from game.engine.rules import RuleError
from game.engine.setup import Setup
from game.engine.teams import teams_of
from game.modes.fight.play import layout, socks, waves
from game.modes.fight.play.geometry import FULL_TURN, ONE, Vector, direction, part
from game.modes.fight.play.ground import Ground, ground_of
from game.modes.fight.play.state import (
    KID_RADIUS,
    Breed,
    Driver,
    FightView,
    Format,
    Pitcher,
    Rounds,
    Siege,
    Sock,
    Stool,
    Terms,
)
from game.modes.options import BALLOONS, HEAD_START

HEAD_START_POINTS = 2  # for each step; a step is a candle against the Socks, or a lid

_SPIN = FULL_TURN // 54
_ROUNDS_LOST_FOR_A_LID = 2
_FIRST_RELOAD = 45  # a round starts with empty hands, so that everyone can find themselves
# In units of the floor.
_TARGETS_DEPTH, _PUPILS_DEPTH = 100, 520
_WIDE_RING, _CLOSE_RING = (620, 230), (380, 200)


def first_view(setup: Setup, form: Format, dice: Dice) -> FightView:
    terms, count = _terms(setup, form), len(setup.players)
    kept = layout.read_treats(setup.layout)
    ground = ground_of(terms.arenas[0].floor, terms.tuning.size)
    places = _places(terms, ground, dice)
    view = FightView(
        terms,
        ground,
        0,
        tuple(Stool(*at) for at in places),
        tuple(_pitcher(terms, seat, dice)._replace(kept=kept) for seat in range(count)),
        (Driver(),) * count,
        (0,) * count,
        dents=(0,) * len(ground.tables),
    )
    if form is Format.SOCKS:
        candles = waves.CANDLES + max(terms.head_starts)
        return view._replace(siege=Siege(terms.tuning.first_wave, waves.PAUSE_TICKS, 0, candles))
    if form is Format.PRACTICE:
        stands = ground.places_near(_row(ground, min(4, count + 1), _TARGETS_DEPTH), places)
        hits = socks.full_strength(Breed.TARGET, count)
        targets = (Sock(*at, Breed.TARGET, hits, number) for number, at in enumerate(stands))
        return view._replace(socks=tuple(targets))
    if form is Format.KNOCKOUT:
        return next_round(view, Rounds(), dice)
    return view._replace(points=tuple(HEAD_START_POINTS * steps for steps in terms.head_starts))


def next_round(view: FightView, rounds: Rounds, dice: Dice) -> FightView:
    """Everyone keeps their treats, and their stick."""
    terms, number = view.terms, len(rounds.winners)
    ground = ground_of(terms.arenas[rounds.arena].floor, terms.tuning.size)
    pitchers = (
        _pitcher(terms, seat, dice, number)._replace(
            reload=_FIRST_RELOAD, kept=old.kept, lids=_lids(terms, rounds, seat), throws=old.throws
        )
        for seat, old in enumerate(view.pitchers)
    )
    stools = tuple(Stool(*at) for at in _places(terms, ground, dice, number))
    return view._replace(
        ground=ground,
        stools=stools,
        pitchers=tuple(pitchers),
        drivers=tuple(Driver(0 if old.has_stick else None) for old in view.drivers),
        drops=(),
        dents=(0,) * len(ground.tables),
        rounds=rounds,
    )


def _terms(setup: Setup, form: Format) -> Terms:
    players, count = setup.players, len(setup.players)
    sides = teams_of(players) if form is Format.TEAMS else tuple(range(count))
    terms = Terms(
        form,
        layout.read_tuning(setup.layout, form),
        layout.read_arenas(setup),
        layout.read_waves(setup.layout),
        (0,) * count if form in (Format.SOCKS, Format.PRACTICE) else sides,
        tuple(map(BALLOONS.of, players)),
        tuple(map(HEAD_START.of, players)),
        tuple(seat for seat, player in enumerate(players) if not player.bot),
        tuple(map(LIDS.of, players)) if form is Format.KNOCKOUT and FINAL.of(setup.house) else (),
    )
    if terms.tuning.first_wave > len(terms.waves):
        raise RuleError(Phrase("the layout's first wave comes after its last"))
    return terms


def _pitcher(terms: Terms, seat: int, dice: Dice, *key: int) -> Pitcher:
    speed = _SPIN * (100 - terms.tuning.balloon_slowing * terms.balloons[seat]) // 100
    spin = dice.choice((-1, 1), "spin", seat, *key) * speed
    return Pitcher(dice.below(FULL_TURN, "arrow", seat, *key), spin)


def _lids(terms: Terms, rounds: Rounds, seat: int) -> int:
    if terms.is_final:
        return terms.final_lids[seat]
    recent = rounds.winners[-_ROUNDS_LOST_FOR_A_LID:]
    losing = sum(seat not in winners for winners in recent) == _ROUNDS_LOST_FOR_A_LID
    return terms.head_starts[seat] + losing


def _places(terms: Terms, ground: Ground, dice: Dice, *key: int) -> list[Vector]:
    """Round a ring, with team-mates on one half of it. The dice say who sits where."""
    count = len(terms.sides)
    seats = dice.shuffled(range(count), "places", *key)
    if terms.format is Format.PRACTICE:
        return ground.places_near(_row(ground, count, _PUPILS_DEPTH), gaps=[2 * KID_RADIUS])
    if terms.format is Format.SOCKS:
        places = ground.places_near(_ring(ground, count, _CLOSE_RING), [ground.cake])
    else:
        is_wide = count > 3 or terms.format is Format.KNOCKOUT
        places = ground.places_near(_ring(ground, count, _WIDE_RING if is_wide else _CLOSE_RING))
    if terms.format is Format.TEAMS:
        seats, places = tuple(sorted(seats, key=terms.sides.__getitem__)), sorted(places)
    return [places[seats.index(seat)] for seat in range(count)]


def _row(ground: Ground, count: int, depth: int) -> list[Vector]:
    y = depth * ground.unit
    return [(ground.width * (2 * index + 1) // (2 * count), y) for index in range(count)]


def _ring(ground: Ground, count: int, radii: Vector) -> list[Vector]:
    first = 0 if count % 4 else FULL_TURN // (2 * count)
    ways = (direction(first + FULL_TURN * index // count) for index in range(count))
    across, down = (radius * ground.unit for radius in radii)
    return [
        (ground.width // 2 + part(x, across, ONE), ground.depth // 2 + part(y, down, ONE))
        for x, y in ways
    ]
