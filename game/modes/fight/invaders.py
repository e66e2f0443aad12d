"""The Socks, the cake that they are after, and the targets of the lesson."""

from pygame import FRect, Vector2

from game.graphics.canvas import Canvas
from game.graphics.motion import arc, overshoot
from game.graphics.palette import CHERRY, INK, PAPER
from game.modes.fight.screen import on_screen
from game.modes.fight.socks import CANDLES, DAZED_TICKS, king_hits
from game.modes.fight.start import TARGET_HITS
from game.modes.fight.state import Breed, FightView, Sock

_STRIDE_TICKS = {Breed.PLAIN: 9, Breed.QUICK: 5, Breed.TOUGH: 11, Breed.KING: 14}
_HOP = 12
_POP_UP_TICKS = 8
_KING_BAR = FRect(-90, 24, 180, 26)


def draw_cake(canvas: Canvas, at: Vector2, candles: int) -> None:
    canvas.sprite(f"fight/cake_{max(0, CANDLES - candles)}", at + Vector2(0, 20))


def draw_sock(
    canvas: Canvas, sock: Sock, at: Vector2, view: FightView, ticks: float, calm: bool
) -> None:
    if sock.breed is Breed.TARGET:
        canvas.sprite("fight/target" + "_hit" * (sock.hits_left < TARGET_HITS), at)
        return
    stride, share = divmod((ticks - sock.number) / _STRIDE_TICKS[sock.breed], 1)
    frame = 0 if sock.dazed else int(stride) % 2
    if sock.breed is Breed.KING:
        name = "king_hurt" if sock.dazed else f"king_{frame}"
    else:  # a tough one is a plain one once its pan is knocked off
        breed = Breed.PLAIN if sock.breed is Breed.TOUGH and sock.hits_left == 1 else sock.breed
        name = f"sock_{breed}_{frame}"
    grown = 1 if calm else overshoot(min(1, max(0.1, (ticks - sock.number) / _POP_UP_TICKS)))
    squash = 0 if calm else 0.2 * sock.dazed / DAZED_TICKS
    facing = 1 if at.x > on_screen(*view.terms.ground.cake).x else -1
    stretch = facing * round(grown + squash, 1), round(grown - squash, 1)
    hop = 0 if calm or sock.dazed else _HOP * arc(share)
    canvas.sprite(f"fight/{name}", at - Vector2(0, hop - 20), stretch=stretch)
    if sock.breed is Breed.KING:
        _draw_strength(canvas, _KING_BAR.move(at), sock.hits_left / king_hits(len(view.stools)))


def _draw_strength(canvas: Canvas, bar: FRect, share: float) -> None:
    canvas.panel(bar, PAPER, INK, radius=10, rim=3)
    inside = bar.inflate(-14, -14)
    inside.width *= share
    canvas.fill(CHERRY, inside.move(0, -1))
