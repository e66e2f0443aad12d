"""The backdrop against which the Cup is given."""

from pygame import Surface

from game.graphics.art import Picture
from game.graphics.canvas import WIDTH, Canvas

_DRAPE_WIDTH = 240
_LIGHT_Y = 560


def prepare_gala(canvas: Canvas) -> None:
    for name in ("menu/drape", "menu/limelight"):
        canvas.prepare(name)


def draw_gala(canvas: Canvas, light_x: int) -> None:
    """Painted once onto an opaque picture, which costs no more to draw than a stage."""

    def paint() -> Picture:
        sheet = Canvas(Surface(canvas.surface.size, 0, 32), canvas.scale, canvas.supplies)
        for x in range(0, WIDTH, _DRAPE_WIDTH):
            sheet.sprite("menu/drape", (x, 0))
        sheet.sprite("menu/limelight", (light_x, _LIGHT_Y))
        return sheet.snapshot()

    canvas.surface.blit(canvas.remember(("gala", light_x), paint).surface, canvas.origin)
