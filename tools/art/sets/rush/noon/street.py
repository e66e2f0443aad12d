"""The street at noon, with the saloon across it."""

from game.modes.rush.games.noon.skit import OPENING_HEIGHT, OPENING_WIDTH, OPENINGS_AT
from game.modes.rush.skit import COUNTER
from tools.art.drawing import linear, radial
from tools.art.kit.figures import pen, puff, star
from tools.art.kit.material import Material
from tools.art.kit.sketch import INK, Sketch
from tools.art.sets.rush.shared import pie
from tools.art.shapes import box, brush, ellipse, path

_PLANKS = Material("#f2c27c", "#e5ab62", "#cf914c", "#a8693a")
_TIMBER = Material("#d9965a", "#bd763f", "#985730", "#6d3a22")
_PAINT = Material("#f0836a", "#d9573f", "#ad3b32", "#6e2326")
_SAGE = Material("#c2d28a", "#a3bb72", "#88a362", "#6f8a55")
_STRAW = "#8f5f2e", "#bd8a45"
_PORCH, _HORIZON = 486, 470
_SALOON_LEFT, _SALOON_WIDTH = 320, 1280


def draw_all() -> None:
    for make in (doorway, leaf, edge_tumbleweed):
        make().save(f"rush/noon/{make.__name__}")
    street().save("rush/noon/set")


def doorway() -> Sketch:
    hole = box(-OPENING_WIDTH / 2, -OPENING_HEIGHT / 2, OPENING_WIDTH, OPENING_HEIGHT, 14)
    sketch = Sketch().solid(hole.grown(18), _TIMBER, 5, 5, 0)
    sketch.fill(hole, linear((0, -180), (0, 180), "#57303f", "#85504a"), _TIMBER.outline, 5)
    return sketch


def leaf() -> Sketch:
    """One swinging door, with its hinge at (0, 0)."""
    width = OPENING_WIDTH / 2 - 3
    door = path(f"M0 -84C70 -84 96 -146 {width} -146V146C110 146 80 116 0 116Z")
    sketch = Sketch().solid(door, _PAINT, 7, 5, 3)
    slats = door.grown(-24)
    sketch.flat(slats, _PAINT.outline)
    for y in range(-130, 130, 26):
        sketch.flat(slats & box(0, y, width, 19), _PAINT.body)
        sketch.flat(slats & box(0, y, width, 5), _PAINT.light)
    for y in (-56, 70):
        sketch.small(box(-5, y, 22, 26, 4), _PLANKS)
    return sketch


def edge_tumbleweed() -> Sketch:
    sketch = Sketch()
    for turn in range(17):
        bow, reach = 6 + turn * 23 % 62, 40 + turn * 7 % 20
        twig = brush(f"M{-reach} -8C-30 {-bow} 24 {-bow - 12} 44 -4l8 12", 5.5)
        sketch.flat(twig.turned(turn * 67), _STRAW[turn % 2])
    return sketch


def street() -> Sketch:
    sky = linear((0, 0), (0, _HORIZON), "#8fd6e0", "#d6ecd0", "#ffe9b0")
    sketch = Sketch().flat(box(0, 0, 1920, _HORIZON), sky)
    sketch.flat(ellipse(1750, 250, 160), radial((1750, 250), 160, "#fffbe0", ("#fff3b0", 0)))
    sketch.flat(ellipse(1750, 250, 58), "#fffbe0").flat(puff(150, 240, 80, 12, 20), "#ffffff", 0.7)
    mesa = path("M0 470V340H90L110 300H210L240 400L300 420L330 470Z")
    sketch.flat(mesa | mesa.mirrored(960).scaled(1, 0.7, (0, _HORIZON)), "#e9a878")
    sketch.flat(box(0, _HORIZON, 1920, 610), linear((0, _HORIZON), (0, 960), "#fbe0a2", "#f2c67e"))
    for number in range(26):
        x, y = 60 + number * 433 % 1800, 580 + number * 97 % 320
        sketch.flat(ellipse(x, y, 14 + number % 4 * 12, 4 + number % 3), "#dfad66", 0.5)
    sketch.put(_cactus(), (150, 560), 1).put(_cactus(), (1790, 540), 0.8)
    _saloon(sketch)
    for x in (270, 1660):
        sketch.put(_barrel(), (x, 556))
    _fence(sketch)
    return sketch


def _saloon(sketch: Sketch) -> None:
    left, right = _SALOON_LEFT, _SALOON_LEFT + _SALOON_WIDTH
    front = box(left, 110, _SALOON_WIDTH, _PORCH - 110) | box(640, 30, 640, 100, 24)
    sketch.solid(front, _PLANKS, 8, 5, 0)
    for y in range(70, _PORCH, 42):
        sketch.flat(front & box(left, y, _SALOON_WIDTH, 4), _PLANKS.shadow)
    for x in (left - 24, 1170):
        sketch.solid(box(x, 100, 454, 28, 6), _TIMBER, 5, 4, 0)
    sketch.solid(box(616, 18, 688, 28, 8), _TIMBER, 5, 4, 0)
    for x in (690, 1230):
        sketch.small(star(24, 11).moved(x, 74), _PLANKS)
    for at, size in OPENINGS_AT:
        sketch.put(doorway(), (at.x, at.y), size)
    sketch.flat(box(left - 20, _PORCH + 30, _SALOON_WIDTH + 60, 36, 18), "#c98f4e", 0.35)
    sketch.solid(box(left - 30, _PORCH, _SALOON_WIDTH + 60, 40, 5), _TIMBER, 8, 4, 0)
    for x in range(left + 50, right, 96):
        sketch.flat(box(x, _PORCH + 4, 4, 32), _TIMBER.shadow)
    sketch.put(_wanted_poster(), (left - 64, 380), 1, -5)


def _wanted_poster() -> Sketch:
    sketch = Sketch().small(box(-8, 0, 16, 130), _TIMBER)
    sketch.fill(box(-52, -78, 104, 136, 4), "#fbeccb", _PLANKS.outline, 4)
    sketch.put(pie(), (0, 6), 0.44).flat(box(-50, -76, 100, 132), "#fbeccb", 0.45)
    return sketch.flat(box(-38, -66, 76, 13, 4) | box(-26, 38, 52, 9, 4), _PLANKS.outline)


def _cactus() -> Sketch:
    arms = pen("M0 -70H-36Q-54 -70 -54 -92V-124", 30) | pen("M0 -96H36Q52 -96 52 -116V-156", 30)
    sketch = Sketch().flat(ellipse(10, 16, 70, 11), "#c98f4e", 0.35)
    return sketch.solid(pen("M0 0V-180", 46) | arms, _SAGE, 7, 4, 0)


def _barrel() -> Sketch:
    staves = path("M-38 0Q-56 -52 -38 -104H38Q56 -52 38 0Z")
    sketch = Sketch().solid(staves, _PLANKS, 8, 4, 0)
    return sketch.flat(staves & (box(-60, -84, 120, 10) | box(-60, -30, 120, 10)), _PLANKS.outline)


def _fence(sketch: Sketch) -> None:
    sketch.flat(box(0, COUNTER, 1920, 140), _TIMBER.shadow)
    for x in range(0, 1920, 120):
        sketch.solid(box(x, COUNTER + 20, 120, 130, 4), _TIMBER, 6, 3, 0)
        sketch.flat(ellipse(x + 60, 1052, 5), _TIMBER.outline)
    sketch.flat(box(0, COUNTER + 24, 1920, 14), INK, 0.2)
    sketch.solid(box(-10, COUNTER - 2, 1940, 28), _PLANKS, 6, 4, 0)
