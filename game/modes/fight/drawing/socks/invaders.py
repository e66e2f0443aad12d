"""The Socks, the cake that they are after, and the targets of the lesson.

Each is drawn on a canvas that is around its place on the floor.
"""

import math

from pygame import Vector2

from game.graphics.canvas import Canvas
from game.graphics.motion import arc, overshoot
from game.modes.fight.drawing.picture import FloorPicture
from game.modes.fight.play.socks import DAZED_TICKS, HOP_EVERY, HOP_TICKS, full_strength
from game.modes.fight.play.state import Breed, FightView, Sock
from game.modes.fight.play.waves import CANDLES

FOOT = Vector2(0, 20)

_STRIDE_TICKS = {Breed.QUICK: 5, Breed.TOUGH: 11, Breed.KING: 14, Breed.BOOT: 14}
_USUAL_STRIDE_TICKS = 9
_BOB = 12
_POP_UP_TICKS = 8
_CROUCH_TICKS = 9
_HOP_HEIGHT = 200  # clear of the pies


def cake_sprite(candles: int) -> str:
    return f"siege/cake_{max(0, CANDLES - candles)}"


def place(picture: FloorPicture, sock: Sock) -> Vector2:
    """On the screen, between two ticks."""
    screen = picture.screen
    before = next((old for old in picture.before.socks if old.number == sock.number), sock)
    return screen.at(before.x, before.y).lerp(screen.at(sock.x, sock.y), picture.ticks_on)


def facing(sock: Sock, view: FightView) -> int:
    """They are drawn facing left, and -1 turns them round."""
    return 1 if sock.x > view.ground.cake[0] else -1


def stride(sock: Sock, ticks: float) -> tuple[int, float]:
    """Which of its two poses it is in, and how far through that."""
    strides, share = divmod(
        (ticks - sock.came) / _STRIDE_TICKS.get(sock.breed, _USUAL_STRIDE_TICKS), 1
    )
    return int(strides) % 2, share


def stretch(sock: Sock, way: int, ticks: float, calm: bool) -> tuple[float, float]:
    """It pops up as it comes, and a hit squashes it."""
    grown = 1 if calm else overshoot(min(1, max(0.1, (ticks - sock.came) / _POP_UP_TICKS)))
    squash = 0 if calm else 0.2 * min(1, sock.dazed / DAZED_TICKS) * grown
    return way * round(grown + squash, 1), round(grown - squash, 1)


def draw_sock(canvas: Canvas, sock: Sock, view: FightView, ticks: float, calm: bool) -> None:
    if sock.breed is Breed.TARGET:
        hit = sock.hits_left < full_strength(sock.breed, 0)
        canvas.sprite("fight/target_hit" if hit else "fight/target", (0, 0))
        return
    shape = stretch(sock, facing(sock, view), ticks, calm)
    if sock.breed is Breed.HOPPER:
        _draw_hopper(canvas, (ticks - sock.came) % HOP_EVERY, shape)
        return
    # A tough one is a plain one once its pan is knocked off.
    breed = Breed.PLAIN if sock.breed is Breed.TOUGH and sock.hits_left == 1 else sock.breed
    pose, share = (0, 0) if sock.dazed else stride(sock, ticks)
    bob = 0 if calm else _BOB * arc(share)
    canvas.sprite(f"siege/sock_{breed}_{pose}", FOOT - (0, bob), stretch=shape)


def _draw_hopper(canvas: Canvas, age: float, shape: tuple[float, float]) -> None:
    """It hops with reduced motion too, since that is why a pie misses it."""
    aloft = age - (HOP_EVERY - HOP_TICKS)
    height = _HOP_HEIGHT * math.sqrt(arc(aloft / HOP_TICKS)) if aloft > 0 else 0
    pose = "flying" if height else "crouching" if aloft > -_CROUCH_TICKS else "resting"
    canvas.sprite("siege/hopper_shadow", FOOT)
    canvas.sprite(f"siege/hopper_{pose}", FOOT - (0, height), stretch=shape)
