"""What a pie does to a kid: it is caught, received or parried, or it shoves or hits."""

from collections.abc import Sequence
from math import isqrt

from game.modes.fight.play.events import (
    Caught,
    Exploded,
    FellIn,
    LidKnockedOff,
    Missed,
    Parried,
    Pied,
    Received,
    Shoved,
    TreatLost,
)
from game.modes.fight.play.geometry import UNIT, is_within, part, resized
from game.modes.fight.play.state import (
    KID_RADIUS,
    SAFE_TICKS,
    STILL_TICKS,
    Flight,
    Format,
    Pie,
    Stool,
    Treat,
)
from game.modes.fight.play.stools import REELING_TICKS, end_dash
from game.modes.fight.play.tick import Tick

KNOCK_BACK_PERCENT = 45
HAT_POINTS = 2
CATCHER_SAFE_TICKS = 24  # long enough to throw it back

_NEAR_MISS = 70 * UNIT
_CATCHING_REACH = 45 * UNIT  # further than a pie would hit
_RETURN_TICKS = 30
_BLAST_SPEED = 1200


def hand_over(tick: Tick) -> None:
    """Catches and passes, which come before any hit."""
    takers = [(pie, [seat for seat in tick.seats if _takes(tick, seat, pie)]) for pie in tick.pies]
    tick.pies = [pie for pie, seats in takers if not seats]
    for pie, seats in takers:
        for seat in seats:
            if pie.flight is Flight.PASS:
                tick.change_pitcher(seat, reload=0, in_hand=Flight.GOLDEN)
                tick.events.append(Received(seat, pie))
            else:
                _catch(tick, seat, pie)


def strike(tick: Tick) -> None:
    """Pies that arrive together all count."""
    struck = [(pie, _victims(tick, pie)) for pie in tick.pies]
    tick.pies = _land(tick, struck)


def blast(tick: Tick, blasts: Sequence[Exploded]) -> None:
    """As a hit that comes from the bomb, and cannot be sent back."""
    struck = []
    for explosion in blasts:
        bomb = explosion.pie
        for seat in _open_to(tick, bomb):
            stool = tick.stools[seat]
            if is_within(stool, bomb[:2], explosion.radius):
                vx, vy = resized(stool.x - bomb.x, stool.y - bomb.y, _BLAST_SPEED)
                struck.append((bomb._replace(vx=vx, vy=vy), [seat]))
    _land(tick, struck)


def charge_for_falls(tick: Tick) -> None:
    """A fall costs a point, in the matches that are won on points."""
    if tick.terms.format in (Format.FREE_FOR_ALL, Format.TEAMS) and not tick.before.tied:
        for fall in tick.so_far(FellIn):
            tick.points[fall.seat] = max(0, tick.points[fall.seat] - 1)


def _takes(tick: Tick, seat: int, pie: Pie) -> bool:
    driver, pitcher = tick.drivers[seat], tick.pitchers[seat]
    if not (pie.flight is Flight.PASS or driver.is_dashing) or not driver.is_on_floor:
        return False
    (x, y, vx, vy), sides = tick.stools[seat], tick.terms.sides
    if not is_within((x, y), pie[:2], KID_RADIUS + pie.radius + _CATCHING_REACH):
        return False
    if sides[seat] == sides[pie.seat]:
        wanted = seat != pie.seat and pitcher.in_hand is not Flight.GOLDEN
        return pie.flight is Flight.PASS and wanted
    in_front = (pie.x - x) * vx + (pie.y - y) * vy > 0
    return bool(pitcher.reload) and in_front and pie.flight not in (Flight.PASS, Flight.GOLDEN)


def _catch(tick: Tick, seat: int, pie: Pie) -> None:
    pitcher = tick.pitchers[seat]
    in_hand = Flight.GOLDEN if pitcher.in_hand is Flight.GOLDEN else Flight.CAUGHT
    tick.change_pitcher(seat, reload=0, in_hand=in_hand, safe=max(pitcher.safe, CATCHER_SAFE_TICKS))
    tick.stools[seat] = Stool(*tick.stools[seat][:2])
    end_dash(tick, seat)
    tick.events.append(Caught(seat, pie))


