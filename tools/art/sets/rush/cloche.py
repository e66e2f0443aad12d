"""Follow!: a magician's stage, its rabbit, the covers, and what is under them."""

from game.modes.rush.games.cloche.skit import BOOTH, COVER_HEIGHT, COVER_PITCH, RABBIT, RAIL, TABLE
from tools.art.drawing import linear, radial
from tools.art.kit import motifs
from tools.art.kit.figures import pen, puff, soft, sparkle, star
from tools.art.kit.material import Material
from tools.art.kit.sketch import (
    BLUE,
    COCOA,
    CREAM,
    GOLD,
    INK,
    PINK,
    PURPLE,
    RED,
    SLATE,
    STEEL,
    TEAL,
    WHITE,
    Sketch,
)
from tools.art.sets.rush import shared
from tools.art.shapes import box, brush, ellipse, path, polygon, union

_VELVET = Material("#c22a4a", "#9c1838", "#6e0f2c", "#3d0618")
_CLOTH = Material("#5a3fa8", "#43298a", "#301c6a", "#1c0f44")
# Little brighter than the velvet and the cloth, or a shuffle would flash.
_ENAMEL = Material("#5c9cf0", "#3274dc", "#285cb8", "#101c4a")
_SATIN = Material("#c49cf5", "#a06ee0", "#7f4cc0", "#2c1460")
_PEWTER = Material("#a3aed0", "#8490b8", "#66719c", STEEL.outline)
_MOUTH, _BOOTH = "#6a1530", "#e4dafc"
_RABBIT_FACES = "proud", "sly", "innocent", "shocked", "laughing"
_TABLE_REACH, _SKIRT = 600, 164


def draw_all() -> None:
    props = cover, platter, cake, running_cake, spring, pie, glove, edge_beam, hint_table
    for make in (*props, hint_glass, hint_face, worn_cake, worn_miss, worn_excused):
        make().save(f"rush/cloche/{make.__name__}")
    for face in _RABBIT_FACES:
        rabbit(face).save(f"rush/cloche/edge_rabbit_{face}")
    theatre().save("rush/cloche/set")
    icon().save("icon/rush/cloche")


def cover(of_glass: bool = False) -> Sketch:
    """Its rim is at (0, 0)."""
    sketch = Sketch().small(box(-9, 26 - COVER_HEIGHT, 18, 20), GOLD)
    sketch.solid(ellipse(0, 16 - COVER_HEIGHT, 22, 18), GOLD, 4, 5, 3)
    dome = path("M-138 -6C-140 -110 -80 -158 0 -158C80 -158 140 -110 138 -6Q0 22 -138 -6Z")
    if of_glass:
        sketch.flat(dome, "#d8f0ff", 0.25).stroke(dome, "#ffffff", 7)
    else:
        sketch.solid(dome, _ENAMEL, 20, 6, 0)
    sketch.flat(brush("M-108 -44Q-100 -112 -34 -134", 14), "#ffffff", 0.7)
    sketch.flat(brush("M104 -34Q106 -70 90 -96", 10), "#ffffff", 0.3)
    return sketch.solid(pen("M-140 -6Q0 20 140 -6", 13), GOLD, 4, 5, 0)


def platter() -> Sketch:
    sketch = Sketch().flat(ellipse(8, 14, 166, 24), _CLOTH.outline, 0.45)
    return sketch.solid(ellipse(0, 2, 160, 25), _PEWTER, 5, 5, 0).flat(
        ellipse(0, 1, 122, 16), _PEWTER.shadow, 0.6
    )


def cake() -> Sketch:
    """Dark and square, so that it is never taken for a pie."""
    sketch = Sketch().solid(box(-88, -92, 176, 98, 14), COCOA, 8, 5, 0)
    sketch.flat(box(-85, -32, 170, 13), CREAM.body)
    drips = (pen(f"M{x} -86V{-62 + x * 7 % 15}", 27) for x in range(-76, 77, 38))
    sketch.solid(union([box(-92, -106, 184, 36, 16), *drips]).grown(3).grown(-3), PINK, 6, 5, 4)
    motifs.sprinkle(sketch, [(-60, -84), (-26, -90), (12, -82), (44, -90), (68, -80)], 12)
    sketch.small(box(-7, -130, 14, 30, 4), TEAL)
    return sketch.small(path("M0 -154C16 -138 10 -129 0 -129C-10 -129 -14 -140 0 -154Z"), GOLD)


