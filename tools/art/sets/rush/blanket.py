"""Together!: a beach, the blanket and the trifle, the crabs, and those who watch from the sky."""

from itertools import pairwise

from game.modes.rush.games.blanket.skit import BELLIES, BLANKET, BLANKET_RADII
from tools.art.drawing import linear, radial
from tools.art.kit import motifs
from tools.art.kit.figures import letter, pen, puff, star
from tools.art.kit.material import Material
from tools.art.kit.sketch import (
    COCOA,
    CREAM,
    CRUST,
    GOLD,
    INK,
    ORANGE,
    PINK,
    PURPLE,
    RED,
    STEEL,
    TEAL,
    WHITE,
    Sketch,
)
from tools.art.shapes import box, brush, ellipse, path, polar, polygon, union

_HORIZON, _SHORE = 440, 570
_WEDGES = 24
_CLOTH = Material("#fbf5ff", "#b48cf4", "#ac8ae8", "#6039b8")
_SAND = Material("#fff0c4", "#f5d795", "#e2b974", "#c2945a")
_PALM = Material("#8fdca8", "#62c496", "#48a888", "#3a8f80")
_MOUTH = "#6a1530"
_DRAB = Material("#d8d2d0", "#b8b0b0", "#988e90", "#382c30")
_SUNS_FINGERS = (164, -24), (196, -26), (214, -6), (214, 18)


def draw_all() -> None:
    for make in (worn_trifle, worn_now, worn_gift, board, sand):
        make().save(f"rush/blanket/{make.__name__}")
    beach().save("rush/blanket/set")
    for name, belly in BELLIES.items():
        blanket(BLANKET_RADII.x, BLANKET_RADII.y, belly).save(f"rush/blanket/edge_blanket_{name}")
    for name in ("hauled", "flung"):
        blanket(262, 46, BELLIES[name] / 2).save(f"rush/blanket/hint_{name}")
    for name, character in {"1": "1", "2": "2", "3": "3", "hidden": "?"}.items():
        worn_count(character).save(f"rush/blanket/worn_count_{name}")
    for face in ("waiting", "startled", "pleased"):
        for watcher in (gull, kite, edge_sun):
            watcher(face).save(f"rush/blanket/{watcher.__name__}_{face}")
    edge_sun("fed").save("rush/blanket/edge_sun_fed")
    for face in ("keen", "cross"):
        crab(face).save(f"rush/blanket/crab_{face}")
    for make in (mark_star, mark_empty, mark_early, mark_late, mark_idle):
        make().save(f"rush/blanket/{make.__name__}")
    icon().save("icon/rush/blanket")


