"""How a kid swings a mallet that is as big as their head."""

from game.engine.real_time import TICKS_A_SECOND
from game.graphics.motion import wave
from game.modes.rush.games.skyhigh.rules import DAZED_TICKS
from game.props.kid.expressions import Expression
from game.props.kid.pose import Animation, HandPose, Pose, gag

MALLET_REACH = 290  # from the fist to the middle of its head, in face space

_MALLET = "rush/skyhigh/edge_mallet"
_RAISED = Pose(left=HandPose(244, 120, "fist", 10, _MALLET))
_DOWN = Pose(
    Expression("squeezed", ("grit",), slant=-14),
    HandPose(220, 200, "fist", -90, _MALLET),
    lift=-14,
    nod=-8,
)
_ON_OWN_HEAD = HandPose(226, -50, "fist", -40, _MALLET)
_DAZED = Expression("wide", ("wobble",), lift=14, cock=14, iris=0.66, squint=1)
_DOWN_SECONDS, _BOUNCE_SECONDS = 0.26, 0.08
_SWIRLS, _SWIRL_PERIOD = 3, 0.6  # not stars, which mean a hit here


def _whack(time: float) -> Pose:
    return _DOWN if time < _DOWN_SECONDS else _RAISED


def _bonk(time: float) -> Pose:
    if time < _BOUNCE_SECONDS:
        return _DOWN
    if time > DAZED_TICKS / TICKS_A_SECOND:
        return _RAISED
    phases = (time + swirl * _SWIRL_PERIOD / _SWIRLS for swirl in range(_SWIRLS))
    swirls = tuple(
        gag("spiral", 190 * wave(at, _SWIRL_PERIOD), 40 * wave(at + 0.15, _SWIRL_PERIOD) - 150)
        for at in phases
    )
    return Pose(_DAZED, _ON_OWN_HEAD, lift=-30, nod=30, loose=swirls)


READY, WHACK, BONK = Animation(lambda _time: _RAISED), Animation(_whack), Animation(_bonk)
