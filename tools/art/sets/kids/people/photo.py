"""What is laid over a head from a photo."""

from tools.art.drawing import Drawing
from tools.art.shapes import ellipse

_RINGS = 10


def draw_all() -> None:
    """The green fades out before the edge of any face."""
    green = Drawing()
    for ring in range(_RINGS):
        green.flat(ellipse(0, 20, 140 - 6 * ring, 180 - 7 * ring), "#6fd04a", opacity=0.07)
    green.save("people/queasy_photo")
