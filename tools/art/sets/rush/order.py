"""Remember!: an ice-cream igloo at the pole, its penguin, and the layers of a sundae."""

from random import Random

from game.modes.rush.games.order.rules import CHOICES
from game.modes.rush.games.order.skit import CHOICE_PITCH, FIRST_CHOICE, SHELF
from game.modes.rush.skit import COUNTER
from tools.art.drawing import linear, radial
from tools.art.kit import motifs
from tools.art.kit.figures import letter, pen, puff, soft, sparkle, star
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
    TEAL,
    WHITE,
    Sketch,
)
from tools.art.sets.rush import shared
from tools.art.shapes import Shape, box, brush, ellipse, path, polygon, union

_SNOW = Material("#ffffff", "#f3faff", "#c5dff5", "#5a8cc4")
_ICE = Material("#e4f8ff", "#b5e4f7", "#86c4e8", "#3f78b5")
_FEATHERS = Material("#6474b8", "#3f4a88", "#2d3468", "#171b42")
_SCALES = Material("#b5d6ea", "#6f9fc4", "#4f7aa6", "#25406b")
_MOUTH = "#6a1530"
_PENGUIN_FACES = "proud", "sly", "sniff", "sneeze", "laugh"
_PENGUIN_HEAD = ellipse(0, -200, 94, 84)
_PENGUIN_MASK = ellipse(-28, -202, 46, 52) | ellipse(40, -202, 44, 52) | ellipse(6, -170, 72, 36)


def draw_all() -> None:
    for make in (scoop, waffle, banana, melon, sardine, dish, gap, space):
        make().save(f"rush/order/worn_{make.__name__}")
    jelly_star().save("rush/order/worn_star")
    for make in (light, pointer, arrow, balloon, edge_igloo):
        make().save(f"rush/order/{make.__name__}")
    for face in _PENGUIN_FACES:
        penguin(face).save(f"rush/order/penguin_{face}")
    pole().save("rush/order/set")
    icon().save("icon/rush/order")


def scoop() -> Sketch:
    ball = (ellipse(0, 14, 60, 66) & box(-70, -60, 140, 90)) | puff(0, 28, 56, 5, 13, 14)
    sketch = Sketch().solid(ball, PINK, 9, 5, 5).line("M-48 20Q0 32 48 20", PINK.shadow, 6)
    return motifs.sprinkle(sketch, [(-24, -8), (8, -28), (28, -2), (-2, 4), (-22, -28)], 13)


def waffle() -> Sketch:
    sketch = Sketch().solid(box(-70, -42, 140, 84, 9), CRUST, 6, 5, 0)
    for x in range(-58, 50, 31):
        for y in (-30, 4):
            sketch.shaded(box(x, y, 23, 26, 4), COCOA.light, COCOA.body, None, -4)
    return sketch


def banana() -> Sketch:
    fruit = path("M-84 -36C-56 2 46 4 76 -40L88 -34C84 62 -84 64 -92 -26Z")
    sketch = Sketch().small(pen("M80 -36L88 -48", 14), COCOA).solid(fruit, GOLD, 9, 5, 4)
    return Sketch().put(sketch.line("M-72 -8C-40 28 46 26 74 -12", GOLD.shadow, 6), (0, 6), 0.95)


def jelly_star() -> Sketch:
    jelly = star(55, 27).grown(7).scaled(1.2, 0.94).moved(0, 2)
    return Sketch().solid(jelly, PURPLE, 8, 5, 5).flat(sparkle(-8, -4, 14), "#ffffff", 0.8)


def melon() -> Sketch:
    wedge = soft("M0 -50L76 26Q0 54 -76 26Z", 4)
    sketch = Sketch().solid(wedge, RED, 6, 5, 4)
    sketch.flat(wedge & pen("M-80 14Q0 42 80 14", 12), CREAM.body)
    sketch.small(wedge & path("M-99 12Q0 46 99 12V70H-99Z"), GREEN)
    return sketch.flat(union(ellipse(x, y, 4.5, 7) for x, y in ((0, -18), (-20, 4), (20, 4))), INK)


