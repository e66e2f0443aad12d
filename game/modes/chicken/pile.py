"""A plate of tarts, one for each point."""

from functools import cache

from pygame import FRect, Vector2

from game.graphics.canvas import Canvas, Point, scaled

TART, GOLD_TART = "chicken/tart", "chicken/gold_tart"
MOST_TARTS = 36  # are drawn: a pyramid of eight rows
# At size 1.
_AREA = FRect(-190, -290, 380, 356)
_WIDEST, _TALLEST = 250, 150  # between the first tart and the last
_ACROSS, _UP = 78, 48  # from tart to tart, where there is room


def draw_pile(
    canvas: Canvas, tarts: int, at: Point, size: float, squash: float = 0, tart: str = TART
) -> None:
    tarts = min(tarts, MOST_TARTS)

    def paint(sheet: Canvas) -> None:
        sheet.sprite("chicken/plate", (0, 0), size)
        sheet.sprites([(tart, x, y) for x, y in _pyramid(tarts)], size=size)

    pile = canvas.composite(("pile", tart, tarts, size), scaled(_AREA, size), paint)
    canvas.stamp(pile, at, stretch=(1 + squash, 1 - squash) if squash else 1)


def top_of_pile(tarts: int) -> Vector2:
    """At size 1."""
    return Vector2(0, min((y for _x, y in _pyramid(min(tarts, MOST_TARTS))), default=0))


@cache
def _pyramid(tarts: int) -> list[tuple[float, float]]:
    """It grows by a slope at a time, so that more is both wider and taller. Highest first."""
    slopes = [(row, slope - row) for slope in range(tarts) for row in range(slope + 1)][:tarts]
    steps = max((place for _row, place in slopes), default=0)
    across, up = min(_ACROSS, _WIDEST / max(1, steps)), min(_UP, _TALLEST / max(1, steps))
    return [
        (across * (place + (row - steps) / 2), 10 - up * row)
        for row, place in sorted(slopes, reverse=True)
    ]
