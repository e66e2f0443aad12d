"""Choose!: a jungle at dusk, slices of rainbow cake, and the monkey, the snake and the firefly."""

from game.modes.rush.games.slice.rules import CRUMB, GIANT
from game.modes.rush.games.slice.skit import LAYER_HEIGHT, TABLE
from tools.art.drawing import linear, radial
from tools.art.kit import motifs
from tools.art.kit.figures import letter, pen, puff, scalloped, sparkle, star
from tools.art.kit.material import Material
from tools.art.kit.sketch import (
    BLUE,
    COCOA,
    CREAM,
    CRUST,
    GOLD,
    GREEN,
    INK,
    ORANGE,
    PINK,
    PURPLE,
    RED,
    SKIN,
    SLATE,
    WHITE,
    Sketch,
)
from tools.art.sets.rush.shared import pie
from tools.art.shapes import Point, Shape, box, ellipse, path, polygon, union

_FUR = Material("#d99655", "#b56d36", "#8e4e26", "#4f2812")
_SCALES = Material("#e3ff7a", "#a8e02f", "#6fb425", "#33601a")
_FAR_LEAF = Material("#5fbf7a", "#4aab6e", "#3f9c66", "#38905f")
_NEAR_LEAF = Material("#4fb85a", "#2f9a4c", "#22803f", "#176036")
_BARK = Material("#8a6a45", "#6f5234", "#59402a", "#3f2d20")
_SPONGES = RED, ORANGE, GOLD, GREEN, BLUE, PURPLE
_CLOTH, _MOUTH = "#1c4a45", "#6a1530"
_CLOTH_END = 944


def draw_all() -> None:
    for make in (light, wrapped, squashed, clash, flag, worn_bang, worn_bite):
        make().save(f"rush/slice/{make.__name__}")
    for make in (hint_cloth, hint_rivals, hint_eater):
        make().save(f"rush/slice/{make.__name__}")
    for layers in range(CRUMB, GIANT + 1):
        plate().put(cake(layers)).save(f"rush/slice/slice_{layers}")
        plate().put(cake(layers, bitten=True)).save(f"rush/slice/bitten_{layers}")
    for mood in ("waiting", "aiming", "laughing", "sulking"):
        monkey(mood).save(f"rush/slice/monkey_{mood}")
    snake(laughing=False).save("rush/slice/snake_peeping")
    snake(laughing=True).save("rush/slice/snake_laughing")
    jungle().save("rush/slice/set")
    icon().save("icon/rush/slice")


def plate() -> Sketch:
    sketch = Sketch().flat(ellipse(3, 12, 86, 25), "#0c2622", 0.45)
    sketch.solid(ellipse(0, 2, 86, 25), WHITE, 5, 4, 0)
    return sketch.flat(ellipse(0, 2, 68, 16), WHITE.shadow, 0.6)


def cake(layers: int, bitten: bool = False) -> Sketch:
    """A wedge with its point to the left, standing on (0, 0). It widens as it grows."""
    half, tall = 22 + 4.8 * layers, LAYER_HEIGHT * layers
    side = box(-half, -tall, 2 * half, tall + 6, 4)
    top = polygon([(-half, -tall), (0.62 * half, -tall - 0.5 * half), (half, -tall)]).grown(3)
    crust = union(ellipse(half - 3, -y, 9, 14) for y in range(8, tall, LAYER_HEIGHT))
    if bitten:
        bite = scalloped(0.5 * half, 0.22 * half, 9).moved(half - 4, -tall)
        side, top, crust = side - bite, top - bite, crust - bite
    sketch = Sketch().flat(side, CREAM.body)
    for layer in range(layers):
        sponge, y = _SPONGES[layer % len(_SPONGES)], 4 - LAYER_HEIGHT * (layer + 1) + 5
        band = side & box(-half, y, 2 * half, LAYER_HEIGHT - 6)
        sketch.flat(band, linear((-half, 0), (half, 0), sponge.light, sponge.body, sponge.shadow))
    sketch.stroke(side, CREAM.outline, 4)
    sketch.solid(crust, CREAM, 4, 3.5, 0).solid(top, CREAM, 3, 4, 0)
    if not bitten and layers > CRUMB:
        size = 0.45 + 0.06 * layers
        sketch.put(motifs.whip(), (0.4 * half, -tall - 0.22 * half), size)
        sketch.put(motifs.cherry(), (0.4 * half, -tall - 0.22 * half - 22 * size), 0.6 * size)
    return sketch


