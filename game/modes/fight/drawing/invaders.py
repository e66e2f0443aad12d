"""The Socks, the cake that they are after, and the targets of the lesson."""

from pygame import FRect

from game.graphics.canvas import Canvas
from game.graphics.motion import arc, overshoot
from game.graphics.palette import CHERRY, INK, PAPER
from game.modes.fight.play.socks import DAZED_TICKS, full_strength
from game.modes.fight.play.state import Breed, FightView, Sock
from game.modes.fight.play.waves import CANDLES

_STRIDE_TICKS = {Breed.PLAIN: 9, Breed.QUICK: 5, Breed.TOUGH: 11, Breed.KING: 14}
_HOP = 12
_POP_UP_TICKS = 8
_KING_BAR = FRect(-90, 24, 180, 26)


def draw_cake(canvas: Canvas, candles: int) -> None:
    """`canvas` is around its place on the floor, as it is for a Sock."""
    canvas.sprite(f"siege/cake_{max(0, CANDLES - candles)}", (0, 20))


def draw_sock(canvas: Canvas, sock: Sock, view: FightView, ticks: float, calm: bool) -> None:
    if sock.breed is Breed.TARGET:
        canvas.sprite(
            "fight/target" + "_hit" * (sock.hits_left < full_strength(sock.breed, 0)), (0, 0)
        )
        return
    stride, share = divmod((ticks - sock.came) / _STRIDE_TICKS.get(sock.breed, 9), 1)
    frame = 0 if sock.dazed else int(stride) % 2
    if sock.breed is Breed.KING:
        name = "king_hurt" if sock.dazed else f"king_{frame}"
    else:  # a tough one is a plain one once its pan is knocked off
        breed = Breed.PLAIN if sock.breed is Breed.TOUGH and sock.hits_left == 1 else sock.breed
        name = f"sock_{breed}_{frame}"
    grown = 1 if calm else overshoot(min(1, max(0.1, (ticks - sock.came) / _POP_UP_TICKS)))
    squash = 0 if calm else 0.2 * sock.dazed / DAZED_TICKS
    facing = 1 if sock.x > view.ground.cake[0] else -1
    stretch = facing * round(grown + squash, 1), round(grown - squash, 1)
    hop = 0 if calm or sock.dazed else _HOP * arc(share)
    canvas.sprite(f"siege/{name}", (0, 20 - hop), stretch=stretch)
    if sock.breed is Breed.KING:
        _draw_strength(
            canvas, _KING_BAR, sock.hits_left / full_strength(sock.breed, len(view.stools))
        )


def _draw_strength(canvas: Canvas, bar: FRect, share: float) -> None:
    canvas.panel(bar, PAPER, INK, radius=10, rim=3)
    inside = bar.inflate(-14, -14)
    inside.width *= share
    canvas.fill(CHERRY, inside.move(0, -1))