def blanket(across: float, deep: float, belly: float) -> Sketch:
    """Round, and sewn from wedges that meet in its middle, which hangs by `belly`."""
    hub, sketch = belly + deep * 0.3, Sketch()
    turns = (360 * (wedge + 0.5) / _WEDGES for wedge in range(_WEDGES + 1))
    seams = [(x * across, y * deep) for x, y in (polar(1, turn) for turn in turns)]
    cloth = ellipse(0, 0, across, deep) | ellipse(0, belly * 0.6, across * 0.6, deep * 0.8)
    for (x, y), (next_x, next_y) in pairwise(seams[: _WEDGES // 2]):
        # The near hem droops from seam to seam, or it would look like a board.
        droop = (y + next_y) / 2 + deep * 0.5 + belly * 0.4
        cloth |= path(f"M{x} {y - 9}V{y}Q{(x + next_x) / 2} {droop} {next_x} {next_y}v-9Z")
    for x, y in seams[: _WEDGES // 2]:
        sketch.small(ellipse(x, y + deep / 6, deep / 7), GOLD)
    sketch.flat(cloth, _CLOTH.light)
    for (x, y), (next_x, next_y) in zip(seams[::2], seams[1::2], strict=False):
        out = f"Q{x * 0.55} {y * 0.55 + hub} {x} {y}L{x * 1.2} {y * 2}"
        back = f"L{next_x * 1.2} {next_y * 2}L{next_x} {next_y}"
        wedge = path(f"M0 {hub}{out}{back}Q{next_x * 0.55} {next_y * 0.55 + hub} 0 {hub}Z")
        sketch.flat(wedge & cloth, _CLOTH.body)
    if belly >= 0:
        for share in (0.7, 0.45, 0.22):
            dip = ellipse(0, hub * (1 - share), across * share, deep * share)
            sketch.flat(dip, _CLOTH.outline, 0.06 + belly / 400)
    sketch.stroke(cloth, _CLOTH.outline, 6)
    return sketch


def board() -> Sketch:
    """A plank of driftwood, for one player's stars."""
    return Sketch().solid(box(-144, -46, 288, 92, 30), COCOA, 6, 5, 0)


def worn_count(character: str) -> Sketch:
    sketch = Sketch().solid(ellipse(0, 0, 98), WHITE, 8, 7, 0)
    return sketch.flat(letter(character, 124).grown(3), INK)


def worn_now() -> Sketch:
    """An arrow, between two hands that have let go."""
    burst = star(250, 170, 14).scaled(1.2, 0.76)
    sketch = Sketch().solid(burst, GOLD, 8, 7, 0).flat(burst.scaled(0.78), GOLD.light)
    arrow = polygon(
        [(0, -118), (92, -10), (38, -10), (38, 100), (-38, 100), (-38, -10), (-92, -10)]
    )
    sketch.solid(arrow.grown(8), RED, 8, 7, 5)
    fingers = ((-52, -8), (-28, -52), (-2, -64), (24, -56), (44, -34))
    hand = union([ellipse(0, 14, 32, 34), *(pen(f"M{x / 3} 10L{x} {y}", 20) for x, y in fingers)])
    for side in (-1, 1):
        sketch.solid(hand.turned(20).moved(162, 10).scaled(side, 1), WHITE, 5, 6, 0)
    return sketch


def worn_trifle() -> Sketch:
    """About its middle: sponge, jelly and custard in a glass bowl, under a crown of cream."""
    bowl = path("M-84 -34H84C86 30 64 62 0 62C-64 62 -86 30 -84 -34Z")
    sketch = Sketch().small(path("M-14 56H14L18 72Q46 74 48 86H-48Q-46 74 -18 72Z"), STEEL)
    sketch.put(motifs.dollop(), (0, -40), 0.68)
    for x in (-62, 62, -24, 24):
        sketch.put(motifs.whip(), (x, -42), 0.9)
    for top, filling in ((-40, GOLD), (-6, RED), (30, CRUST)):
        waves = union(ellipse(x, top + 4, 22, 10) for x in range(-80, 81, 40))
        sketch.shaded(
            bowl & (box(-90, top + 4, 180, 110) | waves), filling.body, filling.shadow, None, 6
        )
    for x in (-52, -18, 18, 52):
        sketch.flat(ellipse(x, 10, 10, 8), PINK.light)
    sketch.flat(brush("M-68 -18Q-68 26 -42 44", 12), "#ffffff", 0.75)
    sketch.stroke(bowl, STEEL.outline, 5)
    return sketch.small(box(-90, -39, 180, 12, 6), WHITE)


def sand() -> Sketch:
    """Thrown up as a crab digs itself in."""
    return Sketch().solid(puff(0, -46, 62, 30, 24, 10), _SAND, 8, 4, 0)


def crab(face: str) -> Sketch:
    """It stands on (0, 0)."""
    sketch, raised = Sketch(), -92 if face == "keen" else -58
    for side in (-1, 1):
        legs = union(pen(f"M30 -26Q{x} -34 {x + 4} -3", 9) for x in (38, 52, 66))
        sketch.small((legs | pen(f"M36 -40Q62 -42 64 {raised + 14}", 11)).scaled(side, 1), RED)
        claw = ellipse(64, raised, 22, 26) - polygon(
            [(64, raised + 4), (50, raised - 30), (80, raised - 30)]
        )
        sketch.solid(claw.scaled(side, 1), RED, 5, 4.5, 0)
    sketch.solid(ellipse(0, -36, 50, 31), RED, 7, 5, 4)
    for side in (-1, 1):
        sketch.solid(ellipse(17 * side, -72, 16, 18), WHITE, 3, 4, 0).eye(15 * side, -71, 7)
        if face == "cross":
            sketch.line(f"M{3 * side} -78L{32 * side} -92", INK, 8)
    if face == "cross":
        return sketch.line("M-16 -26Q0 -44 16 -26", _MOUTH, 7)
    sketch.flat(path("M-22 -44Q0 -38 22 -44C18 -14 -18 -14 -22 -44Z"), _MOUTH)
    return sketch.flat(ellipse(4, -25, 9, 5), PINK.body)


def _face(face: str) -> Sketch:
    """For the sun and the kite, about 110 across."""
    sketch = Sketch()
    for side in (-1, 1):
        x = 25 * side
        sketch.flat(ellipse(44 * side, 16, 13, 9), RED.body, 0.4)
        if face in ("pleased", "fed"):
            sketch.line(f"M{x - 14} -4Q{x} -26 {x + 14} -4", INK, 8)
            continue
        radius = 18 if face == "startled" else 14
        sketch.solid(ellipse(x, -12, radius, radius * 1.15), WHITE, 3, 3.5, 0).eye(
            x - side, -7, 7.5
        )
        sketch.line(f"M{x - 11} {-22 - radius}Q{x} {-30 - radius} {x + 11} {-22 - radius}", INK, 5)
    if face == "waiting":
        return sketch.line("M-17 24Q0 38 17 24", _MOUTH, 7)
    if face == "startled":
        return sketch.flat(ellipse(0, 32, 13, 16), _MOUTH)
    sketch.flat(path("M-28 12Q0 18 28 12C24 56 -24 56 -28 12Z"), _MOUTH)
    return sketch.flat(ellipse(0, 37, 13, 7), PINK.body)


def edge_sun(face: str) -> Sketch:
    """It holds out its stars until it is fed, and then flings them."""
    sketch = Sketch()
    fingers = union(pen(f"M176 10L{x} {y}", 15) for x, y in _SUNS_FINGERS)
    arm = pen("M70 20Q126 44 176 10", 20) | ellipse(176, 10, 22) | fingers
    for side in (-1, 1) if face == "fed" else ():
        sketch.solid(arm.scaled(side, 1), GOLD, 4, 4, 0)
    sketch.solid(star(112, 80, 12).grown(4), ORANGE, 4, 4, 0)
    sketch.solid(ellipse(0, 0, 78), GOLD, 8, 5, 5)
    if face == "waiting":
        for side in (-1, 1):
            sketch.put(worn_gift(), (118 * side, 46), 0.7)
    elif face == "fed":
        sketch.solid(puff(0, 36, 46, 22, 16, 10), CREAM, 6, 4, 0)
        motifs.sprinkle(sketch, [(-46, 36), (44, 40), (-24, 62), (22, 64)], 13)
        sketch.put(worn_trifle(), (52, -66), 0.55, 218)
    return sketch.put(_face(face), (0, 2))


def kite(face: str) -> Sketch:
    sketch = Sketch().flat(pen("M14 74Q50 110 90 84T180 84", 4), PURPLE.outline)
    for x, y, bow in ((56, 95, GOLD), (112, 72, TEAL), (168, 78, RED)):
        sketch.small(path("M-13 -13L13 13V-13L-13 13Z").grown(2).turned(70).moved(x, y), bow)
    sail = polygon([(0, -76), (68, -12), (0, 82), (-68, -12)]).grown(5)
    sketch.solid(sail.turned(-10), PINK, 7, 5, 4)
    if face == "pleased":
        sketch.put(motifs.dollop(), (-12, -56), 0.55, -10)
    return sketch.put(_face(face), (0, -6), 0.72, -10)


def gull(face: str) -> Sketch:
    """It looks to the right, where the trifle goes by."""
    sketch, flap = Sketch(), -34 if face == "startled" else 0
    wing = path("M0 0C-10 -50 -60 -70 -112 -58Q-98 -44 -84 -40Q-84 -26 -64 -24Q-60 -8 -40 -8Z")
    sketch.solid(wing.turned(46 - flap / 2).moved(-10, -2), STEEL, 5, 4.5, 0)
    sketch.small(pen("M-30 34l-14 16M-12 36l-12 18", 7), ORANGE)
    body = union(
        [ellipse(-14, 10, 54, 30), ellipse(34, -18, 33), path("M-50 -6L-100 -8L-88 20L-40 34Z")]
    )
    sketch.solid(body.grown(4).grown(-4), WHITE, 7, 5, 0)
    sketch.solid(wing.scaled(0.8).turned(-flap).moved(-6, 12), STEEL, 5, 4.5, 0)
    gape = {"waiting": 0, "startled": 34, "pleased": 18}[face]
    sketch.small(path("M0 -4H38Q24 10 0 9Z").turned(gape).moved(58, -8), ORANGE)
    sketch.small(path("M0 -10Q40 -12 48 6L0 5Z").turned(-gape / 3).moved(58, -16), GOLD)
    if face == "pleased":
        sketch.put(motifs.dollop(), (30, -44), 0.55, -8)
        return sketch.line("M26 -22Q38 -42 50 -22", INK, 7)
    radius = 18 if face == "startled" else 13
    return sketch.solid(ellipse(38, -26, radius), WHITE, 2, 3.5, 0).eye(41, -24, 6.5)


def _mishap(reason: Sketch) -> Sketch:
    """A drab picture of what went wrong, over a cross."""
    cross = pen("M-21 -21L21 21M21 -21L-21 21", 17).moved(0, 22)
    sketch = Sketch().put(reason, (0, -26), 0.85)
    return sketch.flat(cross.grown(5), "#ffffff").flat(cross, RED.body)


def mark_star() -> Sketch:
    return Sketch().solid(star(58, 30).grown(5), GOLD, 6, 6, 4)


def worn_gift() -> Sketch:
    """A star from the sun has its smile."""
    return mark_star().put(_face("pleased"), (0, 0), 0.5)


def mark_empty() -> Sketch:
    return Sketch().flat(star(46, 24).grown(4), CRUST.light, 0.3)


def mark_early() -> Sketch:
    """A hare."""
    ears = ellipse(-15, -32, 11, 30).turned(-8) | ellipse(15, -32, 11, 30).turned(8)
    hare = Sketch().solid(ears | ellipse(0, 14, 33, 28), _DRAB, 4, 4, 0)
    return _mishap(hare.flat(ears.grown(-6), _DRAB.shadow).eye(-14, 6, 5).eye(14, 6, 5))


def mark_late() -> Sketch:
    """A snail."""
    foot = pen("M-42 26H18Q32 24 32 -6", 19) | pen("M28 -8L22 -28M36 -8L42 -26", 6)
    snail = Sketch().small(foot, _DRAB).solid(ellipse(-10, -4, 31), _DRAB, 4, 4, 0).eye(34, -2, 4)
    coil = pen("M-10 -2C-2 -10 -18 -20 -25 -6C-30 12 2 20 8 -2", 5)
    return _mishap(snail.flat(coil, _DRAB.outline))


def mark_idle() -> Sketch:
    """A snore."""
    snore = pen("M-30 -16H0L-30 16H0", 10) | pen("M10 -28H30L10 -6H30", 8)
    return _mishap(Sketch().small(snore, _DRAB))


def icon() -> Sketch:
    cloth = pen("M-50 26Q0 62 50 26", 22)
    sketch = Sketch().solid(cloth, PURPLE, 3, 4, 0).flat(pen("M-50 26Q0 62 50 26", 6), "#ffffff")
    return sketch.put(worn_trifle(), (0, -8), 0.42, 8)


def beach() -> Sketch:
    sketch = Sketch().flat(
        box(0, 0, 1920, _HORIZON), linear((0, 0), (0, _HORIZON), "#58b8f4", "#a4e0fa", "#e2f8fa")
    )
    sketch.flat(
        ellipse(960, 150, 330) & box(0, 0, 1920, 1080),
        radial((960, 150), 330, ("#fff8c8", 0.8), ("#fff8c8", 0)),
    )
    for x, y, across in ((520, 230, 90), (1480, 330, 100), (330, 400, 60), (1400, 110, 56)):
        cloud = puff(x, y, across, across / 4, across / 3, 11)
        sketch.flat(cloud, "#ffffff", 0.6)
    _sea(sketch)
    _sand(sketch)
    sketch.put(_palm(1), (20, BLANKET.y)).put(_palm(-1), (1900, BLANKET.y))
    rope = pen(f"M4 {BLANKET.y - 60}l34 4L{BLANKET.x - BLANKET_RADII.x + 10} {BLANKET.y}", 11)
    return sketch.small(rope | rope.mirrored(BLANKET.x), WHITE)


def _sea(sketch: Sketch) -> None:
    sketch.flat(path(f"M1330 {_HORIZON}q70 -56 150 -34q60 -34 170 34Z"), "#8ccfd0")
    sketch.flat(
        box(0, _HORIZON, 1920, 200), linear((0, _HORIZON), (0, _SHORE), "#48b8dc", "#8ce8dc")
    )
    for number in range(20):
        x, y = 30 + number * 283 % 1800, _HORIZON + 18 + number * 37 % 96
        sketch.flat(pen(f"M{x} {y}q15 -9 30 0t30 0", 4), "#ffffff", 0.45)
    sail = path(f"M420 {_HORIZON - 8}v-66l44 66ZM412 {_HORIZON - 8}v-48l-28 48Z")
    sketch.flat(sail, "#ffffff").flat(path(f"M380 {_HORIZON - 4}h88l-14 16h-60Z"), "#f08a8a")


def _sand(sketch: Sketch) -> None:
    shore = path(f"M0 {_SHORE}q120 26 240 0{'t240 0' * 7}V1080H0Z")
    sketch.flat(shore.moved(0, -14), "#ffffff", 0.85)
    sketch.flat(shore, linear((0, _SHORE), (0, 1080), _SAND.body, _SAND.light, _SAND.body))
    for number in range(60):
        sketch.flat(
            ellipse(20 + number * 397 % 1880, 620 + number * 149 % 450, 4, 2.5), _SAND.shadow
        )
    shadow = ellipse(BLANKET.x, BLANKET.y + 56, BLANKET_RADII.x * 0.95, BLANKET_RADII.y)
    sketch.flat(shadow, _SAND.outline, 0.5)
    sketch.put(_castle(), (56, 900), 0.8).put(_bucket(), (1862, 900), 0.8)
    for x, y, angle in ((56, 1010, 10), (1862, 980, -20)):
        sketch.solid(star(26, 10).grown(5).turned(angle).moved(x, y), ORANGE, 4, 3, 0)


def _castle() -> Sketch:
    sketch = (
        Sketch()
        .flat(pen("M0 -100V-150", 4), COCOA.light)
        .flat(path("M2 -152l36 12l-36 14Z"), RED.light)
    )
    for x, tall in ((0, 104), (-54, 66), (54, 66)):
        notches = box(x - 17, -tall, 11, 12) | box(x + 6, -tall, 11, 12)
        sketch.solid(box(x - 30, -tall, 60, tall, 4) - notches, _SAND, 8, 4, 0)
    return sketch.flat(box(-13, -38, 26, 38, 12), _SAND.outline)


def _bucket() -> Sketch:
    sketch = Sketch().small(pen("M64 -10L84 -96", 10) | box(46, -36, 40, 40, 10), GOLD)
    sketch.solid(path("M-42 -74H42L32 0H-32Z"), TEAL, 7, 4, 4)
    return sketch.small(box(-47, -82, 94, 13, 6), TEAL)


def _palm(side: int) -> Sketch:
    """It leans in from that side. Its foot is at (0, 0)."""
    trunk = brush("M10 0Q-10 -220 70 -420", 44, 0.95, 0.6)
    sketch = Sketch().solid(trunk.scaled(side, 1), _SAND, 8, 4, 0)
    for angle in (-150, -105, -60, -15, 30, 80):
        frond = path("M0 0Q80 -70 170 14Q140 -4 128 8Q104 -12 88 2Q50 -14 0 0Z")
        sketch.solid(frond.turned(angle).moved(70, -420).scaled(side, 1), _PALM, 6, 4, 0)
    nuts = ellipse(58, -406, 17) | ellipse(86, -402, 16)
    return sketch.small(nuts.scaled(side, 1), CRUST)
