"""Aiming with one button: a cross glides along one way at a time, and a press stops it."""

from typing import NamedTuple

from pygame import FRect, Vector2


class _Glide(NamedTuple):
    axis: int
    speed: float  # units a second
    reach: tuple[float, float] | None = None  # from where the cross is; else over the whole photo


# A quick glide is stopped too late, so a slow one goes back over its end.
_FIRST_EYE = (
    *(_Glide(0, 170), _Glide(1, 170)),
    *(_Glide(0, 28, (-90, 20)), _Glide(1, 28, (-90, 20))),
)
_SECOND_EYE = _Glide(0, 32, (0, 420)), _Glide(1, 22, (-50, 50))
_WAIT = 0.6  # seconds before each sets off


class Sweep:
    def __init__(self, area: FRect, start: Vector2, second_eye: bool) -> None:
        self._area, self._start = area, Vector2(start)
        self._glides = list(_SECOND_EYE if second_eye else _FIRST_EYE)
        self._time = -_WAIT

    @property
    def at(self) -> Vector2:
        axis, speed, reach = self._glides[0]
        low, high = self._area.topleft[axis], self._area.bottomright[axis]
        if reach:
            low, high = (
                max(low, self._start[axis] + reach[0]),
                min(high, self._start[axis] + reach[1]),
            )
        at = Vector2(self._start)
        at[axis] = low + (max(0, self._time) * speed) % max(1, high - low)
        return at

    def update(self, dt: float) -> None:
        self._time += dt

    def stop(self) -> bool:
        """True if that was the last glide. Otherwise the next begins."""
        if len(self._glides) == 1:
            return True
        self._start, self._time = self.at, -_WAIT
        del self._glides[0]
        return False
