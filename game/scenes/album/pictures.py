"""Every portrait, saved highlight and photo wall, as thumbnails and then large."""

import math
from collections.abc import Generator
from concurrent.futures import Future
from functools import partial
from pathlib import Path

from pygame import FRect

from game.graphics.canvas import Canvas
from game.graphics.palette import GOLD
from game.graphics.picture import Picture
from game.photos.kinds import PhotoError
from game.scenes.files.thumbnails import Thumbnails
from game.scenes.menus.base import MenuScene
from game.scenes.menus.dialog import ConfirmScene
from game.scenes.menus.pages import PagedScene
from game.scenes.services import Services
from game.system.language import _
from game.system.threads import in_background, result_so_far
from game.ui.layout import centred, grid
from game.ui.menu import Item

_CARD = 408, 244
_LARGE = centred((960, 476), (1440, 810))
_DELETE = FRect(1484, 916, 340, 110)

_Frame = tuple[Picture | None, float]  # none, if the file is damaged; and its seconds


class PicturesScene(PagedScene[Path]):
    per_page = 12

    def __init__(self, services: Services) -> None:
        super().__init__(services, [], _("Pictures"))
        self._thumbnails = Thumbnails()

    def enter(self) -> None:
        storage = self.services.storage
        self.entries = [*storage.photos.walls(), *storage.archive.pictures.newest_first()]
        super().enter()

    def page_items(self) -> list[Item]:
        self._thumbnails.keep_only(self.page)
        areas = grid(len(self.page), 4, _CARD, 272, gap=12)
        return [
            Item(
                f"{path.parent.name}/{path.name}",
                area,
                self.opens(partial(LargePictureScene, path=path)),
                face=partial(self._draw_small, path),
            )
            for path, area in zip(self.page, areas, strict=True)
        ]

    def draw_scenery(self, canvas: Canvas) -> None:
        super().draw_scenery(canvas)
        if not self.entries:
            self.draw_empty(canvas, "camera", _("Finish a Pie Cup, and its portrait is kept here."))

    def _draw_small(self, path: Path, canvas: Canvas, area: FRect) -> None:
        self._thumbnails.draw(path, canvas, area)
        if path.suffix.lower() == ".gif":
            canvas.sprite("icon/play", (area.left + 52, area.bottom - 52), 0.55)


class LargePictureScene(MenuScene):
    """A highlight plays, a frame at a time from its file; with reduced motion it stands still."""

    def __init__(self, services: Services, path: Path) -> None:
        super().__init__(services)
        self._path = path
        self._frames: Generator[_Frame, None, None] | None = None
        self._coming: Future[_Frame] | None = None
        self._shown: Picture | None = None
        self._made_at = self._next_at = 0.0  # a scale, and a time

    def items(self) -> list[Item]:
        question = _("Delete this picture?")
        ask = self.opens(lambda services: ConfirmScene(services, question, self._delete, "erase"))
        return [self.back_item(), Item("delete", _DELETE, ask, "erase", _("Delete"))]

    def draw_scenery(self, canvas: Canvas) -> None:
        super().draw_scenery(canvas)
        canvas.panel(_LARGE.inflate(40, 40), GOLD, radius=24)
        if self._frames is None or self._made_at != canvas.scale:
            self._frames = _frames(self._path, canvas.pixels(_LARGE).size)
            self._coming, self._made_at = in_background(self._frames.__next__), canvas.scale
            self._next_at = 0
        if self._coming and self.scenery_time >= self._next_at:
            self._take(result_so_far(self._coming))
        if self._shown:
            canvas.stamp(self._shown, _LARGE.center)
        else:
            canvas.sprite("icon/picture" if self._coming else "icon/warning", _LARGE.center, 2)

    def _delete(self) -> None:
        """A wall's stage goes with it."""
        services = self.services
        services.storage.remove_picture(self._path)
        services.stages.refresh()
        services.stack.pop()
        services.stack.pop()

    def _take(self, frame: _Frame | None) -> None:
        if frame and self._frames:
            self._shown, seconds = frame
            self._next_at = self.scenery_time + seconds
            more = math.isfinite(seconds)
            self._coming = in_background(self._frames.__next__) if more else None


def _frames(path: Path, room: tuple[int, int]) -> Generator[_Frame, None, None]:
    from game.photos.showing import frames

    try:
        yield from frames(path, room)
    except PhotoError:
        yield None, math.inf
