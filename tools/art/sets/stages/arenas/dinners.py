"""The canteen's cook and what she serves. Each thing stands on its (0, 0), unless it says."""

from tools.art.kit.figures import puff
from tools.art.sets.stages.arenas.flat import EYE, FlatScene, smile
from tools.art.sets.stages.scene import WHITE, Scene, darker, lighter
from tools.art.shapes import box, ellipse, path, union

RED, YELLOW, GREEN, BLUE = "#ec6a6c", "#ffd45e", "#7cc46c", "#6ca4e4"
PAPER = "#fdf0d8"
STEEL = "#c4cce0"
SKIN = "#d99a6c"


def cook() -> Scene:
    """Her (0, 0) is between her eyes, which are a prop."""
    scene = FlatScene().solid(box(-66, 26, 132, 40, 24), "#f49ab4", 5, 3)
    scene.plain(puff(0, -14, 46, 22, 14, 10), "#b4a4cc")
    scene.plain(ellipse(-48, 6, 9) | ellipse(48, 6, 9), SKIN)
    scene.solid(ellipse(0, 2, 47, 39), SKIN, 5, 3).put(smile())
    for x in (-18, 18):
        scene.stroke(ellipse(x, 0, 13), "#b03c5c", 3)
    scene.cord("M-5 -2h10", "#b03c5c", 3)
    # A mob cap, since a chef's hat marks the leader.
    scene.solid(ellipse(0, -50, 50, 26), "#f49ab4", 5, 3)
    return scene.plain(union(ellipse(x, -30, 9) for x in range(-42, 43, 14)), PAPER)


def ladle_in_hand() -> Scene:
    scene = FlatScene().rod("M0 -4V-66", STEEL, 5).small(ellipse(0, -78, 17, 18), STEEL)
    return scene.flat(ellipse(0, -78, 10, 11), "#f08c4c").small(ellipse(0, -13, 14, 13), SKIN)


def pot(colour: str) -> Scene:
    scene = FlatScene().plain(box(-60, -44, 120, 10, 5), darker(colour, 0.2))
    scene.solid(box(-46, -56, 92, 58, 10), colour, 8, 3).plain(box(-51, -62, 102, 11, 5), colour)
    return scene.flat(box(-35, -42, 6, 30, 3), lighter(colour, 0.6))


def mash() -> Scene:
    scene = FlatScene().rod("M-10 -34l-16 -30M12 -34l14 -32", "#b4643c", 11)
    scene.small(puff(0, -24, 24, 12, 11, 8), "#fff0b8")
    return scene.small(path("M-42 -24H42Q38 0 20 0H-20Q-38 0 -42 -24Z"), BLUE)


def plates() -> Scene:
    scene = FlatScene()
    for y in range(-8, -50, -8):
        scene.plain(box(-24, y, 48, 8, 4), PAPER)
    return scene


def steam() -> Scene:
    return Scene().cord("M-14 -4q-9 -9 0 -18t0 -18M12 0q-9 -9 0 -18t0 -18", WHITE, 7)


def goldfish() -> Scene:
    """Centred."""
    scene = FlatScene().plain(path("M-12 0L-30 -13Q-25 0 -30 13Z"), "#ffb45c")
    scene.small(ellipse(2, 0, 19, 14), "#ff9440")
    return scene.flat(ellipse(11, -3, 3), EYE)


def tray(colour: str) -> Scene:
    """A whole dinner, seen from above and centred."""
    scene = FlatScene().solid(box(-44, -80, 88, 160, 12), colour, 4, 3)
    scene.flat(box(-36, -72, 70, 142, 7), darker(colour, 0.1)).plain(ellipse(0, 30, 33), PAPER)
    scene.rod("M-17 22q12 -12 30 -6", "#c4703c", 8)
    scene.flat(union(ellipse(x, y, 5) for x, y in ((-12, 40), (0, 37), (-3, 48), (11, 42))), GREEN)
    scene.plain(ellipse(-14, -48, 16), GREEN).cord("M-14 -56l3 -12", "#7a4a34", 3)
    return scene.rod("M22 -14V-50", STEEL, 3).plain(ellipse(22, -56, 8, 11), STEEL)


def milk() -> Scene:
    scene = FlatScene().rod("M8 -70V-96l14 -8", RED, 4).solid(box(-26, -58, 52, 58, 3), PAPER, 6, 3)
    scene.plain(path("M-26 -58L-18 -78H18L26 -58Z"), BLUE)
    return scene.flat(path("M-2 -46C18 -24 10 -12 -2 -12S-22 -24 -2 -46Z"), BLUE)


def satchel(colour: str) -> Scene:
    scene = FlatScene().rod("M-14 -90q14 -26 28 0", darker(colour, 0.15), 5)
    scene.solid(box(-42, -92, 84, 92, 20), colour, 6, 3)
    scene.plain(box(-42, -92, 84, 48, 20), lighter(colour, 0.2))
    return scene.plain(box(-26, -56, 12, 26, 3) | box(14, -56, 12, 26, 3), PAPER)