def squashed() -> Sketch:
    sketch = plate()
    for index, sponge in enumerate(_SPONGES):
        chunk = box(-20, -9, 40, 18, 5).turned(47 * index - 50)
        sketch.small(chunk.moved(24 * index - 60, -48 - 16 * (index % 3)), sponge)
    sketch.solid(puff(0, -22, 62, 18, 17, 11), CREAM, 7, 4, 0)
    return motifs.sprinkle(sketch, [(-46, -28), (-16, -38), (16, -30), (48, -34)], 12)


def wrapped() -> Sketch:
    """A parcel of banana leaf."""
    parcel = path("M-62 6Q-80 -70 -52 -140Q-30 -170 0 -168Q30 -170 52 -140Q80 -70 62 6Z")
    sketch = plate()
    for angle in (-50, 0, 50):
        sketch.put(leaf(GREEN), (0, -160), 0.26, angle - 90)
    sketch.solid(parcel, GREEN, 10, 5, 4)
    for x in (-44, 44):
        sketch.line(f"M{x} 0Q{1.4 * x} -90 {x / 4} -160", GREEN.shadow, 5)
    sketch.small(box(-26, -174, 52, 14, 7), CRUST)
    sketch.fill(letter("?", 108).grown(4).moved(0, -74), "#ffffff", GREEN.outline, 5)
    return sketch


def light() -> Sketch:
    """The firefly's, about a plate."""
    beam = path("M-22 -310H22Q74 -230 94 6A94 44 0 0 1 -94 6Q-74 -230 -22 -310Z")
    sketch = Sketch()
    sketch.flat(beam, linear((0, -310), (0, 50), "#fffbd0", "#fff08a", "#ffd23f"))
    sketch.flat(ellipse(0, -300, 80), radial((0, -300), 80, "#fffbd0", ("#fff3a0", 0)))
    sketch.flat(ellipse(0, 6, 94, 44), "#fffbd0")
    for side in (-1, 1):
        sketch.small(ellipse(0, 0, 32, 15).turned(-24 * side).moved(44 * side, -338), WHITE)
        sketch.flat(pen(f"M{8 * side} -352q{4 * side} -16 {16 * side} -18", 4), SLATE.outline)
    sketch.solid(ellipse(0, -306, 24, 22), GOLD, 4, 4, 3).solid(
        ellipse(0, -334, 26, 22), RED, 4, 4, 0
    )
    for side in (-1, 1):
        sketch.flat(ellipse(10 * side, -338, 9, 10), "#ffffff").eye(10 * side, -336, 5)
    return sketch.line("M-9 -323Q0 -316 9 -323", INK, 4)


def flag() -> Sketch:
    """A place card, for a face."""
    sketch = Sketch().solid(scalloped(45, 10, 14), GOLD, 3, 4, 0)
    return sketch.flat(ellipse(0, 0, 41), CREAM.body)


def monkey(mood: str) -> Sketch:
    """Sitting on a plate, with a pie unless he has thrown it."""
    sketch = plate().solid(pen("M-30 -14C-90 -10 -84 -84 -58 -66", 12), _FUR, 3, 4, 0)
    hand = {"aiming": (50, -196), "laughing": (66, -150)}.get(mood, (36, -46))
    sketch.solid(ellipse(0, -50, 42, 54), _FUR, 7, 5, 0).flat(ellipse(0, -44, 26, 36), SKIN.body)
    for side in (-1, 1):
        sketch.solid(ellipse(34 * side, -4, 24, 15), SKIN, 4, 4, 0)
    sketch.solid(pen("M-34 -82Q-62 -50 -26 -42", 18), _FUR, 3, 4, 0)
    sketch.solid(pen(f"M34 -84Q82 -90 {hand[0]} {hand[1]}", 18), _FUR, 3, 4, 0)
    sketch.put(_monkey_head(mood), (-8, -136), 1, {"laughing": -12, "aiming": -8}.get(mood, 5))
    sketch.small(ellipse(*hand, 14, 12), SKIN)
    if mood == "aiming":
        sketch.put(pie(), (hand[0] - 22, hand[1] - 34), 0.62, -12)
    elif mood != "laughing":
        sketch.put(pie(), (hand[0] - 20, hand[1] + 6), 0.5)
    return sketch


