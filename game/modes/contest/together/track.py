"""The Sock's way along the table: a doily for each step, and the pies that it is after."""

from itertools import pairwise

from pygame import FRect, Vector2

from game.graphics.canvas import Canvas
from game.graphics.motion import Script, arc
from game.graphics.palette import CHERRY, INK
from game.kit.world import World

# On screen, at the table's right end. The Sock comes forwards, so that it hides no clean doily.
_GOAL, _GOAL_SIZE = Vector2(1545, 1004), 0.72
_MIDDLE_X, _NEAR_Y = 1692, 986
# By the number of columns: the most steps, how far apart they are, and the size of a doily.
_GRIDS = {
    1: (4, Vector2(0, 84), 1.05),
    2: (10, Vector2(118, 74), 0.9),
    3: (18, Vector2(80, 60), 0.7),
}
_EXTENT = FRect(1520, 640, 330, 410)
_STACK = ((52, 1.25), (84, 1.11), (116, 0.97))  # of pies: the height and the size of each
_STEP_SECONDS = 0.7
_SOCK_SIZE = 1.05  # however small the doilies are


class SockTrack:
    def __init__(self, world: World, length: int, steps_left: int) -> None:
        self.steps_left = steps_left
        self.splatted = False
        self.has_pies = True
        self.away = False  # the Sock is being shown elsewhere
        self._world = world
        columns = min(columns for columns, (most, *_) in _GRIDS.items() if length <= most)
        _most, pitch, self._size = _GRIDS[columns]
        self._spots = [_GOAL, *_winding(length, columns, pitch)]  # by steps left
        self._stride = world.tween()
        self._bounce = world.spring(period=0.3, fade=4)

    @property
    def foot(self) -> Vector2:
        """The Sock's. It stops beside the pies, and not on them."""
        here, behind = (
            self._spots[left] + (0 if left else 70 * self._size, 0)
            for left in (self.steps_left, min(self.steps_left + 1, len(self._spots) - 1))
        )
        return here.lerp(behind, self._stride.value)

    @property
    def face(self) -> Vector2:
        return self.foot - (0, 90 * _SOCK_SIZE)

    @property
    def pies(self) -> Vector2:
        return self._spots[0] - (0, 70 * _GOAL_SIZE)

    def creep(self) -> Script:
        self.steps_left -= 1
        self._stride.set(1)
        yield self._stride.to(0, _STEP_SECONDS)
        self.gloat()

    def gloat(self) -> None:
        self._bounce.kick(0.16)

    def draw(self, canvas: Canvas) -> None:
        ahead = self.steps_left + self._stride.moving
        key = "sock track", len(self._spots), ahead
        way = canvas.composite(key, _EXTENT, lambda sheet: self._paint_way(sheet, ahead))
        canvas.stamp(way, (0, 0))
        canvas.sprite("together/stand", _GOAL, _GOAL_SIZE)
        for rise, size in _STACK if self.has_pies else ():
            canvas.sprite("fight/pie", _GOAL - (0, rise * _GOAL_SIZE), size * _GOAL_SIZE)
        if not self.away:
            self._draw_sock(canvas)

    def _paint_way(self, sheet: Canvas, ahead: int) -> None:
        """Only the doilies that are still to come are clean, so those are what a child counts."""
        for start, end in pairwise(self._spots):
            stitches = max(2, round(start.distance_to(end) / 8))
            for stitch in range(stitches):
                sheet.disc(INK, start.lerp(end, stitch / stitches), 7)
        for left, spot in enumerate(self._spots[1:], 1):
            if left >= ahead:
                sheet.sprite("together/stain", spot, self._size)
            else:
                sheet.sprite("together/doily", spot, self._size)
                sheet.text(str(left), spot - (0, 3), round(48 * self._size), colour=CHERRY)

    def _draw_sock(self, canvas: Canvas) -> None:
        if self.splatted:
            canvas.sprite("siege/sock_splatted", self.foot, _SOCK_SIZE, stretch=1.3)
            return
        stride = self._stride.value
        humped = 0.2 < stride < 0.8 or self._world.wave(1.6) > 0.5
        onward = self._spots[max(0, self.steps_left - 1)].x - self._spots[self.steps_left].x
        facing = -1 if onward > 1 else 1  # it is drawn facing left
        squash = self._bounce.value
        back = facing * 90 * (_SOCK_SIZE - self._size)  # so its toe hides no number
        canvas.sprite(
            f"siege/sock_plain_{int(humped)}",
            self.foot + Vector2(back, 10 - 36 * arc(stride)),
            _SOCK_SIZE,
            stretch=(facing * (1 + squash), 1 - squash),
        )


def _winding(count: int, columns: int, pitch: Vector2) -> list[Vector2]:
    """From the goal outwards: to and fro, a row further from the viewer each time."""
    spots = []
    for index in range(count):
        row, place = divmod(index, columns)
        column = columns - 1 - place if row % 2 else place
        x = _MIDDLE_X + pitch.x * (column - (columns - 1) / 2)
        spots.append(Vector2(x, _NEAR_Y - pitch.y * row))
    return spots
