"""Pass!: a dragon's bakehouse in a volcano, the pie that swells, and the pancakes."""

from game.modes.rush.games.hotpie.rules import Stage
from game.modes.rush.games.hotpie.skit import BATTERS, DRAGON, FLAMES, HANDLE, HEARTH
from tools.art.drawing import linear, radial
from tools.art.kit import motifs
from tools.art.kit.figures import pen, puff, sparkle, star
from tools.art.kit.material import Material
from tools.art.kit.sketch import (
    BLUE,
    CREAM,
    CRUST,
    GOLD,
    INK,
    ORANGE,
    PINK,
    RED,
    STEEL,
    WHITE,
    Sketch,
)
from tools.art.shapes import Shape, blob, box, ellipse, path, polar, polygon, union

_SCALES = Material("#6fb58c", "#4a9478", "#367264", "#1c3f42")
_SNOUT = Material("#9fd0a0", "#7ab88c", "#55957a", "#1c3f42")
_ROCK = Material("#583648", "#462a3e", "#361f33", "#281528")
_COPPER = Material("#b9704c", "#96523c", "#743c34", "#3a1c28")
_CINDER = Material("#8a7880", "#463a44", "#302730", "#17101a")
_PANCAKES = {"plain": CRUST, "burnt": _CINDER}
_BATTER = Material("#fffdf2", "#f7eed2", "#dccfa8", "#9c8c66")
_IRON = Material("#7d7690", "#4a445c", "#342f44", "#15111f")
_PAN_WIDTH, _PAN_DEPTH = 108, 50  # half of each
# By stage: half the pie's width, its height above the tin, and its colour.
_DOMES = (
    (88, 108, Material("#8a84a0", "#2c2838", "#17141f", "#ff6a3c")),
    (92, 116, Material("#b07890", "#5a2438", "#381428", "#ff6a3c")),
    (100, 126, Material("#e88080", "#a82838", "#701830", "#ff8a4c")),
    (110, 140, Material("#ffab8a", "#ff5a4e", "#d83038", "#7c1232")),
)
_TIN_HEIGHT = 34
_TIN = path(f"M-86 {-_TIN_HEIGHT}H86L70 -2Q0 6 -70 -2Z")
_MOUTH = "#6a1530"


def draw_all() -> None:
    for make in (plate, cherry, cinder, worn_bang, pan, handle, batter_done, splash, wreck):
        make().save(f"rush/hotpie/{make.__name__}")
    bakehouse().save("rush/hotpie/set")
    for stage in Stage:
        pie(stage).save(f"rush/hotpie/pie_{stage.name.lower()}")
    for step in range(FLAMES):
        flames(step).save(f"rush/hotpie/edge_flames_{step}")
    for step in range(BATTERS):
        batter(step).save(f"rush/hotpie/batter_{step}")
    for balloons in range(4):
        burner(balloons).save(f"rush/hotpie/burner_{balloons}")
    for kind, material in _PANCAKES.items():
        pancake(material).save(f"rush/hotpie/pancake_{kind}")
    for face in ("sleepy", "watching", "wincing", "laughing"):
        dragon(face).save(f"rush/hotpie/edge_dragon_{face}")
    icon = Sketch().put(flames(2), (0, 50), 0.46).put(pie(Stage.GLARING), (0, 50), 0.5)
    icon.save("icon/rush/hotpie")


def pie(stage: Stage) -> Sketch:
    """It stands on (0, 0)."""
    across, tall, pastry = _DOMES[stage]
    middle = -_TIN_HEIGHT - tall * (0.28 + 0.04 * stage)
    top = -_TIN_HEIGHT - tall
    dome = ellipse(0, middle, across, middle - top) & box(-200, -300, 400, 300 - _TIN_HEIGHT + 8)
    sketch = Sketch().put(_fuse(1 - 0.25 * stage), (0, top))
    sketch.solid(dome, pastry, 10, 5, 5)
    sketch.solid(_TIN, STEEL, 5, 5, 3)
    for x in range(-52, 53, 26):
        sketch.line(f"M{x * 1.15} -22L{x} -4", STEEL.shadow, 4)
    crimp = union(ellipse(x, -_TIN_HEIGHT + 4 - x * x / 1400, 16, 11) for x in range(-84, 85, 24))
    sketch.solid(crimp, CRUST, 4, 4.5, 2)
    sketch.put(_pie_face(stage), (0, -_TIN_HEIGHT - 0.53 * tall), 0.95 + 0.1 * stage)
    for out, up, angle in ((1, 0.75, 35), (-1, 0.85, -35), (1.1, 1.05, 45))[:stage]:
        sketch.put(
            _drop(), (out * (across - 8), -_TIN_HEIGHT - up * tall), 0.8 + 0.15 * stage, angle + 180
        )
    return sketch


