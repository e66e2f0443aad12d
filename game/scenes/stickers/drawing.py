"""A sticker as a picture of what to try."""

from pygame import Vector2

from game.graphics.canvas import Canvas, Point
from game.graphics.palette import INK, PAPER
from game.props import decor
from game.scenes.stickers.collection import HAT, Reward, Sticker
from game.ui.fitting import draw_fitted


def reward_sprite(reward: Reward) -> str:
    kind, name = reward
    return f"people/hats/{name}" if kind == HAT else decor.sample(kind, name)


def draw_sticker(canvas: Canvas, sticker: Sticker, at: Point, stuck: bool = True) -> None:
    """About 180 across. The game is in one corner, and how often in another."""
    middle = Vector2(at)
    canvas.sprite("album/sticker" if stuck else "album/empty_place", at)
    draw_fitted(canvas, sticker.picture, at, 108, alpha=1 if stuck else 0.6)
    if sticker.game and sticker.picture != f"game/{sticker.game}":
        draw_fitted(canvas, f"game/{sticker.game}", middle - (62, 56), 76)
    if sticker.needed > 1:
        count = str(sticker.needed)
        canvas.text(count, middle + Vector2(52, 58), 46, colour=PAPER, outline=INK)
