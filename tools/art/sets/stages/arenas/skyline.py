"""What is seen from the bakery's roof: the town at dusk, washing, kites and pigeons."""

import random

from tools.art.kit.figures import heart, sparkle
from tools.art.kit.kerb import WALL_FOOT
from tools.art.sets.stages.arenas.matt import Matt
from tools.art.sets.stages.scene import WIDTH, darker, lighter, sag, string
from tools.art.shapes import box, ellipse, path, union

NIGHT, GOLD, CREAM, PINK, MINT, BLUE = (
    "#54407c",
    "#ffcc70",
    "#fff0d4",
    "#f07c90",
    "#78d0b8",
    "#80b0ec",
)
KITES = (84, 150), (1690, 186)
_DUSK = "#6c5ca8", "#9468b0", "#c078ac", "#e88ca0", "#fca890", "#ffc890"
_FAR, _NEAR = "#c47c9c", "#80589c"


def town() -> Matt:
    scene, chance = Matt(), random.Random(5)
    for index, colour in enumerate(_DUSK):
        top = index * 46 - 8
        scene.flat(path(f"M0 {top}q120 -12 240 0{'t240 0' * 7}V{WALL_FOOT}H0Z"), colour)
    for x, y in ((30, 40), (170, 70), (520, 26), (900, 22), (1330, 30), (1720, 26), (1884, 90)):
        scene.flat(sparkle(x, y, 9), CREAM)
    scene.flat(ellipse(690, 250, 92), _DUSK[-1]).flat(ellipse(690, 250, 70), "#fff0b8")
    for x in range(-20, WIDTH, 70):
        scene.flat(box(x, chance.randrange(226, 280, 8) + 30 * (560 < x < 760), 70, 120), _FAR)
    for x in range(-30, WIDTH, 104):
        top, gable = chance.randrange(262, 300, 6), chance.choice((0, 26, 36))
        house = path(f"M{x} 340V{top}l48 {-gable}l48 {gable}V340Z")
        scene.flat(house | box(x + 66, top - gable / 2 - 16, 14, 40), _NEAR)
        for left in (x + 16, x + 42, x + 68):
            scene.flat(box(left, top + 12, 12, 18), chance.choice((GOLD, GOLD, NIGHT)))
    scene.flat(path("M1128 340V200h-8l48 -50l48 50h-8V340Z"), _NEAR)
    return scene.flat(ellipse(1168, 228, 22), CREAM).cord("M1168 213v15l10 7", _NEAR, 4)


def washing() -> Matt:
    scene = Matt()
    for left, clothes in (
        (180, (_shirt(MINT), _trousers(), _towel(PINK))),
        (1260, (_towel(BLUE), _shirt(GOLD), _apron())),
    ):
        line = (left, 186), (left + 350, 186), 20.0
        scene.cord(string(*line), NIGHT, 3)
        for x in (left, left + 350):
            scene.rod(f"M{x} 334V178", "#dcc4b4", 5)
        for index, cloth in enumerate(clothes):
            at, slope = sag(*line, 0.19 + index * 0.29)
            for x in (-18, 18):
                cloth.solid(box(x - 3, -9, 7, 17, 2), GOLD, 1, 2)
            scene.put(cloth, at, angle=slope - 8)
    for x, y in KITES:
        scene.cord(f"M{x} {y}Q{x - 10} 280 {x - 60} 330", CREAM, 2)
    return scene


def _shirt(colour: str) -> Matt:
    cloth = path(
        "M-26 0H-12Q0 12 12 0H26L48 22L34 34L26 28Q28 54 40 74"
        "Q10 84 -18 76Q-26 54 -26 28L-32 36L-46 22Z"
    )
    scene = Matt().small(cloth, colour)
    scene.flat(union(box(-50, y, 100, 7) for y in (28, 44, 60)) & cloth, CREAM)
    return scene.edge(cloth, colour, 3)


def _trousers() -> Matt:
    legs = path("M-24 0H24Q28 50 52 84L26 94L4 44L10 96L-18 96Q-28 50 -24 0Z")
    return Matt().small(legs, BLUE).cord("M-22 14H23", darker(BLUE, 0.38), 3)


def _towel(colour: str) -> Matt:
    cloth = path("M-32 0H32Q32 50 52 78Q34 76 18 86T-18 88Q-34 50 -32 0Z")
    scene = Matt().small(cloth, colour)
    for x, y in ((-14, 22), (14, 22), (2, 44), (-8, 68), (24, 62)):
        scene.flat(ellipse(x, y, 6), CREAM)
    return scene


def _apron() -> Matt:
    scene = Matt().cord("M22 30q20 12 34 -2", CREAM, 4)
    scene.small(path("M-20 0H20Q22 28 36 34L50 80Q14 98 -22 88L-32 36Q-20 28 -20 0Z"), CREAM)
    return scene.flat(heart(16).moved(6, 56), PINK)


def kite() -> Matt:
    sail = path("M0 -44L32 -10L0 46L-32 -10Z").turned(-24)
    scene = Matt().cord("M18 42q10 26 30 14t28 8", CREAM, 2)
    for x, y in ((34, 60), (66, 55)):
        scene.flat(path("M-8 -8L8 8V-8L-8 8Z").turned(90).moved(x, y), MINT)
    scene.flat(sail, PINK).flat(path("M0 -44V46L32 -10H-32Z").turned(-24), GOLD)
    return scene.edge(sail, PINK, 3)


def pigeon() -> Matt:
    grey = "#b8bcdc"
    scene = (
        Matt().cord("M-4 -10V0h6M10 -10V0h6", PINK, 3).small(path("M26 -58L42 -52L26 -46Z"), GOLD)
    )
    body = path("M-46 -30Q-12 -34 -2 -48C-4 -80 36 -76 30 -46C44 -4 -16 4 -46 -30Z")
    scene.small(body, grey).flat(path("M-4 -46Q14 -36 34 -44V-34Q12 -26 -12 -40Z") & body, MINT)
    scene.small(path("M10 -28Q-6 -40 -32 -28Q-4 -6 10 -28Z"), lighter(_NEAR, 0.35))
    return scene.edge(body, grey, 3).eye(18, -57)