def _fuse(left: float) -> Sketch:
    """It burns down, stage by stage."""
    x, y = -56 * left, -14 - 36 * left
    sketch = Sketch().small(pen(f"M0 8Q4 {y} {x} {y}", 12), CREAM)
    sketch.solid(star(32, 15, 8).moved(x, y), ORANGE, 2, 3, 0)
    return sketch.flat(star(20, 10, 8).moved(x, y), GOLD.light)


def _drop() -> Sketch:
    drop = path("M0 -17C14 0 12 12 0 12C-12 12 -14 0 0 -17Z")
    return Sketch().solid(drop, Material("#ffffff", "#bfeaff", "#86d0ff", BLUE.outline), 3, 3, 0)


def _pie_face(stage: Stage) -> Sketch:
    """It scowls from the start, so that nobody wants to keep it."""
    sketch = Sketch()
    for side in (-1, 1):
        under_brow = polygon([(0, -6), (64 * side, -44), (64 * side, 20), (0, 20)])
        eye = ellipse(31 * side, -14, 22 + stage, 19 + stage) & under_brow
        sketch.fill(eye, GOLD.light, INK, 3)
        sketch.flat(ellipse(28 * side, -9, 7 - stage, 9 - stage), INK)
    if stage <= Stage.UNEASY:
        jaws = path("M-46 12Q0 22 46 12Q36 42 0 42Q-36 42 -46 12Z")
        fangs = union(polygon([(x - 11, 12), (x + 11, 12), (x, 36)]) for x in (-30, -10, 10, 30))
        sketch.fill(jaws, RED.body, INK, 3)
        sketch.flat(jaws & fangs, "#ffffff")
    elif stage is Stage.SWEATING:
        sketch.fill(box(-32, 17, 64, 24, 11), "#ffffff", _MOUTH, 4.5)
        sketch.flat(union(pen(f"M{x} 19V39", 3) for x in (-16, 0, 16)), _MOUTH)
    else:
        for side in (-1, 1):
            sketch.solid(ellipse(52 * side, 28, 29, 25), _DOMES[stage][2], 5, 4, 4)
        sketch.solid(puff(0, 34, 10, 5, 8, 6), CREAM, 3, 3.5, 0)
    return sketch


def _tongue(height: float) -> Shape:
    tongue = path(
        "M0 0C-34 -4 -30 -42 -14 -60Q-12 -48 -5 -44C-10 -70 0 -88 12 -100"
        "C10 -70 34 -56 28 -24Q24 -2 0 0Z"
    )
    return tongue.scaled(0.45 + height / 260, height / 100)


def flames(step: int) -> Sketch:
    """On both sides of the tin."""
    height, sketch = 44 + 44 * step, Sketch()
    for side in (-1, 1):
        for share, material in ((1, RED), (0.78, ORANGE), (0.5, GOLD)):
            tongue = _tongue(height).scaled(share).turned(8).moved(96 + 3 * step, 14)
            rim = RED.outline if share == 1 else None
            sketch.fill(tongue.scaled(side, 1), material.body, rim, 4)
    return sketch


def pan() -> Sketch:
    """About the middle of its rim."""
    rim = ellipse(0, 0, _PAN_WIDTH, _PAN_DEPTH)
    sketch = Sketch().solid(rim | rim.scaled(0.92).moved(0, 20), _IRON, 6, 5, 0)
    sketch.solid(rim, STEEL, 3, 4, 0)
    return sketch.flat(rim.grown(-9), _IRON.outline).flat(rim.grown(-15).moved(0, 5), _IRON.shadow)


def handle() -> Sketch:
    stem = pen(f"M{HANDLE.x * 0.3} -30L{HANDLE.x} {HANDLE.y}", 16)
    grip = pen(f"M{HANDLE.x * 0.65} {HANDLE.y / 2 - 15}L{HANDLE.x} {HANDLE.y}", 27)
    return Sketch().small(stem, STEEL).small(grip, RED)


