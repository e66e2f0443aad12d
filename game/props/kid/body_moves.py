"""Acting with the whole body. `side` is -1 for the left of the screen, and 1 for the right.

Each move winds up the other way first. `gap` is how far off the neighbour sits, in face space.
"""

from dataclasses import replace
from functools import cache

from game.graphics.motion import arc, ease_in, ease_out, overshoot, smooth, wave
from game.props.kid.expressions import EXPRESSIONS, Expression, Feeling
from game.props.kid.gestures import SHARED_ANIMATIONS, Gesture
from game.props.kid.pose import Animation, HandPose, Pose, gag, swell

_WIND_UP = 0.14  # seconds
_SHOVE_LANDS = 0.42  # seconds
_ARMS_LENGTH = 470  # from face to face, at which a shove needs no step
_PEEKING_FROM = 235  # how far beside the neighbour's face a hider's is
_TIPS, _LANDS, _CLIMBS, _SEATED, _RECOVERED = 0.6, 0.9, 1.75, 2.25, 2.7  # seconds into a fall
_UNDER_TABLE, _EYES_OVER_TABLE = 720, 250  # how far a kid has sunk

_LAUGH = EXPRESSIONS[Feeling.LAUGH]
_ON_BELLY = HandPose(104, 270, "flat", -60)
_ON_TABLE = HandPose(128, 284, "fist", -10)
_BELLY_LAUGH = Animation(lambda time: Pose(_LAUGH, _ON_BELLY, _ON_BELLY), 1.6)


def _towards(side: int, pose: Pose) -> Pose:
    """Every move is written towards the right."""
    if side > 0:
        return pose
    return replace(
        pose,
        left=pose.right,
        right=pose.left,
        sway=-pose.sway,
        bend=-pose.bend,
        tilt=-pose.tilt,
        gaze=pose.gaze and (-pose.gaze[0], pose.gaze[1]),
        loose=tuple(replace(prop, x=-prop.x) for prop in pose.loose),
    )


def _swing(time: float, seconds: float = 0.3) -> float:
    """Dips below 0, swings past 1 and stays at 1."""
    if time < _WIND_UP:
        return -0.3 * time / _WIND_UP
    return overshoot(min(1, (time - _WIND_UP) / seconds))


@cache
def leaning_in(side: int) -> Animation:
    def pose_at(time: float) -> Pose:
        far = _swing(time)
        pose = Pose(None, _ON_TABLE, _ON_TABLE, sway=10 * far, bend=12 * far, tilt=6, lift=8)
        return _towards(side, pose)

    return Animation(pose_at)


@cache
def leaning_away(side: int) -> Animation:
    """From a danger on that side, with both hands up against it."""
    near, far = HandPose(176, 150, "open", 20), HandPose(-40, 206, "open", -30)

    def pose_at(time: float) -> Pose:
        back = _swing(time, 0.2)
        face = EXPRESSIONS[Feeling.WINCE if time % 2.6 > 1.5 else Feeling.DREAD]
        pose = Pose(face, far, near, sway=-12 * back, bend=-12 * back, tilt=-6, lift=-16, nod=12)
        return _towards(side, pose)

    return Animation(pose_at)


@cache
def pointing(side: int) -> Animation:
    def pose_at(time: float) -> Pose:
        if time < 2 * _WIND_UP:
            drawn_back = HandPose(170, 130, "point", 10)
            return _towards(side, Pose(EXPRESSIONS[Feeling.HOPEFUL], right=drawn_back, bend=-4))
        finger = HandPose(250 + 22 * wave(time, 0.38), 160, "point", 80)
        bend = 8 if time < 1.1 else -8  # and then thrown back by the laugh
        return _towards(side, Pose(_LAUGH, _ON_BELLY, finger, bend=bend, tilt=0.75 * bend))

    return Animation(pose_at, 1.9)


def shoving(side: int, gap: float) -> Animation:
    step = max(0, gap - _ARMS_LENGTH)
    sly = Expression("stern", ("grin",), lift=4, cock=16)

    def pose_at(time: float) -> Pose:
        if time < _SHOVE_LANDS - 0.08:
            ready = HandPose(130, 210, "flat", 10)
            pose = Pose(sly, right=ready, bend=-8 * smooth(min(1, time / 0.2)), gaze=(1, 0))
        elif time < _SHOVE_LANDS + 0.25:
            push = HandPose(330, 215, "flat", 20)
            pose = Pose(_LAUGH, right=push, sway=step, bend=12, tilt=6)
        else:
            pose = Pose(_LAUGH, _ON_BELLY, _ON_BELLY)
        return _towards(side, pose)

    return Animation(pose_at, 1.7)


