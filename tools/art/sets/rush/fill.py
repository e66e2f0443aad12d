"""Fill!: a milk bar, its thirsty glasses, and the can of cream."""

from game.modes.rush.games.fill.acting import CAN_REACH
from game.modes.rush.games.fill.glass import GLASS_HEIGHT, GLASS_WIDTH
from game.modes.rush.games.fill.rules import BRIM, SHAPES, Mark, band_from
from game.modes.rush.games.fill.skit import BAR
from tools.art.drawing import linear, radial
from tools.art.kit import motifs
from tools.art.kit.figures import pen, puff, sparkle, star
from tools.art.kit.material import Material
from tools.art.kit.sketch import (
    BLUE,
    COCOA,
    CREAM,
    CRUST,
    GOLD,
    GREEN,
    INK,
    PINK,
    RED,
    STEEL,
    TEAL,
    WHITE,
    Sketch,
)
from tools.art.shapes import Shape, box, ellipse, path, polygon, union

_GLASS = Material("#ffffff", "#d8f1fb", "#a9d4ea", "#2b5580")
_MOST_BALLOONS = 3
_NAPKIN_FROM = 450  # of the glass's height, up to the band
_LINE = 26  # its thickness, likewise
_EYES_APART = 31  # from the middle


def draw_all() -> None:
    props = worn_can, edge_jet, worn_puff, stream, froth, overflow, trimmings, tear, edge_puddle
    for make in (*props, hatch, pointer, tick, cross, to_come):
        make().save(f"rush/fill/{make.__name__}")
    milk_bar().save("rush/fill/set")
    faces = {Mark.FULL: beaming, Mark.SHORT: bawling, Mark.SPILT: reeling, "thirsty": thirsty}
    for mood, make in faces.items():
        make().save(f"rush/fill/face_{mood}")
    for name in SHAPES:
        cream(name).save(f"rush/fill/{name}_cream")
    for balloons in range(_MOST_BALLOONS + 1):
        napkin(balloons).save(f"rush/fill/napkin_{balloons}")
        for name in SHAPES:
            back(name, balloons).save(f"rush/fill/{name}_back_{balloons}")
            front(name, balloons).save(f"rush/fill/{name}_front_{balloons}")
    icon().save("icon/rush/fill")


def _slice(low: int, high: int) -> Shape:
    """Right across a glass, between two heights."""
    unit = GLASS_HEIGHT / BRIM
    return box(-GLASS_WIDTH, -high * unit, 2 * GLASS_WIDTH, (high - low) * unit)


def _inside(name: str) -> Shape:
    """Its foot is at (0, 0)."""
    widths = SHAPES[name]
    right = [
        (GLASS_WIDTH * width / 200, -GLASS_HEIGHT * step / (len(widths) - 1))
        for step, width in enumerate(widths)
    ]
    right.append((right[-1][0], -GLASS_HEIGHT - 90))
    outline = polygon([*right, *((-x, y) for x, y in reversed(right))])
    return outline.grown(-26).grown(26) & _slice(0, BRIM)


def back(name: str, balloons: int) -> Sketch:
    inside = _inside(name)
    sketch = Sketch().small(box(-72, -8, 144, 22, 10), _GLASS)
    sketch.flat(inside, linear((-100, 0), (100, 0), "#4f8fc6", "#33639f"))
    sketch.flat(inside & _slice(band_from(balloons), BRIM), "#ffffff", 0.22)
    sketch.fill(_opening(name), "#24497c", _GLASS.outline, 12)
    sketch.stroke(_opening(name), _GLASS.body, 7)
    return sketch


def _opening(name: str) -> Shape:
    return ellipse(0, -GLASS_HEIGHT, GLASS_WIDTH * SHAPES[name][-1] / 200 + 3, 15)


def cream(name: str) -> Sketch:
    inside = _inside(name)
    sketch = Sketch()
    sketch.shaded(inside, CREAM.body, CREAM.shadow, None, 14)
    for y in range(-30, -GLASS_HEIGHT, -56):
        sketch.flat(inside & pen(f"M-120 {y + 12}Q0 {y + 30} 120 {y - 20}", 11), "#ffdfe6")
    return sketch


