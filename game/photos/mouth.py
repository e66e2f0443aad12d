"""What a real mouth can do. It may be open in the photo."""

import math
from collections.abc import Callable, Iterator, Sequence
from dataclasses import dataclass

from PIL import Image
from pygame import Rect, Vector2
from pygame.math import clamp

from game.photos.head import Point
from game.photos.warping import (
    Curve,
    Pull,
    Slice,
    bell,
    bent,
    between,
    ellipse,
    paint,
    pulled,
    shape,
    slid,
)

# MediaPipe's numbers of the points.
_UPPER_LIP = 78, 191, 80, 81, 82, 13, 312, 311, 310, 415, 308  # its inner edge
_LOWER_LIP = 78, 95, 88, 178, 87, 14, 317, 402, 318, 324, 308
_NOSE, _CHIN = 2, 152

_DARK, _TEETH, _TONGUE, _GROOVE = "#47121f", "#f3e8d6", "#ee6f84", "#c2455e"
_SHOWS_TEETH = 9  # a gap between the lips
_TOOTH = 14
_CHEEK = 56  # how much skin round the lips goes with them
_UPPER_LIP_DEPTH = 34
_JAW_REACH = 150  # to either side
_CHIN_SHARE = 0.7  # of the way that the lower lip goes


@dataclass(frozen=True)
class MouthPose:
    gap: float | None  # between the lips; none leaves it as it is
    corners: tuple[float, float]  # how far each is above the middle of the upper lip
    width: float
    shift: float = 0  # sideways
    cheeks: tuple[int, ...] = ()  # the sides on which they are full
    clenched: bool = False
    tongue_out: bool = False
    wobble: float = 0


POSES = {
    "smile": MouthPose(None, (13, 13), 132),
    "smirk": MouthPose(0, (-2, 15), 116, shift=6),
    "wobble": MouthPose(0, (-12, -12), 108, wobble=1.6),
    "grit": MouthPose(24, (-11, -11), 142, clenched=True),
    "eager": MouthPose(30, (11, 11), 128),
    "laugh": MouthPose(60, (13, 13), 144),
    "gasp": MouthPose(38, (-20, -20), 108),
    "shock": MouthPose(66, (-22, -22), 86),
    "pucker": MouthPose(22, (-9, -9), 62),
    "chew": MouthPose(0, (0, 9), 92, shift=-12, cheeks=(1,)),
    "~chew": MouthPose(0, (9, 0), 92, shift=12, cheeks=(-1,)),
    "gulp": MouthPose(0, (4, 4), 84, cheeks=(-1, 1)),
    "tongue": MouthPose(18, (-4, -4), 108, tongue_out=True),
}


