"""How a kid chickens out."""

from dataclasses import replace

from game.graphics.motion import wave
from game.props.kid import body_moves
from game.props.kid.expressions import Expression
from game.props.kid.pose import Animation, Pose, Prop

_COMB = (Prop("chicken/comb", 0, -262),)
_UP, _HIDDEN = 34, -460
_DIVE_SECONDS = 0.26
_BRACED = Expression("squeezed", ("grit",), slant=20)


def _crouch(time: float) -> Pose:
    """Over the plate, with a hen's nod."""
    return Pose(lift=_UP, nod=8 * wave(time, 0.9), loose=_COMB)


def _dive(time: float) -> Pose:
    return Pose(_BRACED, lift=_HIDDEN, loose=_COMB, hidden=True)


def _dive_for(seconds: float) -> Animation:
    return Animation(lambda time: _dive(time) if time < seconds else _crouch(time))


def _with_comb(move: Animation) -> Animation:
    """And back to the crouch afterwards."""

    def pose_at(time: float) -> Pose:
        if time >= move.seconds:
            return _crouch(time)
        pose = move.pose_at(time)
        return replace(pose, lift=pose.lift + _UP, loose=pose.loose + _COMB)

    return Animation(pose_at, calm=move.calm and _with_comb(move.calm))


def gloating(side: int, falls: bool) -> Animation:
    """At someone on that side who stayed too long."""
    return _with_comb(body_moves.falling(-side) if falls else body_moves.pointing(side))


CROUCH = Animation(_crouch)
PULL_OUT = _dive_for(_DIVE_SECONDS)
DODGE = _dive_for(0.6)
