"""A stage's pixels at one scale: one flat backdrop, and small sprites for all the rest."""

import math
from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from functools import cached_property
from itertools import groupby, product

import pygame
from pygame import Rect, Surface, Vector2

from game.graphics.canvas import HEIGHT, WIDTH
from game.graphics.cpu import offscreen_canvas
from game.graphics.picture import Picture
from game.stage import limits
from game.stage.painter import Painter, bands, resized, sheet, with_alpha
from game.stage.pieces import Frame, Look, Piece
from game.stage.plan import Plan
from game.stage.sprites import Decoration, draw_decorations
from game.stage.stacking import stack
from game.system.paths import LEVELS

_SPARE_TABLE = LEVELS / "kitchen" / "table.png"
_BEHIND_ALL = "#5d8f9c"  # shows where a map has neither art nor a background colour
_PATCH = 128  # still art over the backdrop is cut into squares, to skip the clear ones


@dataclass(frozen=True)
class Scenery:
    backdrop: Surface
    scale: float
    behind: Sequence[Decoration] = ()
    in_front: Sequence[Decoration] = ()

    @cached_property
    def picture(self) -> Picture:
        return Picture(self.backdrop, (0, 0))

    def still(self) -> Surface:
        """The backdrop with its life and foreground drawn onto it."""
        canvas = offscreen_canvas(self.scale)
        canvas.backdrop(self.picture)
        draw_decorations(canvas, [*self.behind, *self.in_front], 0, self.scale)
        return canvas.renderer.screenshot()


def whole_picture(plan: Plan) -> Surface:
    """All of the map's art at its own size, as Tiled shows it. Alpha is premultiplied."""
    picture = sheet(plan.size)
    if plan.background:
        picture.fill(pygame.Color(plan.background).premul_alpha())
    Painter().paint(picture, plan.pieces)
    return picture


def build(plan: Plan, scale: float) -> Scenery:
    layers = stack(plan)
    builder = _Builder(plan, scale)
    backdrop, behind = builder.backdrop(layers.flat), list(builder.sprites(layers.lifted))
    if plan.needs_table:
        table = _lay_spare_table(backdrop)
        if behind:
            behind.append(table)
    front = map(builder.whole, layers.in_front) if plan.floor else builder.sprites(layers.in_front)
    return Scenery(backdrop, scale, behind, list(front))


def plain(scale: float) -> Scenery:
    backdrop = Surface((math.ceil(WIDTH * scale), math.ceil(HEIGHT * scale)), 0, 32)
    backdrop.fill(_BEHIND_ALL)
    _lay_spare_table(backdrop)
    return Scenery(backdrop, scale)


def _lay_spare_table(backdrop: Surface) -> Decoration:
    """Also gives it as a sprite, to cover whatever moves behind it."""
    table = with_alpha(pygame.image.load(_SPARE_TABLE))
    table = resized(table, (backdrop.width, round(table.height * backdrop.width / table.width)))
    top = backdrop.height - table.height
    backdrop.blit(table, (0, top), special_flags=pygame.BLEND_PREMULTIPLIED)
    return Decoration.still(table, (0, top))


class _Builder:
    def __init__(self, plan: Plan, scale: float) -> None:
        self._plan, self._scale = plan, scale
        self._zoom = plan.fit.zoom * scale  # screen pixels to a pixel of the map
        self._screen = Rect(0, 0, math.ceil(WIDTH * scale), math.ceil(HEIGHT * scale))
        self._painter = Painter()
        self._pictures: dict[tuple[Look, float], Picture] = {}

    def backdrop(self, pieces: Sequence[Piece]) -> Surface:
        picture = self._ground(self._plan.size)
        self._painter.paint(picture, pieces)
        area = self._on_screen(picture.get_rect())
        picture = resized(picture, area.size)
        if area == self._screen:
            return picture
        backdrop = self._ground(self._screen.size)
        backdrop.blit(picture, area)
        return backdrop

    def sprites(self, pieces: Sequence[Piece]) -> Iterator[Decoration]:
        for moves, group in groupby(pieces, lambda piece: piece.moves):
            run = list(group)
            yield from map(self.whole, run) if moves else self._patches(run)

    def _ground(self, size: tuple[int, int]) -> Surface:
        *colour, alpha = self._plan.background or (0, 0, 0, 0)
        ground = Surface(size, 0, 32)
        for band in bands(ground):
            ground.fill(pygame.Color(_BEHIND_ALL).lerp(colour, alpha / 255), band)
        return ground

    def _on_screen(self, area: Rect) -> Rect:
        """Rounded outwards, so that a map which fills the screen leaves no gap."""
        left, top = (round(x * self._scale) for x in self._plan.fit.point(area.topleft))
        corner = self._plan.fit.point(area.bottomright)
        right, bottom = (math.ceil(round(x * self._scale, 6)) for x in corner)
        return Rect(left, top, max(1, right - left), max(1, bottom - top))

    def whole(self, piece: Piece) -> Decoration:
        """One piece as a sprite of its own."""
        hinge = piece.motion.hinge if piece.motion else 0.5
        arm = Vector2(0, (hinge - 0.5) * piece.look.size[1]).rotate(piece.look.angle)
        frames = []
        for look, seconds in piece.frames or [Frame(piece.look, 1)]:
            if (look, hinge) not in self._pictures:
                self._pictures[look, hinge] = self._picture(look, arm)
            frames.append((self._pictures[look, hinge], seconds))
        at = Vector2(self._plan.fit.point(arm + piece.centre)) * self._scale
        return Decoration(frames, at, piece.motion, self._zoom)

    def _picture(self, look: Look, arm: Vector2) -> Picture:
        """`arm` leads from its middle to its pivot."""
        picture = with_alpha(self._painter.picture(look))
        width, height = (max(1, round(side * self._zoom)) for side in picture.size)
        x, y = Vector2(width, height) / 2 + arm * self._zoom
        # The copy lets go of the tileset's whole image.
        return Picture(resized(picture, (width, height)).copy(), (round(x), round(y)))

    def _patches(self, pieces: Sequence[Piece]) -> Iterator[Decoration]:
        for cluster in _clusters(pieces):
            bounds = cluster[0].bounds.unionall([piece.bounds for piece in cluster])
            area = Rect(bounds.inflate(4, 4)).clip((0, 0), self._plan.size)
            if not area:
                continue
            picture = sheet(area.size)
            self._painter.paint(picture, cluster, area.topleft)
            place = self._on_screen(area)
            picture = resized(picture, place.size)
            for x, y in product(range(0, place.width, _PATCH), range(0, place.height, _PATCH)):
                square = Rect(x, y, _PATCH, _PATCH).clip(picture.get_rect())
                if inked := picture.subsurface(square).get_bounding_rect().move(x, y):
                    corner = place.left + inked.left, place.top + inked.top
                    yield Decoration.still(picture.subsurface(inked).copy(), corner)


def _clusters(pieces: Sequence[Piece]) -> list[Sequence[Piece]]:
    """Pieces that lie apart, as in two corners, are painted without all the space between."""
    if len(pieces) <= limits.MOVING_PIECES:
        boxes = [piece.bounds.inflate(2, 2) for piece in pieces]
        if all(len(box.collidelistall(boxes)) == 1 for box in boxes):
            return [[piece] for piece in pieces]
    return [pieces]
