"""The Socks: their waves, their creeping towards the cake, and what a pie does to one."""

from collections.abc import Sequence

from game.engine.dice import Dice
from game.engine.real_time import TICKS_A_SECOND
from game.engine.rules import Event
from game.modes.fight.geometry import UNIT
from game.modes.fight.ground import CAKE_RADIUS
from game.modes.fight.state import (
    Breed,
    CakeBitten,
    FightView,
    Pie,
    Siege,
    Sock,
    SockPied,
    Treat,
    WaveCleared,
)

CANDLES = 5
PAUSE_TICKS = 2 * TICKS_A_SECOND  # before each wave

_P, _Q, _T, _K = Breed.PLAIN, Breed.QUICK, Breed.TOUGH, Breed.KING
# The Socks that come for every two players, and the ticks between them.
_WAVES = (
    ((_P, _P, _P), 90),
    ((_P, _P, _P, _P, _P), 66),
    ((_P, _Q, _P, _Q, _P), 57),
    ((_T, _P, _P, _T, _P), 54),
    ((_Q, _Q, _T, _Q, _P, _Q), 48),
    ((_T, _T, _Q, _P, _T, _Q, _Q), 45),
    ((_P, _Q, _P, _Q, _P), 105),
)
LAST_WAVE = len(_WAVES)  # the Sock King leads it

RADII = {_P: 50 * UNIT, _Q: 42 * UNIT, _T: 56 * UNIT, _K: 95 * UNIT, Breed.TARGET: 60 * UNIT}
SPEEDS = {_P: 62, _Q: 105, _T: 50, _K: 30, Breed.TARGET: 0}
DAZED_TICKS = 10

_KING_HITS, _KING_HITS_A_PLAYER = 2, 4
_GIANT_HITS = 2


def king_hits(players: int) -> int:
    return _KING_HITS + _KING_HITS_A_PLAYER * players


def advance(
    view: FightView, siege: Siege, dice: Dice, events: list[Event]
) -> tuple[Siege, list[Sock]]:
    """Every Sock creeps on, and the next may come in."""
    ground, socks = view.terms.ground, []
    cake_x, cake_y = ground.cake
    for sock in view.socks:
        x, y, breed, hits_left, number, dazed = sock
        if (x - cake_x) ** 2 + (y - cake_y) ** 2 < (CAKE_RADIUS + RADII[breed]) ** 2:
            siege = siege._replace(candles=0 if breed is _K else max(0, siege.candles - 1))
            events.append(CakeBitten(sock))
        elif dazed:
            socks.append(Sock(x, y, breed, hits_left, number, dazed - 1))
        else:
            dx, dy = ground.towards_cake(x, y, SPEEDS[breed])
            socks.append(Sock(x + dx, y + dy, breed, hits_left, number))

    players, tick = len(view.stools), view.ticks + 1
    breeds, gap = _WAVES[siege.wave - 1]
    if siege.sent < (len(breeds) * players + 1) // 2:
        if tick >= siege.began + 2 * gap * siege.sent // players:
            leads = siege.wave == LAST_WAVE and not siege.sent
            breed = _K if leads else breeds[siege.sent % len(breeds)]
            hits = king_hits(players) if leads else 2 if breed is _T else 1
            side = (siege.sent + dice.below(2, "side", siege.wave)) % 2
            socks.append(Sock(*dice.choice(ground.doors[side], "door", tick), breed, hits, tick))
            siege = siege._replace(sent=siege.sent + 1)
    elif not socks and siege.candles:
        events.append(WaveCleared(siege.wave))
        siege = Siege(siege.wave + 1, tick + PAUSE_TICKS, 0, siege.candles)
    return siege, socks


def splat(pies: Sequence[Pie], socks: list[Sock], events: list[Event]) -> list[Pie]:
    """Changes the Socks that are hit, and leaves those with no hits left in the list."""
    flying, blows = [], []
    for pie in pies:
        gaps = [
            (gap, index)
            for index, (x, y, breed, *_rest) in enumerate(socks)
            if (gap := (x - pie.x) ** 2 + (y - pie.y) ** 2) < (RADII[breed] + pie.radius) ** 2
        ]
        if not gaps:
            flying.append(pie)
            continue
        index = min(gaps)[1]
        force = _GIANT_HITS if pie.treat is Treat.GIANT else 1
        blows.append((index, force, pie))
        if pie.treat is Treat.GIANT and socks[index].hits_left <= force:
            flying.append(pie)
    for index, force, _pie in blows:
        sock = socks[index]
        socks[index] = sock._replace(hits_left=max(0, sock.hits_left - force), dazed=DAZED_TICKS)
    events += [SockPied(socks[index], pie) for index, _force, pie in blows]
    return flying