def _monkey_head(mood: str) -> Sketch:
    sketch = Sketch()
    for side in (-1, 1):
        sketch.solid(ellipse(54 * side, -2, 19), _FUR, 3, 4, 0)
        sketch.flat(ellipse(56 * side, -2, 10), SKIN.shadow)
    tuft = path("M-18 -40L-14 -64L-2 -50L8 -68L18 -40Z")
    sketch.solid(ellipse(0, 0, 52, 48) | tuft, _FUR, 6, 5, 0)
    mask = ellipse(-18, -10, 22, 24) | ellipse(18, -10, 22, 24) | ellipse(0, 22, 40, 27)
    sketch.solid(mask, SKIN, 4, 3, 0)
    for side in (-1, 1):
        x = 17 * side
        if mood == "laughing":
            sketch.line(f"M{x - 10} -6Q{x} -22 {x + 10} -6", INK, 6)
        else:
            sketch.flat(ellipse(x, -9, 11, 12), "#ffffff").eye(x + 3, -8, 6)
            inner, outer = (-30, -20) if mood == "sulking" else (-19, -29)
            sketch.line(f"M{6 * side} {inner}L{30 * side} {outer}", _FUR.outline, 7)
        sketch.flat(ellipse(5 * side, 9, 2.5), _FUR.outline)
    if mood in ("waiting", "sulking"):
        smirk = "M-22 24Q2 38 26 18" if mood == "waiting" else "M-16 34Q0 20 16 34"
        return sketch.line(smirk, _MOUTH, 6)
    grin = path("M-28 17Q0 23 28 17C24 52 -24 52 -28 17Z")
    sketch.fill(grin, _MOUTH, _FUR.outline, 3)
    sketch.flat(grin & ellipse(0, 44, 14, 9), PINK.body)
    return sketch.flat(grin & box(-30, 10, 60, 18), "#ffffff")


def snake(laughing: bool) -> Sketch:
    """Rearing up from (0, 0)."""
    neck = pen("M-10 10C-44 -30 26 -50 -6 -96", 34)
    sketch = Sketch().solid(neck, _SCALES, 6, 5, 0)
    for y in (-16, -44, -70):
        sketch.flat(neck.grown(-2) & box(-60, y, 120, 10), RED.body)
    sketch.flat(pen("M14 -92L44 -76L58 -80M44 -76L50 -62", 6), RED.body)
    head = ellipse(-2, -106, 44, 28) | ellipse(-18, -128, 18) | ellipse(16, -128, 18)
    sketch.solid(head, _SCALES, 6, 5, 0)
    for x in (-18, 16):
        if laughing:
            sketch.line(f"M{x - 10} -124Q{x} -140 {x + 10} -124", INK, 6)
        else:
            sketch.flat(ellipse(x, -128, 12), "#ffffff").eye(x + 2, -126, 6)
            sketch.flat(ellipse(x, -128, 13) & box(x - 14, -142, 28, 11), _SCALES.shadow)
    mouth = path(f"M-30 -106Q0 -96 30 -106Q0 {-64 if laughing else -82} -30 -106Z")
    return sketch.flat(mouth, _MOUTH).flat(
        path("M-18 -103l4 12l5 -10zM18 -103l-4 12l-5 -10z"), "#ffffff"
    )


def worn_bang() -> Sketch:
    return Sketch().solid(star(86, 42, 9), GOLD, 5, 5, 0).flat(star(50, 24, 9), "#ffffff")


def clash() -> Sketch:
    """Two heads have met."""
    return Sketch().put(hint_rivals(), (0, 0), 0.7)


def worn_bite() -> Sketch:
    return Sketch().put(cake(3), (0, 26), 0.8)


def hint_cloth() -> Sketch:
    return Sketch().flat(box(-276, -146, 552, 292, 26), _CLOTH)


def hint_rivals() -> Sketch:
    sketch = Sketch().put(worn_bang(), (0, -50), 0.75)
    for side, hair in ((-1, COCOA), (1, RED)):
        head = Sketch().put(motifs.face(hair)).solid(puff(0, 20, 24, 10, 10), CREAM, 4, 3, 0)
        for x in (-15, 15):
            head.flat(ellipse(x, 2, 9), SKIN.body)
            head.flat(pen(f"M{x - 5} -3l10 10", 4) | pen(f"M{x + 5} -3l-10 10", 4), INK)
        sketch.put(head, (54 * side, 10), 1.2, -20 * side)
    return sketch


def hint_eater() -> Sketch:
    return Sketch().put(motifs.face(GOLD), (0, 0), 1.3, -8)


def icon() -> Sketch:
    return Sketch().put(cake(3), (0, 50), 1.15)


