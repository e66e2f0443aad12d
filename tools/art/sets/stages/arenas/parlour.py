"""The mice, and the small things that they have borrowed to furnish their parlour."""

from tools.art.sets.stages.arenas.matt import BLUSH, EYE, Matt
from tools.art.sets.stages.scene import darker, lighter
from tools.art.shapes import box, ellipse, path, polar, union

RED, BLUE, GREEN = "#e46c70", "#70a8d8", "#98c878"
CHEESE, CREAM, WOOD = "#ffc850", "#fff0d4", "#d8a470"
_FUR, _CAT, _TIN = "#d4c4dc", "#f0a060", "#c8c8e0"


def _head(*, awake: bool) -> Matt:
    head = Matt()
    for side in (-1, 1):
        head.small(ellipse(side * 22, -20, 16), _FUR).flat(ellipse(side * 22, -20, 9), BLUSH)
    head.small(ellipse(0, 0, 25, 21), _FUR).flat(ellipse(0, 6, 5, 4), RED)
    for side in (-1, 1):
        head.cord(f"M{side * 16} 7l{side * 17} -2M{side * 16} 11l{side * 15} 5", EYE, 1.5)
        if awake:
            head.eye(side * 10, -3, 3.5)
        else:
            head.cord(f"M{side * 10 - 5} -3q5 6 10 0", EYE, 2.5)
    return head.cord("M-5 13q5 4 10 0", EYE, 2)


def mouse() -> Matt:
    scene = Matt().cord("M14 -6C44 0 26 -30 44 -32", BLUSH, 4)
    scene.small(path("M-22 -2Q-24 -44 0 -44Q24 -44 22 -2Z"), RED)
    scene.flat(ellipse(-12, -1, 9, 5) | ellipse(12, -1, 9, 5), BLUSH)
    return scene.flat(box(-10, -24, 20, 15, 6), CREAM).put(_head(awake=True), (0, -52))


def cat_at_the_hole() -> Matt:
    """All but the pupils, which move."""
    hole = box(-108, -78, 216, 300, 108)
    scene = Matt().flat(hole, _CAT)
    for x in (-26, 0, 26):
        scene.flat(path("M-9 -90L0 -44L9 -90Z").moved(x, 0) & hole, darker(_CAT, 0.17))
    scene.flat(ellipse(0, 68, 62, 36), CREAM).small(
        path("M-14 30H14Q10 46 0 46Q-10 46 -14 30Z"), BLUSH
    )
    for side in (-1, 1):
        scene.fill(ellipse(side * 48, 0, 31, 29), "#e4f0a8", EYE, 4)
        scene.cord(f"M0 47q{side * 8} 22 {side * 28} 8", EYE, 4)
        scene.cord(f"M{side * 52} 48l{side * 44} -6M{side * 54} 60l{side * 42} 6", EYE, 2)
    return scene.flat(hole - hole.moved(4, 7), darker(_CAT, 0.3)).edge(hole, WOOD)


def cats_pupils() -> Matt:
    return Matt().eye(-48, 0, 17).eye(48, 0, 17)


def bed(blanket: str) -> Matt:
    """A matchbox, from its left end, with a mouse asleep in it."""
    scene = Matt()
    for x, top in ((6, -112), (204, -84)):
        scene.rod(f"M{x} 0V{top}", WOOD, 5).small(ellipse(x, top, 9, 12), RED)
    scene.small(box(14, -74, 78, 34, 16), CREAM).put(_head(awake=False), (58, -80), 0.95, -14)
    scene.small(path("M78 -44Q76 -86 124 -84Q196 -78 200 -44Z"), blanket)
    for x, y in ((104, -66), (134, -72), (160, -60)):
        scene.flat(ellipse(x, y, 5), CREAM)
    scene.small(box(0, -48, 110, 44, 3), CREAM).small(box(70, -52, 140, 52, 3), CHEESE)
    return scene.flat(box(82, -38, 116, 24, 3), darker(RED, 0.35))


