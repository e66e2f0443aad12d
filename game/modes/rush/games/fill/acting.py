"""How a kid holds the can, and takes what comes of each glass."""

from pygame import Vector2

from game.props.kid.expressions import Expression
from game.props.kid.pose import Animation, HandPose, Pose, Prop

CAN_REACH = 220  # from the fist to the tip of the nozzle, in face space
MISHAP_SECONDS = 0.75

_CAN = "rush/fill/worn_can"
OVER_THE_COUNTER = HandPose(176, 168, "fist", 53, _CAN)
AT_ARMS_LENGTH = HandPose(380, -80, "fist", 0, _CAN)
AT_OWN_NOSE = HandPose(220, 200, "fist", 125, _CAN)

_SNORTING = Expression("wide", ("pucker",), lift=22, iris=0.66, squint=1, shiver=1)
_DEAFENED = Expression("squeezed", ("grit",), slant=22, sweat=2)
_PUZZLED = Expression("squeezed", ("pucker",), "wide", lift=10, cock=16, squint=1)
_OVER_AN_EAR = HandPose(170, 50, "flat", -10)
_EAR = Vector2(150, 20)


def nozzle_of(grip: HandPose) -> Vector2:
    """In face space."""
    return Vector2(grip.x, grip.y) + Vector2(0, CAN_REACH).rotate(grip.angle)


def holding(grip: HandPose) -> Animation:
    pose = Pose(right=grip)
    return Animation(lambda _time: pose)


def snorting(grip: HandPose) -> Animation:
    """What goes up the nose comes out of the ears."""
    jets = tuple(
        Prop("rush/fill/edge_jet", side * _EAR.x, _EAR.y, angle=side * 40) for side in (-1, 1)
    )
    return _for_a_moment(Pose(_SNORTING, right=grip, lift=60, loose=jets), grip)


def deafened(grip: HandPose) -> Animation:
    return _for_a_moment(Pose(_DEAFENED, _OVER_AN_EAR, grip, nod=16, tilt=-6), grip)


def peering() -> Animation:
    """Into the nozzle, to see what was wrong with it."""
    pose = Pose(_PUZZLED, right=AT_OWN_NOSE, nod=8)
    return Animation(lambda _time: pose)


def _for_a_moment(mishap: Pose, grip: HandPose) -> Animation:
    afterwards = Pose(right=grip)
    return Animation(lambda time: mishap if time < MISHAP_SECONDS else afterwards)
