"""The kids behind the pie: where they sit, and how they take what happens."""

import math
from collections.abc import Iterator
from itertools import pairwise

from pygame import Vector2
from pygame.math import clamp

from game.graphics.canvas import Canvas
from game.graphics.motion import Spring, Tween
from game.modes.contest.rules import MOUTHFUL, ContestView
from game.props.kid import Feeling, Gesture, Kid
from game.props.pie import draw_mouthful, prepare_mouthful
from game.shows.context import ShowContext

_UNFED_SIZE = 0.84  # of the size of their places, so that the players' kids stand out
_SLICE_ROOM = 260  # between two kids, for a lifted slice to fit
_OUT_OF_REACH = 800


class Diners:
    def __init__(self, context: ShowContext, view: ContestView) -> None:
        self.kids = [context.cast[kid_id] for kid_id in view.kids]  # the seats, then the unfed
        self.eaten = list(view.scores)
        self.chewing = [Spring(period=0.3, fade=4) for _ in view.scores]
        self._comfort = context.settings
        self._elbow_room, self._crowded_x = Tween(), 0.0
        self.flavours = [view.flavour(index) for index in range(len(self.kids))]
        # The unfed take the middle, where a lifted slice gets in the way.
        seats, half = len(self.eaten), (len(self.eaten) + 1) // 2
        order = [*range(half), *range(seats, len(self.kids)), *range(half, seats)]
        self._places = dict(zip(order, context.stage.places(len(order)), strict=True))
        self.sit_down()
        self._homes = [kid.base.x for kid in self.kids]

    def sit_down(self) -> None:
        for index, place in self._places.items():
            kid = self.kids[index]
            kid.base = Vector2(place.base)
            kid.size = place.size * (_UNFED_SIZE if index >= len(self.eaten) else 1)

    def others(self, seat: int) -> Iterator[Kid]:
        return (kid for index, kid in enumerate(self.kids) if index != seat)

    def lover_of(self, flavour: str) -> Kid:
        return self.kids[self.flavours.index(flavour)]

    def clear_view(self, near_x: float) -> Vector2:
        """Where the sock hides no face: between two kids, or over the heads of small ones."""
        pairs = pairwise(sorted(self.kids, key=lambda kid: kid.base.x))
        left, right = min(pairs, key=lambda two: abs(two[0].base.x + two[1].base.x - 2 * near_x))
        between = (left.base + right.base) / 2
        return between - (0, 95 if right.base.x - left.base.x > _SLICE_ROOM else 345)

    def shrink_from(self, x: float, distance: float) -> None:
        """The nearest kids shuffle aside by `distance`, and the farther ones by less."""
        self._crowded_x = x
        self._elbow_room.to(0 if self._comfort.reduced_motion else distance, 0.25)

    def watch(self, point: Vector2 | None) -> None:
        for kid in self.kids:
            kid.look_at(point)

    def feel(self, feeling: Feeling) -> None:
        for kid in self.kids:
            kid.feel(feeling)

    def await_pick(self, seat: int) -> None:
        """Everyone can count: a kid who needs one more slice makes the others nervous."""
        close = self.eaten[seat] == MOUTHFUL - 1
        for kid in self.others(seat):
            kid.feel(Feeling.NERVOUS if close else Feeling.HAPPY)
        self.kids[seat].feel(Feeling.DETERMINED if close else Feeling.HOPEFUL)
        self.kids[seat].act(Gesture.HOP)

    def prepare(self, canvas: Canvas) -> None:
        for kid in self.kids:
            kid.prepare(canvas)
        for seat in range(len(self.eaten)):
            prepare_mouthful(canvas, self.kids[seat], self.flavours[seat])

    def update(self, dt: float) -> None:
        for jaw in self.chewing:
            jaw.update(dt)
        self._elbow_room.update(dt)
        for kid, home in zip(self.kids, self._homes, strict=True):
            away = home - self._crowded_x
            share = clamp((_OUT_OF_REACH - abs(away)) / (_OUT_OF_REACH - _SLICE_ROOM), 0, 1)
            kid.base.x = home + math.copysign(self._elbow_room.value * share, away)

    def draw(self, canvas: Canvas) -> None:
        for kid in sorted(self.kids, key=lambda kid: kid.size):
            kid.draw(canvas)

    def draw_mouthfuls(self, canvas: Canvas) -> None:
        for seat, count in enumerate(self.eaten):
            wag = self.chewing[seat].value
            draw_mouthful(canvas, self.kids[seat], self.flavours[seat], count, wag)
