"""A moment of acting. Places are in face space: (0, 0) is the middle of the face."""

import math
from collections.abc import Callable
from dataclasses import dataclass, replace
from functools import cached_property

from game.props.kid.expressions import Expression

HAND_SHAPES = ("open", "flat", "peek", "fist", "peace", "point")
GAGS = (
    *("peg", "drop", "star", "sparkle", "umbrella", "spiral", "puff", "clump", "wiper"),
    *("bubble", "note", "spoon", "crown", "shades", "mirror", "grape"),
)


@dataclass(frozen=True)
class HandPose:
    """`x` and `angle` run outwards, so that one HandPose serves either side."""

    x: float
    y: float
    shape: str = "open"
    angle: float = 0
    holds: str = ""
    kept: bool = False  # struck so often that it is worth a picture of its own


HANGING = HandPose(160, 400, "fist")


@dataclass(frozen=True)
class Prop:
    sprite: str
    x: float
    y: float
    stretch: float = 1
    angle: float = 0


@dataclass(frozen=True)
class Pose:
    expression: Expression | None = None  # none leaves the face to the kid's feeling
    left: HandPose = HANGING
    right: HandPose = HANGING
    sway: float = 0
    lift: float = 0  # of the whole kid
    nod: float = 0  # of the head alone, downwards
    tilt: float = 0
    lean: float = 0  # 1 leans right over towards what the kid is looking at
    gaze: tuple[float, float] | None = None
    worn: tuple[Prop, ...] = ()  # these tilt with the head
    loose: tuple[Prop, ...] = ()
    bend: float = 0  # degrees, of the whole kid about the table's edge
    feet: float = 0  # 1 has them right up in the air, after a fall
    hidden: bool = False  # on purpose: behind a neighbour, or under the table


@dataclass(frozen=True)
class Animation:
    pose_at: Callable[[float], Pose]  # given the seconds since it began
    seconds: float = math.inf
    calm: "Animation | None" = None  # takes its place for a kid who must not move far

    @cached_property
    def sprites(self) -> frozenset[str]:
        """The props of one that ends: held, worn and loose."""
        poses = [self.pose_at(tenth / 10) for tenth in range(int(10 * self.seconds))]
        held = {hand.holds for pose in poses for hand in (pose.left, pose.right) if hand.holds}
        return frozenset(held | {prop.sprite for pose in poses for prop in pose.worn + pose.loose})


def gag(name: str, x: float, y: float, stretch: float = 1, angle: float = 0) -> Prop:
    """Coarse steps let a repeating movement find its pictures in the cache."""
    return Prop(f"kids/gags/{name}", x, y, round(stretch, 1), 10 * round(angle / 10))


def rinsed(pose: Pose) -> Pose:
    """With drops of water flying in place of cream, as after a sponge."""
    loose = tuple(
        replace(prop, sprite="kids/gags/drop") if prop.sprite == "kids/gags/clump" else prop
        for prop in pose.loose
    )
    return replace(pose, loose=loose) if loose else pose


def swell(progress: float) -> float:
    """Pops up to 1, stays, and shrinks away by the end."""
    return max(0, min(1, 6 * progress, 5 * (1 - progress)))
