"""The custard that ends a round of a knock-out: it closes in, and sinks whoever stays in it."""

from game.engine.floor import Box
from game.engine.real_time import TICKS_A_SECOND
from game.modes.fight.play.events import LidSank, Sank
from game.modes.fight.play.ground import Ground
from game.modes.fight.play.tick import Tick

RISES = 15 * TICKS_A_SECOND  # into the round
COVERS_ALL = 26 * TICKS_A_SECOND
SINKING_TICKS = 45

_TICKS_A_LID = 8  # more, for which a kid stays afloat
_TICKS_A_FINAL_LID = 30  # likewise, but the custard takes these one by one
_CURRENT = 190  # it carries a stool inwards, so that one button is enough to get out of it


def dry_part(ground: Ground, round_ticks: int) -> Box:
    """The floor is wider than it is deep, so the custard comes from the sides first."""
    risen = min(max(0, round_ticks - RISES), COVERS_ALL - RISES)
    x, y = ground.cake

    def across(edge: int, middle: int, power: int) -> int:
        return edge + int((middle - edge) * risen**power // (COVERS_ALL - RISES) ** power)

    return Box(
        across(0, x, 1), across(0, y, 2), across(ground.width, x, 1), across(ground.depth, y, 2)
    )


def is_dry(dry: Box, x: float, y: float) -> bool:
    return dry.left < x < dry.right and dry.top < y < dry.bottom


def covers(tick: Tick, x: int, y: int) -> bool:
    """Where it does, it has filled any hole."""
    view = tick.before
    return bool(view.rounds) and not is_dry(dry_part(tick.ground, view.round_ticks), x, y)


def flow(tick: Tick) -> None:
    if tick.before.round_ticks < RISES:
        return
    dry = dry_part(tick.ground, tick.before.round_ticks + 1)
    for seat, (stool, driver) in enumerate(zip(tick.stools, tick.drivers, strict=True)):
        if driver.out or is_dry(dry, stool.x, stool.y):
            if driver.wet:
                tick.change_driver(seat, wet=driver.wet - 1)
            continue
        tick.change_driver(seat, wet=driver.wet + 1)
        lids = tick.pitchers[seat].lids
        if tick.terms.is_final and lids and driver.wet >= SINKING_TICKS:
            tick.change_pitcher(seat, lids=lids - 1)
            tick.change_driver(seat, wet=SINKING_TICKS + 1 - _TICKS_A_FINAL_LID)
            tick.events.append(LidSank(seat))
        elif driver.wet >= SINKING_TICKS + _TICKS_A_LID * lids:
            tick.events.append(Sank(seat))
        elif driver.is_on_floor:
            dx, dy = tick.ground.towards_cake(stool.x, stool.y, _CURRENT)
            tick.stools[seat] = stool._replace(x=stool.x + dx, y=stool.y + dy)
