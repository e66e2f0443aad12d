"""What play leaves behind: puffs that are gone in a moment, and cream on the floor."""

from collections import deque
from dataclasses import replace

from pygame import Vector2

from game.graphics.canvas import Canvas, Point
from game.graphics.motion import ease_out
from game.graphics.palette import INK, PAPER
from game.kit.flight import Flier
from game.kit.world import Depth, World
from game.modes.fight.drawing.screen import Screen
from game.modes.fight.play.geometry import Vector
from game.modes.fight.play.ground import Ground

_MOST_MARKS = 30  # older ones are trodden away, or the floor would hide the game
_MARK_SIZE = 0.55
_SPLAT_LOOKS = 3
_SWELLS = (0.6, 0.9, 1.1, 1.1, 1.0, 0.8, 0.5)
_SPARK = Flier("fight/bump", 0.2, stretches=_SWELLS)
_BURST = Flier("fight/burst", 0.24, stretches=_SWELLS)
_DUST = Flier("fight/dust", 0.35, stretches=_SWELLS)
_PUFF = Flier("fight/puff", 0.25, stretches=(0.8, 1, 1.2, 1.3))
_SKID = Flier("fight/skid", 0.5)
_SKID_TURN_STEP = 30  # degrees: the processor makes a picture for each angle
_RAYS = Flier("fight/catch_rays", 0.16, stretches=(1, 1, 0.8, 0.6))
_RING = Flier("fight/catch_ring", 0.16, stretches=(1, 1.2, 1.4))
_FLAT_SOCK = Flier("siege/sock_splatted", 1.2, stretches=_SWELLS)
_SENT_SECONDS = 0.3
_POINT_SECONDS, _POINT_RISE = 0.9, 70


class Traces:
    def __init__(self, world: World, screen: Screen) -> None:
        self._screen = screen
        self._world, self._context = world, world.context
        self._points: list[tuple[int, Vector2, float]] = []  # how many, where and when
        self._marks: deque[tuple[str, Vector]] = deque(maxlen=_MOST_MARKS)
        self._splats_made = 0

    def fly(
        self, flier: Flier, start: Point, end: Point | None = None, depth: Depth = Depth.AIR
    ) -> None:
        """At the size of the kids."""
        self._world.fly(
            replace(flier, size=flier.size * self._screen.size), start, end, depth=depth
        )

    def burst(self, at: Vector2, size: float = 1) -> None:
        sprite = (_SPARK if self._context.settings.sponge else _BURST).sprite
        self.fly(replace(_BURST, sprite=sprite, size=size), at)

    def spark(self, at: Vector2) -> None:
        self.fly(_SPARK, at)

    def send(self, sprite: str, start: Vector2, end: Vector2) -> None:
        self.fly(Flier(sprite, _SENT_SECONDS, stretches=_SWELLS), start, end)

    def dust(self, at: Vector2) -> None:
        self.fly(_DUST, at, depth=Depth.BACK)

    def flatten_sock(self, at: Vector2) -> None:
        self.fly(_FLAT_SOCK, at, depth=Depth.BACK)

    def puff(self, at: Vector2) -> None:
        self.fly(_PUFF, at, depth=Depth.BACK)

    def skid(self, at: Vector2, velocity: Vector2) -> None:
        angle = _SKID_TURN_STEP * round(velocity.as_polar()[1] / _SKID_TURN_STEP) % 180
        self.fly(replace(_SKID, angle=angle), at, depth=Depth.BACK)

    def shine(self, at: Vector2) -> None:
        """Light behind a kid, and a ring of it around them."""
        self.fly(_RAYS, at, depth=Depth.BACK)
        self.fly(_RING, at)

    def splat(self, at: Vector2) -> None:
        if self._context.settings.sponge:
            self.dust(at)
            return
        self._splats_made += 1
        self.mark(f"fight/splat_{self._splats_made % _SPLAT_LOOKS}", at)

    def mark(self, sprite: str, at: Point) -> None:
        """It is drawn small, so that it is never taken for a pie."""
        self._marks.append((sprite, self._screen.on_floor(at)))

    def sweep(self) -> None:
        self._marks.clear()

    def carry(self, ground: Ground, tick: int) -> None:
        if ground.floor.conveyors or ground.floor.turntables:
            moved = ((name, ground.carried(*at, tick)) for name, at in self._marks)
            self._marks = deque(moved, _MOST_MARKS)

    def score(self, points: int, at: Vector2) -> None:
        self._points = [*self._fresh_points, (points, at, self._context.time)]

    def draw_floor(self, canvas: Canvas) -> None:
        size = _MARK_SIZE * self._screen.size
        places = ((name, self._screen.at(*at) / size) for name, at in self._marks)
        canvas.sprites(((name, at.x, at.y) for name, at in places), size=size)

    def draw_points(self, canvas: Canvas) -> None:
        for points, at, time in self._fresh_points:
            age = self._context.time - time
            risen = 1 if self._world.calm else ease_out(age / _POINT_SECONDS)
            canvas.text(f"{points:+}", at - (0, _POINT_RISE * risen), 64, colour=PAPER, outline=INK)

    def has_points_near(self, at: Vector2) -> bool:
        places = (place for _points, place, _time in self._fresh_points)
        return any(place.distance_to(at) < 2 * _POINT_RISE + 100 for place in places)

    @property
    def _fresh_points(self) -> list[tuple[int, Vector2, float]]:
        return [point for point in self._points if self._context.time - point[2] < _POINT_SECONDS]
