"""The banners about a player who is away. They take the caption's place."""

from pygame import FRect

from game.audio.voice import LINES
from game.engine.setup import Player
from game.graphics.canvas import Canvas
from game.graphics.motion import wave
from game.graphics.palette import INK, KID_COLOURS
from game.input.devices import Button
from game.props.kid import Feeling, draw_portrait
from game.system.language import _
from game.ui.bar import draw_bar
from game.ui.prompt import draw_prompt

_BANNER = FRect(386, 36, 1148, 126)
_Y = _BANNER.centery
_BUTTON = 1410, _Y
_BAR = FRect(756, 130, 530, 22)


def draw_nudge(player: Player, button: Button, time: float, canvas: Canvas) -> None:
    _draw_banner(canvas, player, Feeling.HOPEFUL)
    canvas.sprite("icon/bell", (630, _Y), 0.95, angle=16 * wave(time, 0.5))
    canvas.text(_(LINES["still_there"]), (1000, _Y), 54, width=580)
    draw_prompt(canvas, button, _BUTTON, 1, time)


def draw_offer(player: Player, button: Button, held: float, canvas: Canvas) -> None:
    """`button` is one of the others', and `held` how far a hold has got, from 0 to 1."""
    _draw_banner(canvas, player, Feeling.HOPEFUL)
    canvas.sprite("icon/next", (592, _Y), 0.5)
    canvas.sprite("icon/bot", (684, _Y), 0.9)
    words = _(LINES["offer_bot"])
    canvas.text(words, (_BAR.centerx, 90), 34, width=_BAR.width, lines=2, height=76)
    draw_bar(canvas, _BAR, held)
    draw_prompt(canvas, button, _BUTTON)


def draw_way_back(player: Player, button: Button, time: float, canvas: Canvas) -> None:
    _draw_banner(canvas, player, Feeling.HAPPY)
    canvas.sprite("icon/swap", (630, _Y), 0.8)
    words = _("Press your button to play again.")
    canvas.text(words, (1000, _Y), 42, width=580, lines=2, height=96)
    draw_prompt(canvas, button, _BUTTON, 1, time)


def _draw_banner(canvas: Canvas, player: Player, feeling: Feeling) -> None:
    canvas.panel(_BANNER, KID_COLOURS[player.kid], INK, radius=50)
    draw_portrait(canvas, player, (480, _Y + 14), 0.27, feeling)
