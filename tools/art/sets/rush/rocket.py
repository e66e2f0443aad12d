"""Fly!: outer space with sweet planets, the cans that the kids fly, and the doughnuts."""

from random import Random

from game.graphics.palette import KID_COLOURS
from game.modes.rush.games.rocket.skit import GROUND
from game.modes.rush.skit import HINT_AREA
from tools.art.drawing import linear, mix, radial
from tools.art.kit import figures, motifs
from tools.art.kit.figures import pen, puff, sparkle
from tools.art.kit.material import Material
from tools.art.kit.sketch import (
    COCOA,
    CREAM,
    CRUST,
    GOLD,
    INK,
    PINK,
    PURPLE,
    RED,
    STEEL,
    TEAL,
    WHITE,
    Sketch,
)
from tools.art.shapes import Shape, box, brush, ellipse, path, polar, polygon, union

_DEEP, _NIGHT, _GLOW = "#0f1550", "#1c2a80", "#3345a8"
_MOON = Material("#8d93d8", "#7077c4", "#585daa", "#363a82")
_GLAZE = Material("#ff8fd0", "#e83fa0", "#b82680", "#701450")
_RING, _HOLE = (74, 200), (22, 126)  # their radii


def draw_all() -> None:
    for kid, colour in KID_COLOURS.items():
        icing = _icing(colour)
        can(icing).save(f"rush/rocket/worn_can_{kid}")
        doughnut(icing).save(f"rush/rocket/doughnut_{kid}")
        hat(icing).save(f"rush/rocket/worn_hat_{kid}")
        pad(icing).save(f"rush/rocket/edge_pad_{kid}")
    for take in range(2):
        jet(take).save(f"rush/rocket/edge_jet_{take}")
    for make in (star, night, edge_streak, worn_label, worn_hat_jam):
        make().save(f"rush/rocket/{make.__name__}")
    jam(keen=True).save("rush/rocket/jam_keen")
    jam(keen=False).save("rush/rocket/jam_cross")
    space().save("rush/rocket/set")
    icon().save("icon/rush/rocket")


def _icing(colour: str) -> Material:
    return Material(
        mix(colour, "#ffffff", 0.5), colour, mix(colour, INK, 0.2), mix(colour, INK, 0.7)
    )


def can(paint: Material) -> Sketch:
    """Upside down, with fins. The kid's face is a little above (0, 0)."""
    sketch = Sketch()
    for side in (-1, 1):
        sketch.small(path("M44 56Q74 72 70 118L42 96Z").scaled(side, 1), RED)
    sketch.small(path("M-13 108H13L8 134H-8Z"), WHITE)
    sketch.small(path("M-52 88H52Q44 112 18 114H-18Q-44 112 -52 88Z"), STEEL)
    sketch.solid(box(-54, 38, 108, 56, 8), paint, 8, 4, 4)
    sketch.small(ellipse(0, 66, 27, 21), RED).put(motifs.whip(), (0, 72), 0.68)
    return sketch.small(box(-59, 33, 118, 11, 5), STEEL)


def worn_label() -> Sketch:
    """On the can, under its points."""
    return Sketch().small(box(-33, -21, 66, 46, 20), WHITE)


def pad(paint: Material) -> Sketch:
    """A launch pad at (0, 0), with a line of lights up the way that its rocket goes."""
    sketch = Sketch()
    for y in range(-50, -720, -44):
        sketch.flat(ellipse(0, y, 5), paint.body, 0.5)
    return sketch.small(box(-66, -4, 132, 20, 9), STEEL).small(ellipse(0, -3, 64, 12), paint)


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


def doughnut(icing: Material) -> Sketch:
    """On edge, and turned a little towards us."""
    ring = ellipse(0, 0, *_RING) - ellipse(-3, 0, *_HOLE)
    sketch = Sketch().solid(ring, CRUST, 7, 5, 0)
    drips = (ellipse(*_round_the_ring(angle, 0.8), 11, 19) for angle in range(0, 360, 20))
    iced = union([ellipse(-6, 0, 57, 178), *drips]) & ring.grown(-1)
    sketch.solid(iced, icing, 4, 3, 3)
    spots = [
        _round_the_ring(angle + 7, 0.6 + 0.2 * abs(polar(1, angle)[1]))
        for angle in range(0, 360, 20)
    ]
    return motifs.sprinkle(sketch, spots, 15)


def _round_the_ring(angle: float, share: float) -> tuple[float, float]:
    x, y = polar(share, angle)
    return _RING[0] * x - 4, _RING[1] * y


def hat(icing: Material) -> Sketch:
    """A doughnut lying flat."""
    dough = box(-62, -24, 124, 46, 23)
    sketch = Sketch().solid(dough, CRUST, 5, 4, 0)
    drips = union(ellipse(x, -2 + x % 3 * 2, 13, 10) for x in range(-50, 51, 20))
    sketch.small((drips | box(-70, -30, 140, 28)) & dough, icing)
    sketch.fill(ellipse(0, -14, 22, 5.5), COCOA.body, icing.outline, 2.5)
    motifs.sprinkle(sketch, [(-44, -8), (-26, -2), (4, 1), (30, -4), (46, -10)], 11)
    return Sketch().put(sketch, size=1.15, angle=-5)


def worn_hat_jam() -> Sketch:
    drips = union(pen(f"M{x} 6V{length}", 13) for x, length in ((-40, 32), (-14, 22), (36, 38)))
    sketch = Sketch().small(drips | ellipse(0, 10, 56, 13), PURPLE)
    return sketch.small(ellipse(0, -4, 60, 22), CRUST).solid(
        ellipse(0, -11, 52, 16), _GLAZE, 4, 3, 3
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


def star() -> Sketch:
    sketch = Sketch().solid(figures.star(40, 20).grown(4), GOLD, 5, 5, 0)
    return sketch.eye(-8, -2, 3.6).eye(8, -2, 3.6).line("M-6 8Q0 14 6 8", INK, 3.5)


def edge_streak() -> Sketch:
    sketch = Sketch().flat(brush("M0 0L110 0", 5, 1, 0.1), "#9fb4ff", 0.35)
    return sketch.flat(ellipse(0, 0, 3.5), "#dfe6ff", 0.7)


def night() -> Sketch:
    """Behind the hint."""
    area = HINT_AREA.inflate(-8, -8)
    sketch = Sketch().flat(box(area.left, area.top, area.width, area.height, 26), _NIGHT)
    spots = (-230, -100), (-200, 60), (20, 110), (240, 100), (60, -120), (245, -110)
    return sketch.flat(union(sparkle(x, y, 9) for x, y in spots), "#9fb4ff")


def icon() -> Sketch:
    rocket = Sketch().put(jet(0), (0, 126), 0.7).put(motifs.face(), (0, 0), 1.15).put(can(TEAL))
    return Sketch().put(rocket, (14, -28), 0.48, 28)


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
    sketch.put(_swirl_planet(), (40, 560), 1.3).put(_cone_comet(), (1010, 110), 0.8, 70)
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
