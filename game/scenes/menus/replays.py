"""The finished matches, newest first."""

from datetime import datetime
from functools import partial
from pathlib import Path

from pygame import FRect

from game.catalog import MODES, replay
from game.engine.match import Record
from game.engine.mode import Mode
from game.graphics.canvas import Canvas
from game.props.kid import draw_portrait
from game.scenes.match.watch import WatchScene
from game.scenes.menus.pages import PagedScene
from game.scenes.services import Services
from game.system.language import _, translated
from game.ui.layout import row
from game.ui.menu import Item

_CARD = (324, 670)


class ReplaysScene(PagedScene[Path]):
    per_page = 5

    def __init__(self, services: Services) -> None:
        super().__init__(services, services.storage.replays(), _("Replays"))

    def enter(self) -> None:
        super().enter()
        self.services.audio.music("menu")
        self.services.audio.ambience(None)

    def page_items(self) -> list[Item]:
        areas = row(len(self.page), _CARD, 530, gap=24)
        return [self._item(path, area) for path, area in zip(self.page, areas, strict=True)]

    def draw_scenery(self, canvas: Canvas) -> None:
        super().draw_scenery(canvas)
        if not self.entries:
            self.draw_empty(canvas, "replay", _("Finish a match, and you can watch it here."))

    def _item(self, path: Path, area: FRect) -> Item:
        try:
            record = self.services.storage.load_replay(path)
            when = datetime.fromtimestamp(path.stat().st_mtime)
            mode = MODES[record.setup.mode].as_played(record.setup.house)
        except (OSError, ValueError, KeyError):
            face = partial(_draw_unreadable, _printable(path.name))
        else:
            face = partial(_draw_card, record, mode, f"{when:%Y-%m-%d %H:%M}")
        return Item(path.name, area, partial(self._watch, path), face=face)

    def _watch(self, path: Path) -> None:
        try:
            record = replay(self.services.storage.load_replay(path)).record
        except ValueError as error:
            notice = _("This replay cannot be shown: {reason}")
            self.services.notices.append(notice.format(reason=translated(error)))
        else:
            self.services.stack.push(WatchScene(self.services, record, self.services.stack.pop))


def _printable(text: str) -> str:
    return "".join(character if character.isprintable() else "?" for character in text)


def _draw_unreadable(name: str, canvas: Canvas, area: FRect) -> None:
    canvas.sprite("icon/warning", (area.centerx, area.top + 170), 1.5)
    canvas.text(name, (area.centerx, area.top + 440), 34, width=area.width - 30, lines=4)


def _draw_card(record: Record, mode: Mode, when: str, canvas: Canvas, area: FRect) -> None:
    x, players = area.centerx, record.setup.players
    canvas.sprite(f"game/{mode.id}", (x, area.top + 150), 0.8)
    canvas.text(_(mode.title), (x, area.top + 336), 40, width=area.width - 30, lines=2)
    across, pitch, size = (2, 124, 0.19) if len(players) <= 4 else (4, 72, 0.145)
    lines = [players[first : first + across] for first in range(0, len(players), across)]
    for line, beside in enumerate(lines):
        y = area.top + 508 + 104 * (line - (len(lines) - 1) / 2)
        for seat, player in enumerate(beside):
            draw_portrait(canvas, player.kid, (x + pitch * (seat - (len(beside) - 1) / 2), y), size)
    canvas.text(when, (x, area.bottom - 38), 30, width=area.width - 30)
