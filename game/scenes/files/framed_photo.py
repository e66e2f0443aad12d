"""A photo in a frame, as large as fits. It is scaled on another thread."""

from concurrent.futures import Future

from pygame import FRect, Vector2

from game.graphics.canvas import Canvas, Point
from game.graphics.palette import INK, PAPER
from game.graphics.picture import Picture
from game.photos.reading import Photo
from game.photos.showing import resized
from game.system.threads import Worker, result_so_far

_FRAME = 14


class FramedPhoto:
    def __init__(self, photo: Photo, room: FRect) -> None:
        self._photo = photo.picture
        self.area = FRect((0, 0), self._photo.size).fit(room)
        self.zoom = self.area.width / self._photo.width  # units to a pixel of the photo
        self._worker = Worker("photo")
        self._scaled: tuple[float, Future[Picture]] | None = None  # for a canvas of that scale

    def place_of(self, pixel: Point) -> Vector2:
        return self.area.topleft + Vector2(pixel) * self.zoom

    def pixel_at(self, place: Point) -> Vector2:
        return (Vector2(place) - self.area.topleft) / self.zoom

    def picture(self, canvas: Canvas) -> Picture | None:
        """Once it is ready."""
        if not (self._scaled and self._scaled[0] == canvas.scale):
            job = self._worker.submit(resized, self._photo, self.zoom * canvas.scale)
            self._scaled = canvas.scale, job
        return result_so_far(self._scaled[1])

    def draw(self, canvas: Canvas) -> None:
        canvas.panel(self.area.inflate(2 * _FRAME, 2 * _FRAME), PAPER, INK, radius=12, rim=4)
        if picture := self.picture(canvas):
            canvas.stamp(picture, self.area.center)
