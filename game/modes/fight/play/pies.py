"""Pies in the air: how they fly, home and bank, and what they do to each other."""

from collections.abc import Iterator, Sequence
from itertools import combinations

from game.engine.floor import Disc
from game.engine.rules import Event
from game.modes.fight.play.events import (
    Burst,
    Exploded,
    Fell,
    Glanced,
    LidKnockedOff,
    Pied,
    Rebounded,
    SockPied,
    TableHit,
    WentThroughDoor,
    Wobbled,
)
from game.modes.fight.play.geometry import (
    DEGREE,
    ONE,
    UNIT,
    Vector,
    bounced,
    is_within,
    part,
    resized,
    turn_towards,
    turned,
)
from game.modes.fight.play.ground import PIE_CLEARANCE, Contact, Ground
from game.modes.fight.play.state import FightView, Flight, Pie, Treat
from game.modes.fight.play.tick import Tick
from game.modes.fight.play.wind_up import FASTEST_PIE

_HOMING_TURN, _PASS_TURN = 3 * DEGREE, 12 * DEGREE  # in a tick
_HOMING_REACH = 600 * UNIT
_WIND_PERCENT = 36  # of the wind's speed, which a pie gains in each tick
_JELLIED_TICKS, _JELLIED_BOUNCES = 18, 2  # that jelly adds to a pie
_BLAST = 150 * UNIT  # beyond the pie's own edge

_ENDINGS = Fell | Burst | Pied | LidKnockedOff | SockPied | Glanced


def fly(
    view: FightView, pies: Sequence[Pie], posts: Sequence[Disc], events: list[Event]
) -> list[Pie]:
    """One tick further. A show uses it too, to trace a throw before it is made."""
    moved = (_flown(view, _steered(view, pie), posts, events) for pie in pies)
    return [pie for pie in moved if pie]


def meet(tick: Tick) -> None:
    """Opponents' pies that touch burst, except that a giant one goes through a small one."""
    burst, sides = set(), tick.terms.sides
    for pair in combinations((pie for pie in tick.pies if not pie.is_harmless), 2):
        one, other = pair
        reach = one.radius + other.radius
        if sides[one.seat] != sides[other.seat] and is_within(one[:2], other[:2], reach):
            burst |= {pie for pie in pair if 2 * pie.radius <= reach}
    tick.events += [Burst(pie) for pie in tick.pies if pie in burst]
    tick.pies = [pie for pie in tick.pies if pie not in burst]


def explode(tick: Tick) -> list[Exploded]:
    """Every bomb that has met something in this tick."""
    ended = [event.pie for event in tick.events if isinstance(event, _ENDINGS)]
    bombs = dict.fromkeys(pie for pie in ended if Treat.BOMB in pie.treats)
    blasts = [Exploded(pie, pie.radius + _BLAST) for pie in bombs]
    tick.events += blasts
    return blasts


def _steered(view: FightView, pie: Pie) -> Pie:
    if not (most := _turning(view, pie)):
        return pie
    x, y, vx, vy = pie[:4]
    reach = (at for at in _quarry(view, pie) if is_within(at, (x, y), _HOMING_REACH))
    ways = [resized(to_x - x, to_y - y, ONE) for to_x, to_y in reach]
    # The one that is most nearly ahead, so that each pie of a fan can find its own.
    ahead, dx, dy = max(((dx * vx + dy * vy, dx, dy) for dx, dy in ways), default=(0, 0, 0))
    if ahead <= 0:
        return pie
    vx, vy = turned(vx, vy, turn_towards((vx, vy), (dx, dy), most))
    return pie._replace(vx=vx, vy=vy)


def _turning(view: FightView, pie: Pie) -> int:
    """A kid on one button cannot chase a stick, so their pie does a little. Balloons add more."""
    if pie.is_harmless:
        return _PASS_TURN if pie.flight is Flight.PASS else 0
    halves = 2 * (not view.drivers[pie.seat].has_stick) + view.terms.balloons[pie.seat]
    curve = view.terms.tuning.curve * halves // 2
    return curve + _HOMING_TURN * (Treat.CHERRY in pie.treats)


