"""The Socks: how each breed creeps towards the cake, and what a pie does to it."""

from collections.abc import Sequence
from math import isqrt
from typing import NamedTuple

from game.modes.fight.play.events import Exploded, Glanced, SockPied
from game.modes.fight.play.geometry import UNIT, Vector, is_within, resized
from game.modes.fight.play.state import Breed, FightView, Flight, Pie, Sock, Treat
from game.modes.fight.play.tick import Tick

DAZED_TICKS = 10
HOP_TICKS, HOP_EVERY = 16, 44  # a hopper rests, and then hops
DOOR_OPEN_TICKS, DOOR_EVERY = 66, 150  # the Washer walks, and then stands with its door open

_TOE_PERCENT = 60  # the cosine within which a pie meets the Boot head-on
_PARTED = 55 * UNIT  # each half of a pair lands this far to the side
_PARTED_DAZE = 20


class Build(NamedTuple):
    radius: int  # in units
    speed: int
    hits: int
    hits_a_player: int = 0  # a boss takes so many more


BUILDS = {
    Breed.PLAIN: Build(50, 62, 1),
    Breed.QUICK: Build(42, 105, 1),
    Breed.TOUGH: Build(56, 50, 2),
    Breed.HOPPER: Build(48, 220, 1),
    Breed.PAIR: Build(60, 56, 1),
    Breed.KING: Build(95, 30, 2, 4),
    Breed.BOOT: Build(90, 26, 2, 3),
    Breed.WASHER: Build(95, 40, 2, 3),
    Breed.TARGET: Build(60, 0, 10**6),  # it is never used up
}


def radius(sock: Sock) -> int:
    return BUILDS[sock.breed].radius * UNIT


def is_boss(breed: Breed) -> bool:
    return bool(BUILDS[breed].hits_a_player)


def full_strength(breed: Breed, players: int) -> int:
    return BUILDS[breed].hits + BUILDS[breed].hits_a_player * players


def is_hopping(sock: Sock, ticks: int) -> bool:
    return sock.breed is Breed.HOPPER and (ticks - sock.came) % HOP_EVERY >= HOP_EVERY - HOP_TICKS


def has_door_open(sock: Sock, ticks: int) -> bool:
    late = (ticks - sock.came) % DOOR_EVERY >= DOOR_EVERY - DOOR_OPEN_TICKS
    return sock.breed is Breed.WASHER and late


def stride(view: FightView, sock: Sock) -> Vector:
    """How far it creeps in the next tick. A larger floor takes it no longer to cross."""
    rests = sock.breed is Breed.HOPPER and not is_hopping(sock, view.ticks)
    if sock.dazed or rests or has_door_open(sock, view.ticks):
        return 0, 0
    tuning = view.terms.tuning
    speed = BUILDS[sock.breed].speed * tuning.pace * tuning.size // 100**2
    return view.ground.towards_cake(sock.x, sock.y, speed)


def is_armoured(view: FightView, sock: Sock, way: Vector) -> bool:
    """Against a pie that flies this way."""
    if sock.breed is Breed.BOOT:
        toe_x, toe_y = resized(view.ground.cake[0] - sock.x, view.ground.cake[1] - sock.y, 100)
        return -(way[0] * toe_x + way[1] * toe_y) > _TOE_PERCENT * isqrt(way[0] ** 2 + way[1] ** 2)
    return sock.breed is Breed.WASHER and not has_door_open(sock, view.ticks)


def splat(tick: Tick) -> None:
    """Socks with no hits left stay in the list until the tick ends."""
    flying, blows = [], []
    for pie in tick.pies:
        index = None if pie.is_harmless else _met(tick, pie)
        if index is None:
            flying.append(pie)
            continue
        sock = tick.socks[index]
        if pie.flight is not Flight.GOLDEN and is_armoured(tick.before, sock, (pie.vx, pie.vy)):
            tick.events.append(Glanced(sock, pie))
            continue
        blows.append((index, pie.force, pie))
        if Treat.GIANT in pie.treats and sock.hits_left <= pie.force:
            flying.append(pie)
    tick.pies = flying
    _hurt(tick, blows)


def blast(tick: Tick, blasts: Sequence[Exploded]) -> None:
    """It passes over a boss, and over whatever a pie has just met."""
    open_to_it = [
        (index, sock)
        for index, sock in enumerate(tick.socks)
        if sock.dazed < DAZED_TICKS and not is_boss(sock.breed)
    ]
    blows = [
        (index, 1, explosion.pie)
        for explosion in blasts
        for index, sock in open_to_it
        if is_within(sock[:2], explosion.pie[:2], explosion.radius + radius(sock))
    ]
    _hurt(tick, blows)


def _met(tick: Tick, pie: Pie) -> int | None:
    gaps = [
        (gap, index)
        for index, sock in enumerate(tick.socks)
        if (gap := (sock.x - pie.x) ** 2 + (sock.y - pie.y) ** 2) < (radius(sock) + pie.radius) ** 2
        and not is_hopping(sock, tick.number)
    ]
    return min(gaps)[1] if gaps else None


def _hurt(tick: Tick, blows: Sequence[tuple[int, int, Pie]]) -> None:
    for index, force, pie in blows:
        sock = tick.socks[index]
        tick.socks[index] = sock._replace(
            hits_left=max(0, sock.hits_left - force), dazed=DAZED_TICKS
        )
        tick.points[pie.seat] += 1
    tick.events += [SockPied(tick.socks[index], pie) for index, _force, pie in blows]
    for index in sorted({index for index, _force, _pie in blows}):
        if tick.socks[index].breed is Breed.PAIR:
            _part(tick, tick.socks[index])


def _part(tick: Tick, pair: Sock) -> None:
    for half, side in enumerate((-1, 1)):
        (place,) = tick.ground.places_near([(pair.x, pair.y + side * _PARTED)])
        number = -2 * pair.number - half
        tick.socks.append(Sock(*place, Breed.QUICK, 1, number, _PARTED_DAZE, tick.number))
