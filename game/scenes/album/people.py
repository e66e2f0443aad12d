"""The album's first page: everyone, with what they are best at, and the ways to the rest."""

from collections.abc import Callable
from functools import partial

from pygame import FRect

from game.engine.awards import Award
from game.graphics.canvas import Canvas
from game.graphics.palette import GOLD, KID_COLOURS
from game.people.person import Person
from game.props.kid import Feeling, draw_portrait
from game.scenes.album.decor import DecorScene
from game.scenes.album.person import PersonScene
from game.scenes.album.pictures import PicturesScene
from game.scenes.album.talents import talents_of
from game.scenes.menus.pages import PagedScene
from game.scenes.services import Services
from game.system.language import _
from game.ui.fitting import draw_fitted
from game.ui.honours import describe, icon_of
from game.ui.layout import row
from game.ui.menu import Item
from game.ui.names import display_name

_CARD = (324, 700)
_PICTURES, _DECOR = FRect(236, 916, 420, 110), FRect(1264, 916, 420, 110)
_PHOTO = FRect(1714, 916, 110, 110)


class AlbumScene(PagedScene[Person]):
    per_page = 5
    takes_photos = True

    def __init__(self, services: Services, on_photo: Callable[[], None]) -> None:
        super().__init__(services, [], _("Album"))
        self._on_photo = on_photo
        self._talents: dict[Person, Award] = {}

    def enter(self) -> None:
        self.entries = list(self.services.household.people)
        self._talents = talents_of(self.entries)
        super().enter()

    def page_items(self) -> list[Item]:
        areas = row(len(self.page), _CARD, 524, gap=24)
        return [self._card(person, area) for person, area in zip(self.page, areas, strict=True)]

    def items(self) -> list[Item]:
        return [
            *super().items(),
            Item("pictures", _PICTURES, self.opens(PicturesScene), "picture", _("Pictures")),
            Item("decor", _DECOR, self.opens(DecorScene), "paint", _("Decorations")),
            Item("photo", _PHOTO, self._on_photo, "camera"),
        ]

    def draw_scenery(self, canvas: Canvas) -> None:
        super().draw_scenery(canvas)
        if not self.entries:
            self.draw_empty(canvas, "album", _("Play a game, and your stickers are kept here."))

    def _card(self, person: Person, area: FRect) -> Item:
        page = self.opens(lambda services: PersonScene(services, person))
        face = partial(_draw_person, person, self._talents.get(person))
        return Item(person.id, area, page, face=face)


def _draw_person(person: Person, talent: Award | None, canvas: Canvas, area: FRect) -> None:
    """A portrait in a gilt frame, over its label."""
    player = person.snapshot()
    frame = FRect(area.left + 12, area.top + 12, area.width - 24, 366)
    canvas.panel(frame, GOLD, radius=24)
    canvas.panel(frame.inflate(-36, -36), KID_COLOURS[player.kid], radius=14, rim=4)
    draw_portrait(canvas, player, (frame.centerx, frame.top + 226), 0.48, Feeling.TRIUMPH)
    name_at = area.centerx, frame.bottom + 44
    canvas.text(display_name(player), name_at, 52, width=area.width - 24, lines=2, height=76)
    if talent:
        title, reason = describe(talent)
        draw_fitted(canvas, icon_of(talent), (area.centerx, frame.bottom + 130), 100)
        canvas.text(title, (area.centerx, frame.bottom + 204), 40, width=area.width - 24)
        reason_at = area.centerx, frame.bottom + 272
        canvas.text(reason, reason_at, 30, width=area.width - 32, lines=2, height=84)
