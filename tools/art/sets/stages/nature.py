"""Plants, weather and party trimmings that several stages share."""

from collections.abc import Sequence

from tools.art.drawing import linear
from tools.art.kit.figures import heart, star
from tools.art.sets.stages.level import Level
from tools.art.sets.stages.map_writer import Prop
from tools.art.sets.stages.scene import WHITE, Scene, darker, lighter, sag
from tools.art.shapes import Point, box, ellipse, path, polar, union

LEAF = "#6fbf73"


def leaf(colour: str = LEAF) -> Scene:
    """Its stalk is at (0, 0), and it points up."""
    scene = Scene().small(path("M0 0C-30 -8 -24 -42 0 -60C24 -42 30 -8 0 0Z"), colour)
    scene.line("M0 -4Q-2 -26 0 -48", lighter(colour, 0.45), 4)
    return scene.line("M-12 -28L0 -17L11 -29", lighter(colour, 0.35), 2.5)


def flower(colour: str, middle: str = "#ffd45e", petals: int = 6) -> Scene:
    petal = ellipse(0, -17, 56 / petals + 1, 14)
    head = union(petal.turned(index * 360 / petals) for index in range(petals))
    scene = Scene().small(head, colour)
    for index in range(petals):
        x, y = polar(22, index * 360 / petals - 90)
        scene.line(f"M0 0L{x:.1f} {y:.1f}", darker(colour, 0.12), 3)
    return scene.small(ellipse(0, 0, 9), middle).flat(ellipse(-3, -3, 2.5), WHITE, 0.7)


def potted(pot: str, bloom: str | None = None) -> Scene:
    scene = Scene()
    for angle, size in ((-62, 0.8), (60, 0.8), (-28, 1), (30, 0.95), (0, 1.1)):
        scene.put(leaf(), (angle / 8, -42), size, angle)
    if bloom:
        scene.put(flower(bloom), (-20, -92), 0.6).put(flower(bloom), (22, -80), 0.5, 20)
    scene.small(path("M-26 -38H26L19 0H-19Z"), pot)
    return scene.small(box(-31, -48, 62, 15, 6), pot)


def vine(colour: str = LEAF) -> Scene:
    """Trails along the top and down the side from a top left corner."""
    scene = Scene().rod("M-10 -10C50 40 10 130 34 250", darker(colour, 0.1), 3)
    scene.rod("M-10 10C60 20 130 -6 220 6", darker(colour, 0.1), 3)
    leaves = (
        (34, 246, 0.55, 172), (28, 206, 0.7, 222), (26, 176, 0.8, 132), (24, 132, 0.9, 214),
        (25, 96, 1, 132), (212, 5, 0.6, 112), (160, 2, 0.8, 128), (108, 4, 0.9, 132),
        (20, 56, 1.1, 200), (50, 4, 1.1, 126), (6, 6, 1.3, 146),
    )  # fmt: skip
    for index, (x, y, size, angle) in enumerate(leaves):
        scene.put(leaf(lighter(colour, index % 3 * 0.09)), (x, y), size, angle)
    return scene


def cloud(tint: str = "#d9ecfa") -> Scene:
    bumps = ((-62, -20, 26), (-24, -40, 38), (26, -34, 32), (64, -18, 24))
    shape = union(ellipse(*bump) for bump in bumps) | box(-98, -24, 196, 30, 15)
    scene = Scene().flat(shape, tint)
    return scene.flat(shape & shape.moved(-6, -9), linear((0, -70), (0, 20), WHITE, WHITE, tint))


def balloon(colour: str, tail: float = 120) -> Scene:
    """Tied at (0, 0)."""
    scene = Scene().cord(f"M0 0C-9 {-tail * 0.3} 9 {-tail * 0.6} 0 {-tail}", "#fff6e6", 2.5)
    scene.small(path("M0 -6L-8 8H8Z").moved(0, -tail), colour)
    body = path("M0 0C-30 -10 -46 -40 -46 -62C-46 -122 46 -122 46 -62C46 -40 30 -10 0 0Z")
    return scene.solid(body.moved(0, -tail), colour, 9, 4, 6)


def pennant(colour: str, pattern: int) -> Scene:
    """Hangs from the middle of its top."""
    cloth = path("M-29 0H29Q18 36 3 64Q0 68 -3 64Q-18 36 -29 0Z")
    scene, pale = Scene().solid(cloth, colour, 5, 3), lighter(colour, 0.75)
    motifs = (
        union(ellipse(x, y, 4.5) for x, y in ((-13, 17), (11, 17), (-1, 30), (-1, 47))),
        heart(12).moved(-1, 26),
        (box(-30, 16, 60, 7) | box(-30, 32, 60, 7)) & cloth.scaled(0.88),
        star(13, 6).moved(-1, 25),
    )
    return scene.flat(motifs[pattern % 4], pale).small(box(-30, -3, 60, 9, 4), lighter(colour, 0.3))


def hang_bunting(
    level: Level, swags: Sequence[tuple[Point, Point, float]], colours: Sequence[str], count: int
) -> None:
    """Flags that swing in a travelling breeze. Their string belongs to the backdrop."""
    flags: dict[tuple[int, int], Prop] = {}
    for start, end, drop in swags:
        for index in range(count):
            at, slope = sag(start, end, drop, (index + 0.5) / count)
            kind = index % len(colours), round(slope)
            if kind not in flags:
                flag = Scene().put(pennant(colours[kind[0]], kind[0]), angle=kind[1])
                flags[kind] = level.prop(f"flag-{len(flags) + 1}", flag)
            phase = -at[0] / 700 % 1
            level.put("life", flags[kind], at, motion="swing", reach=4, seconds=3, phase=phase)
