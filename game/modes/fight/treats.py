"""Treats: where they drop, and who gets them."""

from collections.abc import Sequence

from game.engine.dice import Dice
from game.engine.real_time import TICKS_A_SECOND
from game.engine.rules import Event
from game.modes.fight.geometry import UNIT, Vector
from game.modes.fight.state import (
    KID_RADIUS,
    Drop,
    FightView,
    Format,
    Pie,
    Pitcher,
    Stool,
    Treat,
    TreatAnnounced,
    TreatTaken,
)

DROP_EVERY = 7 * TICKS_A_SECOND
WARNING_TICKS = TICKS_A_SECOND
LYING_TICKS = 10 * TICKS_A_SECOND
TREAT_RADIUS = 45 * UNIT

_FIRST_DROP = 5 * TICKS_A_SECOND
_SPOTS_TRIED = 12
_CLEARANCE = 150 * UNIT  # so that nobody gets one by sitting still


def next_drops(view: FightView, dice: Dice, events: list[Event]) -> list[Drop]:
    """Those that are still there, where the floor has carried them, and any new one."""
    tick, ground = view.ticks + 1, view.terms.ground
    drops = []
    for drop in view.drops:
        if drop.lands < tick:
            x, y = ground.carried(drop.x, drop.y, tick)
            drop = Drop(x, y, drop.treat, drop.lands)
        if tick < drop.lands + LYING_TICKS:
            drops.append(drop)
    if tick % DROP_EVERY == _FIRST_DROP and view.terms.format is not Format.PRACTICE:
        kinds = [t for t in Treat if t is not Treat.LID or view.terms.format is not Format.SOCKS]
        treat = dice.choice(kinds, "treat", tick)
        drops.append(Drop(*_spot(view, dice, tick), treat, tick + WARNING_TICKS))
        events.append(TreatAnnounced(drops[-1]))
    return drops


def collect(
    drops: Sequence[Drop],
    tick: int,
    stools: Sequence[Stool],
    pies: Sequence[Pie],
    pitchers: list[Pitcher],
    events: list[Event],
) -> list[Drop]:
    """Changes the pitchers who get one. All who reach it in the same tick do."""
    left = []
    for drop in drops:
        takers = set()
        if drop.lands <= tick:
            takers = {pie.seat for pie in pies if _touches(drop, (pie.x, pie.y, pie.radius))}
            for seat, (x, y, _vx, _vy) in enumerate(stools):
                if _touches(drop, (x, y, KID_RADIUS)):
                    takers.add(seat)
        for seat in sorted(takers):
            if drop.treat is Treat.LID:
                pitchers[seat] = pitchers[seat]._replace(lid=True)
            else:
                pitchers[seat] = pitchers[seat]._replace(treat=drop.treat)
            events.append(TreatTaken(seat, drop))
        if not takers:
            left.append(drop)
    return left


def _touches(drop: Drop, circle: tuple[int, int, int]) -> bool:
    x, y, radius = circle
    return (x - drop.x) ** 2 + (y - drop.y) ** 2 < (radius + TREAT_RADIUS) ** 2


def _spot(view: FightView, dice: Dice, tick: int) -> Vector:
    """Of a few spots drawn by chance, the free one that is nearest to somebody in last place."""
    scores = view.scores
    last = [stool for stool, score in zip(view.stools, scores, strict=True) if score == min(scores)]
    ground = view.terms.ground
    taken = [stool[:2] for stool in view.stools] + [ground.cake] * bool(view.siege)

    def cost(spot: Vector) -> tuple[bool, int]:
        x, y = spot
        crowded = any((x - tx) ** 2 + (y - ty) ** 2 < _CLEARANCE**2 for tx, ty in taken)
        return crowded, min((x - stool.x) ** 2 + (y - stool.y) ** 2 for stool in last)

    return min((dice.choice(ground.spots, "spot", tick, n) for n in range(_SPOTS_TRIED)), key=cost)
