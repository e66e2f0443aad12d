"""A canvas that draws nothing, and notes the outline of all that it is asked to draw, in order."""

from collections.abc import Callable, Hashable, Iterable, Iterator
from contextlib import contextmanager
from dataclasses import dataclass, replace
from functools import cache, cached_property
from itertools import product
from typing import Any
from unittest.mock import patch

import pygame
from pygame import FRect, Mask, Rect, Surface, Vector2

from game.graphics import art, lettering
from game.graphics.canvas import SCREEN, Canvas, Point, scaled
from game.graphics.loader import SpriteLoader
from game.graphics.picture import NOTHING, Picture
from game.graphics.renderer import Bend, Placed, Renderer
from game.props.kid import Kid
from game.props.kid.head import Head
from game.props.room import Room
from game.stage import Arena, Stage

FACE, HEAD, PANEL, SHAPE, TEXT = "the face of ", "the head of ", "a panel", "a shape", "the text "

_FACE = FRect(-140, -100, 280, 240)  # from the brows to the lower lip, at size 1
_HEAD = FRect(-185, -280, 370, 440)
_GRAIN = 0.15  # pixels of a sprite's mask to a unit
_POINTS_ACROSS = 7
_INK_SHARE = 0.62  # of a line of text's height: the rest is space
_UNBENT = (1, 1, 0, 1)


@dataclass(frozen=True)
class Outline:
    """`solid` is asked in the outline's own space, whose axes lie along `across` and `down`."""

    name: str
    bounds: FRect
    solid: Callable[[Vector2], bool]
    origin: Vector2
    across: Vector2
    down: Vector2
    clip: FRect | None = None
    kid: str | None = None  # whose head, hand or gag it is

    @cached_property
    def box(self) -> FRect:
        middle, (width, height) = self._placed(self.bounds.center), self.bounds.size
        across, down = self.across * width, self.down * height
        size = abs(across.x) + abs(down.x), abs(across.y) + abs(down.y)
        box = FRect((0, 0), size).move_to(center=middle)
        return box if self.clip is None else box.clip(self.clip)

    @cached_property
    def points(self) -> list[Vector2]:
        """An even sample of what is solid of it, and on the screen."""
        shares = [(step + 0.5) / _POINTS_ACROSS for step in range(_POINTS_ACROSS)]
        left, top, width, height = self.bounds
        grid = (Vector2(left + x * width, top + y * height) for x, y in product(shares, shares))
        seen = self.box.clip(SCREEN)
        return [at for at in map(self._placed, filter(self.solid, grid)) if seen.collidepoint(at)]

    def holds(self, point: Vector2) -> bool:
        if not self.box.collidepoint(point):
            return False
        away, area = point - self.origin, self.across.cross(self.down)
        own = Vector2(away.cross(self.down), self.across.cross(away)) / area
        return self.bounds.collidepoint(own) and self.solid(own)

    def moved(self, at: Point, bend: Bend, clip: FRect | None, kid: str | None) -> "Outline":
        stretch, angle = Vector2(bend[:2]), bend[2]
        origin, across, down = (
            (axis.elementwise() * stretch).rotate(angle)
            for axis in (self.origin, self.across, self.down)
        )
        if self.clip is not None:
            clip = self.clip.move(at).clip(clip or self.clip.move(at))
        return Outline(self.name, self.bounds, self.solid, origin + at, across, down, clip, kid)

    def _placed(self, point: Point) -> Vector2:
        return self.origin + self.across * point[0] + self.down * point[1]


class _Outlined(Picture):
    def __init__(self, *outlines: Outline) -> None:
        super().__init__(NOTHING.surface, (0, 0))
        self.outlines = list(outlines)  # about the pivot


def _flat(
    name: str, bounds: FRect, scale: float, solid: Callable[[Vector2], bool] = lambda point: True
) -> Outline:
    return Outline(name, bounds, solid, Vector2(), Vector2(scale, 0), Vector2(0, scale))


def _oval(name: str, bounds: FRect, scale: float) -> Outline:
    def solid(point: Vector2) -> bool:
        return ((point - bounds.center).elementwise() / Vector2(bounds.size)).length() < 0.5

    return _flat(name, bounds, scale, solid)


def _drawn(name: str, describe: Callable[[], tuple[FRect, str]], scale: float) -> Outline:
    """It is rasterised, coarsely, only if something comes near it."""

    def solid(point: Vector2) -> bool:
        mask, pivot = _mask(tuple(bounds), elements)
        x, y = point * _GRAIN + pivot
        return mask.get_rect().collidepoint(x, y) and bool(mask.get_at((int(x), int(y))))

    bounds, elements = describe()
    return _flat(name, bounds, scale, solid)


@cache
def _mask(bounds: tuple[float, ...], elements: str) -> tuple[Mask, Point]:
    picture = art.rasterise(FRect(bounds), elements, _GRAIN)
    return pygame.mask.from_surface(picture.surface, 160), picture.pivot


def _no_scenery(*details: object) -> None:
    """A stage's pictures take far longer to make than all the rest."""