def running_cake() -> Sketch:
    sketch = Sketch()
    for leg, shoe in (("M-26 -6L-62 22", (-72, 26)), ("M26 -6L62 24", (74, 26))):
        sketch.small(pen(leg, 13), WHITE).small(ellipse(*shoe, 24, 12), RED)
    sketch.put(cake(), (0, -4))
    for x in (-26, 26):
        sketch.small(ellipse(x, -60, 21, 24), WHITE).eye(x, -58, 9)
    return sketch


def spring() -> Sketch:
    coils = "M-34 0L34 -9L-34 -18L34 -27L-34 -36L34 -45"
    return Sketch().small(pen(coils, 7), STEEL)


def pie() -> Sketch:
    """Spoiling for a fight."""
    sketch = Sketch().put(shared.pie(), (0, 0), 0.84)
    for side in (-1, 1):
        sketch.small(ellipse(side * 18, -16, 13, 14), WHITE).eye(side * 15, -13, 6)
        sketch.flat(pen(f"M{side * 34} -38L{side * 6} -24", 8), INK)
    return sketch


def glove() -> Sketch:
    """It grips a knob at (0, 0) from above."""
    fingers = (pen(f"M{x} -22L{x * 1.25} {16 - abs(x) / 3}", 22) for x in (-30, -10, 10, 30))
    sketch = Sketch().solid(union([ellipse(0, -26, 42, 30), *fingers]), _SATIN, 6, 5, 0)
    for x in (-20, 0, 20):
        sketch.line(f"M{x} -14L{x * 1.25} 16", _SATIN.outline, 4)
    return sketch.solid(box(-34, -70, 68, 24, 10), _SATIN, 4, 5, 3)


def edge_beam() -> Sketch:
    """A spotlight, which falls on (0, 0)."""
    cone = polygon([(-70, -TABLE.y), (70, -TABLE.y), (190, 4), (-190, 4)])
    sketch = Sketch().flat(cone, linear((0, -TABLE.y), (0, 0), ("#fff3a0", 0.2), ("#fff3a0", 0.7)))
    return sketch.flat(ellipse(0, 4, 190, 40), "#fff3b8")


def hint_table() -> Sketch:
    sketch = Sketch().flat(box(-280, -180, 560, 310), _VELVET.shadow)
    sketch.flat(box(-280, -30, 560, 54), _CLOTH.light).flat(box(-280, 24, 560, 106), _CLOTH.shadow)
    for x in (-182, 0, 182):
        sketch.flat(box(x - 80, 32, 160, 84, 16), _BOOTH)
    return sketch


def hint_glass() -> Sketch:
    return cover(of_glass=True)


def hint_face() -> Sketch:
    return Sketch().put(motifs.face(COCOA), (0, 4), 1.05)


def worn_cake() -> Sketch:
    """A badge."""
    sketch = Sketch()
    sketch.fill(ellipse(0, 0, 34), CREAM.light, INK, 4)
    return sketch.put(cake(), (0, 18), 0.28)


def worn_excused() -> Sketch:
    sketch = Sketch()
    sketch.fill(ellipse(0, 0, 32), SLATE.shadow, INK, 4)
    return sketch.put(shared.balloon(BLUE), (0, -2), 0.95)


def worn_miss() -> Sketch:
    sketch = Sketch()
    sketch.fill(ellipse(0, 0, 32), SLATE.shadow, INK, 4)
    return sketch.flat(pen("M-13 -13L13 13", 9) | pen("M13 -13L-13 13", 9), WHITE.shadow)


def rabbit(face: str) -> Sketch:
    """His head, about the middle of his face. The rest of him is in the set."""
    sketch = Sketch()
    droop = 0 if face == "shocked" else 1
    for side, angle in ((-1, -4 - 16 * droop), (1, 4 + 34 * droop)):
        ear = Sketch().solid(ellipse(0, -70, 29, 80), WHITE, 6, 5, 0)
        sketch.put(ear.flat(ellipse(0, -66, 14, 58), PINK.body), (side * 44, -50), 1, angle)
    head = ellipse(0, -10, 80, 72) | puff(0, 28, 80, 28, 20, 14)
    sketch.solid(head.grown(3).grown(-3), WHITE, 9, 5, 0)
    sketch.flat(ellipse(-62, 24, 16, 10) | ellipse(62, 24, 16, 10), PINK.body, 0.6)
    _rabbit_eyes(sketch, face)
    _rabbit_mouth(sketch, face)
    for side in (-1, 1):
        for y in (8, 34):
            sketch.line(f"M{side * 76} {16 + y / 3}L{side * 128} {y}", "#ffffff", 4)
    return sketch


