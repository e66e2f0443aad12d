"""The backdrop against which the Cup is given."""

from game.graphics.canvas import SCREEN, WIDTH, Canvas

_DRAPE_WIDTH = 240
_LIGHT_Y = 560


def draw_gala(canvas: Canvas, light_x: int) -> None:
    """Painted once onto an opaque picture, which costs no more to draw than a stage."""

    def paint(sheet: Canvas) -> None:
        for x in range(0, WIDTH, _DRAPE_WIDTH):
            sheet.sprite("menu/drape", (x, 0))
        sheet.sprite("menu/limelight", (light_x, _LIGHT_Y))

    canvas.stamp(canvas.composite(("gala", light_x), SCREEN, paint, opaque=True), (0, 0))
