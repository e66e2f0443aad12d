"""A bot that waits for its arrow, as a person on one button does."""

import math

from game.modes.fight.bots.senses import TICKS_TO_LAND, TREAT_REACH, Senses, angle_from
from game.modes.fight.play.geometry import DEGREE, FULL_TURN, ONE, UNIT, direction
from game.modes.fight.play.wind_up import FULL_WIND_UP, LONGEST_WIND_UP

_IN_LINE = 36 * DEGREE
_LINED_UP = 12 * DEGREE
_IMPATIENCE = 0.15
_SCOOT_EVERY = 5  # ticks, as a finger can
_OUTSKIRTS = 420 * UNIT  # from the middle; each throw rolls a kid further out
_ROUND_COVER = 45 * DEGREE


def wants_change(me: Senses) -> bool:
    """Whether to press the button if it is up, or to let it go if it is down."""
    pitcher = me.pitcher
    if pitcher.next_action:
        return False
    if pitcher.reload > me.skill.early:
        return pitcher.down or _scoots(me)
    if not pitcher.down:
        return _stops_arrow(me)
    if not pitcher.aiming:
        return True
    return not (pitcher.reload or pitcher.wind_up % 2) and _throws(me)


def _stops_arrow(me: Senses) -> bool:
    skill, pitcher = me.skill, me.pitcher
    error, targets = me.error(skill.wobble * abs(pitcher.spin)), list(me.targets(TICKS_TO_LAND))

    def passing(bearing: float) -> bool:
        return abs(angle_from(pitcher.angle, bearing)) <= abs(pitcher.spin) / 2

    for target in targets:
        if passing(target.bearing + error):
            noticed = me.dice.fraction("notice", me.view.ticks) < skill.attention
            return noticed and (not skill.careful or me.is_worth_a_throw(target) or _will_show(me))
    # With nothing to throw at, it throws the other way, and so rolls nearer or out of cover.
    nearest = min(targets, key=lambda target: target.distance, default=None)
    aside = (pitcher.throws % 3 - 1) * _ROUND_COVER
    waits = _will_show(me) and not me.feels_like(_IMPATIENCE, "go")
    if nearest and not waits and passing(nearest.bearing + FULL_TURN / 2 + aside):
        return not any(map(me.has_clear_shot, targets))
    return False


def _will_show(me: Senses) -> bool:
    """A rival with a stick soon comes out of cover."""
    return any(me.seen.drivers[rival].has_stick for rival in me.seen.rivals_of(me.seat))


def _throws(me: Senses) -> bool:
    pitcher = me.pitcher
    ahead = [
        (off, target)
        for target in me.targets(FULL_WIND_UP // 2)
        if (off := abs(angle_from(pitcher.angle, target.bearing))) < _IN_LINE
    ]
    if not ahead:
        return pitcher.wind_up >= FULL_WIND_UP
    off, target = min(ahead)
    hidden = me.skill.careful and not me.has_clear_shot(target)
    if (hidden or me.would_be_wasted_on(target)) and pitcher.wind_up < LONGEST_WIND_UP * 3 // 4:
        return bool(me.ways_to_dodge()) and me.feels_like(me.skill.dodges, "flee")
    return me.would_reach(target) and (off < _LINED_UP or pitcher.wind_up >= FULL_WIND_UP)


def _scoots(me: Senses) -> bool:
    """Out of the line of a pie or of somebody's aim; or towards a treat, or out of a corner."""
    if (me.view.ticks + me.pitcher.throws) % _SCOOT_EVERY:
        return False
    (x, y, _vx, _vy), ground, ways = me.stool, me.view.ground, me.ways_to_dodge()
    keenness = me.skill.dodges if ways else me.skill.roams
    ways = ways or [
        (drop.x - x, drop.y - y)
        for drop in me.seen.drops
        if math.hypot(drop.x - x, drop.y - y) < TREAT_REACH / 2
    ]
    if not ways and abs(ground.width // 2 - x) > _OUTSKIRTS:
        ways = [(ground.width // 2 - x, ground.depth // 2 - y)]
    ax, ay = direction(me.pitcher.angle)
    behind = any(-(dx * ax + dy * ay) > 0.6 * ONE * math.hypot(dx, dy) for dx, dy in ways)
    return behind and me.feels_like(keenness, "scoot")
