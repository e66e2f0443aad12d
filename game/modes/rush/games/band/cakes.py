"""A long cake as a picture of a rhythm: the further along a blob is, the later it was piped."""

from dataclasses import dataclass

from pygame import Vector2

from game.graphics.canvas import Canvas
from game.modes.rush.games.band.rules import LONGEST_RHYTHM
from game.modes.rush.skit import column_width

CHEF_CAKE_WIDTH, HINT_CAKE_WIDTH = 1000, 400
BLOB_WIDTH = 84  # at size 1

_APART = 10  # from one player's cake to the next
_TICKS_BEFORE, _TICKS_AFTER = 9, 12  # bare cake, at each end of the longest rhythm
_BLOB_TICKS, _SMALLEST_BLOB = 10, 0.4
_BAG_UP, _BAG_DOWN = 62, 40  # its tip, over a blob of size 1
_FURTHEST_BAG = LONGEST_RHYTHM + 2  # ticks; or it would stray over the next cake
_SMALLEST_BAG, _LARGEST_BAG = 0.58, 0.8


def cake_width(players: int) -> int:
    return round(column_width(players)) - _APART


@dataclass(frozen=True)
class CakeStand:
    middle: Vector2  # of the cake's top
    width: int

    @property
    def pace(self) -> float:
        """How far along it one tick is."""
        return self.width / (_TICKS_BEFORE + LONGEST_RHYTHM + _TICKS_AFTER)

    @property
    def blob_size(self) -> float:
        return min(1, max(_SMALLEST_BLOB, round(_BLOB_TICKS * self.pace / BLOB_WIDTH, 2)))

    def place(self, ticks: float) -> Vector2:
        """Of a blob that comes so long after the first. It stays on the cake."""
        along = _TICKS_BEFORE + min(ticks, LONGEST_RHYTHM + _TICKS_AFTER / 2)
        return self.middle + Vector2(along * self.pace - self.width / 2, 0)

    def _tip(self, ticks: float, squeezed: bool) -> Vector2:
        """Of the bag."""
        lift = (_BAG_DOWN if squeezed else _BAG_UP) * self.blob_size
        return self.place(min(ticks, _FURTHEST_BAG)) - (0, lift)

    def draw_cake(self, canvas: Canvas) -> None:
        canvas.sprite(f"rush/band/cake_{self.width}", self.middle)

    def draw_on_top(self, canvas: Canvas, thing: str, ticks: float) -> None:
        canvas.sprite(f"rush/band/{thing}", self.place(ticks), self.blob_size)

    def draw_bag(self, canvas: Canvas, ticks: float, squeezed: bool) -> None:
        size = min(_LARGEST_BAG, max(_SMALLEST_BAG, self.blob_size))
        name = "worn_bag_squeezed" if squeezed else "worn_bag"
        canvas.sprite(f"rush/band/{name}", self._tip(ticks, squeezed), size)