@cache
def being_shoved(side: int) -> Animation:
    """Towards that side. It starts together with the shove."""
    flung = HandPose(216, 130, "open", 30)

    def pose_at(time: float) -> Pose:
        since = time - _SHOVE_LANDS
        if since < 0:
            return Pose()
        if since < 0.45:
            far = arc(ease_out(since / 0.45) * 0.85)
            shock = EXPRESSIONS[Feeling.SHOCK]
            pose = Pose(shock, flung, flung, sway=26 * far, bend=16 * far, tilt=6, gaze=(-1, 0))
        else:
            pose = Pose(_LAUGH, _ON_BELLY, _ON_BELLY, bend=-4 if since < 0.7 else 0)
        return _towards(side, pose)

    return Animation(pose_at, 1.9)


@cache
def hiding(side: int, gap: float) -> Animation:
    """Behind the neighbour on that side, ducking and peeking out by turns."""
    grip = HandPose(96, 180, "fist", -20)
    ducking = Expression("squeezed", ("grit",), lift=10, slant=22, shiver=0.3)
    peeking = Expression("wide", ("wobble",), lift=14, slant=22)

    def pose_at(time: float) -> Pose:
        if time < _WIND_UP:
            return Pose(EXPRESSIONS[Feeling.DREAD], lift=24, hidden=True)
        there = ease_out(min(1, (time - _WIND_UP) / 0.35))
        peeks = time % 2.4 > 0.8
        sway = (gap - _PEEKING_FROM + (48 if peeks else 90)) * there
        pose = Pose(peeking if peeks else ducking, grip, grip, sway=sway, lift=-70, hidden=True)
        return _towards(side, replace(pose, bend=-8, tilt=-6) if peeks else pose)

    return Animation(pose_at, calm=SHARED_ANIMATIONS[Gesture.COVER_EYES])


@cache
def falling(side: int) -> Animation:
    """Rocks with laughter, goes over, kicks both feet in the air, and climbs back."""

    def pose_at(time: float) -> Pose:
        if time < _TIPS:
            rock = wave(time, _TIPS / 1.25) * (0.4 + time)
            return _towards(side, Pose(_LAUGH, _ON_BELLY, _ON_BELLY, bend=12 * rock))
        if time < _LANDS:
            return _towards(side, _going_over((time - _TIPS) / (_LANDS - _TIPS)))
        if time < _CLIMBS:
            return _on_the_floor((time - _LANDS) / (_CLIMBS - _LANDS))
        if time < _SEATED:
            grip = HandPose(190, 290 - _EYES_OVER_TABLE, "fist")
            dazed = Expression("wide", ("wobble",), lift=18, cock=16)
            return Pose(dazed, grip, grip, lift=-_EYES_OVER_TABLE, gaze=(0, 0), hidden=True)
        hop = arc((time - _SEATED) / (_RECOVERED - _SEATED))
        sheepish = EXPRESSIONS[Feeling.GOOD_LOSER]
        return Pose(sheepish, _ON_TABLE, _ON_TABLE, lift=24 * hop, gaze=(0, 0))

    return Animation(pose_at, _RECOVERED, calm=_BELLY_LAUGH)


def _going_over(progress: float) -> Pose:
    flail = HandPose(226, 20, "open", 20)
    sunk = _UNDER_TABLE * ease_in(progress)
    shock = EXPRESSIONS[Feeling.SHOCK]
    return Pose(shock, flail, flail, sway=30 * progress, bend=16, tilt=6, lift=-sunk, hidden=True)


def _on_the_floor(progress: float) -> Pose:
    burst = min(1, 1.6 * progress)
    above_table = 200 - _UNDER_TABLE
    stars = tuple(
        gag("star", x * ease_out(burst), above_table - rise * ease_out(burst), 1.3 * swell(burst))
        for x, rise in ((-230, 230), (0, 360), (230, 250))
    )
    return Pose(lift=-_UNDER_TABLE, feet=swell(progress), loose=stars, hidden=True)
