"""What a cowhand wears and carries."""

from game.engine.setup import FLAVOURS, KIDS
from game.modes.rush.games.noon.skit import CROWN_HEIGHT
from tools.art.kit import motifs
from tools.art.kit.figures import beads, pen, star
from tools.art.kit.fruit import FRUITS
from tools.art.kit.material import Material
from tools.art.kit.sketch import (
    BLUE,
    COCOA,
    CREAM,
    GOLD,
    GREEN,
    ORANGE,
    PURPLE,
    RED,
    SKIN,
    STEEL,
    TEAL,
    Sketch,
)
from tools.art.sets.rush.shared import pie
from tools.art.shapes import ellipse, path, union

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
    for make in (worn_star, worn_spoon):
        make().save(f"rush/noon/{make.__name__}")
    for kid in KIDS:
        crown(kid, CROWN_HEIGHT).save(f"rush/noon/worn_crown_{kid}")
        brim(kid).save(f"rush/noon/worn_brim_{kid}")
    cowhand(has_drawn=False).save("rush/noon/cowhand_waiting")
    cowhand(has_drawn=True).save("rush/noon/cowhand_keen")
    icon().save("icon/rush/noon")


def crown(kid: str, height: float) -> Sketch:
    """Its top is at (0, 0). Zigzag braids make it easy to compare two."""
    felt = _FELTS[kid]
    shape = path(f"M-80 {height}V40L-66 0Q0 26 66 0L80 40V{height}Z")
    sketch = Sketch().solid(shape, felt, 14, 6, 5)
    for y in range(92, int(height) - 10, 52):
        braid = pen(f"M-80 {y}" + "l16 -14l16 14" * 5, 8)
        sketch.flat(braid & shape.grown(-3), CREAM.body)
    return sketch


def brim(kid: str) -> Sketch:
    """With the band, and their fruit on it."""
    curled = path(
        "M-122 -42C-106 -44 -102 -14 -76 -12H76C102 -14 106 -44 122 -42"
        "C128 4 84 22 0 22C-84 22 -128 4 -122 -42Z"
    )
    sketch = Sketch().solid(curled, _FELTS[kid], 7, 6, 3)
    sketch.small(path("M-80 -34Q0 -22 80 -34V-12Q0 4 -80 -12Z"), COCOA)
    return sketch.put(FRUITS[FLAVOURS[kid]](), (0, -16), 0.42)


def worn_star() -> Sketch:
    badge = union([star(22, 12), *beads(21, 4, 5, -90)])
    return Sketch().solid(badge, GOLD, 2, 4, 0)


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
    hat = Sketch().put(crown("jerry", 96), (0, -100)).put(brim("jerry"))
    return Sketch().put(pie(), (0, 22), 0.58).put(hat, (2, -2), 0.48, -8)
