"""How stools roll, are steered, and bounce off walls, furniture and each other."""

from collections.abc import Sequence
from itertools import combinations
from math import isqrt

from game.engine.floor import Disc
from game.modes.fight.play.events import Bumped, Shoved, TableHit, Wobbled
from game.modes.fight.play.geometry import UNIT, Vector, bounced, direction, part, resized
from game.modes.fight.play.ground import Contact, Grip
from game.modes.fight.play.moves import angle_of
from game.modes.fight.play.state import (
    BURST_TICKS,
    DASH_TICKS,
    KID_RADIUS,
    SAFE_TICKS,
    STILL_TICKS,
    Driver,
    Format,
    Pitcher,
    Stool,
)
from game.modes.fight.play.tick import Tick

TOP_SPEED = 1200
STEERED_SPEED = 520
BOUNCE_PERCENT = 80
REELING_TICKS = 14

_AT_REST = 6  # any slower, and a stool stops
_BUMP_SPEED = 120  # any slower, and a touch is not worth telling
_TOUCHING = 2 * KID_RADIUS
_BRAKING_PERCENT = 140  # of the traction
_STEERED_BOUNCE_PERCENT = 15  # so that it slides along a wall, and does not rattle on it
_SHOVE_SPEED = 700
_JELLY_SPEED, _JELLY_REELING = 800, 9
_RAILING = 30 * UNIT  # how far from a hole a guarded stool is stopped
_LEVEL_PERCENT = 62  # of the floor's width and depth: the slope is outside this


def roll(tick: Tick, posts: Sequence[Disc]) -> None:
    seats = [seat for seat in tick.seats if tick.drivers[seat].is_on_floor]
    for seat in seats:
        if tick.pitchers[seat].safe < SAFE_TICKS - STILL_TICKS:
            tick.stools[seat] = _rolled(tick, seat)
    _jostle(tick, seats)
    for seat in seats:
        _keep_clear(tick, seat, posts)


def steered(stool: Stool, pitcher: Pitcher, driver: Driver, grip: Grip) -> Vector:
    """The speed for the next tick of a stool that has a stick."""
    traction, (wanted_x, wanted_y) = grip.traction, (0, 0)
    if pitcher.aiming and not pitcher.reload:
        traction = traction * _BRAKING_PERCENT // 100
    elif driver.steer:
        wanted_x, wanted_y = resized(*direction(angle_of(driver.steer)), STEERED_SPEED)
    return (
        wanted_x + part(stool.vx - wanted_x, 100 - traction, 100),
        wanted_y + part(stool.vy - wanted_y, 100 - traction, 100),
    )


def is_steered(driver: Driver) -> bool:
    return driver.has_stick and not (driver.reeling or driver.is_dashing)


def _rolled(tick: Tick, seat: int) -> Stool:
    stool, driver, ground = tick.stools[seat], tick.drivers[seat], tick.ground
    x, y, vx, vy = stool
    (x, y), (wind_x, wind_y) = ground.carried(x, y, tick.number), ground.wind(x, y)
    slope_x, slope_y = _slope(tick, seat)
    x, y, grip = x + wind_x + slope_x, y + wind_y + slope_y, ground.grip(x, y)
    kept = 1000 if driver.is_dashing or is_steered(driver) else grip.kept
    if is_steered(driver):
        vx, vy = steered(stool, tick.pitchers[seat], driver, grip)
    speed_squared = vx * vx + vy * vy
    if speed_squared < _AT_REST**2:
        return stool if stool == (x, y, 0, 0) else Stool(x, y)
    if speed_squared > TOP_SPEED**2:
        vx, vy = resized(vx, vy, TOP_SPEED)
    return Stool(x + vx, y + vy, part(vx, kept, 1000), part(vy, kept, 1000))


def _slope(tick: Tick, seat: int) -> Vector:
    """Recoil drives a stool on one button outwards, so the edges roll it back."""
    slope, ground, (x, y, _vx, _vy) = tick.terms.tuning.slope, tick.ground, tick.stools[seat]
    is_in_line = tick.terms.format is Format.PRACTICE and not tick.pitchers[seat].throws
    if not slope or tick.drivers[seat].has_stick or is_in_line:  # or a lesson's signs would meet
        return 0, 0

    def inwards(place: int, side: int) -> int:
        off_centre = 2 * place - side
        return (-slope if off_centre > 0 else slope) * (
            100 * abs(off_centre) > _LEVEL_PERCENT * side
        )

    return inwards(x, ground.width), inwards(y, ground.depth)


