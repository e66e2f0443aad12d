"""How stools roll, and bounce off walls, furniture and each other."""

from collections.abc import Sequence
from itertools import combinations
from math import isqrt

from game.engine.floor import Disc
from game.engine.rules import Event
from game.modes.fight.geometry import bounced, part, resized
from game.modes.fight.ground import FRONT_WALL, RIGHT_WALL, Ground
from game.modes.fight.state import KID_RADIUS, Bumped, Stool

TOP_SPEED = 1200
BOUNCE_PERCENT = 80

_AT_REST = 6  # any slower, and a stool stops
_BUMP_SPEED = 120  # any slower, and a touch is not worth telling
_TOUCHING = 2 * KID_RADIUS


def pushed(stool: Stool, vx: int, vy: int) -> Stool:
    return Stool(stool.x, stool.y, stool.vx + vx, stool.vy + vy)


def roll(
    stools: Sequence[Stool],
    still: Sequence[bool],
    ground: Ground,
    posts: Sequence[Disc],
    tick: int,
    events: list[Event],
) -> list[Stool]:
    moved = [
        stool if stays else _rolled(stool, ground, tick)
        for stool, stays in zip(stools, still, strict=True)
    ]
    return [
        _kept_clear(seat, stool, ground, posts, events)
        for seat, stool in enumerate(_jostled(moved, events))
    ]


def _rolled(stool: Stool, ground: Ground, tick: int) -> Stool:
    x, y, vx, vy = stool
    x, y = ground.carried(x, y, tick)
    speed_squared = vx * vx + vy * vy
    if speed_squared < _AT_REST**2:
        return stool if stool == (x, y, 0, 0) else Stool(x, y)
    if speed_squared > TOP_SPEED**2:
        vx, vy = resized(vx, vy, TOP_SPEED)
    kept = ground.grip(x, y)
    return Stool(x + vx, y + vy, part(vx, kept, 1000), part(vy, kept, 1000))


def _jostled(stools: list[Stool], events: list[Event]) -> list[Stool]:
    """Every pair is judged from where all stood before, so the order of seats cannot matter."""
    after = list(stools)
    for (seat, one), (other_seat, other) in combinations(enumerate(stools), 2):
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
        for who, sign in ((seat, 1), (other_seat, -1)):
            changes = zip(after[who], (*apart, *kick), strict=True)
            after[who] = Stool(*(value + sign * change for value, change in changes))
            if closing >= _BUMP_SPEED:
                events.append(Bumped(who, other.x + dx // 2, other.y + dy // 2, closing))
    return after


def _kept_clear(
    seat: int, stool: Stool, ground: Ground, posts: Sequence[Disc], events: list[Event]
) -> Stool:
    x, y, vx, vy = stool
    for _corner in range(2):
        if not (contact := ground.contact(x, y, KID_RADIUS, posts)):
            break
        normal, depth = contact
        dx, dy = resized(*normal, depth + 2)
        x, y = x + dx, y + dy
        vx, vy = bounced(vx, vy, normal, BOUNCE_PERCENT)
    if not KID_RADIUS <= x <= RIGHT_WALL - KID_RADIUS:
        vx, vy = bounced(vx, vy, (1 if x < KID_RADIUS else -1, 0), BOUNCE_PERCENT)
        x = min(max(x, KID_RADIUS), RIGHT_WALL - KID_RADIUS)
    if not KID_RADIUS <= y <= FRONT_WALL - KID_RADIUS:
        vx, vy = bounced(vx, vy, (0, 1 if y < KID_RADIUS else -1), BOUNCE_PERCENT)
        y = min(max(y, KID_RADIUS), FRONT_WALL - KID_RADIUS)
    if stool == (x, y, vx, vy):
        return stool
    jolt_x, jolt_y = stool.vx - vx, stool.vy - vy
    if (speed := isqrt(jolt_x**2 + jolt_y**2) * 100 // (100 + BOUNCE_PERCENT)) >= _BUMP_SPEED:
        dx, dy = resized(jolt_x, jolt_y, KID_RADIUS)
        events.append(Bumped(seat, x + dx, y + dy, speed))
    return Stool(x, y, vx, vy)
