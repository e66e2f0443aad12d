"""Stretched, turned and faded pictures for the processor. They are kept, as bending is slow."""

from concurrent.futures import Future, ThreadPoolExecutor  # noqa: TID251

from game.graphics.picture import Picture, PictureCache, megabytes
from game.graphics.renderer import Bend

_Steps = tuple[int, int, int, int]  # a Bend, rounded so that a repeating movement finds its poses

ALPHA_STEPS = 16
_STRETCH_STEPS = 100
_MEGABYTES = 7
_MOST_SMOOTHED_AT_ONCE = 4000  # pixels
_MOST_JOBS = 8
_SMOOTHER = ThreadPoolExecutor(1, "poses")


class Poses:
    def __init__(self, scale: float) -> None:
        self._cache = PictureCache(megabytes(_MEGABYTES, scale))
        self._smoothing: dict[tuple[Picture, _Steps], Future[Picture]] = {}

    def find(self, picture: Picture, bend: Bend, hurried: bool = False) -> Picture | None:
        """None if nothing would be seen of it.

        A `hurried` picture is turned without smoothing, which is six times as quick. Most poses
        pass in a frame or two; one that is seen again is smoothed on another thread.
        """
        across, down = round(bend[0] * _STRETCH_STEPS), round(bend[1] * _STRETCH_STEPS)
        opacity = min(ALPHA_STEPS, round(bend[3] * ALPHA_STEPS))
        if opacity <= 0 or not across or not down:
            return None
        steps = across, down, round(bend[2]) % 360, opacity
        if pose := self._cache.find((picture, steps)):
            return pose
        if hurried and steps[2] and _can_be_rough(picture):
            return self._rough(picture, steps)
        return self._smooth(picture, steps)

    def rescaled(self, picture: Picture, factor: float) -> Picture:
        """Not smoothed, which would take as long as making the sprite that it stands in for."""
        if picture.changes:
            return leant(picture, (factor, factor), 0, smooth=False)
        key = picture, factor
        return self._cache.find(key) or self._cache.keep(
            key, picture.bent((factor, factor), 0, smooth=False)
        )

    def _smooth(self, picture: Picture, steps: _Steps) -> Picture:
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
            solid = self._smooth(picture, (across, down, angle, ALPHA_STEPS))
            return solid.faded(opacity / ALPHA_STEPS)
        if across < 0 and angle:  # turning is slow, and a left arm can share the right's
            return self._smooth(picture, (-across, down, 360 - angle, opacity)).bent((-1, 1), 0)
        return _bent(picture, steps, smooth=True)

    def _rough(self, picture: Picture, steps: _Steps) -> Picture:
        self._keep_smoothed()
        key, rough_key = (picture, steps), (picture, steps, "rough")
        if smoothed := self._cache.find(key):
            return smoothed
        if (rough := self._cache.find(rough_key)) is None:
            return self._cache.keep(rough_key, _bent(picture, steps, smooth=False))
        if key not in self._smoothing and len(self._smoothing) < _MOST_JOBS:
            # A copy, since turning locks a surface and a frame may be drawing this one.
            twin = Picture(picture.surface.copy(), picture.pivot)
            self._smoothing[key] = _SMOOTHER.submit(_bent, twin, steps, smooth=True)
        return rough

    def _keep_smoothed(self) -> None:
        for key in [key for key, job in self._smoothing.items() if job.done()]:
            pose = self._smoothing.pop(key).result()
            self._cache.forget((*key, "rough"))
            if not self._cache.find(key):
                self._cache.keep(key, pose)


def leant(picture: Picture, stretch: tuple[float, float], angle: float, smooth: bool) -> Picture:
    """A layer keeps its last, as the heads of a crowd stand still in every second frame."""
    if picture.last_pose and picture.last_pose[0] == (stretch, angle):
        return picture.last_pose[1]
    pose = picture.bent(stretch, 0, smooth).bent((1, 1), angle, smooth=False)
    if picture.changes:
        picture.last_pose = (stretch, angle), pose
    return pose


def _can_be_rough(picture: Picture) -> bool:
    is_large = picture.width * picture.height > _MOST_SMOOTHED_AT_ONCE
    return is_large and not picture.changes and picture.poses is None


def _bent(picture: Picture, steps: _Steps, smooth: bool) -> Picture:
    across, down, angle, opacity = steps
    solid = picture.bent((across / _STRETCH_STEPS, down / _STRETCH_STEPS), angle, smooth)
    return solid if opacity == ALPHA_STEPS else solid.faded(opacity / ALPHA_STEPS)
