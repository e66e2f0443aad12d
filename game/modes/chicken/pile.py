"""A plate of tarts, one for each point, and the tarts and feathers that fly about."""

from dataclasses import dataclass
from functools import cache

from pygame import FRect, Vector2

from game.graphics.canvas import Canvas, Point, scaled
from game.graphics.motion import arc
from game.props.comfort import Comfort

TART = "chicken/tart"
MOST_TARTS = 36  # are drawn: a pyramid of eight rows
# At size 1.
_AREA = FRect(-190, -290, 380, 356)
_WIDEST, _TALLEST = 250, 150  # between the first tart and the last
_ACROSS, _UP = 78, 48  # from tart to tart, where there is room


def draw_pile(canvas: Canvas, tarts: int, at: Point, size: float, squash: float = 0) -> None:
    tarts = min(tarts, MOST_TARTS)

    def paint(sheet: Canvas) -> None:
        sheet.sprite("chicken/plate", (0, 0), size)
        sheet.sprites([(TART, x, y) for x, y in _pyramid(tarts)], size=size)

    pile = canvas.composite(("pile", tarts, size), scaled(_AREA, size), paint)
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


@dataclass
class Flight:
    sprite: str
    start: Vector2
    end: Vector2
    rise: float
    seconds: float
    age: float = 0  # below 0 until it sets off
    turn: float = 0  # degrees in all
    fades: bool = False


class Flights:
    def __init__(self, size: float, comfort: Comfort) -> None:
        self._size, self._comfort = size, comfort
        self._flights: list[Flight] = []

    def add(self, flight: Flight) -> None:
        if not self._comfort.reduced_motion:
            self._flights.append(flight)

    def update(self, dt: float) -> None:
        for flight in self._flights:
            flight.age += dt
        self._flights = [flight for flight in self._flights if flight.age < flight.seconds]

    def draw(self, canvas: Canvas) -> None:
        """Coarse turns and sizes find their pictures in the cache."""
        for flight in self._flights:
            if (along := flight.age / flight.seconds) >= 0:
                at = flight.start.lerp(flight.end, along) - (0, flight.rise * arc(along))
                angle = 30 * round(flight.turn * along / 30)
                stretch = 0.6 if flight.fades and along > 0.85 else 1
                canvas.sprite(flight.sprite, at, self._size, angle=angle, stretch=stretch)
