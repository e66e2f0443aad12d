"""The moves that all the kids share."""

from enum import StrEnum, auto

from game.graphics.motion import arc, smooth, wave
from game.props.kid.expressions import EXPRESSIONS, SILLY_FACES, Expression, Feeling
from game.props.kid.pose import HANGING, Animation, HandPose, Pose, gag, swell

WIPED_AFTER = 0.5  # seconds, when the hands have passed over the face


class Gesture(StrEnum):
    """LEAN_IN, COVER_EYES and VICTORY last until the kid is told to rest."""

    LEAN_IN = auto()
    COVER_EYES = auto()
    CHEER = auto()
    HOLD_NOSE = auto()
    SPLAT_REACTION = auto()
    VICTORY = auto()
    HOP = auto()
    WAVE = auto()
    WIPE = auto()


def _lean_in(time: float) -> Pose:
    grip = HandPose(128, 284, "fist", -10)
    return Pose(left=grip, right=grip, lift=22, nod=16, lean=1)


def _cover_eyes(time: float) -> Pose:
    over = HandPose(94, 10, "flat", -14)
    if time % 2.2 < 1:
        hiding = Expression("squeezed", ("grit",), lift=10, slant=22, shiver=0.3)
        return Pose(hiding, over, over, nod=12)
    peeking = Expression("squeezed", ("wobble",), "wide", lift=14, slant=22, cock=10)
    return Pose(peeking, over, HandPose(88, 20, "peek"), nod=8)


def _cheer(time: float) -> Pose:
    jump = arc(time / 0.42 % 1)
    arm = HandPose(226 + 14 * jump, 50 - 60 * jump, "open", 20)
    return Pose(Expression("merry", ("laugh",), lift=16), arm, arm, lift=42 * jump)


def _hold_nose(time: float) -> Pose:
    face = Expression("squeezed", ("yuck",), lift=-4, slant=18)
    waft = wave(time, 0.4)
    fan = HandPose(216 + 14 * waft, 110, "flat", 10 + 30 * waft)
    if time < 0.6:
        return Pose(face, fan, HandPose(30, 40, "fist", -50))
    flap = HandPose(216 - 14 * waft, 110, "flat", 10 - 30 * waft)
    return Pose(face, fan, flap, worn=(gag("peg", 0, 28, 1 + 0.3 * swell(3 * (time - 0.6))),))


def _hop(time: float) -> Pose:
    if time < 0.08:
        return Pose(lift=-18, nod=8)
    return Pose(lift=48 * arc(min(1, (time - 0.08) / 0.3)))


def _wave(time: float) -> Pose:
    swing = wave(time, 0.42)
    return Pose(right=HandPose(238 + 20 * swing, 56, "open", 14 + 24 * swing), tilt=-5, lift=8)


def _wipe(time: float) -> Pose:
    if time < WIPED_AFTER:
        rub = wave(time, 0.25)
        left, right = (HandPose(70, 10 + way * 46 * rub, "flat", -10) for way in (-1, 1))
        return Pose(Expression("squeezed", ("grit",)), left, right, nod=8)
    flung = (time - WIPED_AFTER) / 0.5
    clumps = tuple(
        gag(
            "clump",
            side * (90 + reach * flung),
            40 - rise * arc(flung) + 200 * flung**2,
            swell(flung),
        )
        for side in (-1, 1)
        for reach, rise in ((190, 120), (130, 30))
    )
    flick = HandPose(100 + 140 * smooth(min(1, 3 * flung)), 100, "open", 50)
    return Pose(EXPRESSIONS[Feeling.HOPEFUL], flick, flick, loose=clumps)


def _silly(face: Expression, hand: HandPose, waggle: float) -> Animation:
    def pose_at(time: float) -> Pose:
        moved = HandPose(hand.x, hand.y, hand.shape, hand.angle + waggle * wave(time, 0.36))
        return Pose(face, moved, moved, lift=12)

    return Animation(pose_at, 1)


SHARED_ANIMATIONS = {
    Gesture.LEAN_IN: Animation(_lean_in),
    Gesture.COVER_EYES: Animation(_cover_eyes),
    Gesture.CHEER: Animation(_cheer, 1.68),
    Gesture.HOLD_NOSE: Animation(_hold_nose, 2.6),
    Gesture.HOP: Animation(_hop, 0.42),
    Gesture.WAVE: Animation(_wave, 1.3),
    Gesture.WIPE: Animation(_wipe, 1),
}

_SILLY_HANDS = (
    (HandPose(232, -10, "open", 30), 20),  # antlers
    (HandPose(204, 110, "flat", 40), 30),  # fins
    (HANGING, 0),
    (HandPose(170, 190, "open", 10), 20),  # claws
)
SILLY_ANIMATIONS = tuple(
    _silly(face, *hands) for face, hands in zip(SILLY_FACES, _SILLY_HANDS, strict=True)
)
