"""The garden's arena: a lawn with a giant cake in it, which turns, candles and all."""

import random

from tools.art.drawing import Drawing, linear
from tools.art.kit.figures import beads, puff, scalloped
from tools.art.kit.kerb import BOTTOM, FLOOR, KERB_TOP, LEFT, RIGHT, TOP, WALL_FOOT, kerb
from tools.art.kit.material import Material
from tools.art.sets.stages import animals, garden, nature
from tools.art.sets.stages.arenas import furniture
from tools.art.sets.stages.arenas.arena import MIDDLE, ArenaMap, around, from_middle
from tools.art.sets.stages.garden import AQUA, BARK, LILAC, PARTY, PINK, TREE, YELLOW
from tools.art.sets.stages.pixels import casting
from tools.art.sets.stages.scene import HEIGHT, WHITE, WIDTH, Scene, darker, lighter, sag, string
from tools.art.shapes import box, ellipse, path, union

_LAWN = "#7cb868"
_ICING = "#c46c98"
_CAKE_RADIUS, _CAKE_HEIGHT = 262, 30
_CANDLES_OUT = 132  # from the middle: a stool can pass between a candle and the kerb
_SWAGS = [((120, 110), (860, -16), 52.0), ((1060, -16), (1800, 110), 52.0)]


def arena() -> ArenaMap:
    lawn = ArenaMap("garden", title="Birthday Garden", gravity=1, ambience="garden")
    lawn.backdrop(_view(), casting(_trees(), 0.12), _grass(), _cake(), _kerb(), casting(_clutter()))
    for name, animal, at, timing in (
        ("bird", animals.bluebird, (176, 262), animals.BLINK),
        ("puppy", animals.puppy, (1846, 262), animals.BLINK[2:]),
    ):
        poses = (Scene().put(animal(awake), size=0.7) for awake in (True, False))
        lawn.put("life", lawn.prop(name, *poses, timing=timing), at)
    for index, (x, y) in enumerate(((50, 640), (1874, 660))):
        balloon = lawn.prop(f"balloon-{index + 1}", nature.balloon(PARTY[index], 90))
        lawn.put("life", balloon, (x, y), 0.8, motion="bob", reach=4, seconds=4 + index / 2)
    for side, paper, ribbon, wax in ((-1, LILAC, YELLOW, AQUA), (1, AQUA, PINK, YELLOW)):
        end = "left" if side < 0 else "right"
        parcel = furniture.present(paper, ribbon)
        lawn.furnish(f"{end}-present", parcel, from_middle(side * 520, side * 90))
        lawn.furnish(f"{end}-candle", furniture.candle(wax), from_middle(side * _CANDLES_OUT))
    lawn.zone("turntable", around(MIDDLE, *[2 * _CAKE_RADIUS] * 2), is_round=True, speed=24)
    return lawn


def _view() -> Scene:
    sky = linear((0, 0), (0, 240), "#6cbcf0", "#bce6f4")
    view = Scene().flat(box(0, 0, WIDTH, WALL_FOOT), sky)
    for band, colour in enumerate(("#ffb4cc", "#fff0a8", "#b8f4b8", "#c4b4fc")):
        view.stroke(ellipse(960, 380, 260 - band * 14), colour, 14, 0.85)
    for x, y, size in ((730, 214, 0.8), (1190, 210, 0.85), (420, 70, 0.7), (1480, 60, 0.7)):
        view.put(nature.cloud(), (x, y), size)
    view.flat(ellipse(420, 320, 520, 130) | ellipse(1540, 320, 520, 136), "#a8dcc0")
    for left in (0, WIDTH / 2):
        view.put(garden.hedge(), (left, -8), 0.5)
    for left in (0, WIDTH / 2):
        view.put(garden.fence(), (left, 2), 0.5)
    return view


