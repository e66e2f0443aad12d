"""What flying, landing and bumping leave behind."""

import random

from tools.art.drawing import Drawing, linear
from tools.art.kit import toppings, whip
from tools.art.kit.figures import puff, star
from tools.art.kit.sketch import GOLD, WHITE, Sketch
from tools.art.shapes import Shape, brush, ellipse, polar, union


def drawings() -> dict[str, Drawing]:
    splats = {f"splat_{index}": splat(index) for index in range(3)}
    others = {"streak": streak, "burst": _burst, "bump": _bump, "dust": _dust}
    return splats | {name: make() for name, make in others.items()}


def splat(index: int) -> Drawing:
    """A pie that has met the floor: flat, so that nobody takes it for one in the air."""
    chance = random.Random(index)
    shape = _lobed(chance).scaled(1, 0.72)
    art = Drawing().flat(shape.moved(3, 4), whip.SHADOW, 0.2)
    art.shaded(shape, whip.LIT, whip.SHADE, whip.LINE, 8, 3)
    for angle in (20 + index * 50, 170 + index * 40):
        x, y = polar(70, angle)
        art.put(whip.puff(0), (x, y * 0.72), 0.5)
    art.put(whip.fold(index), (-16, 10), 0.6).put(whip.rosette(34, whip.VANILLA), (8, -8), 0.62)
    for place in range(5):
        x, y = polar(chance.uniform(30, 42), place * 72 + index * 25)
        art.put(toppings.sprinkle(place + index), (x, y * 0.68), 0.5)
    art.put(toppings.crust_shard(index * 50 - 50), (index * 26 - 26, -25), 0.25)
    return art.put(toppings.crumb(), (34 - index * 30, 22), 0.5)


def streak() -> Drawing:
    art = Drawing()
    for y, start, end in ((-20, -34, -116), (1, -42, -156), (22, -38, -104)):
        fade = linear(
            (start, 0), (end, 0), (WHITE.light, 0.95), (WHITE.light, 0.7), (WHITE.light, 0)
        )
        art.flat(brush(f"M{start} {y}L{end} {y}", 9, 1, 0.2), fade)
    return art


def _lobed(chance: random.Random) -> Shape:
    lobes = (
        ellipse(*polar(chance.uniform(30, 44), angle), chance.uniform(15, 23))
        for angle in range(0, 360, 45)
    )
    return union([ellipse(0, 0, 38), *lobes])


def _burst() -> Drawing:
    art = Sketch().small(star(92, 52, 9).grown(2), GOLD)
    art.shaded(puff(0, 0, 38, 36, 19, 9), whip.LIT, whip.SHADE, whip.LINE, 8, 3.5)
    art.put(whip.fold(0), (-8, 18), 0.7).put(whip.fold(1), (8, -14), 0.7)
    for index in range(6):
        angle = index * 60 + 12
        art.put(whip.puff(index % 2), polar(80, angle), 0.62)
        art.put(toppings.sprinkle(index), polar(38, angle + 30), 0.62)
    for angle in (-50, 160):
        art.put(toppings.crust_shard(angle + 90), polar(66, angle), 0.27)
    return art


def _bump() -> Sketch:
    sketch = Sketch().small(star(38, 18, 7).grown(1), GOLD)
    return sketch.flat(star(21, 10, 7), WHITE.light)


def _dust() -> Drawing:
    """Thin and grey, so that nobody takes it for cream."""
    cloud = puff(0, 0, 14, 9, 10, 6)
    return Drawing().flat(cloud, "#b9aab4", 0.55).flat(cloud & cloud.moved(-3, -5), "#ddd2d4", 0.4)
