"""What stands on the floor, seen from above and in front.

The foot of each drawing is exactly its footprint. None is tall enough to hide a face.
"""

import math
import random

from tools.art.drawing import linear
from tools.art.kit.figures import heart, star
from tools.art.kit.sketch import INK
from tools.art.sets.stages import baking, fair, garden, kitchen, moon
from tools.art.sets.stages.arenas.arena import Furniture
from tools.art.sets.stages.scene import WHITE, Scene, darker, lighter
from tools.art.shapes import Shape, box, brush, ellipse, path, polar, union

_LINE = 4.5


def counter() -> Furniture:
    width, depth, height = 120, 190, 72
    paint, top = "#4f9cb0", box(-64, -170, 128, 196, 10)
    scene = _block(width, depth, height, paint, baking.CHINA)
    for x in (-52, 3):
        scene.small(box(x, 44, 49, 42, 6), paint)
    scene.small(ellipse(-12, 64, 5), kitchen.BUTTER).small(ellipse(12, 64, 5), kitchen.BUTTER)
    hem = union(ellipse(x, 28, 11) for x in range(-53, 54, 21))
    scene.solid(hem, darker(kitchen.CORAL, 0.08), 3, 3).solid(top, "#fbd8c4", 4)
    for step in range(0, 200, 36):
        check = box(-46 + step, -170, 18, 196) | box(-64, -152 + step, 128, 18)
        scene.flat(check & top, fair.RED, 0.4)
    scene.edge(top, darker(fair.RED, 0.3), _LINE)
    scene.put(baking.teapot(kitchen.BUTTER), (2, -84), 0.8)
    scene.put(baking.cup(kitchen.BLUE), (-28, -30), 0.8)
    return Furniture(scene.put(baking.cup(kitchen.BLUE), (20, 2), 0.8), width, depth)


def hay_bale() -> Furniture:
    width, depth = 170, 80
    chance, front = random.Random(2), darker(fair.HAY, 0.16)
    scene = Scene().flat(box(-88, -40, width + 17, depth + 8, 20), INK, 0.25)
    for top, deep, colour in ((-50, 90, front), (-102, depth, lighter(fair.HAY, 0.12))):
        straws = (
            brush(
                f"M{side * 70} {y}l{side * chance.uniform(22, 30)} {chance.uniform(-9, 9)}", 11, 1
            )
            for side in (-1, 1)
            for y in range(top + 14, top + deep - 8, 13)
        )
        face = union([box(-83, top, width - 4, deep, 20), *straws])
        scene.solid(face, colour, 7).edge(face, darker(front, 0.3))
        for _ in range(30):
            x, y = chance.uniform(-78, 40), chance.uniform(top + 9, top + deep - 9)
            tone = chance.choice((darker(colour, 0.22), lighter(colour, 0.5)))
            scene.line(f"M{x} {y}l{chance.uniform(22, 40)} {chance.uniform(-7, 7)}", tone, 4)
    for x in (-40, 40):
        scene.cord(f"M{x} -101q6 40 0 79q7 30 0 61", "#a04c3c", 5)
    return Furniture(scene, width, depth)


def barrel() -> Furniture:
    radius, height = 48, 66
    scene = _drum(radius, height, fair.TIMBER, lighter(fair.TIMBER, 0.15))
    for x in (-34, -12, 12, 34):
        drop = math.sqrt(radius**2 - x**2)
        scene.line(f"M{x} {drop - height + 3}V{drop - 2}", darker(fair.TIMBER, 0.3), 3.5)
    for up in (8, 42):
        scene.small(_band(radius, up, 11), "#b4b4d4")
    scene.small(ellipse(0, -height, radius - 9), darker(fair.TIMBER, 0.35))
    for index, (x, y) in enumerate(((-10, -22), (17, -15), (-22, 0), (22, 9), (0, -2), (-3, 20))):
        colour = "#a8d468" if index % 4 == 1 else fair.RED
        scene.solid(ellipse(x, y - height, 16, 15), colour, 4, 3, 2)
        scene.line(f"M{x} {y - height - 5}l3 -9", "#7a4a34", 3.5)
    return Furniture(scene, 2 * radius, 2 * radius, is_round=True)


def present(paper: str, ribbon: str) -> Furniture:
    side, height = 104, 68
    scene = _block(side, side, height, paper, lighter(paper, 0.2))
    for x in (-36, -20, 20, 36):
        for y in range(-104 + abs(x) % 3 * 5, 44, 26):
            scene.flat(ellipse(x, y, 4), WHITE, 0.55)
    scene.small(box(-55, -18, 110, 20, 5), darker(paper, 0.05))
    scene.small(box(-52, -78, 104, 18), ribbon).small(box(-10, -120, 20, 172), ribbon)
    loop = path("M0 0C-12 -44 -56 -36 -44 -6Q-32 8 0 0Z")
    tail = path("M-2 0L-30 22L-18 24L-16 36L4 6Z")
    for part in (tail, tail.mirrored(), loop, loop.mirrored()):
        scene.solid(part.moved(0, -70), ribbon, 5, 3.5)
    return Furniture(scene.small(ellipse(0, -71, 10), lighter(ribbon, 0.2)), side, side)