def leaf(material: Material) -> Sketch:
    """A slashed banana leaf, 300 long, from its stalk at (0, 0) to the right."""
    blade = path("M0 0C50 -76 210 -84 300 6C210 66 60 70 0 0Z")
    for x, side in ((90, -1), (170, -1), (120, 1), (200, 1)):
        blade -= polygon([(x, 16 * side), (x + 30, 80 * side), (x + 56, 80 * side)])
    sketch = Sketch()
    sketch.shaded(blade, material.body, material.shadow, material.outline, 12, 4)
    return sketch.line("M4 0Q150 -12 284 4", material.light, 7)


def jungle() -> Sketch:
    sketch = Sketch().flat(box(0, 0, 1920, TABLE), linear((0, 0), (0, TABLE), "#57b584", "#d5eb9a"))
    for x, wide in ((330, 46), (640, 30), (1010, 54), (1330, 34), (1600, 48)):
        sketch.flat(_trunk(x, wide), "#4c9f72", 0.35)
    for x in range(60, 1920, 300):
        sketch.flat(puff(x, TABLE, 150, 60 + x % 50, 44), "#79c47f", 0.6)
    for x in range(240, 1920, 480):
        sketch.flat(_fern(x), "#4c9f72", 0.4)
    for x in range(150, 1920, 330):
        _fan(sketch, (x, -20), _FAR_LEAF, 0.66, (40, 90, 140))
    sketch.small(pen("M-10 60Q300 190 620 40Q960 170 1300 40Q1620 190 1930 60", 11), _NEAR_LEAF)
    for x in (20, 1900):
        sketch.solid(_trunk(x, 60), _BARK, 14, 5, 0)
    for x in range(-20, 2000, 280):
        _fan(sketch, (x, -40), _NEAR_LEAF, 0.5, (25, 85, 150))
    for x, y in ((470, 96), (780, 88), (1140, 88), (1450, 96)):
        _flower(sketch, (x, y), ORANGE if x % 20 else RED)
    _cloth(sketch)
    for x, angles in ((-30, (-85, -60, -30)), (1950, (-95, -120, -150))):
        _fan(sketch, (x, 1100), _NEAR_LEAF, 0.75, angles)
    return sketch


def _trunk(x: float, half: float) -> Shape:
    return path(
        f"M{x - half} -10Q{x - half / 2} 300 {x - 1.3 * half} {TABLE + 10}H{x + 1.3 * half}"
        f"Q{x + half / 2} 300 {x + half} -10Z"
    )


def _fern(x: float) -> Shape:
    frond = path("M0 0C-34 -70 -24 -150 0 -210C24 -150 34 -70 0 0Z")
    return union(frond.turned(angle) for angle in range(-66, 67, 22)).moved(x, TABLE + 10)


def _fan(
    sketch: Sketch, at: Point, material: Material, size: float, angles: tuple[int, ...]
) -> None:
    for angle in angles:
        sketch.put(leaf(material), at, size, angle)


def _flower(sketch: Sketch, at: Point, material: Material) -> None:
    sketch.small(scalloped(19, 14, 5).moved(*at), material).flat(ellipse(*at, 8), GOLD.body)


def _cloth(sketch: Sketch) -> None:
    """Dark, so that the light and the cake stand out."""
    sketch.flat(box(0, TABLE, 1920, 1080 - TABLE), _CLOTH)
    for x in range(-960, 961, 160):
        far, near = 960 + x, 960 + 1.25 * x
        stripe = [(far - 40, TABLE), (far + 40, TABLE), (near + 50, 960), (near - 50, 960)]
        sketch.flat(polygon(stripe) & box(0, 0, 1920, 1080), "#5fd0a0", 0.08)
    for y, deep in ((540, 44), (636, 52), (748, 60), (874, 66)):
        sketch.flat(box(0, y, 1920, deep), "#5fd0a0", 0.08)
    for x, y in ((40, 600), (70, 760), (1870, 640), (1846, 790)):
        sketch.flat(ellipse(x, y, 26), radial((x, y), 26, ("#fff3a0", 0.6), ("#fff3a0", 0)))
        sketch.flat(sparkle(x, y, 9), GOLD.light)
    sketch.small(box(-10, TABLE - 2, 1940, 16), CRUST)
    sketch.solid(box(-20, _CLOTH_END, 1960, 160), _BARK, 8, 5, 0)
    for x in range(0, 1920, 240):
        sketch.line(f"M{x} {1044 + x % 70 / 3}q90 -12 190 0", _BARK.shadow, 8)
    for x in range(0, 1920, 60):
        point = polygon([(x, _CLOTH_END - 4), (x + 60, _CLOTH_END - 4), (x + 30, _CLOTH_END + 30)])
        sketch.flat(point, ORANGE.shadow if x % 120 else GOLD.shadow)