def burner(balloons: int) -> Sketch:
    """Under a pan. Balloons turn it into a taller, blue fire."""
    sketch = Sketch().solid(ellipse(0, 52, 88, 28), _ROCK, 5, 4, 0)
    outer, inner = (BLUE, WHITE) if balloons else (ORANGE, GOLD)
    for x in range(-84, 85, 28):
        tongue = _tongue(36 + 18 * balloons * abs(x) / 84).turned(x / 4)
        foot = x, 80 - x * x / 340
        sketch.fill(tongue.moved(*foot), outer.body, outer.outline, 3)
        sketch.flat(tongue.scaled(0.55).moved(*foot), inner.body)
    return sketch


def batter(step: int) -> Sketch:
    share = 0.25 + 0.6 * step / (BATTERS - 1)
    puddle = puff(0, 3, (_PAN_WIDTH - 14) * share, (_PAN_DEPTH - 14) * share, 7, 13)
    sketch = Sketch().solid(puddle.grown(5).grown(-5), _BATTER, 3, 3, 0)
    for bubble in range(step):
        x, y = polar(56 * share, 137 * bubble)
        sketch.stroke(ellipse(x, 3 + y / 3, 6, 4), _BATTER.shadow, 3)
    return sketch


def batter_done() -> Sketch:
    """It puffs up, so that its outline changes as well as its colour. Only a bang has spikes."""
    sketch = Sketch().solid(ellipse(0, 0, 102, 48) | box(-102, -28, 204, 28), GOLD, 9, 5, 0)
    sketch.solid(ellipse(0, -28, 102, 46), GOLD, 5, 4).flat(ellipse(0, -28, 76, 31), CRUST.shadow)
    sketch.small(box(-19, -52, 38, 28, 7).turned(-6), CREAM)
    return sketch.small(sparkle(-78, -80, 26), WHITE).small(sparkle(84, -72, 19), WHITE)


def splash() -> Sketch:
    """Of batter that was flipped too soon."""
    sketch = Sketch().solid(motifs.splat_shape().scaled(1.5, 1.1), _BATTER, 4, 4, 0)
    for x in (-16, 16):
        sketch.line(f"M{x - 7} -18l14 14", INK, 5).line(f"M{x + 7} -18l-14 14", INK, 5)
    return sketch.line("M-14 18Q0 4 14 18", INK, 6)


def wreck() -> Sketch:
    """What is left of a pie. It stands on (0, 0)."""
    crust = path("M-84 -30L-112 -92L-62 -66L-48 -112L-16 -70L20 -118L44 -68L104 -100L84 -30Z")
    sketch = Sketch().solid(crust.grown(3), _DOMES[Stage.BURSTING][2], 7, 5, 0)
    sketch.solid(ellipse(0, -42, 62, 22), _CINDER, 4, 4, 0)
    return sketch.solid(_TIN, STEEL, 5, 5, 3)


def worn_bang() -> Sketch:
    sketch = Sketch().solid(star(190, 112, 11), ORANGE, 8, 6, 0)
    sketch.flat(star(150, 88, 11).turned(12), GOLD.body)
    sketch.solid(puff(0, 0, 62, 52, 26, 9), CREAM, 9, 5, 0)
    for angle in range(20, 360, 72):
        sketch.put(
            Sketch().small(path("M-18 -10L20 -14L8 16L-12 12Z"), CRUST), polar(150, angle), 1, angle
        )
    for x in (-30, 30):
        sketch.line(f"M{x - 13} -26L{x + 13} 0", INK, 8).line(f"M{x + 13} -26L{x - 13} 0", INK, 8)
    return sketch.flat(ellipse(0, 30, 17, 20), _MOUTH).flat(ellipse(0, 41, 10, 7), PINK.body)


def pancake(material: Material) -> Sketch:
    sketch = Sketch().solid(box(-78, -24, 156, 24, 12) | ellipse(0, -10, 72, 15), material, 5, 4, 0)
    return sketch.flat(pen("M-56 -10Q0 -3 50 -10", 4), material.light, 0.9)


def cinder() -> Sketch:
    return Sketch().put(flames(2), (0, -20), 0.5).put(pancake(_CINDER))