def front(name: str, balloons: int) -> Sketch:
    """With the line at which the band begins, and a star above it."""
    inside, low = _inside(name), band_from(balloons)
    shine = inside.grown(-14) - inside.grown(-14).moved(12, 0)
    sketch = Sketch().flat(shine & _slice(80, low - 40), "#ffffff", 0.6)
    sketch.fill((inside.grown(8) - inside) & _slice(-50, BRIM), _GLASS.body, _GLASS.outline, 4)
    near_rim = _opening(name).stroked(7) & _slice(0, BRIM)
    sketch.fill(near_rim, _GLASS.body, _GLASS.outline, 2)
    line = inside.grown(8) & _slice(low, low + _LINE)
    sketch.fill(line, GOLD.body, GOLD.outline, 3)
    _left, top, right, bottom = line.bounds
    notch = polygon([(-12, 0), (22, -22), (22, 22)]).moved(right, (top + bottom) / 2)
    sketch.small(notch, GOLD).small(notch.scaled(-1, 1), GOLD)
    middle = -GLASS_HEIGHT * (low + BRIM) / (2 * BRIM)
    return sketch.small(star(22, 11).moved(0, middle + 4), GOLD)


def napkin(balloons: int) -> Sketch:
    cloth = _inside("tumbler").grown(13) & _slice(_NAPKIN_FROM, band_from(balloons))
    sketch = Sketch().flat(cloth, "#ffffff")
    for offset in range(-130, 130, 44):
        sketch.flat(cloth & box(offset, -GLASS_HEIGHT, 22, GLASS_HEIGHT), RED.body, 0.55)
        sketch.flat(cloth & box(-130, offset - 220, 260, 22), RED.body, 0.55)
    sketch.stroke(cloth, RED.outline, 4)
    return sketch


def _eyes(sketch: Sketch, glance: tuple[float, float], pupil: float) -> Sketch:
    """The right one glances as the left one's mirror does."""
    for side in (-1, 1):
        sketch.fill(ellipse(side * _EYES_APART, -22, 24, 28), "#ffffff", INK, 4)
        sketch.eye(side * (_EYES_APART - glance[0]), glance[1] - 22, pupil)
    return sketch


def _mouth(sketch: Sketch, opening: Shape) -> Sketch:
    bottom = opening.bounds[3]
    sketch.fill(opening, RED.outline, INK, 4)
    return sketch.flat(opening.grown(-2) & ellipse(0, bottom, 22, 17), PINK.body)


def thirsty() -> Sketch:
    return _mouth(_eyes(Sketch(), (2, -10), 12), ellipse(0, 34, 19, 20))


def beaming() -> Sketch:
    sketch = Sketch()
    for side in (-1, 1):
        sketch.flat(ellipse(side * 52, 6, 16, 11), PINK.body)
        sketch.flat(pen("M-17 0Q0 -28 17 0", 9).moved(side * _EYES_APART, -16), INK)
    return _mouth(sketch, path("M-36 8H36Q32 54 0 54Q-32 54 -36 8Z"))


def bawling() -> Sketch:
    sketch = Sketch()
    for side in (-1, 1):
        sketch.small(pen("M46 -30C86 -70 116 -30 116 40", 20).scaled(side, 1), BLUE)
        sketch.fill(pen("M50 -56L16 -40L50 -28", 11).scaled(side, 1), INK, "#ffffff", 2)
    _mouth(sketch, path("M-52 58C-62 -36 62 -36 52 58Q48 70 0 62Q-48 70 -52 58Z"))
    return sketch.flat(box(-18, -9, 36, 14, 4), "#ffffff")


def reeling() -> Sketch:
    sketch = Sketch()
    for side in (-1, 1):
        for stroke in ("M-15 -15L15 15", "M-15 15L15 -15"):
            sketch.flat(pen(stroke, 9).moved(side * _EYES_APART, -20), INK)
    sketch.small(path("M-4 28H30V52C30 76 -4 76 -4 52Z"), PINK)
    return sketch.flat(pen("M-40 32Q-26 14 -13 28T13 28T40 26", 8), INK)


def tear() -> Sketch:
    return Sketch().small(path("M0 -18Q22 12 0 16Q-22 12 0 -18Z"), BLUE)


