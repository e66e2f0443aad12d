"""The cream that misses the face: it flies, and lands on the stage, the toy and the neighbours."""

import math
from collections import deque
from collections.abc import Sequence
from itertools import chain
from typing import Protocol

from pygame import FRect, Vector2

from game.graphics.canvas import HEIGHT, WIDTH, Canvas, Point
from game.props.cream.clump import Clump, Polygon, scatter
from game.props.cream.face import FaceCream
from game.props.cream.sponge import Sponge
from game.props.cream.sprites import HEAPS, PUFFS
from game.props.cream.ticker import Ticker

MOST_FLYING, MOST_LANDED = 72, 60
_PULL, _SPEED = 2300, 1250
_LEAST_GRAVITY = 0.05  # so that everything comes down in the end
_THROWS_A_STEP = 16  # bodies are slow to make: eight hits at once share a few steps
_AIR = FRect(-80, -4000, WIDTH + 160, 4060 + HEIGHT)
_PLOP = ((1.3, 0.65), (1.15, 0.8), (0.9, 1.15), (0.95, 1.08))  # the poses of a landing
_PLOP_POSE_SECONDS = 0.04


class Bystander(Protocol):
    @property
    def face(self) -> Vector2: ...

    @property
    def size(self) -> float: ...

    @property
    def cream(self) -> FaceCream: ...


class Spray:
    def __init__(self, surfaces: Sequence[Polygon], gravity: float = 1.0) -> None:
        # Pymunk is slow to import. Here the title does not wait for it, nor does the first splat.
        from game.props.cream.flight import Flight

        self.bystanders: Sequence[Bystander] = ()
        self.vigour = 1.0  # how hard a burst throws its cream, and how much of it
        self.ledges: list[FRect] = []
        self.landed: list[Clump] = []  # oldest first
        self.plopped: Clump | None = None  # a heap that landed in the last update
        self._gravity = max(gravity, _LEAST_GRAVITY)
        self._flight = Flight(surfaces, _PULL * self._gravity, self._hidden)
        self._waiting: deque[deque[Clump]] = deque()
        self._sponges: list[Sponge] = []
        self._ticker = Ticker()

    @property
    def flying(self) -> list[Clump]:
        return [clump for clump in self._flight.clumps if not clump.done]

    def set_gravity(self, gravity: float) -> None:
        self._gravity = max(gravity, _LEAST_GRAVITY)
        self._flight.set_pull(_PULL * self._gravity)

    def burst(
        self,
        at: Point,
        size: float,
        seed: int,
        sponge: bool = False,
        depths: tuple[float, float] | None = None,
        share: float = 1,
    ) -> None:
        """`at` is the middle of the face that was hit, and `size` is that kid's.

        It comes down on the table, or else between the two heights on the screen in `depths`.
        Only a `share` of the clumps is thrown.
        """
        if sponge:
            self._sponges.append(Sponge(Vector2(at), size, seed, self._gravity))
        else:
            speed = _SPEED * math.pow(self._gravity, 0.35)  # or the moon's would leave the screen
            clumps = scatter(Vector2(at), size, seed, speed * self.vigour, depths)
            self._waiting.append(deque(clumps[:: round(1 / (self.vigour * share))]))
            self._thin_out()

    def update(self, dt: float) -> None:
        self.plopped = None
        for sponge in self._sponges:
            sponge.update(dt)
        self._sponges = [sponge for sponge in self._sponges if not sponge.done]
        self.landed = [c for c in self.landed if c.ledge is None or c.ledge in self.ledges]
        for clump in self.landed:
            clump.rested += dt
        for _ in range(self._ticker.steps_for(dt)):
            if self._waiting or self._flight.clumps:
                self._step()

    def draw(self, canvas: Canvas) -> None:
        self.draw_landed(canvas)
        self.draw_flying(canvas)

    def draw_landed(self, canvas: Canvas) -> None:
        """What lies in a blurred room goes with it, or it would seem to float."""
        still, plopping = [], []
        seen = (clump for clump in self.landed if not (canvas.blur and clump.on_scenery))
        for clump in sorted(seen, key=lambda clump: clump.at[1]):
            pose = int(clump.rested / _PLOP_POSE_SECONDS)
            if pose < len(_PLOP) and clump.landed_sprite in HEAPS and canvas.detail >= 1:
                plopping.append((clump, _PLOP[pose]))
            else:
                still.append((clump.landed_sprite, *clump.at))
        canvas.sprites(still)
        for clump, stretch in plopping:
            canvas.sprite(clump.landed_sprite, clump.at, stretch=stretch)

    def draw_flying(self, canvas: Canvas) -> None:
        stamps = (
            (clump.sprite, *self._ticker.between(clump.before, clump.at))
            for clump in chain(self.flying, *self._waiting)
            if canvas.detail >= 1 or clump.sprite in PUFFS
        )
        canvas.sprites(stamps)
        for sponge in self._sponges:
            sponge.draw(canvas)

    def _step(self) -> None:
        self._throw_some()
        self._flight.set_ledges(self.ledges)
        flying = self.flying
        self._flight.step()
        heads = [(kid, kid.face, kid.size) for kid in self.bystanders]
        for clump in flying:
            if clump.landed:
                self.landed.append(clump)
                if clump.landed_sprite in HEAPS:
                    self.plopped = clump
            elif not _AIR.collidepoint(clump.at):
                clump.done = True
            elif clump.clings:
                _cling(clump, heads)
        del self.landed[:-MOST_LANDED]

    def _thin_out(self) -> None:
        """In a crowded sky, the fullest bursts give up their least important clumps."""
        for _ in range(len(self.flying) + sum(map(len, self._waiting)) - MOST_FLYING):
            max(self._waiting, key=len).pop()
        self._waiting = deque(burst for burst in self._waiting if burst)

    def _throw_some(self) -> None:
        """Bursts take turns, so that none starts late."""
        for _ in range(_THROWS_A_STEP):
            if not self._waiting:
                return
            burst = self._waiting.popleft()
            self._flight.throw(burst.popleft())
            if burst:
                self._waiting.append(burst)

    def _hidden(self, x: float, y: float) -> bool:
        return any(
            abs(x - kid.face.x) < 255 * kid.size and -370 < (y - kid.face.y) / kid.size < 300
            for kid in self.bystanders
        )


def _cling(clump: Clump, heads: Sequence[tuple[Bystander, Vector2, float]]) -> None:
    for kid, face, size in heads:
        reach = 180 * size
        touching = math.dist(clump.at, (face.x, face.y - 60 * size)) < reach
        if touching and face.distance_to(clump.source) > reach:
            kid.cream.speck((clump.at - face) / size)
            clump.done = True
            return
