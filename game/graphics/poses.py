"""Stretched, turned and faded pictures for the processor. They are kept, as bending is slow."""

from game.graphics.picture import Picture, PictureCache, megabytes
from game.graphics.renderer import Bend

_Steps = tuple[int, int, int, int]  # a Bend, rounded so that a repeating movement finds its poses

ALPHA_STEPS = 16
_STRETCH_STEPS = 100
_MEGABYTES = 16


class Poses:
    def __init__(self, scale: float) -> None:
        self._cache = PictureCache(megabytes(_MEGABYTES, scale))

    def find(self, picture: Picture, bend: Bend) -> Picture | None:
        """None if nothing would be seen of it."""
        across, down = round(bend[0] * _STRETCH_STEPS), round(bend[1] * _STRETCH_STEPS)
        opacity = min(ALPHA_STEPS, round(bend[3] * ALPHA_STEPS))
        if opacity <= 0 or not across or not down:
            return None
        return self._find(picture, (across, down, round(bend[2]) % 360, opacity))

    def _find(self, picture: Picture, steps: _Steps) -> Picture:
        if steps == (_STRETCH_STEPS, _STRETCH_STEPS, 0, ALPHA_STEPS):
            return picture
        if picture.changes:
            return self._make(picture, steps)
        if (own := picture.poses) is not None:
            return own.get(steps) or own.setdefault(steps, self._make(picture, steps))
        key = picture, steps
        return self._cache.find(key) or self._cache.keep(key, self._make(picture, steps))

    def _make(self, picture: Picture, steps: _Steps) -> Picture:
        across, down, angle, opacity = steps
        if opacity < ALPHA_STEPS:
            solid = self._find(picture, (across, down, angle, ALPHA_STEPS))
            return solid.faded(opacity / ALPHA_STEPS)
        if across < 0 and angle:  # turning is slow, and a left arm can share the right's
            return self._find(picture, (-across, down, 360 - angle, opacity)).bent((-1, 1), 0)
        return picture.bent((across / _STRETCH_STEPS, down / _STRETCH_STEPS), angle)


def leant(picture: Picture, stretch: tuple[float, float], angle: float, smooth: bool) -> Picture:
    """Turned without smoothing. A layer keeps its last, as a head holds a lean for some frames."""
    if picture.last_pose and picture.last_pose[0] == (stretch, angle):
        return picture.last_pose[1]
    pose = picture.bent(stretch, 0, smooth).bent((1, 1), angle, smooth=False)
    if picture.changes:
        picture.last_pose = (stretch, angle), pose
    return pose
