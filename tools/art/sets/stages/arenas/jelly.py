"""Jelly Land: walls that throw back stools and pies."""

import random

from tools.art.drawing import Drawing
from tools.art.kit.figures import scalloped, sparkle
from tools.art.kit.kerb import BOTTOM, FLOOR, KERB_TOP, LEFT, RIGHT, TOP, WALL_FOOT, kerb
from tools.art.kit.material import Material
from tools.art.sets.stages import animals
from tools.art.sets.stages.arenas import puddings
from tools.art.sets.stages.arenas.arena import MIDDLE, ArenaMap, around, from_middle
from tools.art.sets.stages.arenas.flat import FlatScene, eyes, face, smile
from tools.art.sets.stages.arenas.puddings import CREAM, GRAPE, LIME, ORANGE, RASPBERRY
from tools.art.sets.stages.scene import HEIGHT, WHITE, WIDTH, Scene, darker, lighter
from tools.art.shapes import box, ellipse, union

_PLATE = "#a980b4"
_SKY = "#9ce0d4"
_CHOCOLATE = "#7c4c48"
_GIANT = 960, 258  # between the eyes of the biggest jelly


def arena() -> ArenaMap:
    land = ArenaMap("jelly", title="Jelly Land", gravity=1, ambience="fair")
    land.backdrop(_sky(), _puddings(), _plate(), _kerb(), _clutter())
    blink = (Scene().put(eyes(awake), size=1.4) for awake in (True, False))
    land.put("life", land.prop("eyes", *blink, timing=animals.BLINK), _GIANT)
    for name, colour, at, seconds in (
        ("lime", LIME, (56, 560), 1.8),
        ("orange", ORANGE, (1866, 800), 2.2),
    ):
        baby = Scene().put(puddings.jelly(colour, tiers=2), size=0.62).put(face(), (0, -24), 0.7)
        land.put("life", land.prop(name, baby), at, motion="sway", reach=5, seconds=seconds)
    glint = land.prop("glint", Scene().flat(sparkle(0, 0, 12), WHITE))
    for at in ((250, 190), (770, 200), (1130, 180), (1690, 180)):
        land.put("life", glint, at, motion="twinkle", reach=85, seconds=4)
    for way in (-1, 1):
        land.zone("jelly", around(from_middle(800 * way), 40, 400))
        land.zone("jelly", around(from_middle(0, 300 * way), 560, 40))
        land.zone("jelly", around(from_middle(330 * way), 80, 150))
    return land


def _sky() -> Scene:
    sky = Scene().flat(box(0, 0, WIDTH, WALL_FOOT), _SKY)
    for radius, share in ((470, 0.2), (300, 0.45)):
        sky.flat(ellipse(960, WALL_FOOT, radius, radius * 0.7), lighter(_SKY, share))
    for x, y in ((230, 90), (1690, 100)):
        floss = (
            ellipse(x, y - 16, 46, 36) | ellipse(x + 52, y, 32, 26) | box(x - 96, y, 200, 30, 15)
        )
        sky.flat(floss, "#ffdcec")
    hills = union(ellipse(x, 340, 170, 150 - x % 7 * 12) for x in range(60, WIDTH, 300))
    sky.flat(hills, "#fcc4d4")
    return sky.flat(union(ellipse(x, 350, 200, 66) for x in range(0, WIDTH + 1, 320)), "#f4a4c0")


def _puddings() -> Scene:
    scene = FlatScene().plain(box(836, 308, 248, 28, 10), CREAM)
    for x, colour, size in ((84, RASPBERRY, 1.15), (700, ORANGE, 0.75), (1836, GRAPE, 1.15)):
        scene.put(puddings.lollipop(colour), (x, 334), size)
    scene.put(puddings.caramel(), (330, 330)).put(puddings.jelly(GRAPE, tiers=3), (550, 330))
    scene.put(puddings.jelly(RASPBERRY, tiers=2), (960, 312), 1.5).put(smile(), _GIANT, 1.4)
    scene.put(puddings.mould(), (1250, 330)).put(puddings.jelly(LIME, tiers=3), (1450, 330), 0.95)
    scene.put(puddings.trifle(), (1660, 330))
    for x, colour in ((190, LIME), (786, GRAPE), (1134, ORANGE)):
        scene.put(puddings.gumdrop(colour), (x, 330))
    return scene


def _plate() -> Scene:
    ground, chance = Scene(), random.Random(5)
    ground.flat(box(0, WALL_FOOT, WIDTH, HEIGHT), darker(_CHOCOLATE, 0.15))
    for x in range(-36, WIDTH, 80):
        for y in range(WALL_FOOT + 10, HEIGHT, 80):
            ground.flat(box(x, y, 72, 72), _CHOCOLATE)
    ground.flat(FLOOR, _PLATE)
    doily = scalloped(330, 42, 28).scaled(1.7, 0.7).moved(*MIDDLE)
    ground.flat(doily, lighter(_PLATE, 0.09)).flat(ellipse(*MIDDLE, 190, 110), _PLATE)
    ground.flat(ellipse(*MIDDLE, 160, 90), lighter(_PLATE, 0.09))
    for _ in range(60):
        x, y = chance.randrange(LEFT, RIGHT - 20), chance.randrange(TOP + 50, BOTTOM - 20)
        ground.flat(sparkle(x, y, 7), lighter(_PLATE, 0.24))
    return ground.flat(box(0, WALL_FOOT, WIDTH, 5), darker(_CHOCOLATE, 0.4))


def _kerb() -> Drawing:
    """Wafer, so that it cannot be taken for a jelly."""
    wafer = "#f4cf94"
    dents = [box(x, y, 12, 10) for x in range(LEFT + 4, RIGHT, 20) for y in (TOP - 33, BOTTOM + 10)]
    dents += [box(x, y, 10, 12) for x in (LEFT - 17, RIGHT + 9) for y in range(TOP, BOTTOM, 20)]
    pattern = Scene().flat(union(dents) & KERB_TOP, darker(wafer, 0.16))
    return kerb(Material(CREAM, wafer, darker(wafer, 0.2), "#74404c"), pattern)


def _clutter() -> Scene:
    scene = Scene().put(puddings.sweet(RASPBERRY), (56, 730), angle=60)
    scene.put(puddings.sweet(LIME), (1866, 500), angle=-60)
    scene.put(puddings.gumdrop(GRAPE), (44, 960)).put(puddings.gumdrop(ORANGE), (70, 1010))
    return scene.put(puddings.gumdrop(RASPBERRY), (1866, 1000))