def _jostle(tick: Tick, seats: Sequence[int]) -> None:
    """Every pair is judged from where all stood before, so the order of seats cannot matter."""
    stools, drivers, shoves = tuple(tick.stools), tuple(tick.drivers), []
    for seat, other_seat in combinations(seats, 2):
        one, other = stools[seat], stools[other_seat]
        dx = one[0] - other[0]
        if not -_TOUCHING < dx < _TOUCHING:
            continue
        dy = one.y - other.y
        gap = isqrt(dx * dx + dy * dy)
        if not 0 < gap < _TOUCHING:
            continue
        closing = max(0, part((other.vx - one.vx) * dx + (other.vy - one.vy) * dy, 1, gap))
        apart = resized(dx, dy, (_TOUCHING - gap) // 2 + 1)
        kick = resized(dx, dy, closing * (100 + BOUNCE_PERCENT) // 200)
        for who, by, sign in ((seat, other_seat, 1), (other_seat, seat, -1)):
            changes = zip(tick.stools[who], (*apart, *kick), strict=True)
            tick.stools[who] = Stool(*(value + sign * change for value, change in changes))
            if closing >= _BUMP_SPEED:
                tick.events.append(Bumped(who, other.x + dx // 2, other.y + dy // 2, closing))
                shoves += [Shoved(who, by)] * drivers[by].is_dashing
    for shove in shoves:
        x, y, vx, vy = tick.stools[shove.seat]
        if vx * vx + vy * vy > _SHOVE_SPEED**2:
            tick.stools[shove.seat] = Stool(x, y, *resized(vx, vy, _SHOVE_SPEED))
        tick.change_driver(shove.seat, reeling=REELING_TICKS)
        end_dash(tick, shove.by)
    tick.events += shoves


def end_dash(tick: Tick, seat: int) -> None:
    tick.change_driver(seat, dash=min(tick.drivers[seat].dash, DASH_TICKS - BURST_TICKS))


def _keep_clear(tick: Tick, seat: int, posts: Sequence[Disc]) -> None:
    stool, driver, ground = tick.stools[seat], tick.drivers[seat], tick.ground
    x, y, vx, vy = stool
    kept = _STEERED_BOUNCE_PERCENT if driver.has_stick and not driver.reeling else BOUNCE_PERCENT
    # Whoever cannot steer, or needs help, goes over an edge only when they are knocked over it.
    guarded = not driver.reeling and (tick.terms.balloons[seat] or not driver.has_stick)
    for _corner in range(2):
        contact = ground.contact(x, y, KID_RADIUS, posts)
        if not (contact := contact or (ground.brink(x, y, _RAILING) if guarded else None)):
            break
        dx, dy = resized(*contact.normal, contact.depth + 2)
        x, y = x + dx, y + dy
        vx, vy = _off_furniture(tick, seat, contact, bounced(vx, vy, contact.normal, kept))
    if not KID_RADIUS <= x <= ground.width - KID_RADIUS:
        vx, vy = bounced(vx, vy, (1 if x < KID_RADIUS else -1, 0), kept)
        x = min(max(x, KID_RADIUS), ground.width - KID_RADIUS)
    if not KID_RADIUS <= y <= ground.depth - KID_RADIUS:
        vx, vy = bounced(vx, vy, (0, 1 if y < KID_RADIUS else -1), kept)
        y = min(max(y, KID_RADIUS), ground.depth - KID_RADIUS)
    if stool == (x, y, vx, vy):
        return
    tick.stools[seat] = Stool(x, y, vx, vy)
    jolt_x, jolt_y = stool.vx - vx, stool.vy - vy
    speed = isqrt(jolt_x**2 + jolt_y**2) * 100 // (100 + kept)
    if speed >= (STEERED_SPEED // 2 if is_steered(driver) else _BUMP_SPEED):
        dx, dy = resized(jolt_x, jolt_y, KID_RADIUS)
        tick.events.append(Bumped(seat, x + dx, y + dy, speed))


def _off_furniture(tick: Tick, seat: int, contact: Contact, speed: Vector) -> Vector:
    """Jelly flings a stool back, and a dash dents a table."""
    ground, block = tick.ground, contact.block
    if block and block in ground.jellies:
        tick.events.append(Wobbled(ground.jellies.index(block)))
        tick.change_driver(seat, reeling=_JELLY_REELING)
        end_dash(tick, seat)
        out_x, out_y = resized(*contact.normal, _JELLY_SPEED)
        return resized(speed[0] + out_x, speed[1] + out_y, _JELLY_SPEED)
    if block and block in ground.tables and tick.drivers[seat].is_dashing:
        tick.events.append(TableHit(ground.tables.index(block), 1))
        end_dash(tick, seat)
    return speed
