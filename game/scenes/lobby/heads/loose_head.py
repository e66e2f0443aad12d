"""A head that has left its photo and is not stored: where it is, and how it flies and wobbles."""

from concurrent.futures import Future

from pygame import Vector2
from pygame.math import lerp

from game.graphics.canvas import Canvas
from game.graphics.motion import Spring, arc, smooth
from game.graphics.picture import Picture
from game.photos.head import Head
from game.photos.sticker import sticker_picture
from game.system.threads import Worker

_FLIGHT_SECONDS = 0.5
_LEAP, _SWELL, _ROLL = 130, 0.3, 25  # at the top of a flight: units, of its size, and degrees


class LooseHead:
    def __init__(self, head: Head, worker: Worker) -> None:
        self.head = head
        self.oval = False
        self._worker = worker
        self._stickers: dict[tuple[bool, float], Future[Picture]] = {}  # by `oval` and scale
        self._at = self._from = Vector2()
        self._size = self._first_size = 0.0
        self._flown = _FLIGHT_SECONDS  # below 0, it has yet to set off
        self._wobble = Spring()

    @property
    def waiting(self) -> bool:
        return self._flown < 0

    @property
    def landed(self) -> bool:
        return self._flown >= _FLIGHT_SECONDS

    def pop_out(self, at: Vector2, size: float, after: float) -> None:
        self._from, self._first_size, self._flown = at, size, -after

    def fly(self) -> None:
        """From where it was last, to wherever it is put next."""
        self.pop_out(self._at, self._size, 0)

    def put(self, at: Vector2, size: float) -> None:
        self._at, self._size = at, size

    def wobble(self) -> None:
        self._wobble.kick(0.16)

    def change_cut(self) -> None:
        self.oval = not self.oval
        self.wobble()

    def update(self, dt: float) -> None:
        was_flying = not self.landed
        self._flown += dt
        self._wobble.update(dt)
        if was_flying and self.landed:
            self.wobble()

    def draw(self, canvas: Canvas, calm: bool) -> None:
        sticker = self._sticker(self._size * canvas.scale)
        if self.waiting or not sticker:
            return
        progress = 1 if calm else min(1, self._flown / _FLIGHT_SECONDS)
        along, height = smooth(progress), arc(progress)
        size = lerp(self._first_size, self._size, along) * (1 + _SWELL * height)
        picture, scale = sticker
        zoom = round(size * canvas.scale / scale, 2)
        squash = 0 if calm else round(self._wobble.value, 2)
        canvas.stamp(
            picture,
            self._from.lerp(self._at, along) - (0, _LEAP * height),
            stretch=(zoom * (1 + squash), zoom * (1 - squash)),
            angle=round(_ROLL * height * (1 if self._at.x > self._from.x else -1)),
        )

    def _sticker(self, scale: float) -> tuple[Picture, float] | None:
        """With its scale. While it is being made, the last that was made stands in."""
        wanted = self.oval, scale
        if wanted not in self._stickers:
            cut = self.head.oval if self.oval else self.head.whole
            self._stickers[wanted] = self._worker.submit(sticker_picture, cut, scale)
        for key in (wanted, *reversed(self._stickers)):
            if self._stickers[key].done():
                return self._stickers[key].result(), key[1]
        return None
