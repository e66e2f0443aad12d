"""The house rules of one game, or of a Cup. With none on, the table games are played exactly."""

from functools import partial

from pygame import FRect

from game.catalog import MODES
from game.engine.setup import QUESTIONS_KEY
from game.graphics.canvas import Canvas
from game.scenes.menus.base import FormScene
from game.scenes.menus.option_rows import CUP, house_rows
from game.scenes.picker.questions import QuestionsScene
from game.scenes.services import Services
from game.system.language import _
from game.ui.form import FormRow
from game.ui.menu import Item

_QUESTIONS = FRect(1264, 911, 560, 110)


class HouseScene(FormScene):
    overlay = still = True
    area = FRect(260, 156, 1400, 740)
    columns = 1

    def __init__(self, services: Services, game: str) -> None:
        super().__init__(services)
        self._game = game

    def rows(self) -> list[FormRow]:
        settings = self.services.settings
        rows = house_rows(self._game, settings.house, partial(setattr, settings, "house"))
        self.caption.text = _("House rules") if rows else _("This game has no house rules.")
        return rows

    def extras(self) -> list[Item]:
        modes = MODES.values() if self._game == CUP else [MODES[self._game]]
        if not any(QUESTIONS_KEY in mode.rules.deal_keys for mode in modes):
            return []
        return [
            Item(
                "questions",
                _QUESTIONS,
                self.opens(QuestionsScene),
                "pencil",
                _("Our own questions"),
            )
        ]

    def leave(self) -> None:
        self.services.save()

    def draw_scenery(self, canvas: Canvas) -> None:
        super().draw_scenery(canvas)
        draw_emblem(canvas, self._game)


def draw_emblem(canvas: Canvas, game: str) -> None:
    """Beside a page of options, to say whose they are."""
    canvas.sprite(f"game/{game}", (180, 130), 0.45)
