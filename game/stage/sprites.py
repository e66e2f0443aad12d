"""What is drawn over a stage's backdrop. Each pose is worked out once, and then looked up."""

from collections.abc import Sequence

import pygame
from pygame import Surface, Vector2

from game.graphics.art import Picture
from game.graphics.canvas import Canvas
from game.stage.life import Motion, Offset

ALPHA_STEPS = 16

_STEPS_A_SECOND = 30
_MOST_STEPS = 600

Blit = tuple[Surface, tuple[int, int]]


class Figure:
    """A picture with the poses that it has been seen in. Twins share one."""

    def __init__(self, picture: Picture) -> None:
        self._picture = picture
        self._poses: dict[tuple[int, int], Picture] = {}

    def posed(self, pose: Offset) -> Picture:
        angle, alpha = key = round(pose.angle), round(pose.alpha * ALPHA_STEPS)
        if key not in self._poses:
            turned = self._picture.bent((1, 1), angle)
            self._poses[key] = turned.faded(alpha / ALPHA_STEPS) if alpha < ALPHA_STEPS else turned
        return self._poses[key]


class Decoration:
    def __init__(
        self,
        frames: Sequence[tuple[Figure, float]],
        at: Vector2,
        motion: Motion | None = None,
        zoom: float = 1,
    ) -> None:
        """Frames have their seconds. `at` is in screen pixels, and `zoom` of them to the map's."""
        self._frames, self._at, self._motion, self._zoom = frames, at, motion, zoom
        self._loop = sum(seconds for _, seconds in frames) if len(frames) > 1 else 0
        self._steps = min(_MOST_STEPS, round(motion.seconds * _STEPS_A_SECOND)) if motion else 1
        self._rate = self._steps / motion.seconds if motion else 0
        self._blits: dict[tuple[int, int], Blit] = {}

    @classmethod
    def still(cls, surface: Surface, corner: tuple[int, int]) -> "Decoration":
        return cls([(Figure(Picture(surface, (0, 0))), 1)], Vector2(corner))

    def showing(self, time: float) -> Blit:
        key = self._frame(time) if self._loop else 0, int(time * self._rate) % self._steps
        if key not in self._blits:
            self._blits[key] = self._blit(*key)
        return self._blits[key]

    def _frame(self, time: float) -> int:
        time %= self._loop
        for index, (_, seconds) in enumerate(self._frames):
            time -= seconds
            if time < 0:
                return index
        return 0

    def _blit(self, frame: int, step: int) -> Blit:
        pose = self._motion.pose(step / self._rate) if self._motion else Offset()
        picture = self._frames[frame][0].posed(pose)
        x, y = self._at + Vector2(pose.shift) * self._zoom - picture.pivot
        return picture.surface, (round(x), round(y))


def draw_sprites(canvas: Canvas, sprites: Sequence[Decoration], time: float) -> None:
    blits = [sprite.showing(time) for sprite in sprites]
    left, top = map(round, canvas.origin)
    if left or top:
        blits = [(surface, (x + left, y + top)) for surface, (x, y) in blits]
    canvas.surface.fblits(blits, pygame.BLEND_PREMULTIPLIED)
