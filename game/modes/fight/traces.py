"""What play leaves behind: puffs that are gone in a moment, and cream on the floor."""

from collections import deque
from dataclasses import dataclass

from pygame import Vector2

from game.graphics.canvas import Canvas, Point
from game.graphics.motion import ease_out
from game.graphics.palette import INK, PAPER
from game.modes.fight.geometry import Vector
from game.modes.fight.ground import Ground
from game.modes.fight.screen import on_floor, on_screen
from game.props.comfort import Comfort

_MOST_MARKS = 30  # older ones are trodden away, or the floor would hide the game
_MARK_SIZE = 0.55
_SPLAT_LOOKS = 3
_PUFF_SIZES = (0.6, 0.9, 1.1, 1.1, 1.0, 0.8, 0.5)  # through its life
_POINT_SECONDS, _POINT_RISE = 0.9, 70


@dataclass
class _Puff:
    sprite: str
    at: Vector2
    seconds: float
    size: float = 1
    age: float = 0
    to: Vector2 | None = None  # where it flies meanwhile


class Traces:
    def __init__(self, comfort: Comfort) -> None:
        self._comfort = comfort
        self._puffs: list[_Puff] = []
        self._low_puffs: list[_Puff] = []
        self._points: list[_Puff] = []  # whose sprite is their text
        self._marks: deque[tuple[str, Vector]] = deque(maxlen=_MOST_MARKS)
        self._splats_made = 0

    def burst(self, at: Vector2, size: float = 1) -> None:
        sprite = "fight/bump" if self._comfort.sponge else "fight/burst"
        self._puffs.append(_Puff(sprite, at, 0.24, size))

    def spark(self, at: Vector2) -> None:
        self._puffs.append(_Puff("fight/bump", at, 0.2))

    def send(self, sprite: str, start: Vector2, end: Vector2) -> None:
        self._puffs.append(_Puff(sprite, start, 0.3, to=end))

    def dust(self, at: Vector2) -> None:
        self._low_puffs.append(_Puff("fight/dust", at, 0.35))

    def lay(self, sprite: str, at: Vector2) -> None:
        """It lies on the floor for a moment."""
        self._low_puffs.append(_Puff(sprite, at, 1.2))

    def splat(self, at: Vector2) -> None:
        if self._comfort.sponge:
            self.dust(at)
            return
        self._splats_made += 1
        self.mark(f"fight/splat_{self._splats_made % _SPLAT_LOOKS}", at)

    def mark(self, sprite: str, at: Point) -> None:
        """It is drawn small, so that it is never taken for a pie."""
        self._marks.append((sprite, on_floor(at)))

    def carry(self, ground: Ground, tick: int) -> None:
        if ground.floor.conveyors or ground.floor.turntables:
            moved = ((name, ground.carried(*at, tick)) for name, at in self._marks)
            self._marks = deque(moved, _MOST_MARKS)

    def score(self, points: int, at: Vector2) -> None:
        self._points.append(_Puff(f"+{points}", at, _POINT_SECONDS))

    def update(self, dt: float) -> None:
        for puffs in (self._puffs, self._low_puffs, self._points):
            for puff in puffs:
                puff.age += dt
            puffs[:] = [puff for puff in puffs if puff.age < puff.seconds]

    def draw_floor(self, canvas: Canvas) -> None:
        places = ((name, on_screen(*at) / _MARK_SIZE) for name, at in self._marks)
        canvas.sprites(((name, at.x, at.y) for name, at in places), size=_MARK_SIZE)
        self._draw_puffs(canvas, self._low_puffs)

    def draw_air(self, canvas: Canvas) -> None:
        self._draw_puffs(canvas, self._puffs)
        for point in self._points:
            risen = 1 if self._comfort.reduced_motion else ease_out(point.age / point.seconds)
            at = point.at - Vector2(0, _POINT_RISE * risen)
            canvas.text(point.sprite, at, 64, colour=PAPER, outline=INK)

    def has_points_near(self, at: Vector2) -> bool:
        return any(point.at.distance_to(at) < 2 * _POINT_RISE + 100 for point in self._points)

    def _draw_puffs(self, canvas: Canvas, puffs: list[_Puff]) -> None:
        for puff in puffs:
            grown = _PUFF_SIZES[int(len(_PUFF_SIZES) * puff.age / puff.seconds)]
            stretch = puff.size * (1 if self._comfort.reduced_motion else grown)
            at = puff.at.lerp(puff.to, puff.age / puff.seconds) if puff.to else puff.at
            canvas.sprite(puff.sprite, at, stretch=stretch)
