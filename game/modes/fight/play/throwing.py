"""Each kid's own part of a tick: the arrow, the wind-up, the throw, the scoot and the dash."""

from game.modes.fight.play.aiming import PASS_REACH, Aim, aim
from game.modes.fight.play.events import Dashed, Scooted, Threw
from game.modes.fight.play.geometry import (
    DEGREE,
    FULL_TURN,
    direction,
    resized,
    turn_towards,
    turned,
)
from game.modes.fight.play.moves import DASH, SCOOT, THROW
from game.modes.fight.play.state import DASH_TICKS, FightView, Flight, Pie, Pitcher, Stool, Treat
from game.modes.fight.play.tick import Tick
from game.modes.fight.play.wind_up import (
    LONGEST_WIND_UP,
    pie_range,
    recoil,
    speed_of_throw,
    strength,
)

SCOOT_SPEED = 200
DASH_SPEED = 1100
BOUNCY_BOUNCES = 5
LOB_RELOAD = 60  # ticks

_FAN = (0, -14 * DEGREE, 14 * DEGREE)
_FOLLOWING = 3 * DEGREE  # in a tick
_BOUNCY_RANGE = 3  # times as far
_PASS_SPEED = 1200
_PASS_RELOAD = 15
_WHISK_PERCENT = 60  # of the reload
_STICK_RECOIL_PERCENT = 25


def act(tick: Tick, seat: int) -> None:
    """It reads only the view from before, so no seat is first."""
    before = tick.pitchers[seat]
    if before.next_action == THROW or before.wind_up >= LONGEST_WIND_UP:
        _throw(tick, seat)
    elif before.next_action == SCOOT:
        tick.events.append(Scooted(seat))
        tick.push(seat, *resized(*direction(before.angle), -SCOOT_SPEED))
    elif before.next_action == DASH:
        tick.events.append(Dashed(seat))
        speed = resized(*direction(before.angle), DASH_SPEED)
        tick.stools[seat] = Stool(*tick.stools[seat][:2], *speed)
        tick.change_driver(seat, dash=DASH_TICKS, reeling=0)

    angle, spin, down, aiming, _action, wind_up, reload, safe, *carried = tick.pitchers[seat]
    driver = tick.drivers[seat]
    if not (driver.has_stick or driver.out):
        angle = (angle + (_following(tick.before, seat) if aiming else spin)) % FULL_TURN
    if aiming and not (reload or driver.is_dashing):
        wind_up += 1
    if reload and not driver.is_dashing:  # hands that were empty stay so, for a catch
        reload -= 1
    state = angle, spin, down, aiming, "", wind_up, reload, safe and safe - 1, *carried
    tick.pitchers[seat] = Pitcher._make(state)


def pies_of_throw(view: FightView, seat: int, aimed: Aim) -> tuple[Pie, ...]:
    (x, y, _vx, _vy), pitcher = view.stools[seat], view.pitchers[seat]
    speed = _PASS_SPEED if aimed.passes else speed_of_throw(view, seat)
    vx, vy = resized(*aimed.heading, speed)
    if aimed.passes:
        return (Pie(x, y, vx, vy, seat, 3 * PASS_REACH // (2 * speed), 1, (), Flight.PASS),)
    if view.drivers[seat].out:
        return (Pie(x, y, vx, vy, seat, 3 * view.ground.depth // (2 * speed), 0, (), Flight.LOB),)
    treats = pitcher.treats
    bouncy = Treat.BOUNCY in treats
    ticks = pie_range(strength(pitcher)) * (_BOUNCY_RANGE if bouncy else 1) // speed
    bounces = BOUNCY_BOUNCES if bouncy else 1
    return tuple(
        Pie(x, y, *turned(vx, vy, turn), seat, ticks, bounces, treats, pitcher.in_hand)
        for turn in (_FAN if Treat.FAN in treats else _FAN[:1])
    )


def _throw(tick: Tick, seat: int) -> None:
    view, tuning = tick.before, tick.terms.tuning
    pitcher, driver, aimed = view.pitchers[seat], view.drivers[seat], aim(view, seat)
    thrown = pies_of_throw(view, seat, aimed)
    tick.pies += thrown
    tick.events.append(Threw(seat, thrown))
    tick.change_pitcher(
        seat, aiming=False, wind_up=0, in_hand=Flight.PLAIN, throws=pitcher.throws + 1
    )
    if driver.out or aimed.passes:
        tick.change_pitcher(seat, reload=LOB_RELOAD if driver.out else _PASS_RELOAD)
        return
    reload = tuning.stick_reload if driver.has_stick else tuning.reload
    reload -= reload * tuning.balloon_reload * tick.terms.balloons[seat] // 100
    if Treat.WHISK in pitcher.treats:
        reload = reload * _WHISK_PERCENT // 100
    tick.change_pitcher(seat, spin=-pitcher.spin, treat=None, reload=reload)
    if not driver.air:
        percent = _STICK_RECOIL_PERCENT if driver.has_stick else tuning.recoil
        tick.push(seat, *resized(*aimed.heading, -(recoil(pitcher.wind_up) * percent // 100)))


def _following(view: FightView, seat: int) -> int:
    """A stopped arrow cannot be turned, so it keeps to what it was stopped near."""
    wider = view.terms.tuning.follow * DEGREE
    if not (wider and (target := aim(view, seat, wider).target)):
        return 0
    stool, heading = view.stools[seat], direction(view.pitchers[seat].angle)
    return turn_towards(heading, (target[0] - stool.x, target[1] - stool.y), _FOLLOWING)
