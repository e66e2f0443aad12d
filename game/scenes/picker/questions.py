"""The questions that a family has typed for the game that asks "Who would...?"."""

from functools import partial

import pygame
from pygame import FRect
from pygame.event import Event

from game.audio.output import Effect
from game.graphics.canvas import Canvas
from game.graphics.scripts import can_show
from game.input.devices import Action, Kind, Press
from game.input.keyboard import ENTER_KEYS
from game.scenes.menus.base import MenuScene
from game.scenes.menus.dialog import ConfirmScene
from game.scenes.menus.pages import PagedScene
from game.scenes.services import Services
from game.storage.settings import MAX_QUESTION_LENGTH, MAX_QUESTIONS
from game.system.language import _
from game.ui.layout import centred, grid
from game.ui.menu import Item
from game.ui.typed_line import TypedLine

_ROW, _FIRST_ROW_Y, _GAP = (1500, 104), 226, 16
_ADD = FRect(1384, 916, 440, 110)
_ERASE_ROOM = 110
_PAPER, _LINE = centred((960, 480), (1560, 560)), centred((960, 470), (1440, 200))
_DONE = centred((960, 900), (420, 110))


class QuestionsScene(PagedScene[str]):
    per_page = 6

    def __init__(self, services: Services) -> None:
        super().__init__(services, services.settings.questions, _("Our own questions"))

    def page_items(self) -> list[Item]:
        areas = grid(len(self.page), 1, _ROW, _FIRST_ROW_Y, _GAP)
        rows = [
            Item(
                f"question {place}",
                area,
                partial(self._ask_to_delete, words),
                face=partial(_draw_row, words),
            )
            for place, (words, area) in enumerate(zip(self.page, areas, strict=True))
        ]
        add = Item("add", _ADD, self.opens(NewQuestionScene), "plus", _("Add a question"))
        return [add, *rows] if len(self.entries) < MAX_QUESTIONS else rows

    def draw_scenery(self, canvas: Canvas) -> None:
        super().draw_scenery(canvas)
        if not self.entries:
            words = _("Type a question that begins with “Who”, and the game will ask it.")
            self.draw_empty(canvas, "pencil", words)

    def _ask_to_delete(self, question: str) -> None:
        def delete() -> None:
            self.services.settings.questions.remove(question)
            self.services.save()
            self.services.stack.pop()

        self.open(ConfirmScene(self.services, _("Delete this question?"), delete, "erase"))


class NewQuestionScene(MenuScene):
    """However it is left, what has been typed is kept."""

    def __init__(self, services: Services) -> None:
        super().__init__(services)
        self._line = TypedLine(MAX_QUESTION_LENGTH)
        self._entered = False
        self.caption.text = _("Type your question")

    def enter(self) -> None:
        super().enter()
        pygame.key.start_text_input()

    def leave(self) -> None:
        pygame.key.stop_text_input()

    def close(self) -> None:
        self._keep()

    def items(self) -> list[Item]:
        return [Item("done", _DONE, self.back, "yes", _("Done"))]

    def back(self) -> None:
        self._keep()
        super().back()

    def capture(self, event: Event) -> bool:
        """Somebody with one switch, or who only presses Space, must be able to leave."""
        is_space = event.type == pygame.KEYDOWN and event.scancode == pygame.KSCAN_SPACE
        if self.menu.scanning or (is_space and not self._line.text):
            return False
        self._entered |= event.type == pygame.KEYDOWN and event.scancode in ENTER_KEYS
        return self._line.take(event)

    def press(self, press: Press) -> None:
        if press.action is Action.BACK and press.device.kind is Kind.KEY:
            self._line.erase()
        else:
            super().press(press)

    def update(self, dt: float) -> None:
        """Not at once: an input method's last syllable comes after the Enter that ended it."""
        super().update(dt)
        if self._entered:
            self.services.audio.play(Effect.CHOOSE)
            self.back()

    def draw_scenery(self, canvas: Canvas) -> None:
        super().draw_scenery(canvas)
        canvas.panel(_PAPER, radius=48)
        canvas.sprite("icon/pencil", (_PAPER.centerx, _PAPER.top + 90))
        canvas.text(
            self._line.written, _LINE.center, 72, width=_LINE.width, lines=2, height=_LINE.height
        )
        canvas.text(self._advice, (_PAPER.centerx, _PAPER.bottom - 90), 38, width=_LINE.width)

    @property
    def _advice(self) -> str:
        if self._line.too_long:
            return _("That is as long as a question can be")
        if self._line.text and not can_show(self._line.text):
            return _("This computer cannot draw those letters")
        return _("For example: Who would bring a duck to school?")

    def _keep(self) -> None:
        question, questions = self._line.text.strip(), self.services.settings.questions
        if question and question not in questions:
            questions.insert(0, question)
            self.services.save()


def _draw_row(question: str, canvas: Canvas, area: FRect) -> None:
    room = area.width - _ERASE_ROOM - 40
    canvas.text(
        question,
        (area.left + 30, area.centery),
        42,
        width=room,
        lines=2,
        height=area.height - 12,
        align=0,
    )
    canvas.sprite("icon/erase", (area.right - _ERASE_ROOM / 2, area.centery), 0.6)