def _trees() -> Scene:
    trees = Scene()
    trunk = path("M-20 340V40H70Q56 200 92 340Z")
    for side in (trunk, trunk.mirrored(960)):
        trees.solid(side, BARK, 9)
    trees.line("M30 180q10 50 0 110", darker(BARK, 0.2), 5)
    for index, (x, y) in enumerate(((200, 0), (1720, 0), (40, 70), (1880, 70))):
        trees.solid(puff(x, y, 100, 44, 30, 12), lighter(TREE, index // 2 * 0.1), 12)
    for x, y in ((44, 104), (120, 76), (236, 30), (1690, 34), (1810, 80), (1886, 110)):
        trees.solid(ellipse(x, y, 11), "#f4787c", 3, 3)
    for start, end, drop in _SWAGS:
        trees.cord(string(start, end, drop), "#fff6e6", 3)
        for index in range(12):
            at, slope = sag(start, end, drop, (index + 0.5) / 12)
            trees.put(nature.pennant(PARTY[index % 4], index), at, 0.62, slope)
    trees.put(garden.present(LILAC, PINK, 176, 156, bow=False), (1846, 356), 0.62)
    return trees.put(garden.present(YELLOW, AQUA, 110, 110, bow=False), (168, 336), 0.68)


def _grass() -> Scene:
    grass, chance = Scene(), random.Random(3)
    grass.flat(box(0, WALL_FOOT, WIDTH, HEIGHT), "#5a9c64").flat(FLOOR, _LAWN)
    for stripe in range(LEFT + 41, RIGHT, 164):
        grass.flat(box(stripe, TOP, 82, BOTTOM - TOP), lighter(_LAWN, 0.07))
    for _ in range(150):
        x, y = chance.uniform(0, WIDTH), chance.uniform(TOP, HEIGHT)
        grass.cord(f"M{x - 7} {y - 8}l5 8m2 0v-12m3 12l5 -9", darker(_LAWN, 0.25), 2.5, 0.4)
    return grass.flat(box(0, WALL_FOOT, WIDTH, 5), darker(_LAWN, 0.45))


def _cake() -> Scene:
    """Its top is the same all the way round, since only what rides on it is moved."""
    radius = _CAKE_RADIUS
    top, foot = ellipse(0, 0, radius), ellipse(0, _CAKE_HEIGHT, radius)
    side = union([top, foot, box(-radius, 0, 2 * radius, _CAKE_HEIGHT)])
    cake = Scene().flat(ellipse(6, _CAKE_HEIGHT + 4, radius + 22, radius + 16), darker(_LAWN, 0.22))
    cake.solid(ellipse(0, _CAKE_HEIGHT, radius + 18, radius + 14), "#a8dcec", 4, 3)
    cake.solid(side, "#f0c488", 4, 4)
    cake.flat(ellipse(0, 22, radius - 2) - ellipse(0, 15, radius - 2), "#d85a6c")
    cake.solid(scalloped(radius - 12, 16, 60), darker(_ICING, 0.06), 5, 4)
    cake.flat(ellipse(0, 0, radius - 14), _ICING)
    for ring in (180, 76):
        cake.stroke(ellipse(0, 0, ring), lighter(_ICING, 0.16), 14)
    for bead in beads(radius - 15, 11, 66):
        cake.small(bead, lighter(_ICING, 0.62))
    return Scene().put(cake.flat(scalloped(26, 11, 9), lighter(_ICING, 0.16)), MIDDLE)


def _kerb() -> Drawing:
    stone = "#f0e0c0"
    joints = [box(x, 0, 3, HEIGHT) for x in range(LEFT + 40, RIGHT, 78)]
    joints += [box(0, y, WIDTH, 3) for y in range(TOP + 40, BOTTOM, 70)]
    pattern = Scene().flat(union(joints) & KERB_TOP, darker(stone, 0.25))
    return kerb(Material(WHITE, stone, darker(stone, 0.16), "#74584c"), pattern)


def _clutter() -> Scene:
    scene = Scene().put(garden.daisies(), (4, 1070), 0.8)
    for index, (x, y) in enumerate(((36, 420), (76, 700), (34, 790), (1850, 430), (1886, 740))):
        scene.put(nature.leaf(), (x, y + 14), 0.6, 70 - index % 2 * 140)
        scene.put(nature.flower((YELLOW, PINK, "#fff6e6")[index % 3]), (x, y), 0.72)
    scene.put(animals.party_hat(), (1860, 880), 1.1, 12)
    return scene.put(garden.present(PINK, YELLOW, 80, 72), (1872, 1060))
