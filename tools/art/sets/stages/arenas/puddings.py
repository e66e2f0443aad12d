"""What grows in Jelly Land. Each thing stands on its (0, 0), unless it says."""

from tools.art.sets.stages.arenas.flat import FlatScene
from tools.art.sets.stages.scene import Scene, darker, lighter
from tools.art.shapes import Shape, box, ellipse, path, union

RASPBERRY, LIME, ORANGE, GRAPE = "#f0587c", "#8cd45c", "#ffa448", "#a880e8"
CREAM = "#fff6e6"
_CUSTARD = "#ffdc84"


def jelly(colour: str, tiers: int) -> Scene:
    scene = FlatScene()
    top = -34 - 28 * tiers
    scene.plain(box(-18, top - 6, 36, 20, 9), CREAM).plain(ellipse(0, top - 12, 9), "#e0304c")
    for tier in reversed(range(tiers)):
        ribs, foot = 5 - tier, -30 * tier - 26 * bool(tier)
        height = 36 if tier else 62
        scene.solid(_fluted(ribs, foot, height), lighter(colour, 0.14 * tier), 6, 3)
        left = 9 - 14 * ribs
        scene.cord(f"M{left} {foot - height + 14}v{height - 32}", lighter(colour, 0.75), 5)
        for rib in range(1, ribs) if tier else (1, ribs - 1):
            x = 28 * rib - 14 * ribs
            scene.cord(f"M{x} {foot - height + 12}V{foot - 12}", darker(colour, 0.12), 3)
    return scene


def mould() -> Scene:
    copper = "#e8a074"
    scene = FlatScene().rod("M-12 -96q12 -30 24 0", copper, 4)
    for ribs, foot, height in ((3, -50, 50), (5, 0, 64)):
        scene.solid(_fluted(ribs, foot, height), copper, 6, 3)
        for rib in range(ribs):
            x = 28 * rib - 14 * ribs + 11
            scene.cord(f"M{x} {foot - height + 14}v22", lighter(copper, 0.6), 5)
    return scene.plain(box(-78, -12, 156, 12, 6), copper)


def caramel() -> Scene:
    body = path("M-84 -8L-60 -108Q0 -124 60 -108L84 -8Z")
    drips = (box(x, -130, 26, length, 13) for x, length in ((-60, 62), (-22, 78), (26, 68)))
    scene = FlatScene().solid(body, _CUSTARD, 10, 3)
    scene.flat(union([box(-90, -130, 180, 42), *drips]) & body, "#b4643c").edge(body, _CUSTARD, 3)
    scene.cord("M-46 -102l24 -3", "#e8a074", 5).plain(ellipse(0, -125, 12), "#e0304c")
    return scene.plain(box(-100, -12, 200, 12, 6), CREAM)


def trifle() -> Scene:
    glass, bowl = "#dff3f0", path("M-72 -112H72V-72Q72 -32 30 -32H-30Q-72 -32 -72 -72Z")
    scene = FlatScene().plain(path("M-36 0Q-8 -8 -8 -34H8Q8 -8 36 0Z"), glass)
    for x in (-48, 0, 48):
        scene.plain(ellipse(x, -114, 24, 19), CREAM).plain(ellipse(x, -138, 8), "#e0304c")
    for top, colour in ((-112, CREAM), (-96, _CUSTARD), (-76, RASPBERRY), (-52, "#d9a064")):
        scene.flat(box(-80, top, 160, 90) & bowl, colour)
    return scene.edge(bowl, glass, 3).cord("M-58 -100v32", CREAM, 5)


def lollipop(colour: str) -> Scene:
    scene = FlatScene().plain(box(-5, -80, 10, 80), CREAM).solid(ellipse(0, -112, 44), colour, 5, 3)
    turns = "".join(
        f"a{r} {r} 0 0 1 {2 * r * (-1) ** turn} 0" for turn, r in enumerate(range(6, 35, 7))
    )
    return scene.cord(f"M-7 -110{turns}", CREAM, 5)


def gumdrop(colour: str) -> Scene:
    scene = FlatScene().solid(path("M-26 0C-26 -58 26 -58 26 0Z"), colour, 5, 3)
    sugar = union(box(x, y, 4, 4) for x, y in ((-12, -26), (0, -34), (6, -20), (-8, -12)))
    return scene.flat(sugar, lighter(colour, 0.75))


def sweet(colour: str) -> Scene:
    """Centred."""
    twist = path("M20 0L52 -20Q46 0 52 20Z")
    scene = FlatScene().plain(twist | twist.mirrored(), lighter(colour, 0.4))
    scene.small(ellipse(0, 0, 30, 23), colour)
    return scene.cord("M-12 -14q-6 14 0 28M8 -16q-6 16 0 32", CREAM, 5)


def _fluted(ribs: int, foot: float, height: float) -> Shape:
    """One tier of a mould, with a bump for each rib."""
    left = -14 * ribs
    bumps = (ellipse(left + 14 + 28 * rib, foot - height + 14, 14.5) for rib in range(ribs))
    return union([box(left, foot - height + 6, 28 * ribs, height - 6, 8), *bumps])
