"""The rays round a face, for the instant that the picture holds after a hit."""

from game.graphics.canvas import Canvas, Point

RAYS = 11
_SPRITES = tuple(f"toy/impact_{index}" for index in range(RAYS))  # one picture would take 4 MB


def draw_rays(canvas: Canvas, face: Point, size: float) -> None:
    canvas.sprites(((name, 0, 0) for name in _SPRITES), face, size)
