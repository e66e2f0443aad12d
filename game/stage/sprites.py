"""What is drawn over a stage's backdrop. Each step of a motion is worked out only once."""

from collections.abc import Sequence

from pygame import FRect, Surface, Vector2

from game.graphics.canvas import Canvas
from game.graphics.picture import Picture
from game.stage.life import Motion, Offset

_STEPS_A_SECOND = 30
_MOST_STEPS = 600

Showing = tuple[Picture, float, float, float, float]  # with its x, y, angle and alpha


class Decoration:
    def __init__(
        self,
        frames: Sequence[tuple[Picture, float]],
        at: Vector2,
        motion: Motion | None = None,
        zoom: float = 1,
    ) -> None:
        """Frames have their seconds. `at` is in screen pixels, and `zoom` of them to the map's."""
        self._frames, self._at, self._motion, self._zoom = frames, at, motion, zoom
        self._loop = sum(seconds for _, seconds in frames) if len(frames) > 1 else 0
        self._steps = min(_MOST_STEPS, round(motion.seconds * _STEPS_A_SECOND)) if motion else 1
        self._rate = self._steps / motion.seconds if motion else 0
        self._known: dict[tuple[int, int], Showing] = {}
        for picture, _seconds in frames:
            picture.poses = {}  # they come round again and again, and the map's limits bound them

    @classmethod
    def still(cls, surface: Surface, corner: tuple[int, int]) -> "Decoration":
        return cls([(Picture(surface, (0, 0)), 1)], Vector2(corner))

    def showing(self, time: float) -> Showing:
        key = self._frame(time) if self._loop else 0, int(time * self._rate) % self._steps
        return self._known.get(key) or self._known.setdefault(key, self._work_out(*key))

    def _frame(self, time: float) -> int:
        time %= self._loop
        for index, (_, seconds) in enumerate(self._frames):
            time -= seconds
            if time < 0:
                return index
        return 0

    def _work_out(self, frame: int, step: int) -> Showing:
        offset = self._motion.pose(step / self._rate) if self._motion else Offset()
        x, y = self._at + Vector2(offset.shift) * self._zoom
        return self._frames[frame][0], x, y, offset.angle, offset.alpha


def draw_decorations(
    canvas: Canvas, decorations: Sequence[Decoration], time: float, scale: float, alpha: float = 1
) -> None:
    """`scale` is the one that they were painted at."""
    stretch, stamp = canvas.scale / scale, canvas.stamp
    for decoration in decorations:
        picture, x, y, angle, own_alpha = decoration.showing(time)
        if canvas.view and not canvas.sees(_reach(picture, x, y, scale)):
            continue
        stamp(
            picture, (x / scale, y / scale), stretch=stretch, angle=angle, alpha=alpha * own_alpha
        )


def _reach(picture: Picture, x: float, y: float, scale: float) -> FRect:
    """On the stage, however it turns."""
    side = 2 * (picture.width + picture.height) / scale
    return FRect(0, 0, side, side).move_to(center=(x / scale, y / scale))
