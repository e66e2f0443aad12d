"""Small pictures of files, made on another thread so that no frame waits for one."""

from collections.abc import Collection
from concurrent.futures import Future, ThreadPoolExecutor
from pathlib import Path

from pygame import FRect

from game.graphics.canvas import Canvas, Result
from game.graphics.picture import Picture
from game.photos.finding import PhotoError


class Thumbnails:
    def __init__(self) -> None:
        self._worker = ThreadPoolExecutor(1, "thumbnails")
        self._made: dict[tuple[Path, tuple[int, int]], Future[Picture | None]] = {}

    def keep_only(self, paths: Collection[Path]) -> None:
        for key in [key for key in self._made if key[0] not in paths]:
            self._made.pop(key).cancel()

    def draw(self, path: Path, canvas: Canvas, area: FRect) -> None:
        key = path, canvas.pixels(FRect((0, 0), area.inflate(-28, -28).size)).size
        if key not in self._made:
            self._made[key] = self._worker.submit(_thumbnail, *key)
        job = self._made[key]
        if picture := if_done(canvas, job):
            canvas.stamp(picture, area.center)
        else:
            canvas.sprite("icon/warning" if job.done() else "icon/picture", area.center)


def if_done(canvas: Canvas, job: Future[Result]) -> Result | None:
    """Only a picture that nobody is watching, such as a test's, waits for it."""
    return job.result() if job.done() or not (canvas.budget or canvas.listing) else None


def _thumbnail(path: Path, room: tuple[int, int]) -> Picture | None:
    from game.photos.showing import thumbnail

    try:
        return thumbnail(path, room)
    except PhotoError:
        return None
