"""What a real eye and its brow can do."""

from collections.abc import Callable, Iterator, Sequence
from itertools import pairwise

from PIL import Image, ImageStat
from pygame import Vector2
from pygame.math import clamp

from game.photos.warping import Curve, Pull, Slice, between, paint, pulled, shape, slid

# MediaPipe's numbers of the points, for the left of the picture and then the right.
_UPPER_LIDS = (
    (33, 246, 161, 160, 159, 158, 157, 173, 133),
    (263, 466, 388, 387, 386, 385, 384, 398, 362),
)
_LOWER_LIDS = (
    (33, 7, 163, 144, 145, 153, 154, 155, 133),
    (263, 249, 390, 373, 374, 380, 381, 382, 362),
)
_BROWS = (107, 105, 70), (336, 334, 300)  # from the inner end, along the upper edge
_BRIDGE = 168

_LASHES = 22, 10, 12, 255  # nearly black, to show on dark skin
_LASH_DEPTH = 4  # what lies so near the eye is not lid
_LID = 15  # of skin on either side, which is stretched over the eye: less than reaches a spectacle
_GLANCE = 10
# How far the inner end, the middle and the outer end go up.
_BROW_MOVES = {"raised": (15, 17, 12), "worried": (20, 6, -5), "cross": (-11, -3, 7)}
_BROW_DEPTH = 20
_FRAME = 30  # of glasses, above the middle of an eye
_SHARP_BRIDGE = 11  # levels of grey from one row to the next


