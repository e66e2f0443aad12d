"""What an arena's toasters, doors, holes and tables do."""

from game.engine.by_seat import put
from game.modes.fight.play import custard, treats
from game.modes.fight.play.events import (
    CameBack,
    FellIn,
    Landed,
    Launched,
    TableBroke,
    TableHit,
    WentThroughDoor,
)
from game.modes.fight.play.geometry import part
from game.modes.fight.play.state import SAFE_TICKS, STILL_TICKS, Driver, Stool
from game.modes.fight.play.tick import Tick

AIR_TICKS = 22
FALL_TICKS = 40
TABLE_HITS = 3

_LANDING_PERCENT = 20  # of its speed in the air, with which a stool rolls on


def count_down(tick: Tick) -> None:
    """Stools in the air fly on, and whoever has been down a hole long enough comes back."""
    for seat, driver in enumerate(tick.drivers):
        steer, dash, reeling, air, gone, wet, out = driver
        if not (dash or reeling or air or gone):
            continue
        timers = (ticks and ticks - 1 for ticks in (dash, reeling, air, gone))
        tick.drivers[seat] = Driver._make((steer, *timers, wet, out))
        if air:
            _fly_on(tick, seat, lands=air == 1)
        elif gone == 1 and not out:
            _come_back(tick, seat)


def meet_floor(tick: Tick) -> None:
    ground, floor = tick.ground, tick.ground.floor
    if not (floor.toasters or floor.doors or floor.pits or floor.holes):
        return
    for seat, (x, y, vx, vy) in enumerate(tick.stools):
        if not tick.drivers[seat].is_on_floor:
            continue
        if landing := ground.landing(x, y):
            way = part(landing[0] - x, 1, AIR_TICKS), part(landing[1] - y, 1, AIR_TICKS)
            tick.stools[seat] = Stool(x, y, *way)
            tick.change_driver(seat, air=AIR_TICKS, dash=0)
            tick.events.append(Launched(seat))
        elif way_out := ground.way_out(tick.before.stools[seat][:2], (x, y)):
            tick.stools[seat] = Stool(*way_out, vx, vy)
            tick.events.append(WentThroughDoor((x, y), way_out, seat))
        elif ground.has_hole_at(x, y) and not (
            tick.drivers[seat].is_dashing or custard.covers(tick, x, y)
        ):
            tick.take_away(seat, FALL_TICKS)
            tick.events.append(FellIn(seat))


def break_tables(tick: Tick) -> None:
    """Each leaves a treat."""
    if not tick.dents:
        return
    for hit in tick.so_far(TableHit):
        dents = min(TABLE_HITS, tick.dents[hit.table] + hit.force)
        tick.dents = put(tick.dents, hit.table, dents)
    for number, table in enumerate(tick.ground.tables):
        if tick.before.dents[number] < tick.dents[number] == TABLE_HITS:
            tick.ground = tick.ground.without(table)
            tick.events.append(TableBroke(number))
            middle = (table.left + table.right) // 2, (table.top + table.bottom) // 2
            treats.drop_at(tick, middle, "table", number)


def _fly_on(tick: Tick, seat: int, lands: bool) -> None:
    x, y, vx, vy = tick.stools[seat]
    kept = _LANDING_PERCENT if lands else 100
    tick.stools[seat] = Stool(x + vx, y + vy, part(vx, kept, 100), part(vy, kept, 100))
    if lands:
        tick.events.append(Landed(seat))


def _come_back(tick: Tick, seat: int) -> None:
    """Well away from the edge, or a stick that is still pushed would go straight over again."""
    (x, y, _vx, _vy), (cake_x, cake_y) = tick.stools[seat], tick.ground.cake
    taken = [stool[:2] for stool in tick.before.stools] + [tick.ground.cake]
    (place,) = tick.ground.places_near([((x + cake_x) // 2, (y + cake_y) // 2)], sorted(taken))
    tick.stools[seat] = Stool(*place)
    tick.change_pitcher(seat, safe=SAFE_TICKS - STILL_TICKS - 1)
    tick.events.append(CameBack(seat))
