"""What was drawn in an earlier frame, to be drawn again without working out where it all goes."""

from collections.abc import Callable, Iterable
from functools import partial
from typing import Any, cast

from pygame import Rect

from game.graphics.budget import FrameBudget
from game.graphics.canvas import Canvas, Paint, Point
from game.graphics.picture import Picture
from game.graphics.renderer import Bend, Placed, Renderer

_Call = tuple[Callable[..., None], Any, float, float, tuple[Any, ...]]  # how, what, x, y, the rest

_PRIORITY = 1  # in frames waited: movement is missed sooner than a change of face
_RETRY_AFTER = 2  # frames, for a list with something old or soft in it


class DrawList:
    """Unlike a Layer it needs no pixels, so it suits many small things over a large area."""

    def __init__(self, may_wait: bool = False) -> None:
        """If it `may_wait`, a busy frame shows the look from before."""
        self._may_wait = may_wait
        self._framing: object = None
        self._look: object = None
        self._origin = 0.0, 0.0
        self._calls: list[_Call] = []
        self._retry_in: int | None = None
        self._frames_waited = 0

    def draw(self, canvas: Canvas, look: object, paint: Paint, at: Point = (0, 0)) -> None:
        """`paint` may only draw and clip pictures. It is called unless `look` is as before.

        All that it drew moves along with `at`, and with the camera.
        """
        budget = canvas.budget
        if budget is None or canvas.listing:
            paint(canvas)
            return
        x, y = canvas.pixel(at)
        framing, is_current = canvas.framing, look == self._look and self._retry_in is None
        if framing != self._framing or not (is_current or self._can_wait(budget, look)):
            self._framing, self._look, self._origin = framing, look, (x, y)
            budget.spend(partial(self._draw_anew, canvas, budget, paint))
        else:
            self._replay(round(x - self._origin[0]), round(y - self._origin[1]))

    def _can_wait(self, budget: FrameBudget, look: object) -> bool:
        if look == self._look and budget.frame < (self._retry_in or 0):
            return True
        waits = self._may_wait and not budget.allows(self._frames_waited + _PRIORITY)
        self._frames_waited += waits
        return waits

    def _draw_anew(self, canvas: Canvas, budget: FrameBudget, paint: Paint) -> None:
        noting, shortcuts = _Noting(canvas.renderer), budget.shortcuts
        paint(canvas.through(cast(Renderer, noting)))
        self._calls, self._frames_waited = noting.calls, 0
        self._retry_in = None if budget.shortcuts == shortcuts else budget.frame + _RETRY_AFTER
        self._replay(0, 0)

    def _replay(self, across: int, down: int) -> None:
        for call, thing, x, y, rest in self._calls:
            call(thing, x + across, y + down, *rest)


class _Noting:
    """Notes what is to go on the screen. Painting on a sheet goes straight through."""

    def __init__(self, real: Renderer) -> None:
        self.calls: list[_Call] = []
        self.direct, self.generation = real, real.generation

    def __getattr__(self, name: str) -> object:
        return getattr(self.direct, name)

    def draw(self, picture: Picture, x: float, y: float) -> None:
        self.calls.append((self.direct.draw, picture, x, y, ()))

    def draw_all(self, pictures: Iterable[Placed]) -> None:
        self.calls.append((_draw_all, list(pictures), 0, 0, (self.direct,)))

    def draw_bent(self, picture: Picture, x: float, y: float, bend: Bend) -> None:
        self.calls.append((self.direct.draw_bent, picture, x, y, (bend,)))

    def draw_leaning(self, picture: Picture, x: float, y: float, bend: Bend, zoom: float) -> None:
        self.calls.append((self.direct.draw_leaning, picture, x, y, (bend, zoom)))

    def push_clip(self, area: Rect) -> None:
        self.calls.append((_push_clip, area, 0, 0, (self.direct,)))

    def pop_clip(self) -> None:
        self.calls.append((_pop_clip, self.direct, 0, 0, ()))


def _draw_all(pictures: list[Placed], across: int, down: int, renderer: Renderer) -> None:
    if across or down:
        pictures = [(picture, left + across, top + down) for picture, left, top in pictures]
    renderer.draw_all(pictures)


def _push_clip(area: Rect, across: int, down: int, renderer: Renderer) -> None:
    renderer.push_clip(area.move(across, down))


def _pop_clip(renderer: Renderer, _across: int, _down: int) -> None:
    renderer.pop_clip()