def _rabbit_eyes(sketch: Sketch, face: str) -> None:
    for side in (-1, 1):
        x = side * 33
        if face == "laughing":
            sketch.line(f"M{x - 19} -8Q{x} -38 {x + 19} -8", INK, 10)
            continue
        eye = ellipse(x, -18, 21, 29 if face == "shocked" else 24)
        sketch.fill(eye, "#ffffff", WHITE.outline, 3.5)
        glance = {"innocent": (x + 6, -25), "sly": (x, -11)}.get(face, (x - side * 2, -16))
        if face != "shocked":
            sketch.flat(ellipse(*glance, 15, 17) & eye, PURPLE.body)
        sketch.eye(*glance, 7 if face == "shocked" else 10)
        if face == "sly":
            sketch.small(eye & box(x - 40, -60, 80, 40).turned(-side * 14, (x, -20)), WHITE)
        inner, outer = {"sly": (-38, -54), "shocked": (-64, -56)}.get(face, (-54, -48))
        sketch.line(
            f"M{side * 16} {inner}Q{x} {(inner + outer) / 2 - 6} {side * 52} {outer}", INK, 6
        )


def _rabbit_mouth(sketch: Sketch, face: str) -> None:
    mouth = {
        "proud": path("M-34 26Q0 38 34 26C28 66 -28 66 -34 26Z"),
        "sly": path("M-36 28Q4 38 44 18C34 54 -20 54 -36 28Z"),
        "innocent": ellipse(0, 42, 14, 13),
        "shocked": ellipse(0, 48, 21, 21),
        "laughing": path("M-44 22Q0 36 44 22C40 82 -40 82 -44 22Z"),
    }[face]
    sketch.fill(mouth, _MOUTH, WHITE.outline, 4)
    sketch.flat(mouth.grown(-2) & ellipse(0, 64, 22, 13), PINK.body)
    for left in (-12, 0):
        sketch.fill(box(left, 28, 12, 18, 3), "#ffffff", WHITE.outline, 3)
    sketch.line("M-26 24Q-8 34 0 16", WHITE.outline, 5).line("M26 24Q8 34 0 16", WHITE.outline, 5)
    sketch.small(soft("M-10 4H10L0 14Z", 3), PINK)


def icon() -> Sketch:
    sketch = Sketch().put(platter(), (0, 44), 0.34).put(cake(), (0, 44), 0.38)
    return sketch.put(cover(), (8, -6), 0.32, 18)


def theatre() -> Sketch:
    sketch = Sketch().flat(box(0, 0, 1920, 1080), _VELVET.shadow)
    for x in range(0, 1920, 120):
        fold = linear((x, 0), (x + 120, 0), "#560a24", "#8a1434", "#7a112f", "#560a24")
        sketch.flat(box(x, 0, 120, 640), fold)
    glow = radial((960, 300), 560, ("#ff8a6a", 0.45), ("#ff5a6a", 0))
    sketch.flat(box(400, 0, 1120, 640), glow)
    for x, y in ((520, 150), (690, 230), (1240, 140), (1400, 220), (330, 300), (1610, 290)):
        sketch.flat(sparkle(x, y, 16), GOLD.light, 0.45)
    sketch.flat(box(0, 600, 1920, 480), linear((0, 600), (0, RAIL), "#a8584e", "#d18c68"))
    for y in (650, 716, 800):
        sketch.flat(box(0, y, 1920, 3), _VELVET.shadow, 0.15)
    _drapes(sketch)
    _table(sketch)
    sketch.put(_magicians_hat(), (RABBIT.x, RABBIT.y)).put(_poster(), (220, 350), 0.95, -3)
    _stalls(sketch)
    return sketch


