"""Each named player's wins and splats."""

from pygame import FRect

from game.graphics.canvas import Canvas
from game.graphics.palette import GOLD, KID_COLOURS
from game.props.kid import Feeling, draw_portrait
from game.scenes.menus.pages import PagedScene
from game.scenes.services import Services
from game.storage.hall import Entry
from game.system.language import _, ngettext
from game.ui.layout import centred, row
from game.ui.names import legible_name

_CARD = (324, 670)
_MEDALS = 3


class HallScene(PagedScene[Entry]):
    per_page = 5

    def __init__(self, services: Services) -> None:
        super().__init__(services, services.storage.load_hall().entries, _("Hall of fame"))
        self._ranks: dict[int, int] = {}  # by wins, so that people who are level share one
        for rank, entry in enumerate(self.entries, 1):
            self._ranks.setdefault(entry.wins, rank)

    def draw_scenery(self, canvas: Canvas) -> None:
        super().draw_scenery(canvas)
        if not self.entries:
            self.draw_empty(canvas, "hall", _("Give your kid a name, and your wins are kept here."))
        areas = row(len(self.page), _CARD, 530, gap=24)
        for entry, area in zip(self.page, areas, strict=True):
            _draw_entry(canvas, entry, self._ranks[entry.wins], area)


def _draw_entry(canvas: Canvas, entry: Entry, rank: int, area: FRect) -> None:
    """A portrait in a gilt frame, over its label."""
    frame = FRect(area.left, area.top, area.width, 380)
    label = FRect(area.left, frame.bottom + 22, area.width, area.height - frame.height - 22)
    canvas.panel(frame, GOLD, radius=24)
    canvas.panel(frame.inflate(-44, -44), KID_COLOURS[entry.kid], radius=14, rim=4)
    draw_portrait(canvas, entry.kid, (frame.centerx, frame.top + 222), 0.52, Feeling.TRIUMPH)
    canvas.panel(label, rim=5)
    badge = centred((frame.left + 44, frame.bottom - 36), (92, 76))
    if rank <= _MEDALS and entry.wins:
        canvas.sprite(f"menu/medal_{rank}", badge.center, 0.9)
    else:
        canvas.panel(badge, radius=38, rim=4)
        canvas.text(str(rank), badge.center, 44, width=badge.width - 20)
    name_at = label.centerx, label.top + 56
    name = legible_name(entry.name, entry.kid)
    canvas.text(name, name_at, 52, width=label.width - 24, lines=2, height=84)
    wins = ngettext("{n} win", "{n} wins", entry.wins).format(n=entry.wins)
    splats = ngettext("{n} splat", "{n} splats", entry.splats).format(n=entry.splats)
    for y, icon, words in ((label.top + 136, "crown", wins), (label.top + 212, "splat", splats)):
        canvas.sprite(f"icon/{icon}", (label.left + 50, y), 0.54)
        canvas.text(words, (label.left + 94, y), 40, width=label.width - 106, align=0)