def _quarry(view: FightView, pie: Pie) -> Iterator[Vector]:
    if pie.flight is Flight.PASS:
        mates = view.mates_of(pie.seat)
        seats = [mate for mate in mates if view.pitchers[mate].in_hand is not Flight.GOLDEN]
    else:
        seats = [rival for rival in view.rivals_of(pie.seat) if not view.pitchers[rival].safe]
        yield from (sock[:2] for sock in view.socks)
    yield from (view.stools[seat][:2] for seat in seats)


def _flown(view: FightView, pie: Pie, posts: Sequence[Disc], events: list[Event]) -> Pie | None:
    x, y, vx, vy, seat, ticks_left, bounces, treats, flight = pie
    ground, checks = view.ground, view.terms.tuning.checks
    if any(wind := ground.wind(x, y)):
        vx, vy = vx + part(wind[0], _WIND_PERCENT, 100), vy + part(wind[1], _WIND_PERCENT, 100)
        if vx * vx + vy * vy > FASTEST_PIE**2:
            vx, vy = resized(vx, vy, FASTEST_PIE)
    if not ticks_left or (flight is Flight.LOB and not _is_over_floor(ground, x + vx, y + vy)):
        events.append(Fell(pie))
        return None
    if flight is Flight.LOB:  # it goes over furniture and doors
        return Pie(x + vx, y + vy, vx, vy, seat, ticks_left - 1, bounces, treats, flight)
    for check in range(1, checks + 1):
        x, y = pie.x + part(vx, check, checks), pie.y + part(vy, check, checks)
        if contact := ground.contact(x, y, PIE_CLEARANCE, posts):
            break
    if way_out := ground.way_out(pie[:2], (x, y)):
        events.append(WentThroughDoor((x, y), way_out, None))
        (x, y), contact = way_out, None
    if not _is_over_floor(ground, x, y):
        dx, dy = min(max(x, 0), ground.width) - x, min(max(y, 0), ground.depth) - y
        contact = Contact((dx, dy), abs(dx) + abs(dy))
        bounces = bounces if Treat.BOUNCY in treats else 0
    pie = Pie(x, y, vx, vy, seat, ticks_left - 1, bounces, treats, flight)
    return _banked(pie, contact, ground, events) if contact else pie


def _is_over_floor(ground: Ground, x: int, y: int) -> bool:
    return 0 <= x <= ground.width and 0 <= y <= ground.depth


def _banked(pie: Pie, contact: Contact, ground: Ground, events: list[Event]) -> Pie | None:
    dx, dy = resized(*contact.normal, contact.depth + 2)
    vx, vy = bounced(pie.vx, pie.vy, contact.normal)
    pie = pie._replace(x=pie.x + dx, y=pie.y + dy, vx=vx, vy=vy, bounces=pie.bounces - 1)
    block = contact.block
    if block and block in ground.tables:
        events.append(TableHit(ground.tables.index(block), pie.force))
        pie = pie if Treat.BOUNCY in pie.treats else pie._replace(bounces=-1)
    elif block and block in ground.jellies:
        events.append(Wobbled(ground.jellies.index(block)))
        pie = _jellied(pie)
    events.append(Burst(pie) if pie.bounces < 0 else Rebounded(pie))
    return pie if pie.bounces >= 0 else None


def _jellied(pie: Pie) -> Pie:
    """Jelly costs it no bounce, and makes it a bouncy one."""
    if Treat.BOUNCY in pie.treats:
        return pie._replace(bounces=pie.bounces + 1)
    treats, ticks_left = (*pie.treats, Treat.BOUNCY), pie.ticks_left + _JELLIED_TICKS
    return pie._replace(treats=treats, ticks_left=ticks_left, bounces=_JELLIED_BOUNCES)