class _Noting(Renderer):
    def __init__(self) -> None:
        super().__init__()
        self.outlines: list[Outline] = []
        self.kid: str | None = None
        self._clips: list[FRect] = []

    def draw_bent(self, picture: Picture, x: float, y: float, bend: Bend) -> None:
        if isinstance(picture, _Outlined) and bend[0] and bend[1] and bend[3] > 0.5:
            clip = self._clips[-1] if self._clips else None
            self.outlines += [each.moved((x, y), bend, clip, self.kid) for each in picture.outlines]

    def draw(self, picture: Picture, x: float, y: float) -> None:
        self.draw_bent(picture, x, y, _UNBENT)

    def draw_all(self, pictures: Iterable[Placed]) -> None:
        for picture, left, top in pictures:
            self.draw(picture, left, top)

    def draw_leaning(self, picture: Picture, x: float, y: float, bend: Bend, zoom: float) -> None:
        self.draw_bent(picture, x, y, (bend[0] * zoom, bend[1] * zoom, bend[2], bend[3]))

    def fill(self, colour: str, area: Rect) -> None:
        self.draw(_Outlined(_flat(PANEL, FRect(area), 1)), 0, 0)

    def push_clip(self, area: Rect) -> None:
        self._clips.append(self._clips[-1].clip(area) if self._clips else FRect(area))

    def pop_clip(self) -> None:
        self._clips.pop()

    def new_sheet(self, size: tuple[int, int], pivot: tuple[int, int], opaque: bool) -> Picture:
        return _Outlined()

    def painted_part(self, sheet: Picture) -> Picture:
        return sheet

    @contextmanager
    def painting(self, sheet: Picture, clear: bool) -> Iterator[None]:
        assert isinstance(sheet, _Outlined)
        before = self.outlines, self._clips
        self.outlines, self._clips = [] if clear else sheet.outlines, []
        yield
        sheet.outlines = self.outlines
        self.outlines, self._clips = before

    def draw_backdrop(self, picture: Picture, area: Rect, alpha: float) -> None: ...

    def draw_ink(self, picture: Picture, x: float, y: float, stretch: float) -> None: ...

    def tint(self, colour: tuple[int, int, int]) -> None: ...

    def resized(self, picture: Picture, factor: float) -> Picture:
        return picture

    def screenshot(self) -> Surface:
        return NOTHING.surface


class _OutlineLoader(SpriteLoader):
    def sprite(self, name: str, sharpness: float, renderer: Renderer) -> Picture:
        def outlined() -> Picture:
            return _Outlined(_drawn(name, lambda: art.drawing(name), sharpness))

        return self.remember((name, sharpness), outlined, renderer)


class OutlineCanvas(Canvas):
    """Its pixels are layout units. A stage's own pictures are left out."""

    def __init__(self) -> None:
        self._noting = _Noting()
        super().__init__(self._noting, _OutlineLoader(1))

    def outlines_of(self, draw: Callable[[Canvas], object]) -> list[Outline]:
        """From back to front. A kid who hides on purpose has a head, but no face."""
        noting, draw_head = self._noting, Kid.draw_head
        noting.outlines = []

        def noted_head(kid: Kid, canvas: Canvas) -> None:
            noting.kid, start = kid.id, len(noting.outlines)
            draw_head(kid, canvas)
            noting.kid = None
            for place, outline in enumerate(noting.outlines[start:], start):
                if outline.name in (HEAD, FACE):
                    kind = HEAD if kid.hidden else outline.name
                    noting.outlines[place] = replace(outline, name=kind + kid.id)

        def head(_head: Head, canvas: Canvas, size: float, *look: object) -> Picture:
            scale = size * canvas.scale
            return _Outlined(_oval(HEAD, _HEAD, scale), _oval(FACE, _FACE, scale))

        with (
            patch.object(Kid, "draw_head", noted_head),
            patch.object(Head, "picture", head),
            patch.object(lettering, "render", lambda *details: NOTHING),
            patch.object(Room, "draw", _no_scenery),
            patch.multiple(Stage, draw_back=_no_scenery, draw_front=_no_scenery),
            patch.multiple(Arena, draw_back=_no_scenery, draw_standing=_no_scenery),
        ):
            draw(self)
        return noting.outlines

    def text(self, text: str, at: Point, size: int = 40, **named: Any) -> FRect:
        area = super().text(text, at, size, **named)
        ink = area.move(-at[0], -at[1]).inflate(0, (_INK_SHARE - 1) * min(area.height, 1.2 * size))
        outline = _Outlined(_flat(TEXT + text, ink, self.scale))
        self.stamp(outline, at, stretch=named.get("stretch", 1), alpha=named.get("alpha", 1))
        return area

    def panel(self, area: FRect, *look: Any, radius: float = 28, **named: Any) -> None:
        radius = min(radius, area.width / 2, area.height / 2)
        core = area.inflate(-2 * radius, -2 * radius)

        def solid(point: Vector2) -> bool:
            nearest = FRect(point, (0, 0)).clamp(core).topleft
            return point.distance_to(nearest) <= radius

        self.stamp(_Outlined(_flat(PANEL, area.copy(), self.scale, solid)), (0, 0))

    def disc(self, colour: str, at: Point, radius: float) -> None:
        self.stamp(_Outlined(_oval(SHAPE, scaled(FRect(-1, -1, 2, 2), radius), self.scale)), at)

    def shape(self, key: Hashable, describe: Callable[[], tuple[FRect, str]]) -> Picture:
        return self.remember(key, lambda: _Outlined(_drawn(SHAPE, describe, self.scale)))
