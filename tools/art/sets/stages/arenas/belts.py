"""The fair's arena: two belts that run opposite ways, like a shooting gallery."""

import random

from tools.art.drawing import Drawing
from tools.art.kit.figures import star
from tools.art.kit.kerb import BOTTOM, FLOOR, KERB_TOP, TOP, WALL_FOOT, kerb
from tools.art.kit.material import Material
from tools.art.sets.stages import animals, baking, fair
from tools.art.sets.stages.arenas import furniture
from tools.art.sets.stages.arenas.arena import ArenaMap, around, from_middle
from tools.art.sets.stages.fair import BLUE, CANVAS, CREAM, GOLD, HAY, LAMP, RED, TIMBER
from tools.art.sets.stages.map_writer import Box
from tools.art.sets.stages.pixels import casting, on_wall
from tools.art.sets.stages.scene import HEIGHT, WIDTH, Scene, darker, lighter, sag, string
from tools.art.shapes import Point, box, ellipse, path, polygon, union

_BOARDS = "#78ac98"
_BELT = "#6c6494"
# Throws roll the kids to the two ends, so the belts start there and bring them back.
_BELTS = {
    "right": around(from_middle(-320, -210), 1000, 120),
    "left": around(from_middle(320, 210), 1000, 120),
}
_WIRES = [((x, 128), (x + 380, 128), 26.0) for x in (0, 380, 1160, 1540)]
_DOOR = box(770, 96, 380, 260)


def arena() -> ArenaMap:
    tent = ArenaMap("fair", title="The Pie Tent", gravity=1, ambience="fair")
    tent.backdrop(
        Scene().put(fair.fairground(), (480, 8), 0.5),
        _walls(),
        on_wall(_stalls(), CANVAS),
        casting(fair.canopy(), 0.3),
        _floor(),
        _kerb(),
        casting(_clutter(), 0.25),
    )
    for name, animal, at, timing in (
        ("hen", animals.hen, (84, 240), animals.BLINK),
        ("piglet", animals.piglet, (1846, 230), animals.BLINK[2:]),
    ):
        poses = (Scene().put(animal(awake), size=0.7) for awake in (True, False))
        tent.put("life", tent.prop(name, *poses, timing=timing), at)
    shine = tent.prop("shine", Scene().glow((0, 0), 32, LAMP, 0.9))
    for bulb in _bulbs()[::2]:
        tent.put("life", shine, bulb, motion="twinkle", reach=70, seconds=3.5)
    tent.furnish("hay-bale", furniture.hay_bale(), from_middle(-260), from_middle(260))
    for direction, area in _BELTS.items():
        tent.zone("conveyor", area, direction=direction, speed=160)
    return tent


def _bulbs() -> list[Point]:
    sockets = (sag(*wire, (index + 0.5) / 5)[0] for wire in _WIRES for index in range(5))
    return [(x, y + 14) for x, y in sockets]


def _walls() -> Scene:
    wall = box(0, 0, WIDTH, WALL_FOOT) - _DOOR
    tent = Scene().flat(wall, CANVAS)
    tent.flat(union(box(x, 0, 60, WALL_FOOT) for x in range(30, WIDTH, 120)) & wall, "#c9758c")
    flap = path("M880 90Q850 200 786 246Q796 290 800 340H744Q754 290 756 244Q750 160 760 90Z")
    for way, side in ((1, flap), (-1, flap.mirrored(960))):
        tent.solid(side, "#e6909a", 8).rod(f"M{960 - way * 206} 244h{way * 34}", GOLD, 5)
    for wire in _WIRES:
        tent.cord(string(*wire), "#5e3560", 3)
    for x, y in _bulbs():
        tent.small(ellipse(x, y, 8, 10), LAMP).flat(box(x - 4, y - 15, 8, 8, 2), "#5e3560")
    return tent