class Eye:
    def __init__(self, head: Image.Image, points: Sequence[Vector2], side: int) -> None:
        """`side` is -1 on the left of the picture."""
        self._head, self._side = head, side
        self._upper = Curve(points[number] for number in _UPPER_LIDS[side > 0])
        self._lower = Curve(points[number] for number in _LOWER_LIDS[side > 0])
        self._brow = [points[number] for number in _BROWS[side > 0]]
        self._glasses = _has_glasses(head, points[_BRIDGE])
        self._left, self._right = self._upper.left.x - 5, self._upper.right.x + 5
        x = (self._left + self._right) / 2
        self.middle = Vector2(x, (self._upper(x) + self._lower(x)) / 2)

    def poses(self) -> dict[str, Image.Image]:
        return {
            "look_left": self._looking(-1),
            "look_right": self._looking(1),
            "wide": self._wide(),
            "closed": self._shut(sag=7),
            "merry": self._shut(sag=-12),
            "squeezed": self._squeezed(),
            **{f"brow_{name}": self._brow_moved(lifts) for name, lifts in _BROW_MOVES.items()},
        }

    def _across(self, x: float) -> float:
        """From -1 to 1."""
        return 2 * (x - self.middle.x) / (self._right - self._left)

    def _looking(self, way: int) -> Image.Image:
        """Only what is between the lids moves."""
        moved = pulled(self._head, Pull(self.middle, (32, 60), (way * _GLANCE, 0)))
        opening = between(lambda x: self._upper(x) - 1, self._lower, self._left, self._right)
        return Image.composite(moved, self._head, shape(moved.size, opening, 1.2))

    def _wide(self) -> Image.Image:
        """It takes the brow up with it."""
        raised = self._brow_moved(_BROW_MOVES["raised"])
        return pulled(raised, Pull(self.middle, (54, 38), swell=1.3 if self._glasses else 1.55))

    def _seam(self, sag: float) -> Callable[[float], float]:
        level = Curve((self._upper.left, self._upper.right))
        lower = 2 + (max(0, -sag) if self._glasses else 0)  # or an arch is lost in the frame
        return lambda x: level(x) + lower + sag * (1 - self._across(x) ** 2)

    def _shut(self, sag: float) -> Image.Image:
        seam = self._seam(sag)

        def slices(x: float) -> Iterator[Slice]:
            depth = _LASH_DEPTH * min(1, 4 * (1 - abs(self._across(x))))
            upper, lower = self._upper(x), self._lower(x)
            yield upper - _LID, seam(x), upper - _LID, upper - 1.5 * depth
            yield seam(x), lower + _LID, lower + depth, lower + _LID

        shut = slid(self._head, self._left, self._right, slices)
        lids = between(
            lambda x: self._upper(x) - 6, lambda x: self._lower(x) + 4, self._left, self._right
        )
        mask = shape(shut.size, lids, 2.5)  # stretched skin is streaky
        paint(shut, (*ImageStat.Stat(shut, mask).median[:3], 255), mask, opacity=0.55)
        self._line(shut, seam, 4.6)
        return shut

    def _squeezed(self) -> Image.Image:
        squeezed = self._shut(sag=-3)
        corner = self._upper.right if self._side > 0 else self._upper.left
        for fan in (-1, 1):
            crease = (-10, 1), (16, 13), (-10, 4)
            outline = [corner + Vector2(self._side * x, 2 + fan * y) for x, y in crease]
            paint(squeezed, _LASHES, shape(squeezed.size, outline, 0.8), opacity=0.7)
        cheek = Pull(self.middle + Vector2(0, 30), (52, 30), (0, -8))
        return squeezed if self._glasses else pulled(squeezed, cheek)

    def _line(self, picture: Image.Image, seam: Callable[[float], float], width: float) -> None:
        def half(x: float) -> float:
            return float(width * max(0, 1 - self._across(x) ** 2) ** 0.5)

        outline = between(
            lambda x: seam(x) - half(x), lambda x: seam(x) + half(x), self._left, self._right
        )
        paint(picture, _LASHES, shape(picture.size, outline, 0.7), opacity=0.92)

    def _brow_moved(self, lifts: tuple[int, int, int]) -> Image.Image:
        """The eye stays as it is, so that any of its poses fits any of the brow's."""
        brow = Curve(self._brow)
        inner, _middle, outer = self._brow
        ends = (inner - Vector2(self._side * 24, 0), 0), (outer + Vector2(self._side * 16, 0), 0)
        lift = Curve(Vector2(at.x, up) for at, up in (*zip(self._brow, lifts, strict=True), *ends))

        def slices(x: float) -> Iterator[Slice]:
            lid, top = self._upper(x) - 9, brow(x) - 3
            up = (lift(x - 6) + lift(x) + lift(x + 6)) / 3
            if self._glasses:  # only what shows above the frame moves
                lid = self.middle.y - _FRAME
                up *= clamp((lid - top) / _BROW_DEPTH - 0.3, 0, 1)
                top = min(top, lid - 6)
            under = min(top + _BROW_DEPTH, lid - 5)
            lowest = min(under - up, lid - 2)
            yield top - 52, top - up, top - 52, top
            yield top - up, lowest, top, under
            yield lowest, lid, under, lid

        return slid(self._head, lift.left.x - 6, lift.right.x + 6, slices)


class UnseenEye:
    """Of a head with no face found. Nothing is painted on, as the eye may be off its mark."""

    def __init__(self, head: Image.Image, mark: Vector2) -> None:
        self._head, self.middle = head, mark

    def poses(self) -> dict[str, Image.Image]:
        lids = (
            Pull(self.middle + Vector2(0, way * 24), (66, 26), (0, -way * 13)) for way in (-1, 1)
        )
        return {
            "wide": pulled(self._head, Pull(self.middle, (66, 60), swell=1.7)),
            **dict.fromkeys(("closed", "merry", "squeezed"), pulled(self._head, *lids)),
        }


def _has_glasses(head: Image.Image, bridge: Vector2) -> bool:
    """Only their bridge makes a sharp line across the top of a nose."""
    x, y = round(bridge.x), round(bridge.y)
    strip = head.crop((x - 8, y - 24, x + 8, y + 24)).convert("L")
    rows = strip.resize((1, strip.height // 2), Image.Resampling.BOX).tobytes()
    return max(abs(row - above) for above, row in pairwise(rows)) > _SHARP_BRIDGE
