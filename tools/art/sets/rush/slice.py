"""Choose!: a jungle at dusk, slices of rainbow cake, and the pie, the snake and the firefly."""

from game.modes.rush.games.slice.rules import CRUMB, GIANT, MOST_SPARE_LAYERS
from game.modes.rush.games.slice.skit import LAYER_HEIGHT
from game.modes.rush.games.slice.table import FAR_EDGE, NEAR_EDGE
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
    PURPLE,
    RED,
    SKIN,
    SLATE,
    STEEL,
    WHITE,
    Sketch,
)
from tools.art.sets.rush.shared import balloon, pie
from tools.art.shapes import Point, Shape, box, ellipse, path, polygon, union

_SCALES = Material("#e3ff7a", "#a8e02f", "#6fb425", "#33601a")
_FAR_LEAF = Material("#5fbf7a", "#4aab6e", "#3f9c66", "#38905f")
_NEAR_LEAF = Material("#4fb85a", "#2f9a4c", "#22803f", "#176036")
_BARK = Material("#8a6a45", "#6f5234", "#59402a", "#3f2d20")
_SPONGES = RED, ORANGE, GOLD, GREEN, BLUE, PURPLE
_CLOTH, _MOUTH = "#1c4a45", "#6a1530"
_SQUASHED_LAYER = 18


def draw_all() -> None:
    for make in (light, wrapped, worn_bang, worn_bite):
        make().save(f"rush/slice/{make.__name__}")
    for make in (hint_cloth, hint_rivals, hint_eater):
        make().save(f"rush/slice/{make.__name__}")
    for layers in range(CRUMB, GIANT + 1):
        plate().put(cake(layers)).save(f"rush/slice/slice_{layers}")
        plate().put(cake(layers, bitten=True)).save(f"rush/slice/bitten_{layers}")
        squashed(layers).save(f"rush/slice/squashed_{layers}")
    for layers in range(1, MOST_SPARE_LAYERS + 1):
        spare_layers(layers).save(f"rush/slice/worn_layers_{layers}")
    for mood in ("lurking", "leaping", "laughing"):
        wicked_pie(mood).save(f"rush/slice/pie_{mood}")
    snake(laughing=False).save("rush/slice/snake_peeping")
    snake(laughing=True).save("rush/slice/snake_laughing")
    jungle().save("rush/slice/set")
    icon().save("icon/rush/slice")


def plate() -> Sketch:
    sketch = Sketch().flat(ellipse(3, 12, 118, 30), "#0c2622", 0.45)
    sketch.solid(ellipse(0, 2, 118, 30), WHITE, 5, 4, 0)
    return sketch.flat(ellipse(0, 2, 96, 20), WHITE.shadow, 0.6)


def cake(layers: int, bitten: bool = False, thickness: int = LAYER_HEIGHT) -> Sketch:
    """A wedge with its point to the left, standing on (0, 0). It widens as it grows."""
    half, tall = 14 + 12.5 * layers, thickness * layers
    side = box(-half, -tall, 2 * half, tall + 6, 4)
    top = polygon([(-half, -tall), (0.62 * half, -tall - 0.34 * half), (half, -tall)]).grown(3)
    crust = union(ellipse(half - 3, -y, 11, 18) for y in range(11, tall, thickness))
    if bitten:
        bite = scalloped(0.36 * half, 0.16 * half, 9).moved(half - 4, -tall)
        side, top, crust = side - bite, top - bite, crust - bite
    sketch = Sketch().flat(side, CREAM.body)
    for layer in range(layers):
        sponge, y = _SPONGES[layer % len(_SPONGES)], 4 - thickness * (layer + 1) + 5
        band = side & box(-half, y, 2 * half, thickness - 6)
        sketch.flat(band, linear((-half, 0), (half, 0), sponge.light, sponge.body, sponge.shadow))
    sketch.stroke(side, CREAM.outline, 4)
    sketch.solid(crust, CREAM, 4, 3.5, 0).solid(top, CREAM, 3, 4, 0)
    if not bitten and layers > CRUMB and thickness == LAYER_HEIGHT:
        size = 0.4 + 0.09 * layers
        sketch.put(motifs.whip(), (0.4 * half, -tall - 0.14 * half), size)
        sketch.put(motifs.cherry(), (0.4 * half, -tall - 0.14 * half - 22 * size), 0.6 * size)
    return sketch


