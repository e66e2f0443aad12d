"""The note that says what becomes of a photo."""

from game.graphics.canvas import Canvas
from game.system.language import _, translatable
from game.ui.layout import centred

_PRIVACY = translatable(
    "Your photo never leaves this computer. For a face, only the cut-out is kept. "
    "On the wall, the whole photo is kept, until you delete it in the album."
)
_NOTE = centred((960, 850), (1728, 84))


def draw_privacy(canvas: Canvas) -> None:
    canvas.panel(_NOTE, radius=40, rim=4)
    canvas.sprite("icon/home", (_NOTE.left + 60, _NOTE.centery), 0.5)
    words = _NOTE.inflate(-150, -8).move(40, 0)
    canvas.text(_(_PRIVACY), words.center, 34, width=words.width, lines=2, height=words.height)
