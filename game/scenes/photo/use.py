"""What is a photo for: somebody's head, or a stage's wall? One photo can serve again and again."""

from collections.abc import Iterator, Sequence
from functools import partial

from pygame import FRect

from game.engine.setup import KIDS
from game.graphics.canvas import Canvas
from game.people.person import Person
from game.photos.cutting import wall_map
from game.photos.reading import Photo
from game.props.kid import draw_portrait
from game.scenes.files.stage_adding import Copied, add_stage, copy_stage
from game.scenes.menus.base import DOUBLE_PRESS
from game.scenes.menus.pages import PagedScene
from game.scenes.photo.placing import PlacingScene
from game.scenes.photo.privacy import draw_privacy
from game.scenes.services import Services
from game.storage.files import shown
from game.system.language import _
from game.system.threads import in_background
from game.ui.layout import grid
from game.ui.menu import Item
from game.ui.names import display_name

_CARD = 320, 290
_NEW, _WALL = FRect(236, 916, 420, 110), FRect(1264, 916, 560, 110)


class UseScene(PagedScene[Person]):
    presses_count_from = DOUBLE_PRESS
    per_page = 10

    def __init__(self, services: Services, photo: Photo, seated: Sequence[Person]) -> None:
        """Those who are `seated` in the lobby are offered first."""
        super().__init__(services, [], _("Whose face is this? Or hang it on the wall!"))
        self._photo, self._seated = photo, seated
        self._newcomer: Person | None = None
        self._hung = False

    def enter(self) -> None:
        self.entries = list(dict.fromkeys([*self._seated, *self.services.household.people]))
        if self._newcomer and self._newcomer.photo:
            self.services.notices.append(_("Done! In the lobby, go left or right to that face."))
        self._newcomer = None
        super().enter()

    def page_items(self) -> list[Item]:
        areas = grid(len(self.page), 5, _CARD, 322)
        faces = [
            Item(person.id, area, partial(self._place, person), face=partial(_draw_wearer, person))
            for person, area in zip(self.page, areas, strict=True)
        ]
        return [
            *faces,
            Item("new", _NEW, self._place_newcomer, "plus", _("Somebody new")),
            Item("wall", _WALL, self._hang, "yes" if self._hung else "picture", _("On the wall")),
        ]

    def draw_scenery(self, canvas: Canvas) -> None:
        super().draw_scenery(canvas)
        if not self.entries:
            self.draw_empty(canvas, "camera", self.caption.text)
        draw_privacy(canvas)

    def _place(self, wearer: Person) -> None:
        self.open(PlacingScene(self.services, self._photo, wearer))

    def _place_newcomer(self) -> None:
        self._newcomer = Person(KIDS[len(self.services.household.people) % len(KIDS)])
        self._place(self._newcomer)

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
        with wall_map(self._photo, _("Our photo"), self.services.storage.folder) as file:
            return copy_stage(self.services.stages, file)


def _draw_wearer(person: Person, canvas: Canvas, area: FRect) -> None:
    player = person.snapshot()
    draw_portrait(canvas, player, (area.centerx, area.top + 146), 0.34)
    canvas.text(display_name(player), (area.centerx, area.bottom - 40), 38, width=area.width - 24)