def squashed(layers: int) -> Sketch:
    """Flattened and knocked askew, with the cream squeezed out and the cherry fallen off."""
    sketch = plate().put(cake(layers, thickness=_SQUASHED_LAYER), (0, 0), 1.1, -11)
    sketch.solid(puff(0, 14, 24 + 11 * layers, 3, 10, 13), CREAM, 4, 4, 0)
    return sketch.put(motifs.cherry(), (88, 20), 0.5, 80)


def spare_layers(layers: int) -> Sketch:
    return cake(layers).put(balloon(RED), (56, -LAYER_HEIGHT * layers - 8), 0.9, 24)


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
    beam = path("M-26 -250H26Q120 -200 136 6A136 52 0 0 1 -136 6Q-120 -200 -26 -250Z")
    sketch = Sketch()
    sketch.flat(beam, linear((0, -250), (0, 50), "#fffbd0", "#fff08a", "#ffd23f"))
    sketch.flat(ellipse(0, 6, 136, 52), "#fffbd0")
    return sketch.put(_firefly(), (0, -246), 0.85)


def _firefly() -> Sketch:
    sketch = Sketch()
    for side in (-1, 1):
        sketch.small(ellipse(0, 0, 32, 15).turned(-24 * side).moved(44 * side, -28), WHITE)
        sketch.flat(pen(f"M{8 * side} -42q{4 * side} -16 {16 * side} -18", 4), SLATE.outline)
    sketch.solid(ellipse(0, 4, 24, 22), GOLD, 4, 4, 3).solid(ellipse(0, -24, 26, 22), RED, 4, 4, 0)
    for side in (-1, 1):
        sketch.flat(ellipse(10 * side, -28, 9, 10), "#ffffff").eye(10 * side, -26, 5)
    return sketch.line("M-9 -13Q0 -6 9 -13", INK, 4)


def wicked_pie(mood: str) -> Sketch:
    """On a spring, and longing for a face."""
    lift = 64 if mood == "lurking" else 112
    coils = "".join(f"L{40 * (-1) ** turn} {-turn * (lift - 40) / 5}" for turn in range(1, 6))
    face = Sketch().put(pie(), (0, 0))
    for side in (-1, 1):
        x = 21 * side
        if mood == "laughing":
            face.line(f"M{x - 12} -22Q{x} -40 {x + 12} -22", INK, 7)
        else:
            face.small(ellipse(x, -24, 14, 15), WHITE).eye(x - 3 * side, -21, 7)
            face.flat(pen(f"M{39 * side} -47L{7 * side} -32", 9), INK)
    grin = path(f"M-30 -6Q0 2 30 -6Q0 {22 if mood == 'lurking' else 44} -30 -6Z")
    face.fill(grin, _MOUTH, INK, 3)
    face.flat(grin.grown(-1) & box(-30, -8, 60, 12), "#ffffff")
    return plate().small(pen(f"M40 0{coils}", 8), STEEL).put(face, (0, -lift), 1.2)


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
    return Sketch().solid(star(86, 34, 7), RED, 5, 5, 0).flat(star(48, 18, 7), "#ffffff")


def worn_bite() -> Sketch:
    return Sketch().put(cake(2), (0, 26), 0.8)


def hint_cloth() -> Sketch:
    return Sketch().flat(box(-276, -146, 552, 292, 26), _CLOTH)


def hint_rivals() -> Sketch:
    sketch = Sketch().put(worn_bang(), (0, -30), 0.5)
    for side, hair in ((-1, COCOA), (1, RED)):
        head = Sketch().put(motifs.face(hair))
        head.flat(ellipse(0, 23, 17, 11), SKIN.body).line("M-11 28Q0 16 11 28", INK, 4)
        for x in (-15, 15):
            head.flat(ellipse(x, 2, 9), SKIN.body)
            head.flat(pen(f"M{x - 5} -3l10 10", 4) | pen(f"M{x + 5} -3l-10 10", 4), INK)
        sketch.put(head, (46 * side, 10), 1.05, -20 * side)
    return sketch


