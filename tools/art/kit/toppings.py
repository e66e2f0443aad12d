"""Fruit, chocolate, sprinkles and crust: what says "dessert" from across the room."""

from tools.art.drawing import Drawing, linear, mix, radial
from tools.art.shapes import Shape, blob, box, brush, ellipse, path, polar, union

SPRINKLES = ("#ff4f93", "#25b4f0", "#ffc21f", "#3fcf70", "#9a62f5", "#ff7a33")
PASTRY, PASTRY_SHADE, PASTRY_LINE = "#f6bd62", "#db8f3a", "#94501f"
_LEAF, _LEAF_SHADE, _LEAF_LINE = "#74cf4f", "#43a23c", "#25682c"


def cherry() -> Drawing:
    art = Drawing()
    fruit = path("M0 -23C14 -35 34 -22 33 0C32 21 16 31 0 31S-32 21 -33 0C-34 -22 -14 -35 0 -23Z")
    art.shaded(fruit, radial((-10, -10), 42, "#ff5d6c", "#e01e40"), "#ad1236", "#740d2b", 7, 5)
    art.fill(brush("M-9 -17Q0 -10 9 -17", 4), "#a01031")
    art.fill(brush("M0 -16Q0 -44 18 -60", 6, 0.8, 1.1), _LEAF_SHADE, _LEAF_LINE, 3)
    leaf = path("M14 -55Q30 -66 45 -46Q24 -36 14 -55Z")
    art.shaded(leaf, _LEAF, _LEAF_SHADE, _LEAF_LINE, 4, 3.5)
    art.fill(ellipse(-16, -8, 5.5, 9.5).turned(25, (-16, -8)), "#ffffff", opacity=0.95)
    art.fill(ellipse(-19, 8, 2.6), "#ffffff", opacity=0.8)
    return art


def strawberry() -> Drawing:
    art = Drawing()
    fruit = path("M0 -30C26 -38 42 -20 34 4C28 23 12 40 0 40S-28 23 -34 4C-42 -20 -26 -38 0 -30Z")
    art.shaded(fruit, radial((-10, -10), 50, "#ff7468", "#f0323f"), "#c01b38", "#800f2b", 7, 5)
    for x, y in ((-21, 3), (-5, -3), (12, -3), (25, -8), (-11, 16), (4, 12), (19, 10), (1, 27)):
        art.fill(ellipse(x, y, 2.3, 3.6), "#ffe9a0")
    art.fill(brush("M-28 -6Q-30 -17 -21 -22", 6), "#ffffff", opacity=0.85)
    sepal = path("M0 0Q13 -11 29 0Q13 11 0 0Z")
    crown = union(sepal.turned(turn) for turn in (-18, 35, 90, 145, 198)).scaled(1, 0.8)
    crown = (crown | box(-4, -19, 8, 20, 4)).moved(0, -32)
    art.shaded(crown, _LEAF, _LEAF_SHADE, _LEAF_LINE, 3, 3.5)
    tilted = Drawing()
    tilted.put(art, angle=14)
    return tilted


def chocolate() -> Drawing:
    art = Drawing()
    bitten = box(-29, -38, 58, 74, 7) - union([ellipse(29, -36, 15), ellipse(15, -43, 11)])
    art.shaded(bitten, "#7d4526", "#5c2e19", "#3f1c10", 4, 5)
    for left in (-23, 2):
        for top in (-31, 1):
            square = box(left, top, 21, 27, 4) & bitten.grown(-4)
            art.fill(square, "#5c2e19")
            art.fill(
                square & square.moved(-3, -3), linear((-20, -30), (25, 35), "#b9784a", "#8f5230")
            )
    art.fill(brush("M-19 -13L-18 -27L-10 -27", 4), "#f1cfae")
    tilted = Drawing()
    tilted.put(art, angle=14)
    return tilted


def sprinkle_ball() -> Drawing:
    art = Drawing()
    art.shaded(
        ellipse(0, 0, 34), radial((-10, -12), 44, "#ffe3f0", "#ffb3d4"), "#ee86b6", "#a83a72", 7, 5
    )
    for index in range(13):
        at = polar(9 * (index + 0.4) ** 0.5, index * 137.5)
        art.put(sprinkle(index), at, 0.62, index * 23)
    return art


def sprinkle(index: int) -> Drawing:
    """Each colour lies at its own angle, so that a handful looks scattered."""
    art = Drawing()
    colour, angle = SPRINKLES[index % len(SPRINKLES)], index * 67 + 20
    art.fill(box(-12, -4.6, 24, 9.2, 4.6).turned(angle), colour, mix(colour, "#4a2140", 0.4), 2)
    art.fill(box(-7, -1.2, 12, 2.4, 1.2).turned(angle).moved(-1, -1.4), "#ffffff", opacity=0.7)
    return art


def pinch(index: int) -> Drawing:
    """A few sprinkles that fly together."""
    art = Drawing()
    for place, at in enumerate(((-27, 3), (3, -12), (26, 9))):
        art.put(sprinkle(2 * place + index), at, 0.9)
    return art


def crumb() -> Drawing:
    art = Drawing()
    lump = blob([(-15, -6), (-5, -15), (4, -9), (15, -10), (15, 7), (3, 14), (-13, 11)])
    art.shaded(lump, PASTRY, PASTRY_SHADE, PASTRY_LINE, 4, 3)
    art.fill(ellipse(-5, -4, 3.5, 2.5), "#ffe7b0")
    return art


def crust_shard(angle: float) -> Drawing:
    """A broken piece of the fluted rim, pointing `angle` degrees from straight up."""
    art = Drawing()
    slab = path("M-66 -10Q0 -42 66 -10L52 10L58 24L30 62L-26 62L-42 34L-57 22L-52 6Z").turned(angle)
    art.shaded(slab, "#fddc9e", PASTRY, PASTRY_LINE, 6, 5)
    for x, y in ((-26, 14), (-2, 8), (23, 13)):
        art.fill(ellipse(x, y, 2.8).turned(angle), PASTRY_SHADE)
    turns, hub = (-18, -6, 6, 18), (0, 120)
    flutes = union(ellipse(0, -28, 20, 14).turned(turn, hub) for turn in turns)
    band = path("M-66 -16L-59 -9L-62 2Q0 -22 60 2L68 -8L63 -18Q0 -48 -66 -16Z")
    pinches = [brush("M3 -33Q-4 -24 0 -14", 5).turned(turn, hub) for turn in (-12, 0, 12)]
    shines = [brush("M-10 -31Q-2 -38 7 -34", 5).turned(turn, hub) for turn in turns]
    crimp(
        art,
        (flutes | band).turned(angle),
        union(pinches).turned(angle),
        union(shines).turned(angle),
    )
    return art


def crimp(art: Drawing, rim: Shape, pinches: Shape, shines: Shape) -> None:
    """The golden edge of a pastry case."""
    art.shaded(rim, PASTRY, PASTRY_SHADE, PASTRY_LINE, 6, 4.5)
    art.fill(pinches, "#b86f2a")
    art.fill(shines, "#ffe7b0")
