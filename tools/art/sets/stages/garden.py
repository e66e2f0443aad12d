"""A birthday party in the garden, on a summer afternoon."""

import random

from tools.art.drawing import linear
from tools.art.kit.figures import heart, puff, star
from tools.art.sets.stages import animals, baking, cloth, nature
from tools.art.sets.stages.level import Level
from tools.art.sets.stages.pixels import blurred, casting, on_wall
from tools.art.sets.stages.scene import HEIGHT, TABLE, WHITE, WIDTH, Scene, darker, lighter, string
from tools.art.shapes import box, ellipse, path, union

_HEDGE = "#74c088"
TREE = "#62b474"
BARK = "#b9865e"
_FENCE = "#cfe6d0"
PINK = "#ff9ab8"
YELLOW = "#ffdc74"
LILAC = "#b79cf0"
AQUA = "#72d0dc"
_CLOTH = "#c3a4e4"
_SUN = "#fff6c4"
PARTY = (PINK, YELLOW, AQUA, LILAC)
_SWAGS = [((300, 30), (960, 4), 30.0), ((960, 4), (1620, 30), 30.0)]


def level() -> Level:
    stage = Level("garden", title="Birthday Garden", gravity=1, ambience="garden")
    stage.backdrop(
        _sky(),
        _hills(),
        casting(hedge(), 0.1),
        casting(fence()),
        Scene().wash(380, TABLE, "#9cd4b4", 0, 0.5),
        casting(_trees(), 0.12),
        on_wall(_treats(), "#d8f0e0"),
        blurred(_sunlight(), 16),
    )
    stage.table(
        _spotted(), blurred(_dapples(), 14), cloth.back_edge(_CLOTH), casting(_confetti(), 0.12)
    )
    stage.put("props", stage.prop("parcel", casting(present(AQUA, PINK, 130, 110))), (1900, 1104))
    stage.put("shelves", stage.shelf("swing", _swing(), (0, 0, 190, 18)), (250, 362))
    bird = stage.prop("bird", animals.bluebird(True), animals.bluebird(False), timing=animals.BLINK)
    stage.put("life", bird, (128, 300))
    puppy = stage.prop("puppy", animals.puppy(True), animals.puppy(False), timing=animals.BLINK[2:])
    stage.put("life", puppy, (1800, 396))
    for index, (angle, tail) in enumerate(((-10, 250), (0, 320), (11, 236))):
        bunch = Scene().put(nature.balloon(PARTY[index], tail), size=0.8, angle=angle)
        stage.put(
            "life",
            stage.prop(f"balloon-{index + 1}", bunch),
            (1600, 560),
            motion="bob",
            reach=4,
            seconds=4 + index / 2,
        )
    flame = Scene().glow((0, -10), 24, _SUN, 0.9)
    flame.small(path("M0 0C-12 -4 -6 -16 0 -24C6 -16 12 -4 0 0Z"), "#ffc24a")
    candle = stage.prop("flame", flame)
    for x in (930, 960, 990):
        stage.put("life", candle, (x, 372), motion="twinkle", reach=35, seconds=1.5)
    for name, colour, at in (("yellow", YELLOW, (690, 250)), ("pink", PINK, (1250, 214))):
        frames = (animals.butterfly(colour, spread) for spread in (1, 0.75, 0.45))
        wings = stage.prop(
            f"{name}-butterfly", *frames, timing=((0, 420), (1, 90), (2, 110), (1, 90))
        )
        stage.put("life", wings, at, 0.8, motion="drift", reach=70, seconds=13)
    nature.hang_bunting(stage, _SWAGS, PARTY, 8)
    stage.put("foreground", stage.prop("daisies", casting(daisies())), (-22, 1098), 0.85)
    return stage


def _sky() -> Scene:
    sky = Scene().flat(
        box(0, 0, WIDTH, TABLE), linear((0, 0), (0, 470), "#6cbcf0", "#9ad6f6", "#d4f0f0")
    )
    for band, colour in enumerate(("#ffb4cc", "#fff0a8", "#b8f4b8", "#c4b4fc")):
        sky.stroke(ellipse(960, 560, 380 - band * 20), colour, 20, 0.8)
    for x, y, size in ((610, 380, 1.2), (1310, 372, 1.3), (560, 190, 0.7), (1410, 180, 0.8)):
        sky.put(nature.cloud(), (x, y), size)
    return sky.wash(100, 470, "#a8dcf4", 0, 0.35)


