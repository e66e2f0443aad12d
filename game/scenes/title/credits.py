"""What the game is made with, and the licence of each part."""

import textwrap

from pygame import FRect

from game import __version__
from game.graphics.canvas import Canvas
from game.scenes.menus.pages import PagedScene
from game.scenes.services import Services
from game.system.language import _
from game.system.paths import ASSETS

_SHEET = FRect(130, 166, 1660, 724)
_LINE_LENGTH = 88


class CreditsScene(PagedScene[str]):
    per_page = 17

    def __init__(self, services: Services) -> None:
        about = [
            f"Pie Face {__version__}",
            "",
            _("An unofficial game with its own art and music. The name is its owners' trademark."),
            _("The announcer's voice is synthetic."),
            _("The game makes no network connection and collects nothing."),
            "",
        ]
        texts = [
            file.read_text(encoding="utf-8") for file in sorted((ASSETS / "licences").glob("*.txt"))
        ]
        paragraphs = [*about, *"\n\n".join(texts).splitlines()]
        lines = [line for text in paragraphs for line in _wrapped(text)]
        super().__init__(services, lines, _("Credits"))

    def draw_scenery(self, canvas: Canvas) -> None:
        super().draw_scenery(canvas)
        canvas.panel(_SHEET)
        for line, text in enumerate(self.page):
            at = _SHEET.left + 50, _SHEET.top + 42 + 40 * line
            canvas.text(text, at, 32, width=_SHEET.width - 100, align=0)


def _wrapped(text: str) -> list[str]:
    """Most of the licences' thousands of lines fit already, and textwrap is slow."""
    text = " ".join(text.split())
    return [text] if len(text) <= _LINE_LENGTH else textwrap.wrap(text, _LINE_LENGTH)