def reel(thread: str) -> Matt:
    scene = Matt().solid(box(-30, -66, 60, 60), thread, 8, 3)
    for y in range(-50, -14, 10):
        scene.flat(box(-29, y, 58, 2), darker(thread, 0.2))
    return scene.small(box(-42, -14, 84, 14, 6), WOOD).small(box(-42, -74, 84, 14, 6), WOOD)


def stamp(colour: str) -> Matt:
    holes = [ellipse(x, y, 4) for x in range(-36, 37, 12) for y in (-42, 42)]
    holes += [ellipse(x, y, 4) for x in (-36, 36) for y in range(-30, 31, 12)]
    scene = Matt().flat(box(-36, -42, 72, 84) - union(holes), CREAM)
    return scene.flat(box(-27, -33, 54, 66), colour).small(ellipse(0, -40, 6), CHEESE)


def watch() -> Matt:
    scene = Matt().rod("M0 -60V-180", CHEESE, 2).small(box(-9, -62, 18, 18, 4), CHEESE)
    scene.solid(ellipse(0, 0, 48), CHEESE, 4, 3).flat(ellipse(0, 0, 37), CREAM)
    for angle in range(0, 360, 30):
        scene.flat(ellipse(*polar(30, angle), 2), EYE)
    return scene.cord("M-13 -10L0 0L17 -17", EYE, 4)


def thimble() -> Matt:
    """A vase for one daisy."""
    petals = union(ellipse(*polar(13, angle, (4, -76)), 9) for angle in range(0, 360, 60))
    scene = Matt().cord("M0 -30Q-4 -56 4 -76", GREEN, 4).small(petals, CREAM)
    scene.flat(ellipse(4, -76, 8), CHEESE).small(path("M-20 -38H20L15 -6Q0 4 -15 -6Z"), _TIN)
    for x, y in ((-9, -26), (0, -26), (9, -26), (-5, -16), (5, -16)):
        scene.flat(ellipse(x, y, 2), darker(_TIN, 0.38))
    return scene


def domino() -> Matt:
    scene = Matt().small(box(-64, -60, 128, 60, 8), CREAM).flat(box(-1, -52, 3, 44), EYE)
    for x, y in ((-46, -44), (-32, -30), (-18, -16), (18, -44), (46, -44), (18, -16), (46, -16)):
        scene.flat(ellipse(x, y, 5), EYE)
    return scene


def candle() -> Matt:
    """A birthday candle in a bottle top."""
    wax, flame = (
        box(-11, -112, 22, 100, 4),
        path("M0 -116C-22 -120 -12 -142 2 -158C8 -140 22 -120 0 -116Z"),
    )
    scene = Matt().flat(ellipse(0, -132, 44), "#b4bc84").flat(wax, CREAM)
    for y in range(-100, -10, 24):
        scene.flat(box(-20, y, 40, 10).turned(-24, (0, y)) & wax, RED)
    return scene.edge(wax, RED, 3).small(flame, CHEESE).small(box(-36, -20, 72, 20, 5), BLUE)


def wedge() -> Matt:
    scene = Matt().small(path("M-38 0V-26L16 -50Q34 -42 38 -26V0Z"), CHEESE)
    scene.flat(path("M-33 -26L16 -47Q31 -40 35 -26Z"), lighter(CHEESE, 0.5))
    return scene.flat(ellipse(-16, -12, 6) | ellipse(14, -14, 8), darker(CHEESE, 0.25))


def button(colour: str) -> Matt:
    scene = Matt().solid(ellipse(0, 0, 36, 30), colour, 5, 3)
    scene.stroke(ellipse(-1, -2, 25, 20), darker(colour, 0.12), 3)
    return scene.flat(union(ellipse(x, y, 4) for x in (-9, 7) for y in (-9, 5)), EYE)


def wool(colour: str) -> Matt:
    ball = ellipse(0, 0, 60)
    scene = Matt().solid(ball, colour, 9)
    for radius in (50, 68, 86):
        scene.flat(ellipse(-50, -50, radius).stroked(3) & ball, darker(colour, 0.25))
    for radius in (30, 48, 66):
        strand = ellipse(20, 76, radius + 20, radius).stroked(3) - ellipse(-50, -50, 86)
        scene.flat(strand & ball, darker(colour, 0.25))
    return scene
