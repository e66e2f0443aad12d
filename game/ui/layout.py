"""Where things go on screen: the regions of a match's HUD, which no television crops, and rows."""

from pygame import FRect, Vector2

from game.graphics.canvas import SAFE, WIDTH, Point

# The caption is between the two top corners.
TOP_LEFT = FRect(SAFE.topleft, (310, 84))
TOP_RIGHT = TOP_LEFT.move_to(right=SAFE.right)
UNDER_CAPTION = FRect(0, 174, 1040, 116).move_to(centerx=WIDTH / 2)

# On the table, in front of the kids. The bar runs through the other three.
BOTTOM_LEFT = FRect(0, 0, 394, 340).move_to(bottomleft=SAFE.bottomleft)
BOTTOM_RIGHT = BOTTOM_LEFT.move_to(right=SAFE.right)

BOTTOM_BAR = FRect(0, 0, SAFE.width, 76).move_to(midbottom=SAFE.midbottom)


def centred(middle: Point, size: tuple[float, float]) -> FRect:
    return FRect(middle[0] - size[0] / 2, middle[1] - size[1] / 2, *size)


def spread(middle: Point, count: int, pitch: float) -> list[Vector2]:
    """Evenly spaced points, from the left."""
    x, y = middle
    return [Vector2(x + pitch * (place - (count - 1) / 2), y) for place in range(count)]


def row(count: int, size: tuple[float, float], y: float, gap: float = 30) -> list[FRect]:
    """Equal areas side by side, centred on the screen at height `y`."""
    return [centred(middle, size) for middle in spread((WIDTH / 2, y), count, size[0] + gap)]


def grid(
    count: int, across: int, size: tuple[float, float], y: float, gap: float = 24
) -> list[FRect]:
    """Rows of `across`, the first at height `y`. Steering needs them in columns."""
    columns = row(min(across, count), size, y, gap)
    lines = (divmod(place, across) for place in range(count))
    return [columns[column].move(0, line * (size[1] + gap)) for line, column in lines]