def hint_eater() -> Sketch:
    return Sketch().put(motifs.face(GOLD), (0, 0), 1.3, -8)


def icon() -> Sketch:
    return Sketch().put(cake(3), (0, 54), 0.86)


def leaf(material: Material) -> Sketch:
    """A slashed banana leaf, 300 long, from its stalk at (0, 0) to the right."""
    blade = path("M0 0C50 -76 210 -84 300 6C210 66 60 70 0 0Z")
    for x, side in ((90, -1), (170, -1), (120, 1), (200, 1)):
        blade -= polygon([(x, 16 * side), (x + 30, 80 * side), (x + 56, 80 * side)])
    sketch = Sketch()
    sketch.shaded(blade, material.body, material.shadow, material.outline, 12, 4)
    return sketch.line("M4 0Q150 -12 284 4", material.light, 7)


def jungle() -> Sketch:
    sketch = Sketch().flat(
        box(0, 0, 1920, FAR_EDGE), linear((0, 0), (0, FAR_EDGE), "#57b584", "#d5eb9a")
    )
    for x, wide in ((330, 46), (640, 30), (1010, 54), (1330, 34), (1600, 48)):
        sketch.flat(_trunk(x, wide), "#4c9f72", 0.35)
    for x in range(60, 1920, 300):
        sketch.flat(puff(x, FAR_EDGE, 150, 60 + x % 50, 44), "#79c47f", 0.6)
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
        f"M{x - half} -10Q{x - half / 2} 300 {x - 1.3 * half} {FAR_EDGE + 10}H{x + 1.3 * half}"
        f"Q{x + half / 2} 300 {x + half} -10Z"
    )


def _fern(x: float) -> Shape:
    frond = path("M0 0C-34 -70 -24 -150 0 -210C24 -150 34 -70 0 0Z")
    return union(frond.turned(angle) for angle in range(-66, 67, 22)).moved(x, FAR_EDGE + 10)


def _fan(
    sketch: Sketch, at: Point, material: Material, size: float, angles: tuple[int, ...]
) -> None:
    for angle in angles:
        sketch.put(leaf(material), at, size, angle)


def _flower(sketch: Sketch, at: Point, material: Material) -> None:
    sketch.small(scalloped(19, 14, 5).moved(*at), material).flat(ellipse(*at, 8), GOLD.body)


def _cloth(sketch: Sketch) -> None:
    """Dark, so that the light and the cake stand out."""
    sketch.flat(box(0, FAR_EDGE, 1920, 1080 - FAR_EDGE), _CLOTH)
    for x in range(-960, 961, 160):
        far, near = 960 + x, 960 + 1.25 * x
        stripe = [(far - 40, FAR_EDGE), (far + 40, FAR_EDGE), (near + 50, 960), (near - 50, 960)]
        sketch.flat(polygon(stripe) & box(0, 0, 1920, 1080), "#5fd0a0", 0.08)
    for y, deep in ((540, 44), (636, 52), (748, 60), (874, 66)):
        sketch.flat(box(0, y, 1920, deep), "#5fd0a0", 0.08)
    for x, y in ((40, 600), (70, 760), (1870, 640), (1846, 790)):
        sketch.flat(ellipse(x, y, 26), radial((x, y), 26, ("#fff3a0", 0.6), ("#fff3a0", 0)))
        sketch.flat(sparkle(x, y, 9), GOLD.light)
    sketch.small(box(-10, FAR_EDGE - 2, 1940, 16), CRUST)
    sketch.solid(box(-20, NEAR_EDGE, 1960, 160), _BARK, 8, 5, 0)
    for x in range(0, 1920, 240):
        sketch.line(f"M{x} {1044 + x % 70 / 3}q90 -12 190 0", _BARK.shadow, 8)
    for x in range(0, 1920, 60):
        point = polygon([(x, NEAR_EDGE - 4), (x + 60, NEAR_EDGE - 4), (x + 30, NEAR_EDGE + 30)])
        sketch.flat(point, ORANGE.shadow if x % 120 else GOLD.shadow)
