"""Where a bot with a stick rolls to: into cover while it reloads, and out of it to throw."""

import math

from game.modes.fight.bots.senses import TICKS_TO_LAND, Senses, Target
from game.modes.fight.play import custard, socks
from game.modes.fight.play.geometry import ONE, UNIT, Vector, direction
from game.modes.fight.play.moves import DIRECTIONS, angle_of
from game.modes.fight.play.state import KID_RADIUS, MOST_KEPT, Breed, Treat

_WAYS = range(1, DIRECTIONS + 1, 4)  # as many as keys give
_STEP = 170 * UNIT  # how far ahead it looks
_BRINK = 45 * UNIT
_NEARLY_LOADED = 12  # ticks
_THROWING_DISTANCE, _HIDING_DISTANCE = 480, 700  # in units, as are the costs below
_COVER = 220
_KEEPING_ON = 60
_WHIM = 70
_TREAT_PULL = 1.6
_CUSTARD_AHEAD = 45  # ticks


def is_safe_way(me: Senses, steer: int, steps: int = 1) -> bool:
    """No furniture, wall or hole is just ahead."""
    ground = me.view.ground
    posts = ground.posts(me.view.ticks)
    for half_steps in range(1, 2 * steps + 1):
        x, y = _ahead(me, steer, half_steps * _STEP // 2)
        near = half_steps == 1
        inside = KID_RADIUS // 2 < x < ground.width - KID_RADIUS // 2
        inside = inside and KID_RADIUS // 2 < y < ground.depth - KID_RADIUS // 2
        if near and (not inside or ground.contact(x, y, KID_RADIUS * 2 // 3, posts)):
            return False
        if ground.brink(x, y, _BRINK):
            return False
    return True


def best_way(me: Senses) -> int:
    """0 if it does best to stay."""
    targets = sorted(me.targets(TICKS_TO_LAND), key=lambda target: target.cost)
    quarry = targets[0] if targets else None
    whim = me.dice.below(len(_WAYS), "whim", me.view.ticks // 40)

    def cost(steer: int) -> float:
        place = _ahead(me, steer, _STEP) if steer else me.stool[:2]
        liking = _KEEPING_ON * (steer == me.driver.steer) + _WHIM * (steer == _WAYS[whim])
        return _cost_of(me, place, quarry) - liking

    return min((0, *(steer for steer in _WAYS if is_safe_way(me, steer))), key=cost)


def _ahead(me: Senses, steer: int, distance: int) -> Vector:
    dx, dy = direction(angle_of(steer))
    return me.stool.x + dx * distance // ONE, me.stool.y + dy * distance // ONE


def _cost_of(me: Senses, place: Vector, quarry: Target | None) -> float:
    view, ground = me.seen, me.view.ground
    to_middle = math.dist(place, ground.cake) / UNIT
    cost = to_middle / 5 + _cost_of_treats(me, place)
    if view.rounds:
        dry = custard.dry_part(ground, view.round_ticks + _CUSTARD_AHEAD)
        cost += 0 if custard.is_dry(dry, *place) else 4 * to_middle
    if quarry is None:
        return cost
    there = round(quarry.x), round(quarry.y)
    hides = me.pitcher.reload > _NEARLY_LOADED and not view.socks
    wanted = _HIDING_DISTANCE if hides else _THROWING_DISTANCE
    cost += abs(math.dist(place, there) / UNIT - wanted) * (0.4 if hides else 1)
    if me.skill.careful:
        cost += _COVER * (ground.in_sight(place, there, view.ticks) == hides)
        cost += _cost_of_boots(me, place)
    return cost


def _cost_of_treats(me: Senses, place: Vector) -> float:
    has_room = len(me.pitcher.kept) < MOST_KEPT
    wanted = (drop for drop in me.seen.drops if has_room or drop.treat is Treat.LID)
    nearest = min((math.dist(place, drop[:2]) / UNIT for drop in wanted), default=math.inf)
    return _TREAT_PULL * min(nearest, 300 if me.view.siege else 600)


def _cost_of_boots(me: Senses, place: Vector) -> float:
    """It gets round behind one."""
    view, cost = me.seen, 0.0
    for boot in (sock for sock in view.socks if sock.breed is Breed.BOOT):
        if socks.is_armoured(view, boot, (boot.x - place[0], boot.y - place[1])):
            cost += 2 * _COVER + 1.5 * math.dist(place, boot[:2]) / UNIT
    return cost