def sardine() -> Sketch:
    sketch = Sketch().small(soft("M50 0L88 -32Q76 0 88 32Z", 3), _SCALES)
    sketch.small(soft("M-14 -26L20 -44L26 -18Z", 3), _SCALES)
    body = path("M-90 2C-60 -48 24 -42 62 0C24 44 -60 48 -90 2Z")
    sketch.solid(body, _SCALES, 5, 5, 0)
    sketch.flat(body.grown(-3) & ellipse(-10, 36, 80, 26), "#eef6fb")
    sketch.line("M-30 -22Q-18 0 -30 24", _SCALES.outline, 5)
    for x in (-6, 12, 30):
        sketch.line(f"M{x} -12q9 8 0 16", _SCALES.shadow, 5)
    sketch.small(ellipse(-54, -10, 16), WHITE).eye(-57, -9, 7)
    return sketch.small(ellipse(-86, 2, 10, 6) | ellipse(-84, 11, 9, 6), PINK)


def dish() -> Sketch:
    """Its foot is at (0, 0). It has a bed of cream, for whoever puts nothing on it."""
    sketch = Sketch().small(puff(0, -38, 56, 3, 11, 12), CREAM)
    bowl = path("M-76 -38H76Q66 -12 14 -10L34 2H-34L-14 -10Q-66 -12 -76 -38Z").grown(2)
    return sketch.solid(bowl, TEAL, 5, 5, 3)


def gap() -> Sketch:
    """Where the next layer goes. It is framed like the light, which fills it."""
    frame = box(-60, -34, 120, 68, 26)
    sketch = Sketch()
    sketch.fill(frame, "#fffbe0", GOLD.outline, 14)
    sketch.stroke(frame, GOLD.body, 8)
    return sketch.flat(letter("?", 44), INK)


def space() -> Sketch:
    """Where a later layer will go."""
    sketch = Sketch()
    sketch.fill(box(-50, -33, 100, 66, 20), "#ffffff", _ICE.outline, 4, 0.5)
    return sketch


def light() -> Sketch:
    sketch = Sketch()
    sketch.fill(box(-108, -88, 216, 176, 50), "#fffbe0", GOLD.outline, 22)
    sketch.stroke(box(-108, -88, 216, 176, 50), GOLD.body, 14)
    return sketch


def pointer() -> Sketch:
    shape = soft("M0 -84L-44 -130H-18V-164H18V-130H44Z", 5)
    return Sketch().solid(shape, GOLD, 6, 6, 4)


def arrow() -> Sketch:
    return Sketch().solid(soft("M46 0L6 -36V-14H-44V14H6V36Z", 4), GOLD, 5, 5, 3)


def balloon() -> Sketch:
    """Tied to a layer at (0, 0)."""
    return Sketch().flat(pen("M0 0V-70", 4), INK).put(shared.balloon(RED), (0, -120), 2)


