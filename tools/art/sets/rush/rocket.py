"""Fly!: outer space with sweet planets, the kids' cans, the baker and his doughnuts."""

from random import Random

from game.graphics.palette import KID_COLOURS
from game.modes.rush.games.rocket.skit import GROUND, HOLE, RING
from game.modes.rush.skit import HINT_AREA
from tools.art.drawing import linear, mix, radial
from tools.art.kit import motifs
from tools.art.kit.figures import arc, pen, puff, scalloped, sparkle
from tools.art.kit.material import Material
from tools.art.kit.sketch import (
    COCOA,
    CREAM,
    CRUST,
    GOLD,
    GREEN,
    INK,
    MOULD,
    PINK,
    PURPLE,
    RED,
    SLATE,
    STEEL,
    TEAL,
    WHITE,
    Sketch,
)
from tools.art.shapes import Shape, box, brush, ellipse, path, polar, polygon, union

_DEEP, _NIGHT, _GLOW = "#0f1550", "#1c2a80", "#3345a8"
_MOON = Material("#8d93d8", "#7077c4", "#585daa", "#363a82")
_GLAZE = Material("#ff8fd0", "#e83fa0", "#b82680", "#701450")


def draw_all() -> None:
    for kid, colour in KID_COLOURS.items():
        paint = _paint(colour)
        can(paint).save(f"rush/rocket/worn_can_{kid}")
        target(paint).save(f"rush/rocket/edge_target_{kid}")
        pad(paint).save(f"rush/rocket/edge_pad_{kid}")
    for take in range(2):
        jet(take).save(f"rush/rocket/edge_jet_{take}")
    worn = worn_doughnut, worn_jam, worn_tick
    for make in (night, edge_doughnut, edge_glow, edge_target_jam, *worn):
        make().save(f"rush/rocket/{make.__name__}")
    baker(laughing=True).save("rush/rocket/edge_baker_laughing")
    baker(laughing=False).save("rush/rocket/edge_baker_aiming")
    jam(keen=True).save("rush/rocket/jam_keen")
    jam(keen=False).save("rush/rocket/jam_cross")
    space().save("rush/rocket/set")
    icon().save("icon/rush/rocket")


def _paint(colour: str) -> Material:
    return Material(
        mix(colour, "#ffffff", 0.5), colour, mix(colour, INK, 0.2), mix(colour, INK, 0.7)
    )


def can(paint: Material) -> Sketch:
    """Upside down, with fins. The kid's face is a little above (0, 0)."""
    sketch = Sketch()
    for side in (-1, 1):
        sketch.small(path("M44 50Q72 62 68 100L42 82Z").scaled(side, 1), RED)
    sketch.small(path("M-13 92H13L8 110H-8Z"), WHITE)
    sketch.small(path("M-52 78H52Q44 96 18 98H-18Q-44 96 -52 78Z"), STEEL)
    sketch.solid(box(-54, 38, 108, 46, 8), paint, 8, 4, 4)
    sketch.small(ellipse(0, 63, 23, 16), RED).put(motifs.whip(), (0, 68), 0.55)
    return sketch.small(box(-59, 33, 118, 11, 5), STEEL)


def pad(paint: Material) -> Sketch:
    return Sketch().small(box(-66, -4, 132, 20, 9), STEEL).small(ellipse(0, -3, 64, 12), paint)


def jet(take: int) -> Sketch:
    """From a nozzle at (0, 0)."""
    sway = (-1) ** take
    sketch = Sketch()
    for x, y, radius in ((16, 122, 9), (-20, 108, 12)):
        sketch.small(ellipse(sway * x - 14, y, radius), CREAM)
    for y, radius in ((70, 30), (38, 22), (12, 13)):
        x = sway * (y % 7 - 2) - y / 8
        sketch.solid(puff(x, y, radius * 0.7, radius * 0.5, radius * 0.45, 7), CREAM, 5, 3.5, 0)
    return motifs.sprinkle(sketch, [(-22, 66), (2, 80), (-4 + 6 * sway, 40)])


def edge_doughnut() -> Sketch:
    ring = ellipse(0, 0, RING) - ellipse(0, 0, HOLE)
    drips = (ellipse(*polar(RING - 24, angle), 15) for angle in range(0, 360, 15))
    iced = union([ellipse(0, 0, RING - 18), *drips]) - ellipse(0, 0, HOLE + 5)
    sketch = Sketch().solid(ring, CRUST, 7, 6, 0).solid(iced, PINK, 5, 3, 4)
    spots = [polar(HOLE + 20 + turn % 2 * 10, turn * 12) for turn in range(30)]
    return motifs.sprinkle(sketch, spots, 20)


def _dashes(radius: float, width: float, count: int) -> Shape:
    step = 360 / count
    return union(pen(arc(radius, step * dash, step * (dash + 0.5)), width) for dash in range(count))


