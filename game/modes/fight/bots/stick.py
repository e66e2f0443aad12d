"""A bot that steers, dashes and catches. Like a thumb, it does one thing in a tick."""

from game.engine.rules import Move
from game.modes.fight.bots import roaming
from game.modes.fight.bots.senses import (
    TICKS_TO_LAND,
    Senses,
    Target,
    Threat,
    Way,
    angle_from,
    bearing_of,
)
from game.modes.fight.play.geometry import DEGREE
from game.modes.fight.play.moves import DASH, STEER, can_dash, press, steer_for
from game.modes.fight.play.state import BURST_TICKS
from game.modes.fight.play.wind_up import FULL_WIND_UP, LONGEST_WIND_UP

_THINKS_EVERY = 7  # ticks
_AIMS_EVERY = 3
_LEAST_WIND_UP = 8  # it takes this long to line a stick up
_DASH_AT = BURST_TICKS  # ticks before a pie would hit


def choose(me: Senses) -> Move | None:
    pitcher = me.pitcher
    if pitcher.next_action or me.driver.is_dashing:
        return None
    if pitcher.down and not pitcher.aiming:
        return press(me.view, me.seat)
    if me.seen.pies and me.threat:
        if me.can_catch(me.threat) and me.feels_like(me.skill.catches, "catch"):
            return _catch(me, me.threat)
        if me.feels_like(me.skill.dodges, "dodge"):
            return _dodge(me, me.threat)
    if pitcher.aiming:
        return _wind_up(me)
    steer = me.driver.steer
    has_holes = me.view.ground.floor.pits or me.view.ground.floor.holes
    if steer and has_holes and not roaming.is_safe_way(me, steer):
        return _steer(me, roaming.best_way(me))
    return None if (me.view.ticks + pitcher.throws) % _THINKS_EVERY else _think(me)


def _think(me: Senses) -> Move | None:
    skill = me.skill
    ready = me.pitcher.reload <= skill.early // 3
    if ready and me.dice.fraction("notice", me.view.ticks) < skill.readiness and _quarry(me):
        return press(me.view, me.seat)
    roams = ready or me.feels_like(skill.roams, "roam")
    return _steer(me, roaming.best_way(me) if roams else 0)


def _quarry(me: Senses) -> Target | None:
    """The best target, with a liking for one that the arrow already points to."""

    def cost(target: Target) -> float:
        off = abs(angle_from(me.pitcher.angle, target.bearing)) / DEGREE
        return target.cost * (1 + off / 90 * bool(me.pitcher.wind_up > _AIMS_EVERY))

    targets = sorted(me.targets(TICKS_TO_LAND // 2), key=cost)
    worth_it = me.is_worth_a_throw if me.skill.careful else me.has_clear_shot
    return next(filter(worth_it, targets), None)


def _wind_up(me: Senses) -> Move | None:
    wound = me.pitcher.wind_up
    if me.pitcher.reload or wound % _AIMS_EVERY == 0:
        return None
    if not (target := _quarry(me)):
        return press(me.view, me.seat) if wound > FULL_WIND_UP else None
    if wound % _AIMS_EVERY == 1:
        return _steer(me, steer_for(target.bearing / DEGREE + me.error(me.skill.unsteady)))
    waits = me.would_be_wasted_on(target) and wound < LONGEST_WIND_UP // 2
    throws = wound >= _LEAST_WIND_UP and me.would_reach(target) and not waits
    return press(me.view, me.seat) if throws else None


def _catch(me: Senses, threat: Threat) -> Move | None:
    steer = _steer_along((threat.pie.x - me.stool.x, threat.pie.y - me.stool.y))
    if (
        abs(angle_from(me.pitcher.angle, bearing_of((-threat.pie.vx, -threat.pie.vy))))
        > 30 * DEGREE
    ):
        return _steer(me, steer)
    return _dash(me, threat)


def _dodge(me: Senses, threat: Threat) -> Move | None:
    """Across the pie's line, to the side that it is already on if there is room."""
    pie, stool = threat.pie, me.stool
    side = 1 if (stool.y - pie.y) * pie.vx - (stool.x - pie.x) * pie.vy > 0 else -1
    ways = (_steer_along((-sign * pie.vy, sign * pie.vx)) for sign in (side, -side))
    steer = next((way for way in ways if roaming.is_safe_way(me, way, steps=2)), None)
    return None if steer is None else _steer(me, steer) or _dash(me, threat)


def _dash(me: Senses, threat: Threat) -> Move | None:
    return Move(me.seat, DASH) if threat.ticks <= _DASH_AT and can_dash(me.view, me.seat) else None


def _steer_along(way: Way) -> int:
    return steer_for(bearing_of(way) / DEGREE)


def _steer(me: Senses, steer: int) -> Move | None:
    return None if steer == me.driver.steer else Move(me.seat, STEER, steer)