def _stalls() -> Scene:
    scene = Scene()
    for x, y in ((-20, 290), (110, 290), (14, 236)):
        scene.put(fair.bale(x + y), (x, y), 0.58)
    scene.put(fair.barrel(), (1846, 228), 0.62).put(fair.pumpkin(), (1744, 334), 0.7)
    for left, things in ((340, fair.prize_pies()), (1290, fair.trophies())):
        scene.put(things, (left + 10, 268), 0.82)
        skirt = box(left, 276, 290, 70)
        scene.solid(skirt, CREAM, 4, 3)
        scene.flat(union(box(x, 278, 20, 70) for x in range(left + 14, left + 280, 40)), RED, 0.8)
        scene.solid(box(left - 8, 266, 306, 17, 8), TIMBER, 4, 3)
        scene.put(fair.rosette(BLUE), (left + 145, 292), 0.55)
    return scene.put(baking.pie(), (676, 332), 0.6).put(fair.pumpkin(), (1232, 334), 0.55)


def _floor() -> Scene:
    ground, chance = Scene().flat(box(0, WALL_FOOT, WIDTH, HEIGHT), "#b4845c"), random.Random(4)
    for _ in range(420):
        x, y = chance.uniform(-20, WIDTH), chance.uniform(WALL_FOOT + 16, HEIGHT)
        ground.line(f"M{x} {y}l{chance.uniform(16, 30)} {chance.uniform(-12, 12)}", HAY, 4, 0.6)
    ground.flat(FLOOR, darker(_BOARDS, 0.09))
    for row, y in enumerate(range(TOP, BOTTOM, 64)):
        for x in range(-row % 3 * 110 - 300, WIDTH, 330):
            plank = box(x + 1, y + 1, 327, 62, 4) & FLOOR
            ground.flat(plank, lighter(_BOARDS, chance.choice((0, 0.03, 0.06))))
    ground.flat(ellipse(*from_middle(0), 104) - ellipse(*from_middle(0), 96), CREAM, 0.22)
    ground.flat(star(80, 38).grown(3).moved(*from_middle(0)), CREAM, 0.22)
    for area in _BELTS.values():
        _lay_belt(ground, area)
    return ground.flat(box(0, WALL_FOOT, WIDTH, 5), darker(CANVAS, 0.4))


def _lay_belt(ground: Scene, area: Box) -> None:
    """Its bed alone: the game draws the slats that move."""
    left, top, width, depth = area
    frame = box(left - 22, top - 10, width + 44, depth + 20, 16)
    ground.flat(frame.moved(3, 5), darker(_BOARDS, 0.3), 0.6).solid(frame, "#d8ac60", 3, 3)
    ground.fill(box(*area), _BELT, darker(_BELT, 0.35), 3)
    ground.flat(box(left, top, width, 9), darker(_BELT, 0.2))
    for x in (left - 12, left + width - 2):
        ground.solid(box(x, top - 2, 14, depth + 4, 7), "#b4b4d4", 3, 3)
    for x in range(round(left) + 40, round(left + width), 80):
        ground.flat(ellipse(x, top - 5, 2.5) | ellipse(x, top + depth + 5, 2.5), darker(GOLD, 0.4))


def _kerb() -> Drawing:
    stripes = (
        polygon([(x, 0), (x + 48, 0), (x + 48 - HEIGHT, HEIGHT), (x - HEIGHT, HEIGHT)])
        for x in range(0, WIDTH + HEIGHT, 96)
    )
    pattern = Scene().flat(union(stripes) & KERB_TOP, CREAM)
    return kerb(Material(lighter(RED, 0.7), RED, darker(RED, 0.2), "#74243c"), pattern)


def _clutter() -> Scene:
    scene = Scene().put(fair.apples(), (14, 1066), 0.8).put(fair.sunflowers(), (1912, 1050), 0.85)
    scene.put(fair.pumpkin(), (52, 560), 0.72).put(fair.pumpkin(), (1868, 760), 0.66)
    scene.put(fair.rosette(RED), (50, 720), 0.8, 20)
    return scene.put(fair.rosette(GOLD), (1866, 480), 0.8, -16)