def plate() -> Sketch:
    sketch = Sketch().flat(ellipse(4, 16, 102, 18), "#000000", 0.3)
    return sketch.solid(ellipse(0, 4, 100, 21), WHITE, 5, 4, 0).flat(
        ellipse(0, 3, 70, 11), WHITE.shadow
    )


def cherry() -> Sketch:
    """On top of the tallest pile."""
    return Sketch().put(motifs.cherry(), (0, -28), 1.6)


def dragon(face: str) -> Sketch:
    """The baker's head, which looks in through the mouth of the oven."""
    sketch = Sketch()
    for side in (-1, 1):
        frill = path("M90 -30L186 -62Q164 -30 190 -6Q160 6 172 40L100 36Z")
        sketch.solid(frill.scaled(side, 1), _COPPER, 6, 5, 0)
        horn = path("M58 -70Q104 -84 112 -132Q146 -76 96 -40Z")
        sketch.solid(horn.scaled(side, 1), CRUST, 6, 5, 0)
    sketch.solid(ellipse(0, -8, 118, 84), _SCALES, 10, 5, 0)
    hat = puff(0, -122, 44, 10, 22, 8) | box(-48, -112, 96, 34, 8)
    sketch.solid(hat.turned(-6), Material("#f0e6ee", "#d9cce0", "#aa9cbe", "#463a64"), 7, 5, 0)
    for side in (-1, 1):
        _dragon_eye(sketch, face, side)
    if face == "laughing":
        sketch.solid(ellipse(0, 76, 92, 58), _SNOUT, 7, 5, 0)
        sketch.fill(ellipse(0, 74, 72, 42), _MOUTH, _SNOUT.outline, 4)
        sketch.flat(ellipse(0, 102, 36, 13), PINK.shadow)
    elif face == "wincing":
        sketch.fill(box(-76, 50, 152, 44, 20), WHITE.body, _SNOUT.outline, 5)
        sketch.flat(union(pen(f"M{x} 56V91", 3) for x in range(-50, 51, 25)), _SNOUT.outline)
    else:
        sketch.solid(ellipse(0, 62, 84, 32), _SNOUT, 6, 5, 0)
    for x in (-56, 56):
        sketch.small(polygon([(x - 11, 58), (x + 11, 58), (x, 88)]), WHITE)
    sketch.solid(
        ellipse(0, 36, 106, 36) | ellipse(-42, 14, 26, 20) | ellipse(42, 14, 26, 20),
        _SNOUT,
        7,
        5,
        0,
    )
    return sketch.flat(ellipse(-42, 17, 11, 8) | ellipse(42, 17, 11, 8), _SNOUT.outline)


def _dragon_eye(sketch: Sketch, face: str, side: int) -> None:
    x, line = 50 * side, _SCALES.outline
    if face == "laughing":
        sketch.line(f"M{x - 24} -24Q{x} -58 {x + 24} -24", line, 11)
    elif face == "wincing" and side < 0:
        sketch.flat(pen(f"M{x - 20} -50L{x + 18} -32L{x - 22} -20", 8), line)
    else:
        eye = ellipse(x, -34, 26, 28)
        sketch.fill(eye, "#fff3c8", line, 4)
        sketch.eye(x - 3 * side, -25, 11)
        if face == "sleepy":
            sketch.fill(eye & box(-100, -80, 200, 46), _SCALES.shadow, line, 4)


def bakehouse() -> Sketch:
    sketch = Sketch().flat(
        box(0, 0, 1920, HEARTH), linear((0, 0), (0, HEARTH), "#26142a", "#4c2232", "#8c3a2c")
    )
    for x, y, across in ((180, 330, 150), (520, 200, 120), (1430, 230, 140), (1770, 380, 130)):
        sketch.flat(_boulder(x, y, across), "#1e1024", 0.25)
    for x in (70, 1850):
        _lava_fall(sketch, x)
    _oven(sketch)
    for x in (290, 1630):
        sketch.put(_shelf(), (x, 236), 0.8)
    for x, drop, radius in ((500, 130, 46), (610, 100, 34), (1310, 104, 36), (1420, 136, 48)):
        _hanging_pan(sketch, x, drop, radius)
    spikes = (
        polygon([(x - 60, -10), (x + 60, -10), (x + 6, 60 + x * 7 % 90)]).grown(6)
        for x in (*range(30, 720, 115), *range(1230, 1920, 115))
    )
    sketch.solid(union(spikes) & box(0, 0, 1920, 300), _ROCK, 12, 5, 0)
    for number in range(26):
        sketch.flat(
            ellipse(60 + number * 337 % 1800, 180 + number * 131 % 260, 3 + number % 3),
            ORANGE.light,
            0.45,
        )
    _hearth(sketch)
    return sketch


