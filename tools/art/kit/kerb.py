"""Food Fight's floor, and the kerb round it that stools bounce off."""

from tools.art.drawing import Drawing, linear
from tools.art.kit.material import Material
from tools.art.kit.sketch import INK
from tools.art.shapes import box, union

LEFT, TOP, RIGHT, BOTTOM = 140, 370, 1780, 1010
WALL_FOOT = 330
FLOOR = box(LEFT, TOP, RIGHT - LEFT, BOTTOM - TOP)

_THICKNESS, _HEIGHT = 26, 16
_INSIDE = box(LEFT, TOP - _HEIGHT, RIGHT - LEFT, BOTTOM - TOP + _HEIGHT, 14)
_OUTSIDE = _INSIDE.grown(_THICKNESS)
KERB_TOP = _OUTSIDE - _INSIDE
_WOOD = Material("#ffdca8", "#e3a868", "#b0703e", "#6e3d22")
_TILE_WIDTH, _TILE_DEPTH = 164, 128


def plain_floor() -> Drawing:
    art = Drawing().flat(box(0, WALL_FOOT, 1920, 1080 - WALL_FOOT), "#94644e")
    tiles = (
        box(LEFT + column * _TILE_WIDTH, TOP + row * _TILE_DEPTH, _TILE_WIDTH, _TILE_DEPTH)
        for row in range(5)
        for column in range(row % 2, 10, 2)
    )
    art.flat(FLOOR, "#c99468").flat(union(tiles), "#c18a5f")
    return art.flat(box(0, WALL_FOOT, 1920, 6), _WOOD.outline).put(kerb(_WOOD))


def kerb(material: Material, pattern: Drawing | None = None) -> Drawing:
    """`pattern` lies on its top, under its outline."""
    art = Drawing()
    for start, end, area in (
        ((0, TOP), (0, TOP + 44), box(LEFT, TOP, RIGHT - LEFT, 44)),
        ((LEFT, 0), (LEFT + 30, 0), box(LEFT, TOP, 30, BOTTOM - TOP)),
    ):
        art.flat(area, linear(start, end, (INK, 0.24), (INK, 0.07), (INK, 0)))
    art.flat(_OUTSIDE.moved(8, _HEIGHT + 9) - _OUTSIDE, INK, 0.2)
    art.fill(KERB_TOP | KERB_TOP.moved(0, _HEIGHT), material.shadow, material.outline, 4)
    art.flat(KERB_TOP, material.body)
    if pattern:
        art.put(pattern)
    art.flat(KERB_TOP - KERB_TOP.moved(6, 7), material.light, 0.8)
    art.stroke(KERB_TOP, material.outline, 3)
    return art
