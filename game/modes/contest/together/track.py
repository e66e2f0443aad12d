"""The Sock's way along the table: a doily for each step, and the pies that it is after."""

import math
from itertools import pairwise

from pygame import FRect, Vector2

from game.graphics.canvas import Canvas
from game.graphics.motion import Script, Spring, Tween, arc, wave
from game.graphics.palette import CHERRY, INK
from game.props.comfort import Comfort

_GOAL = Vector2(1125, 900)
_NEAR_X, _FAR_X = 1280, 1730
_NEAR_X_IN_LINE = 1370  # of a single row: with a step to go, the Sock must not seem to be there
# By the number of rows: the height of each from the back, and the size of what stands on them.
_ROWS = {1: ((900,), 1.15), 2: ((790, 985), 1.05), 3: ((740, 864, 996), 0.78)}
_MOST_IN_ROWS = {1: 4, 2: 10}
_EXTENT = FRect(1090, 700, 770, 350)
_STACK = ((52, 1.25), (84, 1.11), (116, 0.97))  # of pies: the height and the size of each
_STEP_SECONDS = 0.7


class SockTrack:
    def __init__(self, length: int, steps_left: int, comfort: Comfort) -> None:
        self.steps_left = steps_left
        self.splatted = False
        self.has_pies = True
        self._comfort = comfort
        rows = next((rows for rows, most in _MOST_IN_ROWS.items() if length <= most), len(_ROWS))
        heights, self._size = _ROWS[rows]
        self._spots = [_GOAL, *_winding(length, heights)]  # by steps left
        self._stride = Tween()
        self._bounce = Spring(period=0.3, fade=4)
        self._time = 0.0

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
        return self.foot - (0, 90 * self._size)

    @property
    def pies(self) -> Vector2:
        return self._spots[0] - (0, 70 * self._size)

    def creep(self) -> Script:
        self.steps_left -= 1
        self._stride.set(1)
        yield self._stride.to(0, _STEP_SECONDS)
        self.gloat()

    def gloat(self) -> None:
        if not self._comfort.reduced_motion:
            self._bounce.kick(0.16)

    def prepare(self, canvas: Canvas) -> None:
        for name in ("fight/sock_plain_0", "fight/sock_plain_1", "together/stain"):
            canvas.prepare(name, self._size)
        canvas.prepare("fight/sock_splatted", self._size)

    def update(self, dt: float) -> None:
        self._time += dt * (not self._comfort.reduced_motion)
        self._stride.update(dt)
        self._bounce.update(dt)

    def draw(self, canvas: Canvas) -> None:
        ahead = self.steps_left + self._stride.moving
        key = "sock track", len(self._spots), ahead
        way = canvas.composite(key, _EXTENT, lambda sheet: self._paint_way(sheet, ahead))
        canvas.stamp(way, (0, 0))
        canvas.sprite("together/stand", _GOAL, self._size)
        for rise, size in _STACK if self.has_pies else ():
            canvas.sprite("fight/pie", _GOAL - (0, rise * self._size), size * self._size)
        self._draw_sock(canvas)

    def _paint_way(self, sheet: Canvas, ahead: int) -> None:
        """Only the doilies that are still to come are clean, so those are what a child counts."""
        for start, end in pairwise(self._spots):
            stitches = max(2, round(start.distance_to(end) / 22))
            for stitch in range(stitches):
                sheet.disc(INK, start.lerp(end, stitch / stitches), 5)
        for left, spot in enumerate(self._spots[1:], 1):
            if left >= ahead:
                sheet.sprite("together/stain", spot, self._size)
            else:
                sheet.sprite("together/doily", spot, self._size)
                sheet.text(str(left), spot - (0, 3), round(46 * self._size), colour=CHERRY)

    def _draw_sock(self, canvas: Canvas) -> None:
        if self.splatted:
            canvas.sprite("fight/sock_splatted", self.foot, self._size, stretch=1.3)
            return
        stride = self._stride.value
        humped = 0.2 < stride < 0.8 or wave(self._time, 1.6) > 0.5
        onward = self._spots[max(0, self.steps_left - 1)].x - self._spots[self.steps_left].x
        facing = -1 if onward > 1 else 1  # it is drawn facing left
        squash = round(self._bounce.value, 2)
        canvas.sprite(
            f"fight/sock_plain_{int(humped)}",
            self.foot + Vector2(0, 10 - 36 * arc(stride)),
            self._size,
            stretch=(facing * (1 + squash), 1 - squash),
        )


def _winding(count: int, heights: tuple[int, ...]) -> list[Vector2]:
    """From the goal outwards: to and fro, a row nearer to the viewer each time."""
    across = math.ceil(count / len(heights))
    near = _NEAR_X if len(heights) > 1 else _NEAR_X_IN_LINE
    pitch = (_FAR_X - near) / max(2, across - 1)
    spots = []
    for index in range(count):
        row, place = divmod(index, across)
        column = across - 1 - place if row % 2 else place
        spots.append(Vector2(near + pitch * (column + (across < 3)), heights[row]))
    return spots