def candle(wax: str) -> Furniture:
    radius, height = 34, 68
    scene = _drum(radius, height, wax, lighter(wax, 0.45))
    side = _column(radius - 2, height) - ellipse(0, -height, radius + 2)
    for y in (-34, -4, 26):
        scene.flat(path(f"M-40 {y}Q6 {y + 14} 40 {y - 30}").stroked(11) & side, WHITE, 0.75)
    scene.flat(ellipse(0, -height, 21), lighter(wax, 0.1)).cord(f"M0 {-height}v-12", INK, 4)
    flame = path("M0 0C-26 -6 -16 -32 2 -52C10 -32 26 -6 0 0Z").moved(0, -height - 8)
    scene.glow((0, -height - 28), 44, "#fff2b0", 0.9).solid(flame, "#ffb43c", 4, 3)
    scene.flat(flame.scaled(0.5, about=(0, -height - 12)), "#fff6c4")
    return Furniture(scene, 2 * radius, 2 * radius, is_round=True)


def cheese() -> Furniture:
    radius, height, yellow = 50, 50, "#ffd868"
    scene = _drum(radius, height, "#e8606c", yellow)
    cut = path("M0 -50L-20 -4V46Q0 53 22 45V-5Z")
    scene.small(cut, darker(yellow, 0.1)).flat(path("M0 -48L-18 -3V45L0 4Z"), darker(yellow, 0.2))
    scene.flat(path("M0 4L-18 45Q0 51 20 44Z"), darker(yellow, 0.32))
    for x, y, size in ((-22, -66, 11), (22, -56, 12), (4, -84, 7), (-30, -38, 6), (10, 2, 6)):
        hole = ellipse(x, y, size)
        scene.flat(hole, darker(yellow, 0.3)).flat(hole & hole.moved(3, 4), darker(yellow, 0.14))
    return Furniture(scene, 2 * radius, 2 * radius, is_round=True)


def bumper() -> Furniture:
    """A doughnut on a pedestal with lamps."""
    radius, height = 50, 44
    scene = _drum(radius, height, moon.TRIM, moon.HULL)
    for angle in range(30, 151, 30):
        scene.small(ellipse(*polar(radius - 3, angle, (0, -15)), 5.5), moon.MINT)
    centre, hole = (0, -height - 12), ellipse(0, -height - 16, 14)
    scene.solid(ellipse(*centre, 52) - hole, baking.PASTRY, 6, 4)
    drips = (ellipse(*polar(34, angle, (0, -height - 16)), 12) for angle in range(0, 360, 36))
    scene.solid(union([ellipse(0, -height - 16, 36), *drips]) - hole, moon.PINK, 5, 3, 3)
    for index in range(10):
        grain = box(-5, -2, 10, 4, 2).turned(index * 70)
        colour = (WHITE, "#8a6ad8", "#ffd45e")[index % 3]
        scene.flat(grain.moved(*polar(29, index * 36, (0, -height - 16))), colour)
    return Furniture(scene, 2 * radius, 2 * radius, is_round=True)


def toy_box() -> Furniture:
    width, depth, height = 150, 90, 66
    scene = _block(width, depth, height, garden.AQUA, garden.YELLOW)
    scene.small(star(24, 12).grown(2).moved(0, -66), garden.PINK)
    for x in (-44, 0, 44):
        scene.flat(heart(12).moved(x, 14), WHITE, 0.8)
    return Furniture(scene, width, depth)


def _block(width: float, depth: float, height: float, side: str, top: str) -> Scene:
    left, back = -width / 2, -depth / 2
    scene = Scene().flat(box(left - 3, back, width + 17, depth + 8, 14), INK, 0.25)
    whole = box(left, back - height, width, depth + height, 10)
    scene.solid(whole, darker(side, 0.12), 8).solid(box(left, back - height, width, depth, 10), top)
    return scene.edge(whole, darker(side, 0.42), _LINE)


def _drum(radius: float, height: float, side: str, top: str) -> Scene:
    whole = _column(radius, height)
    tones = side, lighter(side, 0.2), side, darker(side, 0.08), darker(side, 0.2)
    scene = Scene().flat(ellipse(7, 4, radius + 5, radius + 3), INK, 0.25)
    scene.flat(whole, linear((-radius, 0), (radius, 0), *tones))
    scene.solid(ellipse(0, -height, radius), top, 4, 3)
    return scene.edge(whole, darker(side, 0.42), _LINE)


def _column(radius: float, height: float) -> Shape:
    return box(-radius, -height - radius, 2 * radius, height + 2 * radius, radius)


def _band(radius: float, up: float, width: float) -> Shape:
    """A hoop round the front of a drum."""
    return (_column(radius, width) - ellipse(0, -width, radius)).moved(0, -up) & box(
        -radius, -up - width + 2, 2 * radius, 2 * radius
    )
