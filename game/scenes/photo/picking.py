"""Thumbnails of the newest photos in Pictures, Downloads and the Desktop."""

from collections.abc import Callable
from concurrent.futures import Future
from functools import partial
from pathlib import Path
from typing import TYPE_CHECKING

from pygame import FRect

from game.graphics.canvas import SCREEN, Canvas
from game.photos.finding import Found, newest, search
from game.scenes.files.thumbnails import Thumbnails
from game.scenes.menus.pages import PagedScene
from game.scenes.photo.opening import open_photo
from game.scenes.photo.privacy import draw_privacy
from game.scenes.services import Services
from game.stage.limits import one_line
from game.system.language import _
from game.system.threads import in_background
from game.ui.layout import grid
from game.ui.menu import Item

if TYPE_CHECKING:
    from game.photos.reading import Photo

_CARD = 400, 290
_WAIT_FOR_ALL = 1  # seconds, after which a slow folder's photos are added when they come


class PhotoPickerScene(PagedScene[Path]):
    per_page = 8
    takes_photos = True

    def __init__(self, services: Services, on_photo: Callable[["Photo"], None]) -> None:
        super().__init__(services, [], _("Pick a photo, or drop one on the window"))
        self._on_photo = on_photo
        self._thumbnails = Thumbnails()
        self._searches = {
            folder: in_background(partial(search, folder)) for folder in services.photo_folders()
        }
        self._found: dict[Path, Found] = {}
        self._opening: dict[Path, Future[Photo]] = {}

    @property
    def searching(self) -> bool:
        return len(self._found) < len(self._searches)

    def page_items(self) -> list[Item]:
        self._thumbnails.keep_only(self.page)
        areas = grid(len(self.page), 4, _CARD, 322)
        return [
            Item(str(path), area, partial(self._open, path), face=partial(self._draw_photo, path))
            for path, area in zip(self.page, areas, strict=True)
        ]

    def update(self, dt: float) -> None:
        super().update(dt)
        done = {folder: job.result() for folder, job in self._searches.items() if job.done()}
        worth_showing = len(done) == len(self._searches) or self.time > _WAIT_FOR_ALL
        if worth_showing and len(done) > len(self._found):
            self._list(done)

    def draw_scenery(self, canvas: Canvas) -> None:
        super().draw_scenery(canvas)
        if not self.entries and self.searching:
            canvas.sprite("icon/timer", SCREEN.center, 1.5)
        elif not self.entries:
            none = _("There are no photos in Pictures, Downloads or the Desktop.")
            self.draw_empty(canvas, "camera", self._why_some_are_missing() or none)
        draw_privacy(canvas)

    def _list(self, found: dict[Path, Found]) -> None:
        if not self.entries:
            self.menu.focus = ""
        self._found, self.entries = found, newest(found.values())
        if self.entries and (words := self._why_some_are_missing()):
            self.services.report_once([words])
        self.refresh()

    def _why_some_are_missing(self) -> str:
        if refused := [folder.name for folder, found in self._found.items() if found.refused]:
            words = _("Pie Face is not allowed to look in {folders}. Drop a photo on the window.")
            return words.format(folders=one_line(", ".join(refused)))
        if any(found.in_cloud for found in self._found.values()):
            return _("Photos that are only in the cloud are left out. Drop one on the window.")
        return ""

    def _is_opening(self, path: Path) -> bool:
        return path in self._opening and not self._opening[path].done()

    def _draw_photo(self, path: Path, canvas: Canvas, area: FRect) -> None:
        self._thumbnails.draw(path, canvas, area)
        if self._is_opening(path):
            canvas.sprite("icon/timer", area.center)

    def _open(self, path: Path) -> None:
        """Whichever opens first is taken, so that nobody has to wait for a slow one."""
        if not self._is_opening(path):
            self._opening[path] = open_photo(self.services, path, self._on_photo)