def _boulder(x: float, y: float, across: float) -> Shape:
    corners = [polar(across * (1 + 0.2 * (turn % 2)), 52 * turn + x) for turn in range(7)]
    return blob(corners).scaled(1, 0.62).moved(x, y)


def _lava_fall(sketch: Sketch, x: float) -> None:
    sketch.flat(
        ellipse(x, 420, 260) & box(0, 0, 1920, HEARTH),
        radial((x, 420), 260, ("#ff7a2a", 0.4), ("#ff7a2a", 0)),
    )
    course = f"M{x} 30C{x + 40} 220 {x - 40} 400 {x} {HEARTH}"
    swells = union(
        ellipse(x + 9 * (-1) ** turn, 110 * turn + 90, 20 + 3 * turn, 64) for turn in range(4)
    )
    lava = (pen(course, 44) | swells | puff(x, HEARTH, 70, 26, 20, 9)).grown(12).grown(-12)
    sketch.fill(lava, linear((0, 0), (0, HEARTH), "#c4502a", "#ff8a33"), "#a03428", 8)
    for turn in range(4):
        sketch.flat(ellipse(x + 8 * (-1) ** turn, 104 * turn + 110, 4 + turn, 30), "#ffc458", 0.8)


def _oven(sketch: Sketch) -> None:
    x, y = DRAGON.x, DRAGON.y - 10
    sketch.flat(ellipse(x, y, 190, 170), radial((x, y), 190, "#f08a34", "#c4502a", "#7a2c2a"))
    for angle in range(0, 360, 24):
        stone = box(-36, -26, 72, 52, 14).turned(angle + 90).moved(*polar(196, angle))
        sketch.solid(stone.scaled(1.08, 0.84).moved(x, y), _ROCK, 7, 4, 0)


def _shelf() -> Sketch:
    """A ledge of rock, with the day's loaves on it."""
    sketch = Sketch()
    for x, across, tall in ((-74, 42, 40), (6, 32, 58), (80, 38, 34)):
        loaf = ellipse(x, 0, across, tall) & box(-200, -100, 400, 104)
        sketch.solid(loaf, _COPPER, 6, 4, 0)
        for cut in (-14, 2, 18):
            sketch.line(f"M{x + cut} {-0.75 * tall}l-8 14", _COPPER.outline, 4)
    return sketch.solid(
        path("M-136 4H136L96 30L40 36L10 58L-36 34L-104 28Z").grown(4), _ROCK, 8, 4, 0
    )


def _hanging_pan(sketch: Sketch, x: float, drop: float, radius: float) -> None:
    sketch.flat(pen(f"M{x} 20V{drop + 20}", 12), _COPPER.shadow)
    sketch.solid(ellipse(x, drop + 50, radius), _COPPER, 7, 4, 0)
    sketch.stroke(ellipse(x, drop + 50, radius - 12), _COPPER.shadow, 4)


def _hearth(sketch: Sketch) -> None:
    sketch.flat(
        box(0, HEARTH, 1920, 960 - HEARTH), linear((0, HEARTH), (0, 960), "#86584f", "#94665a")
    )
    for row, y in enumerate(range(HEARTH + 30, 940, 106)):
        for x in range(-120 * (row % 2), 1920, 240):
            slab = box(x + 5, y, 230, 96, 18) & box(0, 0, 1920, 1080)
            sketch.flat(slab, _COPPER.light, 0.07 + 0.03 * ((x // 240 + row) % 3))
    for x in range(-40, 1920, 140):
        sketch.solid(box(x, HEARTH - 4, 140, 26, 10), _COPPER, 5, 4, 0)
    sketch.flat(box(0, 960, 1920, 120), linear((0, 960), (0, 1080), "#b8402a", "#ffa23a"))
    for x in range(-30, 1920, 130):
        sketch.solid(box(x, 950, 126, 84 + x * 3 % 26, 20), _ROCK, 9, 4, 0)
