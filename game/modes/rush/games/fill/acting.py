"""How a kid holds the can, and takes what comes of each glass."""

from typing import NamedTuple

from pygame import Vector2

from game.props.kid.expressions import Expression
from game.props.kid.pose import Animation, HandPose, Pose, Prop

CAN_REACH = 220  # from where it is held to the tip of the nozzle, in face space
MISHAP_SECONDS = 0.75

CAN = "rush/fill/worn_can"


class Grip(NamedTuple):
    """In face space. The skit draws the can, as a kid's own props are cut off at the counter."""

    hand: HandPose
    can: Vector2


OVER_THE_COUNTER = Grip(HandPose(76, 268, "fist"), Vector2(0, 262))
AT_ARMS_LENGTH = Grip(HandPose(310, -50, "fist"), Vector2(380, -70))

_AT_OWN_NOSE = HandPose(220, 200, "fist", 125, CAN)
_SNORTING = Expression("wide", ("pucker",), lift=22, iris=0.66, squint=1, shiver=1)
_DEAFENED = Expression("squeezed", ("grit",), slant=22, sweat=2)
_PUZZLED = Expression("squeezed", ("pucker",), "wide", lift=10, cock=16, squint=1)
_OVER_AN_EAR = HandPose(170, 50, "flat", -10)
_EAR = Vector2(150, 20)


def holding(grip: Grip) -> Animation:
    pose = Pose(right=grip.hand)
    return Animation(lambda _time: pose)


def snorting(grip: Grip) -> Animation:
    """What goes up the nose comes out of the ears."""
    jets = tuple(
        Prop("rush/fill/edge_jet", side * _EAR.x, _EAR.y, angle=side * 40) for side in (-1, 1)
    )
    return _for_a_moment(Pose(_SNORTING, right=grip.hand, lift=60, loose=jets), grip)


def deafened(grip: Grip) -> Animation:
    return _for_a_moment(Pose(_DEAFENED, _OVER_AN_EAR, grip.hand, nod=16, tilt=-6), grip)


def peering() -> Animation:
    """Into the nozzle, to see what was wrong with it."""
    pose = Pose(_PUZZLED, right=_AT_OWN_NOSE, nod=8)
    return Animation(lambda _time: pose)


def _for_a_moment(mishap: Pose, grip: Grip) -> Animation:
    afterwards = Pose(right=grip.hand)
    return Animation(lambda time: mishap if time < MISHAP_SECONDS else afterwards)
