"""Whoever is out of a round slides to and fro along the back rim, behind those who are still in."""

from game.modes.fight.play.geometry import FULL_TURN, UNIT
from game.modes.fight.play.state import KID_RADIUS, Stool
from game.modes.fight.play.tick import Tick

_SPEED = 240
_ROOM = 130 * UNIT  # that each needs
_BEYOND = 200 * UNIT  # how far they go past the outermost kid
_INWARDS = FULL_TURN // 4


def slide(tick: Tick) -> None:
    view = tick.before
    riders = [seat for seat, driver in enumerate(view.drivers) if driver.out and driver.gone <= 1]
    if not riders:
        return
    left, right = _stretch(tick, len(riders))
    for seat in riders:
        x, _y, vx, _vy = view.stools[seat]
        if view.drivers[seat].gone:
            tick.change_pitcher(seat, angle=_INWARDS, reload=0, safe=0)
            vx = _SPEED if view.pitchers[seat].spin > 0 else -_SPEED
        gaps = (view.stools[other].x - x for other in riders)
        blocked = any(0 < gap * vx // _SPEED < _ROOM for gap in gaps)
        if blocked or (x >= right if vx > 0 else x <= left):
            tick.stools[seat] = Stool(x, 0, -vx)
        else:
            tick.stools[seat] = Stool(x + vx, 0, vx)


def _stretch(tick: Tick, riders: int) -> tuple[int, int]:
    view, width = tick.before, tick.ground.width
    places = [stool.x for stool, one in zip(view.stools, view.drivers, strict=True) if not one.out]
    half = max((max(places) - min(places)) // 2 + _BEYOND, riders * _ROOM * 2 // 3)
    half = min(half, width // 2 - KID_RADIUS)
    middle = (min(places) + max(places)) // 2
    middle = min(max(middle, KID_RADIUS + half), width - KID_RADIUS - half)
    return middle - half, middle + half
