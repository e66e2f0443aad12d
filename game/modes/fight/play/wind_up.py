"""What a wind-up is worth: a pie's speed and range, and the recoil."""

from game.modes.fight.play.geometry import UNIT
from game.modes.fight.play.state import FightView, Flight, Pitcher, Treat

FULL_WIND_UP = 18  # ticks
LONGEST_WIND_UP = 60
FASTEST_PIE = 1900  # any faster, and it could pass a kid between two ticks
LOB_SPEED = 560

# With no wind-up, and with a full one.
_SPEEDS = 750, 1400
_RANGES = 200, 1600  # right across the floor, since recoil drives two rivals to its ends
_RECOILS = 300, 700

_FLOATING_PERCENT = 85  # of its speed, where things drift; it flies as far in more time
_PEPPER_PERCENT = 135
_HANDED_ON_PERCENT = 125  # for a pie that was caught or passed


def strength(pitcher: Pitcher) -> int:
    """The wind-up that a throw would have."""
    return pitcher.wind_up if pitcher.in_hand is Flight.PLAIN else FULL_WIND_UP


def speed_of_throw(view: FightView, seat: int) -> int:
    if view.drivers[seat].out:
        return LOB_SPEED
    pitcher = view.pitchers[seat]
    speed = _by_wind_up(_SPEEDS, strength(pitcher))
    for applies, percent in (
        (view.ground.floor.drift, _FLOATING_PERCENT),
        (Treat.PEPPER in pitcher.treats, _PEPPER_PERCENT),
        (pitcher.in_hand is not Flight.PLAIN, _HANDED_ON_PERCENT),
    ):
        speed = speed * percent // 100 if applies else speed
    return min(speed, FASTEST_PIE)


def pie_range(wind_up: int) -> int:
    return _by_wind_up(_RANGES, wind_up) * UNIT


def recoil(wind_up: int) -> int:
    return _by_wind_up(_RECOILS, wind_up)


def _by_wind_up(ends: tuple[int, int], wind_up: int) -> int:
    least, most = ends
    return least + (most - least) * min(wind_up, FULL_WIND_UP) // FULL_WIND_UP
