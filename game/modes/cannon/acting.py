"""How the kids wind, wait, hide and flinch. A lid hides a face only for the bang itself."""

from functools import partial

from pygame import Vector2

from game.graphics.motion import ease_out, wave
from game.props.kid.expressions import Expression
from game.props.kid.pose import Animation, HandPose, Pose, Prop
from game.ui.preview import progress

LID, CREAMY_LID, CLANG = "cannon/lid", "cannon/lid_creamy", "cannon/clang"

# Of the lid, in face space.
_LOWERED, _RAISED, _PEEKING = Vector2(-140, 284), Vector2(-6, 30), Vector2(-10, 190)
_RAISING_SECONDS = 0.08
_BRACED = Expression("squeezed", ("grit",), lift=10, slant=22, shiver=0.4, sweat=2)
_PUZZLED = Expression("wide", ("wobble",), "worried", lift=14, slant=10, cock=22, sweat=1)


def _behind(lid: Vector2, face: Expression | None, *sprites: str, lift: float = 0) -> Pose:
    left, right = (HandPose(164 + side * lid.x, lid.y + 56, "fist") for side in (-1, 1))
    props = tuple(Prop(sprite, lid.x, lid.y) for sprite in sprites)
    return Pose(face, left, right, lift=lift, loose=props)


def _raise_lid(time: float) -> Pose:
    lid = _LOWERED.lerp(_RAISED, progress(time, 0, _RAISING_SECONDS, ease_out))
    return _behind(lid, _BRACED, LID, lift=-24)


def _peek(time: float) -> Pose:
    """Over the lid, at what did not hit it."""
    lid = _RAISED.lerp(_PEEKING, progress(time, 0, 0.25))
    lid = lid.lerp(_LOWERED, progress(time, 0.65, 0.85))
    return _behind(lid, _PUZZLED if time < 0.7 else None, LID)


def _show_off(lid_sprite: str, time: float) -> Pose:
    if time < 0.22:
        return _behind(_RAISED + Vector2(24 * wave(time, 0.11), 0), _BRACED, CLANG, lid_sprite)
    lid = _RAISED.lerp(_LOWERED, progress(time, 0.22, 0.42))
    fist = HandPose(226, 30 + 16 * wave(time, 0.36), "peace", 10)
    return Pose(right=fist, lift=14, loose=(Prop(lid_sprite, lid.x, lid.y),))


def _flinch(time: float) -> Pose:
    over = HandPose(94, 10, "flat", -14)
    return Pose(_BRACED, over, over, lift=-50, nod=14)


def _wind(time: float) -> Pose:
    crank = Vector2(34, 0).rotate(45 * round(time * 20))
    return Pose(right=HandPose(214 + crank.x, 220 + crank.y, "fist", 50), lean=0.5)


READY = Animation(lambda time: Pose(loose=(Prop(LID, _LOWERED.x, _LOWERED.y),)))
RAISE_LID, PEEK = Animation(_raise_lid), Animation(_peek)
SHOW_OFF = {lid: Animation(partial(_show_off, lid)) for lid in (LID, CREAMY_LID)}
FLINCH, WIND = Animation(_flinch), Animation(_wind)
DUCK_DOWN = Animation(lambda time: Pose(lift=-760 * progress(time, 0, 0.2), hidden=True))
