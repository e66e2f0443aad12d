"""Thumbnails of the newest photos in Pictures, Downloads and the Desktop."""

from concurrent.futures import Future, ThreadPoolExecutor
from functools import partial
from pathlib import Path
from typing import TYPE_CHECKING

from pygame import FRect

from game.graphics.canvas import Canvas
from game.photos.finding import recent_photos
from game.scenes.menus.pages import PagedScene
from game.scenes.photo.opening import PRIVACY, Wearer, open_photo
from game.scenes.services import Services
from game.scenes.thumbnails import Thumbnails
from game.system.language import _
from game.ui.layout import centred, grid
from game.ui.menu import Item

if TYPE_CHECKING:
    from game.photos.reading import Photo

_CARD = 400, 290
NOTE = centred((960, 850), (1728, 84))


class PhotoPickerScene(PagedScene[Path]):
    per_page = 8
    takes_photos = True

    def __init__(self, services: Services, wearer: Wearer | None = None) -> None:
        """With no wearer, it goes on to ask what the photo is for."""
        super().__init__(services, [], _("Pick a photo, or drop one on the window"))
        self._wearer = wearer
        self._thumbnails = Thumbnails()
        self._search: Future[list[Path]] | None = ThreadPoolExecutor(1, "photos").submit(
            lambda: recent_photos(services.photo_folders())
        )
        self._opening: tuple[Path, Future[Photo]] | None = None

    @property
    def searching(self) -> bool:
        return self._search is not None

    def page_items(self) -> list[Item]:
        self._thumbnails.keep_only(self.page)
        areas = grid(len(self.page), 4, _CARD, 322)
        return [
            Item(str(path), area, partial(self._open, path), face=partial(self._draw_photo, path))
            for path, area in zip(self.page, areas, strict=True)
        ]

    def update(self, dt: float) -> None:
        super().update(dt)
        if self._search and self._search.done():
            self.entries, self._search, self.menu.focus = self._search.result(), None, ""
            self.refresh()

    def draw_scenery(self, canvas: Canvas) -> None:
        super().draw_scenery(canvas)
        if not (self.entries or self.searching):
            words = _("There are no photos in Pictures, Downloads or the Desktop.")
            self.draw_empty(canvas, "camera", words)
        draw_privacy(canvas)

    def _draw_photo(self, path: Path, canvas: Canvas, area: FRect) -> None:
        self._thumbnails.draw(path, canvas, area)
        if self._opening and self._opening[0] == path and not self._opening[1].done():
            canvas.sprite("icon/timer", area.center)

    def _open(self, path: Path) -> None:
        if self._opening is None or self._opening[1].done():
            self._opening = path, open_photo(self.services, path, self._use)

    def _use(self, photo: "Photo") -> None:
        from game.scenes.photo.placing import PlacingScene
        from game.scenes.photo.use import UseScene

        services, wearer = self.services, self._wearer
        scene = PlacingScene(services, photo, wearer) if wearer else UseScene(services, photo)
        scene.ignored = self.ignored
        services.stack.replace(scene)


def draw_privacy(canvas: Canvas) -> None:
    canvas.panel(NOTE, radius=40, rim=4)
    canvas.sprite("icon/home", (NOTE.left + 60, NOTE.centery), 0.5)
    words = NOTE.inflate(-150, -8).move(40, 0)
    canvas.text(_(PRIVACY), words.center, 34, width=words.width, lines=2, height=words.height)
