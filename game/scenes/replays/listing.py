"""The finished matches, newest first."""

from concurrent.futures import Future
from datetime import datetime
from functools import partial
from pathlib import Path
from typing import Any

from pygame import FRect, Vector2

from game.catalog import MODES, replay
from game.engine.match import Match, Record
from game.engine.mode import Mode
from game.engine.record import load_record
from game.engine.setup import Player
from game.graphics.canvas import Canvas
from game.graphics.palette import GOLD, INK
from game.props.kid import Feeling, draw_portrait
from game.scenes.menus.pages import PagedScene
from game.scenes.replays.watch import WatchScene
from game.scenes.services import Services
from game.system.language import _, translated
from game.system.threads import Worker, result_so_far
from game.ui.layout import centred, row
from game.ui.menu import Item

_CARD = (324, 670)
_CROWN, _CROWN_SIZE, _CROWN_TILT = Vector2(-190, -290), 2.6, -25  # for a face at size 1


class ReplaysScene(PagedScene[Path]):
    per_page = 5

    def __init__(self, services: Services) -> None:
        super().__init__(services, services.storage.archive.replays.newest_first(), _("Replays"))
        # Who won is known only by playing a record through, which can take many frames.
        self._worker = Worker("replays")
        self._played: dict[Path, Future[Match[Any]]] = {}

    def enter(self) -> None:
        super().enter()
        self.services.audio.music("menu")
        self.services.audio.ambience(None)

    def page_items(self) -> list[Item]:
        for path in self._played.keys() - set(self.page):
            self._played.pop(path).cancel()
        areas = row(len(self.page), _CARD, 530, gap=24)
        return [self._item(path, area) for path, area in zip(self.page, areas, strict=True)]

    def draw_scenery(self, canvas: Canvas) -> None:
        super().draw_scenery(canvas)
        if not self.entries:
            self.draw_empty(canvas, "replay", _("Finish a match, and you can watch it here."))

    def _item(self, path: Path, area: FRect) -> Item:
        try:
            record = load_record(path)
            when = datetime.fromtimestamp(path.stat().st_mtime)
            mode = MODES[record.setup.mode].variant_for(record.setup.house)
        except (OSError, ValueError, KeyError):
            face = partial(_draw_unreadable, _printable(path.name))
        else:
            if path not in self._played:
                self._played[path] = self._worker.submit(replay, record)
            face = partial(_draw_card, record, mode, f"{when:%Y-%m-%d %H:%M}", self._played[path])
        return Item(path.name, area, partial(self._watch, path), face=face)

    def _watch(self, path: Path) -> None:
        try:
            played = self._played.get(path)
            match = played.result() if played else replay(load_record(path))
        except ValueError as error:
            notice = _("This replay cannot be shown: {reason}")
            self.services.notices.append(notice.format(reason=translated(error)))
        else:
            stack = self.services.stack
            stack.push(WatchScene(self.services, match.record, stack.pop))


def _printable(text: str) -> str:
    return "".join(character if character.isprintable() else "?" for character in text)


def _draw_unreadable(name: str, canvas: Canvas, area: FRect) -> None:
    canvas.sprite("icon/warning", (area.centerx, area.top + 170), 1.5)
    canvas.text(name, (area.centerx, area.top + 440), 34, width=area.width - 30, lines=4)


def _winners(played: Future[Match[Any]]) -> list[Player]:
    """Nobody, until it has been played through, and for a record that cannot be played."""
    try:
        match = result_so_far(played)
    except ValueError:
        return []
    return [match.setup.players[seat] for seat in match.standing.winners] if match else []


def _draw_card(
    record: Record, mode: Mode, when: str, played: Future[Match[Any]], canvas: Canvas, area: FRect
) -> None:
    x, players, winners = area.centerx, record.setup.players, _winners(played)
    canvas.sprite(f"game/{mode.id}", (x, area.top + 150), 0.8)
    canvas.text(_(mode.title), (x, area.top + 336), 40, width=area.width - 30, lines=2)
    across, pitch, size = (2, 124, 0.19) if len(players) <= 4 else (4, 72, 0.145)
    lines = [players[first : first + across] for first in range(0, len(players), across)]
    for line, beside in enumerate(lines):
        y = area.top + 508 + 104 * (line - (len(lines) - 1) / 2)
        for seat, player in enumerate(beside):
            at = Vector2(x + pitch * (seat - (len(beside) - 1) / 2), y)
            won = player in winners
            if won:
                canvas.panel(centred(at - (0, 60 * size), (pitch, 104)), GOLD, INK, rim=4)
            draw_portrait(canvas, player, at, size, Feeling.TRIUMPH if won else Feeling.HAPPY)
            if won:
                crown = round(_CROWN_SIZE * size, 1)
                canvas.sprite("icon/crown", at + _CROWN * size, crown, angle=_CROWN_TILT)
    canvas.text(when, (x, area.bottom - 38), 30, width=area.width - 30)
