"""Small pictures of files, made on another thread so that no frame waits for one."""

from collections.abc import Collection
from concurrent.futures import Future
from functools import partial
from pathlib import Path
from threading import Semaphore

from pygame import FRect

from game.graphics.canvas import Canvas
from game.graphics.picture import Picture
from game.photos.kinds import PhotoError
from game.system.threads import in_background, result_so_far

_DECODERS = Semaphore(3)  # each is a process, and a large photo takes hundreds of megabytes


class Thumbnails:
    def __init__(self) -> None:
        self._made: dict[tuple[Path, tuple[int, int]], Future[Picture | None]] = {}
        self._wanted: set[Path] = set()

    def keep_only(self, paths: Collection[Path]) -> None:
        self._made = {key: job for key, job in self._made.items() if key[0] in paths}
        self._wanted = set(paths)

    def draw(self, path: Path, canvas: Canvas, area: FRect) -> None:
        key = path, canvas.pixels(FRect((0, 0), area.inflate(-28, -28).size)).size
        if key not in self._made:
            self._made[key] = in_background(partial(self._make, *key))
        job = self._made[key]
        if picture := result_so_far(job):
            canvas.stamp(picture, area.center)
        else:
            canvas.sprite("icon/warning" if job.done() else "icon/picture", area.center)

    def _make(self, path: Path, room: tuple[int, int]) -> Picture | None:
        """A file that is slow to arrive keeps no other waiting."""
        from game.photos.reading import contents
        from game.photos.showing import thumbnail

        try:
            data = contents(path)
            with _DECODERS:
                return thumbnail(data, room) if path in self._wanted else None
        except PhotoError:
            return None
