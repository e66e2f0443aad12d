"""The row along the top against the Socks: the waves, and the cake's candles."""

from pygame import Vector2

from game.graphics.canvas import Canvas
from game.graphics.palette import GOLD
from game.modes.fight.play.state import FightView, Siege
from game.system.language import _
from game.ui.layout import centred

# The panel, from its middle.
_SIEGE = (1040, 92)
_WAVE_NAME, _CAKE, _CANDLES = Vector2(-385, -3), Vector2(350, 22), Vector2(430, -3)
_WAVE_STEP = 70


def draw_siege_bar(
    canvas: Canvas, view: FightView, siege: Siege, best: int, middle: Vector2
) -> None:
    """A Sock for each wave, splatted once it is cleared, and a flag at the best so far."""
    canvas.panel(centred(middle, _SIEGE), radius=40)
    wave = _("Wave {number}").format(number=min(siege.wave, len(view.terms.waves)))
    canvas.text(wave, middle + _WAVE_NAME, 46, width=220)
    for number in range(1, len(view.terms.waves) + 1):
        at = middle + Vector2(_WAVE_STEP * (number - 4), 26)
        if number == siege.wave:
            canvas.disc(GOLD, at - Vector2(0, 29), 36)
        if number < siege.wave:
            canvas.sprite("icon/yes", at - Vector2(0, 29), 0.42)
        elif number == len(view.terms.waves):
            canvas.sprite("siege/king_0", at + Vector2(0, 4), 0.22)
        else:
            canvas.sprite("siege/sock_plain_0", at, 0.38)
        if number == best:
            canvas.sprite("icon/crown", at + Vector2(0, 26), 0.42)
    canvas.sprite("siege/cake_0", middle + _CAKE, 0.34)
    canvas.text(str(siege.candles), middle + _CANDLES, 58)