def _hills() -> Scene:
    hills = Scene().flat(ellipse(480, 560, 620, 180) | ellipse(1500, 560, 640, 190), "#a8dcc0")
    for x, y, roof in ((700, 408, "#eaa8a8"), (1270, 398, "#b0a8e4")):
        hills.flat(box(x - 22, y - 26, 44, 34), "#f4eedc").flat(box(x - 5, y - 12, 10, 20, 4), roof)
        hills.flat(path("M-30 -24L0 -50L30 -24Z").moved(x, y), roof)
        hills.flat(puff(x + 52, y - 10, 10, 12, 11, 6), "#8ccca8")
    return hills.flat(ellipse(1000, 640, 900, 226), "#98d6a4")


def hedge() -> Scene:
    hedge, chance = Scene(), random.Random(5)
    for x in (960, 720, 1200, 480, 1440, 240, 1680, 0, WIDTH):
        y = 590 - abs(x - 960) / 14
        bush, lit = puff(x, y, 130, 84, 40, 13), lighter(_HEDGE, 0.08 * (x // 240 % 2))
        hedge.shaded(bush, lit, darker(_HEDGE, 0.1), darker(_HEDGE, 0.2), 16, 3)
        for _ in range(9):
            dx, dy = chance.uniform(-110, 110), chance.uniform(-84, 0)
            hedge.line(f"M{x + dx} {y + dy}q11 13 24 0", darker(_HEDGE, 0.15), 4, 0.7)
        for dx, dy in ((-70, -66), (6, -92), (76, -58)):
            hedge.put(
                nature.flower(chance.choice(("#ffc4d4", "#fff0c8")), petals=5),
                (x + dx, y + dy),
                0.42,
                dx,
            )
    return hedge.flat(box(0, 620, WIDTH, 70), darker(_HEDGE, 0.1))


def fence() -> Scene:
    fence = Scene().small(box(-10, 596, WIDTH + 20, 20), darker(_FENCE, 0.08))
    for x in range(0, WIDTH + 1, 64):
        fence.solid(
            path(f"M{x - 21} 700V566Q{x - 14} 546 {x} 536Q{x + 14} 546 {x + 21} 566V700Z"),
            _FENCE,
            6,
            2.5,
        )
        fence.flat(ellipse(x - 1, 606, 2.5), darker(_FENCE, 0.3))
    return fence


def _trees() -> Scene:
    trees, chance = Scene(), random.Random(8)
    trunk = path(
        "M-30 700V60H90Q96 120 120 140C220 100 380 104 500 112Q512 126 498 136"
        "C360 136 220 140 120 196Q84 230 84 296L190 298Q200 310 188 316L86 330Q80 560 130 700Z"
    )
    trees.solid(trunk, BARK, 12)
    for data in (
        "M20 200q14 70 0 150",
        "M52 470q-8 80 16 170",
        "M8 480q8 60 -2 130",
        "M150 150q90 -32 190 -28",
    ):
        trees.line(data, darker(BARK, 0.2), 5)
    trees.small(ellipse(34, 410, 21, 30), darker(BARK, 0.3))
    trees.solid(path("M1950 700V60H1850Q1900 300 1866 700Z"), BARK, 10)
    crowns = (
        (330, 10, 120),
        (20, 90, 100),
        (170, 10, 130),
        (1620, -10, 100),
        (1920, 110, 110),
        (1790, 20, 130),
    )
    for index, (x, y, across) in enumerate(crowns):
        colour = lighter(TREE, index % 3 * 0.09)
        trees.solid(puff(x, y, across, 52, 36, 12), colour, 14)
        for _ in range(7):
            dx, dy = chance.uniform(-across, across - 20), chance.uniform(-10, 52)
            trees.line(f"M{x + dx} {y + dy}q12 14 26 0", darker(colour, 0.17), 4.5)
    for x, y in ((60, 120), (150, 46), (250, 34), (1690, 30), (1780, 70), (1880, 150)):
        trees.solid(ellipse(x, y, 14), "#f4787c", 4, 3).flat(ellipse(x - 5, y - 5, 3.5), WHITE, 0.7)
    for swag in _SWAGS:
        trees.cord(string(*swag), "#fff6e6", 4)
    return trees.put(nature.leaf(), (494, 120), 0.7, 70).put(nature.leaf(), (180, 302), 0.55, 60)


def _swing() -> Scene:
    swing = Scene()
    for x, top in ((20, -246), (170, -250)):
        swing.rod(f"M{x} {top}V24", "#f2dcae", 4).small(box(x - 8, top - 4, 16, 30, 6), "#f2dcae")
    swing.put(present(PINK, YELLOW, 62, 56), (68, 0))
    swing.put(present(LILAC, "#fff0f4", 44, 36), (128, 0))
    return swing.solid(box(0, 0, 190, 18, 8), baking.WOOD, 5)


def _treats() -> Scene:
    treats = Scene().put(present(YELLOW, AQUA, 250, 170, bow=False), (1790, 720))
    treats.put(present(LILAC, PINK, 176, 156, bow=False), (1800, 550))
    treats.put(baking.cake_stand("#a8dcec", 170), (960, 690), 1.7)
    for width, y, sponge, icing in (
        (250, 632, "#f6d49c", "#ffb4c8"),
        (184, 552, "#ffc4d0", "#b8e8dc"),
        (118, 478, "#f6d49c", "#ffb4c8"),
    ):
        treats.put(baking.cake(sponge, icing, width, 76), (960, y))
        for x in range(-width // 2 + 22, width // 2 - 10, 36):
            treats.flat(heart(6).moved(960 + x, y - 24), "#f4889c")
    for x, colour in ((930, AQUA), (960, YELLOW), (990, LILAC)):
        treats.small(box(x - 5, 372, 10, 32, 4), colour)
    return treats


def present(paper: str, ribbon: str, width: float, height: float, bow: bool = True) -> Scene:
    parcel = box(-width / 2, -height, width, height, 5)
    present = Scene().solid(parcel, paper, 7, 3)
    for row, y in enumerate(range(12, round(height) - 12, 26)):
        for x in range(12 + row % 2 * 14, round(width) - 8, 28):
            present.flat(ellipse(x - width / 2, -y, 4), WHITE, 0.5)
    present.small(box(-width / 2 - 5, -height, width + 10, height * 0.2, 5), lighter(paper, 0.15))
    present.small(box(-width * 0.08, -height, width * 0.16, height), ribbon)
    if bow:
        loop = path("M0 0C-10 -30 -40 -26 -32 -6Q-24 4 0 0Z").scaled(0.4 + width / 160)
        present.small((loop | loop.mirrored()).moved(0, -height), ribbon)
        present.small(ellipse(0, -height - 3, 3 + width / 18), ribbon)
    return present


def _sunlight() -> Scene:
    light = Scene().glow((420, 60), 700, _SUN, 0.25)
    return light.wash(TABLE - 24, TABLE + 60, "#2f6f68", 0.2, 0.5)


def _spotted() -> Scene:
    top = cloth.bare(_CLOTH)
    for row, away in enumerate(range(120, 640, 84)):
        for across in range(-1020 + row % 2 * 60, 1020, 120):
            top.flat(cloth.laid(ellipse(0, 0, 17), across, away), WHITE, 0.15)
    scallops = union(cloth.laid(ellipse(0, 0, 31), across, 36) for across in range(-960, 961, 60))
    return top.flat(scallops | cloth.patch(-1000, 0, 2000, 36), "#ffc4dc", 0.55)


def _dapples() -> Scene:
    light, chance = Scene().glow((1000, 780), 700, _SUN, 0.2), random.Random(2)
    for side in (0, WIDTH):
        for _ in range(12):
            x, y = side + chance.uniform(-330, 330), chance.uniform(720, HEIGHT)
            light.flat(
                ellipse(x, y, chance.uniform(40, 90), chance.uniform(14, 26)), "#6a50b0", 0.11
            )
    return light.wash(930, HEIGHT + 60, "#6a50b0", 0, 0.25)


def _confetti() -> Scene:
    confetti, chance = Scene(), random.Random(4)
    for index in range(36):
        x = chance.uniform(0, 1) ** 2 * 220
        shape = (star(10, 5), ellipse(0, 0, 7), box(-9, -4, 18, 8))[index % 3].turned(index * 50)
        at = x if index % 2 else WIDTH - x, chance.uniform(740, HEIGHT)
        confetti.flat(shape.scaled(1, 0.65).moved(*at), PARTY[index // 3 % 3], 0.9)
    confetti.rod("M-10 770c50 -30 70 20 40 20s0 -44 40 -24s10 40 -6 30", YELLOW, 5)
    return confetti.put(animals.party_hat(), (1876, 806), 1.3, 8)


def daisies() -> Scene:
    daisies = Scene()
    for x, y, size, angle in ((6, -60, 2, 4), (30, 0, 1.9, 42), (60, 24, 1.7, 72)):
        daisies.put(nature.leaf(), (x, y), size, angle)
    daisies.put(nature.flower(YELLOW, "#f0985c", 8), (22, -112), 1.3)
    daisies.put(nature.flower(PINK), (6, -44), 1.5)
    return daisies.put(nature.flower("#fff6e6", petals=9), (66, -22), 1.4)
