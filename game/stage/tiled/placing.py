"""Where Tiled draws a tile, in a cell or as an object."""

from dataclasses import dataclass, replace

from pygame import Vector2

from game.stage.pieces import Frame, Look, Pair, Tint
from game.stage.tiled.cells import Cell
from game.stage.tiled.objects import MapObject
from game.stage.tiled.tilesets import Tile


@dataclass(frozen=True)
class Placing:
    tile: Tile
    look: Look
    centre: Vector2

    @property
    def frames(self) -> tuple[Frame, ...]:
        """Empty unless the picture really changes. Tiled stops at a frame of no length."""
        frames = self.tile.frames
        if len(frames) < 2 or not all(seconds for _, seconds in frames):
            return ()
        return tuple(Frame(replace(self.look, source=cut), seconds) for cut, seconds in frames)

    def placed(self, point: Vector2) -> Vector2:
        """Where a pixel of the tile ends up."""
        share = point.elementwise() / Vector2(self.tile.cut.size) - Vector2(0.5)
        mirror = Vector2([-1 if mirrored else 1 for mirrored in self.look.mirror])
        local = (share.elementwise() * mirror).elementwise() * Vector2(self.look.size)
        return self.centre + local.rotate(self.look.angle)


def in_cell(tile: Tile, cell: Cell, grid: Pair, tint: Tint) -> Placing:
    """Measured from the cell's bottom left corner, which an oversized tile stands on."""
    box = Vector2(grid if tile.tileset.fills_cell else tile.cut.size)
    size, offset = _fitted(tile, box)
    mirror, angle = (cell.flipped_across, cell.flipped_down), 0
    if cell.flipped_diagonally:
        mirror, angle, box = (cell.flipped_down, not cell.flipped_across), 90, box.yx
    centre = offset + Vector2(box.x, -box.y) / 2
    return Placing(tile, _look(tile, size, mirror, angle, tint), centre)


def as_object(tile: Tile, item: MapObject, tint: Tint) -> Placing:
    size, offset = _fitted(tile, item.size)
    middle = (Vector2(0.5) - tile.tileset.anchor).elementwise() * item.size
    look = _look(tile, size, item.mirror, item.angle % 360, tint)
    return Placing(tile, look, item.placed(middle + offset))


def _fitted(tile: Tile, box: Vector2) -> tuple[Vector2, Vector2]:
    """The tile's size in a box, and its tileset's drawing offset, which grows with it."""
    natural = Vector2(tile.cut.size)
    zoom = box.elementwise() / natural
    if tile.tileset.keeps_proportions:
        zoom = Vector2(min(zoom))
    return zoom.elementwise() * natural, zoom.elementwise() * Vector2(tile.tileset.offset)


def _look(tile: Tile, size: Vector2, mirror: tuple[bool, bool], angle: float, tint: Tint) -> Look:
    first = tile.frames[0][0] if tile.frames else tile.cut
    return Look(first, (size.x, size.y), mirror, angle, tint)
