"""What else a photo is good for: a face that is placed by hand, or a stage's wall."""

from collections.abc import Callable, Iterator

from game.graphics.canvas import Canvas
from game.photos.cutting import wall_map
from game.photos.head import Head
from game.photos.reading import Photo
from game.scenes.files.framed_photo import FramedPhoto
from game.scenes.files.stage_adding import Copied, add_stage, copy_stage
from game.scenes.menus.base import DOUBLE_PRESS, MenuScene
from game.scenes.photo.placing import PlacingScene
from game.scenes.photo.privacy import draw_privacy
from game.scenes.services import Services
from game.storage.files import shown
from game.system.language import _
from game.system.threads import in_background
from game.ui.layout import centred, row
from game.ui.menu import Item

_ROOM = centred((960, 478), (1400, 590))


class UseScene(MenuScene):
    presses_count_from = DOUBLE_PRESS

    def __init__(self, services: Services, photo: Photo, on_head: Callable[[Head], None]) -> None:
        super().__init__(services)
        self._photo, self._on_head = photo, on_head
        self._framed = FramedPhoto(photo, _ROOM)
        self._hung = False
        if photo.heads:
            self.caption.text = _("Was somebody missed? Or hang the photo on the wall!")
        elif photo.searched:
            self.caption.text = _("No face was found in this photo.")
        else:
            self.caption.text = _("This computer cannot find faces by itself.")

    def items(self) -> list[Item]:
        by_hand, wall = row(2, (600, 110), 971)
        return [
            Item("place", by_hand, self._place, "eye", _("Point out a face")),
            Item("wall", wall, self._hang, "yes" if self._hung else "picture", _("On the wall")),
            self.back_item(),
        ]

    def draw_scenery(self, canvas: Canvas) -> None:
        super().draw_scenery(canvas)
        self._framed.draw(canvas)
        draw_privacy(canvas)

    def _place(self) -> None:
        self.open(PlacingScene(self.services, self._photo, self._on_head))

    def _hang(self) -> None:
        if not self._hung:
            self._hung = True
            self.services.chores.add(self._hanging())

    def _hanging(self) -> Iterator[None]:
        services = self.services
        job = in_background(self._copy_wall)
        while not job.done():
            yield
        try:
            add_stage(services, job.result())
        except OSError:
            self._hung = False
            words = _("Pie Face cannot save in {path}. You can still play.")
            services.notices.append(words.format(path=shown(services.storage.folder)))

    def _copy_wall(self) -> Copied:
        with wall_map(self._photo.picture, _("Our photo"), self.services.storage.folder) as file:
            return copy_stage(self.services.stages, file)