def target(paint: Material) -> Sketch:
    """Where a doughnut's hole will be."""
    sketch = Sketch().flat(ellipse(0, 0, HOLE + 8), paint.light, 0.22)
    return sketch.flat(_dashes(HOLE + 8, 14, 16), paint.body)


def edge_target_jam() -> Sketch:
    """Where not to be. It is as wide as a doughnut, so that it shows on both sides of a rocket."""
    band = box(-RING, -62, 2 * RING, 124, 30)
    stripes = union(box(x, -200, 26, 400).turned(30, (x, 0)) for x in range(-RING, RING + 1, 62))
    sketch = Sketch().flat(band, RED.shadow, 0.8).flat(stripes & band, INK, 0.45)
    sketch.stroke(band, RED.light, 7)
    for x in (-146, 146):
        sketch.flat(pen("M-28 -24L28 24M28 -24L-28 24", 18).moved(x, 0), "#ffffff")
    return sketch


def edge_glow() -> Sketch:
    """In a hole that has been flown through."""
    rays = union(polygon([(0, 0), polar(RING, a), polar(RING, a + 15)]) for a in range(0, 360, 30))
    hole = ellipse(0, 0, HOLE + 4)
    return Sketch().flat(hole, GOLD.light).flat(rays & hole, GOLD.body, 0.6)


def _crossed_out(sketch: Sketch) -> Sketch:
    cross = pen("M-12 -12L12 12M12 -12L-12 12", 11).moved(27, 27)
    return sketch.flat(cross.grown(7), INK).flat(cross.grown(4), "#ffffff").flat(cross, RED.body)


def worn_doughnut() -> Sketch:
    """Whole and seen from the front, or it would not be known for one."""
    hole = ellipse(0, 0, 16)
    sketch = Sketch().solid(ellipse(0, 0, 42) - hole, CRUST, 4, 4, 0)
    sketch.flat(scalloped(29, 7, 10) - hole.grown(4), PINK.body)
    motifs.sprinkle(sketch, [polar(27, angle) for angle in range(100, 360, 48)], 9)
    return _crossed_out(sketch)


def worn_jam() -> Sketch:
    return _crossed_out(Sketch().put(jam(keen=True), (0, 0), 0.54))


def worn_tick() -> Sketch:
    sketch = Sketch().flat(ellipse(0, 0, 41), "#ffffff").flat(ellipse(0, 0, 36), GREEN.shadow)
    return sketch.flat(pen("M-19 1L-6 15L19 -14", 12), "#ffffff")


def baker(laughing: bool) -> Sketch:
    """From another world, in a saucer with a hatch underneath."""
    sketch = Sketch().small(ellipse(0, 44, 56, 16), SLATE)
    for side in (-1, 1):
        arm = pen("M40 10Q76 0 84 -34" if laughing else "M40 6Q70 -8 84 10", 15).scaled(side, 1)
        sketch.small(arm, MOULD)
    sketch.solid(puff(0, -74, 26, 6, 16, 7) | box(-28, -70, 56, 24), WHITE, 5, 4, 0)
    sketch.solid(ellipse(0, -12, 56, 44), MOULD, 6, 4, 3)
    for x in (-28, 0, 28):
        y = -22 if x else -32
        if laughing:
            sketch.line(f"M{x - 10} {y + 3}Q{x} {y - 11} {x + 10} {y + 3}", INK, 6)
        else:
            sketch.small(ellipse(x, y, 13), WHITE).eye(x, y + 4, 5.5)
    if laughing:
        sketch.fill(path("M-26 -10Q0 -4 26 -10Q20 18 0 18Q-20 18 -26 -10Z"), RED.shadow, INK, 4)
    else:
        sketch.line("M-18 2Q4 12 24 -3", INK, 6)
    sketch.solid(path("M-130 32Q-90 10 -56 16Q0 28 56 16Q90 10 130 32Q0 72 -130 32Z"), STEEL)
    return sketch.flat(
        union(ellipse(x, 40 - x * x / 1000, 6) for x in range(-90, 91, 36)), RED.body
    )


def jam(keen: bool) -> Sketch:
    """It has no hole, and is out for trouble. It is cross once it has been dodged."""
    bun = ellipse(0, 0, 74, 72)
    sketch = Sketch().solid(bun, CRUST, 8, 5, 0)
    sketch.solid(ellipse(-4, -4, 59, 57) | ellipse(34, 44, 13, 17), _GLAZE, 6, 3, 4)
    sketch.put(motifs.whip(), (0, -70), 0.9)
    motifs.sprinkle(sketch, [(-22, -46), (16, -48), (44, 4), (-52, 12), (36, 42)], 13)
    for x in (-28, 16):
        sketch.small(ellipse(x, -10, 16, 18), WHITE).eye(x + (-5 if keen else 5), -7, 7)
    sketch.line("M-48 -36L-10 -20", INK, 10).line("M0 -20L38 -38", INK, 10)
    mouth = path(
        "M-40 20Q-6 30 30 16Q22 56 -6 54Q-34 52 -40 20Z" if keen else "M-28 46Q-6 8 20 46Z"
    )
    sketch.fill(mouth, RED.shadow, INK, 4)
    if keen:
        sketch.flat(
            mouth & union(polygon([(x - 9, 18), (x + 9, 18), (x, 39)]) for x in (-22, -4, 14)),
            "#ffffff",
        )
    return sketch


