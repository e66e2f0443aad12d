"""A tray of cherries in rows of five, so that counts can be compared without reading."""

from pygame import Vector2

from game.graphics.canvas import Canvas, Point

ACROSS, ROWS, PITCH = 5, 3, 64  # at size 1
PLACES = ACROSS * ROWS


def place_of(number: int) -> Vector2:
    """From the tray's middle, at size 1."""
    row, column = divmod(number, ACROSS)
    return Vector2(column - (ACROSS - 1) / 2, row - (ROWS - 1) / 2) * PITCH


def draw_tray(
    canvas: Canvas, at: Point, size: float, count: int, truth: int | None = None, excused: int = 0
) -> None:
    """Beside the `truth`, each too many is crossed out, and each too few is a hole."""
    canvas.sprite(f"rush/count/{'tray_gold' if count == truth else 'tray'}", at, size)
    truth = count if truth is None else truth
    wrong = ["surplus" if count > truth else "missing"] * (abs(count - truth) - excused)
    marks = ["counted"] * min(count, truth) + ["excused"] * excused + wrong
    places = map(place_of, range(PLACES))
    stamps = ((f"rush/count/{mark}", x, y) for mark, (x, y) in zip(marks, places, strict=False))
    canvas.sprites(stamps, at, size)
