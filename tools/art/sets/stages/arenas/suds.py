"""The kitchen's arena: a bucket has gone over, and the middle of the floor is all soap."""

import math
import random

from tools.art.drawing import Drawing
from tools.art.kit.figures import sparkle
from tools.art.kit.kerb import BOTTOM, KERB_TOP, LEFT, RIGHT, TOP, WALL_FOOT, kerb
from tools.art.kit.material import Material
from tools.art.sets.stages import animals, baking, kitchen, nature
from tools.art.sets.stages.arenas import furniture
from tools.art.sets.stages.arenas.arena import ArenaMap, around, from_middle
from tools.art.sets.stages.kitchen import BLUE, BUTTER, CORAL, STEEL, TILE, WALL
from tools.art.sets.stages.pixels import blurred, casting, on_wall
from tools.art.sets.stages.scene import HEIGHT, WHITE, WIDTH, Scene, darker, lighter
from tools.art.shapes import Point, blob, box, ellipse, path, polar, union

_CLAY = "#d0946a"
_WATER = "#4690c4"
_PUDDLES, _PUDDLE_RADIUS = (from_middle(-150), from_middle(150)), 215
_WORKTOP = 246
_TILE_WIDTH, _TILE_DEPTH = 82, 80


def arena() -> ArenaMap:
    room = ArenaMap("kitchen", title="The Kitchen", gravity=1, ambience="kitchen")
    room.backdrop(
        _wall(),
        on_wall(_fittings(), TILE),
        _floor(),
        _puddle(),
        _kerb(),
        casting(_clutter(), 0.25),
        _bucket(),
    )
    tail = room.prop("tail", Scene().put(animals.cat_tail(), size=0.7))
    room.put("life", tail, (52, 160), motion="swing", reach=9, seconds=3.5)
    poses = (Scene().put(animals.cat(awake), size=0.7) for awake in (True, False))
    room.put("life", room.prop("cat", *poses, timing=animals.DOZE), (98, 172))
    steam = room.prop("steam", blurred(baking.steam(), 2))
    for phase in (0, 0.5):
        room.put("life", steam, (1802, 186), 0.6, motion="rise", reach=50, phase=phase)
    room.furnish("counter", furniture.counter(), from_middle(-500), from_middle(500))
    for centre in _PUDDLES:
        room.zone("slippery", around(centre, *[2 * _PUDDLE_RADIUS] * 2), is_round=True)
    return room


def _wall() -> Scene:
    wall = Scene().flat(box(0, 0, WIDTH, WALL_FOOT), WALL)
    for x in range(24, WIDTH, 96):
        wall.flat(box(x, 0, 48, 150), WHITE, 0.09)
    wall.wash(0, 150, "#3f8fa8", 0.4, 0).flat(box(0, 156, WIDTH, 100), darker(TILE, 0.07))
    for row, y in enumerate(range(160, _WORKTOP, 32)):
        for x in range(-32 * (row % 2), WIDTH, 64):
            wall.flat(box(x + 1, y + 1, 61, 29, 5), TILE)
    return wall.solid(box(-10, 148, WIDTH + 20, 12), lighter(TILE, 0.35), 4, 2)


def _fittings() -> Scene:
    scene = Scene().put(Scene().put(kitchen.view()).put(kitchen.window()), (422, -52), 0.56)
    for x in range(146, 1760, 128):
        scene.solid(box(x, _WORKTOP, 128, 110), "#7fb4cc", 3, 3)
        scene.small(box(x + 12, _WORKTOP + 24, 104, 70, 8), "#93c4d8")
        scene.small(ellipse(x + 64, _WORKTOP + 42, 6), BUTTER)
    scene.solid(box(150, _WORKTOP - 4, 1630, 18, 8), baking.WOOD, 5, 3)
    scene.put(kitchen.fridge(), (10, 6), 0.64).put(kitchen.stove(), (700, -122), 0.63)
    for thing, x, size in (
        (baking.jar(baking.BERRY, CORAL), 250, 0.75),
        (baking.jar("#f8bb58", BLUE, 62), 306, 0.75),
        (baking.jar("#9a8ad8", BUTTER, 72), 362, 0.75),
        (baking.pie(), 500, 0.85),
        (baking.cupcake("#ffb4c8", BLUE), 630, 0.8),
        (baking.cupcake(BUTTER, CORAL), 686, 0.8),
        (baking.plate(BLUE), 1250, 0.72),
        (baking.plate(CORAL), 1304, 0.56),
        (baking.cake("#f6d49c", "#ffb4c8"), 1440, 0.9),
        (baking.teapot(BUTTER), 1590, 0.75),
    ):
        scene.put(thing, (x, _WORKTOP - 3), size)
    return scene


def _floor() -> Scene:
    floor = Scene().flat(box(0, WALL_FOOT, WIDTH, HEIGHT), "#a87458")
    for x in range(0, WIDTH, 56):
        floor.flat(box(x, WALL_FOOT, 3, HEIGHT), darker("#a87458", 0.14))
    floor.flat(box(LEFT, TOP, RIGHT - LEFT, BOTTOM - TOP), darker(_CLAY, 0.07))
    for row, y in enumerate(range(TOP, BOTTOM, _TILE_DEPTH)):
        for column, x in enumerate(range(LEFT, RIGHT, _TILE_WIDTH)):
            colour = lighter(_CLAY, 0.09 * ((row + column) % 2))
            floor.flat(box(x + 1, y + 1, _TILE_WIDTH - 2, _TILE_DEPTH - 2, 7), colour)
    return floor.flat(box(0, WALL_FOOT, WIDTH, 5), darker(_CLAY, 0.45))


