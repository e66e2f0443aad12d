"""What a cowhand wears and carries."""

from game.engine.setup import FLAVOURS, KIDS
from game.modes.rush.games.noon.skit import CROWN_TOP, MOST_RINGS, RING_HEIGHT
from tools.art.kit import motifs
from tools.art.kit.figures import beads, pen, star
from tools.art.kit.fruit import FRUITS
from tools.art.kit.material import Material
from tools.art.kit.sketch import (
    BLUE,
    COCOA,
    GOLD,
    GREEN,
    ORANGE,
    PINK,
    PURPLE,
    RED,
    SKIN,
    STEEL,
    TEAL,
    WHITE,
    Sketch,
)
from tools.art.sets.rush.shared import balloon, pie
from tools.art.shapes import box, ellipse, path, union

_FELTS = {
    "billy": BLUE,
    "annie": GREEN,
    "jerry": RED,
    "melba": ORANGE,
    "lenny": Material("#fffbb0", "#f5e03a", "#cdb31e", "#6e5a0c"),
    "kiki": TEAL,
    "benny": Material("#d4f3ff", "#7fd0f5", "#4fa6dc", "#1f5488"),
    "greta": PURPLE,
}


def draw_all() -> None:
    for make in (worn_star, worn_balloon, worn_pop, worn_spoon):
        make().save(f"rush/noon/{make.__name__}")
    for kid in KIDS:
        crown(kid, MOST_RINGS + 1).save(f"rush/noon/worn_crown_{kid}")
        ring(_FELTS[kid]).save(f"rush/noon/worn_ring_{kid}")
        brim(kid).save(f"rush/noon/worn_brim_{kid}")
    cowhand(has_drawn=False).save("rush/noon/cowhand_waiting")
    cowhand(has_drawn=True).save("rush/noon/cowhand_keen")
    icon().save("icon/rush/noon")


def crown(kid: str, rings: int) -> Sketch:
    """Its top is at (0, 0). Every other ring is pale, which makes them easy to count."""
    felt = _FELTS[kid]
    pale = Material("#ffffff", felt.light, felt.body, felt.outline)
    top = path(f"M-76 {CROWN_TOP + 8}Q-74 -10 -48 -8Q0 14 48 -8Q74 -10 76 {CROWN_TOP + 8}Z")
    sketch = Sketch().solid(top, felt, 6, 5, 3)
    for place in range(rings):
        sketch.put(ring(felt if place % 2 else pale), (0, CROWN_TOP + RING_HEIGHT * (place + 0.5)))
    return sketch


def ring(material: Material) -> Sketch:
    return Sketch().solid(box(-82, -RING_HEIGHT / 2, 164, RING_HEIGHT, 11), material, 4, 4, 0)


def brim(kid: str) -> Sketch:
    """With the band, and their fruit on it."""
    curled = path(
        "M-132 -42C-116 -44 -112 -18 -76 -18H76C112 -18 116 -44 132 -42"
        "C140 4 90 22 0 22C-90 22 -140 4 -132 -42Z"
    )
    sketch = Sketch().solid(curled, _FELTS[kid], 7, 6, 3)
    sketch.small(path("M-82 -30H82V-10Q0 6 -82 -10Z"), COCOA)
    return sketch.put(FRUITS[FLAVOURS[kid]](), (0, -16), 0.42)


def worn_star() -> Sketch:
    badge = union([star(33, 18), *beads(32, 5, 5, -90)])
    return Sketch().flat(badge.grown(5), "#ffffff").solid(badge, GOLD, 3, 4, 0)


def worn_balloon() -> Sketch:
    """The ring that balloons add."""
    sketch = ring(WHITE)
    for x, material in ((-46, BLUE), (0, PINK), (46, GOLD)):
        sketch.put(balloon(material), (x, -1), 0.66)
    return sketch


def worn_pop() -> Sketch:
    return Sketch().solid(star(50, 24, 9), PINK, 3, 4, 0).flat(star(24, 12, 9), "#ffffff")


def worn_spoon() -> Sketch:
    """Held at (0, 0), by a kid of size 1."""
    spoon = pen("M0 40V-130", 28) | ellipse(0, -190, 52, 70)
    sketch = Sketch().solid(spoon, STEEL, 8, 7, 0).flat(ellipse(2, -190, 34, 50), STEEL.shadow)
    return sketch.line("M-14 -170Q-24 -204 -2 -226", "#ffffff", 11)


def cowhand(has_drawn: bool) -> Sketch:
    """The one in the hint."""
    sketch = Sketch().small(path("M-34 30H34L0 70Z"), RED).put(motifs.face(), (0, -2), 1.1)
    if has_drawn:
        sketch.put(worn_spoon(), (-84, 34), 0.42, -14).small(ellipse(-84, 34, 17), SKIN)
    return sketch


def icon() -> Sketch:
    hat = Sketch().put(crown("jerry", 2), (0, -104)).put(brim("jerry"))
    return Sketch().put(pie(), (0, 22), 0.58).put(hat, (2, -2), 0.48, -8)
