"""Draws any sprite at a size that suits its place."""

from pygame import Vector2

from game.graphics import art
from game.graphics.canvas import Canvas, Point


def draw_fitted(canvas: Canvas, sprite: str, at: Point, side: float, alpha: float = 1) -> None:
    """In the middle of a square."""
    bounds = art.drawing(sprite)[0]
    size = round(side / max(bounds.size), 2)
    canvas.sprite(sprite, at - Vector2(bounds.center) * size, size, alpha=alpha)
