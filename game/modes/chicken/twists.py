"""The signs that tell a round's twist without words."""

from pygame import Vector2

from game.graphics.canvas import Canvas
from game.graphics.palette import INK, PAPER
from game.modes.chicken.pile import GOLD_TART, TART
from game.modes.chicken.round import Twist

CAKE = "icon/cake"  # the prize for pulling out last


def tart_of(twist: Twist) -> str:
    return GOLD_TART if twist is Twist.GOLD else TART


def draw_twist(canvas: Canvas, twist: Twist, at: Vector2, size: float) -> None:
    match twist:
        case Twist.FAST:
            canvas.sprite("icon/hurry", at, size)
        case Twist.DARK:
            canvas.sprite("chicken/moon", at, size)
        case Twist.PRIZE:
            canvas.sprite(CAKE, at, size)
        case Twist.GOLD:
            canvas.sprite(GOLD_TART, at + Vector2(-22, 44) * size, 1.3 * size)
            twice = at + Vector2(42, 14) * size
            side = 80 * size
            canvas.text("x2", twice, round(64 * size), colour=PAPER, outline=INK, width=side)