def night() -> Sketch:
    """Behind the hint."""
    area = HINT_AREA.inflate(-8, -8)
    sketch = Sketch().flat(box(area.left, area.top, area.width, area.height, 26), _NIGHT)
    spots = (-230, -100), (-200, 60), (20, 110), (240, 100), (60, -120), (245, -110)
    return sketch.flat(union(sparkle(x, y, 9) for x, y in spots), "#9fb4ff")


def icon() -> Sketch:
    rocket = Sketch().put(jet(0), (0, 104), 0.7).put(motifs.face(), (0, 0), 1.15).put(can(TEAL))
    return Sketch().put(rocket, (12, -24), 0.52, 28)


def space() -> Sketch:
    luck = Random(5)
    sketch = Sketch().flat(box(0, 0, 1920, 1080), linear((0, 0), (0, GROUND), _DEEP, _NIGHT, _GLOW))
    for at, colour in (((420, 420), "#7a3fc0"), ((1500, 560), "#1f8fb8")):
        glow = radial(at, 420, (colour, 0.4), (colour, 0))
        sketch.flat(ellipse(*at, 420), glow)
    for _star in range(70):
        x, y = luck.randrange(20, 1900), luck.randrange(20, GROUND)
        sketch.flat(sparkle(x, y, luck.choice((4, 5, 6, 10))), "#dfe6ff", 0.75)
    sketch.put(_humbug_planet(), (1440, 190), 0.95, -16).put(_biscuit_planet(), (590, 150), 0.9)
    sketch.put(_swirl_planet(), (40, 560), 1.3).put(_cone_comet(), (1240, 90), 0.8, 70)
    sketch.put(_swirl_planet(TEAL), (1870, 660), 0.9, 40)
    sketch.flat(box(0, 0, 1920, GROUND + 40), _NIGHT, 0.45)  # or they would be taken for doughnuts
    _moon(sketch)
    return sketch


def _ball(radius: float, material: Material, pattern: Shape, colour: str) -> Sketch:
    ball = ellipse(0, 0, radius)
    sketch = Sketch().solid(ball, material, 0.1, 5, 0).flat(pattern & ball.grown(-2), colour)
    return sketch.flat(ball - ball.moved(-radius / 5, -radius / 4), _DEEP, 0.3)


def _humbug_planet() -> Sketch:
    stripes = union(pen(f"M-120 {y}Q0 {y + 36} 120 {y}", 20) for y in range(-90, 80, 44))
    ring = ellipse(0, 0, 190, 44) - ellipse(0, -4, 140, 24)
    sketch = Sketch().small(ring, GOLD).put(_ball(100, PINK, stripes, "#ffffff"))
    return sketch.small(ring - (ellipse(0, 0, 101) & box(-200, -200, 400, 200)), GOLD)


def _biscuit_planet() -> Sketch:
    chips = union(ellipse(*polar(24 + turn * 7, turn * 137), 12, 10) for turn in range(8))
    return _ball(88, CRUST, chips, COCOA.body)


def _swirl_planet(material: Material = PURPLE) -> Sketch:
    arms = union(brush("M0 0Q60 -30 70 70", 34, 0.1, 1).turned(turn) for turn in range(0, 360, 72))
    return _ball(84, material, arms, "#ffffff")


def _cone_comet() -> Sketch:
    sketch = Sketch().solid(path("M-36 0H36L0 130Z"), CRUST, 6, 4, 0)
    sketch.line("M-24 24L14 62M24 24L-14 62", CRUST.shadow, 4)
    return sketch.solid(ellipse(0, -26, 40) | puff(0, 0, 32, 4, 11, 9), TEAL, 7, 4, 4)


def _moon(sketch: Sketch) -> None:
    hills = union(ellipse(x, GROUND + 40, 190, 52 + x % 7 * 3) for x in range(40, 2100, 290))
    sketch.solid(hills | box(-20, GROUND + 20, 1960, 200), _MOON, 4, 5, 0)
    for place, x in enumerate(range(90, 1920, 175)):
        crater = ellipse(x, GROUND + (34, 160, 58)[place % 3], 46 - place % 2 * 14, 12)
        sketch.fill(crater, _MOON.shadow, _MOON.light, 3)
