"""What was drawn in an earlier frame, to be drawn again without working out where it all goes."""

from collections.abc import Callable, Iterable
from typing import Any, cast

from pygame import Rect

from game.graphics.canvas import Canvas, Paint
from game.graphics.picture import Picture
from game.graphics.renderer import Bend, Placed, Renderer

_Call = tuple[Callable[..., None], tuple[Any, ...]]


class DrawList:
    """Unlike a Layer it needs no pixels, so it suits many small things over a large area."""

    def __init__(self) -> None:
        self._made_for: object = None
        self._calls: list[_Call] = []

    def draw(self, canvas: Canvas, look: object, paint: Paint) -> None:
        """`paint` may only draw and clip pictures. It is called unless `look` is as before."""
        budget = canvas.budget
        if budget is None or canvas.listing:
            paint(canvas)
            return
        made_for = look, canvas.framing
        if made_for != self._made_for:
            noting, shortcuts = _Noting(canvas.renderer), budget.shortcuts
            paint(canvas.through(cast(Renderer, noting)))
            self._calls = noting.calls
            self._made_for = made_for if budget.shortcuts == shortcuts else None
        for call, arguments in self._calls:
            call(*arguments)


class _Noting:
    """Notes what is to go on the screen. Painting on a sheet goes straight through."""

    def __init__(self, real: Renderer) -> None:
        self.calls: list[_Call] = []
        self.direct, self.generation = real, real.generation

    def __getattr__(self, name: str) -> object:
        return getattr(self.direct, name)

    def draw(self, picture: Picture, x: float, y: float) -> None:
        self.calls.append((self.direct.draw, (picture, x, y)))

    def draw_all(self, pictures: Iterable[Placed]) -> None:
        self.calls.append((self.direct.draw_all, (list(pictures),)))

    def draw_bent(self, picture: Picture, x: float, y: float, bend: Bend) -> None:
        self.calls.append((self.direct.draw_bent, (picture, x, y, bend)))

    def draw_leaning(self, picture: Picture, x: float, y: float, bend: Bend, zoom: float) -> None:
        self.calls.append((self.direct.draw_leaning, (picture, x, y, bend, zoom)))

    def push_clip(self, area: Rect) -> None:
        self.calls.append((self.direct.push_clip, (area,)))

    def pop_clip(self) -> None:
        self.calls.append((self.direct.pop_clip, ()))
