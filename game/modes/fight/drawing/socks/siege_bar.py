"""The row along the top against the Socks: the waves, the cake's candles and the team's treats."""

from pygame import Vector2

from game.graphics.canvas import Canvas
from game.graphics.palette import DUSK, GOLD, INK
from game.modes.fight.drawing.socks.invaders import cake_sprite
from game.modes.fight.play.socks import is_boss
from game.modes.fight.play.state import MOST_KEPT, FightView, Siege, Treat, Wave
from game.system.language import _
from game.ui.layout import centred

_HEIGHT, _GAP = 92, 16
_NAME_WIDTH, _WAVES_WIDTH, _CAKE_WIDTH, _TREATS_WIDTH = 250, 590, 200, 290
_WAVE_STEP, _TREAT_STEP = 80, 86


def draw_siege_bar(
    canvas: Canvas, view: FightView, siege: Siege, best: int, middle: Vector2
) -> None:
    widths = [_NAME_WIDTH + _WAVES_WIDTH, _CAKE_WIDTH]
    widths += [_TREATS_WIDTH] * view.terms.tuning.votes
    left, places = middle.x - (sum(widths) + _GAP * (len(widths) - 1)) / 2, []
    for width in widths:
        canvas.panel(centred((left + width / 2, middle.y), (width, _HEIGHT)), radius=40)
        places.append(Vector2(left + width / 2, middle.y - 3))
        left += width + _GAP
    waves, cake, *treats = places
    _draw_waves(canvas, view.terms.waves, siege.wave, best, waves)
    canvas.sprite(cake_sprite(siege.candles), cake + Vector2(-38, 25), 0.36)
    canvas.text(str(siege.candles), cake + Vector2(42, 0), 62)
    for at in treats:
        _draw_treats(canvas, view.pitchers[0].kept, at)


def _draw_waves(
    canvas: Canvas, waves: tuple[Wave, ...], now: int, best: int, middle: Vector2
) -> None:
    """A Sock or the boss for each, a tick once it is cleared, and a crown at the best so far."""
    name = _("Wave {number}").format(number=min(now, len(waves)))
    canvas.text(name, middle - (_WAVES_WIDTH / 2 - 10, 0), 46, width=_NAME_WIDTH - 40)
    step = min(_WAVE_STEP, (_WAVES_WIDTH - 30) / len(waves))
    for number, wave in enumerate(waves, 1):
        at = middle + Vector2(_NAME_WIDTH / 2 - 10 + step * (number - (len(waves) + 1) / 2), 0)
        if number == now:
            canvas.disc(INK, at, 50)
            canvas.disc(GOLD, at, 45)
        if number < now:
            canvas.sprite("icon/yes", at, 0.42)
        elif boss := next(filter(is_boss, wave.breeds), None):
            canvas.sprite(f"siege/{boss}_0", at + Vector2(0, 34), 0.25)
        else:
            canvas.sprite("siege/sock_plain_0", at + Vector2(0, 28), 0.38)
        if number == best:
            canvas.sprite("icon/crown", at + Vector2(0, 55), 0.42)


def _draw_treats(canvas: Canvas, kept: tuple[Treat, ...], middle: Vector2) -> None:
    """The empty places show that there are more to win."""
    for place in range(MOST_KEPT):
        at = middle + Vector2(_TREAT_STEP * (place - (MOST_KEPT - 1) / 2), 0)
        if place < len(kept):
            canvas.sprite(f"fight/treat_{kept[place]}", at, 0.55)
        else:
            canvas.disc(DUSK, at, 26)