def _magicians_hat() -> Sketch:
    """With the rabbit's shoulders in it. His face would be at (0, 0)."""
    sketch = Sketch().solid(path("M-86 130H86L74 276Q0 296 -74 276Z"), SLATE, 12, 5, 4)
    sketch.flat(path("M-82 160Q0 182 82 160L79 192Q0 214 -79 192Z"), RED.body)
    sketch.solid(ellipse(0, 134, 128, 28), SLATE, 5, 5, 0).flat(ellipse(0, 130, 84, 16), INK)
    chest = ellipse(0, 124, 66, 80) & (box(-90, 0, 180, 130) | ellipse(0, 130, 84, 16))
    sketch.solid(chest, WHITE, 8, 5, 0)
    sketch.small(soft("M0 100L-40 82V118Z", 4) | soft("M0 100L40 82V118Z", 4), TEAL)
    return sketch.small(ellipse(0, 100, 11), TEAL)


def _poster() -> Sketch:
    """Of himself, on an easel."""
    sketch = Sketch().small(pen("M-70 270L0 -150L70 270", 12), COCOA)
    sketch.solid(box(-104, -110, 208, 250, 12), GOLD, 5, 4, 0)
    sketch.flat(box(-90, -96, 180, 222, 6), _CLOTH.body)
    sketch.flat(star(88, 52, 12).moved(0, 14), _CLOTH.light)
    sketch.put(rabbit("laughing"), (-4, 52), 0.6)
    return sketch.flat(box(-104, -110, 208, 250, 12), _VELVET.shadow, 0.35)


def _table(sketch: Sketch) -> None:
    left, right, edge = TABLE.x - _TABLE_REACH, TABLE.x + _TABLE_REACH, TABLE.y + 44
    skirt = box(left, edge, 2 * _TABLE_REACH, _SKIRT)
    hem = union(
        ellipse(x + 50, edge + _SKIRT, 50, 12) for x in range(round(left), round(right), 100)
    )
    sketch.flat((skirt | hem).moved(0, 8), GOLD.shadow).solid(skirt | hem, _CLOTH, 6, 4, 0)
    top = polygon([(left + 60, edge - 110), (right - 60, edge - 110), (right, edge), (left, edge)])
    sketch.fill(top, linear((0, edge - 110), (0, edge), "#5a3fa8", "#7d5fd0"), _CLOTH.outline, 4)
    sketch.small(box(left - 6, edge - 4, 2 * _TABLE_REACH + 12, 10, 5), GOLD)
    for x in (TABLE.x - COVER_PITCH, TABLE.x, TABLE.x + COVER_PITCH):
        booth = BOOTH.move(x, TABLE.y)
        sketch.flat(box(booth.x, booth.y, booth.w, booth.h, 22), _BOOTH)


def _drapes(sketch: Sketch) -> None:
    drape = path("M0 0H300C290 220 200 380 96 450C140 520 160 580 164 640H0Z")
    folds = "M220 40Q200 280 70 440", "M120 40Q120 280 44 430", "M66 480Q100 560 100 630"
    for flip in (1, -1):
        about = 960, 0
        sketch.solid(drape.scaled(flip, 1, about), _VELVET, 14, 5, 0)
        for fold in folds:
            sketch.flat(brush(fold, 22).scaled(flip, 1, about), _VELVET.shadow)
        sketch.small(pen("M8 466Q60 476 104 446", 16).scaled(flip, 1, about), GOLD)
    for x in range(0, 1920, 240):
        swag = ellipse(x + 120, 0, 136, 50) & box(0, 0, 1920, 60)
        sketch.flat(swag.moved(0, 8), GOLD.shadow).solid(swag, _VELVET, 8, 4, 0)


def _stalls(sketch: Sketch) -> None:
    """The padded rail behind which the kids sit."""
    sketch.flat(box(0, RAIL, 1920, 1080 - RAIL), linear((0, RAIL), (0, 1080), "#9c1838", "#560a24"))
    sketch.solid(box(0, RAIL - 2, 1920, 18), GOLD, 5, 4, 0)
    for x in range(60, 1920, 120):
        sketch.flat(ellipse(x, 1052, 26), radial((x, 1052), 26, "#fff3a0", ("#ffce33", 0)))
        sketch.flat(ellipse(x, 1052, 10), "#fffbe0")
