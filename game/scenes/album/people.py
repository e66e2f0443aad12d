"""The album's first page: everyone, with their wins and splats, and the ways to the rest."""

from collections.abc import Callable
from functools import partial

from pygame import FRect

from game.engine.feats import Feat
from game.graphics.canvas import Canvas
from game.graphics.palette import GOLD, KID_COLOURS
from game.people.person import Person
from game.props.kid import Feeling, draw_portrait
from game.scenes.album.decor import DecorScene
from game.scenes.album.person import PersonScene
from game.scenes.album.pictures import PicturesScene
from game.scenes.menus.pages import PagedScene
from game.scenes.services import Services
from game.scenes.stickers.collection import earned
from game.system.language import _, ngettext
from game.ui.layout import centred, row
from game.ui.menu import Item
from game.ui.names import display_name

_CARD = (324, 700)
_MEDALS = 3
_PICTURES, _DECOR = FRect(236, 916, 420, 110), FRect(1264, 916, 420, 110)
_PHOTO = FRect(1714, 916, 110, 110)


class AlbumScene(PagedScene[Person]):
    per_page = 5
    takes_photos = True

    def __init__(self, services: Services, on_photo: Callable[[], None]) -> None:
        super().__init__(services, [], _("Album"))
        self._on_photo = on_photo
        self._ranks: dict[int, int] = {}  # by wins, so that people who are level share one

    def enter(self) -> None:
        people = self.services.household.people
        self.entries = sorted(people, key=lambda p: (-p.times(Feat.WIN), -p.times(Feat.SPLAT)))
        self._ranks = {}
        for rank, person in enumerate(self.entries, 1):
            self._ranks.setdefault(person.times(Feat.WIN), rank)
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
        rank, stickers = self._ranks[person.times(Feat.WIN)], len(earned(person.counts))
        return Item(person.id, area, page, face=partial(_draw_person, person, rank, stickers))


def _draw_person(person: Person, rank: int, stickers: int, canvas: Canvas, area: FRect) -> None:
    """A portrait in a gilt frame, over its label."""
    player = person.snapshot()
    wins, splats = person.times(Feat.WIN), person.times(Feat.SPLAT)
    frame = FRect(area.left + 12, area.top + 12, area.width - 24, 366)
    canvas.panel(frame, GOLD, radius=24)
    canvas.panel(frame.inflate(-36, -36), KID_COLOURS[player.kid], radius=14, rim=4)
    draw_portrait(canvas, player, (frame.centerx, frame.top + 226), 0.48, Feeling.TRIUMPH)
    badge = centred((frame.left + 44, frame.bottom - 36), (92, 76))
    if rank <= _MEDALS and wins:
        canvas.sprite(f"menu/medal_{rank}", badge.center, 0.9)
    else:
        canvas.panel(badge, radius=38, rim=4)
        canvas.text(str(rank), badge.center, 44, width=badge.width - 20)
    name_at = area.centerx, frame.bottom + 62
    canvas.text(display_name(player), name_at, 52, width=area.width - 24, lines=2, height=84)
    tallies = {
        "crown": ngettext("{n} win", "{n} wins", wins).format(n=wins),
        "splat": ngettext("{n} splat", "{n} splats", splats).format(n=splats),
        "sticker": ngettext("{n} sticker", "{n} stickers", stickers).format(n=stickers),
    }
    for line, (icon, words) in enumerate(tallies.items()):
        y = frame.bottom + 136 + 70 * line
        canvas.sprite(f"icon/{icon}", (area.left + 50, y), 0.5)
        canvas.text(words, (area.left + 94, y), 40, width=area.width - 106, align=0)