def _blocks(sketch: Sketch, wall: Shape, width: int, height: int, colour: str) -> None:
    left, top, right, bottom = map(round, wall.bounds)
    for row, y in enumerate(range(bottom, top, -height)):
        joints = range(left + width // 2 * (row % 2), right, width)
        lines = union([box(left, y - 2, right - left, 4), *(box(x, y, 4, -height) for x in joints)])
        sketch.flat(lines & wall, colour)


def edge_igloo() -> Sketch:
    """It drops over the penguin's sundae."""
    dome = path("M-124 0C-140 -200 -96 -318 0 -318C96 -318 140 -200 124 0Q0 14 -124 0Z")
    sketch = Sketch().solid(dome, _SNOW, 16, 6, 0)
    _blocks(sketch, dome.grown(-3), 84, 54, "#a9cdee")
    return sketch.solid(letter("?", 150).grown(5).moved(0, -146), BLUE, 6, 6, 4)


def penguin(face: str) -> Sketch:
    """He stands on (0, 0), and has his sundae on the right."""
    sketch = Sketch()
    left, right = {"proud": (30, -110), "laugh": (130, -130), "sneeze": (85, -85)}.get(
        face, (20, -20)
    )
    for x, angle in ((-78, left), (78, right)):
        sketch.solid(ellipse(0, 38, 21, 54).turned(angle).moved(x, -120), _FEATHERS, 6, 5, 0)
    body = path("M0 -282C86 -282 92 -200 90 -160C122 -60 90 -6 0 -6C-90 -6 -122 -60 -90 -160")
    sketch.solid(body | _PENGUIN_HEAD, _FEATHERS, 12, 6, 5)
    sketch.shaded(_PENGUIN_MASK | ellipse(4, -90, 74, 76), "#ffffff", WHITE.shadow, None, 7)
    for x in (-42, 46):
        sketch.solid(puff(x, -8, 24, 3, 10, 7), ORANGE, 4, 4, 0)
    sketch.solid(pen("M-48 -118L-60 -62", 30), RED, 5, 5, 0)
    sketch.solid(pen("M-78 -136Q0 -104 80 -136", 26), RED, 5, 5, 3)
    return _penguin_features(sketch, face)


def _penguin_features(sketch: Sketch, face: str) -> Sketch:
    sketch.flat(ellipse(-54, -172, 15, 10) | ellipse(66, -172, 13, 10), PINK.body, 0.7)
    _penguin_eyes(sketch, face)
    _penguin_beak(sketch, face)
    hat = Sketch().solid(path("M-52 0L-46 -44Q0 -28 50 -50L54 0Q0 -10 -52 0Z"), WHITE, 5, 5, 0)
    hat.flat(pen("M-46 -14Q0 -24 48 -15", 8), PINK.body)
    return sketch.put(hat, (-14, -290 if face == "sneeze" else -262), 1, -12)


def _penguin_eyes(sketch: Sketch, face: str) -> None:
    for side, x in ((-1, -24), (1, 38)):
        if face == "laugh":
            sketch.line(f"M{x - 18} -202Q{x} -230 {x + 18} -202", INK, 10)
        elif face == "sneeze":
            sketch.flat(pen(f"M{x + 16 * side} -222L{x - 12 * side} -208l{28 * side} 10", 7), INK)
        else:
            eye = ellipse(x, -210, 20, 24)
            sketch.fill(eye, "#ffffff", _FEATHERS.outline, 3.5)
            sketch.flat(ellipse(x + 4, -207, 14, 17), BLUE.body).eye(x + 5, -207, 10)
            if face != "proud":
                sketch.small(eye & box(x - 30, -240, 60, 28 if face == "sly" else 36), WHITE)
        raised = 12 * (face == "sniff" or (face == "sly" and side > 0))
        sketch.line(f"M{x - 14} {-238 - raised / 2}q14 {-8 - raised} 28 0", _FEATHERS.outline, 6)


def _penguin_beak(sketch: Sketch, face: str) -> None:
    drop = {"proud": 16, "sly": 0, "sniff": 30, "sneeze": 46, "laugh": 44}[face]
    jaw = path(f"M-20 -178H40C36 {drop - 156} -14 {drop - 156} -20 -178Z")
    sketch.small(jaw, ORANGE)
    if drop:
        inside = jaw.grown(-6)
        sketch.flat(inside, _MOUTH).flat(inside & ellipse(10, drop * 0.7 - 168, 14, 9), PINK.body)
    sketch.solid(path("M-26 -182Q8 -208 48 -183Q14 -160 -26 -182Z"), ORANGE, 3, 4, 2)
    if face == "sneeze":
        for x, y in ((116, -210), (140, -176), (112, -160), (160, -222)):
            sketch.flat(sparkle(x, y, 18), "#ffffff")


def icon() -> Sketch:
    """No sundae, as it is on screen while one is being remembered."""
    head = Sketch().solid(_PENGUIN_HEAD, _FEATHERS, 12, 6, 5)
    head.shaded(_PENGUIN_MASK, "#ffffff", WHITE.shadow, None, 7)
    return Sketch().put(_penguin_features(head, "proud"), (0, 124), 0.58)


def pole() -> Sketch:
    sky = linear((0, 0), (0, SHELF), "#1a2568", "#2c58a4", "#5fa8d6", "#b4e6f2")
    sketch = Sketch().flat(box(0, 0, 1920, SHELF + 10), sky)
    _night_sky(sketch)
    for x, y in ((60, 250), (560, 210), (1560, 220), (1130, 200), (850, 250), (1840, 240)):
        peak = polygon([(x - 330, SHELF), (x, y), (x + 330, SHELF)])
        sketch.flat(peak, linear((0, y), (0, SHELF), "#d5eefb", "#b5e0f5"))
        shade = polygon([(x, y), (x + 30, y + 90), (x + 90, SHELF), (x + 330, SHELF)])
        sketch.flat(shade, linear((0, y), (0, SHELF), "#a3c8ee", "#b0dbf3"))
    sketch.put(_parlour(), (200, SHELF), 0.92)
    wall = box(0, SHELF, 1920, COUNTER - SHELF)
    sketch.flat(wall, linear((0, SHELF), (0, COUNTER), "#a6d3f0", "#d5eefb", "#c2e4f8"))
    _blocks(sketch, wall, 240, 104, "#b4daf3")
    _frozen_fish(sketch)
    _shelf(sketch)
    sketch.flat(box(0, COUNTER, 1920, 140), linear((0, COUNTER), (0, 1080), "#9ed2f0", "#6ea9dc"))
    _blocks(sketch, box(0, COUNTER, 1920, 140), 160, 60, "#c9ebfb")
    drift = union(ellipse(x, COUNTER + 20, 70, 16 + x % 9) for x in range(0, 1960, 110))
    snow = (drift | box(0, COUNTER, 1920, 20)) & box(0, COUNTER - 2, 1920, 80)
    return sketch.solid(snow, _SNOW, 6, 4, 0)


def _night_sky(sketch: Sketch) -> None:
    luck = Random(4)
    for _star in range(46):
        twinkle = sparkle(luck.uniform(20, 1900), luck.uniform(14, 200), luck.uniform(4, 10))
        sketch.flat(twinkle, "#ffffff", 0.6)
    for colour, hem in (
        ("#d58cff", "M0 130C300 230 500 60 860 120S1500 250 1920 110"),
        ("#5cffc0", "M0 230C260 90 560 250 920 190S1500 70 1920 220"),
    ):
        for rise in range(0, 120, 14):
            band = brush(hem, 34, 0.8, 0.8).moved(0, -rise - 30)
            sketch.flat(band, colour, 0.26 * (1 - rise / 125))


def _parlour() -> Sketch:
    """An igloo, with a cone for a chimney."""
    sketch = Sketch().solid(path("M-84 -206H-24L-54 -110Z"), CRUST, 5, 4, 0)
    sketch.put(scoop(), (-54, -222), 0.56)
    dome = ellipse(0, 0, 170, 160) & box(-200, -200, 400, 200)
    sketch.solid(dome, _ICE, 14, 4, 0)
    _blocks(sketch, dome.grown(-3), 70, 42, _ICE.shadow)
    sketch.solid(box(-20, -104, 124, 160, 62) & dome, _SNOW, 6, 4, 0)
    return sketch.flat(box(2, -82, 80, 130, 40) & dome, radial((42, 0), 90, "#fff3b0", "#f5b45c"))


def _frozen_fish(sketch: Sketch) -> None:
    """Deep in the wall, and faint, as the sundaes are built in front of them."""
    fish = (ellipse(0, 0, 52, 22) | soft("M40 0L74 -22V22Z", 3)) - ellipse(-30, -5, 5)
    for x, y, angle in ((130, 570, 20), (400, 690, -14), (960, 580, 8), (1540, 570, -24)):
        sketch.flat(fish.turned(angle).moved(x, y), _ICE.shadow, 0.35)
        sketch.flat(fish.mirrored().turned(angle).moved(1920 - x + 40, y + 230), _ICE.shadow, 0.35)
        sketch.flat(sparkle(x + 110, y - 30, 18) | sparkle(1850 - x, y + 130, 14), "#ffffff", 0.8)


def _shelf(sketch: Sketch) -> None:
    for place in range(CHOICES):
        x = FIRST_CHOICE.x + CHOICE_PITCH * place
        sketch.solid(box(x - 76, SHELF - 36, 152, 44, 10), _ICE, 6, 4, 3)
    for x in range(20, 1920, 58):
        icicle = polygon([(x - 12, SHELF + 16), (x + 12, SHELF + 16), (x, SHELF + 44 + x * 7 % 30)])
        sketch.fill(icicle, _ICE.light, _ICE.shadow, 3)
    sketch.solid(box(0, SHELF - 2, 1920, 26), _SNOW, 6, 4, 0)