def _open_to(tick: Tick, pie: Pie) -> list[int]:
    sides = tick.terms.sides
    return [
        seat
        for seat in tick.seats
        if sides[seat] != sides[pie.seat]
        and not tick.pitchers[seat].safe
        and tick.drivers[seat].is_on_floor
    ]


def _victims(tick: Tick, pie: Pie) -> list[int]:
    """The nearest kid that it touches; or several, if they are exactly as near."""
    if pie.flight is Flight.PASS:
        return []
    px, py, vx, vy = pie[:4]
    reach, touched = KID_RADIUS + pie.radius, []
    for seat in _open_to(tick, pie):
        dx, dy = tick.stools[seat].x - px, tick.stools[seat].y - py
        distance = dx * dx + dy * dy
        if distance < reach * reach:
            touched.append((distance, seat))
        elif distance < (reach + _NEAR_MISS) ** 2 and not pie.is_harmless:
            has_just_passed = -(vx * vx + vy * vy) <= dx * vx + dy * vy < 0
            tick.events += [Missed(seat)] * has_just_passed
    return [seat for distance, seat in touched if distance == min(touched)[0]]


def _land(tick: Tick, struck: Sequence[tuple[Pie, list[int]]]) -> list[Pie]:
    """Returns the pies that fly on."""
    before = tuple(tick.pitchers)
    flying, scored = [], set()  # two pies of one fan in one face are one hit
    for pie, victims in struck:
        parries = not (tick.before.rounds or pie.is_harmless)
        guards = [seat for seat in victims if parries and before[seat].lids]
        for seat in victims:
            if seat in guards:
                tick.change_pitcher(seat, lids=0)
                tick.events.append(Parried(seat, pie))
            elif pie.flight is Flight.LOB:
                tick.push(seat, pie.vx, pie.vy)
                tick.change_driver(seat, reeling=max(tick.drivers[seat].reeling, REELING_TICKS))
                tick.events.append(Shoved(seat, pie.seat))
            elif (pie.seat, seat) not in scored:
                scored.add((pie.seat, seat))
                _hit(tick, seat, pie, before[seat].lids)
        if len(guards) == 1:
            flying.append(_sent_back(pie, guards[0], tick.stools[pie.seat]))
        elif not victims or (Treat.GIANT in pie.treats and not guards):
            flying.append(pie)
    if not tick.before.rounds:
        for seat in sorted({thrower for thrower, _victim in scored}):
            _use_up_a_treat(tick, seat)
    return flying


def _hit(tick: Tick, seat: int, pie: Pie, lids: int) -> None:
    tick.change_pitcher(seat, safe=SAFE_TICKS, lids=max(0, lids - 1))
    end_dash(tick, seat)
    tick.change_driver(seat, reeling=STILL_TICKS + REELING_TICKS)
    tick.push(seat, part(pie.vx, KNOCK_BACK_PERCENT, 100), part(pie.vy, KNOCK_BACK_PERCENT, 100))
    if lids:
        tick.events.append(LidKnockedOff(seat, pie))
    else:
        points = _worth(tick, pie, seat)
        tick.points[pie.seat] += points
        tick.events.append(Pied(seat, pie, points))


def _use_up_a_treat(tick: Tick, seat: int) -> None:
    """A hit costs its thrower their oldest, so treats gather with whoever is missing."""
    if kept := tick.pitchers[seat].kept:
        tick.change_pitcher(seat, kept=kept[1:])
        tick.events.append(TreatLost(seat, kept[0]))


def _worth(tick: Tick, pie: Pie, victim: int) -> int:
    """In a tie-break only the tied can score, so that nobody overtakes them after time."""
    view = tick.before
    if view.rounds or (view.tied and pie.seat not in view.tied):
        return 0
    return HAT_POINTS if victim == view.hat or pie.flight is Flight.GOLDEN else 1


def _sent_back(pie: Pie, guard: int, thrower: Stool) -> Pie:
    speed = isqrt(pie.vx**2 + pie.vy**2)
    vx, vy = resized(thrower.x - pie.x, thrower.y - pie.y, speed)
    return pie._replace(vx=vx, vy=vy, seat=guard, ticks_left=_RETURN_TICKS)