def froth() -> Sketch:
    """The top of the cream, in a glass that is 100 wide. It is flat, so that its height is true."""
    lumps = union(ellipse(x, 9, 22, 11) for x in range(-76, 77, 38))
    return Sketch().flat(lumps, CREAM.light)


def stream() -> Sketch:
    twist = union(ellipse(4 * (-1) ** turn, 21 * turn, 16, 18) for turn in range(20))
    return Sketch().solid(twist, CREAM, 5, 3.5, 0)


def trimmings() -> Sketch:
    """For a glass that is just right, on the top of its cream."""
    straw = pen("M30 -30L48 -84L78 -92", 15)
    sketch = Sketch().small(straw, RED).put(motifs.whip(), (0, -14), 1.7)
    for x, y, radius in ((-92, -52, 22), (104, -44, 16)):
        sketch.small(sparkle(x, y, radius), GOLD)
    return sketch


def overflow() -> Sketch:
    slumps = ((-96, 150), (-48, 56), (0, 110), (48, 40), (98, 210))
    heap = union(
        [puff(0, -14, 84, 34, 32, 9), *(puff(x, to / 2, 8, to / 2, 22, 12) for x, to in slumps)]
    )
    sketch = Sketch().solid(heap, CREAM, 10, 5, 0)
    motifs.sprinkle(sketch, [(-70, 10), (-10, 60), (60, -10), (100, 120), (-100, 150)], 16)
    return sketch


def edge_puddle() -> Sketch:
    spill = puff(0, -26, 116, 34, 24, 13) | ellipse(-116, -104, 20, 12) | ellipse(122, -96, 15, 9)
    return Sketch().solid(spill, CREAM, 8, 4, 0)


def worn_puff() -> Sketch:
    return Sketch().solid(puff(0, 0, 52, 26, 24, 8), CREAM, 8, 5, 0)


def edge_jet() -> Sketch:
    """Straight up, out of an ear at (0, 0)."""
    plume = path("M-12 0L-46 -150H46L12 0Z") | puff(0, -180, 50, 38, 30, 8)
    return Sketch().solid(plume, CREAM, 9, 6, 0).line("M0 -30V-110", CREAM.shadow, 8)


def worn_can() -> Sketch:
    """Upside down, and held at (0, 0). Every part of it tapers towards the nozzle."""
    sketch = Sketch().solid(path(f"M-11 {CAN_REACH}H11L26 140H-26Z"), WHITE, 5, 7, 0)
    sketch.solid(path("M-62 96H62Q58 144 28 154H-28Q-58 144 -62 96Z"), STEEL, 6, 7, 0)
    sketch.solid(box(-62, -52, 124, 156, 8), RED, 12, 7, 6)
    sketch.solid(box(-66, -62, 132, 18, 8), STEEL, 4, 6, 0)
    return sketch.put(motifs.whip(), (0, 24), 1.5, 180)


def hatch() -> Sketch:
    """Glasses come and go through it."""
    sketch = Sketch()
    sketch.fill(ellipse(0, 2, 112, 18), TEAL.outline, STEEL.body, 5)
    return sketch


def pointer() -> Sketch:
    """For the card: at the band, which is at (0, 0)."""
    arrow = path("M-84 0L-134 -40V-18H-190V18H-134V40Z")
    return Sketch().solid(arrow, GOLD, 5, 5, 3)


def tick() -> Sketch:
    sketch = Sketch()
    sketch.fill(ellipse(0, 0, 38), "#ffffff", GREEN.outline, 4)
    sketch.fill(pen("M-20 2L-6 18L22 -18", 15), GREEN.body, GREEN.outline, 3)
    return sketch


def cross() -> Sketch:
    strokes = pen("M-15 -15L15 15", 13) | pen("M-15 15L15 -15", 13)
    return Sketch().flat(ellipse(0, 0, 37), INK).flat(strokes, RED.light)


def to_come() -> Sketch:
    return Sketch().flat(ellipse(0, 0, 30), INK, 0.22)


