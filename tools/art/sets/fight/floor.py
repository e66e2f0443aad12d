"""The plain floor, for a stage that has no arena."""

from tools.art.drawing import Drawing
from tools.art.kit.kerb import FLOOR, LEFT, TOP, kerb
from tools.art.kit.material import Material
from tools.art.shapes import box, union

_CORNER = (0, 330)  # where the game puts it
_WOOD = Material("#ffdca8", "#e3a868", "#b0703e", "#6e3d22")
_TILE_WIDTH, _TILE_DEPTH = 164, 128


def drawings() -> dict[str, Drawing]:
    art = Drawing().flat(box(*_CORNER, 1920, 750), "#94644e").flat(FLOOR, "#c99468")
    tiles = (
        box(LEFT + column * _TILE_WIDTH, TOP + row * _TILE_DEPTH, _TILE_WIDTH, _TILE_DEPTH)
        for row in range(5)
        for column in range(row % 2, 10, 2)
    )
    art.flat(union(tiles), "#c18a5f").flat(box(*_CORNER, 1920, 6), _WOOD.outline)
    return {"floor": Drawing().put(art.put(kerb(_WOOD)), (0, -_CORNER[1]))}
