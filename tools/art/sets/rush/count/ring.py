"""The inside of the big top. Red things stand out on its blue, and on a paler one would flash."""

from game.modes.rush.games.count.skit import CLOWN, KERB, TUB, TUB_DEPTH
from tools.art.drawing import linear, radial
from tools.art.kit.figures import pen, star
from tools.art.kit.sketch import BLUE, GOLD, RED, WHITE, Sketch
from tools.art.shapes import box, ellipse, path, polygon, union

_SEATS, _SAWDUST = 500, 690  # where each begins, from the top
_TENT = "#4f9ce0", "#6fb4e8"
_CROWD = "#4f88cc", "#477cc2"


def draw_all() -> None:
    big_top().save("rush/count/set")
    tub_front().save("rush/count/tub_front")


def tub_front() -> Sketch:
    """Its opening is about (0, 0). It hides what has dropped in."""
    side = path(f"M-116 0Q0 44 116 0L102 {TUB_DEPTH}Q0 {TUB_DEPTH + 30} -102 {TUB_DEPTH}Z")
    sketch = Sketch().solid(side, BLUE, 10, 5, 0)
    for x, y in ((-66, 54), (0, 62), (66, 54)):
        sketch.flat(star(20, 9).moved(x, y), GOLD.body)
    return sketch.small(pen("M-116 0Q0 44 116 0", 14), GOLD)


def big_top() -> Sketch:
    sketch = Sketch().flat(box(0, 0, 1920, KERB), linear((0, 0), (0, KERB), *_TENT))
    for x in range(-960, 2880, 320):
        stripe = polygon([(960, -700), (x, _SAWDUST), (x + 160, _SAWDUST)])
        sketch.flat(stripe & box(0, 0, 1920, _SAWDUST), "#ffffff", 0.09)
    _crowd(sketch)
    sketch.flat(box(0, _SAWDUST, 1920, 100), linear((0, _SAWDUST), (0, KERB), "#f3c77c", "#ffdf9c"))
    glow = radial((960, 380), 380, ("#ffffff", 0.7), ("#ffffff", 0.25), ("#ffffff", 0))
    sketch.flat(ellipse(960, 380, 380), glow)
    for side in (-1, 1):
        _curtain(sketch, side)
        _hanging_tub(sketch, CLOWN.x + side * TUB.x, CLOWN.y + TUB.y)
    _valance(sketch)
    _kerb(sketch)
    return sketch


def _crowd(sketch: Sketch) -> None:
    for row, tone in enumerate(_CROWD):
        y = _SEATS + 76 * row
        for seat, x in enumerate(range(40 + 42 * row, 1900, 84)):
            top = y + seat * 7 % 3 * 7
            sketch.flat(ellipse(x, top, 22) | box(x - 33, top + 18, 66, 70, 30), tone)
        sketch.flat(box(0, y + 58, 1920, 60), "#7fb2e4")
    sketch.flat(box(0, _SAWDUST - 40, 1920, 40), "#e58a78")
    sketch.flat(box(0, _SAWDUST - 46, 1920, 10), "#ffd97a")


def _curtain(sketch: Sketch, side: int) -> None:
    drape = path("M0 0H190C180 220 110 380 44 470C84 560 104 680 104 790H0Z")
    folds = union(pen(f"M{x} 20Q{x - 6} 300 {x / 6} 460", 9) for x in (56, 122)) & drape
    tie = pen("M8 462L50 474", 16)
    if side > 0:
        drape, folds, tie = (shape.mirrored(960) for shape in (drape, folds, tie))
    sketch.shaded(drape, RED.body, RED.shadow, None, 14)
    sketch.flat(folds, RED.shadow).small(tie, GOLD)


def _hanging_tub(sketch: Sketch, x: float, y: float) -> None:
    sketch.flat(pen(f"M{x - 114} {y}L{x} 170V10M{x + 114} {y}L{x} 170", 6), "#3a70b8")
    sketch.fill(ellipse(x, y, 116, 22), BLUE.outline, GOLD.shadow, 12)


def _valance(sketch: Sketch) -> None:
    for x in range(0, 1920, 160):
        swag = ellipse(x + 80, 0, 84, 52) & box(0, 0, 1920, 80)
        sketch.fill(swag, RED.body, GOLD.body, 8)
        sketch.flat(star(15, 6).moved(x + 80, 22), GOLD.light)


def _kerb(sketch: Sketch) -> None:
    sketch.flat(
        box(0, KERB, 1920, 1080 - KERB), linear((0, KERB), (0, 1080), RED.body, RED.outline)
    )
    for x in range(0, 1920, 160):
        sketch.flat(polygon([(x, KERB), (x + 160, KERB), (x + 80, 950)]), RED.light, 0.35)
    for y in (KERB - 4, 1036):
        sketch.solid(box(-10, y, 1940, 20), GOLD, 5, 4, 0)
    for x in range(40, 1920, 80):
        sketch.flat(ellipse(x, 1045, 5), WHITE.light)