def icon() -> Sketch:
    cup = path("M-42 -10H42L32 50H-32Z").grown(5)
    sketch = Sketch().solid(puff(0, -28, 30, 14, 15, 9), CREAM, 5, 5, 0).solid(cup, BLUE, 6, 6, 4)
    sketch.solid(box(-54, -22, 108, 20, 8), GOLD, 4, 5, 0)
    return sketch.put(thirsty(), (0, 22), 0.48)


def milk_bar() -> Sketch:
    sketch = Sketch().flat(box(0, 0, 1920, BAR), linear((0, 0), (0, BAR), "#ffd9e4", "#ffc0d4"))
    for x in range(0, 1920, 160):
        sketch.flat(box(x, 0, 80, BAR), "#ffffff", 0.3)
    _tiles(sketch)
    for x, scoop in ((200, TEAL), (960, COCOA), (1720, GOLD)):
        sketch.put(_cone_sign(scoop), (x, 215), 0.8)
    for x in (580, 1340):
        sketch.put(_shelf(), (x, 250), 0.85)
    sketch.flat(box(0, 0, 1920, BAR - 134), "#ffd3e0", 0.6)  # or the heads would wear it all
    _awning(sketch)
    _counter(sketch)
    return sketch


def _tiles(sketch: Sketch) -> None:
    sketch.flat(box(0, BAR - 120, 1920, 120), "#fffaf2")
    for row in range(3):
        for x in range(40 * (row % 2), 1920, 80):
            sketch.flat(box(x, BAR - 120 + 40 * row, 40, 40), "#a9e6dc")
    sketch.small(box(-10, BAR - 132, 1940, 14, 4), STEEL)


def _cone_sign(scoop: Material) -> Sketch:
    sketch = Sketch().flat(ellipse(0, 0, 150), radial((0, 0), 150, "#ffffff", ("#ffffff", 0)))
    sketch.stroke(ellipse(0, 0, 112), "#ff8ab5", 12)
    sketch.stroke(ellipse(0, 0, 112), "#ffffff", 4)
    sketch.solid(path("M-40 -4H40L0 88Z"), CRUST, 6, 4, 0)
    sketch.line("M-24 14L14 46M24 14L-14 46", CRUST.shadow, 4)
    sketch.solid(ellipse(0, -34, 44, 42) | puff(0, -4, 36, 4, 11, 9), scoop, 7, 4, 4)
    return sketch.put(motifs.cherry(), (4, -80), 0.7).flat(sparkle(72, -52, 14), "#ffffff")


def _shelf() -> Sketch:
    sketch = Sketch()
    for x, syrup, tall in (
        (-150, RED, 96),
        (-75, GOLD, 76),
        (0, TEAL, 104),
        (75, COCOA, 82),
        (150, PINK, 96),
    ):
        sketch.small(box(x - 9, -tall - 22, 18, 30, 5), WHITE)
        sketch.solid(box(x - 26, -tall, 52, tall, 16), syrup, 6, 4, 4)
        sketch.flat(ellipse(x, -tall / 2, 15), "#fffaf2")
    return sketch.small(box(-205, 0, 410, 16, 6), WHITE)


def _awning(sketch: Sketch) -> None:
    for place, x in enumerate(range(0, 1920, 120)):
        flap = box(x, -10, 120, 70) | ellipse(x + 60, 60, 60, 42)
        sketch.flat(flap.moved(0, 14), INK, 0.12)
        sketch.solid(flap, WHITE if place % 2 else TEAL, 6, 4, 0)


def _counter(sketch: Sketch) -> None:
    sketch.flat(box(0, BAR, 1920, 960 - BAR), linear((0, BAR), (0, 960), "#2a8f9c", "#3cb9b4"))
    for x in range(-200, 1920, 520):
        sketch.flat(
            polygon([(x + 240, BAR), (x + 330, BAR), (x + 90, 960), (x - 40, 960)]), "#ffffff", 0.07
        )
    sketch.small(box(-10, BAR - 2, 1940, 14), STEEL)
    sketch.flat(box(0, 960, 1920, 120), RED.shadow)
    for x in range(0, 1920, 60):
        sketch.solid(box(x, 966, 60, 140, 24), RED, 8, 3, 0)
    sketch.solid(box(-10, 950, 1940, 22), STEEL, 6, 4, 0)
