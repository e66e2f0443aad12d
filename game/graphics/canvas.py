"""What everything draws on: 1920x1080 layout units, whatever the pixels and the renderer."""

import math
from collections.abc import Callable, Hashable, Iterable, Iterator
from contextlib import contextmanager
from typing import Self

from pygame import FRect, Rect, Vector2

from game.graphics import art, lettering, shapes
from game.graphics.loader import SpriteLoader
from game.graphics.palette import CRUST, INK, PAPER
from game.graphics.picture import Picture
from game.graphics.renderer import Renderer

WIDTH, HEIGHT = 1920, 1080
SCREEN = FRect(0, 0, WIDTH, HEIGHT)
SAFE = FRect(96, 54, 1728, 972)  # text stays inside: televisions crop the rest
_BLUR = 8  # times fewer pixels across

Point = Vector2 | tuple[float, float]
Stretch = float | tuple[float, float]
Stamp = tuple[str, float, float]  # a sprite and where it goes
Paint = Callable[["Canvas"], object]


class Canvas:
    def __init__(self, renderer: Renderer, loader: SpriteLoader, scale: float = 0) -> None:
        """`scale` is for drawing with fewer pixels than the loader's window has."""
        self.renderer, self.loader = renderer, loader
        self.scale = scale or loader.scale  # pixels to a layout unit
        self.text_scale = 1.0
        self.detail = 1.0  # falls towards 0 on a slow machine: draw fewer extras
        self.blur = 0.0  # of the background, from 0 to 1
        self.view: FRect | None = None  # all that a camera shows
        self.zoom = 1.0
        self._x = self._y = 0  # the pixel at (0, 0)

    def sprite(
        self,
        name: str,
        at: Point,
        size: float = 1,
        *,
        stretch: Stretch = 1,
        angle: float = 0,
        alpha: float = 1,
    ) -> None:
        """Draws assets/art/NAME.svg. Each `size` is a picture to make: animate `stretch`."""
        # `picture` and `stamp` are spelt out, as a frame gets here some 250 times.
        picture = self.loader.sprite(name, size * self.scale, self.renderer)
        x, y = self._x + at[0] * self.scale, self._y + at[1] * self.scale
        if stretch == 1 and not angle and alpha >= 1:
            self.renderer.draw(picture, x, y)
        elif isinstance(stretch, tuple):
            self.renderer.draw_bent(picture, x, y, (stretch[0], stretch[1], angle, alpha))
        else:
            self.renderer.draw_bent(picture, x, y, (stretch, stretch, angle, alpha))

    def sprites(self, stamps: Iterable[Stamp], at: Point = (0, 0), size: float = 1) -> None:
        """Like `sprite` for each, measured from `at` and scaled by `size`, but far quicker."""
        left, top = round(self._x + at[0] * self.scale), round(self._y + at[1] * self.scale)
        scale = size * self.scale
        pictures: dict[str, Picture] = {}
        placed = []
        for name, x, y in stamps:
            picture = pictures.get(name) or pictures.setdefault(name, self.picture(name, size))
            across, down = picture.pivot
            placed.append((picture, left + x * scale // 1 - across, top + y * scale // 1 - down))
        self.renderer.draw_all(placed)

    def ink(self, name: str, at: Point, size: float = 1, stretch: float = 1) -> None:
        """A sprite that shows only where this layer has been painted, as dye would."""
        self.renderer.draw_ink(self.picture(name, size), *self.pixel(at), stretch)

    def stamp(
        self,
        picture: Picture,
        at: Point,
        *,
        stretch: Stretch = 1,
        angle: float = 0,
        alpha: float = 1,
    ) -> None:
        x, y = self._x + at[0] * self.scale, self._y + at[1] * self.scale
        if stretch == 1 and not angle and alpha >= 1:
            self.renderer.draw(picture, x, y)
        else:
            self.renderer.draw_bent(picture, x, y, (*_axes(stretch), angle, alpha))

    def lean(
        self, picture: Picture, at: Point, angle: float = 0, stretch: Stretch = 1, zoom: float = 1
    ) -> None:
        """For a big picture that keeps moving: a tilt of up to about 15 degrees, and a squash."""
        self.renderer.draw_leaning(picture, *self.pixel(at), (*_axes(stretch), angle, 1), zoom)

    def backdrop(self, picture: Picture, alpha: float = 1) -> None:
        """An opaque picture of any size, stretched over the whole stage."""
        size = math.ceil(WIDTH * self.scale), math.ceil(HEIGHT * self.scale)
        self.renderer.draw_backdrop(picture, Rect((self._x, self._y), size), alpha)

    def painted_set(self, name: str) -> None:
        """A drawing of the whole stage, whose name ends in /set. Out of focus it is blurred."""
        sharpness = self.loader.top_step(name) / (_BLUR if self.blur >= 0.5 else 1)
        self.backdrop(self.loader.sprite(name, sharpness, self.renderer))

    def text(
        self,
        text: str,
        at: Point,
        size: int = 40,
        *,
        colour: str = INK,
        outline: str | None = None,
        width: float | None = None,
        lines: int = 1,
        height: float = math.inf,  # of the lines together
        align: float = 0.5,
        stretch: Stretch = 1,
        alpha: float = 1,
    ) -> FRect:
        """Text with a `width` fits it, and grows with the larger-text setting where it can."""
        if width:
            size = round(size * self.text_scale)
        block = lettering.lay_out(text, size, width, lines, height)
        picture = self.remember(
            (block, colour, outline, align),
            lambda: lettering.render(block, self.scale, colour, outline, align),
        )
        self.stamp(picture, at, stretch=stretch, alpha=alpha)
        tall = block.height
        return FRect(at[0] - block.width * align, at[1] - tall / 2, block.width, tall)

    def panel(
        self,
        area: FRect,
        colour: str = PAPER,
        outline: str = CRUST,
        *,
        radius: float = 28,
        rim: float = 6,
    ) -> None:
        """A rounded card with a lip. Each size is made anew, so keep it steady."""
        look = (round(area.width), round(area.height), colour, outline, radius, rim)
        picture = self.remember(look, lambda: shapes.card(*look, self.scale))
        self.renderer.draw(picture, *self.pixel(area.center))

    def disc(self, colour: str, at: Point, radius: float) -> None:
        look = colour, int(radius * self.scale)
        self.stamp(self.remember(look, lambda: shapes.disc(*look)), at)

    def fill(self, colour: str, area: FRect) -> None:
        self.renderer.fill(colour, self.pixels(area))

    def tint(self, colour: tuple[int, int, int]) -> None:
        """Multiplies all that has been drawn so far."""
        self.renderer.tint(colour)

    def picture(self, name: str, size: float = 1) -> Picture:
        """The drawing assets/art/NAME.svg, sharp at this size."""
        return self.loader.sprite(name, size * self.scale, self.renderer)

    def remember(self, key: Hashable, make: Callable[[], Picture]) -> Picture:
        """`make` gives a picture at this canvas's scale, and is called only if it is not cached."""
        key = key, self.scale, None  # three long, so that it is never a sprite's key
        return self.loader.remember(key, make, self.renderer)

    def shape(self, key: Hashable, describe: Callable[[], tuple[FRect, str]]) -> Picture:
        """A drawing that is made from numbers: `describe` gives its bounds and its SVG elements."""
        return self.remember(key, lambda: art.rasterise(*describe(), self.scale))

    def composite(self, key: Hashable, area: FRect, paint: Paint, opaque: bool = False) -> Picture:
        """Several drawings as one cached picture, pivoted on their (0, 0). See also Layer."""
        return self.remember(
            key, lambda: self.painted(self.new_sheet(area, opaque), paint, clear=True).alone()
        )

    def sees(self, area: FRect) -> bool:
        """False for what a camera leaves out, which then need not be drawn."""
        return self.view is None or self.view.colliderect(area)

    def clipped(self, area: FRect) -> "_Clipping":
        return _Clipping(self.renderer, self.pixels(area))

    @contextmanager
    def shifted(self, by: Point) -> Iterator[None]:
        before = self._x, self._y
        self._x, self._y = map(round, self.pixel(by))
        try:
            yield
        finally:
            self._x, self._y = before

    def zoomed(self, zoom: float, corner: Point = (0, 0)) -> Self:
        """A canvas whose top left is at `corner` of this one, and whose pictures are sharp."""
        closer = self._twin()
        closer.zoom, closer.scale = self.zoom * zoom, self.scale * zoom
        closer._x = self._x - round(corner[0] * closer.scale)
        closer._y = self._y - round(corner[1] * closer.scale)
        return closer

    def pixel(self, at: Point) -> tuple[float, float]:
        return self._x + at[0] * self.scale, self._y + at[1] * self.scale

    def pixels(self, area: FRect) -> Rect:
        scale = self.scale
        left, top = round(self._x + area.left * scale), round(self._y + area.top * scale)
        right, bottom = round(self._x + area.right * scale), round(self._y + area.bottom * scale)
        return Rect(left, top, right - left, bottom - top)

    def new_sheet(self, area: FRect, opaque: bool) -> Picture:
        """For `composite` and Layer, like `painted`."""
        size = math.ceil(area.width * self.scale), math.ceil(area.height * self.scale)
        pivot = round(-area.left * self.scale), round(-area.top * self.scale)
        return self.renderer.new_sheet(size, pivot, opaque)

    def painted(self, sheet: Picture, paint: Paint, clear: bool) -> Picture:
        with self.renderer.painting(sheet, clear):
            paint(self._on(sheet))
        return self.renderer.painted_part(sheet)

    def _on(self, sheet: Picture) -> Self:
        canvas = self._twin()
        canvas._x, canvas._y, canvas.view = int(sheet.pivot[0]), int(sheet.pivot[1]), None
        return canvas

    def _twin(self) -> Self:
        twin = object.__new__(type(self))  # copy.copy takes five times as long
        twin.__dict__.update(self.__dict__)
        return twin


class _Clipping:
    """Each kid is clipped twice a frame, and a generator's context costs three times as much."""

    def __init__(self, renderer: Renderer, area: Rect) -> None:
        self._renderer, self._area = renderer, area

    def __enter__(self) -> None:
        self._renderer.push_clip(self._area)

    def __exit__(self, *error: object) -> None:
        self._renderer.pop_clip()


def scaled(area: FRect, size: float) -> FRect:
    """About (0, 0), as a sprite is: FRect.scale_by keeps the middle in place."""
    return FRect([side * size for side in area])


def _axes(stretch: Stretch) -> tuple[float, float]:
    return stretch if isinstance(stretch, tuple) else (stretch, stretch)