def _puddle() -> Scene:
    chance = random.Random(7)
    bulges = [(_PUDDLE_RADIUS + 11 * math.sin(math.radians(5 * a)), a) for a in range(0, 360, 12)]
    pools = (blob([polar(*bulge, centre) for bulge in bulges]) for centre in _PUDDLES)
    trickle = path("M930 350Q934 430 880 510H1050Q990 440 1004 350Z")
    water = union([*pools, trickle]).grown(14).grown(-14)
    scene = Scene().flat(water.moved(2, 4), darker(_CLAY, 0.3), 0.5).flat(water, _WATER, 0.86)
    scene.flat(water - water.moved(9, 12), lighter(_WATER, 0.45), 0.8).edge(water, _WATER, 3)
    for x, y, length in ((690, 700, 130), (730, 720, 70), (1040, 830, 150), (1120, 640, 90)):
        scene.line(f"M{x} {y}l{length} {-length * 0.7}", lighter(_WATER, 0.3), 16)
    for side, centre in zip((180, 0), _PUDDLES, strict=True):
        for angle in (-84, -40, 12, 58, 100):
            rim = polar(_PUDDLE_RADIUS - 8, side + angle + chance.uniform(-9, 9), centre)
            for dx, dy, radius in ((-15, 2, 10), (16, 6, 8), (2, -4, 16), (-2, 17, 6)):
                _bubble(scene, (rim[0] + dx, rim[1] + dy), radius * chance.uniform(0.8, 1.2))
    for glint in ((760, 580, 13), (1190, 760, 15), (900, 810, 9), (1060, 590, 9)):
        scene.flat(sparkle(*glint), lighter(_WATER, 0.75))
    soap = Scene().solid(box(-30, -18, 60, 36, 15), "#f4a8cc", 6, 3, 3)
    return scene.put(soap, (968, 462), 0.9, -18)


def _bubble(scene: Scene, at: Point, radius: float) -> None:
    """Blue, so that nobody takes it for cream."""
    scene.fill(ellipse(*at, radius), lighter(_WATER, 0.5), darker(_WATER, 0.15), 2)
    scene.flat(ellipse(at[0] - radius * 0.35, at[1] - radius * 0.35, radius * 0.25), WHITE, 0.9)


def _kerb() -> Drawing:
    joints = [box(x, 0, 3, HEIGHT) for x in range(LEFT + 82, RIGHT, 164)]
    joints += [box(0, y, WIDTH, 3) for y in range(TOP + 80, BOTTOM, 160)]
    pattern = Scene().flat(union(joints) & KERB_TOP, darker(BUTTER, 0.25))
    return kerb(Material(lighter(BUTTER, 0.6), BUTTER, "#dcae5c", "#8f5c38"), pattern)


def _clutter() -> Scene:
    scene = Scene().put(nature.potted(CORAL, baking.CHINA), (52, 520), 0.95)
    scene.put(kitchen.mixing_bowl(), (30, 1050), 0.7).put(baking.rolling_pin(), (54, 740), 0.6, 72)
    scene.put(_cat_bowl(), (1866, 540)).put(nature.potted(BLUE), (1872, 1040), 1.1)
    mop = Scene().rod("M0 0V-190", baking.WOOD, 8)
    for angle in (-44, 44, -22, 22, 0):
        mop.put(Scene().rod("M0 0q6 22 0 46", "#dfe8f4", 9), angle=angle)
    return scene.put(mop.small(box(-17, -10, 34, 16, 6), CORAL), (1862, 810), 1, 7)


def _bucket() -> Scene:
    """Tipped over the kerb, and still pouring."""
    pail = Scene().rod("M-40 -34C-52 -104 52 -104 40 -34", STEEL, 3)
    pail.solid(path("M-42 -36L-31 38Q0 52 31 38L42 -36Z"), CORAL, 8, 4, 4)
    pail.line("M-36 4Q0 20 36 4", baking.CHINA, 9)
    pail.solid(ellipse(0, -36, 44, 17), CORAL, 3).small(
        ellipse(0, -36, 36, 11), darker(CORAL, 0.35)
    )
    scene = Scene().put(pail, (-58, -14), 1, 108)
    stream = path("M-22 -16C14 -18 30 16 34 66H-36Q-26 44 -34 22Z")
    scene.flat(stream, _WATER).line("M-12 -4Q10 10 12 44", lighter(_WATER, 0.55), 7)
    for x, y, radius in ((-36, 62, 13), (34, 62, 12), (-16, 70, 10), (12, 72, 13), (38, 14, 7)):
        _bubble(scene, (x, y), radius)
    return Scene().put(scene, (968, 312))


def _cat_bowl() -> Scene:
    bowl = Scene().solid(path("M-34 -14H34L42 12Q0 34 -42 12Z"), BLUE, 5, 3)
    bowl.small(ellipse(0, -14, 35, 17), lighter(BLUE, 0.3))
    return bowl.small(ellipse(0, -13, 26, 11), baking.CHINA)
