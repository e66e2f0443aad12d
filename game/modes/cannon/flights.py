"""Things on their way through the air: pies to faces, and points to scores."""

from dataclasses import dataclass

from pygame import Vector2

from game.graphics.canvas import Canvas
from game.graphics.motion import arc


@dataclass
class Flight:
    sprite: str
    size: float
    start: Vector2
    end: Vector2
    seconds: float
    rise: float
    angle: float = 0
    age: float = 0


class Flights(list[Flight]):
    def update(self, dt: float) -> None:
        for flight in self:
            flight.age += dt
        self[:] = [flight for flight in self if flight.age < flight.seconds]

    def draw(self, canvas: Canvas) -> None:
        for flight in self:
            share = flight.age / flight.seconds
            at = flight.start.lerp(flight.end, share) - (0, flight.rise * arc(share))
            canvas.sprite(flight.sprite, at, flight.size, angle=flight.angle)