class Mouth:
    def __init__(self, head: Image.Image, points: Sequence[Vector2]) -> None:
        self._head = head
        self._upper = Curve(points[number] for number in _UPPER_LIP)
        self._lower = Curve(points[number] for number in _LOWER_LIP)
        self._nose, self._chin = points[_NOSE].y, points[_CHIN].y
        self._left, self._right = self._upper.left, self._upper.right
        self._x = (self._left.x + self._right.x) / 2
        self._half = max(1, self._right.x - self._x)
        self._gap = self._lower(self._x) - self._upper(self._x)

    def posed(self, pose: MouthPose) -> Image.Image:
        """The lips part or meet first, and then the whole mouth is pulled into shape."""
        if pose.gap is None or (pose.clenched and self._gap > _SHOWS_TEETH):
            picture, top = self._head, self._upper(self._x)
        elif pose.gap:
            picture, top = self._opened(pose, pose.gap), self._upper(self._x)
        else:
            picture, top = self._closed(pose), self._seam(self._x)
        picture = self._shaped(picture, pose, top)
        if pose.cheeks:
            picture = pulled(picture, *_full_cheeks(Vector2(self._x, top), pose.cheeks))
        if pose.tongue_out:
            _stick_out_tongue(picture, Vector2(self._x, top + 8))
        return picture

    def _roundness(self, x: float) -> float:
        """From 1 in the middle to nothing at the corners."""
        return float(max(0, 1 - ((x - self._x) / self._half) ** 2) ** 0.6)

    def _seam(self, x: float) -> float:
        return 0.65 * self._upper(x) + 0.35 * self._lower(x)

    def _closed(self, pose: MouthPose) -> Image.Image:
        def seam(x: float) -> float:
            return self._seam(x) + pose.wobble * math.sin((x - self._x) / 6) * self._roundness(x)

        def slices(x: float) -> Iterator[Slice]:
            teeth = 2 * self._roundness(x) * (self._gap > _SHOWS_TEETH)  # lest a sliver stays
            yield self._nose, seam(x), self._nose, self._upper(x) - teeth
            yield seam(x), self._chin - 8, self._lower(x) + teeth, self._chin - 8

        picture = slid(self._head, self._left.x, self._right.x, slices)
        line = self._mask(lambda x: seam(x) - 1.5, lambda x: seam(x) + 1.5, 0.9)
        paint(picture, _DARK, line, opacity=0.8)
        return picture

    def _opened(self, pose: MouthPose, gap: float) -> Image.Image:
        """Teeth that show in the photo stay on the upper lip."""
        drop = gap - self._gap

        def lip(x: float) -> float:
            return max(self._upper(x), self._lower(x) + drop * self._roundness(x))

        def slices(x: float) -> Iterator[Slice]:
            fall = max(0, drop) * _CHIN_SHARE * bell((x - self._x) / _JAW_REACH) ** 0.5
            chin, end = self._chin - 12, self._chin + 50
            yield lip(x), chin + fall, self._lower(x), chin
            yield chin + fall, end + fall, chin, end

        picture = slid(self._head, self._x - _JAW_REACH, self._x + _JAW_REACH, slices)
        inside = self._mask(self._upper, lambda x: lip(x) + 1, 0.9)
        if pose.clenched:
            self._paint_clenched(picture, inside, lip)
            return picture
        paint(picture, _DARK, inside)
        if gap > 2 * _TOOTH:
            tongue = ellipse(Vector2(self._x, lip(self._x)), (0.6 * self._half, 0.36 * gap))
            paint(picture, _TONGUE, inside, shape(picture.size, tongue, 1.5), opacity=0.9)
            self._paint_teeth(picture, inside)
        return picture

    def _paint_teeth(self, picture: Image.Image, inside: Image.Image) -> None:
        if self._gap > _SHOWS_TEETH:
            depth = min(1, 1.2 * _TOOTH / self._gap)
            own = self._mask(
                lambda x: self._upper(x) - 3,
                lambda x: self._upper(x) + depth * (self._lower(x) - self._upper(x)) - 1,
            )
            picture.paste(self._head, mask=own)
        else:
            row = self._mask(
                lambda x: self._upper(x) + 1,
                lambda x: self._upper(x) + _TOOTH * (1.5 * self._roundness(x) - 0.6),
            )
            paint(picture, _TEETH, inside, row, opacity=0.92)

    def _paint_clenched(
        self, picture: Image.Image, inside: Image.Image, lip: Callable[[float], float]
    ) -> None:
        def bite(x: float) -> float:
            return (self._upper(x) + lip(x)) / 2

        paint(picture, _DARK, inside)
        teeth = self._mask(lambda x: self._upper(x) + 2, lambda x: lip(x) - 1.5)
        paint(picture, _TEETH, teeth, opacity=0.92)
        paint(picture, _DARK, self._mask(bite, lambda x: bite(x) + 1.5), opacity=0.55)
        for tooth in range(-3, 4):
            gap = ellipse(Vector2(x := self._x + tooth * self._half / 4, bite(x)), (0.6, 20))
            paint(picture, _DARK, teeth, shape(picture.size, gap), opacity=0.14)

    def _shaped(self, picture: Image.Image, pose: MouthPose, top: float) -> Image.Image:
        """The line of the lips becomes a smooth arc, and the cheeks give way."""
        half, middle = pose.width / 2, self._x + pose.shift
        corners = zip((self._left, self._right), pose.corners, strict=True)
        falls = [top - lift - corner.y for corner, lift in corners]
        if pose.gap is None:  # a smile is never made smaller
            half, falls = max(half, self._half), [min(0, fall) for fall in falls]
        bottom = top + 0.6 * (pose.gap or 0)

        def shift(x: float, y: float) -> Point:
            along = clamp((x - middle) / half, -1, 1)
            beside = max(0, abs(x - middle) - half) / (_CHEEK + max(0, self._half - half))
            above, below = max(0, top - 8 - y), max(0, y - bottom - 12) / _CHEEK
            across = pose.shift + along * (half - self._half)
            return (  # the nose is not pinched
                across * bell(math.hypot(beside, below, above / _UPPER_LIP_DEPTH)),
                along**2 * falls[along > 0] * bell(math.hypot(beside, below, above / _CHEEK)),
            )

        lips = Rect(middle, top, 0, bottom - top).inflate(2 * max(half, self._half), 24)
        return bent(picture, lips.inflate(2 * _CHEEK, 2 * _CHEEK), shift)

    def _mask(
        self, upper: Callable[[float], float], lower: Callable[[float], float], blur: float = 0.6
    ) -> Image.Image:
        return shape(self._head.size, between(upper, lower, self._left.x, self._right.x), blur)


class UnseenMouth:
    """Of a head with no face found. Nothing is painted on, so that it suits a muzzle too."""

    def __init__(self, head: Image.Image, mark: Vector2) -> None:
        self._head, self._mark = head, mark

    def posed(self, pose: MouthPose) -> Image.Image:
        fall = 0.35 * (pose.gap or 0)
        jaw = Pull(self._mark + Vector2(0, 70), (210, 120), (1.5 * pose.shift, fall))
        corners = (
            Pull(self._mark + Vector2(side * 70, 0), (70, 60), (0, -0.7 * lift))
            for side, lift in zip((-1, 1), pose.corners, strict=True)
        )
        return pulled(self._head, jaw, *corners, *_full_cheeks(self._mark, pose.cheeks))


def _full_cheeks(mouth: Vector2, sides: tuple[int, ...]) -> list[Pull]:
    return [
        Pull(mouth + Vector2(side * 96, 2), (90, 84), (side * 15, 0), swell=1.2) for side in sides
    ]


def _stick_out_tongue(picture: Image.Image, root: Vector2) -> None:
    def half_oval(radii: tuple[float, float], blur: float = 0.7) -> Image.Image:
        outline = [(x, max(y, root.y - 3 + abs(x - root.x) / 9)) for x, y in ellipse(root, radii)]
        return shape(picture.size, outline, blur)

    paint(picture, _DARK, half_oval((35, 63), 2), opacity=0.7)
    paint(picture, _GROOVE, half_oval((33, 59)))
    paint(picture, _TONGUE, half_oval((29, 54), 2))
    paint(picture, _GROOVE, half_oval((2, 36), 1))
