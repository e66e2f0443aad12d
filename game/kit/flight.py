"""Something on its way through the air: a pie to a face, a star to a score, a puff of dust."""

from dataclasses import dataclass

from pygame import Vector2

from game.graphics.canvas import Canvas
from game.graphics.motion import Ease, arc, linear
from game.graphics.palette import PAPER
from game.props.comfort import Comfort
from game.props.cream.sprites import SPONGE

_TEXT_SIZE = 72
_TURN_STEP = 10  # degrees: the processor makes a picture for each angle

SHRINKS_AWAY = (1, 1, 1, 1, 1, 1, 0.6)


@dataclass(frozen=True)
class Flier:
    """How a kind of thing looks and moves in the air. `World.fly` sends one off."""

    sprite: str
    seconds: float
    size: float = 1
    rise: float = 0  # above the straight line, half-way
    ease: Ease = linear
    angle: float = 0
    turn: float = 0  # degrees in all, in the direction that it flies
    stretches: tuple[float, ...] = (1,)  # one after the other, through the flight
    text: str = ""
    sponge_size: float | None = None  # for cream: with that option, a sponge flies in its place
    ornament: bool = False  # it tells nothing, so reduced motion and hurried bots leave it out

    def look(self, comfort: Comfort) -> tuple[str, float]:
        """Its sprite and size."""
        if self.sponge_size and comfort.sponge:
            return SPONGE, self.sponge_size
        return self.sprite, self.size


@dataclass
class Flight:
    flier: Flier
    start: Vector2
    end: Vector2
    comfort: Comfort
    age: float = 0  # below 0 until it sets off

    @property
    def landed(self) -> bool:
        return self.age >= self.flier.seconds

    def draw(self, canvas: Canvas) -> None:
        """With reduced motion it neither turns nor swells."""
        if self.age < 0:
            return
        flier, along = self.flier, min(1, self.age / self.flier.seconds)
        way = flier.ease(along)
        at = self.start + (self.end - self.start) * way - (0, flier.rise * arc(way))
        sprite, size = flier.look(self.comfort)
        angle, stretch = flier.angle, 1.0
        if not self.comfort.reduced_motion:
            turned = flier.turn * along * (1 if self.end.x >= self.start.x else -1)
            angle += _TURN_STEP * round(turned / _TURN_STEP)
            count = len(flier.stretches)
            stretch = flier.stretches[min(count - 1, int(count * along))]
        canvas.sprite(sprite, at, size, angle=angle, stretch=stretch)
        if flier.text:
            canvas.text(flier.text, at, _TEXT_SIZE, outline=PAPER)
