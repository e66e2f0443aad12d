"""Messages that must be seen whatever the screen, one at a time, without stopping play."""

from concurrent.futures import Future
from typing import Any, Self

from pygame import FRect

from game.graphics.canvas import WIDTH, Canvas
from game.graphics.lettering import lay_out

_TOP = 156  # under the caption; the card is no bigger than its words need
_SIZE, _TEXT_WIDTH, _LINES = 36, 1480, 4
_LEAST_SECONDS, _LETTERS_A_SECOND = 3, 25


class Meanwhile(str):
    """A notice that is taken down as soon as a job is done."""

    job: Future[Any]

    def __new__(cls, text: str, job: Future[Any]) -> Self:
        notice = super().__new__(cls, text)
        notice.job = job
        return notice


class NoticeBoard:
    def __init__(self) -> None:
        self.waiting: list[str] = []
        self._shown_for = 0.0

    def post(self, notices: list[str]) -> None:
        """Takes them out of the list."""
        self.waiting += [text for text in dict.fromkeys(notices) if text not in self.waiting]
        notices.clear()

    def update(self, dt: float) -> None:
        if self.waiting:
            self._shown_for += dt
            shown = self.waiting[0]
            is_over = isinstance(shown, Meanwhile) and shown.job.done()
            if is_over or self._shown_for > _LEAST_SECONDS + len(shown) / _LETTERS_A_SECOND:
                self.waiting.pop(0)
                self._shown_for = 0

    def draw(self, canvas: Canvas) -> None:
        if not self.waiting:
            return
        text, size = self.waiting[0], round(_SIZE * canvas.text_scale)
        block = lay_out(text, size, _TEXT_WIDTH, _LINES)
        card = FRect(0, 0, block.width + 136, block.height + 36)
        card.midtop = WIDTH / 2, _TOP
        canvas.panel(card, rim=5)
        canvas.sprite("icon/announcer", (card.left + 54, card.centery), 0.5)
        at = card.left + 102, card.centery
        canvas.text(text, at, _SIZE, width=_TEXT_WIDTH, lines=_LINES, align=0)
