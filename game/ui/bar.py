"""A rounded bar that fills from the left."""

from pygame import FRect

from game.graphics.canvas import HEIGHT, Canvas
from game.graphics.palette import CHERRY, DUSK, INK


def draw_bar(canvas: Canvas, area: FRect, share: float, empty: str = DUSK, rim: float = 3) -> None:
    radius = area.height / 2
    canvas.panel(area, empty, INK, radius=radius, rim=rim)
    with canvas.clipped(FRect(area.left, 0, area.width * share, HEIGHT)):
        canvas.panel(area, CHERRY, INK, radius=radius, rim=rim)
